//! Setting a word or a short phrase as SVG text.

use std::fmt::Write;

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::figure::{document, escape};
use crate::{Error, Point, Studio};

/// Dark enough to read on white, and to survive a black-and-white printer.
const COLOURS: [&str; 8] =
    ["#d62839", "#1565c0", "#2e7d32", "#e06500", "#7b1fa2", "#00838f", "#8d5524", "#37474f"];
pub(super) const FONT_SIZE: f32 = 100.0;
const LINE_HEIGHT: f32 = 112.0;
/// In terminal columns, of which a kana takes two: a line this short is never broken.
const SHORT_LINE: usize = 10;

/// `text` with accents composed (macOS keeps them apart in file names) and single spaces.
pub(super) fn tidied(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// A form in which two spellings of one word are equal.
pub(super) fn folded(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

/// A word as it appears on a card. `hash` picks its colour.
pub(super) fn symbol_svg(text: &str, hash: u64) -> Result<String, Error> {
    let colour = COLOURS[(hash >> 32) as usize % COLOURS.len()];
    let underline = if reads_upside_down(text) { r#" text-decoration="underline""# } else { "" };
    svg(text, &format!(r#"fill="{colour}"{underline}"#))
}

/// `text` on centred lines, with the given presentation attributes.
pub(super) fn svg(text: &str, attributes: &str) -> Result<String, Error> {
    let length = text.chars().count();
    if length > Studio::MAX_WORD_LENGTH {
        return Err(Error::WordTooLong(length));
    }
    // XML cannot hold these, and no font draws them.
    if let Some(character) =
        text.chars().find(|&c| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'))
    {
        return Err(Error::MissingCharacter(character));
    }
    let mut markup = format!(r#"<g font-size="{FONT_SIZE}" text-anchor="middle" {attributes}>"#);
    for (row, line) in lines(text).into_iter().enumerate() {
        let _ = write!(markup, r#"<text y="{}">{}</text>"#, row as f32 * LINE_HEIGHT, escape(line));
    }
    let room = 2.0 * FONT_SIZE * (length + 2) as f32;
    Ok(document(&(markup + "</g>"), Point::new(room, room), ""))
}

/// Cards lie at every angle, so 6 must not pass for 9, nor b for q.
fn reads_upside_down(text: &str) -> bool {
    if text.len() == 1 && "bqdpnuMWNZ".contains(text) {
        return true;
    }
    let turned = text.chars().rev().map(|digit| match digit {
        '0' | '1' | '8' => Some(digit),
        '6' => Some('9'),
        '9' => Some('6'),
        _ => None,
    });
    turned
        .collect::<Option<String>>()
        .is_some_and(|turned| turned != text && !turned.starts_with('0'))
}

/// Breaks `text` where Unicode allows, into the most compact block: that has the largest letters.
fn lines(text: &str) -> Vec<&str> {
    if text.width() <= SHORT_LINE {
        return vec![text];
    }
    let diagonal = |lines: &Vec<&str>| {
        // Charging a line for more than its height keeps the block wider than tall.
        let (width, height) =
            (lines.iter().map(|line| line.width()).max().unwrap_or(0), 4 * lines.len());
        width * width + height * height
    };
    (1..=text.width())
        .rev()
        .map(|width| wrapped(text, width))
        .min_by_key(diagonal)
        .unwrap_or_default()
}

fn wrapped(text: &str, width: usize) -> Vec<&str> {
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for (next, _) in unicode_linebreak::linebreaks(text) {
        if end > start && text[start..next].trim_end().width() > width {
            lines.push(text[start..end].trim_end());
            start = end;
        }
        end = next;
    }
    lines.push(&text[start..]);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_break_into_compact_blocks_and_words_stay_whole() {
        assert_eq!(lines("ice cream"), ["ice cream"]);
        assert_eq!(lines("hippopotamus"), ["hippopotamus"]);
        assert_eq!(lines("Statue of Liberty"), ["Statue of", "Liberty"]);
        assert_eq!(lines("しょうぼうしゃ"), ["しょうぼ", "うしゃ"]);
    }

    #[test]
    fn what_reads_as_something_else_upside_down_is_underlined() {
        for text in ["6", "9", "16", "68", "b", "u", "W"] {
            assert!(reads_upside_down(text), "{text}");
        }
        for text in ["", "8", "11", "69", "10", "26", "A", "bun", "ね"] {
            assert!(!reads_upside_down(text), "{text}");
        }
    }
}
