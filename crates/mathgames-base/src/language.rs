//! The languages of what is printed.

use std::fmt::Display;

/// The language of the words on a sheet or a handout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "json", derive(serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Language {
    /// English.
    #[default]
    #[cfg_attr(feature = "json", serde(rename = "en"))]
    English,
    /// Japanese.
    #[cfg_attr(feature = "json", serde(rename = "ja"))]
    Japanese,
}

impl Language {
    /// The one of two that is in this language.
    pub fn pick<T>(self, english: T, japanese: T) -> T {
        if self == Self::English { english } else { japanese }
    }

    /// What the puzzle with this number or name is called.
    pub fn puzzle(self, number: impl Display) -> String {
        format!("{} {number}", self.pick("Puzzle", "問題"))
    }
}
