//! Sets as people type them.

use proptest::prelude::*;
use subtraction_games::{Set, SetError};

use crate::{seeded, set};

#[test]
fn every_spelling_gives_the_same_set() {
    for text in [
        "3,7,8",
        "{3, 7, 8}",
        " [8 7 3 3] ",
        "3;7..8",
        "｛３、７，８｝",
        "3, 7 … 8",
        "3,7,2^3,",
        "03,07,2³",
    ] {
        assert_eq!(set(text), Set::new([3, 7, 8]).unwrap(), "{text}");
    }
}

#[test]
fn a_bad_set_says_what_is_wrong() {
    for (text, error) in [
        ("{}", SetError::Empty),
        ("1,000", SetError::Zero),
        ("5..3", SetError::Backwards(5, 3)),
        ("3,-7", SetError::NotAMove("-7".into())),
        ("1.5", SetError::NotAMove("1.5".into())),
        ("7,1,024", SetError::Thousands("024".into())),
        ("1,2 3,4", SetError::MixedSeparators),
        ("1,2;3,4", SetError::MixedSeparators),
        ("3 7 8\t5", SetError::MixedSeparators),
        ("①②", SetError::NotAMove("①②".into())),
        ("10₂", SetError::NotAMove("10₂".into())),
        ("2²3", SetError::NotAMove("2^2^^3".into())),
        ("10¹⁶", SetError::TooLarge("10^16".into())),
        ("10^16", SetError::TooLarge("10^16".into())),
        ("9^99", SetError::TooLarge("9^99".into())),
    ] {
        assert_eq!(text.parse::<Set>(), Err(error), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn whatever_parses_prints_as_itself(text in "[{}0-9,.^ é-]{0,12}|[0-9]{1,3}(\\.\\.|,)[0-9]{1,15}") {
        if let Ok(parsed) = text.parse::<Set>() {
            prop_assert_eq!(&set(&parsed.to_string()), &parsed);
            prop_assert_eq!(&set(&format!("{parsed:#}")), &parsed);
        }
    }
}
