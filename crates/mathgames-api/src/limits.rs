//! The limits on input that both rooms and routes read.

use sasuge::{CourseError, Limits};
use subtraction_games::{Set, SetError};

use crate::error::{Code, Error, Result, at_most, too_large};

/// Reading a course cannot be stopped, so these bound the time that it takes.
pub(crate) const COURSE_LIMITS: Limits = Limits::NONE.with_own_lists(1);

const SET_BYTES: usize = 2000;
/// These are below the library's limits, at which one search takes hundreds of megabytes.
const LARGEST_MOVE: u64 = 100_000;
const MOVES: u64 = 200;

/// The refusal of a course that is only past its limits.
pub(crate) fn past_limit(fault: &CourseError) -> Option<Error> {
    let &CourseError::TooMany { found, most, what, .. } = fault else { return None };
    Some(too_large(found, most, what))
}

/// The moves of a subtraction game.
pub(crate) fn read_set(text: &str) -> Result<Set> {
    at_most(text.len(), SET_BYTES, "bytes in a set")?;
    let set: Set = text.parse().map_err(|error| {
        let cause = match &error {
            SetError::Empty => "empty",
            SetError::Zero => "zero",
            SetError::TooLarge(_) => return Error::new(Code::TooLarge, error),
            SetError::Backwards(..) => "backwards",
            SetError::Thousands(_) | SetError::MixedSeparators => "separators",
            _ => "not_a_move",
        };
        Error::bad_input(error).with_cause(cause)
    })?;
    at_most(set.largest(), LARGEST_MOVE, "stones in a move")?;
    at_most(set.size(), MOVES, "moves in a set")?;
    Ok(set)
}
