//! Exact endgames, against a search that tries every row of every hand that the opponent may have.

use std::collections::HashMap;

use prime_games::UNWATCHED;
use prime_games::daifugo::{Endgame, Field, Hand, Solution};
use rand::RngExt;
use tabletop::ChaCha8Rng;

use crate::{deal, field, parse, rng};

/// How many there are of each rank, from 0, and then of jokers. Only the player has those.
type Cards = [u8; 15];

const JOKER: usize = 14;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Table {
    /// The size and value on the field.
    top: Option<(usize, u64)>,
    revolution: bool,
}

impl Table {
    fn cleared(self) -> Self {
        Self { top: None, ..self }
    }

    fn after(self, size: usize, value: u64) -> Self {
        Self { top: Some((size, value)), revolution: self.revolution != (value == 1729) }
    }

    fn takes(self, size: usize, value: u64) -> bool {
        let beats = |top| if self.revolution { value < top } else { value > top };
        self.top.is_none_or(|top| size == top.0 && beats(top.1))
    }
}

fn counts(hand: &Hand) -> Cards {
    let mut cards = [0; 15];
    hand.cards().for_each(|card| cards[card.rank().map_or(JOKER, usize::from)] += 1);
    cards
}

fn total(cards: &Cards) -> usize {
    cards.iter().map(|&count| usize::from(count)).sum()
}

