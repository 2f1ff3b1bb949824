//! Cards, and hands of them. Suits play no part in the game.

use std::fmt::{self, Write};
use std::str::FromStr;

use mathgames_base::serde_as_text;
use rand::Rng;
use rand::seq::SliceRandom;

use super::notation::{self, NotationError};

/// The most packs that may be mixed.
pub const MAX_PACKS: u8 = 8;

/// The letter of each number that a card can stand for, and then the joker's.
pub(super) const LETTERS: &[u8; 15] = b"0A23456789TJQKX";
const JOKER: usize = 14;

/// A card: one of `A 2 3 4 5 6 7 8 9 T J Q K`, or the joker `X`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "PrimeCard", with = "String")
)]
pub struct Card(pub(super) u8);

impl Card {
    /// The joker.
    pub const JOKER: Self = Self(JOKER as u8);

    /// From 1 to 13, or `None` for a joker.
    pub fn rank(self) -> Option<u8> {
        (self != Self::JOKER).then_some(self.0)
    }

    pub(super) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::JOKER.0).map(Self)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(LETTERS[usize::from(self.0)].into())
    }
}

impl FromStr for Card {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match notation::cards(&format!("{text},"))?[..] {
            [card] => Ok(card),
            _ => Err(NotationError::Expected("one card")),
        }
    }
}

/// Some cards, in no order, that [`MAX_PACKS`] packs could supply.
///
/// ```
/// use prime_games::daifugo::Hand;
///
/// let hand: Hand = "k 10 2 x".parse()?;
/// assert_eq!((hand.to_string(), hand.len()), ("2TKX".to_owned(), 4));
/// # Ok::<(), prime_games::daifugo::NotationError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "PrimeHand", with = "String")
)]
pub struct Hand {
    /// By rank. No card has rank 0, which only a joker can stand for.
    counts: [u8; 16],
}

impl Hand {
    /// Every card of `packs` packs of 54.
    ///
    /// # Panics
    ///
    /// `packs` is above [`MAX_PACKS`].
    pub fn packs(packs: u8) -> Self {
        assert!(packs <= MAX_PACKS, "at most {MAX_PACKS} packs may be mixed");
        let mut hand = Self::default();
        hand.counts[1..JOKER].fill(4 * packs);
        hand.counts[JOKER] = 2 * packs;
        hand
    }

    /// A hand of these cards.
    ///
    /// # Errors
    ///
    /// There are more of some card than [`MAX_PACKS`] packs have.
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Result<Self, NotationError> {
        let (mut hand, most) = (Self::default(), Self::packs(MAX_PACKS));
        for card in cards {
            if hand.count(card) == most.count(card) {
                return Err(NotationError::TooMany(card));
            }
            hand.add(card);
        }
        Ok(hand)
    }

