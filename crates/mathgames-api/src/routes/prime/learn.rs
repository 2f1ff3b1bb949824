//! Lists to learn, and puzzles.

use prime_games::Number;
use prime_games::daifugo::{
    Flashcard, Hand, ListFormat, Play, Puzzle, Suggestion, Trial, best_of_each_set, easiest_run,
    prime_list, try_plays,
};
use serde::{Deserialize, Serialize};

use super::hand::hand;
use super::{Impossible, Knowledge, field, own_list, read};
use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;
use crate::seed::Seed;

const SUGGESTIONS: usize = 10;
const PUZZLE_CARDS: usize = 12;
const MOST_LISTED: usize = 5000;
const LONGEST_LISTED: usize = 12;

fn within(value: usize, most: usize, what: &str) -> Result<usize> {
    at_most(value, most, what)?;
    Some(value)
        .filter(|&value| value > 0)
        .ok_or_else(|| Error::bad_input(format!("there are 0 {what}")))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Typed {
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeOwnList"))]
pub(super) struct OwnList {
    /// As `bot_list` takes them in a game's rules.
    numbers: Vec<Number>,
    /// Those that are not prime, and so are played with their factors.
    composites: Vec<Number>,
    /// On what was set aside, in English.
    notes: Vec<String>,
}

pub(super) fn known(_: &Call<'_>, Json(Typed { text }): Json<Typed>) -> Result<OwnList> {
    let (list, notes) = own_list(&text)?;
    let composites = list.numbers().iter().filter(|number| !number.is_prime()).cloned().collect();
    Ok(OwnList { numbers: list.into(), composites, notes })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Eager {
    known: Knowledge,
    /// From 1 to 6.
    cards: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeSuggestions"))]
pub(super) struct Suggestions {
    /// How many were tried.
    deals: usize,
    suggestions: Vec<Suggestion>,
}

pub(super) fn suggestions(call: &Call<'_>, Json(asked): Json<Eager>) -> Result<Suggestions> {
    let size = within(asked.cards, Suggestion::MAX_SIZE, "cards in a suggestion")?;
    let found = super::known(Some(asked.known))?.suggest(size, SUGGESTIONS, &call.budget.watch());
    Ok(Suggestions {
        deals: Suggestion::DEALS,
        suggestions: found.map_err(|_| call.budget.spent())?,
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Listing {
    /// From 1 to 12.
    cards: usize,
    #[serde(default)]
    best_per_set: bool,
    format: ListFormat,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeListFile"))]
pub(super) struct ListFile {
    text: String,
}

pub(super) fn list(call: &Call<'_>, Json(asked): Json<Listing>) -> Result<ListFile> {
    let (size, watch) =
        (within(asked.cards, LONGEST_LISTED, "cards in a list")?, call.budget.watch());
    let mut primes = prime_list(Hand::packs(1).without_jokers(), size, false, &watch);
    let plays: std::result::Result<Vec<Play>, _> = match asked.best_per_set {
        true => best_of_each_set(primes, false).take(MOST_LISTED).collect(),
        false => primes.by_ref().take(MOST_LISTED).collect(),
    };
    let plays = plays.map_err(|_| call.budget.spent())?;
    Ok(ListFile { text: asked.format.write(&Vec::from_iter(plays.iter().map(Flashcard::from))) })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Order {
    seed: Seed,
    /// From 1 to 4.
    plays: usize,
    known: Knowledge,
}

pub(super) fn puzzle(call: &Call<'_>, Json(asked): Json<Order>) -> Result<Puzzle> {
    let plays = within(asked.plays, Puzzle::MAX_PLAYS, "plays in a puzzle")?;
    let (known, mut rng) = (super::known(Some(asked.known))?, asked.seed.rng());
    Puzzle::random(plays, &known, &mut rng, &call.budget.watch()).map_err(|_| call.budget.spent())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Attempt {
    hand: String,
    /// The play to beat, if there is one.
    #[serde(default)]
    field: String,
    opponent: String,
    plays: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeTried"))]
pub(super) struct Tried {
    outcome: Trial,
}

pub(super) fn trial(_: &Call<'_>, Json(asked): Json<Attempt>) -> Result<Tried> {
    at_most(asked.plays.len(), 2 * Puzzle::MAX_PLAYS, "plays in a trial")?;
    let plays =
        asked.plays.iter().map(|play| read("plays", play)).collect::<Result<Vec<Play>>>()?;
    let (field, opponent) = (field(&asked.field, false)?, read("opponent", &asked.opponent)?);
    let outcome = try_plays(hand(&asked.hand)?, &field, opponent, &plays);
    let refuse = |error| Error::bad_input(&error).with_cause(Impossible::Position(error));
    Ok(Tried { outcome: outcome.map_err(refuse)? })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Posed {
    /// Up to 12 cards.
    hand: String,
    #[serde(default)]
    field: String,
    opponent: String,
    /// From 1 to 4.
    plays: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeAnswer"))]
pub(super) struct Answer {
    solution: Option<Vec<Play>>,
}

pub(super) fn answer(_: &Call<'_>, Json(asked): Json<Posed>) -> Result<Answer> {
    let (hand, field) = (hand(&asked.hand)?, field(&asked.field, false)?);
    at_most(hand.len(), PUZZLE_CARDS, "cards in a puzzle")?;
    let plays = within(asked.plays, Puzzle::MAX_PLAYS, "plays in a puzzle")?;
    Ok(Answer { solution: easiest_run(hand, &field, read("opponent", &asked.opponent)?, plays) })
}
