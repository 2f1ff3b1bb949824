//! The classic rules on packed rows: pressing lights, and chasing them down.

use fearless_simd::{Level, prelude::*, u64x8};

use crate::simd::dispatch;

/// Words in a cache line.
const LINE: usize = 8;

/// The presses of a row, and of the row above it.
pub(crate) type State = [Vec<u64>; 2];

/// The shape of a board. A side of 1 or 2 does not wrap: it would reach no other light.
#[derive(Clone, Copy)]
pub(crate) struct Rows {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) wraps_across: bool,
    pub(crate) wraps_down: bool,
    level: Level,
}

impl Rows {
    pub(crate) fn new(width: usize, height: usize, torus: bool) -> Self {
        let (wraps_across, wraps_down) = (torus && width > 2, torus && height > 2);
        Self { width, height, wraps_across, wraps_down, level: Level::new() }
    }

    pub(crate) fn stride(self) -> usize {
        self.width.div_ceil(64)
    }

    pub(crate) fn no_presses(self) -> State {
        [vec![0; self.stride()], vec![0; self.stride()]]
    }

    /// The state below the last row, after a chase that starts with no presses.
    pub(crate) fn leftover(self, bits: &[u64]) -> State {
        dispatch!(self.level, simd => {
            let mut front = Front::new(simd, self, self.no_presses());
            for row in bits.chunks_exact(self.stride()) {
                front.advance(row);
            }
            front.state()
        })
    }

    /// Chases from `start`, and replaces each row of lights with its presses.
    pub(crate) fn chase<'a>(self, start: State, rows: impl Iterator<Item = &'a mut [u64]>) {
        dispatch!(self.level, simd => {
            let mut front = Front::new(simd, self, start);
            for row in rows {
                front.advance(row);
            }
        });
    }

    /// What a row of presses does to its own row.
    pub(crate) fn spread(self, presses: &[u64]) -> Vec<u64> {
        let word = |at: usize| presses.get(at).copied().unwrap_or(0);
        let spread = |at: usize| {
            let (before, here, after) = (word(at.wrapping_sub(1)), word(at), word(at + 1));
            here ^ (here << 1 | before >> 63) ^ (here >> 1 | after << 63)
        };
        let mut lights: Vec<u64> = (0..presses.len()).map(spread).collect();
        let (last, top) = (self.stride() - 1, (self.width - 1) % 64);
        if self.wraps_across {
            lights[0] ^= presses[last] >> top;
            lights[last] ^= (presses[0] & 1) << top;
        }
        lights[last] &= u64::MAX >> (63 - top);
        lights
    }

    /// Applies a whole board of presses.
    pub(crate) fn press(self, lights: &mut [u64], presses: &[u64]) {
        let row = |y: usize| &presses[y % self.height * self.stride()..][..self.stride()];
        for (y, lights) in lights.chunks_exact_mut(self.stride()).enumerate() {
            let above = (y > 0 || self.wraps_down).then(|| row(y + self.height - 1));
            let below = (y + 1 < self.height || self.wraps_down).then(|| row(y + 1));
            for term in [above, Some(&self.spread(row(y))), below].into_iter().flatten() {
                lights.iter_mut().zip(term).for_each(|(lights, term)| *lights ^= term);
            }
        }
    }
}

/// A row of lights, which a chase either only reads or replaces with the row's presses.
trait Lights {
    fn words(&self) -> &[u64];
    fn record(&mut self, _at: usize, _presses: &[u64]) {}
}

impl Lights for &[u64] {
    #[inline(always)]
    fn words(&self) -> &[u64] {
        self
    }
}

impl Lights for &mut [u64] {
    #[inline(always)]
    fn words(&self) -> &[u64] {
        self
    }

    #[inline(always)]
    fn record(&mut self, at: usize, presses: &[u64]) {
        self[at..at + presses.len()].copy_from_slice(presses);
    }
}

/// The two rows of presses that a chase carries along, in whole cache lines.
struct Front<S: Simd> {
    rows: Rows,
    here: Vec<u64x8<S>>,
    above: Vec<u64x8<S>>,
    /// The columns of the last line that are on the board.
    inside: u64x8<S>,
}

impl<S: Simd> Front<S> {
    #[inline(always)]
    fn new(simd: S, rows: Rows, start: State) -> Self {
        let [here, above] =
            start.map(|words| words.chunks(LINE).map(|line| load(simd, line)).collect());
        let first = (rows.width - 1) / (64 * LINE) * 64 * LINE;
        let columns = |word: usize| (rows.width - first).saturating_sub(64 * word).min(64);
        let inside = u64x8::from_fn(simd, |word| ((1_u128 << columns(word)) - 1) as u64);
        Self { rows, here, above, inside }
    }

    #[inline(always)]
    fn state(&self) -> State {
        let words = |lines: &[u64x8<S>]| {
            lines.iter().flat_map(|line| **line).take(self.rows.stride()).collect()
        };
        [words(&self.here), words(&self.above)]
    }

    /// Presses below whatever is still lit in `lights`.
    #[inline(always)]
    fn advance(&mut self, mut lights: impl Lights) {
        let simd = self.inside.simd;
        let zero = u64x8::splat(simd, 0);
        let last = self.here.len() - 1;
        let (mut before, mut here) = (zero, self.here[0]);
        for (at, (above, &after)) in self.above.iter_mut().zip(&self.here[1..]).enumerate() {
            let lit = u64x8::from_slice(simd, &lights.words()[LINE * at..][..LINE]);
            *above ^= lit ^ spread(before, here, after);
            lights.record(LINE * at, &*here);
            (before, here) = (here, after);
        }
        let tail = &lights.words()[LINE * last..];
        let (lit, length) = (load(simd, tail), tail.len());
        self.above[last] = (self.above[last] ^ lit ^ spread(before, here, zero)) & self.inside;
        lights.record(LINE * last, &here.as_slice()[..length]);
        if self.rows.wraps_across {
            let top = (self.rows.width - 1) % 64;
            self.above[0][0] ^= self.here[last][length - 1] >> top;
            self.above[last][length - 1] ^= (self.here[0][0] & 1) << top;
        }
        std::mem::swap(&mut self.here, &mut self.above);
    }
}

#[inline(always)]
fn spread<S: Simd>(before: u64x8<S>, here: u64x8<S>, after: u64x8<S>) -> u64x8<S> {
    let (left, right) = (before.slide::<7>(here), here.slide::<1>(after));
    here ^ (here << 1 | left >> 63) ^ (here >> 1 | right << 63)
}

/// Up to a line of words, filled up with zeros.
#[inline(always)]
fn load<S: Simd>(simd: S, words: &[u64]) -> u64x8<S> {
    u64x8::from_fn(simd, |at| words.get(at).copied().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use finite_field::gf2::Matrix;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn every_kernel_chases_back_the_presses_that_made_a_board() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for (width, torus) in [1, 3, 64, 65, 511, 512, 513, 1300]
            .into_iter()
            .flat_map(|width| [(width, false), (width, true)])
        {
            let rows = Rows::new(width, 7, torus);
            let presses =
                Matrix::from_fn(7, width, |y, _| (1..6).contains(&y) && rng.random()).into_words();
            let mut board = vec![0; presses.len()];
            rows.press(&mut board, &presses);
            for level in crate::simd::levels() {
                let (rows, mut bits) = (Rows { level, ..rows }, board.clone());
                assert_eq!(rows.leftover(&bits), rows.no_presses());
                rows.chase(rows.no_presses(), bits.chunks_exact_mut(rows.stride()));
                assert_eq!(bits, presses, "{level:?}, width {width}");
            }
        }
    }
}
