//! Ghost Blitz and Ghost Blitz 2.0: grab the object that a card points to.
//!
//! A card shows two objects in two colours. If one is in its own colour, it is the answer. Otherwise
//! the answer is the object whose shape and colour are both missing from the card.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use tabletop::{ChaCha8Rng, Millis};

use crate::action::{verb, words};
use crate::stage::{Need, Stage, Step, own_types, reorder, within};
use crate::{Flaw, ParseError};

words! {
    /// One of the five colours.
    #[cfg_attr(feature = "schema", schemars(rename = "GhostColour"))]
    Colour { White = "white", Green = "green", Grey = "grey", Blue = "blue", Red = "red", }
}

words! {
    /// One of the nine objects. The ghost is in both decks.
    #[cfg_attr(feature = "schema", schemars(rename = "GhostObject"))]
    Object {
        Ghost = "ghost", Bottle = "bottle", Mouse = "mouse", Book = "book", Chair = "chair",
        Frog = "frog", Bathtub = "bathtub", Brush = "brush", Towel = "towel",
    }
}

impl Object {
    /// The colour that it has on the table.
    pub fn colour(self) -> Colour {
        match self {
            Self::Ghost => Colour::White,
            Self::Bottle | Self::Frog => Colour::Green,
            Self::Mouse | Self::Bathtub => Colour::Grey,
            Self::Book | Self::Brush => Colour::Blue,
            Self::Chair | Self::Towel => Colour::Red,
        }
    }
}

/// An object in some colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GhostFigure"))]
pub struct Figure {
    /// Its shape.
    pub object: Object,
    /// Its colour here.
    pub colour: Colour,
}

type Card = [Figure; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) struct Rules {
    deck: usize,
    cards: usize,
    /// The objects whose advanced rules are in force.
    advanced: Vec<Object>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { deck: 1, cards: 10, advanced: Vec::new() }
    }
}

impl Rules {
    fn objects(&self) -> [Object; 5] {
        use Object::*;
        match self.deck {
            1 => [Ghost, Bottle, Mouse, Book, Chair],
            _ => [Ghost, Frog, Bathtub, Brush, Towel],
        }
    }

    fn advanced_rules(&self) -> &'static [Object] {
        if self.deck == 1 { &[Object::Book] } else { &[Object::Frog, Object::Towel] }
    }

    pub(crate) fn make_advanced(&mut self) {
        self.advanced = self.advanced_rules().to_vec();
    }

    /// The object that a card points to by the basic rule, if it points to just one.
    fn plain_answer(&self, card: Card) -> Option<Object> {
        let is_true = |figure: &&Figure| figure.object.colour() == figure.colour;
        let is_missing = |object: &Object| {
            card.iter().all(|figure| figure.object != *object && figure.colour != object.colour())
        };
        let mut answers: Vec<Object> = card.iter().filter(is_true).map(|one| one.object).collect();
        if answers.is_empty() {
            answers.extend(self.objects().into_iter().filter(is_missing));
        }
        answers.pop().filter(|_| answers.is_empty())
    }

    fn answer(&self, card: Card) -> Option<Action> {
        let ruling = |object| {
            card.iter().find(|figure| figure.object == object && self.advanced.contains(&object))
        };
        let object = match ruling(Object::Towel) {
            Some(towel) => self.objects().into_iter().find(|one| one.colour() == towel.colour)?,
            None => self.plain_answer(card)?,
        };
        let is_spoken = ruling(Object::Book).or(ruling(Object::Frog)).is_some();
        Some(if is_spoken { Action::Say(object) } else { Action::Grab(object) })
    }

    /// The 120 cards that have one answer, each with its figures in order.
    fn deck(&self) -> Vec<Card> {
        let painted = |object| Colour::ALL.iter().map(move |&colour| Figure { object, colour });
        let figures = || self.objects().into_iter().flat_map(painted);
        let pairs = figures().flat_map(|a| figures().map(move |b| [a, b]));
        pairs
            .filter(|[a, b]| a.object < b.object && a.colour != b.colour)
            .filter(|&card| self.plain_answer(card).is_some())
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) cards: Vec<Card>,
    /// How many of them have been answered since the last mistake.
    pub(crate) streak: usize,
    must_shuffle: bool,
}

