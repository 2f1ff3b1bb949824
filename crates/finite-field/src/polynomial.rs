//! Polynomials in one variable.

mod compose;
mod divide;
mod factor;
mod gcd;
mod ntt;
mod product;

use std::fmt;
use std::ops::{Add, Div, Index, Mul, Neg, Rem, Sub};

pub(crate) use divide::Reducer;

use crate::terms::in_x;
use crate::{Element, Field, NotAnElement, gf2};

/// A polynomial in x over a [`Field`].
///
/// `+ - * / %` panic if the fields differ, or the divisor is zero.
///
/// ```
/// use finite_field::{Field, Polynomial};
///
/// let field = Field::new(3)?;
/// let a = Polynomial::new(&field, [1, 0, 1])?;
/// let b = Polynomial::new(&field, [2, 1])?;
/// assert!(a.is_irreducible());
/// assert_eq!((&a * &b).to_string(), "x^3 + 2x^2 + x + 2");
/// assert_eq!((&a * &b).gcd(&(&b * &b)), b);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Polynomial {
    field: Field,
    /// The last is never 0.
    coefficients: Vec<u32>,
}

impl Polynomial {
    /// The polynomial with these coefficients, from the constant term up.
    ///
    /// # Errors
    ///
    /// A coefficient is not in the field.
    pub fn new(
        field: &Field,
        coefficients: impl IntoIterator<Item = u32>,
    ) -> Result<Self, NotAnElement> {
        let checked = coefficients.into_iter().map(|value| field.try_element(value).map(u32::from));
        Ok(Self::trimmed(field, checked.collect::<Result<_, _>>()?))
    }

    /// The coefficients must be in the field.
    pub(crate) fn trimmed(field: &Field, mut coefficients: Vec<u32>) -> Self {
        coefficients
            .truncate(coefficients.iter().rposition(|&c| c != 0).map_or(0, |last| last + 1));
        Self { field: field.clone(), coefficients }
    }

    /// The polynomial `coefficient` × x^`power`.
    pub fn monomial(coefficient: Element<'_>, power: usize) -> Self {
        let mut coefficients = vec![0; power + 1];
        coefficients[power] = coefficient.value();
        Self::trimmed(coefficient.field(), coefficients)
    }

    /// Another over the same field.
    fn with(&self, coefficients: Vec<u32>) -> Self {
        Self::trimmed(&self.field, coefficients)
    }

    /// The number of coefficients.
    fn len(&self) -> usize {
        self.coefficients.len()
    }

    /// The quotient by x^`places`.
    fn above(&self, places: usize) -> Self {
        self.with(self.coefficients.get(places..).unwrap_or_default().to_vec())
    }

    /// Packed, if it is over GF(2) and long enough for that to pay.
    fn packed(&self) -> Option<gf2::Polynomial> {
        (self.field.order() == 2 && self.len() > 32).then(|| pack(&self.coefficients))
    }

    fn unpacked(&self, packed: &gf2::Polynomial) -> Self {
        self.with(unpack(packed))
    }

    /// The field of the coefficients.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The values of the coefficients, from the constant term up to the last that is not 0.
    pub fn coefficients(&self) -> &[u32] {
        &self.coefficients
    }

    /// The degree, or `None` for the polynomial 0.
    pub fn degree(&self) -> Option<usize> {
        self.coefficients.len().checked_sub(1)
    }

    /// Whether this is the polynomial 0.
    pub fn is_zero(&self) -> bool {
        self.coefficients.is_empty()
    }

