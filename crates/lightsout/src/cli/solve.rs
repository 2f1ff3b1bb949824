//! `solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use cli_kit::{Context, Outcome, Result, Run, TimeLimit};

use super::game::{Game, Posed, Problem, Wiring};
use super::save::{Destination, is_bulky};
use super::{Clock, draw, stopped};
use crate::render::Picture;
use crate::report::{ANSWER, Verdict};
use crate::{Answer, Board, Solver, Witness};

/// The arguments of `solve`.
#[derive(clap::Args, Debug)]
pub(super) struct Solve {
    /// Take any solution, without looking for the shortest
    #[arg(long)]
    any: bool,
    /// Stop after this long [default: 10 for the search for a shorter solution, and none before it]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
    /// Write the presses to FILE: .txt, .json, .pbm, .svg or .png
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// If there is no solution, write the witness to FILE, in any of those formats
    #[arg(long, value_name = "FILE")]
    witness: Option<PathBuf>,
    #[command(flatten)]
    problem: Problem,
}

impl Run for Solve {
    fn run(self, context: &Context) -> Result<Outcome> {
        let graph = match self.problem.wiring(context)? {
            Some(Wiring::Switches(switches)) => {
                anyhow::ensure!(
                    self.output.is_none() && self.witness.is_none(),
                    "-o and --witness are for boards whose buttons are their lights; use --json"
                );
                return self.problem.linked(switches, context)?.solve(self.time_limit, context);
            }
            Some(Wiring::Graph(game)) => Some(game),
            None => None,
        };
        let Posed { game, board, mut target, from_pbm, is_alike } =
            self.problem.load_on(graph, context, |_| Ok(()))?;
        let [output, witness] = [&self.output, &self.witness].map(|path| {
            path.as_deref()
                .map(|path| Destination::new(path, &game.rules, from_pbm, context))
                .transpose()
        });
        let (output, witness) = (output?, witness?);
        let clock = Clock::start("Solving", self.time_limit, context);
        let Some(solver) = clock.prepare(&game.rules)? else {
            drop(clock);
            return stopped(context);
        };
        // The solver works in the board's memory, so only a board that will be shown is copied.
        let is_pictured = [output, witness].iter().flatten().any(|file| file.is_picture());
        let shown =
            (draw::fits(&game) || is_pictured && !is_bulky(&game.rules)).then(|| board.clone());
        let board = match &target {
            Some(target) => game.rules.difference(board, target)?,
            None => board,
        };
        let progress = clock.search("Comparing solutions", context);
        let answer = if is_alike {
            let (nearest, answer) = solver.solve_alike(&board, &|done| progress.update(done))?;
            target = Some(nearest);
            answer
        } else if self.any {
            solver.solve_any(board)?
        } else {
            solver.solve(board, &|done| progress.update(done))?
        };
        drop(progress);

        let mut verdict = Verdict::new(game.about(), solver.nullity(), &answer);
        let (file, marks) = match &answer {
            Answer::Solved(solution) => (output, solution.presses()),
            Answer::Unsolvable(found) => (witness, found.weights()),
        };
        if let Some(file) = file {
            let picture = Picture::new(shown.as_ref().unwrap_or(marks)).with_presses(marks)?;
            let picture = if verdict.solvable { picture } else { picture.of_witness() };
            file.write(marks, picture, &ANSWER.around(&verdict), context)?;
            if file.is_stdout() {
                return Ok(verdict.solvable.into());
            }
            if is_bulky(&game.rules) {
                (verdict.presses, verdict.witness) = (None, None);
            }
        } else if let (Answer::Unsolvable(_), Some(output)) = (&answer, output) {
            context
                .note(format_args!("There is no solution to write to {}", output.path.display()));
            if output.is_stdout() && !context.json() {
                return Ok(Outcome::No);
            }
        }
        context.report(&ANSWER.around(&verdict), |out| {
            let shown = shown.as_ref().filter(|_| draw::fits(&game));
            if let Some(board) = shown {
                let title = if verdict.solvable { "Presses" } else { "Witness" };
                let panels = [
                    Some(("Board", board)),
                    target.as_ref().map(|it| ("Target", it)),
                    Some((title, marks)),
                ];
                draw::boards(
                    out,
                    &game,
                    context.color(),
                    &Vec::from_iter(panels.into_iter().flatten()),
                )?;
            }
            match &answer {
                Answer::Solved(solution) if is_alike => {
                    let claim =
                        if solution.is_minimal() { "the fewest" } else { "not proved minimal" };
                    writeln!(
                        out,
                        "{} to make all lights alike: {claim}.",
                        draw::presses(solution.count())
                    )?;
                }
                Answer::Unsolvable(_) if is_alike => {
                    writeln!(out, "No solution: the lights can never be all alike.")?
                }
                Answer::Solved(_) => self.describe(out, &solver, &verdict)?,
                Answer::Unsolvable(witness) => refute(out, &game, witness, target.as_ref())?,
            }
            let (what, flag) =
                if verdict.solvable { ("presses", "-o") } else { ("witness", "--witness") };
            match file {
                Some(file) => writeln!(out, "Wrote the {what} to {}.", file.path.display()),
                None if shown.is_none() => {
                    writeln!(
                        out,
                        "The board is too large to draw: get the {what} with {flag} FILE or --json."
                    )
                }
                None => Ok(()),
            }
        })?;
        Ok(verdict.solvable.into())
    }
}

impl Solve {
    fn describe(&self, out: &mut dyn Write, solver: &Solver, verdict: &Verdict) -> io::Result<()> {
        let count = draw::presses(verdict.count.unwrap_or(0));
        let solutions = draw::short_product(&solver.quiet_orders());
        match verdict.minimal {
            _ if verdict.nullity == 0 => writeln!(out, "{count}: the only solution."),
            Some(true) => writeln!(out, "{count}: the fewest of {solutions} solutions."),
            _ if self.any => writeln!(out, "{count}: one of {solutions} solutions."),
            _ => writeln!(
                out,
                "{count}: the fewest found among {solutions} solutions, not proved minimal."
            ),
        }
    }
}

/// How a person checks a witness.
pub(super) fn refute(
    out: &mut dyn Write,
    game: &Game,
    witness: &Witness,
    target: Option<&Board>,
) -> io::Result<()> {
    let (colors, sum) = (game.rules.colors(), witness.sum());
    let goal = if target.is_some() { "the target" } else { "all off" };
    if colors == 2 {
        let state = if target.is_some() { "differ from the target" } else { "are lit" };
        writeln!(out, "No solution. Every press toggles an even number of the witness's lights,")?;
        return writeln!(out, "and an odd number of them {state}, so that number never reaches 0.");
    }
    writeln!(
        out,
        "No solution. Multiply each light by its weight in the witness, and add up modulo {colors}."
    )?;
    writeln!(out, "No press changes that sum, and it is {sum} more on this board than for {goal}.")
}
