//! The `nqueens` commands.

mod check;
mod complete;
mod count;
mod list;
mod new;
mod options;
mod output;
mod regions;
mod solve;

use cli_kit::{Context, Outcome, Result, Run};

/// The first line of the help.
pub const ABOUT: &str = "Place queens that do not attack each other: find, check, count, complete";

cli_kit::export_command!(Task);

#[derive(clap::Subcommand, Debug)]
enum Task {
    /// Find a random solution of an N × N board
    #[command(after_help = "Examples:
  mathgames nqueens solve 8
  mathgames nqueens solve 1000 --seed 1 -o board.png
  mathgames nqueens solve 100000000 -o queens.txt")]
    Solve(solve::Solve),
    /// Check that no queen attacks another
    #[command(after_help = r#"Examples:
  mathgames nqueens check queens.txt
  echo "2 4 1 3" | mathgames nqueens check -"#)]
    Check(check::Check),
    /// Count all the solutions
    #[command(after_help = "Examples:
  mathgames nqueens count 16
  mathgames nqueens count 12 --fundamental --superqueens
  mathgames nqueens count 21 --shard 1/8 --checkpoint shard-1.json")]
    Count(count::Count),
    /// Add up the shards of a count
    #[command(after_help = "Examples:
  mathgames nqueens merge shard-*.json
  parallel mathgames nqueens count 19 --shard {}/8 --json ::: $(seq 8) | mathgames nqueens merge -")]
    Merge(count::Merge),
    /// Print every solution in lexicographic order, one a line
    #[command(after_help = "Examples:
  mathgames nqueens list 8 --fundamental
  mathgames nqueens list 20 --limit 10")]
    List(list::List),
    /// Fill a board that has queens, blocked squares or excluded diagonals
    #[command(after_help = r#"Examples:
  mathgames nqueens complete board.txt
  mathgames nqueens complete diagonals.param --diagonals 19
  echo ". . . 4 2 . . ." | mathgames nqueens complete - --count"#)]
    Complete(complete::Complete),
    /// Make completion puzzles with exactly one solution, or a worksheet of them
    #[command(after_help = "Examples:
  mathgames nqueens new 12
  mathgames nqueens new 8 --difficulty easy --count 12 -o sheet.pdf
  mathgames nqueens new 10 --seed 7 -o puzzle.svg --answer answer.svg")]
    New(new::New),
    /// Queens in coloured regions, and Star Battle
    #[command(subcommand)]
    Regions(regions::Task),
}

impl Run for Task {
    fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Solve(solve) => solve.run(context),
            Self::Check(check) => check.run(context),
            Self::Count(count) => count.run(context),
            Self::Merge(merge) => merge.run(context),
            Self::List(list) => list.run(context),
            Self::Complete(complete) => complete.run(context),
            Self::New(new) => new.run(context),
            Self::Regions(task) => task.run(context),
        }
    }
}
