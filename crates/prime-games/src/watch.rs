//! The hook that stops long work.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Hears the share of the work that is done, or 0 if that is unknown, and says whether to go on.
pub(crate) type Watch<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

/// The caller's hook ended a search before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped before it had an answer")]
pub struct Stopped;

pub(crate) fn check(watch: Watch) -> Result<(), Stopped> {
    if watch(0.0).is_break() { Err(Stopped) } else { Ok(()) }
}

/// A hook that allows a fixed amount of work, so that the result is the same on every machine.
pub(crate) fn allow(calls: usize) -> impl Fn(f64) -> ControlFlow<()> + Sync {
    let made = AtomicUsize::new(0);
    move |_| {
        if made.fetch_add(1, Ordering::Relaxed) < calls {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}
