//! Fields with a modulus of the caller's choice.

use crate::integers::{digits, prime_power};
use crate::{Field, FieldError, Polynomial};

impl Field {
    /// The field with `order` elements, modulo the polynomial that is written as the integer Σ cᵢpⁱ.
    ///
    /// The polynomial must be irreducible, but need not be primitive.
    ///
    /// # Errors
    ///
    /// `order` is not a prime power pᵏ, or `modulus` is not monic, of degree k and irreducible.
    ///
    /// ```
    /// use finite_field::Field;
    ///
    /// let aes = Field::with_modulus(256, 0x11B)?;
    /// assert_eq!(aes.element(0x57) * aes.element(0x83), aes.element(0xC1));
    /// assert!(Field::with_modulus(256, 0x101).is_err());
    /// # Ok::<(), finite_field::FieldError>(())
    /// ```
    pub fn with_modulus(order: u32, modulus: u64) -> Result<Self, FieldError> {
        let (p, _) = prime_power(order).ok_or(FieldError::NotPrimePower { order })?;
        Self::with_modulus_coefficients(order, &digits(modulus, p).collect::<Vec<_>>())
    }

    /// As [`with_modulus`](Self::with_modulus), with coefficients from the constant term up.
    ///
    /// # Errors
    ///
    /// `order` is not a prime power pᵏ, or `modulus` is not monic, of degree k and irreducible.
    ///
    /// ```
    /// let gaussian = finite_field::Field::with_modulus_coefficients(9, &[1, 0, 1])?;
    /// let i = gaussian.element(3);
    /// assert_eq!(i * i, -gaussian.one());
    /// # Ok::<(), finite_field::FieldError>(())
    /// ```
    pub fn with_modulus_coefficients(order: u32, modulus: &[u32]) -> Result<Self, FieldError> {
        let (p, k) = prime_power(order).ok_or(FieldError::NotPrimePower { order })?;
        check_modulus(&Self::new(p)?, k, modulus)?;
        Ok(Self::from_irreducible(p, modulus.to_vec()))
    }
}

/// Checks that `modulus` is monic, of degree `degree` and irreducible over `prime_field`.
pub(crate) fn check_modulus(
    prime_field: &Field,
    degree: u32,
    modulus: &[u32],
) -> Result<(), FieldError> {
    let p = prime_field.order();
    let monic = modulus.len() == degree as usize + 1 && modulus.last() == Some(&1);
    let (true, Ok(polynomial)) = (monic, Polynomial::new(prime_field, modulus.to_vec())) else {
        let modulus = modulus.to_vec();
        return Err(FieldError::MalformedModulus { modulus, characteristic: p, degree });
    };
    if polynomial.is_irreducible() {
        return Ok(());
    }
    let factor = polynomial.factor()[0].0.coefficients().to_vec();
    Err(FieldError::ReducibleModulus { modulus: modulus.to_vec(), factor })
}
