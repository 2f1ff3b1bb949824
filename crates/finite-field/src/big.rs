//! Fields of up to 1,024 bits.

mod element;
mod group;
mod integers;
mod monics;
mod ring;

use std::fmt;
use std::sync::{Arc, OnceLock};

use dashu_int::UBig;
use dashu_int::ops::BitTest;
pub use element::BigElement;
use integers::Factors;
pub use monics::Monics;
use ring::Ring;

use crate::terms::in_x;
use crate::{Field, FieldError};

/// The finite field GF(pᵏ) for an order below 2¹⁰²⁴, where k is at most 64 if p is odd.
///
/// Its elements are written as those of a [`Field`] are, which is far quicker below 2³². Above 2⁸¹,
/// p is a probable prime.
///
/// ```
/// use finite_field::{BigField, UBig};
///
/// let field = BigField::new(UBig::ONE << 128)?;
/// assert_eq!(field.element(2_u8).pow(&128_u8.into()), field.element(0x87_u8));
/// # Ok::<(), finite_field::BigFieldError>(())
/// ```
#[derive(Clone)]
pub struct BigField(Arc<Shared>);

struct Shared {
    ring: Ring,
    unit_factors: OnceLock<Result<Factors, OutOfReach>>,
    generator: OnceLock<UBig>,
}

/// Why a [`BigField`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BigFieldError {
    /// The order is below 2³², and makes no [`Field`].
    #[error(transparent)]
    Small(#[from] FieldError),
    /// No field has this number of elements.
    #[error("there is no field of this order: it must be a prime power")]
    NotPrimePower,
    /// The order is past the limits.
    #[error("the order must be below 2^1024, and at most the 64th power of an odd prime")]
    TooLarge,
    /// The modulus is not monic of this degree, with coefficients below p.
    #[error(
        "the modulus must have degree {0}, the leading coefficient 1 and all coefficients below the characteristic"
    )]
    MalformedModulus(usize),
    /// The modulus has a factor.
    #[error("the modulus is reducible")]
    ReducibleModulus,
}

/// What would take too long to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum OutOfReach {
    /// The prime factors of the number of nonzero elements.
    #[error(
        "this needs the prime factors of the number of nonzero elements, which are out of reach"
    )]
    Factors,
    /// A logarithm in a group with so large a prime factor.
    #[error(
        "this logarithm is out of reach: the order of the element has a prime factor of {0} bits"
    )]
    Logarithm(usize),
}

impl BigField {
    /// Orders have at most so many bits.
    pub const MAX_BITS: usize = 1024;
    const MAX_ODD_DEGREE: usize = 64;

    /// The field with `order` elements. Below 2³² its modulus is that of [`Field::new`], and from
    /// there on the irreducible polynomial whose integer Σ cᵢpⁱ is least.
    ///
    /// # Errors
    ///
    /// `order` is no prime power, or is too large.
    pub fn new(order: impl Into<UBig>) -> Result<Self, BigFieldError> {
        let order = order.into();
        if let Ok(order) = u32::try_from(&order) {
            return Ok(Self::from(&Field::new(order)?));
        }
        let (p, k) = Self::prime_power(&order)?;
        let first = if integers::has_irreducible_binomials(&p, k) { UBig::ZERO } else { p.clone() };
        let values = std::iter::successors(Some(order + first), |value| Some(value + 1_u8));
        let mut rings = values.map(|value| Ring::new(p.clone(), integers::digits(value, &p)));
        Ok(Self::of(
            rings.find(Ring::is_field).expect("every degree has an irreducible polynomial"),
        ))
    }

    /// The field with `order` elements, and a modulus with these coefficients from the constant term up.
    ///
    /// # Errors
    ///
    /// `order` is no prime power pᵏ or is too large, or the modulus is not monic, of degree k and irreducible.
    pub fn with_modulus_coefficients(
        order: impl Into<UBig>,
        modulus: Vec<UBig>,
    ) -> Result<Self, BigFieldError> {
        let (p, k) = Self::prime_power(&order.into())?;
        if modulus.len() != k + 1 || !modulus[k].is_one() || modulus.iter().any(|c| *c >= p) {
            return Err(BigFieldError::MalformedModulus(k));
        }
        Some(Ring::new(p, modulus))
            .filter(Ring::is_field)
            .map(Self::of)
            .ok_or(BigFieldError::ReducibleModulus)
    }

    pub(crate) fn prime_power(order: &UBig) -> Result<(UBig, usize), BigFieldError> {
        if order.bit_len() > Self::MAX_BITS {
            return Err(BigFieldError::TooLarge);
        }
        let (p, k) = integers::prime_power(order).ok_or(BigFieldError::NotPrimePower)?;
        if p.bit(0) && k > Self::MAX_ODD_DEGREE { Err(BigFieldError::TooLarge) } else { Ok((p, k)) }
    }

    fn of(ring: Ring) -> Self {
        Self(Arc::new(Shared { ring, unit_factors: OnceLock::new(), generator: OnceLock::new() }))
    }

    /// The number of elements, pᵏ.
    pub fn order(&self) -> &UBig {
        &self.0.ring.order
    }

    /// The prime p.
    pub fn characteristic(&self) -> &UBig {
        &self.0.ring.p
    }

    /// The exponent k.
    pub fn degree(&self) -> usize {
        self.modulus().len() - 1
    }

    /// The k + 1 coefficients of the modulus, from the constant term up.
    pub fn modulus(&self) -> &[UBig] {
        &self.0.ring.modulus
    }

    /// The element that is written as `value`.
    ///
    /// # Panics
    ///
    /// `value` is not less than the order.
    #[track_caller]
    pub fn element(&self, value: impl Into<UBig>) -> BigElement<'_> {
        self.try_element(value).expect("the value of an element is less than the order")
    }

    /// The element that is written as `value`, if that is less than the order.
    pub fn try_element(&self, value: impl Into<UBig>) -> Option<BigElement<'_>> {
        Some(BigElement { value: value.into(), field: self }).filter(|it| it.value < *self.order())
    }

    /// The number of nonzero elements.
    pub(crate) fn units(&self) -> UBig {
        self.order() - 1_u8
    }
}

impl From<&Field> for BigField {
    fn from(field: &Field) -> Self {
        let modulus = field.modulus().iter().map(|&c| c.into()).collect();
        Self::of(Ring::new(field.characteristic().into(), modulus))
    }
}

impl PartialEq for BigField {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.order(), self.modulus()) == (other.order(), other.modulus())
    }
}

impl Eq for BigField {}

impl fmt::Display for BigField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.degree() {
            k @ 2.. if self.order().bit_len() > 32 => {
                write!(f, "GF({}^{k})", self.characteristic())
            }
            _ => write!(f, "GF({})", self.order()),
        }
    }
}

impl fmt::Debug for BigField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} modulo {}", in_x(self.modulus()))
    }
}

#[cfg(feature = "text")]
pub(crate) use integers::digits;
