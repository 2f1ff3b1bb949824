//! The test of a modulus.

use crate::{Field, FieldError, Polynomial};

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
