//! A drawn board: a line for each row, with or without spaces, rules and numbers round it.

use super::words::{
    groups, is_comment, is_list, is_numbers, is_title, value, without_label, words,
};
use super::{ParseError, Purpose, board_of, columns, lines, quote};
use crate::{Board, Square};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Empty,
    Queen,
    Marked,
}

impl Cell {
    fn of(mark: char) -> Option<Self> {
        match mark {
            'Q' | 'q' | '♛' | '♕' | '👑' | '●' => Some(Self::Queen),
            'x' | 'X' | '#' | '*' | '×' => Some(Self::Marked),
            '.' | '-' | '_' | '·' | '・' | '□' | '⬜' | '⬛' => Some(Self::Empty),
            _ => None,
        }
    }
}

struct Row {
    line: usize,
    cells: Vec<Cell>,
    /// Nothing but dashes, or nothing but separators: a row only if the board needs it.
    maybe_filler: bool,
}

/// `None` if the text is not a drawing at all.
pub(super) fn read(text: &str, purpose: Purpose) -> Result<Option<Board>, ParseError> {
    let Some(mut rows) = matrix(text).or_else(|| drawn_rows(text)) else { return Ok(None) };
    let (drawn, remarks): (Vec<_>, Vec<_>) = lines(text)
        .partition(|(number, _)| rows.binary_search_by_key(number, |row| row.line).is_ok());
    // Some programs end every row with a separator, which then seems to open one more square. Where
    // other squares are blank too, that is a real one.
    let is_terminated = |&(_, line): &(usize, &str)| {
        let inner = line.strip_suffix(SEPARATORS).filter(|_| !is_numbers(line));
        inner.is_some_and(|inner| inner.split(SEPARATORS).all(|cell| words(cell).next().is_some()))
    };
    if rows.iter().all(|row| row.cells.len() == rows.len() + 1) && drawn.iter().all(is_terminated) {
        rows.iter_mut().for_each(|row| _ = row.cells.pop());
    }
    let n = rows.iter().find(|row| !row.maybe_filler).unwrap_or(&rows[0]).cells.len();
    rows.retain(|row| !row.maybe_filler || row.cells.len() == n);
    if rows.iter().filter(|row| !row.maybe_filler).count() == n {
        rows.retain(|row| !row.maybe_filler);
    }
    if let Some(row) = rows.iter().find(|row| row.cells.len() != n) {
        let cause = format!("this row has {} squares, but the first has {n}", row.cells.len());
        return Err(ParseError::at(row.line, cause));
    }
    for &(number, line) in &remarks {
        if let Some(stray) = slip(line, n) {
            let stray = quote(&stray.to_string());
            let cause = format!("{stray} is not a square: use Q, x or a full stop");
            return Err(ParseError::at(number, cause));
        }
    }
    if rows.len() != n {
        let cause = format!("the drawing is not square: it is {n} wide and {} high", rows.len());
        return Err(ParseError::new(cause));
    }
    let with = |kind: Cell| {
        (0..).zip(&rows).flat_map(move |(row, Row { cells, .. })| {
            let found = (0..).zip(cells).filter(move |&(_, &cell)| cell == kind);
            found.map(move |(column, _)| Square::new(row, column))
        })
    };
    let board = if purpose == Purpose::Check && with(Cell::Queen).next().is_none() {
        board_of(n, with(Cell::Marked))?
    } else {
        board_of(n, with(Cell::Queen))?.with_blocked(with(Cell::Marked)).map_err(ParseError::new)?
    };
    for (number, line) in remarks {
        check_remark(line, &board, purpose).map_err(|cause| ParseError::at(number, cause))?;
    }
    Ok(Some(board))
}

/// The stray mark in a line that is otherwise much like a row of `n` squares.
fn slip(line: &str, n: usize) -> Option<char> {
    let is_mark = |c: &char| !c.is_whitespace() && !",;|│┃║\"'[]".contains(*c);
    let line = line.trim_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let (known, strays): (Vec<char>, Vec<char>) =
        line.chars().filter(is_mark).partition(|&c| Cell::of(c).is_some());
    let is_frame = known.iter().chain(&strays).all(|c| "-_+=:".contains(*c));
    let is_row = known.len() >= strays.len() && (known.len() + strays.len()).abs_diff(n) < 2;
    strays.first().copied().filter(|_| is_row && !is_frame && !is_list(line))
}

/// A line beside a drawing may be a title, a frame, its size, labels, or the same queens as a list.
fn check_remark(line: &str, board: &Board, purpose: Purpose) -> Result<(), &'static str> {
    let (list, n) = (without_label(line), board.size());
    let counts_from = |start: u32| {
        let digits = line.chars().filter_map(|c| c.to_digit(10));
        words(line).map(value).eq((start..start + n).map(Some))
            || digits.eq((start..start + n).map(|label| label % 10))
    };
    let is_labels = is_numbers(line) && (counts_from(0) || counts_from(1));
    if is_labels || words(line).map(value).eq([Some(n)]) {
        Ok(())
    } else if is_list(list) {
        // The commands write both forms, and their reader may have edited only one.
        let listed = columns::read(line, purpose).unwrap_or_default();
        let agrees = matches!(&listed[..], [listed] if listed.queens() == board.queens());
        agrees
            .then_some(())
            .ok_or("these columns are not those of the drawing; delete one or the other")
    } else if is_title(list) || is_comment(line) {
        Ok(())
    } else {
        Err("this is neither a row of the drawing nor a title")
    }
}

