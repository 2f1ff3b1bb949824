//! The sizes of number in which sums of products modulo an odd prime are kept.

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

    fn word(first: u32, second: u32) -> Self::Word;

    /// `limb + sum` modulo p.
    fn add(self, limb: Self::Limb, sum: Self::Word) -> Self::Limb;
}

macro_rules! integer_format {
    ($(#[$doc:meta])* $Name:ident: $Limb:ty, $Signed:ty, $Word:ty, $Double:ty, $add:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(super) struct $Name {
            p: $Word,
            /// For Barrett's reduction.
            reciprocal: $Word,
            /// A multiple of p near the middle of the words, which makes any sum positive.
            bias: $Word,
        }

        impl $Name {
            #[inline(always)]
            pub(super) fn reduce(self, n: $Word) -> $Word {
                let wide = <$Double>::from(n) * <$Double>::from(self.reciprocal);
                let rest = n - (wide >> <$Word>::BITS) as $Word * self.p;
                rest.min(rest.wrapping_sub(self.p))
            }
        }

        impl Format for $Name {
            type Limb = $Limb;
            type Factor = [$Signed; 2];
            type Word = $Word;

            const TERMS: usize = 2;

            #[inline(always)]
            fn new(p: u32) -> Self {
                let p = p as $Word;
                let reciprocal = <$Word>::MAX / p;
                Self { p, reciprocal, bias: (reciprocal / 2 - 1) * p }
            }

            fn capacity(self) -> u64 {
                self.bias.into()
            }

            #[inline(always)]
            fn factor(first: i32, second: i32) -> Self::Factor {
                [first as $Signed, second as $Signed]
            }

            #[inline(always)]
            fn word(first: u32, second: u32) -> $Word {
                (first | second << <$Limb>::BITS) as $Word
            }

            #[inline(always)]
            fn add(self, limb: $Limb, sum: $Word) -> $Limb {
                $add(self, sum.wrapping_add(limb.into())) as $Limb
            }
        }
    };
}

integer_format! {
    /// Pairs of bytes, summed in 16 bits.
    Bytes: u8, i8, u16, u32, |bytes: Bytes, sum: u16| bytes.reduce(sum.wrapping_add(bytes.bias))
}

integer_format! {
    /// Pairs of 16-bit numbers, summed in 32 bits.
    Shorts: u16, i16, u32, u64, Shorts::reduce_signed
}

impl Shorts {
    /// In single precision, which vectors have. A batch keeps the quotient below 2²⁰, so the
    /// estimate is out by less than 1.
    #[inline(always)]
    fn reduce_signed(self, sum: u32) -> u32 {
        const ROUNDER: f32 = (3 << 22) as f32;
        let estimate = sum.cast_signed() as f32 * (self.p as f32).recip() + ROUNDER;
        let quotient = estimate.to_bits().wrapping_sub(ROUNDER.to_bits());
        let rest = sum.wrapping_sub(quotient.wrapping_mul(self.p));
        rest.min(rest.wrapping_add(self.p))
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
    fn word(first: u32, _: u32) -> f64 {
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
