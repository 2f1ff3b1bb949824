//! The ways to write an element. Each can be read again.

use std::fmt::{Display, LowerHex};

use serde::{Deserialize, Serialize};

use crate::terms::{in_powers_of, in_x};
use crate::{BigElement, Element, Matrix, OutOfReach, Polynomial};

/// How elements are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Notation {
    /// 11
    #[default]
    #[cfg_attr(feature = "cli", value(alias = "int"))]
    Integer,
    /// 0xb
    Hex,
    /// x^3 + x + 1
    #[cfg_attr(feature = "cli", value(alias = "poly"))]
    Polynomial,
    /// g^7, a power of the primitive element
    Power,
}

impl Notation {
    /// An element.
    pub fn element(self, element: Element<'_>) -> String {
        self.in_terms_of('x', element)
    }

    fn in_terms_of(self, variable: char, element: Element<'_>) -> String {
        match self {
            Self::Polynomial => in_powers_of(variable, &element.coefficients()),
            Self::Power => power(element.log(element.field().primitive_element())),
            _ => self.number(element.value()),
        }
    }

    /// An element of a large field.
    ///
    /// # Errors
    ///
    /// It is to be a power, and its logarithm is out of reach.
    pub fn big_element(self, element: &BigElement<'_>) -> Result<String, OutOfReach> {
        Ok(match self {
            Self::Polynomial => in_x(&element.coefficients()),
            Self::Power => power(element.log(&element.field().primitive_element()?)?),
            _ => self.number(element.value()),
        })
    }

    fn number(self, value: impl Display + LowerHex) -> String {
        if self == Self::Hex { format!("{value:#x}") } else { value.to_string() }
    }

    /// A polynomial in x. Coefficients that are polynomials themselves are written in `a`.
    pub fn polynomial(self, polynomial: &Polynomial) -> String {
        let shown = |&value: &u32| match value {
            0 | 1 => value.to_string(),
            _ => self.in_terms_of('a', polynomial.field().element(value)),
        };
        in_x(&Vec::from_iter(polynomial.coefficients().iter().map(shown)))
    }

    /// A constant times some powers, as in `2 * (x + 1)^2 * (x^2 + 1)`.
    pub fn factored(self, unit: Element<'_>, factors: &[(Polynomial, usize)]) -> String {
        let constant = Some((Polynomial::monomial(unit, 0), 1))
            .filter(|_| unit.value() != 1 || factors.is_empty());
        let is_alone = constant.iter().count() + factors.len() == 1;
        let power = |(factor, times): &(Polynomial, usize)| {
            let text = self.polynomial(factor);
            let is_bare = !text.contains('+') || is_alone && *times == 1;
            let base = if is_bare { text } else { format!("({text})") };
            if *times == 1 { base } else { format!("{base}^{times}") }
        };
        Vec::from_iter(constant.iter().chain(factors).map(power)).join(" * ")
    }

    /// The rows of a matrix, with no space inside an entry.
    pub fn rows(self, matrix: &Matrix) -> Vec<Vec<String>> {
        let entry = |row, column| self.element(matrix.get(row, column)).replace(' ', "");
        (0..matrix.rows())
            .map(|row| (0..matrix.columns()).map(|column| entry(row, column)).collect())
            .collect()
    }

    /// A matrix, with a line for each row and the columns aligned.
    pub fn matrix(self, matrix: &Matrix) -> String {
        if self == Self::Integer {
            return matrix.to_string();
        }
        let rows = self.rows(matrix);
        let width = rows.iter().flatten().map(String::len).max().unwrap_or_default();
        let line = |row: &Vec<String>| {
            Vec::from_iter(row.iter().map(|it| format!("{it:>width$}"))).join(" ")
        };
        Vec::from_iter(rows.iter().map(line)).join("\n")
    }
}

fn power(log: Option<impl Display>) -> String {
    match log.map(|log| log.to_string()).as_deref() {
        None => "0".to_owned(),
        Some("0") => "1".to_owned(),
        Some("1") => "g".to_owned(),
        Some(log) => format!("g^{log}"),
    }
}
