//! Cyclic products modulo any prime p, by number-theoretic transforms modulo up to three others.
//!
//! A transform splits xⁿ - 1 only as far as factors x⁸ - c, so that every loop is a vector wide.

use crate::InstructionSet;
use crate::arithmetic::{Residues, below, shoup};

/// Primes below 2³⁰ that are 1 modulo 2²³, each with a primitive root.
const PRIMES: [(u32, u32); 3] = [(998_244_353, 3), (897_581_057, 3), (880_803_841, 26)];
/// The longest transform. The primes' product exceeds any coefficient of it.
pub(super) const MAX_SIZE: usize = 1 << 24;
/// Up to this many blocks stay in the first-level cache.
const LEAF_BLOCKS: usize = 512;

type Block = [u32; 8];
/// A factor, and its ratio for [`shoup`].
type Twiddle = [u32; 2];

/// A polynomial's transform modulo each prime.
#[derive(Clone)]
pub(super) struct Spectrum(Vec<Vec<Block>>);

pub(super) struct Convolver {
    residues: Residues,
    plans: Vec<Plan>,
}

impl Convolver {
    /// For products modulo `p` and xⁿ - 1, where n is a power of two from 16 to `size`.
    pub(super) fn new(p: u32, size: usize, set: InstructionSet) -> Self {
        let (largest, mut room) = (u128::from(p - 1).pow(2) * size as u128, 1);
        let is_needed = |&(m, _): &(u32, u32)| {
            let before = room;
            room *= u128::from(m);
            before <= largest
        };
        let plans = PRIMES.into_iter().take_while(is_needed).map(|it| Plan::new(it, size, set));
        Self { residues: Residues::new(p), plans: plans.collect() }
    }

    /// `values` may be no more than `size`.
    pub(super) fn spectrum(&self, values: &[u32], size: usize) -> Spectrum {
        let transform = |plan: &Plan| {
            let mut blocks = vec![[0; 8]; size / 8];
            let pairs = blocks.as_flattened_mut().iter_mut().zip(values);
            pairs.for_each(|(cell, &value)| *cell = below(value, 2 * plan.m));
            plan.forward(&mut blocks, 0);
            blocks
        };
        Spectrum(self.plans.iter().map(transform).collect())
    }

    /// The coefficients `wanted` of the product.
    pub(super) fn product(
        &self,
        mut a: Spectrum,
        b: &Spectrum,
        wanted: std::ops::Range<usize>,
    ) -> Vec<u32> {
        for ((plan, a), b) in self.plans.iter().zip(&mut a.0).zip(&b.0) {
            plan.multiply(a, b);
            plan.backward(a, 0);
        }
        // Garner's method: each residue in turn becomes a digit in the mixed radix of the primes.
        let (blocks, mut product, mut weight) = (a.0[0].len(), vec![0; wanted.len()], 1);
        let mut digits: Vec<&[u32]> = Vec::new();
        for (plan, residues) in self.plans.iter().zip(&mut a.0) {
            let (field, residues) =
                (Residues::new(plan.m), &mut residues.as_flattened_mut()[wanted.clone()]);
            let places = self
                .plans
                .iter()
                .scan(1, |place, lower| Some(std::mem::replace(place, field.mul(*place, lower.m))));
            let places = Vec::from_iter(places.take(digits.len() + 1));
            let unit = field.inverse(places[digits.len()]);
            // The transforms have multiplied by the number of blocks, and the product by 2⁻³².
            plan.scale(
                residues,
                field.mul(field.mul(field.reduce(1 << 32), field.inverse(blocks as u32)), unit),
            );
            for (digit, &place) in digits.iter().zip(&places) {
                field.add_multiple(residues, field.neg(field.mul(place, unit)), digit);
            }
            self.residues.add_multiple(&mut product, weight, residues);
            weight = self.residues.mul(weight, plan.m);
            digits.push(residues);
        }
        product
    }
}

/// The transforms modulo one prime m. In them a value may be up to 4m.
struct Plan {
    m: u32,
    /// Node i of the tree of factors splits x²ⁿ - r² into xⁿ - r and xⁿ + r, for the root r at i.
    roots: Vec<Twiddle>,
    inverse_roots: Vec<Twiddle>,
    set: InstructionSet,
}

impl Plan {
    fn new((m, generator): (u32, u32), size: usize, set: InstructionSet) -> Self {
        let (field, count) = (Residues::new(m), size / 16);
        let table = |generator: u32| {
            let order = 2 * count as u32;
            let bits = super::bits(((m - 1) / order).into());
            let root = bits
                .fold(1, |it, bit| field.mul(field.mul(it, it), if bit { generator } else { 1 }));
            let squares = std::iter::successors(Some(root), |&it| Some(field.mul(it, it)));
            let mut roots = vec![twiddle(field, 1)];
            for step in Vec::from_iter(squares.take(count.ilog2() as usize)).into_iter().rev() {
                for index in 0..roots.len() {
                    roots.push(twiddle(field, field.mul(roots[index][0], step)));
                }
            }
            roots
        };
        Self { m, roots: table(generator), inverse_roots: table(field.inverse(generator)), set }
    }

