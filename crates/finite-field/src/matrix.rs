//! Matrices: making them, and reading their entries.

#[cfg(feature = "nalgebra")]
mod nalgebra;
mod operators;
mod reduce;
mod solutions;
mod steps;

use std::fmt;

pub use reduce::Echelon;
pub use solutions::Solutions;
pub use steps::RowOperation;

use crate::{Element, Field, NotAnElement};

/// A dense matrix of any shape over a [`Field`].
///
/// `+`, `-` and `*` panic if the fields differ or the shapes do not fit.
///
/// ```
/// use finite_field::{Field, Matrix};
///
/// let field = Field::new(7)?;
/// let matrix = Matrix::from_rows(&field, [[1, 2], [3, 4]])?;
/// assert_eq!(matrix.rank(), 2);
/// assert_eq!(&matrix * &matrix.inverse()?, Matrix::identity(&field, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Matrix {
    field: Field,
    rows: usize,
    columns: usize,
    values: Vec<u32>,
}

/// Why a matrix cannot be made, or has no answer to give. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MatrixError {
    /// An entry is not in the field.
    #[error("the entry at ({row}, {column}): {cause}")]
    #[non_exhaustive]
    Entry {
        /// The entry's row.
        row: usize,
        /// The entry's column.
        column: usize,
        /// What is wrong with it.
        cause: NotAnElement,
    },
    /// A row, a right-hand side or the list of all entries has the wrong length.
    #[error("expected {expected} entries, but found {found}")]
    #[non_exhaustive]
    Length {
        /// The length that would fit.
        expected: usize,
        /// The length that was given.
        found: usize,
    },
    /// Only a square matrix has an inverse or a determinant.
    #[error("the matrix is {rows} × {columns}, which is not square")]
    #[non_exhaustive]
    NotSquare {
        /// The number of rows.
        rows: usize,
        /// The number of columns.
        columns: usize,
    },
    /// The matrix has no inverse.
    #[error("the matrix is singular: its rank is only {rank}")]
    #[non_exhaustive]
    Singular {
        /// The rank of the matrix.
        rank: usize,
    },
    /// The equations have no solution.
    #[error("the equations contradict each other")]
    #[non_exhaustive]
    Inconsistent {
        /// The rank of the coefficients, without the right-hand side.
        rank: usize,
    },
}

impl Matrix {
    /// A matrix of the elements written as `values`, row by row.
    ///
    /// # Errors
    ///
    /// There are not `rows × columns` values, or one of them is not in the field.
    pub fn new(
        field: &Field,
        rows: usize,
        columns: usize,
        values: Vec<u32>,
    ) -> Result<Self, MatrixError> {
        expect_length(rows.saturating_mul(columns), values.len())?;
        for (index, &value) in values.iter().enumerate() {
            field.try_element(value).map_err(|cause| MatrixError::Entry {
                row: index / columns,
                column: index % columns,
                cause,
            })?;
        }
        Ok(Self { field: field.clone(), rows, columns, values })
    }

    /// A matrix with these rows of values.
    ///
    /// # Errors
    ///
    /// The rows differ in length, or a value is not in the field.
    pub fn from_rows(
        field: &Field,
        rows: impl IntoIterator<Item: AsRef<[u32]>>,
    ) -> Result<Self, MatrixError> {
        let (mut count, mut columns, mut values) = (0, None, Vec::new());
        for row in rows {
            let row = row.as_ref();
            expect_length(*columns.get_or_insert(row.len()), row.len())?;
            values.extend_from_slice(row);
            count += 1;
        }
        Self::new(field, count, columns.unwrap_or(0), values)
    }

    /// The matrix that has `entry(row, column)` in each place. The calls go row by row.
    ///
    /// # Panics
    ///
    /// An entry is of another field, or the size in bytes would overflow.
    pub fn from_fn<'f>(
        field: &Field,
        rows: usize,
        columns: usize,
        mut entry: impl FnMut(usize, usize) -> Element<'f>,
    ) -> Self {
        let mut matrix = Self::zero(field, rows, columns);
        for row in 0..rows {
            for column in 0..columns {
                matrix.set(row, column, entry(row, column));
            }
        }
        matrix
    }

    /// A matrix of zeros.
    ///
    /// # Panics
    ///
    /// Its size in bytes would overflow.
    pub fn zero(field: &Field, rows: usize, columns: usize) -> Self {
        Self { field: field.clone(), rows, columns, values: vec![0; rows.saturating_mul(columns)] }
    }

    /// The identity matrix with `size` rows.
    ///
    /// # Panics
    ///
    /// Its size in bytes would overflow.
    pub fn identity(field: &Field, size: usize) -> Self {
        let mut matrix = Self::zero(field, size, size);
        matrix.values.iter_mut().step_by(size + 1).for_each(|value| *value = 1);
        matrix
    }

    /// The field of the entries.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The values of all the entries, row by row.
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// The values of one row, counting from 0.
    ///
    /// # Panics
    ///
    /// There is no such row.
    #[track_caller]
    pub fn row(&self, row: usize) -> &[u32] {
        assert!(row < self.rows, "there is no row {row} among {}", self.rows);
        &self.values[row * self.columns..][..self.columns]
    }

    fn row_mut(&mut self, row: usize) -> &mut [u32] {
        &mut self.values[row * self.columns..][..self.columns]
    }

    /// One entry, counting from 0.
    ///
    /// # Panics
    ///
    /// The place is outside the matrix.
    #[inline]
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> Element<'_> {
        Element::new(&self.field, self.values[self.place(row, column)])
    }

    /// Replaces one entry.
    ///
    /// # Panics
    ///
    /// The place is outside the matrix, or `entry` is of another field.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, entry: Element<'_>) {
        self.field.assert_same(entry.field());
        let index = self.place(row, column);
        self.values[index] = entry.value();
    }

    #[inline]
    #[track_caller]
    fn place(&self, row: usize, column: usize) -> usize {
        let (rows, columns) = (self.rows, self.columns);
        assert!(row < rows && column < columns, "({row}, {column}) is outside {rows} × {columns}");
        row * columns + column
    }

    /// The matrix whose rows are this one's columns.
    #[must_use]
    pub fn transpose(&self) -> Self {
        Self::from_fn(&self.field, self.columns, self.rows, |row, column| self.get(column, row))
    }
}

/// The value at `(row, column)`, counting from 0.
impl std::ops::Index<(usize, usize)> for Matrix {
    type Output = u32;

    #[track_caller]
    fn index(&self, (row, column): (usize, usize)) -> &u32 {
        &self.values[self.place(row, column)]
    }
}

pub(crate) fn expect_square(rows: usize, columns: usize) -> Result<(), MatrixError> {
    if rows == columns { Ok(()) } else { Err(MatrixError::NotSquare { rows, columns }) }
}

pub(crate) fn expect_length(expected: usize, found: usize) -> Result<(), MatrixError> {
    if expected == found { Ok(()) } else { Err(MatrixError::Length { expected, found }) }
}

/// One line for each row, with the columns aligned.
impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.values.iter().max().map_or(0, |largest| largest.to_string().len());
        for row in 0..self.rows {
            f.write_str(if row == 0 { "" } else { "\n" })?;
            for (column, value) in self.row(row).iter().enumerate() {
                write!(f, "{value:0$}", width + usize::from(column > 0))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {} over {:?}:\n{self}", self.rows, self.columns, self.field)
    }
}
