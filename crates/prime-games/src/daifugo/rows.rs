//! Every number that some cards of a hand can spell, strongest first.
//!
//! Order is by value, and `K` is stronger than `9` only at the end of a row. So the search fixes
//! the number of digits and then chooses one digit at a time. A `1` may be an ace or the start of a
//! ten or court card, so it follows all the readings of the digits so far at once, and meets each
//! value only once.

mod sieve;

use std::ops::RangeInclusive;

use crate::Number;
pub(super) use sieve::{Sieve, Stub, Supply};

/// One way to read the digits so far as cards.
#[derive(Clone, Copy)]
struct Reading {
    stub: Stub,
    /// The card that the last digit began, if it began one.
    rank: Option<u8>,
    /// The reading of one digit fewer.
    parent: usize,
}

/// The readings of one string of digits.
struct Level {
    first_reading: usize,
    /// A bit for each digit that may follow, and has not been tried.
    untried: u16,
}

pub(super) struct Rows {
    supply: Supply,
    size: usize,
    rising: bool,
    sieve: Sieve,
    /// How many two-digit cards the rows that are yet to be started have.
    wide_counts: RangeInclusive<usize>,
    digits: Vec<u8>,
    levels: Vec<Level>,
    readings: Vec<Reading>,
}

impl Rows {
    /// Rows of `size` cards, at least 1, that pass `sieve`; from the smallest up if `rising`.
    pub(super) fn new(cards: impl Into<Supply>, size: usize, rising: bool, sieve: Sieve) -> Self {
        let supply @ Supply { hand, .. } = cards.into();
        Self {
            supply,
            size,
            rising,
            sieve,
            wide_counts: 0..=size.min(hand.wide_cards() + hand.jokers()),
            digits: Vec::with_capacity(2 * size),
            levels: Vec::with_capacity(2 * size + 1),
            readings: Vec::with_capacity(8 * size),
        }
    }

    /// Keeps to the rows in which at least so many cards spell two digits.
    pub(super) fn with_wide(self, least: usize) -> Self {
        Self { wide_counts: least..=*self.wide_counts.end(), ..self }
    }

    /// The ranks of a row that spells the last value, with as few jokers as any.
    pub(super) fn ranks(&self) -> Vec<u8> {
        let first = self.levels.last().map_or(0, |level| level.first_reading);
        let jokers_left = |&index: &usize| self.readings[index].stub.supply.hand.jokers();
        let mut index = (first..self.readings.len()).max_by_key(jokers_left).unwrap_or(0);
        let mut ranks = Vec::with_capacity(self.size);
        while index != 0 {
            ranks.extend(self.readings[index].rank);
            index = self.readings[index].parent;
        }
        ranks.reverse();
        ranks
    }

    /// Starts on the rows of the next length.
    fn start(&mut self) -> Option<()> {
        let wide =
            if self.rising { self.wide_counts.next() } else { self.wide_counts.next_back() }?;
        let stub = Stub::new(self.supply, self.size - wide, wide);
        if self.sieve.admits(&stub) {
            self.readings.push(Reading { stub, rank: None, parent: 0 });
            self.levels.push(Level { first_reading: 0, untried: stub.next_digits() & !1 });
        }
        Some(())
    }

    /// Adds `digit` to the readings from `first` on, unless none of them could then be finished.
    fn descend(&mut self, first: usize, digit: u8) {
        let (first_reading, mut untried) = (self.readings.len(), 0);
        for parent in first..first_reading {
            let Reading { stub, rank, .. } = self.readings[parent];
            let mut add = |stub: Stub, rank: Option<u8>| {
                let is_twin = |other: &Reading| {
                    other.stub == stub && owed_digit(other.rank) == owed_digit(rank)
                };
                if !self.readings[first_reading..].iter().any(is_twin) {
                    untried |= owed_digit(rank).map_or_else(|| stub.next_digits(), |d| 1 << d);
                    self.readings.push(Reading { stub, rank, parent });
                }
            };
            if let Some(owed) = owed_digit(rank) {
                if owed == digit {
                    add(stub, None);
                }
                continue;
            }
            for &rank in
                if digit == 1 { &[1, 10, 11, 12, 13] } else { std::slice::from_ref(&digit) }
            {
                if let Some(stub) = stub.lay(rank).filter(|stub| self.sieve.admits(stub)) {
                    add(stub, Some(rank));
                }
            }
        }
        if self.readings.len() > first_reading {
            self.digits.push(digit);
            self.levels.push(Level { first_reading, untried });
        }
    }
}

/// The second digit of a card that has just been begun.
fn owed_digit(rank: Option<u8>) -> Option<u8> {
    rank?.checked_sub(10)
}

impl Iterator for Rows {
    type Item = Number;

    fn next(&mut self) -> Option<Number> {
        loop {
            let Some(level) = self.levels.last_mut() else {
                self.start()?;
                continue;
            };
            let first = level.first_reading;
            if level.untried == 0 {
                self.readings.truncate(first);
                self.levels.pop();
                self.digits.pop();
                continue;
            }
            let digit =
                if self.rising { level.untried.trailing_zeros() } else { level.untried.ilog2() };
            level.untried ^= 1 << digit;
            self.descend(first, digit as u8);
            if self.digits.len() == self.readings[0].stub.digits_left() {
                return Some(Number::from_digits(&self.digits));
            }
        }
    }
}
