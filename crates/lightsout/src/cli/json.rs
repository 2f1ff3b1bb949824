//! Boards and rules in JSON, both ways.

use anyhow::{Context as _, bail, ensure};
use cli_kit::Result;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::game::Game;
use super::source::Source;
use crate::{Board, Puzzle};

const BOARD_FORMAT: &str = "lightsout-board";
const VERSION: u64 = 1;

/// A document that may be kept in a file.
#[derive(Serialize)]
pub(super) struct Stored<T> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    body: T,
}

impl<T> Stored<T> {
    pub(super) fn board(body: T) -> Self {
        Self { format: BOARD_FORMAT, version: VERSION, body }
    }

    pub(super) fn answer(body: T) -> Self {
        Self { format: "lightsout-answer", version: VERSION, body }
    }
}

/// A board as one string for each row, written without holding them all.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a>(pub(super) &'a Board);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows())
    }
}

/// The keys that every command gives about the rules.
#[derive(Serialize)]
pub(super) struct About {
    width: usize,
    height: usize,
    colors: u8,
    torus: bool,
    pattern: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vertices: Option<Vec<String>>,
}

impl About {
    pub(super) fn new(Game { rules, vertices }: &Game) -> Self {
        Self {
            width: rules.width(),
            height: rules.height(),
            colors: rules.colors(),
            torus: rules.is_torus(),
            pattern: rules.pattern().map(|pattern| pattern.to_string()),
            vertices: vertices.clone(),
        }
    }
}

/// Whether text opens a JSON object or a list of more than digits; `[1 0; 0 1]` is plain rows.
pub(super) fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{') || text.starts_with('[') && text.contains(['"', '{', 't', 'f'])
}

#[derive(Deserialize)]
struct Level {
    format: Option<String>,
    version: Option<u64>,
    #[serde(alias = "grid", alias = "lights", alias = "rows")]
    board: Value,
    #[serde(alias = "colours")]
    colors: Option<u8>,
    torus: Option<bool>,
    pattern: Option<String>,
    vertices: Option<Value>,
}

/// A board, or an object with a `board` and perhaps its rules.
pub(super) fn level(name: &str, value: &Value) -> Result<Source> {
    if !value.is_object() {
        return Ok(Source::new(name, puzzle(value)?));
    }
    let level = Level::deserialize(value)?;
    ensure!(
        level.format.is_none_or(|format| format == BOARD_FORMAT),
        "the format is not {BOARD_FORMAT}"
    );
    ensure!(level.version.is_none_or(|version| version <= VERSION), "it is from a newer version");
    let Puzzle { mut rules, board } = puzzle(&level.board)?;
    rules = rules.with_colors(level.colors.unwrap_or(2))?.with_torus(level.torus.unwrap_or(false));
    if let Some(pattern) = level.pattern {
        rules = rules.with_pattern(pattern.parse()?);
    }
    Ok(Source {
        needs_graph: level.vertices.is_some(),
        ..Source::new(name, Puzzle { rules, board })
    })
}

/// A board's text, a list of rows, or a list of lists of cells.
fn puzzle(value: &Value) -> Result<Puzzle> {
    let cell = |cell: &Value| match cell {
        Value::Null => Some('_'),
        Value::Bool(lit) => Some(if *lit { '1' } else { '0' }),
        _ => char::from_digit(cell.as_u64()?.try_into().ok()?, 10),
    };
    let row = |row: &Value| match row {
        Value::String(row) => Some(row.clone()),
        _ => row.as_array()?.iter().map(cell).collect(),
    };
    match value {
        Value::String(text) => Ok(text.parse()?),
        Value::Array(rows) => {
            let rows: Option<Vec<String>> = rows.iter().map(row).collect();
            let rows = rows.context("expected each row as a string, or as a list of digits")?;
            let wordy = rows.iter().position(|row| row.contains(char::is_alphabetic));
            ensure!(wordy.is_none(), "row {} holds a letter", wordy.unwrap_or(0) + 1);
            let text = rows.join("/") + "/";
            text.parse().map_err(|mut error: crate::ParseError| {
                error.line = None;
                error.into()
            })
        }
        _ => bail!("expected a board, found {value}"),
    }
}
