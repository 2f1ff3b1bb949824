//! The product, a baseline or a peer, and how to start it.

use std::fmt::{self, Display};
use std::path::Path;
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

/// A contender written in Rust: from the case's arguments to its time and answer.
pub(super) type Work = fn(&[String]) -> Result<Timing>;

/// What one run reports. Its answer must equal every other contender's, unless the case is scored.
pub(super) struct Timing {
    pub(super) seconds: f64,
    pub(super) answer: String,
}

impl Timing {
    /// Times `work`, and then turns its result into the answer, off the clock.
    pub(super) fn of<T, A: Display>(work: impl FnOnce() -> T, answer: impl FnOnce(T) -> A) -> Self {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        let seconds = start.elapsed().as_secs_f64();
        Self { seconds, answer: answer(result).to_string() }
    }
}

impl Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.seconds, self.answer)
    }
}

impl FromStr for Timing {
    type Err = anyhow::Error;

    fn from_str(output: &str) -> Result<Self> {
        let line = output.lines().last().unwrap_or_default().trim();
        let timing = line.split_once(' ').and_then(|(seconds, answer)| {
            Some(Self { seconds: seconds.parse().ok()?, answer: answer.to_owned() })
        });
        timing.with_context(|| format!("expected `SECONDS ANSWER`, found {line:?}"))
    }
}

enum Kind {
    Rust(Work),
    Python { script: &'static str, module: &'static str },
    C { source: &'static str, libraries: &'static [&'static str] },
    Outside(Option<Vec<String>>),
}

pub(super) struct Contender {
    pub(super) name: String,
    /// The least wanted ratio of this contender's time to the product's.
    pub(super) target: Option<f64>,
    kind: Kind,
}

impl Contender {
    fn new(name: &str, kind: Kind) -> Self {
        Self { name: name.to_owned(), target: None, kind }
    }

    pub(super) fn rust(name: &str, work: Work) -> Self {
        Self::new(name, Kind::Rust(work))
    }

    /// A script in `xtask/peers` that drives the Python module `module`.
    pub(super) fn python(name: &str, script: &'static str, module: &'static str) -> Self {
        Self::new(name, Kind::Python { script, module })
    }

    /// A C or C++ program in `xtask/peers` that drives the system's `libraries`.
    pub(super) fn c(name: &str, source: &'static str, libraries: &'static [&'static str]) -> Self {
        Self::new(name, Kind::C { source, libraries })
    }

    /// A peer that runs only when `--peer` gives its command.
    pub(super) fn outside(name: &str) -> Self {
        Self::new(name, Kind::Outside(None))
    }

    pub(super) fn target(self, ratio: f64) -> Self {
        Self { target: Some(ratio), ..self }
    }

    pub(super) fn give_command(&mut self, command: &[String]) {
        self.kind = Kind::Outside(Some(command.to_vec()));
    }

    /// Does a Rust contender's work in this process.
    pub(super) fn work(&self, arguments: &[String]) -> Result<Timing> {
        let Kind::Rust(work) = self.kind else { bail!("{} is a separate program", self.name) };
        work(arguments)
    }

    /// The command that makes one run, or the reason why this contender cannot run here.
    pub(super) fn command(&self, case: &str, scratch: &Path) -> Result<Vec<String>> {
        let peers = crate::root().join("xtask/peers");
        let text = |path: &Path| path.display().to_string();
        match &self.kind {
            Kind::Rust(_) => Ok(vec![
                text(&std::env::current_exe()?),
                "worker".into(),
                case.into(),
                self.name.clone(),
            ]),
            Kind::Python { script, module } => {
                let found =
                    succeeds(Command::new("python3").args(["-c", &format!("import {module}")]));
                ensure!(found, "Python has no module {module}");
                Ok(vec!["python3".into(), text(&peers.join(script))])
            }
            Kind::C { source, libraries } => {
                let program = scratch.join(source).with_extension("out");
                let is_cpp = source.ends_with(".cpp");
                let mut cc = Command::new(if is_cpp { "c++" } else { "cc" });
                // These libraries are templates, which pick their vector code as they are compiled.
                cc.args(is_cpp.then_some("-march=native"));
                cc.args(["-O3", "-o"]).arg(&program).arg(peers.join(source));
                cc.args(libraries.iter().map(|library| format!("-l{library}")));
                ensure!(succeeds(&mut cc), "cannot compile {source} with {}", libraries.join(", "));
                Ok(vec![text(&program)])
            }
            Kind::Outside(command) => {
                command.clone().with_context(|| format!("needs --peer {}=COMMAND", self.name))
            }
        }
    }
}

fn succeeds(command: &mut Command) -> bool {
    command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .is_ok_and(|status| status.success())
}

pub(super) fn parse_peer(text: &str) -> Result<(String, Vec<String>)> {
    let (name, command) = text.split_once('=').context("expected NAME=COMMAND")?;
    let words = shlex::split(command).filter(|words| !words.is_empty());
    Ok((name.to_owned(), words.context("the command is empty, or a quote is not closed")?))
}
