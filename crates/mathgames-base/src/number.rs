//! Whole numbers as people type them.

use crate::text::narrow;

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Turns full-width digits and signs, `、`, `…` and `〜` into ASCII, and `10¹²` into `10^12`.
///
/// Other numerals, such as `₂` and `②`, stay as they are: as digits they would join their neighbours.
pub fn to_ascii(text: &str) -> String {
    let (mut ascii, mut was_raised) = (String::new(), false);
    for c in text.chars() {
        let raised =
            ('0'..).zip(SUPERSCRIPTS).find_map(|(digit, raised)| (raised == c).then_some(digit));
        let is_raised = raised.is_some();
        if is_raised != was_raised && (is_raised || c.is_numeric()) {
            // A digit straight after an exponent makes a second `^`, which no number may have.
            ascii.push_str(if is_raised { "^" } else { "^^" });
        }
        match c {
            '…' | '‥' | '〜' | '～' | '~' => ascii.push_str(".."),
            '、' | '､' => ascii.push(','),
            _ => ascii.push(raised.unwrap_or(narrow(c))),
        }
        was_raised = is_raised;
    }
    ascii
}

/// Why a text is no whole number.
#[derive(Debug)]
pub enum BadNumber {
    /// It has other signs than digits and one `^`.
    NotWhole,
    /// It does not fit in 128 bits.
    TooLarge,
}

impl std::fmt::Display for BadNumber {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::NotWhole => "expected a whole number, such as 250 or 10^12",
            Self::TooLarge => "the limit is 38 digits",
        })
    }
}

impl std::error::Error for BadNumber {}

/// Reads digits, or a power such as `10^12` or `10¹²`.
///
/// # Errors
///
/// It is neither, or is too large.
pub fn whole(text: &str) -> Result<u128, BadNumber> {
    let text = to_ascii(text);
    let text = text.trim();
    let digits = |text: &str| {
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BadNumber::NotWhole);
        }
        text.parse::<u128>().map_err(|_| BadNumber::TooLarge)
    };
    let (base, exponent) = text.split_once('^').unwrap_or((text, "1"));
    let (base, exponent) = (digits(base)?, digits(exponent)?);
    let power = u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent));
    power.ok_or(BadNumber::TooLarge)
}
