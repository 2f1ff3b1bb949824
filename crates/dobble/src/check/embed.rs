//! Completing a deck by giving it coordinates in the plane over a field.
//!
//! Two placed cards fix the place of their shared symbol, and two placed symbols fix a card, so a
//! few choices settle everything. This copes with any number of missing cards.

use std::ops::ControlFlow::{self, Break, Continue};

use super::missing::Budget;
use crate::plane::Plane;
use crate::rows::Rows;

/// `Break` with the missing cards, or with none if the budget ran out. `Continue` if the deck is
/// no part of this plane.
type Outcome = ControlFlow<Option<Vec<Vec<u32>>>>;

struct Embedding<'a> {
    cards: &'a Rows,
    holders: &'a Rows,
    plane: &'a Plane,
    line_of: Vec<Option<u32>>,
    point_of: Vec<Option<u32>>,
    /// For each symbol, the first placed card that holds it.
    first_holder: Vec<Option<usize>>,
    line_taken: Vec<bool>,
    point_taken: Vec<bool>,
    /// For each card, how many of its symbols are placed.
    anchors: Vec<u32>,
    /// Cards that have two anchors, and so have only one place to go.
    forced: Vec<usize>,
    placed_cards: Vec<usize>,
    placed_symbols: Vec<usize>,
    budget: Budget<'a>,
}

pub(super) fn search(cards: &Rows, holders: &Rows, budget: Budget) -> Outcome {
    let plane = &Plane::new(cards[0].len() - 1);
    let size = plane.size() as usize;
    let mut embedding = Embedding {
        cards,
        holders,
        plane,
        line_of: vec![None; cards.len()],
        point_of: vec![None; holders.len()],
        first_holder: vec![None; holders.len()],
        line_taken: vec![false; size],
        point_taken: vec![false; size],
        anchors: vec![0; cards.len()],
        forced: Vec::new(),
        placed_cards: Vec::new(),
        placed_symbols: Vec::new(),
        budget,
    };
    // A change of coordinates takes any four lines, no three through a point, to any other four.
    for line in plane.arc().take(4).map(|point| plane.dual(point)) {
        let loose =
            |&card: &usize| embedding.line_of[card].is_none() && embedding.anchors[card] == 0;
        if let Some(card) = (0..cards.len()).find(loose) {
            embedding.place(card, line);
        }
    }
    embedding.solve()
}

impl Embedding<'_> {
    fn solve(&mut self) -> Outcome {
        while let Some(card) = self.forced.pop() {
            self.budget.spend(self.plane.order()).map_break(|()| None)?;
            if self.line_of[card].is_none() && !self.place(card, self.lines_for(card)[0]) {
                return Continue(());
            }
        }
        let unplaced = (0..self.cards.len()).filter(|&card| self.line_of[card].is_none());
        let Some(card) = unplaced.max_by_key(|&card| self.anchors[card]) else {
            return Break(Some(self.missing_cards()));
        };
        let before = (self.placed_cards.len(), self.placed_symbols.len());
        for line in self.lines_for(card) {
            self.budget.spend(self.cards.len() + self.plane.order()).map_break(|()| None)?;
            if self.place(card, line) {
                self.solve()?;
            }
            self.undo(before);
        }
        Continue(())
    }

    fn lines_for(&self, card: usize) -> Vec<u32> {
        let mut points = self.cards[card].iter().filter_map(|&s| self.point_of[s as usize]);
        match (points.next(), points.next()) {
            (Some(first), Some(second)) => vec![self.plane.card_with_both(first, second)],
            (Some(point), None) => self.plane.cards_with(point).collect(),
            _ => (0..self.plane.size()).collect(),
        }
    }

    /// Returns whether the line meets all the placed cards where it should.
    fn place(&mut self, card: usize, line: u32) -> bool {
        if std::mem::replace(&mut self.line_taken[line as usize], true) {
            return false;
        }
        self.line_of[card] = Some(line);
        self.placed_cards.push(card);
        for symbol in self.cards[card].iter().map(|&symbol| symbol as usize) {
            let first = *self.first_holder[symbol].get_or_insert(card);
            let Some(other) = self.line_of[first].filter(|_| first != card) else { continue };
            let point = self.plane.shared_symbol(line, other);
            match self.point_of[symbol] {
                Some(known) if known == point => {}
                None if !self.point_taken[point as usize] => self.place_symbol(symbol, point),
                _ => return false,
            }
        }
        true
    }

    fn place_symbol(&mut self, symbol: usize, point: u32) {
        self.point_of[symbol] = Some(point);
        self.point_taken[point as usize] = true;
        self.placed_symbols.push(symbol);
        for card in self.holders[symbol].iter().map(|&card| card as usize) {
            self.anchors[card] += 1;
            if self.anchors[card] == 2 {
                self.forced.push(card);
            }
        }
    }

    fn undo(&mut self, (cards, symbols): (usize, usize)) {
        self.forced.clear();
        for card in self.placed_cards.drain(cards..) {
            self.line_taken[self.line_of[card].take().expect("it was placed") as usize] = false;
            for &symbol in &self.cards[card] {
                self.first_holder[symbol as usize].take_if(|first| *first == card);
            }
        }
        for symbol in self.placed_symbols.drain(symbols..) {
            self.point_taken[self.point_of[symbol].take().expect("it was placed") as usize] = false;
            self.holders[symbol].iter().for_each(|&card| self.anchors[card as usize] -= 1);
        }
    }

    fn missing_cards(&self) -> Vec<Vec<u32>> {
        let mut symbol_at = vec![None; self.plane.size() as usize];
        for (card, line) in self.cards.iter().zip(self.line_of.iter().flatten()) {
            // A symbol that is on one card only may take any point that no other card passes.
            let mut spare = self.plane.symbols_on(*line).filter(|&p| !self.point_taken[p as usize]);
            for &symbol in card {
                let point = self.point_of[symbol as usize].or_else(|| spare.next());
                symbol_at[point.expect("a line has a point for each symbol") as usize] =
                    Some(symbol);
            }
        }
        let mut new = self.holders.len() as u32..;
        let symbol_at: Vec<u32> =
            symbol_at.into_iter().filter_map(|symbol| symbol.or_else(|| new.next())).collect();
        let lines = (0..self.plane.size()).filter(|&line| !self.line_taken[line as usize]);
        let card = |line| self.plane.symbols_on(line).map(|p| symbol_at[p as usize]).collect();
        lines.map(card).collect()
    }
}
