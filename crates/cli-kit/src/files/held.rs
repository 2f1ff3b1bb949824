//! Stored states that are read and rewritten on purpose, by one process at a time.
//!
//! The lock is on the file itself, so it leaves no litter and ends with its process. A rewrite
//! brings a new file, which is locked before it takes the old one's place. Whoever then gets the
//! old one's lock finds that the name has moved on, and tries again.
//!
//! Until a missing file is first written, the lock is on an empty draft that stands in for it. So
//! no kill leaves an empty file under the name that the user gave.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context as _;

use super::draft::{self, Access, Draft, Unfinished};
use super::place::{self, Place};
use super::{Files, Identity, cannot_write, put, system};
use crate::{Input, Result, input};

/// How long to wait for a turn at a shared file, which takes each process a moment.
const PATIENCE: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(5);

/// A file that no other process can hold while this lives.
///
/// A missing file reads as an empty one, and appears only when it is written. A device is not
/// locked.
#[derive(Debug)]
pub struct Held {
    path: PathBuf,
    place: Place,
    lock: Option<Lock>,
    /// Where the place is claimed.
    files: Files,
}

impl Held {
    pub(crate) fn new(files: &Files, path: &Path) -> Result<Self> {
        Self::within(Duration::ZERO, files, path)
    }

    fn within(patience: Duration, files: &Files, path: &Path) -> Result<Self> {
        let place = files.claim_state(path)?;
        let mut held = Self { path: path.to_owned(), place, lock: None, files: files.clone() };
        if let Place::File(file) = &held.place {
            held.lock = Some(Lock::take(file, patience).with_context(|| cannot_write(path))?);
        }
        Ok(held)
    }

    /// Whether `error` is that of a file which another process holds.
    #[cfg(feature = "play")]
    pub(crate) fn is_busy(error: &crate::Error) -> bool {
        error
            .downcast_ref()
            .is_some_and(|cause: &io::Error| cause.kind() == ErrorKind::ResourceBusy)
    }

    /// The path as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it is a device, a named pipe or an open descriptor, which a write does not replace.
    pub(crate) fn is_stream(&self) -> bool {
        self.lock.is_none()
    }

    /// Whether a write would replace nothing.
    pub fn is_empty(&self) -> bool {
        self.lock.as_ref().is_none_or(|lock| lock.file.metadata().is_ok_and(|it| it.len() == 0))
    }

    /// Reads at most `limit` bytes of UTF-8.
    ///
    /// # Errors
    ///
    /// The file cannot be read, is longer, or is not text.
    pub fn read(&self, limit: u64) -> Result<Input> {
        let Some(Lock { file, .. }) = &self.lock else { return read_stored(&self.path, limit) };
        // On Windows, only the handle that has the lock can read.
        let reopen = || file.try_clone().and_then(|mut file| file.rewind().map(|()| file));
        let bytes = input::read_opened(&self.path, limit, reopen)?;
        Input::decode_as(&self.path, &bytes, encoding_rs::UTF_8)
    }

    /// Replaces the file atomically, and goes on holding it.
    ///
    /// # Errors
    ///
    /// It is write-protected or cannot be written, or `write` fails. It is then untouched.
    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let written = match (&self.place, &mut self.lock) {
            (Place::File(file), Some(lock)) => lock.rewrite(file, write),
            (place, _) => put(place, Access::Usual, write),
        };
        written.with_context(|| cannot_write(&self.path))
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.files.memory().outputs.remove(&self.place);
    }
}

/// A file that several processes add to, each [holding](Self::hold) it for a moment.
#[derive(Clone, Debug)]
pub struct Shared(PathBuf);

impl Shared {
    pub(crate) fn new(files: &Files, path: &Path) -> Result<Self> {
        // In a folder that is yet to be made, it can be no other file of the command.
        if Place::of(path).is_ok() {
            files.claim_state(path)?;
        }
        Ok(Self(path.to_owned()))
    }

