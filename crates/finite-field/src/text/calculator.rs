//! Expressions in the elements of a field of any size.

use std::fmt;

use dashu_int::ops::RemEuclid;
use dashu_int::{IBig, UBig};
use mathgames_base::expression::{Op, Step};
use mathgames_base::typed::quoted;

use super::braces::Byte;
use super::expression::{Algebra, Integers, Problem, Result, by_zero, steps, work_out};
use super::number::{natural, simplified};
use super::{Reader, ensure};
use crate::{BigElement, BigField, Element};

/// The most functions inside one another.
const MAX_DEPTH: usize = 16;

/// Works out expressions with `+ - * / ^` and brackets, in numbers, `x` (or `a` or `α`) and the
/// primitive element `g`. It has `sqrt`, `trace`, `norm`, `order`, `log(e)` and `log(e, base)`.
#[derive(Clone, Copy, Debug)]
pub struct Calculator<'f> {
    field: &'f BigField,
    reduce: bool,
    /// Whether `{57}` is a byte.
    has_bytes: bool,
    depth: usize,
}

/// The value of an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer<'f> {
    /// An element of the field.
    Element(BigElement<'f>),
    /// What is made of logarithms and orders.
    Integer(IBig),
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Element(element) => element.fmt(f),
            Self::Integer(integer) => integer.fmt(f),
        }
    }
}

impl<'f> Calculator<'f> {
    /// One that refuses a number that is not below the order.
    pub fn new(field: &'f BigField) -> Self {
        Self { field, reduce: false, has_bytes: false, depth: 0 }
    }

    /// One that takes any integer modulo the order, or `None` if that is not a prime.
    pub fn reducing(field: &'f BigField) -> Option<Self> {
        (field.degree() == 1).then_some(Self { reduce: true, ..Self::new(field) })
    }

    /// # Errors
    ///
    /// The text is malformed, has no value, or has another if `{57}` is a byte as in FIPS 197.
    pub fn evaluate(self, text: &str) -> Result<Answer<'f>> {
        self.either_way(text, Self::answer)
    }

    /// What `read` makes of the simplified text, if both meanings of braces agree.
    pub(super) fn either_way<T: fmt::Display>(
        self,
        text: &str,
        read: impl Fn(Self, &str) -> Result<T>,
    ) -> Result<T> {
        let text = simplified(text);
        self.check_not_hexadecimal(&text)?;
        let grouped = read(self, &text);
        if *self.field.order() != UBig::from(256_u16) || !text.contains('{') {
            return grouped;
        }
        let as_bytes = read(Self { has_bytes: true, ..self }, &text);
        // A division by zero is no sign of which notation was meant.
        let outcome = |result: &Result<T>| match result {
            Ok(value) => Some(value.to_string()),
            Err(error) => {
                (error.problem() == Problem::DivisionByZero).then(|| "undefined".to_owned())
            }
        };
        if let (Some(decimal), Some(hexadecimal)) = (outcome(&grouped), outcome(&as_bytes)) {
            ensure!(
                decimal == hexadecimal,
                "this is {decimal} if the braces only group, but {hexadecimal} if they hold bytes \
                 as in FIPS 197; write (57) for the decimal number, or 0x57 for the byte"
            );
        }
        as_bytes
    }

    /// In characteristic 2, `1a` is more likely a byte than a product.
    fn check_not_hexadecimal(self, text: &str) -> Result<()> {
        let is_binary = *self.field.characteristic() == UBig::from(2_u8);
        let words = text.split(|c: char| !c.is_alphanumeric() && !"{^".contains(c));
        for word in words.filter(|word| is_binary && word.len() > 1 && word.contains('a')) {
            let fits =
                UBig::from_str_radix(word, 16).is_ok_and(|value| value < *self.field.order());
            ensure!(!fits, "{word} could be hexadecimal or a product; write 0x{word}, or use *");
        }
        Ok(())
    }

    pub(super) fn steps(self, text: &str) -> Result<Vec<Step<'_>>> {
        steps(text, self.has_bytes)
    }

    /// Works out `steps` in `algebra`, with this calculator's logarithms and orders in exponents.
    pub(super) fn run<A: Algebra>(self, algebra: &A, steps: &[Step<'_>]) -> Result<A::Value> {
        work_out(algebra, &Integers(&|text| self.integer(text)), steps)
    }

    fn answer(self, text: &str) -> Result<Answer<'f>> {
        let steps = self.steps(text)?;
        let counts = |step: &Step<'_>| matches!(step.op, Op::Operand(text) if !step.in_exponent && matches!(call(text), Some(("log" | "order", _))));
        if steps.iter().any(counts) {
            return self.run(&Integers(&|text| self.integer(text)), &steps).map(Answer::Integer);
        }
        self.run(&self, &steps).map(Answer::Element)
    }

    fn argument(self, text: &str) -> Result<BigElement<'f>> {
        ensure!(self.depth < MAX_DEPTH, "at most {MAX_DEPTH} functions may be inside one another");
        let inner = Self { depth: self.depth + 1, ..self };
        inner.run(&inner, &inner.steps(text)?)
    }

    fn integer(self, text: &str) -> Result<UBig> {
        let undefined = |why: String| Problem::Undefined.saying(why);
        match call(text) {
            Some(("order", inside)) => self
                .argument(inside)?
                .multiplicative_order()?
                .ok_or_else(|| undefined("no power of 0 is 1".into())),
            Some(("log", inside)) => {
                let mut depth = 0;
                let is_between = |c| {
                    depth += i32::from(c == '(') - i32::from(c == ')');
                    depth == 0 && c == ','
                };
                let (power, base) = inside.split_once(is_between).unwrap_or((inside, "g"));
                let (power, base) = (self.argument(power)?, self.argument(base)?);
                power.log(&base)?.ok_or_else(|| match power.is_zero() {
                    true => undefined("0 has no logarithm".into()),
                    false => undefined(format!("{power} is no power of {base}")),
                })
            }
            _ => {
                ensure!(
                    !text.starts_with(char::is_alphabetic),
                    "{} is not a whole number, as it must be in an exponent, or beside log or \
                     order, which give integers and not elements",
                    quoted(text)
                );
                Ok(natural(text)?)
            }
        }
    }

    fn number(self, text: &str) -> Result<BigElement<'f>> {
        let (field, value) = (self.field, natural(text)?);
        let cure = if field.degree() == 1 { "; --reduce takes it modulo the order" } else { "" };
        field.try_element(if self.reduce { value % field.order() } else { value }).ok_or_else(
            || {
                let (text, last) = (quoted(text), field.units());
                Problem::NotAnElement.saying(format!(
                    "{text} is not an element of {field}, whose elements are 0 to {last}{cure}"
                ))
            },
        )
    }
}

