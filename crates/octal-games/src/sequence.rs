//! The Grundy values, as far as they have been needed.

use fearless_simd::Level;
use mathgames_base::{Stopped, Watch};

use crate::sparse::Sparse;
use crate::{Game, Period};

/// The Grundy values of a game. Work that is stopped keeps what it has found, and can go on.
#[derive(Clone, Debug)]
pub struct Sequence {
    sparse: Sparse,
    period: Option<Period>,
    /// How many values there are to be at the next search for a period.
    next_search: usize,
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The watch said stop.
    #[error("the time ran out")]
    Stopped,
    /// It needs more than [`Sequence::MAX_HEAPS`] values, or one of 32,768 or more.
    #[error("the limit is {} values, each below 32768", Sequence::MAX_HEAPS)]
    Limit,
}

impl Sequence {
    /// The most values that are computed. Each takes two bytes.
    pub const MAX_HEAPS: usize = 1 << 29;

    /// One with nothing computed yet.
    pub fn new(game: Game) -> Self {
        Self::starting(game, vec![0])
    }

    /// `values` must be the game's first, and not empty.
    pub(crate) fn starting(game: Game, values: Vec<u16>) -> Self {
        Self { sparse: Sparse::new(game, values, Level::new()), period: None, next_search: 0 }
    }

    /// Its game.
    pub fn game(&self) -> &Game {
        &self.sparse.game
    }

    /// Those that have been computed, from the empty heap on.
    pub fn values(&self) -> &[u16] {
        &self.sparse.values
    }

    /// The period, once it is proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The value of a heap, if it has been computed or the period is proved.
    pub fn value(&self, heap: u128) -> Option<u16> {
        let heap = self.period.map_or(heap, |period| period.fold(heap));
        self.values().get(usize::try_from(heap).ok()?).copied()
    }

    /// Computes until [`value`](Self::value) knows every heap up to `last`.
    ///
    /// # Errors
    ///
    /// `watch` stops it, or it reaches a limit.
    pub fn reach(&mut self, last: u128, watch: Watch<'_>) -> Result<(), Error> {
        while self.value(last).is_none() {
            let length = self.values().len();
            if length >= self.next_search.min(Self::MAX_HEAPS) {
                self.period = Period::proved_by(self.values(), self.game().largest_take());
                self.next_search = length + length / 10 + 64;
                if self.period.is_some() {
                    break;
                }
            }
            if length >= Self::MAX_HEAPS || self.sparse.is_full() {
                return Err(Error::Limit);
            }
            let done = length as f64 / last.min(Self::MAX_HEAPS as u128) as f64;
            Stopped::check(watch, done).map_err(|Stopped| Error::Stopped)?;
            self.sparse.advance();
        }
        Ok(())
    }

    /// Computes until the period is proved. For many games nobody knows whether there is one.
    ///
    /// # Errors
    ///
    /// `watch` stops it, or it reaches a limit.
    pub fn prove(&mut self, watch: Watch<'_>) -> Result<Period, Error> {
        self.reach(u128::MAX, watch)?;
        self.period.ok_or(Error::Limit)
    }
}