/// What the player sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GhostView"))]
pub struct View {
    /// The five objects on the table, each in its own colour.
    pub objects: [Figure; 5],
    /// The card to answer, until the stage is cleared.
    pub card: Option<[Figure; 2]>,
    /// How many answers in a row have been right.
    pub streak: usize,
    /// How many must be.
    pub cards: usize,
    /// The objects whose advanced rules are in force. With the book or the frog on the card, the
    /// answer is said and not grabbed. With the towel, it is the object whose colour the towel has.
    pub advanced: Vec<Object>,
    /// Whether any card of this stage calls for `say`.
    pub speaking: bool,
}

/// What the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GhostAction"))]
pub enum Action {
    /// `grab mouse`
    Grab(Object),
    /// `say mouse`, which is right only under an advanced rule.
    Say(Object),
}

/// Something that the player saw happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GhostEvent"))]
pub enum Event {
    /// The right answer.
    Right(Action),
    /// A mistake: the same cards are shuffled, and the count starts again.
    Wrong(Action),
}

impl Stage for Rules {
    const VERBS: &[&str] = &["grab", "say"];

    type Deal = Vec<Card>;
    own_types!();
    type Refusal = Infallible;

    fn title(&self) -> &'static str {
        if self.deck == 1 { "Ghost Blitz" } else { "Ghost Blitz 2.0" }
    }

    fn check(&self) -> Result<(), Flaw> {
        within("deck", self.deck, 1..=2)?;
        within("cards", self.cards, 1..=120)?;
        let allowed = if self.deck == 1 { "book" } else { "frog and towel" };
        let is_sound = |(index, object): (usize, &Object)| {
            self.advanced_rules().contains(object) && !self.advanced[..index].contains(object)
        };
        match self.advanced.iter().enumerate().all(is_sound) {
            true => Ok(()),
            false => Err(Flaw::of(
                "advanced",
                format!("\"advanced\" may list only {allowed} for this deck, once"),
            )),
        }
    }

    fn deal(&self, rng: &mut ChaCha8Rng) -> Vec<Card> {
        let mut cards = self.deck();
        cards.shuffle(rng);
        cards.truncate(self.cards);
        cards.iter_mut().for_each(|card| card.shuffle(rng));
        cards
    }

    fn open(&self, deal: &Vec<Card>) -> Result<State, &'static str> {
        let mut deck = self.deck();
        let take = |&[a, b]: &Card| {
            let place = deck.iter().position(|&card| card == [a.min(b), a.max(b)]);
            place.map(|place| deck.swap_remove(place)).is_some()
        };
        match deal.len() == self.cards && deal.iter().all(take) {
            true => Ok(State { cards: deal.clone(), streak: 0, must_shuffle: false }),
            false => Err("it is not so many different cards of this deck"),
        }
    }

    fn act(
        &self,
        state: &mut State,
        &action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<Step, Infallible> {
        if self.answer(state.cards[state.streak]) != Some(action) {
            events.push(Event::Wrong(action));
            (state.streak, state.must_shuffle) = (0, true);
            return Ok(Step::Mistake);
        }
        events.push(Event::Right(action));
        state.streak += 1;
        Ok(if state.streak == self.cards { Step::Cleared } else { Step::Onward })
    }

    fn view(&self, state: &State) -> View {
        View {
            objects: self.objects().map(|object| Figure { object, colour: object.colour() }),
            card: state.cards.get(state.streak).copied().filter(|_| !state.must_shuffle),
            streak: state.streak,
            cards: self.cards,
            advanced: self.advanced.clone(),
            speaking: self.advanced.iter().any(|&object| object != Object::Towel),
        }
    }

    fn solve(&self, view: &View) -> Option<Action> {
        self.answer(view.card?)
    }

    fn sample(&self, view: &View, rng: &mut ChaCha8Rng) -> Option<Action> {
        let object = view.objects.choose(rng)?.object;
        Some(if view.speaking && rng.random() { Action::Say(object) } else { Action::Grab(object) })
    }

    fn pace(&self, _: &View) -> Millis {
        Millis(4000)
    }

    fn need(&self, state: &State) -> Option<Need> {
        state.must_shuffle.then_some(Need::Shuffle(self.cards))
    }

    fn shuffle(&self, state: &mut State, order: &[usize], _: &mut Vec<Event>) -> Step {
        reorder(&mut state.cards, order);
        state.must_shuffle = false;
        Step::Onward
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grab(object) => write!(f, "grab {object}"),
            Self::Say(object) => write!(f, "say {object}"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match verb(text) {
            ("grab", object) => object.parse().map(Self::Grab),
            ("say", object) => object.parse().map(Self::Say),
            _ => Err(ParseError::new("expected a move such as: grab ghost")),
        }
    }
}
