//! The elements of a large field, and their operators.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Div, Mul, Neg, Sub};

use dashu_int::UBig;

use super::{BigField, Ring};

/// An element of a [`BigField`], which it borrows.
///
/// The operators `+ - * /` panic if their operands are of different fields, and `/` if the divisor
/// is zero.
#[derive(Clone, PartialEq, Eq)]
pub struct BigElement<'f> {
    pub(super) value: UBig,
    pub(super) field: &'f BigField,
}

impl<'f> BigElement<'f> {
    /// The integer Σ cᵢpⁱ that stands for this element.
    pub fn value(&self) -> &UBig {
        &self.value
    }

    /// The k coefficients cᵢ, from the constant term up.
    pub fn coefficients(&self) -> Vec<UBig> {
        self.ring().split(&self.value)
    }

    /// The field that this is an element of.
    pub fn field(&self) -> &'f BigField {
        self.field
    }

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        self.value.is_zero()
    }

    /// The reciprocal, or `None` for 0.
    pub fn inverse(&self) -> Option<Self> {
        (!self.is_zero()).then(|| self.pow(&(self.field.order() - 2_u8)))
    }

    /// This element to the power `exponent`, where 0⁰ is 1.
    #[must_use]
    pub fn pow(&self, exponent: &UBig) -> Self {
        self.with(self.ring().pow(&self.value, exponent))
    }

    /// The sum of its k conjugates a, aᵖ, …, which lies in GF(p).
    #[must_use]
    pub fn trace(&self) -> Self {
        let next = |last: &Self| Some(last.pow(self.field.characteristic()));
        std::iter::successors(Some(self.clone()), next).take(self.field.degree()).sum()
    }

    /// The product of its k conjugates, which lies in GF(p).
    #[must_use]
    pub fn norm(&self) -> Self {
        self.pow(&(self.field.units() / (self.field.characteristic() - 1_u8)))
    }

    fn ring(&self) -> &Ring {
        &self.field.0.ring
    }

    fn with(&self, value: UBig) -> Self {
        Self { value, field: self.field }
    }
}

macro_rules! operator {
    ($Operator:ident $method:ident, |$a:ident, $b:ident| $value:expr) => {
        impl<'f> $Operator for &BigElement<'f> {
            type Output = BigElement<'f>;

            #[track_caller]
            fn $method(self, other: Self) -> BigElement<'f> {
                assert!(
                    self.field == other.field,
                    "cannot mix {:?} with {:?}",
                    self.field,
                    other.field
                );
                let ($a, $b) = (self, other);
                self.with($value)
            }
        }
    };
}

operator!(Add add, |a, b| a.ring().add(&a.value, &b.value));
operator!(Sub sub, |a, b| a.add(b.neg()).value);
operator!(Mul mul, |a, b| a.ring().mul(&a.value, &b.value));
operator!(Div div, |a, b| a.mul(b.inverse().expect("division by zero")).value);

impl<'f> Neg for &BigElement<'f> {
    type Output = BigElement<'f>;

    fn neg(self) -> BigElement<'f> {
        self.with(self.ring().neg(&self.value))
    }
}

impl Hash for BigElement<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl fmt::Display for BigElement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl fmt::Debug for BigElement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.value, self.field)
    }
}
