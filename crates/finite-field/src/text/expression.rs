//! Working out an expression, whatever its values are. Its exponents are always integers.

use std::fmt::Display;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use mathgames_base::expression::{Fault, Notation, Op, Step};
use mathgames_base::typed::quoted;
use serde::Serialize;

use super::braces::Byte;
use super::number::{natural, simplified};
use super::{ParseError, ensure};
use crate::OutOfReach;

/// The size limit of an exponent, which is worked out exactly.
const MAX_EXPONENT_BITS: usize = 1 << 18;

pub(super) type Result<T> = std::result::Result<T, ExpressionError>;

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ExpressionError {
    problem: Problem,
    message: String,
}

/// The kind of an [`ExpressionError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Problem {
    /// It cannot be read, or can be read in two ways.
    Malformed,
    /// A number is not below the order.
    NotAnElement,
    /// It divides by zero.
    DivisionByZero,
    /// A square root, a logarithm or an order does not exist.
    Undefined,
    /// It would take too long.
    OutOfReach,
    /// An integer or a degree is past the limit.
    TooLarge,
}

impl Problem {
    pub(super) fn saying(self, message: impl Display) -> ExpressionError {
        ExpressionError { problem: self, message: message.to_string() }
    }
}

impl ExpressionError {
    /// Its kind.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    fn at(self, position: usize) -> Self {
        // Inside a function, the place of the function is the one to give.
        let inner = self.message.strip_prefix("character ").and_then(|it| it.split_once(": "));
        let cause = inner.map_or(&*self.message, |(_, cause)| cause);
        self.problem.saying(format!("character {position}: {cause}"))
    }
}

impl From<ParseError> for ExpressionError {
    fn from(error: ParseError) -> Self {
        Problem::Malformed.saying(error)
    }
}

impl From<OutOfReach> for ExpressionError {
    fn from(error: OutOfReach) -> Self {
        Problem::OutOfReach.saying(error)
    }
}

pub(super) fn by_zero() -> ExpressionError {
    Problem::DivisionByZero.saying("division by zero")
}

/// A kind of value.
pub(super) trait Algebra {
    type Value;

    fn operand(&self, text: &str) -> Result<Self::Value>;
    fn add(&self, a: Self::Value, b: Self::Value) -> Result<Self::Value>;
    fn negate(&self, a: Self::Value) -> Self::Value;
    fn multiply(&self, a: Self::Value, b: Self::Value) -> Result<Self::Value>;
    fn divide(&self, a: Self::Value, b: Self::Value) -> Result<Self::Value>;
    fn power(&self, base: Self::Value, exponent: IBig) -> Result<Self::Value>;
}

/// The steps of a [`simplified`] text. With `has_bytes`, `{57}` is an operand.
pub(super) fn steps(text: &str, has_bytes: bool) -> Result<Vec<Step<'_>>> {
    let operand = |rest: &str, in_exponent: bool| match Byte::starting(rest) {
        // In an exponent, braces are TeX's.
        Some(byte) if has_bytes && !in_exponent => byte.text.len(),
        _ => operand_length(rest),
    };
    let steps = Notation { operand: &operand, implies_products: true }.parse(text);
    steps.map_err(|Fault { position, cause }| {
        position.into_iter().fold(Problem::Malformed.saying(cause), ExpressionError::at)
    })
}

/// The bytes of the number, name or call with which `text` starts.
fn operand_length(text: &str) -> usize {
    let run = |from: usize, goes_on: fn(char) -> bool| {
        text[from..].find(|c| !goes_on(c)).map_or(text.len(), |at| from + at)
    };
    match text.as_bytes() {
        [b'0', b'x' | b'b', next, ..] if next.is_ascii_hexdigit() => {
            run(2, |c| c.is_ascii_hexdigit())
        }
        [b'0'..=b'9', ..] => {
            let end = run(0, |c| c.is_ascii_digit() || c == '.');
            if text[end..].starts_with('e') { run(end + 1, |c| c.is_ascii_digit()) } else { end }
        }
        [b'z', b'0'..=b'9', ..] => run(1, |c| c.is_ascii_digit()),
        _ => {
            let name = &text[..run(0, char::is_alphabetic)];
            if name.chars().all(|letter| "xaαg".contains(letter)) {
                return name.chars().next().map_or(0, char::len_utf8);
            }
            let mut depth = 0;
            let is_end = |c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth <= 0 && c != ' '
            };
            let is_call = text[name.len()..].trim_start().starts_with('(');
            name.len()
                + is_call.then(|| text[name.len()..].find(is_end)).flatten().map_or(0, |at| at + 1)
        }
    }
}

