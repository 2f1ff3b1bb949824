//! Guesses at the slip behind a deck's faults.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use super::{Fault, FaultKind};
use crate::TypedDeck;
use crate::rows::Rows;

const MOST_HINTS: usize = 10;
/// Spellings are compared in pairs, which is for decks of a size that people type.
const MOST_SPELLINGS: usize = 1000;

pub(super) fn find(deck: &TypedDeck, holders: &Rows, faults: &[Fault]) -> Vec<String> {
    if faults.is_empty() {
        let everywhere = (0..).zip(holders.iter()).find(|(_, on)| on.len() == deck.cards.len());
        let hint = everywhere.filter(|_| deck.cards.len() > 2).map(|(symbol, _)| {
            format!("{} is on every card, so it is always the answer.", deck.quoted(symbol))
        });
        return hint.into_iter().collect();
    }
    let mut hints = look_alikes(deck, holders);
    if hints.is_empty() {
        hints.extend(suspects(faults).filter_map(|card| repair(deck, holders, card)));
    }
    if hints.is_empty() && deck.cards[0].iter().all(|&symbol| holders[symbol as usize].len() == 1) {
        let line = deck.lines[0];
        hints.push(format!("Line {line} matches no card. If it is a title, start it with \"# \"."));
    }
    hints.truncate(MOST_HINTS);
    hints
}

/// Names that are nearly the same, and that are never on a card together.
fn look_alikes(deck: &TypedDeck, holders: &Rows) -> Vec<String> {
    let per_card = deck.cards.usual_length();
    let could_be_one = |a: usize, b: usize| {
        holders[a].len() + holders[b].len() <= per_card
            && holders[a].iter().all(|card| holders[b].binary_search(card).is_err())
    };
    let hint = |a: usize, b: usize, how: &str| {
        let (rare, usual) = if holders[a].len() < holders[b].len() { (a, b) } else { (b, a) };
        let place = deck.called(holders[rare][0] as usize);
        let (rare, usual) = (deck.quoted(rare as u32), deck.quoted(usual as u32));
        format!("{rare} on {place} and {usual} {how}. Are they one symbol?")
    };
    let plain: Vec<String> = (deck.names().iter())
        .map(|name| name.to_lowercase().replace([' ', '_', '-'], ""))
        .collect();
    let mut hints = Vec::new();
    let mut first_of = HashMap::new();
    for (symbol, name) in plain.iter().enumerate() {
        match first_of.entry(name) {
            Entry::Occupied(first) if could_be_one(*first.get(), symbol) => {
                hints.push(hint(*first.get(), symbol, "differ only in letter case or spacing"));
            }
            entry => drop(entry.or_insert(symbol)),
        }
    }
    let is_word = |&symbol: &usize| {
        let name = &plain[symbol];
        (4..40).contains(&name.chars().count()) && !name.contains(char::is_numeric)
    };
    let words: Vec<usize> = (0..plain.len()).filter(is_word).take(MOST_SPELLINGS).collect();
    for (place, &a) in words.iter().enumerate() {
        let slips = words[..place]
            .iter()
            .filter(|&&b| could_be_one(a, b) && strsim::osa_distance(&plain[a], &plain[b]) == 1);
        hints.extend(slips.map(|&b| hint(b, a, "are spelled almost alike")));
    }
    hints
}

/// The cards that are in the most faults, counted from 0.
fn suspects(faults: &[Fault]) -> impl Iterator<Item = usize> {
    let mut blame = BTreeMap::new();
    for fault in faults.iter().filter(|fault| fault.kind != FaultKind::DuplicateCard) {
        fault.cards.iter().for_each(|card| *blame.entry(card - 1).or_insert(0) += 1);
    }
    let mut blame: Vec<(usize, i32)> = blame.into_iter().collect();
    blame.sort_by_key(|&(_, faults)| -faults);
    let worst = blame.first().map_or(0, |&(_, faults)| faults);
    let guilty = blame.into_iter().filter(move |&(_, faults)| 2 * faults > worst);
    guilty.map(|(card, _)| card).take(MOST_HINTS)
}

/// One symbol to add, remove or change, after which the card matches every other exactly once.
fn repair(deck: &TypedDeck, holders: &Rows, card: usize) -> Option<String> {
    let (symbols, usual) = (&deck.cards[card], deck.cards.usual_length());
    if symbols.len() > crate::MAX_SYMBOLS_PER_CARD + 1 {
        return None;
    }
    let others_with = |symbol: u32| {
        holders[symbol as usize].iter().map(|&other| other as usize).filter(|&other| other != card)
    };
    let mut shared = vec![0; deck.cards.len()];
    shared[card] = 1;
    symbols.iter().flat_map(|&symbol| others_with(symbol)).for_each(|other| shared[other] += 1);
    let removals: Vec<Option<u32>> = if symbols.len() < usual {
        vec![None]
    } else {
        symbols.iter().copied().map(Some).collect()
    };
    removals.into_iter().find_map(|removed| {
        let mut shared = shared.clone();
        removed.into_iter().flat_map(others_with).for_each(|other| shared[other] -= 1);
        let unmet: Vec<usize> = (0..shared.len()).filter(|&other| shared[other] == 0).collect();
        let meets_them = |&&symbol: &&u32| others_with(symbol).eq(unmet.iter().copied());
        let added = match unmet.first() {
            Some(&first) => Some(*deck.cards[first].iter().find(meets_them)?),
            None => None,
        };
        let size = symbols.len() + usize::from(added.is_some()) - usize::from(removed.is_some());
        if size != usual || shared.iter().any(|&count| count > 1) {
            return None;
        }
        let change = match (removed.map(|s| deck.quoted(s)), added.map(|s| deck.quoted(s))) {
            (Some(old), Some(new)) => format!("with {new} in place of {old}"),
            (Some(old), None) => format!("without {old}"),
            (None, new) => format!("with {} added", new?),
        };
        Some(format!("All would be well with {} {change}.", deck.called(card)))
    })
}
