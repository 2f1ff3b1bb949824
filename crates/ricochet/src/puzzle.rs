//! A puzzle, and the rules of moving in it.

mod code;
pub(crate) mod drawing;
mod facts;
mod json;
mod reading;
mod sketch;

use serde::{Deserialize, Serialize};

#[cfg(feature = "cli")]
pub(crate) use self::code::is_code;
#[cfg(feature = "cli")]
pub(crate) use self::json::ENVELOPE;
pub use self::reading::{Entry, PuzzleFile, read_puzzles};
use crate::{Board, Cell, Direction, Error, Move, Robot};

/// A board, its robots and a target.
///
/// It prints as a drawing. It is read from a drawing, from JSON or from its [`code`](Self::code).
///
/// ```
/// use ricochet::{Fault, Moves, Puzzle};
///
/// let puzzle: Puzzle = "3x3-a1c1-Rb3--0".parse()?;
/// assert_eq!(puzzle.check(&"RE RS".parse::<Moves>()?), Ok(()));
/// assert_eq!(puzzle.check(&"RS RE".parse::<Moves>()?), Err(Fault::Misses));
/// # Ok::<(), ricochet::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "json::Form", try_from = "json::Unchecked")]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "RicochetPuzzle", with = "json::Form")
)]
pub struct Puzzle {
    board: Board,
    robots: Vec<Cell>,
    target: Cell,
    target_robot: Option<Robot>,
    ricochet_rule: bool,
    /// The board's other targets, by cell.
    spare_targets: Vec<Target>,
}

/// A cell, and the robot that is to stop there: `None` if any may.
pub type Target = (Cell, Option<Robot>);

/// Where the robots are after some moves, and what the ricochet rule remembers of those moves.
/// It has meaning only in the puzzle that it came from. In JSON it is the list of cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RicochetPosition"))]
pub struct Position {
    robots: Vec<Cell>,
    /// For each robot, `None` if it is not to take the target.
    #[serde(skip)]
    axes: Vec<Option<Axes>>,
}

/// One robot's part of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Footing(pub(crate) Cell, pub(crate) Option<Axes>);

/// The axes along which a robot has yet to move before it may take the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Axes(pub(crate) u8);

impl Axes {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const BOTH: Self = Self(3);

    pub(crate) const fn after(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << (direction as u8 % 2)))
    }
}

impl Position {
    /// The cell of each robot, by index.
    pub fn robots(&self) -> &[Cell] {
        &self.robots
    }

    /// The robot in a cell.
    pub fn robot_at(&self, cell: Cell) -> Option<Robot> {
        self.robots.iter().position(|&robot| robot == cell).map(|index| Robot::ALL[index])
    }

    /// All that a move of this robot changes, for [`put_back`](Self::put_back).
    pub(crate) fn footing(&self, robot: Robot) -> Footing {
        Footing(self.robots[robot.index()], self.axes[robot.index()])
    }

    pub(crate) fn put_back(&mut self, robot: Robot, Footing(cell, axes): Footing) {
        (self.robots[robot.index()], self.axes[robot.index()]) = (cell, axes);
    }

