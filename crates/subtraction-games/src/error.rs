//! Why a computation gave no answer.

use std::ops::ControlFlow;

/// Why a computation gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The `watch` hook said to stop.
    #[error("stopped before the answer was found")]
    Stopped,
    /// A size lies outside the stated limits.
    #[error("{what} is {value}, but must be from {least} to {most}")]
    #[non_exhaustive]
    OutOfRange {
        /// The quantity, in words.
        what: &'static str,
        /// What it was.
        value: u128,
        /// The least that it may be.
        least: u64,
        /// The most that it may be.
        most: u64,
    },
}

/// The hook of long computations: it hears the share that is done, and says whether to go on.
pub type Watch<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

/// A [`Watch`] that never stops the work.
pub const UNWATCHED: Watch<'static> = &|_| ControlFlow::Continue(());

pub(crate) fn check_in(watch: Watch, done: f64) -> Result<(), Error> {
    if watch(done).is_break() { Err(Error::Stopped) } else { Ok(()) }
}

pub(crate) fn check_range(
    what: &'static str,
    value: impl Into<u128>,
    least: u64,
    most: u64,
) -> Result<(), Error> {
    let value = value.into();
    if (least.into()..=most.into()).contains(&value) {
        return Ok(());
    }
    Err(Error::OutOfRange { what, value, least, most })
}
