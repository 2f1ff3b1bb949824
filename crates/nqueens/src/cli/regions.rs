//! `nqueens regions`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context as _;
use cli_kit::{Align, Context, Outcome, Result, Table};
use serde_json::{Value, json};
use worksheet::cli::SheetFlags;

use super::options::Deadline;
use crate::regions::{Regions, Step};
use crate::{Difficulty, Square, UNWATCHED, sheets};

const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(clap::Subcommand, Debug)]
pub(super) enum Task {
    /// Put a queen in each row, column and region, with no two touching
    #[command(after_help = r#"Examples:
  echo "AABB/CABB/CCCD/CCDD" | mathgames nqueens regions solve - --count"#)]
    Solve {
        #[command(flatten)]
        source: Source,
        /// Count all the solutions
        #[arg(long)]
        count: bool,
    },
    /// Solve it by the deductions that a person makes, with a sentence for each
    #[command(after_help = r#"Examples:
  echo "AABB/CABB/CCCD/CCDD" | mathgames nqueens regions explain -"#)]
    Explain(Source),
    /// Make puzzles with one solution that needs no guess, or a worksheet of them
    #[command(after_help = "Examples:
  mathgames nqueens regions new 8 --difficulty hard
  mathgames nqueens regions new 7 --count 6 -o sheet.pdf")]
    New(New),
}

#[derive(clap::Args, Debug)]
pub(super) struct Source {
    /// A grid of letters, digits or coloured squares, or JSON rows; - is standard input
    file: PathBuf,
    /// The queens in each row, column and region; 2 is Star Battle [default: 1]
    #[arg(long, value_name = "N")]
    stars: Option<u8>,
    #[command(flatten)]
    deadline: Deadline,
}

#[derive(clap::Args, Debug)]
pub(super) struct New {
    /// The number of rows, from 4 to 25
    #[arg(value_name = "N", value_parser = clap::value_parser!(u8).range(Regions::MIN_NEW as i64..=Regions::MAX_SIZE as i64))]
    n: u8,
    /// The reasoning that a puzzle needs
    #[arg(long, ignore_case = true, default_value = "medium", value_parser = super::new::difficulty())]
    difficulty: Difficulty,
    /// Make this many puzzles, all different
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: Option<u16>,
    /// Write a worksheet to a .pdf or .svg file; any other name takes the puzzles
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    deadline: Deadline,
    #[command(flatten)]
    sheet: SheetFlags,
}

impl Task {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Solve { source, count } => source.solve(count, context),
            Self::Explain(source) => source.explain(context),
            Self::New(new) => new.run(context),
        }
    }
}

/// The column of each row from 1, or its list of them.
fn columns(puzzle: &Regions, queens: &[Square]) -> Value {
    let columns = Vec::from_iter(queens.iter().map(|queen| queen.column + 1));
    if puzzle.stars() == 1 {
        json!(columns)
    } else {
        json!(Vec::from_iter(columns.chunks(puzzle.stars().into())))
    }
}

/// The grid, and beside it the queens.
fn draw(out: &mut dyn Write, puzzle: &Regions, queens: &[Square]) -> io::Result<()> {
    let mut table = Table::new(&[Align::Left]);
    for (row, names) in (0..).zip(puzzle.rows()) {
        let marks = (0..names.len() as u32)
            .map(|column| if queens.contains(&Square { row, column }) { "Q" } else { "." });
        table.row([names.join(" "), String::new(), Vec::from_iter(marks).join(" ")]);
    }
    writeln!(out, "{table}")
}

fn out_of_time(context: &Context) -> Result<Outcome> {
    let body = json!({ "solvable": null, "queens": null, "unique": null, "timed_out": true });
    context.report(&body, |out| writeln!(out, "The time ran out."))?;
    Ok(Outcome::Stopped)
}

impl Source {
    fn read(&self, context: &Context) -> Result<Regions> {
        let input = context.read(&self.file, MAX_FILE_BYTES)?;
        let (puzzle, notes) = Regions::read(input.text()).context(input.name().to_owned())?;
        notes.iter().for_each(|note| context.note(format_args!("{}: {note}", input.name())));
        let stars = self.stars.unwrap_or(puzzle.stars());
        Ok(puzzle.with_stars(stars)?)
    }

