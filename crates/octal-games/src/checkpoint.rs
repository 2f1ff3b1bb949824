//! The values so far, as a stored file.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use mathgames_base::{Envelope, ParseError};
use serde::{Deserialize, Serialize};

use crate::Sequence;

const ENVELOPE: Envelope = Envelope::new("mathgames-octal-values", 1);

#[derive(Serialize, Deserialize)]
struct Stored {
    game: String,
    heaps: usize,
    /// Base64 of a byte for each value; or, if one is above 255, of two with the lower first.
    values: String,
    checksum: u32,
}

impl Stored {
    fn crc(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        [&self.game, &self.heaps.to_string(), &self.values]
            .iter()
            .for_each(|it| hasher.update(it.as_bytes()));
        hasher.finalize()
    }
}

impl Sequence {
    /// Writes the values so far as JSON.
    ///
    /// # Errors
    ///
    /// `out` cannot be written.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let width = 1 + usize::from(self.values().iter().any(|&value| value > 255));
        let bytes =
            self.values().iter().flat_map(|value| value.to_le_bytes().into_iter().take(width));
        let values = BASE64_STANDARD.encode(Vec::from_iter(bytes));
        let stored = Stored {
            game: self.game().to_string(),
            heaps: self.values().len(),
            values,
            checksum: 0,
        };
        serde_json::to_writer(
            &mut *out,
            &ENVELOPE.around(Stored { checksum: stored.crc(), ..stored }),
        )?;
        writeln!(out)
    }

    /// Reads what [`write`](Self::write) wrote.
    ///
    /// # Errors
    ///
    /// It is another kind of file, or has been changed.
    pub fn read(json: &str) -> Result<Self, ParseError> {
        ENVELOPE.check_text(json)?;
        let stored: Stored = serde_json::from_str(json).map_err(ParseError::new)?;
        let damaged = || ParseError::new("the values do not match their checksum");
        let bytes =
            BASE64_STANDARD.decode(&stored.values).ok().filter(|_| stored.crc() == stored.checksum);
        let values = match bytes.filter(|bytes| !bytes.is_empty()).ok_or_else(damaged)? {
            bytes if bytes.len() == stored.heaps => bytes.into_iter().map(u16::from).collect(),
            bytes if bytes.len() / 2 == stored.heaps => {
                Vec::from_iter(bytes.as_chunks().0.iter().map(|&it| u16::from_le_bytes(it)))
            }
            _ => return Err(damaged()),
        };
        Ok(Self::starting(stored.game.parse()?, values))
    }
}
