//! A list of columns: `2 4 1 3`, with any separators, from 1 or from 0, and perhaps with gaps.

use std::ops::Range;

use super::words::{GAP, entry, groups, is_comment, is_title, without_label, words};
use super::{ParseError, Purpose, board_of, lines, quote};
use crate::{Board, Square};

const EMPTY_CELL: &str = "a cell is empty: write a full stop for a row that has no queen";

/// All the entries of a file, and how they were laid out.
#[derive(Default)]
struct Entries {
    values: Vec<u32>,
    /// Where several stand together, on one line or in one pair of brackets.
    runs: Vec<Run>,
    first_line: usize,
    /// The line that has the largest column.
    largest_line: usize,
    /// Whether a heading says that pairs have the column before the row.
    column_first: bool,
}

struct Run {
    line: usize,
    places: Range<usize>,
}

pub(super) fn read(text: &str, purpose: Purpose) -> Result<Vec<Board>, ParseError> {
    let mut entries = Entries::read(text, purpose)?;
    entries.remove_size()?;
    let Entries { values, runs, .. } = &entries;
    if runs.len() > 1 && runs.iter().all(|run| run.places.len() == 2) {
        return Ok(vec![entries.pairs()?]);
    }
    // A board that is to be completed has no two queens in column 0, nor any in column n beside it.
    if purpose == Purpose::Completion && !values.contains(&GAP) && has_zeros_for_gaps(values) {
        entries.values.iter_mut().filter(|value| **value == 0).for_each(|value| *value = GAP);
    }
    entries.lists()
}

/// Whether the zeros in a list cannot be columns that count from 0.
pub(super) fn has_zeros_for_gaps(values: &[u32]) -> bool {
    let zeros = values.iter().filter(|&&value| value == 0).count();
    zeros > 1 || zeros == 1 && values.iter().any(|&value| value as usize == values.len())
}

/// The board with a queen in each of `columns`, which count from `base`.
pub(super) fn board_from(columns: &[u32], base: u32) -> Result<Board, ParseError> {
    let queens = (0..).zip(columns).filter(|&(_, &column)| column != GAP);
    board_of(columns.len(), queens.map(|(row, column)| Square::new(row, column - base)))
}

fn largest(values: &[u32]) -> u32 {
    values.iter().copied().filter(|&value| value != GAP).max().unwrap_or(0)
}

impl Entries {
    fn read(text: &str, purpose: Purpose) -> Result<Self, ParseError> {
        let mut found = Self::default();
        let (mut most, mut last_line, mut blank, mut last) = (0, 0, None, (0, ""));
        for (number, line) in lines(text) {
            let after_blank = std::mem::replace(&mut last_line, number) + 1 < number;
            if is_comment(line) {
                continue;
            }
            let (line, before) = (without_label(line), found.values.len());
            if let Err(word) = found.add(number, line) {
                if before > 0 || !is_title(line) {
                    let cause = format!("expected a column number, but found {}", quote(word));
                    return Err(ParseError::at(number, cause));
                }
                let first = words(line).next().unwrap_or_default().to_lowercase();
                let column_first = ["x", "col", "column"].contains(&first.as_str());
                found = Self { column_first, ..Self::default() };
            }
            if found.values.len() == before {
                continue;
            }
            if has_empty_cell(line, purpose) {
                return Err(ParseError::at(number, EMPTY_CELL));
            }
            if before == 0 {
                found.first_line = number;
            } else if after_blank {
                blank.get_or_insert(number - 1);
            }
            (most, found.largest_line) =
                (most, found.largest_line).max((largest(&found.values[before..]), number));
            last = (number, line);
        }
        if found.values.is_empty() {
            return Err(ParseError::new("found no board: expected a list of columns or a drawing"));
        }
        // A spreadsheet saves an empty cell as a blank line in a column, or as nothing in a row.
        let hidden = match found.runs.len() {
            0 => blank.filter(|_| !found.values.contains(&GAP)),
            1 => last.1.trim_end_matches(' ').ends_with([',', ';', '\t']).then_some(last.0),
            _ => None,
        };
        match hidden {
            Some(line) if purpose == Purpose::Completion => Err(ParseError::at(line, EMPTY_CELL)),
            _ => Ok(found),
        }
    }

