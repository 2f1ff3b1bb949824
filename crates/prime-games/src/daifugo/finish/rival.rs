//! The opponent, as far as the player knows: some cards for certain, and so many of the unseen ones.

use crate::daifugo::composite::{MOST_WAYS, ways_to_play};
use crate::daifugo::rows::{Rows, Sieve, Supply};
use crate::daifugo::{Card, Field, Hand, Play};
use crate::{Stopped, Watch};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Rival {
    pub(super) known: Hand,
    /// What their other cards may be.
    pub(super) pool: Hand,
    pub(super) unknown: usize,
    /// How many cards of the pool are left to draw. After those, any card may come round.
    fresh: Option<usize>,
}

impl Rival {
    /// `pool` has at least `unknown` cards.
    pub(super) fn new(known: Hand, pool: Hand, unknown: usize) -> Self {
        Self { known, pool, unknown, fresh: Some(pool.len() - unknown) }
    }

    pub(super) fn len(&self) -> usize {
        self.known.len() + self.unknown
    }

    /// After drawing `count` cards. None but those of `loose` can ever be theirs.
    pub(super) fn draw(self, count: usize, loose: &Hand) -> Self {
        let fresh = self.fresh.and_then(|fresh| fresh.checked_sub(count));
        let pool = if fresh.is_some() { self.pool } else { self.known.missing(loose) };
        Self { pool, unknown: (self.unknown + count).min(pool.len()), fresh, ..self }
    }

    /// All that they may hold.
    pub(super) fn cards(&self) -> Hand {
        self.known.with(&self.pool)
    }

    /// As well off as after any play of `size` cards that takes those of `spent`, if they have so many.
    pub(super) fn after_any(self, size: usize, spent: &Hand) -> Option<Self> {
        let (pool, unknown) = (spent.missing(&self.cards()), self.len().checked_sub(size)?);
        Some(Self { known: Hand::default(), pool, unknown, ..self })
    }

    fn supply(&self) -> Supply {
        // A joker of their own may stand for any card that they lack.
        let extra = (self.unknown + self.known.jokers()) as u16;
        let (hand, sure) = (self.cards(), self.known.without_jokers());
        Supply { hand, sure, extra: (self.unknown < self.pool.len()).then_some(extra) }
    }

    /// Whether some row of theirs, prime or not, may be laid on `field`: a foul needs no more.
    pub(super) fn can_lay(&self, size: usize, field: &Field) -> bool {
        let mut rows = Rows::new(self.supply(), size, field.revolution(), Sieve::Nothing);
        size <= self.len() && rows.next().is_some_and(|row| field.is_beaten_by(&row))
    }

    /// The strongest prime of `size` cards that they might have.
    pub(super) fn prime(&self, size: usize, revolution: bool) -> Option<Play> {
        let mut primes = self.supply().primes(size, &Field::empty(revolution));
        // Their own joker is no help to a prime of one card.
        (size <= self.len()).then(|| primes.find(|play| size > 1 || self.after(play).is_some()))?
    }

    /// The strongest plays of `size` cards that they might have on `field`, in each of their
    /// spellings: at least `wanted`, if there are so many. With them, whether there may be more, or
    /// that the search was stopped.
    pub(super) fn plays(
        &self,
        size: usize,
        field: &Field,
        (with_factors, wanted): (bool, usize),
        watch: Watch<'_>,
    ) -> (Vec<Play>, Result<bool, Stopped>) {
        let (supply, mut found) = (self.supply(), Vec::new());
        let budget = if with_factors { self.len() } else { size.min(self.len()) };
        let spellings = |play: Play| {
            let Some(value) = &play.value else { return Ok(vec![play]) };
            let factors = play.has_factors().then(|| value.factors(watch));
            if factors.as_ref().is_some_and(|factors| !factors.is_complete()) {
                return Err(Stopped);
            }
            let primes = factors.as_ref().map_or(&[][..], |factors| factors.primes());
            let ways = ways_to_play(value, primes, supply.hand, size, budget - size, watch)?;
            if ways.len() < MOST_WAYS { Ok(ways) } else { Err(Stopped) }
        };
        for play in supply.plays(size, budget, field, watch) {
            let Ok(ways) = play.and_then(spellings) else { return (found, Err(Stopped)) };
            let is_theirs = |way: &Play| field.admit(way).is_ok() && self.after(way).is_some();
            found.extend(ways.into_iter().filter(is_theirs));
            if found.len() >= wanted {
                return (found, Ok(true));
            }
        }
        (found, Ok(false))
    }

    /// What they hold after spelling the numbers of `play` in the way that leaves them the most, if
    /// they can: with known cards first, then unknown ones, and their own jokers last.
    pub(super) fn after(self, play: &Play) -> Option<Self> {
        self.spend(play.ranks())
    }

    /// The same, for the ranks of a play.
    pub(super) fn spend(mut self, ranks: Hand) -> Option<Self> {
        if ranks.len() == 1 {
            let card = ranks.cards().next()?;
            if !self.known.remove(card) {
                self.unknown = self.unknown.checked_sub(1).filter(|_| self.pool.remove(card))?;
            }
            return Some(self);
        }
        let missing = self.known.missing(&ranks);
        let lacking = self.pool.missing(&missing).len();
        let own_jokers = (missing.len().saturating_sub(self.unknown))
            .max(lacking.saturating_sub(self.pool.jokers()));
        self.known = ranks.missing(&self.known);
        (0..own_jokers).all(|_| self.known.remove(Card::JOKER)).then_some(())?;
        self.unknown -= missing.len() - own_jokers;
        // Where a joker has stood for one of several cards, the pool keeps them all.
        if let Some(pool_jokers) = lacking.checked_sub(own_jokers) {
            self.pool = missing.missing(&self.pool);
            (0..pool_jokers).for_each(|_| _ = self.pool.remove(Card::JOKER));
        }
        Some(self)
    }
}
