//! The `lightsout` commands, for this crate's binary and for `mathgames`.

mod analyze;
mod audit;
mod draw;
mod explain;
mod game;
mod new;
mod play;
mod save;
mod solve;
mod source;
mod switches;

use cli_kit::play::Commands;
use cli_kit::{Context, Outcome, Progress, Result, Run, TimeLimit};

use crate::play::LightsOut;
use crate::{Error, Rules, Solver, Watch};

/// The first line of the help.
pub const ABOUT: &str = "Lights Out: solve any board in the fewest presses, and make new ones";

cli_kit::export_command!(Task);

#[derive(clap::Subcommand, Debug)]
enum Task {
    /// Find the fewest presses that turn a board off, or show why none do
    #[command(after_help = "Examples:
  mathgames lightsout solve 100/111/100
  mathgames lightsout solve --all-on 39x39
  mathgames lightsout solve 120/021/211 --colors 3 --torus
  mathgames lightsout solve 3x3:d074191345d1644c17058,798
  mathgames lightsout solve board.pbm --any -o presses.pbm")]
    Solve(solve::Solve),
    /// Say how many boards of a size are solvable, with its quiet patterns and its worst case
    #[command(after_help = "Examples:
  mathgames lightsout analyze 5x5
  mathgames lightsout analyze 1..20 --torus")]
    Analyze(analyze::Analyze),
    /// Make solvable boards, or a worksheet of them
    #[command(after_help = "Examples:
  mathgames lightsout new 5x5 --presses 8
  mathgames lightsout new 4x4 --presses 3 --unique --count 12 -o sheet.pdf
  mathgames lightsout new 10000x10000 -o board.pbm")]
    New(new::New),
    /// Check that every level of a pack is solvable, and count its presses
    #[command(after_help = "Examples:
  mathgames lightsout audit levels.txt")]
    Audit(audit::Audit),
    /// Solve a small board step by step, as a lesson in linear algebra
    #[command(after_help = "Examples:
  mathgames lightsout explain 100/111/100
  mathgames lightsout explain 110/100")]
    Explain(explain::Explain),
    /// `play`, `simulate` and `replay`
    #[command(flatten)]
    Game(Commands<LightsOut>),
}

impl Run for Task {
    fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Solve(command) => command.run(context),
            Self::Analyze(command) => command.run(context),
            Self::New(command) => command.run(context),
            Self::Audit(command) => command.run(context),
            Self::Explain(command) => command.run(context),
            Self::Game(command) => command.run(context),
        }
    }
}

/// Reports that `--time-limit` came before any answer.
fn stopped(context: &Context) -> Result<Outcome> {
    let document = serde_json::json!({ "complete": false });
    context.report(&document, |out| writeln!(out, "Stopped at the time limit, with no answer."))?;
    Ok(Outcome::Stopped)
}

/// A solver, unless `watch` stops its elimination.
fn prepare(rules: &Rules, watch: Watch<'_>) -> Result<Option<Solver>> {
    match Solver::watched(rules, watch) {
        Err(Error::Stopped) => Ok(None),
        solver => Ok(Some(solver?)),
    }
}

/// One clock for an elimination and the search after it.
///
/// A limit that the user gave covers both. The usual one covers only the search, which has an
/// answer whenever it stops.
struct Clock {
    progress: Progress,
    is_limited: bool,
}

impl Clock {
    fn start(label: &str, limit: Option<TimeLimit>, context: &Context) -> Self {
        Self { progress: context.progress(label).with_limit(limit), is_limited: limit.is_some() }
    }

    fn prepare(&self, rules: &Rules) -> Result<Option<Solver>> {
        prepare(rules, &|done| self.progress.update(done))
    }

    fn search(self, label: &str, context: &Context) -> Progress {
        let usual = "10".parse::<TimeLimit>().ok();
        if self.is_limited { self.progress } else { context.progress(label).with_limit(usual) }
    }
}
