//! Telling a title from a row with a word in it.

use super::text::{is_delimiter, is_padding, level_of};
use crate::ParseError;

/// The numbers and text of the lines that were passed over.
pub(crate) type Titles = Vec<(usize, String)>;

/// What programs write for a cell that is not a digit.
const CELL_WORDS: [&str; 6] = ["na", "nan", "null", "none", "true", "false"];

/// Whether a line cannot be read as a row, but may be a title. [`check`] settles that.
pub(crate) fn is_wordy(line: &str) -> bool {
    has_word(line) || is_heading(line) || is_size(line)
}

/// Letters that could be slips for 0, 1 or `#` make no word.
pub(crate) fn has_word(text: &str) -> bool {
    let is_telling = |word: &str| word.chars().any(|c| !"oOxXlI".contains(c));
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1 && is_telling(word))
}

/// Whether a line says that it is a title, as `# 100 levels` and `# 1` do.
pub(crate) fn is_heading(line: &str) -> bool {
    let Some(rest) = line.trim().strip_prefix('#') else { return false };
    let after = rest.trim_start_matches('#');
    let text = after.trim_start();
    let is_numbering = is_number(rest.trim_start()) && !text.starts_with('0');
    let is_apart = after.starts_with(' ');
    is_numbering || is_apart && text.starts_with(char::is_alphanumeric) && has_word(text)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_size(line: &str) -> bool {
    let line = line.trim_matches(|c| is_padding(c) || is_delimiter(c) || c == ':');
    let is_side = |side: &str| is_number(side) && side.len() < 5 && !side.starts_with('0');
    line.split_once(['x', 'X']).is_some_and(|(a, b)| is_side(a.trim()) && is_side(b.trim()))
}

/// Whether a field has the form of `1/20`, `12/25/26` or `2026/12/25`.
pub(crate) fn is_date(field: &str) -> bool {
    let lengths = Vec::from_iter(field.split('/').take(4).map(str::len));
    field.split('/').all(is_number)
        && matches!(lengths[..], [..=3, ..=3] | [..=2, ..=2, ..=2 | 4] | [4, ..=2, ..=2])
}

/// Refuses a [wordy](is_wordy) line that could hold cells, next to a board of `width` if there is one.
pub(crate) fn check(number: usize, line: &str, width: Option<usize>) -> Result<(), ParseError> {
    if is_heading(line) || !(holds_cells(line, width) || width.is_some_and(|it| is_row(line, it))) {
        return Ok(());
    }
    let cause = "expected a digit for each cell and no words, or a title, but this could be either: \
        remove the words from a row, or start a title with `# ` and a word";
    Err(ParseError::at(number, cause))
}

/// Whether three cells stand together, or as many as `width`. The number in `Level 100` is excused
/// from the first.
fn holds_cells(line: &str, width: Option<usize>) -> bool {
    let is_width = |cells| cells > 1 && Some(cells) == width;
    let fields = line.split(|c| is_padding(c) || is_delimiter(c) || "]:=()".contains(c));
    let mut run = 0;
    for field in fields.filter(|field| !field.is_empty()) {
        let before = &line[..field.as_ptr().addr() - line.as_ptr().addr()];
        let follows_word = before.trim_end_matches([' ', '(']).ends_with(char::is_alphabetic);
        if is_date(field) && follows_word {
            run = 0;
            continue;
        }
        for part in field.split('/') {
            let cells = cells_in(part);
            let is_numbering =
                follows_word && cells < 5 && is_number(field) && !field.starts_with('0');
            run = if cells == 1 { run + 1 } else { 0 };
            let cells = cells.max(run);
            if is_width(cells) || cells > 2 && !is_numbering {
                return true;
            }
            run *= usize::from(!line[before.len() + field.len()..].starts_with(':'));
        }
    }
    false
}

/// The length of a field of digits, or of signs. A mixture, such as `10.` or `#12`, is a number.
fn cells_in(field: &str) -> usize {
    let is_digits = field.chars().all(|c| c.is_ascii_digit() || c == '_');
    let is_signs = field.chars().all(|c| level_of(c).is_some() && !c.is_ascii_digit());
    if is_digits || is_signs { field.chars().count() } else { 0 }
}

/// Whether a line is a row of `width` with faulty cells, such as `1,NA,NA` or `1x1`.
fn is_row(line: &str, width: usize) -> bool {
    let is_cell = |field: &&str| {
        cells_in(field) == 1 || CELL_WORDS.iter().any(|word| field.eq_ignore_ascii_case(word))
    };
    let visible = || line.chars().filter(|&c| !is_padding(c) && !is_delimiter(c));
    if is_size(line) {
        return visible().count() == width && visible().all(|c| "01xX".contains(c));
    }
    let is_delimited = line.trim_matches(is_delimiter).contains(is_delimiter);
    let fields = line.split(|c| if is_delimited { is_delimiter(c) } else { c == ' ' });
    let fields = fields.map(|field| field.trim_matches(|c| is_padding(c) || c == ']'));
    let fields = Vec::from_iter(fields.filter(|field| !field.is_empty()));
    let has_cell = fields.iter().take(if is_delimited { width } else { 1 }).any(is_cell);
    has_cell && (fields.len() == width || width == 1 && !is_delimited)
}
