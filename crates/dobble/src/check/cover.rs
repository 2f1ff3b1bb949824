//! Completing a deck card by card, with no assumption about the plane that it is part of.
//!
//! A new card must meet each card once, so its symbols are an exact cover of the deck. A cover of
//! too few symbols is filled up with new ones. With few cards missing every step is forced.

use std::ops::ControlFlow::{self, Break, Continue};

use super::missing::Budget;
use crate::existence::full_size;
use crate::rows::Rows;

/// Keeps the recursion within a small stack. Each level is one symbol on one new card.
const DEEPEST: usize = 2000;
/// How many uncovered cards are compared to find the one with the fewest ways to be covered.
const CARDS_COMPARED: usize = 16;

#[derive(Default)]
pub(super) struct Covers {
    /// The first completion found.
    pub(super) first: Option<Vec<Vec<u32>>>,
    /// Whether a different one was found too.
    pub(super) several: bool,
    /// Whether every possibility was tried.
    pub(super) exhaustive: bool,
}

struct Search<'a> {
    given: &'a Rows,
    given_symbols: usize,
    per_card: usize,
    added: Vec<Vec<u32>>,
    holders: Vec<Vec<u32>>,
    found: Covers,
    budget: Budget<'a>,
}

/// A card in the making.
struct Draft {
    symbols: Vec<u32>,
    covered: Vec<bool>,
}

pub(super) fn search<'a>(cards: &'a Rows, holders: &Rows, budget: Budget<'a>) -> Covers {
    let mut search = Search {
        given: cards,
        given_symbols: holders.len(),
        per_card: cards[0].len(),
        added: Vec::new(),
        holders: holders.iter().map(<[u32]>::to_vec).collect(),
        found: Covers::default(),
        budget,
    };
    let exhaustive = search.add_card(0).is_continue();
    Covers { exhaustive, ..search.found }
}

impl Search<'_> {
    fn card_count(&self) -> usize {
        self.given.len() + self.added.len()
    }

    fn card(&self, card: usize) -> &[u32] {
        card.checked_sub(self.given.len()).map_or_else(|| &self.given[card], |new| &self.added[new])
    }

    fn add_card(&mut self, depth: usize) -> ControlFlow<()> {
        self.budget.spend(self.holders.len())?;
        let uses = |symbol: &usize| self.holders[*symbol].len();
        let short = (0..self.holders.len()).filter(|symbol| uses(symbol) < self.per_card);
        // Once every symbol is on K cards, counting pairs shows that the deck is full.
        let Some(symbol) = short.max_by_key(uses) else { return self.record() };
        let mut draft = Draft { symbols: Vec::new(), covered: vec![false; self.card_count()] };
        self.put(&mut draft, symbol as u32, true);

        // Only one card can hold this symbol and another. Fixing the other keeps the search from
        // finding the same cards in every order.
        let Some(anchor) = self.partner(&draft) else { return self.extend(&mut draft, depth) };
        self.put(&mut draft, anchor, true);
        self.extend(&mut draft, depth)
    }

    /// The most used symbol that has not yet been on a card with the draft's.
    fn partner(&self, draft: &Draft) -> Option<u32> {
        let symbols = (0..self.holders.len() as u32).filter(|&symbol| self.fits(draft, symbol));
        symbols.max_by_key(|&symbol| self.holders[symbol as usize].len())
    }

    fn fits(&self, draft: &Draft, symbol: u32) -> bool {
        let holders = &self.holders[symbol as usize];
        holders.len() < self.per_card && holders.iter().all(|&card| !draft.covered[card as usize])
    }

    fn put(&self, draft: &mut Draft, symbol: u32, on: bool) {
        for &card in &self.holders[symbol as usize] {
            draft.covered[card as usize] = on;
        }
        if on {
            draft.symbols.push(symbol)
        } else {
            draft.symbols.truncate(draft.symbols.len() - 1)
        }
    }

    fn extend(&mut self, draft: &mut Draft, depth: usize) -> ControlFlow<()> {
        if depth > DEEPEST {
            return Break(());
        }
        self.budget.spend(CARDS_COMPARED * self.per_card)?;
        let uncovered = (0..self.card_count()).filter(|&card| !draft.covered[card]);
        let ways = uncovered.take(CARDS_COMPARED).map(|card| {
            self.card(card).iter().copied().filter(|&symbol| self.fits(draft, symbol)).collect()
        });
        let Some(ways) = ways.min_by_key(Vec::len) else { return self.finish(draft, depth) };
        if draft.symbols.len() < self.per_card {
            for symbol in ways {
                self.put(draft, symbol, true);
                self.extend(draft, depth + 1)?;
                self.put(draft, symbol, false);
            }
        }
        Continue(())
    }

    fn finish(&mut self, draft: &Draft, depth: usize) -> ControlFlow<()> {
        let known = self.holders.len();
        let needed = known + self.per_card - draft.symbols.len();
        if needed > full_size(self.per_card) {
            return Continue(());
        }
        let card: Vec<u32> =
            draft.symbols.iter().copied().chain(known as u32..needed as u32).collect();
        let number = self.card_count() as u32;
        self.holders.resize(needed, Vec::new());
        card.iter().for_each(|&symbol| self.holders[symbol as usize].push(number));
        self.added.push(card);
        self.add_card(depth + 1)?;
        for symbol in self.added.pop().expect("a card was added") {
            self.holders[symbol as usize].pop();
        }
        self.holders.truncate(known);
        Continue(())
    }

    fn record(&mut self) -> ControlFlow<()> {
        let Some(first) = &self.found.first else {
            self.found.first = Some(self.added.clone());
            return Continue(());
        };
        self.found.several = self.outline(first) != self.outline(&self.added);
        if self.found.several { Break(()) } else { Continue(()) }
    }

    /// The cards without their new symbols, whose numbering means nothing.
    fn outline(&self, cards: &[Vec<u32>]) -> Vec<Vec<u32>> {
        let mut cards = cards.to_vec();
        for card in &mut cards {
            card.retain(|&symbol| (symbol as usize) < self.given_symbols);
            card.sort_unstable();
        }
        cards.sort_unstable();
        cards
    }
}
