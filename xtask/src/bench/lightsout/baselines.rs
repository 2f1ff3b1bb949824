//! The plain ways, on one thread, with the same vector instructions as the product.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

/// Adds to a row what its own presses do to it. `presses` has a word of zeros at each end.
pub(super) fn add_spread(row: &mut [u64], presses: &[u64], side: usize) {
    for (word, near) in row.iter_mut().zip(presses.windows(3)) {
        *word ^= near[1] ^ (near[1] << 1 | near[0] >> 63) ^ (near[1] >> 1 | near[2] << 63);
    }
    row[row.len() - 1] &= u64::MAX >> (64 * row.len() - side);
}

/// Chases a square board once, and returns what stays lit in its last row. With `RECORD`, each row
/// is replaced with its presses.
pub(super) fn chase<const RECORD: bool>(board: &mut [u64], side: usize) -> Vec<u64> {
    dispatch!(Level::new(), simd => chase_lines::<_, RECORD>(simd, board, side))
}

#[inline(always)]
fn chase_lines<S: Simd, const RECORD: bool>(simd: S, board: &mut [u64], side: usize) -> Vec<u64> {
    let (stride, zero) = (side.div_ceil(64), u64x8::splat(simd, 0));
    let whole = (stride - 1) / 8;
    let inside = u64x8::from_fn(simd, |at| {
        ((1_u128 << side.saturating_sub(512 * whole + 64 * at).min(64)) - 1) as u64
    });
    let (mut here, mut above) = (vec![zero; whole + 1], vec![zero; whole + 1]);
    for row in board.chunks_exact_mut(stride) {
        let (body, tail) = row.split_at_mut(8 * whole);
        let body = body.as_chunks_mut::<8>().0;
        let (mut before, mut presses) = (zero, here[0]);
        for ((lights, above), &after) in body.iter_mut().zip(&mut above).zip(&here[1..]) {
            *above ^= u64x8::from_slice(simd, lights) ^ spread(before, presses, after);
            if RECORD {
                *lights = *presses;
            }
            (before, presses) = (presses, after);
        }
        let lights = u64x8::from_fn(simd, |at| tail.get(at).copied().unwrap_or(0));
        above[whole] = (above[whole] ^ lights ^ spread(before, presses, zero)) & inside;
        if RECORD {
            tail.copy_from_slice(&presses.as_slice()[..tail.len()]);
        }
        std::mem::swap(&mut here, &mut above);
    }
    here.iter().flat_map(|line| **line).take(stride).collect()
}

#[inline(always)]
fn spread<S: Simd>(before: u64x8<S>, here: u64x8<S>, after: u64x8<S>) -> u64x8<S> {
    here ^ (here << 1 | before.slide::<7>(here) >> 63) ^ (here >> 1 | here.slide::<1>(after) << 63)
}

/// The least weight in a coset, by adding one pattern a step. Eight walks go side by side, one in
/// each lane, so that no step has to add up across a vector.
pub(super) fn lightest<const WORDS: usize>(start: [u64; WORDS], quiet: &[[u64; WORDS]]) -> u64 {
    dispatch!(Level::new(), simd => walk(simd, start, quiet))
}

#[inline(always)]
fn walk<S: Simd, const WORDS: usize>(simd: S, start: [u64; WORDS], quiet: &[[u64; WORDS]]) -> u64 {
    let (by_lane, by_step) = quiet.split_at(3);
    let word = |at: usize, lane: usize| {
        (0..3)
            .filter(|bit| lane >> bit & 1 == 1)
            .fold(start[at], |word, bit| word ^ by_lane[bit][at])
    };
    let mut presses: [u64x8<S>; WORDS] =
        std::array::from_fn(|at| u64x8::from_fn(simd, |lane| word(at, lane)));
    let mut least = u64x8::splat(simd, u64::MAX);
    // The last step adds the last pattern again, which closes the walk at its start.
    for step in 1..=1_u64 << by_step.len() {
        let pattern = &by_step[(step.trailing_zeros() as usize).min(by_step.len() - 1)];
        let mut weight = u64x8::splat(simd, 0);
        for at in 0..WORDS {
            presses[at] ^= pattern[at];
            weight += presses[at].count_ones();
        }
        least = least.min(weight);
    }
    least.reduce_min()
}
