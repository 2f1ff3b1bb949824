use rand::seq::SliceRandom;
use tabletop::Playout;

use super::*;
use crate::daifugo::{Card, Penalty};

fn every_card(state: &State) -> Vec<Card> {
    let held =
        state.players.iter().flat_map(|player| player.hand.cards().chain(player.aside.clone()));
    held.chain(state.stock.cards.clone()).chain(state.table.0.clone()).collect()
}

/// Deals the stock and the other players' cards again.
fn disguise(state: &mut State, viewer: Option<Seat>, rng: &mut ChaCha8Rng) {
    let mut hidden: Vec<Card> = state.stock.cards.iter().copied().collect();
    let seats = Seat::all(state.players.len()).filter(|&seat| Some(seat) != viewer);
    for seat in seats.clone() {
        hidden.extend(state.players[seat].hand.cards().chain(state.players[seat].aside.clone()));
    }
    hidden.shuffle(rng);
    for seat in seats {
        let player = &mut state.players[seat];
        player.hand = Pile(hidden.drain(..player.hand.len()).collect()).to_hand();
        player.aside = hidden.drain(..player.aside.len()).collect();
    }
    state.stock.cards = hidden.into();
}

fn play_out(rules: Rules) {
    let pack = rules.cards().cards().collect();
    let game = PrimeDaifugo::new(Rules { turn_limit: Some(150), ..rules }).unwrap();
    Playout::new(game).conserves(pack, every_card).hides(disguise).run();
}

#[test]
fn the_tournament_game_keeps_every_promise() {
    play_out(Rules::tournament());
}

#[test]
fn so_does_a_casual_game_with_clocks_and_a_short_stock() {
    let clocks = Rules { study_seconds: 2, bank_seconds: 10, turn_seconds: 2, ..Rules::casual() };
    play_out(Rules {
        players: 6,
        deal: 8,
        play_on: true,
        shuffle_cleared: true,
        lot: true,
        ..clocks
    });
}

#[test]
fn so_does_a_game_with_the_other_options() {
    play_out(Rules {
        players: 3,
        packs: 2,
        removed: "22446688".parse().unwrap(),
        deal: 7,
        composites: false,
        revolution: true,
        penalty: Penalty::Field,
        max_size: Some(3),
        hand_limit: Some(12),
        ..Rules::casual()
    });
}
