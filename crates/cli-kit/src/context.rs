//! The flags that every command takes, and the output that obeys them.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Context as _;
use encoding_rs::Encoding;
use rand::rngs::SysRng;
use rand::{SeedableRng, TryRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use crate::files::Files;
use crate::{Batch, Held, Input, Progress, Result, Shared};

#[derive(clap::Args, Debug, Default)]
#[command(next_help_heading = "Common options")]
pub(crate) struct CommonFlags {
    /// Write one JSON document to standard output
    #[arg(long, global = true)]
    json: bool,
    /// Make random choices repeatable: a seed gives the same result everywhere
    #[arg(long, global = true, value_name = "N", value_parser = seed)]
    seed: Option<u64>,
    /// Use this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Read text files in this encoding, such as shift_jis or windows-1252 [default: utf-8]
    #[arg(long, global = true, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Show no notes and no progress on standard error
    #[arg(short, long, global = true)]
    quiet: bool,
}

fn seed(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 0 to 2^64 - 1")
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected an encoding such as utf-8, shift_jis, windows-1252 or utf-16le")
}

/// A running command's way to its files, and out to its user.
///
/// The default is that of a command with no common flag.
#[derive(Debug, Default)]
pub struct Context {
    flags: CommonFlags,
    files: Files,
    used_seed: OnceLock<u64>,
}

/// A command's JSON document, with the seed beside its own keys if one was used.
#[derive(Serialize)]
struct Document<'a, T> {
    #[serde(flatten)]
    body: &'a T,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
}

