//! The cells of a square grid that a symbol covers. Cell `(x, y)` spans `x..x + 1` and `y..y + 1`.

use std::collections::BTreeMap;
use std::fmt::Write;

use image::{Rgb, RgbImage};

use super::distance;
use super::hull::Hull;
use crate::Point;
use crate::figure::Pose;

/// The cells along a symbol's longer side.
const CELLS: usize = 128;
/// The empty cells on every side: more than any gap is bridged by.
const BORDER: usize = 12;

pub(super) struct Mask {
    pub(super) width: usize,
    pub(super) covered: Vec<bool>,
    cells_per_pixel: f32,
}

impl Mask {
    /// Every cell that some inked pixel reaches into.
    pub(super) fn of(image: &RgbImage, is_ink: impl Fn(&Rgb<u8>) -> bool) -> Self {
        let side = image.width().max(image.height()) as usize;
        let cells_under = |pixels: u32| -> Vec<_> {
            let span = |pixel: usize| {
                BORDER + pixel * CELLS / side..BORDER + ((pixel + 1) * CELLS).div_ceil(side)
            };
            (0..pixels as usize).map(span).collect()
        };
        let (columns, rows) = (cells_under(image.width()), cells_under(image.height()));
        let [width, height] =
            [&columns, &rows].map(|spans| spans.last().map_or(0, |span| span.end) + BORDER);
        let mut covered = vec![false; width * height];
        for (pixels, rows) in image.rows().zip(&rows) {
            for (_, columns) in pixels.zip(&columns).filter(|(pixel, _)| is_ink(pixel)) {
                for row in rows.clone() {
                    columns.clone().for_each(|column| covered[row * width + column] = true);
                }
            }
        }
        Self { width, covered, cells_per_pixel: CELLS as f32 / side as f32 }
    }

    pub(super) fn pixels_to_cells(&self) -> Pose {
        Pose::upright(Point::new(BORDER as f32, BORDER as f32), self.cells_per_pixel)
    }

    /// This mask and whatever a disc of `radius` cells cannot reach from outside: holes and cracks.
    /// It is then grown by `padding` cells, which is less than `radius`.
    pub(super) fn solid(&self, radius: f32, padding: f32) -> Self {
        let clearance = distance::to_nearest(self.covered.iter().copied(), self.width);
        let reached = self.flood(0, |cell| clearance[cell] > radius);
        let from_disc = distance::to_nearest(reached.into_iter(), self.width);
        Self {
            covered: from_disc.into_iter().map(|distance| distance > radius - padding).collect(),
            ..*self
        }
    }

    /// The cells within `padding` of `hull`, which is that of this mask's edge.
    pub(super) fn filled(&self, hull: &Hull, padding: f32) -> Self {
        let [columns, rows] =
            [self.width, self.covered.len() / self.width].map(|side| BORDER..side - BORDER);
        let inside = (0..self.covered.len()).map(|cell| {
            columns.contains(&(cell % self.width))
                && rows.contains(&(cell / self.width))
                && hull.holds(self.centre(cell))
        });
        let distances = distance::to_nearest(inside, self.width);
        Self {
            covered: distances.into_iter().map(|distance| distance <= padding).collect(),
            ..*self
        }
    }

    /// Whether the covered cells are all in one piece.
    pub(super) fn is_whole(&self) -> bool {
        let start = self.covered_cells().next();
        start.is_none_or(|start| self.flood(start, |cell| self.covered[cell]) == self.covered)
    }

