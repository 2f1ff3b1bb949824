//! The integers modulo a prime, with no division instruction.

use crate::InstructionSet;

/// `value × factor` modulo `m`, or that plus `m`. The `ratio` is ⌊2³² × factor / m⌋, and m < 2³¹.
#[inline(always)]
pub(crate) fn shoup(value: u32, [factor, ratio]: [u32; 2], m: u32) -> u32 {
    let quotient = ((u64::from(value) * u64::from(ratio)) >> 32) as u32;
    value.wrapping_mul(factor).wrapping_sub(quotient.wrapping_mul(m))
}

/// `value` modulo `m`, if it is below 2m.
#[inline(always)]
pub(crate) fn below(value: u32, m: u32) -> u32 {
    value.min(value.wrapping_sub(m))
}

#[derive(Clone, Copy)]
pub(crate) struct Residues {
    p: u32,
    /// ⌊(2⁶⁴ - 1) / p⌋, for Barrett's reduction.
    reciprocal: u64,
}

impl Residues {
    pub(crate) fn new(p: u32) -> Self {
        Self { p, reciprocal: u64::MAX / u64::from(p) }
    }

    #[inline]
    pub(crate) fn prime(self) -> u32 {
        self.p
    }

    #[inline]
    pub(crate) fn div_rem(self, n: u64) -> (u64, u32) {
        let p = u64::from(self.p);
        // The estimate is the quotient or one less.
        let estimate = ((u128::from(n) * u128::from(self.reciprocal)) >> 64) as u64;
        let rest = n - estimate * p;
        (estimate + u64::from(rest >= p), rest.min(rest.wrapping_sub(p)) as u32)
    }

    #[inline]
    pub(crate) fn reduce(self, n: u64) -> u32 {
        self.div_rem(n).1
    }

    #[inline]
    pub(crate) fn add(self, a: u32, b: u32) -> u32 {
        let sum = u64::from(a) + u64::from(b);
        sum.min(sum.wrapping_sub(self.p.into())) as u32
    }

    #[inline]
    pub(crate) fn neg(self, a: u32) -> u32 {
        if a == 0 { 0 } else { self.p - a }
    }

    #[inline]
    pub(crate) fn mul(self, a: u32, b: u32) -> u32 {
        self.reduce(u64::from(a) * u64::from(b))
    }

    /// Adds `factor` times each of `source` to each of `target`. It multiplies in Shoup's way, which
    /// needs no 128 bits and so can be vectorised.
    pub(crate) fn add_multiple(self, target: &mut [u32], factor: u32, source: &[u32]) {
        let (p, ratio) = (self.p, self.div_rem(u64::from(factor) << 32).0 as u32);
        if p >= 1 << 31 || source.len() < 16 {
            let pairs = target.iter_mut().zip(source);
            return pairs.for_each(|(sum, &value)| *sum = self.add(*sum, self.mul(factor, value)));
        }
        InstructionSet::best().vectorize(
            #[inline(always)]
            || {
                for (sum, &value) in target.iter_mut().zip(source) {
                    *sum = below(*sum + below(shoup(value, [factor, ratio], p), p), p);
                }
            },
        );
    }

    /// Euclid's algorithm, extended. `a` must not be 0.
    pub(crate) fn inverse(self, a: u32) -> u32 {
        let (mut larger, mut smaller) = (self.p, a);
        let (mut before, mut factor) = (0, 1);
        while smaller > 1 {
            (before, factor) = (factor, before - i64::from(larger / smaller) * factor);
            (larger, smaller) = (smaller, larger % smaller);
        }
        factor.rem_euclid(self.p.into()) as u32
    }
}
