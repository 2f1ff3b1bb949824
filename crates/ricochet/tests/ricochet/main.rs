//! The library against a plain search, its formats, and the commands.

#[cfg(feature = "cli")]
mod commands;
mod deflectors;
mod formats;
mod game;
mod making;
mod oracle;
mod solving;
mod stored;

use rand::SeedableRng;
use ricochet::{Outcome, Puzzle, Solver, UNWATCHED};
use tabletop::ChaCha8Rng;

/// Red needs green to stop against.
const SMALL: &str = "\
+--+--+--+--+
|R          |
+  +  +  +  +
|   *       |
+  +  +--+  +
|G    |     |
+--+--+--+--+
";

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn solve(puzzle: &Puzzle) -> Outcome {
    Solver::new().solve(puzzle, UNWATCHED)
}
