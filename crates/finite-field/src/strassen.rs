//! Strassen's scheme: the product of two matrices from seven products of their quarters.

/// A quarter, with a sign: 1 and 2 are above, 3 and 4 below.
#[derive(Clone, Copy)]
pub(crate) struct Quarter(i8);

impl Quarter {
    /// Its first row, if a quarter has `rows`.
    pub(crate) fn top(self, rows: usize) -> usize {
        usize::from(self.0.abs() > 2) * rows
    }

    /// Its first column, if a quarter has `columns`.
    pub(crate) fn left(self, columns: usize) -> usize {
        usize::from(self.0 % 2 == 0) * columns
    }

    pub(crate) fn is_negative(self) -> bool {
        self.0 < 0
    }
}

macro_rules! scheme {
    ($($([$($quarter:literal),*])*;)*) => { [$([$(&[$(Quarter($quarter)),*]),*]),*] };
}

/// The quarters summed into each product's left and right factor, and those that it is added to.
pub(crate) const SCHEME: [[&[Quarter]; 3]; 7] = scheme! {
    [1, 4] [1, 4] [1, 4];
    [3, 4] [1] [3, -4];
    [1] [2, -4] [2, 4];
    [4] [3, -1] [1, 3];
    [1, 2] [4] [-1, 2];
    [3, -1] [1, 2] [4];
    [2, -4] [3, 4] [1];
};
