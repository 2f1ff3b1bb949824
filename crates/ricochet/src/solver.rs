//! Shortest solutions.

mod cells;
mod deflected;
mod edges;
mod memory;
mod search;
mod sweep;
mod table;
mod terrain;
mod trace;

use fearless_simd::Level;
use serde::Serialize;

use crate::{Fault, Move, Moves, Position, Puzzle, Watch};

/// Finds shortest solutions, within limits.
///
/// ```
/// use ricochet::{Outcome, Puzzle, Solver, UNWATCHED};
///
/// let puzzle: Puzzle = "3x3-a1c1-Rb3--0".parse()?;
/// let solver = Solver::new().with_memory_limit(64 << 20);
/// let outcome = solver.solve(&puzzle, UNWATCHED);
/// assert_eq!(outcome, Outcome::Solved("RE RS".parse()?));
/// # Ok::<(), ricochet::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solver {
    memory_limit: usize,
    max_moves: usize,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// These moves solve the puzzle, and no fewer do.
    Solved(Moves),
    /// No moves solve it.
    Unreachable,
    /// The search stopped without an answer.
    #[non_exhaustive]
    Stopped {
        /// What stopped it.
        limit: Limit,
        /// No solution has fewer moves than this.
        at_least: usize,
    },
}

/// What can stop a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Limit {
    /// The watch said so.
    Watch,
    /// [`Solver::with_memory_limit`].
    Memory,
    /// [`Solver::with_max_moves`].
    Moves,
}

impl Outcome {
    /// The solution, if one was found.
    pub fn solution(self) -> Option<Moves> {
        if let Self::Solved(moves) = self { Some(moves) } else { None }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The memory limit of a new solver, in bytes.
    pub const DEFAULT_MEMORY_LIMIT: usize = 1 << 30;

    /// A solver with the default memory limit, and no other.
    pub const fn new() -> Self {
        Self { memory_limit: Self::DEFAULT_MEMORY_LIMIT, max_moves: usize::MAX }
    }

    /// Stops a search that needs more than about so many bytes. It takes them only as it grows.
    #[must_use]
    pub const fn with_memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Looks for no solution longer than this.
    #[must_use]
    pub const fn with_max_moves(self, max_moves: usize) -> Self {
        Self { max_moves, ..self }
    }

    /// Searches on the calling thread. Every few milliseconds `watch` hears the share of the memory
    /// limit that is used, since the search goes no further than that.
    pub fn solve(&self, puzzle: &Puzzle, watch: Watch<'_>) -> Outcome {
        self.solve_from(puzzle, &puzzle.start(), watch)
    }

    /// Searches on from where some moves leave the robots, as a hint needs. The solution has only the
    /// moves that remain.
    ///
    /// # Errors
    ///
    /// One of the moves cannot be made.
    ///
    /// ```
    /// use ricochet::{Moves, Outcome, Puzzle, Solver, UNWATCHED};
    ///
    /// let (puzzle, made): (Puzzle, Moves) = ("3x3-a1c1-Rb3--0".parse()?, "RE".parse()?);
    /// let rest = Solver::new().solve_after(&puzzle, &made, UNWATCHED)?;
    /// assert_eq!(rest, Outcome::Solved("RS".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_after(
        &self,
        puzzle: &Puzzle,
        moves: &[Move],
        watch: Watch<'_>,
    ) -> Result<Outcome, Fault> {
        Ok(self.solve_from(puzzle, &puzzle.after(moves)?, watch))
    }

    /// `from` must be a position of this puzzle.
    pub(crate) fn solve_from(&self, puzzle: &Puzzle, from: &Position, watch: Watch<'_>) -> Outcome {
        if !puzzle.board().deflectors().is_empty() {
            return deflected::search(self, puzzle, from, watch);
        }
        self.search(Level::new(), puzzle, from, watch)
    }

    /// Searches with AVX2 if `level` has it, and otherwise with the instructions of every processor.
    fn search(&self, level: Level, puzzle: &Puzzle, from: &Position, watch: Watch<'_>) -> Outcome {
        #[cfg(target_arch = "x86_64")]
        return match (level.as_avx2(), level.as_sse2()) {
            (Some(avx2), _) => search::run(avx2, self, puzzle, from, watch),
            (None, sse2) => search::run(sse2.expect("x86-64 has it"), self, puzzle, from, watch),
        };
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!(level, simd => search::run(simd, self, puzzle, from, watch))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::{Generator, UNWATCHED};

    #[test]
    fn the_portable_kernel_finds_the_same_moves() {
        let mut rng = tabletop::ChaCha8Rng::seed_from_u64(1);
        for (round, robots) in (1..=5).cycle().take(40).enumerate() {
            let generator = Generator::new(6..=12).unwrap().with_robots(robots).unwrap();
            let generator =
                generator.with_any_robot(round % 3 == 0).with_ricochet_rule(round % 2 == 0);
            let (puzzle, moves) = generator.generate(&mut rng, UNWATCHED).unwrap();
            let found =
                Solver::new().search(Level::baseline(), &puzzle, &puzzle.start(), UNWATCHED);
            assert_eq!(found, Outcome::Solved(moves));
        }
    }
}
