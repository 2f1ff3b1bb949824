//! Prime Daifugo and Prime Chinchiro: rulings, analysis, drills and records.

mod hand;
mod judge;
mod learn;
mod quiz;
mod review;

use std::str::FromStr;

use prime_games::daifugo::{
    EndgameError, Field, FieldError, Hand, Known, Level, NotationError, Play, PrimeList, Rules,
};
use prime_games::{Factors, MentalCheck, Number, Primality};
use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::error::{Detail, Error, Result, at_most};
use crate::{Route, Weight};

/// The most characters in a play, a hand or an answer.
const CARD_LETTERS: usize = 1000;
const LIST_BYTES: usize = 128 << 10;

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get("prime/presets", presets)
            .about("The rules of Prime Daifugo, in the form that a room and `prime/review` take."),
        Route::get("prime/pack", pack).about("The size of a pack of Prime Daifugo."),
        Route::post("prime/number", judge::number).weighing(Weight::Brief).about(
            "Whether a number is prime. What is no number is `bad_input`, with the `cause` \
             `number`.",
        ),
        Route::post("prime/verdict", judge::verdict).weighing(Weight::Brief).about(
            "The ruling on a play of Prime Daifugo. Cards that cannot be read are `bad_input`, \
             with the `key` at fault and a `cause`.",
        ),
        Route::post("prime/dice", judge::dice).about(
            "The primes in a throw of Prime Chinchiro. What is no throw is `bad_input`, with the \
             `cause` `dice`.",
        ),
        Route::post("prime/best", hand::best).weighing(Weight::Search).about(
            "The strongest prime of each size in a hand. Cards that cannot be read are \
             `bad_input`, with the `key` at fault and a `cause`. That of a hand with no cards is \
             `empty_hand`.",
        ),
        Route::post("prime/plays", hand::plays).weighing(Weight::Search).about(
            "The plays of one size in a hand. Cards that cannot be read are `bad_input`, with the \
             `key` at fault and a `cause`. That of a hand with no cards is `empty_hand`.",
        ),
        Route::post("prime/finishes", hand::finishes).weighing(Weight::Search).about(
            "The ways in which a hand can go out, as from `prime finish`. Cards that cannot be \
             read are `bad_input`, with the `key` at fault and a `cause`. That of a hand with no \
             cards is `empty_hand`.",
        ),
        Route::post("prime/question", quiz::question).weighing(Weight::Search).about(
            "A question of a quiz, and the marking of an answer to it. Cards that cannot be read \
             are `bad_input`, with the `key` at fault and a `cause`.",
        ),
        Route::post("prime/review", review::review).weighing(Weight::Search).about(
            "Checks records of Prime Daifugo, move by move. A `bad_input` has the `cause` \
             `no_game`, `not_text` or `saved_game`.",
        ),
        Route::post("prime/branch", review::branch).weighing(Weight::Search).about(
            "A game of a record just before one of its turns, for `POST rooms` to go on with. A \
             `bad_input` may also have the `cause` `no_turn`, `stock_order` or `no_bot`.",
        ),
        Route::post("prime/hint", hand::hint)
            .weighing(Weight::Search)
            .about("A play that a person might find."),
        Route::post("prime/known", learn::known).weighing(Weight::Search).about(
            "Reads a player's own list. Here and wherever a request has one, a list that cannot be \
             read is `bad_input` with the `cause` `list`, and perhaps the `line`.",
        ),
        Route::post("prime/practice", quiz::practice).weighing(Weight::Search).about(
            "The next question on one's own list and earlier misses, and the marking of an answer \
             to it. Progress that cannot be read is `bad_input`, with the `cause` `progress`.",
        ),
        Route::post("prime/suggestions", learn::suggestions)
            .weighing(Weight::Search)
            .about("The primes to learn next, as from `prime learn`."),
        Route::post("prime/list", learn::list).weighing(Weight::Search).about(
            "The text of a file of the strongest 5,000 primes of a size, as from `prime list -o`.",
        ),
        Route::post("prime/puzzle", learn::puzzle)
            .weighing(Weight::Search)
            .about("A position with a forced win in so many plays, as from `prime puzzle`."),
        Route::post("prime/answer", learn::answer)
            .weighing(Weight::Search)
            .about("The easiest such win in a position."),
        Route::post("prime/trial", learn::trial)
            .weighing(Weight::Search)
            .about("How some plays fare in such a position."),
    ]
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimePresets"))]
struct Presets {
    tournament: Rules,
    casual: Rules,
}

fn presets(_: &Call<'_>, (): ()) -> Result<Presets> {
    Ok(Presets { tournament: Rules::tournament(), casual: Rules::casual() })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimePack"))]
struct Pack {
    /// With the jokers.
    cards: usize,
}

fn pack(_: &Call<'_>, (): ()) -> Result<Pack> {
    Ok(Pack { cards: Hand::packs(1).len() })
}

/// Whether a number is prime, and if not, why.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "NumberFacts"))]
struct Facts {
    value: Number,
    prime: bool,
    /// `false` for a probable prime.
    proved: bool,
    #[serde(flatten)]
    factors: Factors,
    /// The test that a player could do in their head, if there is one.
    check: Option<MentalCheck>,
}

impl From<Number> for Facts {
    fn from(value: Number) -> Self {
        let primality = value.primality();
        Self {
            prime: primality != Primality::NotPrime,
            proved: primality != Primality::ProbablePrime,
            factors: value.easy_factors(),
            check: value.mental_check(),
            value,
        }
    }
}

/// The plays that advice may use.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeKnowledge"))]
enum Knowledge {
    /// What a bot knows.
    Level(Level),
    /// The text of a player's own list.
    List(String),
}

/// Without any, every play.
fn known(asked: Option<Knowledge>) -> Result<Known> {
    Ok(match asked {
        None => Known::default(),
        Some(Knowledge::Level(level)) => Known::Level(level),
        Some(Knowledge::List(text)) => Known::List(own_list(&text)?.0),
    })
}

fn own_list(text: &str) -> Result<(PrimeList, Vec<String>)> {
    at_most(text.len(), LIST_BYTES, "bytes in a list")?;
    PrimeList::parse_with_notes(text).map_err(|error| {
        Error::bad_input(&error).with_detail(Detail { line: error.line(), ..Detail::cause("list") })
    })
}

/// Reads the cards or the play under the request's `key`.
fn read<T: FromStr<Err = NotationError>>(key: &'static str, text: &str) -> Result<T> {
    at_most(text.chars().count(), CARD_LETTERS, "characters of cards")?;
    text.parse().map_err(|error| misread(key, &error))
}

fn misread(key: &'static str, error: &NotationError) -> Error {
    Error::bad_input(format!("{key}: {error}"))
        .with_detail(Detail { key: Some(key), ..Detail::cause(error) })
}

/// The causes of refusing cards that could be read.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Impossible {
    RuledOut(FieldError),
    Position(EndgameError),
}

/// The field that shows `top`, or an empty one for no text.
fn field(top: &str, revolution: bool) -> Result<Field> {
    if top.trim().is_empty() {
        return Ok(Field::empty(revolution));
    }
    Field::showing(read::<Play>("field", top)?, revolution).map_err(|why| {
        Error::bad_input(format!("field: that play cannot be on the field: {why}"))
            .with_detail(Detail { key: Some("field"), ..Detail::cause(Impossible::RuledOut(why)) })
    })
}
