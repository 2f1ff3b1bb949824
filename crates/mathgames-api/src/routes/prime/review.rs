//! Game records, move by move.

use prime_games::daifugo::{Position, Review, Rules, Transcript, TranscriptError};
use serde::{Deserialize, Serialize};

use super::{Knowledge, known};
use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;
use crate::platform::unguessable;

const RECORD_BYTES: usize = 256 << 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Written {
    /// The players' notation, or a saved game's JSON.
    text: String,
    /// A saved game has rules of its own.
    #[serde(default = "Rules::tournament")]
    rules: Rules,
    known: Option<Knowledge>,
    /// Look for wins only in the game at this place, from 1. That takes far longer than checking.
    game: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Branching {
    text: String,
    #[serde(default = "Rules::tournament")]
    rules: Rules,
    /// That of the turn to play again.
    line: usize,
    /// The kind that takes the other seats.
    bot: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReviewBranch"))]
pub(super) struct Branch {
    /// The text of a saved game.
    record: String,
}

pub(super) fn branch(call: &Call<'_>, Json(asked): Json<Branching>) -> Result<Branch> {
    let mut rng = unguessable(call.platform)?;
    let record = read(&asked.text, &asked.rules)?.branch(asked.line, &asked.bot, &mut rng);
    let record = record.map_err(|error| Error::bad_input(error).with_cause(error))?;
    Ok(Branch { record: record.to_string() })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReviewReport"))]
pub(super) struct Report {
    valid: bool,
    /// The games in the players' notation, whose lines the others count.
    text: String,
    games: Vec<Game>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReviewGame"))]
struct Game {
    #[serde(flatten)]
    review: Review,
    /// After the deal, and after each sound line.
    positions: Vec<Position>,
}

fn read(text: &str, rules: &Rules) -> Result<Transcript> {
    at_most(text.len(), RECORD_BYTES, "bytes in a record")?;
    Transcript::read(text, rules).map_err(|error| {
        let cause = match error {
            TranscriptError::Record(_) => "saved_game",
            TranscriptError::NotText(_) => "not_text",
            _ => "no_game",
        };
        Error::bad_input(error).with_cause(cause)
    })
}

pub(super) fn review(call: &Call<'_>, Json(asked): Json<Written>) -> Result<Report> {
    let mut transcript = read(&asked.text, &asked.rules)?.with_known(known(asked.known)?);
    if let Some(game) = asked.game {
        transcript = transcript.with_focus(game.saturating_sub(1));
    }
    let watch = call.budget.watch();
    let reviews = transcript.review(&watch).map_err(|_| call.budget.spent())?;
    let positions = transcript.positions(&watch).map_err(|_| call.budget.spent())?;
    let games = reviews.into_iter().zip(positions);
    let games: Vec<_> = games.map(|(review, positions)| Game { review, positions }).collect();
    let text = transcript.text().to_owned();
    Ok(Report { valid: games.iter().all(|game| game.review.valid), text, games })
}