/// The name and the inside of `name(…)`.
fn call(text: &str) -> Option<(&str, &str)> {
    let (name, inside) = text.strip_suffix(')')?.split_once('(')?;
    Some((name.trim_end(), inside))
}

impl<'f> Algebra for Calculator<'f> {
    type Value = BigElement<'f>;

    fn operand(&self, text: &str) -> Result<Self::Value> {
        let field = self.field;
        match call(text) {
            Some(("trace", inside)) => Ok(self.argument(inside)?.trace()),
            Some(("norm", inside)) => Ok(self.argument(inside)?.norm()),
            Some(("sqrt", inside)) => {
                let square = self.argument(inside)?;
                square.sqrt().ok_or_else(|| {
                    Problem::Undefined.saying(format!("{square} is no square in {field}"))
                })
            }
            _ if text == "g" => Ok(field.primitive_element()?),
            _ if ["x", "a", "α", &format!("z{}", field.degree())].contains(&text) => {
                ensure!(
                    field.degree() > 1,
                    "{field} has no {text}: its elements are integers, or powers of g"
                );
                Ok(field.element(field.characteristic().clone()))
            }
            _ => {
                ensure!(
                    !text.starts_with(char::is_alphabetic),
                    "{} is no element; write a number, 0x and hexadecimal digits, x, g, sqrt(…), trace(…) or norm(…)",
                    quoted(text)
                );
                self.number(
                    &Byte::starting(text).map_or(text.to_owned(), |byte| byte.value.to_string()),
                )
            }
        }
    }

    fn add(&self, a: Self::Value, b: Self::Value) -> Result<Self::Value> {
        Ok(a + b)
    }

    fn negate(&self, a: Self::Value) -> Self::Value {
        -a
    }

    fn multiply(&self, a: Self::Value, b: Self::Value) -> Result<Self::Value> {
        Ok(a * b)
    }

    fn divide(&self, a: Self::Value, b: Self::Value) -> Result<Self::Value> {
        Ok(a * b.inverse().ok_or_else(by_zero)?)
    }

