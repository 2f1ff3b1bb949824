//! Bots that search a card as people do, one symbol after another.

use rand::RngExt;
use rand::seq::IndexedRandom;
use tabletop::{Bot, BotKind, ChaCha8Rng, Intent, Millis, Turn};

use super::{Race, Symbol};

pub(super) const KINDS: &[BotKind<Race>] = &[
    BotKind {
        name: "slow",
        about: "spots one of eight symbols in about 8 seconds",
        make: |_| Spotter::boxed(1600, 10),
    },
    BotKind { name: "steady", about: "takes about 5 seconds", make: |_| Spotter::boxed(930, 6) },
    BotKind { name: "quick", about: "takes about 3 seconds", make: |_| Spotter::boxed(490, 4) },
    BotKind {
        name: "lightning",
        about: "takes about 1.5 seconds",
        make: |_| Spotter::boxed(160, 2),
    },
];

/// The milliseconds that it takes to speak, once the symbol is found.
const REACTION: u64 = 800;

struct Spotter {
    /// The mean milliseconds spent in looking for one symbol on the centre card.
    glance: u64,
    /// The chance in a hundred of blurting out any symbol of its card.
    slips: u32,
    search: Option<Search>,
}

/// A rival's wrong name changes nothing for the searcher, who carries on.
struct Search {
    centre: Vec<Symbol>,
    free_at: Millis,
    symbol: Symbol,
    ends: Millis,
}

impl Spotter {
    fn boxed(glance: u64, slips: u32) -> Box<dyn Bot<Race>> {
        Box::new(Self { glance, slips, search: None })
    }

    fn begin(&self, turn: &Turn<'_, Race>, rng: &mut ChaCha8Rng) -> Option<Search> {
        let own = &turn.view.racers[turn.seat];
        let glances = rng.random_range(1..=own.top.len() as u64);
        let looking: u64 =
            (0..glances).map(|_| rng.random_range(self.glance / 2..=self.glance * 3 / 2)).sum();
        let symbol = match rng.random_ratio(self.slips, 100) {
            true => *own.top.choose(rng)?,
            false => turn.view.answer(turn.seat)?,
        };
        let ends = turn.now.max(own.free_at) + Millis(looking + REACTION);
        Some(Search { centre: turn.view.centre.clone(), free_at: own.free_at, symbol, ends })
    }
}

impl Bot<Race> for Spotter {
    fn decide(&mut self, turn: &Turn<'_, Race>, rng: &mut ChaCha8Rng) -> Option<Intent<Symbol>> {
        let is_current = |search: &Search| {
            search.centre == turn.view.centre
                && search.free_at == turn.view.racers[turn.seat].free_at
        };
        self.search = self.search.take().filter(is_current).or_else(|| self.begin(turn, rng));
        let search = self.search.as_ref()?;
        Some(Intent { action: search.symbol, after: search.ends - turn.now })
    }
}
