//! Telling titles, headers, footers and a column of card numbers from the cards.
//!
//! A faulty card must never vanish as a title, so a row goes only on positive evidence, and
//! whatever goes is noted.

use std::collections::HashSet;

use super::TypedDeck;
use crate::rows::Rows;
use crate::words::list;

/// The most rows that are taken off the top, and off the bottom.
const MOST_ROWS: usize = 5;
const TITLE_WORDS: [&str; 11] = [
    "dobble",
    "deck",
    "card",
    "cards",
    "symbol",
    "symbols",
    "picture",
    "image",
    "word",
    "カード",
    "シンボル",
];
const LABEL_HEADS: [&str; 7] = ["card", "#", "no", "id", "number", "index", "カード"];

/// `unseparated` has the rows that lack the others' separator, and is `None` if that is a space.
pub(super) fn strip(mut deck: TypedDeck, unseparated: Option<&[usize]>) -> TypedDeck {
    let (uses, usual) = (deck.cards.tally(), deck.cards.usual_length());
    let (mut first, mut end) = (0, deck.cards.len());
    let shared = deck.names.iter().zip(&uses).filter(|&(_, &uses)| uses > 1);
    let vocabulary = shared.flat_map(|(name, _)| words_in(name)).collect();
    let margins = Margins { deck: &deck, uses: &uses, usual, unseparated, vocabulary };
    while first < MOST_ROWS && end - first > 2 && margins.is_heading(first, first + 1..end) {
        first += 1;
    }
    while deck.cards.len() - end < MOST_ROWS
        && end - first > 2
        && margins.is_prose(end - 1)
        && margins.is_heading(end - 1, first..end - 1)
    {
        end -= 1;
    }
    let labels = usize::from(margins.has_label_column(first, end));
    if (first, end, labels) == (0, deck.cards.len(), 0) {
        return deck;
    }

    let skipped = [&deck.lines[..first], &deck.lines[end..]].concat();
    if !skipped.is_empty() {
        deck.notes.push(format!("Skipped as a title or header: line {}.", list(skipped.iter())));
    }
    if labels > 0 {
        deck.notes.push("Took the first column for the cards' labels.".to_owned());
    }
    // Numbered afresh, so that the names stay in order of first appearance.
    let (mut numbers, mut names) = (vec![None; deck.names.len()], Vec::new());
    let mut cards = Rows::default();
    for row in first..end {
        cards.push(deck.cards[row][labels..].iter().map(|&old| {
            *numbers[old as usize].get_or_insert_with(|| {
                names.push(std::mem::take(&mut deck.names[old as usize]));
                names.len() as u32 - 1
            })
        }));
    }
    TypedDeck { cards, lines: deck.lines[first..end].to_vec(), names, notes: deck.notes }
}

struct Margins<'a> {
    deck: &'a TypedDeck,
    uses: &'a [u32],
    usual: usize,
    unseparated: Option<&'a [usize]>,
    /// The words in the symbols that are on several cards.
    vocabulary: HashSet<String>,
}

