//! The flags that keep advice to what a player knows.

use std::path::{Path, PathBuf};

use anyhow::Context as _;
use cli_kit::{Context, Result};

use crate::daifugo::{Known, Level, PrimeList};

const LARGEST_LIST: u64 = 4 << 20;

#[derive(clap::Args, Debug)]
pub(super) struct KnownFlags {
    /// You know only the plays in this list: cards or numbers, such as 2Q9, 1213 or 82X
    #[arg(long, value_name = "FILE")]
    known: Option<PathBuf>,
    /// You know only what this bot knows
    #[arg(long, value_enum, ignore_case = true, conflicts_with = "known")]
    level: Option<Level>,
}

impl KnownFlags {
    /// What they say, if either is given.
    pub(super) fn given(&self, context: &Context) -> Result<Option<Known>> {
        let list = self.known.as_deref().map(|path| read_list(path, context)).transpose()?;
        Ok(list.map(Known::List).or(self.level.map(Known::Level)))
    }

    pub(super) fn read(&self, context: &Context) -> Result<Known> {
        Ok(self.given(context)?.unwrap_or_default())
    }
}

pub(super) fn read_list(path: &Path, context: &Context) -> Result<PrimeList> {
    let input = context.read(path, LARGEST_LIST)?;
    let (list, notes) =
        PrimeList::parse_with_notes(input.text()).context(input.name().to_owned())?;
    notes.iter().take(10).for_each(|note| context.note(note));
    Ok(list)
}
