//! Reading decks and lists of names from the user's files.

use std::path::Path;

use cli_kit::{Context, Input, Result};

use crate::{Names, Report, TypedDeck};

/// The largest deck takes 100 MB in numbers, so this leaves room for names.
const DECK_BYTES: u64 = 512 << 20;
const LIST_BYTES: u64 = 32 << 20;

/// Reads a list with one name on each line. A name that is there twice is an error.
pub(crate) fn read_names(path: &Path, context: &Context) -> Result<Vec<String>> {
    let names: Names = Input::read(path, LIST_BYTES)?.parse()?;
    names.notes().iter().for_each(|note| context.note(note));
    Ok(names.into_vec())
}

/// Reads and checks a deck, and notes any line that was not taken for a card.
pub(super) fn check_deck(path: &Path, context: &Context) -> Result<(TypedDeck, Report)> {
    let typed: TypedDeck = Input::read(path, DECK_BYTES)?.parse()?;
    typed.notes().iter().for_each(|note| context.note(note));
    let progress = context.progress("Checking the deck");
    let report = typed.check(&|done| progress.update(done))?;
    Ok((typed, report))
}

/// Reads a deck that has to be valid, and the name of each of its symbols.
pub(crate) fn read_deck(path: &Path, context: &Context) -> Result<(crate::Deck, Vec<String>)> {
    let (typed, report) = check_deck(path, context)?;
    if let Some(fault) = report.faults().first() {
        let file = path.display();
        anyhow::bail!("{file} is not a valid deck: {fault}; `dobble check` lists its faults");
    }
    Ok((report.into_deck().expect("it has no fault"), typed.names().to_vec()))
}
