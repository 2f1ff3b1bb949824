//! Worksheets of every puzzle. The same request gives the same sheet, as a preview and as a PDF.

use lightsout::{NoBoard, Wish};
use serde::{Deserialize, Serialize};
use subtraction_games::sheets::Exercise;
use worksheet::{Language, Layout, Worksheet};

use super::dobble::PaperName;
use super::regions::Grade;
use crate::call::Call;
use crate::error::{Code, Detail, Error, Result, at_most};
use crate::extract::{Json, Pdf};
use crate::limits::read_set;
use crate::seed::Seed;
use crate::{Route, Weight};

const MOST_PUZZLES: usize = 48;

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("worksheets/preview", preview).weighing(Weight::Search).about(
            "The first page of puzzles and of answers. A `bad_input` may have the `cause` `none` \
             (there is no such puzzle, or none was found), `unsolvable`, `unproved`, `too_long` or \
             `character` (with `character`).",
        ),
        Route::post("worksheets/pdf", pdf)
            .weighing(Weight::Search)
            .about("The same sheets as a PDF."),
    ]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WorksheetOrder"))]
struct Order {
    puzzles: Puzzles,
    /// How many new puzzles, up to 48.
    count: usize,
    seed: Seed,
    #[serde(default)]
    paper: PaperName,
    /// From 1 to 12; by default, all up to 6.
    per_page: Option<u8>,
    /// `en` or `ja`.
    #[serde(default)]
    language: Language,
    /// In place of the name of the game.
    title: Option<String>,
    /// Whether pages of answers follow.
    answers: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WorksheetPuzzles"))]
enum Puzzles {
    /// New boards, of the shape and rules of `setting`.
    LightsOut { setting: super::lightsout::Setting, presses: Option<u64>, unique: bool },
    /// This one board.
    LightsOutBoard(super::lightsout::Setting),
    /// New puzzles. With no `difficulty`, none has a spare clue.
    Queens { n: u32, difficulty: Option<Grade> },
    /// This one position.
    QueensPosition(super::nqueens::Position),
    /// New puzzles of queens in regions.
    Regions { n: usize, difficulty: Grade },
    /// This one.
    RegionsBoard(super::regions::Board),
    /// These linked switches.
    Switches(super::switches::Linked),
    /// New puzzles of so many moves, on square boards.
    Ricochet { moves: usize, side: usize, robots: usize },
    /// This one puzzle, as a code, a drawing or JSON in a string.
    RicochetPuzzle(String),
    /// An exercise on this set.
    Subtraction(String),
}

impl Order {
    /// The sheet, and whether its puzzles are too few and proved to be all.
    fn sheet(&self, call: &Call<'_>) -> Result<(Worksheet, bool)> {
        at_most(self.count, MOST_PUZZLES, "puzzles")?;
        let language = self.language;
        let (count, rng, watch) = (self.count, &mut self.seed.rng(), &call.budget.watch());
        let queens_fault = |error| super::nqueens::stopped(call, error);
        Ok(match &self.puzzles {
            &Puzzles::LightsOut { ref setting, presses, unique } => {
                let (solver, _) = setting.read()?;
                lightsout::sheets::check(solver.rules()).map_err(refusal)?;
                let levels = solver.levels(Wish { count, presses, unique }, rng, watch).map_err(
                    |error| {
                        Error::bad_input(error).with_cause(if error == NoBoard::Unproved {
                            "unproved"
                        } else {
                            "none"
                        })
                    },
                )?;
                let sheet = lightsout::sheets::worksheet(&solver, &levels.boards, language, watch);
                (sheet.map_err(refusal)?, levels.is_all)
            }
            Puzzles::LightsOutBoard(setting) => {
                let (solver, board) = setting.read()?;
                lightsout::sheets::check(solver.rules()).map_err(refusal)?;
                (
                    lightsout::sheets::worksheet(&solver, &[board], language, watch)
                        .map_err(|_| unsolvable())?,
                    false,
                )
            }
            &Puzzles::Queens { n, difficulty } => {
                super::nqueens::check_size(n)?;
                let difficulty = difficulty.map(|Grade(grade)| grade);
                let made = nqueens::Puzzle::several(n, difficulty, count, rng, watch)
                    .map_err(queens_fault)?;
                let solved = made.found.iter().map(|puzzle| (puzzle.board(), puzzle.solution()));
                (nqueens::sheets::worksheet(solved, language).map_err(refusal)?, made.is_all)
            }
            Puzzles::QueensPosition(position) => {
                let board = position.board()?;
                let solution =
                    board.complete(watch).map_err(queens_fault)?.ok_or_else(unsolvable)?;
                (
                    nqueens::sheets::worksheet([(&board, &solution)], language).map_err(refusal)?,
                    false,
                )
            }
            &Puzzles::Regions { n, difficulty } => (
                in_regions(
                    &super::regions::several(n, difficulty, count, &self.seed, call)?,
                    language,
                    call,
                )?,
                false,
            ),
            Puzzles::RegionsBoard(board) => (in_regions(&[board.read()?], language, call)?, false),
            Puzzles::Switches(linked) => {
                let (switches, lightsout::Plan::Presses { times, .. }) = linked.solve(call)? else {
                    return Err(unsolvable());
                };
                (
                    lightsout::sheets::switches(
                        &switches,
                        &linked.levels,
                        linked.target.as_deref(),
                        Some(&times),
                        language,
                    ),
                    false,
                )
            }
            &Puzzles::Ricochet { moves, side, robots } => {
                let generator = ricochet::Generator::new(moves..=moves);
                let generator =
                    generator.and_then(|it| it.with_size(side, side)?.with_robots(robots));
                let (made, _) = generator.map_err(Error::bad_input)?.several(count, rng, watch);
                let mut sheet = ricochet::sheets::worksheet(language);
                for (number, (puzzle, solution)) in (1..).zip(&made) {
                    ricochet::sheets::add(&mut sheet, number, puzzle, Some(solution));
                }
                (sheet, false)
            }
            Puzzles::RicochetPuzzle(text) => {
                let (puzzle, mut sheet) =
                    (super::ricochet::read(text)?, ricochet::sheets::worksheet(language));
                let solution = super::ricochet::SOLVER.solve(&puzzle, watch).solution();
                if solution.is_none() && self.answers && !call.budget.timed_out() {
                    return Err(unsolvable());
                }
                ricochet::sheets::add(&mut sheet, 1, &puzzle, solution.as_deref());
                (sheet, false)
            }
            Puzzles::Subtraction(set) => {
                let set = read_set(set)?;
                at_most(set.largest(), subtraction_games::sheets::MAX_MOVE, "stones in a move")?;
                (
                    Exercise::new(&set, None, rng).map_err(Error::bad_input)?.worksheet(language),
                    false,
                )
            }
        })
    }