/// Rows of noughts and ones.
fn matrix(text: &str) -> Option<Vec<Row>> {
    let digits = |(line, text): (usize, &str)| {
        let mut cells = Vec::new();
        for word in words(text) {
            let whole = word.contains(['.', 'e', 'E']).then(|| value(word)).flatten();
            let digits = word.chars().filter(|_| whole.is_none()).map(|c| c.to_digit(10));
            for digit in whole.map(Some).into_iter().chain(digits) {
                cells.push(*[Cell::Empty, Cell::Queen].get(digit? as usize)?);
            }
        }
        (cells.len() > 2).then_some(Row { line, cells, maybe_filler: false })
    };
    let numeric = lines(text).filter(|(_, line)| is_numbers(line));
    let parts = numeric.flat_map(|(number, line)| groups(line).map(move |part| (number, part)));
    let rows = parts.filter(|(_, part)| is_numbers(part)).map(digits);
    rows.collect::<Option<Vec<Row>>>().filter(|rows| rows.len() > 2)
}

fn drawn_rows(text: &str) -> Option<Vec<Row>> {
    let row = |(line, text): (usize, &str)| {
        let plain = |fill: &str| text.trim().chars().all(|c| fill.contains(c));
        Some(Row { line, cells: cells(text)?, maybe_filler: plain("-_") || plain(",;\t\" ") })
    };
    let rows: Vec<Row> = lines(text).filter_map(row).collect();
    // A single mark between numbers is a slip in a list, not a board of one square with labels.
    if let [only] = &rows[..]
        && lines(text).any(|(number, line)| number == only.line && line.contains(char::is_numeric))
    {
        return None;
    }
    // The gaps in a list of columns look like empty squares, but do not make a board of them.
    let is_bare = |row: &Row| row.cells.iter().all(|&cell| cell == Cell::Empty);
    let is_square = rows.len() > 1 && rows[0].cells.len() == rows.len() && has_row_labels(text);
    if rows.iter().all(is_bare) && !is_square && lines(text).any(|(_, line)| is_list(line)) {
        return None;
    }
    // A list of columns may have a stray line or two that would pass for a row.
    let drawn = rows.iter().any(|row| row.cells.contains(&Cell::Queen))
        || rows.iter().filter(|row| !row.maybe_filler).count() > 2
        || !(rows.is_empty() || lines(text).any(|(_, line)| is_numbers(line)));
    drawn.then_some(rows)
}

/// Whether the numbers that start the drawn lines, if any, count up or down as labels do.
fn has_row_labels(text: &str) -> bool {
    let drawn = lines(text).filter(|(_, line)| cells(line).is_some());
    let labels: Vec<u32> = drawn.filter_map(|(_, line)| value(words(line).next()?)).collect();
    labels.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
}

fn is_rule(line: &str) -> bool {
    line.contains(['+', '=', '─', '━', '═']) || line.contains('|') && line.contains("--")
}

/// The squares of a line, if it is a row of a drawing.
fn cells(line: &str) -> Option<Vec<Cell>> {
    const BARS: [char; 4] = ['|', '│', '┃', '║'];
    let label = |c: char| c.is_ascii_digit() || c == ' ';
    let line = line.trim_start_matches(label).trim_start_matches(':').trim_end_matches(label);
    if line.contains(|c: char| c.is_ascii_digit()) || is_rule(line) {
        return None;
    }
    let line = line.strip_prefix(BARS).and_then(|inner| inner.strip_suffix(BARS)).unwrap_or(line);
    let is_mark = |c: &char| !c.is_whitespace() && !"\"'[]".contains(*c);
    // Between separators, a blank is an empty square; but a list of rows ends each with a comma.
    let line = if line.contains(['[', '"', '\'']) { line.trim_end_matches(',') } else { line };
    let fields = line.split(|c| BARS.contains(&c) || SEPARATORS.contains(&c));
    let fields: Vec<Vec<char>> =
        fields.map(|field| field.chars().filter(is_mark).collect()).collect();
    let cells: Option<Vec<Cell>> = if fields.len() > 1 && fields.iter().all(|field| field.len() < 2)
    {
        fields
            .iter()
            .map(|field| field.first().map_or(Some(Cell::Empty), |&c| Cell::of(c)))
            .collect()
    } else {
        fields.into_iter().flatten().map(Cell::of).collect()
    };
    cells.filter(|cells| !cells.is_empty())
}
