//! Row reduction as it is done by hand.

use super::Matrix;

/// One step of a row reduction. Rows count from 0, and factors are the values of elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowOperation {
    /// Exchanges two rows.
    Swap(usize, usize),
    /// Divides a row by a factor.
    Divide(usize, u32),
    /// From the first row, takes away a factor times the second.
    Subtract(usize, u32, usize),
}

impl Matrix {
    /// Each step of Gauss-Jordan elimination, with the matrix after it. The last is the
    /// [echelon form](Self::echelon). It is meant for small matrices.
    ///
    /// ```
    /// use finite_field::{Field, Matrix, RowOperation::*};
    ///
    /// let steps = Matrix::from_rows(&Field::new(7)?, [[2, 4], [3, 6]])?.reduction_steps();
    /// assert!(steps.iter().map(|step| step.0).eq([Divide(0, 2), Subtract(1, 3, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reduction_steps(&self) -> Vec<(RowOperation, Self)> {
        let (mut matrix, mut steps, mut top) = (self.clone(), Vec::new(), 0);
        for column in 0..self.columns {
            let Some(pivot) = (top..self.rows).find(|&row| matrix[(row, column)] != 0) else {
                continue;
            };
            let mut take = |matrix: &mut Self, operation| {
                matrix.apply(operation);
                steps.push((operation, matrix.clone()));
            };
            if pivot != top {
                take(&mut matrix, RowOperation::Swap(top, pivot));
            }
            if let leading @ 2.. = matrix[(top, column)] {
                take(&mut matrix, RowOperation::Divide(top, leading));
            }
            for row in (0..self.rows).filter(|&row| row != top) {
                if let factor @ 1.. = matrix[(row, column)] {
                    take(&mut matrix, RowOperation::Subtract(row, factor, top));
                }
            }
            top += 1;
        }
        steps
    }

    fn apply(&mut self, operation: RowOperation) {
        let (field, columns) = (self.field.clone(), self.columns);
        let arithmetic = field.arithmetic();
        match operation {
            RowOperation::Swap(a, b) => {
                (0..columns).for_each(|at| self.values.swap(a * columns + at, b * columns + at));
            }
            RowOperation::Divide(row, factor) => {
                let scale = arithmetic.inverse(factor);
                self.row_mut(row).iter_mut().for_each(|it| *it = arithmetic.mul(*it, scale));
            }
            RowOperation::Subtract(row, factor, source) => {
                let source = self.row(source).to_vec();
                arithmetic.add_multiple(self.row_mut(row), arithmetic.neg(factor), &source);
            }
        }
    }
}
