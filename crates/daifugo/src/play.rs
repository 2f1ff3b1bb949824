//! A play: cards that form a unit, and the word that goes with them.

use std::fmt;

use serde::{Serialize, Serializer};
use tabletop::Rank;
use word_basket::{Language, Letter, Word};

use crate::Card;
use crate::card::{LADDER, step};

/// How the cards of a play belong together. Only the same shape can follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoShape"))]
pub enum Shape {
    /// One card, or several of one rank.
    Set,
    /// Cards of one suit in sequence.
    Run,
}

/// Cards that form a unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoPlay"))]
pub struct Play {
    /// The cards: at least one, from the lowest.
    pub cards: Vec<Card>,
    /// How they belong together.
    pub shape: Shape,
    /// The rank of a set, or the lowest of a run. Jokers alone and kana cards have none.
    pub rank: Option<Rank>,
    /// The word that was said.
    pub word: Option<Word>,
}

impl Play {
    /// A unit of these cards, with no word yet.
    pub fn new(cards: Vec<Card>, shape: Shape, rank: Option<Rank>) -> Self {
        Self { cards, shape, rank, word: None }
    }

    /// The cards as a set, if they are one. Jokers are wild.
    pub(crate) fn set(cards: &[Card]) -> Option<Self> {
        let first = *cards.iter().min()?;
        cards.iter().all(|&card| card == Card::JOKER || card.matches(first)).then(|| {
            let mut cards = cards.to_vec();
            cards.sort_unstable();
            Self::new(cards, Shape::Set, first.rank())
        })
    }

    /// Whether a card is, or stands for, the rank with this number: 1 for an ace, 11 for a jack.
    pub fn has_rank(&self, number: u8) -> bool {
        let span = if self.shape == Shape::Run { self.cards.len() } else { 1 };
        let ranks = |lowest| LADDER.into_iter().skip(step(lowest)).take(span);
        self.rank.into_iter().flat_map(ranks).any(|rank| rank.number() == number)
    }

    /// The kana that the word ends in.
    pub fn last_kana(&self) -> Option<Letter> {
        self.word.as_ref()?.last()
    }
}

/// How strong a play is. As text and in JSON it is `10`, `X` or `き`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "DaifugoStrength", with = "String")
)]
pub enum Strength {
    /// From 3 up to 2.
    Rank(Rank),
    /// Above every rank.
    Joker,
    /// From あ up to わ.
    Kana(Letter),
}

impl Strength {
    /// Its place on its own scale, from 0 for the weakest, and the highest place there.
    pub(crate) fn place(self, reversed: bool) -> (usize, usize) {
        let (place, highest) = match self {
            Self::Rank(rank) => (step(rank), LADDER.len()),
            Self::Joker => (LADDER.len(), LADDER.len()),
            Self::Kana(kana) => (kana.index(), KANA - 1),
        };
        (if reversed { highest - place } else { place }, highest)
    }
}

/// How many kana there are from あ to わ.
const KANA: usize = 44;

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rank(rank) => rank.fmt(f),
            Self::Joker => Card::JOKER.fmt(f),
            Self::Kana(kana) => kana.fmt(f),
        }
    }
}

impl Serialize for Strength {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The words that go with some cards. How a word must start is in the table's [`Need`](crate::Need).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoWordNeed"))]
pub struct WordNeed {
    /// The kana that it may end in, from あ.
    pub endings: Vec<Letter>,
    /// The fewest characters.
    pub shortest: usize,
    /// The most characters, if there is a limit.
    pub longest: Option<usize>,
    /// From this length on, the word need not be in the dictionary.
    pub invented_from: Option<usize>,
}

impl WordNeed {
    /// Any word of just so many characters.
    pub(crate) fn of_length(length: u8) -> Self {
        Self::of_card(word_basket::Card::Length(length))
    }

    /// The words of two characters or more that a Word Basket card takes.
    pub(crate) fn of_card(card: word_basket::Card) -> Self {
        let any = || Language::Japanese.letters().collect();
        let (endings, shortest, longest) = match card {
            word_basket::Card::Length(length) => (any(), length.into(), Some(length.into())),
            word_basket::Card::AtLeast(length) => (any(), length.into(), None),
            _ => (card.letters().collect(), 2, None),
        };
        Self { endings, shortest, longest, invented_from: None }
    }

    pub(crate) fn allows_length(&self, length: usize) -> bool {
        length >= self.shortest && self.longest.is_none_or(|longest| length <= longest)
    }

    /// The shortest length at which a word may be made up, if there is one.
    pub(crate) fn inventable(&self) -> Option<usize> {
        Some(self.invented_from?.max(self.shortest)).filter(|&length| self.allows_length(length))
    }

    /// Whether a word of the dictionary would do for a lead.
    pub(crate) fn suits(&self, word: &Word) -> bool {
        self.allows_length(word.length())
            && word.first().is_some()
            && word.last().is_some_and(|last| self.endings.contains(&last))
    }
}
