//! The proof of a seat.

use serde::{Deserialize, Serialize};

use crate::Platform;
use crate::error::{Error, Result};
use crate::platform::signs;

/// The only proof of a seat, of 160 random bits. Send it as `Authorization: Bearer TOKEN`.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Token(String);

impl Token {
    pub(super) fn new(platform: &dyn Platform) -> Result<Self> {
        signs(platform, 32).map(Self)
    }

    /// A secret that its sender made up.
    pub(super) fn chosen(secret: String) -> Result<Self> {
        match secret.len() {
            16..=64 => Ok(Self(secret)),
            _ => Err(Error::bad_input("an id for a seat has from 16 to 64 bytes")),
        }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    /// Compares every byte, so that the time taken does not tell how many were right.
    pub(super) fn is(&self, sent: &str) -> bool {
        let differences = self.0.bytes().zip(sent.bytes()).fold(0, |all, (a, b)| all | a ^ b);
        self.0.len() == sent.len() && differences == 0
    }
}
