//! Row-by-row search on bit sets, under any rules: for listing, and for counting the variants.

use crate::Rules;

/// The squares of the next row that the queens above it attack, by the kind of attack.
#[derive(Clone, Copy, Debug, Default)]
struct Attacks {
    columns: u64,
    rising: u64,
    falling: u64,
    knights: u64,
    /// The last queen, which as a knight will also reach the row after.
    last: u64,
}

impl Attacks {
    #[inline(always)]
    fn free(self, n: u32) -> u64 {
        !(self.columns | self.rising | self.falling | self.knights) & u64::MAX >> (64 - n)
    }

    /// The attacks on the row after, once this one has its `queen`, a single bit.
    #[inline(always)]
    fn after(self, queen: u64, n: u32, rules: Rules) -> Self {
        let (rising, falling) = (self.rising | queen, self.falling | queen);
        let mut next = Self {
            columns: self.columns | queen,
            rising: rising >> 1,
            falling: falling << 1,
            knights: 0,
            last: queen,
        };
        match rules {
            Rules::Standard => {}
            Rules::Toroidal => {
                next.rising |= (rising & 1) << (n - 1);
                next.falling |= falling >> (n - 1) & 1;
            }
            Rules::Superqueens => {
                next.knights = queen << 2 | queen >> 2 | self.last << 1 | self.last >> 1;
            }
        }
        next
    }
}

/// A search that can be paused after any step.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    n: u32,
    rules: Rules,
    /// For each row, the columns to consider.
    allowed: Vec<u64>,
    /// For each column, the columns that may follow it in the next row.
    followers: [u64; 64],
    /// For each row down to the current one, its attacks and the columns not yet tried.
    stack: Vec<(Attacks, u64)>,
    columns: Vec<u32>,
}

/// Where [`Walk::advance`] stopped.
pub(crate) enum Step<'a> {
    Found(&'a [u32]),
    Paused,
    Finished,
}

impl Walk {
    /// Walks, in lexicographic order, the ways to fill the first `allowed.len()` rows.
    pub(crate) fn new(n: u32, rules: Rules, allowed: Vec<u64>) -> Self {
        let start = Attacks::default();
        let stack = vec![(start, start.free(n) & allowed[0])];
        Self { n, rules, columns: vec![0; allowed.len()], allowed, followers: [!0; 64], stack }
    }

    /// Keeps the queens of neighbouring rows at least `step` columns apart, round the torus.
    pub(crate) fn with_least_step(mut self, step: u32) -> Self {
        for column in 0..self.n {
            let far = (step..=self.n - step).map(|ahead| 1 << ((column + ahead) % self.n));
            self.followers[column as usize] = far.sum();
        }
        self
    }

    /// Goes on to the next solution, or for a few milliseconds.
    pub(crate) fn advance(&mut self) -> Step<'_> {
        let Some((mut attacks, mut untried)) = self.stack.pop() else { return Step::Finished };
        for _ in 0..1 << 20 {
            if untried == 0 {
                let Some(above) = self.stack.pop() else { return Step::Finished };
                (attacks, untried) = above;
                continue;
            }
            let row = self.stack.len();
            let queen = untried & untried.wrapping_neg();
            untried ^= queen;
            self.columns[row] = queen.trailing_zeros();
            let Some(allowed) = self.allowed.get(row + 1) else {
                self.stack.push((attacks, untried));
                return Step::Found(&self.columns);
            };
            let next = attacks.after(queen, self.n, self.rules);
            let free =
                next.free(self.n) & allowed & self.followers[queen.trailing_zeros() as usize];
            if free != 0 {
                self.stack.push((attacks, untried));
                (attacks, untried) = (next, free);
            }
        }
        self.stack.push((attacks, untried));
        Step::Paused
    }
}
