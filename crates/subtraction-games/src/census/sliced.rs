//! The periods of hundreds of small sets at once, a set to each bit of a vector.
//!
//! This is Brent's cycle finding in rounds. All games of a [`batch`] remember their last window, and
//! wait equally long for it to return. Those that are not done by then are packed into new batches,
//! which go on from there and wait longer.

mod batch;
mod transpose;

use fearless_simd::{Level, prelude::*};

use crate::simd::vectorized;
use batch::Batch;
use transpose::{load, store};

/// The largest move that a set can have here. Bit `s - 1` of a set stands for the move s.
pub(crate) const MOST: usize = 32;

/// The least outcome period of each of `sets`.
pub(crate) fn outcome_periods(level: Level, sets: &[u32]) -> Vec<u32> {
    vectorized!(level, simd => periods::<_, 1, 1>(simd, sets))
}

/// The least Grundy period of each of `sets`.
///
/// Five digits hold the values up to 31. Only {1..32} has a higher one, and its other values decide.
pub(crate) fn grundy_periods(level: Level, sets: &[u32]) -> Vec<u32> {
    vectorized!(level, simd => periods::<_, 4, 5>(simd, sets))
}

/// The games that have no period yet, in columns.
struct Waiting<const DIGITS: usize> {
    /// Among all the sets.
    places: Vec<u32>,
    sets: Vec<u32>,
    /// Each digit of the values of the last window, a bit for each heap.
    windows: [Vec<u32>; DIGITS],
}

impl<const DIGITS: usize> Waiting<DIGITS> {
    fn with_capacity(games: usize) -> Self {
        let column = || Vec::with_capacity(games);
        Self { places: column(), sets: column(), windows: std::array::from_fn(|_| column()) }
    }
}

/// The periods of the values capped at `DIGITS` binary digits, worked out `WIDTH` values at a time.
#[inline(always)]
fn periods<S: Simd, const WIDTH: usize, const DIGITS: usize>(simd: S, all: &[u32]) -> Vec<u32> {
    let mut periods = Vec::with_capacity(all.len());
    let size = S::u32s::LEN * MOST;
    let mut batch = Batch::<S, WIDTH, DIGITS>::new(simd);
    let (mut words, mut unfinished) = (vec![0; size], Vec::new());
    // In the first round every game waits, and has no window yet.
    let (mut waiting, mut patience) = (None::<Waiting<DIGITS>>, 2);
    loop {
        let sets = waiting.as_ref().map_or(all, |waiting| &waiting.sets);
        let mut next = Waiting::with_capacity(sets.len());
        for (first, sets) in (0..).step_by(size).zip(sets.chunks(size)) {
            batch.set_games(&load(simd, sets));
            match &waiting {
                None => batch.begin(),
                Some(waiting) => {
                    for (digit, column) in waiting.windows.iter().enumerate() {
                        batch.set_window(digit, load(simd, &column[first..]));
                    }
                }
            }
            store::<S>(batch.await_return(patience), &mut words);
            batch.list_playing(&mut unfinished);

            // What is written here for an unfinished game is replaced in a later round.
            let found = words[..sets.len()].iter().map(|one_less| one_less + 1);
            match &waiting {
                None => {
                    periods.extend(found);
                    next.places.extend(unfinished.iter().map(|game| (first + game) as u32));
                }
                Some(waiting) => {
                    let places = &waiting.places[first..];
                    found.zip(places).for_each(|(period, &place)| periods[place as usize] = period);
                    next.places.extend(unfinished.iter().map(|&game| places[game]));
                }
            }
            next.sets.extend(unfinished.iter().map(|&game| sets[game]));
            for (digit, column) in next.windows.iter_mut().enumerate() {
                store::<S>(batch.window(digit), &mut words);
                column.extend(unfinished.iter().map(|&game| words[game]));
            }
        }
        if next.sets.is_empty() {
            return periods;
        }
        (waiting, patience) = (Some(next), patience + patience / 2);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::census::subsets::to_bits;
    use crate::testing::{levels, plain_periods, random_moves};

    #[test]
    fn every_instruction_set_gives_the_periods_of_the_definition() {
        let mut sets = [random_moves(3, 500, 14, 32), random_moves(8, 300, 90, 32)].concat();
        sets.extend([vec![1], vec![32], (1..=31).collect(), (1..=32).collect()]);
        // Neighbours in a census share their larger moves.
        let shared = |low: u64| (1..=9).filter(move |take| low >> (take - 1) & 1 == 1);
        sets.extend((0..512).map(|low| shared(low).chain([11, 14, 19]).collect()));

        let masks: Vec<u32> = sets.iter().map(|moves| to_bits(moves)).collect();
        let expected = sets.iter().map(|moves| plain_periods(moves));
        let (outcome, grundy): (Vec<u32>, Vec<u32>) =
            expected.map(|[outcome, grundy]| (outcome.0 as u32, grundy.0 as u32)).unzip();
        for level in levels() {
            assert_eq!(outcome_periods(level, &masks), outcome, "{level:?}");
            assert_eq!(grundy_periods(level, &masks), grundy, "{level:?}");
        }
    }
}