impl Context {
    pub(crate) fn new(flags: CommonFlags) -> Result<Self> {
        if let Some(threads) = flags.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
            pool.build_global().with_context(|| format!("cannot start {threads} threads"))?;
        }
        Ok(Self { flags, files: Files::default(), used_seed: OnceLock::new() })
    }

    /// Reads a text file of at most `limit` bytes, or standard input for `-`.
    ///
    /// # Errors
    ///
    /// It cannot be [read](Self::read_bytes) or [decoded](Self::decode).
    pub fn read(&self, path: &Path, limit: u64) -> Result<Input> {
        self.decode(path, &self.read_bytes(path, limit)?)
    }

    /// [Reads](Self::read) a file of a kind that the commands write. They write UTF-8, so
    /// `--encoding`, which may be meant for another input, counts only if the file is not that.
    ///
    /// # Errors
    ///
    /// It cannot be read or decoded.
    pub fn read_stored(&self, path: &Path, limit: u64) -> Result<Input> {
        let bytes = self.read_bytes(path, limit)?;
        Input::decode_as(path, &bytes, encoding_rs::UTF_8).or_else(|_| self.decode(path, &bytes))
    }

    /// Reads a whole file, or standard input for `-`. No output of this command can then replace it.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or is longer than `limit` bytes.
    pub fn read_bytes(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        self.files.read(path, limit)
    }

    /// Opens a file, or standard input for `-`, that may be too large to hold. It is then an input.
    ///
    /// # Errors
    ///
    /// The file cannot be opened.
    pub fn open(&self, path: &Path) -> Result<Box<dyn io::Read>> {
        self.files.open(path)
    }

    /// Lists a folder's entries, sorted. It and its files are then inputs, read or not.
    ///
    /// # Errors
    ///
    /// The folder cannot be read.
    pub fn read_folder(&self, path: &Path) -> Result<Vec<PathBuf>> {
        self.files.read_folder(path)
    }

    /// The text of the `bytes` from `path`, by their byte order mark or else by `--encoding`.
    ///
    /// # Errors
    ///
    /// They are not text in that encoding.
    pub fn decode(&self, path: &Path, bytes: &[u8]) -> Result<Input> {
        Input::decode_as(path, bytes, self.flags.encoding.unwrap_or(encoding_rs::UTF_8))
    }

    /// Replaces a file atomically with what `write` writes. `-` is standard output.
    ///
    /// A symbolic link is followed. A device, a named pipe or an open descriptor such as
    /// `/dev/stdout` is written where it stands.
    ///
    /// # Errors
    ///
    /// The file is one that this command has read or written, is write-protected, or cannot be
    /// written; or `write` fails. The file is then untouched.
    pub fn write(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        self.files.write(path, write)
    }

    /// Refuses now what [`write`](Self::write) would refuse later: to spare the user long work.
    ///
    /// # Errors
    ///
    /// The file is one that this command has read, or cannot be written.
    pub fn check_output(&self, path: &Path) -> Result<()> {
        self.check_outputs([path])
    }

    /// [Checks](Self::check_output) several outputs, and that no two of them go to one place.
    ///
    /// # Errors
    ///
    /// Writing them in turn would fail.
    pub fn check_outputs<'a, P: AsRef<Path> + ?Sized + 'a>(
        &self,
        paths: impl IntoIterator<Item = &'a P>,
    ) -> Result<()> {
        self.files.check_outputs(paths.into_iter().map(AsRef::as_ref))
    }

    /// Refuses a folder for outputs, which need not exist yet, if it is one that was read.
    ///
    /// # Errors
    ///
    /// It was [read](Self::read_folder), or is a file.
    pub fn check_output_folder(&self, path: &Path) -> Result<()> {
        self.files.check_output_folder(path)
    }

    /// Starts on several files that take their places only once all of them are written.
    pub fn batch(&self) -> Batch {
        Batch::new(self.files.clone())
    }

    /// Takes a stored state, such as a checkpoint, to read and rewrite alone.
    ///
    /// # Errors
    ///
    /// Another process holds it, it is another file of this command, or it cannot be made.
    pub fn hold(&self, path: &Path) -> Result<Held> {
        Held::new(&self.files, path)
    }

    /// Names a stored state that other processes add to as well.
    ///
    /// # Errors
    ///
    /// It is another file of this command.
    pub fn share(&self, path: &Path) -> Result<Shared> {
        Shared::new(&self.files, path)
    }

    #[cfg(feature = "play")]
    pub(crate) fn files(&self) -> &Files {
        &self.files
    }

    /// Whether `--json` was given.
    pub fn json(&self) -> bool {
        self.flags.json
    }

    /// Whether standard output is a terminal whose user has not set `NO_COLOR`. A Windows console
    /// is switched to take colour escapes, if it can be.
    pub fn color(&self) -> bool {
        io::stdout().is_terminal()
            && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && anstyle_query::windows::enable_ansi_colors() != Some(false)
    }

    /// The generator of `--seed`, if that was given: for commands that are random only on request.
    pub fn rng_if_seeded(&self) -> Option<ChaCha8Rng> {
        self.flags.seed.map(|seed| self.use_seed(seed))
    }

    /// The generator of `--seed`, or of a fresh seed that [`report`](Self::report) then reports.
    ///
    /// Each call starts the same stream again, so call it once.
    ///
    /// # Errors
    ///
    /// The operating system gave no random bytes.
    pub fn rng(&self) -> Result<ChaCha8Rng> {
        let seed = match self.flags.seed {
            Some(seed) => seed,
            // Short enough to read out to a friend.
            None => SysRng
                .try_next_u32()
                .map_err(|error| anyhow::anyhow!("cannot draw a seed: {error}"))?
                .into(),
        };
        Ok(self.use_seed(seed))
    }

    /// The seed of the generator that was handed out, if one was.
    #[cfg(feature = "play")]
    pub(crate) fn seed(&self) -> Option<u64> {
        self.used_seed.get().copied()
    }

    /// That seed, unless it is the user's own.
    pub(crate) fn drawn_seed(&self) -> Option<u64> {
        self.used_seed.get().copied().filter(|_| self.flags.seed.is_none())
    }

    fn use_seed(&self, seed: u64) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(*self.used_seed.get_or_init(|| seed))
    }

    /// Writes a line on standard error, unless `--quiet` was given.
    pub fn note(&self, message: impl Display) {
        if !self.flags.quiet {
            // A note that nobody can read is no reason to stop.
            let _ = writeln!(io::stderr(), "{message}");
        }
    }

    /// A bar on standard error, which appears if that is a terminal and the work lasts over a second.
    pub fn progress(&self, label: &str) -> Progress {
        Progress::new(label, !self.flags.quiet && io::stderr().is_terminal())
    }

    /// Writes the result to standard output: `json` under `--json`, and otherwise what `text` writes.
    ///
    /// `json` must serialise as an object. A closed pipe ends the output quietly, and leaves the
    /// command's exit code as it is.
    ///
    /// # Errors
    ///
    /// Standard output could not be written.
    pub fn report<T: Serialize>(
        &self,
        json: &T,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        match self.render(&mut out, json, text).and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                return Err(error).context("cannot write to standard output");
            }
            _ => {}
        }
        if let (Some(seed), false) = (self.drawn_seed(), self.flags.json) {
            self.note(format_args!("To get this result again, add --seed {seed}"));
        }
        Ok(())
    }

    /// Writes the result to a file, atomically: as JSON under `--json`, or if the name ends in `.json`.
    ///
    /// # Errors
    ///
    /// The file could not be written.
    pub fn save<T: Serialize>(
        &self,
        path: &Path,
        json: &T,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let named_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        self.files.write(path, |out| {
            // Many small writes are much cheaper to a buffer whose type is known.
            let mut out = BufWriter::new(out);
            match named_json {
                true => self.write_json(&mut out, json),
                false => self.render(&mut out, json, text),
            }?;
            out.flush()
        })
    }

    /// [Saves](Self::save) the result if `-o` named a file, and otherwise [reports](Self::report) it.
    ///
    /// # Errors
    ///
    /// It could not be written.
    pub fn deliver<T: Serialize>(
        &self,
        output: Option<&Path>,
        json: &T,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        match output {
            Some(path) => self.save(path, json, text),
            None => self.report(json, text),
        }
    }

    /// Writes what [`report`](Self::report) would, but to `out`: for a result that goes to a file.
    ///
    /// # Errors
    ///
    /// `out` could not be written.
    pub fn render<T: Serialize>(
        &self,
        out: &mut impl Write,
        json: &T,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.flags.json { self.write_json(out, json) } else { text(out) }
    }

    fn write_json(&self, out: &mut impl Write, json: &impl Serialize) -> io::Result<()> {
        let seed = self.used_seed.get().map(u64::to_string);
        serde_json::to_writer(&mut *out, &Document { body: json, seed })?;
        writeln!(out)
    }
}
