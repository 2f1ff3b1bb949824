//! The `octal` commands.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context as _, ensure};
use cli_kit::{Align, Context, Outcome, Result, Run, Table, TimeLimit};
use mathgames_base::number::whole;
use mathgames_base::text::join;
use serde::Serialize;
use serde_json::json;

use crate::{Error, Game, Sequence};

/// The first line of the help.
pub const ABOUT: &str =
    "Octal games such as Kayles: proved periods, Grundy values and winning moves";

const MAX_CHECKPOINT_BYTES: u64 = 3 << 29;
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(60);
const VALUES_IN_A_LINE: usize = 40;
/// A plot looks at least this far for a period, whose proof takes over twice the pre-period.
const LEAST_PLOT_REACH: usize = 10_000;

cli_kit::export_command!(Task);

#[derive(clap::Subcommand, Debug)]
enum Task {
    /// Prove the least period and pre-period of the Grundy values
    #[command(after_help = "Examples:
  mathgames octal period kayles
  mathgames octal period 0.16 --time-limit 600 --checkpoint values.json")]
    Period(Work),
    /// List the Grundy values, as text or as an OEIS b-file
    #[command(after_help = "Examples:
  mathgames octal sequence 0.137 --to 60
  mathgames octal sequence officers --to 10000 --format b-file -o officers.txt")]
    Sequence {
        #[command(flatten)]
        listing: Listing,
        /// How to write the values
        #[arg(long, value_enum, default_value = "text")]
        format: Format,
    },
    /// Give the Grundy values of heaps, who wins their sum, and a winning move
    #[command(after_help = "Examples:
  mathgames octal value kayles 5 9 10^30")]
    Value {
        #[command(flatten)]
        work: Work,
        /// The size of each heap, up to 38 digits
        #[arg(required = true, value_name = "HEAP", value_parser = whole)]
        heaps: Vec<u128>,
    },
    /// Draw the Grundy values as SVG
    #[command(after_help = "Examples:
  mathgames octal plot 0.6 --to 5000 -o officers.svg")]
    Plot(Listing),
}

#[derive(clap::Args, Debug)]
struct Work {
    /// A code such as 0.77 or 4.3; or kayles, dawsons-kayles, dawsons-chess, guiles, officers or treblecross
    game: Game,
    /// Stop after this long, and say how far it got
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    time_limit: TimeLimit,
    /// Keep the values in this file, and go on from those that it has
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

#[derive(clap::Args, Debug)]
struct Listing {
    #[command(flatten)]
    work: Work,
    /// The last heap; the first is 0
    #[arg(long, value_name = "N", value_parser = last_heap, default_value = "99")]
    to: usize,
    /// Write the result to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq)]
enum Format {
    /// The values, forty to a line
    Text,
    /// A heap and its value on each line, as the OEIS takes them
    #[value(alias = "bfile")]
    BFile,
}

fn last_heap(text: &str) -> Result<usize> {
    let last = whole(text)?;
    ensure!(
        last < Sequence::MAX_HEAPS as u128,
        "the last heap must be below {}",
        Sequence::MAX_HEAPS
    );
    Ok(last as usize)
}

impl Work {
    /// The values up to `last` or a period, or else those so far and why there are no more.
    fn reach(&self, last: u128, context: &Context) -> Result<(Sequence, Option<Error>)> {
        let mut file = self.checkpoint.as_deref().map(|path| context.hold(path)).transpose()?;
        let mut sequence = Sequence::new(self.game.clone());
        if let Some(file) = file.as_ref().filter(|file| !file.is_empty()) {
            let input = file.read(MAX_CHECKPOINT_BYTES)?;
            sequence = Sequence::read(input.text()).context(input.name().to_owned())?;
            ensure!(
                *sequence.game() == self.game,
                "{} holds the values of {}",
                input.name(),
                sequence.game()
            );
        }
        let progress = context.progress("computing").with_limit(self.time_limit);
        loop {
            let (start, is_kept) = (Instant::now(), file.is_some());
            let is_due = || is_kept && start.elapsed() > BETWEEN_CHECKPOINTS;
            let watch =
                |done| if is_due() { ControlFlow::Break(()) } else { progress.update(done) };
            let failure = sequence.reach(last, &watch).err();
            let goes_on = failure == Some(Error::Stopped) && is_due();
            file.as_mut().map_or(Ok(()), |file| file.write(|out| sequence.write(out)))?;
            if !goes_on {
                return Ok((sequence, failure));
            }
        }
    }

    /// Says how far the work got. `body` has what is known.
    fn stopped(
        &self,
        sequence: &Sequence,
        why: Error,
        mut body: serde_json::Value,
        context: &Context,
    ) -> Result<Outcome> {
        let (computed, highest) =
            (sequence.values().len(), sequence.values().iter().max().unwrap_or(&0));
        body["computed"] = computed.to_string().into();
        body["timed_out"] = (why == Error::Stopped).into();
        context.report(&body, |out| {
            writeln!(out, "{}: {why}. The first {computed} values, of up to {highest}, prove no period so far.", self.game)?;
            let advice = if self.checkpoint.is_some() { "Run it again to go on." } else { "With --checkpoint FILE, another run can go on." };
            if why == Error::Stopped { writeln!(out, "{advice}") } else { Ok(()) }
        })?;
        Ok(Outcome::Stopped)
    }

