use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use prime_games::UNWATCHED;
use prime_games::daifugo::*;

use crate::brute_force::accepted;
use crate::{deal, field, parse, rng};

fn best_way(endgame: Endgame) -> Way {
    endgame.finishes(1, UNWATCHED).unwrap().ways.remove(0)
}

fn leading(hand: &str) -> Endgame {
    Endgame::new(parse(hand), Field::default())
}

/// The field once `play` has kept the lead.
fn cleared(field: &Field, play: &Play) -> Field {
    Field::empty(field.revolution() != (play.claim() == Verdict::Revolution))
}

fn can_be_emptied(hand: &Hand, field: &Field) -> bool {
    let goes_on =
        |play: &Play| can_be_emptied(&hand.without(&play.cards()).unwrap(), &cleared(field, play));
    hand.is_empty() || accepted(hand, field, true).iter().any(goes_on)
}

#[test]
fn ways_are_legal_ranked_and_found_whenever_brute_force_finds_one() {
    let mut rng = rng(1);
    for round in 0..80 {
        let hand = deal(&parse("A222334455667889TQQK"), 2 + round % 4, &mut rng);
        let start = [field("-", false), field("3", false), field("A3", false), field("97", true)]
            [round / 4 % 4]
            .clone();
        let finishes = Endgame::new(hand, start.clone()).finishes(10, UNWATCHED).unwrap();
        assert!(finishes.exhaustive);
        assert_eq!(!finishes.ways.is_empty(), can_be_emptied(&hand, &start), "{hand} on {start:?}");
        let exposed = |way: &Way| way.steps.iter().filter(|step| step.beatable).count();
        assert!(finishes.ways.is_sorted_by_key(|way| (exposed(way), way.risk)));
        for way in &finishes.ways {
            let (mut left, mut field) = (hand, start.clone());
            for step in &way.steps {
                assert!(field.judge(&step.play).is_accepted(), "{way}");
                left = left.without(&step.play.cards()).unwrap();
                field = cleared(&field, &step.play);
                let shown = || Field::showing(step.play.clone(), field.revolution()).unwrap();
                assert!(step.beaten_by.iter().all(|answer| shown().judge(answer).is_accepted()));
            }
            assert!(left.is_empty(), "{way}");
        }
    }
}

#[test]
fn a_first_step_is_beatable_just_when_brute_force_beats_it() {
    let mut rng = rng(2);
    for _ in 0..25 {
        let hand = deal(&Hand::packs(1), 5, &mut rng);
        let rest = Hand::packs(1).without(&hand).unwrap();
        let unseen = deal(&rest.without_jokers(), 5, &mut rng);
        let endgame =
            Endgame::new(hand, Field::default()).with_seen(rest.without(&unseen).unwrap());
        let answers = accepted(&unseen, &Field::default(), true);
        for way in endgame.with_opponent_cards(3).finishes(30, UNWATCHED).unwrap().ways {
            let [first, _, ..] = &way.steps[..] else { continue };
            let shown = Field::default().after(&first.play);
            let beats =
                |answer: &Play| answer.cards().len() <= 4 && shown.judge(answer).is_accepted();
            assert_eq!(
                first.beatable,
                first.play.claim() != Verdict::Cut && answers.iter().any(beats),
                "{way}"
            );
        }
    }
}

#[test]
fn a_composite_can_beat_the_greatest_prime_if_the_opponent_has_the_cards() {
    let against =
        |cards| best_way(Endgame::new(parse("2QK"), field("97", false)).with_opponent_cards(cards));
    assert!(against(3).forced);
    let way = against(4);
    assert_eq!((way.to_string().as_str(), way.forced), ("QK → 2", false));
    assert_eq!(way.steps[0].beaten_by.as_ref().unwrap().value(), Some(1313.into()));
}

#[test]
fn seen_cards_are_no_threat() {
    let endgame = Endgame::new(parse("2K"), field("J", false));
    assert!(!best_way(endgame.clone()).forced);
    assert!(best_way(endgame.with_seen(parse("XX"))).forced);
}

#[test]
fn the_opponents_hand_may_grow_between_steps() {
    // One card and a draw cannot answer three cards, but the opponent has more by the next turn.
    let endgame =
        Endgame::new(parse("2222233"), field("A99", false)).with_packs(2).with_opponent_cards(1);
    let ways = endgame.finishes(50, UNWATCHED).unwrap().ways;
    let way = ways.iter().find(|way| way.to_string() == "223 → 223 → 2").unwrap();
    assert_eq!(
        way.steps.iter().map(|step| step.beatable).collect::<Vec<_>>(),
        [false, true, false]
    );
}

#[test]
fn cuts_and_composites_finish_hands_that_no_prime_does() {
    let way = best_way(Endgame::new(parse("57X"), field("K", false)));
    assert_eq!((way.to_string().as_str(), way.forced), ("X → 57", true));
    assert_eq!(best_way(leading("224")).to_string(), "4=2^2");
    assert_eq!(
        parse::<Hand>("22457").win_at_once(&field("53", false)),
        Some(vec![parse("57"), parse("4=2^2")])
    );
}

#[test]
fn refuses_cards_that_do_not_add_up() {
    let error = |endgame: Endgame| endgame.finishes(1, UNWATCHED).unwrap_err();
    assert_eq!(error(leading("")), EndgameError::HandSize);
    assert_eq!(error(leading("KKK").with_seen(parse("KK"))), EndgameError::TooMany(parse("K")));
    assert_eq!(error(leading("2").with_opponent_cards(54)), EndgameError::OpponentCards(53));
    assert_eq!(error(leading("2").with_packs(0)), EndgameError::Packs);
}

#[test]
fn a_search_that_is_stopped_at_any_point_asks_no_more_and_claims_no_more_than_it_found() {
    let endgame = leading("27JJQK").with_opponent_cards(4);
    let whole = endgame.finishes(1000, UNWATCHED).unwrap();
    assert!(whole.exhaustive && whole.ways[0].forced);
    let mut partial = 0;
    for last in (0..).map(|step| step * step * step) {
        let calls = AtomicUsize::new(0);
        let watch = |_| match calls.fetch_add(1, Ordering::Relaxed) == last {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        let found = endgame.finishes(1000, &watch).unwrap();
        if calls.load(Ordering::Relaxed) <= last {
            assert_eq!(found, whole);
            break;
        }
        assert_eq!((found.exhaustive, calls.into_inner()), (false, last + 1));
        assert!(found.ways.iter().filter(|way| way.forced).all(|way| whole.ways.contains(way)));
        partial += usize::from(!found.ways.is_empty());
    }
    assert!(partial > 0);
}

#[test]
fn a_risk_counts_a_lone_joker_with_or_without_composites() {
    for composites in [false, true] {
        let endgame = leading("2K").with_opponent(parse("X468")).with_composites(composites);
        let way = best_way(endgame);
        assert!(way.steps[0].risk > 0.99, "{way:?}");
    }
}
