//! Periods and pre-periods.

use std::ops::ControlFlow;

use subtraction_games::{Error, Set, UNWATCHED, Values};

use crate::{rows, set, subsets};

fn figures(set: &Set) -> [String; 5] {
    let outcome = set.outcome_period(UNWATCHED).unwrap();
    let grundy = set.grundy_period(UNWATCHED).unwrap();
    let aligned = outcome.ground_aligned_preperiod();
    [outcome.preperiod(), outcome.period(), grundy.preperiod(), grundy.period(), aligned]
        .map(|figure| figure.to_string())
}

#[test]
fn every_small_set_has_its_known_sequence() {
    for row in rows(include_str!("../data/small.tsv")) {
        assert_eq!(figures(&set(row[0])), row[1..6], "{}", row[0]);
        let known = row[6].replace(['(', ')'], "");
        let values = Values::of(&set(row[0]), known.len() as u64 - 1).unwrap();
        assert_eq!(values.map(|value| value.to_string()).collect::<String>(), known);
    }
}

#[test]
fn larger_sets_have_their_known_periods() {
    for row in rows(include_str!("../data/periods.tsv")) {
        assert_eq!(figures(&set(row[0]))[..4], row[1..], "{}", row[0]);
    }
}

#[test]
fn misere_periods_are_the_known_ones() {
    for row in rows(include_str!("../data/misere.tsv")) {
        let found = set(row[0]).misere_period(UNWATCHED).unwrap();
        assert_eq!([found.preperiod().to_string(), found.period().to_string()], row[1..3]);
    }
}

#[test]
fn misere_periods_are_those_of_the_game_played_out() {
    for set in subsets(10) {
        let mut loses: Vec<bool> = Vec::new();
        for heap in 0..500 {
            let mut takes = set.moves().take_while(|&take| take <= heap);
            loses.push(heap >= set.least() && takes.all(|take| !loses[(heap - take) as usize]));
        }
        let period = (1..).find(|&shift| loses[400..] == loses[400 - shift..500 - shift]).unwrap();
        let last_change = (0..400).rfind(|&heap| loses[heap] != loses[heap + period]);
        let preperiod = last_change.map_or(0, |heap| heap + 1);
        let aligned = last_change.map_or(0, |_| (preperiod..).find(|&heap| loses[heap]).unwrap());

        let found = set.misere_period(UNWATCHED).unwrap();
        let found = [found.period(), found.preperiod(), found.ground_aligned_preperiod()];
        assert_eq!(found, [period, preperiod, aligned].map(|figure| figure as u128), "{set}");
    }
}

#[test]
fn huge_moves_are_answered_by_a_proof_or_refused() {
    assert_eq!(figures(&set("5..10^12"))[3], "1000000000005");
    assert_eq!(figures(&set("10^11,300000000000"))[3], "200000000000");
    let scaled = Set::new([3, 7, 8].map(|take| take * 10u64.pow(12))).unwrap();
    assert_eq!(
        figures(&scaled),
        ["8", "5", "11", "5", "11"].map(|figure| format!("{figure}{:012}", 0))
    );
    // The formula for {1, b, c} is not proved, and so it never stands in for the search.
    for text in ["1,4,10^12", "2..5000,5002"] {
        assert!(matches!(set(text).grundy_period(UNWATCHED), Err(Error::OutOfRange { .. })));
    }
}

#[test]
fn a_long_search_can_be_stopped() {
    let stop_midway =
        |done: f64| if done > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let long = set("7,44,52,89,96");
    assert_eq!(long.outcome_period(&stop_midway), Err(Error::Stopped));
    assert_eq!(long.grundy_period(&stop_midway), Err(Error::Stopped));
    assert_eq!(long.judge(&[10u128.pow(30)], &stop_midway), Err(Error::Stopped));
}
