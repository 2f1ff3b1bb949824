//! Ricochet Robots: where robots slide to, shortest solutions, and puzzles.

use ricochet::{
    Cell, Direction, Fault, Generator, Illegal, Move, Moves, Outcome, Position, Puzzle, Robot,
    Solver,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::call::Call;
use crate::error::{Code, Detail, Error, Result, at_most};
use crate::extract::Json;
use crate::seed::Seed;
use crate::{Route, Weight};

const MAX_PUZZLE_BYTES: usize = 16_384;
const MAX_MOVES: usize = 1000;
pub(super) const SOLVER: Solver = Solver::new().with_memory_limit(256 << 20);

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("ricochet/position", position).about(
            "Where the robots are after some moves, and where each could slide. An `illegal` move \
             is refused with its `index`, and the `cause` `blocked`, `straight` or `no_robot`.",
        ),
        Route::post("ricochet/solution", solution).weighing(Weight::Search).about(
            "The fewest further moves. An `illegal` move is refused with its `index`, and the \
             `cause` `blocked`, `straight` or `no_robot`.",
        ),
        Route::post("ricochet/puzzle", puzzle).weighing(Weight::Search).about(
            "A new puzzle. If the search finds none of that length, the refusal is `out_of_time`.",
        ),
    ]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Play {
    /// Its JSON object, or a string with its code or drawing.
    puzzle: Value,
    /// Those that are made already.
    #[serde(default)]
    moves: Moves,
}

impl Play {
    fn puzzle(&self) -> Result<Puzzle> {
        at_most(self.moves.len(), MAX_MOVES, "moves")?;
        match &self.puzzle {
            Value::String(text) => read(text),
            form => Puzzle::deserialize(form).map_err(Error::bad_input),
        }
    }
}

pub(super) fn read(text: &str) -> Result<Puzzle> {
    at_most(text.len(), MAX_PUZZLE_BYTES, "bytes in a puzzle")?;
    text.parse().map_err(Error::bad_input)
}

fn illegal(fault: Fault) -> Error {
    let Fault::Illegal { index, cause } = fault else { return Error::internal(fault) };
    let cause = match cause {
        Illegal::NoRobot(_) => "no_robot",
        Illegal::Straight(_) => "straight",
        _ => "blocked",
    };
    Error::new(Code::Illegal, fault)
        .with_detail(Detail { index: Some(index), ..Detail::cause(cause) })
}

/// The deflectors at which a move would turn.
fn bends(puzzle: &Puzzle, position: &Position, slide: Move) -> Vec<Cell> {
    puzzle.bends(position, slide).into_iter().map(|(cell, _)| cell).collect()
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RicochetSight"))]
struct Sight {
    puzzle: Puzzle,
    /// The same puzzle, as a short string.
    code: String,
    /// The cell where each of the moves ended.
    stops: Vec<Cell>,
    /// The deflectors at which each of them turned.
    bends: Vec<Vec<Cell>>,
    /// Where they are now.
    robots: Position,
    /// Whether the target is taken.
    solved: bool,
    /// One for each robot and direction.
    slides: Vec<Slide>,
}

/// What a move would do.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RicochetSlide"))]
struct Slide {
    r#move: Move,
    stop: Option<Cell>,
    bends: Vec<Cell>,
    illegal: Option<Illegal>,
}

fn position(_: &Call<'_>, Json(play): Json<Play>) -> Result<Sight> {
    let puzzle = play.puzzle()?;
    let position = puzzle.after(&play.moves).map_err(illegal)?;
    let robots = Robot::ALL[..puzzle.robots().len()].iter();
    let moves = robots.flat_map(|&robot| Direction::ALL.map(|way| Move::from((robot, way))));
    let slide = |slide: Move| {
        let result = puzzle.slide(&mut position.clone(), slide);
        Slide {
            r#move: slide,
            stop: result.ok(),
            bends: bends(&puzzle, &position, slide),
            illegal: result.err(),
        }
    };
    let mut before = puzzle.start();
    let made = |&slide: &Move| {
        Some((bends(&puzzle, &before, slide), puzzle.slide(&mut before, slide).ok()?))
    };
    let (bends, stops) = play.moves.iter().map_while(made).unzip();
    Ok(Sight {
        code: puzzle.code(),
        stops,
        bends,
        solved: puzzle.is_solved(&position),
        slides: moves.map(slide).collect(),
        robots: position,
        puzzle,
    })
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RicochetStatus"))]
enum Status {
    Solved,
    Unreachable,
    /// At the limit of time or memory.
    Stopped,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RicochetShortest"))]
struct Shortest {
    status: Status,
    /// How many `moves` there are.
    length: Option<usize>,
    /// The fewest further moves, if `solved`.
    moves: Option<Moves>,
    /// No solution is shorter, if `stopped`.
    at_least: Option<usize>,
    /// Whether it was stopped by the limit of time.
    timed_out: bool,
}

fn solution(call: &Call<'_>, Json(play): Json<Play>) -> Result<Shortest> {
    let outcome =
        SOLVER.solve_after(&play.puzzle()?, &play.moves, &call.budget.watch()).map_err(illegal)?;
    let (status, moves, at_least) = match outcome {
        Outcome::Solved(moves) => (Status::Solved, Some(moves), None),
        Outcome::Unreachable => (Status::Unreachable, None, None),
        Outcome::Stopped { at_least, .. } => (Status::Stopped, None, Some(at_least)),
    };
    let length = moves.as_ref().map(|moves| moves.len());
    Ok(Shortest { status, length, moves, at_least, timed_out: call.budget.timed_out() })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Order {
    /// The least and the most moves of the shortest solution, within 1 to 40.
    moves: [usize; 2],
    /// From 5 to 16 (the default).
    width: Option<usize>,
    /// From 5 to 16 (the default).
    height: Option<usize>,
    /// From 1 to 5; 4 by default.
    robots: Option<usize>,
    /// Whether any robot may take the target.
    #[serde(default)]
    any_robot: bool,
    /// Whether it must turn first.
    #[serde(default)]
    ricochet_rule: bool,
    /// The code of a puzzle whose board, targets and number of robots to use.
    board: Option<String>,
    seed: Seed,
}

impl Order {
    fn generator(&self) -> Result<Generator, ricochet::Error> {
        let generator = Generator::new(self.moves[0]..=self.moves[1])?
            .with_size(self.width.unwrap_or(16), self.height.unwrap_or(16))?
            .with_robots(self.robots.unwrap_or(4))?;
        Ok(generator.with_any_robot(self.any_robot).with_ricochet_rule(self.ricochet_rule))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RicochetMade"))]
struct Made {
    puzzle: Puzzle,
    code: String,
    /// A shortest one.
    solution: Moves,
}

fn puzzle(call: &Call<'_>, Json(order): Json<Order>) -> Result<Made> {
    let generator = order.generator().map_err(Error::bad_input)?;
    let generator = order
        .board
        .as_deref()
        .map(read)
        .transpose()?
        .into_iter()
        .fold(generator, Generator::with_board_of);
    let made = generator.generate(&mut order.seed.rng(), &call.budget.watch());
    let none = |_| Error::new(Code::OutOfTime, "no puzzle of that length was found");
    let (puzzle, solution) = made.map_err(none)?;
    Ok(Made { code: puzzle.code(), puzzle, solution })
}
