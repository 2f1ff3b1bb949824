//! The start of a chase that leaves nothing over, from equations between polynomials.
//!
//! With `b` for what a row of presses does to its own row, one step of the chase multiplies the
//! state by the matrix `M = [b 1; 1 0]`, whose powers are `Mⁿ = F(n - 1)·M + F(n - 2)` at `b`.

use std::iter::successors;

use finite_field::gf2::Polynomial;

use super::fibonacci::{self, poly_of, row_of};
use crate::rows::{Rows, State};

/// `factor · x ≡ right` modulo a polynomial, ready for any right side.
struct Congruence {
    gcd: Polynomial,
    cofactor: Polynomial,
    /// The modulus over the gcd. Its multiples are the solutions for a right side of zero.
    period: Polynomial,
}

impl Congruence {
    fn new(factor: &Polynomial, modulus: &Polynomial) -> Self {
        let (gcd, cofactor) = factor.gcd_cofactor(modulus);
        Self { period: modulus.div_rem(&gcd).0, gcd, cofactor }
    }

    fn nullity(&self) -> usize {
        self.gcd.degree().unwrap_or(0)
    }

    fn solve(&self, right: &Polynomial) -> Option<Polynomial> {
        let (quotient, remainder) = right.div_rem(&self.gcd);
        remainder.is_zero().then(|| &(&quotient * &self.cofactor) % &self.period)
    }
}

pub(super) struct Starts {
    rows: Rows,
    surface: Surface,
}

enum Surface {
    /// Rows are polynomials in `t` modulo `F(width)`, `b = t + 1`, and `F(height)·start = leftover`.
    Plane(Congruence),
    /// Rows are polynomials in `z` modulo `z^width + 1`, `b = 1 + z + 1/z`, and
    /// `(M^height + 1)·start = leftover`. For `m = height / 2`, that matrix is `M^m` times `b·F(m - 1)`
    /// if the height is even, and times `(F(m) + F(m - 1))·(M + 1)` if it is odd.
    Torus { b: Polynomial, halfway: [Polynomial; 2], unknowns: Box<[Congruence; 2]> },
}

impl Starts {
    /// A torus that wraps across must also wrap down.
    pub(super) fn new(rows: Rows) -> Self {
        let Rows { width, height, .. } = rows;
        if !rows.wraps_down {
            let [modulus, _] = fibonacci::pair(width, &Polynomial::from(0b10), None);
            let [factor, _] = fibonacci::pair(height, &Polynomial::from(0b11), Some(&modulus));
            return Self { rows, surface: Surface::Plane(Congruence::new(&factor, &modulus)) };
        }
        let one = Polynomial::from(1);
        let modulus = &(&one << width) + &one;
        let mut first_column = vec![0; rows.stride()];
        first_column[0] = 1;
        let b = Polynomial::from_words(rows.spread(&first_column));
        let halfway = fibonacci::pair(height / 2, &b, Some(&modulus));
        let factors = if height.is_multiple_of(2) {
            [&b * &halfway[1], &b * &halfway[1]]
        } else {
            let common = &halfway[0] + &halfway[1];
            [&b * &common, common]
        };
        let unknowns = Box::new(factors.map(|factor| Congruence::new(&factor, &modulus)));
        Self { rows, surface: Surface::Torus { b, halfway, unknowns } }
    }

    pub(super) fn nullity(&self) -> usize {
        match &self.surface {
            Surface::Plane(top) => top.nullity(),
            Surface::Torus { unknowns, .. } => unknowns.iter().map(Congruence::nullity).sum(),
        }
    }

    /// The start whose own leftover is `leftover`, if there is one.
    pub(super) fn cancelling(&self, leftover: &State) -> Option<State> {
        match &self.surface {
            Surface::Plane(top) => Some(self.on_plane(&top.solve(&poly_of(&leftover[0]))?)),
            Surface::Torus { b, halfway: [f, g], unknowns } => {
                // The inverse of M^m is F(m - 1)·M + F(m).
                let [r0, r1] = leftover.clone().map(Polynomial::from_words);
                let s0 = &(g * &(&(b * &r0) + &r1)) + &(f * &r0);
                let s1 = &(g * &r0) + &(f * &r1);
                let s0 = if self.rows.height.is_multiple_of(2) { s0 } else { &s0 + &s1 };
                Some(self.on_torus(&unknowns[0].solve(&s0)?, &unknowns[1].solve(&s1)?))
            }
        }
    }

    /// The starts of a basis of the quiet patterns.
    pub(super) fn quiet(&self) -> Box<dyn Iterator<Item = State> + '_> {
        match &self.surface {
            Surface::Plane(top) if top.nullity() == 0 => Box::new(std::iter::empty()),
            Surface::Plane(top) => {
                let next = |[row, zeros]: &State| Some([self.rows.spread(row), zeros.clone()]);
                Box::new(successors(Some(self.on_plane(&top.period)), next).take(top.nullity()))
            }
            Surface::Torus { unknowns, .. } => Box::new((0..2).flat_map(move |which| {
                (0..unknowns[which].nullity()).map(move |shift| {
                    let mut values = <[Polynomial; 2]>::default();
                    values[which] = &unknowns[which].period << shift;
                    self.on_torus(&values[0], &values[1])
                })
            })),
        }
    }

    fn on_plane(&self, top: &Polynomial) -> State {
        [row_of(top, self.rows.stride()), vec![0; self.rows.stride()]]
    }

    /// The unknowns are the top row, and the bottom row (even height) or the sum of both (odd).
    fn on_torus(&self, top: &Polynomial, second: &Polynomial) -> State {
        let bottom = if self.rows.height.is_multiple_of(2) { second } else { &(top + second) };
        [top, bottom].map(|poly| {
            let mut row = poly.words().to_vec();
            row.resize(self.rows.stride(), 0);
            row
        })
    }
}
