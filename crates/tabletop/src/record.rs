//! Games as files.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use mathgames_base::{Envelope, ParseError};
use serde::{Deserialize, Serialize};

use crate::{Game, Millis, Move, Referee, Seat};

const ENVELOPE: Envelope = Envelope::new("mathgames-record", 1);

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Player {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bot: Option<String>,
}

impl Player {
    /// A person.
    pub fn person(name: impl Into<String>) -> Self {
        Self { name: name.into(), bot: None }
    }

    /// A bot of the [kind](crate::BotKind) called `kind`.
    pub fn bot(name: impl Into<String>, kind: impl Into<String>) -> Self {
        Self { name: name.into(), bot: Some(kind.into()) }
    }

    /// The name, which may be any text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The kind of bot, or `None` for a person.
    pub fn bot_kind(&self) -> Option<&str> {
        self.bot.as_deref()
    }
}

/// A game, finished or not, and who played it. It parses from and displays as JSON.
///
/// It holds every deal and throw, so it never depends on a generator. Parsing replays the moves.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    pub(crate) referee: Referee<G>,
    pub(crate) players: Vec<Player>,
    pub(crate) seed: Option<String>,
    /// The kind of bot that made a move for a person, by the index of the move.
    pub(crate) stand_ins: BTreeMap<usize, String>,
}

/// Why a text is not a record of this game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is not JSON, or a part is missing or of the wrong type.
    #[error("not a game record: {0}")]
    Malformed(serde_json::Error),
    /// It is some other file, or comes from a later release.
    #[error("cannot read the record: {0}")]
    Format(ParseError),
    /// It is a record of another game.
    #[error("this is a record of {found:?}, not of {expected:?}")]
    #[non_exhaustive]
    OtherGame {
        /// The game in the record.
        found: String,
        /// The game that was asked for.
        expected: &'static str,
    },
    /// The players do not fill the seats.
    #[error("the game has {seats} seats, and the number of players is {players}")]
    #[non_exhaustive]
    Players {
        /// How many seats the rules have.
        seats: usize,
        /// How many players there are.
        players: usize,
    },
    /// A move cannot be read, or breaks the rules.
    #[error("move {number}: {reason}")]
    #[non_exhaustive]
    Move {
        /// Which move, from 1.
        number: usize,
        /// What is wrong with it.
        reason: String,
    },
}

impl<G: Game> Record<G> {
    /// A record of the game so far.
    ///
    /// # Errors
    ///
    /// There is not one player for each seat.
    pub fn new(referee: Referee<G>, players: Vec<Player>) -> Result<Self, RecordError> {
        let seats = referee.game().seats();
        if players.len() != seats {
            return Err(RecordError::Players { seats, players: players.len() });
        }
        Ok(Self { referee, players, seed: None, stand_ins: BTreeMap::new() })
    }

    /// The game, after its last move.
    pub fn referee(&self) -> &Referee<G> {
        &self.referee
    }

    /// Who sits in each seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The seed that the game began with, if it was noted.
    pub fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    /// The kind of bot that made the move at `index`, if it [stood in](crate::Session::hand_over)
    /// for the seat's person.
    pub fn stand_in(&self, index: usize) -> Option<&str> {
        self.stand_ins.get(&index).map(String::as_str)
    }
}

/// What every version of every game's record starts with.
#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Header {
    game: Option<String>,
}

#[derive(Deserialize)]
struct Body<C> {
    rules: serde_json::Value,
    players: Vec<Player>,
    seed: Option<String>,
    moves: Vec<StoredMove<C>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMove<C> {
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<C>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    action: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bot: Option<String>,
}

fn store<'a, G: Game>(step: &'a Move<G>, bot: Option<&str>) -> StoredMove<&'a G::Chance> {
    let bot = bot.map(str::to_owned);
    let blank = StoredMove { chance: None, at: None, seat: None, action: None, bot };
    match step {
        Move::Chance(chance) => StoredMove { chance: Some(chance), ..blank },
        Move::Action { at, seat, action } => StoredMove {
            at: Some(*at),
            seat: Some(*seat),
            action: Some(action.to_string()),
            ..blank
        },
    }
}

fn replay<G: Game>(referee: &mut Referee<G>, stored: StoredMove<G::Chance>) -> Result<(), String> {
    let step = match stored {
        StoredMove { chance: Some(chance), seat: None, action: None, .. } => Move::Chance(chance),
        StoredMove { chance: None, at, seat: Some(seat), action: Some(text), .. } => Move::Action {
            at: at.unwrap_or(referee.now()),
            seat,
            action: text.parse().map_err(|error| format!("{text:?}: {error}"))?,
        },
        _ => return Err("expected either \"chance\", or \"seat\" and \"action\"".to_owned()),
    };
    referee.play(step).map_err(|illegal| illegal.to_string())
}

impl<G: Game> FromStr for Record<G> {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let missing = |key| RecordError::Malformed(serde::de::Error::missing_field(key));
        let header: Header = serde_json::from_str(text).map_err(RecordError::Malformed)?;
        ENVELOPE.check_text(text).map_err(RecordError::Format)?;
        let found = header.game.ok_or_else(|| missing("game"))?;
        if found != G::NAME {
            return Err(RecordError::OtherGame { found, expected: G::NAME });
        }
        let mut body: Body<G::Chance> =
            serde_json::from_str(text).map_err(RecordError::Malformed)?;
        G::complete_recorded(&mut body.rules);
        let game = G::deserialize(body.rules).map_err(RecordError::Malformed)?;
        let mut record = Self::new(Referee::new(game), body.players)?;
        record.seed = body.seed;
        for (number, mut stored) in (1..).zip(body.moves) {
            record.stand_ins.extend(stored.bot.take().map(|bot| (number - 1, bot)));
            replay(&mut record.referee, stored)
                .map_err(|reason| RecordError::Move { number, reason })?;
        }
        Ok(record)
    }
}

/// JSON with a line for each move, so that records can be read and compared.
impl<G: Game> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", ENVELOPE.opening())?;
        writeln!(f, "  \"game\": {},", json(&G::NAME)?)?;
        writeln!(f, "  \"rules\": {},", json(self.referee.game())?)?;
        writeln!(f, "  \"players\": {},", json(&self.players)?)?;
        if let Some(seed) = &self.seed {
            writeln!(f, "  \"seed\": {},", json(seed)?)?;
        }
        write!(f, "  \"moves\": [")?;
        for (index, step) in self.referee.moves().iter().enumerate() {
            let stored = json(&store(step, self.stand_in(index)))?;
            write!(f, "{}\n    {stored}", if index == 0 { "" } else { "," })?;
        }
        writeln!(f, "\n  ]\n}}")
    }
}

fn json(value: &impl Serialize) -> Result<String, fmt::Error> {
    serde_json::to_string(value).map_err(|_| fmt::Error)
}
