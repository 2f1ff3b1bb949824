//! The polynomials over GF(p) modulo a monic one, each written as the integer Σ cᵢpⁱ.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::integers::digits;
use crate::gf2;
use crate::integers::factorize;

pub(super) struct Ring {
    pub(super) p: UBig,
    pub(super) order: UBig,
    pub(super) modulus: Vec<UBig>,
    /// The modulus, if p is 2.
    binary: Option<gf2::Polynomial>,
}

impl Ring {
    pub(super) fn new(p: UBig, modulus: Vec<UBig>) -> Self {
        let mut ring = Self { order: p.pow(modulus.len() - 1), p, modulus, binary: None };
        ring.binary = (!ring.p.bit(0)).then(|| packed(&ring.join(ring.modulus.iter().cloned())));
        ring
    }

    pub(super) fn split(&self, value: &UBig) -> Vec<UBig> {
        let mut digits = digits(value.clone(), &self.p);
        digits.resize(self.modulus.len() - 1, UBig::ZERO);
        digits
    }

    fn join(&self, digits: impl DoubleEndedIterator<Item = UBig>) -> UBig {
        digits.rev().fold(UBig::ZERO, |value, digit| value * &self.p + digit % &self.p)
    }

    pub(super) fn add(&self, a: &UBig, b: &UBig) -> UBig {
        if self.binary.is_some() {
            return a ^ b;
        }
        self.join(self.split(a).into_iter().zip(self.split(b)).map(|(a, b)| a + b))
    }

    pub(super) fn neg(&self, a: &UBig) -> UBig {
        self.join(self.split(a).into_iter().map(|digit| &self.p - digit))
    }

    pub(super) fn mul(&self, a: &UBig, b: &UBig) -> UBig {
        let k = self.modulus.len() - 1;
        if k == 1 {
            return a * b % &self.p;
        }
        if let Some(modulus) = &self.binary {
            let rest = &(&packed(a) * &packed(b)) % modulus;
            return UBig::from_le_bytes(&Vec::from_iter(
                rest.words().iter().flat_map(|it| it.to_le_bytes()),
            ));
        }
        let (mut product, b) = (vec![UBig::ZERO; 2 * k - 1], self.split(b));
        let add_multiple = |sums: &mut [UBig], factor: UBig, terms: &[UBig]| {
            let terms = sums.iter_mut().zip(terms).filter(|(_, term)| !term.is_zero());
            terms.for_each(|(sum, term)| *sum += &factor * term);
        };
        for (place, factor) in self.split(a).into_iter().enumerate() {
            add_multiple(&mut product[place..], factor, &b);
        }
        for place in (0..k - 1).rev() {
            let factor = &self.p - &product[place + k] % &self.p;
            add_multiple(&mut product[place..], factor, &self.modulus);
        }
        self.join(product.into_iter().take(k))
    }

    pub(super) fn pow(&self, base: &UBig, exponent: &UBig) -> UBig {
        (0..exponent.bit_len()).rev().fold(UBig::ONE, |power, place| {
            let square = self.mul(&power, &power);
            if exponent.bit(place) { self.mul(&square, base) } else { square }
        })
    }

    /// Rabin's test. If x^q is x, this is a product of fields, and its units are those with u^(q-1) = 1.
    pub(super) fn is_field(&self) -> bool {
        let (x, k) = (&self.p, self.modulus.len() - 1);
        let is_outside_subfield = |&(prime, _): &(u32, u32)| {
            let gap = self.add(&self.pow(x, &self.p.pow(k / prime as usize)), &self.neg(x));
            self.pow(&gap, &(&self.order - 1_u8)).is_one()
        };
        let has_plain_root =
            || self.modulus[0].is_zero() || (self.modulus.iter().sum::<UBig>() % &self.p).is_zero();
        k == 1
            || !has_plain_root()
                && self.pow(x, &self.order) == *x
                && factorize(k as u32).iter().all(is_outside_subfield)
    }
}

fn packed(value: &UBig) -> gf2::Polynomial {
    let word = |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    gf2::Polynomial::from_words(value.to_le_bytes().chunks(8).map(word).collect())
}
