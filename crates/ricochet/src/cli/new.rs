//! `new`: puzzles to order, as text, JSON or sheets to print.

use std::io::{self, Write};
use std::path::PathBuf;

use cli_kit::{Context, Outcome, Result, TimeLimit};
use mathgames_base::text::count;
use rayon::prelude::*;
use serde::Serialize;
use worksheet::cli::SheetFlags;

use super::draw;
use super::options::Order;
use crate::puzzle::ENVELOPE;
use crate::{Moves, NoPuzzle, Puzzle, Solver, UNWATCHED, sheets};

#[derive(clap::Args, Debug)]
pub(super) struct New {
    #[command(flatten)]
    order: Order,
    /// Make them on this board, for its targets and its robots: a file or a code, as solve takes
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "robots"])]
    board: Option<PathBuf>,
    /// How many puzzles to make, all different
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// Stop after this long, with the puzzles that are made
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
    /// Write sheets to a .pdf or .svg file, with the answers last; any other name takes the report
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    puzzles: &'a [Made],
}

#[derive(Serialize)]
struct Made {
    id: String,
    #[serde(flatten)]
    puzzle: Puzzle,
    /// Without the ricochet rule.
    optimal_moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal_moves_with_ricochet_rule: Option<usize>,
    solution: Moves,
    code: String,
}

impl Made {
    fn new(number: usize, (puzzle, solution): (Puzzle, Moves)) -> Self {
        let with_rule = puzzle.ricochet_rule().then_some(solution.len());
        let optimal_moves = match with_rule {
            Some(_) => {
                let free = puzzle.clone().with_ricochet_rule(false);
                Solver::new().solve(&free, UNWATCHED).solution().map(|it| it.len())
            }
            None => Some(solution.len()),
        };
        let (id, code) = (number.to_string(), puzzle.code());
        Self {
            id,
            puzzle,
            optimal_moves,
            optimal_moves_with_ricochet_rule: with_rule,
            solution,
            code,
        }
    }

    fn title(&self) -> String {
        format!("Puzzle {}: {}", self.id, count(self.solution.len(), "move"))
    }
}

impl New {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let (output, wanted) = (self.output.as_deref(), self.count as usize);
        let pictures = self.sheet.file(output, wanted, context)?;
        output.map_or(Ok(()), |path| context.check_output(path))?;
        let (puzzles, failure) = self.make(context)?;
        let report = ENVELOPE.around(Report { puzzles: &puzzles });
        let made = puzzles.len();
        // An old file is worth more than an empty one.
        let output = output.filter(|_| made > 0);
        if let Some(file) = pictures.filter(|_| made > 0) {
            let mut sheet = sheets::worksheet(self.sheet.language());
            for made in &puzzles {
                sheets::add(&mut sheet, &made.id, &made.puzzle, Some(&made.solution));
            }
            let written = self.sheet.write(file, sheet, context)?;
            context.report(&report, |out| writeln!(out, "{written}"))?;
        } else {
            let color = context.color() && output.is_none();
            context.deliver(output, &report, |out| write(out, &puzzles, color))?;
        }
        if let Some(failure) = failure {
            let cause = match failure {
                NoPuzzle::Stopped => "the time limit was reached".to_owned(),
                other => other.to_string(),
            };
            context.note(format_args!("Made {made} of {wanted}; {cause}"));
            return Ok(Outcome::Stopped);
        }
        Ok(Outcome::Yes)
    }

    fn make(&self, context: &Context) -> Result<(Vec<Made>, Option<NoPuzzle>)> {
        let (mut generator, mut rng) = (self.order.generator()?, context.rng()?);
        if let Some(file) = &self.board {
            let entries = super::options::load(context, file, false)?;
            let model = entries[0].puzzle.clone();
            anyhow::ensure!(
                entries.iter().all(|it| it.puzzle.board() == model.board()),
                "{} has more than one board",
                file.display()
            );
            generator = generator.with_board_of(model);
        }
        let progress = context.progress("Making puzzles").with_limit(self.time_limit);
        let (found, failure) =
            generator.several(self.count as usize, &mut rng, &|done| progress.update(done));
        let made = found.into_par_iter().enumerate().map(|(index, it)| Made::new(index + 1, it));
        Ok((made.collect(), failure))
    }
}

fn write(out: &mut dyn Write, puzzles: &[Made], color: bool) -> io::Result<()> {
    for (index, made) in puzzles.iter().enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, made.title())?;
        draw::print(out, &made.puzzle, &[], color)?;
        writeln!(out, "Code: {}", made.code)?;
    }
    Ok(())
}
