//! The modulus that a field gets when its caller names none.

use crate::arithmetic::Arithmetic;
use crate::conway;
use crate::integers::{digits, factorize};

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
