//! `period`: the periods of one set, and what is known of why.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{anyhow, bail, ensure};
use cli_kit::{Align, Context, Outcome, Result, Table, TimeLimit};
use mathgames_base::text::join;
use serde::Serialize;

use super::family::{Range, Template};
use super::{Big, batch};
use crate::{
    Error, Formula, Moves, PairSum, Period, Progression, Set, SetList, Standing, Values, Watch,
};

const LARGEST_FILE: u64 = 64 << 20;
/// Longer sequences are not spelled out.
const LONGEST_SHOWN: u128 = 80;

#[derive(clap::Args, Debug)]
#[command(group = clap::ArgGroup::new("sets").required(true))]
pub(super) struct Args {
    /// The moves: 3,7,8 or {3, 7, 8} or 1..5; or all-but 2,3
    #[arg(group = "sets")]
    set: Vec<String>,
    /// Run each set in a file and write CSV: a set a line, or a table with a column `set`
    #[arg(long, group = "sets", value_name = "FILE")]
    from: Option<PathBuf>,
    /// Run a family of sets and write CSV: moves as expressions in one letter
    #[arg(long, group = "sets", value_name = "MOVES", requires = "range")]
    family: Option<Template>,
    /// The values of the family's letter, both ends included
    #[arg(long, value_name = "A..B", conflicts_with_all = ["set", "from"])]
    range: Option<Range>,
    #[command(flatten)]
    question: Question,
    /// Stop after this long, and report what is known
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
    /// Write the result to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct Question {
    /// Whoever cannot move wins. Grundy values do not apply, so only outcomes are given
    #[arg(long)]
    misere: bool,
    /// Leave out the Grundy values
    #[arg(long)]
    outcomes_only: bool,
}

/// What is known of one set.
#[derive(Serialize)]
pub(super) struct Report {
    pub(super) set: Set,
    misere: bool,
    pub(super) outcome: Option<Figures>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) grundy: Option<Figures>,
    /// `formula` or `search`; or `stopped` or `too_large` if something is missing.
    pub(super) basis: &'static str,
    pub(super) formula: Option<FormulaReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pair_sums: Option<Vec<PairSumReport>>,
    #[serde(skip)]
    pub(super) failure: Option<Error>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(super) struct Figures {
    pub(super) period: Big,
    pub(super) preperiod: Big,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) ground_aligned_preperiod: Option<Big>,
}

#[derive(Serialize)]
pub(super) struct FormulaReport {
    pub(super) name: &'static str,
    pub(super) standing: String,
    proved: bool,
    statement: &'static str,
    outcome_period: Big,
    /// Whether the search bore out a formula that is not proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) agrees: Option<bool>,
}

#[derive(Serialize)]
pub(super) struct PairSumReport {
    pub(super) pair: String,
    sum: u64,
}

impl Args {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let output = self.output.as_deref();
        let many = match (&self.from, &self.family, self.range) {
            (Some(path), ..) => {
                let SetList { sets, notes } = context.read(path, LARGEST_FILE)?.parse()?;
                notes.iter().for_each(|note| context.note(note));
                Some(sets.into_iter().map(|set| (None, set)).collect())
            }
            (_, Some(family), Some(range)) => Some(family.sets(range)?),
            _ => None,
        };
        output.map_or(Ok(()), |path| context.check_output(path))?;
        let progress = context.progress("searching").with_limit(self.time_limit);
        if let Some(sets) = many {
            let letter = self.family.as_ref().map(Template::letter);
            return batch::run(context, letter, sets, self.question, progress, output);
        }
        let set = match self.set.join(" ").parse()? {
            Moves::Finite(set) => set,
            Moves::AllBut(set) => {
                ensure!(
                    !self.question.misere && !self.question.outcomes_only,
                    "in an all-but game only the first few heaps lose: `sequence` shows them"
                );
                let found =
                    super::unless_stopped(Progression::of(&set, &|done| progress.update(done)))?;
                drop(progress);
                return all_but(&Moves::AllBut(set), found.as_ref(), output, context);
            }
            other => bail!("no period is sought for {other}: `sequence` and `value` take them"),
        };
        let report = self.question.ask(set, &|done| progress.update(done));
        drop(progress);
        match (&report.failure, &report.formula) {
            (None | Some(Error::Stopped), _) => {}
            (Some(limit), None) => return Err(anyhow!("{limit}; no formula covers this set")),
            (Some(limit), Some(FormulaReport { name, standing, outcome_period, .. })) => {
                return Err(anyhow!(
                    "{limit}. The formula for {name} gives the period {}, but it is only {standing}",
                    outcome_period.0
                ));
            }
        }
        context.deliver(output, &report, |out| report.write(out))?;
        Ok(if report.failure.is_some() { Outcome::Stopped } else { Outcome::Yes })
    }
}

