//! Advice for people: their lists, their reviews, puzzles and practice.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use prime_games::daifugo::{
    Endgame, Field, Hand, Known, Level, Play, PrimeDaifugo, PrimeList, Progress, Puzzle, Review,
    Rules, Transcript, Trial, Twist, transcribe, try_plays,
};
use prime_games::{Number, UNWATCHED};
use tabletop::{Player, Record, Seat, Session};

use crate::{deal, parse, rng};

const THROWN: &str =
    "You:(A35689TJJKX)\nBot:(A237779TQQK)\nYou:863\nBot:Q9A\nYou:95J\nBot:QTK\nYou:%\nBot:77723#";

fn transcript(text: &str) -> Transcript {
    Transcript::read(text, &Rules::tournament()).unwrap()
}

fn review(text: &str, known: Known) -> Review {
    transcript(text).with_known(known).review(UNWATCHED).unwrap().remove(0)
}

#[test]
fn a_list_is_read_as_players_write_it() {
    let numbers = |text: &str| {
        let list: PrimeList = parse(text);
        Vec::from_iter(list.numbers().iter().map(|number| number.to_u64().unwrap()))
    };
    for text in [
        "QK\n2Q9\n82X",
        "My primes\n1. qk (the greatest of two)\n2. 2 12 9  # easy\n\n3. ８２Ｘ 四つ子",
        "1213, 2129, 821 823 827 829",
        "No;Cards;Size\n1;QK;2\n2;2Q9;3\n3;82X;3",
        "1,213\n2Q9 a good one\n- 82X",
    ] {
        assert_eq!(numbers(text), [1213, 2129, 821, 823, 827, 829], "{text}");
    }
    assert_eq!(numbers("KK = K × TA\nTX9|X=0\n2 3 5 7 J K"), [1313, 1009, 2, 3, 5, 7, 11, 13]);
    for (text, cause) in [("2 3", "one prime 23"), ("131,311", "one prime"), ("words", "no prime")]
    {
        assert!(text.parse::<PrimeList>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn known_plays_are_those_of_the_hand_that_the_list_has() {
    let (mut rng, lead) = (rng(3), Field::default());
    let is_listed = |number: u64| number % 7 < 3;
    let numbers = (2..1400).filter(|&number| is_listed(number)).map(Number::from);
    let known = Known::List(Vec::from_iter(numbers).try_into().unwrap());
    for _ in 0..100 {
        let hand = deal(&Hand::packs(1), 7, &mut rng);
        for size in 1..=2 {
            let all = hand
                .plays(size, &lead, UNWATCHED)
                .flatten()
                .filter(|play| play.value().is_none_or(|value| is_listed(value.to_u64().unwrap())));
            let found = known.plays(hand, size, &lead, UNWATCHED).flatten();
            let values = |plays: Vec<Play>| Vec::from_iter(plays.iter().map(Play::value));
            assert_eq!(values(found.collect()), values(all.collect()), "{hand}");
        }
    }
}

#[test]
fn a_review_leads_with_the_easiest_thrown_win() {
    let game = review(THROWN, Known::default());
    let (easiest, point) = (game.easiest_win().unwrap(), game.turning_point.clone().unwrap());
    assert_eq!(easiest.win.plays, [parse("KXJ|X=K"), parse("TA")]);
    assert_eq!((easiest.line, easiest.level), (7, Some(Level::Amateur)));
    assert_eq!((point.line, point.kind), (7, Twist::ThrownWin));
    let lines = |list: &str| {
        let game = review(THROWN, Known::List(parse(list)));
        Vec::from_iter(game.thrown_wins.iter().map(|thrown| thrown.line))
    };
    assert_eq!([lines("KKJ\n101"), lines("KKJ")], [vec![7], vec![]]);
}

#[test]
fn a_move_that_keeps_a_win_is_not_blamed() {
    // Without composites nothing beats QK, and 8923 is left.
    let mut rules = Rules::tournament();
    rules.composites = false;
    let blamed = |moves: &str| {
        let text = format!("Ann:(2389QK)\nBob:(446688)\n{moves}");
        let game = Transcript::read(&text, &rules).unwrap().review(UNWATCHED).unwrap().remove(0);
        assert!(game.valid && game.forced_turns > 0);
        !game.thrown_wins.is_empty()
    };
    assert_eq!(["Ann:QK", "Ann:2"].map(blamed), [false, true]);
    // The bot that calculates lets no win go.
    let game = PrimeDaifugo::new(Rules::tournament()).unwrap();
    for seed in 0..6 {
        let players = vec![Player::bot("A", "expert"), Player::bot("B", "perfect")];
        let mut session = Session::new(game.clone(), players, &mut rng(seed)).unwrap();
        while session.step().unwrap() {}
        let game = review(&transcribe(session.record()), Known::default());
        assert!(game.valid && game.thrown_wins.iter().all(|thrown| thrown.player == "A"));
    }
}

#[test]
fn a_record_of_one_hand_is_reviewed_and_played_on_from_that_side() {
    for text in [
        "手札 : 2389\n1. 春 : 23\n2. 秋 : 4A\n3. 春 : 89 #",
        "春:(2389)\n春:23\n秋:D(?)4A\n春:89#",
        "秋:(????)\n春:(2389)\n春:23\n秋:4A\n春:89#",
    ] {
        let game = review(text, Known::default());
        let sides = (game.winner.as_deref(), game.hidden.as_deref(), game.turns);
        assert_eq!(sides, (Some("春"), Some("秋"), 3), "{text}: {:?}", game.error);
    }
    let text = "Ann:(A23)\nAnn:D(A)2\nBob:D(?)9,P(?)\nAnn:D(A)3\nBob:K\nAnn:%\nBob:97";
    let last = transcript(text).positions(UNWATCHED).unwrap().remove(0).pop().unwrap();
    assert_eq!((last.hands[1], last.cards[1]), (Hand::default(), 2));
    let branch = transcript(text).branch(7, "expert", &mut rng(1)).unwrap();
    assert!(branch.referee().view(Some(Seat(1))).hand.without(&parse("97")).is_some());
    assert!(!review("Ann:(AAA)\nAnn:%\nBob:A3\nAnn:%\nBob:A#", Known::default()).valid);
    let doubt = review("手札:2357\nAnn:2\nBob:3", Known::default()).error.unwrap();
    assert!(doubt.reason.contains("that of Ann or of Bob"));
}

#[test]
fn a_game_goes_on_from_each_of_its_turns() {
    let text = transcript(THROWN);
    for position in text.positions(UNWATCHED).unwrap().remove(0) {
        let branch = text.branch(position.line + 1, "master", &mut rng(1));
        assert_eq!(branch.is_ok(), position.turn.is_some());
        let Some((branch, seat)) = branch.ok().zip(position.turn) else { continue };
        let branch: Record<PrimeDaifugo> = parse(&branch.to_string());
        let view = branch.referee().view(Some(seat));
        assert_eq!((view.hand, view.field), (position.hands[seat], position.field));
        assert_eq!(branch.players()[seat.0].bot_kind(), None);
    }
}

#[test]
fn a_puzzle_takes_just_its_number_of_plays() {
    let known = Known::Level(Level::Amateur);
    for plays in 1..=Puzzle::MAX_PLAYS {
        let puzzle = Puzzle::random(plays, &known, &mut rng(5), UNWATCHED).unwrap();
        let field =
            puzzle.field.map_or(Field::default(), |top| Field::showing(top, false).unwrap());
        let tried = try_plays(puzzle.hand, &field, puzzle.opponent, &puzzle.solution);
        assert_eq!((tried, puzzle.solution.len()), (Ok(Trial::Won), plays));
        let endgame = Endgame::new(puzzle.hand, field).with_opponent(puzzle.opponent);
        let solution = endgame.with_known(known.clone()).solve(UNWATCHED).unwrap();
        assert_eq!(solution.win().unwrap().plays.len(), plays);
    }
}

#[test]
fn every_level_has_a_puzzle_of_every_length_within_a_few_thousand_deals() {
    for level in Level::ALL {
        for (plays, seed) in (1..=Puzzle::MAX_PLAYS).flat_map(|it| [(it, 1), (it, 2), (it, 3)]) {
            let deals = AtomicUsize::new(0);
            let watch = |_| match deals.fetch_add(1, Ordering::Relaxed) {
                ..5000 => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            };
            let puzzle = Puzzle::random(plays, &Known::Level(level), &mut rng(seed), &watch);
            assert_eq!(puzzle.map(|it| it.solution.len()), Ok(plays), "{level:?}, seed {seed}");
        }
    }
}

#[test]
fn a_question_comes_back_at_growing_intervals_and_at_once_after_a_miss() {
    let (list, mut progress, mut days) = (parse("QK"), Progress::default(), Vec::new());
    for day in 0..40 {
        while let Some(question) = progress.next(Some(&list), day) {
            progress.note(&question, days.len() != 3, day);
            days.push(day);
            progress = parse(&progress.file());
        }
    }
    assert_eq!(days, [0, 1, 4, 11, 11, 12, 15, 22, 38]);
    let stored: Progress = parse(include_str!("../stored/progress.v1.json"));
    assert_eq!((stored.len(), stored.due(20_818), stored.due(20_819)), (2, 1, 2));
}

#[test]
fn a_suggestion_is_new_and_a_bot_keeps_to_its_list() {
    let list: PrimeList = parse("2\n3\n5\n7\nJ\nK\nQK\n43\n89\n6A\nTA");
    let next = Known::List(list.clone()).suggest(2, 5, UNWATCHED).unwrap();
    assert!(next.len() == 5 && next.is_sorted_by(|a, b| a.deals >= b.deals));
    assert!(next.iter().all(|it| it.value.is_prime() && !list.numbers().contains(&it.value)));

    let mut rules = Rules::tournament();
    (rules.bot_list, rules.turn_limit) = (Some(list.clone()), Some(60));
    let players = vec![Player::bot("A", "beginner"), Player::bot("B", "perfect")];
    let mut session =
        Session::new(PrimeDaifugo::new(rules).unwrap(), players, &mut rng(2)).unwrap();
    while session.step().unwrap() {}
    let record: Record<PrimeDaifugo> = parse(&session.record().to_string());
    let values = record.referee().log().revealed(..).filter_map(|event| match event {
        prime_games::daifugo::Event::Played { play, .. } => play.value(),
        _ => None,
    });
    let values = Vec::from_iter(values.filter(|value| ![57.into(), 1729.into()].contains(value)));
    assert!(values.len() > 5 && values.iter().all(|value| list.numbers().contains(value)));
}
