//! The sizes of number in which sums of products modulo an odd prime are kept.

use std::marker::PhantomData;

use super::grid::Limb;

pub(super) trait Format: Copy {
    type Limb: Limb;
    type Factor: Copy + Default;
    type Word: Copy + Default;

    /// The products in one step, 1 or 2. With 1, the second argument of the packers is ignored.
    const TERMS: usize;

    fn new(p: u32) -> Self;

    /// The largest absolute value that a sum may reach.
    fn capacity(self) -> u64;

    fn factor(first: i32, second: i32) -> Self::Factor;

    fn word(self, first: u32, second: u32) -> Self::Word;

    /// `limb + sum` modulo p.
    fn add(self, limb: Self::Limb, sum: Self::Word) -> Self::Limb;
}

/// Pairs of bytes, summed in 16 bits.
#[derive(Clone, Copy)]
pub(super) struct Bytes {
    p: u16,
    /// For Barrett's reduction.
    reciprocal: u16,
    /// A multiple of p near the middle of the words, which makes any sum positive.
    bias: u16,
}

impl Format for Bytes {
    type Limb = u8;
    type Factor = [i8; 2];
    type Word = u16;

    const TERMS: usize = 2;

    fn new(p: u32) -> Self {
        let (p, reciprocal) = (p as u16, u16::MAX / p as u16);
        Self { p, reciprocal, bias: (reciprocal / 2 - 1) * p }
    }

    fn capacity(self) -> u64 {
        self.bias.into()
    }

    #[inline(always)]
    fn factor(first: i32, second: i32) -> [i8; 2] {
        [first as i8, second as i8]
    }

    #[inline(always)]
    fn word(self, first: u32, second: u32) -> u16 {
        (first | second << 8) as u16
    }

    #[inline(always)]
    fn add(self, limb: u8, sum: u16) -> u8 {
        let total = sum.wrapping_add(self.bias).wrapping_add(limb.into());
        let quotient = (u32::from(total) * u32::from(self.reciprocal)) >> 16;
        let rest = total - quotient as u16 * self.p;
        rest.min(rest.wrapping_sub(self.p)) as u8
    }
}

/// Pairs of 16-bit numbers, summed in 32 bits. Digits are stored as `L`.
#[derive(Clone, Copy)]
pub(super) struct Shorts<L = u16> {
    p: u32,
    /// For Barrett's reduction.
    reciprocal: u32,
    limb: PhantomData<L>,
}

impl Shorts {
    #[inline(always)]
    pub(super) fn reduce(self, n: u32) -> u32 {
        let quotient = (u64::from(n) * u64::from(self.reciprocal)) >> 32;
        let rest = n - quotient as u32 * self.p;
        rest.min(rest.wrapping_sub(self.p))
    }
}

impl<L: Limb> Format for Shorts<L> {
    type Limb = L;
    type Factor = [i16; 2];
    type Word = u32;

    const TERMS: usize = 2;

    #[inline(always)]
    fn new(p: u32) -> Self {
        Self { p, reciprocal: u32::MAX / p, limb: PhantomData }
    }

    fn capacity(self) -> u64 {
        // Leaves room for the limb.
        (1 << 31) - (1 << 17)
    }

    #[inline(always)]
    fn factor(first: i32, second: i32) -> [i16; 2] {
        [first as i16, second as i16]
    }

    #[inline(always)]
    fn word(self, first: u32, second: u32) -> u32 {
        first | second << 16
    }

    /// In single precision, which vectors have. A batch keeps the quotient below 2²⁰, so the
    /// estimate is out by less than 1.
    #[inline(always)]
    fn add(self, limb: L, sum: u32) -> L {
        const ROUNDER: f32 = (3 << 22) as f32;
        let total = sum.wrapping_add(limb.into());
        let estimate = total.cast_signed() as f32 * (self.p as f32).recip() + ROUNDER;
        let quotient = estimate.to_bits().wrapping_sub(ROUNDER.to_bits());
        let rest = total.wrapping_sub(quotient.wrapping_mul(self.p));
        L::truncate(rest.min(rest.wrapping_add(self.p)))
    }
}

/// As [`Shorts`], for a kernel whose sums cannot overflow, and so takes digits whole.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(super) struct WholeShorts(Shorts);

#[cfg(target_arch = "x86_64")]
impl Format for WholeShorts {
    type Limb = u16;
    type Factor = [i16; 2];
    type Word = u32;

    const TERMS: usize = 2;

    fn new(p: u32) -> Self {
        Self(Shorts::new(p))
    }

    fn capacity(self) -> u64 {
        u64::MAX
    }

    #[inline(always)]
    fn factor(first: i32, second: i32) -> [i16; 2] {
        <Shorts>::factor(first, second)
    }

    /// The kernel reads digits as signed, so those from 2¹⁵ on are lowered by p.
    #[inline(always)]
    fn word(self, first: u32, second: u32) -> u32 {
        let p = self.0.p as u16;
        let signed = |digit: u16| digit.wrapping_sub(if digit >= 1 << 15 { p } else { 0 }).into();
        self.0.word(signed(first as u16), signed(second as u16))
    }

    #[inline(always)]
    fn add(self, limb: u16, sum: u32) -> u16 {
        self.0.add(limb, sum)
    }
}

/// Floating-point numbers, which are exact as long as they stay below 2⁵³.
#[derive(Clone, Copy)]
pub(super) struct Doubles {
    p: f64,
    reciprocal: f64,
}

/// Adding this rounds a number to an integer, which the low bits of the sum then hold.
const ROUNDER: f64 = (3_u64 << 51) as f64;

impl Format for Doubles {
    type Limb = u32;
    type Factor = f64;
    type Word = f64;

    const TERMS: usize = 1;

    fn new(p: u32) -> Self {
        Self { p: p.into(), reciprocal: f64::from(p).recip() }
    }

    fn capacity(self) -> u64 {
        // Leaves room for the limb, and for a quotient that is rounded up.
        (1 << 53) - (1 << 34)
    }

    #[inline(always)]
    fn factor(first: i32, _: i32) -> f64 {
        first.into()
    }

    #[inline(always)]
    fn word(self, first: u32, _: u32) -> f64 {
        first.into()
    }

    #[inline(always)]
    fn add(self, limb: u32, sum: f64) -> u32 {
        let total = sum + f64::from(limb);
        let balanced = total - (total * self.reciprocal + ROUNDER - ROUNDER) * self.p;
        let residue = if balanced < 0.0 { balanced + self.p } else { balanced };
        (residue + ROUNDER).to_bits() as u32
    }
}