    /// Reads at most `limit` bytes of UTF-8 as they are just now, if the file exists.
    ///
    /// # Errors
    ///
    /// The file cannot be read, is longer, or is not text.
    pub fn read(&self, limit: u64) -> Result<Option<Input>> {
        self.0.try_exists().unwrap_or(true).then(|| read_stored(&self.0, limit)).transpose()
    }

    /// Waits for a turn to read and rewrite the file. Makes its folder if need be.
    ///
    /// # Errors
    ///
    /// The file cannot be made, or another process keeps it for seconds on end.
    pub fn hold(&self) -> Result<Held> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        Held::within(PATIENCE, &Files::default(), &self.0)
    }
}

/// Reads a state without making it an input, since it is there to be replaced.
fn read_stored(path: &Path, limit: u64) -> Result<Input> {
    let bytes = input::read_opened(path, limit, || File::open(path))?;
    Input::decode_as(path, &bytes, encoding_rs::UTF_8)
}

#[derive(Debug)]
struct Lock {
    /// Comes first, so that it goes before its lock does.
    stand_in: Option<Unfinished>,
    file: File,
}

impl Lock {
    fn take(path: &Path, patience: Duration) -> io::Result<Self> {
        let deadline = Instant::now() + patience;
        system::tidy_on_signals();
        loop {
            match Self::try_take(path) {
                Ok(Some(lock)) => return Ok(lock),
                Ok(None) => {}
                Err(error) if error.kind() != ErrorKind::ResourceBusy => return Err(error),
                Err(busy) if Instant::now() >= deadline => return Err(busy),
                Err(_) => thread::sleep(POLL),
            }
        }
    }

    /// `None` if the file was made, replaced or deleted meanwhile.
    fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let Some(file) = open(path)? else {
            return Ok(Self::try_stand_in(path)?.filter(|_| !path.exists()));
        };
        lock(&file)?;
        Ok(is_at(&file, path).then_some(Self { stand_in: None, file }))
    }

    /// Takes over a stand-in that a killed process left. `None` if it went meanwhile.
    fn try_stand_in(path: &Path) -> io::Result<Option<Self>> {
        let (path, mut unfinished) = (draft::stand_in_for(path), draft::unfinished());
        let file = match system::create_new(&path, false) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => open(&path)?,
            made => Some(made?),
        };
        let Some(file) = file else { return Ok(None) };
        lock(&file)?;
        Ok(is_at(&file, &path)
            .then(|| Self { stand_in: Some(Unfinished::new(path, &mut unfinished)), file }))
    }

    fn rewrite(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        // Somebody moved, deleted or made the file, so its name may have been taken since.
        let is_current = match &self.stand_in {
            Some(stand_in) => is_at(&self.file, stand_in.path()) && !path.exists(),
            None => is_at(&self.file, path),
        };
        if !is_current {
            // A stand-in that is not this one any more is another process's to delete.
            if let Some(other) = self.stand_in.take().filter(|it| !is_at(&self.file, it.path())) {
                draft::unfinished().remove(other.path());
            }
            *self = Self::take(path, Duration::ZERO)?;
        }
        place::check_unprotected(path)?;
        let (draft, file) = Draft::write(path, Access::Usual, write)?;
        lock(&file)?;
        draft::commit(vec![draft], &[])?;
        *self = Self { stand_in: None, file };
        Ok(())
    }
}

/// `None` if nothing is there.
fn open(path: &Path) -> io::Result<Option<File>> {
    // NFS locks only what is open for writing, but a protected file may still be read.
    match File::options().read(true).write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => Ok(None),
        opened => opened.or_else(|_| File::open(path)).map(Some),
    }
}

fn is_at(file: &File, path: &Path) -> bool {
    Identity::of(file, path) == Identity::at(path)
}

fn lock(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::new(
            ErrorKind::ResourceBusy,
            "another process is using it; end that one first, or choose another name",
        )),
        // Some clusters' file systems have no locks, and a long count must still run there.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}
