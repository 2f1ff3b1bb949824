//! Rulings on a number, a play and a throw.

use prime_games::Number;
use prime_games::chinchiro::Dice;
use prime_games::daifugo::{Field, Foul, Illegal, Penalty, Play, Rules, Verdict};
use serde::{Deserialize, Serialize};

use super::{CARD_LETTERS, Facts, field, read};
use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Tested {
    value: String,
}

pub(super) fn number(_: &Call<'_>, Json(asked): Json<Tested>) -> Result<Facts> {
    at_most(asked.value.chars().count(), CARD_LETTERS, "characters in a number")?;
    let value: Number =
        asked.value.parse().map_err(|error| Error::bad_input(error).with_cause("number"))?;
    Ok(Facts::from(value))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Laid {
    /// In the players' notation.
    play: String,
    /// The play to beat, if there is one.
    #[serde(default)]
    field: String,
    #[serde(default)]
    revolution: bool,
    /// How many cards a foul costs; by default, as in a tournament.
    penalty: Option<Penalty>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeRuling"))]
pub(super) struct Ruling {
    /// `prime`, `composite`, `cut`, `revolution`, `foul` or `illegal`.
    verdict: &'static str,
    play: Play,
    size: usize,
    value: Option<Number>,
    /// `false` if it stands on a probable prime.
    proved: bool,
    /// How many cards the player draws.
    penalty: usize,
    /// Why it is a foul, or illegal.
    cause: Option<Cause>,
    /// For a foul, the facts of the play's value, or of the factor that is not prime.
    number: Option<Facts>,
    /// The same number in as many cards as the field has, if only the size is wrong.
    spelling: Option<Play>,
    field: Field,
    /// The field after an accepted play.
    next_field: Option<Field>,
}

#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeCause"))]
enum Cause {
    Foul(Foul),
    Illegal(Illegal),
}

pub(super) fn verdict(_: &Call<'_>, Json(asked): Json<Laid>) -> Result<Ruling> {
    let play: Play = read("play", &asked.play)?;
    let field = field(&asked.field, asked.revolution)?;
    let verdict = field.judge(&play);
    let (cause, penalty) = match verdict.clone() {
        Verdict::Foul(foul) => {
            let penalty = asked.penalty.unwrap_or(Rules::tournament().penalty);
            (Some(Cause::Foul(foul)), penalty.cards(&play))
        }
        Verdict::Illegal(illegal) => (Some(Cause::Illegal(illegal)), 0),
        _ => (None, 0),
    };
    let culprit = match &verdict {
        Verdict::Foul(Foul::BaseNotPrime(base)) => Some(base.clone()),
        Verdict::Foul(_) => play.value(),
        _ => None,
    };
    Ok(Ruling {
        verdict: verdict.name(),
        size: play.size(),
        value: play.value(),
        proved: !verdict.is_accepted() || play.is_proved(),
        penalty,
        cause,
        number: culprit.map(Facts::from),
        spelling: field.respell(&play),
        next_field: verdict.is_accepted().then(|| field.after(&play)),
        play,
        field,
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Thrown {
    /// Three digits.
    dice: String,
    #[serde(default)]
    leading_zero: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DiceThrow"))]
pub(super) struct Throw {
    dice: [u8; 3],
    /// The largest of `primes`.
    best: Option<String>,
    primes: Vec<String>,
    /// Each way to line the dice up.
    orders: Vec<Order>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DiceOrder"))]
struct Order {
    order: Dice,
    number: Facts,
}

pub(super) fn dice(_: &Call<'_>, Json(asked): Json<Thrown>) -> Result<Throw> {
    at_most(asked.dice.chars().count(), CARD_LETTERS, "characters of dice")?;
    let dice: Dice =
        asked.dice.parse().map_err(|error| Error::bad_input(error).with_cause("dice"))?;
    let primes: Vec<String> = dice.primes(asked.leading_zero).iter().map(u16::to_string).collect();
    let order =
        |order: Dice| Order { order, number: Number::from(u64::from(order.value())).into() };
    let orders = dice.orders(asked.leading_zero).into_iter().map(order).collect();
    Ok(Throw { dice: dice.digits(), best: primes.first().cloned(), primes, orders })
}
