//! Conversion to and from nalgebra's matrices.

use nalgebra::{DMatrix, Dim, RawStorage};

use super::{Matrix, MatrixError};
use crate::{Field, NotAnElement};

impl Matrix {
    /// Copies a nalgebra matrix or view of integers. An entry -v is the negative of the element v.
    ///
    /// # Errors
    ///
    /// The absolute value of an entry is not less than the order.
    ///
    /// ```
    /// use finite_field::{Field, Matrix};
    /// use nalgebra::{DMatrix, Matrix2};
    ///
    /// let matrix = Matrix::from_nalgebra(&Field::new(7)?, &Matrix2::new(1, -1, 0, 1))?;
    /// assert_eq!(DMatrix::from(&matrix.inverse()?), Matrix2::new(1, 1, 0, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_nalgebra<T: Copy + Into<i128>, R: Dim, C: Dim>(
        field: &Field,
        source: &nalgebra::Matrix<T, R, C, impl RawStorage<T, R, C>>,
    ) -> Result<Self, MatrixError> {
        let mut matrix = Self::zero(field, source.nrows(), source.ncols());
        for row in 0..matrix.rows {
            for column in 0..matrix.columns {
                let value: i128 = source[(row, column)].into();
                let size = u32::try_from(value.unsigned_abs()).ok();
                let element =
                    size.and_then(|size| field.try_element(size).ok()).ok_or_else(|| {
                        MatrixError::Entry {
                            row,
                            column,
                            cause: NotAnElement::new(value, field.order()),
                        }
                    })?;
                matrix.set(row, column, if value < 0 { -element } else { element });
            }
        }
        Ok(matrix)
    }
}

/// The values of the entries.
impl From<&Matrix> for DMatrix<u32> {
    fn from(matrix: &Matrix) -> Self {
        Self::from_row_slice(matrix.rows, matrix.columns, &matrix.values)
    }
}
