//! Cockroach Salad: name each vegetable, unless you must lie.
//!
//! Three vegetables may be forbidden: the last card's, the last call and the taboo one. A card that
//! is not forbidden is named truly, and one that is takes the name of any that is not. A taboo card is
//! called "cockroach", and then its vegetable alone is forbidden.

mod table;

use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use tabletop::{ChaCha8Rng, Millis};

pub use self::table::{Action, Event, Previous, View};
use crate::Flaw;
use crate::action::words;
use crate::stage::{Need, Stage, Step, own_types, reorder, within};

/// The deck has so many plain cards of each vegetable, and so many taboo cards.
const COPIES: (usize, usize) = (28, 4);

words! {
    /// One of the four vegetables.
    #[cfg_attr(feature = "schema", schemars(rename = "SaladVegetable"))]
    Vegetable {
        Tomato = "tomato", Lettuce = "lettuce", Pepper = "pepper", Cauliflower = "cauliflower",
    }
}

words! {
    /// What the player may say.
    #[cfg_attr(feature = "schema", schemars(rename = "SaladCall"))]
    Call {
        Tomato = "tomato", Lettuce = "lettuce", Pepper = "pepper", Cauliflower = "cauliflower",
        Cockroach = "cockroach",
    }
}

impl From<Vegetable> for Call {
    fn from(vegetable: Vegetable) -> Self {
        Self::ALL[vegetable as usize]
    }
}

/// A card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SaladCard"))]
pub enum Card {
    /// A vegetable alone.
    Plain(Vegetable),
    /// A vegetable with a cockroach.
    Taboo(Vegetable),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) struct Rules {
    cards: usize,
    /// The seconds after which hesitating is a mistake.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hesitation: Option<usize>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { cards: 20, hesitation: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deal {
    first: Vegetable,
    taboo: Vegetable,
    /// From the top.
    pile: Vec<Card>,
}

impl Deal {
    fn is_fair(&self) -> bool {
        self.first != self.taboo && self.pile.iter().any(|card| matches!(card, Card::Taboo(_)))
    }

    /// The cards that the pile is dealt from.
    fn rest_of_deck(&self) -> Vec<Card> {
        let copies = |&vegetable: &Vegetable| {
            let plain =
                vec![Card::Plain(vegetable); COPIES.0 - usize::from(vegetable == self.first)];
            let taboo =
                vec![Card::Taboo(vegetable); COPIES.1 - usize::from(vegetable == self.taboo)];
            [plain, taboo].concat()
        };
        Vegetable::ALL.iter().flat_map(copies).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    first: Vegetable,
    taboo: Vegetable,
    previous: Option<Previous>,
    /// The card that is turned up is last.
    pub(crate) pile: Vec<Card>,
    /// The plain cards that a mistake brings back.
    shed: Vec<Card>,
    must_shuffle: bool,
}

/// Without the rule against hesitating, the time for a call never runs out.
pub(crate) struct Early;

impl Stage for Rules {
    const VERBS: &[&str] = &["call", "hesitate"];

    type Deal = Deal;
    own_types!();
    type Refusal = Early;

    fn title(&self) -> &'static str {
        "Cockroach Salad"
    }

    fn check(&self) -> Result<(), Flaw> {
        within("cards", self.cards, 1..=126)?;
        self.hesitation.map_or(Ok(()), |seconds| within("hesitation", seconds, 1..=60))
    }

    fn deal(&self, rng: &mut ChaCha8Rng) -> Deal {
        loop {
            let [first, taboo] = Vegetable::ALL.sample_array(rng).expect("there are four");
            let mut deal = Deal { first, taboo, pile: Vec::new() };
            deal.pile = deal.rest_of_deck();
            deal.pile.shuffle(rng);
            deal.pile.truncate(self.cards);
            if deal.is_fair() {
                return deal;
            }
        }
    }

    fn open(&self, deal: &Deal) -> Result<State, &'static str> {
        let deck = deal.rest_of_deck();
        let count = |cards: &[Card], card| cards.iter().filter(|&other| other == card).count();
        if deal.pile.len() != self.cards
            || deal.pile.iter().any(|card| count(&deal.pile, card) > count(&deck, card))
        {
            return Err("the pile is not so many cards of the deck");
        }
        if !deal.is_fair() {
            return Err("the first card is taboo, or the pile has no taboo card");
        }
        Ok(State {
            first: deal.first,
            taboo: deal.taboo,
            previous: Previous::truthful(deal.first),
            pile: deal.pile.iter().rev().copied().collect(),
            shed: Vec::new(),
            must_shuffle: false,
        })
    }

    fn act(
        &self,
        state: &mut State,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<Step, Early> {
        let call = match *action {
            Action::Call(call) => Some(call),
            Action::Hesitate if self.hesitation.is_some() => None,
            Action::Hesitate => return Err(Early),
        };
        let card = *state.pile.last().expect("the stage is not cleared");
        let Some(call) = call.filter(|call| self.view(state).right_calls().contains(call)) else {
            events.push(Event::Wrong { card, call, returned: state.shed.len() });
            state.pile.append(&mut state.shed);
            (state.previous, state.must_shuffle) = (Previous::truthful(state.first), true);
            return Ok(Step::Mistake);
        };
        events.push(Event::Right { card, call });
        state.pile.pop();
        match card {
            Card::Taboo(vegetable) => (state.taboo, state.previous) = (vegetable, None),
            Card::Plain(vegetable) => {
                state.shed.push(card);
                state.previous = Some(Previous { card: vegetable, call });
            }
        }
        Ok(if state.pile.is_empty() { Step::Cleared } else { Step::Onward })
    }

    fn view(&self, state: &State) -> View {
        View {
            card: state.pile.last().copied().filter(|_| !state.must_shuffle),
            previous: state.previous,
            taboo: state.taboo,
            left: state.pile.len(),
            cards: self.cards,
            calls: Call::ALL,
        }
    }

    fn solve(&self, view: &View) -> Option<Action> {
        view.right_calls().first().copied().map(Action::Call)
    }

    fn sample(&self, view: &View, rng: &mut ChaCha8Rng) -> Option<Action> {
        view.calls.choose(rng).copied().map(Action::Call)
    }

    fn pace(&self, _: &View) -> Millis {
        Millis(1900)
    }

    fn need(&self, state: &State) -> Option<Need> {
        state.must_shuffle.then_some(Need::Shuffle(state.pile.len()))
    }

    fn shuffle(&self, state: &mut State, order: &[usize], _: &mut Vec<Event>) -> Step {
        reorder(&mut state.pile, order);
        state.must_shuffle = false;
        Step::Onward
    }

    fn patience(&self) -> Option<(Millis, Action)> {
        self.hesitation.map(|seconds| (Millis::seconds(seconds as u64), Action::Hesitate))
    }
}
