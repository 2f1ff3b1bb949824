//! The rules, and their code.

use std::fmt;
use std::str::FromStr;

use mathgames_base::ParseError;
use mathgames_base::text::{folded, join};
use mathgames_base::typed::quoted;

const MAX_DIGITS: usize = 32;
const NAMES: [(&str, &str); 6] = [
    ("kayles", "0.77"),
    ("dawsons-kayles", "0.07"),
    ("dawsons-chess", "0.137"),
    ("guiles", "0.15"),
    ("officers", "0.6"),
    ("treblecross", "0.007"),
];

/// An octal game, read from a code such as `0.77` or a name such as `kayles`.
///
/// Digit k after the point says what taking k stones may leave: add 1 for nothing, 2 for one heap,
/// and 4 for two. A 4 before the point lets a heap be split without taking any.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// From that before the point. The last is not 0, unless it is the only one.
    digits: Vec<u8>,
}

impl Game {
    /// The amounts whose taking may leave so many heaps, from 0 to 2.
    pub fn takes(&self, heaps_left: u8) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.digits.len()).filter(move |&take| self.digits[take] >> heaps_left & 1 == 1)
    }

    /// The most stones that a move takes.
    pub fn largest_take(&self) -> usize {
        self.digits.len() - 1
    }

    /// The values of the options of the next heap that split nothing.
    #[inline(always)]
    pub(crate) fn unsplit(&self, values: &[u16], mut option: impl FnMut(u16)) {
        for (take, digit) in self.digits.iter().enumerate() {
            match values.len().checked_sub(take) {
                Some(0) if digit & 1 != 0 => option(0),
                Some(left @ 1..) if digit & 2 != 0 => option(values[left]),
                _ => {}
            }
        }
    }
}

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let plain = folded(text)
            .replace(['\'', '’'], "")
            .replace([' ', '_'], "-")
            .replace(['·', '・', ','], ".");
        let code = NAMES.iter().find(|it| it.0 == plain).map_or(&*plain, |it| it.1);
        let read = code.split_once('.').and_then(|(whole, fraction)| {
            let first = match whole {
                "" | "0" => 0,
                "4" => 4,
                _ => return None,
            };
            let rest = fraction.chars().map(|digit| Some(digit.to_digit(8)? as u8));
            [Some(first)]
                .into_iter()
                .chain(rest)
                .collect::<Option<Vec<u8>>>()
                .filter(|it| it.len() > 1)
        });
        let mut digits = read.ok_or_else(|| {
            let names = join(NAMES.map(|it| it.0), ", ");
            ParseError::new(format!("{} is no octal game: write 0. or 4. and then digits from 0 to 7, or one of {names}", quoted(text)))
        })?;
        digits.truncate(digits.iter().rposition(|&digit| digit != 0).unwrap_or(0) + 1);
        if digits.len() > MAX_DIGITS + 1 {
            return Err(ParseError::new(format!(
                "a code may have {MAX_DIGITS} digits after its point"
            )));
        }
        Ok(Self { digits })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fraction = if self.digits.len() > 1 { &self.digits[1..] } else { &[0] };
        f.pad(&format!("{}.{}", self.digits[0], join(fraction, "")))
    }
}