    /// The robots that may take the target, with their cells and the axes that they still owe.
    pub(crate) fn runners(&self) -> impl Iterator<Item = (Robot, Cell, Axes)> {
        let robots = Robot::ALL.iter().zip(&self.robots).zip(&self.axes);
        robots.filter_map(|((&robot, &cell), &axes)| Some((robot, cell, axes?)))
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RicochetIllegal"))]
pub enum Illegal {
    /// The puzzle has no such robot.
    #[error("there is no {} robot", .0.name())]
    NoRobot(Robot),
    /// A wall or a robot is right in the way, or the robot would stop on a deflector or never stop.
    #[error("{} cannot move {}", .0.robot.name(), .0.direction.name())]
    Blocked(Move),
    /// Under the ricochet rule, the target robot would stop on the target without having turned.
    #[error("{} must turn before it stops on the target", .0.robot.name())]
    Straight(Move),
}

/// Why a list of moves is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// A move cannot be made.
    #[error("move {}: {cause}", index + 1)]
    Illegal {
        /// Which, from 0.
        index: usize,
        /// Why.
        cause: Illegal,
    },
    /// The moves can be made, but do not end on the target.
    #[error("the moves do not end on the target")]
    Misses,
}

impl Puzzle {
    /// A puzzle without the ricochet rule. With no `target_robot`, any robot may take the target.
    ///
    /// # Errors
    ///
    /// There are not 1 to 5 robots in different cells of the board, the target is off the board, or
    /// its robot is missing.
    pub fn new(
        board: Board,
        robots: &[Cell],
        target: Cell,
        target_robot: Option<Robot>,
    ) -> Result<Self, Error> {
        if !(1..=Robot::ALL.len()).contains(&robots.len()) {
            return Err(Error::Robots(robots.len()));
        }
        for (index, &cell) in robots.iter().enumerate() {
            board.require("robot", cell)?;
            if robots[..index].contains(&cell) {
                return Err(Error::Crowded(cell));
            }
        }
        board.require("target", target)?;
        if let Some(&cell) =
            robots.iter().chain([&target]).find(|&&it| board.deflector(it).is_some())
        {
            return Err(Error::Deflector(cell));
        }
        match target_robot {
            Some(robot) if robot.index() >= robots.len() => Err(Error::NoRobot(robot)),
            _ => Ok(Self {
                board,
                robots: robots.into(),
                target,
                target_robot,
                ricochet_rule: false,
                spare_targets: Vec::new(),
            }),
        }
    }

    /// Turns the ricochet rule on or off. Under it, the robot that takes the target must have moved
    /// both across and up or down, and must not have stopped on the target before.
    #[must_use]
    pub fn with_ricochet_rule(self, ricochet_rule: bool) -> Self {
        Self { ricochet_rule, ..self }
    }

    /// Sets the targets of other rounds. They play no part in this one.
    ///
    /// # Errors
    ///
    /// One could not be the target.
    pub fn with_targets(self, targets: impl IntoIterator<Item = Target>) -> Result<Self, Error> {
        let mut spare_targets =
            Vec::from_iter(targets.into_iter().filter(|it| it.0 != self.target));
        spare_targets.sort_unstable();
        spare_targets.dedup_by_key(|it| it.0);
        spare_targets.iter().try_for_each(|&(cell, robot)| {
            Self::new(self.board.clone(), &self.robots, cell, robot).map(drop)
        })?;
        Ok(Self { spare_targets, ..self })
    }

    /// The target of this round, and then the others.
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        [(self.target, self.target_robot)].into_iter().chain(self.spare_targets.iter().copied())
    }

    /// The same position for another of its [`targets`](Self::targets), if one is in that cell.
    pub fn aimed_at(&self, cell: Cell) -> Option<Self> {
        let (target, target_robot) = self.targets().find(|it| it.0 == cell)?;
        Self { target, target_robot, ..self.clone() }.with_targets(self.targets()).ok()
    }

    /// The grid and its walls.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where each robot starts, by index.
    pub fn robots(&self) -> &[Cell] {
        &self.robots
    }

    /// The cell to stop on.
    pub fn target(&self) -> Cell {
        self.target
    }

    /// The robot that must stop there, or `None` if any may.
    pub fn target_robot(&self) -> Option<Robot> {
        self.target_robot
    }

    /// Whether the ricochet rule is on.
    pub fn ricochet_rule(&self) -> bool {
        self.ricochet_rule
    }

    /// The position before any move.
    pub fn start(&self) -> Position {
        let owed = if self.ricochet_rule { Axes::BOTH } else { Axes::NONE };
        let axes = Robot::ALL[..self.robots.len()]
            .iter()
            .map(|&robot| self.target_robot.is_none_or(|runner| runner == robot).then_some(owed));
        Position { robots: self.robots.clone(), axes: axes.collect() }
    }

