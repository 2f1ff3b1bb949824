//! Spot It: name the symbol that your card shares with the one on the table.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use dobble::race::Race;
pub use dobble::race::Symbol;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use tabletop::{ChaCha8Rng, Game, Millis};

use crate::action::verb;
use crate::stage::{Stage, Step, own_types, within};
use crate::{Flaw, ParseError};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) struct Rules {
    cards: usize,
    symbols: usize,
}

impl Default for Rules {
    fn default() -> Self {
        Self { cards: 20, symbols: 8 }
    }
}

/// The player's pile from the bottom, and last the card on the table.
pub(crate) type State = Vec<Vec<Symbol>>;

/// What the player sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SpotView"))]
pub struct View {
    /// The card on the table.
    pub centre: Vec<Symbol>,
    /// The top card of the pile: no symbols once it is empty.
    pub top: Vec<Symbol>,
    /// How many cards the pile has.
    pub left: usize,
    /// How many it had.
    pub cards: usize,
}

/// What the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// `name owl`
    Name(Symbol),
}

/// Something that the player saw happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SpotEvent"))]
pub enum Event {
    /// The player named the shared symbol, and their card went on the table.
    Right(Symbol),
    /// A mistake, which moves no card.
    Wrong(Symbol),
}

impl Stage for Rules {
    const VERBS: &[&str] = &["name"];

    /// The card on the table, then the pile from the top.
    type Deal = Vec<Vec<Symbol>>;
    own_types!();
    type Refusal = Infallible;

    fn title(&self) -> &'static str {
        "Spot It"
    }

    fn check(&self) -> Result<(), Flaw> {
        let race = Race::new(1, self.symbols)
            .map_err(|error| Flaw::of("symbols", format!("\"symbols\": {error}")))?;
        within("cards", self.cards, 1..=race.pile())
    }

    fn deal(&self, rng: &mut ChaCha8Rng) -> Self::Deal {
        let race = Race::new(1, self.symbols).expect("the size was checked");
        let mut deck = race.roll(&race.start(), rng);
        deck.truncate(self.cards + 1);
        deck
    }

    fn open(&self, deal: &Self::Deal) -> Result<State, &'static str> {
        let shared = |a: &[Symbol], b: &[Symbol]| a.iter().filter(|one| b.contains(one)).count();
        let is_sound = |(index, card): (usize, &Vec<Symbol>)| {
            card.len() == self.symbols
                && (1..card.len()).all(|end| !card[..end].contains(&card[end]))
                && deal[..index].iter().all(|other| shared(card, other) == 1)
        };
        match deal.len() == self.cards + 1 && deal.iter().enumerate().all(is_sound) {
            true => Ok(deal.iter().rev().cloned().collect()),
            false => Err("it is not so many cards of which any two share one symbol"),
        }
    }

    fn act(
        &self,
        cards: &mut State,
        &Action::Name(symbol): &Action,
        events: &mut Vec<Event>,
    ) -> Result<Step, Infallible> {
        if !cards.iter().rev().take(2).all(|card| card.contains(&symbol)) {
            events.push(Event::Wrong(symbol));
            return Ok(Step::Mistake);
        }
        events.push(Event::Right(symbol));
        cards.pop();
        Ok(if cards.len() == 1 { Step::Cleared } else { Step::Onward })
    }

    fn view(&self, cards: &State) -> View {
        let card = |depth| cards.iter().nth_back(depth).cloned().unwrap_or_default();
        View { centre: card(0), top: card(1), left: cards.len() - 1, cards: self.cards }
    }

    fn solve(&self, view: &View) -> Option<Action> {
        view.top.iter().copied().find(|symbol| view.centre.contains(symbol)).map(Action::Name)
    }

    fn sample(&self, view: &View, rng: &mut ChaCha8Rng) -> Option<Action> {
        view.top.choose(rng).copied().map(Action::Name)
    }

    fn pace(&self, _: &View) -> Millis {
        Millis(600 + 300 * self.symbols as u64)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Name(symbol) = self;
        write!(f, "name {symbol}")
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match verb(text) {
            ("name", symbol) => symbol.parse().map(Self::Name).map_err(ParseError::new),
            _ => Err(ParseError::new("expected a move such as: name owl")),
        }
    }
}
