//! The commands, as `mathgames subtraction` and the `subtraction-games` binary mount them.

mod batch;
mod census;
mod draw;
mod family;
mod find;
mod period;
mod play;
mod quiz;
mod sequence;
mod value;
mod worksheet;

use std::io;
use std::path::PathBuf;

use cli_kit::play::Commands;
use cli_kit::{Context, Outcome, Result, Run};
use mathgames_base::number::whole;
use serde::Serialize;

use crate::play::Subtraction;
use crate::{Error, Scope, Set};

/// In one run of `period`, which keeps every result until the end.
const MAX_SETS: usize = crate::SetList::MAX_SETS;

/// The first line of the help.
pub const ABOUT: &str =
    "Subtraction games (cloud-walking): periods, winning moves, diagrams and censuses";

cli_kit::export_command!(Task);

#[derive(clap::Subcommand, Debug)]
enum Task {
    /// Prove the least period and pre-period of the outcomes and of the Grundy values
    #[command(after_help = "Examples:
  mathgames subtraction period 3,7,8
  mathgames subtraction period 3,7,8 --misere
  mathgames subtraction period 7,10^12
  mathgames subtraction period --family 's,4s,12s+1,16s+1' --range 1..50
  mathgames subtraction period --from sets.txt -o periods.csv")]
    Period(period::Args),
    /// Give the Grundy values of heaps, who wins their sum, and a winning move
    #[command(after_help = "Examples:
  mathgames subtraction value 3,7,8 10 25 100
  mathgames subtraction value 1..5 10^30")]
    Value(value::Args),
    /// List the Grundy values, as text or as an OEIS b-file
    #[command(after_help = "Examples:
  mathgames subtraction sequence 3,7,8 --to 40
  mathgames subtraction sequence squares --to 10000 --format b-file -o squares.txt")]
    Sequence(sequence::Args),
    /// Draw a cloud-walking diagram, in the terminal or as SVG or PNG
    #[command(after_help = "Examples:
  mathgames subtraction draw 3,7,8 --view steps
  mathgames subtraction draw 3,7,8 --view clouds -o clouds.svg
  mathgames subtraction draw 1,4,8 --view tape --to 30 -o tape.png")]
    Draw(draw::Args),
    /// Make a worksheet: colour the losing heaps, find their pattern and winning moves, and cloud-walk
    #[command(after_help = "Examples:
  mathgames subtraction worksheet 1,3,4 -o sheet.pdf
  mathgames subtraction worksheet 3,7,8 --language ja --no-answers -o sheet.pdf")]
    Worksheet(worksheet::Args),
    /// Find every set with a given period, sorted into families
    #[command(after_help = "Examples:
  mathgames subtraction find --outcome-period 5 --max 10
  mathgames subtraction find --grundy-period 22 --max 30 --size 3 --pure")]
    Find(find::Args),
    /// Play the inverse game: name sets that have a given period
    #[command(after_help = "Examples:
  mathgames subtraction quiz
  mathgames subtraction quiz --outcome-period 7 --max 6 --pure")]
    Quiz(quiz::Args),
    /// Count the periods of every set up to a largest move
    #[command(after_help = "Examples:
  mathgames subtraction census --max 16
  mathgames subtraction census --max 120 --size 3 --heat-map triples.png --csv triples.csv
  mathgames subtraction census --max 28 --shard 1/4 --checkpoint 1.ckpt --json > 1.json")]
    Census(census::Args),
    /// Add up the shards of a census
    #[command(after_help = "Examples:
  mathgames subtraction merge 1.json 2.json 3.json 4.json")]
    Merge(census::MergeArgs),
    /// `play`, `simulate` and `replay`
    #[command(flatten)]
    Game(Commands<Subtraction>),
}

impl Run for Task {
    fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Period(args) => args.run(context),
            Self::Value(args) => args.run(context),
            Self::Sequence(args) => args.run(context),
            Self::Draw(args) => args.run(context),
            Self::Worksheet(args) => args.run(context),
            Self::Find(args) => args.run(context),
            Self::Quiz(args) => args.run(context),
            Self::Census(args) => args.run(context),
            Self::Merge(args) => args.run(context),
            Self::Game(command) => command.run(context),
        }
    }
}

/// An integer that can pass 2^53, and so is a string in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Big(u128);

impl Serialize for Big {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A shell splits an unquoted `{3, 7, 8}` or `{3,7,8}` into words, so a set may come in several.
fn parse_set(words: &[String]) -> Result<Set> {
    Ok(words.join(" ").parse()?)
}

fn parse_count(text: &str) -> Result<u64> {
    u64::try_from(whole(text)?).map_err(|_| anyhow::anyhow!("this is far too large"))
}

fn scope(outcomes_only: bool) -> Scope {
    if outcomes_only { Scope::Outcomes } else { Scope::Grundy }
}

/// `None` if the work was stopped, which is not a failure of the command.
fn unless_stopped<T>(result: Result<T, Error>) -> Result<Option<T>> {
    match result {
        Err(Error::Stopped) => Ok(None),
        result => Ok(Some(result?)),
    }
}

/// Refuses to send two things to standard output: files named `-`, or the document of `--json`.
fn check_standard_output<const N: usize>(
    context: &Context,
    files: [&Option<PathBuf>; N],
) -> Result<()> {
    let dashes = files.into_iter().flatten().filter(|path| path.as_os_str() == "-").count();
    anyhow::ensure!(
        dashes + usize::from(context.json()) <= 1,
        "standard output can take only one thing: one file named -, or the document of --json"
    );
    Ok(())
}

/// A CSV writer's error, as the I/O error inside it if there is one: a closed pipe stays known as such.
fn csv_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

/// As `text::count`, for a noun with another plural.
fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
