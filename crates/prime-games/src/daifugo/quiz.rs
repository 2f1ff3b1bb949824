//! Drills.

use std::collections::HashSet;
use std::fmt;

use mathgames_base::text::join;
use rand::{Rng, RngExt};

use super::composite::ways_to_play;
use super::lists::{ENDINGS, endings_of};
use super::notation::{self, NotationError};
use super::plays::thrift;
use super::{Card, Field, Hand, MAX_PACKS, Play, Verdict};
use crate::effort::allow;
use crate::{Number, UNWATCHED};

const DRILLS: [Drill; 4] = [Drill::Judge, Drill::Arrange, Drill::Quadruplet, Drill::Composite];

/// A kind of question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeDrill"))]
pub enum Drill {
    /// Say whether a row is prime
    Judge,
    /// Put some cards in an order that is prime
    Arrange,
    /// Say which of A, 3, 7 and 9 make a row prime, where often all four do
    Quadruplet,
    /// Give the factors of a composite play
    Composite,
}

/// Questions without end, which seldom repeat.
///
/// ```
/// use prime_games::daifugo::{Drill, Quiz};
/// use rand::SeedableRng;
///
/// let mut quiz = Quiz::new(Some(Drill::Arrange), 4)?;
/// let question = quiz.ask(&mut tabletop::ChaCha8Rng::seed_from_u64(1));
/// assert_eq!(question.check(&question.answer()), Ok(true));
/// # Ok::<(), prime_games::daifugo::QuizError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    drill: Option<Drill>,
    size: usize,
    /// How many questions there have been.
    count: usize,
    asked: HashSet<Question>,
}

/// Why there is no such quiz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuizError {
    /// The size is below 2, or above [`Quiz::MAX_SIZE`].
    #[error("a question is about 2 to {} cards", Quiz::MAX_SIZE)]
    Size,
}

impl Quiz {
    /// The most cards that a question can be about.
    pub const MAX_SIZE: usize = 12;

    /// A quiz about `size` cards, of one `drill` or of each in turn.
    ///
    /// # Errors
    ///
    /// The size is out of range.
    pub fn new(drill: Option<Drill>, size: usize) -> Result<Self, QuizError> {
        let is_sound = (2..=Self::MAX_SIZE).contains(&size);
        is_sound
            .then(|| Self { drill, size, count: 0, asked: HashSet::new() })
            .ok_or(QuizError::Size)
    }

    /// The next question.
    pub fn ask(&mut self, rng: &mut impl Rng) -> Question {
        let drill = self.drill.unwrap_or(DRILLS[self.count % DRILLS.len()]);
        let mut draw = || Question::random(drill, self.size, rng);
        // Short rows are few, so a question may have to come again.
        let fresh = (0..20).map(|_| draw()).find(|question| !self.asked.contains(question));
        let question = fresh.unwrap_or_else(draw);
        self.count += 1;
        self.asked.insert(question.clone());
        question
    }
}

/// A question on cards of one pack. It prints as it is asked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    drill: Drill,
    /// The row that is shown, or for `Arrange` and `Composite` the model answer.
    play: Play,
}

impl Question {
    fn random(drill: Drill, size: usize, rng: &mut impl Rng) -> Self {
        let (pack, field) = (Hand::packs(1).without_jokers(), Field::default());
        // Half of the rows to judge are prime, and half of the stems are those of quadruplets.
        let wants_primes = rng.random();
        let mut candidate = || {
            let size = if drill == Drill::Quadruplet { size - 1 } else { size };
            let row = Play::of_cards(pack.sample(size, rng).cards(), || 0);
            let value = row.row.value();
            match drill {
                Drill::Judge => {
                    let is_fair = [2, 3, 5].iter().all(|&d| !value.is_multiple_of(d));
                    let is_special = row.is_bare(super::judge::REVOLUTION);
                    (is_fair && !is_special && value.is_prime() == wants_primes).then_some(row)
                }
                Drill::Arrange => row.cards().whole_prime(&field),
                Drill::Quadruplet => {
                    let mut primes = endings_of(&value).into_iter().map(|n| n.is_prime());
                    (if wants_primes { primes.all(|p| p) } else { primes.any(|p| p) })
                        .then_some(row)
                }
                Drill::Composite => {
                    let factors = value.easy_factors();
                    let is_fit = factors.is_complete() && factors.is_proper();
                    let ways = is_fit.then(|| {
                        ways_to_play(&value, factors.primes(), pack, size, size + 3, UNWATCHED)
                    });
                    ways?.ok()?.into_iter().min_by_key(thrift)
                }
            }
        };
        loop {
            if let Some(play) = candidate() {
                return Self { drill, play };
            }
        }
    }

    /// A stored question, if it is sound.
    pub(super) fn about(drill: Drill, play: Play) -> Option<Self> {
        let is_sound = match drill {
            Drill::Judge | Drill::Quadruplet => !play.has_factors(),
            Drill::Arrange => Field::default().judge(&play) == Verdict::Prime,
            Drill::Composite => Field::default().judge(&play) == Verdict::Composite,
        };
        (is_sound && play.cards().jokers() == 0).then_some(Self { drill, play })
    }

