//! Word Basket: shiritori in which your cards say how each word must end.

mod route;
mod state;
mod table;

use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use tabletop::{ChaCha8Rng, Millis, same_cards};
pub use word_basket::{Card, Dictionary, Language, Letter, Word};

use self::route::Router;
use self::state::{Claim, State};
pub use self::table::{Action, Event, Fault, Refusal, Shown, View};
use crate::Flaw;
use crate::stage::{Need, Stage, Step, own_types, reorder, within};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) struct Rules {
    cards: usize,
    pub(crate) dictionary: Dictionary,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Stored {
    cards: usize,
    language: Language,
    /// A player's own list is part of the rules, so that a record needs no other file.
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Vec<String>>,
}

impl Default for Stored {
    fn default() -> Self {
        Self { cards: 5, language: Language::Japanese, words: None }
    }
}

impl TryFrom<Stored> for Rules {
    type Error = word_basket::DictionaryError;

    fn try_from(Stored { cards, language, words }: Stored) -> Result<Self, Self::Error> {
        let own = words.map(|words| Dictionary::from_entries(language, &words)).transpose()?;
        Ok(Self { cards, dictionary: own.unwrap_or_else(|| Dictionary::built_in(language)) })
    }
}

impl From<Rules> for Stored {
    fn from(rules: Rules) -> Self {
        let words = || rules.dictionary.words().map(Word::to_string).collect();
        Self { cards: rules.cards, language: rules.language(), words: rules.is_own().then(words) }
    }
}

impl Rules {
    fn language(&self) -> Language {
        self.dictionary.language()
    }

    fn is_own(&self) -> bool {
        !self.dictionary.is_built_in()
    }

    /// The card that was meant, if it is in `hand`, which it leaves.
    fn take(&self, hand: &mut Vec<Card>, card: Card) -> Result<Card, Refusal> {
        let meant = card.in_language(self.language());
        let place = hand.iter().position(|&held| Some(held) == meant);
        Ok(hand.remove(place.ok_or(Refusal::NotInHand(meant.unwrap_or(card)))?))
    }
}

/// The fewest characters of a word, for a player with so many cards.
fn shortest(hand: usize) -> usize {
    if hand == 1 { 4 } else { 3 }
}

fn is_length(card: Card) -> bool {
    card.letters().next().is_none()
}

impl Stage for Rules {
    const VERBS: &[&str] = &["play", "reach", "reset", "draw"];

    /// The whole deck from the top: the hand, the cards that are turned up, and the stock.
    type Deal = Vec<Card>;
    own_types!();
    type Refusal = Refusal;

    fn title(&self) -> &'static str {
        "Word Basket"
    }

    fn check(&self) -> Result<(), Flaw> {
        within("cards", self.cards, 1..=10)?;
        match self.is_own() && Router::new(self).stacked(self.language().deck()).is_none() {
            true => Err(Flaw::of(
                "words",
                format!(
                    "the word list is too small: no hand of {} cards was found that it can clear",
                    self.cards
                ),
            )),
            false => Ok(()),
        }
    }

    /// Shuffles until the hand can be cleared. For a list that seldom allows it, the deck is stacked.
    fn deal(&self, rng: &mut ChaCha8Rng) -> Vec<Card> {
        let mut deck = self.language().deck();
        for _ in 0..200 {
            deck.shuffle(rng);
            let State { hand, start, .. } = State::new(&deck, self.cards);
            if Router::new(self).clear(start, &hand).is_some() {
                return deck;
            }
        }
        let mut decks = [deck, self.language().deck()].into_iter();
        let mut deck =
            decks.find_map(|deck| Router::new(self).stacked(deck)).expect("it was checked");
        deck[..self.cards].shuffle(rng);
        deck[self.cards + 1..].shuffle(rng);
        deck
    }

    fn open(&self, deck: &Vec<Card>) -> Result<State, &'static str> {
        match same_cards(deck, &self.language().deck()) {
            true => Ok(State::new(deck, self.cards)),
            false => Err("it is not the deck of this language"),
        }
    }

    fn act(
        &self,
        state: &mut State,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<Step, Refusal> {
        let mut hand = state.hand.clone();
        match action {
            Action::Play { card, word: typed } => {
                let word = Word::new(self.language(), typed)
                    .map_err(|_| Refusal::NotAWord(self.language()))?;
                let card = card.map(|card| self.take(&mut hand, card)).transpose()?;
                if matches!(state.hand[..], [last] if last.is_special()) {
                    return Err(Refusal::SpecialLast);
                }
                state.claim = Some(Claim { card, typed: typed.clone(), word });
            }
            Action::Reach if hand.len() > 1 => return Err(Refusal::ReachTooSoon),
            Action::Reach if state.reach => return Err(Refusal::ReachAgain),
            Action::Reach => {
                state.reach = true;
                events.push(Event::Reach);
            }
            Action::Reset(cards) => {
                let taken = cards.iter().map(|&card| self.take(&mut hand, card));
                let cards = taken.collect::<Result<Vec<_>, _>>()?;
                state.start =
                    *cards.last().filter(|&&top| !is_length(top)).ok_or(Refusal::LengthOnTop)?;
                (state.hand, state.last_word) = (hand, None);
                state.basket.extend(&cards);
                events.push(Event::Reset(cards.clone()));
                state.draw(cards.len() + 1, events);
            }
            Action::Draw if hand.iter().all(|card| card.is_special()) => state.draw(1, events),
            Action::Draw => return Err(Refusal::NoDraw),
        }
        Ok(Step::Onward)
    }

    fn view(&self, state: &State) -> View {
        View {
            language: self.language(),
            basket: Shown::new(state.start),
            last_word: state.last_word.clone(),
            hand: state.hand.iter().copied().map(Shown::new).collect(),
            stock: state.stock.len(),
            shortest: shortest(state.hand.len()),
            reach: state.reach,
            may_reach: state.hand.len() == 1 && !state.reach,
            may_draw: !state.hand.is_empty() && state.hand.iter().all(|card| card.is_special()),
        }
    }

    fn solve(&self, view: &View) -> Option<Action> {
        let hand: Vec<Card> = view.hand.iter().map(|shown| shown.card).collect();
        let play =
            |(card, word): (Card, &Word)| Action::Play { card: Some(card), word: word.to_string() };
        if view.may_draw {
            return Some(Action::Draw);
        }
        match Router::new(self).clear(view.basket.card, &hand) {
            Some(_) if view.may_reach => Some(Action::Reach),
            Some(first) => Some(play(first)),
            // A reset adds a card, so a large hand is better thinned by whatever can be played.
            None => (Router::new(self)
                .any_play(view.basket.card, &hand)
                .filter(|_| hand.len() > self.cards)
                .map(play))
            .or_else(|| Some(Action::Reset(vec![*hand.iter().find(|&&card| !is_length(card))?]))),
        }
    }

    fn sample(&self, view: &View, rng: &mut ChaCha8Rng) -> Option<Action> {
        let card = view.hand.choose(rng)?.card;
        let word = self.dictionary.plays(*view.basket.letters.choose(rng)?, card).next();
        let play = word.map(|word| Action::Play { card: None, word: word.to_string() });
        let actions = [
            play.filter(|_| view.hand.len() > 1 || !card.is_special()),
            (!is_length(card)).then(|| Action::Reset(vec![card])),
            view.may_reach.then_some(Action::Reach),
            view.may_draw.then_some(Action::Draw),
        ];
        actions.into_iter().flatten().collect::<Vec<_>>().choose(rng).cloned()
    }

    fn pace(&self, view: &View) -> Millis {
        Millis::seconds(if view.may_reach || view.may_draw { 1 } else { 11 })
    }

    fn need(&self, state: &State) -> Option<Need> {
        let lookup = state.claim.as_ref().map(|claim| Need::Lookup(claim.typed.clone()));
        lookup.or_else(|| (state.owed > 0).then(|| Need::Shuffle(state.basket.len() - 1)))
    }

    fn shuffle(&self, state: &mut State, order: &[usize], events: &mut Vec<Event>) -> Step {
        state.stock = state.basket.drain(..order.len()).collect();
        reorder(&mut state.stock, order);
        events.push(Event::Reshuffled);
        state.draw(state.owed, events);
        Step::Onward
    }

    fn look_up(&self, typed: &str) -> Option<Word> {
        self.dictionary.read(typed).ok().filter(|word| self.dictionary.contains(word))
    }

    fn judge(&self, state: &mut State, listed: Option<&Word>, events: &mut Vec<Event>) -> Step {
        let claim = state.claim.take().expect("a look-up was needed");
        let word = listed.cloned().unwrap_or(claim.word);
        let (card, last) = match state
            .fit(claim.card, &word)
            .and_then(|fit| listed.and(Some(fit)).ok_or(Fault::Unlisted))
        {
            Ok(fit) => fit,
            Err(fault) => {
                events.push(Event::Wrong { word, fault });
                state.draw(1, events);
                return Step::Mistake;
            }
        };
        state.basket.push(self.take(&mut state.hand, card).expect("the card came from the hand"));
        (state.start, state.last_word) = (Card::Letter(last), Some(word.clone()));
        events.push(Event::Played { card, word });
        match (state.hand.is_empty(), state.reach) {
            (false, _) => Step::Onward,
            (true, true) => Step::Cleared,
            (true, false) => {
                events.push(Event::ForgotReach);
                state.draw(2, events);
                Step::Mistake
            }
        }
    }
}
