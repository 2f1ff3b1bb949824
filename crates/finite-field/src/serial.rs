//! Serde. A polynomial or a matrix names its field, and is checked when it is read. An element
//! borrows its field, so it is only written, as its value.

use std::borrow::Cow;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Element, Field, Matrix, Polynomial};

#[derive(Serialize, Deserialize)]
struct FieldParts<'a> {
    order: u32,
    modulus: Cow<'a, [u32]>,
}

#[derive(Serialize, Deserialize)]
struct PolynomialParts<'a> {
    field: Field,
    coefficients: Cow<'a, [u32]>,
}

#[derive(Serialize, Deserialize)]
struct MatrixParts<'a> {
    field: Field,
    rows: usize,
    columns: usize,
    values: Cow<'a, [u32]>,
}

macro_rules! as_parts {
    ($Type:ty, $Parts:ident, |$whole:ident| $split:expr, |$parts:ident| $join:expr) => {
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $whole = self;
                $split.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let $parts = $Parts::deserialize(deserializer)?;
                $join.map_err(D::Error::custom)
            }
        }
    };
}

as_parts!(
    Field,
    FieldParts,
    |it| FieldParts { order: it.order(), modulus: it.modulus().into() },
    |it| Self::with_modulus_coefficients(it.order, &it.modulus)
);
as_parts!(
    Polynomial,
    PolynomialParts,
    |it| PolynomialParts { field: it.field().clone(), coefficients: it.coefficients().into() },
    |it| Self::new(&it.field, it.coefficients.into_owned())
);
as_parts!(
    Matrix,
    MatrixParts,
    |it| MatrixParts {
        field: it.field().clone(),
        rows: it.rows(),
        columns: it.columns(),
        values: it.values().into()
    },
    |it| Self::new(&it.field, it.rows, it.columns, it.values.into_owned())
);

impl Serialize for Element<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}
