//! A player as people know them.

use std::fmt;

use mathgames_base::text::printable;
use mathgames_base::typed::identity;
use serde::{Deserialize, Serialize};

/// A player as people know them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "a player is a name, or a number from 1")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Person {
    /// A number from 1.
    Number(u32),
    /// A name.
    Name(String),
}

impl Person {
    /// The same for two ways of keying in one name.
    pub(crate) fn key(&self) -> String {
        identity(printable(&self.to_string()).trim())
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}
