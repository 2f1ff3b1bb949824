//! Records on disk.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use tabletop::{Game, Record};

use crate::{Error, Input, Result, write_file};

const SIZE_LIMIT: u64 = 64 << 20;

pub(super) fn load<G: Game>(path: &Path) -> Result<Record<G>> {
    Input::read(path, SIZE_LIMIT)?.parse()
}

/// Refuses to start a record in a file that holds anything but the game that is `resumed`.
pub(super) fn ensure_free(path: &Path, resumed: Option<&Path>) -> Result<()> {
    let holds_something = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    let real = |path: &Path| fs::canonicalize(path).ok();
    ensure!(
        !holds_something || resumed.is_some_and(|resumed| real(resumed) == real(path)),
        "{} exists already: go on with its game by --resume, or choose another name",
        path.display()
    );
    Ok(())
}

/// Keeps a file up to date with a game, once it is given one.
#[derive(Debug, Default)]
pub(super) struct Saver {
    /// The file that the user named, and the one in use, which differs in a rematch.
    paths: Option<(PathBuf, PathBuf)>,
    failure: Option<Error>,
}

impl Saver {
    /// Saves to `path`, now and from now on.
    pub(super) fn start<G: Game>(&mut self, path: PathBuf, record: &Record<G>) -> Result<()> {
        write(&path, record)?;
        *self = Self { paths: Some((path.clone(), path)), failure: None };
        Ok(())
    }

    /// Saves the game. A full disk should not end it, so a failure is kept for later.
    pub(super) fn save<G: Game>(&mut self, record: &Record<G>) {
        self.failure = self.paths.as_ref().and_then(|(_, path)| write(path, record).err());
    }

    /// Moves on to the first of `game-2.json`, `game-3.json`, … that does not exist.
    pub(super) fn next_file(&mut self) {
        let Some((named, current)) = &mut self.paths else { return };
        let numbered = |number: u32| {
            let mut name = named.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}"));
            named.with_file_name(name).with_added_extension(named.extension().unwrap_or_default())
        };
        // A device, such as /dev/null, serves for every game.
        if named.is_file() {
            *current = (2..).map(numbered).find(|path| !path.exists()).expect("some name is free");
        }
    }

    pub(super) fn is_saving(&self) -> bool {
        self.paths.is_some() && self.failure.is_none()
    }

    pub(super) fn failure(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// The file that holds the last game, or why it does not.
    pub(super) fn finish(self) -> Result<Option<PathBuf>> {
        self.failure.map_or(Ok(self.paths.map(|(_, path)| path)), Err)
    }
}

fn write<G: Game>(path: &Path, record: &Record<G>) -> Result<()> {
    write_file(path, |out| out.write_all(record.to_string().as_bytes()))
}
