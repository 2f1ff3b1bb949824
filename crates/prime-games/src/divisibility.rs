//! The checks that a player can do in their head.

use crate::{Factors, Number};

impl Number {
    /// The first mental check that shows the number to be composite, if any does.
    ///
    /// These are the last digit, the digit sum for 3, the alternating digit sum for 11, and the
    /// alternating sum of three-digit groups (the "1001 check") for 7 and 13.
    ///
    /// ```
    /// let rule = prime_games::Number::from(123).divisibility_rule();
    /// assert_eq!(rule.as_deref(), Some("its digits add up to 6, a multiple of 3"));
    /// ```
    pub fn divisibility_rule(&self) -> Option<String> {
        self.with_digits(|digits| {
            let groups = |width| {
                let value = |group: &[u8]| group.iter().fold(0, |n, &d| n * 10 + i64::from(d));
                digits.rchunks(width).map(value)
            };
            let alternating = |width| groups(width).fold(0, |sum, group| group - sum).abs();
            let divisor = [2, 5, 3, 11, 7, 13].into_iter().find(|&d| self.is_multiple_of(d))?;
            Some(match (divisor, digits.len()) {
                _ if *self <= divisor.into() => return None,
                (2, _) => "it is even".to_owned(),
                (5, _) => "it ends in 5".to_owned(),
                (3, 2..) => {
                    format!("its digits add up to {}, a multiple of 3", groups(1).sum::<i64>())
                }
                (11, _) => format!(
                    "adding and subtracting its digits in turn gives {}, a multiple of 11",
                    alternating(1)
                ),
                (_, 4..) => format!(
                    "adding and subtracting its groups of three digits in turn gives {}, \
                     a multiple of {divisor}",
                    alternating(3)
                ),
                _ => return None,
            })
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
    match number.divisibility_rule() {
        Some(rule) => format!("{number} = {factors}; {rule}"),
        None => format!("{number} = {factors}"),
    }
}
