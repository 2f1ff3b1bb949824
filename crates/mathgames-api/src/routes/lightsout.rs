//! Lights Out: solving a board, and making one.

use std::time::Duration;

use lightsout::play::LightsOut;
use lightsout::{Answer, Board, Difficulty, Pattern, Rules, Solution, Solver};
use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;
use crate::seed::Seed;
use crate::{Route, Weight};

const MAX_BOARD_BYTES: usize = 8192;
/// Among many solutions, the search for the shortest is cut short.
const SHORT_SEARCH: Duration = Duration::from_millis(300);

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("lightsout/solution", solution).weighing(Weight::Search).about(
            "The fewest presses for a board, or a witness that there are none. Among more than \
             2^20 solutions, the search for the shortest is stopped after 0.3 s.",
        ),
        Route::post("lightsout/puzzle", puzzle)
            .weighing(Weight::Search)
            .about("A new solvable board, with its solution."),
    ]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LightsOutSetting"))]
pub(super) struct Setting {
    /// Rows such as `100/111/100`, with `_` for a hole.
    board: String,
    /// From 2 (the default) to 10.
    colors: Option<u8>,
    /// Whether opposite edges are joined.
    #[serde(default)]
    torus: bool,
    /// `cross` (the default), `x` or `knight`.
    pattern: Option<Pattern>,
}

impl Setting {
    pub(super) fn read(&self) -> Result<(Solver, Board)> {
        at_most(self.board.len(), MAX_BOARD_BYTES, "bytes in a board")?;
        let board: Board = self.board.parse().map_err(Error::bad_input)?;
        at_most(board.width().max(board.height()), LightsOut::MAX_SIDE, "lights a side")?;
        let pattern = self.pattern.unwrap_or_default();
        let rules = Rules::of(&board).with_torus(self.torus).with_pattern(pattern);
        let solver = rules.with_colors(self.colors.unwrap_or(2)).and_then(|it| Solver::new(&it));
        Ok((solver.map_err(Error::bad_input)?, board))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LightsOutReport"))]
struct Report {
    /// A string of digits for each row.
    board: Vec<String>,
    width: usize,
    height: usize,
    colors: u8,
    torus: bool,
    pattern: Option<Pattern>,
    /// For each cell in reading order, from 0, the cells to which a press there adds 1.
    changes: Vec<Vec<usize>>,
    /// How many independent sets of presses change nothing.
    nullity: usize,
    /// Whether the board can be turned off.
    solvable: bool,
    /// How often to press each light; `null` with no solution.
    presses: Option<Vec<String>>,
    /// The sum of `presses`.
    count: Option<u64>,
    /// Whether `count` is proved least.
    minimal: Option<bool>,
    /// Whether the search for the shortest was stopped.
    timed_out: bool,
    /// Weights whose sum no press changes; `null` with a solution.
    witness: Option<Vec<String>>,
    /// That sum for this board.
    witness_sum: Option<u8>,
}

impl Report {
    fn new(solver: &Solver, board: Board, call: &Call<'_>) -> Result<Self> {
        let rules = solver.rules();
        let (width, height) = (rules.width(), rules.height());
        let changes = |cell: usize| -> Vec<usize> {
            let lights = rules.changed_by(cell % width, cell / width);
            lights.into_iter().map(|(x, y)| y * width + x).collect()
        };
        let rows = board.rows().collect();
        let budget = call.budget.within(if solver.has_many_solutions() {
            SHORT_SEARCH
        } else {
            Duration::MAX
        });
        let answer = solver.solve(board, &budget.watch()).map_err(Error::bad_input)?;
        let (solution, witness) = match &answer {
            Answer::Solved(solution) => (Some(solution), None),
            Answer::Unsolvable(witness) => (None, Some(witness)),
        };
        Ok(Self {
            board: rows,
            width,
            height,
            colors: rules.colors(),
            torus: rules.is_torus(),
            pattern: rules.pattern(),
            changes: (0..width * height).map(changes).collect(),
            nullity: solver.nullity(),
            solvable: solution.is_some(),
            presses: solution.map(|solution| solution.presses().rows().collect()),
            count: solution.map(Solution::count),
            minimal: solution.map(Solution::is_minimal),
            timed_out: budget.timed_out(),
            witness: witness.map(|witness| witness.weights().rows().collect()),
            witness_sum: witness.map(|witness| witness.sum()),
        })
    }
}

fn solution(call: &Call<'_>, Json(setting): Json<Setting>) -> Result<Report> {
    let (solver, board) = setting.read()?;
    Report::new(&solver, board, call)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Order {
    /// It gives only the shape.
    board: String,
    /// From 2 (the default) to 10.
    colors: Option<u8>,
    /// Whether opposite edges are joined.
    #[serde(default)]
    torus: bool,
    /// `cross` (the default), `x` or `knight`.
    pattern: Option<Pattern>,
    difficulty: Difficulty,
    seed: Seed,
}

fn puzzle(call: &Call<'_>, Json(order): Json<Order>) -> Result<Report> {
    let Order { board, colors, torus, pattern, difficulty, seed } = order;
    let (solver, _) = Setting { board, colors, torus, pattern }.read()?;
    let board = solver.board_of_difficulty(difficulty, &mut seed.rng(), &call.budget.watch());
    Report::new(&solver, board.ok_or_else(|| Error::bad_input("the board has no lights"))?, call)
}
