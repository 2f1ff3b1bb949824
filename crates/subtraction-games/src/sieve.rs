//! The Grundy sequence of one set, as a plane of bits for each value.
//!
//! The heaps of value 0 are those that no move joins to an earlier heap of value 0: this is
//! eye-filling. The heaps of value 1 come from the same sieve on the heaps left over, and so on.
//! A plane is a string of 64-heap words, and eight planes share a vector (see [`band`]).

mod band;
mod taps;

use fearless_simd::Level;

use crate::error::{Error, Watch, check_in, check_range};
use crate::{Scope, Set};
use band::{Band, LAG, LANES, Plane};
use taps::Taps;

/// Heaps in a word.
pub(crate) const WORD: u64 = 64;
/// Words that long runs compute at a time: they stay in the first-level cache.
pub(crate) const CHUNK: u64 = 256;

/// A step takes time for each move and each value, and no search can be stopped in its first steps.
pub(crate) const MOST_MOVES: u64 = 4000;

/// The moves of `set`, if the planes of its sieve would fit in a few hundred megabytes.
pub(crate) fn sievable(set: &Set) -> Result<Vec<u64>, Error> {
    check_range("the largest move of a set to search", set.largest(), 1, 10_000_000)?;
    check_range("the size of a set to search", set.size(), 1, MOST_MOVES)?;
    let area = set.size() * set.largest();
    check_range("the size of a set to search, times its largest move,", area, 1, 1_000_000_000)?;
    Ok(set.moves().collect())
}

#[derive(Clone, Debug)]
pub(crate) struct Sieve {
    level: Level,
    taps: Taps,
    /// No more planes than this are ever needed: a heap in none of them has this value.
    most_planes: usize,
    /// Added as higher values appear.
    bands: Vec<Band>,
    /// For each step in hand, the heaps that one band leaves to the next.
    carries: Vec<u64>,
    steps: u64,
    /// The steps before this one are forgotten, but for the rows within reach of it.
    first_step: u64,
}

impl Sieve {
    /// `moves` are in increasing order.
    pub(crate) fn new(moves: &[u64], scope: Scope) -> Self {
        Self::at_level(Level::new(), moves, scope)
    }

    pub(crate) fn at_level(level: Level, moves: &[u64], scope: Scope) -> Self {
        let mut sieve = Self {
            level,
            taps: Taps::default(),
            most_planes: 0,
            bands: vec![Band::default()],
            carries: Vec::new(),
            steps: 0,
            first_step: 0,
        };
        sieve.restart(moves, scope);
        sieve
    }

    /// Starts again from heap 0, in the memory of the last run.
    pub(crate) fn restart(&mut self, moves: &[u64], scope: Scope) {
        self.most_planes = if scope == Scope::Outcomes { 1 } else { moves.len() };
        self.taps.set(moves, self.most_planes);
        self.bands.truncate(1);
        self.bands[0].restart(self.taps.reach);
        (self.steps, self.first_step) = (0, 0);
    }

    /// How many planes are kept so far. Together they tell the value of every finished heap.
    pub(crate) fn planes(&self) -> usize {
        self.most_planes.min(self.bands.len() * LANES)
    }

    /// Finishes the heaps below `end`, and the word after them, which [`Plane::bits`] may touch.
    pub(crate) fn extend_to(&mut self, end: u64) {
        let words = end.div_ceil(WORD) + 1;
        loop {
            // While another band may be needed, wait to see what the last plane leaves over.
            let lags = (self.most_planes - 1).min(self.bands.len() * LANES);
            match (words + (lags * LAG) as u64).saturating_sub(self.steps) {
                0 => return,
                missing => self.step(missing.min(CHUNK) as usize),
            }
        }
    }

    fn step(&mut self, count: usize) {
        if !self.taps.is_one_band {
            self.carries.clear();
        }
        self.carries.resize(count, u64::MAX);
        let rows = self.row_of(self.steps);
        for index in 0..self.most_planes.div_ceil(LANES) {
            if index == self.bands.len() {
                if self.carries.iter().all(|&heaps| heaps == 0) {
                    break;
                }
                self.bands.push(Band::default());
                self.bands[index].restart(rows);
            }
            self.bands[index].run(self.level, &self.taps, self.steps, &mut self.carries);
        }
        self.steps += count as u64;
    }

    /// Lets go of the heaps below `heap`, once that is worth moving the others.
    pub(crate) fn forget_before(&mut self, heap: u64) {
        let spare = (heap / WORD).min(self.steps).saturating_sub(self.first_step) as usize;
        if 2 * spare >= self.row_of(self.steps) {
            self.bands.iter_mut().for_each(|band| band.forget(spare));
            self.first_step += spare as u64;
        }
    }

    /// About how many heaps have been computed.
    pub(crate) fn reached(&self) -> u64 {
        self.steps * WORD
    }

    /// Runs on to `heap` without keeping what lies before it.
    pub(crate) fn skip_to(&mut self, heap: u64, watch: Watch) -> Result<(), Error> {
        while self.reached() < heap {
            self.step((heap.div_ceil(WORD) - self.steps).min(CHUNK) as usize);
            self.forget_before(heap);
            if self.steps % (16 * CHUNK) < CHUNK {
                check_in(watch, self.reached() as f64 / heap as f64)?;
            }
        }
        Ok(())
    }

    fn row_of(&self, step: u64) -> usize {
        (step + self.taps.reach as u64 - self.first_step) as usize
    }

    /// The heaps that have `value`, which is below [`planes`](Self::planes).
    #[inline]
    pub(crate) fn plane(&self, value: usize) -> Plane<'_> {
        self.bands[value / LANES].plane(
            value % LANES,
            self.taps.reach + value * LAG,
            self.first_step,
        )
    }

    pub(crate) fn value(&self, heap: u64) -> u16 {
        let planes = self.planes();
        (0..planes).find(|&plane| self.plane(plane).bits(heap) & 1 == 1).unwrap_or(planes) as u16
    }
}

/// The 64 bits that start at bit `offset` of `low` and run on into `high`.
#[inline]
pub(crate) fn straddle(low: u64, high: u64, offset: u64) -> u64 {
    ((u128::from(high) << 64 | u128::from(low)) >> (offset % WORD)) as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{levels, plain_values, random_moves};

    #[test]
    fn every_instruction_set_gives_the_values_of_the_definition() {
        let mut sets = random_moves(1, 150, 12, 300);
        sets.extend(random_moves(2, 60, 24, 40));
        sets.extend([vec![1], vec![64], vec![63, 64, 65, 127, 128, 129], (1..=70).collect()]);
        for moves in sets {
            let expected = plain_values(&moves, 2500);
            for level in levels() {
                let mut sieve = Sieve::at_level(level, &moves, Scope::Both);
                for (heap, &value) in (0..).zip(&expected) {
                    sieve.extend_to(heap + 1);
                    sieve.forget_before(heap);
                    assert_eq!(sieve.value(heap), value, "{moves:?} at {heap}, {level:?}");
                }
            }
        }
    }
}
