//! `solve`: a shortest solution for each puzzle of a file.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use cli_kit::{Context, Result, TimeLimit};
use mathgames_base::text::count;
use rayon::prelude::*;
use serde::Serialize;
use worksheet::cli::{SheetFlags, ends_in, write_pages};

use super::draw;
use super::options;
use crate::{Entry, Limit, Move, Outcome, Solver, sheets};

#[derive(clap::Args, Debug)]
pub(super) struct Solve {
    /// JSON, drawn boards, codes or ASP facts (- for standard input); or a code itself
    file: PathBuf,
    /// The robot that takes the target must turn on its way
    #[arg(long)]
    ricochet_rule: bool,
    /// Go for this one of the board's targets, such as c5
    #[arg(long, value_name = "CELL")]
    target: Option<crate::Cell>,
    /// Stop a search that needs more than this many MiB
    #[arg(long, value_name = "MIB", default_value_t = (Solver::DEFAULT_MEMORY_LIMIT >> 20) as u32,
        value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory_limit: u32,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
    /// Draw the solutions in a .svg or .pdf file, or with --no-answers the puzzles alone; any other name takes the report
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    solutions: Vec<Solution<'a>>,
}

#[derive(Serialize)]
struct Solution<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    /// The `id`, unless it only repeats the task, which is shown with the board.
    #[serde(skip)]
    label: Option<&'a str>,
    status: &'static str,
    length: Option<usize>,
    moves: Option<&'a [Move]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
}

impl<'a> Solution<'a> {
    fn new(entry: &'a Entry, outcome: &'a Outcome) -> Self {
        let (status, moves, at_least, limit) = match *outcome {
            Outcome::Solved(ref moves) => ("solved", Some(&moves[..]), None, None),
            Outcome::Unreachable => ("unreachable", None, None, None),
            Outcome::Stopped { limit, at_least } => {
                let limit = if limit == Limit::Memory { "memory" } else { "time" };
                ("stopped", None, Some(at_least), Some(limit))
            }
        };
        Self {
            id: entry.id.as_deref(),
            label: entry.id.as_deref().filter(|id| *id != entry.puzzle.task()),
            status,
            length: moves.map(<[_]>::len),
            moves,
            at_least,
            limit,
        }
    }

    fn name(&self, number: usize) -> String {
        // Nothing in a file's `id` may command the terminal, or break the XML of a picture.
        let is_plain = |c: &char| "\"'\\".contains(*c) || c.escape_debug().len() == 1;
        let id = self.label.map(|id| id.chars().filter(is_plain).take(40).collect());
        id.unwrap_or_else(|| number.to_string())
    }

    /// The puzzle's name, and what was found.
    fn title(&self, number: usize) -> String {
        let verdict = match (self.length, self.at_least.zip(self.limit)) {
            (Some(length), _) => count(length, "move"),
            (_, Some((moves, limit))) => {
                format!("at least {} at the {limit} limit", count(moves, "move"))
            }
            (None, None) => "the target cannot be reached".to_owned(),
        };
        format!("Puzzle {}: {verdict}", self.name(number))
    }
}

impl Solve {
    pub(super) fn run(self, context: &Context) -> Result<cli_kit::Outcome> {
        let output = self.output.as_deref();
        let mut entries = options::load(context, &self.file, self.ricochet_rule)?;
        if let Some(cell) = self.target {
            for Entry { id, puzzle } in &mut entries {
                id.take_if(|id| *id == puzzle.task());
                *puzzle = options::aim(puzzle, cell)?;
            }
            entries.dedup();
        }
        output.map_or(Ok(()), |path| context.check_output(path))?;
        let pictures = self.sheet.file(output, entries.len(), context)?;
        let outcomes = self.search(&entries, context);
        let solutions = entries.iter().zip(&outcomes).map(|(it, found)| Solution::new(it, found));
        let report = Report { solutions: solutions.collect() };
        if let Some(file) = pictures {
            let titles = (1..).zip(&report.solutions).map(|(number, it)| it.title(number) + "\n");
            let titles: String = titles.collect();
            self.draw(file, &entries, &report.solutions, context)?;
            context.report(&report, |out| write!(out, "{titles}"))?;
        } else {
            let color = context.color() && output.is_none();
            context
                .deliver(output, &report, |out| write(out, &entries, &report.solutions, color))?;
        }
        Ok(if outcomes.iter().any(|outcome| matches!(outcome, Outcome::Stopped { .. })) {
            cli_kit::Outcome::Stopped
        } else {
            (!outcomes.contains(&Outcome::Unreachable)).into()
        })
    }

    /// Draws the solutions, or else the puzzles alone.
    fn draw(
        &self,
        path: &Path,
        entries: &[Entry],
        solutions: &[Solution],
        context: &Context,
    ) -> Result<String> {
        let language = self.sheet.language();
        let mut sheet = sheets::worksheet(language);
        for (number, (entry, solution)) in (1..).zip(entries.iter().zip(solutions)) {
            sheets::add(&mut sheet, solution.name(number), &entry.puzzle, solution.moves);
            if solution.moves.is_none() {
                let verdict = match solution.at_least {
                    None => "：解なし",
                    Some(_) => "：未解決",
                };
                let title = language
                    .pick(solution.title(number), language.puzzle(solution.name(number)) + verdict);
                sheet.answers.push(sheets::figure(&title, &entry.puzzle, &[], language));
            }
        }
        sheet.puzzles.retain(|_| !self.sheet.has_answers());
        match &sheet.answers[..] {
            [figure] if ends_in(path, "svg") && !self.sheet.is_chosen() => {
                write_pages(path, &self.sheet.layout().alone(figure)?, context)
            }
            _ => self.sheet.write(path, sheet, context),
        }
    }

    /// Solves the puzzles side by side, each in its thread's share of the memory. Those that need
    /// more then have it all, one at a time.
    fn search(&self, entries: &[Entry], context: &Context) -> Vec<Outcome> {
        let progress = context.progress("Solving").with_limit(self.time_limit);
        let done = AtomicUsize::new(0);
        let watch = |memory: f64| -> ControlFlow<()> {
            progress.update((done.load(Ordering::Relaxed) as f64 + memory) / entries.len() as f64)
        };
        let bytes = (self.memory_limit as usize).saturating_mul(1 << 20);
        let threads = rayon::current_num_threads().min(entries.len());
        let solve = |entry: &Entry, bytes| {
            Solver::new().with_memory_limit(bytes).solve(&entry.puzzle, &watch)
        };
        let first_try = entries.par_iter().with_max_len(1).map(|entry| {
            let outcome = solve(entry, bytes / threads);
            let needs_more = matches!(outcome, Outcome::Stopped { limit: Limit::Memory, .. });
            done.fetch_add(usize::from(!needs_more), Ordering::Relaxed);
            (outcome, needs_more && threads > 1)
        });
        let second_try = |(entry, (outcome, again))| {
            let outcome = if again { solve(entry, bytes) } else { outcome };
            done.fetch_add(usize::from(again), Ordering::Relaxed);
            outcome
        };
        entries.iter().zip(first_try.collect::<Vec<_>>()).map(second_try).collect()
    }
}

fn write(
    out: &mut dyn Write,
    entries: &[Entry],
    solutions: &[Solution],
    color: bool,
) -> io::Result<()> {
    for (number, (entry, solution)) in (1..).zip(entries.iter().zip(solutions)) {
        writeln!(out, "{}{}", if number == 1 { "" } else { "\n" }, solution.title(number))?;
        draw::print(out, &entry.puzzle, solution.moves.unwrap_or_default(), color)?;
    }
    Ok(())
}
