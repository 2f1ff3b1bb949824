//! Refuting a position by its linear relaxation, in which a queen may be spread over many squares.
//!
//! Give every line a positive weight, at most 1 for a diagonal, and let a square's *share* be the
//! product of the weights of its four lines. A solution uses every row and column, and a diagonal at
//! most once, so the product of its queens' shares is at least the product of all the weights. It
//! is also at most the product of the largest share in each row. If the second is less than the
//! first, there is no solution; and a square that would make it less can be struck out.
//!
//! That holds for any weights. Good ones come from rescaling the lines in turn, so that each row
//! and column has shares that add up to 1 and no diagonal has more. Where that cannot be done, as
//! when rows have no matching in the columns or the diagonals lack the capacity, the weights drift
//! towards a refutation. Where it can, the shares estimate how likely each square is to be used.

use super::node::{Candidate, Node};

/// Keeps every product of four weights, and every quotient of two such, well within range.
const LEAST_WEIGHT: f64 = 1e-30;
/// In the logarithm of the products. Rounding errors are many orders of magnitude smaller.
const MARGIN: f64 = 1e-4;

impl Node {
    pub(super) fn share(&self, candidate: &Candidate) -> f64 {
        candidate.lines().iter().map(|&line| self.weights[line]).product()
    }

    /// Rescales every line `sweeps` times, and strikes out the squares that no solution can use.
    /// `false` if there is no solution at all. The node must be settled.
    pub(super) fn tighten(&mut self, sweeps: usize) -> bool {
        self.rescale(sweeps);
        let mut largest = vec![0.0_f64; self.missing];
        for candidate in &self.candidates {
            let row = &mut largest[candidate.lines[0] as usize];
            *row = row.max(self.share(candidate));
        }
        let log_product = |factors: &[f64]| -> f64 {
            // Two at a time cannot overflow.
            factors.chunks(2).map(|pair| libm::log(pair.iter().product())).sum()
        };
        let slack = log_product(&largest) - log_product(&self.weights) + MARGIN;
        if slack < 0.0 {
            return false;
        }
        let least = libm::exp(-slack);
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.retain(|c| self.share(c) >= least * largest[c.lines[0] as usize]);
        self.candidates = candidates;
        true
    }

    fn rescale(&mut self, sweeps: usize) {
        let mut shares: Vec<f64> = self.candidates.iter().map(|c| self.share(c)).collect();
        let mut sums = vec![0.0; self.weights.len()];
        // By how much each line of the family before was rescaled.
        let mut factors = vec![1.0; self.weights.len()];
        for family in (0..sweeps).flat_map(|_| (0..4).rev()) {
            sums[self.family(family)].fill(0.0);
            for (share, candidate) in shares.iter_mut().zip(&self.candidates) {
                *share *= factors[candidate.lines[(family + 1) % 4] as usize];
                sums[candidate.lines[family] as usize] += *share;
            }
            let most = if family < 2 { LEAST_WEIGHT.recip() } else { 1.0 };
            for line in self.family(family) {
                let weight = (self.weights[line] / sums[line]).clamp(LEAST_WEIGHT, most);
                factors[line] = weight / self.weights[line];
                self.weights[line] = weight;
            }
        }
    }
}
