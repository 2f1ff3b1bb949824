//! Reading the elements of one field.

use dashu_int::UBig;
use mathgames_base::typed::quoted;

use super::number::{natural, plain, small, terms};
use super::{Result, braces, ensure};
use crate::terms::in_x;
use crate::{Element, Field};

/// Reads elements, expressions and matrices over one field.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'f> {
    field: &'f Field,
    pub(super) reduce: bool,
}

impl<'f> Reader<'f> {
    /// A reader that refuses a number that is not below the order.
    pub fn new(field: &'f Field) -> Self {
        Self { field, reduce: false }
    }

    /// A reader that takes any integer modulo the order, or `None` if that is not a prime.
    pub fn reducing(field: &'f Field) -> Option<Self> {
        (field.degree() == 1).then_some(Self { field, reduce: true })
    }

    /// The field whose elements it reads.
    pub fn field(self) -> &'f Field {
        self.field
    }

    /// Reads a number such as `7`, `-1` or `0x1b`, a polynomial such as `2x + 1`, a power such as
    /// `g^5`, or a byte `{1b}`.
    ///
    /// # Errors
    ///
    /// The text is none of these, is not an element of the field, or could be two elements.
    pub fn element(self, text: &str) -> Result<Element<'f>> {
        let text = String::from_iter(text.chars().map(plain));
        let text = braces::spelt_out(&text, self.field)?;
        let text = text.trim();
        if let Some(log) = text.strip_prefix("g^").or((text == "g").then_some("1")) {
            return Ok(self.field.primitive_element().pow(small(log)?));
        }
        if let Some(polynomial) = self.polynomial_in_x(text) {
            ensure!(
                !self.may_be_hexadecimal(text),
                "{text} could be hexadecimal or a polynomial; write 0x{text} or {polynomial}"
            );
            return self.sum_of_terms(&polynomial);
        }
        ensure!(
            !text.contains('α') || self.field.degree() == 1 || self.is_x_primitive(),
            "α could be x or the primitive element, which differ under this modulus; write x or g"
        );
        let element = self.number(text);
        ensure!(
            element.is_ok() || !self.may_be_hexadecimal(text),
            "{} is not a whole number; write 0x before each hexadecimal entry, \
             or \"# \" before a heading",
            quoted(text)
        );
        element
    }

    pub(super) fn check_order(self, stated: u32) -> Result<()> {
        let order = self.field.order();
        ensure!(stated == order, "this matrix is over GF({stated}), not GF({order})");
        Ok(())
    }

    pub(super) fn check_modulus(self, stated: &[u32]) -> Result<()> {
        let is_own = stated == self.field.modulus();
        ensure!(is_own, "this matrix has another modulus; add --modulus \"{}\"", in_x(stated));
        Ok(())
    }

    /// A number, perhaps with a sign: -v is the negative of the element v.
    pub(super) fn number(self, text: &str) -> Result<Element<'f>> {
        let order = self.field.order();
        let size =
            natural(text.strip_prefix(['-', '+']).filter(|rest| !rest.is_empty()).unwrap_or(text))?;
        let cure =
            if self.field.degree() == 1 { "; --reduce takes it modulo the order" } else { "" };
        ensure!(
            self.reduce || size < UBig::from(order),
            "{} is not an element of GF({order}), whose elements are 0 to {}{cure}",
            quoted(text),
            order - 1
        );
        let element = self.field.element(size % order);
        Ok(if text.starts_with('-') { -element } else { element })
    }

    fn is_x_primitive(self) -> bool {
        self.field.primitive_element().value() == self.field.characteristic()
    }

    /// `text` with `x` for its variable, if it is a polynomial. Sage has `a` or `z8`, and galois `α`.
    fn polynomial_in_x(self, text: &str) -> Option<String> {
        let (field, sage) = (self.field, format!("z{}", self.field.degree()));
        // Elsewhere `α` is the primitive element, which is not always x.
        let names = ["x", "a", &sage, "α"].into_iter().take(3 + usize::from(self.is_x_primitive()));
        let is_number = text.contains("0x") || text.contains("0X");
        let mut in_x = names.filter(|name| text.contains(name)).map(|name| text.replace(name, "x"));
        in_x.next().filter(|text| field.degree() > 1 && !is_number && terms(text).is_ok())
    }

    fn sum_of_terms(self, text: &str) -> Result<Element<'f>> {
        let (field, p) = (self.field, self.field.characteristic());
        terms(text)?.into_iter().try_fold(field.zero(), |sum, (coefficient, power)| {
            let size = coefficient.unsigned_abs() as u32;
            ensure!(size < p, "the coefficients of {} must be below {p}", quoted(text));
            let term = field.element(size) * field.element(p).pow(power.into());
            Ok(if coefficient < 0 { sum - term } else { sum + term })
        })
    }

    /// Whether `word` has a letter, and would be an element with `0x` before it.
    fn may_be_hexadecimal(self, word: &str) -> bool {
        let is_binary = self.field.characteristic() == 2 && self.field.degree() > 1;
        let fits = |value| value < self.field.order() && (is_binary || word.len() > 1);
        word.contains(char::is_alphabetic) && u32::from_str_radix(word, 16).is_ok_and(fits)
    }

    /// Whether `word` could be meant as an entry, even in a notation that is not read.
    pub(super) fn may_be_entry(self, word: &str) -> bool {
        let is_extension = self.field.degree() > 1;
        let is_byte = word.len() == 2 && u8::from_str_radix(word, 16).is_ok();
        word.contains(['+', '^', '*', '²', '³'])
            || word == "g"
            || word.starts_with(|c: char| c.is_ascii_digit()) && natural(word).is_ok()
            || self.may_be_hexadecimal(word)
            || word.split(' ').any(|part| self.polynomial_in_x(part).is_some())
            || is_extension && (is_byte || ["w", "ω", "α", "β"].contains(&word))
    }
}
