//! The Conway polynomials, found from their definition.
//!
//! Write a monic polynomial over GF(p) as xᵏ - a₁xᵏ⁻¹ + a₂xᵏ⁻² - …, and order such polynomials by
//! (a₁, a₂, …). The Conway polynomial is the first that is primitive and compatible with the
//! subfields: for each d that divides k, x^((pᵏ - 1)/(pᵈ - 1)) is a root of the one of degree d.
//!
//! The search uses only prime fields, which do not depend on the table that it writes.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result};
use finite_field::{Field, Polynomial, prime_power};

use super::{Generated, notice};

const LARGEST_ORDER: u32 = 65536;

pub(super) fn files() -> Result<Vec<Generated>> {
    let mut lines = BTreeMap::new();
    for p in (2..=LARGEST_ORDER.isqrt()).filter(|&p| is_prime(p)) {
        let field = Field::new(p)?;
        let mut found = Vec::new();
        for k in 1..=LARGEST_ORDER.ilog(p) {
            let polynomial = conway(&field, k, &found)?;
            let value = polynomial.coefficients().iter().rev().fold(0, |value, c| value * p + c);
            if k > 1 {
                lines.insert(p.pow(k), (value, polynomial.to_string()));
            }
            found.push(polynomial);
        }
    }
    let mut text = format!("//! {}\n\n", notice("conway"));
    text +=
        "/// Each order pᵏ ≤ 65536 with k ≥ 2, and its Conway polynomial as the integer Σ cᵢpⁱ.\n";
    text += "#[rustfmt::skip]\npub(crate) const POLYNOMIALS: &[(u32, u32)] = &[\n";
    for (order, (value, polynomial)) in lines {
        writeln!(text, "    ({order:5}, {value:6}), // {polynomial}")?;
    }
    text += "];\n";
    Ok(vec![Generated { path: "crates/finite-field/src/conway.rs".into(), text }])
}

fn is_prime(n: u32) -> bool {
    prime_power(n) == Some((n, 1))
}

/// `lower` holds the Conway polynomials of the degrees from 1 to `k - 1`.
fn conway(field: &Field, k: u32, lower: &[Polynomial]) -> Result<Polynomial> {
    let p = field.order();
    let units = p.pow(k) - 1;
    let primes: Vec<u32> =
        (2..=units).filter(|&n| units.is_multiple_of(n) && is_prime(n)).collect();
    let (x, one) = (Polynomial::new(field, [0, 1])?, Polynomial::new(field, [1])?);
    (0..=units)
        .map(|index| {
            let coefficient = |place| {
                let a = field.element(index / p.pow(place) % p);
                if (k - place).is_multiple_of(2) { a.value() } else { (-a).value() }
            };
            Polynomial::new(field, (0..k).map(coefficient).chain([1])).expect("digits are elements")
        })
        .find(|candidate| {
            let power = |exponent: u32| x.pow_mod(exponent.into(), candidate);
            let mut subfields = (1..).zip(lower).filter(|&(d, _)| k.is_multiple_of(d));
            subfields.all(|(d, conway)| is_root(conway, &power(units / (p.pow(d) - 1)), candidate))
                && power(units) == one
                && primes.iter().all(|prime| power(units / prime) != one)
        })
        .with_context(|| format!("found no Conway polynomial for {p}^{k}"))
}

/// Whether `polynomial`, taken at `root`, is 0 modulo `modulus`.
fn is_root(polynomial: &Polynomial, root: &Polynomial, modulus: &Polynomial) -> bool {
    let field = polynomial.field();
    let constant = |&value: &u32| Polynomial::new(field, [value]).expect("it is a coefficient");
    let terms = polynomial.coefficients().iter().rev().map(constant);
    terms.reduce(|sum, term| &(&(&sum * root) + &term) % modulus).is_some_and(|sum| sum.is_zero())
}
