//! What row reduction tells about a matrix.

use super::{Matrix, MatrixError, Solutions, expect_length, expect_square};
use crate::Element;
use crate::InstructionSet;
use crate::linear::{self, Goal, Reduced};

/// The reduced row echelon form of a matrix, from [`Matrix::echelon`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Echelon {
    matrix: Matrix,
    pivots: Vec<usize>,
}

impl Echelon {
    /// The form itself. It has the shape of the original, with any rows of zeros last.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// The column of each nonzero row's leading 1. There are as many as the rank.
    pub fn pivots(&self) -> &[usize] {
        &self.pivots
    }
}

/// Reduces the matrix that has `parts` side by side.
fn reduce_on(
    set: InstructionSet,
    parts: &[&Matrix],
    goal: Goal,
    progress: &dyn Fn(f64),
) -> Reduced {
    let entries: usize = parts.iter().map(|part| part.values.len()).sum();
    let work = entries.saturating_mul(parts[0].rows.min(parts[0].columns)) / 3;
    let entries = Vec::from_iter(parts.iter().map(|part| part.entries()));
    linear::engine(&parts[0].field, work, set).eliminate(&entries, goal, progress)
}

fn reduce(parts: &[&Matrix], goal: Goal, progress: &dyn Fn(f64)) -> Reduced {
    reduce_on(InstructionSet::best(), parts, goal, progress)
}

impl Matrix {
    /// The number of linearly independent rows, which is also that of columns.
    pub fn rank(&self) -> usize {
        self.rank_with_progress(&|_| ())
    }

    pub(crate) fn rank_with_progress(&self, progress: &dyn Fn(f64)) -> usize {
        reduce(&[self], Goal::Pivots, progress).pivots.len()
    }

    /// The rank, found with the instructions of `set`. For the benchmarks: not a stable interface.
    #[doc(hidden)]
    pub fn rank_on(&self, set: InstructionSet) -> usize {
        reduce_on(set, &[self], Goal::Pivots, &|_| ()).pivots.len()
    }

    /// The reduced row echelon form.
    ///
    /// ```
    /// # use finite_field::{Field, Matrix};
    /// let echelon = Matrix::from_rows(&Field::new(5)?, [[2, 4, 1], [1, 2, 4]])?.echelon();
    /// assert_eq!(echelon.matrix().values(), [1, 2, 0, 0, 0, 1]);
    /// assert_eq!(echelon.pivots(), [0, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn echelon(&self) -> Echelon {
        let reduced = reduce(&[self], Goal::EchelonForm, &|_| ());
        let mut matrix = Self::zero(&self.field, self.rows, self.columns);
        for (index, &pivot) in reduced.pivots.iter().enumerate() {
            let row = matrix.row_mut(index);
            row[pivot] = 1;
            for (&column, &value) in reduced.free.iter().zip(reduced.rest_of_row(index)) {
                row[column] = value;
            }
        }
        Echelon { matrix, pivots: reduced.pivots }
    }

    /// The determinant.
    ///
    /// # Errors
    ///
    /// The matrix is not square.
    ///
    /// ```
    /// # use finite_field::{Field, Matrix};
    /// let matrix = Matrix::from_rows(&Field::new(7)?, [[1, 2], [3, 4]])?;
    /// assert_eq!(matrix.determinant()?.value(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn determinant(&self) -> Result<Element<'_>, MatrixError> {
        expect_square(self.rows, self.columns)?;
        let reduced = reduce(&[self], Goal::Pivots, &|_| ());
        let value = if reduced.free.is_empty() { reduced.signed_pivot_product } else { 0 };
        Ok(Element::new(&self.field, value))
    }

    /// The inverse.
    ///
    /// # Errors
    ///
    /// The matrix is not square, or is [singular](MatrixError::Singular).
    ///
    /// ```
    /// # use finite_field::{Field, Matrix};
    /// let matrix = Matrix::from_rows(&Field::new(7)?, [[1, 2], [3, 4]])?;
    /// assert_eq!(matrix.inverse()?.values(), [5, 1, 5, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn inverse(&self) -> Result<Self, MatrixError> {
        self.inverse_with_progress(&|_| ())
    }

    pub(crate) fn inverse_with_progress(
        &self,
        progress: &dyn Fn(f64),
    ) -> Result<Self, MatrixError> {
        expect_square(self.rows, self.columns)?;
        let identity = Self::identity(&self.field, self.rows);
        let reduced = reduce(&[self, &identity], Goal::EchelonForm, progress);
        let rank = reduced.pivots.partition_point(|&pivot| pivot < self.columns);
        if rank < self.rows {
            return Err(MatrixError::Singular { rank });
        }
        Ok(Self { values: reduced.rest, ..identity })
    }

    /// A basis of the vectors x with Ax = 0, one in each row.
    ///
    /// There is a row for each column without a pivot, with 1 there and 0 in the other such columns.
    ///
    /// ```
    /// # use finite_field::{Field, Matrix};
    /// let matrix = Matrix::from_rows(&Field::new(5)?, [[1, 2, 0], [0, 0, 1]])?;
    /// assert_eq!(matrix.kernel().values(), [3, 1, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn kernel(&self) -> Self {
        self.kernel_from(&reduce(&[self], Goal::EchelonForm, &|_| ()))
    }

    /// `reduced` may have further columns on the right, if they hold no pivot.
    fn kernel_from(&self, reduced: &Reduced) -> Self {
        let mut kernel = Self::zero(&self.field, self.columns - reduced.pivots.len(), self.columns);
        for index in 0..kernel.rows {
            let vector = kernel.row_mut(index);
            vector[reduced.free[index]] = 1;
            for (row, &pivot) in reduced.pivots.iter().enumerate() {
                vector[pivot] = self.field.arithmetic().neg(reduced.rest_of_row(row)[index]);
            }
        }
        kernel
    }

    /// Every x with Ax = b, where `right_side` holds the values of b.
    ///
    /// # Errors
    ///
    /// The equations are [inconsistent](MatrixError::Inconsistent), or `right_side` is not one
    /// element for each row.
    ///
    /// ```
    /// # use finite_field::{Field, Matrix};
    /// // x + y = 2 in GF(3)
    /// let solutions = Matrix::from_rows(&Field::new(3)?, [[1, 1]])?.solve(&[2])?;
    /// assert_eq!(solutions.count(), Some(3));
    /// assert_eq!(solutions.iter().collect::<Vec<_>>(), [[2, 0], [1, 1], [0, 2]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, right_side: &[u32]) -> Result<Solutions, MatrixError> {
        self.solve_with_progress(right_side, &|_| ())
    }

    pub(crate) fn solve_with_progress(
        &self,
        right_side: &[u32],
        progress: &dyn Fn(f64),
    ) -> Result<Solutions, MatrixError> {
        expect_length(self.rows, right_side.len())?;
        let right_side = Self::new(&self.field, self.rows, 1, right_side.to_vec())?;
        let reduced = reduce(&[self, &right_side], Goal::EchelonForm, progress);
        if reduced.pivots.last() == Some(&self.columns) {
            return Err(MatrixError::Inconsistent { rank: reduced.pivots.len() - 1 });
        }
        let mut particular = vec![0; self.columns];
        for (row, &pivot) in reduced.pivots.iter().enumerate() {
            particular[pivot] = reduced.rest_of_row(row)[reduced.free.len() - 1];
        }
        Ok(Solutions { particular, kernel: self.kernel_from(&reduced) })
    }
}
