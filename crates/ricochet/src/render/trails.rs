//! A solution's arrows and numbers, laid out so that they keep clear of each other.

use mathgames_base::svg::Element;
use mathgames_base::tag;

use super::{CELL, INK, Palette, centre, label};
use crate::{Move, Position, Puzzle};

type Point = (i32, i32);

/// How far to the side an arrow may lie of the middle of its line, best first.
const LANES: [i32; 5] = [0, -9, 9, -15, 15];
/// Numbers this far apart do not crowd each other.
const ELBOW_ROOM: i32 = 28;

struct Arrow {
    /// That of its move, which may have several arrows if it is deflected.
    number: usize,
    slide: Move,
    tail: Point,
    tip: Point,
}

impl Arrow {
    /// The point so far along from the tail.
    fn at(&self, distance: i32) -> Point {
        let (dx, dy) = self.slide.direction.offset();
        (self.tail.0 + dx as i32 * distance, self.tail.1 + dy as i32 * distance)
    }

    fn length(&self) -> i32 {
        (self.tip.0 - self.tail.0).abs() + (self.tip.1 - self.tail.1).abs()
    }

    /// Its point nearest to another.
    fn nearest(&self, (x, y): Point) -> Point {
        let between = |at: i32, a: i32, b: i32| at.clamp(a.min(b), a.max(b));
        (between(x, self.tail.0, self.tip.0), between(y, self.tail.1, self.tip.1))
    }

    /// Whether two arrows run along the same stretch.
    fn covers(&self, other: &Self) -> bool {
        let shared = |axis: fn(&Point) -> i32| {
            let ends = |arrow: &Self| [axis(&arrow.tail), axis(&arrow.tip)];
            let ([a, b], [c, d]) = (ends(self), ends(other));
            a.max(b).min(c.max(d)) - a.min(b).max(c.min(d))
        };
        let (across, down) = (shared(|point| point.0), shared(|point| point.1));
        across.min(down) == 0 && across.max(down) > 0
    }

    fn draw(&self, palette: Palette) -> [Element; 2] {
        let color = palette.of(self.slide.robot);
        let dashes = ["none", "9 4", "3 3", "12 3 3 3", "6 6"][self.slide.robot.index()];
        let turn = 90 * self.slide.direction as usize;
        let ((x, y), (neck_x, neck_y)) = (self.tail, self.at(self.length() - 12));
        let d = format!("M{x} {y}L{neck_x} {neck_y}");
        let transform = format!("translate({neck_x} {neck_y}) rotate({turn})");
        [
            tag!(path: d, stroke = color, stroke_width = 3.5, stroke_dasharray = dashes),
            tag!(path: transform, d = "M0-11l6 12h-12z", fill = color),
        ]
    }
}

/// The arrows, which go under the robots, and their numbers, which go over them.
pub(super) fn draw(
    puzzle: &Puzzle,
    position: &Position,
    moves: &[Move],
    palette: Palette,
) -> (Vec<Element>, Vec<Element>) {
    let mut arrows: Vec<Arrow> = Vec::new();
    for (number, slide, from, to) in puzzle.legs(moves) {
        let (dx, dy) = slide.direction.offset();
        let in_lane = |lane: i32| {
            let aside = |(x, y): Point| (x + lane * dy.abs() as i32, y + lane * dx.abs() as i32);
            Arrow { number, slide, tail: aside(centre(from)), tip: aside(centre(to)) }
        };
        let is_clear = |arrow: &Arrow| !arrows.iter().any(|other| other.covers(arrow));
        let mut arrow = LANES.into_iter().map(in_lane).find(is_clear).unwrap_or_else(|| in_lane(0));
        if to == puzzle.target() || position.robot_at(to).is_some() {
            arrow.tip = arrow.at(arrow.length() - CELL / 3);
        }
        arrows.push(arrow);
    }

    let mut taken: Vec<Point> = position.robots().iter().map(|&cell| centre(cell)).collect();
    taken.push(centre(puzzle.target()));
    taken.extend(arrows.iter().map(|arrow| arrow.at(arrow.length() - 5)));
    // Short arrows have the least choice, and so they choose first.
    let mut numbered: Vec<_> = arrows.iter().map(|arrow| (arrow.number, arrow)).collect();
    numbered.sort_by_key(|(_, arrow)| arrow.length());
    let mut numbers = Vec::new();
    for (number, arrow) in numbered {
        let merit = |&distance: &i32| {
            let (x, y) = arrow.at(distance);
            let across = |other: &&Arrow| {
                (other.slide.direction as u8 ^ arrow.slide.direction as u8) & 1 == 1
            };
            let crossings = arrows.iter().filter(across).map(|other| other.nearest((x, y)));
            let gaps = taken
                .iter()
                .copied()
                .chain(crossings)
                .map(|other| (other.0 - x).pow(2) + (other.1 - y).pow(2));
            (gaps.fold(ELBOW_ROOM.pow(2), i32::min), -(distance - arrow.length() / 2).abs())
        };
        let place = (6..arrow.length() - 12).step_by(2).max_by_key(merit).unwrap_or(0);
        let ((x, y), color) = (arrow.at(place), palette.of(arrow.slide.robot));
        taken.push((x, y));
        let ring =
            tag!(circle: cx = x, cy = y, r = 10, fill = "white", stroke = color, stroke_width = 2);
        numbers.extend([ring, label((x, y), 13, INK, number)]);
    }
    (arrows.iter().flat_map(|arrow| arrow.draw(palette)).collect(), numbers)
}
