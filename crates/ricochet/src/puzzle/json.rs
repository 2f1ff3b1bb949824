//! A puzzle's JSON form.

use mathgames_base::Envelope;
use mathgames_base::typed::{check_unique_keys, quoted};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Board, Cell, Deflector, Direction, Entry, ParseError, Puzzle, Robot, Slant};

/// What `new` calls a file of puzzles.
pub(crate) const ENVELOPE: Envelope = Envelope::new("mathgames-ricochet-puzzles", 1).or_foreign();

/// What a puzzle is read from.
const PUZZLE_KEYS: [&str; 9] = [
    "width",
    "height",
    "robots",
    "target",
    "target_robot",
    "walls",
    "ricochet_rule",
    "targets",
    "deflectors",
];
/// What `new` writes beside those.
const ANSWER_KEYS: [&str; 4] =
    ["optimal_moves", "optimal_moves_with_ricochet_rule", "solution", "code"];
/// What a file or a puzzle may say of itself.
const REMARKS: [&str; 13] = [
    "format",
    "version",
    "seed",
    "id",
    "name",
    "title",
    "author",
    "source",
    "description",
    "difficulty",
    "comment",
    "note",
    "notes",
];

/// The puzzles of the JSON documents that stand one after another in `text`.
pub(super) fn entries(text: &str) -> Result<Vec<Entry>, ParseError> {
    check_unique_keys(text)?;
    let mut documents = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let mut entries = Vec::new();
    loop {
        let start = text.len() - text[documents.byte_offset()..].trim_start().len();
        let Some(document) = documents.next() else { return Ok(entries) };
        let document = document.map_err(|error| ParseError::new(format!("bad JSON: {error}")))?;
        let at = |cause| ParseError::at(1 + text[..start].matches('\n').count(), cause);
        ENVELOPE.check(&document).map_err(at)?;
        let list = document.get("puzzles");
        list.map_or(Ok(()), |_| check_keys(&document, &["puzzles"], &[])).map_err(at)?;
        match list.unwrap_or(&document) {
            Value::Array(list) => {
                for (number, value) in (1..).zip(list) {
                    let wrong = |cause| ParseError::new(format!("puzzle {number}: {cause}"));
                    entries.push(entry(value).map_err(wrong)?);
                }
            }
            value => entries.push(entry(value).map_err(at)?),
        }
    }
}

fn entry(value: &Value) -> Result<Entry, ParseError> {
    let id = value.get("id").filter(|id| !id.is_null());
    let id = id.map(|id| id.as_str().map_or_else(|| id.to_string(), str::to_owned));
    Ok(Entry { id, puzzle: value.as_str().map_or_else(|| read(value), super::code::read)? })
}

/// Refuses a key that is not `used`, `unused` or a remark: it may be a rule that changes the answer.
fn check_keys(object: &Value, used: &[&str], unused: &[&str]) -> Result<(), ParseError> {
    let is_known = |key: &str| [used, unused, &REMARKS].iter().any(|keys| keys.contains(&key));
    let Some(key) = object.as_object().and_then(|it| it.keys().find(|key| !is_known(key))) else {
        return Ok(());
    };
    Err(ParseError::new(format!(
        "the key {} is not known here, and may change the puzzle; use `{}`, or put a remark under `comment`",
        quoted(key),
        used.join("`, `")
    )))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(super) struct Form {
    width: usize,
    height: usize,
    robots: Vec<Cell>,
    target: Cell,
    target_robot: Option<Robot>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    ricochet_rule: bool,
    walls: Vec<(usize, usize, Direction)>,
    /// Those of other rounds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    targets: Vec<(usize, usize, Option<Robot>)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    deflectors: Vec<(usize, usize, Slant, Robot)>,
}

impl From<Puzzle> for Form {
    fn from(
        Puzzle { board, robots, target, target_robot, ricochet_rule, spare_targets }: Puzzle,
    ) -> Self {
        let walls = board.walls().map(|(cell, side)| (cell.x(), cell.y(), side)).collect();
        let (width, height) = (board.width(), board.height());
        let targets =
            spare_targets.into_iter().map(|(cell, robot)| (cell.x(), cell.y(), robot)).collect();
        let deflectors = board
            .deflectors()
            .iter()
            .map(|it| (it.cell.x(), it.cell.y(), it.slant, it.robot))
            .collect();
        Self {
            width,
            height,
            robots,
            target,
            target_robot,
            ricochet_rule,
            walls,
            targets,
            deflectors,
        }
    }
}

/// JSON that may be a puzzle.
#[derive(serde::Deserialize)]
pub(super) struct Unchecked(Value);

impl TryFrom<Unchecked> for Puzzle {
    type Error = ParseError;

    fn try_from(Unchecked(object): Unchecked) -> Result<Self, ParseError> {
        read(&object)
    }
}

fn read(object: &Value) -> Result<Puzzle, ParseError> {
    const SIDE: &str = "a whole number";
    check_keys(object, &PUZZLE_KEYS, &ANSWER_KEYS)?;
    let mut board = Board::new(field(object, "width", SIDE)?, field(object, "height", SIDE)?)?;
    let walls: Vec<(usize, usize, Direction)> =
        field(object, "walls", r#"a list of [x, y, "N|E|S|W"]"#)?;
    for (x, y, side) in walls {
        board.add_wall([x, y].try_into()?, side)?;
    }
    for (x, y, slant, robot) in
        list(object, "deflectors", r#"a list of [x, y, "/" or "\\", robot]"#)?
    {
        board.add_deflector(Deflector { cell: [x, y].try_into()?, slant, robot })?;
    }
    let targets = list(object, "targets", "a list of [x, y, robot or null]")?.into_iter();
    let targets = targets
        .map(|(x, y, robot)| Ok(([x, y].try_into()?, robot)))
        .collect::<Result<Vec<_>, ParseError>>()?;
    let robots: Vec<Cell> = field(object, "robots", "a list of [x, y]")?;
    // The key must be there, so that a misspelt one does not open the target to every robot.
    let runner = match object["target_robot"].as_str() {
        Some(word) if word.eq_ignore_ascii_case("any") => None,
        _ => field(object, "target_robot", "an index into robots, or null for any robot")?,
    };
    let rule =
        !object["ricochet_rule"].is_null() && field(object, "ricochet_rule", "true or false")?;
    Ok(Puzzle::new(board, &robots, field(object, "target", "[x, y]")?, runner)?
        .with_targets(targets)?
        .with_ricochet_rule(rule))
}

/// A list that may be left out.
fn list<T: DeserializeOwned>(object: &Value, key: &str, form: &str) -> Result<Vec<T>, ParseError> {
    object.get(key).map_or(Ok(Vec::new()), |_| field(object, key, form))
}

fn field<T: DeserializeOwned>(object: &Value, key: &str, form: &str) -> Result<T, ParseError> {
    let missing = || ParseError::new(format!("a puzzle is an object that has `{key}`: {form}"));
    let value = object.get(key).ok_or_else(missing)?;
    T::deserialize(whole(value)).map_err(|error| {
        ParseError::new(format!("`{key}` is {form}: {error}").replace(", expected usize", ""))
    })
}

/// A value with `3.0` and `"3"`, as spreadsheets export them, made `3`.
fn whole(value: &Value) -> Value {
    if let Value::Array(items) = value {
        return items.iter().map(whole).collect();
    }
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let number = number.map(|number| (number as u32, number));
    number
        .filter(|&(whole, exact)| f64::from(whole) == exact)
        .map_or_else(|| value.clone(), |it| it.0.into())
}
