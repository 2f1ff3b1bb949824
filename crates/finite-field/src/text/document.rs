//! The JSON that is written about a field, and the matrices in it that can be read again.

use std::collections::BTreeMap;

use mathgames_base::Envelope;
use mathgames_base::typed::{Separator, quoted};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::matrix::Rows;
use super::{ParseError, Result, ensure};
use crate::{Field, Matrix};

const ENVELOPE: Envelope = Envelope::new("mathgames-field-matrix", 1).or_typed();

/// The keys that the commands write beside a matrix.
const REMARKS: [&str; 11] = [
    "consistent",
    "count",
    "format",
    "invertible",
    "op",
    "pivots",
    "rank",
    "reason",
    "solution",
    "steps",
    "version",
];

/// A JSON document: the field that it is about, and then the keys of a body.
#[derive(Debug, Serialize)]
pub struct Document<'a, T> {
    #[serde(flatten)]
    envelope: Option<Envelope>,
    order: u32,
    modulus: &'a [u32],
    #[serde(flatten)]
    body: T,
}

impl<'a, T> Document<'a, T> {
    /// A document that holds no matrix.
    pub fn new(field: &'a Field, body: T) -> Self {
        Self { envelope: None, order: field.order(), modulus: field.modulus(), body }
    }

    /// A document whose body has [rows](rows_of) under `matrix`, `inverse`, `kernel` or `table`.
    pub fn with_matrix(field: &'a Field, body: T) -> Self {
        Self { envelope: Some(ENVELOPE), ..Self::new(field, body) }
    }
}

impl<'a> Document<'a, ()> {
    /// A matrix alone, which [`Reader::matrix`](super::Reader::matrix) reads again.
    pub fn of(matrix: &'a Matrix) -> impl Serialize + 'a {
        Document::with_matrix(matrix.field(), BTreeMap::from([("matrix", rows_of(matrix))]))
    }
}

/// The rows of `matrix`, as a document holds them.
pub fn rows_of(matrix: &Matrix) -> Vec<&[u32]> {
    (0..matrix.rows()).map(|row| matrix.row(row)).collect()
}

#[derive(Deserialize)]
struct Saved {
    order: Option<u32>,
    modulus: Option<Vec<u32>>,
    #[serde(alias = "inverse", alias = "kernel", alias = "table")]
    matrix: Option<Vec<Vec<i64>>>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

/// The modulus that a document of a field of this `order` names, if `text` is one that does.
pub fn stated_modulus(text: &str, order: u32) -> Option<Vec<u32>> {
    #[derive(Deserialize)]
    struct Head {
        order: Option<u32>,
        modulus: Vec<u32>,
    }
    let head: Head = serde_json::from_str(&mathgames_base::typed::json(text)?).ok()?;
    head.order.is_none_or(|stated| stated == order).then_some(head.modulus)
}

/// Reads the matrix into `rows`, and returns a note for each key that it does not know.
pub(super) fn read(json: &str, rows: &mut Rows<'_>) -> Result<Vec<String>> {
    ENVELOPE.check_text(json)?;
    let saved: Saved = serde_json::from_str(json).map_err(ParseError::new)?;
    saved.order.map_or(Ok(()), |order| rows.reader.check_order(order))?;
    saved.modulus.map_or(Ok(()), |modulus| rows.reader.check_modulus(&modulus))?;
    ensure!(saved.matrix.is_some(), "expected a list of rows under \"matrix\" or \"inverse\"");
    ensure!(
        !saved.matrix.as_ref().is_some_and(Vec::is_empty),
        "its list of rows is empty, as for a kernel of only the zero vector; a matrix needs a row"
    );
    for (row, number) in saved.matrix.into_iter().flatten().zip(1..) {
        let read = row.iter().try_for_each(|entry| rows.cell(&entry.to_string(), Separator::Any));
        read.map_err(|error| ParseError::new(format!("row {number}: {error}")))?;
        rows.grid.end_row().map_err(ParseError::new)?;
    }
    let unknown = saved.others.into_keys().filter(|key| !REMARKS.contains(&key.as_str()));
    Ok(unknown.map(|key| format!("Skipped the key {}.", quoted(&key))).collect())
}
