//! What can be wrong with a board, its rules or their text.

use std::fmt;

/// A board or rules that cannot be made, or that do not fit each other.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is 0.
    #[error("a board needs at least one row and one column")]
    Empty,
    /// A size limit is passed.
    #[error("{found} {what} are more than the limit of {limit}")]
    TooLarge {
        /// What is counted.
        what: &'static str,
        /// How many there are.
        found: u64,
        /// How many there may be.
        limit: u64,
    },
    /// The number of colours is not from 2 to 10.
    #[error("the number of colours must be from 2 to 10, not {0}")]
    Colors(u8),
    /// A board's width and height are not those of the rules.
    #[error("expected {}×{} lights, found {}×{}", expected.0, expected.1, found.0, found.1)]
    Size {
        /// The rules' width and height.
        expected: (usize, usize),
        /// The board's.
        found: (usize, usize),
    },
    /// A board's holes are not those of the rules.
    #[error("the holes are not in the same places")]
    Holes,
    /// A light's level is not below the number of colours.
    #[error("row {}, column {} holds {level}, but {colors} colours end at {}", y + 1, x + 1, colors - 1)]
    Level {
        /// The light's column, from 0.
        x: usize,
        /// Its row, from 0.
        y: usize,
        /// Its level.
        level: u8,
        /// The rules' number of colours.
        colors: u8,
    },
}

pub(crate) fn within(what: &'static str, found: u64, limit: u64) -> Result<(), Error> {
    if found <= limit { Ok(()) } else { Err(Error::TooLarge { what, found, limit }) }
}

/// Text that is not a board, a puzzle or a graph.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    pub(crate) line: Option<usize>,
    cause: String,
}

impl ParseError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    pub(crate) fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// The line at fault, from 1, if it is one line.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl From<Error> for ParseError {
    fn from(error: Error) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}