pub(super) fn work_out<A: Algebra>(
    algebra: &A,
    integers: &Integers<'_>,
    steps: &[Step<'_>],
) -> Result<A::Value> {
    let (mut values, mut exponents) = (Vec::new(), Vec::new());
    for &Step { op, position, in_exponent } in steps {
        let exponent = if op == Op::Power { pop(&mut exponents) } else { IBig::ZERO };
        let applied = match in_exponent {
            true => apply(integers, &mut exponents, op, exponent),
            false => apply(algebra, &mut values, op, exponent),
        };
        applied.map_err(|error| error.at(position))?;
    }
    Ok(pop(&mut values))
}

fn pop<T>(operands: &mut Vec<T>) -> T {
    operands.pop().expect("the steps never run out of values")
}

fn apply<A: Algebra>(
    algebra: &A,
    stack: &mut Vec<A::Value>,
    op: Op<'_>,
    exponent: IBig,
) -> Result<()> {
    let last = if let Op::Operand(text) = op { algebra.operand(text)? } else { pop(stack) };
    let result = match op {
        Op::Operand(_) => last,
        Op::Add => algebra.add(pop(stack), last)?,
        Op::Subtract => algebra.add(pop(stack), algebra.negate(last))?,
        Op::Multiply => algebra.multiply(pop(stack), last)?,
        Op::Divide => algebra.divide(pop(stack), last)?,
        Op::Negate => algebra.negate(last),
        Op::Power => algebra.power(last, exponent)?,
    };
    stack.push(result);
    Ok(())
}

/// The integers, with the meaning of an operand.
pub(super) struct Integers<'a>(pub(super) &'a dyn Fn(&str) -> Result<UBig>);

impl Algebra for Integers<'_> {
    type Value = IBig;

    fn operand(&self, text: &str) -> Result<IBig> {
        self.0(text).map(IBig::from)
    }

    fn add(&self, a: IBig, b: IBig) -> Result<IBig> {
        checked(a + b)
    }

    fn negate(&self, a: IBig) -> IBig {
        -a
    }

    fn multiply(&self, a: IBig, b: IBig) -> Result<IBig> {
        checked(a * b)
    }

    fn divide(&self, a: IBig, b: IBig) -> Result<IBig> {
        exact_quotient(a, &b)
    }

    fn power(&self, base: IBig, exponent: IBig) -> Result<IBig> {
        checked(integer_power(base, exponent)?)
    }
}

fn checked(integer: IBig) -> Result<IBig> {
    check_size(integer.bit_len()).map(|()| integer)
}

fn exact_quotient(dividend: IBig, divisor: &IBig) -> Result<IBig> {
    if divisor.is_zero() {
        return Err(by_zero());
    }
    ensure!((&dividend % divisor).is_zero(), "an exponent must be a whole number");
    Ok(dividend / divisor)
}

fn integer_power(base: IBig, exponent: IBig) -> Result<IBig> {
    let (negative, size) = (exponent < IBig::ZERO, exponent.unsigned_abs());
    let power = match (&base).unsigned_abs().bit_len() {
        // For 0, 1 and -1, it matters only whether the exponent is zero, odd or even.
        0 | 1 => base.pow(if size.is_zero() { 0 } else { 2 - usize::from(size.bit(0)) }),
        bits => {
            let size = usize::try_from(size).unwrap_or(usize::MAX);
            check_size((bits - 1).saturating_mul(size))?;
            base.pow(size)
        }
    };
    if negative { exact_quotient(IBig::ONE, &power) } else { Ok(power) }
}

fn check_size(bits: usize) -> Result<()> {
    let message = || format!("an integer must stay below 2^{MAX_EXPONENT_BITS}");
    if bits <= MAX_EXPONENT_BITS { Ok(()) } else { Err(Problem::TooLarge.saying(message())) }
}

/// Reads the order of a field: `256`, `2^8`, `GF(256)` or `2^31 - 1`. It need not be a prime power.
///
/// # Errors
///
/// The text is no such expression, or is negative.
pub fn big_order(text: &str) -> super::Result<UBig> {
    let whole = simplified(text);
    let text = whole.strip_prefix("gf").filter(|rest| rest.starts_with('(')).unwrap_or(&whole);
    let integers = Integers(&|text| Ok(natural(text)?));
    let order = steps(text, false).and_then(|steps| work_out(&integers, &integers, &steps));
    let order = order.map_err(|error| ParseError::new(format!("{}: {error}", quoted(text))))?;
    order
        .try_into()
        .map_err(|_| ParseError::new("the order is a number of elements, and cannot be negative"))
}

/// As [`big_order`], for a [`Field`](crate::Field).
///
/// # Errors
///
/// The text is no such expression, or the order is not below 2³².
pub fn order(text: &str) -> super::Result<u32> {
    let message = "the order must be below 2^32 = 4294967296; only info and calc take larger ones";
    big_order(text)?.try_into().map_err(|_| ParseError::new(message))
}
