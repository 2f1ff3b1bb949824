//! Writing files so that a failure or a kill leaves the old content or the new, never a part.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use tempfile::TempPath;

use crate::Result;

/// Replaces the file at `path`, atomically, with what `write` writes. `-` is standard output.
///
/// A symbolic link is followed, and a device or named pipe is written in place.
///
/// # Errors
///
/// The file cannot be written, or `write` fails. Whatever was at `path` is then untouched.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// let path = folder.path().join("deck.txt");
/// cli_kit::write_file(&path, |out| writeln!(out, "1 2 3"))?;
/// assert_eq!(std::fs::read_to_string(path)?, "1 2 3\n");
/// # cli_kit::Result::<()>::Ok(())
/// ```
pub fn write_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    if path == Path::new("-") {
        return buffered(io::stdout().lock(), write).context("cannot write to standard output");
    }
    if fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return File::create(path)
            .and_then(|file| buffered(file, write))
            .with_context(|| cannot_write(path));
    }
    let mut batch = Batch::default();
    batch.add(path, write)?;
    batch.commit()
}

/// Refuses an `output` that is one of a command's `inputs`, by whatever path.
///
/// # Errors
///
/// Writing `output` would destroy an input.
pub fn ensure_apart(output: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
    let file = |path: &Path| fs::canonicalize(path).ok().filter(|path| path.is_file());
    let Some(target) = file(output) else { return Ok(()) };
    ensure!(
        inputs.into_iter().all(|input| file(input.as_ref()).is_none_or(|input| input != target)),
        "{} is an input, and the output would replace it; choose another name",
        output.display()
    );
    Ok(())
}

/// Where a file is or would be: the same for every name of it, whether or not it exists yet.
///
/// # Errors
///
/// There is no folder for it to go in.
pub fn locate(path: &Path) -> Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).context("it is a folder")?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}

/// Several files that take their places only once all of them are written.
///
/// Dropping a batch without [`commit`](Self::commit) leaves nothing behind.
#[derive(Debug, Default)]
pub struct Batch {
    files: Vec<(TempPath, PathBuf)>,
}

impl Batch {
    /// Writes the next content of `path` to a hidden file beside it.
    ///
    /// # Errors
    ///
    /// `path` is a folder or is not in one that can be written, or `write` fails.
    pub fn add(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        ensure!(!path.is_dir(), "{}: it is a folder", cannot_write(path));
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let draft = write_draft(&target, write).with_context(|| cannot_write(path))?;
        self.files.push((draft, target));
        Ok(())
    }

    /// Moves every file into its place.
    ///
    /// # Errors
    ///
    /// A file could not be renamed.
    pub fn commit(self) -> Result<()> {
        for (draft, target) in self.files {
            draft
                .persist(&target)
                .map_err(|failure| failure.error)
                .with_context(|| cannot_write(&target))?;
        }
        Ok(())
    }
}

fn write_draft(
    target: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<TempPath> {
    let folder = target.parent().unwrap_or(Path::new(""));
    // Made like any new file, where a plain temporary file would be private to its owner.
    let draft = tempfile::Builder::new()
        .prefix(".draft-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    buffered(draft.as_file(), write)?;
    draft.as_file().sync_data()?;
    Ok(draft.into_temp_path())
}

fn buffered(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out)?;
    out.flush()
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
