//! The exact test that any two cards share one symbol, counted through the symbols.
//!
//! A card's symbols each list the later cards that hold them. The card is sound if those lists
//! name every later card and have no entry to spare. That is one step for each pair of cards,
//! where comparing the cards themselves would take hundreds.

use rayon::prelude::*;

use crate::rows::Rows;
use crate::{Stopped, Watch};

/// Cards checked between calls of the watch.
const BATCH: usize = 1024;

/// The first `limit` pairs of cards that share no symbol or several.
///
/// `holders` is the transpose of `cards`.
pub(crate) fn bad_pairs(
    cards: &Rows,
    holders: &Rows,
    limit: usize,
    watch: Watch<'_>,
) -> Result<Vec<[usize; 2]>, Stopped> {
    let total = cards.len();
    let mut pairs = Vec::new();
    // A card's place among the holders of each symbol: found in order, to need no searching.
    let mut passed = vec![0; holders.len()];
    for start in (0..total).step_by(BATCH) {
        let left = (total - start) as f64 / total as f64;
        Stopped::check(watch, 1.0 - left * left)?;
        let later: Vec<Vec<&[u32]>> = (start..total.min(start + BATCH))
            .map(|card| later_holders(card, &cards[card], holders, &mut passed))
            .collect();
        let sound: Vec<bool> = (later.par_iter().enumerate())
            .map_init(|| vec![0; total], |met, (place, later)| is_sound(start + place, later, met))
            .collect();
        for place in (0..sound.len()).filter(|&place| !sound[place]) {
            let card = start + place;
            let mut shared = vec![0_u32; total];
            for run in later[place].iter().flat_map(|list| list.chunk_by(|a, b| a == b)) {
                shared[run[0] as usize] += 1;
            }
            let others = (card + 1..total).filter(|&other| shared[other] != 1);
            pairs.extend(others.map(|other| [card, other]).take(limit - pairs.len()));
            if pairs.len() == limit {
                return Ok(pairs);
            }
        }
    }
    Ok(pairs)
}

fn later_holders<'a>(
    card: usize,
    symbols: &[u32],
    holders: &'a Rows,
    passed: &mut [usize],
) -> Vec<&'a [u32]> {
    let lists = symbols.iter().filter_map(|&symbol| {
        let (list, passed) = (&holders[symbol as usize], &mut passed[symbol as usize]);
        let repeats = list[*passed..].iter().take_while(|&&other| other as usize == card).count();
        *passed += repeats;
        // A symbol that the card repeats counts once.
        (repeats > 0).then(|| &list[*passed..])
    });
    lists.collect()
}

fn is_sound(card: usize, later: &[&[u32]], met: &mut [u8]) -> bool {
    if later.iter().map(|list| list.len()).sum::<usize>() != met.len() - card - 1 {
        return false;
    }
    // The lists are scattered over memory. Touching each cache line first lets the loads overlap.
    let lines = later.iter().flat_map(|list| list.iter().step_by(16));
    std::hint::black_box(lines.fold(0, |all, other| all | other));
    met[card + 1..].fill(0);
    for list in later {
        for &other in *list {
            met[other as usize] = 1;
        }
    }
    met[card + 1..].iter().fold(1, |all, met| all & met) == 1
}
