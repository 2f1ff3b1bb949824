//! The exact Euclidean distance transform, in linear time (Felzenszwalb and Huttenlocher's method).

/// Farther than any two cells, yet small enough for `f32` to add a squared index to it exactly.
const FAR: f32 = 1e6;

/// For each cell of a grid `width` wide, the distance to the nearest cell that `is_source`.
pub(super) fn to_nearest(is_source: impl Iterator<Item = bool>, width: usize) -> Vec<f32> {
    let mut grid: Vec<f32> =
        is_source.map(|source| if source { 0.0 } else { FAR.sqrt() }).collect();
    // Within its column, a cell's nearest source is the nearest above it or the nearest below it.
    for cell in width..grid.len() {
        grid[cell] = grid[cell].min(grid[cell - width] + 1.0);
    }
    for cell in (width..grid.len()).rev() {
        grid[cell - width] = grid[cell - width].min(grid[cell] + 1.0);
    }
    let mut envelope = Vec::with_capacity(width);
    grid.chunks_mut(width).for_each(|row| spread_along(row, &mut envelope));
    grid
}

/// The squared distance from a row's cells to the source that is nearest within one column.
struct Parabola {
    column: f32,
    height: f32,
    /// Where it becomes the lowest of the row's parabolas.
    from: f32,
}

/// Turns distances within columns into distances in the plane.
fn spread_along(row: &mut [f32], envelope: &mut Vec<Parabola>) {
    envelope.clear();
    for (column, distance) in row.iter().enumerate() {
        let mut next = Parabola {
            column: column as f32,
            height: distance * distance,
            from: f32::NEG_INFINITY,
        };
        while let Some(last) = envelope.last() {
            let rise =
                next.height + next.column * next.column - last.height - last.column * last.column;
            next.from = rise / (2.0 * (next.column - last.column));
            if next.from > last.from {
                break;
            }
            envelope.pop();
        }
        envelope.push(next);
    }
    let mut lowest = 0;
    for (column, distance) in row.iter_mut().enumerate() {
        while envelope.get(lowest + 1).is_some_and(|next| next.from < column as f32) {
            lowest += 1;
        }
        let across = column as f32 - envelope[lowest].column;
        *distance = (across * across + envelope[lowest].height).sqrt();
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn agrees_with_comparing_every_pair_of_cells() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..200 {
            let (width, height) = (rng.random_range(1..24), rng.random_range(1..24));
            let sources: Vec<usize> =
                (0..rng.random_range(1..9)).map(|_| rng.random_range(0..width * height)).collect();
            let found = to_nearest((0..width * height).map(|cell| sources.contains(&cell)), width);
            for (cell, distance) in found.into_iter().enumerate() {
                let squared = |to: &usize| {
                    (cell % width).abs_diff(to % width).pow(2)
                        + (cell / width).abs_diff(to / width).pow(2)
                };
                assert_eq!(distance, (sources.iter().map(squared).min().unwrap() as f32).sqrt());
            }
        }
    }
}
