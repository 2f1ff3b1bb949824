//! The languages that have a deck and a word list.

use std::fmt;
use std::str::FromStr;

use crate::ParseError;
use crate::spelling::fold;

/// The language of a letter, a word or a dictionary. As text it is `japanese` or `english`; `ja`
/// and `en` parse too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub enum Language {
    /// Nouns in kana.
    #[default]
    Japanese,
    /// Any word in the letters a to z.
    English,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Japanese => "japanese",
            Self::English => "english",
        })
    }
}

impl FromStr for Language {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match fold(text).as_str() {
            "japanese" | "ja" | "jp" | "日本語" => Ok(Self::Japanese),
            "english" | "en" | "英語" => Ok(Self::English),
            _ => Err(ParseError::new(format_args!(
                "{text:?} is not a language: choose japanese (ja) or english (en)"
            ))),
        }
    }
}
