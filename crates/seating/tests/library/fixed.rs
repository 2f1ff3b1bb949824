//! So many rounds, and uneven tables.

use super::*;

#[test]
fn a_design_less_a_few_has_no_repeat() {
    for (players, size, rounds) in
        [(27, 4, 9), (26, 4, 8), (30, 4, 10), (23, 4, 7), (34, 3, 17), (33, 5, 7), (54, 4, 18)]
    {
        let schedule = plan(&term(players, size, rounds).with_effort(0)).unwrap();
        assert_eq!(repeats(schedule.rounds()), 0, "{players} in {size}s");
        assert!(schedule.quality().proved_fewest_repeats);
    }
    assert_eq!(unfairness(&plan(&term(27, 4, 9)).unwrap()), 0);
}

#[test]
fn repeats_are_no_more_than_plain_annealing_leaves() {
    let schedule = hurried(&term(22, 4, 8), 0.02).unwrap();
    assert!(repeats(schedule.rounds()) <= 18);
    let dozen = plan(&term(12, 4, 4)).unwrap();
    assert_eq!((repeats(dozen.rounds()), dozen.quality().proved_fewest_repeats), (18, true));
}

#[test]
fn small_tables_are_shared_fairly() {
    for (players, size, rounds) in [(22, 4, 8), (25, 4, 5), (29, 5, 4), (18, 4, 8)] {
        assert!(
            unfairness(&plan(&term(players, size, rounds)).unwrap()) <= 1,
            "{players} in {size}s"
        );
    }
}

#[test]
fn the_fewest_repeats_come_before_fair_tables() {
    let eleven = plan(&term(11, 4, 5)).unwrap();
    assert_eq!((repeats(eleven.rounds()), eleven.quality().proved_fewest_repeats), (20, true));
}

#[test]
fn any_request_gets_a_sound_schedule_even_when_stopped() {
    let lengths = [
        Length::Longest,
        Length::Rounds(1),
        Length::Rounds(7),
        Length::Rounds(40),
        Length::AllMeet,
    ];
    for (players, size) in (2..=7).flat_map(|size| (size..34).map(move |players| (players, size))) {
        for (length, is_uneven) in
            lengths.into_iter().flat_map(|length| [(length, true), (length, false)])
        {
            let request = request(players, size).with_length(length).with_uneven_tables(is_uneven);
            let mut schedule = match hurried(&request, 0.0002) {
                Err(ScheduleError::Stopped) if length == Length::AllMeet => continue,
                other => other.unwrap(),
            };
            schedule.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
            assert_seats_all(&schedule);
            let (met, quality) = (meetings(schedule.rounds()), schedule.quality());
            assert_eq!(quality.repeats, repeats(schedule.rounds()));
            assert_eq!(quality.most_meetings as u64, *met.values().max().unwrap());
            assert_eq!(
                quality.pairs_by_meetings[0] as usize,
                players * (players - 1) / 2 - met.len()
            );
            assert!(quality.repeats_lower_bound <= quality.repeats);
            for round in schedule.rounds().filter(|_| length != Length::AllMeet) {
                let sizes = BTreeSet::from_iter(round.tables().map(<[u32]>::len));
                let tables = if is_uneven { players.div_ceil(size) } else { players / size };
                assert_eq!(round.tables().len(), tables);
                assert!(sizes.last().unwrap() - sizes.first().unwrap() <= usize::from(is_uneven));
                assert!(if is_uneven {
                    round.sitting_out().is_empty()
                } else {
                    unfairness(&schedule) <= 1
                });
            }
        }
    }
}

#[test]
fn nobody_is_stuck_at_one_table() {
    for (players, size, rounds) in
        [(16, 4, 5), (27, 4, 9), (20, 2, 19), (15, 3, 7), (49, 7, 8), (10, 4, 4), (11, 4, 5)]
    {
        let schedule = plan(&term(players, size, rounds)).unwrap();
        let mut visits = HashMap::<_, usize>::new();
        for (number, table) in schedule.rounds().flat_map(|round| round.tables().enumerate()) {
            table.iter().for_each(|&player| *visits.entry((player, number)).or_default() += 1);
        }
        // Three tables leave little choice.
        let most = if players > 3 * size { rounds.div_ceil(2) } else { rounds - 1 };
        assert!(*visits.values().max().unwrap() <= most, "{players} in {size}s");
    }
}

#[test]
fn a_crowd_is_seated() {
    let schedule = plan(&term(500, 8, 20)).unwrap();
    assert_seats_all(&schedule);
    assert_eq!(repeats(schedule.rounds()), 0);
}

#[test]
fn a_seed_gives_the_same_schedule_everywhere() {
    let schedule = plan(&term(10, 4, 3)).unwrap();
    let json = serde_json::to_value(&schedule).unwrap();
    assert_eq!(
        json["rounds"].to_string(),
        "[[[1,2,3,4],[5,6,7],[8,9,10]],[[1,5,8],[2,4,6,10],[3,7,9]],[[3,5,10],[2,7,8],[1,4,6,9]]]"
    );
}

#[test]
fn impossible_numbers_are_refused() {
    assert_eq!(plan(&request(5, 1)), Err(ScheduleError::TableTooSmall(1)));
    assert!(matches!(
        plan(&request(3, 4)),
        Err(ScheduleError::TooFewPlayers { players: 3, table_size: 4, .. })
    ));
    assert_eq!(plan(&term(3, usize::MAX, 1)).unwrap().rounds().len(), 1);
    assert_eq!(
        plan(&request(usize::MAX, 4)),
        Err(ScheduleError::TooManyPlayers { players: usize::MAX, most: 4096 })
    );
    assert_eq!(plan(&term(8, 4, 0)), Err(ScheduleError::RoundCount { rounds: 0, most: 1000 }));
    assert_eq!(
        plan(&term(8, 4, 1001)),
        Err(ScheduleError::RoundCount { rounds: 1001, most: 1000 })
    );
}
