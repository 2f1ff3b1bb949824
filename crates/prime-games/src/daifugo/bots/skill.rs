//! What a person of some level knows.
//!
//! People learn one prime for a set of cards, so a level remembers a fixed share of the sets of
//! each size: the same ones in every game, and all that the level below does. For anything else it
//! can only guess an order, and put that through the divisibility checks that it knows.

use rand::RngExt;
use tabletop::ChaCha8Rng;

use crate::daifugo::{Card, Field, Hand, Play};

pub(in crate::daifugo) struct Skill {
    /// Every prime below this is known.
    pub(in crate::daifugo) knows_below: u64,
    /// For 1, 2, 3, … cards, the percentage of the sets whose strongest prime is known.
    memory: &'static [u64],
    /// The divisors that a guess is checked for, besides 2 and 5.
    checks: &'static [u64],
    /// How often such a check is forgotten or botched.
    slips: f64,
    /// The most cards in a guess.
    pub(super) longest_guess: usize,
    /// The most cards on the field in a composite play.
    pub(in crate::daifugo) longest_composite: usize,
    /// How many plays beyond the present one are thought of.
    pub(super) foresight: usize,
}

pub(in crate::daifugo) const BEGINNER: Skill = Skill {
    knows_below: 100,
    memory: &[100, 30, 2],
    checks: &[3],
    slips: 0.4,
    longest_guess: 3,
    longest_composite: 0,
    foresight: 0,
};

pub(in crate::daifugo) const AMATEUR: Skill = Skill {
    knows_below: 1000,
    memory: &[100, 100, 25, 3],
    checks: &[3, 11],
    slips: 0.15,
    longest_guess: 4,
    longest_composite: 1,
    foresight: 0,
};

pub(in crate::daifugo) const EXPERT: Skill = Skill {
    knows_below: 1000,
    memory: &[100, 100, 100, 20, 5, 2, 1, 1],
    checks: &[3, 7, 11, 13],
    slips: 0.08,
    longest_guess: 7,
    longest_composite: 2,
    foresight: 1,
};

pub(in crate::daifugo) const MASTER: Skill = Skill {
    knows_below: 10_000,
    memory: &[100, 100, 100, 100, 70, 50, 35, 25, 18, 14, 10, 8],
    checks: &[3, 7, 11, 13],
    slips: 0.02,
    longest_guess: 9,
    longest_composite: 3,
    foresight: 2,
};

/// How many orders a person tries before giving up on a guess.
const PATIENCE: usize = 30;

pub(super) fn can_end(card: Card) -> bool {
    card.rank().is_none_or(|rank| rank % 2 == 1 && rank != 5)
}

impl Skill {
    /// The most cards in a prime that is known.
    pub(in crate::daifugo) fn longest_known(&self) -> usize {
        self.memory.len()
    }

    /// A known prime of all of `cards` that beats `field`.
    pub(in crate::daifugo) fn recall(&self, cards: &Hand, field: &Field) -> Option<Play> {
        let size = cards.len();
        // A joker can turn a set into several others, any of which may be known.
        let share = self.memory.get(size.checked_sub(1)?)? * (1 + 2 * cards.jokers() as u64);
        if obscurity(cards) < share {
            return cards.whole_prime(field);
        }
        let is_short = field.takes_size(size) && size <= self.knows_below.ilog10() as usize;
        let is_known = |play: &Play| play.value < Some(self.knows_below.into());
        is_short.then(|| cards.primes(size, field).find(is_known))?
    }

    /// A row of `size` cards of `hand` that beats `field`, and that seems prime. It may well not be.
    pub(super) fn guess(
        &self,
        hand: &Hand,
        size: usize,
        field: &Field,
        rng: &mut ChaCha8Rng,
    ) -> Option<Play> {
        let is_done = |_: &&u64| !rng.random_bool(self.slips);
        let checks: Vec<u64> = self.checks.iter().filter(is_done).copied().chain([2, 5]).collect();
        let seems_prime = |play: &Play| {
            let value = play.row.value();
            value >= self.knows_below.into() && !checks.iter().any(|&d| value.is_multiple_of(d))
        };
        let row = |_| Play::of_cards(hand.sample(size, rng).cards(), || rng.random_range(1..=13));
        (0..PATIENCE).map(row).find(|play| field.admit(play).is_ok() && seems_prime(play))
    }
}

/// A fixed number below 100 for each set of cards: the lower, the sooner it is learnt.
fn obscurity(cards: &Hand) -> u64 {
    let mix = |hash: u64, card: Card| {
        (hash.rotate_left(23) ^ u64::from(card.0)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    };
    (cards.cards().fold(1, mix) >> 32) % 100
}
