//! A symbol's shape as the packer sees it: points along its edge, and a field of distances to it.
//!
//! Everything is in local units, in which the symbol just fits the unit circle. Both parts err on
//! the safe side by known amounts, so a clearance computed from them is a proof.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_1_SQRT_2;

use super::distance;
use super::mask::Mask;
use crate::figure::Pose;
use crate::{Point, length};

/// In cells: from a cell's centre to its corners.
const HALF_DIAGONAL: f32 = FRAC_1_SQRT_2;
/// In cells: the side of the squares by which edge points are grouped.
const PATCH_SIDE: f32 = 32.0;
/// In cells: the least distance between two key points.
const KEY_SPACING: f32 = 12.0;

pub(crate) struct Outline {
    patches: Vec<Patch>,
    /// At each cell's centre, in cells: the distance to the shape, less all rounding; negative inside.
    field: Vec<f32>,
    width: usize,
    /// The position of the last cell's centre, measured from the first's.
    last: Point,
    /// In cells: where the local origin is, and how long the local unit is.
    origin: Point,
    unit: f32,
    half_extent: Point,
    ink: f32,
}

/// Edge points that lie close together, so that one look at the distance can dismiss them all.
pub(crate) struct Patch {
    pub(crate) centre: Point,
    pub(crate) radius: f32,
    /// The key points first.
    points: Vec<Point>,
    keys: usize,
}

impl Patch {
    fn new(keys: Vec<Point>, others: Vec<Point>) -> Self {
        let (keys, points) = (keys.len(), [keys, others].concat());
        let centre = bounds(&points).0;
        Self { centre, radius: farthest(&points, centre), points, keys }
    }

    /// No part of the edge is farther than [`Outline::slack`] from one of these.
    pub(crate) fn all_points(&self) -> &[Point] {
        &self.points
    }

    /// A sparse choice that favours tips: enough to find a good arrangement with.
    pub(crate) fn key_points(&self) -> &[Point] {
        &self.points[..self.keys]
    }
}

impl Outline {
    /// The outline of `mask`, of which `inked` cells have ink.
    pub(super) fn new(mask: &Mask, inked: f32) -> Self {
        let edge = mask.edge();
        let (origin, half) = bounds(&edge);
        let unit = farthest(&edge, origin) + HALF_DIAGONAL;

        let outside = distance::to_nearest(mask.covered.iter().copied(), mask.width);
        let inside = distance::to_nearest(mask.covered.iter().map(|covered| !covered), mask.width);
        // One half-diagonal for the extent of the nearest cell, and one for interpolating.
        let signed =
            |(outside, inside): (f32, f32)| outside - (inside - 1.0).max(0.0) - 2.0 * HALF_DIAGONAL;
        Self {
            patches: patches(edge.iter().map(|point| point - origin).collect(), unit),
            field: outside.into_iter().zip(inside).map(signed).collect(),
            width: mask.width,
            last: Point::new((mask.width - 1) as f32, (mask.covered.len() / mask.width - 1) as f32),
            origin,
            unit,
            half_extent: (half + Point::new(0.5, 0.5)) / unit,
            ink: inked / (unit * unit),
        }
    }

    pub(super) fn cells_to_local(&self) -> Pose {
        Pose::upright(self.origin, self.unit).inverse()
    }

    /// Half the width and half the height, when upright.
    pub(crate) fn half_extent(&self) -> Point {
        self.half_extent
    }

    /// The area that is plainly not white.
    pub(crate) fn ink(&self) -> f32 {
        self.ink
    }

    pub(crate) fn patches(&self) -> &[Patch] {
        &self.patches
    }

    /// How far the true edge may be from the nearest of the patches' points.
    pub(crate) fn slack(&self) -> f32 {
        HALF_DIAGONAL / self.unit
    }

    /// A lower bound on the distance from `point` to the shape, negative inside it, and its gradient.
    #[inline]
    pub(crate) fn distance(&self, point: Point) -> (f32, Point) {
        let at = point * self.unit + self.origin - Point::new(0.5, 0.5);
        let on_grid = Point::new(
            at.re.max(0.0).min(self.last.re - 0.001),
            at.im.max(0.0).min(self.last.im - 0.001),
        );
        let (column, row) = (on_grid.re as u32, on_grid.im as u32);
        let (right, down) = (on_grid.re - column as f32, on_grid.im - row as f32);
        let corners = &self.field[row as usize * self.width + column as usize..][..self.width + 2];
        let (upper_slope, lower_slope) =
            (corners[1] - corners[0], corners[self.width + 1] - corners[self.width]);
        let (upper, lower) =
            (corners[0] + upper_slope * right, corners[self.width] + lower_slope * right);
        let near = upper + (lower - upper) * down;
        let gradient = Point::new(upper_slope + (lower_slope - upper_slope) * down, lower - upper);
        if at == on_grid {
            return (near / self.unit, gradient);
        }
        // The grid is convex and holds the shape, so the way to it and the way on meet at a right
        // angle or more.
        let beyond = at - on_grid;
        let far = (near * near + beyond.norm_sqr()).sqrt();
        let along = |beyond: f32, slope: f32| if beyond == 0.0 { slope * near } else { beyond };
        (
            far / self.unit,
            Point::new(along(beyond.re, gradient.re), along(beyond.im, gradient.im)) / far,
        )
    }
}

/// Groups `edge`, which is in cells from the origin, into patches in local units.
fn patches(mut edge: Vec<Point>, unit: f32) -> Vec<Patch> {
    // Outermost first, so that tips become key points.
    edge.sort_by(|a, b| b.norm_sqr().total_cmp(&a.norm_sqr()));
    let mut all_keys: Vec<Point> = Vec::new();
    let mut squares: BTreeMap<[i32; 2], (Vec<Point>, Vec<Point>)> = BTreeMap::new();
    for point in edge {
        let (keys, others) = squares
            .entry([point.re, point.im].map(|x| (x / PATCH_SIDE).floor() as i32))
            .or_default();
        if all_keys.iter().all(|key| (key - point).norm_sqr() >= KEY_SPACING * KEY_SPACING) {
            all_keys.push(point);
            keys.push(point / unit);
        } else {
            others.push(point / unit);
        }
    }
    squares.into_values().map(|(keys, others)| Patch::new(keys, others)).collect()
}

/// The centre and the half extent of the upright rectangle around `points`.
fn bounds(points: &[Point]) -> (Point, Point) {
    let corner = |pick: fn(f32, f32) -> f32| {
        points
            .iter()
            .copied()
            .reduce(|a, b| Point::new(pick(a.re, b.re), pick(a.im, b.im)))
            .unwrap_or_default()
    };
    let (least, most) = (corner(f32::min), corner(f32::max));
    ((most + least) / 2.0, (most - least) / 2.0)
}

fn farthest(points: &[Point], from: Point) -> f32 {
    points.iter().map(|point| length(point - from)).fold(0.0, f32::max)
}
