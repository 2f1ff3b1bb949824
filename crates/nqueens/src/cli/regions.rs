//! `nqueens regions`.

use std::path::PathBuf;

use anyhow::Context as _;
use cli_kit::{Align, Context, Outcome, Result, Table};
use mathgames_base::Stopped;
use mathgames_base::text::join;
use serde_json::{Value, json};
use worksheet::cli::SheetFlags;

use super::options::Deadline;
use crate::regions::{Regions, Step};
use crate::{Difficulty, Square, Watch, sheets};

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
            Self::Solve { source, count } => {
                source
                    .answer_each(context, "Searching", |puzzle, watch| solve(puzzle, count, watch))
            }
            Self::Explain(source) => source.answer_each(context, "Reasoning", explain),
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

/// The grid, and beside it the queens, with the rows and columns numbered.
fn draw(puzzle: &Regions, queens: &[Square]) -> String {
    let mut table = Table::new(&[Align::Right]);
    let heads =
        || (0..=puzzle.size()).map(|at| if at == 0 { String::new() } else { at.to_string() });
    table.row(heads().chain(heads()));
    for (row, names) in (0..).zip(puzzle.rows()) {
        let marks = (0..names.len() as u32)
            .map(|column| if queens.contains(&Square { row, column }) { "Q" } else { "." });
        let number = (row + 1).to_string();
        table.row([&*number].into_iter().chain(names).chain([""]).chain(marks));
    }
    format!("{table}\n")
}

/// What is said of one puzzle.
struct Answer {
    body: Value,
    text: String,
    outcome: Outcome,
}

impl Source {
    fn read(&self, context: &Context) -> Result<Vec<Regions>> {
        let input = context.read(&self.file, MAX_FILE_BYTES)?;
        let (puzzles, notes) = Regions::read(input.text()).context(input.name().to_owned())?;
        notes.iter().for_each(|note| context.note(format_args!("{}: {note}", input.name())));
        let with_stars = |puzzle: Regions| {
            let stars = self.stars.unwrap_or(puzzle.stars());
            Ok(puzzle.with_stars(stars)?)
        };
        puzzles.into_iter().map(with_stars).collect()
    }

    /// Reports on every puzzle of the file, within one time limit.
    fn answer_each(
        &self,
        context: &Context,
        label: &str,
        answer: impl Fn(&Regions, Watch<'_>) -> Result<Answer, Stopped>,
    ) -> Result<Outcome> {
        let (puzzles, progress) = (self.read(context)?, self.deadline.start(context, label));
        let answers = Vec::from_iter(puzzles.iter().enumerate().map(|(before, puzzle)| {
            let watch = |done: f64| progress.update((before as f64 + done) / puzzles.len() as f64);
            let started = if before == 0 { Ok(()) } else { Stopped::check(&watch, 0.0) };
            started.and_then(|()| answer(puzzle, &watch)).unwrap_or_else(|Stopped| out_of_time())
        }));
        drop(progress);
        if let [only] = &answers[..] {
            context.report(&only.body, |out| writeln!(out, "{}", only.text))?;
        } else {
            let body = json!({ "puzzles": Vec::from_iter(answers.iter().map(|it| &it.body)) });
            let texts = (1..).zip(&answers).map(|(at, it)| format!("Puzzle {at}:\n{}", it.text));
            context.report(&body, |out| writeln!(out, "{}", join(texts, "\n\n")))?;
        }
        let has = |outcome: &Outcome| answers.iter().any(|it| it.outcome == *outcome);
        Ok([Outcome::Stopped, Outcome::No].into_iter().find(has).unwrap_or(Outcome::Yes))
    }
}

fn out_of_time() -> Answer {
    let body = json!({ "solvable": null, "queens": null, "unique": null, "timed_out": true });
    Answer { body, text: "The time ran out.".to_owned(), outcome: Outcome::Stopped }
}

fn solve(puzzle: &Regions, counts: bool, watch: Watch<'_>) -> Result<Answer, Stopped> {
    let found = puzzle.solutions(if counts { u64::MAX } else { 2 }, watch)?;
    let solution = |at: usize| found.first.get(at).map(|it| columns(puzzle, it));
    let mut body = json!({
        "n": puzzle.size(), "stars": puzzle.stars(), "solvable": found.count > 0,
        "queens": solution(0), "unique": found.count == 1, "other": solution(1),
    });
    if counts {
        body["count"] = found.count.to_string().into();
    }
    let verdict = match found.count {
        0 => "There is no solution.",
        1 => "This is the only solution.",
        count if counts => &format!("There are {count} solutions."),
        _ => "There is more than one solution: --count counts them.",
    };
    let text = String::from_iter(found.first.iter().map(|queens| draw(puzzle, queens))) + verdict;
    Ok(Answer { body, text, outcome: (found.count > 0).into() })
}

fn explain(puzzle: &Regions, watch: Watch<'_>) -> Result<Answer, Stopped> {
    let (found, explanation) = (puzzle.solutions(2, watch)?, puzzle.explain(watch)?);
    let (steps, difficulty) = (&explanation.steps, explanation.difficulty());
    let place = |it: &Square| [it.row + 1, it.column + 1];
    let entry = |step: &Step| {
        json!({
            "rule": step.rule, "sentence": step.sentence(puzzle), "queen": step.queen.as_ref().map(place),
            "crossed": Vec::from_iter(step.crossed.iter().map(place)),
        })
    };
    let body = json!({
        "solvable": found.count > 0, "unique": found.count == 1, "queens": found.first.first().map(|it| columns(puzzle, it)),
        "complete": explanation.is_complete, "difficulty": difficulty, "steps": Vec::from_iter(steps.iter().map(entry)),
    });
    let verdict = match (found.count, difficulty) {
        (0, _) => "There is no solution.",
        (_, Some(grade)) => {
            &format!("Solved with no guess: {}.", format!("{grade:?}").to_lowercase())
        }
        _ if explanation.is_complete => "Solved, but only by trying a queen.",
        (1, _) => "No deduction goes further, but there is one solution: `solve` shows it.",
        _ => "No deduction goes further, since there are several solutions.",
    };
    let lines = (1..).zip(steps).map(|(at, step)| format!("{at:2}. {}\n", step.sentence(puzzle)));
    let board = draw(puzzle, &Vec::from_iter(steps.iter().filter_map(|step| step.queen)));
    let text = format!("{}\n{board}{verdict}", String::from_iter(lines));
    Ok(Answer { body, text, outcome: (found.count > 0).into() })
}

impl New {
    fn run(self, context: &Context) -> Result<Outcome> {
        let (wanted, output) = (self.count.map_or(1, usize::from), self.output.as_deref());
        let sheet = self.sheet.file(output, wanted, context)?;
        output.map_or(Ok(()), |path| context.check_output(path))?;
        let (mut rng, progress) = (context.rng()?, self.deadline.start(context, "Drawing regions"));
        let watch = |done| progress.update(done);
        let puzzles =
            Regions::several_solved(self.n.into(), self.difficulty, wanted, &mut rng, &watch);
        drop(progress);
        let solved = || puzzles.iter().map(|(puzzle, queens)| (puzzle, queens.as_slice()));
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
                write!(out, "{}", join(solved().map(|(puzzle, _)| puzzle), "\n"))
            })?,
        }
        Ok(worksheet::cli::outcome(puzzles.len(), wanted, false, context))
    }
}
