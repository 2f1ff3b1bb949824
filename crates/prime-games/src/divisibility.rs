//! The checks that a player can do in their head.

use std::fmt;

use crate::{Factors, Number};

/// A check that a player can do in their head, and that shows a number to be composite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MentalCheck {
    /// The factor that it finds: 2, 3, 5, 7, 11 or 13.
    pub divisor: u64,
    /// The multiple of it that the check comes to: the last digit, or the sum without its sign.
    pub result: u64,
}

impl fmt::Display for MentalCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { divisor, result } = self;
        match divisor {
            2 => return f.write_str("it is even"),
            5 => return f.write_str("it ends in 5"),
            3 => f.write_str("its digits add up to"),
            11 => f.write_str("adding and subtracting its digits in turn gives"),
            _ => f.write_str(
                "in the 1001 test, adding and subtracting its groups of three digits in turn gives",
            ),
        }?;
        write!(f, " {result}, a multiple of {divisor}")
    }
}

impl Number {
    /// The first mental check that shows the number to be composite, if any does.
    ///
    /// These are the last digit, the digit sum for 3, the alternating digit sum for 11, and the
    /// alternating sum of three-digit groups (the "1001 check") for 7 and 13.
    ///
    /// ```
    /// let check = prime_games::Number::from(123).mental_check().unwrap();
    /// assert_eq!(check.to_string(), "its digits add up to 6, a multiple of 3");
    /// ```
    pub fn mental_check(&self) -> Option<MentalCheck> {
        self.with_digits(|digits| {
            let groups = |width| {
                let value = |group: &[u8]| group.iter().fold(0, |n, &d| n * 10 + i64::from(d));
                digits.rchunks(width).map(value)
            };
            let alternating = |width| groups(width).fold(0, |sum, group| group - sum);
            let divisor = [2, 5, 3, 11, 7, 13].into_iter().find(|&d| self.is_multiple_of(d))?;
            let result = match (divisor, digits.len()) {
                _ if *self <= divisor.into() => return None,
                (2 | 5, _) => groups(1).next()?,
                (3, 2..) => groups(1).sum(),
                (11, _) => alternating(1),
                (_, 4..) => alternating(3),
                _ => return None,
            };
            Some(MentalCheck { divisor, result: result.unsigned_abs() })
        })
    }
}

/// A factorisation, and the rule that would have caught it.
pub(crate) fn why_not_prime(number: &Number, factors: &Factors) -> String {
    if *number < 2.into() {
        return format!("{number} is not prime");
    }
    if !factors.is_proper() {
        return format!("{number} fails the Baillie-PSW test, though no factor was found in time");
    }
    match number.mental_check() {
        Some(rule @ MentalCheck { divisor: 7 | 13, .. }) => {
            format!("{number} = {factors}; {rule} ({})", working_of_1001(number))
        }
        Some(rule) => format!("{number} = {factors}; {rule}"),
        None if [7, 13].iter().any(|&divisor| number.is_multiple_of(divisor)) => {
            format!("{number} = {factors}; below 1001, just try dividing by 7 and 13")
        }
        None => format!("{number} = {factors}"),
    }
}

/// `313 − 1 + 2`: from the last group of three digits to the first.
fn working_of_1001(number: &Number) -> String {
    number.with_digits(|digits| {
        let signs = [""].into_iter().chain([" − ", " + "].into_iter().cycle());
        let terms = signs.zip(digits.rchunks(3));
        terms.map(|(sign, group)| format!("{sign}{}", Number::from_digits(group))).collect()
    })
}
