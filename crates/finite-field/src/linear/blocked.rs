//! The product as BLAS libraries do it: operands packed to suit the caches, sums kept in registers.
//!
//! Everything here is inlined into [`Kernel::enable`], and so compiled once for each instruction set.

use std::ops::Range;

use super::Engine;
use super::grid::{Layout, Limb, Update};
use super::kernel::{Kernel, MAX_VECTORS};

/// The most steps between two visits to the target. A strip of them fits the first-level cache.
pub(super) const MAX_DEPTH: usize = 256;
/// About how many lines of factors are packed at a time.
const BLOCK_LINES: usize = 48;
/// The most strips in a panel.
const MAX_STRIPS: usize = 16;
const CACHE_LINE: usize = 64;

/// How one kind of field turns its product into the *steps* of a [`Kernel`], sum += factor × word.
pub(super) trait Packing {
    type Limb: Limb;
    type Factor: Copy + Default;
    type Word: Copy + Default;

    fn layout(&self) -> Layout;

    /// The most source rows whose products may be summed before [`finish`](Self::finish).
    fn batch(&self) -> usize;

    /// The number of steps for `rows` source rows.
    fn depth(&self, rows: usize) -> usize;

    /// Writes the steps' factors for each plane of target row `row`, one plane after another.
    fn pack_factors(
        &mut self,
        update: &Update<'_, Self::Limb>,
        row: usize,
        batch: Range<usize>,
        factors: &mut [Self::Factor],
    );

    /// Writes the words of each step, for `width` columns from `start`, to the start of the next of `steps`.
    fn pack_words<'w>(
        &self,
        update: &Update<'_, Self::Limb>,
        batch: Range<usize>,
        start: usize,
        width: usize,
        steps: impl Iterator<Item = &'w mut [Self::Word]>,
    ) where
        Self::Word: 'w;

    /// Adds `sums` to `target`, for as far as that goes.
    fn finish(&self, target: &mut [Self::Limb], sums: &[Self::Word]);
}

pub(super) struct Blocked<P: Packing, K> {
    packing: P,
    kernel: K,
    factors: Vec<P::Factor>,
    words: Vec<P::Word>,
}

impl<P: Packing, K: Kernel<P::Factor, P::Word>> Blocked<P, K> {
    /// The number of columns in a strip.
    const STRIP: usize = K::LANES * K::VECTORS;

    pub(super) fn new(packing: P, kernel: K) -> Self {
        Self { packing, kernel, factors: Vec::new(), words: Vec::new() }
    }

    #[inline(always)]
    fn subtract_batch(&mut self, update: &mut Update<'_, P::Limb>, batch: Range<usize>) {
        let Self { packing, kernel, factors, words } = self;
        let (planes, depth) = (packing.layout().planes, packing.depth(batch.len()));
        // The fewer the steps, the more packing and finishing count, and they like long lines.
        let stride = Self::STRIP * (MAX_DEPTH / depth).clamp(1, MAX_STRIPS);
        let panels = pieces(update.width, stride);

        let words = aligned(words, (panels.len() * depth + K::LINES) * stride);
        let (words, sums) = words.split_at_mut(panels.len() * depth * stride);
        for (columns, panel) in panels.clone().zip(words.chunks_exact_mut(depth * stride)) {
            let steps = panel.chunks_exact_mut(stride);
            // Here and below, the same call twice, so that the usual one has a length that is known.
            if columns.len() == Self::STRIP {
                packing.pack_words(update, batch.clone(), columns.start, Self::STRIP, steps);
            } else {
                packing.pack_words(update, batch.clone(), columns.start, columns.len(), steps);
            }
        }

        let block_rows = (BLOCK_LINES / planes).max(1).next_multiple_of(K::LINES);
        for rows in pieces(update.target_lines() / planes, block_rows) {
            let factors = aligned(factors, rows.len() * planes * depth);
            for (row, factors) in rows.clone().zip(factors.chunks_exact_mut(planes * depth)) {
                packing.pack_factors(update, row, batch.clone(), factors);
            }
            for (columns, words) in panels.clone().zip(words.chunks_exact(depth * stride)) {
                let panel = Panel { words, depth, stride, width: columns.len() };
                let (mut line, mut factors) = (rows.start * planes, &*factors);
                while !factors.is_empty() {
                    let lines = panel.multiply(*kernel, factors, rows.end * planes - line, sums);
                    for index in 0..lines {
                        let sums = &sums[index * stride..];
                        let target = &mut update.target(line)[columns.clone()];
                        if target.len() == Self::STRIP {
                            packing.finish(&mut target[..Self::STRIP], sums);
                        } else {
                            packing.finish(target, sums);
                        }
                        line += 1;
                    }
                    factors = &factors[lines * depth..];
                }
            }
        }
    }
}

