//! A drawn board: a line for each row, with or without spaces, rules and numbers round it.

use super::columns::{is_list, value, words};
use super::{ParseError, Purpose, board_of, lines, quote};
use crate::{Board, Square};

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
    // Some programs end every row with a separator, which then seems to open one more square.
    let is_terminated =
        |(_, line): (usize, &str)| line.ends_with([',', ';', '\t']) || cells(line).is_none();
    if rows.iter().all(|row| row.cells.len() == rows.len() + 1) && lines(text).all(is_terminated) {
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
    if rows.len() != n {
        return Err(not_square(text, &rows, n));
    }
    let with = |kind: Cell| {
        (0..).zip(&rows).flat_map(move |(row, Row { cells, .. })| {
            let found = (0..).zip(cells).filter(move |&(_, &cell)| cell == kind);
            found.map(move |(column, _)| Square::new(row, column))
        })
    };
    if purpose == Purpose::Check && with(Cell::Queen).next().is_none() {
        return board_of(n, with(Cell::Marked)).map(Some);
    }
    let board = board_of(n, with(Cell::Queen))?;
    board.with_blocked(with(Cell::Marked)).map(Some).map_err(ParseError::new)
}

/// Blames a line that looks like a row with a slip in it, if there is one.
fn not_square(text: &str, rows: &[Row], n: usize) -> ParseError {
    let slip = lines(text).filter(|(_, line)| cells(line).is_none()).find_map(|(number, line)| {
        let known = line.chars().filter(|&c| Cell::of(c).is_some()).count();
        let stray =
            line.chars().find(|&c| Cell::of(c).is_none() && c.is_alphanumeric() && !c.is_numeric());
        let stray = stray
            .or_else(|| line.chars().find(|&c| Cell::of(c).is_none() && !" \t,;|".contains(c)))?;
        (2 * known >= n && !is_rule(line)).then_some((number, stray))
    });
    match slip {
        Some((line, stray)) if rows.len() < n => {
            let stray = quote(&stray.to_string());
            ParseError::at(line, format!("{stray} is not a square: use Q, x or a full stop"))
        }
        _ => ParseError::new(format!(
            "the drawing is not square: it is {n} wide and {} high",
            rows.len()
        )),
    }
}

fn is_numbers(line: &str) -> bool {
    words(line).next().is_some() && words(line).all(|word| value(word).is_some())
}

/// Rows of noughts and ones.
fn matrix(text: &str) -> Option<Vec<Row>> {
    let digits = |(line, text): (usize, &str)| {
        let cell = |digit| [Cell::Empty, Cell::Queen].get(digit as usize - '0' as usize).copied();
        let digits =
            words(text).flat_map(|word| word.split(['.', 'e', 'E']).take(1).flat_map(str::chars));
        let cells: Vec<Cell> =
            digits.filter(char::is_ascii_digit).map(cell).collect::<Option<_>>()?;
        (cells.len() > 2).then_some(Row { line, cells, maybe_filler: false })
    };
    let rows = lines(text).filter(|(_, line)| is_numbers(line)).map(digits);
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
    let is_square = rows.len() > 1 && rows[0].cells.len() == rows.len();
    if rows.iter().all(is_bare) && !is_square && lines(text).any(|(_, line)| is_list(line)) {
        return None;
    }
    // A list of columns may have a stray line or two that would pass for a row.
    let drawn = rows.iter().any(|row| row.cells.contains(&Cell::Queen))
        || rows.iter().filter(|row| !row.maybe_filler).count() > 2
        || !(rows.is_empty() || lines(text).any(|(_, line)| is_numbers(line)));
    drawn.then_some(rows)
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
    let fields = line.split(|c| BARS.contains(&c) || matches!(c, ',' | ';' | '\t'));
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