    /// As [`sheet`](Self::sheet), if it is fit to print, and with the answers only if they are wanted.
    fn final_sheet(&self, call: &Call<'_>) -> Result<(Worksheet, bool)> {
        let (mut sheet, is_all) = self.sheet(call)?;
        // A search that was cut short would not give the same sheet twice.
        if call.budget.timed_out() {
            return Err(call.budget.spent());
        } else if sheet.puzzles.is_empty() {
            return Err(Error::bad_input("found no such puzzle").with_cause("none"));
        }
        sheet.answers.retain(|_| self.answers);
        Ok((sheet, is_all))
    }

    fn layout(&self) -> Layout {
        let (paper, title) = (self.paper.into(), self.title.clone());
        Layout { paper, per_page: self.per_page, title, ..Layout::default() }
    }
}

fn unsolvable() -> Error {
    Error::bad_input("the puzzle has no solution").with_cause("unsolvable")
}

fn in_regions(
    puzzles: &[nqueens::regions::Regions],
    language: Language,
    call: &Call<'_>,
) -> Result<Worksheet> {
    let solve = |puzzle: &nqueens::regions::Regions| {
        let found = puzzle.solutions(1, &call.budget.watch()).map_err(|_| call.budget.spent())?;
        found.first.into_iter().next().ok_or_else(unsolvable)
    };
    let solutions = puzzles.iter().map(solve).collect::<Result<Vec<_>>>()?;
    Ok(nqueens::sheets::regions(puzzles.iter().zip(solutions.iter().map(Vec::as_slice)), language))
}

fn refusal(error: worksheet::Error) -> Error {
    match error {
        worksheet::Error::Printing(cardprint::Error::MissingCharacter(character)) => {
            Error::bad_input(error)
                .with_detail(Detail { character: Some(character), ..Detail::cause("character") })
        }
        worksheet::Error::Printing(cardprint::Error::WordTooLong(_)) => {
            Error::bad_input(error).with_cause("too_long")
        }
        worksheet::Error::Printing(_) => Error::internal(error),
        _ => Error::new(Code::TooLarge, error),
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WorksheetPreview"))]
struct Preview {
    /// How many the PDF has.
    pages: usize,
    /// The first page of puzzles, and the first of answers if there are any, as SVG files.
    samples: Vec<String>,
    /// How many puzzles there are, which may be fewer than `count`; `null` for an exercise.
    made: Option<usize>,
    /// Whether they are too few, and it is proved that there are no more.
    exhausted: bool,
}

fn preview(call: &Call<'_>, Json(order): Json<Order>) -> Result<Preview> {
    let (sheet, exhausted) = order.final_sheet(call)?;
    let (pages, first_answer) = order.layout().lay_out_in_parts(&sheet).map_err(refusal)?;
    let shown = [0, first_answer].into_iter().filter(|&page| page < pages.count());
    let samples = shown.map(|page| pages.to_svg(page..page + 1).map_err(Error::internal));
    let made = (!sheet.has_steps).then_some(sheet.puzzles.len());
    Ok(Preview { pages: pages.count(), samples: samples.collect::<Result<_>>()?, made, exhausted })
}

fn pdf(call: &Call<'_>, Json(order): Json<Order>) -> Result<Pdf> {
    let pages = order.layout().lay_out(&order.final_sheet(call)?.0).map_err(refusal)?;
    pages.to_pdf().map(Pdf).map_err(Error::internal)
}
