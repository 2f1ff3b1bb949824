//! What a learner has been asked, and when each question should come again.

use std::str::FromStr;

use mathgames_base::{Envelope, ParseError};
use serde::{Deserialize, Serialize};

use super::{Drill, Play, PrimeList, Question};

const ENVELOPE: Envelope = Envelope::new("mathgames-prime-progress", 1);
/// The days until a question comes again, after 0, 1, 2, … right answers in a row.
const INTERVALS: [u32; 7] = [0, 1, 3, 7, 16, 35, 90];
/// A miss comes again on the same day, after so many other questions if there are any.
const GAP: usize = 3;

/// Spaced repetition. A day is any number that rises by one each day, such as days since 1970.
///
/// It parses from its [file](Self::file), and an empty text has no progress yet.
///
/// ```
/// use prime_games::daifugo::Progress;
///
/// let (mut progress, list) = (Progress::default(), "QK".parse()?);
/// let question = progress.next(Some(&list), 100).unwrap();
/// progress.note(&question, true, 100);
/// assert_eq!([100, 101].map(|day| progress.next(Some(&list), day)), [None, Some(question)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The one that was asked last is last.
    questions: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Item {
    drill: Drill,
    play: Play,
    /// Right answers in a row.
    streak: usize,
    /// The day on which it was last asked.
    asked: u32,
}

impl Item {
    fn is_due(&self, today: u32) -> bool {
        self.asked.saturating_add(INTERVALS[self.streak.min(INTERVALS.len() - 1)]) <= today
    }

    fn is(&self, question: &Question) -> bool {
        (self.drill, &self.play) == question.parts()
    }
}

impl Progress {
    /// What to ask now: a question that is due, or else the first of `list` that was never asked.
    pub fn next(&self, list: Option<&PrimeList>, today: u32) -> Option<Question> {
        let due = |items: &[Item], wait: bool| {
            let mut due = items.iter().filter(|it| it.is_due(today) && (wait || it.asked < today));
            due.find_map(|item| Question::about(item.drill, item.play.clone()))
        };
        let rested = &self.questions[..self.questions.len().saturating_sub(GAP)];
        (due(rested, true).or_else(|| due(&self.questions, false)))
            .or_else(|| self.unasked(list?).next())
            .or_else(|| due(&self.questions, true))
    }

    fn unasked<'a>(&'a self, list: &'a PrimeList) -> impl Iterator<Item = Question> {
        let asked = self.questions.iter().filter(|item| item.drill != Drill::Judge);
        let asked: std::collections::HashSet<_> = asked.map(|item| item.play.value()).collect();
        let numbers = list.numbers().iter().filter(move |&it| !asked.contains(&Some(it.clone())));
        numbers.filter_map(Question::on)
    }

    /// Takes note of an answer.
    pub fn note(&mut self, question: &Question, is_right: bool, today: u32) {
        let old = self.questions.extract_if(.., |item| item.is(question)).last();
        // An answer ahead of its day proves less.
        let step = usize::from(old.as_ref().is_none_or(|item| item.is_due(today)));
        let streak = if is_right { old.map_or(0, |it| it.streak).saturating_add(step) } else { 0 };
        let (drill, play) = question.parts();
        self.questions.push(Item { drill, play: play.clone(), streak, asked: today });
    }

    /// How many questions it holds.
    pub fn len(&self) -> usize {
        self.questions.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.questions.is_empty()
    }

    /// How many of them are due.
    pub fn due(&self, today: u32) -> usize {
        self.questions.iter().filter(|item| item.is_due(today)).count()
    }

    /// The text that is stored.
    pub fn file(&self) -> String {
        serde_json::json!(ENVELOPE.around(self)).to_string() + "\n"
    }
}

impl FromStr for Progress {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        ENVELOPE.read_or_default(text)
    }
}
