//! Between a word for each game and a vector for each bit.

use fearless_simd::prelude::*;

use super::MOST;

/// A vector for each bit of the first words of `column`, which is padded with zeros.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, column: &[u32]) -> [S::u32s; MOST] {
    let mut matrix = [S::u32s::splat(simd, 0); MOST];
    for (row, words) in matrix.iter_mut().zip(column.chunks_exact(S::u32s::LEN)) {
        *row = S::u32s::from_slice(simd, words);
    }
    if let Some(row) = matrix.get_mut(column.len() / S::u32s::LEN) {
        let rest = column.chunks_exact(S::u32s::LEN).remainder();
        row.as_mut_slice()[..rest.len()].copy_from_slice(rest);
    }
    transpose::<S>(&mut matrix);
    matrix
}

/// The reverse of [`load`].
#[inline(always)]
pub(super) fn store<S: Simd>(mut matrix: [S::u32s; MOST], words: &mut [u32]) {
    transpose::<S>(&mut matrix);
    for (row, words) in matrix.iter().zip(words.chunks_exact_mut(S::u32s::LEN)) {
        row.store_slice(words);
    }
}

/// Transposes the 32 × 32 matrix of bits in each lane, by swapping ever smaller blocks.
#[inline(always)]
fn transpose<S: Simd>(matrix: &mut [S::u32s; MOST]) {
    swap_blocks::<S, 16>(matrix);
    swap_blocks::<S, 8>(matrix);
    swap_blocks::<S, 4>(matrix);
    swap_blocks::<S, 2>(matrix);
    swap_blocks::<S, 1>(matrix);
}

#[inline(always)]
fn swap_blocks<S: Simd, const SIZE: usize>(matrix: &mut [S::u32s; MOST]) {
    let low_halves = u32::MAX / ((1 << SIZE) + 1);
    for rows in matrix.chunks_exact_mut(2 * SIZE) {
        for row in 0..SIZE {
            let swapped = ((rows[row] >> SIZE as u32) ^ rows[row + SIZE]) & low_halves;
            rows[row] ^= swapped << SIZE as u32;
            rows[row + SIZE] ^= swapped;
        }
    }
}
