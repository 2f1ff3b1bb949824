//! Why a line of a record cannot be true.

use mathgames_base::text::{count, join};
use serde::Serialize;

use crate::daifugo::{Foul, Hand, NotationError, Pile, Play, Refusal};

/// A line of a record that cannot be read, or cannot be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("line {line}: {reason}")]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "ReviewContradiction")
)]
pub struct Contradiction {
    /// Which line of the text, from 1.
    pub line: usize,
    /// What is wrong with it, in English.
    pub reason: String,
    /// The same as data.
    pub cause: Box<Fault>,
}

/// What is wrong with a line of a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReviewFault"))]
pub enum Fault {
    /// It is not in the notation.
    #[error(transparent)]
    Unreadable(NotationError),
    /// This player is dealt to twice.
    #[error("{0} already has a starting hand")]
    SecondHand(String),
    /// There is nobody to play against.
    #[error("a game starts with the hands of two players or more")]
    Alone,
    /// A hand with no name could be that of either of these players.
    #[error("this hand may be that of {0} or of {1}: write the name, as in {0}:(…)")]
    Whose(String, String),
    /// A `?` stands for cards of a player whose hand is given.
    #[error("only a player whose hand is not given can draw cards that are not given")]
    Untold,
    /// This name is not that of a player.
    #[error("{0} has no starting hand")]
    Stranger(String),
    /// The starting hands have these sizes.
    #[error("the starting hands have {} cards", join(.0, " and "))]
    Uneven(Vec<usize>),
    /// The rules allow no such deal, for this reason.
    #[error("{0}")]
    NoDeal(String),
    /// The starting hands have these cards more than the pack.
    #[error("the hands have {0} too many for the pack")]
    TooMany(Hand),
    /// It comes after the end.
    #[error("the game is already over")]
    Over,
    /// This other player is to move.
    #[error("it is the turn of {0}")]
    OutOfTurn(String),
    /// It is a starting hand among the turns.
    #[error("a hand comes after play has begun")]
    LateHand,
    /// The rules refuse this action.
    #[error("{0} is illegal: {1}")]
    Illegal(String, Refusal),
    /// These cards are drawn, but are elsewhere.
    #[error("the stock cannot give {0} here")]
    NotInStock(#[cfg_attr(feature = "schema", schemars(with = "String"))] Pile),
    /// It has `[R]` outside a revolution.
    #[error("[R] marks a revolution, but there is none")]
    NoRevolution,
    /// It has `#` with so many cards left.
    #[error("# marks a win, but the hand still has {}", count(*.0, "card"))]
    NoWin(usize),
    /// This foul goes unpunished.
    #[error("{0} is a foul with no penalty recorded: {1}")]
    NoPenalty(Play, Foul),
    /// The cards that were due, and those that were drawn.
    #[error("the penalty is {due}, not {1}", due = count(*.0, "card"))]
    WrongPenalty(usize, usize),
    /// This sound play is punished.
    #[error("{0} is recorded as a foul, but it is sound")]
    NoFoul(Play),
    /// This mark is not that of this play.
    #[error("{0} does not fit {1}")]
    WrongMark(&'static str, Play),
}
