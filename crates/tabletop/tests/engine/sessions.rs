//! Bots, clocks and simulations.

use std::ops::ControlFlow;

use tabletop::{Illegal, Millis, Player, Seat, Session, Simulation, Status, Summary, UNWATCHED};

use crate::duel::{CLOCK, Duel, Event, NoSuchCard, TIME_UP};
use crate::rng;

fn session(kinds: [Option<&str>; 2]) -> Session<Duel> {
    let player =
        |kind: Option<&str>| kind.map_or(Player::person("Ann"), |kind| Player::bot("Bot", kind));
    Session::new(Duel::default(), kinds.map(player).into(), &mut rng(1)).unwrap()
}

#[test]
fn a_seed_gives_one_deal_whoever_plays() {
    for kinds in [[None, None], [Some("random"), Some("asleep")]] {
        assert_eq!(session(kinds).referee().state().hands, [[7, 6, 2], [4, 1, 5]]);
    }
}

#[test]
fn a_bot_moves_when_its_time_comes() {
    let mut session = session([None, Some("random")]);
    session.advance(Millis(999)).unwrap();
    assert!(session.referee().log().is_empty());
    session.advance(Millis(1000)).unwrap();
    assert!(session.referee().log().seen_by(Some(Seat(0)), ..).eq(&[Event::Laid(Seat(1), None)]));
}

#[test]
fn a_move_at_the_deadline_is_in_time_and_a_later_one_is_not() {
    let mut session = session([None, None]);
    let cards = session.referee().state().hands.concat();
    assert_eq!(session.act(Seat(0), TIME_UP, Millis(5)), Err(Illegal::Refused(NoSuchCard)));
    session.advance(CLOCK).unwrap();
    assert_eq!(session.act(Seat(0), cards[0], CLOCK), Ok(()));
    assert_eq!(session.act(Seat(1), cards[3], CLOCK + Millis(1)), Err(Illegal::TooLate));
    session.advance(CLOCK + Millis(1)).unwrap();
    assert_eq!(session.referee().status(), Status::Over(Seat(0).into()));
    assert_eq!((session.referee().now(), session.due()), (CLOCK, None));
}

#[test]
fn seats_must_be_filled_with_known_bots() {
    let error =
        |players| Session::new(Duel::default(), players, &mut rng(1)).unwrap_err().to_string();
    assert!(error(Vec::new()).contains("has 2 seats"));
    assert!(error(vec![Player::bot("Bot", "oracle"); 2]).ends_with("are asleep, random, punctual"));
}

fn run(simulation: &Simulation<Duel>, threads: usize) -> Summary {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| simulation.run(301, &mut rng(1), UNWATCHED)).unwrap()
}

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads() {
    let simulation = Simulation::new(Duel::default(), &["random", "random"])
        .with_statistics(|referee| vec![("spare", referee.state().spare.into())]);
    let summary = run(&simulation, 1);
    assert_eq!(summary, run(&simulation, 3));
    assert_eq!(summary.wins, [154, 147]);
    let (actions, spare) =
        (summary.statistic("actions").unwrap(), summary.statistic("spare").unwrap());
    assert_eq!((actions.mean(), spare.min, spare.max, spare.games), (6.0, 1, 7, 301));
}

#[test]
fn rotation_tells_bots_from_seats() {
    let simulation = Simulation::new(Duel::default(), &["asleep", "random"]).with_rotation(true);
    let summary = run(&simulation, 2);
    assert_eq!((summary.wins, summary.wins_by_bot), (vec![150, 151], vec![0, 301]));
}

#[test]
fn a_simulation_can_be_cut_short() {
    let simulation = Simulation::new(Duel::default(), &["random", "random"]);
    assert_eq!(run(&simulation.clone().with_move_limit(3), 2).unfinished, 301);
    assert_eq!(simulation.run(99, &mut rng(1), &|_| ControlFlow::Break(())).unwrap().games, 0);
}
