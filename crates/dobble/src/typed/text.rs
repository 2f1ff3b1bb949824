//! From typed text to rows of names.

use std::borrow::Cow;
use std::collections::HashSet;

use mathgames_base::typed::{
    Line, Lines, List, SEPARATORS, Separator, Text, trim_separators, unnumbered,
};

use super::table::{self, CARD_WORDS, stem};
use super::{Builder, DeckLayout, FirstColumn, MOST_LINES, TypedDeck, too_large};
use crate::ParseError;
use crate::names::is_underline;

pub(super) fn read(text: &str, mut layout: DeckLayout) -> Result<TypedDeck, ParseError> {
    let text = Text::of_names(text)?;
    if let Some(line) = text.lines().nth(MOST_LINES) {
        return Err(too_large(line.number));
    }
    let mut notes = Vec::new();
    if text.comments().next().is_some() {
        let numbers = Vec::from_iter(text.comments().map(|line| line.number));
        notes.push(format!("Skipped as a comment: line {}.", crate::words::list(numbers.iter())));
    }
    let (bare, is_labelled) = without_labels(text.lines());
    let (lines, mut rows) = (Line { number: 1, text: &bare }.alone(), Builder::default());
    let mut unseparated = Vec::new();
    let is_bracketed = is_bracketed(lines.clone());
    if is_bracketed {
        add_lists(&lines.lists()?, &mut rows, &mut unseparated)?;
    } else if let Some(cards) = cards_within_lines(lines.clone()) {
        let is_run = is_run_together(cards.iter().copied());
        cards
            .into_iter()
            .try_for_each(|card| rows.push(card.number, symbols(card.text, is_run)))?;
    } else if is_run_together(lines.clone()) {
        notes.push("Read each character as a symbol.".to_owned());
        lines.into_iter().try_for_each(|line| rows.push(line.number, symbols(line.text, true)))?;
    } else {
        let separator = text.lines().separator();
        for row in lines.rows_by(separator) {
            let row = row?;
            if row.cells().nth(1).is_some() {
                rows.push(row.line, row.cells())?;
                continue;
            }
            // A spreadsheet quotes a whole card that was typed into one cell.
            let whole = String::from_iter(row.cells());
            if separator != Separator::Any && !whole.contains(SEPARATORS) {
                unseparated.push(row.line);
            }
            rows.push(row.line, symbols(&whole, false))?;
        }
    }
    if is_labelled || is_bracketed {
        layout.first_column = Some(FirstColumn::Symbols);
    }
    table::settle(rows.finish(notes), &unseparated, layout)
}

/// The symbols of one card, by its own separator.
fn symbols(card: &str, is_run_together: bool) -> Vec<Cow<'_, str>> {
    let card = trim_separators(card);
    match is_run_together && !card.contains(' ') {
        true => card.chars().map(|c| c.to_string().into()).collect(),
        false => Separator::of([card]).split(card).take(TypedDeck::MAX_PLACES + 1).collect(),
    }
}

/// The text without the label of each line, and whether it had those.
///
/// `Card 3` is always a label. `A:` or `3.` is one if most lines have one, no two are alike, and no
/// later symbol looks like one, as in a deck of sums or dates.
fn without_labels(lines: Lines<'_>) -> (Cow<'_, str>, bool) {
    let labels = Vec::from_iter(lines.clone().filter_map(|line| split_label(line.text)));
    if labels.is_empty() && !lines.clone().with_empty().any(|line| is_underline(line.text)) {
        return (lines.as_str().into(), false);
    }
    let is_alone = |rest: &str| rest.split(SEPARATORS).all(|cell| split_label(cell).is_none());
    let different = labels.iter().filter(|(label, _)| *label != "-").map(|(label, _)| label);
    let are_labels = 2 * labels.len() > lines.clone().count()
        && different.clone().collect::<HashSet<_>>().len() == different.count()
        && labels.iter().all(|(_, rest)| is_alone(rest));
    let mut bare = String::new();
    for line in lines.with_empty() {
        let label = split_label(line.text).filter(|(label, _)| are_labels || is_card_label(label));
        let text = label.map_or(line.text, |(_, rest)| rest);
        bare.extend([if is_underline(text) { "" } else { text }, "\n"]);
    }
    (bare.into(), are_labels)
}

/// `A` of `A: …` or `A = …`, `3` of `3. …`, `3) …` or `3 - …`, `Card 3` of `Card 3 …`, or `-` for a bullet.
pub(crate) fn split_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let end = line.find(|c: char| !c.is_alphanumeric() && !" #_".contains(c)).unwrap_or(line.len());
    let (label, marked) = (line[..end].trim_end(), &line[end..]);
    let rest = marked.strip_prefix(|_| true).unwrap_or(marked);
    let is_numbered = is_card_label(label) || label.trim_start_matches('#').parse::<u32>().is_ok();
    let is_apart = rest.starts_with([' ', '\t', '[']);
    match marked.chars().next() {
        _ if label.is_empty() => Some(("-", unnumbered([line])?[0])),
        Some(':' | '=' | '：') if is_apart || is_card_label(label) || marked.starts_with('：') => {
            Some((label, rest))
        }
        Some('.' | ')' | '-') if is_numbered && is_apart => Some((label, rest)),
        _ => {
            let (at, _) =
                label.match_indices(' ').take(2).find(|&(at, _)| is_card_label(&label[..at]))?;
            Some(line.split_at(at))
        }
    }
}

