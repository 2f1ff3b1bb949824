//! The baseline for completions: depth-first search on the row or column with fewest free squares.

#![cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "calls detected features"))]

/// A row or column that needs a queen, with its free squares.
#[derive(Clone, Copy, Default)]
struct Line {
    free: u64,
    index: u64,
}

/// The lines that need a queen at one depth: rows, and then columns.
type Level = [[Line; 64]; 2];

/// Whether a board can be filled, given the open squares of each of at most 64 rows.
pub(super) fn solvable(open: &[u64]) -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features(open: &[u64]) -> bool {
            search(open)
        }
        // SAFETY: each feature has just been detected.
        return unsafe { with_features(open) };
    }
    search(open)
}

#[inline(always)]
fn search(open: &[u64]) -> bool {
    let n = open.len();
    let mut levels: Vec<Level> = vec![[[Line::default(); 64]; 2]; n + 1];
    for index in 0..n {
        let column = (0..n).map(|row| (open[row] >> index & 1) << row).sum();
        for (side, free) in [open[index], column].into_iter().enumerate() {
            levels[n][side][index] = Line { free, index: index as u64 };
        }
    }
    // For each number of missing queens: the side of the chosen line, and what is left of the line.
    let mut choices = vec![(0, Line::default()); n + 1];
    let mut missing = n;
    let mut shortest =
        (0..2 * n).map(|i| key(levels[n][i / n][i % n], i / n, i % n)).min().unwrap_or(0);
    loop {
        if shortest >> 8 != 0 {
            let (side, place) = (shortest as usize >> 7 & 1, shortest as usize & 63);
            choices[missing] = (side, levels[missing][side][place]);
            levels[missing][side].swap(place, missing - 1);
        }
        while choices[missing].1.free == 0 {
            if missing == n {
                return false;
            }
            missing += 1;
        }
        if missing == 1 {
            return true;
        }
        let (side, line) = &mut choices[missing];
        let across = u64::from(line.free.trailing_zeros());
        line.free &= line.free - 1;
        let (below, above) = levels.split_at_mut(missing);
        let (from, to) = (&mut above[0], &mut below[missing - 1]);
        let crossing = &mut from[1 - *side][..missing];
        let place = crossing.iter().position(|line| line.index == across).unwrap_or(0);
        crossing.swap(place, missing - 1);
        missing -= 1;
        shortest = u32::MAX;
        for (side, own, other) in [(*side, line.index, across), (1 - *side, across, line.index)] {
            let queen = 1_u64 << other;
            let lines = from[side][..missing].iter().zip(&mut to[side]);
            for (place, (line, next)) in lines.enumerate() {
                let distance = line.index.abs_diff(own) as u32;
                let attacked = queen | queen.wrapping_shl(distance) | queen.wrapping_shr(distance);
                *next = Line { free: line.free & !attacked, index: line.index };
                shortest = shortest.min(key(*next, side, place));
            }
            if shortest >> 8 == 0 {
                break;
            }
        }
    }
}

/// Orders lines by their number of free squares, and says where each is.
#[inline(always)]
fn key(line: Line, side: usize, place: usize) -> u32 {
    line.free.count_ones() << 8 | (side << 7 | place) as u32
}
