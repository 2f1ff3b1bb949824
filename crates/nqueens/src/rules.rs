//! Squares and diagonals, and when two queens attack each other.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A square, counted from 0 at the top left. It is displayed counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// From 0 at the top.
    pub row: u32,
    /// From 0 at the left.
    pub column: u32,
}

impl Square {
    /// The square in `row` and `column`, both from 0.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Every square of a board of size `n`, in reading order.
    pub(crate) fn all(n: u32) -> impl Iterator<Item = Self> {
        (0..n).flat_map(move |row| (0..n).map(move |column| Self::new(row, column)))
    }

    /// The number of its rising (`/`) diagonal.
    pub(crate) fn rising(self) -> usize {
        self.row as usize + self.column as usize
    }

    /// The number of its falling (`\`) diagonal on a board of size `n`.
    pub(crate) fn falling(self, n: u32) -> usize {
        self.row as usize + (n - 1 - self.column) as usize
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", u64::from(self.row) + 1, u64::from(self.column) + 1)
    }
}

/// The squares of queens that stand one in each row, from the top.
pub(crate) fn squares(columns: &[u32]) -> impl Iterator<Item = Square> + Clone + '_ {
    columns.iter().enumerate().map(|(row, &column)| Square::new(row as u32, column))
}

/// A diagonal, numbered from 0 to 2n − 2 as in CSPLib.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Diagonal {
    /// The squares (`/`) where row + column is this number.
    Rising(u32),
    /// The squares (`\`) where row − column + n − 1 is this number.
    Falling(u32),
}

/// How the queens move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rules {
    /// As in chess.
    #[default]
    Standard,
    /// The diagonals wrap round the edges of the board.
    Toroidal,
    /// The queens move as knights too.
    Superqueens,
}

impl Rules {
    /// Whether queens on two different squares of a board of size `n` attack each other.
    ///
    /// ```
    /// use nqueens::{Rules, Square};
    ///
    /// let (corner, knights_move) = (Square::new(0, 0), Square::new(1, 2));
    /// assert!(!Rules::Standard.attacks(8, corner, knights_move));
    /// assert!(Rules::Superqueens.attacks(8, corner, knights_move));
    /// ```
    pub fn attacks(self, n: u32, a: Square, b: Square) -> bool {
        let (down, across) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
        let special = match self {
            Self::Standard => false,
            Self::Toroidal => down.checked_add(across) == Some(n),
            Self::Superqueens => matches!((down, across), (1, 2) | (2, 1)),
        };
        down == 0 || across == 0 || down == across || special
    }

    /// Pólya's theorem: a torus has a solution only if its size is prime to 6.
    pub(crate) fn rule_out(self, n: u32) -> bool {
        self == Self::Toroidal && (n.is_multiple_of(2) || n.is_multiple_of(3))
    }
}
