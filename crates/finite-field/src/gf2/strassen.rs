//! Strassen's seven products in place of eight, above the size where they pay.

use super::product::{Left, Shape, add_product};
use super::{Matrix, add_words};
use crate::InstructionSet;
use crate::strassen::{Quarter, SCHEME};

/// The least side that is halved. Below it the sums cost more than the eighth product.
const LEAST_SIDE: usize = 12_000;

pub(super) fn product(left: &Matrix, right: &Matrix) -> Matrix {
    let mut sum = Matrix::zero(left.rows(), right.columns());
    let mut scratch = Scratch { least_side: LEAST_SIDE, ..Scratch::default() };
    scratch.add_product(&mut sum, left, right);
    sum
}

/// Memory that is kept from one product to the next, since fresh pages are slow.
#[derive(Default)]
struct Scratch {
    least_side: usize,
    left: Left,
    spare: Vec<[Vec<u64>; 3]>,
}

impl Scratch {
    fn add_product(&mut self, sum: &mut Matrix, left: &Matrix, right: &Matrix) {
        if left.rows().min(left.columns()).min(right.columns()) < self.least_side {
            self.left.load(&left.words, Shape::whole(left.rows(), left.stride()));
            let shape = Shape::whole(right.rows(), right.stride());
            let sum = (&mut sum.words[..], shape.width);
            return add_product(InstructionSet::best(), sum, &self.left, (&right.words, shape));
        }
        // Columns are cut between words, and the later quarters are filled up with zeros.
        let rows = left.rows().div_ceil(2);
        let [inner, columns] = [left, right].map(|factor| 64 * factor.stride().div_ceil(2));
        let [a, b, c] = self.spare.pop().unwrap_or_default();
        let [mut a, mut b, mut c] = [(a, rows, inner), (b, inner, columns), (c, rows, columns)]
            .map(|(mut words, rows, columns)| {
                words.resize(rows * columns / 64, 0);
                Matrix::from_words(rows, columns, words)
            });
        for [from_left, from_right, into] in SCHEME {
            gather(&mut a, left, from_left);
            gather(&mut b, right, from_right);
            c.words.fill(0);
            self.add_product(&mut c, &a, &b);
            scatter(sum, &c, into);
        }
        self.spare.push([a, b, c].map(Matrix::into_words));
    }
}

/// Makes `part` the sum of some quarters of `whole`.
fn gather(part: &mut Matrix, whole: &Matrix, quarters: &[Quarter]) {
    let (rows, width) = (part.rows(), part.stride());
    for row in 0..rows {
        let sum = part.row_mut(row);
        sum.fill(0);
        for quarter in quarters.iter().filter(|&quarter| quarter.top(rows) + row < whole.rows()) {
            add_words(sum, &whole.row(quarter.top(rows) + row)[quarter.left(width)..]);
        }
    }
}

/// Adds `part` to some quarters of `whole`.
fn scatter(whole: &mut Matrix, part: &Matrix, quarters: &[Quarter]) {
    for row in 0..part.rows() {
        for quarter in quarters {
            let target = quarter.top(part.rows()) + row;
            if target < whole.rows() {
                add_words(&mut whole.row_mut(target)[quarter.left(part.stride())..], part.row(row));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::noise;
    use super::*;

    #[test]
    fn ragged_quarters_give_the_cubic_product() {
        let matrix = |seed, rows: usize, columns: usize| {
            Matrix::from_words(rows, columns, noise(seed, rows * columns.div_ceil(64)))
        };
        for (rows, inner, columns) in [(256, 256, 256), (301, 129, 450), (131, 700, 193)] {
            let (left, right) = (matrix(1, rows, inner), matrix(2, inner, columns));
            let mut sum = Matrix::zero(rows, columns);
            Scratch { least_side: 65, ..Scratch::default() }.add_product(&mut sum, &left, &right);
            assert!(sum == &left * &right, "{rows}×{inner}×{columns}");
        }
    }
}
