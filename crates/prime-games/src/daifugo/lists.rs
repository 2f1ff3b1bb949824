//! What players learn by heart: the strongest plays of each size that one pack can spell.

use std::collections::HashSet;
use std::fmt;

use super::composite::Composites;
use super::play::Row;
use super::plays::thrift;
use super::rows::{Rows, Sieve};
use super::{Field, Hand, Play};
use crate::effort::check;
use crate::{Number, Stopped, Watch};

/// The last cards of a prime quadruplet.
pub(super) const ENDINGS: [u8; 4] = [1, 3, 7, 9];

/// A row that is prime with any of A, 3, 7 and 9 after it. Players write it with an `X`, as `82X`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quadruplet(Play);

impl Quadruplet {
    /// The four primes.
    pub fn primes(&self) -> [Number; 4] {
        endings_of(&self.0.row.value())
    }
}

impl fmt::Display for Quadruplet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}X", self.0)
    }
}

pub(super) fn endings_of(stem: &Number) -> [Number; 4] {
    ENDINGS.map(|ending| Number(&stem.0 * 10u8 + ending))
}

/// The primes of `size` of `cards`, strongest first.
///
/// If `watch` stops the search, the last item says so.
///
/// ```
/// use prime_games::daifugo::{Hand, prime_list};
///
/// let list = prime_list(Hand::packs(1).without_jokers(), 3, false, prime_games::UNWATCHED);
/// assert!(list.flatten().take(2).map(|play| play.to_string()).eq(["KKJ", "KQK"]));
/// ```
pub fn prime_list(
    cards: Hand,
    size: usize,
    revolution: bool,
    watch: Watch<'_>,
) -> impl Iterator<Item = Result<Play, Stopped>> {
    let is_possible = (1..=cards.len()).contains(&size);
    let mut primes = is_possible.then(|| cards.primes(size, &Field::empty(revolution)));
    std::iter::from_fn(move || {
        let search = primes.as_mut()?;
        check(watch).map(|()| search.next()).inspect_err(|_| primes = None).transpose()
    })
}

/// The composite plays of `cards` that put `size` on the field, strongest first.
///
/// If `watch` stops the search, the last item says so.
///
/// ```
/// use prime_games::daifugo::{Hand, composite_list};
///
/// let mut list = composite_list(Hand::packs(1), 2, false, prime_games::UNWATCHED);
/// assert_eq!(list.next().unwrap()?.in_numbers(), "1313 = 13 × 101");
/// # Ok::<(), prime_games::Stopped>(())
/// ```
pub fn composite_list(
    cards: Hand,
    size: usize,
    revolution: bool,
    watch: Watch<'_>,
) -> impl Iterator<Item = Result<Play, Stopped>> {
    let field = Field::empty(revolution);
    let is_possible = (1..=cards.len()).contains(&size);
    let mut search = is_possible.then(|| Composites::new(cards, size, usize::MAX, &field, watch));
    std::iter::from_fn(move || {
        let ways = search.as_mut()?.next_down_to(None).inspect_err(|_| search = None);
        ways.map(|ways| ways.into_iter().min_by_key(thrift)).transpose()
    })
}

/// The prime quadruplets of `size` cards whose other cards are among `cards`, strongest first.
///
/// If `watch` stops the search, the last item says so.
///
/// ```
/// use prime_games::daifugo::quadruplet_list;
///
/// let mut list = quadruplet_list("28".parse()?, 3, false, prime_games::UNWATCHED);
/// assert_eq!(list.next().unwrap()?.primes(), [821, 823, 827, 829].map(Into::into));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn quadruplet_list(
    cards: Hand,
    size: usize,
    revolution: bool,
    watch: Watch<'_>,
) -> impl Iterator<Item = Result<Quadruplet, Stopped>> {
    let is_possible = (2..=cards.len() + 1).contains(&size);
    let mut stems = is_possible.then(|| Rows::new(cards, size - 1, revolution, Sieve::Nothing));
    std::iter::from_fn(move || {
        loop {
            let rows = stems.as_mut()?;
            let stem = rows.next()?;
            if let Err(stopped) = check(watch) {
                stems = None;
                return Some(Err(stopped));
            }
            // Any other remainder makes one of the four a multiple of 3.
            if &stem.0 % 3u8 == 1 && endings_of(&stem).iter().all(Number::is_prime) {
                return Some(Ok(Quadruplet(Play::bare(Row::take(rows.ranks(), &mut { cards })))));
            }
        }
    })
}

/// Of a [`prime_list`], only the strongest prime of each set of cards.
pub fn best_of_each_set(
    primes: impl Iterator<Item = Result<Play, Stopped>>,
    revolution: bool,
) -> impl Iterator<Item = Result<Play, Stopped>> {
    let (mut seen, field) = (HashSet::new(), Field::empty(revolution));
    let firsts =
        primes.filter(move |play| play.as_ref().map_or(true, |it| seen.insert(it.cards())));
    // A set's strongest number may have been listed as other cards spell it.
    firsts.map(move |play| play.map(|play| play.cards().whole_prime(&field).unwrap_or(play)))
}

/// A line of a list to learn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flashcard {
    question: String,
    cards: String,
    numbers: String,
    size: usize,
}

impl From<&Play> for Flashcard {
    fn from(play: &Play) -> Self {
        let row = Play::bare(play.row.clone());
        let question = match play.has_factors() {
            true => format!("{row} = ?"),
            false => mathgames_base::text::join(row.cards().cards(), " "),
        };
        Self { question, cards: play.to_string(), numbers: play.in_numbers(), size: play.size() }
    }
}

impl From<&Quadruplet> for Flashcard {
    fn from(quadruplet: &Quadruplet) -> Self {
        let question = format!("{} X", Self::from(&quadruplet.0).question);
        let numbers = mathgames_base::text::join(quadruplet.primes(), " ");
        Self { question, cards: quadruplet.to_string(), numbers, size: quadruplet.0.size() + 1 }
    }
}

/// How a list is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeListFormat"))]
pub enum ListFormat {
    /// For a spreadsheet. It also reads as a [`PrimeList`](super::PrimeList).
    Csv,
    /// Notes that Anki imports: the cards in front, and their primes behind.
    Anki,
}

impl ListFormat {
    /// The file. No play has a comma, a tab or a quote, so nothing is quoted.
    pub fn write(self, flashcards: &[Flashcard]) -> String {
        if self == Self::Csv {
            let row = |it: &Flashcard| {
                format!("{},{},{}\n", it.cards, it.numbers.replace('×', "*"), it.size)
            };
            return flashcards
                .iter()
                .map(row)
                .fold("cards,number,size\n".to_owned(), |all, row| all + &row);
        }
        // Anki takes two notes with one front for the same note.
        let (mut notes, mut places) = (Vec::new(), std::collections::HashMap::new());
        for Flashcard { question, cards, numbers, .. } in flashcards {
            let place = *places.entry(question).or_insert_with(|| {
                notes.push((question, Vec::new()));
                notes.len() - 1
            });
            notes[place].1.push(format!("{cards} ({numbers})"));
        }
        let note =
            |(front, backs): &(&String, Vec<String>)| format!("{front}\t{}\n", backs.join(", "));
        notes
            .iter()
            .map(note)
            .fold("#separator:Tab\n#html:false\n".to_owned(), |all, note| all + &note)
    }
}