    /// The value at `x`.
    ///
    /// # Panics
    ///
    /// `x` is of another field.
    #[track_caller]
    pub fn evaluate<'f>(&self, x: Element<'f>) -> Element<'f> {
        self.field.assert_same(x.field());
        let field = x.field();
        self.coefficients.iter().rev().fold(field.zero(), |sum, &c| sum * x + field.element(c))
    }

    /// The multiple of this polynomial whose leading coefficient is 1, or 0 for 0.
    #[must_use]
    pub fn monic(&self) -> Self {
        let leading = self.coefficients.last().and_then(|&c| self.field.element(c).inverse());
        self * leading.unwrap_or(self.field.one())
    }

    /// The quotient and the remainder.
    ///
    /// # Panics
    ///
    /// The fields differ, or `divisor` is 0.
    ///
    /// ```
    /// # use finite_field::{Field, Polynomial};
    /// let field = Field::new(5)?;
    /// let (a, b) = (Polynomial::new(&field, [1, 0, 1])?, Polynomial::new(&field, [1, 1])?);
    /// let (quotient, remainder) = a.div_rem(&b);
    /// assert_eq!(format!("{quotient}, remainder {remainder}"), "x + 4, remainder 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        self.field.assert_same(&divisor.field);
        divide::div_rem(self, divisor)
    }

    /// The monic greatest common divisor, or 0 if both are 0.
    ///
    /// # Panics
    ///
    /// The fields differ.
    #[must_use]
    #[track_caller]
    pub fn gcd(&self, other: &Self) -> Self {
        self.field.assert_same(&other.field);
        gcd::gcd(self, other).monic()
    }

    /// The remainder of this polynomial to the power `exponent`, on division by `modulus`.
    ///
    /// # Panics
    ///
    /// The fields differ, or `modulus` is 0.
    #[must_use]
    #[track_caller]
    pub fn pow_mod(&self, exponent: u64, modulus: &Self) -> Self {
        Reducer::new(modulus).pow(&(self % modulus), bits(exponent))
    }

    /// The formal derivative.
    #[must_use]
    pub fn derivative(&self) -> Self {
        let (arithmetic, times) =
            (self.field.arithmetic(), (0..self.field.characteristic()).cycle());
        self.with(
            self.coefficients
                .iter()
                .zip(times)
                .skip(1)
                .map(|(&c, n)| arithmetic.mul(c, n))
                .collect(),
        )
    }

    /// This polynomial to the power `exponent`.
    #[must_use]
    pub fn pow(&self, exponent: usize) -> Self {
        bits(exponent as u64).fold(self.with(vec![1]), |power, bit| {
            let square = &power * &power;
            if bit { square * self } else { square }
        })
    }

    #[track_caller]
    fn plus_multiple(&self, factor: Element<'_>, other: &Self) -> Self {
        self.field.assert_same(&other.field);
        self.field.assert_same(factor.field());
        let mut sum = self.coefficients.clone();
        sum.resize(sum.len().max(other.coefficients.len()), 0);
        self.field.arithmetic().add_multiple(&mut sum, factor.value(), &other.coefficients);
        Self::trimmed(&self.field, sum)
    }
}

/// From the highest 1 down.
fn bits(number: u64) -> impl Iterator<Item = bool> {
    (0..u64::BITS - number.leading_zeros()).rev().map(move |place| number >> place & 1 == 1)
}

fn pack(bits: &[u32]) -> gf2::Polynomial {
    let word = |bits: &[u32]| bits.iter().rev().fold(0, |word, &bit| word << 1 | u64::from(bit));
    gf2::Polynomial::from_words(bits.chunks(64).map(word).collect())
}

fn unpack(packed: &gf2::Polynomial) -> Vec<u32> {
    let bits = |&word: &u64| std::array::from_fn::<_, 64, _>(|place| (word >> place & 1) as u32);
    packed.words().iter().flat_map(bits).collect()
}

/// The value of the coefficient of a power, which is 0 above the degree.
impl Index<usize> for Polynomial {
    type Output = u32;

    fn index(&self, power: usize) -> &u32 {
        self.coefficients.get(power).unwrap_or(&0)
    }
}

impl Add for &Polynomial {
    type Output = Polynomial;

    #[track_caller]
    fn add(self, other: Self) -> Polynomial {
        self.plus_multiple(self.field.one(), other)
    }
}

impl Sub for &Polynomial {
    type Output = Polynomial;

    #[track_caller]
    fn sub(self, other: Self) -> Polynomial {
        self.plus_multiple(-self.field.one(), other)
    }
}

impl Neg for &Polynomial {
    type Output = Polynomial;

    fn neg(self) -> Polynomial {
        self * -self.field.one()
    }
}

impl Mul<Element<'_>> for &Polynomial {
    type Output = Polynomial;

    #[track_caller]
    fn mul(self, factor: Element<'_>) -> Polynomial {
        Polynomial::trimmed(&self.field, Vec::new()).plus_multiple(factor, self)
    }
}

impl Mul for &Polynomial {
    type Output = Polynomial;

    #[track_caller]
    fn mul(self, other: Self) -> Polynomial {
        self.field.assert_same(&other.field);
        self.with(product::product(&self.field, &self.coefficients, &other.coefficients))
    }
}

impl Div for &Polynomial {
    type Output = Polynomial;

    #[track_caller]
    fn div(self, divisor: Self) -> Polynomial {
        self.div_rem(divisor).0
    }
}

impl Rem for &Polynomial {
    type Output = Polynomial;

    #[track_caller]
    fn rem(self, divisor: Self) -> Polynomial {
        self.div_rem(divisor).1
    }
}

/// As in `x^3 + 2x + 1`.
impl fmt::Display for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&in_x(&self.coefficients))
    }
}

impl fmt::Debug for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} over {}", self.field)
    }
}
