//! Reading a grid of letters, digits, words or coloured squares, or JSON rows.

use std::str::FromStr;

use mathgames_base::Envelope;
use mathgames_base::text::count;
use mathgames_base::typed::{self, Hash, Line, Lines, List, Text};
use serde_json::Value;

use super::Regions;
use crate::ParseError;

impl Regions {
    /// The stored form, which has `regions` as rows, and perhaps `stars`.
    pub const ENVELOPE: Envelope = Envelope::new("mathgames-nqueens-regions", 1).or_typed();

    /// Reads one puzzle or more, with a note for each title that was set aside. Several have empty
    /// lines between them, or are listed under `puzzles`.
    ///
    /// # Errors
    ///
    /// A grid is not square, is too large, or has not as many regions as rows.
    pub fn read(text: &str) -> Result<(Vec<Self>, Vec<String>), ParseError> {
        if let Some(json) = typed::json(text).filter(|json| json.trim_start().starts_with('{')) {
            let document = serde_json::from_str(&json).map_err(ParseError::new)?;
            return Ok((Self::of_document(&document)?, Vec::new()));
        }
        let text = match serde_json::from_str::<Value>(text) {
            Ok(rows @ Value::Array(_)) => return Ok((vec![Self::of_json(&rows)?], Vec::new())),
            _ => Text::new(text, Hash::Comment)?,
        };
        if let Some(rows) = text.lines().lists().ok().as_ref().and_then(square) {
            return Ok((vec![Self::of_rows(&rows)?], Vec::new()));
        }
        let mut lines = text.lines();
        let blocks = Vec::from_iter(std::iter::from_fn(|| lines.block(|_| true)));
        let is_grid = |block: &&Lines<'_>| Self::of_lines(block).is_ok_and(|it| it.0.size() > 1);
        let grids = blocks.iter().filter(is_grid).take(2).count();
        match (grids < 2).then(|| Self::of_lines(&text.lines())) {
            Some(Ok((puzzle, notes))) => Ok((vec![puzzle], notes)),
            Some(Err(error)) if grids == 0 => Err(error),
            _ => Self::of_blocks(&blocks),
        }
    }

