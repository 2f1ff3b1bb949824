//! The trait that every played game implements.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{BotKind, ChaCha8Rng, Log, Millis, Seat, Seats};

/// The rules of a game. A value of this type is one choice of its options.
///
/// A record stores that value, so deserialising must refuse options that make no game, as the
/// constructor does: `#[serde(try_from = "…")]` lets the two share their check.
///
/// A [`Referee`](crate::Referee) keeps order. It calls [`roll`](Self::roll) and
/// [`resolve`](Self::resolve) only under [`Status::Chance`], calls [`act`](Self::act) only for a seat
/// that is acting or whose [`deadline`](Self::deadline) has come, and never turns time back.
pub trait Game: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The game's name in records, such as `prime-daifugo`.
    const NAME: &'static str;
    /// The bots that can take a seat, weakest first.
    const BOTS: &'static [BotKind<Self>];

    /// All that is true of a game in progress, secrets included.
    type State: Clone + Debug + PartialEq + Send;
    /// What a seat does. People type it, and records hold it, as text.
    type Action: Clone + Debug + PartialEq + Send + Display + FromStr<Err: Error>;
    /// What luck does: a whole deal, a throw or a generated puzzle, and never just a seed.
    type Chance: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned;
    /// What one seat may know of the state.
    type View: Debug + PartialEq + Serialize;
    /// Something that happened, as data for a front end to put into words.
    type Event: Clone + Debug + PartialEq + Send + Serialize;
    /// Why a move is against the rules.
    type Refusal: Error + Serialize;

    /// How many seats there are: from 1 to [`Seats::MAX`].
    fn seats(&self) -> usize;

    /// The state before anything is dealt.
    fn start(&self) -> Self::State;

    /// What the game waits for.
    fn status(&self, state: &Self::State) -> Status;

    /// Draws the outcome of the chance that is due.
    fn roll(&self, state: &Self::State, rng: &mut ChaCha8Rng) -> Self::Chance;

    /// Applies an outcome of chance.
    ///
    /// # Errors
    ///
    /// It could not have been rolled, as in an edited record. The state and the log are unchanged.
    fn resolve(
        &self,
        state: &mut Self::State,
        chance: &Self::Chance,
        now: Millis,
        log: &mut Log<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Applies an action. A foul or a mistake that the rules punish is a move like any other.
    ///
    /// # Errors
    ///
    /// The action is illegal. The state and the log are unchanged.
    fn act(
        &self,
        state: &mut Self::State,
        seat: Seat,
        action: &Self::Action,
        now: Millis,
        log: &mut Log<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// What `viewer` may see. `None` is an onlooker, who sees only what is public.
    fn view(&self, state: &Self::State, viewer: Option<Seat>) -> Self::View;

    /// A random legal action of a seat that is acting, or `None` if it has none just now.
    ///
    /// Any distribution will do under which games end.
    fn sample(
        &self,
        view: &Self::View,
        seat: Seat,
        now: Millis,
        rng: &mut ChaCha8Rng,
    ) -> Option<Self::Action>;

    /// The next timeout, if a clock is running. Deadlines are public.
    fn deadline(&self, _state: &Self::State) -> Option<Deadline<Self::Action>> {
        None
    }

    /// Fills in the keys that the rules of an earlier release's record lack, where leaving them out
    /// has since come to mean something else.
    fn complete_recorded(_rules: &mut serde_json::Value) {}
}

/// A game whose actions are few enough to list.
pub trait Listing: Game {
    /// Every legal action of a seat that is acting, once each, timeouts aside.
    fn actions(&self, view: &Self::View, seat: Seat, now: Millis) -> Vec<Self::Action>;
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Status {
    /// A deal or a throw.
    Chance,
    /// An action of any of these seats: one in a game of turns, several in a race.
    Acting(Seats),
    /// Nothing. These seats have won: several if they share the win, none in a draw or a failure.
    Over(Seats),
}

impl Status {
    /// The seats that are free to act.
    pub fn acting(self) -> Seats {
        match self {
            Self::Acting(seats) => seats,
            Self::Chance | Self::Over(_) => Seats::NONE,
        }
    }

    /// The winners, once the game is over.
    pub fn winners(self) -> Option<Seats> {
        match self {
            Self::Over(winners) => Some(winners),
            Self::Chance | Self::Acting(_) => None,
        }
    }
}

/// An action that is made for a seat unless some move comes first.
///
/// It reaches [`Game::act`] like any other, with `now` equal to `at`. If a player must not make it
/// early, `act` refuses it until then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deadline<A> {
    /// The last moment at which a move is in time.
    pub at: Millis,
    /// Whose action it is.
    pub seat: Seat,
    /// A forced pass, the end of study time, giving up.
    pub action: A,
}