    fn forward(&self, blocks: &mut [Block], node: usize) {
        let (m, length) = (self.m, blocks.len());
        let levels = if length > LEAF_BLOCKS { 1 } else { length.ilog2() };
        for level in 0..levels {
            self.layer(blocks, length >> level, &self.roots[node << level..], |a, b, root| {
                let (a, b) = (below(a, 2 * m), shoup(b, root, m));
                (a + b, a + 2 * m - b)
            });
        }
        if length > LEAF_BLOCKS {
            (2 * node..)
                .zip(blocks.chunks_mut(length / 2))
                .for_each(|(node, half)| self.forward(half, node));
        }
    }

    /// Takes values below 2m.
    fn backward(&self, blocks: &mut [Block], node: usize) {
        let (m, length) = (self.m, blocks.len());
        if length > LEAF_BLOCKS {
            (2 * node..)
                .zip(blocks.chunks_mut(length / 2))
                .for_each(|(node, half)| self.backward(half, node));
        }
        let levels = if length > LEAF_BLOCKS { 1 } else { length.ilog2() };
        for level in (0..levels).rev() {
            self.layer(
                blocks,
                length >> level,
                &self.inverse_roots[node << level..],
                |a, b, root| (below(a + b, 2 * m), shoup(a + 2 * m - b, root, m)),
            );
        }
    }

    /// Crosses the halves of each run of `span` blocks.
    #[inline(always)]
    fn layer(
        &self,
        blocks: &mut [Block],
        span: usize,
        roots: &[Twiddle],
        butterfly: impl Fn(u32, u32, Twiddle) -> (u32, u32),
    ) {
        self.set.vectorize(
            #[inline(always)]
            || {
                for (run, &root) in blocks.chunks_exact_mut(span).zip(roots) {
                    let (low, high) = run.split_at_mut(span / 2);
                    for (low, high) in low.iter_mut().zip(high) {
                        let (mut a, mut b) = (*low, *high);
                        for lane in 0..8 {
                            (a[lane], b[lane]) = butterfly(a[lane], b[lane], root);
                        }
                        (*low, *high) = (a, b);
                        // Keeps the compiler from vectorising across blocks instead.
                        std::hint::black_box(());
                    }
                }
            },
        );
    }

    /// Multiplies block by block, modulo x⁸ ∓ r, and by 2⁻³².
    fn multiply(&self, a: &mut [Block], b: &[Block]) {
        let m = self.m;
        // Each of Newton's steps doubles the bits of -1/m that are right.
        let minus_inverse = (0..4)
            .fold(m, |it, _| it.wrapping_mul(2_u32.wrapping_sub(m.wrapping_mul(it))))
            .wrapping_neg();
        self.set.vectorize(
            #[inline(always)]
            || {
                for (index, (a, b)) in a.iter_mut().zip(b).enumerate() {
                    let [root, ratio] = self.roots[index / 2];
                    let root = if index % 2 == 0 { [root, ratio] } else { [m - root, !ratio] };
                    let (mut wrapped, mut factors, mut sums) = ([0; 16], [0; 8], [0_u64; 8]);
                    for lane in 0..8 {
                        factors[lane] = below(below(a[lane], 2 * m), m);
                        wrapped[lane] = below(shoup(b[lane], root, m), m);
                        wrapped[8 + lane] = below(below(b[lane], 2 * m), m);
                    }
                    for place in 0..8 {
                        for lane in 0..8 {
                            sums[lane] +=
                                u64::from(factors[place]) * u64::from(wrapped[8 + lane - place]);
                        }
                    }
                    for lane in 0..8 {
                        let multiple = u64::from((sums[lane] as u32).wrapping_mul(minus_inverse))
                            * u64::from(m);
                        a[lane] = below(((sums[lane] + multiple) >> 32) as u32, 2 * m);
                    }
                }
            },
        );
    }

    fn scale(&self, values: &mut [u32], factor: u32) {
        let (m, factor) = (self.m, twiddle(Residues::new(self.m), factor));
        self.set.vectorize(
            #[inline(always)]
            || {
                for value in values {
                    *value = below(shoup(*value, factor, m), m);
                }
            },
        );
    }
}

fn twiddle(field: Residues, factor: u32) -> Twiddle {
    [factor, field.div_rem(u64::from(factor) << 32).0 as u32]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_instruction_set_gives_the_plain_cyclic_product() {
        for (p, size) in [(3, 16), (251, 64), (65521, 256), (4_294_967_291, 32), (65521, 8192)] {
            let field = Residues::new(p);
            let values = |seed: u64| {
                Vec::from_iter((0..size as u64).map(|at| p - 1 - field.reduce(at * at * seed)))
            };
            let (a, b) = (values(0x9E37_79B9), values(3));
            let entry = |at: usize| {
                (0..size)
                    .fold(0, |sum, i| field.add(sum, field.mul(a[i], b[(at + size - i) % size])))
            };
            let expected = Vec::from_iter((0..size).step_by(size.div_ceil(300)).map(entry));
            for set in InstructionSet::available() {
                let convolver = Convolver::new(p, size, set);
                let found = convolver.product(
                    convolver.spectrum(&a, size),
                    &convolver.spectrum(&b, size),
                    0..size,
                );
                assert!(
                    found.iter().step_by(size.div_ceil(300)).eq(&expected),
                    "{p} {size} {set:?}"
                );
            }
        }
    }
}
