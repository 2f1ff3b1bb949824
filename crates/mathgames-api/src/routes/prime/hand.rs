//! What a hand can play, and how it can go out.

use prime_games::Number;
use prime_games::daifugo::{Endgame, Field, Hand, NoPrime, Play, Rules, Way, Win};
use serde::{Deserialize, Serialize};

use super::{Impossible, Knowledge, field, known, read};
use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;

/// How many plays or ways are listed, unless the request says; and the most that it may say.
const LISTED: usize = 5;
const MOST_LISTED: usize = 100;

pub(super) fn hand(text: &str) -> Result<Hand> {
    let hand: Hand = read("hand", text)?;
    at_most(hand.len(), Endgame::MAX_HAND, "cards in a hand")?;
    if hand.is_empty() {
        return Err(Error::bad_input("the hand has no cards").with_cause("empty_hand"));
    }
    Ok(hand)
}

fn limit(asked: Option<usize>) -> Result<usize> {
    match asked.unwrap_or(LISTED) {
        0 => Err(Error::bad_input("limit must be at least 1")),
        limit => at_most(limit, MOST_LISTED, "in a list").map(|()| limit),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Position {
    /// From 1 to 54 cards, in the players' notation.
    hand: String,
    /// The play to beat, if there is one.
    #[serde(default)]
    field: String,
    #[serde(default)]
    revolution: bool,
    known: Option<Knowledge>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Stuck {
    hand: String,
    /// The play to beat, if there is one.
    #[serde(default)]
    field: String,
    #[serde(default)]
    revolution: bool,
    known: Option<Knowledge>,
    #[serde(default = "Rules::tournament")]
    rules: Rules,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeHint"))]
pub(super) struct Hint {
    play: Option<Play>,
}

pub(super) fn hint(_: &Call<'_>, Json(asked): Json<Stuck>) -> Result<Hint> {
    let (hand, field) = (hand(&asked.hand)?, field(&asked.field, asked.revolution)?);
    Ok(Hint { play: known(asked.known)?.hint(hand, &field, &asked.rules) })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeBest"))]
pub(super) struct Best {
    hand: Hand,
    field: Field,
    /// One for each size that the field takes.
    sizes: Vec<Strongest>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeStrongest"))]
struct Strongest {
    size: usize,
    play: Option<Play>,
    value: Option<Number>,
    /// `false` for a probable prime.
    proved: bool,
    /// Why there is no `play`, unless it is only that none is known.
    cause: Option<NoPrime>,
}

pub(super) fn best(call: &Call<'_>, Json(asked): Json<Position>) -> Result<Best> {
    let (hand, field) = (hand(&asked.hand)?, field(&asked.field, asked.revolution)?);
    let known = known(asked.known)?;
    let strongest = |size: usize| {
        if call.budget.is_spent(field.size().map_or((size - 1) as f64 / hand.len() as f64, |_| 0.0))
        {
            return Err(call.budget.spent());
        }
        let (play, cause) = match hand.best_prime(size, &field) {
            Ok(_) => (known.best_prime(hand, size, &field), None),
            Err(cause) => (None, Some(cause)),
        };
        let value = play.as_ref().and_then(Play::value);
        Ok(Strongest {
            size,
            value,
            proved: play.as_ref().is_none_or(Play::is_proved),
            play,
            cause,
        })
    };
    let sizes = field.size().map_or(1..=hand.len(), |size| size..=size);
    let sizes = sizes.map(strongest).collect::<Result<_>>()?;
    Ok(Best { hand, field, sizes })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Listing {
    /// From 1 to 54 cards, in the players' notation.
    hand: String,
    /// The play to beat, if there is one.
    #[serde(default)]
    field: String,
    #[serde(default)]
    revolution: bool,
    size: usize,
    known: Option<Knowledge>,
    /// How many to list: 5 by default, and at most 100.
    limit: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimePlays"))]
pub(super) struct Plays {
    /// Strongest first.
    plays: Vec<Listed>,
    /// Whether there are more than the limit.
    more: bool,
    timed_out: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeListedPlay"))]
struct Listed {
    play: Play,
    size: usize,
    value: Option<Number>,
    /// `prime`, `composite`, `cut` or `revolution`.
    kind: &'static str,
}

pub(super) fn plays(call: &Call<'_>, Json(asked): Json<Listing>) -> Result<Plays> {
    let (hand, limit) = (hand(&asked.hand)?, limit(asked.limit)?);
    let (field, watch) = (field(&asked.field, asked.revolution)?, call.budget.watch());
    let found: Vec<Play> = known(asked.known)?
        .plays(hand, asked.size, &field, &watch)
        .take(limit + 1)
        .flatten()
        .collect();
    let describe = |play: Play| Listed {
        size: play.size(),
        value: play.value(),
        kind: play.claim().name(),
        play,
    };
    Ok(Plays {
        more: found.len() > limit,
        plays: found.into_iter().take(limit).map(describe).collect(),
        timed_out: call.budget.timed_out(),
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Ending {
    /// From 1 to 54 cards, in the players' notation.
    hand: String,
    /// The play to beat, if there is one.
    #[serde(default)]
    field: String,
    #[serde(default)]
    revolution: bool,
    /// The cards that no opponent can hold.
    #[serde(default)]
    seen: String,
    opponent_cards: Option<usize>,
    /// Those of the opponent's cards that are known. With as many `opponent_cards`, they are all.
    #[serde(default)]
    opponent_known: String,
    /// The most cards that anybody may put on the field.
    max_size: Option<std::num::NonZeroUsize>,
    /// Whether nobody may make composite plays.
    #[serde(default)]
    no_composites: bool,
    known: Option<Knowledge>,
    /// From 1 (the default) to 8.
    packs: Option<u8>,
    /// How many to list: 5 by default, and at most 100.
    limit: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeFinishes"))]
pub(super) struct Finishes {
    /// Whether the win cannot be stopped.
    forced: bool,
    /// `forced`, `not_forced`, `no_run` or `unknown`.
    solution: &'static str,
    win: Option<Win>,
    /// Whether every way was tried.
    exhaustive: bool,
    ways: Vec<Way>,
    timed_out: bool,
}

pub(super) fn finishes(call: &Call<'_>, Json(asked): Json<Ending>) -> Result<Finishes> {
    let (hand, limit) = (hand(&asked.hand)?, limit(asked.limit)?);
    let mut endgame = Endgame::new(hand, field(&asked.field, asked.revolution)?)
        .with_packs(asked.packs.unwrap_or(1))
        .with_opponent_known(read("opponent", &asked.opponent_known)?)
        .with_max_size(asked.max_size.map_or(usize::MAX, usize::from))
        .with_composites(!asked.no_composites)
        .with_known(known(asked.known)?)
        .with_seen(read("seen", &asked.seen)?);
    if let Some(cards) = asked.opponent_cards {
        endgame = endgame.with_opponent_cards(cards);
    }
    let found = endgame
        .finishes(limit, &call.budget.watch())
        .map_err(|error| Error::bad_input(&error).with_cause(Impossible::Position(error)))?;
    Ok(Finishes {
        forced: found.solution.win().is_some() || found.ways.first().is_some_and(|way| way.forced),
        solution: found.solution.name(),
        win: found.solution.win().cloned(),
        exhaustive: found.exhaustive,
        ways: found.ways,
        timed_out: call.budget.timed_out(),
    })
}
