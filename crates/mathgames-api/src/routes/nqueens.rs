//! N-Queens completion: what a position attacks, how it is completed, and puzzles.

use nqueens::{Board, Puzzle, Rules, Square};
use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;
use crate::seed::Seed;
use crate::{Route, Weight};

const SIZE: u32 = 32;
const QUEENS: usize = 64;
/// Completions are counted if no more queens than this are missing.
const COUNTED_ROWS: usize = 12;

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("nqueens/position", position).about("What the queens of a position attack."),
        Route::post("nqueens/solution", solution)
            .weighing(Weight::Search)
            .about("A completion of a position, and how many there are."),
        Route::post("nqueens/puzzle", puzzle)
            .weighing(Weight::Search)
            .about("A new puzzle. There is none of size 2 or 3."),
    ]
}

/// A square, counted from 1 at the top left.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "QueensSquare"))]
struct Place {
    row: u32,
    column: u32,
}

impl From<Square> for Place {
    fn from(square: Square) -> Self {
        Self { row: square.row + 1, column: square.column + 1 }
    }
}

fn squares(places: &[Place]) -> Result<Vec<Square>> {
    let square =
        |place: &Place| Some(Square::new(place.row.checked_sub(1)?, place.column.checked_sub(1)?));
    let squares: Option<_> = places.iter().map(square).collect();
    squares.ok_or_else(|| Error::bad_input("rows and columns count from 1"))
}

fn places(squares: impl Iterator<Item = Square>) -> Vec<Place> {
    squares.map(Place::from).collect()
}

pub(super) fn check_size(n: u32) -> Result<()> {
    if n == 0 {
        return Err(Error::bad_input("a board needs at least one row"));
    }
    at_most(n, SIZE, "rows")
}

/// Running out of time is the only failure that is left on a board of these sizes.
pub(super) fn stopped(call: &Call<'_>, error: nqueens::Error) -> Error {
    if error == nqueens::Error::Stopped { call.budget.spent() } else { Error::internal(error) }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "QueensPosition"))]
pub(super) struct Position {
    n: u32,
    #[serde(default)]
    queens: Vec<Place>,
    #[serde(default)]
    blocked: Vec<Place>,
}

impl Position {
    pub(super) fn board(&self) -> Result<Board> {
        check_size(self.n)?;
        at_most(self.queens.len(), QUEENS, "queens")?;
        at_most(self.blocked.len(), (SIZE * SIZE) as usize, "blocked squares")?;
        let (queens, blocked) = (squares(&self.queens)?, squares(&self.blocked)?);
        let board = Board::new(self.n).and_then(|it| it.with_queens(queens)?.with_blocked(blocked));
        board.map_err(Error::bad_input)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "QueensThreats"))]
struct Threats {
    n: u32,
    /// Whether the queens are a whole solution.
    valid: bool,
    /// Each pair of queens that share a line.
    attacks: Vec<[Place; 2]>,
    /// The squares in line with a queen other than their own.
    attacked: Vec<Place>,
}

fn position(_: &Call<'_>, Json(position): Json<Position>) -> Result<Threats> {
    let board = position.board()?;
    let (n, queens) = (board.size(), board.queens());
    let sees = |queen: Square, square: Square| Rules::Standard.attacks(n, queen, square);
    let pairs = queens.iter().flat_map(|&first| queens.iter().map(move |&second| [first, second]));
    let attacks = pairs.filter(|&[first, second]| first < second && sees(first, second));
    let all = (0..n * n).map(|index| Square::new(index / n, index % n));
    let is_attacked =
        |&square: &Square| queens.iter().any(|&queen| queen != square && sees(queen, square));
    Ok(Threats {
        n,
        valid: board.check(Rules::Standard).is_ok(),
        attacks: attacks.map(|pair| pair.map(Place::from)).collect(),
        attacked: places(all.filter(is_attacked)),
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "QueensCompletion"))]
struct Completion {
    n: u32,
    /// Whether the position can be completed.
    solvable: bool,
    /// The squares of one completion.
    solution: Option<Vec<Place>>,
    /// The number of completions. It is `null` if there are some and over 12 queens are missing, or
    /// if time ran out.
    count: Option<String>,
    timed_out: bool,
}

fn solution(call: &Call<'_>, Json(position): Json<Position>) -> Result<Completion> {
    let board = position.board()?;
    let (n, watch) = (board.size(), call.budget.watch());
    let found = board.complete(&watch).map_err(|error| stopped(call, error))?;
    let count = match found {
        None => Some(0),
        Some(_) if n as usize > board.queens().len() + COUNTED_ROWS => None,
        Some(_) => board.count_completions(&watch).ok(),
    };
    Ok(Completion {
        n,
        solvable: found.is_some(),
        solution: found.map(|solution| places(solution.queens())),
        count: count.map(|count| count.to_string()),
        timed_out: call.budget.timed_out(),
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Order {
    n: u32,
    seed: Seed,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "QueensPuzzle"))]
struct Made {
    n: u32,
    /// Clues with exactly one completion, and more if any is taken off.
    queens: Vec<Place>,
    /// That completion.
    solution: Vec<Place>,
}

fn puzzle(call: &Call<'_>, Json(Order { n, seed }): Json<Order>) -> Result<Made> {
    check_size(n)?;
    let made = Puzzle::random(n, &mut seed.rng(), &call.budget.watch())
        .map_err(|error| stopped(call, error))?;
    let made = made.ok_or_else(|| Error::bad_input(format!("{n} queens have no solution")))?;
    let queens = places(made.board().queens().iter().copied());
    Ok(Made { n, queens, solution: places(made.solution().queens()) })
}