    /// Adds the entries of a line, up to a word that is not one.
    fn add<'a>(&mut self, line: usize, text: &'a str) -> Result<(), &'a str> {
        for group in groups(text) {
            let start = self.values.len();
            for word in words(group) {
                self.values.push(entry(word).ok_or(word)?);
            }
            if self.values.len() > start + 1 {
                self.runs.push(Run { line, places: start..self.values.len() });
            }
        }
        Ok(())
    }

    /// A number alone on the first line, above longer lines, is the size of the board.
    fn remove_size(&mut self) -> Result<(), ParseError> {
        let (size, rest) = (self.values[0], self.values.len() - 1);
        let Some(first) = self.runs.first() else {
            if rest > 3 && size as usize == rest && self.base() == 1 && self.span() == rest {
                let cause = format!("{size} could be the size or a column; if the size, delete it");
                return Err(ParseError::at(self.first_line, cause));
            }
            return Ok(());
        };
        if first.places.start != 1 {
            return Ok(());
        }
        let is_matched = |run: &Run| run.places.len() == size as usize;
        let is_pairs = self.runs.len() == size as usize && rest == 2 * self.runs.len();
        if size as usize != rest && !is_pairs && !self.runs.iter().all(is_matched) {
            let cause = format!("a number alone is the size, but {rest} columns follow it");
            return Err(ParseError::at(self.first_line, cause));
        }
        self.values.remove(0);
        self.runs.iter_mut().for_each(|Run { places: p, .. }| *p = p.start - 1..p.end - 1);
        Ok(())
    }

    fn base(&self) -> u32 {
        u32::from(!self.values.contains(&0))
    }

    /// The size of the smallest board that has all the columns.
    fn span(&self) -> usize {
        largest(&self.values) as usize + 1 - self.base() as usize
    }

    fn is_all_runs(&self) -> bool {
        self.runs.iter().map(|run| run.places.len()).sum::<usize>() == self.values.len()
    }

    fn pairs(&self) -> Result<Board, ParseError> {
        let (n, base) = (self.runs.len(), self.base());
        if !self.is_all_runs() || self.span() != n || self.values.contains(&GAP) {
            let cause = "pairs of row and column must give a queen for every row; \
                for fewer queens, write a list with gaps, such as 2 . . 3";
            return Err(ParseError::at(self.runs[0].line, cause));
        }
        let (row, column) = if self.column_first { (1, 0) } else { (0, 1) };
        let square = |pair: &[u32]| Square::new(pair[row] - base, pair[column] - base);
        board_of(n, self.values.chunks(2).map(square))
    }

    /// A list for each run, or one list that goes on over several lines.
    fn lists(&self) -> Result<Vec<Board>, ParseError> {
        let (base, span) = (self.base(), self.span());
        let list = |line: usize, columns: &[u32]| {
            let (most, n) = (largest(columns), columns.len());
            let last = n + base as usize - 1;
            if most as usize > last {
                let cause =
                    format!("column {most} is off the board, whose columns are {base} to {last}");
                return Err(ParseError::at(line, cause));
            }
            board_from(columns, base)
        };
        // Read as one list, several would use only its first columns, and repeat them.
        let given = self.values.iter().filter(|&&value| value != GAP).count();
        let widest = self.runs.iter().map(|run| run.places.len()).max().unwrap_or(0);
        let is_split = (2..self.values.len()).contains(&widest);
        if !is_split || span > widest && given < span + 2 {
            return Ok(vec![list(self.largest_line, &self.values)?]);
        }
        if !self.is_all_runs() || self.runs.iter().any(|run| run.places.len() < 4) {
            let cause = "these lines are neither one list of columns nor a whole list each";
            return Err(ParseError::at(self.first_line, cause));
        }
        self.runs.iter().map(|run| list(run.line, &self.values[run.places.clone()])).collect()
    }
}

/// Empty cells round a solution are only padding. Round a partial one they could be rows.
fn has_empty_cell(line: &str, purpose: Purpose) -> bool {
    let separates = |&c: &char| line.trim_start().contains(c);
    let Some(separator) = [',', ';', '|', '\t'].into_iter().find(separates) else {
        return false;
    };
    let line = line.trim_matches(' ');
    let line = match purpose {
        Purpose::Check => line.trim_matches([separator, ' ', '"']),
        Purpose::Completion => line.strip_prefix('|').unwrap_or(line),
    };
    line.rsplit(separator).skip(1).any(|cell| words(cell).next().is_none())
}
