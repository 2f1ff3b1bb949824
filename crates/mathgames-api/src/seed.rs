//! A seed, for what must be repeatable.

use rand::SeedableRng;
use serde::Deserialize;
use tabletop::ChaCha8Rng;

/// A whole number below 2^64. It is a string because it can pass 2^53.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub(crate) struct Seed(u64);

impl Seed {
    pub(crate) fn number(self) -> u64 {
        self.0
    }

    pub(crate) fn rng(self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.0)
    }
}

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, &'static str> {
        text.trim().parse().map(Self).map_err(|_| "a seed is a whole number below 2^64")
    }
}
