//! A deck as somebody typed it, which may be wrong.

mod brackets;
pub(crate) mod cells;
mod json;
mod margins;
mod text;

use std::borrow::Cow;
use std::collections::HashMap;
use std::str::FromStr;

use crate::names::identity;
use crate::rows::Rows;

/// Checking takes a step for each pair of cards. The largest deck made here has 66,307.
const MOST_CARDS: usize = 100_000;
/// Cards times symbols on a card: a little over the 17,107,206 of the largest deck.
const MOST_CELLS: usize = 20_000_000;

/// Cards of named symbols, read from text or JSON and not yet checked.
///
/// Text has one card a line, split by commas, semicolons, tabs or spaces, perhaps in brackets.
/// Titles, headers, empty rows and labels such as `Card 1:` are left out. JSON is a list of lists,
/// or an object with one under `cards`.
///
/// ```
/// let typed: dobble::TypedDeck = "Card 1: cat; ice cream\nCard 2: cat; owl".parse()?;
/// assert_eq!(typed.names(), ["cat", "ice cream", "owl"]);
/// let report = typed.check(&|_| std::ops::ControlFlow::Continue(()))?;
/// assert_eq!(report.deck().unwrap().shared_symbol(0, 1), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TypedDeck {
    pub(crate) cards: Rows,
    /// The line on which each card starts.
    pub(crate) lines: Vec<usize>,
    names: Vec<String>,
    notes: Vec<String>,
}

/// Why a text could not be read as a [`TypedDeck`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// There is no card in it.
    #[error("there are no cards; write one card on each line")]
    Empty,
    /// There is nothing to compare the only card with.
    #[error("line {0}: this is the only card; write one card on each line")]
    OneCard(usize),
    /// Most lines could not be split into symbols.
    #[error(
        "line {0}: found only one symbol; write a card on each line, with commas, semicolons, \
         tabs or spaces between its symbols"
    )]
    OneSymbol(usize),
    /// A card's closing bracket is missing.
    #[error("line {0}: this card's bracket is never closed")]
    OpenBracket(usize),
    /// The text is JSON, but is broken or is not a deck.
    #[error("expected JSON with \"cards\", a list of lists of numbers or strings: {0}")]
    Json(String),
    /// The deck is past the limit on size.
    #[error("line {0}: past the limit of {MOST_CARDS} cards, or {MOST_CELLS} symbols on them all")]
    TooLarge(usize),
}

impl TypedDeck {
    /// The name of each symbol, in order of first appearance: the symbols' numbers index this.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// How many cards were read.
    pub fn card_count(&self) -> usize {
        self.cards.len()
    }

    /// Sentences on what was taken for a title, a header or a label, and so left out.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl FromStr for TypedDeck {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = unfenced(text.trim_start_matches('\u{feff}'));
        let deck = match json::read(text)? {
            Some(deck) => deck,
            None => text::read(text)?,
        };
        match (deck.cards.len(), deck.cards.usual_length()) {
            (0, _) | (_, 0) => Err(ParseError::Empty),
            (1, _) => Err(ParseError::OneCard(deck.lines[0])),
            (_, 1) => {
                let short = deck.cards.iter().position(|card| card.len() == 1);
                Err(ParseError::OneSymbol(deck.lines[short.unwrap_or(0)]))
            }
            _ => Ok(deck),
        }
    }
}

/// What is inside a Markdown code block, on the same line numbers, or else the whole text.
fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.and_then(|inside| Some(&inside[inside.find('\n')?..])).unwrap_or(text)
}

/// Numbers the names as they come.
#[derive(Default)]
struct Builder {
    cards: Rows,
    lines: Vec<usize>,
    names: Vec<String>,
    /// Has each spelling that was met, and each name's identity.
    numbers: HashMap<Box<str>, u32>,
    /// The same for names that are plain numerals, by value: huge decks are written in those, and
    /// this is small enough to stay in the cache.
    numerals: Vec<Option<u32>>,
}

impl Builder {
    fn push<'a>(
        &mut self,
        line: usize,
        names: impl IntoIterator<Item = Cow<'a, str>>,
    ) -> Result<(), ParseError> {
        let room = MOST_CELLS - self.cards.cells.len();
        let card: Vec<u32> = names.into_iter().take(room + 1).map(|n| self.number(&n)).collect();
        if card.len() > room || self.cards.len() == MOST_CARDS {
            return Err(ParseError::TooLarge(line));
        }
        self.cards.push(card);
        self.lines.push(line);
        Ok(())
    }

    fn number(&mut self, name: &str) -> u32 {
        let is_plain = name.len() <= 6 && !name.starts_with(['0', '+']);
        let Some(value) = name.parse::<usize>().ok().filter(|_| is_plain) else {
            return self.look_up(name);
        };
        self.numerals.resize(self.numerals.len().max(value + 1), None);
        let number = self.numerals[value].unwrap_or_else(|| self.look_up(name));
        self.numerals[value] = Some(number);
        number
    }

    fn look_up(&mut self, name: &str) -> u32 {
        if let Some(&number) = self.numbers.get(name) {
            return number;
        }
        let next = self.names.len() as u32;
        let plain = identity(name);
        let number = *self.numbers.entry(plain.as_str().into()).or_insert(next);
        self.numbers.insert(name.into(), number);
        if number == next {
            self.names.push(if plain.is_ascii() { plain } else { name.to_owned() });
        }
        number
    }

    fn finish(self, notes: Vec<String>) -> TypedDeck {
        TypedDeck { cards: self.cards, lines: self.lines, names: self.names, notes }
    }
}
