//! The ways to lay out a given number, and its given factors, with the cards of a hand.

use crate::daifugo::play::Row;
use crate::daifugo::{Hand, Play};
use crate::effort::check;
use crate::{Number, Stopped, UNWATCHED, Watch};

/// A high power can be split into terms in more ways than anybody wants.
pub(in crate::daifugo) const MOST_WAYS: usize = 512;
/// How many cards are tried between two calls of the watch.
const TRIALS: usize = 1 << 12;

/// Whether `hand` can spell `digits` with exactly `size` cards.
pub(super) fn can_spell(digits: &[u8], hand: Hand, size: usize) -> bool {
    if digits.len() < size || digits.len() > 2 * size {
        return false;
    }
    digits.is_empty()
        || first_cards(digits).any(|(rank, rest)| {
            hand.spend(rank).is_some_and(|hand| can_spell(rest, hand, size - 1))
        })
}

/// The cards that `digits` can begin with, each with the digits after it.
fn first_cards(digits: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    let wide = match digits {
        [1, second @ 0..=3, rest @ ..] => Some((10 + second, rest)),
        _ => None,
    };
    wide.into_iter().chain(digits.split_first().map(|(&first, rest)| (first, rest)))
}

/// The rows of `size` cards of `hand` that spell `value`, as plays without factors.
pub(in crate::daifugo) fn rows_of(value: u64, hand: Hand, size: usize) -> Vec<Play> {
    ways_to_play(&value.into(), &[], hand, size, 0, UNWATCHED).unwrap_or_default()
}

/// The plays of `value` on `size` cards, with at most `spare` more for its prime `factors`.
///
/// No two spend the same cards.
pub(in crate::daifugo) fn ways_to_play(
    value: &Number,
    factors: &[(Number, u32)],
    hand: Hand,
    size: usize,
    spare: usize,
    watch: Watch<'_>,
) -> Result<Vec<Play>, Stopped> {
    if !has_digits_for(factors.iter().map(|(prime, _)| prime).chain([value]), &hand) {
        return Ok(Vec::new());
    }
    let mut speller = Speller {
        hand,
        size,
        most: size + spare,
        marks: Vec::new(),
        found: Vec::new(),
        watch,
        trials: 0,
        watched: Ok(()),
    };
    speller.number(value, Mark::Field, Purse { hand, spent: 0 }, &|speller, purse| {
        if purse.spent == size {
            speller.factors(factors, purse);
        }
    });
    speller.watched?;
    Ok(speller.found.into_iter().map(|(_, play)| play).collect())
}

/// A quick test that turns away most numbers: every digit but 1 needs a card of its own.
fn has_digits_for<'a>(numbers: impl Iterator<Item = &'a Number>, hand: &Hand) -> bool {
    let mut wanted = [0usize; 10];
    for number in numbers {
        number.with_digits(|digits| digits.iter().for_each(|&d| wanted[usize::from(d)] += 1));
    }
    let held =
        |digit: u8| hand.of_rank(digit) + if digit < 4 { hand.of_rank(10 + digit) } else { 0 };
    let lacking = |digit: u8| wanted[usize::from(digit)].saturating_sub(held(digit));
    lacking(0) + (2..10).map(lacking).sum::<usize>() <= hand.jokers()
}

/// A piece of a play that is being written.
#[derive(Clone, Copy)]
enum Mark {
    Field,
    Base,
    Exponent,
    Card(u8),
}

#[derive(Clone, Copy)]
struct Purse {
    hand: Hand,
    spent: usize,
}

/// What to write after the piece at hand, with the cards that it leaves.
type Then<'a> = &'a dyn Fn(&mut Speller, Purse);

struct Speller<'a> {
    hand: Hand,
    size: usize,
    most: usize,
    marks: Vec<Mark>,
    /// Each play, after the cards that it leaves.
    found: Vec<(Hand, Play)>,
    watch: Watch<'a>,
    trials: usize,
    watched: Result<(), Stopped>,
}

impl Speller<'_> {
    fn number(&mut self, number: &Number, role: Mark, purse: Purse, then: Then) {
        self.marks.push(role);
        number.with_digits(|digits| self.digits(digits, purse, then));
        self.marks.pop();
    }

    fn digits(&mut self, digits: &[u8], purse: Purse, then: Then) {
        self.trials += 1;
        if self.trials.is_multiple_of(TRIALS) {
            self.watched = self.watched.and_then(|()| check(self.watch));
        }
        // Until the field is full, the digits are its own, and must take just the cards that it lacks.
        let fits = match self.size.saturating_sub(purse.spent) {
            0 => purse.spent + digits.len().div_ceil(2) <= self.most,
            left => (left..=2 * left).contains(&digits.len()),
        };
        if !fits || self.found.len() == MOST_WAYS || self.watched.is_err() {
            return;
        }
        if digits.is_empty() {
            return then(self, purse);
        }
        for (rank, rest) in first_cards(digits) {
            if let Some(hand) = purse.hand.spend(rank) {
                self.marks.push(Mark::Card(rank));
                self.digits(rest, Purse { hand, spent: purse.spent + 1 }, then);
                self.marks.pop();
            }
        }
    }

    /// The largest prime goes first, being the likeliest to fail.
    fn factors(&mut self, factors: &[(Number, u32)], purse: Purse) {
        match factors.split_last() {
            Some(((prime, exponent), rest)) => {
                self.terms(prime, *exponent, *exponent, purse, &|s, purse| s.factors(rest, purse));
            }
            None if self.found.iter().any(|(left, _)| *left == purse.hand) => {}
            None => self.found.push((purse.hand, self.play())),
        }
    }

    /// Powers of `prime` whose exponents, none above `most`, fall and add up to `total`.
    fn terms(&mut self, prime: &Number, total: u32, most: u32, purse: Purse, then: Then) {
        if total == 0 {
            return then(self, purse);
        }
        self.number(prime, Mark::Base, purse, &|speller, purse| {
            for exponent in (1..=total.min(most)).rev() {
                let rest: Then =
                    &|s, purse| s.terms(prime, total - exponent, exponent, purse, then);
                match exponent {
                    1 => rest(speller, purse),
                    _ => speller.tower(exponent, purse, rest),
                }
            }
        });
    }

    /// `exponent` as it is, and as each power that equals it.
    fn tower(&mut self, exponent: u32, purse: Purse, then: Then) {
        self.number(&u64::from(exponent).into(), Mark::Exponent, purse, then);
        for base in 2..=exponent.isqrt() {
            let power = exponent.ilog(base);
            if base.pow(power) == exponent {
                let above: Then = &|speller, purse| speller.tower(power, purse, then);
                self.number(&u64::from(base).into(), Mark::Exponent, purse, above);
            }
        }
    }

    fn play(&self) -> Play {
        let (mut hand, mut terms) = (self.hand, Vec::<Vec<Row>>::new());
        for piece in self.marks.chunk_by(|_, next| matches!(next, Mark::Card(_))) {
            let ranks = piece.iter().filter_map(|mark| match mark {
                Mark::Card(rank) => Some(*rank),
                _ => None,
            });
            let row = Row::take(ranks, &mut hand);
            match (piece[0], terms.last_mut()) {
                (Mark::Exponent, Some(tower)) => tower.push(row),
                _ => terms.push(vec![row]),
            }
        }
        let row = terms.remove(0).remove(0);
        debug_assert_eq!(row.0.len(), self.size);
        terms.reverse();
        Play::composite(row, terms)
    }
}
