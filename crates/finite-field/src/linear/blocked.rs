//! The product as BLAS libraries do it: operands packed to suit the caches, sums kept in registers.
//!
//! Everything here is inlined into [`Kernel::enable`], and so compiled once for each instruction set.

use std::ops::Range;

use super::Engine;
use super::grid::{Layout, Limb, Update};
use super::kernel::{Kernel, MAX_VECTORS};

/// The most steps between two visits to the target. A strip of them fits the first-level cache.
pub(super) const MAX_DEPTH: usize = 256;
/// The lines whose sums are in registers together.
const TILE_LINES: usize = 4;
/// About how many lines of factors are packed at a time.
const BLOCK_LINES: usize = 32;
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
        let strips = pieces(update.width, Self::STRIP);

        let words = aligned(words, (strips.len() * depth + TILE_LINES) * Self::STRIP);
        let (words, sums) = words.split_at_mut(strips.len() * Self::STRIP * depth);
        for (columns, strip) in strips.clone().zip(words.chunks_exact_mut(Self::STRIP * depth)) {
            let steps = strip.chunks_exact_mut(Self::STRIP);
            // Here and below, the same call twice, so that the usual one has a length that is known.
            if columns.len() == Self::STRIP {
                packing.pack_words(update, batch.clone(), columns.start, Self::STRIP, steps);
            } else {
                packing.pack_words(update, batch.clone(), columns.start, columns.len(), steps);
            }
        }

        let block_rows = (BLOCK_LINES / planes).max(1).next_multiple_of(TILE_LINES);
        for rows in pieces(update.target_lines() / planes, block_rows) {
            let factors = aligned(factors, rows.len() * planes * depth);
            for (row, factors) in rows.clone().zip(factors.chunks_exact_mut(planes * depth)) {
                packing.pack_factors(update, row, batch.clone(), factors);
            }
            for (columns, strip) in strips.clone().zip(words.chunks_exact(Self::STRIP * depth)) {
                let (mut line, mut factors) = (rows.start * planes, &*factors);
                while !factors.is_empty() {
                    let lines = if factors.len() >= TILE_LINES * depth {
                        tile::<P, K, TILE_LINES>(*kernel, factors, strip, sums)
                    } else {
                        tile::<P, K, 1>(*kernel, factors, strip, sums)
                    };
                    for sums in sums.chunks_exact(Self::STRIP).take(lines) {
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

/// Multiplies the first `LINES` lines of `factors` by `strip`, into `sums`, and returns `LINES`.
#[inline(always)]
fn tile<P: Packing, K: Kernel<P::Factor, P::Word>, const LINES: usize>(
    kernel: K,
    factors: &[P::Factor],
    strip: &[P::Word],
    sums: &mut [P::Word],
) -> usize {
    let width = K::LANES * K::VECTORS;
    let depth = strip.len() / width;
    let mut lines = [&factors[..depth]; LINES];
    for (index, line) in lines.iter_mut().enumerate() {
        *line = &factors[index * depth..][..depth];
    }
    let mut registers = [[kernel.zero(); MAX_VECTORS]; LINES];
    for (step, words) in (0..depth).zip(strip.chunks_exact(width)) {
        let mut vectors = [kernel.zero(); MAX_VECTORS];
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
        for (index, &sum) in registers[..K::VECTORS].iter().enumerate() {
            kernel.store(sum, &mut sums[line * width + index * K::LANES..]);
        }
    }
    LINES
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
