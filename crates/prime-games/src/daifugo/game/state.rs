//! Where every card is.

use std::collections::VecDeque;

use serde::Serialize;
use tabletop::{Millis, Seat, Seats};

use crate::daifugo::{Card, Field, Hand, Pile, Rules};

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "PrimeDaifugoPhase")
)]
pub enum Phase {
    /// The deal.
    Dealing,
    /// Everybody to be ready, or the study time to end.
    Studying,
    /// A draw, a play or a pass.
    Playing,
    /// A choice of cards to discard, after a penalty that the stock was too short for.
    Choosing,
    /// The shuffle of cleared cards.
    Shuffling,
    /// Nothing.
    Over,
}

/// A game in progress, secrets included. Read it through a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) phase: Phase,
    pub(super) players: Vec<Player>,
    pub(super) stock: Stock,
    /// The cards that will be cleared with the field, in the order played.
    pub(super) table: Pile,
    pub(super) field: Field,
    pub(super) turn: Seat,
    pub(super) turns: u32,
    pub(super) has_drawn: bool,
    /// When the clock of the acting seat was started.
    pub(super) began: Millis,
    pub(super) studying: Seats,
    /// Those who have not passed since the field's play, apart from its author.
    pub(super) yet_to_answer: Seats,
    /// Those who have neither finished nor been put out.
    pub(super) active: Seats,
    pub(super) places: Vec<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Player {
    pub(super) hand: Hand,
    /// Those of its cards that fouls have shown to everybody.
    pub(super) shown: Hand,
    /// Cards to be discarded, one a turn. They count as held, but cannot be played.
    pub(super) aside: VecDeque<Card>,
    /// How many more cards must be set aside.
    pub(super) owed: usize,
    pub(super) bank: Millis,
}

impl Player {
    pub(super) fn cards(&self) -> usize {
        self.hand.len() + self.aside.len()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stock {
    pub(super) cards: VecDeque<Card>,
    /// Cards that everybody saw go under, and knows to be still there.
    pub(super) seen: Hand,
    /// How many cards lie above those.
    pub(super) cover: usize,
    /// How many cards on top have been there since the deal.
    pub(super) undealt: usize,
}

impl Stock {
    pub(super) fn new(cards: &Pile) -> Self {
        let count = cards.0.len();
        Self { cards: cards.0.clone().into(), seen: Hand::default(), cover: count, undealt: count }
    }

    pub(super) fn draw(&mut self) -> Option<Card> {
        let card = self.cards.pop_front()?;
        self.undealt = self.undealt.saturating_sub(1);
        match self.cover.checked_sub(1) {
            Some(cover) => self.cover = cover,
            None => (self.seen, self.cover) = (Hand::default(), self.cards.len()),
        }
        Some(card)
    }

    pub(super) fn put_under(&mut self, shown: impl IntoIterator<Item = Card>) {
        for card in shown {
            self.seen.add(card);
            self.cards.push_back(card);
        }
    }
}

impl State {
    pub(super) fn new(rules: &Rules) -> Self {
        let player =
            Player { bank: Millis::seconds(rules.bank_seconds.into()), ..Player::default() };
        Self {
            phase: Phase::Dealing,
            players: vec![player; rules.players],
            stock: Stock::default(),
            table: Pile::default(),
            field: Field::empty(rules.revolution),
            turn: Seat(0),
            turns: 0,
            has_drawn: false,
            began: Millis::ZERO,
            studying: Seats::NONE,
            yet_to_answer: Seats::NONE,
            active: Seats::all(rules.players),
            places: Vec::new(),
        }
    }

    /// The first seat that has discards to choose, or else the one whose turn it is.
    pub(super) fn actor(&self) -> Seat {
        let mut seats = Seat::all(self.players.len());
        seats.find(|&seat| self.players[seat].owed > 0).unwrap_or(self.turn)
    }

    /// The cards of the stock that have been there since the deal, from the top.
    pub(in crate::daifugo) fn undealt(&self) -> impl Iterator<Item = Card> {
        self.stock.cards.iter().copied().take(self.stock.undealt)
    }

    /// Swaps a card of `seat` for an [undealt](Self::undealt) one, if both are there: for replaying a
    /// record that does not give that seat's cards.
    pub(in crate::daifugo) fn exchange(&mut self, seat: Seat, given: Card, taken: Card) -> bool {
        let place = self.undealt().position(|card| card == taken);
        let hand = &mut self.players[seat].hand;
        let Some(place) = place.filter(|_| hand.remove(given)) else { return false };
        hand.add(taken);
        self.stock.cards[place] = given;
        true
    }

    /// Brings `cards` to the top of the stock, in any order, and says whether they could be there.
    ///
    /// This is for replaying a record, which does not give the stock's order. The undealt cards come
    /// before those that went under, which may have been shuffled.
    pub(in crate::daifugo) fn stack(&mut self, mut cards: Hand) -> bool {
        let Stock { cards: stock, undealt, .. } = &mut self.stock;
        (0..cards.len()).all(|place| {
            let end = if place < *undealt { *undealt } else { stock.len() };
            let found = (place..end).find(|&index| cards.remove(stock[index]));
            found.map(|found| stock.swap(place, found)).is_some()
        })
    }
}
