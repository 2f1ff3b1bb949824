//! The matrix type, and the linear algebra that follows from its echelon form.

use std::fmt;
use std::ops::{Add, AddAssign, Mul};

use super::{add_words, echelon, ones, strassen, transpose};
use crate::InstructionSet;

/// A dense matrix over GF(2).
///
/// `&a * &b` and `&a + &b` panic if the shapes do not fit.
///
/// ```
/// use finite_field::gf2::Matrix;
///
/// let upper = Matrix::from_fn(100, 100, |row, col| row <= col);
/// let inverse = upper.inverse().unwrap();
/// assert_eq!(&upper * &inverse, Matrix::identity(100));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Matrix {
    rows: usize,
    cols: usize,
    /// Row after row, each starting on a new word. The bits past the last column are zero.
    pub(super) words: Vec<u64>,
}

impl Matrix {
    /// The matrix of zeros.
    ///
    /// # Panics
    ///
    /// Its size in bytes would overflow.
    pub fn zeros(rows: usize, cols: usize) -> Self {
        let length = rows.checked_mul(cols.div_ceil(64)).expect("the matrix is too large");
        Self { rows, cols, words: vec![0; length] }
    }

    /// The identity matrix.
    pub fn identity(size: usize) -> Self {
        let mut matrix = Self::zeros(size, size);
        (0..size).for_each(|i| matrix.set(i, i, true));
        matrix
    }

    /// The matrix of `entry(row, col)`, which is called row by row.
    pub fn from_fn(rows: usize, cols: usize, mut entry: impl FnMut(usize, usize) -> bool) -> Self {
        let mut matrix = Self::zeros(rows, cols);
        for row in 0..rows {
            let words = matrix.row_mut(row);
            (0..cols).for_each(|col| words[col / 64] |= u64::from(entry(row, col)) << (col % 64));
        }
        matrix
    }

    /// Takes over packed rows of `cols.div_ceil(64)` words each, and clears their spare bits.
    ///
    /// # Panics
    ///
    /// `words` has another length.
    ///
    /// ```
    /// let matrix = finite_field::gf2::Matrix::from_words(2, 3, vec![0b001, 0b1110]);
    /// assert_eq!(matrix.to_string(), "100\n011\n");
    /// ```
    pub fn from_words(rows: usize, cols: usize, mut words: Vec<u64>) -> Self {
        let stride = cols.div_ceil(64);
        assert_eq!(Some(words.len()), rows.checked_mul(stride), "words for a {rows}×{cols} matrix");
        if !cols.is_multiple_of(64) {
            let mask = (1 << (cols % 64)) - 1;
            words.chunks_exact_mut(stride).for_each(|row| row[stride - 1] &= mask);
        }
        Self { rows, cols, words }
    }

