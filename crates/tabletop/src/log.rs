//! What has happened, and who may know it.

use std::ops::RangeBounds;

use crate::Seat;

/// The events of a game, in order. An entry may read differently to different seats.
///
/// ```
/// use tabletop::{Log, Seat};
///
/// let mut log = Log::default();
/// log.tell("dealt");
/// log.confide(Seat(1), "drew a king", Some("drew a card"));
/// assert!(log.seen_by(Some(Seat(1)), ..).eq(&["dealt", "drew a king"]));
/// assert!(log.seen_by(None, 1..).eq(&["drew a card"]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log<E> {
    entries: Vec<Entry<E>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Entry<E> {
    Public(E),
    Secret { seat: Seat, secret: E, cover: Option<E> },
}

impl<E> Log<E> {
    /// Tells everybody.
    pub fn tell(&mut self, event: E) {
        self.entries.push(Entry::Public(event));
    }

    /// Tells `secret` to one seat, and `cover`, if there is one, to everybody else.
    pub fn confide(&mut self, seat: Seat, secret: E, cover: Option<E>) {
        self.entries.push(Entry::Secret { seat, secret, cover });
    }

    /// How many entries there are: a bookmark from which to read on later.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether nothing has happened.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The entries in `range`, as `viewer` was told them. `None` is an onlooker.
    ///
    /// # Panics
    ///
    /// The range goes past the end.
    pub fn seen_by(
        &self,
        viewer: Option<Seat>,
        range: impl RangeBounds<usize>,
    ) -> impl DoubleEndedIterator<Item = &E> {
        self.slice(range).iter().filter_map(move |entry| match entry {
            Entry::Public(event) => Some(event),
            Entry::Secret { seat, secret, .. } if viewer == Some(*seat) => Some(secret),
            Entry::Secret { cover, .. } => cover.as_ref(),
        })
    }

    /// The entries in `range`, secrets and all: for looking back on a game.
    ///
    /// # Panics
    ///
    /// The range goes past the end.
    pub fn revealed(&self, range: impl RangeBounds<usize>) -> impl DoubleEndedIterator<Item = &E> {
        self.slice(range).iter().map(|entry| match entry {
            Entry::Public(event) | Entry::Secret { secret: event, .. } => event,
        })
    }

    fn slice(&self, range: impl RangeBounds<usize>) -> &[Entry<E>] {
        &self.entries[(range.start_bound().cloned(), range.end_bound().cloned())]
    }
}

impl<E> Default for Log<E> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}
