//! Arithmetic modulo an odd number, in Montgomery's form: x is kept as x·2^(64·words).
//!
//! It is written once, over slices. For an array the compiler knows the length, unrolls every loop
//! and keeps the words in registers; a `Vec` serves for the lengths past that.

use std::hint::select_unpredictable;

use dashu_int::UBig;

use super::small;

/// The most words in an array. [`for_each_column`] lists twice as many columns.
const WIDEST: usize = 16;

/// The words of a number, lowest first.
pub(crate) trait Words: AsRef<[u64]> + AsMut<[u64]> + Clone + PartialEq {
    /// The length of an array, or 0 if the type does not fix it.
    const FIXED: usize = 0;

    fn zeros(length: usize) -> Self;

    fn bit(&self, index: usize) -> bool {
        self.as_ref()[index / 64] >> (index % 64) & 1 == 1
    }

    fn bit_length(&self) -> usize {
        let words = self.as_ref();
        let top = words.iter().rposition(|&word| word != 0);
        top.map_or(0, |top| 64 * top + words[top].ilog2() as usize + 1)
    }

    fn to_big(&self) -> UBig {
        self.as_ref().iter().rev().fold(UBig::ZERO, |high, &word| (high << 64) + word)
    }
}

impl<const N: usize> Words for [u64; N] {
    const FIXED: usize = N;

    #[inline(always)]
    fn zeros(_: usize) -> Self {
        [0; N]
    }
}

impl Words for Vec<u64> {
    fn zeros(length: usize) -> Self {
        vec![0; length]
    }
}

/// Work that can be done in a ring of any width.
pub(crate) trait Job {
    type Output;

    /// Whether it is worth compiling for arrays of more than 8 words.
    const IS_WIDE: bool = false;

    fn run<W: Words>(self, ring: &Ring<W>) -> Self::Output;
}

/// Does `job` modulo `n`, which is odd and above 1, in the narrowest ring that holds it.
pub(crate) fn run<J: Job>(n: &UBig, job: J) -> J::Output {
    if let Ok(n) = u128::try_from(n) {
        return match [n as u64, (n >> 64) as u64] {
            [low, 0] => job.run(&Ring::new([low])),
            words => job.run(&Ring::new(words)),
        };
    }
    let word = |bytes: &[u8]| bytes.iter().rev().fold(0, |high, &b| high << 8 | u64::from(b));
    let words: Vec<u64> = n.to_le_bytes().chunks(8).map(word).collect();
    match words.len() {
        3 => job.run(&Ring::new(padded::<3>(&words))),
        4 => job.run(&Ring::new(padded::<4>(&words))),
        5 | 6 => job.run(&Ring::new(padded::<6>(&words))),
        7 | 8 => job.run(&Ring::new(padded::<8>(&words))),
        9..=12 if const { J::IS_WIDE } => job.run(&Ring::new(padded::<12>(&words))),
        13..=WIDEST if const { J::IS_WIDE } => job.run(&Ring::new(padded::<WIDEST>(&words))),
        _ => job.run(&Ring::new(words)),
    }
}

fn padded<const N: usize>(words: &[u64]) -> [u64; N] {
    std::array::from_fn(|index| words.get(index).copied().unwrap_or(0))
}

pub(crate) struct Ring<W> {
    pub(crate) modulus: W,
    pub(crate) one: W,
    /// −1/modulus, modulo 2⁶⁴.
    factor: u64,
}

impl<W: Words> Ring<W> {
    fn new(modulus: W) -> Self {
        let (length, low) = (modulus.as_ref().len(), modulus.as_ref()[0]);
        let factor = small::inverse(low).wrapping_neg();
        let mut ring = Self { one: W::zeros(length), modulus, factor };
        if length == 1 {
            ring.one.as_mut()[0] = low.wrapping_neg() % low;
        } else {
            let top = ring.modulus.bit_length() - 1;
            ring.one.as_mut()[top / 64] = 1 << (top % 64);
            for _ in top..64 * length {
                ring.one = ring.add(&ring.one, &ring.one);
            }
        }
        ring
    }

