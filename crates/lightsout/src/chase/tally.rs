//! Sorting a huge board's lights by which quiet patterns press them, one row at a time.

use std::collections::HashMap;

use crate::Watch;
use crate::lightest::spectrum::Class;
use crate::rows::{Rows, State};

/// Up to this many patterns, a plain table has a place for every class.
pub(super) const TABLE_BITS: usize = 20;
/// With more classes than this, the search would never end.
const MAX_CLASSES: usize = 1 << 22;

/// The classes of the lights under the patterns of `starts`, or `None` if stopped or too many.
pub(super) fn classes(
    rows: Rows,
    starts: &[State],
    presses: &[u64],
    watch: Watch<'_>,
) -> Option<Vec<Class>> {
    if starts.len() <= TABLE_BITS {
        let mut table = vec![0; 1 << starts.len()];
        sweep(rows, starts, presses, watch, |patterns, vote| {
            table[patterns as usize] += vote;
            true
        })?;
        return Some(Class::list((0..).zip(table)));
    }
    let mut table = HashMap::new();
    sweep(rows, starts, presses, watch, |patterns, vote| {
        *table.entry(patterns).or_default() += vote;
        table.len() <= MAX_CLASSES
    })?;
    Some(Class::list(table))
}

/// Chases all the patterns at once, with a word for each light and a bit of it for each pattern.
fn sweep(
    rows: Rows,
    starts: &[State],
    presses: &[u64],
    watch: Watch<'_>,
    mut count: impl FnMut(u64, i64) -> bool,
) -> Option<()> {
    let width = rows.width;
    let bit = |row: &[u64], x: usize| row[x / 64] >> (x % 64) & 1;
    // A spare column on each side stands for what lies beyond the edge.
    let [mut here, mut above] = [0, 1].map(|which| {
        let light =
            |x| starts.iter().rev().fold(0, |word, start| word << 1 | bit(&start[which], x));
        [0].into_iter().chain((0..width).map(light)).chain([0]).collect::<Vec<u64>>()
    });
    for (y, pressed) in presses.chunks_exact(rows.stride()).enumerate() {
        let go_on = (0..width).all(|x| count(here[x + 1], 1 - 2 * bit(pressed, x) as i64));
        if !go_on || watch(y as f64 / rows.height as f64).is_break() {
            return None;
        }
        if rows.wraps_across {
            (here[0], here[width + 1]) = (here[width], here[1]);
        }
        for (above, near) in above[1..].iter_mut().zip(here.windows(3)) {
            *above ^= near[0] ^ near[1] ^ near[2];
        }
        std::mem::swap(&mut here, &mut above);
    }
    Some(())
}
