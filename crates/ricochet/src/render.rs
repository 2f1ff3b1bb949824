//! Puzzles and solutions as SVG. Each robot has its own shape, letter and dashes, so a picture loses
//! nothing in black and white.
//!
//! ```
//! use ricochet::{Moves, Puzzle};
//!
//! let (puzzle, moves): (Puzzle, Moves) = ("3x3-a1c1-Rb3--0".parse()?, "RE RS".parse()?);
//! let picture = ricochet::render::svg(&puzzle, &puzzle.start(), &moves);
//! assert!(picture.starts_with("<svg") && picture.contains("red to b3"));
//! # Ok::<(), ricochet::ParseError>(())
//! ```

mod trails;

use mathgames_base::svg::{Element, document};
use mathgames_base::tag;

use crate::{Board, Cell, Direction, Move, Position, Puzzle, Robot, Slant};

/// The side of a cell, and the margins with and without labels.
const CELL: i32 = 40;
pub(crate) const LABELS: i32 = 26;
const MARGIN: i32 = 6;
const INK: &str = "#111";

/// Whether each robot has a colour.
#[derive(Clone, Copy)]
pub(crate) enum Palette {
    Colors,
    #[cfg(feature = "sheets")]
    Black,
}

impl Palette {
    fn of(self, robot: Robot) -> &'static str {
        match self {
            Self::Colors => ["#d62839", "#15803d", "#1d5fd6", "#c98a00", "#8b3fc9"][robot.index()],
            #[cfg(feature = "sheets")]
            Self::Black => INK,
        }
    }
}

/// A group whose text is centred, in the sheets' font where that is installed.
fn lettering() -> Element {
    tag!(g: font_family = "'Rounded Mplus 1c', sans-serif", font_weight = 800, text_anchor = "middle")
}

/// The board with the robots of `position`, and over it the numbered trails of `moves` from the start.
///
/// The cell in column `x` and row `y` is the square of side 40 whose top left corner is at
/// `(40 * x, 40 * y)` in the picture's own coordinates.
pub fn svg(puzzle: &Puzzle, position: &Position, moves: &[Move]) -> String {
    let (width, height) = size(puzzle.board());
    document([width, height], [-LABELS, -LABELS, width, height])
        .with("role", "img")
        .child(tag!(title).text(puzzle.task()))
        .child(tag!(rect: x = -LABELS, y = -LABELS, width, height, fill = "white"))
        .child(contents(puzzle, position, moves, Palette::Colors))
        .file()
}

/// The width and height of a picture.
pub(crate) fn size(board: &Board) -> (i32, i32) {
    let side = |cells: usize| LABELS + CELL * cells as i32 + MARGIN;
    (side(board.width()), side(board.height()))
}

pub(crate) fn contents(
    puzzle: &Puzzle,
    position: &Position,
    moves: &[Move],
    palette: Palette,
) -> Element {
    let (trails, numbers) = trails::draw(puzzle, position, moves, palette);
    let is_covered = position.robot_at(puzzle.target()).is_some();
    let robots =
        Robot::ALL.iter().zip(position.robots()).flat_map(|(&it, &cell)| robot(it, cell, palette));
    let (grid, target) = (grid(puzzle.board()), target(puzzle, is_covered, palette));
    lettering()
        .children(grid)
        .children(furniture(puzzle, palette))
        .children(target)
        .children(trails)
        .children(robots)
        .children(numbers)
}

fn corner(cell: Cell) -> (i32, i32) {
    (CELL * cell.x() as i32, CELL * cell.y() as i32)
}

fn centre(cell: Cell) -> (i32, i32) {
    let (x, y) = corner(cell);
    (x + CELL / 2, y + CELL / 2)
}

/// Text of a size with its middle at a point.
fn label((x, y): (i32, i32), size: i32, color: &str, text: impl std::fmt::Display) -> Element {
    tag!(text: x, y = y + (size * 3 + 4) / 8, font_size = size, fill = color).text(text)
}

