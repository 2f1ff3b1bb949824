//! Actions as text.

use std::fmt::Display;

use mathgames_base::text::join;

use crate::ParseError;

/// The first word of a text, and the rest.
pub(crate) fn verb(text: &str) -> (&str, &str) {
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (verb, rest.trim_start())
}

/// The one of `all` that is displayed as `word`.
pub(crate) fn named<T: Copy + Display>(all: &[T], word: &str) -> Result<T, ParseError> {
    all.iter()
        .copied()
        .find(|one| one.to_string().eq_ignore_ascii_case(word))
        .ok_or_else(|| ParseError::new(format_args!("{word:?} is none of {}", join(all, ", "))))
}

/// Declares an enum whose values have one name, in text and in JSON.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $value:ident = $word:literal,)+ }) => {
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", $word, "`")] $(#[$about])* #[serde(rename = $word)] $value,)+
        }

        impl $name {
            /// Every one of them.
            pub const ALL: &[Self] = &[$(Self::$value),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$value => $word,)+ })
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::ParseError;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                $crate::action::named(Self::ALL, word)
            }
        }
    };
}
pub(crate) use words;
