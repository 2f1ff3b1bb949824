//! Queens in regions. A cell is its place in reading order, from 0.

use std::time::Duration;

use nqueens::regions::{Regions, Unit};
use nqueens::{Difficulty, Square};
use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::error::{Code, Error, Result, at_most};
use crate::extract::Json;
use crate::seed::Seed;
use crate::{Route, Weight};

const MOST_BYTES: usize = 16_384;
const LARGEST_NEW: usize = 14;
const REASONING: Duration = Duration::from_secs(2);

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("nqueens/regions/study", study).weighing(Weight::Search).about(
            "Up to two solutions of a puzzle in regions, and the deductions. What is no such \
             puzzle is `bad_input`, with the `cause` `regions`.",
        ),
        Route::post("nqueens/regions/marks", marks).about("What some queens rule out."),
        Route::post("nqueens/regions/puzzle", puzzle).weighing(Weight::Search).about(
            "A new puzzle in regions. If the search finds none, the refusal is `out_of_time`.",
        ),
    ]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RegionsBoard"))]
pub(super) struct Board {
    /// As `nqueens regions solve` reads them.
    regions: String,
    /// 1 by default.
    stars: Option<u8>,
    /// The cells that have queens, for `marks`.
    #[serde(default)]
    queens: Vec<u16>,
}

impl Board {
    pub(super) fn read(&self) -> Result<Regions> {
        at_most(self.regions.len(), MOST_BYTES, "bytes in a grid")?;
        let read = self.regions.parse().and_then(|it: Regions| {
            let stars = self.stars.unwrap_or(it.stars());
            it.with_stars(stars)
        });
        read.map_err(|error| Error::bad_input(error).with_cause("regions"))
    }
}

fn cells<'a>(puzzle: &Regions, squares: impl IntoIterator<Item = &'a Square>) -> Vec<u32> {
    squares.into_iter().map(|it| it.row * puzzle.size() as u32 + it.column).collect()
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RegionsStudy"))]
struct Study {
    /// The region of each cell, from 0.
    owners: Vec<u8>,
    stars: u8,
    /// None, the only one, or two of several.
    solutions: Vec<Vec<u32>>,
    steps: Vec<Step>,
    /// `easy`, `medium` or `hard`, if the steps solve it with no guess.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    difficulty: Option<Difficulty>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RegionsStep"))]
struct Step {
    /// `only`, `confined`, `blocks`, `group` or `trial`.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    rule: nqueens::regions::Rule,
    /// Each is `row`, `column` or `region`, and its number from 0.
    units: Vec<(&'static str, usize)>,
    within: Vec<(&'static str, usize)>,
    queen: Option<u32>,
    crossed: Vec<u32>,
}

fn study(call: &Call<'_>, Json(board): Json<Board>) -> Result<Study> {
    let puzzle = board.read()?;
    let found = puzzle.solutions(2, &call.budget.watch()).map_err(|_| call.budget.spent())?;
    let explanation = puzzle.explain(&call.budget.within(REASONING).watch()).ok();
    let unit = |unit: &Unit| match *unit {
        Unit::Row(at) => ("row", at),
        Unit::Column(at) => ("column", at),
        Unit::Region(at) => ("region", at),
    };
    let step = |it: &nqueens::regions::Step| Step {
        rule: it.rule,
        units: it.units.iter().map(unit).collect(),
        within: it.within.iter().map(unit).collect(),
        queen: cells(&puzzle, &it.queen).pop(),
        crossed: cells(&puzzle, &it.crossed),
    };
    Ok(Study {
        owners: puzzle.owners().to_vec(),
        stars: puzzle.stars(),
        solutions: found.first.iter().map(|it| cells(&puzzle, it)).collect(),
        steps: explanation.iter().flat_map(|it| &it.steps).map(step).collect(),
        difficulty: explanation.and_then(|it| it.difficulty()),
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RegionsMarks"))]
struct Marks {
    /// Where no further queen may stand. A queen that is listed breaks a rule.
    ruled_out: Vec<u32>,
}

fn marks(_: &Call<'_>, Json(board): Json<Board>) -> Result<Marks> {
    let puzzle = board.read()?;
    at_most(board.queens.len(), puzzle.owners().len(), "queens")?;
    let n = puzzle.size() as u32;
    let queens = Vec::from_iter(
        board
            .queens
            .iter()
            .map(|&cell| Square { row: u32::from(cell) / n, column: u32::from(cell) % n }),
    );
    Ok(Marks { ruled_out: cells(&puzzle, &puzzle.ruled_out(&queens)) })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Order {
    /// From 4 to 14.
    n: usize,
    difficulty: Grade,
    seed: Seed,
}

/// `easy`, `medium` or `hard`.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "QueensDifficulty"))]
pub(super) struct Grade(
    #[cfg_attr(feature = "schema", schemars(with = "String"))] pub(super) Difficulty,
);

pub(super) fn several(
    n: usize,
    Grade(difficulty): Grade,
    count: usize,
    seed: &Seed,
    call: &Call<'_>,
) -> Result<Vec<Regions>> {
    at_most(n, LARGEST_NEW, "rows in a new puzzle")?;
    if n < Regions::MIN_NEW {
        return Err(Error::bad_input("a new puzzle has at least 4 rows"));
    }
    Ok(Regions::several(n, difficulty, count, &mut seed.rng(), &call.budget.watch()))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RegionsMade"))]
struct Made {
    /// A line for each row.
    regions: String,
}

fn puzzle(call: &Call<'_>, Json(order): Json<Order>) -> Result<Made> {
    let made = several(order.n, order.difficulty, 1, &order.seed, call)?.pop();
    Ok(Made {
        regions: made
            .ok_or_else(|| Error::new(Code::OutOfTime, "no such puzzle was found"))?
            .to_string(),
    })
}
