//! Rounds without a repeat for players who are all alike, at full tables: a design, and then more.

mod rotations;
mod tabu;

use rand::Rng;

use crate::Round;
use crate::designs::Shape;
use crate::work::Work;

/// The search ends at `bound` rounds.
pub(crate) fn rounds(
    shape: Shape,
    bound: usize,
    work: &mut Work,
    rng: &mut impl Rng,
) -> Vec<Round> {
    // A handful of players is searched out long before the work is spent. A step of this search takes
    // twice as long as the annealer's, and longer still when the table of pairs outgrows the cache.
    let steps = work.left() / (2 + shape.players as u64 / 125);
    let design =
        work.within(steps, |work| rotations::improve(shape, shape.best_design(), bound, work, rng));
    design.into_iter().map(|seats| Round::of_full_tables(seats, shape.table_size)).collect()
}
