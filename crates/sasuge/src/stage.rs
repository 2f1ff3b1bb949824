//! What every kind of stage implements. The run keeps the clock, the splits and the luck.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tabletop::{ChaCha8Rng, Millis};
use word_basket::Word;

use crate::{Flaw, ParseError};

/// The rules of one stage. A value is its entry in a course, less the `kind`.
pub(crate) trait Stage: Clone + Debug + PartialEq + Serialize + DeserializeOwned {
    /// The first words of its actions, which no other kind of stage uses.
    const VERBS: &'static [&'static str];

    /// All that luck decides before the stage begins, as a record holds it.
    type Deal: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// The stage in progress, secrets included.
    type State: Clone + Debug + PartialEq;
    /// What the player sees: enough to draw it, and never an answer or a hidden card.
    type View: Clone + Debug + PartialEq + Serialize;
    /// What the player does. Its text starts with one of [`VERBS`](Self::VERBS).
    type Action: Clone + Debug + PartialEq + Display + FromStr<Err = ParseError>;
    /// Something that the player saw happen.
    type Event: Clone + Debug + PartialEq + Serialize;
    /// Why an action changes nothing.
    type Refusal;

    /// What people call it.
    fn title(&self) -> &'static str;

    /// Says why these sizes make no stage. The other methods see only rules that have passed.
    fn check(&self) -> Result<(), Flaw>;

    /// Deals a stage that can be cleared. The generator is this stage's own.
    fn deal(&self, rng: &mut ChaCha8Rng) -> Self::Deal;

    /// Lays out a deal, or says what is wrong with it: a record may have been edited.
    fn open(&self, deal: &Self::Deal) -> Result<Self::State, &'static str>;

    /// Applies an action. A refusal leaves the state and the events as they were.
    fn act(
        &self,
        state: &mut Self::State,
        action: &Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<Step, Self::Refusal>;

    /// What the player sees.
    fn view(&self, state: &Self::State) -> Self::View;

    /// A legal action that leads to a clear, from any position that play can reach.
    fn solve(&self, view: &Self::View) -> Option<Self::Action>;

    /// A random legal action, right or wrong.
    fn sample(&self, view: &Self::View, rng: &mut ChaCha8Rng) -> Option<Self::Action>;

    /// About how long a practised person takes to find the next action.
    fn pace(&self, view: &Self::View) -> Millis;

    /// What the stage waits for, if not for the player.
    fn need(&self, _state: &Self::State) -> Option<Need> {
        None
    }

    /// Meets a [`Need::Shuffle`]: `order` is a permutation of that length.
    fn shuffle(
        &self,
        _state: &mut Self::State,
        _order: &[usize],
        _: &mut Vec<Self::Event>,
    ) -> Step {
        Step::Onward
    }

    /// Meets a [`Need::Lookup`] with the verdict of the word list.
    fn judge(
        &self,
        _state: &mut Self::State,
        _listed: Option<&Word>,
        _: &mut Vec<Self::Event>,
    ) -> Step {
        Step::Onward
    }

    /// Answers a [`Need::Lookup`].
    fn look_up(&self, _typed: &str) -> Option<Word> {
        None
    }

    /// How long the player may take over each action, and what is done for them after that.
    fn patience(&self) -> Option<(Millis, Self::Action)> {
        None
    }
}

/// Gives a [`Stage`] the `State`, `View`, `Action` and `Event` that its module has in scope.
macro_rules! own_types {
    () => {
        type State = State;
        type View = View;
        type Action = Action;
        type Event = Event;
    };
}
pub(crate) use own_types;

/// What a move did for the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Onward,
    /// A well-formed wrong answer, which the splits count.
    Mistake,
    Cleared,
}

/// How a stage went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SasugeSplit"))]
pub struct Split {
    /// Its number in the course, from 1.
    pub stage: usize,
    /// Its English name: `Spot It`, `Word Basket`, `Ubongo Trigo`, `Ubongo Extreme`, `Ghost Blitz`,
    /// `Ghost Blitz 2.0`, `Cockroach Salad` or `Ricochet Robots`.
    pub title: &'static str,
    /// The [key](crate::bests::key) of its best time.
    pub best_key: u32,
    /// How long it took, once it is cleared.
    pub time: Option<Millis>,
    /// The wrong answers so far.
    pub mistakes: u64,
}

/// Something from outside the rules. Its outcome goes into the record, as a deal does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// A new order for so many cards.
    Shuffle(usize),
    /// The listed word that this typed text stands for, if there is one.
    Lookup(String),
}

/// Checks the size that a course gives under `key`.
pub(crate) fn within(key: &str, size: usize, range: RangeInclusive<usize>) -> Result<(), Flaw> {
    let (least, most) = (range.start(), range.end());
    if range.contains(&size) {
        return Ok(());
    }
    let message = format!("\"{key}\" must be from {least} to {most}, not {size}");
    Err(Flaw::beyond(key, range, message))
}

/// Puts `cards` in the order of a shuffle.
pub(crate) fn reorder<T: Clone>(cards: &mut Vec<T>, order: &[usize]) {
    *cards = order.iter().map(|&index| cards[index].clone()).collect();
}
