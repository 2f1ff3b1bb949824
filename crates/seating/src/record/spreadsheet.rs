//! Records as a spreadsheet has them.

use std::collections::BTreeMap;
use std::iter::once;

use mathgames_base::text::{folded, narrow};
use mathgames_base::typed::{Text, quoted};

use super::{Listed, MOST_ROUNDS, Place, Record};
use crate::words::{Words, round_title};
use crate::{Language, ParseError, Person};

/// A spreadsheet takes whatever follows this for text.
const GUARD: char = '\'';

impl Record {
    /// The new rounds as cells, with a header: a row for each table, and for those who sit out.
    pub fn cells_by_round(&self, language: Language) -> Vec<Vec<String>> {
        let words = Words::of(language);
        let mut rows = Vec::new();
        for (number, round) in (self.first_round()..).zip(&self.rounds) {
            let tables =
                (1..).zip(round.tables()).map(|(n, table): (u32, _)| (n.to_string(), table));
            for (label, players) in tables.chain([(words.sitting_out.into(), round.sitting_out())])
            {
                let names = players.iter().map(|&player| cell(self.person(player)));
                if !players.is_empty() {
                    rows.push([number.to_string(), label].into_iter().chain(names).collect());
                }
            }
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or(2);
        rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        let seats = (1..width - 1).map(|seat| format!("{} {seat}", words.player));
        rows.insert(
            0,
            [words.round, words.table].map(String::from).into_iter().chain(seats).collect(),
        );
        rows
    }

    /// The new rounds as cells, with a header: a row for each player, with their table in each round.
    pub fn cells_by_person(&self, language: Language) -> Vec<Vec<String>> {
        let words = Words::of(language);
        let rounds =
            (self.first_round()..).take(self.rounds.len()).map(|n| round_title(language, n));
        let row = |(person, places): (_, Vec<Place>)| {
            let places = places.into_iter().map(|place| place.label(words.sitting_out, ""));
            once(cell(person)).chain(places).collect()
        };
        let header = once(words.player.to_owned()).chain(rounds).collect();
        once(header).chain(self.people().iter().zip(self.places()).map(row)).collect()
    }
}

/// `cells` as CSV, after the byte order mark by which Excel knows UTF-8.
pub fn csv(cells: &[Vec<String>]) -> String {
    format!("\u{feff}{}", separated(cells, b','))
}

/// `cells` with tabs between them, as a spreadsheet takes them from the clipboard.
pub fn tsv(cells: &[Vec<String>]) -> String {
    separated(cells, b'\t')
}

fn separated(cells: &[Vec<String>], delimiter: u8) -> String {
    let mut builder = csv::WriterBuilder::new();
    builder.flexible(true).delimiter(delimiter).terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer(Vec::new());
    cells.iter().for_each(|row| writer.write_record(row).expect("memory takes any row"));
    let bytes = writer.into_inner().expect("memory needs no flush");
    String::from_utf8(bytes).expect("the cells are text")
}

/// A name that could pass for a formula, a number, a date or a comment gets the guard.
fn cell(person: &Person) -> String {
    let Person::Name(name) = person else { return person.to_string() };
    let is_plain = name
        .starts_with(|c: char| !"=+-@#/'".contains(narrow(c)) && !narrow(c).is_ascii_digit())
        && name.contains(char::is_alphabetic)
        && !matches!(folded(name).as_str(), "true" | "false");
    if is_plain { name.clone() } else { format!("{GUARD}{name}") }
}

fn person(cell: &str) -> Person {
    match (cell.strip_prefix(GUARD), folded(cell).parse::<u32>()) {
        (Some(name), _) => Person::Name(name.to_owned()),
        (None, Ok(number)) if !cell.starts_with('0') => Person::Number(number),
        _ => Person::Name(cell.to_owned()),
    }
}

/// Tables by their number, in rounds by theirs. Those who sit out are under `None`.
type Places = BTreeMap<usize, BTreeMap<Option<usize>, Vec<Person>>>;

/// Reads either layout, in either language.
pub(super) fn read(text: &str) -> Result<Record, ParseError> {
    let text = Text::of_names(text)?;
    let mut rows = text.lines().rows().map(|row| {
        row.map(|row| (row.line, Vec::from_iter(row.cells().map(|cell| cell.into_owned()))))
    });
    let is_header = |cells: &[String]| is_by_round(cells) || is_by_person(cells);
    let header =
        rows.by_ref().take(4).find(|row| row.as_ref().map_or(true, |row| is_header(&row.1)));
    let (header_line, header) = header.ok_or_else(|| {
        ParseError::new("this is no schedule; give its JSON, or CSV that starts with Round,Table or Player,Round 1")
    })??;
    let (mut places, mut roster) = (Places::new(), Vec::new());
    let mut seat = |round: usize, table, who| {
        places.entry(round).or_default().entry(table).or_default().push(who)
    };
    for row in rows {
        let (line, cells) = row?;
        if is_by_round(&header) {
            let (round, table) =
                (number(&cells[0], line)?, table(cells.get(1).map_or("", |c| c), line)?);
            cells
                .iter()
                .skip(2)
                .filter(|c| !c.is_empty())
                .for_each(|c| seat(round, table, person(c)));
        } else {
            roster.push(person(&cells[0]));
            for (cell, heading) in
                cells.iter().zip(&header).skip(1).filter(|(cell, _)| !cell.is_empty())
            {
                seat(number(heading, header_line)?, table(cell, line)?, person(&cells[0]));
            }
        }
    }
    if let Some(missing) =
        (1..=places.len().min(MOST_ROUNDS)).find(|round| !places.contains_key(round))
    {
        return Err(ParseError::new(format!(
            "round {missing} is missing; add it, or go on from the JSON file, which keeps every round"
        )));
    }
    let listed = |mut tables: BTreeMap<_, _>| {
        let sitting_out = tables.remove(&None).unwrap_or_default();
        Listed { tables: tables.into_values().collect(), sitting_out }
    };
    let roster = Some(roster).filter(|roster| !roster.is_empty());
    Record::of_listed(roster, None, [Vec::new(), places.into_values().map(listed).collect()])
}

fn says(cell: &str, word: impl Fn(Language) -> String) -> bool {
    [Language::English, Language::Japanese]
        .map(word)
        .iter()
        .any(|word| folded(word) == folded(cell))
}

fn is_by_round(header: &[String]) -> bool {
    matches!(header, [round, table, ..] if says(round, |l| Words::of(l).round.into()) && says(table, |l| Words::of(l).table.into()))
}

fn is_by_person(header: &[String]) -> bool {
    let is_round = |cell: &String| {
        number(cell, 0).is_ok_and(|n| says(cell, |language| round_title(language, n)))
    };
    header.get(1).is_some_and(is_round)
}

/// The number in `3`, `Round 3` or `第3回`.
fn number(cell: &str, line: usize) -> Result<usize, ParseError> {
    let digits = folded(cell).trim_matches(|c: char| c.is_alphabetic() || c == ' ').parse::<u32>();
    let number = digits.ok().filter(|&number| number > 0).map(|number| number as usize);
    number.ok_or_else(|| {
        ParseError::at(line, format!("{} is not the number of a round or table", quoted(cell)))
    })
}

fn table(cell: &str, line: usize) -> Result<Option<usize>, ParseError> {
    let sits_out = says(cell, |language| Words::of(language).sitting_out.into());
    if sits_out { Ok(None) } else { number(cell, line).map(Some) }
}
