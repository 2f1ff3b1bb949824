//! Vectors of bytes modulo the number of colours, which is at most 10.

use fearless_simd::Level;

use crate::simd::dispatch;

/// The sum of two reduced residues. If nothing is to be taken off, the subtraction wraps and loses.
#[inline(always)]
pub(crate) fn add(a: u8, b: u8, modulus: u8) -> u8 {
    let sum = a.wrapping_add(b);
    sum.min(sum.wrapping_sub(modulus))
}

#[inline(always)]
pub(crate) fn negate(a: u8, modulus: u8) -> u8 {
    add(modulus.wrapping_sub(a), 0, modulus)
}

/// Adds `factor · term` to `sum`.
pub(crate) fn add_multiple(sum: &mut [u8], term: &[u8], factor: u8, modulus: u8) {
    #[inline(always)]
    fn kernel(sum: &mut [u8], term: &[u8], factor: u16, modulus: u16) {
        // Exact for every total below 128, and made of operations that vectors have.
        let reciprocal = 1024_u16.div_ceil(modulus);
        for (sum, &term) in sum.iter_mut().zip(term) {
            let total = u16::from(*sum).wrapping_add(factor.wrapping_mul(term.into()));
            let quotient = total.wrapping_mul(reciprocal) >> 10;
            *sum = total.wrapping_sub(quotient.wrapping_mul(modulus)) as u8;
        }
    }
    if factor != 0 {
        dispatch!(Level::new(), _ => kernel(sum, term, factor.into(), modulus.into()));
    }
}

/// `factor · vector`.
pub(crate) fn multiple(vector: &[u8], factor: u8, modulus: u8) -> Vec<u8> {
    let mut product = vec![0; vector.len()];
    add_multiple(&mut product, vector, factor, modulus);
    product
}

/// The sum of products, for vectors of up to 2^25 entries.
pub(crate) fn dot(a: &[u8], b: &[u8], modulus: u8) -> u8 {
    #[inline(always)]
    fn kernel(a: &[u8], b: &[u8]) -> u32 {
        let mut sum = 0_u32;
        for (&a, &b) in a.iter().zip(b) {
            sum = sum.wrapping_add(u32::from(a) * u32::from(b));
        }
        sum
    }
    (dispatch!(Level::new(), _ => kernel(a, b)) % u32::from(modulus)) as u8
}

/// The sum of the entries as whole numbers: the number of presses.
pub(crate) fn weight(levels: &[u8]) -> u64 {
    levels.iter().map(|&level| u64::from(level)).sum()
}

/// The least `n` above 0 for which `n · a` is 0.
pub(crate) fn order(a: u8, modulus: u8) -> u8 {
    (1..modulus).find(|n| (n * a).is_multiple_of(modulus)).unwrap_or(modulus)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sum_of_a_multiple_is_the_remainder() {
        for modulus in 2..=10 {
            let pairs = (0..modulus).flat_map(|a| (0..modulus).map(move |b| (a, b)));
            let (a, b): (Vec<u8>, Vec<u8>) = pairs.unzip();
            for factor in 0..=modulus {
                let mut sum = a.clone();
                add_multiple(&mut sum, &b, factor, modulus);
                assert!((0..a.len()).all(|i| sum[i] == (a[i] + factor * b[i]) % modulus));
            }
        }
    }
}
