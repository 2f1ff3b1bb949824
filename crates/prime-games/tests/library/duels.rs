//! Exact endgames, against a search that tries every row of every hand that the opponent may have.

use std::collections::HashMap;

use prime_games::UNWATCHED;
use prime_games::daifugo::{Endgame, Field, Hand, Solution};
use rand::RngExt;

use crate::{deal, field, parse, rng};

/// How many there are of each rank, from 0. There are no jokers.
type Cards = [u8; 14];
/// The size and value on the field.
type Top = Option<(usize, u64)>;

fn counts(hand: &Hand) -> Cards {
    let mut cards = [0; 14];
    hand.cards().for_each(|card| cards[usize::from(card.rank().unwrap())] += 1);
    cards
}

fn total(cards: &Cards) -> usize {
    cards.iter().map(|&count| usize::from(count)).sum()
}

fn is_sound(value: u64) -> bool {
    value == 57 || value > 1 && (2..=value.isqrt()).all(|divisor| !value.is_multiple_of(divisor))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Holder {
    known: Cards,
    unknown: usize,
    pool: Cards,
}

impl Holder {
    /// Every row of up to three cards that may be laid on `top`, with what it leaves.
    fn rows(self, top: Top, most: usize) -> Vec<(usize, u64, Self)> {
        let (mut all, mut last) = (Vec::new(), vec![(0, 0, self)]);
        for _ in 0..most {
            let longer = |&(size, value, held): &(usize, u64, Self)| {
                (1..14).filter_map(move |rank| {
                    let mut left = held;
                    match (held.known[rank], held.unknown, held.pool[rank]) {
                        (1.., _, _) => left.known[rank] -= 1,
                        (0, 1.., 1..) => {
                            (left.unknown, left.pool[rank]) =
                                (held.unknown - 1, held.pool[rank] - 1)
                        }
                        _ => return None,
                    }
                    Some((size + 1, value * if rank < 10 { 10 } else { 100 } + rank as u64, left))
                })
            };
            last = last.iter().flat_map(longer).collect();
            all.extend(&last);
        }
        all.retain(|&(size, value, _)| top.is_none_or(|top| size == top.0 && value > top.1));
        all
    }

    fn draw(self, count: usize) -> Self {
        Self { unknown: (self.unknown + count).min(total(&self.pool)), ..self }
    }
}

/// Primes and 57, of at most `most` cards.
struct Game {
    most: usize,
    seen: HashMap<(Cards, Holder, Top, usize), bool>,
}

impl Game {
    fn mine(&mut self, hand: Cards, rival: Holder, top: Top, leads: usize) -> bool {
        if let Some(&wins) = self.seen.get(&(hand, rival, top, leads)) {
            return wins;
        }
        let rows = Holder { known: hand, unknown: 0, pool: [0; 14] }.rows(top, self.most);
        let wins = rows.into_iter().filter(|row| is_sound(row.1)).any(|(size, value, left)| {
            total(&left.known) == 0
                || match value {
                    57 => self.mine(left.known, rival, None, leads),
                    _ => self.theirs(left.known, rival, Some((size, value)), leads),
                }
        }) || top.is_some() && self.theirs(hand, rival, None, leads);
        *self.seen.entry((hand, rival, top, leads)).or_insert(wins)
    }

    fn theirs(&mut self, hand: Cards, rival: Holder, top: Top, leads: usize) -> bool {
        let Some(leads) = leads.checked_sub(usize::from(top.is_none())) else { return false };
        [rival.draw(1), rival].into_iter().all(|held| {
            let rows = held.rows(top, self.most);
            let goes_out = |row: &(usize, u64, Holder)| total(&row.2.known) + row.2.unknown == 0;
            !rows.iter().any(|row| is_sound(row.1) && goes_out(row))
                && rows.into_iter().rev().all(|(size, value, left)| match value {
                    57 => self.theirs(hand, left, None, leads),
                    _ if is_sound(value) => self.mine(hand, left, Some((size, value)), leads),
                    _ => self.mine(hand, held.draw(size), None, leads),
                })
                && self.mine(hand, held, None, leads)
        })
    }
}

#[test]
fn small_endgames_agree_with_brute_force() {
    let (mut rng, pack) = (rng(1), Hand::packs(1).without_jokers());
    let (mut forced, mut comebacks, mut lost) = (0, 0, 0);
    for round in 0..1500 {
        let hand = deal(&pack, rng.random_range(2..=6), &mut rng);
        let rest = pack.without(&hand).unwrap();
        let theirs = deal(&rest, rng.random_range(1..=5), &mut rng);
        let laid = deal(&rest.without(&theirs).unwrap(), round % 3, &mut rng);
        let top = laid.best_prime(laid.len(), &Field::default()).ok();
        let mut pool = rest.without(&theirs).unwrap();
        pool = top.as_ref().map_or(pool, |top| pool.without(&top.cards()).unwrap());
        let on_field = top.as_ref().map(|top| (top.size(), top.value().unwrap().to_u64().unwrap()));
        let table = top.map_or(Field::default(), |top| Field::showing(top, false).unwrap());
        let (most, unknown) = (2 + round % 2, usize::from(round % 5 == 0));
        let endgame = (Endgame::new(hand, table).with_seen(parse("XX")).with_max_size(most))
            .with_composites(false)
            .with_opponent_known(theirs)
            .with_opponent_cards(theirs.len() + unknown);
        let rival = Holder { known: counts(&theirs), unknown, pool: counts(&pool) };
        let leads = if unknown == 0 { 3 } else { 0 };
        let wins = Game { most, seen: HashMap::new() }.mine(counts(&hand), rival, on_field, leads);
        match endgame.solve(UNWATCHED).unwrap() {
            Solution::Forced(win) if wins => {
                (forced, comebacks) =
                    (forced + 1, comebacks + usize::from(!win.comebacks.is_empty()));
            }
            Solution::NotForced if !wins => lost += 1,
            other => panic!("{endgame:?}: {other:?}, and by brute force {wins}"),
        }
    }
    assert!(forced > 200 && comebacks > 5 && lost > 200, "{forced} {comebacks} {lost}");
}

#[test]
fn a_shown_card_and_a_known_hand_change_the_verdict() {
    let endgame = Endgame::new(parse("2J"), field("7", false)).with_seen(parse("XX"));
    let is_forced = |endgame: Endgame| endgame.solve(UNWATCHED).unwrap().win().is_some();
    // A king can be drawn, unless all four have been seen.
    assert!(!is_forced(endgame.clone().with_opponent(parse("46"))));
    let endgame = endgame.with_seen(parse("XXKKKK"));
    assert!(is_forced(endgame.clone().with_opponent(parse("46"))));
    // Q=2*2*3 takes four cards, of which only one may be drawn.
    assert!(!is_forced(endgame.clone().with_opponent(parse("Q22"))));
    assert!(is_forced(endgame.clone().with_opponent(parse("Q22")).with_composites(false)));
    assert!(is_forced(endgame.clone().with_opponent_known(parse("88")).with_opponent_cards(3)));
    assert!(!is_forced(endgame.with_opponent_cards(3)));
}
