//! The arguments that choose a field, and how its elements are read and shown.

use anyhow::{Context as _, Result};
use dashu_int::UBig;

use crate::text::{self, Modulus, Notation, Reader};
use crate::{BigField, Field};

#[derive(clap::Args, Debug)]
pub(super) struct FieldChoice {
    /// The number of elements: a prime power, such as 7, 256, 3^5 or 2^31-1
    #[arg(value_name = "Q", value_parser = text::big_order)]
    order: UBig,
    /// Use another irreducible modulus: 0x11B, "x^2 + 1", or coefficients from low to high as 1,0,1
    #[arg(long, value_name = "POLYNOMIAL")]
    pub(super) modulus: Option<Modulus>,
    /// How to show elements
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub(super) format: Notation,
}

impl FieldChoice {
    pub(super) fn is_big(&self) -> bool {
        u32::try_from(&self.order).is_err()
    }

    pub(super) fn field(&self) -> Result<Field> {
        let order = text::order(&self.order.to_string())?;
        Ok(match &self.modulus {
            None => Field::new(order)?,
            Some(modulus) => modulus.field(order)?,
        })
    }

    pub(super) fn big_field(&self) -> Result<BigField> {
        Ok(match &self.modulus {
            None => BigField::new(self.order.clone())?,
            Some(modulus) => modulus.big_field(&self.order)?,
        })
    }
}

#[derive(clap::Args, Debug)]
pub(super) struct Reading {
    /// For a prime Q: accept any integer, and take it modulo Q
    #[arg(long)]
    reduce: bool,
}

impl Reading {
    pub(super) fn pick<T>(&self, strict: T, reducing: Option<T>) -> Result<T> {
        let picked = if self.reduce { reducing } else { Some(strict) };
        picked.context("--reduce needs a prime order: this field is not the integers modulo Q")
    }

    pub(super) fn reader<'f>(&self, field: &'f Field) -> Result<Reader<'f>> {
        self.pick(Reader::new(field), Reader::reducing(field))
    }
}
