//! The runs of `xtask/jobs.txt`, and the folder that they work in.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// One run of `mathgames`.
#[derive(Clone)]
pub(crate) struct Job {
    pub(crate) words: Vec<String>,
    input: String,
    /// The file that keeps standard output.
    pub(crate) output: Option<String>,
    exit_code: i32,
    /// Whether it takes seconds, so that a kill finds its checkpoint half done.
    pub(crate) is_long: bool,
}

/// The jobs of [`all`] but for the long ones.
pub(crate) fn quick(prefix: &str) -> Result<Vec<Job>> {
    Ok(all(prefix)?.into_iter().filter(|job| !job.is_long).collect())
}

/// Every job that starts with `prefix`, in order.
pub(crate) fn all(prefix: &str) -> Result<Vec<Job>> {
    let lines = include_str!("../jobs.txt").lines();
    let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    let jobs = lines.filter(|line| line.starts_with(prefix)).map(Job::parse);
    let jobs = jobs.collect::<Result<Vec<_>>>()?;
    ensure!(!jobs.is_empty(), "no job starts with {prefix:?}");
    Ok(jobs)
}

impl Job {
    fn parse(line: &str) -> Result<Self> {
        let mut words = shlex::split(line).with_context(|| format!("cannot split {line}"))?;
        let mut take = |sign: &str| {
            let at = words.iter().position(|word| word == sign)?;
            words.drain(at..at + 2).nth(1)
        };
        let input = take("<").unwrap_or_default().replace("\\n", "\n");
        let (exit_code, is_long) = (line.ends_with("# no").into(), line.ends_with("# long"));
        Ok(Self { output: take(">"), input, words, exit_code, is_long })
    }

    pub(crate) fn has(&self, flag: &str) -> bool {
        self.words.iter().any(|word| word == flag)
    }

    /// The command of `root` that the job runs, and how many of its words name that.
    pub(crate) fn target<'a>(&self, root: &'a clap::Command) -> (&'a clap::Command, usize) {
        let mut found = (root, 0);
        while let Some(member) = self.words.get(found.1).and_then(|it| found.0.find_subcommand(it))
        {
            found = (member, found.1 + 1);
        }
        found
    }

    /// The process, not yet started. Whatever it keeps for its user stays in `folder`.
    pub(crate) fn command(&self, program: &Path, folder: &Path) -> Result<Command> {
        let mut input = tempfile::tempfile()?;
        writeln!(input, "{}", self.input)?;
        input.rewind()?;
        let mut command = Command::new(program);
        command.args(&self.words).current_dir(folder).stdin(input);
        if !self.has("--seed") {
            command.args(["--seed", "1"]);
        }
        command.env("HOME", folder).env("XDG_DATA_HOME", folder);
        Ok(command)
    }

    /// Runs the job to the exit code that it should have, and returns its standard output.
    pub(crate) fn run(&self, program: &Path, folder: &Path) -> Result<Vec<u8>> {
        let ended = self.command(program, folder)?.output()?;
        let errors = String::from_utf8_lossy(&ended.stderr);
        ensure!(ended.status.code() == Some(self.exit_code), "{self}: {}\n{errors}", ended.status);
        if let Some(name) = &self.output {
            File::create(folder.join(name))?.write_all(&ended.stdout)?;
        }
        Ok(ended.stdout)
    }
}

impl std::fmt::Display for Job {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let line = shlex::try_join(self.words.iter().map(String::as_str));
        f.write_str(&line.map_err(|_| std::fmt::Error)?)?;
        if self.input.is_empty() { Ok(()) } else { write!(f, " < {:?}", self.input) }
    }
}

/// All that a folder holds, by path within it.
#[derive(Clone, Default)]
pub(crate) struct Files(pub(crate) BTreeMap<PathBuf, Vec<u8>>);

impl Files {
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let (mut files, mut folders) = (Self::default(), vec![folder.to_owned()]);
        while let Some(inner) = folders.pop() {
            for entry in fs::read_dir(inner)? {
                let path = entry?.path();
                if path.is_dir() {
                    folders.push(path);
                } else {
                    files.0.insert(path.strip_prefix(folder)?.to_owned(), fs::read(&path)?);
                }
            }
        }
        Ok(files)
    }

    /// A scratch folder that holds these files.
    pub(crate) fn lay_out(&self) -> Result<tempfile::TempDir> {
        let folder = tempfile::tempdir()?;
        for (path, bytes) in &self.0 {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().context("a file is in a folder")?)?;
            fs::write(path, bytes)?;
        }
        Ok(folder)
    }
}

/// A job's run, in its place among the others.
pub(crate) struct Run<'a> {
    pub(crate) before: &'a Files,
    pub(crate) after: &'a Files,
    pub(crate) output: &'a [u8],
    pub(crate) duration: Duration,
}

/// Runs the jobs in order. `visit` hears of each.
pub(crate) fn walk(
    program: &Path,
    jobs: &[Job],
    mut visit: impl FnMut(&Job, Run<'_>) -> Result<()>,
) -> Result<()> {
    // A game's jobs read only each other's files.
    for game in jobs.chunk_by(|a, b| a.words[0] == b.words[0]) {
        let (folder, mut before) = (tempfile::tempdir()?, Files::default());
        for job in game {
            let start = Instant::now();
            let output = job.run(program, folder.path())?;
            let (duration, after) = (start.elapsed(), Files::read(folder.path())?);
            let run = Run { before: &before, after: &after, output: &output, duration };
            visit(job, run).with_context(|| job.to_string())?;
            before = after;
        }
    }
    Ok(())
}
