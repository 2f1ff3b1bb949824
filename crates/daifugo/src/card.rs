//! The cards of both packs.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use mathgames_base::ParseError;
use mathgames_base::text::join;
use serde::Serializer;
use tabletop::{Rank, Suit};
use word_basket::Language;

/// The ranks from the weakest, 3, to the strongest, 2.
pub(crate) const LADDER: [Rank; 13] = {
    let mut ladder = [Rank::new(3).unwrap(); 13];
    let mut step = 0;
    while step < ladder.len() {
        ladder[step] = Rank::new((step as u8 + 2) % 13 + 1).unwrap();
        step += 1;
    }
    ladder
};

/// Where a rank is on the [`LADDER`].
pub(crate) fn step(rank: Rank) -> usize {
    (usize::from(rank.number()) + 10) % 13
}

/// A card. As text and in JSON it is `10♦`, `X` for a joker, `か`, `か行`, `5` or `7+`.
///
/// `td`, `ka` and `ka-row` are read too. Cards sort as in a hand, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "DaifugoCard", with = "String")
)]
pub enum Card {
    /// A playing card.
    Playing(tabletop::Card),
    /// A Word Basket card.
    Word(word_basket::Card),
}

impl Card {
    /// The wild card.
    pub const JOKER: Self = Self::Playing(tabletop::Card::Joker);
    /// The card whose holder starts.
    pub const THREE_OF_DIAMONDS: Self = Self::plain(LADDER[0], Suit::Diamonds);

    /// One of the 52.
    pub const fn plain(rank: Rank, suit: Suit) -> Self {
        Self::Playing(tabletop::Card::Plain(rank, suit))
    }

    pub(crate) fn playing_pack() -> impl Iterator<Item = Self> {
        tabletop::Card::pack(2).into_iter().map(Self::Playing)
    }

    pub(crate) fn word_pack() -> impl Iterator<Item = Self> {
        Language::Japanese.deck().into_iter().map(Self::Word)
    }

    /// The rank of a playing card, or the number on a length card.
    pub fn rank(self) -> Option<Rank> {
        use word_basket::Card::{AtLeast, Length};
        match self {
            Self::Playing(card) => card.rank(),
            Self::Word(Length(number) | AtLeast(number)) => Rank::new(number),
            Self::Word(_) => None,
        }
    }

    /// The suit, if it has one.
    pub fn suit(self) -> Option<Suit> {
        match self {
            Self::Playing(tabletop::Card::Plain(_, suit)) => Some(suit),
            _ => None,
        }
    }

    /// Whether the two may be in one set, jokers aside.
    pub(crate) fn matches(self, other: Self) -> bool {
        match (self, other) {
            (Self::Playing(one), Self::Playing(other)) => one.rank() == other.rank(),
            _ => self == other,
        }
    }
}

impl Ord for Card {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |card: &Self| match *card {
            Self::Playing(plain) => (None, plain.rank().map_or(LADDER.len(), step), card.suit()),
            Self::Word(word) => (Some(word), 0, None),
        };
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Card {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Playing(card) => card.fmt(f),
            Self::Word(card) => card.fmt(f),
        }
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = |_| word_basket::Card::parse(Language::Japanese, text).map(Self::Word);
        text.parse().map(Self::Playing).or_else(word).map_err(|_| {
            ParseError::new(format_args!(
                "{text:?} is not a card: cards look like 7♠ or 7s, X for a joker, か or ka, \
                 ka-row, and 7+"
            ))
        })
    }
}

mathgames_base::serde_as_text!(Card);

/// Cards with spaces between.
pub(crate) fn spaced(cards: &[Card]) -> String {
    join(cards, " ")
}

/// Suits as a list of their signs.
pub(crate) fn signs<S: Serializer>(suits: &[Suit], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(suits.iter().map(Suit::to_string))
}