    /// Each block is a puzzle, or a title of one line.
    fn of_blocks(blocks: &[Lines<'_>]) -> Result<(Vec<Self>, Vec<String>), ParseError> {
        let (mut puzzles, mut notes) = (Vec::new(), Vec::new());
        for block in blocks {
            let Some(first) = block.first() else { continue };
            if block.clone().nth(1).is_none() && !first.text.contains('/') {
                notes.push(first.skipped());
                continue;
            }
            let (puzzle, titles) = Self::of_lines(block).map_err(|error| {
                ParseError::at(error.line().unwrap_or(first.number), error.cause())
            })?;
            puzzles.push(puzzle);
            notes.extend(titles);
        }
        Ok((puzzles, notes))
    }

    fn of_lines(lines: &Lines<'_>) -> Result<(Self, Vec<String>), ParseError> {
        let lines = lines.clone().filter(|line| !line.is_table_rule());
        let rows = lines.flat_map(|line| {
            line.text.split('/').map(move |text| (Line { text, ..line }, cells(text)))
        });
        let rows = Vec::from_iter(rows.filter(|(_, cells)| !cells.is_empty()));
        let widths = || rows.iter().map(|(_, cells)| cells.len());
        let commonest = |&width: &usize| (widths().filter(|&it| it == width).count(), width);
        let size = widths().take(4 * Self::MAX_SIZE).max_by_key(commonest).unwrap_or(0);
        let mut start = widths().position(|it| it == size).unwrap_or(0);
        let end = widths().rposition(|it| it == size).map_or(0, |last| last + 1);
        // A title may happen to be as long as a row. It then has a name that no row has.
        let is_stranger = |name| rows[start + 1..end].iter().all(|row| !row.1.contains(name));
        if end - start > size && rows[start].1.iter().any(is_stranger) {
            start = end - size.max(end - start - 1);
        }
        let suspects = if end - start < size { &rows[..] } else { &rows[start..end] };
        if let Some((line, cells)) = suspects.iter().rfind(|(_, cells)| cells.len() != size) {
            let found = count(cells.len(), "square");
            return Err(ParseError::at(
                line.number,
                format!("this row has {found}, but others have {size}"),
            ));
        }
        let notes = rows[..start].iter().chain(&rows[end..]).map(|(line, _)| line.skipped());
        let grid = Vec::from_iter(rows[start..end].iter().map(|row| row.1.clone()));
        Ok((Self::of_rows(&grid)?, notes.collect()))
    }

    fn of_document(document: &Value) -> Result<Vec<Self>, ParseError> {
        let Some(list) = document["puzzles"].as_array().filter(|list| !list.is_empty()) else {
            return Ok(vec![Self::of_json(document)?]);
        };
        let puzzle = |(number, entry): (usize, &Value)| {
            Self::of_json(entry)
                .map_err(|error| ParseError::new(format!("puzzle {number}: {error}")))
        };
        (1..).zip(list).map(puzzle).collect()
    }

    fn of_json(document: &Value) -> Result<Self, ParseError> {
        Self::ENVELOPE.check(document)?;
        let keys = ["regions", "rows", "grid", "board", "colorRegions"];
        let rows = keys.iter().find_map(|key| document.get(key)).unwrap_or(document).as_array();
        let rows = rows
            .ok_or_else(|| ParseError::new("expected one puzzle, with its rows under `regions`"))?;
        let name = |it: &Value| it.as_str().map_or_else(|| it.to_string(), str::to_owned);
        let row = |row: &Value| {
            row.as_array().map_or_else(|| cells(&name(row)), |row| row.iter().map(name).collect())
        };
        let stars = document
            .get("stars")
            .map_or(1, |it| it.as_u64().and_then(|it| it.try_into().ok()).unwrap_or(0));
        Self::of_rows(&Vec::from_iter(rows.iter().map(row)))?.with_stars(stars)
    }

    /// The puzzle in which squares of one name are a region. Letter case counts only if it must.
    ///
    /// # Errors
    ///
    /// The grid is not square, is too large, or has not as many regions as rows.
    pub fn of_rows<S: AsRef<str>>(rows: &[Vec<S>]) -> Result<Self, ParseError> {
        let size = rows.len();
        if !(1..=Self::MAX_SIZE).contains(&size) {
            return Err(ParseError::new(format!(
                "expected a grid of 1 to {} rows, not {size}",
                Self::MAX_SIZE
            )));
        }
        if let Some(row) = rows.iter().find(|row| row.len() != size) {
            return Err(ParseError::new(format!(
                "the grid must be square, but has {} and a row of {}",
                count(size, "row"),
                row.len()
            )));
        }
        let named = |spell: fn(&str) -> String| {
            let (mut names, mut owners) = (Vec::new(), Vec::new());
            for name in rows
                .iter()
                .flatten()
                .map(|name| spell(&mathgames_base::text::printable(name.as_ref())))
            {
                let known = names.iter().position(|it| *it == name);
                owners.push(known.unwrap_or(names.len()) as u8);
                names.extend(known.is_none().then_some(name));
            }
            Self { owners, names, stars: 1 }
        };
        let readings = [named(str::to_owned), named(str::to_uppercase)];
        let found = count(readings[1].size(), "region");
        let wrong = || {
            ParseError::new(format!(
                "the grid has {found}, but needs one for each of its {size} rows"
            ))
        };
        readings.into_iter().find(|it| it.size() == size).ok_or_else(wrong)
    }
}

/// The first square of rows among the lists of a program's source.
fn square(list: &List<'_>) -> Option<Vec<Vec<String>>> {
    let rows = match list.depth() {
        0 => Vec::from_iter(list.items().map(|row| cells(&row))),
        _ => Vec::from_iter(list.lists.iter().map(|row| cells(row.text))),
    };
    let is_square =
        list.opener != '\0' && rows.len() > 1 && rows.iter().all(|row| row.len() == rows.len());
    is_square.then_some(rows).or_else(|| list.lists.iter().find_map(square))
}

/// The words of a row; or its characters, if it is one word.
fn cells(row: &str) -> Vec<String> {
    let plain = row.replace(['[', ']', '(', ')', '"', '\''], " ").replace('\u{FE0F}', "");
    let marks = [',', ';', '\t', '|'];
    let has_marks = typed::trim_separators(&plain).contains(marks);
    let words = plain.split(|c: char| marks.contains(&c) || c.is_whitespace() && !has_marks);
    let words =
        Vec::from_iter(words.map(str::trim).filter(|word| !word.is_empty()).map(String::from));
    match &words[..] {
        [word] => word.chars().map(String::from).collect(),
        _ => words,
    }
}

impl FromStr for Regions {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match <[Self; 1]>::try_from(Self::read(text)?.0) {
            Ok([puzzle]) => Ok(puzzle),
            Err(all) => Err(ParseError::new(format!("expected one puzzle, found {}", all.len()))),
        }
    }
}
