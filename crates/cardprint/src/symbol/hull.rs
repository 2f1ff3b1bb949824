//! The convex hull that holds a scattered picture, such as the pips of a die, together.

use std::fmt::Write;

use crate::{Point, length};

/// Its corners, clockwise as they are seen on the page. There are at least two.
pub(super) struct Hull(Vec<Point>);

impl Hull {
    /// Andrew's monotone chain. `points` holds at least two different ones.
    pub(super) fn around(mut points: Vec<Point>) -> Self {
        points.sort_by(|a, b| a.re.total_cmp(&b.re).then(a.im.total_cmp(&b.im)));
        let upper = chain(points.iter().copied());
        Self([upper, chain(points.into_iter().rev())].concat())
    }

    fn sides(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// Whether `point`, which lies within the hull's bounding box, is inside the hull or on it.
    pub(super) fn holds(&self, point: Point) -> bool {
        self.sides().all(|(from, to)| turn(from, to, point) >= 0.0)
    }

    /// SVG path data for the curve that keeps `distance` outside the hull.
    pub(super) fn path(&self, distance: f32) -> String {
        let outward = |(from, to): (Point, Point)| {
            (to - from) * Point::new(0.0, -distance / length(to - from))
        };
        let start = self.0[0] + self.sides().last().map(outward).unwrap_or_default();
        let mut path = format!("M{} {}", start.re, start.im);
        for side in self.sides() {
            let [from, to] = [side.0, side.1].map(|corner| corner + outward(side));
            let _ = write!(
                path,
                "A{distance} {distance} 0 0 1 {} {}L{} {}",
                from.re, from.im, to.re, to.im
            );
        }
        path + "Z"
    }
}

/// Half of the hull, without its last corner.
fn chain(sorted: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut corners = Vec::new();
    for point in sorted {
        while matches!(corners[..], [.., from, to] if turn(from, to, point) <= 0.0) {
            corners.pop();
        }
        corners.push(point);
    }
    corners.pop();
    corners
}

/// Positive if `point` is to the right of the way from `from` to `to`, as seen on the page.
fn turn(from: Point, to: Point, point: Point) -> f32 {
    ((to - from).conj() * (point - from)).im
}
