//! Players who try so many divisors, and now and then fail to think of an order.

use rand::RngExt;
use tabletop::{Bot, BotKind, ChaCha8Rng, Intent, Millis, Turn};

use super::{Action, Dice, PrimeChinchiro};

pub(super) const KINDS: &[BotKind<PrimeChinchiro>] = &[
    BotKind {
        name: "beginner",
        about: "tries dividing by 2, 3 and 5 only, and overlooks one order in four",
        make: |_| Box::new(Player { last_divisor: 5, overlooks: 0.25 }),
    },
    BotKind {
        name: "amateur",
        about: "tries divisors up to 11, and overlooks one order in ten",
        make: |_| Box::new(Player { last_divisor: 11, overlooks: 0.1 }),
    },
    BotKind {
        name: "perfect",
        about: "always finds the greatest prime",
        make: |_| Box::new(Player { last_divisor: 31, overlooks: 0.0 }),
    },
];

struct Player {
    last_divisor: u16,
    overlooks: f64,
}

impl Bot<PrimeChinchiro> for Player {
    fn decide(
        &mut self,
        turn: &Turn<'_, PrimeChinchiro>,
        rng: &mut ChaCha8Rng,
    ) -> Option<Intent<Action>> {
        let seems_prime = |order: &Dice| {
            let value = order.value();
            value > 1 && (2..=self.last_divisor.min(value - 1)).all(|d| !value.is_multiple_of(d))
        };
        let orders = turn.view.dice?.orders(turn.game.leading_zero());
        let best =
            orders.into_iter().filter(seems_prime).find(|_| !rng.random_bool(self.overlooks));
        let action = best.map_or(Action::decline(turn.view), Action::Declare);
        Some(Intent { action, after: Millis(rng.random_range(1200..2000)) })
    }
}