    /// The cells that can be reached from `start` through those that are `open`.
    fn flood(&self, start: usize, open: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.covered.len()];
        let mut pending = vec![start];
        while let Some(cell) = pending.pop() {
            if cell < reached.len() && open(cell) && !std::mem::replace(&mut reached[cell], true) {
                // Stepping off one side onto the other does no harm: both are empty border.
                pending.extend(self.neighbours(cell));
            }
        }
        reached
    }

    fn centre(&self, cell: usize) -> Point {
        Point::new((cell % self.width) as f32 + 0.5, (cell / self.width) as f32 + 0.5)
    }

    /// The cells above, right of, below and left of `cell`. They may be off the grid.
    fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell.wrapping_sub(self.width), cell + 1, cell + self.width, cell.wrapping_sub(1)]
    }

    fn covered_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.covered.len()).filter(|&cell| self.covered[cell])
    }

    /// The area, in cells, of so many of the picture's pixels.
    pub(super) fn area_of(&self, pixels: usize) -> f32 {
        pixels as f32 * self.cells_per_pixel * self.cells_per_pixel
    }

    /// The centres of the covered cells that touch an empty one.
    pub(super) fn edge(&self) -> Vec<Point> {
        let edge = self
            .covered_cells()
            .filter(|&cell| self.neighbours(cell).iter().any(|&next| !self.covered[next]));
        edge.map(|cell| self.centre(cell)).collect()
    }

    /// The boundary of the covered cells, as SVG path data.
    pub(super) fn path(&self) -> String {
        // A corner has the number of the cell to its lower right. Steps run clockwise round the ink.
        let mut steps: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for cell in self.covered_cells() {
            let corners = [cell, cell + 1, cell + 1 + self.width, cell + self.width];
            for (side, _) in
                self.neighbours(cell).iter().enumerate().filter(|&(_, &next)| !self.covered[next])
            {
                steps.entry(corners[side]).or_default().push(corners[(side + 1) % 4]);
            }
        }
        let mut path = String::new();
        while let Some((start, ends)) = steps.pop_first() {
            for first in ends {
                let _ = write!(path, "M{} {}", start % self.width, start / self.width);
                let (mut from, mut at) = (start, first);
                while let Some(next) = steps.get_mut(&at).and_then(Vec::pop) {
                    let _ = match (from.abs_diff(at), at.abs_diff(next)) {
                        (came, goes) if came == goes => Ok(()),
                        (1, _) => write!(path, "H{}", at % self.width),
                        _ => write!(path, "V{}", at / self.width),
                    };
                    (from, at) = (at, next);
                }
                path.push('Z');
            }
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use resvg::{tiny_skia, usvg};

    use super::*;

    fn mask(is_ink: impl FnMut(u32, u32) -> bool) -> Mask {
        let mut is_ink = is_ink;
        let image = RgbImage::from_fn(128, 128, |x, y| Rgb([u8::from(is_ink(x, y)); 3]));
        Mask::of(&image, |pixel| pixel[0] == 1)
    }

    #[test]
    fn holes_and_cracks_are_filled_but_bays_are_not() {
        let hole = |x, y| (10..50).contains(&x) && (10..50).contains(&y);
        let crack = |x, y| (60..63).contains(&x) && y < 50;
        let bay = |x, y| (80..120).contains(&x) && y < 50;
        let solid = mask(|x, y| !(hole(x, y) || crack(x, y) || bay(x, y))).solid(3.0, 0.0);
        let covered = |x: usize, y: usize| solid.covered[(y + BORDER) * solid.width + x + BORDER];
        assert_eq!(
            [covered(30, 30), covered(61, 30), covered(100, 30), covered(0, 0)],
            [true, true, false, true]
        );
    }

    #[test]
    fn the_hull_joins_scattered_parts() {
        let corners = mask(|x, y| x.min(127 - x) < 9 && y < 9 || x < 9 && y > 118);
        let filled = corners.filled(&Hull::around(corners.edge()), 4.0);
        assert!(!corners.solid(10.0, 0.0).is_whole() && filled.is_whole());
        let covered = |x: usize, y: usize| filled.covered[(y + BORDER) * filled.width + x + BORDER];
        assert_eq!([covered(50, 50), covered(69, 69), covered(75, 75)], [true, true, false]);
    }

    #[test]
    fn the_path_encloses_exactly_the_covered_cells() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(2);
        let mask = mask(|_, _| rng.random());
        let side = mask.width as u32;
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}"><path d="{}"/></svg>"#,
            mask.path()
        );
        let mut pixmap = tiny_skia::Pixmap::new(side, side).unwrap();
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).unwrap();
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
        let drawn: Vec<bool> = pixmap.pixels().iter().map(|pixel| pixel.alpha() > 127).collect();
        assert!(drawn == mask.covered);
    }
}
