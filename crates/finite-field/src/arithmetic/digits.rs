//! GF(pᵏ) for an odd p without tables of logarithms: long multiplication of the digits.

use super::Residues;

/// 3²⁰ is the last power of an odd prime below 2³².
const MAX_DEGREE: usize = 20;

pub(super) struct Digits {
    residues: Residues,
    degree: usize,
    /// The nonzero terms of what xᵏ is congruent to, as place and coefficient.
    overflow: Vec<(usize, u64)>,
}

impl Digits {
    pub(super) fn new(p: u32, modulus: &[u32]) -> Self {
        let degree = modulus.len() - 1;
        let terms = modulus[..degree].iter().enumerate().filter(|&(_, &c)| c != 0);
        let overflow = terms.map(|(place, c)| (place, u64::from(p - c))).collect();
        Self { residues: Residues::new(p), degree, overflow }
    }

    fn split(&self, value: u32) -> [u32; MAX_DEGREE] {
        let mut digits = [0; MAX_DEGREE];
        let mut rest = value.into();
        for digit in &mut digits[..self.degree] {
            (rest, *digit) = self.residues.div_rem(rest);
        }
        digits
    }

    fn join(&self, digit: impl Fn(usize) -> u32) -> u32 {
        (0..self.degree).rev().fold(0, |value, place| value * self.residues.prime() + digit(place))
    }

    pub(super) fn add(&self, a: u32, b: u32) -> u32 {
        let (a, b) = (self.split(a), self.split(b));
        self.join(|place| self.residues.add(a[place], b[place]))
    }

    pub(super) fn neg(&self, a: u32) -> u32 {
        let a = self.split(a);
        self.join(|place| self.residues.neg(a[place]))
    }

    pub(super) fn mul(&self, a: u32, b: u32) -> u32 {
        let (a, b, k) = (self.split(a), self.split(b), self.degree);
        let mut product = [0; 2 * MAX_DEGREE];
        for (place, &a) in a[..k].iter().enumerate() {
            for (sum, &b) in product[place..].iter_mut().zip(&b[..k]) {
                *sum += u64::from(a) * u64::from(b);
            }
        }
        for excess in (0..k - 1).rev() {
            let top = u64::from(self.residues.reduce(product[k + excess]));
            for &(place, coefficient) in &self.overflow {
                product[excess + place] += top * coefficient;
            }
        }
        self.join(|place| self.residues.reduce(product[place]))
    }
}
