//! Putting one polynomial into others, modulo a third, by the method of Brent and Kung.

use super::{Polynomial, Reducer, bits};
use crate::Matrix;

/// The most entries in a table of powers.
const MAX_TABLE: usize = 1 << 23;

/// The map g → g(h).
pub(super) struct Composer {
    /// The first powers of h, one in each row.
    powers: Matrix,
    next_power: Polynomial,
}

impl Composer {
    /// It is set up to be used about so many `times`.
    pub(super) fn new(reducer: &Reducer, inner: &Polynomial, times: usize) -> Self {
        let n = reducer.modulus().len() - 1;
        let rows = (n * times).isqrt().min(n).min(MAX_TABLE / n).max(1);
        let (mut values, mut power, step) = (Vec::new(), inner.with(vec![1]), reducer.times(inner));
        for row in 1..=rows {
            values.extend(&power.coefficients);
            values.resize(row * n, 0);
            power = step(&power);
        }
        let powers = Matrix::new(&inner.field, rows, n, values).expect("they are coefficients");
        Self { powers, next_power: power }
    }

    pub(super) fn apply(&self, reducer: &Reducer, outer: &Polynomial) -> Polynomial {
        let (width, mut values) = (self.powers.rows(), outer.coefficients.clone());
        let rows = outer.len().div_ceil(width).max(1);
        values.resize(rows * width, 0);
        let parts = Matrix::new(&outer.field, rows, width, values).expect("they are coefficients");
        let (parts, step) = (parts * &self.powers, reducer.times(&self.next_power));
        let parts = (0..rows).rev().map(|row| outer.with(parts.row(row).to_vec()));
        parts.reduce(|sum, part| step(&sum) + part).expect("there is a row")
    }
}

/// The map g → g^q, which is also g → g(x^q). It is meant to be used about so many `times`.
pub(super) fn frobenius(reducer: &Reducer, times: usize) -> impl Fn(&Polynomial) -> Polynomial {
    let (modulus, order) = (reducer.modulus(), u64::from(reducer.modulus().field.order()));
    let power = move |base: &Polynomial| reducer.pow(base, bits(order));
    let pays = times > 1 && 4 * modulus.len() < times * (order.ilog2() as usize).pow(2) * 2;
    let x = || modulus.with(vec![0, 1]) % modulus;
    let composer = pays.then(|| Composer::new(reducer, &power(&x()), times));
    move |outer| composer.as_ref().map_or_else(|| power(outer), |it| it.apply(reducer, outer))
}
