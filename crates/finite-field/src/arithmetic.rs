//! Arithmetic on the integers that stand for elements, in the way that suits each kind of field.

mod binary;
mod digits;
mod residues;
mod tables;

use binary::Binary;
use digits::Digits;
pub(crate) use residues::{Residues, below, shoup};
use tables::Tables;

use crate::integers::factorize;

/// The largest order for which logarithms are kept in tables.
const TABLE_LIMIT: u32 = 1 << 16;

/// The polynomials over GF(p) modulo a monic one, each written as the integer Σ cᵢpⁱ.
pub(crate) struct Arithmetic {
    order: u32,
    characteristic: u32,
    method: Method,
}

enum Method {
    Residues(Residues),
    Tables(Tables),
    Binary(Binary),
    Digits(Digits),
}

impl Arithmetic {
    /// Quick to set up, and right for a reducible modulus too.
    pub(crate) fn without_tables(p: u32, modulus: &[u32]) -> Self {
        let degree = modulus.len() as u32 - 1;
        let method = match (p, degree) {
            (_, 1) => Method::Residues(Residues::new(p)),
            (2, _) => Method::Binary(Binary::new(modulus)),
            _ => Method::Digits(Digits::new(p, modulus)),
        };
        Self { order: p.pow(degree), characteristic: p, method }
    }

    /// Switches to tables of the powers of `generator`, in the fields where they pay.
    pub(crate) fn tabulated(self, generator: u32) -> Self {
        if self.order == self.characteristic || self.order > TABLE_LIMIT {
            return self;
        }
        Self { method: Method::Tables(Tables::new(&self, generator)), ..self }
    }

    #[inline]
    pub(crate) fn order(&self) -> u32 {
        self.order
    }

    #[inline]
    pub(crate) fn characteristic(&self) -> u32 {
        self.characteristic
    }

    #[inline]
    pub(crate) fn add(&self, a: u32, b: u32) -> u32 {
        match &self.method {
            Method::Residues(residues) => residues.add(a, b),
            Method::Tables(tables) if self.characteristic != 2 => tables.add(a, b),
            Method::Tables(_) | Method::Binary(_) => a ^ b,
            Method::Digits(digits) => digits.add(a, b),
        }
    }

    #[inline]
    pub(crate) fn neg(&self, a: u32) -> u32 {
        match &self.method {
            Method::Residues(residues) => residues.neg(a),
            Method::Tables(tables) if self.characteristic != 2 => tables.neg(a),
            Method::Tables(_) | Method::Binary(_) => a,
            Method::Digits(digits) => digits.neg(a),
        }
    }

    #[inline]
    pub(crate) fn sub(&self, a: u32, b: u32) -> u32 {
        self.add(a, self.neg(b))
    }

    #[inline]
    pub(crate) fn mul(&self, a: u32, b: u32) -> u32 {
        match &self.method {
            Method::Residues(residues) => residues.mul(a, b),
            Method::Tables(tables) => tables.mul(a, b),
            Method::Binary(binary) => binary.mul(a, b),
            Method::Digits(digits) => digits.mul(a, b),
        }
    }

    /// Adds `factor` times each of `source` to each of `target`, for as far as both go.
    pub(crate) fn add_multiple(&self, target: &mut [u32], factor: u32, source: &[u32]) {
        match &self.method {
            _ if factor == 0 => {}
            Method::Residues(residues) => residues.add_multiple(target, factor, source),
            _ => {
                let pairs = target.iter_mut().zip(source);
                pairs.for_each(|(sum, &value)| *sum = self.add(*sum, self.mul(factor, value)));
            }
        }
    }

    pub(crate) fn pow(&self, mut base: u32, mut exponent: u32) -> u32 {
        if let (Method::Tables(tables), 1..) = (&self.method, base) {
            return tables.pow(base, exponent);
        }
        let mut power = 1;
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = self.mul(power, base);
            }
            base = self.mul(base, base);
            exponent /= 2;
        }
        power
    }

    /// `a` must not be 0.
    #[inline]
    pub(crate) fn inverse(&self, a: u32) -> u32 {
        match &self.method {
            Method::Residues(residues) => residues.inverse(a),
            Method::Tables(tables) => tables.inverse(a),
            _ => self.pow(a, self.order - 2),
        }
    }

    /// The logarithm of a nonzero `a` to the tabulated generator, if there are tables.
    pub(crate) fn tabulated_log(&self, a: u32) -> Option<u32> {
        match &self.method {
            Method::Tables(tables) => Some(tables.log(a)),
            _ => None,
        }
    }

    /// `a`, aᵖ, and so on, until `a` would come again. The modulus must be irreducible.
    pub(crate) fn conjugates(&self, a: u32) -> impl Iterator<Item = u32> {
        let next =
            move |&last: &u32| Some(self.pow(last, self.characteristic)).filter(|&it| it != a);
        std::iter::successors(Some(a), next)
    }

    /// The product of x - c over the conjugates c of `a`, from its constant term up.
    pub(crate) fn minimal_polynomial(&self, a: u32) -> Vec<u32> {
        self.conjugates(a).fold(vec![1], |product, root| {
            let mut next = [&[0], &product[..]].concat();
            self.add_multiple(&mut next, self.neg(root), &product);
            next
        })
    }

    /// Whether the powers of `a` are all the nonzero values. `factors` are those of their number.
    pub(crate) fn generates(&self, a: u32, factors: &[(u32, u32)]) -> bool {
        let units = self.order - 1;
        self.pow(a, units) == 1 && factors.iter().all(|&(prime, _)| self.pow(a, units / prime) != 1)
    }

    /// The least value that generates all the nonzero ones. The modulus must be irreducible.
    pub(crate) fn least_generator(&self) -> u32 {
        let factors = factorize(self.order - 1);
        // The powers of a constant are constants, so in an extension the search starts at x.
        let start = if self.order == self.characteristic { 1 } else { self.characteristic };
        (start..self.order)
            .find(|&a| self.generates(a, &factors))
            .expect("the nonzero elements of a finite field form a cyclic group")
    }
}
