//! Opponents.

use rand::RngExt;
use rand::seq::IndexedRandom;
use tabletop::{Bot, BotKind, ChaCha8Rng, Game, Intent, Millis, Turn};

use super::{Subtraction, Take};

pub(super) const KINDS: &[BotKind<Subtraction>] = &[
    BotKind::RANDOM,
    BotKind {
        name: "fallible",
        about: "is sure near the end, and before that guesses half the time",
        make: |_| Box::new(Calculator { guesses: 0.5 }),
    },
    BotKind {
        name: "perfect",
        about: "never lets a win go",
        make: |_| Box::new(Calculator { guesses: 0.0 }),
    },
];

struct Calculator {
    /// The chance of a guess, while more than two of the largest moves are left on the table.
    guesses: f64,
}

impl Bot<Subtraction> for Calculator {
    fn decide(
        &mut self,
        turn: &Turn<'_, Subtraction>,
        rng: &mut ChaCha8Rng,
    ) -> Option<Intent<Take>> {
        let (game, state) = (turn.game, turn.view);
        let is_far = u64::from(state.heaps.iter().sum::<u32>()) > 2 * game.set.largest();
        let wins = if is_far && rng.random_bool(self.guesses) {
            Vec::new()
        } else {
            game.winning_moves(state)
        };
        let action =
            wins.choose(rng).copied().or_else(|| game.sample(state, turn.seat, turn.now, rng))?;
        Some(Intent { action, after: Millis(1200) })
    }
}
