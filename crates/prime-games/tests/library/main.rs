//! The library, against published tables and brute force.

mod brute_force;
mod coaching;
mod duels;
mod endgames;
mod games;
mod numbers;
mod referee;
mod reviews;
mod searches;
mod small_games;
mod stored;

use std::fmt::Debug;
use std::str::FromStr;

use prime_games::daifugo::{Field, Hand};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use tabletop::ChaCha8Rng;

fn parse<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

/// `-` is an empty field.
fn field(top: &str, revolution: bool) -> Field {
    if top == "-" {
        Field::empty(revolution)
    } else {
        Field::showing(parse(top), revolution).unwrap()
    }
}

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn deal(from: &Hand, size: usize, rng: &mut ChaCha8Rng) -> Hand {
    let mut cards: Vec<_> = from.cards().collect();
    cards.shuffle(rng);
    Hand::new(cards.into_iter().take(size)).unwrap()
}

/// The rows of a table, without its header.
fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.map(|cells| cells.try_into().unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}
