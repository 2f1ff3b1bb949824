//! A full board on which no queen attacks another.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::Square;
use crate::rules::squares;

/// One queen in each row, none attacking another.
///
/// It is displayed, and serialised, as the column of each row's queen, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    columns: Vec<u32>,
}

impl Solution {
    pub(crate) fn new(columns: Vec<u32>) -> Self {
        Self { columns }
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> u32 {
        self.columns.len() as u32
    }

    /// The column of each row's queen, counted from 0.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The queens, from the top row down.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        squares(&self.columns)
    }

    /// Whether this comes first, in lexicographic order, among its rotations and reflections.
    ///
    /// ```
    /// use nqueens::{Rules, Solution, Solutions};
    ///
    /// let all = Solutions::new(8, Rules::Standard)?;
    /// assert_eq!(all.filter(Solution::is_fundamental).count(), 12);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn is_fundamental(&self) -> bool {
        let last = self.size() - 1;
        let mut transposed = vec![0; self.columns.len()];
        self.queens().for_each(|queen| transposed[queen.column as usize] = queen.row);
        let own = || self.columns.iter().copied();
        [&self.columns, &transposed].into_iter().all(|image| {
            let (plain, mirrored) = (image.iter().copied(), image.iter().map(|&c| last - c));
            own().le(plain.clone().rev())
                && own().le(plain)
                && own().le(mirrored.clone().rev())
                && own().le(mirrored)
        })
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.columns[0] + 1)?;
        self.columns[1..].iter().try_for_each(|column| write!(f, " {}", column + 1))
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.columns.iter().map(|column| column + 1))
    }
}
