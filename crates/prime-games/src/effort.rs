//! Bounds on work that give the same result on every machine.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::{Stopped, UNWATCHED, Watch};

/// Asks `watch` whether work of unknown length may go on.
pub(crate) fn check(watch: Watch<'_>) -> Result<(), Stopped> {
    Stopped::check(watch, 0.0)
}

/// A [`Watch`] that stops the work after so many `calls`.
pub(crate) fn allow(calls: usize) -> impl Fn(f64) -> ControlFlow<()> + Sync {
    allow_under(calls, UNWATCHED)
}

/// The same, or sooner if `watch` says so.
pub(crate) fn allow_under(
    calls: usize,
    watch: Watch<'_>,
) -> impl Fn(f64) -> ControlFlow<()> + Sync {
    let made = AtomicUsize::new(0);
    move |done| {
        if made.fetch_add(1, Ordering::Relaxed) < calls {
            watch(done)
        } else {
            ControlFlow::Break(())
        }
    }
}

/// A [`Watch`] that asks `watch` no more once it has said stop.
pub(crate) fn latched(watch: Watch<'_>) -> impl Fn(f64) -> ControlFlow<()> + Sync {
    let is_stopped = AtomicBool::new(false);
    move |done| {
        if is_stopped.load(Ordering::Relaxed) || watch(done).is_break() {
            is_stopped.store(true, Ordering::Relaxed);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

/// A [`Watch`] that takes a `price` out of a shared `fund` at each call, until that is spent.
pub(crate) fn paid_from<'a>(
    fund: &'a AtomicUsize,
    price: usize,
    watch: Watch<'a>,
) -> impl Fn(f64) -> ControlFlow<()> + Sync {
    move |done| match fund.load(Ordering::Relaxed).checked_sub(price) {
        Some(left) => {
            fund.store(left, Ordering::Relaxed);
            watch(done)
        }
        None => ControlFlow::Break(()),
    }
}
