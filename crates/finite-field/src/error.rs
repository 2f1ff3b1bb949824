//! What can be wrong with a field or an element.

use crate::integers::factorize;
use crate::terms::in_x;

/// Why a field cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// No field has this number of elements.
    #[error("there is no field of order {order}: {}", why_no_field(*order))]
    #[non_exhaustive]
    NotPrimePower {
        /// The order that was asked for.
        order: u32,
    },
    /// The modulus is not a polynomial over GF(p) of degree k with the leading coefficient 1.
    #[error(
        "the modulus must have degree {degree}, the leading coefficient 1 and all coefficients \
         below {characteristic}, unlike {}",
        in_x(modulus)
    )]
    #[non_exhaustive]
    MalformedModulus {
        /// The coefficients that were given, from the constant term up.
        modulus: Vec<u32>,
        /// The prime p.
        characteristic: u32,
        /// The exponent k.
        degree: u32,
    },
    /// The modulus has a factor, which would be a nonzero element with no inverse.
    #[error("the modulus {} is reducible: {} divides it", in_x(modulus), in_x(factor))]
    #[non_exhaustive]
    ReducibleModulus {
        /// The coefficients that were given, from the constant term up.
        modulus: Vec<u32>,
        /// Those of its least monic factor.
        factor: Vec<u32>,
    },
}

fn why_no_field(order: u32) -> String {
    if order < 2 {
        return "a field has at least the two elements 0 and 1".to_owned();
    }
    let power = |(prime, exponent)| match exponent {
        1 => format!("{prime}"),
        _ => format!("{prime}^{exponent}"),
    };
    let factors: Vec<String> = factorize(order).into_iter().map(power).collect();
    format!("the order must be a prime power, and {order} = {} is not", factors.join(" × "))
}

/// An integer is too large to stand for an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{value} is not an element of GF({order}), whose elements are 0 to {}", order - 1)]
pub struct NotAnElement {
    value: i128,
    order: u32,
}

impl NotAnElement {
    pub(crate) fn new(value: i128, order: u32) -> Self {
        Self { value, order }
    }
}
