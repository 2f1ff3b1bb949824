//! Drills. A seed names a whole series of questions, so the server need remember none.

use std::iter::from_fn;

use mathgames_base::text::folded;
use prime_games::daifugo::{Drill, Play, Progress, Question, Quiz};
use serde::{Deserialize, Serialize};

use super::{CARD_LETTERS, Facts, misread, own_list};
use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;
use crate::seed::Seed;

const MOST_QUESTIONS: usize = 50;
/// The answer of one who does not know.
const NO_IDEA: &str = "?";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Asked {
    /// It gives the questions of `prime quiz --seed`.
    seed: Seed,
    drill: Option<Drill>,
    /// From 2 to 12.
    cards: usize,
    /// Which question of the series, from 1 to 50.
    question: usize,
    /// `?` gives up.
    answer: Option<String>,
    /// Where a miss is noted.
    learner: Option<Learner>,
}

/// The server keeps nothing, so progress goes back and forth.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeLearner"))]
struct Learner {
    /// The text of a file of `prime quiz --progress`, which is empty at first.
    progress: String,
    /// Days since 1970.
    today: u32,
}

impl Learner {
    fn read(&self) -> Result<Progress> {
        self.progress.parse().map_err(|error| Error::bad_input(error).with_cause("progress"))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Practising {
    learner: Learner,
    /// The text of the player's own list.
    list: Option<String>,
    /// To the question that the same request poses without it. `?` gives up.
    answer: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimePractice"))]
pub(super) struct Practice {
    /// `null` if nothing is due.
    question: Option<Posed>,
    /// How many questions the progress holds, and how many of those are due, before any answer.
    kept: usize,
    due: usize,
}

pub(super) fn practice(_: &Call<'_>, Json(asked): Json<Practising>) -> Result<Practice> {
    let (mut progress, today) = (asked.learner.read()?, asked.learner.today);
    let list = asked.list.as_deref().map(own_list).transpose()?.map(|(list, _)| list);
    let (kept, due) = (progress.len(), progress.due(today));
    let question = progress.next(list.as_ref(), today);
    let pose = |question: Question| {
        let mut marking = asked.answer.map(|answer| mark(&question, &answer)).transpose()?;
        if let Some(marking) = &mut marking {
            progress.note(&question, marking.right, today);
            marking.progress = Some(progress.file());
        }
        Ok(Posed { drill: question.drill(), shown: question.shown(), marking })
    };
    Ok(Practice { question: question.map(pose).transpose()?, kept, due })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeQuestion"))]
pub(super) struct Posed {
    drill: Drill,
    /// The cards to show.
    shown: Play,
    /// `null` until an `answer` is sent.
    marking: Option<Marking>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeMarking"))]
struct Marking {
    right: bool,
    /// A model answer.
    answer: String,
    /// The numbers concerned.
    numbers: Vec<Facts>,
    /// Whether the model answer is the greatest prime of its cards.
    greatest: bool,
    /// The learner's new progress, if it has changed.
    progress: Option<String>,
}

pub(super) fn question(call: &Call<'_>, Json(asked): Json<Asked>) -> Result<Posed> {
    at_most(asked.question, MOST_QUESTIONS, "questions in a quiz")?;
    let index = asked.question.checked_sub(1);
    let index = index.ok_or_else(|| Error::bad_input("questions are counted from 1"))?;
    let mut quiz = Quiz::new(asked.drill, asked.cards).map_err(Error::bad_input)?;
    let (mut rng, mut share) = (asked.seed.rng(), 0.0);
    let mut series = from_fn(|| {
        let is_spent = call.budget.is_spent(share);
        share += 1.0 / asked.question as f64;
        (!is_spent).then(|| quiz.ask(&mut rng))
    });
    let question = series.nth(index).ok_or_else(|| call.budget.spent())?;
    let mut marking = asked.answer.map(|answer| mark(&question, &answer)).transpose()?;
    if let Some((missed, learner)) = marking.as_mut().filter(|it| !it.right).zip(asked.learner) {
        let mut progress = learner.read()?;
        progress.note(&question, false, learner.today);
        missed.progress = Some(progress.file());
    }
    Ok(Posed { drill: question.drill(), shown: question.shown(), marking })
}

fn mark(question: &Question, answer: &str) -> Result<Marking> {
    at_most(answer.chars().count(), CARD_LETTERS, "characters in an answer")?;
    let is_right = folded(answer) != NO_IDEA
        && question.check(answer).map_err(|error| misread("answer", &error))?;
    let numbers: Vec<Facts> = question.numbers().into_iter().map(Facts::from).collect();
    Ok(Marking {
        right: is_right,
        answer: question.answer(),
        numbers,
        greatest: question.is_greatest(),
        progress: None,
    })
}