impl Question {
    pub(super) fn wants_grundy(self) -> bool {
        !self.misere && !self.outcomes_only
    }

    pub(super) fn ask(self, set: Set, watch: Watch<'_>) -> Report {
        let outcome =
            if self.misere { set.misere_period(watch) } else { set.outcome_period(watch) };
        let grundy =
            (outcome.is_ok() && self.wants_grundy()).then(|| set.grundy_period(watch)).transpose();
        let failure = outcome.clone().err().or(grundy.clone().err());
        let (outcome, grundy) = (outcome.ok(), grundy.ok().flatten());

        let formula = Formula::of(&set).map(|formula| {
            let cycle = outcome.map(|outcome| outcome.cycle());
            FormulaReport::new(&formula, cycle, grundy, self.misere)
        });
        let basis = match (&failure, &formula) {
            (Some(Error::Stopped), _) => "stopped",
            (Some(_), _) => "too_large",
            (None, Some(FormulaReport { proved: true, .. })) => "formula",
            (None, _) => "search",
        };
        let period = grundy.map(Period::period).or(outcome.map(|outcome| outcome.period()));
        let pair_sums = period.and_then(|period| PairSum::divisible_by(&set, period)).map(|sums| {
            sums.into_iter()
                .map(|(pair, sum)| PairSumReport { pair: pair.to_string(), sum })
                .collect()
        });
        let outcome = outcome
            .map(|outcome| Figures::new(outcome.cycle(), Some(outcome.ground_aligned_preperiod())));
        let grundy = grundy.map(|grundy| Figures::new(grundy, None));
        Report { set, misere: self.misere, outcome, grundy, basis, formula, pair_sums, failure }
    }
}

impl Figures {
    fn new(cycle: Period, ground_aligned: Option<u128>) -> Self {
        Self {
            period: Big(cycle.period()),
            preperiod: Big(cycle.preperiod()),
            ground_aligned_preperiod: ground_aligned.map(Big),
        }
    }
}

impl FormulaReport {
    fn new(
        formula: &Formula,
        outcome: Option<Period>,
        grundy: Option<Period>,
        misere: bool,
    ) -> Self {
        let proved = formula.standing() == Standing::Proved;
        let agrees = |outcome: Period| {
            // Formulas speak of normal play, whose period misère play shares but not its pre-period.
            let preperiod = formula.outcome_preperiod().filter(|_| !misere);
            outcome.period() == formula.outcome_period()
                && preperiod.is_none_or(|preperiod| preperiod == outcome.preperiod())
                && formula.grundy().zip(grundy).is_none_or(|(said, found)| said == found)
        };
        Self {
            name: formula.name(),
            standing: formula.standing().to_string(),
            proved,
            statement: formula.statement(),
            outcome_period: Big(formula.outcome_period()),
            agrees: outcome.filter(|_| !proved).map(agrees),
        }
    }
}

