//! Arithmetic modulo an odd number, in Montgomery's form: x is kept as x·2^(64·words).
//!
//! It is written once, over slices. For an array the compiler knows the length, unrolls every loop
//! and keeps the words in registers; a `Vec` serves for the lengths past that.

use std::hint::select_unpredictable;

use dashu_int::UBig;

use super::small;

/// The most words in an array.
const WIDEST: usize = 16;

/// The words of a number, lowest first.
pub(crate) trait Words: AsRef<[u64]> + AsMut<[u64]> + Clone + PartialEq {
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

    /// Multiplies by one word of `b` at a time, and after each clears the lowest word of the sum.
    #[inline(always)]
    pub(crate) fn mul(&self, a: &W, b: &W) -> W {
        let (mut product, mut overflow) = (self.zero(), false);
        let (sum, modulus) = (product.as_mut(), self.modulus.as_ref());
        let (a, last) = (&a.as_ref()[..sum.len()], sum.len() - 1);
        for &word in b.as_ref() {
            let (low, mut carry) = a[0].carrying_mul(word, sum[0]);
            let multiple = low.wrapping_mul(self.factor);
            let (_, mut other_carry) = modulus[0].carrying_mul(multiple, low);
            for index in 1..sum.len() {
                let partial;
                (partial, carry) = a[index].carrying_mul_add(word, sum[index], carry);
                (sum[index - 1], other_carry) =
                    modulus[index].carrying_mul_add(multiple, partial, other_carry);
            }
            (sum[last], overflow) = carry.carrying_add(other_carry, overflow);
        }
        self.reduce(product, overflow)
    }

    /// Takes each product of two different words once, and doubles them. That pays from 6 words on.
    #[inline(always)]
    pub(crate) fn square(&self, a: &W) -> W {
        let (words, modulus) = (a.as_ref(), self.modulus.as_ref());
        let length = words.len();
        if !(6..=WIDEST).contains(&length) {
            return self.mul(a, a);
        }
        let mut sum = [0; 2 * WIDEST];
        for (index, &word) in words.iter().enumerate() {
            sum[index + length] =
                add_multiple(&mut sum[2 * index + 1..], &words[index + 1..], word);
        }
        let (mut shifted_out, mut carry) = (0, false);
        for (pair, &word) in sum.as_chunks_mut().0.iter_mut().zip(words) {
            let ([low, high], square) = (*pair, word.carrying_mul(word, 0));
            (pair[0], carry) = (low << 1 | shifted_out).carrying_add(square.0, carry);
            (pair[1], carry) = (high << 1 | low >> 63).carrying_add(square.1, carry);
            shifted_out = high >> 63;
        }
        let mut overflow = false;
        for index in 0..length {
            let multiple = sum[index].wrapping_mul(self.factor);
            let carry = add_multiple(&mut sum[index..], modulus, multiple);
            (sum[index + length], overflow) = sum[index + length].carrying_add(carry, overflow);
        }
        let mut square = self.zero();
        square.as_mut().copy_from_slice(&sum[length..2 * length]);
        self.reduce(square, overflow)
    }

    /// Brings a number below twice the modulus, whose highest bit is `overflow`, below the modulus.
    #[inline(always)]
    fn reduce(&self, value: W, overflow: bool) -> W {
        let (lowered, borrow) = ripple(&value, &self.modulus, u64::borrowing_sub);
        choose(overflow | !borrow, &lowered, value)
    }
}

/// Adds `factor` times `words` to the start of `sum`, and returns the word that is carried out.
#[inline(always)]
fn add_multiple(sum: &mut [u64], words: &[u64], factor: u64) -> u64 {
    let mut carry = 0;
    for (sum, &word) in sum[..words.len()].iter_mut().zip(words) {
        (*sum, carry) = word.carrying_mul_add(factor, *sum, carry);
    }
    carry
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
