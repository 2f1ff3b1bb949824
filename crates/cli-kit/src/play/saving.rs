//! Records on disk.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use tabletop::{Game, Record};

use crate::files::{Files, Identity};
use crate::{Context, Error, Held, Result};

const SIZE_LIMIT: u64 = 64 << 20;

pub(super) fn load<G: Game>(context: &Context, path: &Path) -> Result<Record<G>> {
    context.read_stored(path, SIZE_LIMIT)?.parse()
}

/// The file to save to, if any, and the game to go on with, if any.
pub(super) fn open<G: Game>(
    context: &Context,
    record: Option<&Path>,
    resume: Option<&Path>,
) -> Result<(Option<Held>, Option<Record<G>>)> {
    let Some(resume) = resume else {
        return Ok((record.map(|path| hold_empty(context.files(), path)).transpose()?, None));
    };
    fs::metadata(resume).with_context(|| format!("cannot read {}", resume.display()))?;
    match record.unwrap_or(resume) {
        // The game is read under the lock, or another process could still add to it.
        path if Identity::at(path) == Identity::at(resume) => {
            let file = context.hold(path)?;
            let game = file.read(SIZE_LIMIT)?.parse()?;
            Ok((Some(file), Some(game)))
        }
        path => Ok((Some(hold_empty(context.files(), path)?), Some(load(context, resume)?))),
    }
}

fn hold_empty(files: &Files, path: &Path) -> Result<Held> {
    let file = Held::new(files, path)?;
    ensure!(
        file.is_empty(),
        "{} exists already: go on with its game by --resume, or choose another name",
        path.display()
    );
    Ok(file)
}

/// Holds the first of `game-2.json`, `game-3.json`, … that does not exist.
fn hold_next(files: &Files, named: &Path) -> Result<Held> {
    let numbered = |number: u32| {
        let mut name = named.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        named.with_file_name(name).with_added_extension(named.extension().unwrap_or_default())
    };
    let mut free = (2..).map(numbered).filter(|path| !path.exists());
    loop {
        let path = free.next().expect("some name is free");
        match hold_empty(files, &path) {
            // Another process was quicker.
            Err(error) if path.exists() || Held::is_busy(&error) => {}
            held => return held,
        }
    }
}

/// Keeps a file up to date with a game, once it is given one.
#[derive(Debug, Default)]
pub(super) struct Saver {
    files: Files,
    /// The file that the user named.
    named: Option<PathBuf>,
    /// The one in use, which differs in a rematch.
    current: Option<Held>,
    failure: Option<Error>,
}

impl Saver {
    pub(super) fn new(context: &Context) -> Self {
        Self { files: context.files().clone(), ..Self::default() }
    }

    /// Saves to `file`, now and from now on.
    pub(super) fn start<G: Game>(&mut self, mut file: Held, record: &Record<G>) -> Result<()> {
        write(&mut file, record)?;
        self.named = Some(file.path().to_owned());
        (self.current, self.failure) = (Some(file), None);
        Ok(())
    }

    /// Saves to a new file, now and from now on.
    pub(super) fn start_at<G: Game>(&mut self, path: &Path, record: &Record<G>) -> Result<()> {
        self.start(hold_empty(&self.files, path)?, record)
    }

    /// Saves the game. A full disk should not end it, so a failure is kept for later.
    pub(super) fn save<G: Game>(&mut self, record: &Record<G>) {
        self.failure = self.try_save(record).err();
    }

    fn try_save<G: Game>(&mut self, record: &Record<G>) -> Result<()> {
        let file = match (&mut self.current, &self.named) {
            (Some(file), _) => file,
            (current, Some(named)) => current.insert(hold_next(&self.files, named)?),
            (None, None) => return Ok(()),
        };
        write(file, record)
    }

    /// Leaves the file to the game that it holds: the next save takes another.
    pub(super) fn next_file(&mut self) {
        // A device, such as /dev/null, serves for every game.
        self.current.take_if(|file| !file.is_stream());
    }

    pub(super) fn is_saving(&self) -> bool {
        self.current.is_some() && self.failure.is_none()
    }

    pub(super) fn failure(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// The file that holds the last game, or why it does not.
    pub(super) fn finish(self) -> Result<Option<PathBuf>> {
        self.failure.map_or(Ok(self.current.map(|file| file.path().to_owned())), Err)
    }
}

fn write<G: Game>(file: &mut Held, record: &Record<G>) -> Result<()> {
    file.write(|out| out.write_all(record.to_string().as_bytes()))
}
