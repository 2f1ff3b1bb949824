//! Which stages are run, at what sizes and in what time.

use std::fmt;
use std::str::FromStr;

use mathgames_base::text::{folded, is_printable};
use mathgames_base::{Envelope, ParseError};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};
use tabletop::Millis;
use word_basket::{Dictionary, Language};

use crate::Flaw;
use crate::kinds::Rules;
use crate::stage::within;

const ENVELOPE: Envelope = Envelope::new("mathgames-sasuge-course", 1);
const MAX_STAGES: usize = 16;
const MAX_SECONDS: usize = 3 * 3600;
const MAX_NAME: usize = 30;
/// More than any sound object has.
const MAX_KEYS: usize = 8;
/// A puzzle of Ricochet Robots is long if it may have more moves than this.
const SHORT_PUZZLE: usize = 13;

/// A list of stages and a time limit. It parses from and displays as a course file, which is JSON.
///
/// The default is the 1st Stage: eight puzzles in 12 minutes.
///
/// ```
/// let course: sasuge::Course = r#"{
///     "format": "mathgames-sasuge-course", "version": 1, "name": "Sprint", "seconds": 60,
///     "stages": [{"kind": "spot_it", "cards": 10}, {"kind": "ghost_blitz", "deck": 2}]
/// }"#.parse()?;
/// assert!(course.titles().eq(["Spot It", "Ghost Blitz 2.0"]));
/// # Ok::<(), sasuge::CourseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SasugeCourse"))]
pub struct Course(Body<Entry>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Body<E> {
    format: String,
    version: u64,
    name: String,
    seconds: usize,
    stages: Vec<E>,
}

/// A stage of a course.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an object such as {\"kind\": \"spot_it\"}")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SasugeStage"))]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub(crate) rules: Rules,
    /// A limit of its own, within the course's.
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<usize>,
}

impl Entry {
    pub(crate) fn limit(&self) -> Option<Millis> {
        self.seconds.map(|seconds| Millis::seconds(seconds as u64))
    }

    fn check(&self) -> Result<(), Flaw> {
        self.seconds.map_or(Ok(()), |seconds| within("seconds", seconds, 1..=MAX_SECONDS))?;
        self.rules.check()
    }
}

/// How many of a course's stages may be slow to check or to deal, neither of which can be stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    own_lists: usize,
    long_puzzles: usize,
}

impl Limits {
    /// Any course is within these.
    pub const NONE: Self = Self { own_lists: usize::MAX, long_puzzles: usize::MAX };

    /// Limits the stages of Word Basket that have a word list of their own.
    #[must_use]
    pub const fn with_own_lists(self, own_lists: usize) -> Self {
        Self { own_lists, ..self }
    }

    /// Limits the stages of Ricochet Robots that may have over 13 moves.
    #[must_use]
    pub const fn with_long_puzzles(self, long_puzzles: usize) -> Self {
        Self { long_puzzles, ..self }
    }

    fn check(self, stages: &[Entry]) -> Result<(), CourseError> {
        let at_most = |most, what, counts: fn(&Rules) -> bool| {
            let found = stages.iter().filter(|entry| counts(&entry.rules)).count();
            if found <= most { Ok(()) } else { Err(CourseError::TooMany { found, most, what }) }
        };
        at_most(self.own_lists, "stage with a word list of its own", has_own_list)?;
        at_most(self.long_puzzles, "stages with over 13 moves", is_long_puzzle)
    }
}

fn has_own_list(rules: &Rules) -> bool {
    matches!(rules, Rules::WordBasket(rules) if !rules.dictionary.is_built_in())
}

fn is_long_puzzle(rules: &Rules) -> bool {
    matches!(rules, Rules::Ricochet(rules) if rules.max_moves > SHORT_PUZZLE)
}

