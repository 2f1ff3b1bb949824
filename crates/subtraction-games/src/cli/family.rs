//! The values of `--family` and `--range`: moves as expressions in one letter, and its values.

use std::str::FromStr;

use anyhow::{Context as _, Error, anyhow, bail, ensure};
use cli_kit::Result;
use mathgames_base::expression::{Notation, Op, Step};
use mathgames_base::number::to_ascii;

use super::{MAX_SETS, parse_count};
use crate::Set;

/// In all the sets together. A range of moves counts as one.
const MAX_MOVES: usize = 20_000_000;
const MAX_LENGTH: usize = 1000;

/// Moves and ranges of moves, such as `s,4s,12s+1` or `1..n,n^2`.
#[derive(Clone, Debug)]
pub(super) struct Template {
    text: String,
    letter: char,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Range(u64, u64);

impl FromStr for Range {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = to_ascii(text);
        let (first, last) = text.split_once("..").unwrap_or((&text, &text));
        let (first, last) = (parse_count(first)?, parse_count(last)?);
        ensure!(first <= last, "the range runs backwards");
        ensure!(last - first < MAX_SETS as u64, "the limit is {MAX_SETS} sets");
        ensure!(last <= Set::MAX_MOVE, "the limit is 10^15");
        Ok(Self(first, last))
    }
}

impl FromStr for Template {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = to_ascii(text).replace(['×', '·'], "*").replace('−', "-").to_lowercase();
        ensure!(text.len() <= MAX_LENGTH, "the limit is {MAX_LENGTH} characters");
        let mut letters = text.chars().filter(char::is_ascii_alphabetic);
        let letter = letters.next().context("a family needs a letter, as in s,4s,12s+1")?;
        if let Some(other) = letters.find(|&other| other != letter) {
            bail!("a family has one letter, not both {letter} and {other}");
        }
        Ok(Self {
            text: text.trim().trim_start_matches('{').trim_end_matches('}').to_owned(),
            letter,
        })
    }
}

impl Template {
    pub(super) fn letter(&self) -> char {
        self.letter
    }

    pub(super) fn sets(&self, Range(first, last): Range) -> Result<Vec<(Option<u64>, Set)>> {
        let moves = self.text.split([',', ';']).count() * (last - first + 1) as usize;
        ensure!(
            moves <= MAX_MOVES,
            "the sets have {moves} moves in all, but the limit is {MAX_MOVES}; shorten --range"
        );
        let parts = self.parts().context("--family")?;
        let member = |value| {
            let set = set_at(&parts, value)
                .with_context(|| format!("--family, at {} = {value}", self.letter))?;
            Ok((Some(value), set))
        };
        (first..=last).map(member).collect()
    }

    fn parts(&self) -> Result<Vec<Part<'_>>> {
        let operand = |rest: &str, _| match rest.starts_with(self.letter) {
            true => 1,
            false => rest.bytes().take_while(u8::is_ascii_digit).count(),
        };
        let notation = Notation { operand: &operand, implies_products: true };
        let pieces = self.text.split_inclusive([',', ';']).flat_map(|it| it.split_inclusive(".."));
        ensure!(!self.text.ends_with([',', ';', '.']), "expected a move at the end");
        pieces
            .map(|piece| {
                let (text, separator) = piece.split_at(
                    piece
                        .strip_suffix("..")
                        .or(piece.strip_suffix([',', ';']))
                        .unwrap_or(piece)
                        .len(),
                );
                let steps =
                    notation.parse(text).map_err(|it| anyhow!("in {text:?}, {}", it.cause))?;
                Ok((steps, separator))
            })
            .collect()
    }
}

/// An expression, and the comma or `..` after it.
type Part<'a> = (Vec<Step<'a>>, &'a str);

fn set_at(parts: &[Part<'_>], letter: u64) -> Result<Set> {
    let mut moves = String::new();
    for (steps, separator) in parts {
        moves.extend([&evaluate(steps, letter)?.to_string(), *separator]);
    }
    Ok(moves.parse()?)
}

fn evaluate(steps: &[Step<'_>], letter: u64) -> Result<i128> {
    let mut stack: Vec<i128> = Vec::new();
    for step in steps {
        let mut pop = || stack.pop().expect("the steps never run out of values");
        let result = match step.op {
            Op::Operand(text) if text.starts_with(char::is_alphabetic) => Some(letter.into()),
            Op::Operand(text) => text.parse().ok(),
            Op::Add => pop().checked_add(pop()),
            Op::Subtract => pop().checked_neg().and_then(|it| it.checked_add(pop())),
            Op::Multiply => pop().checked_mul(pop()),
            Op::Divide => bail!("moves are made with + - * and ^, and not with /"),
            Op::Negate => pop().checked_neg(),
            Op::Power => {
                let exponent = u32::try_from(pop()).context("an exponent is negative or huge")?;
                pop().checked_pow(exponent)
            }
        };
        stack.push(result.context("a move is far above the limit of 10^15")?);
    }
    Ok(stack[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str, value: u64) -> Result<String> {
        Ok(set_at(&text.parse::<Template>()?.parts()?, value)?.to_string())
    }

    #[test]
    fn expressions_follow_the_usual_rules() {
        assert_eq!(at("s,4s,12s+1,16s+1", 2).unwrap(), "2,8,25,33");
        assert_eq!(
            at("{ 1..N, 2n² - 1, 2^n*3, (n+1)(n+2), 20-n-n }", 3).unwrap(),
            "1,2,3,14,17,20,24"
        );
        assert_eq!(at("10⁴s,s¹²", 2).unwrap(), "4096,20000");
        for bad in
            ["s 4s", "s,t", "3,4", "s-5", "(s", "s,", "s..,3", "s...9", "s2", "9^9^9^s", "s/2"]
        {
            assert!(at(bad, 2).is_err(), "{bad}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded())]
        #[test]
        fn no_template_panics(text in "[s0-9(),.+*^ é-]{0,16}", value in 0..100u64) {
            if let Ok(set) = at(&text, value) {
                assert_eq!(set.parse::<Set>().unwrap().to_string(), set);
            }
        }
    }
}
