//! Writing files so that a failure or a kill leaves the old content or the new, never a part.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::system;

const PREFIX: &str = ".draft-";

/// The files that are to go if the process is told to end.
static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// While this is held, a signal waits.
pub(super) fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Who may read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    /// Those who could read the old one, or any new file.
    Usual,
    Private,
}

/// The next content of a file, under a hidden name beside it. Dropping it deletes that.
#[derive(Debug)]
pub(super) struct Draft {
    file: Unfinished,
    target: PathBuf,
}

impl Draft {
    /// The draft, flushed to disk, and its file, which is still open.
    pub(super) fn write(
        target: &Path,
        access: Access,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<(Self, File)> {
        let old = fs::metadata(target).ok().filter(|_| access == Access::Usual);
        // Whoever opens a file keeps it open, so it starts out no less private than it will be.
        let (draft, file) = Self::create(target, access == Access::Private || old.is_some())?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        buffered(&file, write)?;
        file.sync_data()?;
        Ok((draft, file))
    }

    fn create(target: &Path, is_private: bool) -> io::Result<(Self, File)> {
        system::tidy_on_signals();
        let mut unfinished = unfinished();
        let (file, path) = tempfile::Builder::new()
            .prefix(PREFIX)
            .make_in(folder_of(target), |path| system::create_new(path, is_private))?
            .keep()?;
        Ok((Self { file: Unfinished::new(path, &mut unfinished), target: target.to_owned() }, file))
    }
}

/// The one hidden name that every process gives to the stand-in for `target`, whose own name may
/// be too long to add to.
pub(super) fn stand_in_for(target: &Path) -> PathBuf {
    let name = target.file_name().unwrap_or_default().as_encoded_bytes();
    target.with_file_name(format!("{PREFIX}{:08x}", crc32fast::hash(name)))
}

/// A file that goes when this is dropped or a signal ends the process, unless it was committed.
#[derive(Debug)]
pub(super) struct Unfinished(PathBuf);

impl Unfinished {
    /// `all` is to be held from before the file is made.
    pub(super) fn new(path: PathBuf, all: &mut BTreeSet<PathBuf>) -> Self {
        all.insert(path.clone());
        Self(path)
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        let mut unfinished = unfinished();
        if unfinished.remove(&self.0) {
            // The failure that brought us here is the one to report.
            let _ = fs::remove_file(&self.0);
        }
    }
}

/// Moves the drafts into their places and deletes the `old` files, with no signal in between.
pub(super) fn commit(drafts: Vec<Draft>, old: &[PathBuf]) -> io::Result<()> {
    let mut unfinished = unfinished();
    for draft in &drafts {
        fs::rename(&draft.file.0, &draft.target)?;
        unfinished.remove(&draft.file.0);
    }
    old.iter().try_for_each(fs::remove_file)?;
    drop(unfinished);

    let changed = drafts.iter().map(|draft| &draft.target).chain(old);
    let folders: BTreeSet<&Path> = changed.map(|file| folder_of(file)).collect();
    folders.into_iter().try_for_each(flush_folder)
}

/// Makes renames outlast a power cut, on the systems that can open a folder and flush it.
fn flush_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        flushed => flushed,
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().expect("the path of a place is absolute")
}

pub(super) fn buffered(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out)?;
    out.flush()
}
