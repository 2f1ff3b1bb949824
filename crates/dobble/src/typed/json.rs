//! Decks in JSON, read a card at a time so that a huge one never becomes a tree of values.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::{Builder, ParseError, TypedDeck};

#[derive(serde::Deserialize)]
struct Document<'a> {
    #[serde(borrow, alias = "deck")]
    cards: Vec<&'a RawValue>,
}

/// `None` if the text is not meant as JSON, or is a list that the reader of brackets may manage.
pub(super) fn read(text: &str) -> Result<Option<TypedDeck>, ParseError> {
    let cards = if starts_object(text) {
        let document = serde_json::from_str::<Document>(text);
        document.map_err(|error| ParseError::Json(error.to_string()))?.cards
    } else {
        let Ok(cards) = serde_json::from_str::<Vec<&RawValue>>(text) else { return Ok(None) };
        cards
    };
    let mut builder = Builder::default();
    let (mut line, mut counted) = (1, 0);
    for (number, card) in (1..).zip(cards) {
        let offset = card.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[counted..offset].bytes().filter(|&byte| byte == b'\n').count();
        counted = offset;
        let wrong = || ParseError::Json(format!("card {number} (line {line}) is something else"));
        let symbols: Vec<&RawValue> = serde_json::from_str(card.get()).map_err(|_| wrong())?;
        let names: Option<Vec<_>> = symbols.into_iter().map(name).collect();
        builder.push(line, names.ok_or_else(wrong)?)?;
    }
    Ok(Some(builder.finish(Vec::new())))
}

/// Tells `{"cards": …` from the set `{"cat", "dog"}`.
fn starts_object(text: &str) -> bool {
    let key = text.trim_start().strip_prefix('{').and_then(|t| t.trim_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"')).is_some_and(|(_, t)| t.trim_start().starts_with(':'))
}

fn name(symbol: &RawValue) -> Option<Cow<'_, str>> {
    let text = symbol.get();
    if text.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
        return Some(text.into());
    }
    serde_json::from_str::<String>(text).ok().map(Cow::from)
}
