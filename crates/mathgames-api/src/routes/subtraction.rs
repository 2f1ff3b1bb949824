//! Subtraction games: the periods of a set, and its feathers one by one.

use serde::{Deserialize, Serialize};
use subtraction_games::render::{Diagram, Step, View};
use subtraction_games::{Period, Set};

use crate::call::Call;
use crate::error::{Code, Error, Result};
use crate::extract::Query;
use crate::limits::read_set;
use crate::{Route, Weight};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get("subtraction/period", period).weighing(Weight::Search).about(
            "The periods of a set. A set that cannot be read is `bad_input`, with the `cause` \
             `empty`, `zero`, `backwards`, `separators` or `not_a_move`.",
        ),
        Route::get("subtraction/feathers", feathers).weighing(Weight::Search).about(
            "The cloud-walking of a set, feather by feather. A set that cannot be read is \
             `bad_input`, with the `cause` `empty`, `zero`, `backwards`, `separators` or \
             `not_a_move`.",
        ),
    ]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Question {
    /// As on the command line.
    set: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Walk {
    /// As on the command line.
    set: String,
    /// The last heap. Without it, there are enough to see a short period.
    to: Option<u64>,
}

fn refusal(call: &Call<'_>, error: subtraction_games::Error) -> Error {
    match error {
        subtraction_games::Error::Stopped => call.budget.spent(),
        _ => Error::new(Code::TooLarge, error),
    }
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "SubtractionPeriods")
)]
struct Periods {
    set: Set,
    outcome: Figures,
    /// `null` if the time ran out after the outcomes.
    grundy: Option<Figures>,
    timed_out: bool,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "SubtractionFigures")
)]
struct Figures {
    period: String,
    preperiod: String,
    /// Only for the outcomes.
    #[serde(skip_serializing_if = "Option::is_none")]
    ground_aligned_preperiod: Option<String>,
}

impl Figures {
    fn new(cycle: Period, first_ground: Option<u128>) -> Self {
        Self {
            period: cycle.period().to_string(),
            preperiod: cycle.preperiod().to_string(),
            ground_aligned_preperiod: first_ground.map(|heap| heap.to_string()),
        }
    }
}

fn period(call: &Call<'_>, Query(question): Query<Question>) -> Result<Periods> {
    let set = read_set(&question.set)?;
    let outcome = set.outcome_period(&call.budget.watch()).map_err(|error| refusal(call, error))?;
    let outcome = Figures::new(outcome.cycle(), Some(outcome.ground_aligned_preperiod()));
    let grundy =
        set.grundy_period(&call.budget.watch()).ok().map(|cycle| Figures::new(cycle, None));
    Ok(Periods { set, outcome, grundy, timed_out: call.budget.timed_out() })
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "SubtractionFeathers")
)]
struct Feathers {
    set: Set,
    moves: Vec<u64>,
    /// The Grundy values from heap 0.
    values: Vec<u16>,
    /// One for each thick feather.
    steps: Vec<Feather>,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "SubtractionFeather")
)]
struct Feather {
    /// The first heap that became ground.
    from: usize,
    /// The last.
    to: usize,
    /// The heaps from `from` to the rightmost sky: `G` for ground, `S` for sky and `.` for an eye.
    cells: String,
    /// The index of the latest earlier step with the same `cells`.
    repeats: Option<usize>,
}

impl Feather {
    fn new(step: &Step) -> Self {
        let (from, to) = (step.grounds().start, step.grounds().end - 1);
        let cells = step.cells()[from..].iter().map(|cell| cell.symbol()).collect();
        Self { from, to, cells, repeats: step.repeats() }
    }
}

fn feathers(call: &Call<'_>, Query(walk): Query<Walk>) -> Result<Feathers> {
    let set = read_set(&walk.set)?;
    let diagram =
        Diagram::new(&set, View::Clouds, walk.to).map_err(|error| refusal(call, error))?;
    Ok(Feathers {
        moves: set.moves().collect(),
        values: diagram.values().to_vec(),
        steps: diagram.steps().iter().map(Feather::new).collect(),
        set,
    })
}
