//! Division: by Newton's iteration once, and in Barrett's way again and again.

use super::Polynomial;
use super::ntt::{Convolver, MAX_SIZE, Spectrum};
use super::product::{SHORT, product};
use crate::{Field, InstructionSet};

/// Up to this length of the divisor or the quotient, long division is the quicker.
const LONG_DIVISION: usize = 6 * SHORT;

pub(super) fn div_rem(dividend: &Polynomial, divisor: &Polynomial) -> (Polynomial, Polynomial) {
    let (field, degree) = (&dividend.field, divisor.degree().expect("division by zero"));
    let (arithmetic, length) = (field.arithmetic(), dividend.len().saturating_sub(degree));
    if let Some(packed) = dividend.packed().filter(|_| length > 2) {
        let (quotient, rest) = packed.div_rem(&super::pack(&divisor.coefficients));
        return (dividend.unpacked(&quotient), dividend.unpacked(&rest));
    }
    if length.min(degree) > LONG_DIVISION {
        let top =
            |of: &Polynomial| Vec::from_iter(of.coefficients.iter().rev().take(length).copied());
        let mut quotient =
            product(field, &top(dividend), &reciprocal(field, &top(divisor), length));
        quotient.resize(length, 0);
        quotient.reverse();
        let quotient = dividend.with(quotient);
        let rest = dividend - &quotient * divisor;
        return (quotient, rest);
    }
    let scale = arithmetic.inverse(divisor[degree]);
    let (mut rest, mut quotient) = (dividend.coefficients.clone(), vec![0; length]);
    for (place, term) in quotient.iter_mut().enumerate().rev() {
        *term = arithmetic.mul(rest[place + degree], scale);
        arithmetic.add_multiple(&mut rest[place..], arithmetic.neg(*term), &divisor.coefficients);
    }
    (dividend.with(quotient), dividend.with(rest))
}

/// The first `length` terms of the power series 1 / `series`.
fn reciprocal(field: &Field, series: &[u32], length: usize) -> Vec<u32> {
    if length == 1 {
        return vec![field.arithmetic().inverse(series[0])];
    }
    let mut known = reciprocal(field, series, length.div_ceil(2));
    let mut error = product(field, &series[..length.min(series.len())], &known);
    error.resize(length, 0);
    let correction = product(field, &error[known.len()..], &known);
    known.extend(correction.into_iter().map(|term| field.arithmetic().neg(term)));
    known.resize(length, 0);
    known
}

/// Products of remainders, modulo one polynomial f of degree n.
pub(crate) struct Reducer {
    modulus: Polynomial,
    fast: Option<Barrett>,
}

struct Barrett {
    convolver: Convolver,
    /// The least power of two from n on.
    size: usize,
    /// Of x²ⁿ⁻² / f, at twice that size.
    reciprocal: Spectrum,
    modulus: Spectrum,
}

impl Reducer {
    #[track_caller]
    pub(crate) fn new(modulus: &Polynomial) -> Self {
        let (field, n) = (&modulus.field, modulus.degree().expect("division by zero"));
        let pays = field.degree() == 1 && field.order() > 2 && (SHORT..MAX_SIZE / 2).contains(&n);
        let fast = pays.then(|| {
            let size = n.next_power_of_two();
            let convolver = Convolver::new(field.order(), 2 * size, InstructionSet::best());
            let quotient = Polynomial::monomial(field.one(), 2 * n - 2) / modulus;
            let reciprocal = convolver.spectrum(&quotient.coefficients, 2 * size);
            let modulus =
                convolver.spectrum(&folded(field, modulus.coefficients.clone(), size), size);
            Barrett { convolver, size, reciprocal, modulus }
        });
        Self { modulus: modulus.clone(), fast }
    }

    pub(super) fn modulus(&self) -> &Polynomial {
        &self.modulus
    }

    /// Both must be of lower degree than the modulus.
    pub(super) fn mul(&self, a: &Polynomial, b: &Polynomial) -> Polynomial {
        self.times(b)(a)
    }

    /// Multiplication by `factor`, which is transformed only once.
    pub(super) fn times<'a>(
        &'a self,
        factor: &'a Polynomial,
    ) -> impl Fn(&Polynomial) -> Polynomial + 'a {
        let fast = self
            .fast
            .as_ref()
            .map(|it| (it, it.convolver.spectrum(&factor.coefficients, 2 * it.size)));
        move |other| {
            let Some((Barrett { convolver, size, reciprocal, modulus }, spectrum)) = &fast else {
                return other * factor % &self.modulus;
            };
            let (field, n) = (&factor.field, self.modulus.len() - 1);
            let own = match std::ptr::eq(other, factor) {
                true => spectrum.clone(),
                false => convolver.spectrum(&other.coefficients, 2 * size),
            };
            let whole = convolver.product(own, spectrum, 0..2 * n - 1);
            let quotient = convolver.product(
                convolver.spectrum(&whole[n..], 2 * size),
                reciprocal,
                n - 2..2 * n - 3,
            );
            // The remainder is short, so it is its own remainder by x^size - 1.
            let multiple = convolver.product(convolver.spectrum(&quotient, *size), modulus, 0..n);
            let mut rest = folded(field, whole, *size);
            rest.truncate(n);
            field.arithmetic().add_multiple(&mut rest, field.order() - 1, &multiple);
            factor.with(rest)
        }
    }

    /// `exponent` is bits, from the highest.
    pub(crate) fn pow(
        &self,
        base: &Polynomial,
        exponent: impl Iterator<Item = bool>,
    ) -> Polynomial {
        let times_base = self.times(base);
        exponent.fold(base.with(vec![1]) % &self.modulus, |power, bit| {
            let square = self.mul(&power, &power);
            if bit { times_base(&square) } else { square }
        })
    }
}

/// At most `2 × size` coefficients, modulo x^`size` - 1.
fn folded(field: &Field, mut coefficients: Vec<u32>, size: usize) -> Vec<u32> {
    let high = coefficients.split_off(size.min(coefficients.len()));
    field.arithmetic().add_multiple(&mut coefficients, 1, &high);
    coefficients
}
