//! Elements, and their operators.

use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Sub};

use crate::integers::digits;
use crate::{Field, NotAnElement};

/// An element of a [`Field`], which it borrows.
///
/// The operators `+ - * /` panic if their operands are of different fields, and `/` if the divisor
/// is zero.
///
/// ```
/// let field = finite_field::Field::new(7)?;
/// let (two, three) = (field.element(2), field.element(3));
/// assert_eq!((two / three - two).value(), 1);
/// assert_eq!(three.pow(-1), field.element(5));
/// # Ok::<(), finite_field::FieldError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Element<'f> {
    value: u32,
    field: &'f Field,
}

impl Field {
    /// The element that is written as `value`.
    ///
    /// # Panics
    ///
    /// `value` is not less than the order. [`try_element`](Self::try_element) returns an error.
    #[inline]
    #[track_caller]
    pub fn element(&self, value: u32) -> Element<'_> {
        match self.try_element(value) {
            Ok(element) => element,
            Err(error) => panic!("{error}"),
        }
    }

    /// The element that is written as `value`.
    ///
    /// # Errors
    ///
    /// `value` is not less than the order.
    #[inline]
    pub fn try_element(&self, value: u32) -> Result<Element<'_>, NotAnElement> {
        if value < self.order() {
            Ok(Element::new(self, value))
        } else {
            Err(NotAnElement::new(value.into(), self.order()))
        }
    }

    /// Every element, in the order of their values: 0, 1 and so on.
    pub fn elements(
        &self,
    ) -> impl ExactSizeIterator<Item = Element<'_>> + DoubleEndedIterator + Clone {
        (0..self.order()).map(|value| Element::new(self, value))
    }

    /// The element 0.
    #[inline]
    pub fn zero(&self) -> Element<'_> {
        Element::new(self, 0)
    }

    /// The element 1.
    #[inline]
    pub fn one(&self) -> Element<'_> {
        Element::new(self, 1)
    }

    /// The least element whose powers are all the nonzero elements.
    ///
    /// With a default modulus of degree 2 or more this is x, which is written p.
    pub fn primitive_element(&self) -> Element<'_> {
        Element::new(self, self.generator())
    }
}

impl<'f> Element<'f> {
    /// `value` must be less than the field's order.
    #[inline]
    pub(crate) fn new(field: &'f Field, value: u32) -> Self {
        Self { value, field }
    }

    /// The integer Σ cᵢpⁱ that stands for this element.
    #[inline]
    pub fn value(self) -> u32 {
        self.value
    }

    /// The k coefficients cᵢ of this element as a polynomial in x, from the constant term up.
    pub fn coefficients(self) -> Vec<u32> {
        let mut coefficients: Vec<u32> =
            digits(self.value.into(), self.field.characteristic()).collect();
        coefficients.resize(self.field.degree() as usize, 0);
        coefficients
    }

    /// The field that this is an element of.
    #[inline]
    pub fn field(self) -> &'f Field {
        self.field
    }

    /// Whether this is 0.
    #[inline]
    pub fn is_zero(self) -> bool {
        self.value == 0
    }

    /// The reciprocal, or `None` for 0.
    #[inline]
    pub fn inverse(self) -> Option<Self> {
        (!self.is_zero())
            .then(|| Self::new(self.field, self.field.arithmetic().inverse(self.value)))
    }

    /// This element to the power `exponent`, where 0⁰ is 1.
    ///
    /// # Panics
    ///
    /// This is 0 and `exponent` is negative.
    #[must_use]
    #[track_caller]
    pub fn pow(self, exponent: i64) -> Self {
        if self.is_zero() && exponent != 0 {
            assert!(exponent > 0, "division by zero in {}", self.field);
            return self;
        }
        let exponent = exponent.rem_euclid(i64::from(self.field.order()) - 1) as u32;
        Self::new(self.field, self.field.arithmetic().pow(self.value, exponent))
    }
}

macro_rules! operator {
    ($Operator:ident $method:ident, |$a:ident, $b:ident| $value:expr) => {
        impl<'f> $Operator for &Element<'f> {
            type Output = Element<'f>;

            #[inline]
            #[track_caller]
            fn $method(self, other: Self) -> Element<'f> {
                self.field.assert_same(other.field);
                let ($a, $b) = (self, other);
                Element::new(self.field, $value)
            }
        }
    };
}

operator!(Add add, |a, b| a.field.arithmetic().add(a.value, b.value));
operator!(Sub sub, |a, b| a.field.arithmetic().sub(a.value, b.value));
operator!(Mul mul, |a, b| a.field.arithmetic().mul(a.value, b.value));
operator!(Div div, |a, b| a.mul(b.inverse().expect("division by zero")).value);

impl<'f> Neg for &Element<'f> {
    type Output = Element<'f>;

    #[inline]
    fn neg(self) -> Element<'f> {
        Element::new(self.field, self.field.arithmetic().neg(self.value))
    }
}

impl From<Element<'_>> for u32 {
    fn from(element: Element<'_>) -> Self {
        element.value
    }
}

impl fmt::Display for Element<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl fmt::Debug for Element<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.value, self.field)
    }
}
