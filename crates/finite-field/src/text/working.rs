//! The working of a calculation with small matrices, as a student would write it down.

use std::fmt;

use serde::Serialize;

use super::{Notation, Result, ensure};
use crate::{Matrix, RowOperation};

/// One line of working.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// A formula, such as `R2 ← R2 - 3·R1`. Rows count from 1.
    pub operation: String,
    /// The matrix after it, if it changes one.
    #[serde(skip)]
    pub matrix: Option<Matrix>,
}

/// Some steps, and the notation that they are in.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Working {
    /// In order.
    pub steps: Vec<Step>,
    #[serde(skip)]
    notation: Notation,
}

impl Working {
    /// The most rows of a matrix, and half the most columns.
    pub const MAX_ROWS: usize = 12;

    fn of(notation: Notation, matrices: &[&Matrix]) -> Result<Self> {
        let (rows, columns) = (Self::MAX_ROWS, 2 * Self::MAX_ROWS);
        let is_small = matrices.iter().all(|it| it.rows() <= rows && it.columns() <= columns);
        ensure!(is_small, "steps are shown for up to {rows} rows and {columns} columns");
        Ok(Self { steps: Vec::new(), notation })
    }

    fn factor(&self, matrix: &Matrix, value: u32) -> String {
        let text = self.notation.element(matrix.field().element(value));
        if text.contains('+') { format!("({text})") } else { text }
    }

    /// Gauss-Jordan elimination.
    ///
    /// # Errors
    ///
    /// The matrix is too large.
    pub fn reduction(matrix: &Matrix, notation: Notation) -> Result<Self> {
        let mut working = Self::of(notation, &[matrix])?;
        for (operation, after) in matrix.reduction_steps() {
            let factor = |value| working.factor(matrix, value);
            let operation = match operation {
                RowOperation::Swap(a, b) => format!("R{} ↔ R{}", a + 1, b + 1),
                RowOperation::Divide(row, by) => format!("R{0} ← R{0} / {1}", row + 1, factor(by)),
                RowOperation::Subtract(row, 1, other) => {
                    format!("R{0} ← R{0} - R{1}", row + 1, other + 1)
                }
                RowOperation::Subtract(row, times, other) => {
                    format!("R{0} ← R{0} - {1}·R{2}", row + 1, factor(times), other + 1)
                }
            };
            working.steps.push(Step { operation, matrix: Some(after) });
        }
        Ok(working)
    }

    /// The same, and then the determinant as the product of what rows were divided by.
    ///
    /// # Errors
    ///
    /// The matrix is too large.
    pub fn determinant(matrix: &Matrix, notation: Notation) -> Result<Self> {
        let mut working = Self::reduction(matrix, notation)?;
        let factor = |(operation, _): (RowOperation, Matrix)| match operation {
            RowOperation::Swap(..) => Some("(-1)".to_owned()),
            RowOperation::Divide(_, by) => Some(working.factor(matrix, by)),
            RowOperation::Subtract(..) => None,
        };
        let mut factors = Vec::from_iter(matrix.reduction_steps().into_iter().filter_map(factor));
        factors.push(u8::from(matrix.rank() == matrix.rows()).to_string());
        working
            .steps
            .push(Step { operation: format!("det = {}", factors.join("·")), matrix: None });
        Ok(working)
    }

    /// Each entry of a product.
    ///
    /// # Errors
    ///
    /// A matrix is too large.
    ///
    /// # Panics
    ///
    /// The two cannot be multiplied.
    pub fn product(left: &Matrix, right: &Matrix, notation: Notation) -> Result<Self> {
        let (mut working, product) = (Self::of(notation, &[left, right])?, left * right);
        for (row, column) in
            (0..left.rows()).flat_map(|row| (0..right.columns()).map(move |it| (row, it)))
        {
            let term = |at| {
                [left[(row, at)], right[(at, column)]].map(|it| working.factor(left, it)).join("·")
            };
            let (terms, sum) = (
                Vec::from_iter((0..left.columns()).map(term)),
                notation.element(product.get(row, column)),
            );
            let operation = format!("({}, {}): {} = {sum}", row + 1, column + 1, terms.join(" + "));
            working.steps.push(Step { operation, matrix: None });
        }
        Ok(working)
    }
}

/// Each line ends in a line break.
impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps.iter().try_for_each(|Step { operation, matrix }| {
            writeln!(f, "{operation}")?;
            let rows = matrix.as_ref().map(|it| self.notation.matrix(it)).unwrap_or_default();
            rows.lines().try_for_each(|row| writeln!(f, "    {row}"))
        })
    }
}
