//! Personal bests. Times are compared only under the same rules, whatever the course is called.
//!
//! ```
//! use sasuge::bests::{Best, Bests};
//! use sasuge::Course;
//! use tabletop::Millis;
//!
//! let (course, mut bests) = (Course::default(), Bests::default());
//! let best = |seconds| Best::new(&course, Some(1), Millis::seconds(seconds), 0, None);
//! assert_eq!([30, 31, 29].map(|seconds| bests.offer(best(seconds))), [true, false, true]);
//! assert_eq!(bests.time(&course, Some(1)), Some(Millis::seconds(29)));
//! assert_eq!(bests.time(&course, None), None);
//! ```

use std::str::FromStr;

use mathgames_base::{Envelope, ParseError};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tabletop::Millis;

use crate::Course;

const ENVELOPE: Envelope = Envelope::new("mathgames-sasuge-bests", 1);

/// A player's best times. It parses from their [file](Self::file), and an empty text has none.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bests {
    courses: Vec<Best>,
    stages: Vec<Best>,
}

/// A time for a course or a stage.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Best {
    /// The course's name, or the stage's title.
    pub name: String,
    /// As in a course file, but that a player's own words give way to their hash.
    pub rules: Value,
    /// How long it took.
    pub milliseconds: Millis,
    /// The wrong answers on the way.
    pub mistakes: u64,
    /// That of the run, if it is known.
    pub seed: Option<String>,
}

impl Best {
    /// A time for a `stage` of `course`, from 1, or for all of it.
    ///
    /// # Panics
    ///
    /// There is no such stage.
    pub fn new(
        course: &Course,
        stage: Option<usize>,
        milliseconds: Millis,
        mistakes: u64,
        seed: Option<String>,
    ) -> Self {
        let name = stage.map_or(course.name(), |stage| course.entries()[stage - 1].rules.title());
        Self {
            name: name.to_owned(),
            rules: stored_rules(course, stage),
            milliseconds,
            mistakes,
            seed,
        }
    }
}

impl Bests {
    /// The times for courses, and then those for stages.
    pub fn iter(&self) -> impl Iterator<Item = &Best> {
        self.courses.iter().chain(&self.stages)
    }

    /// The time to beat in a `stage` of `course`, from 1, or in all of it.
    ///
    /// # Panics
    ///
    /// There is no such stage.
    pub fn time(&self, course: &Course, stage: Option<usize>) -> Option<Millis> {
        let rules = stored_rules(course, stage);
        self.iter().find(|best| best.rules == rules).map(|best| best.milliseconds)
    }

    /// Keeps a time unless there is one as good, and says whether it did.
    pub fn offer(&mut self, new: Best) -> bool {
        let kept =
            if new.rules["stages"].is_array() { &mut self.courses } else { &mut self.stages };
        match kept.iter_mut().find(|old| old.rules == new.rules) {
            Some(old) if old.milliseconds <= new.milliseconds => return false,
            Some(old) => *old = new,
            None => kept.push(new),
        }
        true
    }

    /// The JSON document that is stored.
    pub fn file(&self) -> impl Serialize {
        ENVELOPE.around(self)
    }
}

impl FromStr for Bests {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        ENVELOPE.read_or_default(text)
    }
}

/// What a time depends on: a stage's rules without its time limit, or a course's limit and stages.
fn rules(course: &Course, stage: Option<usize>) -> Value {
    match stage {
        Some(stage) => json!(course.entries()[stage - 1].rules),
        None => json!({ "seconds": course.limit().0 / 1000, "stages": course.entries() }),
    }
}

fn stored_rules(course: &Course, stage: Option<usize>) -> Value {
    let shorten = |stage: &mut Value| {
        stage
            .get_mut("words")
            .into_iter()
            .for_each(|words| *words = format!("{:08x}", hash(words)).into());
    };
    let mut rules = rules(course, stage);
    shorten(&mut rules);
    rules.get_mut("stages").and_then(Value::as_array_mut).into_iter().flatten().for_each(shorten);
    rules
}

/// A number for the rules of a `stage` of `course`, from 1, or of all of it. Browsers store their
/// times under it, so it never changes.
///
/// # Panics
///
/// There is no such stage.
pub fn key(course: &Course, stage: Option<usize>) -> u32 {
    let pairs = |rules: &Value| {
        let mut pairs = Vec::from_iter(rules.as_object().into_iter().flatten());
        pairs.sort_by_key(|&(key, _)| key);
        json!(pairs)
    };
    let mut rules = rules(course, stage);
    hash(&match rules["stages"].as_array() {
        Some(stages) => json!([rules["seconds"], Vec::from_iter(stages.iter().map(pairs))]),
        None => {
            rules["seconds"] = Value::Null;
            pairs(&rules)
        }
    })
}

/// FNV-1a.
fn hash(value: &Value) -> u32 {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    value.to_string().bytes().fold(0x811c_9dc5, step)
}
