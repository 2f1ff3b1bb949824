//! The field itself.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::arithmetic::Arithmetic;
use crate::integers::{factorize, prime_power};
use crate::terms::in_x;
use crate::{FieldError, conway};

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
    unit_factors: Vec<(u32, u32)>,
}

impl Field {
    /// The field with `order` elements, modulo the Conway polynomial, as in Sage, FLINT and galois.
    ///
    /// # Errors
    ///
    /// `order` is not a prime power.
    pub fn new(order: u32) -> Result<Self, FieldError> {
        let (p, k) = prime_power(order).ok_or(FieldError::NotPrimePower { order })?;
        Ok(Self::from_irreducible(p, conway::polynomial(p, k)))
    }

    pub(crate) fn from_irreducible(p: u32, modulus: Vec<u32>) -> Self {
        let plain = Arithmetic::without_tables(p, &modulus);
        let generator = plain.least_generator();
        let unit_factors = factorize(plain.order() - 1);
        let arithmetic = plain.tabulated(generator);
        Self(Arc::new(Shared { arithmetic, modulus, generator, unit_factors }))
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

    pub(crate) fn generator(&self) -> u32 {
        self.0.generator
    }

    /// The prime factors of the number of nonzero elements, with their exponents.
    pub(crate) fn unit_factors(&self) -> &[(u32, u32)] {
        &self.0.unit_factors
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
        write!(f, "{self} modulo {}", in_x(self.modulus()))
    }
}
