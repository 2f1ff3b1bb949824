//! The modulus of a field: the default one, and the test of any other.

use crate::arithmetic::Arithmetic;
use crate::integers::{digits, factorize};
use crate::{Field, FieldError, Polynomial, conway};

/// A primitive polynomial of degree `k` over GF(`p`), from its constant term up.
pub(crate) fn default_modulus(p: u32, k: u32) -> Vec<u32> {
    let order = p.pow(k);
    if k == 1 {
        let residues = Arithmetic::without_tables(p, &[0, 1]);
        return vec![residues.neg(residues.least_generator()), 1];
    }
    if let Some(&(_, polynomial)) = conway::POLYNOMIALS.iter().find(|entry| entry.0 == order) {
        return digits(polynomial.into(), p).collect();
    }
    let factors = factorize(order - 1);
    // No xᵏ + c is primitive, so the search starts at xᵏ + x.
    (p..order)
        .map(|tail| digits(u64::from(order) + u64::from(tail), p).collect::<Vec<_>>())
        // If x has pᵏ - 1 different powers, every residue but 0 is a unit: the modulus is irreducible.
        .find(|modulus| Arithmetic::without_tables(p, modulus).generates(p, &factors))
        .expect("there are primitive polynomials of every degree")
}

/// Checks that `modulus` is monic, of degree `degree` and irreducible over `prime_field`.
pub(crate) fn check_modulus(
    prime_field: &Field,
    degree: u32,
    modulus: &[u32],
) -> Result<(), FieldError> {
    let p = prime_field.order();
    let monic = modulus.len() == degree as usize + 1 && modulus.last() == Some(&1);
    let (true, Ok(polynomial)) = (monic, Polynomial::new(prime_field, modulus.to_vec())) else {
        let modulus = modulus.to_vec();
        return Err(FieldError::MalformedModulus { modulus, characteristic: p, degree });
    };
    if polynomial.is_irreducible() {
        return Ok(());
    }
    // There are at most 2√q monic polynomials of up to half the degree.
    let factor = (1..=degree / 2)
        .flat_map(|degree| p.pow(degree)..2 * p.pow(degree))
        .map(|value| Polynomial::trimmed(prime_field, digits(value.into(), p).collect()))
        .find(|factor| (&polynomial % factor).is_zero())
        .expect("a reducible polynomial has a factor of at most half its degree");
    let factor = factor.coefficients().to_vec();
    Err(FieldError::ReducibleModulus { modulus: modulus.to_vec(), factor })
}

/// Whether the default modulus for the order of `field` is known to be the Conway polynomial.
#[cfg(feature = "cli")]
pub(crate) fn has_conway_default(field: &Field) -> bool {
    field.degree() == 1 || conway::POLYNOMIALS.iter().any(|entry| entry.0 == field.order())
}
