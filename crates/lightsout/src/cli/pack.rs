//! Files of many levels.

use anyhow::{Context as _, ensure};
use cli_kit::Result;
use serde_json::Value;

use super::json;
use super::source::Source;
use crate::board::text::{is_blank, is_title, plain};
use crate::puzzle::split_game_id;

const MOST_LEVELS: usize = 1_000_000;

pub(super) struct Level {
    pub(super) title: Option<String>,
    /// Where it starts, in a text file.
    pub(super) line: Option<usize>,
    pub(super) source: Source,
}

pub(super) fn levels(text: &str) -> Result<Vec<Level>> {
    let is_nested =
        text.trim_start().starts_with('[') && serde_json::from_str::<Value>(text).is_ok();
    let levels =
        if json::is_json(text) || is_nested { from_json(text) } else { from_text(&plain(text)) }?;
    ensure!(
        !levels.is_empty(),
        "found no level: expected boards with empty lines between them, or one a line"
    );
    ensure!(levels.len() <= MOST_LEVELS, "a pack may hold at most {MOST_LEVELS} levels");
    Ok(levels)
}

/// A list of levels, an object with `levels`, or one level after another.
fn from_json(text: &str) -> Result<Vec<Level>> {
    // A list of plain rows is one board, not a pack of boards of one row.
    let is_row = |value: &Value| match value {
        Value::String(text) => !text.contains(['/', ':', '\n']),
        _ => value
            .as_array()
            .is_some_and(|cells| !cells.iter().any(|cell| cell.is_array() || cell.is_string())),
    };
    let mut values = Vec::new();
    for document in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
        let mut document = document?;
        match document.get_mut("levels").map(Value::take).unwrap_or(document) {
            Value::Array(levels) if levels.is_empty() || !levels.iter().all(is_row) => {
                values.extend(levels)
            }
            level => values.push(level),
        }
    }
    let level = |(number, value): (usize, &Value)| {
        let name = format!("level {number}");
        let title = ["name", "title", "id"].iter().find_map(|key| value.get(key));
        let title =
            title.map(|title| title.as_str().map_or_else(|| title.to_string(), str::to_owned));
        Ok(Level { title, line: None, source: json::level(&name, value).context(name.clone())? })
    };
    (1..).zip(&values).map(level).collect()
}

/// A level is a block of rows, or a line with a game ID or a board with `/`. Titles go above or before it.
fn from_text(text: &str) -> Result<Vec<Level>> {
    let mut lines = (1..).zip(text.lines()).peekable();
    let (mut levels, mut title) = (Vec::new(), None);
    let is_row = |line: &str| !is_blank(line) && !is_title(line) && one_line_level(line).is_none();
    while let Some((number, line)) = lines.next() {
        let board = if let Some((before, board)) = one_line_level(line) {
            title = Some(before).filter(|before| !is_blank(before)).or(title);
            board.to_owned()
        } else if is_row(line) {
            let rest = std::iter::from_fn(|| lines.next_if(|(_, line)| is_row(line)));
            rest.fold(line.to_owned(), |rows, (_, row)| rows + "\n" + row)
        } else {
            title = Some(line).filter(|line| !is_blank(line)).or(title);
            continue;
        };
        let puzzle = board.parse().map_err(|mut error: crate::ParseError| {
            error.line = Some(number + error.line.unwrap_or(1) - 1);
            error
        })?;
        let title = title
            .take()
            .map(|title| title.trim_matches([' ', '\t', '#', ':', ',', ';', '"']).to_owned());
        levels.push(Level {
            title,
            line: Some(number),
            source: Source::new(format!("line {number}"), puzzle),
        });
    }
    Ok(levels)
}

/// What comes before a line's level, and the level. Any further columns are passed over.
fn one_line_level(line: &str) -> Option<(&str, &str)> {
    let is_id = |field: &&str| split_game_id(field).is_some_and(|(_, rest)| rest.starts_with(':'));
    // A date is no board, as its parts differ in length; in a line of its own, that is an error.
    let is_board = |field: &&str| {
        let first = field.split('/').next().map(str::len);
        field.len() > 2
            && field.contains('/')
            && !field.contains(char::is_alphabetic)
            && field.split('/').all(|row| Some(row.len()) == first)
    };
    let id = line.split([' ', '\t', ';', '"']).find(is_id);
    if id.is_none()
        && line.contains('/')
        && !is_title(line)
        && !line.contains([':', ',', ';', '\t'])
    {
        let is_numbered = line
            .split_once(' ')
            .is_some_and(|(number, rest)| !number.contains('/') && !rest.contains(' '));
        if !is_numbered {
            return Some(("", line));
        }
    }
    let fields = || line.split([' ', '\t', ';', '"', ',', ':']);
    let is_faulty_board = |field: &&str| {
        field.len() > 3 && field.contains('/') && field.chars().all(|c| "01.#_/oOxXlI".contains(c))
    };
    let field =
        id.or_else(|| fields().find(is_board)).or_else(|| fields().find(is_faulty_board))?;
    Some((&line[..field.as_ptr().addr() - line.as_ptr().addr()], field))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> String {
        let show = |level: Level| {
            format!("{}={:#}", level.title.unwrap_or_default(), level.source.puzzle.board)
        };
        levels(text).map_or_else(
            |error| format!("{error:#}"),
            |all| Vec::from_iter(all.into_iter().map(show)).join(" "),
        )
    }

    #[test]
    fn a_pack_may_be_written_in_many_ways() {
        let cases = [
            ("10\n01\n\n11\n00\n", "=10/01 =11/00"),
            ("# Easy\r\n1,0\r\n0,1\r\nLevel 2:\r\n\r\n##\r\n..", "Easy=10/01 Level 2=11/00"),
            ("10/01\n1 1 / 0 0", "=10/01 =11/00"),
            ("Pack of 2024/05/31\n\nfirst: 10/01\n2 11/00", "first=10/01 2=11/00"),
            ("name,board,par\nfirst,10/01,2\n2,\"11/00\",1", "first=10/01 2=11/00"),
            ("3x1c#1\t3x1:ca8,a\t2\n3x1:ca8,2", "3x1c#1=101 =001"),
            ("[[[1,0],[0,1]], [[1,1],[0,0]]]", "=10/01 =11/00"),
            (r#"["10", "01"]"#, "=10/01"),
            (r#"{"levels": [{"id": 7, "board": ["10", "01"]}, "11/00"]}"#, "7=10/01 =11/00"),
            ("{\"board\": \"10/01\"}\n{\"board\": [[true, null]]}", "=10/01 =1_"),
        ];
        cases.iter().for_each(|(text, expected)| assert_eq!(read(text), *expected, "{text:?}"));
    }

    #[test]
    fn a_faulty_level_is_named_and_never_passed_over() {
        let cases = [
            ("10\n01\n\n11\n0\n", "line 5: row 2"),
            ("10/01\n10/011", "line 2: row 2"),
            ("first: 10/01\nsecond: 10/011", "line 2: row 2"),
            ("first: 10/01\nsecond: 1O/01", "line 2: expected a digit"),
            (r#"[{"board": "10/01"}, {"name": "x"}]"#, "level 2: missing field `board`"),
            ("Levels\n", "found no level"),
        ];
        cases
            .iter()
            .for_each(|(text, message)| assert!(read(text).contains(message), "{}", read(text)));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_text_panics(text in r#"(1x1:8,|[01aé#/:, \n"\[\]{}]|"board":|"levels":){0,20}"#) {
            read(&text);
        }
    }
}
