//! What every reader and writer of text here shares.

use std::fmt::Display;

/// The ASCII character that a Japanese keyboard or a typesetter meant by `c`.
///
/// This is not NFKC, which would turn the power `2²` into the number `22`.
pub(crate) fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '、' | '､' => ',',
        '×' | '✕' | '✖' | '·' | '⋅' | '・' | '･' => '*',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// `1 card`, `2 cards`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(crate) fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Stores types as the text that they print and parse.
macro_rules! serde_as_text {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}
pub(crate) use serde_as_text;
