//! Octal games: the period, a plot, and a winning move.

use std::time::Duration;

use octal_games::{Sequence, plot};
use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;
use crate::{Route, Weight};

const SEARCH: Duration = Duration::from_secs(1);
const MOST_HEAPS: usize = 20;
const LISTED: u128 = 100;

pub(super) fn routes() -> Vec<Route> {
    vec![Route::post("octal/study", study).weighing(Weight::Search).about(
        "What a second's work shows of an octal game. What is no game is `bad_input`, with the \
         `cause` `octal`.",
    )]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Asked {
    /// A code such as `0.77`, or a name.
    game: String,
    /// Up to 20.
    #[serde(default)]
    heaps: Vec<u64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "OctalStudy"))]
struct Study {
    game: String,
    /// How many values were computed.
    computed: usize,
    /// `null` unless it is proved.
    period: Option<usize>,
    preperiod: Option<usize>,
    /// The first 100.
    values: Vec<u16>,
    /// An SVG file.
    plot: String,
    /// That of the heaps, if their values were reached.
    nim_sum: Option<u16>,
    winning_move: Option<Move>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "OctalMove"))]
struct Move {
    heap: usize,
    take: usize,
    leaves: Vec<String>,
}

fn study(call: &Call<'_>, Json(asked): Json<Asked>) -> Result<Study> {
    at_most(asked.heaps.len(), MOST_HEAPS, "heaps")?;
    let mut sequence =
        Sequence::new(asked.game.parse().map_err(|it| Error::bad_input(it).with_cause("octal"))?);
    let budget = call.budget.within(SEARCH);
    let found = sequence.prove(&budget.watch()).ok();
    let verdict = sequence
        .judge(&Vec::from_iter(asked.heaps.into_iter().map(u128::from)), &budget.watch())
        .ok();
    let computed = sequence.values().len();
    Ok(Study {
        game: sequence.game().to_string(),
        computed,
        period: found.map(|it| it.period),
        preperiod: found.map(|it| it.preperiod),
        values: (0..LISTED).map_while(|heap| sequence.value(heap)).collect(),
        plot: plot(
            &sequence,
            found.map_or(computed - 1, |it| (it.preperiod * 3 / 2 + 3 * it.period).max(40)),
        ),
        nim_sum: verdict.as_ref().map(|it| it.nim_sum),
        winning_move: verdict.and_then(|it| it.winning_move).map(|it| Move {
            heap: it.heap,
            take: it.take,
            leaves: it.leaves.iter().map(u128::to_string).collect(),
        }),
    })
}
