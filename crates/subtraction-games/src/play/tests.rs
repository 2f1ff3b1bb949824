use std::ops::ControlFlow;

use rand::SeedableRng;
use tabletop::{Playout, Simulation, Summary};

use super::*;

fn game(set: &str, heaps: Heaps) -> Subtraction {
    Subtraction::new(set.parse().unwrap(), heaps).unwrap()
}

fn simulate(game: Subtraction, bots: [&str; 2], rotate: bool) -> Summary {
    let (rng, watch) = (&mut ChaCha8Rng::seed_from_u64(1), &|_| ControlFlow::Continue(()));
    Simulation::new(game, &bots).with_rotation(rotate).run(200, rng, watch).unwrap()
}

#[test]
fn the_shared_playout_passes() {
    for game in [game("3,7,8", Heaps::Drawn(3)), game("1..10^12", Heaps::Given(vec![3, 0, 5]))] {
        Playout::new(game).lists().run();
    }
}

/// The whole game tree, with no Grundy value.
fn is_won(moves: &[u32], heaps: &[u32]) -> bool {
    let takes =
        (0..heaps.len()).flat_map(|heap| moves.iter().map(move |&stones| Take { heap, stones }));
    takes.into_iter().any(|take| wins(moves, heaps, take))
}

fn wins(moves: &[u32], heaps: &[u32], Take { heap, stones }: Take) -> bool {
    let Some(left) = heaps[heap].checked_sub(stones) else { return false };
    !is_won(moves, &[&heaps[..heap], &[left], &heaps[heap + 1..]].concat())
}

#[test]
fn the_winning_moves_are_those_of_the_game_tree() {
    let game = game("2,5,6", Heaps::Given(vec![12, 12]));
    for heaps in (0..=12).flat_map(|a| (0..=a).map(move |b| vec![a, b])) {
        let expected: Vec<_> =
            game.moves(&heaps).filter(|&take| wins(&[2, 5, 6], &heaps, take)).collect();
        assert_eq!(game.winning_moves(&State { heaps, ..State::default() }), expected);
    }
}

#[test]
fn the_first_player_can_win_every_drawn_game() {
    for (set, count) in
        [("1", 1), ("3,7,8", 1), ("1,4,8", 4), ("10000", 1), ("3334", 2), ("10000", 6)]
    {
        let summary = simulate(game(set, Heaps::Drawn(count)), ["perfect"; 2], false);
        assert_eq!(summary.wins, [200, 0], "{set}");
    }
}

#[test]
fn each_bot_beats_the_one_before() {
    for pair in Subtraction::BOTS.windows(2) {
        let summary = simulate(game("1,3,4", Heaps::Drawn(1)), [pair[0].name, pair[1].name], true);
        assert!(summary.wins_by_bot[1] >= 120, "{pair:?}: {summary:?}");
    }
}

#[test]
fn rules_that_make_no_game_are_refused() {
    let error = |heaps| Subtraction::new("3,7".parse().unwrap(), heaps).unwrap_err();
    assert_eq!(error(Heaps::Drawn(0)), RulesError::Count(0));
    assert_eq!(error(Heaps::Given(vec![9; 7])), RulesError::Count(7));
    assert_eq!(error(Heaps::Given(vec![10_001])), RulesError::Heap);
    assert_eq!(error(Heaps::Given(vec![2, 2])), RulesError::NoMove(3));
}

#[test]
fn a_lesson_has_the_losing_heaps_and_the_slips() {
    let game = Subtraction::new("1〜3".parse().unwrap(), Heaps::Given(vec![10])).unwrap();
    let mut referee = tabletop::Referee::new(game);
    referee.play(tabletop::Move::Chance(vec![10])).unwrap();
    for (turn, stones) in [1, 1, 3, 1, 2, 2].into_iter().enumerate() {
        let (seat, action) = (Seat(turn % 2), Take::new(0, stones));
        referee.play(tabletop::Move::Action { at: Millis::ZERO, seat, action }).unwrap();
    }
    let lesson = Lesson::of(&referee);
    assert!(lesson.losing().eq([0, 4, 8]));
    assert_eq!(lesson.pattern, Some(Pattern { from: 0, every: 4 }));
    assert_eq!(lesson.winning_takes[4..8], [None, Some(1), Some(2), Some(3)]);
    let (take, better) = (Take::new(0, 1), Take::new(0, 2));
    assert_eq!(lesson.slips, [Slip { seat: Seat(0), heaps: vec![10], take, better }]);
}
