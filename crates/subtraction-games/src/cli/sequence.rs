//! `sequence`: the Grundy values, streamed.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use cli_kit::{Context, Outcome, Result};
use serde::{Serialize, Serializer};

use super::{Big, parse_count};
use crate::{Moves, UNWATCHED};

const VALUES_IN_A_LINE: u64 = 40;

#[derive(clap::Args, Debug)]
pub(super) struct Args {
    /// The moves: 3,7,8 or {3, 7, 8} or 1..5; squares, cubes, triangular, fibonacci or primes; or all-but 2,3
    #[arg(required = true)]
    set: Vec<String>,
    /// The last heap; the first is 0
    #[arg(long, value_name = "N", value_parser = parse_count, default_value = "99")]
    to: u64,
    /// Whoever cannot move wins: a heap with no move has the value 1, and the heaps of value 0 lose
    #[arg(long)]
    misere: bool,
    /// How to write the values
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Write the result to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum Format {
    /// The values, forty to a line
    Text,
    /// A heap and its value on each line, as the OEIS takes them
    #[value(alias = "bfile")]
    BFile,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Report<V: Iterator<Item = u64> + Clone> {
    set: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    misere: bool,
    to: Big,
    #[serde(serialize_with = "stream")]
    values: V,
}

fn stream<S: Serializer>(
    values: &(impl Iterator<Item = u64> + Clone),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(values.clone())
}

impl Args {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        ensure!(
            !context.json() || matches!(self.format, Format::Text),
            "choose either --format b-file or --json"
        );
        let moves: Moves = self.set.join(" ").parse()?;
        let (set, values) = (moves.to_string(), moves.values(self.to, self.misere, UNWATCHED)?);
        let report = Report { set, misere: self.misere, to: Big(self.to.into()), values };
        context.deliver(self.output.as_deref(), &report, |out| {
            self.write(context, out, report.values.clone())
        })?;
        Ok(Outcome::Yes)
    }

    fn write(
        &self,
        context: &Context,
        out: &mut dyn Write,
        values: impl Iterator<Item = u64>,
    ) -> io::Result<()> {
        // Values that go to the screen show their own progress.
        let progress = self.output.as_ref().map(|_| context.progress("writing"));
        let mut text = Vec::new();
        for (heap, value) in (0..).zip(values) {
            if let Format::BFile = self.format {
                write!(text, "{heap} ")?;
            }
            match u8::try_from(value) {
                Ok(digit @ ..10) => text.push(b'0' + digit),
                _ => write!(text, "{value}")?,
            }
            let goes_on = matches!(self.format, Format::Text) && (heap + 1) % VALUES_IN_A_LINE != 0;
            text.push(if goes_on && heap < self.to { b' ' } else { b'\n' });
            if text.len() >= 1 << 16 {
                out.write_all(&text)?;
                text.clear();
                let _no_limit =
                    progress.as_ref().map(|bar| bar.update(heap as f64 / self.to as f64));
            }
        }
        out.write_all(&text)
    }
}
