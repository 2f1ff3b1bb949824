//! Every play of one size that would be accepted.

use std::iter::Peekable;

use super::composite::{Composites, rows_of};
use super::judge::{CUT, REVOLUTION};
use super::rows::Supply;
use super::{Field, Hand, Play};
use crate::effort::check;
use crate::{Stopped, Watch};

impl Hand {
    /// The plays of `size` cards that `field` accepts, strongest first, found as they are asked for.
    ///
    /// Each value comes once, in a spelling that is sparing of cards and then of jokers;
    /// only 57 and 1729 may come twice, bare and with factors. If `watch` stops the search, the last
    /// item says so.
    ///
    /// ```
    /// use prime_games::daifugo::{Field, Hand};
    ///
    /// let hand: Hand = "236X".parse()?;
    /// let field = Field::showing("7".parse()?, false)?;
    /// let plays = hand.plays(1, &field, prime_games::UNWATCHED);
    /// let plays: Vec<String> = plays.map(|play| play.unwrap().to_string()).collect();
    /// assert_eq!(plays, ["X", "X=3^2|X=9", "X=2^3|X=8"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plays<'a>(
        &self,
        size: usize,
        field: &Field,
        watch: Watch<'a>,
    ) -> impl Iterator<Item = Result<Play, Stopped>> + use<'a> {
        Supply::from(*self).plays(size, self.len(), field, watch)
    }

    /// The spellings of the special play of this size that `field` accepts.
    pub(super) fn special_plays(&self, size: usize, field: &Field) -> Vec<Play> {
        let mut plays = match size {
            1 if self.jokers() > 0 => vec![Play::lone_joker()],
            2 => rows_of(CUT, *self, size),
            4 => rows_of(REVOLUTION, *self, size),
            _ => Vec::new(),
        };
        plays.retain(|play| field.admit(play).is_ok());
        plays
    }
}

impl Supply {
    /// As [`Hand::plays`], of those that spend at most `budget` cards. Only the field's cards are
    /// sure to keep to the supply's limit, and only in some spelling of the value.
    pub(super) fn plays<'a>(
        self,
        size: usize,
        budget: usize,
        field: &Field,
        watch: Watch<'a>,
    ) -> impl Iterator<Item = Result<Play, Stopped>> + use<'a> {
        let is_possible = field.takes_size(size) && size <= budget.min(self.hand.len());
        let merge = is_possible.then(|| Merge {
            specials: self.hand.special_plays(size, field).into_iter().min_by_key(thrift),
            primes: self.primes(size, field).peekable(),
            composites: Composites::new(self, size, budget, field, watch),
            field: field.clone(),
            watch,
            is_stopped: false,
        });
        merge.into_iter().flatten()
    }
}

/// Least for the spelling that is cheapest to play.
pub(super) fn thrift(play: &Play) -> (usize, usize) {
    let cards = play.cards();
    (cards.len(), cards.jokers())
}

struct Merge<'a, P: Iterator> {
    specials: Option<Play>,
    primes: Peekable<P>,
    composites: Composites<'a>,
    field: Field,
    watch: Watch<'a>,
    is_stopped: bool,
}

impl<P: Iterator<Item = Play>> Merge<'_, P> {
    fn strongest(&mut self) -> Result<Option<Play>, Stopped> {
        check(self.watch)?;
        let prime = self.primes.peek();
        let special = self.specials.as_ref().filter(|special| {
            prime.is_none_or(|prime| self.field.compare_plays(special, prime).is_gt())
        });
        let (is_special, bare) = (special.is_some(), special.or(prime));
        if bare.is_none_or(|play| play.value.is_some()) {
            let ways = self.composites.next_down_to(bare.and_then(|play| play.value.as_ref()))?;
            if let Some(play) = ways.into_iter().min_by_key(thrift) {
                return Ok(Some(play));
            }
        }
        Ok(if is_special { self.specials.take() } else { self.primes.next() })
    }
}

impl<P: Iterator<Item = Play>> Iterator for Merge<'_, P> {
    type Item = Result<Play, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_stopped {
            return None;
        }
        let next = self.strongest();
        self.is_stopped = next.is_err();
        next.transpose()
    }
}
