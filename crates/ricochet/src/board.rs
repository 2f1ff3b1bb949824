//! The grid and its walls.

use std::iter;

use serde::{Deserialize, Serialize};

use crate::cell::MAX_SIDE;
use crate::{Cell, Direction, Error, Robot};

/// A grid with walls between some cells. A wall blocks both ways, and the edge is a wall.
///
/// ```
/// use ricochet::{Board, Direction};
///
/// let mut board = Board::new(4, 3)?;
/// board.add_wall("c2".parse()?, Direction::South)?;
/// assert!(board.has_wall("c3".parse()?, Direction::North));
/// # Ok::<(), ricochet::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    height: usize,
    /// For each side of a cell and each row, a bit for each column that has a wall there.
    walls: [[u16; MAX_SIDE]; 4],
    /// By cell.
    deflectors: Vec<Deflector>,
}

/// A diagonal in a cell. It turns every robot but that of its colour, and none may stop on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deflector {
    /// Where it is.
    pub cell: Cell,
    /// How it lies.
    pub slant: Slant,
    /// The robot that passes through.
    pub robot: Robot,
}

/// How a [`Deflector`] lies. In JSON it is `"/"` or `"\\"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RicochetSlant"))]
pub enum Slant {
    /// From south-west to north-east.
    #[serde(rename = "/")]
    Rising,
    /// From north-west to south-east.
    #[serde(rename = "\\")]
    Falling,
}

impl Deflector {
    /// The way on, for a robot that comes in going this way.
    fn turn(&self, robot: Robot, way: Direction) -> Direction {
        let flip = if self.slant == Slant::Rising { 1 } else { 3 };
        if robot == self.robot { way } else { Direction::ALL[way as usize ^ flip] }
    }
}

impl Board {
    /// A board with no walls but its edge.
    ///
    /// # Errors
    ///
    /// A side is not from 1 to 16.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        if width.min(height) == 0 || width.max(height) > MAX_SIDE {
            return Err(Error::Size(width, height));
        }
        let mut board = Self { width, height, walls: Default::default(), deflectors: Vec::new() };
        for cell in board.cells() {
            for side in Direction::ALL {
                if !cell.next(side).is_some_and(|next| board.contains(next)) {
                    board.mark(cell, side);
                }
            }
        }
        Ok(board)
    }

    /// Puts a wall on one side of a cell.
    ///
    /// # Errors
    ///
    /// The cell is off the board.
    pub fn add_wall(&mut self, cell: Cell, side: Direction) -> Result<(), Error> {
        self.require("wall", cell)?;
        self.build(cell, side);
        Ok(())
    }

    /// Puts a deflector in a cell, in place of any that is there.
    ///
    /// # Errors
    ///
    /// The cell is off the board.
    pub fn add_deflector(&mut self, deflector: Deflector) -> Result<(), Error> {
        self.require("deflector", deflector.cell)?;
        match self.deflectors.binary_search_by_key(&deflector.cell, |it| it.cell) {
            Ok(at) => self.deflectors[at] = deflector,
            Err(at) => self.deflectors.insert(at, deflector),
        }
        Ok(())
    }

    /// The deflectors, row by row.
    pub fn deflectors(&self) -> &[Deflector] {
        &self.deflectors
    }

    pub(crate) fn deflector(&self, cell: Cell) -> Option<&Deflector> {
        self.deflectors.iter().find(|it| it.cell == cell)
    }

    /// The cells that a robot passes after `from`, each with the way in which it enters. It ends at a
    /// wall, or where it would go round again.
    pub(crate) fn path(
        &self,
        robot: Robot,
        from: Cell,
        way: Direction,
    ) -> impl Iterator<Item = (Cell, Direction)> {
        let next = move |&(cell, going): &(Cell, Direction)| {
            let onward = self.deflector(cell).map_or(going, |it| it.turn(robot, going));
            Some((self.step(cell, onward).filter(|_| (cell, onward) != (from, way))?, onward))
        };
        iter::successors(self.step(from, way).map(|cell| (cell, way)), next)
    }

    /// Puts a wall beside a cell that is known to be on the board.
    pub(crate) fn build(&mut self, cell: Cell, side: Direction) {
        if let Some(next) = self.step(cell, side) {
            self.mark(cell, side);
            self.mark(next, side.opposite());
        }
    }

    fn mark(&mut self, cell: Cell, side: Direction) {
        self.walls[side as usize][cell.y()] |= 1 << cell.x();
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::at(x, y)))
    }

    /// Whether a wall or the edge is on that side of a cell.
    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        self.walls[side as usize][cell.y()] >> cell.x() & 1 == 1
    }

    /// Whether a wall or the edge is on any side of a cell.
    pub fn touches_wall(&self, cell: Cell) -> bool {
        Direction::ALL.into_iter().any(|side| self.has_wall(cell, side))
    }

    /// Whether a cell has walls all round, as those of a blocked centre have.
    pub fn is_blocked(&self, cell: Cell) -> bool {
        Direction::ALL.into_iter().all(|side| self.has_wall(cell, side))
    }

    /// Each wall but the edge, once: as the east or the south side of a cell, row by row.
    pub fn walls(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.inner_sides().filter(|&(cell, side)| self.has_wall(cell, side))
    }

    /// Each place where a wall may stand.
    pub(crate) fn inner_sides(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.cells()
            .flat_map(|cell| [(cell, Direction::East), (cell, Direction::South)])
            .filter(|&(cell, side)| cell.next(side).is_some_and(|next| self.contains(next)))
    }

    fn contains(&self, cell: Cell) -> bool {
        cell.x() < self.width && cell.y() < self.height
    }

    pub(crate) fn require(&self, what: &'static str, cell: Cell) -> Result<(), Error> {
        if self.contains(cell) { Ok(()) } else { Err(Error::Outside { what, cell }) }
    }

    /// The neighbour, unless a wall is in the way.
    pub(crate) fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if self.has_wall(cell, direction) { None } else { cell.next(direction) }
    }

    /// The cells after `from`, as far as the first wall.
    pub(crate) fn ray(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        iter::successors(self.step(from, direction), move |&cell| self.step(cell, direction))
    }
}
