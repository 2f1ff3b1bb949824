//! Reading a polynomial over a field.

use dashu_int::{IBig, UBig};
use mathgames_base::typed::Separator;

use super::expression::{Algebra, Problem, Result, by_zero};
use super::number::{natural, simplified};
use super::{Calculator, Reader, ensure};
use crate::big::digits;
use crate::{BigField, Polynomial};

const MAX_DEGREE: usize = 1 << 20;

impl Reader<'_> {
    /// Reads a polynomial: an expression in `x`, whose coefficients may use `a` and `g`; a list of
    /// coefficients from low to high, as `1,0,1`; or the integer Σ cᵢqⁱ, as `0x11B` over GF(2).
    ///
    /// # Errors
    ///
    /// The text is none of these, its degree is above 2²⁰, or it is a list in brackets, which
    /// some programs write from high to low.
    pub fn polynomial(self, text: &str) -> Result<Polynomial> {
        let (field, plain) = (self.field(), simplified(text).replace('\n', " "));
        let of_values = |values: Vec<u32>| {
            check_degree(values.len().saturating_sub(1))
                .map(|()| Polynomial::trimmed(field, values))
        };
        if let Some(number) = natural(&plain).ok().filter(|_| !self.reduce) {
            let digit = |digit: &UBig| digit.try_into().expect("it is below the order");
            return of_values(digits(number, &field.order().into()).iter().map(digit).collect());
        }
        if plain.contains(',') && !plain.contains("log") {
            ensure!(
                !plain.starts_with(['[', '(', '{']),
                "a list in brackets may run from high to low; leave them out to mean from low to high, or give the polynomial"
            );
            let cells =
                Separator::Mark(',').split(&plain).map(|cell| self.element(&cell).map(u32::from));
            return of_values(cells.collect::<super::Result<_>>()?);
        }
        let big = BigField::from(field);
        self.calculator(&big).either_way(&plain, |calculator, text| {
            let algebra = Polynomials { reader: self, calculator };
            Ok(algebra.dense(calculator.run(&algebra, &calculator.steps(text)?)?))
        })
    }
}

fn check_degree(degree: usize) -> Result<()> {
    let refusal = || Problem::TooLarge.saying(format!("the degree may be at most {MAX_DEGREE}"));
    if degree <= MAX_DEGREE { Ok(()) } else { Err(refusal()) }
}

/// Powers, each with its coefficient, in any order and perhaps repeated. A long sum is quick so.
type Terms = Vec<(usize, u32)>;

struct Polynomials<'f> {
    reader: Reader<'f>,
    calculator: Calculator<'f>,
}

impl Polynomials<'_> {
    fn dense(&self, terms: Terms) -> Polynomial {
        let (field, mut sums) = (self.reader.field(), vec![0; degree(&terms) + 1]);
        terms
            .into_iter()
            .for_each(|(power, c)| sums[power] = field.arithmetic().add(sums[power], c));
        Polynomial::trimmed(field, sums)
    }
}

fn degree(terms: &Terms) -> usize {
    terms.iter().map(|term| term.0).max().unwrap_or_default()
}

fn sparse(polynomial: &Polynomial) -> Terms {
    polynomial.coefficients().iter().copied().enumerate().filter(|term| term.1 != 0).collect()
}

impl Algebra for Polynomials<'_> {
    type Value = Terms;

    fn operand(&self, text: &str) -> Result<Terms> {
        let constant = || Ok((0, self.reader.narrowed(&self.calculator.operand(text)?).value()));
        if text == "x" { Ok(vec![(1, 1)]) } else { constant().map(|term| vec![term]) }
    }

    fn add(&self, mut a: Terms, b: Terms) -> Result<Terms> {
        a.extend(b);
        Ok(if a.len() > 2 * MAX_DEGREE { sparse(&self.dense(a)) } else { a })
    }

    fn negate(&self, a: Terms) -> Terms {
        a.into_iter().map(|(power, c)| (power, self.reader.field().arithmetic().neg(c))).collect()
    }

    fn multiply(&self, a: Terms, b: Terms) -> Result<Terms> {
        check_degree(degree(&a) + degree(&b))?;
        let arithmetic = self.reader.field().arithmetic();
        Ok(match (&a[..], &b[..]) {
            (&[(shift, factor)], terms) | (terms, &[(shift, factor)]) => {
                terms.iter().map(|&(power, c)| (power + shift, arithmetic.mul(c, factor))).collect()
            }
            _ => sparse(&(self.dense(a) * self.dense(b))),
        })
    }

    fn divide(&self, a: Terms, b: Terms) -> Result<Terms> {
        let divisor = Some(self.dense(b)).filter(|it| !it.is_zero()).ok_or_else(by_zero)?;
        let (quotient, rest) = self.dense(a).div_rem(&divisor);
        ensure!(rest.is_zero(), "this division leaves a remainder");
        Ok(sparse(&quotient))
    }

    fn power(&self, base: Terms, exponent: IBig) -> Result<Terms> {
        let field = self.reader.field();
        if degree(&base) == 0 {
            let constant = self.calculator.operand(&self.dense(base)[0].to_string())?;
            return Ok(vec![(
                0,
                self.reader.narrowed(&self.calculator.power(constant, exponent)?).value(),
            )]);
        }
        ensure!(exponent >= IBig::ZERO, "a polynomial has no negative powers of x");
        let exponent = usize::try_from(exponent).unwrap_or(usize::MAX);
        check_degree(degree(&base).saturating_mul(exponent))?;
        Ok(match base[..] {
            [(power, c)] => vec![(power * exponent, field.element(c).pow(exponent as i64).value())],
            _ => sparse(&self.dense(base).pow(exponent)),
        })
    }
}
