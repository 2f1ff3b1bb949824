//! `value`: who wins a sum of heaps.

use std::io::{self, Write};

use cli_kit::{Align, Context, Outcome, Result, Table, TimeLimit};
use serde::Serialize;

use super::{Big, unless_stopped};
use crate::{Move, Moves, Verdict};

#[derive(clap::Args, Debug)]
pub(super) struct Args {
    /// The moves: 3,7,8 or '{3, 7, 8}' or 1..5; squares, cubes, triangular, fibonacci or primes; or all-but:2,3
    set: Moves,
    /// The size of each heap, up to 38 digits
    #[arg(required = true, value_name = "HEAP", value_parser = mathgames_base::number::whole)]
    heaps: Vec<u128>,
    /// Whoever cannot move wins
    #[arg(long)]
    misere: bool,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
}

/// All but `set` and `heaps` are null if the time ran out.
#[derive(Serialize)]
struct Report<'a> {
    set: String,
    misere: bool,
    heaps: Vec<Big>,
    values: Option<&'a [u64]>,
    nim_sum: Option<u64>,
    winner: Option<&'static str>,
    winning_move: Option<MoveReport>,
}

#[derive(Serialize)]
struct MoveReport {
    /// Counted from 0.
    index: usize,
    take: u64,
    from: Big,
    to: Big,
}

impl Args {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        // A shell turns an unquoted {3,7,8} into 3 7 8, which is the set {3} and two heaps.
        if let Moves::Finite(set) = &self.set
            && set.size() == 1
            && self.heaps.len() > 1
            && self.heaps[0] > set.least().into()
        {
            context.note(format_args!(
                "The set is {:#}, and the rest are heaps. A larger set is one word, such as 3,7,8.",
                self.set
            ));
        }
        let progress = context.progress("searching").with_limit(self.time_limit);
        let verdict = unless_stopped(
            self.set.judge(&self.heaps, self.misere, &|done| progress.update(done)),
        )?;
        drop(progress);
        let verdict = verdict.as_ref();
        let describe = |Move { heap, take }| {
            let from = self.heaps[heap];
            MoveReport { index: heap, take, from: Big(from), to: Big(from - u128::from(take)) }
        };
        let report = Report {
            set: self.set.to_string(),
            misere: self.misere,
            heaps: self.heaps.iter().copied().map(Big).collect(),
            values: verdict.map(Verdict::values),
            nim_sum: verdict.map(Verdict::nim_sum),
            winner: verdict.map(|verdict| if verdict.is_won() { "first" } else { "second" }),
            winning_move: verdict.and_then(Verdict::winning_move).map(describe),
        };
        context.report(&report, |out| report.write(out, &self.set))?;
        Ok(if verdict.is_some() { Outcome::Yes } else { Outcome::Stopped })
    }
}

impl Report<'_> {
    fn write(&self, out: &mut dyn Write, set: &Moves) -> io::Result<()> {
        let (Some(values), Some(sum)) = (self.values, self.nim_sum) else {
            return writeln!(out, "The time ran out before the values repeated.");
        };
        let mut table = Table::new(&[Align::Right]);
        table.row(["heap", "Grundy value"]);
        for (Big(heap), &value) in self.heaps.iter().zip(values) {
            table.row([*heap, value.into()]);
        }
        if values.len() > 1 {
            table.row(["nim-sum", &sum.to_string()]);
        }
        writeln!(out, "{set:#}\n{table}")?;
        if self.misere {
            writeln!(
                out,
                "These are the values of normal play. In misère, if none is above 1, the sum 1 loses and 0 wins."
            )?;
        }
        match self.winning_move {
            Some(MoveReport { take, from: Big(from), to: Big(to), .. }) => {
                writeln!(out, "The first player wins: take {take} from {from}, leaving {to}.")
            }
            None if self.winner == Some("first") => {
                writeln!(out, "The first player wins, having no move.")
            }
            None => writeln!(out, "The second player wins, whatever the first does."),
        }
    }
}
