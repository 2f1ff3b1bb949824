//! The outlines that a card can have. A radius is always that of the inscribed circle.

use crate::{Point, direction, length};

const SIN_60: f32 = 0.866_025_4;

/// The outline of a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A disc.
    #[default]
    Round,
    /// A square.
    Square,
    /// A regular hexagon, with a corner at the top.
    Hexagon,
}

impl Shape {
    /// The radius of the card of this shape whose edge passes through `point`, and the outward
    /// direction there.
    pub(crate) fn radius_through(self, point: Point) -> (f32, Point) {
        let (x, y) = (point.re.abs(), point.im.abs());
        let normal = match self {
            Self::Round => {
                let radius = length(point);
                return (radius, point / radius.max(f32::MIN_POSITIVE));
            }
            Self::Square if y > x => Point::new(0.0, 1.0),
            Self::Hexagon if y * SIN_60 > x * 0.5 => Point::new(0.5, SIN_60),
            Self::Square | Self::Hexagon => Point::new(1.0, 0.0),
        };
        (
            x * normal.re + y * normal.im,
            Point::new(normal.re.copysign(point.re), normal.im.copysign(point.im)),
        )
    }

    /// The area at radius 1.
    pub(crate) fn area(self) -> f32 {
        match self {
            Self::Round => std::f32::consts::PI,
            Self::Square => 4.0,
            Self::Hexagon => 4.0 * SIN_60,
        }
    }

    /// Half the width and half the height.
    pub(crate) fn half_extent(self, radius: f32) -> Point {
        Point::new(radius, if self == Self::Hexagon { radius / SIN_60 } else { radius })
    }

    /// The outline as SVG path data, centred on the origin.
    pub(crate) fn path(self, radius: f32) -> String {
        let r = radius;
        match self {
            Self::Round => format!("M{r} 0A{r} {r} 0 0 1 -{r} 0A{r} {r} 0 0 1 {r} 0Z"),
            Self::Square => format!("M-{r} -{r}H{r}V{r}H-{r}Z"),
            Self::Hexagon => {
                let corners =
                    (0..6).map(|corner| direction(0.25 + corner as f32 / 6.0) * (r / SIN_60));
                let corners: Vec<String> =
                    corners.map(|at| format!("{:.3} {:.3}", at.re, at.im)).collect();
                format!("M{}Z", corners.join("L"))
            }
        }
    }
}
