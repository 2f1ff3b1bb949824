//! What is wrong with a part of a course, in words and as data.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// A fault of a course file. It displays in English, and its parts let it be told in another language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Flaw {
    message: String,
    /// The key that is missing, unknown or has a bad value; or a word that is no known value.
    pub name: Option<String>,
    /// What the key's number, or its length, must be within.
    pub range: Option<RangeInclusive<usize>>,
    /// Where the text stops being JSON, from 1.
    pub line: Option<usize>,
}

impl Flaw {
    pub(crate) fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), name: None, range: None, line: None }
    }

    pub(crate) fn of(name: &str, message: impl Display) -> Self {
        Self { name: Some(name.to_owned()), ..Self::new(message) }
    }

    pub(crate) fn beyond(name: &str, range: RangeInclusive<usize>, message: impl Display) -> Self {
        Self { range: Some(range), ..Self::of(name, message) }
    }

    pub(crate) fn syntax(error: &serde_json::Error) -> Self {
        Self { line: Some(error.line().max(1)), ..Self::new(error) }
    }
}
