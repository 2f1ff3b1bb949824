//! Setting a word or a short phrase as a block of outlines.

use mathgames_base::tag;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::figure::document;
use crate::text::{Fonts, Line, wrapped};
use crate::{Error, Point, Studio};

/// Any word may name a colour in some language, so a word has none unless it is known to name it.
const INK: &str = "#22272b";
const COLOURS: [(&str, &str); 7] = [
    ("#d62839", "red 赤 あか"),
    ("#1565c0", "blue 青 あお"),
    ("#2e7d32", "green 緑 みどり"),
    ("#e06500", "orange オレンジ"),
    ("#7b1fa2", "purple violet 紫 むらさき"),
    ("#00838f", "teal turquoise"),
    ("#8d5524", "brown 茶色 ちゃいろ"),
];
/// These come along with pasted text, and draw nothing.
const INVISIBLE: [char; 4] = ['\u{ad}', '\u{200b}', '\u{2060}', '\u{feff}'];
pub(super) const FONT_SIZE: f32 = 100.0;
/// In sizes of the type: from one baseline to the next, and between two lines' ink, at the least.
const LINE_HEIGHT: f32 = 1.12;
const LEADING: f32 = 0.08;
/// In terminal columns, of which a kana takes two: a line this short is never broken.
const SHORT_LINE: usize = 10;

/// `text` with accents composed (macOS keeps them apart in file names) and single spaces.
pub(crate) fn tidied(text: &str) -> String {
    text.replace(INVISIBLE, "").split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// A form in which two spellings of one word are equal. `x²` is still not `x2`, nor `Essen` `essen`.
pub(super) fn folded(text: &str) -> String {
    let usual_width = |c: char| match c {
        '\u{ff00}'..='\u{ffef}' => c.nfkc().collect(),
        _ => c.to_string(),
    };
    text.chars().map(usual_width).collect::<String>().nfc().collect()
}

pub(super) fn colour(text: &str) -> &'static str {
    let word = folded(text).to_lowercase();
    let named = COLOURS.iter().find(|(_, names)| names.split(' ').any(|name| name == word));
    named.map_or(INK, |(colour, _)| colour)
}

/// The SVG file of a word as it appears on a card.
pub(super) fn symbol_svg(text: &str, fonts: &Fonts) -> Result<String, Error> {
    let (mut d, reach) = block(text, fonts)?;
    if reads_upside_down(text) {
        let (x, y) = (reach.re, reach.im + 0.1 * FONT_SIZE);
        d += &format!("M-{x} {y}H{x}v{}H-{x}Z", 0.08 * FONT_SIZE);
    }
    let room = reach.re.max(reach.im) + 4.0 * FONT_SIZE;
    Ok(document(&tag!(path: d, fill = colour(text)).to_string(), Point::new(room, room), ""))
}

/// The path data of `text` on centred lines, with the first baseline through the origin; and how far
/// it reaches to each side and down.
pub(super) fn block(text: &str, fonts: &Fonts) -> Result<(String, Point), Error> {
    Studio::check_length(text)?;
    let (mut data, mut reach, mut baseline) = (String::new(), Point::default(), None::<f32>);
    for line in lines(text) {
        let line = Line::new(line, text, fonts)?;
        let y = baseline.map_or(0.0, |y| (y + LINE_HEIGHT).max(reach.im + LEADING + line.rise));
        data += &line.outline(Point::new(-line.width / 2.0, y) * FONT_SIZE, FONT_SIZE);
        (reach, baseline) = (Point::new(reach.re.max(line.width / 2.0), y + line.fall), Some(y));
    }
    Ok((data, reach * FONT_SIZE))
}

/// Whether a camera or a program made this name up, as in `IMG 2041` or `20240501 123045`.
pub(super) fn is_serial(name: &str) -> bool {
    const MAKERS: &str = "img imgp cimg mvimg dsc dscn dscf dcim pxl gopr dji pic pict picture photo \
        foto image images scan screenshot screen whatsapp untitled unnamed download \
        スクリーンショット 写真 画像 無題";
    let name = folded(name).to_lowercase();
    let first = name.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    let numbers = || name.split(|c: char| !c.is_ascii_digit()).map(str::len);
    let (digits, longest) = (numbers().sum::<usize>(), numbers().max().unwrap_or(0));
    let is_made = first.is_some_and(|first| MAKERS.split(' ').any(|maker| maker == first));
    is_made && digits > 0 || longest >= if first.is_some() { 6 } else { 8 } || digits >= 12
}

/// Cards lie at every angle, so 6 must not pass for 9, nor MOM for WOW.
fn reads_upside_down(text: &str) -> bool {
    const UPRIGHT: &str = "01869bqdpnuosxzMWHINOSXZ";
    const TURNED: &str = "01896qbpdunosxzWMHINOSXZ";
    if matches!(text, "N" | "Z") {
        return true;
    }
    let turned = text.chars().rev().map(|c| TURNED.chars().nth(UPRIGHT.find(c)?));
    turned
        .collect::<Option<String>>()
        .is_some_and(|turned| turned != text && !turned.starts_with('0'))
}

/// Breaks `text` where Unicode allows, into the most compact block: that has the largest letters.
pub(super) fn lines(text: &str) -> Vec<&str> {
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
        .map(|width| wrapped(text, |line| line.width() <= width))
        .min_by_key(diagonal)
        .unwrap_or_default()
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
    fn a_name_from_a_camera_is_told_from_a_word() {
        let made = "IMG 2041,DSC00012,P1010001,PXL 20240501 1,image (3),2024-05-01 12.30.45,写真 3";
        assert!(made.split(',').all(is_serial));
        assert!(!"cat,photo,56,1000000,7 x 8,R2D2,Apollo 11,1 May 2024".split(',').any(is_serial));
    }

    #[test]
    fn what_reads_as_something_else_upside_down_is_underlined() {
        for text in ["6", "9", "16", "68", "b", "u", "W", "no", "MOM"] {
            assert!(reads_upside_down(text), "{text}");
        }
        for text in ["", "8", "11", "69", "10", "26", "A", "pod", "SOS", "bat", "ね"] {
            assert!(!reads_upside_down(text), "{text}");
        }
    }
}
