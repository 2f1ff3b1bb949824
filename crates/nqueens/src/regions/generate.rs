//! New puzzles. One begins with every region but one as a single square. Squares then change
//! regions at random, for as long as the deductions that are allowed still solve it.

use std::collections::HashSet;

use mathgames_base::{Stopped, Watch};
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::{Regions, Rule};
use crate::{Difficulty, Square};

/// For each square, how many changes are tried at least, and at most.
const CHANGES: [usize; 2] = [5, 40];
/// How many boards in a row may fail, or have come before.
const PATIENCE: usize = 60;

impl Regions {
    /// The least number of rows of a new puzzle.
    pub const MIN_NEW: usize = 4;

    /// Up to `count` different puzzles with connected regions, one queen in each, and one solution
    /// that needs just this `difficulty`. There are fewer if the search finds no more, or is stopped.
    ///
    /// # Panics
    ///
    /// `size` is not from [`MIN_NEW`](Self::MIN_NEW) to [`MAX_SIZE`](Self::MAX_SIZE).
    pub fn several(
        size: usize,
        difficulty: Difficulty,
        count: usize,
        rng: &mut impl Rng,
        watch: Watch<'_>,
    ) -> Vec<Self> {
        let solved = Self::several_solved(size, difficulty, count, rng, watch);
        solved.into_iter().map(|(puzzle, _)| puzzle).collect()
    }

    /// The same, each with its queens from the top.
    pub(crate) fn several_solved(
        size: usize,
        difficulty: Difficulty,
        count: usize,
        rng: &mut impl Rng,
        watch: Watch<'_>,
    ) -> Vec<(Self, Vec<Square>)> {
        assert!((Self::MIN_NEW..=Self::MAX_SIZE).contains(&size), "a new puzzle has 4 to 25 rows");
        let mut seen = HashSet::new();
        let next = |made: usize| {
            let watch = |_| watch(made as f64 / count as f64);
            let tries =
                (0..PATIENCE).map_while(|_| Self::wander(size, difficulty, rng, &watch).ok());
            tries.flatten().find(|(puzzle, _)| seen.insert(puzzle.clone()))
        };
        (0..count).map_while(next).collect()
    }

    fn wander(
        n: usize,
        difficulty: Difficulty,
        rng: &mut impl Rng,
        watch: Watch<'_>,
    ) -> Result<Option<(Self, Vec<Square>)>, Stopped> {
        let mut columns = Vec::from_iter(0..n as u8);
        while columns.windows(2).any(|pair| pair[0].abs_diff(pair[1]) < 2) {
            columns.shuffle(rng);
        }
        let queens = Vec::from_iter(
            columns.iter().enumerate().map(|(row, &column)| row * n + usize::from(column)),
        );
        let names = ('A'..).take(n).map(String::from).collect();
        let mut board = Self { owners: vec![rng.random_range(0..n as u8); n * n], names, stars: 1 };
        (0..).zip(&queens).for_each(|(region, &cell)| board.owners[cell] = region);
        let hardest = [Rule::Confined, Rule::Blocks, Rule::Group][difficulty as usize];
        let (mut grade, mut tried) = (Rule::Only, 0);
        let size = |board: &Self, region: u8| {
            board.owners.iter().filter(|&&owner| owner == region).count()
        };
        for _ in 0..20 * CHANGES[1] * n * n {
            let cell = rng.random_range(0..(n * n) as u32) as usize;
            let from = board.owners[cell];
            let to =
                board.beside(cell).map(|it| board.owners[it]).filter(|&it| it != from).choose(rng);
            // Small regions grow more readily than they shrink.
            let is_welcome = |&to: &u8| {
                size(&board, to) < size(&board, from)
                    || size(&board, from) > 2 && rng.random_ratio(1, 4)
            };
            let Some(to) = to.filter(|_| !queens.contains(&cell)).filter(is_welcome) else {
                continue;
            };
            Stopped::check(watch, 0.0)?;
            (board.owners[cell], tried) = (to, tried + 1);
            match board.is_whole(from).then(|| board.grade(hardest)).flatten() {
                Some(rule) => grade = rule,
                None => board.owners[cell] = from,
            }
            if tried >= CHANGES[0] * n * n && grade.difficulty() == Some(difficulty) {
                let named = Self::of_rows(&board.rows()).expect("it is a puzzle");
                let queens = queens.iter().map(|&cell| board.square(cell)).collect();
                // The order of the regions may change which deduction comes first, but not which are needed.
                return Ok(Some((Self { names: board.names, ..named }, queens)));
            } else if tried >= CHANGES[1] * n * n {
                break;
            }
        }
        Ok(None)
    }
}
