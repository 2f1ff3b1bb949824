//! What a route has to hand as it answers.

use std::cell::Cell;
use std::time::Duration;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::rooms::Rooms;
use crate::shelf::Shelf;
use crate::{Platform, Request};

/// The kinds of heavy work. A door keeps them apart, so that none waits behind a slower kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// A fixed effort, as for a verdict.
    Brief,
    /// Laying out cards, which a race needs as it goes.
    Layout,
    /// Whatever may take seconds: solving, preparing a picture, printing, dealing a SASUGE run.
    Search,
}

pub(crate) struct Call<'a> {
    pub(crate) request: &'a Request<'a>,
    /// What the path has in place of its route's `{braces}`.
    pub(crate) part: String,
    pub(crate) budget: Budget<'a>,
    pub(crate) platform: &'a dyn Platform,
    pub(crate) lan_urls: &'a [String],
    pub(crate) shelf: &'a Shelf,
    pub(crate) rooms: &'a Rooms,
    /// If heavy work is not allowed just now, this takes note of the need for it.
    pub(crate) put_off: Option<&'a Cell<Option<Weight>>>,
}

impl Call<'_> {
    pub(crate) fn now(&self) -> Duration {
        self.platform.now()
    }

    pub(crate) fn arrived(&self) -> Duration {
        self.request.arrived.unwrap_or_else(|| self.now())
    }

    /// Comes before heavy work, and before any change: if it fails, the call is made again later.
    pub(crate) fn take_turn(&self, weight: Weight) -> Result<()> {
        let Some(put_off) = self.put_off else { return Ok(()) };
        put_off.set(Some(weight));
        Err(Error::busy())
    }

    /// The shelf, to look for pictures on. The first to do so prepares the built-in ones, in its turn.
    pub(crate) fn pictures(&self) -> Result<&Shelf> {
        if !self.shelf.is_stocked() {
            self.take_turn(Weight::Layout)?;
        }
        Ok(self.shelf)
    }
}
