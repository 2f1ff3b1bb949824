//! [`FromStr`]. A field is `GF(9)` or `2^8 modulo 0x11B`, and a polynomial or a matrix is followed
//! by `over` and its field.

use std::str::FromStr;

use super::{Modulus, ParseError, Reader, Result, big_order, order};
use crate::{BigField, Field, Matrix, Polynomial};

fn with_modulus(text: &str) -> Result<(&str, Option<Modulus>)> {
    let Some((order, modulus)) = text.split_once(" modulo ") else { return Ok((text, None)) };
    Ok((order, Some(modulus.parse()?)))
}

fn with_field(text: &str) -> Result<(&str, Field)> {
    let parts = text.rsplit_once(" over ");
    let (text, field) =
        parts.ok_or_else(|| ParseError::new("expected a field, as in: … over GF(7)"))?;
    Ok((text, field.parse()?))
}

impl FromStr for Field {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self> {
        match with_modulus(text)? {
            (text, Some(modulus)) => modulus.field(order(text)?),
            (text, None) => Self::new(order(text)?).map_err(ParseError::new),
        }
    }
}

impl FromStr for BigField {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self> {
        match with_modulus(text)? {
            (text, Some(modulus)) => modulus.big_field(&big_order(text)?),
            (text, None) => Self::new(big_order(text)?).map_err(ParseError::new),
        }
    }
}

impl FromStr for Polynomial {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self> {
        let (text, field) = with_field(text)?;
        Reader::new(&field).polynomial(text).map_err(ParseError::new)
    }
}

impl FromStr for Matrix {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self> {
        let (text, field) = with_field(text)?;
        Ok(Reader::new(&field).matrix(text)?.0)
    }
}