    /// The question on a number of a list, in as few cards as spell it, if two or more do without a joker.
    pub(super) fn on(number: &Number) -> Option<Self> {
        let (pack, factors) = (Hand::packs(MAX_PACKS).without_jokers(), number.easy_factors());
        let (drill, primes, least) = match number.is_prime() {
            true => (Drill::Arrange, &[][..], 2),
            false => (Drill::Composite, factors.primes(), 1),
        };
        let ways = |size| ways_to_play(number, primes, pack, size, pack.len(), &allow(100)).ok();
        let sizes = number.with_digits(|digits| digits.len().div_ceil(2)..=digits.len());
        let play = sizes.filter_map(ways).find_map(|ways| ways.into_iter().min_by_key(thrift))?;
        Self::about(drill, play).filter(|question| question.play.size() >= least)
    }

    pub(super) fn parts(&self) -> (Drill, &Play) {
        (self.drill, &self.play)
    }

    /// What kind of question it is.
    pub fn drill(&self) -> Drill {
        self.drill
    }

    /// The cards that are shown. Those to arrange are from the aces up.
    pub fn shown(&self) -> Play {
        match self.drill {
            Drill::Arrange => Play::of_cards(&self.play.cards().cards().collect::<Vec<_>>(), || 0),
            _ => self.row(),
        }
    }

    /// The numbers that the [`explanation`](Self::explanation) is about.
    pub fn numbers(&self) -> Vec<Number> {
        let value = self.play.row.value();
        if self.drill == Drill::Quadruplet { endings_of(&value).into() } else { vec![value] }
    }

    /// Whether `answer` is right.
    ///
    /// # Errors
    ///
    /// It is not an answer to this kind of question, and may be given again.
    pub fn check(&self, answer: &str) -> Result<bool, NotationError> {
        let (answer, value) = (notation::tidy(answer), self.play.row.value());
        match self.drill {
            Drill::Judge => match answer.as_str() {
                "Y" | "YES" => Ok(value.is_prime()),
                "N" | "NO" => Ok(!value.is_prime()),
                _ => Err(NotationError::Expected("y or n")),
            },
            Drill::Arrange => match answer.parse::<Play>()? {
                play if play.cards() == self.play.cards() => {
                    Ok(Field::default().judge(&play).is_accepted())
                }
                _ => Err(NotationError::Expected("just the cards that are shown")),
            },
            Drill::Quadruplet if answer == "ALL" => Ok(self.endings().len() == ENDINGS.len()),
            Drill::Quadruplet if answer.is_empty() => Err(NotationError::Expected("cards, or all")),
            Drill::Quadruplet => Ok(answer.parse::<Hand>()? == self.endings()),
            Drill::Composite => {
                // Factors are numbers here, so 101 is as good as TA.
                let factors = answer.rsplit('=').next().unwrap_or_default().replace(' ', "");
                let factors = factors.replace('X', "*").replace('0', "X");
                let zeros = "|X=0".repeat(factors.matches('X').count());
                let play = format!("{}={factors}{zeros}", self.row()).parse()?;
                match Field::default().judge(&play) {
                    Verdict::Illegal(_) => {
                        Err(NotationError::Expected("factors above 1, joined by * or ^"))
                    }
                    verdict => Ok(verdict == Verdict::Composite),
                }
            }
        }
    }

    /// A right answer, as it would be typed.
    pub fn answer(&self) -> String {
        match self.drill {
            Drill::Judge => {
                (if self.play.row.value().is_prime() { "yes" } else { "no" }).to_owned()
            }
            Drill::Quadruplet => self.endings().to_string(),
            Drill::Arrange | Drill::Composite => self.play.to_string(),
        }
    }

    /// What there is to learn from the question.
    pub fn explanation(&self) -> String {
        let play = &self.play;
        match (self.drill, Field::default().judge(play)) {
            (Drill::Judge, Verdict::Foul(foul)) => foul.to_string(),
            (Drill::Judge, _) => format!("{} is prime", play.in_numbers()),
            (Drill::Arrange, _) if self.is_greatest() => {
                format!("the greatest is {play}, {}", play.in_numbers())
            }
            (Drill::Arrange, _) => format!("your list has {play}, {}", play.in_numbers()),
            (Drill::Composite, _) => format!("{play}, that is {}", play.in_numbers()),
            (Drill::Quadruplet, _) => {
                let fact = |n: Number| match n.is_prime() {
                    true => format!("{n} is prime"),
                    false => format!("{n} = {}", n.easy_factors()),
                };
                join(endings_of(&play.row.value()).map(fact), ", ")
            }
        }
    }

    /// Whether the model answer is the greatest prime of its cards, which one from a list may not be.
    pub fn is_greatest(&self) -> bool {
        let greatest = self.play.cards().whole_prime(&Field::default());
        greatest.is_some_and(|greatest| greatest.value == self.play.value)
    }

    fn row(&self) -> Play {
        Play::bare(self.play.row.clone())
    }

    fn endings(&self) -> Hand {
        let mut cards = Hand::default();
        for (number, ending) in endings_of(&self.play.row.value()).iter().zip(ENDINGS) {
            if number.is_prime() {
                cards.add(Card(ending));
            }
        }
        cards
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, value) = (self.row(), self.play.row.value());
        match self.drill {
            Drill::Judge => write!(f, "Is {row} ({value}) prime? (y or n)"),
            Drill::Arrange => {
                write!(f, "Make a prime of all of {}.", join(row.cards().cards(), " "))
            }
            Drill::Quadruplet => {
                write!(f, "Which of A, 3, 7 and 9 make a prime after {row} ({value})?")
            }
            Drill::Composite => write!(f, "Give the factors of {row} ({value}), as in 2^5*4A."),
        }
    }
}