    #[inline(always)]
    pub(crate) fn zero(&self) -> W {
        W::zeros(self.modulus.as_ref().len())
    }

    pub(crate) fn constant(&self, value: u64) -> W {
        (0..u64::BITS - value.leading_zeros()).rev().fold(self.zero(), |sum, bit| {
            let doubled = self.add(&sum, &sum);
            if value >> bit & 1 == 1 { self.add(&doubled, &self.one) } else { doubled }
        })
    }

    #[inline(always)]
    pub(crate) fn add(&self, a: &W, b: &W) -> W {
        let (sum, carry) = ripple(a, b, u64::carrying_add);
        self.reduce(sum, carry)
    }

    #[inline(always)]
    pub(crate) fn sub(&self, a: &W, b: &W) -> W {
        let (difference, borrow) = ripple(a, b, u64::borrowing_sub);
        let (raised, _) = ripple(&difference, &self.modulus, u64::carrying_add);
        choose(borrow, &raised, difference)
    }

    #[inline(always)]
    pub(crate) fn mul(&self, a: &W, b: &W) -> W {
        self.product::<false>(a, b)
    }

    #[inline(always)]
    pub(crate) fn square(&self, a: &W) -> W {
        // Doubling pays from 6 words on.
        if const { matches!(W::FIXED, 1..6) } { self.mul(a, a) } else { self.product::<true>(a, a) }
    }

    /// A wide product is thousands of instructions, so all callers share one copy.
    #[inline(always)]
    fn product<const IS_SQUARE: bool>(&self, a: &W, b: &W) -> W {
        match const { matches!(W::FIXED, 1..=8) } {
            true => self.scan::<IS_SQUARE>(a, b),
            false => self.scan_apart::<IS_SQUARE>(a, b),
        }
    }

    #[inline(never)]
    fn scan_apart<const IS_SQUARE: bool>(&self, a: &W, b: &W) -> W {
        self.scan::<IS_SQUARE>(a, b)
    }

    /// Sums a·b + m·modulus column by column, and picks each word of m to clear a low column.
    /// A square takes each product of two different words once, and doubles them.
    #[inline(always)]
    fn scan<const IS_SQUARE: bool>(&self, a: &W, b: &W) -> W {
        let (modulus, mut result, mut carry) = (self.modulus.as_ref(), self.zero(), Sum::ZERO);
        let length = modulus.len();
        let (a, b) = (&a.as_ref()[..length], &b.as_ref()[..length]);
        // The result takes the place of the words of m as they fall out of use.
        let words = result.as_mut();
        for_each_column::<W>(
            length,
            #[inline(always)]
            |column| {
                let end = if IS_SQUARE { column.div_ceil(2) } else { column + 1 };
                let mut sum = Sum::ZERO.plus_column(a, b, column, end);
                if IS_SQUARE {
                    sum = sum.plus(sum);
                    if column.is_multiple_of(2) {
                        sum = sum.plus_product(a[column / 2], a[column / 2]);
                    }
                }
                sum = sum.plus(carry).plus_column(words, modulus, column, column);
                if column < length {
                    words[column] = sum.low.wrapping_mul(self.factor);
                    sum = sum.plus_product(words[column], modulus[0]);
                } else {
                    words[column - length] = sum.low;
                }
                carry = Sum { low: sum.high as u64, high: sum.high >> 64 };
            },
        );
        // Unless the modulus all but fills its words, this is so nearly every time.
        let is_reduced = length > 2 && carry.low == 0 && words.last() < modulus.last();
        if is_reduced { result } else { self.reduce(result, carry.low != 0) }
    }

    /// Brings a number below twice the modulus, whose highest bit is `overflow`, below the modulus.
    #[inline(always)]
    fn reduce(&self, value: W, overflow: bool) -> W {
        let (lowered, borrow) = ripple(&value, &self.modulus, u64::borrowing_sub);
        choose(overflow | !borrow, &lowered, value)
    }
}

