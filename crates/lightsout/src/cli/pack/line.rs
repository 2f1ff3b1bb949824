//! A level on one line, perhaps between a name and other columns.

use crate::Board;
use crate::board::text::{holds_rows, level_of};
use crate::board::title::{has_word, is_date, is_heading};
use crate::puzzle::split_game_id;

const SEPARATORS: [char; 9] = [' ', '\t', ';', ',', ':', '=', '"', '(', ')'];

/// What comes before a line's level, the level, and what follows it. The level may be faulty.
///
/// `Level 10/11` is a title if it is `above_rows`.
pub(super) fn split(line: &str, above_rows: bool) -> Option<[&str; 3]> {
    if is_heading(line) {
        return None;
    }
    let start = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
    let around = |part| [&line[..start(part)], part, &line[start(part) + str::len(part)..]];
    let is_id = |field: &&str| split_game_id(field).is_some_and(|(_, rest)| rest.starts_with(':'));
    if let Some(id) = line.split([' ', '\t', ';', '"']).find(is_id) {
        return Some(around(id));
    }
    let is_board =
        |text: &str| holds_rows(text) && !has_word(text) && text.parse::<Board>().is_ok();
    if is_board(line) {
        return Some(around(line));
    }

    let fields = || line.split(SEPARATORS).filter(|field| !field.is_empty());
    let is_in_title = |field: &str| {
        let is_small_board = is_wide(field)
            && is_board(field)
            && (field.find('/') == Some(3) || field.chars().all(|c| "01/".contains(c)));
        line[..start(field)].trim_end_matches([' ', '(']).ends_with(char::is_alphabetic)
            && is_date(field)
            && (above_rows || !is_small_board)
    };
    let slashed = fields().find(|field| joins_cells(line, field) && !is_in_title(field));
    // The name ends with the last word, date or colon before the board.
    let head = &line[..slashed.map_or(line.len(), start)];
    let words = head.split(SEPARATORS).filter(|field| has_word(field) || is_date(field));
    let name = words.chain(head.matches([':', '='])).map(|part| start(part) + part.len()).max();
    let rest = line[name.unwrap_or(0)..].trim_start_matches(SEPARATORS);
    if is_board(rest) {
        return Some(around(rest));
    }
    // A column is the board only if it is quoted, or cannot be the ends of rows with parted cells.
    let slashed = slashed?;
    let quoted = line.split('"').skip(1).step_by(2).find(|column| is_board(column));
    let is_only = |&field: &_| {
        let [before, _, after] = around(field);
        is_wide(field) && !before.trim_end().ends_with('/') && !after.trim_start().starts_with('/')
    };
    Some(around(quoted.or(Some(slashed).filter(is_only)).unwrap_or(rest)))
}

/// Whether each row in a field has more than one cell.
fn is_wide(field: &str) -> bool {
    field.trim_end_matches('/').split('/').all(|row| row.chars().count() > 1)
}

/// Whether a field of `line` holds a `/` with cells beside it and no word.
fn joins_cells(line: &str, field: &str) -> bool {
    let start = field.as_ptr().addr() - line.as_ptr().addr();
    let ends = |c| c == '/' || SEPARATORS.contains(&c);
    field.match_indices('/').any(|(at, _)| {
        let left = line[..start + at].trim_end().rsplit(ends).next().unwrap_or_default();
        let right = line[start + at + 1..].trim_start().split(ends).next().unwrap_or_default();
        [left, right].iter().all(|side| !side.is_empty() && !has_word(side))
            && left.chars().chain(right.chars()).any(|c| level_of(c).is_some())
    })
}