    /// Makes a move, and returns the cell where the robot stops.
    ///
    /// # Errors
    ///
    /// The move is illegal. The position is unchanged.
    pub fn slide(&self, position: &mut Position, slide: Move) -> Result<Cell, Illegal> {
        let index = slide.robot.index();
        let &from = position.robots.get(index).ok_or(Illegal::NoRobot(slide.robot))?;
        let go =
            |(_, axes): (Cell, Option<Axes>), (cell, way)| (cell, axes.map(|axes| axes.after(way)));
        let (stop, axes) = self.way_of(position, slide).fold((from, position.axes[index]), go);
        if stop == from || self.board.deflector(stop).is_some() {
            return Err(Illegal::Blocked(slide));
        }
        let too_soon = stop == self.target && axes.is_some_and(|axes| axes != Axes::NONE);
        if too_soon && self.target_robot.is_some() {
            return Err(Illegal::Straight(slide));
        }
        // Where any robot may take the target, one that comes too soon can still help another.
        (position.robots[index], position.axes[index]) = (stop, axes.filter(|_| !too_soon));
        Ok(stop)
    }

    /// The cells that a robot would pass, each with the way in which it enters.
    fn way_of(
        &self,
        position: &Position,
        Move { robot, direction }: Move,
    ) -> impl Iterator<Item = (Cell, Direction)> {
        let from = position.robots.get(robot.index()).copied();
        let path = from.into_iter().flat_map(move |from| self.board.path(robot, from, direction));
        path.take_while(move |(cell, _)| Some(*cell) == from || !position.robots.contains(cell))
    }

    /// The deflectors at which a move would turn, each with the way in which the robot leaves.
    pub fn bends(&self, position: &Position, slide: Move) -> Vec<(Cell, Direction)> {
        let way = Vec::from_iter(self.way_of(position, slide));
        way.windows(2).filter(|it| it[0].1 != it[1].1).map(|it| (it[0].0, it[1].1)).collect()
    }

    /// The moves that can be made in a position.
    pub fn legal_moves(&self, position: &Position) -> Vec<Move> {
        let robots = Robot::ALL.iter();
        let moves = robots.flat_map(|&robot| Direction::ALL.map(|way| Move::from((robot, way))));
        moves.filter(|&slide| self.slide(&mut position.clone(), slide).is_ok()).collect()
    }

    /// Whether the target is taken.
    pub fn is_solved(&self, position: &Position) -> bool {
        position.runners().any(|(_, cell, axes)| cell == self.target && axes == Axes::NONE)
    }

    /// The position after some moves from the start.
    ///
    /// # Errors
    ///
    /// [`Fault::Illegal`], for the first move that cannot be made.
    pub fn after(&self, moves: &[Move]) -> Result<Position, Fault> {
        let mut position = self.start();
        for (index, &slide) in moves.iter().enumerate() {
            self.slide(&mut position, slide).map_err(|cause| Fault::Illegal { index, cause })?;
        }
        Ok(position)
    }

    /// Checks that some moves solve the puzzle, in however many.
    ///
    /// # Errors
    ///
    /// A move is illegal, or the target is not taken after the last.
    pub fn check(&self, moves: &[Move]) -> Result<(), Fault> {
        if self.is_solved(&self.after(moves)?) { Ok(()) } else { Err(Fault::Misses) }
    }

    /// The straight stretches of some moves from the start, up to the first illegal one: the move's
    /// number from 1, the way, and where the stretch begins and ends.
    pub(crate) fn legs(&self, moves: &[Move]) -> Vec<(usize, Move, Cell, Cell)> {
        let (mut position, mut legs) = (self.start(), Vec::new());
        for (number, &slide) in (1..).zip(moves) {
            let Some(&from) = position.robots.get(slide.robot.index()) else { break };
            let starts = [vec![(from, slide.direction)], self.bends(&position, slide)].concat();
            let Ok(stop) = self.slide(&mut position, slide) else { break };
            let ends = starts[1..].iter().map(|it| it.0).chain([stop]);
            legs.extend(
                starts.iter().zip(ends).map(|(&(from, direction), to)| {
                    (number, Move { direction, ..slide }, from, to)
                }),
            );
        }
        legs
    }

    /// The task in words: `red to c5`, or `any robot to c5`.
    pub(crate) fn task(&self) -> String {
        format!("{} to {}", self.target_robot.map_or("any robot", Robot::name), self.target)
    }
}