    /// The packed rows, as [`from_words`](Self::from_words) takes them.
    pub fn into_words(self) -> Vec<u64> {
        self.words
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The words of one row.
    ///
    /// # Panics
    ///
    /// There is no such row.
    pub fn row(&self, row: usize) -> &[u64] {
        assert!(row < self.rows, "no row {row} in a matrix of {} rows", self.rows);
        &self.words[row * self.stride()..][..self.stride()]
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[row * stride..][..stride]
    }

    /// The number of words in a row.
    pub(super) fn stride(&self) -> usize {
        self.cols.div_ceil(64)
    }

    /// One entry.
    ///
    /// # Panics
    ///
    /// It is outside the matrix.
    pub fn get(&self, row: usize, col: usize) -> bool {
        self.words[self.word_of(row, col)] >> (col % 64) & 1 == 1
    }

    /// Replaces one entry.
    ///
    /// # Panics
    ///
    /// It is outside the matrix.
    pub fn set(&mut self, row: usize, col: usize, value: bool) {
        let at = self.word_of(row, col);
        self.words[at] = self.words[at] & !(1 << (col % 64)) | u64::from(value) << (col % 64);
    }

    fn word_of(&self, row: usize, col: usize) -> usize {
        let Self { rows, cols, .. } = *self;
        assert!(row < rows && col < cols, "no entry ({row}, {col}) in a {rows}×{cols} matrix");
        row * self.stride() + col / 64
    }

    /// The matrix with rows and columns exchanged.
    #[must_use]
    pub fn transpose(&self) -> Self {
        transpose::transpose(self)
    }

    /// Brings the matrix to reduced row echelon form, and returns the pivot column of each row that
    /// is not zero.
    ///
    /// ```
    /// let mut matrix = finite_field::gf2::Matrix::from_words(3, 3, vec![0b011, 0b111, 0b100]);
    /// assert_eq!(matrix.reduce(), [0, 2]);
    /// assert_eq!(matrix.to_string(), "110\n001\n000\n");
    /// ```
    pub fn reduce(&mut self) -> Vec<usize> {
        let pivots = echelon::clear_below(InstructionSet::best(), self);
        echelon::clear_above(InstructionSet::best(), self, &pivots);
        pivots
    }

    /// The number of independent rows.
    pub fn rank(&self) -> usize {
        echelon::clear_below(InstructionSet::best(), &mut self.clone()).len()
    }

    /// A basis of the vectors `x` with `self · x = 0`, one to a row.
    ///
    /// Each has a one in its own free column, and zeros in the other free columns.
    #[must_use]
    pub fn kernel(&self) -> Self {
        let mut reduced = self.clone();
        let pivots = reduced.reduce();
        let columns = reduced.transpose();
        let mut basis = Self::zeros(self.cols - pivots.len(), self.cols);
        let free = (0..self.cols).filter(|col| pivots.binary_search(col).is_err());
        for (vector, col) in free.enumerate() {
            basis.set(vector, col, true);
            for (at, &word) in columns.row(col).iter().enumerate() {
                ones(word).for_each(|bit| basis.set(vector, pivots[64 * at + bit], true));
            }
        }
        basis
    }

    /// An `x` with `self · x = right`, if there is one. Its free unknowns are zero.
    ///
    /// # Panics
    ///
    /// `right` has another number of rows.
    ///
    /// ```
    /// use finite_field::gf2::Matrix;
    ///
    /// let triangle = Matrix::from_fn(3, 3, |row, col| row != col);
    /// let even = Matrix::from_words(3, 1, vec![1, 1, 0]);
    /// assert_eq!(&triangle * &triangle.solve(&even).unwrap(), even);
    /// assert_eq!(triangle.solve(&Matrix::from_words(3, 1, vec![1, 0, 0])), None);
    /// ```
    pub fn solve(&self, right: &Self) -> Option<Self> {
        assert_eq!(self.rows, right.rows, "the two sides need the same number of rows");
        // The right side starts on a word of its own: the zero columns before it change nothing.
        let stride = self.stride();
        let words = (0..self.rows).flat_map(|row| self.row(row).iter().chain(right.row(row)));
        let mut both =
            Self::from_words(self.rows, 64 * stride + right.cols, words.copied().collect());
        let pivots = both.reduce();
        if pivots.last().is_some_and(|&col| col >= self.cols) {
            return None;
        }
        let mut solution = Self::zeros(self.cols, right.cols);
        for (row, &col) in pivots.iter().enumerate() {
            solution.row_mut(col).copy_from_slice(&both.row(row)[stride..]);
        }
        Some(solution)
    }

    /// The inverse, or `None` if the matrix is singular or not square.
    pub fn inverse(&self) -> Option<Self> {
        (self.rows == self.cols).then(|| self.solve(&Self::identity(self.rows)))?
    }
}

impl Mul for &Matrix {
    type Output = Matrix;

    fn mul(self, right: Self) -> Matrix {
        assert_eq!(self.cols, right.rows, "the left factor's columns must match the right's rows");
        strassen::product(self, right)
    }
}

impl AddAssign<&Self> for Matrix {
    fn add_assign(&mut self, term: &Self) {
        assert_eq!((self.rows, self.cols), (term.rows, term.cols), "the shapes must match");
        add_words(&mut self.words, &term.words);
    }
}

impl Add for &Matrix {
    type Output = Matrix;

    fn add(self, term: Self) -> Matrix {
        let mut sum = self.clone();
        sum += term;
        sum
    }
}

/// A line of digits for each row.
impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.rows).try_for_each(|row| {
            let digits = (0..self.cols).map(|col| if self.get(row, col) { '1' } else { '0' });
            writeln!(f, "{}", digits.collect::<String>())
        })
    }
}

impl fmt::Debug for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{} matrix\n{self}", self.rows, self.cols)
    }
}
