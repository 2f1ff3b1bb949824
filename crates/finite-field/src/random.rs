//! Random elements, polynomials and matrices. Each is as likely as any other.

use rand::{Rng, RngExt};

use crate::{Element, Field, Matrix, Polynomial};

impl Field {
    /// A random element.
    pub fn random(&self, rng: &mut impl Rng) -> Element<'_> {
        self.element(rng.random_range(0..self.order()))
    }
}

impl Polynomial {
    /// A random monic polynomial of this degree.
    pub fn random(field: &Field, degree: usize, rng: &mut impl Rng) -> Self {
        Self::trimmed(field, (0..degree).map(|_| field.random(rng).value()).chain([1]).collect())
    }
}

impl Matrix {
    /// A random matrix.
    pub fn random(field: &Field, rows: usize, columns: usize, rng: &mut impl Rng) -> Self {
        Self::from_fn(field, rows, columns, |_, _| field.random(rng))
    }
}

#[cfg(feature = "big")]
impl crate::BigField {
    /// A random element.
    pub fn random(&self, rng: &mut impl Rng) -> crate::BigElement<'_> {
        use dashu_int::ops::BitTest;
        let bits = self.order().bit_len();
        let mut bytes = vec![0; bits.div_ceil(8)];
        loop {
            rng.fill_bytes(&mut bytes);
            let value = crate::UBig::from_le_bytes(&bytes) >> (8 * bytes.len() - bits);
            if let Some(element) = self.try_element(value) {
                return element;
            }
        }
    }
}