fn is_sound(value: u64) -> bool {
    matches!(value, 57 | 1729)
        || value > 1 && (2..=value.isqrt()).all(|divisor| !value.is_multiple_of(divisor))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Holder {
    known: Cards,
    unknown: usize,
    pool: Cards,
}

impl Holder {
    /// Every row of up to `most` cards that `table` takes, with what it leaves. A lone joker is no row.
    fn rows(self, table: Table, most: usize) -> Vec<(usize, u64, Self)> {
        let (mut all, mut last) = (Vec::new(), vec![(0, 0, self)]);
        for _ in 0..table.top.map_or(most, |top| top.0) {
            let longer = |&(size, value, held): &(usize, u64, Self)| {
                (usize::from(size == 0)..14).filter_map(move |rank| {
                    let mut left = held;
                    match (held.known[rank], held.unknown, held.pool[rank]) {
                        (1.., _, _) => left.known[rank] -= 1,
                        (0, 1.., 1..) => {
                            (left.unknown, left.pool[rank]) =
                                (held.unknown - 1, held.pool[rank] - 1)
                        }
                        _ => left.known[JOKER] = held.known[JOKER].checked_sub(1)?,
                    }
                    Some((size + 1, value * if rank < 10 { 10 } else { 100 } + rank as u64, left))
                })
            };
            last = last.iter().flat_map(longer).collect();
            all.extend(&last);
        }
        all.retain(|&(size, value, left)| {
            table.takes(size, value) && (size > 1 || left.known[JOKER] == self.known[JOKER])
        });
        all
    }

    fn draw(self, count: usize) -> Self {
        Self { unknown: (self.unknown + count).min(total(&self.pool)), ..self }
    }
}

/// Primes, cuts and 1729, of at most `most` cards.
struct Game {
    most: usize,
    seen: HashMap<(Cards, Holder, Table, usize), bool>,
}

impl Game {
    fn mine(&mut self, hand: Cards, rival: Holder, table: Table, passes: usize) -> bool {
        if let Some(&wins) = self.seen.get(&(hand, rival, table, passes)) {
            return wins;
        }
        let mut rows = Holder { known: hand, unknown: 0, pool: [0; 15] }.rows(table, self.most);
        rows.retain(|row| is_sound(row.1));
        let mut plays: Vec<_> = rows.into_iter().map(|row| (row.0, row.1, row.2.known)).collect();
        if hand[JOKER] > 0 && table.top.is_none_or(|top| top.0 == 1) {
            plays.push((1, 57, std::array::from_fn(|rank| hand[rank] - u8::from(rank == JOKER))));
        }
        let wins = plays.iter().any(|play| total(&play.2) == 0)
            || plays.into_iter().any(|(size, value, left)| match value {
                57 => self.mine(left, rival, table.cleared(), passes),
                _ => self.theirs(left, rival, table.after(size, value), passes),
            })
            || table.top.is_some()
                && passes > 0
                && self.theirs(hand, rival, table.cleared(), passes - 1);
        *self.seen.entry((hand, rival, table, passes)).or_insert(wins)
    }

    fn theirs(&mut self, hand: Cards, rival: Holder, table: Table, passes: usize) -> bool {
        [rival.draw(1), rival].into_iter().all(|held| {
            let mut rows = held.rows(table, self.most);
            rows.sort_by_key(|row| if table.revolution { row.1 } else { !row.1 });
            let goes_out = |row: &(usize, u64, Holder)| total(&row.2.known) + row.2.unknown == 0;
            !rows.iter().any(|row| goes_out(row) && is_sound(row.1))
                && rows.into_iter().all(|(size, value, left)| match value {
                    57 => self.theirs(hand, left, table.cleared(), passes),
                    _ if is_sound(value) => self.mine(hand, left, table.after(size, value), passes),
                    _ => self.mine(hand, held.draw(size), table.cleared(), passes),
                })
                && self.mine(hand, held, table.cleared(), passes)
        })
    }
}

/// A position for both searches, with the jokers that the player lacks out of play.
struct Deal {
    hand: Hand,
    theirs: usize,
    unknown: usize,
    laid: usize,
    most: usize,
    revolution: bool,
}

/// How many positions were won by a run, won with a comeback, and lost.
type Tally = [usize; 3];

impl Deal {
    fn compare(self, rng: &mut ChaCha8Rng, tally: &mut Tally) {
        let Self { hand, unknown, most, revolution, .. } = self;
        let rest = Hand::packs(1).without(&hand).unwrap();
        let jokers = rest.without(&rest.without_jokers()).unwrap();
        let theirs = deal(&rest.without_jokers(), self.theirs, rng);
        let mut pool = rest.without_jokers().without(&theirs).unwrap();
        let top = deal(&pool, self.laid, rng).best_prime(self.laid, &Field::default()).ok();
        pool = top.as_ref().map_or(pool, |top| pool.without(&top.cards()).unwrap());
        let shown = top.as_ref().map(|top| (top.size(), top.value().unwrap().to_u64().unwrap()));
        let field =
            top.map_or(Field::empty(revolution), |it| Field::showing(it, revolution).unwrap());
        let endgame = (Endgame::new(hand, field).with_seen(jokers).with_max_size(most))
            .with_composites(false)
            .with_opponent_known(theirs)
            .with_opponent_cards(theirs.len() + unknown);
        let rival = Holder { known: counts(&theirs), unknown, pool: counts(&pool) };
        let (table, passes) = (Table { top: shown, revolution }, if unknown == 0 { 3 } else { 0 });
        let wins = Game { most, seen: HashMap::new() }.mine(counts(&hand), rival, table, passes);
        match endgame.solve(UNWATCHED).unwrap() {
            Solution::Forced(win) if wins => tally[usize::from(!win.comebacks.is_empty())] += 1,
            Solution::NotForced if !wins => tally[2] += 1,
            other => panic!("{endgame:?}: {other:?}, and by brute force {wins}"),
        }
    }
}

#[test]
fn small_endgames_agree_with_brute_force() {
    let (rng, pack, mut tally) = (&mut rng(1), Hand::packs(1).without_jokers(), Tally::default());
    for round in 0..1500 {
        let (hand, theirs) = (deal(&pack, rng.random_range(2..=6), rng), rng.random_range(1..=5));
        let (most, unknown) = (2 + round % 2, usize::from(round % 5 == 0));
        Deal { hand, theirs, unknown, laid: round % 3, most, revolution: false }
            .compare(rng, &mut tally);
    }
    assert!(tally[0] > 200 && tally[1] > 5 && tally[2] > 200, "{tally:?}");
}

#[test]
fn so_do_those_with_unknown_cards_jokers_and_revolutions() {
    let (rng, mut tally) = (&mut rng(2), Tally::default());
    // Strong cards make comebacks likely, and these also spell 57 and 1729.
    let cards = parse("AA22345779TJJQKKKXX");
    for round in 0..300 {
        let hand = deal(&cards, rng.random_range(5..=7), rng);
        let (theirs, unknown) = (rng.random_range(0..=3), rng.random_range(1..=4));
        let (most, revolution) = (2 + round % 3, round % 4 == 0);
        Deal { hand, theirs, unknown, laid: round % 2 * 2, most, revolution }
            .compare(rng, &mut tally);
    }
    assert!(tally[0] > 30 && tally[1] > 15 && tally[2] > 30, "{tally:?}");
}

#[test]
fn the_opponent_may_decline_a_card_in_order_to_go_out() {
    let (hand, mut tally) = (parse("A25678JXX"), Tally::default());
    Deal { hand, theirs: 0, unknown: 3, laid: 0, most: 3, revolution: true }
        .compare(&mut rng(3), &mut tally);
    assert_eq!(tally, [0, 0, 1]);
}

#[test]
fn a_win_may_outlast_the_opponents_cuts() {
    let solve = |packs, seen, theirs: fn(Endgame) -> Endgame| {
        let endgame =
            Endgame::new(parse("2K"), Field::default()).with_packs(packs).with_seen(parse(seen));
        theirs(endgame.with_max_size(1).with_composites(false)).solve(UNWATCHED).unwrap()
    };
    // After 2 and any jokers they must lead one card or pass, and the last king beats it.
    assert!(solve(1, "KKK", |it| it.with_opponent_cards(5)).win().is_some());
    assert!(solve(2, "KKKKKKK", |it| it.with_opponent(parse("XXXX4468"))).win().is_some());
    // With three cards they may go out so. With no stock, their joker comes round for ever.
    assert_eq!(solve(1, "KKK", |it| it.with_opponent_cards(3)), Solution::NotForced);
    assert_eq!(solve(1, "KKK", |it| it.with_opponent_cards(49)), Solution::NotForced);
}

#[test]
fn a_large_hand_wins_by_letting_a_weak_play_be_beaten() {
    let solve = |hand, most| {
        let endgame = Endgame::new(parse(hand), Field::default()).with_composites(false);
        endgame.with_max_size(most).solve(UNWATCHED).unwrap()
    };
    let solution = solve("AAA22235677889TJJQQQKKKX", 7);
    assert!(solution.win().is_some_and(|win| !win.comebacks.is_empty()), "{solution:?}");
    assert_eq!(solve("A2233566778889TTJJQQKKKX", 4), Solution::NotForced);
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
