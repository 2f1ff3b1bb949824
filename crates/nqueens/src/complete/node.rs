//! What is left of a board: the squares still open, and the lines through them.

use std::ops::Range;

use crate::Square;

/// An open square, with the numbers of its row, its column and its two diagonals.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) square: Square,
    pub(super) lines: [u32; 4],
}

impl Candidate {
    pub(super) fn lines(&self) -> [usize; 4] {
        self.lines.map(|line| line as usize)
    }

    fn meets(&self, other: &Self) -> bool {
        self.lines.iter().zip(&other.lines).fold(false, |met, (a, b)| met | (a == b))
    }
}

/// A position in the search. Only lines with an open square have a number: first the rows, then
/// the columns, then the diagonals.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) candidates: Vec<Candidate>,
    /// The queens that the search has placed.
    pub(super) placed: Vec<Square>,
    /// How many queens are still to be placed.
    pub(super) missing: usize,
    /// A multiplier for each line; see [`bound`](super::bound).
    pub(super) weights: Vec<f64>,
    /// How many open squares each line has.
    sizes: Vec<u32>,
    /// Where the numbers of each of the four families of lines start, and where the last ends.
    starts: [usize; 5],
}

impl Node {
    /// A board of size `n` that needs `missing` more queens on these open squares.
    pub(super) fn new(n: u32, missing: usize, open: &[Square]) -> Self {
        let mut candidates: Vec<Candidate> =
            open.iter().map(|&square| Candidate { square, lines: [0; 4] }).collect();
        let mut starts = [0; 5];
        for family in 0..4 {
            let line =
                |s: Square| [s.row as usize, s.column as usize, s.rising(), s.falling(n)][family];
            let mut lines: Vec<usize> = open.iter().map(|&square| line(square)).collect();
            lines.sort_unstable();
            lines.dedup();
            for candidate in &mut candidates {
                let place = lines.partition_point(|&other| other < line(candidate.square));
                candidate.lines[family] = (starts[family] + place) as u32;
            }
            starts[family + 1] = starts[family] + lines.len();
        }
        let weights = vec![1.0; starts[4]];
        Self { candidates, placed: Vec::new(), missing, weights, sizes: Vec::new(), starts }
    }

    /// The numbers of the rows (family 0), the columns (1) or the diagonals (2 and 3).
    pub(super) fn family(&self, family: usize) -> Range<usize> {
        self.starts[family]..self.starts[family + 1]
    }

    /// How many open squares each line had when the node was last settled.
    pub(super) fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    pub(super) fn place(&mut self, queen: Candidate) {
        self.candidates.retain(|other| !other.meets(&queen));
        self.placed.push(queen.square);
        self.missing -= 1;
    }

    /// Places every queen that has only one square left in its row or column. `false` if some
    /// family of lines has too few left for the missing queens.
    pub(super) fn settle(&mut self) -> bool {
        loop {
            self.renumber();
            if (0..4).any(|family| self.family(family).len() < self.missing) {
                return false;
            }
            let alone = |c: &&Candidate| c.lines()[..2].iter().any(|&line| self.sizes[line] == 1);
            match self.candidates.iter().find(alone) {
                Some(&forced) => self.place(forced),
                None => return true,
            }
        }
    }

    /// Counts the squares of each line, and forgets the lines that have none.
    fn renumber(&mut self) {
        self.sizes.clear();
        self.sizes.resize(self.weights.len(), 0);
        for line in self.candidates.iter().flat_map(Candidate::lines) {
            self.sizes[line] += 1;
        }
        let mut numbers = Vec::with_capacity(self.sizes.len() + 1);
        let mut kept = 0;
        for line in 0..self.sizes.len() {
            numbers.push(kept as u32);
            let size = self.sizes[line];
            (self.sizes[kept], self.weights[kept]) = (size, self.weights[line]);
            kept += usize::from(size > 0);
        }
        numbers.push(kept as u32);
        self.sizes.truncate(kept);
        self.weights.truncate(kept);
        self.starts = self.starts.map(|start| numbers[start] as usize);
        for candidate in &mut self.candidates {
            candidate.lines = candidate.lines().map(|line| numbers[line]);
        }
    }

    /// For each row and column, a guess at the work of trying all its squares.
    ///
    /// A queen leaves little work if she takes many squares from lines that have few.
    pub(super) fn branching_costs(&self) -> Vec<f64> {
        let scarcity = |line: usize| f64::from(self.sizes[line] * self.sizes[line]).recip();
        let mut harm = vec![0.0; self.sizes.len()];
        for [row, column, rising, falling] in self.candidates.iter().map(Candidate::lines) {
            harm[row] += scarcity(column);
            harm[column] += scarcity(row);
            harm[rising] += scarcity(row) + scarcity(column);
            harm[falling] += scarcity(row) + scarcity(column);
        }
        let mut costs = vec![0.0; 2 * self.missing];
        for lines @ [row, column, ..] in self.candidates.iter().map(Candidate::lines) {
            let own = 3.0 * (scarcity(row) + scarcity(column));
            let done = lines.iter().map(|&line| harm[line]).sum::<f64>() - own;
            // A steep fall, tuned by trial, in operations that round alike on every platform.
            let root = 1.0 + 4.0 * done;
            let cost = ((root * root) * (root * root)).recip();
            costs[row] += cost;
            costs[column] += cost;
        }
        costs
    }
}
