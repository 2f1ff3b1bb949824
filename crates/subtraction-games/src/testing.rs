//! The definitions written out plainly, for the tests to hold the fast code against.

use std::collections::HashMap;

use fearless_simd::Level;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The portable instruction set, and the best that this processor has.
pub(crate) fn levels() -> [Level; 2] {
    [Level::baseline(), Level::new()]
}

/// `count` sets of up to `size` moves, none above `largest`.
pub(crate) fn random_moves(seed: u64, count: usize, size: usize, largest: u64) -> Vec<Vec<u64>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let draw = |_| {
        let size = rng.random_range(1..=size);
        let mut moves: Vec<u64> = (0..size).map(|_| rng.random_range(1..=largest)).collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    };
    (0..count).map(draw).collect()
}

pub(crate) fn plain_values(moves: &[u64], count: usize) -> Vec<u16> {
    let mut values: Vec<u16> = Vec::new();
    for heap in 0..count {
        let options =
            moves.iter().filter_map(|&take| Some(values[heap.checked_sub(take as usize)?]));
        values.push((0..).find(|&value| options.clone().all(|option| option != value)).unwrap());
    }
    values
}

/// The period and pre-period of the outcomes, and of the Grundy values.
pub(crate) fn plain_periods(moves: &[u64]) -> [(u128, u128); 2] {
    let window = moves[moves.len() - 1] as usize;
    let found = (3..).find_map(|doublings| {
        let values = plain_values(moves, window << doublings);
        let outcomes: Vec<u16> = values.iter().map(|&value| value.min(1)).collect();
        Some([first_repeat(&outcomes, window)?, first_repeat(&values, window)?])
    });
    found.unwrap()
}

/// The first window to return starts the periodic part, and returns after one period.
pub(crate) fn first_repeat(values: &[u16], window: usize) -> Option<(u128, u128)> {
    let mut seen = HashMap::new();
    let mut windows = (0..).zip(values.windows(window));
    windows.find_map(|(now, window)| seen.insert(window, now).map(|then| (now - then, then)))
}

#[cfg(feature = "cli")]
pub(crate) fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(5);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
