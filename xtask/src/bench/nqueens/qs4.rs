//! The baseline for one solution: Sosič and Gu's QS4, with a counter for each diagonal.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The paper's number of draws in the greedy start, for each queen.
const DRAWS: f64 = 3.08;
/// The paper's limit on the swaps tried for one attacked queen, before starting again.
const SWAPS: usize = 7000;

struct Search {
    columns: Vec<u32>,
    rising: Vec<u32>,
    falling: Vec<u32>,
}

impl Search {
    fn queens_on_diagonals(&self, row: usize, column: u32) -> u32 {
        let column = column as usize;
        self.rising[row + column] + self.falling[row + self.columns.len() - column]
    }

    fn add(&mut self, row: usize, change: i32) {
        let column = self.columns[row] as usize;
        let rising = &mut self.rising[row + column];
        let falling = &mut self.falling[row + self.columns.len() - column];
        (*rising, *falling) =
            (rising.wrapping_add_signed(change), falling.wrapping_add_signed(change));
    }

    fn is_attacked(&self, row: usize) -> bool {
        self.queens_on_diagonals(row, self.columns[row]) > 2
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.add(a, -1);
        self.add(b, -1);
        self.columns.swap(a, b);
        self.add(a, 1);
        self.add(b, 1);
    }

    /// Swaps the queen of `row` with random others until neither of the two is attacked.
    fn repair(&mut self, row: usize, rng: &mut Xoshiro256PlusPlus) -> bool {
        for _ in 0..SWAPS {
            if !self.is_attacked(row) {
                return true;
            }
            let other = rng.random_range(0..self.columns.len());
            if other != row {
                self.swap(row, other);
                if self.is_attacked(row) || self.is_attacked(other) {
                    self.swap(row, other);
                }
            }
        }
        false
    }
}

/// The column of each row's queen, for a large `n`.
pub(super) fn solve(n: usize, seed: u64) -> Vec<u32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let columns = (0..n as u32).collect();
        let mut search = Search { columns, rising: vec![0; 2 * n], falling: vec![0; 2 * n] };
        let mut placed = 0;
        for _ in 0..(DRAWS * n as f64) as usize {
            let drawn = rng.random_range(placed..n);
            if search.queens_on_diagonals(placed, search.columns[drawn]) == 0 {
                search.columns.swap(placed, drawn);
                search.add(placed, 1);
                placed += 1;
                if placed == n {
                    break;
                }
            }
        }
        for row in placed..n {
            search.columns.swap(row, rng.random_range(row..n));
            search.add(row, 1);
        }
        if (placed..n).all(|row| search.repair(row, &mut rng)) {
            return search.columns;
        }
    }
}
