//! A puzzle drawn in characters: a line for each row, with `|` and `_` for walls.

use std::fmt;

use crate::{Cell, Deflector, Direction, Move, Position, Puzzle, Robot, Slant};

/// What a piece of a drawing shows, for a terminal to colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Wall,
    /// Empty cells and the margins.
    Faint,
    Robot(Robot),
    Target(Option<Robot>),
    Trail(Robot),
}

/// A line of a drawing.
pub(crate) type Line = Vec<(String, Ink)>;

pub(super) const TARGET: char = '*';
pub(super) const ANY_TARGET: char = '?';
pub(super) const BLOCKED: char = '#';

/// Draws the robots of a position, and the trails of `moves` from the start: arrows, and each move's
/// number where it ends.
pub(crate) fn lines(puzzle: &Puzzle, position: &Position, moves: &[Move]) -> Vec<Line> {
    let board = puzzle.board();
    let marks = marks(puzzle, position, moves);
    let letters = (0..board.width()).map(|x| format!("   {}", Cell::column_letter(x)));
    let mut lines = vec![
        vec![(format!(" {}", letters.collect::<String>()), Ink::Faint)],
        vec![(format!("   {}", "_".repeat(4 * board.width() - 1)), Ink::Wall)],
    ];
    for y in 0..board.height() {
        let mut line = vec![(format!("{:2}", y + 1), Ink::Faint), ("|".to_owned(), Ink::Wall)];
        for cell in (0..board.width()).map(|x| Cell::at(x, y)) {
            let floor = |cell| if board.has_wall(cell, Direction::South) { "_" } else { " " };
            let mark = &marks[cell.index()];
            let width: usize = mark.iter().map(|(text, _)| text.chars().count()).sum();
            let east = match board.step(cell, Direction::East) {
                None => "|",
                Some(next) if floor(next) == floor(cell) => floor(cell),
                Some(_) => " ",
            };
            line.push((floor(cell).to_owned(), Ink::Wall));
            line.extend(mark.iter().cloned());
            line.push((floor(cell).repeat(2 - width) + east, Ink::Wall));
        }
        lines.push(line);
    }
    lines
}

/// What stands in each cell: one or two characters.
fn marks(puzzle: &Puzzle, position: &Position, moves: &[Move]) -> Vec<Line> {
    let board = puzzle.board();
    let mark = |text: &dyn ToString, ink| vec![(text.to_string(), ink)];
    let mut marks = vec![mark(&'.', Ink::Faint); 256];
    for cell in board.cells().filter(|&cell| board.is_blocked(cell)) {
        marks[cell.index()] = mark(&BLOCKED, Ink::Wall);
    }
    let legs = puzzle.legs(moves);
    for &(_, Move { robot, direction }, from, to) in &legs {
        for cell in board.ray(from, direction).take_while(|&cell| cell != to) {
            marks[cell.index()] = mark(&direction.arrow(), Ink::Trail(robot));
        }
    }
    for &(number, slide, _, to) in legs.iter().rev().filter(|leg| leg.0 < 100) {
        marks[to.index()] = mark(&number, Ink::Trail(slide.robot));
    }
    for (&robot, cell) in Robot::ALL.iter().zip(position.robots()) {
        marks[cell.index()] = mark(&robot, Ink::Robot(robot));
    }
    let small = |robot: Robot| robot.letter().to_ascii_lowercase();
    for (cell, owner) in puzzle.targets() {
        let sign = if cell == puzzle.target() { TARGET } else { owner.map_or(ANY_TARGET, small) };
        marks[cell.index()].retain(|(_, ink)| matches!(ink, Ink::Robot(_)));
        marks[cell.index()].push((sign.to_string(), Ink::Target(owner)));
    }
    for &Deflector { cell, slant, robot } in board.deflectors() {
        let line = if slant == Slant::Rising { '/' } else { '\\' };
        marks[cell.index()] = mark(&format!("{line}{}", small(robot)), Ink::Target(Some(robot)));
    }
    marks
}

/// The line under a drawing, which says what the drawing cannot.
pub(crate) fn caption(puzzle: &Puzzle) -> String {
    let rule = if puzzle.ricochet_rule() { ", ricochet rule" } else { "" };
    format!("Goal: {}{rule}", puzzle.task())
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in lines(self, &self.start(), &[]) {
            writeln!(f, "{}", line.into_iter().map(|(text, _)| text).collect::<String>())?;
        }
        writeln!(f, "{}", caption(self))
    }
}
