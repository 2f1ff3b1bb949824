//! The strongest prime that a hand can spell.

use mathgames_base::text::count;

use super::play::Row;
use super::rows::{Rows, Sieve, Stub, Supply};
use super::{Field, Hand, Play};

/// The proof that a hand has no prime to play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum NoPrime {
    /// The hand cannot make a row of this size, or the field does not take one.
    #[error("a row of {} cannot be played here", count(*.0, "card"))]
    Size(usize),
    /// The only card is a joker, which cuts but cannot be announced as a number.
    #[error("a lone joker stands for no number")]
    LoneJoker,
    /// Every card ends in an even digit or in 5.
    #[error("no card can end a prime")]
    NoEnding,
    /// Every row that does not end in an even digit or 5 is a multiple of this: 3 or 11.
    #[error("every order with a possible ending is a multiple of {0}")]
    MultipleOf(u8),
    /// Every row was ruled out or tested.
    #[error("no order is prime")]
    EveryOrder,
    /// There are primes, of which this is the strongest, but none beats the field.
    #[error("its strongest prime, {0}, does not beat the field")]
    TooWeak(Play),
}

impl Hand {
    /// The strongest prime of `size` of these cards that may be played on `field`.
    ///
    /// Only true primes count: not 57, 1729, composite plays or a lone joker.
    ///
    /// # Errors
    ///
    /// There is none, and this is why.
    ///
    /// ```
    /// use prime_games::daifugo::{Field, Hand, NoPrime};
    ///
    /// let hand: Hand = "A23K".parse()?;
    /// assert_eq!(hand.best_prime(4, &Field::default())?.to_string(), "3K2A");
    /// let hand: Hand = "TTTTJJQQQQ".parse()?;
    /// assert_eq!(hand.best_prime(10, &Field::default()), Err(NoPrime::MultipleOf(11)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_prime(&self, size: usize, field: &Field) -> Result<Play, NoPrime> {
        if size > self.len() || !field.takes_size(size) {
            return Err(NoPrime::Size(size));
        }
        match self.primes(size, &Field::empty(field.revolution())).next() {
            Some(play) if field.admit(&play).is_ok() => Ok(play),
            Some(play) => Err(NoPrime::TooWeak(play)),
            None => Err(self.obstacle(size)),
        }
    }

    /// The primes of `size` cards that beat `field`, strongest first, in one spelling each.
    pub(super) fn primes(&self, size: usize, field: &Field) -> impl Iterator<Item = Play> + use<> {
        Supply::from(*self).primes(size, field)
    }

    /// The strongest prime that takes every card.
    pub(super) fn whole_prime(&self, field: &Field) -> Option<Play> {
        field.takes_size(self.len()).then(|| self.primes(self.len(), field).next())?
    }

    /// The simplest reason why no row of `size` cards is prime, given that none is.
    fn obstacle(&self, size: usize) -> NoPrime {
        let rules_out = |three, eleven| {
            let sieve = Sieve::Ending { three, eleven };
            !(0..=size).any(|wide| sieve.admits(&Stub::new((*self).into(), size - wide, wide)))
        };
        match size {
            1 if self.without_jokers().is_empty() => NoPrime::LoneJoker,
            1 => NoPrime::EveryOrder,
            _ if rules_out(false, false) => NoPrime::NoEnding,
            _ if rules_out(true, false) => NoPrime::MultipleOf(3),
            _ if rules_out(false, true) => NoPrime::MultipleOf(11),
            _ => NoPrime::EveryOrder,
        }
    }
}

impl Supply {
    /// As [`Hand::primes`].
    pub(super) fn primes(self, size: usize, field: &Field) -> impl Iterator<Item = Play> + use<> {
        self.primes_with(size, 0, field)
    }

    /// Those in which at least `wide` cards spell two digits.
    pub(super) fn primes_with(
        self,
        size: usize,
        wide: usize,
        field: &Field,
    ) -> impl Iterator<Item = Play> + use<> {
        let hand = if size == 1 { self.hand.without_jokers() } else { self.hand };
        // The sieve would drop 2, 3, 5 and 11 themselves.
        let sieve = if size <= 2 { Sieve::Nothing } else { Sieve::PRIMES };
        let mut rows =
            Rows::new(Self { hand, ..self }, size, field.revolution(), sieve).with_wide(wide);
        let field = field.clone();
        std::iter::from_fn(move || {
            rows.by_ref().take_while(|value| field.is_beaten_by(value)).find(|v| v.is_prime())?;
            Some(Play::bare(Row::take(rows.ranks(), &mut { hand })))
        })
        .fuse()
    }
}
