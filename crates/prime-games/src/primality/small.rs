//! The primes below 1024, each ready to divide by one multiplication.

use dashu_int::UBig;

pub(crate) const BOUND: u64 = 1024;

#[derive(Clone, Copy)]
pub(crate) struct SmallPrime {
    pub(crate) value: u64,
    inverse: u64,
    largest_quotient: u64,
}

impl SmallPrime {
    /// The quotient, if there is no remainder.
    pub(crate) const fn divide(&self, n: u64) -> Option<u64> {
        let quotient = n.wrapping_mul(self.inverse);
        if quotient <= self.largest_quotient { Some(quotient) } else { None }
    }
}

pub(crate) static ODD_PRIMES: [SmallPrime; 171] = {
    let mut primes = [SmallPrime { value: 0, inverse: 0, largest_quotient: 0 }; 171];
    let (mut found, mut value) = (0, 3);
    while value < BOUND {
        let mut tried = 0;
        while tried < found && primes[tried].divide(value).is_none() {
            tried += 1;
        }
        if tried == found {
            primes[found] =
                SmallPrime { value, inverse: inverse(value), largest_quotient: u64::MAX / value };
            found += 1;
        }
        value += 2;
    }
    assert!(found == primes.len());
    primes
};

/// The inverse of an odd number modulo 2⁶⁴. Each of Newton's steps doubles the bits that are right.
pub(crate) const fn inverse(odd: u64) -> u64 {
    let (mut inverse, mut bits) = (odd.wrapping_mul(3) ^ 2, 5);
    while bits < 64 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
        bits *= 2;
    }
    inverse
}

/// Whether a prime below [`BOUND`] divides `n`.
pub(super) fn divides(n: &UBig) -> bool {
    // Six of them multiply within a word, and so share one long division.
    n.trailing_zeros() != Some(0)
        || ODD_PRIMES.chunks(6).any(|primes| {
            let remainder = n % primes.iter().map(|prime| prime.value).product::<u64>();
            primes.iter().any(|prime| prime.divide(remainder).is_some())
        })
}
