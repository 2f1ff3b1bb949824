//! The cards, and the words that each one takes.

use std::fmt;
use std::str::FromStr;

use crate::spelling::{fold, from_romaji};
use crate::{Language, Letter, ParseError, Row, Word};

/// A card, which says how a word must end or how long it must be.
///
/// | Card | Prints as | Also parses from |
/// |---|---|---|
/// | letter | `し`, `s` | `シ`, `shi`, `si`, `S` |
/// | row | `か行`, `a-d` | `かぎょう`, `ka-row`, `kagyou`, `ka*`, `a*` |
/// | length | `5`, `7+` | `５`, `７＋` |
///
/// `a` could be the letter or あ. [`FromStr`] takes it for the letter; [`Card::parse`] and
/// [`Card::in_language`] know the language.
///
/// ```
/// use word_basket::{Card, Language, Word};
///
/// let card = Card::parse(Language::Japanese, "ya-row")?;
/// assert_eq!(card.to_string(), "や行");
/// assert!(card.accepts(&Word::new(Language::Japanese, "densha")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "WordCard", with = "String")
)]
pub enum Card {
    /// The word ends in this letter.
    Letter(Letter),
    /// The word ends in any letter of this row.
    Row(Row),
    /// The word has exactly this many characters.
    Length(u8),
    /// The word has this many characters or more.
    AtLeast(u8),
}

impl Card {
    /// Reads a card as a player of `language` types it.
    ///
    /// # Errors
    ///
    /// The text is no card, or one of another language.
    pub fn parse(language: Language, text: &str) -> Result<Self, ParseError> {
        let card = text.parse::<Self>()?;
        card.in_language(language).ok_or_else(|| no_card(text))
    }

    /// The card that a player of `language` meant by typing this one: in Japanese, `a` is あ.
    /// `None` if it belongs to another language.
    pub fn in_language(self, language: Language) -> Option<Self> {
        let meant = |letter: Letter| match (letter.language(), language) {
            (Language::English, Language::Japanese) => kana(letter.romaji()),
            (own, _) => (own == language).then_some(letter),
        };
        match self {
            Self::Letter(letter) => meant(letter).map(Self::Letter),
            Self::Row(row) => row_from(meant(row.first())?).map(Self::Row),
            Self::Length(_) | Self::AtLeast(_) => Some(self),
        }
    }

    /// Whether it is a row or a length card.
    pub fn is_special(self) -> bool {
        !matches!(self, Self::Letter(_))
    }

    /// Whether `word` ends as the card asks, or is as long. No card takes a word that ends in ん.
    ///
    /// How the word starts, and whether a dictionary has it, are for the game to check.
    pub fn accepts(self, word: &Word) -> bool {
        word.last().is_some_and(|last| self.allows(last, word.length()))
    }

    /// Whether it takes the words that end in `last` and have `length` characters.
    pub fn allows(self, last: Letter, length: usize) -> bool {
        match self {
            Self::Letter(letter) => letter == last,
            Self::Row(row) => row.contains(last),
            Self::Length(exactly) => length == usize::from(exactly),
            Self::AtLeast(least) => length >= usize::from(least),
        }
    }

    /// The letters on the card: one, a row of them, or none on a length card.
    pub fn letters(self) -> impl Iterator<Item = Letter> + Clone {
        let (letter, row) = match self {
            Self::Letter(letter) => (Some(letter), None),
            Self::Row(row) => (None, Some(row)),
            Self::Length(_) | Self::AtLeast(_) => (None, None),
        };
        letter.into_iter().chain(row.into_iter().flat_map(Row::letters))
    }

    /// How to type it in ASCII: `shi`, `ka-row`, `a-d`, `7+`.
    pub fn romaji(self) -> String {
        match self {
            Self::Letter(letter) => letter.romaji().to_owned(),
            Self::Row(row) if row.language() == Language::Japanese => {
                format!("{}-row", row.first().romaji())
            }
            _ => self.to_string(),
        }
    }
}

impl Language {
    /// The deck, in order: a card for each letter and each row, and two each of 5, 6 and 7+.
    ///
    /// That is 59 cards in Japanese, and 32 in English, which has none for j, q, v, x and z.
    pub fn deck(self) -> Vec<Card> {
        let letters = self.letters().filter(|letter| !"jqvxz".contains(letter.to_char()));
        let lengths = [Card::Length(5), Card::Length(6), Card::AtLeast(7)];
        letters
            .map(Card::Letter)
            .chain(self.rows().map(Card::Row))
            .chain(lengths.into_iter().flat_map(|card| [card; 2]))
            .collect()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Row(row) => row.fmt(f),
            Self::Length(exactly) => exactly.fmt(f),
            Self::AtLeast(least) => f.pad(&format!("{least}+")),
        }
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(&fold(text)).ok_or_else(|| no_card(text))
    }
}

impl FromStr for Letter {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.parse()? {
            Card::Letter(letter) => Ok(letter),
            _ => Err(no_card(text)),
        }
    }
}

impl FromStr for Row {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.parse()? {
            Card::Row(row) => Ok(row),
            _ => Err(no_card(text)),
        }
    }
}

fn read(text: &str) -> Option<Card> {
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        return match text.strip_suffix('+') {
            Some(least) => least.parse().ok().map(Card::AtLeast),
            None => text.parse().ok().map(Card::Length),
        };
    }
    let kana_row = ["行", "ぎょう", "gyou", "gyo", "row"].iter().find_map(|s| text.strip_suffix(s));
    if let Some(head) = kana_row {
        return row_from(kana(head.trim_end_matches(['-', ' ']))?).map(Card::Row);
    }
    if let Some(head) = text.strip_suffix('*') {
        return row_from(letter(head)?).map(Card::Row);
    }
    let run = Language::English.rows().find(|row| row.to_string() == text);
    run.map(Card::Row).or_else(|| letter(text).map(Card::Letter))
}

/// One character, or else a kana in romaji.
fn letter(text: &str) -> Option<Letter> {
    text.parse().map_or_else(|_| kana(text), Letter::new)
}

fn kana(text: &str) -> Option<Letter> {
    Letter::new(from_romaji(text, 1)?.parse().ok()?)
        .filter(|it| it.language() == Language::Japanese)
}

fn row_from(first: Letter) -> Option<Row> {
    first.row().filter(|row| row.first() == first)
}

/// The text is not a card, or not one of the kind or the language that was wanted.
fn no_card(text: &str) -> ParseError {
    ParseError::new(format_args!(
        "{text:?} is not a card here: cards look like か or ka, か行 or ka-row, 5 and 7+ \
         (in English: k, a-d)"
    ))
}