/// Why there is no such course or run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CourseError {
    /// It is not JSON, or a key is missing, unknown or out of range.
    #[error("not a course: {0}")]
    Malformed(Flaw),
    /// It is some other file, or comes from a later release.
    #[error("cannot read the course: {0}")]
    Format(ParseError),
    /// A stage cannot be read or dealt.
    #[error("stage {stage}: {reason}")]
    #[non_exhaustive]
    Stage {
        /// Which, from 1.
        stage: usize,
        /// What is wrong with it.
        reason: Flaw,
    },
    /// It is past the [`Limits`] that it was read with.
    #[error("the limit is {most} {what}, not {found}")]
    #[non_exhaustive]
    TooMany {
        /// How many such stages it has.
        found: usize,
        /// How many it may have.
        most: usize,
        /// Which stages these are.
        what: &'static str,
    },
    /// The stage to practise is not in the course.
    #[error("there is no stage {stage}: the course has stages 1 to {stages}")]
    #[non_exhaustive]
    NoSuchStage {
        /// The number that was asked for.
        stage: usize,
        /// How many there are.
        stages: usize,
    },
}

impl Course {
    /// The 2nd Stage: a harder course, with the advanced rules.
    pub fn second() -> Self {
        include_str!("../courses/second.json").parse().expect("the built-in course is sound")
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The time for all of it.
    pub fn limit(&self) -> Millis {
        Millis::seconds(self.0.seconds as u64)
    }

    /// The English name of each stage.
    pub fn titles(&self) -> impl Iterator<Item = &'static str> {
        self.entries().iter().map(|entry| entry.rules.title())
    }

    /// The language of its first stage of Word Basket, if it has one.
    pub fn language(&self) -> Option<Language> {
        self.entries().iter().find_map(|entry| match &entry.rules {
            Rules::WordBasket(rules) => Some(rules.dictionary.language()),
            _ => None,
        })
    }

    /// Plays Word Basket with this word list, in its language.
    ///
    /// ```
    /// use sasuge::Course;
    /// use sasuge::basket::{Dictionary, Language};
    ///
    /// let words = Dictionary::parse(Language::English, "apple egg grape elephant tiger rabbit")?;
    /// assert_eq!(Course::default().with_words(&words)?.language(), Some(Language::English));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No hand was found that the list's words can clear.
    pub fn with_words(mut self, dictionary: &Dictionary) -> Result<Self, CourseError> {
        for rules in self.rules_mut() {
            if let Rules::WordBasket(rules) = rules {
                rules.dictionary = dictionary.clone();
            }
        }
        self.checked()
    }

    /// Plays Word Basket in this language. A stage that is in it already keeps its word list.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        for rules in self.rules_mut() {
            if let Rules::WordBasket(rules) = rules
                && rules.dictionary.language() != language
            {
                rules.dictionary = Dictionary::built_in(language);
            }
        }
        self
    }

    /// Turns on the book, frog and towel rules of Ghost Blitz.
    #[must_use]
    pub fn with_advanced_rules(mut self) -> Self {
        for rules in self.rules_mut() {
            if let Rules::GhostBlitz(rules) = rules {
                rules.make_advanced();
            }
        }
        self
    }

    /// Makes it a mistake in Cockroach Salad to hesitate for more than 3 seconds.
    #[must_use]
    pub fn with_hesitation_rule(mut self) -> Self {
        for rules in self.rules_mut() {
            if let Rules::CockroachSalad(rules) = rules {
                rules.hesitation = Some(3);
            }
        }
        self
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.0.stages
    }

    fn rules_mut(&mut self) -> impl Iterator<Item = &mut Rules> {
        self.0.stages.iter_mut().map(|entry| &mut entry.rules)
    }

    fn checked(self) -> Result<Self, CourseError> {
        for (stage, entry) in (1..).zip(self.entries()) {
            entry.check().map_err(|reason| CourseError::Stage { stage, reason })?;
        }
        Ok(self)
    }
}

impl Default for Course {
    fn default() -> Self {
        include_str!("../courses/first.json").parse().expect("the built-in course is sound")
    }
}

impl<'de> Deserialize<'de> for Course {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(Value::deserialize(deserializer)?, Limits::NONE).map_err(D::Error::custom)
    }
}

