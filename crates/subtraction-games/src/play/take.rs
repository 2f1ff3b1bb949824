//! A move, and how it is typed.

use std::fmt;
use std::str::FromStr;

use mathgames_base::text::folded;

/// A move. As text it is a heap's letter and an amount, such as `b3`; a bare `3` is from the first.
///
/// ```
/// use subtraction_games::play::Take;
///
/// assert_eq!("B 3".parse(), Ok(Take::new(1, 3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SubtractionTake"))]
pub struct Take {
    /// Which heap, from 0.
    pub heap: usize,
    /// How many stones.
    pub stones: u32,
}

/// A text that is no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected how many to take, such as 3, or b3 to take them from heap b")]
#[non_exhaustive]
pub struct TakeError;

impl Take {
    /// Takes `stones` from the heap at index `heap`.
    pub const fn new(heap: usize, stones: u32) -> Self {
        Self { heap, stones }
    }

    pub(crate) fn letter(heap: usize) -> char {
        ('a'..='z').nth(heap).unwrap_or('?')
    }
}

impl FromStr for Take {
    type Err = TakeError;

    fn from_str(text: &str) -> Result<Self, TakeError> {
        let text = folded(text);
        let lettered = ('a'..='z').enumerate().find_map(|(heap, letter)| {
            Some((heap, text.strip_prefix(letter).or_else(|| text.strip_suffix(letter))?))
        });
        let (heap, stones) = lettered.unwrap_or((0, &text));
        Ok(Self { heap, stones: stones.trim().parse().map_err(|_| TakeError)? })
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::letter(self.heap), self.stones)
    }
}
