//! The calculator, factoring and row reduction.

use std::str::FromStr;

use finite_field::text::{
    Answer, Calculator, ExpressionError, Notation, ParseError, Reader, Working,
};
use finite_field::{BigField, Field};
use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;

const TEXT_BYTES: usize = 4096;
const CALCULATION_BYTES: usize = 400;
const MOST_DEGREE: usize = 2000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Asked {
    /// Such as `256` or `2^31-1`. Only a calculation takes one from 2³² up.
    order: String,
    /// Empty for the default one.
    #[serde(default)]
    modulus: String,
    /// An expression of up to 400 bytes, a polynomial of degree up to 2,000, or a matrix of up to 12 rows.
    text: String,
    /// `integer`, `hex`, `polynomial` or `power`.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    format: Notation,
}

impl Asked {
    fn field<F: FromStr<Err = ParseError>>(&self) -> Result<F> {
        at_most(
            self.order.len() + self.modulus.len() + self.text.len(),
            TEXT_BYTES,
            "bytes of text",
        )?;
        let read =
            |text: &str, cause| text.parse().map_err(|it| Error::bad_input(it).with_cause(cause));
        let usual = read(&self.order, "order")?;
        match self.modulus.trim() {
            "" => Ok(usual),
            modulus => read(&format!("{} modulo {modulus}", self.order), "modulus"),
        }
    }
}

fn refusal(error: ExpressionError) -> Error {
    Error::bad_input(&error).with_cause(error.problem())
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FieldValue"))]
pub(super) struct Value {
    /// The field, as `GF(4) modulo x^2 + x + 1`.
    field: String,
    /// In the format that was asked for, and then in each other that is quick to find.
    forms: Vec<String>,
}

pub(super) fn calculation(_: &Call<'_>, Json(asked): Json<Asked>) -> Result<Value> {
    at_most(asked.text.len(), CALCULATION_BYTES, "bytes in an expression")?;
    let field: BigField = asked.field()?;
    let mut forms = Vec::new();
    match Calculator::new(&field).evaluate(&asked.text).map_err(refusal)? {
        Answer::Integer(integer) => forms.push(integer.to_string()),
        Answer::Element(element) => {
            let power = u32::try_from(field.order()).ok().map(|_| Notation::Power);
            let notations = [asked.format, Notation::Integer, Notation::Hex, Notation::Polynomial];
            for notation in notations.into_iter().chain(power) {
                let form = notation.big_element(&element).map_err(|error| refusal(error.into()))?;
                if !forms.contains(&form) {
                    forms.push(form);
                }
            }
        }
    }
    Ok(Value { field: format!("{field:?}"), forms })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FieldFactors"))]
pub(super) struct Factors {
    field: String,
    /// As it was read.
    polynomial: String,
    factored: String,
    irreducible: bool,
    roots: Vec<String>,
}

pub(super) fn factors(call: &Call<'_>, Json(asked): Json<Asked>) -> Result<Factors> {
    let (field, notation): (Field, _) = (asked.field()?, asked.format);
    let polynomial = Reader::new(&field).polynomial(&asked.text).map_err(refusal)?;
    let degree = polynomial
        .degree()
        .ok_or_else(|| Error::bad_input("0 has no factors to list").with_cause("zero"))?;
    at_most(degree, MOST_DEGREE, "as the degree")?;
    let factors =
        polynomial.factor_watched(&call.budget.watch()).ok_or_else(|| call.budget.spent())?;
    let linear = factors.iter().filter(|(factor, _)| factor.degree() == Some(1));
    Ok(Factors {
        field: format!("{field:?}"),
        polynomial: notation.polynomial(&polynomial),
        factored: notation.factored(field.element(polynomial[degree]), &factors),
        irreducible: matches!(factors[..], [(_, 1)]),
        roots: linear.map(|(factor, _)| notation.element(-field.element(factor[0]))).collect(),
    })
}

type Rows = Vec<Vec<String>>;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FieldReduction"))]
pub(super) struct Reduction {
    field: String,
    /// As it was read.
    matrix: Rows,
    steps: Vec<Step>,
    rank: usize,
    /// If it is square.
    determinant: Option<String>,
    /// A basis.
    kernel: Rows,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FieldStep"))]
struct Step {
    operation: String,
    matrix: Rows,
}

pub(super) fn reduction(_: &Call<'_>, Json(asked): Json<Asked>) -> Result<Reduction> {
    let (field, notation): (Field, _) = (asked.field()?, asked.format);
    let read = Reader::new(&field).matrix(&asked.text);
    let (matrix, _) = read.map_err(|error| Error::bad_input(error).with_cause("matrix"))?;
    // A logarithm in a larger field takes milliseconds, and the steps have thousands.
    at_most(
        field.order(),
        if notation == Notation::Power { 1 << 16 } else { u32::MAX },
        "elements for powers",
    )?;
    let working = Working::reduction(&matrix, notation)
        .map_err(|it| Error::bad_input(it).with_cause("too_large"))?;
    let step = |it: finite_field::text::Step| {
        Some(Step { matrix: notation.rows(&it.matrix?), operation: it.operation })
    };
    Ok(Reduction {
        field: format!("{field:?}"),
        matrix: notation.rows(&matrix),
        steps: working.steps.into_iter().filter_map(step).collect(),
        rank: matrix.rank(),
        determinant: matrix.determinant().ok().map(|it| notation.element(it)),
        kernel: notation.rows(&matrix.kernel()),
    })
}
