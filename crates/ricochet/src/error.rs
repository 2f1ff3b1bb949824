//! What can be wrong with a puzzle.

use crate::cell::MAX_SIDE;
use crate::{Cell, ParseError, Robot};

/// A board, a puzzle or a generator that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is 0, or too long.
    #[error("a board has from 1 to {MAX_SIDE} cells a side, not {0}×{1}")]
    Size(usize, usize),
    /// There are no robots, or too many.
    #[error("a puzzle has from 1 to {max} robots, not {0}", max = Robot::ALL.len())]
    Robots(usize),
    /// A wall, a robot or the target is not on the board.
    #[error("the {what} at [{}, {}] is off the board", cell.x(), cell.y())]
    #[non_exhaustive]
    Outside {
        /// `wall`, `deflector`, `robot` or `target`.
        what: &'static str,
        /// Where it is.
        cell: Cell,
    },
    /// Two robots are in one cell.
    #[error("two robots stand at [{}, {}]", .0.x(), .0.y())]
    Crowded(Cell),
    /// A robot or a target is on a deflector.
    #[error("a robot or a target is on the deflector at {0}")]
    Deflector(Cell),
    /// The target is for a robot that the puzzle does not have.
    #[error("the target is for robot {} ({}), which is not on the board", .0.index(), .0.name())]
    NoRobot(Robot),
    /// A generator is asked for a board with no room for walls.
    #[error("a generated board has from 5 to {MAX_SIDE} cells a side, not {0}×{1}")]
    GeneratedSize(usize, usize),
    /// A generator is asked for an empty range of lengths, or one outside its limits.
    #[error("expected a range of moves within 1..{limit}, not {least}..{most}")]
    Moves {
        /// Where the range starts.
        least: usize,
        /// Where it ends.
        most: usize,
        /// The longest solution that may be asked for.
        limit: usize,
    },
}

impl From<Error> for ParseError {
    fn from(error: Error) -> Self {
        Self::new(error)
    }
}
