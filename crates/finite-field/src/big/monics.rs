//! The irreducible and the primitive polynomials of one degree.

use std::ops::ControlFlow;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

use super::OutOfReach;
use super::integers::{Factors, has_irreducible_binomials, unit_factors};
use crate::integers::factorize;
use crate::polynomial::Reducer;
use crate::{BigField, Field, Polynomial};

/// The monic polynomials of one degree that are irreducible, or primitive too.
///
/// ```
/// use finite_field::{Field, Monics};
///
/// let quartics = Monics::primitive(&Field::new(2)?, 4)?;
/// assert_eq!(quartics.count(), 2_u8.into());
/// assert!(quartics.iter().map(|it| it.to_string()).eq(["x^4 + x + 1", "x^4 + x^3 + 1"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Monics {
    field: Field,
    degree: usize,
    /// Those of qⁿ - 1, if the polynomials are to be primitive.
    primes: Option<Factors>,
}

impl Monics {
    /// # Panics
    ///
    /// `degree` is 0.
    pub fn irreducible(field: &Field, degree: usize) -> Self {
        assert!(degree > 0, "a constant is not irreducible");
        Self { field: field.clone(), degree, primes: None }
    }

    /// Those modulo which the powers of x are all the nonzero remainders.
    ///
    /// # Errors
    ///
    /// qⁿ - 1 cannot be factored within about a second.
    ///
    /// # Panics
    ///
    /// `degree` is 0.
    pub fn primitive(field: &Field, degree: usize) -> Result<Self, OutOfReach> {
        let all = Self::irreducible(field, degree);
        if all.residues().bit_len() > BigField::MAX_BITS {
            return Err(OutOfReach::Factors);
        }
        let primes =
            unit_factors(&field.characteristic().into(), field.degree() as usize * degree)?;
        Ok(Self { primes: Some(primes), ..all })
    }

    fn residues(&self) -> UBig {
        UBig::from(self.field.order()).pow(self.degree)
    }

    /// How many there are, by Gauss's formula or Euler's function.
    pub fn count(&self) -> UBig {
        let roots = match &self.primes {
            Some(primes) => primes
                .iter()
                .fold(self.residues() - 1_u8, |all, prime| all / prime * (prime - 1_u8)),
            None => {
                let mut terms = vec![(self.degree, 1_i8)];
                for (prime, _) in factorize(self.degree as u32) {
                    terms.extend(
                        terms
                            .clone()
                            .into_iter()
                            .map(|(power, sign)| (power / prime as usize, -sign)),
                    );
                }
                let term =
                    |(power, sign): (usize, i8)| IBig::from(self.field.order()).pow(power) * sign;
                terms.into_iter().map(term).sum::<IBig>().into_parts().1
            }
        };
        roots / self.degree
    }

    /// Each in turn, in the order of their coefficients from the highest down.
    pub fn iter(&self) -> impl Iterator<Item = Polynomial> {
        self.iter_watched(|| ControlFlow::Continue(()))
    }

    /// The same, until `watch` says stop. It is asked before each candidate.
    pub fn iter_watched(
        &self,
        watch: impl Fn() -> ControlFlow<()>,
    ) -> impl Iterator<Item = Polynomial> {
        let (order, mut first) = (self.field.order(), vec![0; self.degree]);
        if self.degree > 1
            && (self.primes.is_some() || !has_irreducible_binomials(&order.into(), self.degree))
        {
            first[1] = 1;
        }
        let next = move |last: &Vec<u32>| {
            let (place, mut next) = (last.iter().position(|&c| c + 1 < order)?, last.clone());
            next[..place].fill(0);
            next[place] += 1;
            Some(next)
        };
        let tails =
            std::iter::successors(Some(first), next).take_while(move |_| watch().is_continue());
        let candidates =
            tails.map(|tail| Polynomial::trimmed(&self.field, [tail, vec![1]].concat()));
        candidates.filter(|it| {
            it.is_irreducible()
                && self.primes.as_ref().is_none_or(|primes| self.generates(it, primes))
        })
    }

    fn generates(&self, modulus: &Polynomial, primes: &Factors) -> bool {
        let (x, reducer) =
            (Polynomial::monomial(self.field.one(), 1) % modulus, Reducer::new(modulus));
        let is_one = |exponent: UBig| {
            reducer.pow(&x, (0..exponent.bit_len()).rev().map(|at| exponent.bit(at))).coefficients()
                == [1]
        };
        !x.is_zero() && !primes.iter().any(|prime| is_one((self.residues() - 1_u8) / prime))
    }
}
