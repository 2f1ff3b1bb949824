//! Linked switches, and the lesson on their equations and those of Lights Out.

use lightsout::explain::{Lesson, NoLesson};
use lightsout::{Plan, Switches};
use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;
use crate::{Route, Weight};

const MOST: usize = 26;
const MOST_EXPLAINED: usize = 36;

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("lightsout/switches", solution).weighing(Weight::Search).about("The fewest presses of linked switches."),
        Route::post("lightsout/lesson", lesson).weighing(Weight::Search).about(
            "The equations of up to 36 lights and their elimination, as from `lightsout explain`. \
             With a number of colours that is not prime, it is `bad_input` with the `cause` `colors`.",
        ),
    ]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SwitchesPuzzle"))]
pub(super) struct Linked {
    /// For each of up to 26 buttons, what it adds to each of up to 26 lights.
    effects: Vec<Vec<u8>>,
    /// From 2 to 10.
    colors: u8,
    pub(super) levels: Vec<u8>,
    /// `null` for any levels that are all alike.
    pub(super) target: Option<Vec<u8>>,
}

impl Linked {
    pub(super) fn solve(&self, call: &Call<'_>) -> Result<(Switches, Plan)> {
        at_most(
            self.effects.iter().map(Vec::len).fold(self.effects.len(), usize::max),
            MOST,
            "buttons or lights",
        )?;
        let switches =
            Switches::new(self.effects.clone(), self.colors).map_err(Error::bad_input)?;
        let plan = switches.solve(&self.levels, self.target.as_deref(), &call.budget.watch());
        Ok((switches, plan.map_err(Error::bad_input)?))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SwitchesPlan"))]
struct Solved {
    /// How often to press each button; `null` with no solution.
    times: Option<Vec<u8>>,
    /// Whether no fewer presses do.
    minimal: bool,
    /// With no solution for a target: weights of the lights whose sum no press changes.
    witness: Option<Vec<u8>>,
    /// The levels after one press of each button.
    next: Vec<Vec<u8>>,
}

fn solution(call: &Call<'_>, Json(linked): Json<Linked>) -> Result<Solved> {
    let (switches, plan) = linked.solve(call)?;
    let next = (0..linked.effects.len())
        .map(|at| switches.after(&linked.levels, &[vec![0; at], vec![1]].concat()))
        .collect();
    Ok(match plan {
        Plan::Presses { times, minimal, .. } => {
            Solved { times: Some(times), minimal, witness: None, next }
        }
        Plan::Impossible(weights) => {
            Solved { times: None, minimal: false, witness: linked.target.and(Some(weights)), next }
        }
    })
}

/// One of the two.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Subject {
    board: Option<super::lightsout::Setting>,
    switches: Option<Linked>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LightsOutLesson"))]
struct Taught {
    colors: u8,
    /// A row for each light and a column for each button, and then what the light needs.
    system: Vec<Vec<u8>>,
    steps: Vec<Step>,
    /// The first few solutions, as presses of each button; none if a row reads 0 = something else.
    solutions: Vec<Vec<u8>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LightsOutStep"))]
struct Step {
    column: usize,
    /// The pivot's, or `null` if the column is free.
    row: Option<usize>,
    swap_with: Option<usize>,
    multiply_by: Option<u8>,
    /// Each row that gets the pivot's row added, and how often.
    add_to: Vec<(usize, u8)>,
    matrix: Vec<Vec<u8>>,
}

fn lesson(call: &Call<'_>, Json(subject): Json<Subject>) -> Result<Taught> {
    let watch = &call.budget.watch();
    let (lesson, colors) = match (subject.board, subject.switches) {
        (Some(setting), None) => {
            let (solver, board) = setting.read()?;
            at_most(solver.rules().lights() as usize, MOST_EXPLAINED, "lights in a lesson")?;
            (Lesson::new(solver.rules(), board, watch), solver.rules().colors())
        }
        (None, Some(linked)) => {
            let (switches, target) = match linked.solve(call)? {
                (switches, Plan::Presses { target, .. }) => (switches, target),
                (switches, _) => (switches, linked.target.unwrap_or(vec![0; linked.levels.len()])),
            };
            (switches.lesson(&linked.levels, &target, watch), linked.colors)
        }
        _ => return Err(Error::bad_input("give either a board or switches")),
    };
    let lesson = lesson.map_err(|error| match error {
        NoLesson::Colors(_) => {
            Error::bad_input("the lesson divides, so it needs 2, 3, 5 or 7 colours")
                .with_cause("colors")
        }
        other => Error::bad_input(other),
    })?;
    let solutions = lesson.sums().into_iter().map(|sum| sum.presses).collect();
    let step = |it: lightsout::explain::Step| Step {
        column: it.column,
        row: it.row,
        swap_with: it.swap_with,
        multiply_by: it.multiply_by,
        add_to: it.add_to,
        matrix: it.matrix,
    };
    Ok(Taught {
        colors,
        system: lesson.system,
        steps: lesson.elimination.steps.into_iter().map(step).collect(),
        solutions,
    })
}
