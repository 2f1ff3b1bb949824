//! Places and directions.

use std::fmt;
use std::str::FromStr;

use mathgames_base::text::folded;
use serde::{Deserialize, Serialize};

use crate::ParseError;

/// The most cells in a row or a column, so that a cell fits in a byte.
pub(crate) const MAX_SIDE: usize = 16;

/// A square of a board. As text it is a column's letter and a row's number, and `a1` is top left.
/// In JSON it is `[x, y]`, from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "[usize; 2]", try_from = "[usize; 2]")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RicochetCell"))]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The cell in column `x` and row `y`, if the largest board has one.
    pub fn new(x: usize, y: usize) -> Option<Self> {
        (x.max(y) < MAX_SIDE).then(|| Self::at(x, y))
    }

    pub(crate) const fn at(x: usize, y: usize) -> Self {
        Self((y * MAX_SIDE + x) as u8)
    }

    /// The column, from 0 in the west.
    pub const fn x(self) -> usize {
        self.index() % MAX_SIDE
    }

    /// The row, from 0 in the north.
    pub const fn y(self) -> usize {
        self.index() / MAX_SIDE
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The neighbour on the largest board, whatever the walls.
    pub(crate) fn next(self, direction: Direction) -> Option<Self> {
        let (dx, dy) = direction.offset();
        Self::new(self.x().checked_add_signed(dx)?, self.y().checked_add_signed(dy)?)
    }

    pub(crate) fn column_letter(x: usize) -> char {
        char::from(b'a' + x as u8)
    }
}

impl From<Cell> for [usize; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x(), cell.y()]
    }
}

impl TryFrom<[usize; 2]> for Cell {
    type Error = ParseError;

    fn try_from([x, y]: [usize; 2]) -> Result<Self, ParseError> {
        Self::new(x, y).ok_or_else(|| {
            ParseError::new(format!("[{x}, {y}] is off the board: x and y go from 0 to 15 at most"))
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", Self::column_letter(self.x()), self.y() + 1))
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            let text = folded(text);
            let (letter, row) = text.split_at_checked(1)?;
            let x = letter.as_bytes()[0].checked_sub(b'a')?;
            Self::new(x.into(), row.parse::<usize>().ok()?.checked_sub(1)?)
        };
        read().ok_or_else(|| ParseError::new(format!("{text:?} is no cell from a1 to p16")))
    }
}

/// The way a robot slides, or the side of a cell. As text and in JSON it is `N`, `E`, `S` or `W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "RicochetDirection")
)]
pub enum Direction {
    /// Up.
    #[serde(rename = "N", alias = "n")]
    North,
    /// Right.
    #[serde(rename = "E", alias = "e")]
    East,
    /// Down.
    #[serde(rename = "S", alias = "s")]
    South,
    /// Left.
    #[serde(rename = "W", alias = "w")]
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The way back.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// Its arrow.
    pub const fn arrow(self) -> char {
        ['↑', '→', '↓', '←'][self as usize]
    }

    pub(crate) const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    /// What one step adds to x and y.
    pub(crate) const fn offset(self) -> (isize, isize) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