impl Margins<'_> {
    fn name(&self, symbol: u32) -> &str {
        &self.deck.names[symbol as usize]
    }

    fn names(&self, row: usize) -> impl Iterator<Item = &str> {
        self.deck.cards[row].iter().map(|&symbol| self.name(symbol))
    }

    fn is_prose(&self, row: usize) -> bool {
        self.names(row).any(|name| name.chars().filter(|c| c.is_alphabetic()).count() > 1)
    }

    /// Whether it is mostly the deck's symbols, but in another letter case or wrongly separated.
    fn is_garbled_card(&self, row: usize) -> bool {
        let words: HashSet<String> = self.names(row).flat_map(words_in).collect();
        words.len() > 1 && 2 * words.intersection(&self.vocabulary).count() > words.len()
    }

    fn is_heading(&self, row: usize, others: std::ops::Range<usize>) -> bool {
        let cells = &self.deck.cards[row];
        // A title's numbers, as in "57 cards", may well be symbols too.
        let words = cells.iter().filter(|&&cell| !is_number(self.name(cell)));
        let known = words.clone().filter(|&&cell| self.uses[cell as usize] > 2).count();
        let seen = words.clone().filter(|&&cell| self.uses[cell as usize] > 1).count();
        let alien =
            if others.len() > 2 * self.usual { known } else { seen } * 2 < words.clone().count();
        let meets = |other: usize| {
            let shared = self.deck.cards[other].iter().take(300);
            shared.filter(|symbol| cells.contains(symbol)).count() == 1
        };
        if !alien
            || self.is_garbled_card(row)
            || cells.len() == self.usual && others.clone().take(3).all(meets)
        {
            return false;
        }
        let has_title_word = self
            .names(row)
            .flat_map(|name| name.split(' '))
            .any(|word| TITLE_WORDS.contains(&stem(&word.to_lowercase())));
        let unlike_a_card =
            self.unseparated.map_or(cells.len() != self.usual, |rows| rows.contains(&row))
                || self.names(row).last().is_some_and(|name| name.ends_with(':'))
                || self.names(others.start.midpoint(others.end)).all(is_number);
        let is_header = cells.len() > 1
            && !self.names(row).any(is_number)
            && counts_up(self.names(row).skip(cells.len() / 3));
        // One stray word among a card's numbers is a fault.
        let is_wordy = self.is_prose(row) && 2 * words.count() > cells.len();
        has_title_word || unlike_a_card && is_wordy || is_header && seen == 0
    }

    /// A deck's own first column may count up too, as in 1 2 4, 2 3 5, 3 4 6 …
    fn has_label_column(&self, first: usize, end: usize) -> bool {
        let rows = (first..end).map(|row| &self.deck.cards[row]);
        let column = rows.clone().map(|cells| self.name(cells[0]));
        if self.usual < 3 || end - first < 2 || !counts_up(column) {
            return false;
        }
        let announces = |name: &str| LABEL_HEADS.contains(&stem(&name.to_lowercase()));
        if announces(self.name(self.deck.cards[first][0]))
            || first > 0
                && self.deck.cards[first - 1].len() == self.usual
                && self.names(first - 1).next().is_some_and(announces)
        {
            return true;
        }
        // In a valid deck the symbols join exactly as many pairs as the cards make.
        let surplus = |skip: usize| {
            let mut uses = vec![0_u64; self.uses.len()];
            rows.clone().flat_map(|cells| &cells[skip..]).for_each(|&s| uses[s as usize] += 1);
            let pairs = |count: u64| count * count.saturating_sub(1) / 2;
            uses.into_iter().map(pairs).sum::<u64>().abs_diff(pairs((end - first) as u64))
        };
        let numbers_beside_words = is_number(self.name(self.deck.cards[first][0]))
            && rows.clone().all(|cells| !cells[1..].iter().any(|&s| is_number(self.name(s))));
        numbers_beside_words || surplus(1) < surplus(0)
    }
}

fn words_in(name: &str) -> impl Iterator<Item = String> {
    name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_number(name: &str) -> bool {
    name.chars().all(char::is_numeric)
}

/// A name without the number or punctuation at its end.
fn stem(name: &str) -> &str {
    let stem = name.trim_end_matches(|c: char| c.is_numeric() || " _.:,#".contains(c));
    if stem.is_empty() && name.starts_with('#') { "#" } else { stem }
}

/// Whether the names are like `Symbol 1`, `Symbol 2`, `Symbol 3`, or like `1`, `2`, `4`.
fn counts_up<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    let mut last: Option<(&str, u32)> = None;
    names.into_iter().all(|name| {
        let prefix = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let Ok(number) = name[prefix.len()..].parse() else { return false };
        last.replace((prefix, number)).is_none_or(|last| last.0 == prefix && last.1 < number)
    })
}
