//! Reading the files that a user names, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context as _, anyhow, bail};
use encoding_rs::Encoding;
use mathgames_base::typed::check_characters;

use crate::Result;

/// The text of a file or of standard input, with the name that errors call it by.
#[derive(Clone, Debug)]
pub struct Input {
    name: String,
    text: String,
}

impl Input {
    pub(crate) fn decode_as(
        path: &Path,
        bytes: &[u8],
        encoding: &'static Encoding,
    ) -> Result<Self> {
        const WAY_OUT: &str = "save it as UTF-8, or name its encoding, as in --encoding shift_jis, \
                               --encoding windows-1252 or --encoding utf-16le";
        let name = name_of(path);
        let (text, encoding, malformed) = encoding.decode(bytes);
        if malformed {
            let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            let line = 1 + before.matches('\n').count();
            bail!("{name}: line {line}: this is not {} text; {WAY_OUT}", encoding.name());
        }
        check_characters(&text).map_err(|error| anyhow!("{name}: {error}; {WAY_OUT}"))?;
        Ok(Self { name, text: text.into_owned() })
    }

    /// The path as it was typed, or `standard input`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, without any byte order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Parses the text.
    ///
    /// # Errors
    ///
    /// The parser's error, after the name of the file.
    pub fn parse<T>(&self) -> Result<T>
    where
        T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
    {
        self.text.parse().with_context(|| self.name.clone())
    }
}

pub(crate) fn read_standard_input(limit: u64) -> Result<Vec<u8>> {
    explained(Path::new("-"), limit, read_up_to(io::stdin().lock(), 0, limit))
}

/// Reads the whole of the file that `open` gives, which errors call `path`.
pub(crate) fn read_opened(
    path: &Path,
    limit: u64,
    open: impl FnOnce() -> io::Result<File>,
) -> Result<Vec<u8>> {
    explained(path, limit, open().and_then(|file| read_up_to(&file, file.metadata()?.len(), limit)))
}

/// `None` if there is more than `limit` to read. There is at least `length`.
fn read_up_to(source: impl Read, length: u64, limit: u64) -> io::Result<Option<Vec<u8>>> {
    if length > limit {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(usize::try_from(length).unwrap_or(usize::MAX))?;
    source.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

fn explained(path: &Path, limit: u64, read: io::Result<Option<Vec<u8>>>) -> Result<Vec<u8>> {
    let name = name_of(path);
    read.with_context(|| format!("cannot read {name}"))?.with_context(|| {
        format!("{name} is larger than the limit of {}", indicatif::BinaryBytes(limit))
    })
}

fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}
