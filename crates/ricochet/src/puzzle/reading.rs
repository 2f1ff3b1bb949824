//! Finds the puzzles in a text: JSON, drawings, codes or facts.

use std::str::FromStr;

use mathgames_base::typed::{self, Hash, Line, Lines, Text};

use super::sketch::{self, is_row, is_rule};
use super::{code, facts, json};
use crate::{ParseError, Puzzle};

/// A puzzle of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Entry {
    /// Its `id`, if it has one.
    pub id: Option<String>,
    /// The puzzle.
    pub puzzle: Puzzle,
}

/// The puzzles of a text, which holds JSON (objects one after another, an array, or an object with the
/// key `puzzles`), drawings or codes.
///
/// ```
/// let file: ricochet::PuzzleFile = "Warm-up\n3x2-a1-Rc1--0\n3x3-a1c1-Rb3--0".parse()?;
/// assert_eq!((file.entries.len(), file.entries[1].puzzle.robots().len()), (2, 2));
/// assert!(file.notes[0].contains("Warm-up"));
/// # Ok::<(), ricochet::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleFile {
    /// One at least, in the order of the text.
    pub entries: Vec<Entry>,
    /// For the user: the titles that were set aside, and the robots that were given another letter.
    pub notes: Vec<String>,
}

/// The entries of a [`PuzzleFile`], without its notes.
///
/// # Errors
///
/// There is no puzzle, or one is malformed.
pub fn read_puzzles(text: &str) -> Result<Vec<Entry>, ParseError> {
    Ok(text.parse::<PuzzleFile>()?.entries)
}

impl FromStr for PuzzleFile {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // As it was typed, if that will do, so that an `id` keeps its own characters.
        let file = match typed::json(text).map(|text| json::entries(&text)) {
            Some(Ok(entries)) => Self { entries, notes: Vec::new() },
            _ if facts::are_in(text) => Self {
                entries: vec![Entry { id: None, puzzle: facts::read(text)? }],
                notes: Vec::new(),
            },
            _ => read(Text::new(&String::from_iter(text.chars().map(ruled)), Hash::Mark)?.lines())?,
        };
        let none = || ParseError::new("there is no puzzle: expected JSON, a drawn board or a code");
        Some(file).filter(|file| !file.entries.is_empty()).ok_or_else(none)
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match <[Entry; 1]>::try_from(read_puzzles(text)?) {
            Ok([entry]) => Ok(entry.puzzle),
            Err(all) => Err(ParseError::new(format!("expected one puzzle, found {}", all.len()))),
        }
    }
}

/// The plain character for one that draws boxes.
fn ruled(c: char) -> char {
    match c {
        '─' | '━' | '═' | '–' | '—' => '-',
        '│' | '┃' | '║' => '|',
        '┌'..='╋' | '╒'..='╰' => '+',
        _ => c,
    }
}

fn read(mut lines: Lines<'_>) -> Result<PuzzleFile, ParseError> {
    const MOST_TITLES: usize = 20;
    let has_drawings = lines.clone().any(|line| is_row(line.text));
    let (mut drawings, mut goals, mut puzzles) = (Vec::new(), Vec::new(), Vec::new());
    let (mut notes, mut titles) = (Vec::new(), 0);
    while let Some(line) = lines.first().filter(|line| !opens_json(line.text)) {
        let at = |cause| ParseError::at(line.number, cause);
        lines.next();
        if is_row(line.text) {
            return Err(at("a row of cells needs a top edge of _ or +---+ above".to_owned()));
        } else if is_rule(line.text) && lines.first().is_some_and(|next| is_row(next.text)) {
            drawings.push(drawing(line, &mut lines));
        } else if let Some(words) = sketch::goal(line.text) {
            goals.push((line.number, words));
        } else if let codes @ [_, ..] = &codes(line.text, has_drawings)[..] {
            for code in codes {
                puzzles.push((
                    line.number,
                    None,
                    code::read(code).map_err(|it| at(it.to_string()))?,
                ));
            }
        } else if !(has_drawings && is_printed(line)) {
            titles += 1;
            notes.extend((titles <= MOST_TITLES).then(|| line.skipped()));
        }
    }
    notes.extend((titles > MOST_TITLES).then(|| format!("In all, {titles} lines were skipped.")));
    for (drawing, goal) in drawings.iter().zip(goal_of_each(&drawings, goals)?) {
        let rounds = sketch::read(drawing, goal, &mut notes)?;
        let are_many = rounds.len() > 1;
        puzzles.extend(
            rounds.into_iter().map(|it| (drawing[0].number, are_many.then(|| it.task()), it)),
        );
    }
    puzzles.sort_by_key(|&(line, ..)| line);
    let mut entries =
        Vec::from_iter(puzzles.into_iter().map(|(_, id, puzzle)| Entry { id, puzzle }));
    if let Some(start) = lines.clone().with_empty().next() {
        // The empty lines keep the parser's line numbers true.
        let rest = "\n".repeat(start.number - 1) + lines.as_str();
        entries.extend(json::entries(&rest)?);
    }
    Ok(PuzzleFile { entries, notes })
}

fn opens_json(line: &str) -> bool {
    let inside = line.trim().trim_start_matches(['[', ' ']);
    inside.is_empty() || inside.starts_with('{')
}

/// Takes the rows under `top`, and the rule under each. A second rule is the top of the next drawing.
fn drawing<'a>(top: Line<'a>, lines: &mut Lines<'a>) -> Vec<Line<'a>> {
    let mut drawing = vec![top];
    while let Some(line) = lines.first() {
        let is_floor = is_rule(line.text) && line.text.contains('+');
        if !(is_row(line.text) || is_floor && is_row(drawing[drawing.len() - 1].text)) {
            break;
        }
        drawing.extend(lines.next());
    }
    drawing
}

/// The codes on a line. `new` prints one under each drawing, where it is no second puzzle.
fn codes(line: &str, has_drawings: bool) -> Vec<&str> {
    let words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    // `8x8-board` is no code, unless it is all that the line has.
    let is_alone = |word: &str| word == line.trim();
    let is_listed = |word: &str| !has_drawings && word.matches('-').count() > 2;
    words.filter(|word| code::is_code(word) && (is_alone(word) || is_listed(word))).collect()
}

/// Whether `new` or `solve` prints such a line around a drawing.
fn is_printed(line: Line<'_>) -> bool {
    let text = line.text.trim();
    let is_column = |(word, letter): (&str, char)| word.chars().eq([letter]);
    text.starts_with("Puzzle ") && text.contains(": ")
        || text.starts_with("Code: ")
        || text.starts_with("Moves:")
        || text.split_whitespace().zip('a'..).all(is_column)
}

/// Goals stand under their drawings, unless the first stands above them all.
fn goal_of_each(
    drawings: &[Vec<Line<'_>>],
    goals: Vec<(usize, String)>,
) -> Result<Vec<Option<(usize, String)>>, ParseError> {
    let before = |line: usize| drawings.partition_point(|drawing| drawing[0].number < line);
    let are_above = goals.first().is_some_and(|&(line, _)| before(line) == 0);
    let mut goal_of = vec![None; drawings.len()];
    for (line, words) in goals {
        let index = (before(line) + usize::from(are_above)).checked_sub(1);
        let free = index.and_then(|index| goal_of.get_mut(index)).filter(|goal| goal.is_none());
        *free.ok_or_else(|| ParseError::at(line, "this goal has no drawing"))? =
            Some((line, words));
    }
    Ok(goal_of)
}
