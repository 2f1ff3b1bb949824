//! Boards with deflectors, on which no two robots are alike: A* over whole positions. The estimate
//! is the moves that a robot would need if it could stop anywhere.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::{Limit, Outcome, Solver};
use crate::puzzle::{Axes, Footing};
use crate::{Cell, Direction, Move, Position, Puzzle, Robot, Watch};

/// What a position takes in the table and the queue, with room to grow.
const BYTES_EACH: usize = 96;
const FAR: u8 = u8::MAX;
/// A robot's cell, and above it 0 or else 4 more than its axes.
const BITS: usize = 11;

fn estimates(puzzle: &Puzzle, robot: Robot) -> [u8; 256] {
    let (board, mut moves) = (puzzle.board(), [FAR; 256]);
    moves[puzzle.target().index()] = 0;
    for round in 1..FAR {
        let reaches = |cell: &Cell| {
            let mut passed =
                Direction::ALL.into_iter().flat_map(|way| board.path(robot, *cell, way));
            moves[cell.index()] == FAR
                && board.deflector(*cell).is_none()
                && passed.any(|it| moves[it.0.index()] < round)
        };
        let next = Vec::from_iter(board.cells().filter(reaches));
        if next.is_empty() {
            break;
        }
        next.into_iter().for_each(|cell| moves[cell.index()] = round);
    }
    moves
}

pub(super) fn search(
    solver: &Solver,
    puzzle: &Puzzle,
    from: &Position,
    watch: Watch<'_>,
) -> Outcome {
    let robots = &Robot::ALL[..puzzle.robots().len()];
    let tables = Vec::from_iter(robots.iter().map(|&robot| estimates(puzzle, robot)));
    let estimate = |at: &Position| {
        at.runners()
            .map(|(robot, cell, _)| tables[robot.index()][cell.index()])
            .min()
            .filter(|&it| it != FAR)
    };
    let packed = |at: &Position| {
        let bits = |Footing(cell, axes)| {
            cell.index() as u64 | axes.map_or(0, |it| 4 + u64::from(it.0)) << 8
        };
        robots.iter().fold(0, |key, &robot| key | bits(at.footing(robot)) << (BITS * robot.index()))
    };
    // For each position: the moves to it, and the position and the move before.
    let mut ways = HashMap::from([(packed(from), (0_u16, 0, None::<Move>))]);
    let (mut queues, mut at, mut bound) = (vec![vec![(packed(from), 0)]], from.clone(), 0);
    let room = solver.memory_limit / BYTES_EACH;
    for turn in 0_u64.. {
        while queues.get(bound).is_some_and(Vec::is_empty) {
            bound += 1;
        }
        let Some((key, made)) = queues.get_mut(bound).and_then(Vec::pop) else { break };
        let is_stopped =
            turn % 1024 == 0 && watch(ways.len() as f64 / room.max(1) as f64).is_break();
        let limits = [
            (bound > solver.max_moves, Limit::Moves),
            (ways.len() > room, Limit::Memory),
            (is_stopped, Limit::Watch),
        ];
        if let Some((_, limit)) = limits.into_iter().find(|it| it.0) {
            return Outcome::Stopped { limit, at_least: bound };
        }
        if ways[&key].0 < made {
            continue;
        }
        for &robot in robots {
            let bits = key >> (BITS * robot.index());
            at.put_back(
                robot,
                Footing(
                    Cell(bits as u8),
                    (bits >> 10 & 1 == 1).then_some(Axes((bits >> 8) as u8 & 3)),
                ),
            );
        }
        if puzzle.is_solved(&at) {
            let back = std::iter::successors(ways.get(&key), |it| {
                ways.get(&it.1).filter(|_| it.2.is_some())
            });
            return Outcome::Solved(
                Vec::from_iter(back.filter_map(|it| it.2)).into_iter().rev().collect(),
            );
        }
        for slide in
            robots.iter().flat_map(|&robot| Direction::ALL.map(|way| Move::from((robot, way))))
        {
            let before = at.footing(slide.robot);
            if let Some(left) = puzzle.slide(&mut at, slide).ok().and_then(|_| estimate(&at)) {
                let (next, way, total) = (
                    packed(&at),
                    (made + 1, key, Some(slide)),
                    usize::from(made) + 1 + usize::from(left),
                );
                let entry = ways.entry(next);
                if !matches!(&entry, Entry::Occupied(known) if known.get().0 <= way.0) {
                    entry.insert_entry(way);
                    queues.resize(queues.len().max(total + 1), Vec::new());
                    queues[total].push((next, way.0));
                }
            }
            at.put_back(slide.robot, before);
        }
    }
    Outcome::Unreachable
}