    fn solve(&self, counts: bool, context: &Context) -> Result<Outcome> {
        let (puzzle, progress) = (self.read(context)?, self.deadline.start(context, "Searching"));
        let found =
            puzzle.solutions(if counts { u64::MAX } else { 2 }, &|done| progress.update(done));
        drop(progress);
        let Ok(found) = found else { return out_of_time(context) };
        let solution = |at: usize| found.first.get(at).map(|it| columns(&puzzle, it));
        let mut body = json!({
            "n": puzzle.size(), "stars": puzzle.stars(), "solvable": found.count > 0,
            "queens": solution(0), "unique": found.count == 1, "other": solution(1),
        });
        if counts {
            body["count"] = found.count.to_string().into();
        }
        context.report(&body, |out| {
            found.first.iter().try_for_each(|queens| draw(out, &puzzle, queens))?;
            match found.count {
                0 => writeln!(out, "There is no solution."),
                1 => writeln!(out, "This is the only solution."),
                count if counts => writeln!(out, "There are {count} solutions."),
                _ => writeln!(out, "There is more than one solution: --count counts them."),
            }
        })?;
        Ok((found.count > 0).into())
    }

    fn explain(&self, context: &Context) -> Result<Outcome> {
        let (puzzle, progress) = (self.read(context)?, self.deadline.start(context, "Reasoning"));
        let watch = |done| progress.update(done);
        let both =
            puzzle.solutions(2, &watch).and_then(|found| Ok((found, puzzle.explain(&watch)?)));
        drop(progress);
        let Ok((found, explanation)) = both else { return out_of_time(context) };
        let (place, difficulty) =
            (|it: &Square| [it.row + 1, it.column + 1], explanation.difficulty());
        let entry = |step: &Step| {
            json!({
                "rule": step.rule, "sentence": step.sentence(&puzzle), "queen": step.queen.as_ref().map(place),
                "crossed": Vec::from_iter(step.crossed.iter().map(place)),
            })
        };
        let body = json!({
            "solvable": found.count > 0, "unique": found.count == 1, "queens": found.first.first().map(|it| columns(&puzzle, it)),
            "complete": explanation.is_complete, "difficulty": difficulty, "steps": Vec::from_iter(explanation.steps.iter().map(entry)),
        });
        context.report(&body, |out| {
            (1..).zip(&explanation.steps).try_for_each(|(number, step)| {
                writeln!(out, "{number:2}. {}", step.sentence(&puzzle))
            })?;
            writeln!(out)?;
            draw(
                out,
                &puzzle,
                &Vec::from_iter(explanation.steps.iter().filter_map(|step| step.queen)),
            )?;
            match (found.count, difficulty) {
                (0, _) => writeln!(out, "There is no solution."),
                (_, Some(grade)) => {
                    writeln!(out, "Solved with no guess: {}.", format!("{grade:?}").to_lowercase())
                }
                _ if explanation.is_complete => {
                    writeln!(out, "Solved, but only by trying a queen.")
                }
                (1, _) => writeln!(
                    out,
                    "No deduction goes further, but there is one solution: `solve` shows it."
                ),
                _ => writeln!(out, "No deduction goes further, since there are several solutions."),
            }
        })?;
        Ok((found.count > 0).into())
    }
}

impl New {
    fn run(self, context: &Context) -> Result<Outcome> {
        let (wanted, output) = (self.count.map_or(1, usize::from), self.output.as_deref());
        let sheet = self.sheet.file(output, wanted, context)?;
        output.map_or(Ok(()), |path| context.check_output(path))?;
        let (mut rng, progress) = (context.rng()?, self.deadline.start(context, "Drawing regions"));
        let puzzles = Regions::several(self.n.into(), self.difficulty, wanted, &mut rng, &|done| {
            progress.update(done)
        });
        drop(progress);
        let solve = |puzzle: &Regions| {
            let mut queens = Vec::from_iter(
                puzzle.explain(UNWATCHED)?.steps.iter().filter_map(|step| step.queen),
            );
            queens.sort_by_key(|queen| queen.row);
            Ok(queens)
        };
        let solutions = puzzles.iter().map(solve).collect::<Result<Vec<_>>>()?;
        let solved = || puzzles.iter().zip(solutions.iter().map(Vec::as_slice));
        let entry = |(puzzle, queens): (&Regions, _)| {
            let rows = Vec::from_iter(puzzle.rows().iter().map(|row| row.concat()));
            json!(Regions::ENVELOPE.around(json!({ "regions": rows, "difficulty": self.difficulty, "queens": columns(puzzle, queens) })))
        };
        let body = match solved().next().filter(|_| self.count.is_none()) {
            Some(only) => entry(only),
            None => json!({ "puzzles": Vec::from_iter(solved().map(entry)) }),
        };
        // An old file is worth more than an empty one.
        match sheet.filter(|_| !puzzles.is_empty()) {
            Some(path) => {
                let written = self.sheet.write(
                    path,
                    sheets::regions(solved(), self.sheet.language()),
                    context,
                )?;
                context.report(&body, |out| writeln!(out, "{written}"))?;
            }
            None => context.deliver(output.filter(|_| !puzzles.is_empty()), &body, |out| {
                write!(out, "{}", mathgames_base::text::join(&puzzles, "\n"))
            })?,
        }
        Ok(worksheet::cli::outcome(puzzles.len(), wanted, false, context))
    }
}
