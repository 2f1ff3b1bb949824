//! The modulus of a field, as people write it.

use std::str::FromStr;

use dashu_int::ops::RemEuclid;
use dashu_int::{IBig, UBig};
use mathgames_base::text::join;
use mathgames_base::typed::Separator;

use super::braces::Byte;
use super::number::{natural, simplified, small, terms};
use super::{ParseError, Result, ensure};
use crate::big::digits;
use crate::terms::in_x;
use crate::{BigField, Field};

/// A modulus as it was typed: `0x11B`, `{01}{1b}`, `x^2 + 1`, or from low to high as `1,0,1`.
///
/// Sage prints a list in brackets from low to high, and galois from high to low. So such a list is
/// read from low to high only if the other way round it is the same, or makes no field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Modulus(Form);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    Integer(UBig),
    /// From low to high. Those that were typed with a minus are negative.
    Coefficients(Vec<i64>),
    InBrackets(Vec<u32>),
}

impl FromStr for Modulus {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self> {
        let text = simplified(text);
        let pairs = [('[', ']'), ('(', ')'), ('{', '}')];
        let inner = pairs.iter().find_map(|pair| text.strip_prefix(pair.0)?.strip_suffix(pair.1));
        let bare = inner.unwrap_or(&text).trim();
        Ok(Self(if let Some(value) = bytes(&text) {
            Form::Integer(value.into())
        } else if bare.contains('x') && !bare.starts_with("0x") && !bare.contains(',') {
            Form::Coefficients(coefficients(bare)?)
        } else if inner.is_some() && bare.contains([',', ' ']) {
            let items = Separator::of([bare]).split(bare);
            Form::InBrackets(items.map(|item| small(&item)).collect::<Result<_>>()?)
        } else if bare.contains(',') {
            let items = bare.split(',').map(|item| small::<u32>(item).map(i64::from));
            Form::Coefficients(items.collect::<Result<_>>()?)
        } else {
            Form::Integer(natural(&text)?)
        }))
    }
}

impl Modulus {
    /// The field of `order` elements that has this modulus.
    ///
    /// # Errors
    ///
    /// There is no such field, or the modulus is a list in brackets that might run from high to low.
    pub fn field(&self, order: u32) -> Result<Field> {
        match &self.0 {
            Form::Integer(value) => {
                Field::with_modulus(order, small(&value.to_string())?).map_err(ParseError::new)
            }
            Form::Coefficients(list) => {
                let p = i64::from(Field::new(order).map_err(ParseError::new)?.characteristic());
                let residue = |&c: &i64| if c < 0 { c.rem_euclid(p) } else { c } as u32;
                let list = Vec::from_iter(list.iter().map(residue));
                Field::with_modulus_coefficients(order, &list).map_err(ParseError::new)
            }
            Form::InBrackets(list) => either_way(order, list),
        }
    }

    /// The same for an order of any size.
    ///
    /// # Errors
    ///
    /// There is no such field, or the modulus is a list in brackets that might run from high to low.
    pub fn big_field(&self, order: &UBig) -> Result<BigField> {
        if let Ok(order) = order.try_into() {
            return Ok(BigField::from(&self.field(order)?));
        }
        let (p, _) = BigField::prime_power(order).map_err(ParseError::new)?;
        let residue = |&c: &i64| {
            UBig::try_from(c).unwrap_or_else(|_| IBig::from(c).rem_euclid(IBig::from(p.clone())))
        };
        let modulus = match &self.0 {
            Form::Integer(value) => digits(value.clone(), &p),
            Form::Coefficients(list) => list.iter().map(residue).collect(),
            Form::InBrackets(_) => {
                return Err(ParseError::new(
                    "a list in brackets may run either way; give the polynomial",
                ));
            }
        };
        BigField::with_modulus_coefficients(order.clone(), modulus).map_err(ParseError::new)
    }
}

fn either_way(order: u32, list: &[u32]) -> Result<Field> {
    let reversed = Vec::from_iter(list.iter().rev().copied());
    let field = Field::with_modulus_coefficients(order, list);
    if reversed == list || Field::with_modulus_coefficients(order, &reversed).is_err() {
        return field.map_err(ParseError::new);
    }
    let (items, up, down) = (join(list, ","), in_x(list), in_x(&reversed));
    let flaw = if field.is_ok() { "" } else { ", which is no modulus of this field" };
    Err(ParseError::new(format!(
        "[{items}] is {down} from high to low, as galois prints it, but from low to high it is \
         {up}{flaw}; give the modulus as the polynomial that you mean"
    )))
}

/// Two bytes or more, the highest first: FIPS 197 writes its modulus as `{01}{1b}`.
fn bytes(text: &str) -> Option<u64> {
    let mut bytes = text.split_inclusive('}').map(|piece| Byte::starting(piece.trim()));
    let value =
        bytes.try_fold(0_u64, |high, byte| Some(high.checked_mul(256)? + u64::from(byte?.value)));
    value.filter(|&value| value > 0xff)
}

fn coefficients(polynomial: &str) -> Result<Vec<i64>> {
    let mut coefficients = Vec::new();
    for (coefficient, power) in terms(polynomial)? {
        ensure!((power as usize) < BigField::MAX_BITS, "the degree {power} is too large");
        let power = power as usize;
        coefficients.resize(coefficients.len().max(power + 1), 0);
        ensure!(coefficients[power] == 0, "there are two terms of degree {power}");
        coefficients[power] = coefficient;
    }
    Ok(coefficients)
}