impl<P: Packing, K: Kernel<P::Factor, P::Word>> Engine for Blocked<P, K> {
    type Limb = P::Limb;

    fn layout(&self) -> Layout {
        self.packing.layout()
    }

    fn subtract_product(&mut self, mut update: Update<'_, P::Limb>) {
        self.kernel.enable(
            #[inline(always)]
            || {
                for batch in pieces(update.count, self.packing.batch()) {
                    self.subtract_batch(&mut update, batch);
                }
            },
        );
    }
}

/// The words of some strips side by side, step by step. They fit the first-level cache.
struct Panel<'a, Word> {
    words: &'a [Word],
    depth: usize,
    /// The distance between steps, and between lines of sums.
    stride: usize,
    /// The columns that are in use.
    width: usize,
}

impl<Word> Panel<'_, Word> {
    /// Multiplies up to `lines` lines of `factors` by this, into `sums`, and says how many it took.
    ///
    /// Not inlined, since the loop needs every register.
    #[inline(never)]
    fn multiply<Factor, K: Kernel<Factor, Word>>(
        &self,
        kernel: K,
        factors: &[Factor],
        lines: usize,
        sums: &mut [Word],
    ) -> usize {
        let mut done = 0;
        kernel.enable(
            #[inline(always)]
            || {
                done = match lines.min(K::LINES) {
                    6.. => self.tiles::<_, _, 6>(kernel, factors, sums),
                    4.. => self.tiles::<_, _, 4>(kernel, factors, sums),
                    3 if K::LINES == 3 => self.tiles::<_, _, 3>(kernel, factors, sums),
                    2.. => self.tiles::<_, _, 2>(kernel, factors, sums),
                    _ => self.tiles::<_, _, 1>(kernel, factors, sums),
                }
            },
        );
        done
    }

    /// Does so for exactly `LINES` lines, a strip at a time, and returns `LINES`.
    #[inline(always)]
    fn tiles<Factor, K: Kernel<Factor, Word>, const LINES: usize>(
        &self,
        kernel: K,
        factors: &[Factor],
        sums: &mut [Word],
    ) -> usize {
        let (depth, strip) = (self.depth, K::LANES * K::VECTORS);
        let mut lines = [&factors[..depth]; LINES];
        for (index, line) in lines.iter_mut().enumerate() {
            *line = &factors[index * depth..][..depth];
        }
        let steps = self.words.chunks_exact(self.stride);
        for start in (0..self.width).step_by(strip) {
            let mut registers = [[kernel.zero(); MAX_VECTORS]; LINES];
            for (step, words) in (0..depth).zip(steps.clone()) {
                let words = &words[start..][..strip];
                let mut vectors = [kernel.load(words); MAX_VECTORS];
                for (vector, words) in vectors.iter_mut().zip(words.chunks_exact(K::LANES)) {
                    *vector = kernel.load(words);
                }
                for (registers, line) in registers.iter_mut().zip(lines) {
                    for (sum, &vector) in registers[..K::VECTORS].iter_mut().zip(&vectors) {
                        *sum = kernel.mul_add(*sum, &line[step], vector);
                    }
                }
            }
            for (line, registers) in registers.into_iter().enumerate() {
                let sums = &mut sums[line * self.stride + start..][..strip];
                for (index, &sum) in registers[..K::VECTORS].iter().enumerate() {
                    kernel.store(sum, &mut sums[index * K::LANES..]);
                }
            }
        }
        LINES
    }
}

/// `0..length` in pieces of `size`, of which the last may be shorter.
#[inline(always)]
fn pieces(length: usize, size: usize) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
    (0..length.div_ceil(size)).map(move |index| index * size..length.min((index + 1) * size))
}

/// `length` items of `buffer`, with any content, that start on a cache line if they can.
fn aligned<T: Copy + Default>(buffer: &mut Vec<T>, length: usize) -> &mut [T] {
    buffer.resize(buffer.len().max(length + CACHE_LINE), T::default());
    let offset = buffer.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
    &mut buffer[offset..][..length]
}
