//! Choosing some of a deck's cards so that the symbols stay evenly used.
//!
//! In a full deck the variance of the symbols' counts is the same whichever cards are kept, since
//! every pair of cards shares one symbol. Only the extremes can be helped, so the search lowers
//! the sixth powers of the deviations.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::rows::Rows;

/// How many symbols the search may look at.
const WORK: usize = 8_000_000;
/// Swaps tried from one start, for each card.
const PATIENCE: usize = 200;
const STARTS: usize = 24;

/// Keeps `keep` cards, which must be three or more.
pub(super) fn evenly(cards: Rows, keep: usize) -> Rows {
    if keep == cards.len() {
        return cards;
    }
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let affordable = WORK / cards[0].len();
    let swaps = affordable.min(PATIENCE * cards.len());
    let climbs = (0..STARTS.min(affordable / swaps)).map(|_| climb(&cards, keep, swaps, &mut rng));
    let (_, mut order) = climbs.min_by(|a, b| a.0.total_cmp(&b.0)).expect("one climb is made");

    let common = |symbol| order[..keep].iter().all(|&card| cards[card].contains(symbol));
    if let Some(centre) = cards[order[0]].iter().find(|&symbol| common(symbol)) {
        let other = order.iter().position(|&card| !cards[card].contains(centre));
        order.swap(0, other.expect("no symbol is on every card of the whole deck"));
    }
    order[..keep].sort_unstable();
    order[..keep].iter().map(|&card| cards[card].iter().copied()).collect()
}

/// An order of the cards with those to keep first, and its unevenness.
fn climb(cards: &Rows, keep: usize, swaps: usize, rng: &mut ChaCha8Rng) -> (f64, Vec<usize>) {
    let mut order: Vec<usize> = (0..cards.len()).collect();
    order.shuffle(rng);
    let share = keep as f64 / cards.len() as f64;
    let fair = cards.tally().into_iter().map(|uses| -f64::from(uses) * share);
    let mut excess = Excess(fair.collect());
    for &card in &order[..keep] {
        excess.shift(&cards[card], 1.0);
    }
    for _ in 0..swaps {
        let (inside, outside) = (rng.random_range(0..keep), rng.random_range(keep..cards.len()));
        let (leaving, joining) = (&cards[order[inside]], &cards[order[outside]]);
        // The allowance lets a swap that changes nothing through, whatever the rounding.
        if excess.shift(leaving, -1.0) + excess.shift(joining, 1.0) <= 1e-6 {
            order.swap(inside, outside);
        } else {
            excess.shift(joining, -1.0);
            excess.shift(leaving, 1.0);
        }
    }
    (excess.0.into_iter().map(penalty).sum(), order)
}

/// How much more often each symbol is kept than its fair share.
struct Excess(Vec<f64>);

impl Excess {
    /// Returns the rise in the total penalty.
    fn shift(&mut self, card: &[u32], step: f64) -> f64 {
        let rises = card.iter().map(|&symbol| {
            let excess = &mut self.0[symbol as usize];
            let before = penalty(*excess);
            *excess += step;
            penalty(*excess) - before
        });
        rises.sum()
    }
}

/// Multiplied out, because `powi` may round differently from one platform to the next.
fn penalty(excess: f64) -> f64 {
    let square = excess * excess;
    square * square * square
}