fn is_card_label(text: &str) -> bool {
    text.len() < 24 && text.ends_with(char::is_numeric) && CARD_WORDS.contains(&&*stem(text))
}

/// Tells lists in brackets from names that happen to have some, like `(a)` or `Bird(OK)`.
fn is_bracketed(lines: Lines<'_>) -> bool {
    const OPENERS: [char; 3] = ['[', '(', '{'];
    const CLOSERS: [char; 3] = [']', ')', '}'];
    let bare =
        lines.take(50).map(|line| split_label(line.text).map_or(line.text, |(_, rest)| rest));
    let sample = Vec::from_iter(bare.map(trim_separators));
    let opens_deck = |line: &&str| {
        let inside = line.strip_prefix(OPENERS).map(str::trim_start);
        inside
            .is_some_and(|inside| inside.is_empty() || inside.starts_with(OPENERS) || inside == "]")
    };
    let is_card = |line: &&&str| {
        let inside = line.strip_prefix(OPENERS).and_then(|rest| rest.split(CLOSERS).next());
        line.ends_with(CLOSERS)
            && inside
                .is_some_and(|it| it.contains(OPENERS) || Separator::Any.split(it).nth(1).is_some())
    };
    sample.iter().any(opens_deck) || 2 * sample.iter().filter(is_card).count() >= sample.len()
}

/// Each innermost list is a card. Any other text is a row too, so that a card never vanishes.
fn add_lists(
    outer: &List<'_>,
    rows: &mut Builder,
    strays: &mut Vec<usize>,
) -> Result<(), ParseError> {
    let add_stray = |text: &str, last: usize, rows: &mut Builder, strays: &mut Vec<usize>| {
        let lines = Line { number: last - text.matches('\n').count(), text }.alone();
        let is_row = |line: &Line<'_>| {
            let text = trim_separators(line.text);
            text.contains(char::is_alphanumeric)
                && !text.ends_with([':', '='])
                && !is_card_label(text)
        };
        strays.extend(lines.clone().filter(is_row).map(|line| line.number));
        lines.filter(is_row).try_for_each(|line| rows.push(line.number, symbols(line.text, false)))
    };
    for list in &outer.lists {
        add_stray(list.before, list.line, rows, strays)?;
        match list.lists.first() {
            Some(first)
                if first.before.trim().is_empty() || first.before.trim_end().ends_with(':') =>
            {
                add_lists(list, rows, strays)?
            }
            _ if list.text.trim().is_empty() && outer.lists.len() == 1 => {}
            _ => rows.push(list.line, list.items())?,
        }
    }
    add_stray(outer.tail, outer.line + outer.text.matches('\n').count(), rows, strays)
}

/// The cards of `1 2 3 / 1 4 5` on any lines, or of a lone line like `1,2,3; 1,4,5` or `123, 145.`
fn cards_within_lines<'a>(lines: Lines<'a>) -> Option<Vec<Line<'a>>> {
    let first = lines.first()?;
    let is_alone = lines.clone().nth(1).is_none();
    let marks: &[char] = if is_alone { &['/', '|', ';', ',', ' '] } else { &['/'] };
    let split = |line: Line<'a>, mark: char| {
        let cards = line.text.trim_end().trim_end_matches('.').split(mark).map(str::trim);
        cards.filter(|text| !text.is_empty()).map(move |text| Line { text, ..line })
    };
    let parts_cards = |&&mark: &&char| {
        let cards = Vec::from_iter(split(first, mark).take(50));
        let is_list = |card: &Line<'_>| card.words().nth(1).is_some();
        let are_codes = is_alone && cards.len() > 2 && !first.text.contains(char::is_lowercase);
        cards.len() > 1
            && cards.iter().all(is_list)
            && (is_alone || !first.text.contains(SEPARATORS))
            || are_codes && is_run_together(cards.into_iter())
    };
    let &mark = marks.iter().find(parts_cards)?;
    Some(lines.flat_map(|line| split(line, mark)).take(TypedDeck::MAX_CARDS + 1).collect())
}

/// Whether most cards are like `145` or `AB`: as many letters, digits or plain emoji, with no gaps.
fn is_run_together<'a>(cards: impl Iterator<Item = Line<'a>>) -> bool {
    let is_symbol = |c: char| {
        c.is_ascii_alphanumeric()
            || matches!(c, '\u{2600}'..='\u{27bf}' | '\u{2b50}' | '\u{1f300}'..='\u{1f3fa}' | '\u{1f400}'..='\u{1faff}')
    };
    let length = |card: Line<'_>| {
        let text = trim_separators(card.text);
        if text.chars().all(is_symbol) { text.chars().count() } else { 0 }
    };
    let lengths = Vec::from_iter(cards.take(50).map(length));
    let Some(&middle @ 2..) = lengths.get(lengths.len() / 2) else { return false };
    lengths.len() > 1
        && 3 * lengths.iter().filter(|&&length| length == middle).count() > 2 * lengths.len()
}
