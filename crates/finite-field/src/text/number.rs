//! Numbers as people type them.

use dashu_int::UBig;
use mathgames_base::text::narrow;
use mathgames_base::typed::quoted;

use super::{ParseError, Result, ensure};

/// The longest number that is read, in digits.
const MAX_DIGITS: usize = 65_536;
/// The largest power of ten after an `e`. No floating-point number has a larger one.
const MAX_SCALE: usize = 308;

/// The ASCII character that a full-width or typeset one stands for.
pub(super) fn plain(character: char) -> char {
    match narrow(character) {
        '×' | '·' | '⋅' | '∗' | '・' => '*',
        '÷' | '∕' => '/',
        '−' | '‐' | '–' | 'ー' => '-',
        '、' => ',',
        other => other,
    }
}

/// `text` in [`plain`] lower case, with `^` for powers.
pub(super) fn simplified(text: &str) -> String {
    text.trim().chars().map(plain).collect::<String>().to_lowercase().replace("**", "^")
}

/// A whole number without a sign: decimal, or after `0x` or `0b`.
pub(super) fn natural(text: &str) -> Result<UBig> {
    let not_whole = || ParseError::new(format_args!("{} is not a whole number", quoted(text)));
    let (radix, digits) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &text[2..]),
        [b'0', b'b' | b'B', ..] => (2, &text[2..]),
        _ if text.contains(['e', 'E']) => {
            let (value, is_spelt_out) = scientific(text).ok_or_else(not_whole)?;
            ensure!(is_spelt_out, "{} may be rounded; write all its digits", quoted(text));
            return Ok(value);
        }
        // Spreadsheets and NumPy write 3 as 3.00 or 3., but 3.000 could be three thousand.
        _ => (10, [".", ".0", ".00"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text)),
    };
    let well_formed = !digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix));
    well_formed.then_some(()).ok_or_else(not_whole)?;
    ensure!(digits.len() <= MAX_DIGITS, "a number may have at most {MAX_DIGITS} digits");
    UBig::from_str_radix(digits, radix).map_err(ParseError::new)
}

/// A whole number such as `1.20e+01`, which is how NumPy saves 12, and whether it is surely
/// exact. Spreadsheets round a long number to the likes of `1.23457E+11`.
fn scientific(text: &str) -> Option<(UBig, bool)> {
    let (mantissa, exponent) = text.split_once(['e', 'E'])?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{whole}{fraction}");
    if digits.len() > MAX_DIGITS || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let exponent =
        exponent.parse::<isize>().ok().filter(|exponent| exponent.unsigned_abs() <= MAX_SCALE)?;
    let shift = exponent - fraction.len() as isize;
    let (value, scale) =
        (digits.parse::<UBig>().ok()?, UBig::from(10_u8).pow(shift.unsigned_abs()));
    if shift >= 0 {
        Some((value * scale, shift == 0 || fraction.is_empty()))
    } else {
        (&value % &scale).is_zero().then(|| (value / scale, true))
    }
}

/// A [`natural`] number that fits in a `T`.
pub(super) fn small<T: TryFrom<UBig>>(text: &str) -> Result<T> {
    let too_large = |_| ParseError::new(format!("{} is too large", quoted(text)));
    T::try_from(natural(text.trim())?).map_err(too_large)
}

/// Each coefficient and power of a sum such as `x^3 - 2x + 1`.
pub(super) fn terms(text: &str) -> Result<Vec<(i64, u32)>> {
    let term = |term: &str| {
        let term = term.trim();
        let (sign, term) = term.strip_prefix('-').map_or((1, term), |term| (-1, term.trim()));
        let Some((coefficient, power)) = term.split_once('x') else {
            return Ok((sign * i64::from(small::<u32>(term)?), 0));
        };
        let power = if power.is_empty() { "^1" } else { power.trim() };
        ensure!(power.starts_with('^'), "{} is not a term such as 2x^3", quoted(term));
        let coefficient = match coefficient.trim_end_matches([' ', '*']) {
            "" => 1,
            digits => small::<u32>(digits)?,
        };
        Ok((sign * i64::from(coefficient), small(&power[1..])?))
    };
    let text = text.replace("**", "^").replace('-', "+-");
    text.strip_prefix('+').unwrap_or(&text).split('+').map(term).collect()
}
