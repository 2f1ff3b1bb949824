//! A list of columns: `2 4 1 3`, with any separators, from 1 or from 0, and perhaps with gaps.

use super::{ParseError, Purpose, board_of, lines, quote};
use crate::{Board, Square};

/// The value that stands for a row with no queen.
const GAP: u32 = u32::MAX;

/// All the numbers of a file, and how they were laid out.
#[derive(Default)]
struct Numbers {
    values: Vec<u32>,
    /// The largest, and its line.
    largest: (u32, usize),
    /// How many the first line has, and whether every line has as many.
    width: usize,
    rectangular: bool,
    /// How many lines have any.
    lines: usize,
}

pub(super) fn read(text: &str, purpose: Purpose) -> Result<Vec<Board>, ParseError> {
    let Numbers { mut values, largest: (largest, line), width, rectangular, lines } =
        numbers(text, purpose)?;
    let is_pairs = rectangular && lines > 3 && width == 2;
    // A board that is to be completed has no two queens in column 0, nor any in column n beside it.
    let zeros = values.iter().filter(|&&value| value == 0).count();
    if purpose == Purpose::Completion
        && !is_pairs
        && (zeros > 1 || largest as usize == values.len())
    {
        values.iter_mut().filter(|value| **value == 0).for_each(|value| *value = GAP);
    }
    let base = u32::from(!values.contains(&0));
    let fits = |n: usize| (largest.saturating_sub(base) as usize) < n;
    let list = |columns: &[u32]| {
        let queens = (0..).zip(columns).filter(|&(_, &column)| column != GAP);
        board_of(columns.len(), queens.map(|(row, column)| Square::new(row, column - base)))
    };
    // Read as one list, each of these layouts would repeat nearly every column.
    if rectangular && lines > 1 && width > 3 && fits(width) {
        return values.chunks(width).map(list).collect();
    }
    if is_pairs && fits(lines) && !values.contains(&GAP) {
        let pairs = values.chunks(2).map(|pair| Square::new(pair[0] - base, pair[1] - base));
        return Ok(vec![board_of(lines, pairs)?]);
    }
    let starts_with_size =
        width == 1 && lines < values.len() && values[0] as usize == values.len() - 1;
    let columns = &values[usize::from(starts_with_size)..];
    if columns.iter().any(|&column| column != GAP && (column - base) as usize >= columns.len()) {
        let (n, last) = (columns.len(), columns.len() + base as usize - 1);
        let cause =
            format!("column {largest} is off the board: {n} queens use columns {base} to {last}");
        return Err(ParseError::at(line, cause));
    }
    Ok(vec![list(columns)?])
}

fn numbers(text: &str, purpose: Purpose) -> Result<Numbers, ParseError> {
    let mut found = Numbers { rectangular: true, ..Numbers::default() };
    for (number, line) in lines(text).filter(|(_, line)| !line.trim_start().starts_with('#')) {
        let (line, before) = (without_label(line), found.values.len());
        let bad =
            words(line).find(|word| entry(word).map(|value| found.values.push(value)).is_none());
        if let Some(word) = bad {
            if before > 0 || !is_title(line) {
                let cause = format!("expected a column number, but found {}", quote(word));
                return Err(ParseError::at(number, cause));
            }
            found.values.clear();
        }
        if found.values.len() > before && has_empty_cell(line, purpose) {
            let cause = "a cell is empty: write a full stop for a row that has no queen";
            return Err(ParseError::at(number, cause));
        }
        let columns = found.values[before..].iter().filter(|&&value| value != GAP);
        let largest = match (columns.max(), found.values.len() - before) {
            (Some(&largest), _) => largest,
            (None, 0) => continue,
            (None, _) => 0,
        };
        found.largest = found.largest.max((largest, number));
        if before == 0 {
            found.width = found.values.len();
        }
        found.rectangular &= found.values.len() - before == found.width;
        found.lines += 1;
    }
    if found.values.is_empty() {
        return Err(ParseError::new("found no board: expected a list of columns or a drawing"));
    }
    Ok(found)
}

/// Empty cells round a solution are only padding. Round a partial one they could be rows.
fn has_empty_cell(line: &str, purpose: Purpose) -> bool {
    let line = if purpose == Purpose::Check { line.trim_matches([',', ';', ' ']) } else { line };
    line.starts_with([',', ';']) || line.contains(",,") || line.contains(";;")
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let separates =
        |c: char| !c.is_ascii_digit() && (c.is_whitespace() || ",;|[](){}\"'、".contains(c));
    line.split(separates).filter(|word| !word.is_empty())
}

/// A column, or a mark for a row that has no queen.
fn entry(word: &str) -> Option<u32> {
    let gap = || ([".", "-", "_", "?", "null"].contains(&word)).then_some(GAP);
    value(word).filter(|&value| value != GAP).or_else(gap)
}

/// Whether a line is a list that has a column in it, though its gaps may look like a drawing.
pub(super) fn is_list(line: &str) -> bool {
    words(line).all(|word| entry(word).is_some()) && words(line).any(|word| value(word).is_some())
}

/// Numerical programs write whole numbers as `3.0` or `3.0e+00`.
pub(super) fn value(word: &str) -> Option<u32> {
    let whole = |number: f64| Some(number as u32).filter(|&whole| f64::from(whole) == number);
    word.parse().ok().or_else(|| whole(word.parse().ok()?))
}

/// Drops a name such as `queens =` from before a list. `n = 8` is a title, and is left whole.
fn without_label(line: &str) -> &str {
    let is_list = |rest: &str| words(rest).take(2).filter_map(entry).count() == 2;
    match line.split_once(':').or_else(|| line.split_once('=')) {
        Some(("Columns", rest)) => rest,
        Some((label, rest)) if label.contains(char::is_alphabetic) && is_list(rest) => rest,
        _ => line,
    }
}

/// A line that is mostly numbers is a list with a slip in it, and must not be passed over.
fn is_title(line: &str) -> bool {
    let numeric =
        |word: &&str| !word.contains(char::is_alphabetic) && word.contains(char::is_numeric);
    2 * words(line).filter(numeric).count() <= words(line).count()
}
