//! Packed GF(2) matrices against M4RI, on one thread.

use anyhow::Result;
use finite_field::gf2::Matrix;

use super::case::Case;
use super::contender::{Contender, Timing};

pub(super) fn cases() -> Vec<Case> {
    let works = [("product", 2.0), ("echelon", 1.5)];
    let sized = works.into_iter().flat_map(|work| [(work, 8192), (work, 16384)]);
    let cases = sized.map(|((work, target), size)| {
        let arguments = vec![work.to_owned(), size.to_string()];
        Case::new(format!("GF(2) {work}, {size}²"), move |_| Ok(arguments.clone()), product)
            .against(Contender::c("M4RI", "m4ri.c", &["m4ri"]).target(target))
            .rounds(3)
    });
    cases.collect()
}

fn product(arguments: &[String]) -> Result<Timing> {
    let size = arguments[1].parse()?;
    let mut a = matrix(size, 1);
    let answer = |result: Matrix| checksum(&result.into_words());
    if arguments[0] == "product" {
        let b = matrix(size, 2);
        return Ok(Timing::of(|| &a * &b, answer));
    }
    let reduce = || {
        a.reduce();
        a
    };
    Ok(Timing::of(reduce, answer))
}

/// A mixing function that is not linear over GF(2), and that `m4ri.c` shares.
pub(super) fn scramble(mut x: u64) -> u64 {
    x = (x ^ x >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x ^ x >> 32
}

fn matrix(size: usize, seed: u64) -> Matrix {
    Matrix::from_words(size, size, (seed << 40..).take(size * size / 64).map(scramble).collect())
}

fn checksum(words: &[u64]) -> String {
    let sum =
        words.iter().fold(0, |sum: u64, &word| scramble(sum.wrapping_add(word).wrapping_add(1)));
    format!("{sum:016x}")
}