    fn power(&self, base: Self::Value, exponent: IBig) -> Result<Self::Value> {
        if base.is_zero() && !exponent.is_zero() {
            return if exponent > IBig::ZERO { Ok(base) } else { Err(by_zero()) };
        }
        Ok(base.pow(&exponent.rem_euclid(IBig::from(self.field.units()))))
    }
}

impl<'f> Reader<'f> {
    /// Works out an expression as a [`Calculator`] does.
    ///
    /// # Errors
    ///
    /// It is malformed, has no value, or has one that is an integer.
    pub fn evaluate(self, text: &str) -> Result<Element<'f>> {
        let big = BigField::from(self.field());
        Ok(self.narrowed(&self.calculator(&big).either_way(text, Calculator::argument)?))
    }

    pub(super) fn calculator(self, big: &BigField) -> Calculator<'_> {
        Calculator { reduce: self.reduce, ..Calculator::new(big) }
    }

    pub(super) fn narrowed(self, element: &BigElement<'_>) -> Element<'f> {
        self.field().element(element.value().try_into().expect("it is below the order"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Field;

    fn calc(order: u32, text: &str) -> std::result::Result<u32, String> {
        let field = Field::new(order).unwrap();
        let value = Reader::new(&field).evaluate(text);
        value.map(Element::value).map_err(|error| error.to_string())
    }

    #[test]
    fn operators_bind_as_in_arithmetic() {
        let cases = [
            ("2 + 3 * 4", 14),
            ("(2 + 3) * 4", 20),
            ("20 - 3 - 4", 13),
            ("60 / 3 / 4", 5),
            ("-2^2", 97),
            ("(-2)^2", 4),
            ("2 - -+-3", 100),
            ("2^3^2", 512 % 101),
            ("2^-1*6", 3),
            ("2^-2^2 * 16", 1),
            ("2**3*{0b11+[0x10]}", 152 % 101),
            ("（１２\u{3000}−２）×３÷５＾１", 6),
        ];
        for (text, value) in cases {
            assert_eq!(calc(101, text), Ok(value), "{text}");
        }
    }

    #[test]
    fn exponents_are_integers() {
        // As elements of GF(4), 1 + 1 would be 0, and 5 would be refused.
        assert_eq!(calc(4, "2^(1 + 1)"), Ok(3));
        assert_eq!(calc(4, "2^5 + 1"), Ok(2));
        assert_eq!(calc(7, "3^((7 - 1) / 2)"), Ok(6));
        // 10^100 is 4 modulo 6.
        assert_eq!(calc(7, "3^10^100"), Ok(4));
        assert_eq!(calc(7, &format!("3^-1{}", "0".repeat(100))), Ok(2));
        assert_eq!(calc(7, "3^(-1)^(10^100 + 1)"), Ok(5));
        assert_eq!(calc(7, "0^6"), Ok(0));
        assert_eq!(calc(7, "0^0"), Ok(1));
        assert_eq!(calc(2, "1^-5"), Ok(1));
    }

    #[test]
    fn nesting_has_no_limit() {
        let depth = 200_000;
        assert_eq!(calc(7, &format!("{}3{}", "-(".repeat(depth), ")".repeat(depth))), Ok(3));
        assert_eq!(calc(7, &format!("3{}", "^1".repeat(depth))), Ok(3));
    }

    #[test]
    fn errors_say_where_and_why() {
        let cases = [
            (" ", "empty"),
            ("1 +", "ends where a number should follow"),
            ("1 / (3 + 4)", "character 3: division by zero"),
            ("0^-6", "character 2: division by zero"),
            ("2^0^-1", "character 4: division by zero"),
            ("2^(1/2)", "character 5: an exponent must be a whole number"),
            ("2^9^9^9", "must stay below"),
            ("1 + 7", r#"character 5: "7" is not an element of GF(7)"#),
            ("1.5", "not a whole number"),
            ("2 3", "character 3: expected one of"),
            ("2³", "character 2: expected one of"),
            ("2 * * 3", "character 5: expected a number"),
            ("((1)", "character 1: this bracket is never closed"),
            ("(1]", "character 3: this ] closes no bracket"),
        ];
        for (text, message) in cases {
            let error = calc(7, text).unwrap_err();
            assert!(error.contains(message), "{text}: {error}");
        }
    }

    proptest::proptest! {
        #[test]
        fn no_text_panics(text in r"([-(]{0,2}[0-9]\)?[-+*/^]){0,6}[0-9]\){0,3}|\PC{0,8}") {
            let _ = calc(9, &text);
        }
    }
}
