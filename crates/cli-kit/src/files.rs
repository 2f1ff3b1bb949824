//! The one way out: what a command has read and written, and the writer that respects both.

mod batch;
mod draft;
mod held;
mod place;
#[cfg_attr(unix, path = "files/unix.rs")]
#[cfg_attr(not(unix), path = "files/portable.rs")]
mod system;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context as _, ensure};

pub use self::batch::Batch;
use self::draft::{Access, Draft};
pub use self::held::{Held, Shared};
use self::place::Place;
pub(crate) use self::system::Identity;
#[cfg(feature = "play")]
pub(crate) use self::system::OwnSignals;
use crate::{Result, input};

/// A command's memory of its files. Clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Files(Arc<Mutex<Memory>>);

#[derive(Debug, Default)]
struct Memory {
    inputs: HashSet<Identity>,
    outputs: HashSet<Place>,
}

impl Files {
    fn note_input(&self, input: Option<Identity>) {
        self.memory().inputs.extend(input);
    }

    /// Reads a whole file, or standard input for `-`, and notes it among the inputs.
    pub(crate) fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        if path == Path::new("-") {
            self.note_input(Identity::of_standard_input());
            return input::read_standard_input(limit);
        }
        input::read_opened(path, limit, || self.open_file(path))
    }

    pub(crate) fn open(&self, path: &Path) -> Result<Box<dyn Read>> {
        if path == Path::new("-") {
            self.note_input(Identity::of_standard_input());
            return Ok(Box::new(io::stdin().lock()));
        }
        let file =
            self.open_file(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Box::new(file))
    }

    fn open_file(&self, path: &Path) -> io::Result<File> {
        File::open(path).inspect(|file| self.note_input(Identity::of(file, path)))
    }

    pub(crate) fn read_folder(&self, path: &Path) -> Result<Vec<PathBuf>> {
        let mut entries: Vec<PathBuf> = fs::read_dir(path)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .with_context(|| format!("cannot read {}", path.display()))?;
        entries.sort();
        self.note_input(Identity::at(path));
        for file in entries.iter().filter(|entry| entry.is_file()) {
            self.note_input(Identity::at(file));
        }
        Ok(entries)
    }

    pub(crate) fn write(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        put(&self.claim(path)?, Access::Usual, write).with_context(|| cannot_write(path))
    }

    /// Refuses what writing all of `paths` would refuse, and claims none of them.
    pub(crate) fn check_outputs<'a>(&self, paths: impl Iterator<Item = &'a Path>) -> Result<()> {
        let mut taken = self.memory().outputs.clone();
        for path in paths {
            take(&mut taken, &self.admit(path)?, path)?;
        }
        Ok(())
    }

    pub(crate) fn check_output_folder(&self, path: &Path) -> Result<()> {
        ensure!(
            !self.is_input(&place::once_made(path)),
            "{} is an input, and the output would mix with it; choose another folder",
            path.display()
        );
        ensure!(path.is_dir() || !path.exists(), "{}: it is not a folder", cannot_write(path));
        Ok(())
    }

    /// The place of `path`, which no other output can have from now on.
    fn claim(&self, path: &Path) -> Result<Place> {
        let place = self.admit(path)?;
        take(&mut self.memory().outputs, &place, path)?;
        Ok(place)
    }

    /// Claims a stored state, which may be write-protected for as long as it is only read.
    fn claim_state(&self, path: &Path) -> Result<Place> {
        let place = self.place_apart(path)?;
        take(&mut self.memory().outputs, &place, path)?;
        Ok(place)
    }

    /// The place of `path`, if what is there may be replaced.
    fn admit(&self, path: &Path) -> Result<Place> {
        let place = self.place_apart(path)?;
        if let Place::File(file) = &place {
            place::check_unprotected(file).with_context(|| cannot_write(path))?;
        }
        Ok(place)
    }

    /// The place of `path`, if no input is there.
    fn place_apart(&self, path: &Path) -> Result<Place> {
        let place = Place::of(path).with_context(|| cannot_write(path))?;
        if let Place::File(file) = &place {
            ensure!(
                !self.is_input(file),
                "{} is an input, and the output would replace it; choose another name",
                path.display()
            );
        }
        Ok(place)
    }

    fn is_input(&self, path: &Path) -> bool {
        Identity::at(path).is_some_and(|file| self.memory().inputs.contains(&file))
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn take(taken: &mut HashSet<Place>, place: &Place, path: &Path) -> Result<()> {
    ensure!(
        place.is_void() || taken.insert(place.clone()),
        "{} is named for two outputs; give each a name of its own",
        path.display()
    );
    Ok(())
}

/// Replaces a file atomically with one that only its owner can read, from its first byte on.
///
/// # Errors
///
/// The file cannot be written, or `write` fails. Whatever was at `path` is then untouched.
pub fn write_private(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    put(&Files::default().admit(path)?, Access::Private, write).with_context(|| cannot_write(path))
}

fn put(
    place: &Place,
    access: Access,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    match place {
        Place::File(file) => draft::commit(vec![Draft::write(file, access, write)?.0], &[]),
        Place::Stream(stream) => draft::buffered(stream.open()?, write),
    }
}

fn cannot_write(path: &Path) -> String {
    match path == Path::new("-") {
        true => "cannot write to standard output".to_owned(),
        false => format!("cannot write {}", path.display()),
    }
}
