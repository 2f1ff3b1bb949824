//! The stored record of a shard.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context as _, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Job, Shard};
use crate::{Input, Result};

const LARGEST_FILE: u64 = 1 << 30;

/// Which pieces of a shard are done, and what they came to.
///
/// It serialises as an object with the keys `format`, `version`, `job`, `pieces`, `shard`,
/// `reached`, `missing` and `tally`. That is a checkpoint, and what a command adds to its own keys
/// with `#[serde(flatten)]`.
#[derive(Debug, Serialize)]
#[serde(transparent, bound = "")]
pub struct Ledger<J: Job>(pub(super) Record<J>);

/// Apart from [`Ledger`], so that none is deserialised without being checked.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Record<J: Job> {
    format: String,
    version: u32,
    pub(super) job: J,
    /// In the whole job.
    pub(super) pieces: u64,
    pub(super) shard: Shard,
    /// The shard's first `reached` pieces are in the tally, but for those at the places `missing`.
    pub(super) reached: u64,
    pub(super) missing: BTreeSet<u64>,
    pub(super) tally: J::Tally,
}

impl<J: Job> std::fmt::Debug for Record<J> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| std::fmt::Error)?)
    }
}

impl<J: Job> Ledger<J> {
    pub(super) fn new(job: J, pieces: u64, shard: Shard) -> Self {
        Self(Record {
            format: J::FORMAT.to_owned(),
            version: J::VERSION,
            job,
            pieces,
            shard,
            reached: 0,
            missing: BTreeSet::new(),
            tally: J::Tally::default(),
        })
    }

    /// The job's parameters.
    pub fn job(&self) -> &J {
        &self.0.job
    }

    /// The share of the job that this covers.
    pub fn shard(&self) -> Shard {
        self.0.shard
    }

    /// The sum of the pieces that are done.
    pub fn tally(&self) -> &J::Tally {
        &self.0.tally
    }

    /// How many of the shard's pieces are done, and how many it has.
    pub fn progress(&self) -> (u64, u64) {
        (self.0.reached - self.0.missing.len() as u64, self.0.shard.share_of(self.0.pieces))
    }

    /// Whether every piece of the shard is done.
    pub fn is_finished(&self) -> bool {
        let (done, all) = self.progress();
        done == all
    }

    /// Whether the tally is that of the whole job.
    pub fn is_whole(&self) -> bool {
        self.is_finished() && self.0.shard == Shard::WHOLE
    }

    pub(super) fn is_same_job(&self, other: &Self) -> bool {
        self.0.job == other.0.job && self.0.pieces == other.0.pieces
    }

    /// Names the shard and its job, for a message.
    pub(super) fn describe(&self) -> String {
        let job = serde_json::to_string(&self.0.job).unwrap_or_default();
        format!("shard {} of {job}, in {} pieces", self.0.shard, self.0.pieces)
    }

    /// Reads the ledgers in a file, of which there is at least one, and gives the file's name too.
    pub(super) fn read(path: &Path) -> Result<(String, Vec<Self>)> {
        let input = Input::read(path, LARGEST_FILE)?;
        let name = input.name();
        let documents = serde_json::Deserializer::from_str(input.text()).into_iter();
        let ledgers = documents
            .map(|document| {
                Self::from_json(document.context("this is not a checkpoint or a --json result")?)
            })
            .collect::<Result<Vec<Self>>>()
            .with_context(|| name.to_owned())?;
        ensure!(!ledgers.is_empty(), "{name} is empty");
        Ok((name.to_owned(), ledgers))
    }

    fn from_json(document: Value) -> Result<Self> {
        let (format, version) = (&document["format"], &document["version"]);
        if format != J::FORMAT {
            bail!("expected the format \"{}\", found {format}", J::FORMAT);
        }
        if version != J::VERSION {
            bail!("this program reads version {} of the format, not {version}", J::VERSION);
        }
        let record = Record::<J>::deserialize(document).context("the file is damaged")?;
        ensure!(
            record.reached <= record.shard.share_of(record.pieces)
                && record.missing.last().is_none_or(|&place| place < record.reached),
            "the file is damaged: it lists pieces that its shard does not have"
        );
        Ok(Self(record))
    }
}
