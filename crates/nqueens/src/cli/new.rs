//! `nqueens new`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cli_kit::{Context, Outcome, Result};
use serde::Serialize;
use worksheet::cli::{SheetFlags, ends_in};

use super::complete::Completed;
use super::options::{Deadline, size};
use super::output::{Form, OUT_OF_TIME, Output, Shown, report_none, too_small};
use crate::parse::ENVELOPE;
use crate::{Board, Difficulty, Error, Puzzle, Solution, sheets};

#[derive(clap::Args, Debug)]
pub(super) struct New {
    /// The number of rows and columns, up to 200
    #[arg(value_name = "N", value_parser = size::<u32>)]
    n: u32,
    /// The reasoning that a puzzle needs [default: whatever it takes with no spare clue]
    #[arg(long, ignore_case = true, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// Make this many puzzles, all different; -o FILE.pdf or FILE.svg makes them a worksheet
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: Option<u16>,
    #[command(flatten)]
    output: Output,
    /// Also write the solution to FILE, in any form that --output has
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    #[command(flatten)]
    deadline: Deadline,
    #[command(flatten)]
    sheet: SheetFlags,
}

pub(super) fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    let named = |name: String| serde_json::from_value(name.to_lowercase().into());
    PossibleValuesParser::new(["easy", "medium", "hard"]).try_map(named)
}

#[derive(Serialize)]
struct Several<T> {
    puzzles: Vec<T>,
}

#[derive(Serialize)]
struct Report<'a> {
    n: u32,
    solvable: bool,
    clues: usize,
    difficulty: Difficulty,
    /// The column, from 1, of each row that has a clue.
    queens: Vec<Option<u32>>,
    solution: &'a Solution,
    #[serde(skip)]
    board: &'a Board,
}

impl<'a> Report<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let (board, solution) = (puzzle.board(), puzzle.solution());
        let queens =
            solution.queens().map(|queen| board.has_queen(queen).then_some(queen.column + 1));
        Self {
            n: board.size(),
            solvable: true,
            clues: board.queens().len(),
            difficulty: puzzle.difficulty(),
            queens: queens.collect(),
            solution,
            board,
        }
    }
}

impl Shown for Report<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", self.board)
    }

    fn pictured(&self) -> (Board, Option<&Solution>) {
        (self.board.clone(), None)
    }
}

impl New {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let n = self.n.into();
        let (count, output) = (self.count.map_or(1, usize::from), self.output.path());
        let is_pdf = output.is_some_and(|path| ends_in(path, "pdf"));
        let is_single = self.count.is_none() && !is_pdf && !self.sheet.is_chosen();
        let sheet_file = if is_single { None } else { self.sheet.file(output, count, context)? };
        match sheet_file {
            Some(_) => sheets::check(self.n)?,
            None => self.output.check(context, n)?,
        }
        ensure!(
            is_single || self.answer.is_none(),
            "--answer is for one puzzle; a worksheet ends with its answers, and JSON has each `solution`"
        );
        let answer = self.answer.as_deref().map(|path| {
            ensure!(path != Path::new("-"), "--answer needs a file of its own");
            context.check_outputs(self.output.path().into_iter().chain([path]))?;
            Ok((path, Form::of(path, n)?))
        });
        let answer = answer.transpose()?;

        let mut rng = context.rng()?;
        let progress = self.deadline.start(context, "Removing clues");
        let made = Puzzle::several(self.n, self.difficulty, count, &mut rng, &|done| {
            progress.update(done)
        });
        drop(progress);
        let made = match made {
            Ok(made) if !made.found.is_empty() => made,
            Ok(_) if matches!(n, 2 | 3) => {
                return report_none(context, n, Outcome::No, too_small(n));
            }
            Ok(made) if made.is_all => {
                let reason = "no puzzle on so small a board is that difficult; choose a larger one";
                return report_none(context, n, Outcome::No, reason);
            }
            Ok(_) => {
                return report_none(
                    context,
                    n,
                    Outcome::Stopped,
                    "found no puzzle of that difficulty",
                );
            }
            Err(Error::Stopped) => return report_none(context, n, Outcome::Stopped, OUT_OF_TIME),
            Err(error) => return Err(error.into()),
        };
        if !is_single {
            self.write_several(&made.found, sheet_file, context)?;
            return Ok(worksheet::cli::outcome(made.found.len(), count, made.is_all, context));
        }

        let puzzle = &made.found[0];
        // The answer takes its place only once the puzzle has been written.
        let mut files = context.batch();
        if let Some((path, form)) = answer {
            files.add(path, |out| {
                form.write(out, &Completed::new(puzzle.board(), puzzle.solution()))
            })?;
        }
        let outcome = self.output.write(context, n, &Report::new(puzzle))?;
        files.commit()?;
        Ok(outcome)
    }

    fn write_several(
        &self,
        puzzles: &[Puzzle],
        sheet_file: Option<&Path>,
        context: &Context,
    ) -> Result<()> {
        let report = Several {
            puzzles: puzzles.iter().map(|it| ENVELOPE.around(Report::new(it))).collect(),
        };
        let Some(path) = sheet_file else {
            return context.deliver(self.output.path(), &report, |out| {
                puzzles.iter().try_for_each(|puzzle| writeln!(out, "{}", puzzle.board()))
            });
        };
        let solved = puzzles.iter().map(|puzzle| (puzzle.board(), puzzle.solution()));
        let written =
            self.sheet.write(path, sheets::worksheet(solved, self.sheet.language())?, context)?;
        let tell = |out: &mut dyn Write| writeln!(out, "{written}");
        match self.count {
            Some(_) => context.report(&report, tell),
            None => context.report(&report.puzzles[0], tell),
        }
    }
}