/// Columns differ in length, so the compiler unrolls them only if each has a call of its own.
#[inline(always)]
fn for_each_column<W: Words>(length: usize, mut step: impl FnMut(usize)) {
    macro_rules! steps {
        ($($column:literal)*) => { $(if const { $column < 2 * W::FIXED } { step($column) })* };
    }
    steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
    for column in 2 * W::FIXED..2 * length {
        step(column);
    }
}

/// Three words. In this shape a product is added in three instructions; given a third `u64`, the
/// compiler saves up the carries to count them later.
#[derive(Clone, Copy)]
struct Sum {
    low: u64,
    high: u128,
}

impl Sum {
    const ZERO: Self = Self { low: 0, high: 0 };

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let (low, carry) = self.low.overflowing_add(other.low);
        Self { low, high: self.high + other.high + u128::from(carry) }
    }

    #[inline(always)]
    fn plus_product(self, a: u64, b: u64) -> Self {
        let (low, high) = a.carrying_mul(b, self.low);
        Self { low, high: self.high + u128::from(high) }
    }

    /// Adds every `a[i] * b[column - i]` with `i` below `end`.
    #[inline(always)]
    fn plus_column(mut self, a: &[u64], b: &[u64], column: usize, end: usize) -> Self {
        let (start, end) = ((column + 1).saturating_sub(b.len()), end.min(a.len()));
        let others = b[column + 1 - end..column + 1 - start].iter().rev();
        for (&word, &other) in a[start..end].iter().zip(others) {
            self = self.plus_product(word, other);
        }
        self
    }
}

/// Adds or subtracts word by word, and also returns the last carry.
#[inline(always)]
fn ripple<W: Words>(a: &W, b: &W, step: impl Fn(u64, u64, bool) -> (u64, bool)) -> (W, bool) {
    let (mut result, mut carry) = (a.clone(), false);
    for (word, &other) in result.as_mut().iter_mut().zip(b.as_ref()) {
        (*word, carry) = step(*word, other, carry);
    }
    (result, carry)
}

/// `yes` or `no`. The processor would guess a branch wrong half of the time.
#[inline(always)]
pub(super) fn choose<W: Words>(condition: bool, yes: &W, mut no: W) -> W {
    // For long numbers a wrong guess costs less than working out both.
    if no.as_ref().len() > 8 {
        return if condition { yes.clone() } else { no };
    }
    for (word, &other) in no.as_mut().iter_mut().zip(yes.as_ref()) {
        *word = select_unpredictable(condition, other, *word);
    }
    no
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use tabletop::ChaCha8Rng;

    use super::*;

    struct AgreesWithDivision<'a>(&'a UBig);

    impl Job for AgreesWithDivision<'_> {
        type Output = ();

        const IS_WIDE: bool = true;

        fn run<W: Words>(self, ring: &Ring<W>) {
            let (n, scale) = (self.0, UBig::ONE << (64 * ring.modulus.as_ref().len()));
            assert_eq!(ring.one.to_big(), &scale % n);
            let (mut a, mut b) = (ring.sub(&ring.zero(), &ring.one), ring.constant(u64::MAX));
            for _ in 0..20 {
                let (x, y) = (a.to_big(), b.to_big());
                assert_eq!(ring.add(&a, &b).to_big(), (&x + &y) % n);
                assert_eq!(ring.sub(&a, &b).to_big(), (&x + n - &y) % n);
                assert!(ring.square(&a) == ring.mul(&a, &a));
                let product = ring.mul(&a, &b);
                assert!(product.to_big() < *n);
                assert_eq!(product.to_big() * &scale % n, x * y % n);
                (a, b) = (ring.add(&b, &ring.one), product);
            }
        }
    }

    #[test]
    fn every_width_agrees_with_long_division() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for length in 1..=18 {
            let random: Vec<u64> = (0..length).map(|_| rng.random::<u64>() | 1).collect();
            let full = UBig::ONE << (64 * length);
            for n in [random.to_big(), &full - 1u8, &full - 189u8, (full >> 63) + 1u8] {
                run(&n, AgreesWithDivision(&n));
            }
        }
    }
}
