//! Coefficients, written as a sum of terms.

use std::fmt;

/// Writes coefficients, given from the constant term up, as a polynomial in x.
pub(crate) fn in_x(coefficients: &[impl fmt::Display]) -> String {
    in_powers_of('x', coefficients)
}

pub(crate) fn in_powers_of(variable: char, coefficients: &[impl fmt::Display]) -> String {
    let term = |(power, coefficient): (usize, String)| {
        let factor = match coefficient.as_str() {
            "0" => return None,
            _ if power == 0 => return Some(coefficient),
            "1" => String::new(),
            sum if sum.contains('+') => format!("({sum})"),
            digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => coefficient,
            other => format!("{other}*"),
        };
        Some(if power == 1 {
            format!("{factor}{variable}")
        } else {
            format!("{factor}{variable}^{power}")
        })
    };
    let terms = coefficients.iter().map(ToString::to_string).enumerate().rev().filter_map(term);
    let terms = Vec::from_iter(terms);
    if terms.is_empty() { "0".to_owned() } else { terms.join(" + ") }
}
