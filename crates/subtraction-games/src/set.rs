//! The subtraction set, and how people type it.

use std::fmt;
use std::str::FromStr;

use mathgames_base::number::{BadNumber, to_ascii, whole};
use mathgames_base::{gcd, serde_as_text};

/// Longer runs of consecutive moves are displayed as `first..last`.
const LONGEST_LISTED_RUN: u64 = 32;

/// A subtraction set (a *feather*): the amounts that one move may take from a heap.
///
/// It displays as `3,7,8`, or as `{3, 7, 8}` under `{:#}`, and parses from either.
///
/// ```
/// use subtraction_games::Set;
///
/// let set: Set = "{8, 3, 7}".parse()?;
/// assert_eq!(set, Set::new([3, 7, 8])?);
/// assert_eq!(set.to_string(), "3,7,8");
/// assert_eq!("5..10^12".parse::<Set>()?.size(), 999_999_999_996);
/// # Ok::<(), subtraction_games::SetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "SubtractionSet", with = "String")
)]
pub struct Set {
    /// The first and last move of each run, in order and with gaps between: an interval may hold
    /// more moves than memory would.
    runs: Vec<(u64, u64)>,
}

/// Why some text or numbers are no [`Set`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// There are no moves.
    #[error("a set needs at least one move; write it like 3,7,8 or 1..5")]
    Empty,
    /// A move takes nothing.
    #[error("a move must take at least 1, not 0 (a comma separates moves, not thousands)")]
    Zero,
    /// A move is above [`Set::MAX_MOVE`].
    #[error("the move {0} is above the limit of 10^15")]
    TooLarge(String),
    /// A range runs backwards.
    #[error("the range {0}..{1} runs backwards")]
    Backwards(u64, u64),
    /// A word is neither a whole number nor a range.
    #[error("{0:?} is not a move; write a set like 3,7,8 or 1..5")]
    NotAMove(String),
    /// A word such as the `024` of `1,024` looks like the end of a longer number.
    #[error("{0:?} looks like part of a number; a comma separates moves, not thousands")]
    Thousands(String),
    /// The moves are separated in more than one way, as in `1,2 3,4`, which may be two sets.
    #[error("this may be more than one set; put a comma between every two moves, as in 3,7,8")]
    MixedSeparators,
    /// `all-but` stands alone, as when a shell has parted it from its amounts.
    #[error("write the amounts that may not be taken in the same word, as in all-but:2,3")]
    NothingExcluded,
}

impl Set {
    /// The largest move that a set may hold.
    pub const MAX_MOVE: u64 = 10u64.pow(15);

    /// The set of `moves`, in any order and with any repeats.
    ///
    /// # Errors
    ///
    /// There are no moves, or one is 0 or above [`MAX_MOVE`](Self::MAX_MOVE).
    pub fn new(moves: impl IntoIterator<Item = u64>) -> Result<Self, SetError> {
        Self::from_runs(moves.into_iter().map(|take| (take, take)).collect())
    }

    /// For moves that the crate made itself.
    pub(crate) fn of_valid(moves: impl IntoIterator<Item = u64>) -> Self {
        Self::new(moves).expect("the moves are positive, and there is one at least")
    }

    fn from_runs(mut runs: Vec<(u64, u64)>) -> Result<Self, SetError> {
        runs.sort_unstable();
        runs.dedup_by(|next, run| {
            let touches = next.0 <= run.1.saturating_add(1);
            if touches {
                run.1 = run.1.max(next.1);
            }
            touches
        });
        runs.shrink_to_fit();
        match (runs.first(), runs.last()) {
            (None, _) => Err(SetError::Empty),
            (Some((0, _)), _) => Err(SetError::Zero),
            (_, Some(&(_, last))) if last > Self::MAX_MOVE => {
                Err(SetError::TooLarge(last.to_string()))
            }
            _ => Ok(Self { runs }),
        }
    }