    fn period(&self, context: &Context) -> Result<Outcome> {
        let (sequence, failure) = self.reach(u128::MAX, context)?;
        let (found, computed, highest) =
            (sequence.period(), sequence.values().len(), sequence.values().iter().max());
        let body = json!({
            "game": self.game.to_string(),
            "period": found.map(|it| it.period.to_string()),
            "preperiod": found.map(|it| it.preperiod.to_string()),
            "highest_value": highest,
            "computed": computed.to_string(),
            "timed_out": false,
        });
        let Some(found) = found else {
            return self.stopped(&sequence, failure.unwrap_or(Error::Limit), body, context);
        };
        context.report(&body, |out| {
            writeln!(
                out,
                "{}: period {}, from heap {} on.",
                self.game, found.period, found.preperiod
            )?;
            writeln!(out, "The first {computed} values prove it, by the theorem of Guy and Smith.")
        })?;
        Ok(Outcome::Yes)
    }

    fn value(&self, heaps: &[u128], context: &Context) -> Result<Outcome> {
        let (mut sequence, failure) =
            self.reach(heaps.iter().copied().max().unwrap_or(0), context)?;
        let strings = |heaps: &[u128]| Vec::from_iter(heaps.iter().map(u128::to_string));
        let verdict =
            failure.is_none().then(|| sequence.judge(heaps, crate::UNWATCHED)).transpose()?;
        let best = verdict.as_ref().and_then(|it| it.winning_move.as_ref());
        let body = json!({
            "game": self.game.to_string(),
            "heaps": strings(heaps),
            "values": verdict.as_ref().map(|it| &it.values),
            "nim_sum": verdict.as_ref().map(|it| it.nim_sum),
            "winner": verdict.as_ref().map(|it| if it.nim_sum == 0 { "second" } else { "first" }),
            "winning_move": best.map(|it| json!({ "index": it.heap, "take": it.take, "from": heaps[it.heap].to_string(), "to": strings(&it.leaves) })),
        });
        let Some(verdict) = &verdict else {
            return self.stopped(&sequence, failure.unwrap_or(Error::Limit), body, context);
        };
        let mut table = Table::new(&[Align::Right]);
        table.row(["heap", "Grundy value"]);
        for (&heap, &value) in heaps.iter().zip(&verdict.values) {
            table.row([heap, value.into()]);
        }
        context.report(&body, |out| {
            let Some(best) = best else {
                return writeln!(out, "{table}\nThe second player wins, whatever the first does.");
            };
            let left = if best.leaves.is_empty() {
                "nothing".to_owned()
            } else {
                join(&best.leaves, " and ")
            };
            let (take, heap) = (best.take, heaps[best.heap]);
            match take {
                0 => writeln!(out, "{table}\nThe first player wins: split {heap} into {left}."),
                _ => writeln!(
                    out,
                    "{table}\nThe first player wins: take {take} from {heap}, leaving {left}."
                ),
            }
        })?;
        Ok(Outcome::Yes)
    }
}

#[derive(Serialize)]
struct Listed {
    game: String,
    to: String,
    values: Vec<u16>,
}

impl Listing {
    /// Computes up to `reach`, which is `to` or more, and shows the values if they go as far as `to`.
    fn with_values(
        &self,
        reach: usize,
        context: &Context,
        show: impl FnOnce(&Sequence) -> Result<()>,
    ) -> Result<Outcome> {
        context.check_outputs([&self.output, &self.work.checkpoint].into_iter().flatten())?;
        match self.work.reach(reach as u128, context)? {
            (sequence, Some(why)) if sequence.value(self.to as u128).is_none() => {
                self.work.stopped(
                    &sequence,
                    why,
                    json!({ "game": self.work.game.to_string(), "values": null }),
                    context,
                )
            }
            (sequence, _) => show(&sequence).map(|()| Outcome::Yes),
        }
    }

    fn sequence(&self, format: Format, context: &Context) -> Result<Outcome> {
        ensure!(
            !context.json() || format == Format::Text,
            "choose either --format b-file or --json"
        );
        self.with_values(self.to, context, |sequence| {
            let values = (0..=self.to as u128).filter_map(|heap| sequence.value(heap)).collect();
            let listed =
                Listed { game: self.work.game.to_string(), to: self.to.to_string(), values };
            context.deliver(self.output.as_deref(), &listed, |out| match format {
                Format::Text => listed
                    .values
                    .chunks(VALUES_IN_A_LINE)
                    .try_for_each(|line| writeln!(out, "{}", join(line, " "))),
                Format::BFile => listed
                    .values
                    .iter()
                    .enumerate()
                    .try_for_each(|(heap, value)| writeln!(out, "{heap} {value}")),
            })
        })
    }

    fn plot(&self, context: &Context) -> Result<Outcome> {
        let ending = self.output.as_deref().and_then(|path| path.extension());
        ensure!(
            ending.is_none_or(|it| it.eq_ignore_ascii_case("svg")),
            "a plot is written as .svg"
        );
        self.with_values(self.to.max(LEAST_PLOT_REACH), context, |sequence| {
            let svg = crate::plot(sequence, self.to);
            context.deliver(self.output.as_deref(), &json!({ "svg": svg }), |out| {
                out.write_all(svg.as_bytes())
            })
        })
    }
}

impl Run for Task {
    fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Period(work) => work.period(context),
            Self::Sequence { listing, format } => listing.sequence(format, context),
            Self::Value { work, heaps } => work.value(&heaps, context),
            Self::Plot(listing) => listing.plot(context),
        }
    }
}