impl Report {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{:#}{}", self.set, if self.misere { ", misère play" } else { "" })?;
        let mut table = Table::new(&[Align::Left, Align::Right]);
        table.row(["", "period", "pre-period", "ground-aligned"]);
        for (name, figures) in [("outcomes", self.outcome), ("Grundy values", self.grundy)] {
            if let Some(Figures { period, preperiod, ground_aligned_preperiod }) = figures {
                let numbers = [period, preperiod].into_iter().chain(ground_aligned_preperiod);
                table.row(
                    [name.to_owned()].into_iter().chain(numbers.map(|number| number.0.to_string())),
                );
            }
        }
        if self.outcome.is_some() {
            writeln!(out, "{table}")?;
        }
        if let Some(values) = self.spelled_out() {
            writeln!(out, "Values: {values}")?;
        }
        match (self.basis, self.outcome) {
            ("search", _) => {
                writeln!(out, "Proved by search: a window as long as the largest move repeats.")?
            }
            ("stopped", None) => writeln!(out, "The time ran out before the outcomes repeated.")?,
            ("stopped", Some(_)) => {
                writeln!(out, "The time ran out before the Grundy values repeated.")?
            }
            _ => {}
        }
        self.write_formula(out)?;
        self.write_pair_sums(out)
    }

    /// Such as `0 0 1 (0 2 1)`, with the repeating part in brackets.
    fn spelled_out(&self) -> Option<String> {
        let Figures { period: Big(period), preperiod: Big(preperiod), .. } = self.grundy?;
        let heaps = Some(preperiod + period).filter(|&heaps| heaps <= LONGEST_SHOWN)?;
        let values: Vec<u16> = Values::of(&self.set, heaps as u64 - 1).ok()?.collect();
        let gap = if values.iter().any(|&value| value > 9) { " " } else { "" };
        let (lead, cycle) = values.split_at(preperiod as usize);
        Some(format!("{}({})", join(lead, gap), join(cycle, gap)))
    }

    fn write_formula(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(formula) = &self.formula else { return Ok(()) };
        writeln!(
            out,
            "Formula for {} ({}): {}.",
            formula.name, formula.standing, formula.statement
        )?;
        let scale = self.set.reduced().0;
        if scale > 1 && self.set.size() > 2 {
            writeln!(
                out,
                "It applies to the moves divided by {scale}, which multiplies the periods."
            )?;
        }
        let said = formula.outcome_period.0;
        match formula.agrees {
            Some(true) if self.grundy.is_none() => writeln!(out, "The outcomes agree with it."),
            Some(true) => writeln!(out, "The search agrees with it."),
            Some(false) => {
                writeln!(out, "The search contradicts it: this set is a counterexample.")
            }
            None if formula.proved => Ok(()),
            None => writeln!(out, "It gives the period {said}, unconfirmed."),
        }
    }

    fn write_pair_sums(&self, out: &mut dyn Write) -> io::Result<()> {
        let period = if self.grundy.is_some() { "period" } else { "outcome period" };
        match self.pair_sums.as_deref() {
            None => Ok(()),
            Some([]) => writeln!(out, "The {period} divides none of a+b, a+c and b+c."),
            Some(sums) => {
                let sums = sums.iter().map(|PairSumReport { pair, sum }| format!("{pair} = {sum}"));
                writeln!(out, "The {period} divides {}.", join(sums, " and "))
            }
        }
    }
}

fn all_but(
    moves: &Moves,
    found: Option<&Progression>,
    output: Option<&std::path::Path>,
    context: &Context,
) -> Result<Outcome> {
    let figures =
        found.map(|it| [it.period, it.preperiod, it.saltus].map(|figure| figure.to_string()));
    let grundy = figures.as_ref().map(|[period, preperiod, saltus]| serde_json::json!({ "period": period, "preperiod": preperiod, "saltus": saltus }));
    let basis = if found.is_some() { "search" } else { "stopped" };
    let body = serde_json::json!({ "set": moves.to_string(), "grundy": grundy, "basis": basis });
    context.deliver(output, &body, |out| match &figures {
        Some([period, preperiod, saltus]) => writeln!(out, "{moves:#}: period {period} and saltus {saltus}.\nFrom heap {preperiod} on, G(n + {period}) = G(n) + {saltus}."),
        None => writeln!(out, "The time ran out before the values repeated."),
    })?;
    Ok(if found.is_some() { Outcome::Yes } else { Outcome::Stopped })
}
