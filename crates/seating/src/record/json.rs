//! The stored format.

use mathgames_base::Envelope;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{Listed, Record};
use crate::{ParseError, Person, Roster, Round};

const FORMAT: Envelope = Envelope::new("mathgames-seating", 1).or_typed();

/// All but the rounds may be missing, as in a file written by hand.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Body {
    #[cfg_attr(feature = "schema", schemars(with = "usize", default))]
    players: Option<usize>,
    #[cfg_attr(feature = "schema", schemars(with = "usize", default))]
    table_size: Option<usize>,
    names: Option<Vec<Person>>,
    /// The rounds that were held before.
    #[serde(default)]
    history: Vec<Listed>,
    /// The new rounds, of tables of players.
    rounds: Vec<Vec<Vec<Person>>>,
    /// For each of them, who has no table.
    #[serde(default)]
    sitting_out: Vec<Vec<Person>>,
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Record {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SeatingRecord".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let mut schema = Body::json_schema(generator);
        let keys = &mut schema.ensure_object()["properties"];
        keys["format"] = serde_json::json!({ "type": "string" });
        keys["version"] = serde_json::json!({ "type": "integer" });
        schema
    }
}

impl Record {
    pub(super) fn of_document(document: Value) -> Result<Self, ParseError> {
        let body: Body = serde_json::from_value(FORMAT.open(document)?).map_err(ParseError::new)?;
        if let Some(players) = body.players.filter(|&players| players > Roster::MAX_PLAYERS) {
            return Err(ParseError::new(Roster::too_many(players)));
        }
        let is_named = body.rounds.iter().flatten().flatten().any(|p| matches!(p, Person::Name(_)));
        let numbers =
            body.players.filter(|_| !is_named).map(|n| Roster::numbered(n).people().collect());
        let sitting_out = body.sitting_out.into_iter().chain(std::iter::repeat_with(Vec::new));
        let rounds = body.rounds.into_iter().zip(sitting_out);
        let rounds = rounds.map(|(tables, sitting_out)| Listed { tables, sitting_out }).collect();
        Self::of_listed(body.names.or(numbers), body.table_size, [body.history, rounds])
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::of_document(Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// A list that is made as it is written, since a schedule may have millions of seats.
struct Each<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Each<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

#[derive(Serialize)]
struct Written<'a, H, R, S> {
    players: usize,
    table_size: usize,
    names: Option<&'a [Person]>,
    history: H,
    rounds: R,
    sitting_out: S,
}

#[derive(Serialize)]
struct Held<T, S> {
    tables: T,
    sitting_out: S,
}

impl Record {
    fn named<'a>(&'a self, players: &'a [u32]) -> impl Serialize {
        Each(players.iter().map(|&player| self.person(player)))
    }

    fn named_tables<'a>(&'a self, round: &'a Round) -> impl Serialize {
        Each(round.tables().map(|table| self.named(table)))
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_named = self.people().iter().any(|person| matches!(person, Person::Name(_)));
        let held = self.held.iter().map(|round| Held {
            tables: self.named_tables(round),
            sitting_out: self.named(round.sitting_out()),
        });
        let rounds = self.rounds.iter();
        let written = Written {
            players: self.listed,
            table_size: self.table_size,
            names: is_named.then(|| self.people()),
            history: Each(held),
            rounds: Each(rounds.clone().map(|round| self.named_tables(round))),
            sitting_out: Each(rounds.map(|round| self.named(round.sitting_out()))),
        };
        FORMAT.around(written).serialize(serializer)
    }
}
