//! More rounds of full tables for players who are all alike, by tabu search under a rotation.

use rand::Rng;

use super::tabu::{Symmetry, Tabu};
use crate::designs::{Seats, Shape};
use crate::work::Work;

/// The steps of each attempt in the first pass. Each pass allows half as many again.
const FIRST_ATTEMPT: u64 = 1_000_000;
/// More base rounds than this are no easier to find than a schedule without symmetry.
const MOST_BASE_ROUNDS: usize = 4;

/// Rounds that are at least as many as `best`. The search ends when there are `bound` of them.
pub(crate) fn improve(
    shape: Shape,
    mut best: Vec<Seats>,
    bound: usize,
    work: &mut Work,
    rng: &mut impl Rng,
) -> Vec<Seats> {
    let mut steps = FIRST_ATTEMPT;
    if best.len() < bound && !work.is_over() {
        best = extend(shape, best, bound, steps, work, rng);
    }
    while best.len() < bound && !work.is_over() {
        // With one round more, and all the rounds free to change.
        let mut tabu = Tabu::new(shape, Symmetry::NONE, &best, work);
        while best.len() < bound {
            tabu.add_round(work, rng);
            if !tabu.repair(0, 3 * steps, work, rng) {
                break;
            }
            best = tabu.rounds();
        }
        for (symmetry, base_rounds) in symmetries(shape, best.len()) {
            if symmetry.order * base_rounds <= best.len() || work.is_over() {
                continue;
            }
            let mut tabu = Tabu::new(shape, symmetry, &[], work);
            (0..base_rounds).for_each(|_| tabu.add_round(work, rng));
            if tabu.repair(0, steps, work, rng) {
                best = extend(shape, tabu.rounds(), bound, steps, work, rng);
            }
        }
        steps += steps / 2;
    }
    best
}

/// Adds rounds for as long as that takes no change to the earlier ones.
fn extend(
    shape: Shape,
    mut rounds: Vec<Seats>,
    bound: usize,
    steps: u64,
    work: &mut Work,
    rng: &mut impl Rng,
) -> Vec<Seats> {
    let mut tabu = Tabu::new(shape, Symmetry::NONE, &rounds, work);
    let steps = steps + 20 * (shape.players * shape.players) as u64;
    let mut count = rounds.len();
    while count < bound && !work.is_over() {
        tabu.add_round(work, rng);
        if !tabu.repair(count, steps, work, rng) {
            break;
        }
        count += 1;
    }
    rounds = tabu.rounds();
    rounds.truncate(count);
    rounds
}

/// The rotations, and numbers of base rounds, that would beat `rounds` and have the pairs for it.
fn symmetries(shape: Shape, rounds: usize) -> Vec<(Symmetry, usize)> {
    let Shape { players, table_size } = shape;
    let (most, mut found) =
        (players * ((players - 1) / (table_size - 1)) / shape.seated(), Vec::new());
    for order in 2..=most.min(players) {
        let base_rounds = rounds / order + 1;
        for fixed in [players % order, players % order + order] {
            let cycles = players.saturating_sub(fixed) / order;
            let with_fixed = fixed * (table_size - 1);
            let pairs = (shape.seated() * (table_size - 1) / 2).saturating_sub(with_fixed);
            let classes =
                order * cycles * cycles.saturating_sub(1) / 2 + cycles * ((order - 1) / 2);
            // A fixed player never rests, and meets each cycle at most once in the base rounds.
            let fixed_fit = fixed <= shape.tables()
                && base_rounds * (table_size - 1) <= cycles
                && order * base_rounds * shape.resting() <= players - fixed;
            if base_rounds <= MOST_BASE_ROUNDS
                && order * base_rounds <= most
                && base_rounds * pairs <= classes
                && (fixed == 0 || fixed_fit)
            {
                found.push((Symmetry { order, fixed }, base_rounds));
            }
        }
    }
    // The next few sizes up are the likeliest to be found.
    found.sort_by_key(|&(symmetry, base_rounds)| (symmetry.order * base_rounds, base_rounds));
    found.truncate(8);
    found
}
