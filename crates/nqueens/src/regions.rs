//! Queens in regions: one in each row, column and region, and no two touching. With two in each, it
//! is Star Battle.
//!
//! ```
//! use nqueens::regions::Regions;
//!
//! let puzzle: Regions = "AABB\nCABB\nCCCD\nCCDD".parse()?;
//! let found = puzzle.solutions(2, nqueens::UNWATCHED)?;
//! assert_eq!(found.first[0].iter().map(|queen| queen.column).collect::<Vec<_>>(), [1, 3, 0, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod deduce;
mod generate;
mod read;
mod search;
mod step;

use std::fmt;

use mathgames_base::text::join;
pub use search::Found;
pub use step::{Explanation, Rule, Step, Unit};

use crate::{ParseError, Square};

/// A square board that is divided into as many regions as it has rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    /// The region of each square in reading order. They are numbered as they first come.
    owners: Vec<u8>,
    names: Vec<String>,
    stars: u8,
}

impl Regions {
    /// The most rows.
    pub const MAX_SIZE: usize = 25;

    /// Asks for so many queens in each row, column and region.
    ///
    /// # Errors
    ///
    /// `stars` is not from 1 to 6.
    pub fn with_stars(self, stars: u8) -> Result<Self, ParseError> {
        (1..=6)
            .contains(&stars)
            .then_some(Self { stars, ..self })
            .ok_or_else(|| ParseError::new("there may be 1 to 6 stars"))
    }

    /// The number of rows, of columns and of regions.
    pub fn size(&self) -> usize {
        self.names.len()
    }

    /// How many queens each of those takes.
    pub fn stars(&self) -> u8 {
        self.stars
    }

    /// The region of each square, in reading order.
    pub fn owners(&self) -> &[u8] {
        &self.owners
    }

    /// What each region is called.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The name of each square's region, row by row.
    pub fn rows(&self) -> Vec<Vec<&str>> {
        self.owners
            .chunks(self.size())
            .map(|row| row.iter().map(|&it| &*self.names[usize::from(it)]).collect())
            .collect()
    }

    fn square(&self, cell: usize) -> Square {
        Square { row: (cell / self.size()) as u32, column: (cell % self.size()) as u32 }
    }

    /// The row, the column and the region of a cell, as indices into all three kinds.
    fn units_of(&self, cell: usize) -> [usize; 3] {
        let n = self.size();
        [cell / n, n + cell % n, 2 * n + usize::from(self.owners[cell])]
    }

    /// The squares on which no further queen may stand, given `queens`, and those of the queens
    /// that break a rule.
    pub fn ruled_out(&self, queens: &[Square]) -> Vec<Square> {
        let units = |it: &Square| self.units_of(it.row as usize * self.size() + it.column as usize);
        let on_board = || queens.iter().filter(|it| (it.row.max(it.column) as usize) < self.size());
        let is_out = |square: &Square| {
            let others = || on_board().filter(|&queen| queen != square);
            let is_full = |kind: usize| {
                others().filter(|it| units(it)[kind] == units(square)[kind]).count()
                    >= self.stars.into()
            };
            (0..3).any(is_full)
                || others().any(|it| {
                    it.row.abs_diff(square.row) < 2 && it.column.abs_diff(square.column) < 2
                })
        };
        (0..self.owners.len()).map(|cell| self.square(cell)).filter(is_out).collect()
    }

    /// Whether each region is in one piece.
    pub fn is_connected(&self) -> bool {
        (0..self.size() as u8).all(|region| self.is_whole(region))
    }

    /// The cells that share a side with one.
    fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (n, x) = (self.size(), cell % self.size());
        let sides = [
            cell.checked_sub(n),
            (x > 0).then(|| cell - 1),
            (x + 1 < n).then_some(cell + 1),
            Some(cell + n).filter(|&it| it < n * n),
        ];
        sides.into_iter().flatten()
    }

    fn is_whole(&self, region: u8) -> bool {
        let mut is_left = Vec::from_iter(self.owners.iter().map(|&owner| owner == region));
        let mut waiting = Vec::from_iter(is_left.iter().position(|&it| it));
        while let Some(cell) = waiting.pop() {
            if std::mem::take(&mut is_left[cell]) {
                waiting.extend(self.beside(cell));
            }
        }
        !is_left.contains(&true)
    }
}

/// A line for each row, with spaces between the names.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().iter().try_for_each(|row| writeln!(f, "{}", join(row, " ")))
    }
}

/// Calls a function with as many words in a set of cells as a board needs.
macro_rules! sized {
    ($regions:expr, $function:ident($($argument:expr),*)) => {
        match $regions.size() {
            ..=11 => $function::<2>($($argument),*),
            12..=16 => $function::<4>($($argument),*),
            17..=19 => $function::<6>($($argument),*),
            _ => $function::<10>($($argument),*),
        }
    };
}
use sized;
