//! The field itself.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::Element;
use crate::arithmetic::Arithmetic;
use crate::integers::{factorize, prime_power};
use crate::modulus::default_modulus;

/// The finite field GF(pᵏ), for any prime power pᵏ below 2³².
///
/// Its elements are the polynomials c₀ + c₁x + … over the integers modulo p, taken modulo an
/// irreducible polynomial of degree k. Each is written as the integer Σ cᵢpⁱ.
///
/// A clone shares its tables with the original. Fields are equal if their orders and moduli are.
///
/// ```
/// use finite_field::Field;
///
/// let field = Field::new(9)?;
/// let (a, b) = (field.element(5), field.element(7));
/// assert_eq!((a * b + a).value(), 6);
/// assert_eq!(a * b / b, a);
/// assert!(Field::new(6).is_err());
/// # Ok::<(), finite_field::FieldError>(())
/// ```
#[derive(Clone)]
pub struct Field(Arc<Shared>);

struct Shared {
    arithmetic: Arithmetic,
    modulus: Vec<u32>,
    generator: u32,
}

/// Why a field cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// No field has this number of elements.
    #[error("there is no field of order {order}: {}", why_no_field(*order))]
    NotPrimePower {
        /// The order that was asked for.
        order: u32,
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

/// An integer was too large to stand for an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{value} is not an element of GF({order}), whose elements are 0 to {}", order - 1)]
pub struct NotAnElement {
    value: u32,
    order: u32,
}

impl Field {
    /// The field with `order` elements, and the default modulus.
    ///
    /// That is the Conway polynomial for orders up to 65536 and for all primes, as in Sage, FLINT
    /// and galois. Otherwise it is the primitive polynomial whose integer Σ cᵢpⁱ is least.
    ///
    /// # Errors
    ///
    /// `order` is not a prime power.
    pub fn new(order: u32) -> Result<Self, FieldError> {
        let (p, k) = prime_power(order).ok_or(FieldError::NotPrimePower { order })?;
        Ok(Self::from_irreducible(p, default_modulus(p, k)))
    }

    fn from_irreducible(p: u32, modulus: Vec<u32>) -> Self {
        let plain = Arithmetic::without_tables(p, &modulus);
        let generator = plain.least_generator();
        Self(Arc::new(Shared { arithmetic: plain.tabulated(generator), modulus, generator }))
    }

    /// The number of elements, pᵏ.
    #[inline]
    pub fn order(&self) -> u32 {
        self.arithmetic().order()
    }

    /// The prime p.
    #[inline]
    pub fn characteristic(&self) -> u32 {
        self.arithmetic().characteristic()
    }

    /// The exponent k.
    pub fn degree(&self) -> u32 {
        self.modulus().len() as u32 - 1
    }

    /// The k + 1 coefficients of the modulus, from the constant term up to the leading 1.
    pub fn modulus(&self) -> &[u32] {
        &self.0.modulus
    }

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
        let order = self.order();
        if value < order {
            Ok(Element::new(self, value))
        } else {
            Err(NotAnElement { value, order })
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
        Element::new(self, self.0.generator)
    }

    #[inline]
    pub(crate) fn arithmetic(&self) -> &Arithmetic {
        &self.0.arithmetic
    }

    #[inline]
    #[track_caller]
    pub(crate) fn assert_same(&self, other: &Self) {
        assert!(self == other, "cannot mix {self:?} with {other:?}");
    }
}

impl PartialEq for Field {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.order() == other.order() && self.modulus() == other.modulus())
    }
}

impl Eq for Field {}

impl Hash for Field {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.order().hash(state);
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GF({})", self.order())
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} modulo {:?}", self.modulus())
    }
}
