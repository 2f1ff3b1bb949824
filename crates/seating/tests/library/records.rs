//! The published records.

use super::*;

/// A table size, and numbers of players with their rounds.
type Records = (usize, &'static [(usize, usize)]);

/// The best known rounds without a repeat where they are short of the counting bound, or in larger
/// tables than four, as Miller, Valkov and Abel list them.
#[rustfmt::skip]
const BEST_KNOWN: [Records; 6] = [
    (3, &[(12, 4)]),
    (4, &[(20, 5)]),
    (5, &[(25, 6), (30, 6), (35, 7), (40, 8), (45, 9), (50, 9), (55, 11), (60, 12), (65, 16)]),
    (6, &[(36, 3), (42, 7), (48, 8), (54, 9), (66, 11), (72, 13)]),
    (7, &[(49, 8), (56, 8), (63, 9), (77, 11)]),
    (8, &[(64, 9), (72, 9), (88, 11)]),
];

/// The fewest rounds in which every two meet, from the tables for Dagstuhl's happy diner problem.
#[rustfmt::skip]
const FEWEST: [Records; 4] = [
    (3, &[(4, 3), (5, 3), (6, 4), (7, 4), (8, 4), (9, 4), (10, 6), (11, 6), (12, 6), (13, 7), (14, 7), (15, 7), (16, 9), (17, 9), (18, 9), (19, 10), (20, 10), (21, 10), (22, 12), (23, 12), (24, 12), (25, 13), (26, 13), (27, 13), (28, 15), (29, 15), (30, 15)]),
    (4, &[(5, 3), (6, 3), (7, 3), (8, 3), (9, 4), (10, 4), (11, 5), (12, 5), (13, 5), (14, 5), (15, 5), (16, 5), (17, 7), (18, 7), (19, 7), (20, 7), (21, 8), (22, 8), (23, 8), (24, 8), (25, 9), (26, 9), (27, 9), (28, 9), (29, 11), (30, 11)]),
    (5, &[(6, 3), (7, 3), (8, 3), (9, 3), (10, 4), (11, 4), (12, 4), (13, 4), (14, 5), (15, 5), (16, 5), (17, 5), (18, 6), (19, 6), (20, 6), (21, 6), (22, 6), (23, 6), (24, 6), (25, 6)]),
    (6, &[(7, 3), (8, 3), (9, 3), (10, 3), (11, 3), (12, 3), (13, 4), (14, 4), (15, 4), (16, 4), (17, 4), (18, 4), (19, 5), (20, 5), (21, 5), (22, 5), (23, 6), (24, 6), (25, 6), (26, 6), (28, 7), (29, 7), (30, 7)]),
];

fn rounds(players: usize, table_size: usize, effort: u32) -> usize {
    let schedule = plan(&request(players, table_size).with_effort(effort)).unwrap();
    assert_seats_all(&schedule);
    assert!(schedule.rounds().all(|round| round.sitting_out().len() == players % table_size));
    assert_eq!(repeats(schedule.rounds()), 0);
    assert!(unfairness(&schedule) <= 1);
    assert!(schedule.rounds().len() <= schedule.upper_bound());
    schedule.rounds().len()
}

#[test]
fn threes_and_fours_reach_the_counting_bound_without_search() {
    let threes = (15..=63)
        .step_by(3)
        .chain([9, 72, 75, 78, 81, 84, 87, 90, 93, 96, 99, 111, 123])
        .map(|n| (n, 3));
    let fours = (24..=64).step_by(4).chain([16, 72, 76, 88, 112, 148]).map(|n| (n, 4));
    for (players, size) in threes.chain(fours) {
        assert_eq!(rounds(players, size, 0), (players - 1) / (size - 1), "{players} in {size}s");
    }
}

#[test]
fn the_other_records_are_equalled() {
    for (size, records) in BEST_KNOWN {
        for &(players, known) in records {
            assert_eq!(rounds(players, size, 1), known, "{players} in {size}s");
        }
    }
}

#[test]
fn everybody_meets_in_the_fewest_rounds_known() {
    for (size, records) in FEWEST {
        for &(players, fewest) in records {
            // Only ten to twelve in threes need the search.
            let effort = u32::from(size == 3 && fewest == 6);
            let request = request(players, size).with_length(Length::AllMeet).with_effort(effort);
            let schedule = plan(&request).unwrap();
            assert_seats_all(&schedule);
            assert_eq!(meetings(schedule.rounds()).len(), players * (players - 1) / 2);
            assert_eq!(schedule.rounds().len(), fewest, "{players} in {size}s");
            assert!(schedule.quality().all_meet_lower_bound <= fewest, "{players} in {size}s");
        }
    }
}

#[test]
fn fields_give_rounds_at_any_size() {
    for size in [2, 3, 4, 5, 7, 8, 9, 16] {
        assert_eq!(rounds(size * size, size, 0), size + 1);
        for tables in [17, 25, 27] {
            let mut spares = (0..size).step_by(3);
            assert!(spares.all(|spare| rounds(tables * size + spare, size, 0) >= tables));
        }
    }
    for players in 2..20 {
        assert_eq!(rounds(players, 2, 0), players - 1 + players % 2);
    }
    assert_eq!((rounds(15, 4, 0), rounds(31, 4, 0), rounds(126, 6, 0)), (5, 10, 25));
}

#[test]
fn the_search_adds_to_the_designs() {
    assert_eq!((rounds(7, 4, 1), rounds(13, 3, 1)), (2, 6));
    assert_eq!(plan(&request(12, 4)).unwrap().upper_bound(), 1);
}

#[test]
fn the_most_players_can_be_seated() {
    let players = Roster::MAX_PLAYERS;
    let schedule = plan(&request(players, players / 2).with_effort(u32::MAX)).unwrap();
    assert_eq!(schedule.rounds().len(), 1);
}