impl Course {
    /// Reads a course file, and refuses one that is past `limits` before any slow check.
    ///
    /// # Errors
    ///
    /// It is no course, or is past them.
    pub fn read(text: &str, limits: Limits) -> Result<Self, CourseError> {
        let json = text.parse().map_err(|error| CourseError::Malformed(Flaw::syntax(&error)))?;
        Self::from_json(json, limits)
    }

    pub(crate) fn from_json(json: Value, limits: Limits) -> Result<Self, CourseError> {
        ENVELOPE.check(&json).map_err(CourseError::Format)?;
        let Body::<Value> { format, version, name, seconds, stages } =
            read(json).map_err(CourseError::Malformed)?;
        within("seconds", seconds, 1..=MAX_SECONDS).map_err(CourseError::Malformed)?;
        if !(1..=MAX_NAME).contains(&name.trim().chars().count()) || !name.chars().all(is_printable)
        {
            let reason = format!("\"name\" must be one line of 1 to {MAX_NAME} characters");
            return Err(CourseError::Malformed(Flaw::beyond("name", 1..=MAX_NAME, reason)));
        }
        if !(1..=MAX_STAGES).contains(&stages.len()) {
            let reason = format!("it must have 1 to {MAX_STAGES} stages, not {}", stages.len());
            return Err(CourseError::Malformed(Flaw::beyond("stages", 1..=MAX_STAGES, reason)));
        }
        let entry = |(stage, json)| {
            read(tidied(json)).map_err(|reason| CourseError::Stage { stage, reason })
        };
        let stages = (1..).zip(stages).map(entry).collect::<Result<Vec<_>, _>>()?;
        limits.check(&stages)?;
        Self(Body { format, version, name: name.trim().to_owned(), seconds, stages }).checked()
    }
}

/// Reads an object. Serde does not say whose value is at fault, so that key is found by elimination.
fn read<T: DeserializeOwned>(json: Value) -> Result<T, Flaw> {
    let attempt = |json: &Value| T::deserialize(json).map_err(|error| error.to_string());
    attempt(&json).map_err(|error| {
        let is_at_fault = |key: &&String| {
            let mut rest = json.clone();
            rest.as_object_mut().and_then(|object| object.remove(*key));
            *key != "kind" && attempt(&rest).err().as_ref() != Some(&error)
        };
        let keys = json
            .as_object()
            .filter(|_| error.starts_with("invalid"))
            .into_iter()
            .flat_map(Map::keys);
        let message = error.replace("usize", "a whole number");
        // Serde quotes a missing or unknown name in backquotes.
        let quoted = error.split('`').nth(1).filter(|_| !error.starts_with("invalid"));
        match (keys.take(MAX_KEYS).find(is_at_fault), quoted) {
            (Some(key), _) => Flaw::of(key, format!("{key:?}: {message}")),
            (None, Some(name)) => Flaw::of(name, message),
            (None, None) => Flaw::new(message),
        }
    })
}

/// A stage with its words in narrow, lower-case letters.
fn tidied(json: Value) -> Value {
    match json {
        Value::String(text) => folded(&text).into(),
        Value::Array(items) => items.into_iter().map(tidied).collect(),
        Value::Object(object) => {
            object.into_iter().map(|(key, value)| (key, tidied(value))).collect()
        }
        other => other,
    }
}

impl FromStr for Course {
    type Err = CourseError;

    fn from_str(text: &str) -> Result<Self, CourseError> {
        Self::read(text, Limits::NONE)
    }
}

/// JSON with a line for each stage.
impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Body { name, seconds, stages, .. } = &self.0;
        let stages: Result<Vec<String>, _> = stages.iter().map(serde_json::to_string).collect();
        writeln!(f, "{}", ENVELOPE.opening())?;
        writeln!(f, "  \"name\": {},\n  \"seconds\": {seconds},", Value::from(name.as_str()))?;
        writeln!(f, "  \"stages\": [\n    {}\n  ]\n}}", stages.or(Err(fmt::Error))?.join(",\n    "))
    }
}