    /// How many cards there are.
    pub fn len(&self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// Whether there are no cards.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// How many there are of `card`.
    pub fn count(&self, card: Card) -> usize {
        self.of_rank(card.0)
    }

    /// The cards from the aces up, with the jokers last.
    pub fn cards(&self) -> impl Iterator<Item = Card> + use<> {
        let hand = *self;
        Card::all().flat_map(move |card| std::iter::repeat_n(card, hand.count(card)))
    }

    /// What is left without `cards`, or `None` if some of them are not here.
    #[inline]
    pub fn without(&self, cards: &Self) -> Option<Self> {
        let is_held =
            self.counts.iter().zip(&cards.counts).fold(true, |all, (a, b)| all & (a >= b));
        is_held.then(|| cards.missing(self))
    }

    /// The same hand with no jokers.
    #[must_use]
    pub fn without_jokers(mut self) -> Self {
        self.counts[JOKER] = 0;
        self
    }

    /// Those of `cards` that are not here.
    pub(super) fn missing(&self, cards: &Self) -> Self {
        Self { counts: std::array::from_fn(|i| cards.counts[i].saturating_sub(self.counts[i])) }
    }

    /// `size` of the cards, drawn at random, in the order drawn.
    pub(super) fn sample(&self, size: usize, rng: &mut impl Rng) -> Pile {
        let mut cards: Vec<Card> = self.cards().collect();
        cards.shuffle(rng);
        cards.truncate(size);
        Pile(cards)
    }

    /// The cards of both hands, which come from the same packs.
    pub(super) fn with(&self, cards: &Self) -> Self {
        Self { counts: std::array::from_fn(|i| self.counts[i] + cards.counts[i]) }
    }

    pub(super) fn add(&mut self, card: Card) {
        self.counts[usize::from(card.0)] += 1;
    }

    /// Takes `card` away, and says whether it was there.
    pub(super) fn remove(&mut self, card: Card) -> bool {
        // As one number, which stays in registers: a copy of the hand would wait for a stored byte.
        let (counts, unit) = (u128::from_le_bytes(self.counts), 1 << (8 * card.0));
        let was_held = counts & (0xFF * unit) != 0;
        self.counts = (counts - if was_held { unit } else { 0 }).to_le_bytes();
        was_held
    }

    pub(super) fn of_rank(&self, rank: u8) -> usize {
        self.counts[usize::from(rank)].into()
    }

    pub(super) fn jokers(&self) -> usize {
        self.count(Card::JOKER)
    }

    /// How many tens and court cards there are, each of which spells two digits.
    pub(super) fn wide_cards(&self) -> usize {
        (10..=13).map(|rank| self.of_rank(rank)).sum()
    }

    /// What is left after spelling `rank`, from 0 to 13.
    ///
    /// A joker is spent only if it must be, since the hand that keeps it can do all the other can.
    pub(super) fn spend(mut self, rank: u8) -> Option<Self> {
        (self.remove(Card(rank)) || self.remove(Card::JOKER)).then_some(self)
    }

    /// What is left after spelling all of `ranks`, in the same way.
    pub(super) fn spend_all(&self, ranks: &Self) -> Option<Self> {
        let mut rest = ranks.missing(self);
        rest.counts[JOKER] = rest.jokers().checked_sub(self.missing(ranks).len())? as u8;
        Some(rest)
    }

    /// The tens, court cards and jokers; and the others.
    pub(super) fn split_wide(&self) -> (Self, Self) {
        let (mut wide, mut narrow) = (*self, *self);
        wide.counts[..10].fill(0);
        narrow.counts[10..].fill(0);
        (wide, narrow)
    }

    /// Up to `most` of the different sets of `size` of these cards, those with high cards first.
    pub(super) fn subsets(&self, size: usize, most: usize) -> Vec<Self> {
        let mut found = Vec::new();
        if size > self.len() {
            return found;
        }
        self.extend_subset(Self::default(), JOKER, size, &mut |subset| {
            found.push(subset);
            found.len() < most
        });
        found
    }

    fn extend_subset(
        &self,
        mut subset: Self,
        rank: usize,
        wanted: usize,
        go_on: &mut impl FnMut(Self) -> bool,
    ) -> bool {
        if wanted == 0 {
            return go_on(subset);
        }
        let below: usize = self.counts[..rank].iter().map(|&count| usize::from(count)).sum();
        (wanted.saturating_sub(below)..=wanted.min(self.counts[rank].into())).rev().all(|count| {
            subset.counts[rank] = count as u8;
            self.extend_subset(subset, rank - 1, wanted - count, go_on)
        })
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().try_for_each(|card| card.fmt(f))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}

impl FromStr for Hand {
    type Err = NotationError;

    /// Reads cards as [`Play`](super::Play) does. No text is an empty hand.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::new(notation::cards(text)?)
    }
}

/// Cards in order, such as a stock from the top down.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "PrimePile", with = "String")
)]
pub struct Pile(pub(super) Vec<Card>);

impl Pile {
    /// The cards.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub(super) fn to_hand(&self) -> Hand {
        let mut hand = Hand::default();
        self.0.iter().for_each(|&card| hand.add(card));
        hand
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|card| card.fmt(f))
    }
}

impl FromStr for Pile {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let cards = notation::cards(text)?;
        Hand::new(cards.iter().copied()).map(|_| Self(cards))
    }
}

serde_as_text!(Card, Hand, Pile);
