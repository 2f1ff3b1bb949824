//! Odd characteristic: products of digits are summed as plain numbers, and reduced only now and then.
//!
//! With b = Σ bⱼxʲ, digit i of ab is Σ (digit i of axʲ) × bⱼ. So the source's digits are packed as
//! they are, and each factor a becomes the digits of a, ax, ax² and so on. Where p is so large that
//! few products would fit in a sum, each bⱼ is cut into two *halves* in the same way.

use std::ops::Range;

use super::blocked::{MAX_DEPTH, Packing};
use super::formats::{Format, Shorts};
use super::grid::{Layout, Update};
use super::loops::{in_vectors, update_groups};
use crate::Field;
use crate::arithmetic::Residues;

/// If fewer products than this fit in a sum, it is quicker to work with halves.
const FEWEST_TERMS: u64 = 64;
/// Factors are quickest to pack in multiples of this.
const GROUP: usize = 8;

pub(super) struct Modular<F> {
    format: F,
    residues: Residues,
    /// The digits of xᵏ.
    overflow: Vec<u32>,
    /// The shift and the mask of each part of a digit: the whole of it, or its halves.
    parts: Vec<(u32, u32)>,
    batch: usize,
    /// The digits of some factors times a power of x, by plane; then room for one more plane.
    digits: Vec<u32>,
}

impl<F: Format> Modular<F> {
    pub(super) fn new(field: &Field) -> Self {
        let (p, planes) = (field.characteristic(), field.degree() as usize);
        let (format, residues) = (F::new(p), Residues::new(p));
        // Factors are balanced: they lie between -p/2 and p/2.
        let terms = |largest: u32| format.capacity() / (u64::from(p / 2) * u64::from(largest));
        let half_bits = 4 * size_of::<F::Limb>() as u32;
        let half_mask = (1 << half_bits) - 1;
        let (parts, terms) = match terms(p - 1) {
            whole @ FEWEST_TERMS.. => (vec![(0, u32::MAX)], whole),
            _ => (vec![(0, half_mask), (half_bits, half_mask)], terms(half_mask)),
        };
        let depth = (terms / F::TERMS as u64).min(MAX_DEPTH as u64) as usize;
        let run = depth / (planes * parts.len());
        let batch = F::TERMS * if run < GROUP { run } else { run - run % GROUP };
        let overflow = field.modulus()[..planes].iter().map(|&c| residues.neg(c)).collect();
        Self { format, residues, overflow, parts, batch, digits: Vec::new() }
    }
}

impl<F: Format> Packing for Modular<F> {
    type Limb = F::Limb;
    type Factor = F::Factor;
    type Word = F::Word;

    fn layout(&self) -> Layout {
        Layout { planes: self.overflow.len(), radix: self.residues.prime() }
    }

    fn batch(&self) -> usize {
        self.batch
    }

    fn depth(&self, rows: usize) -> usize {
        rows.div_ceil(F::TERMS) * self.overflow.len() * self.parts.len()
    }

    /// A step of two terms takes one from each half of the batch; a missing one has the factor 0.
    #[inline(always)]
    fn pack_factors(
        &mut self,
        update: &Update<'_, F::Limb>,
        row: usize,
        batch: Range<usize>,
        factors: &mut [F::Factor],
    ) {
        let (planes, depth) = (self.overflow.len(), self.depth(batch.len()));
        let (residues, p) = (self.residues, self.residues.prime());
        let run = batch.len().div_ceil(F::TERMS);
        let length = run * F::TERMS;
        self.digits.clear();
        self.digits.resize((planes + 1) * length, 0);
        let (digits, spare) = self.digits.split_at_mut(planes * length);
        for (plane, digits) in digits.chunks_exact_mut(length).enumerate() {
            let limbs = &update.factors(row * planes + plane)[batch.clone()];
            digits.iter_mut().zip(limbs).for_each(|(digit, &limb)| *digit = limb.into());
        }
        let negated = |digit: u32| (if digit > p / 2 { p } else { 0 }).wrapping_sub(digit) as i32;
        for power in 0..planes {
            if power > 0 {
                multiply_by_x(digits, spare, &self.overflow, Shorts::new(p));
            }
            for (part, &(shift, _)) in self.parts.iter().enumerate() {
                let start = (power * self.parts.len() + part) * run;
                for (plane, mut digits) in digits.chunks_exact(length).enumerate() {
                    if shift > 0 {
                        for (shifted, &digit) in spare.iter_mut().zip(digits) {
                            *shifted = residues.reduce(u64::from(digit) << shift);
                        }
                        digits = spare;
                    }
                    let factors = &mut factors[plane * depth + start..][..run];
                    update_groups::<GROUP, _, _>(
                        factors,
                        digits,
                        &digits[length - run..],
                        |_, a, b| F::factor(negated(a), negated(b)),
                    );
                }
            }
        }
    }

    #[inline(always)]
    fn pack_words<'w>(
        &self,
        update: &Update<'_, F::Limb>,
        batch: Range<usize>,
        start: usize,
        width: usize,
        mut steps: impl Iterator<Item = &'w mut [F::Word]>,
    ) where
        F::Word: 'w,
    {
        let (planes, run) = (self.overflow.len(), batch.len().div_ceil(F::TERMS));
        for plane in 0..planes {
            let line = |row: usize| &update.source(row * planes + plane)[start..][..width];
            for &(shift, mask) in &self.parts {
                for (row, words) in batch.clone().take(run).zip(&mut steps) {
                    let second = line((row + run).min(batch.end - 1));
                    in_vectors(&mut words[..width], line(row), second, |_, a, b| {
                        self.format.word(a.into() >> shift & mask, b.into() >> shift & mask)
                    });
                }
            }
        }
    }

    #[inline(always)]
    fn finish(&self, target: &mut [F::Limb], sums: &[F::Word]) {
        let format = self.format;
        in_vectors(target, sums, sums, |limb, sum, _| format.add(limb, sum));
    }
}

/// `digits` holds planes of the length of `top`. In an extension field p is below 2¹⁶.
#[inline(always)]
fn multiply_by_x(digits: &mut [u32], top: &mut [u32], overflow: &[u32], modulo_p: Shorts) {
    let length = top.len();
    top.copy_from_slice(&digits[digits.len() - length..]);
    for (plane, &overflow) in overflow.iter().enumerate().skip(1).rev() {
        let (lower, digits) = digits[(plane - 1) * length..][..2 * length].split_at_mut(length);
        update_groups::<GROUP, _, _>(digits, lower, top, |_, lower, top| {
            modulo_p.reduce(lower + top * overflow)
        });
    }
    update_groups::<GROUP, _, _>(&mut digits[..length], top, top, |_, _, top| {
        modulo_p.reduce(top * overflow[0])
    });
}
