//! The games that a room can hold.

use serde::Serialize;
use serde_json::Value;
use tabletop::{ChaCha8Rng, Record, Session};

use super::hosted::{Hosted, read};
use super::table::{Rules, Table};
use crate::error::{Error, Result};
use crate::extract::Described;
#[cfg(feature = "schema")]
use crate::schema::Schemas;

pub(crate) const GAMES: &[Kind] = &[
    Kind::of::<prime_games::daifugo::PrimeDaifugo>(),
    Kind::of::<prime_games::chinchiro::PrimeChinchiro>(),
    Kind::of::<dobble::quadruplet::Quadruplet>(),
    Kind::of::<dobble::race::Race>(),
    Kind::of::<daifugo::Daifugo>(),
    Kind::of::<sasuge::Sasuge>(),
    Kind::of::<subtraction_games::play::Subtraction>(),
];

type Resume = fn(&str, &mut ChaCha8Rng) -> Result<Box<dyn Table>>;

/// A game, before its rules are chosen.
pub(crate) struct Kind {
    pub(crate) name: &'static str,
    pub(crate) usual_bot: &'static str,
    pub(crate) bots: fn() -> Vec<Bot>,
    pub(crate) deals_slowly: bool,
    pub(super) goes_on: bool,
    /// Reads the rules of a new room.
    pub(super) admit: fn(&Value) -> Result<Box<dyn Rules>>,
    /// Reads those of a stored one.
    pub(super) rules: fn(&Value) -> Result<Box<dyn Rules>>,
    /// Goes on from the text of a record.
    pub(super) resume: Resume,
    #[cfg(feature = "schema")]
    describe: fn(&mut Schemas) -> Value,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Bot {
    pub(super) name: &'static str,
    about: &'static str,
}

impl Kind {
    const fn of<G: Hosted<Shown: Described, Event: Described, Refusal: Described> + Described>()
    -> Self {
        Self {
            name: G::NAME,
            usual_bot: G::USUAL_BOT,
            deals_slowly: G::DEALS_SLOWLY,
            goes_on: G::GOES_ON,
            bots: || G::BOTS.iter().map(|bot| Bot { name: bot.name, about: bot.about }).collect(),
            admit: |rules| Ok(Box::new(G::admit(rules)?)),
            rules: |rules| Ok(Box::new(read::<G>(rules)?)),
            #[cfg(feature = "schema")]
            describe: Schemas::of_game::<G, G::Shown>,
            resume: |text, rng| {
                let record: Record<G> = text.parse().map_err(Error::internal)?;
                let session = Session::resume(record, rng);
                Ok(Box::new(session.map_err(Error::internal)?))
            },
        }
    }

    pub(crate) fn named(name: &str) -> Result<&'static Self> {
        GAMES.iter().find(|kind| kind.name == name).ok_or_else(|| {
            let known: Vec<_> = GAMES.iter().map(|kind| kind.name).collect();
            let known = known.join(", ");
            Error::bad_input(format!("there is no game called {name:?}; the games are {known}"))
        })
    }
}

/// The types of each game, under its name.
#[cfg(feature = "schema")]
pub(crate) fn describe_games(schemas: &mut Schemas) -> Value {
    GAMES.iter().map(|kind| (kind.name, (kind.describe)(schemas))).collect()
}
