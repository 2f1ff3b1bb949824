//! A game and its clock.

use std::time::Duration;

use tabletop::{ChaCha8Rng, Millis, Seat};

use super::table::Table;
use crate::error::Result;

/// The game's clock read `base` when the platform's read `since`.
pub(super) struct Play {
    pub(super) table: Box<dyn Table>,
    base: Millis,
    since: Duration,
    /// How many moves had been made when a slow bot last thought.
    thought_after: Option<usize>,
}

impl Play {
    /// The clock goes on from the last move.
    pub(super) fn new(table: Box<dyn Table>, now: Duration) -> Self {
        Self { base: table.last_moved(), since: now, table, thought_after: None }
    }

    pub(super) fn time_at(&self, instant: Duration) -> Millis {
        (self.base + instant.saturating_sub(self.since).into()).max(self.table.last_moved())
    }

    /// Has a bot play a person's seat from the instant `now`.
    pub(super) fn hand_over(
        &mut self,
        seat: Seat,
        kind: &str,
        now: Duration,
        rng: ChaCha8Rng,
    ) -> Result<()> {
        self.thought_after = None;
        self.table.hand_over(seat, kind, self.time_at(now), rng)
    }

    pub(super) fn take_back(&mut self, seat: Seat) {
        self.thought_after = None;
        self.table.take_back(seat);
    }

    /// Whether a slow bot has yet to [`think`](Self::think). Until it has, nothing is due.
    pub(super) fn must_think(&self) -> bool {
        self.thought_after != Some(self.table.move_count()) && self.table.waits_for_slow_bot()
    }

    /// Lets the bots think. If that ends at `now`, after their move was to be made, the clock is put
    /// back to the move: otherwise the wait would come out of the next player's time.
    pub(super) fn think(&mut self, now: impl FnOnce() -> Duration) {
        let (due, now) = (self.table.due(), now());
        self.thought_after = Some(self.table.move_count());
        if let Some(due) = due.filter(|&due| due < self.time_at(now)) {
            (self.base, self.since) = (due, now);
        }
    }

    /// When a bot will move or time will run out.
    pub(super) fn due(&mut self) -> Option<Duration> {
        if self.must_think() {
            return None;
        }
        self.since.checked_add(Duration::from(self.table.due()? - self.base))
    }
}