fn grid(board: &Board) -> Vec<Element> {
    let (width, height) = (CELL * board.width() as i32, CELL * board.height() as i32);
    let (mut lines, mut all) = (String::new(), Vec::new());
    for (column, x) in (0..width).step_by(CELL as usize).enumerate() {
        lines += &format!("M{x} 0v{height}");
        all.push(label((x + CELL / 2, -16), 15, "#666", Cell::column_letter(column)));
    }
    for (row, y) in (0..height).step_by(CELL as usize).enumerate() {
        lines += &format!("M0 {y}h{width}");
        all.push(label((-15, y + CELL / 2), 15, "#666", row + 1));
    }
    let blocked = board.cells().filter(|&cell| board.is_blocked(cell)).map(corner);
    let blocks: String = blocked.map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")).collect();
    let wall = |(cell, side)| {
        let (x, y) = corner(cell);
        let back = if side == Direction::East { 'v' } else { 'h' };
        format!("M{} {}{back}-{CELL}", x + CELL, y + CELL)
    };
    let walls: String = board.walls().map(wall).collect();
    all.push(tag!(path: d = lines, stroke = "#bbb"));
    all.push(tag!(path: d = format!("M0 0{blocks}"), fill = INK));
    all.push(
        tag!(path: d = format!("M0 0h{width}v{height}H0z{walls}"), fill = "none", stroke = INK,
        stroke_width = 6, stroke_linecap = "round", stroke_linejoin = "round"),
    );
    all
}

fn robot(robot: Robot, cell: Cell, palette: Palette) -> [Element; 2] {
    let d = [
        "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0",
        "M-13-13h26v26h-26z",
        "M0-18L18 0 0 18-18 0z",
        "M-8-14h16l8 14-8 14h-16l-8-14z",
        "M0-17L16-4 10 14h-20L-16-4z",
    ][robot.index()];
    let (x, y) = centre(cell);
    let transform = format!("translate({x} {y})");
    [
        tag!(path: transform, d, fill = palette.of(robot), stroke = "white"),
        label((x, y), 20, "white", robot),
    ]
}

/// The targets of other rounds and the deflectors, each with its robot's letter. Such a target is
/// four corners, since a ring is a move's number.
fn furniture(puzzle: &Puzzle, palette: Palette) -> impl Iterator<Item = Element> {
    const CORNERS: &str = "M-14-7v-7h7M7-14h7v7M14 7v7h-7M-7 14h-7v-7";
    let spares = puzzle.targets().skip(1).flat_map(move |(cell, owner)| {
        let ((x, y), color) = (centre(cell), owner.map_or(INK, |robot| palette.of(robot)));
        let transform = format!("translate({x} {y})");
        [
            tag!(path: transform, d = CORNERS, fill = "none", stroke = color, stroke_width = 2),
            label((x, y), 13, color, owner.map_or('?', Robot::letter)),
        ]
    });
    let diagonals = puzzle.board().deflectors().iter().flat_map(move |it| {
        let ((x, y), color, rise) =
            (centre(it.cell), palette.of(it.robot), if it.slant == Slant::Rising { 1 } else { -1 });
        let d = format!("M{} {}l30 {}", x - 15, y + 15 * rise, -30 * rise);
        [
            tag!(path: d, stroke = color, stroke_width = 5, stroke_linecap = "round"),
            label((x + 11, y + 11 * rise), 13, color, it.robot),
        ]
    });
    spares.chain(diagonals)
}

/// A hollow star on a tinted cell, with its robot's letter.
fn target(puzzle: &Puzzle, is_covered: bool, palette: Palette) -> impl Iterator<Item = Element> {
    const STAR: &str = "M0-17l4.5 6.1 7.5-1.1-1.1 7.5L17 0l-6.1 4.5 1.1 7.5-7.5-1.1L0 17\
                        l-4.5-6.1-7.5 1.1 1.1-7.5L-17 0l6.1-4.5-1.1-7.5 7.5 1.1z";
    let ((x, y), owner) = (centre(puzzle.target()), puzzle.target_robot());
    let color = owner.map_or(INK, |robot| palette.of(robot));
    let letter = owner.filter(|_| !is_covered).map(|robot| label((x, y), 15, INK, robot));
    let star = tag!(g: transform = format!("translate({x} {y})"))
        .child(tag!(path: d = "M-17-17h34v34h-34z", fill = color, fill_opacity = 0.25))
        .child(tag!(path: d = STAR, fill = "white", stroke = color, stroke_width = 2.5,
            stroke_linejoin = "round"));
    std::iter::once(star).chain(letter)
}