    /// The moves (*hairs*), from the least to the largest.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = u64> + Clone + '_ {
        self.runs.iter().flat_map(|&(first, last)| first..=last)
    }

    /// How many moves there are.
    pub fn size(&self) -> u64 {
        self.runs.iter().map(|(first, last)| last - first + 1).sum()
    }

    /// The least move.
    pub fn least(&self) -> u64 {
        self.runs[0].0
    }

    /// The largest move.
    pub fn largest(&self) -> u64 {
        self.runs[self.runs.len() - 1].1
    }

    /// Whether a move may take `take`.
    pub fn contains(&self, take: u64) -> bool {
        let run = self.runs.partition_point(|&(_, last)| last < take);
        self.runs.get(run).is_some_and(|&(first, _)| first <= take)
    }

    pub(crate) fn runs(&self) -> &[(u64, u64)] {
        &self.runs
    }

    /// The moves, if there are exactly `N`.
    pub(crate) fn exactly<const N: usize>(&self) -> Option<[u64; N]> {
        let mut moves = self.moves();
        (self.size() == N as u64).then(|| [(); N].map(|()| moves.next().unwrap_or_default()))
    }

    /// The moves that a heap of `heap` allows, if any.
    pub(crate) fn up_to(&self, heap: u128) -> Option<Self> {
        let heap = u64::try_from(heap).unwrap_or(u64::MAX);
        let allowed = self.runs.iter().take_while(|run| run.0 <= heap);
        Self::from_runs(allowed.map(|&(first, last)| (first, last.min(heap))).collect()).ok()
    }

    /// The greatest common divisor of the moves, and the set divided by it.
    ///
    /// Multiplying every move by d repeats each value of the sequence d times.
    pub(crate) fn reduced(&self) -> (u64, Self) {
        let scale = self.runs.iter().fold(
            0,
            |scale, &(first, last)| {
                if first == last { gcd(scale, first) } else { 1 }
            },
        );
        let runs = self.runs.iter().map(|&(first, last)| (first / scale, last / scale));
        (scale, Self::from_runs(runs.collect()).expect("dividing a set leaves a set"))
    }
}

impl FromStr for Set {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let text = to_ascii(text).replace("...", "..");
        let text = text.split("..").map(str::trim).collect::<Vec<_>>().join("..");
        let brackets = [('{', '}'), ('[', ']'), ('(', ')')];
        let bare = brackets.iter().find_map(|&(open, close)| {
            text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close))
        });
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
        let bare = bare.unwrap_or(&text).trim_matches(is_separator);
        let words = bare.split(is_separator).filter(|word| !word.is_empty());
        let set = Self::from_runs(words.map(parse_run).collect::<Result<_, _>>()?)?;

        let gaps = bare.split(|c| !is_separator(c)).filter(|gap| !gap.is_empty());
        let mut kinds = gaps.map(|gap| [',', ';', '\t'].into_iter().find(|&c| gap.contains(c)));
        let first = kinds.next();
        if kinds.all(|kind| Some(kind) == first) { Ok(set) } else { Err(SetError::MixedSeparators) }
    }
}

fn parse_run(word: &str) -> Result<(u64, u64), SetError> {
    let parse_move = |text: &str| match whole(text) {
        Ok(1..100) if text.len() == 3 && text.starts_with('0') => {
            Err(SetError::Thousands(text.to_owned()))
        }
        Ok(take) if take <= Set::MAX_MOVE.into() => Ok(take as u64),
        Ok(_) | Err(BadNumber::TooLarge) => Err(SetError::TooLarge(text.to_owned())),
        Err(BadNumber::NotWhole) => Err(SetError::NotAMove(word.to_owned())),
    };
    let (first, last) = word.split_once("..").unwrap_or((word, word));
    let (first, last) = (parse_move(first)?, parse_move(last)?);
    if first > last { Err(SetError::Backwards(first, last)) } else { Ok((first, last)) }
}

impl fmt::Display for Set {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut before, comma, close) =
            if f.alternate() { ("{", ", ", "}") } else { ("", ",", "") };
        for &(first, last) in &self.runs {
            write!(f, "{before}{first}")?;
            if last - first < LONGEST_LISTED_RUN {
                (first + 1..=last).try_for_each(|take| write!(f, "{comma}{take}"))?;
            } else {
                write!(f, "..{last}")?;
            }
            before = comma;
        }
        f.write_str(close)
    }
}

// The text stays short for any interval.
serde_as_text!(Set);
