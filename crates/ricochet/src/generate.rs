//! Puzzles to order.

#[cfg(feature = "sheets")]
mod several;

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::cell::MAX_SIDE;
use crate::{Board, Cell, Error, Limit, Moves, Outcome, Puzzle, Robot, Solver, Watch, layout};

/// How many puzzles a generator tries before it gives up.
const MAX_TRIES: usize = 20_000;
/// How many changes to a puzzle may fail to lengthen it before its board is dropped, for each move
/// that it has beyond [`COMMON`].
const PATIENCE: usize = 12;
/// Up to this length, a new board is as good a try as a change.
const COMMON: usize = 10;

/// Why a [`Generator`] made no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum NoPuzzle {
    /// Every try failed. That does not prove that there is no such puzzle.
    #[error("{MAX_TRIES} tries found no such puzzle: they are rare, or there are none")]
    NotFound,
    /// The watch stopped the search.
    #[error("the search for a puzzle was stopped")]
    Stopped,
}

/// Makes puzzles whose shortest solutions have a chosen length, on random boards in the retail style.
///
/// Every robot starts against a wall, and none on the target, which lies in a corner of two walls. No
/// robot that may take it starts in its row or its column, unless the ricochet rule is on or only
/// puzzles of one move will do.
///
/// ```
/// use rand::SeedableRng;
/// use ricochet::{Generator, UNWATCHED};
///
/// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
/// let generator = Generator::new(8..=10)?.with_size(12, 12)?.with_robots(3)?;
/// let (puzzle, solution) = generator.generate(&mut rng, UNWATCHED)?;
/// assert!((8..=10).contains(&solution.len()));
/// assert_eq!(puzzle.check(&solution), Ok(()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Form", try_from = "Form")]
pub struct Generator(Form);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Form {
    moves: [usize; 2],
    width: usize,
    height: usize,
    robots: usize,
    any_robot: bool,
    ricochet_rule: bool,
    /// The board, the targets and the number of robots to use.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    model: Option<Box<Puzzle>>,
}

impl From<Generator> for Form {
    fn from(generator: Generator) -> Self {
        generator.0
    }
}

impl TryFrom<Form> for Generator {
    type Error = Error;

    fn try_from(form: Form) -> Result<Self, Error> {
        let Form { moves: [least, most], width, height, robots, .. } = form;
        if least == 0 || least > most || most > Self::MAX_MOVES {
            Err(Error::Moves { least, most, limit: Self::MAX_MOVES })
        } else if width.min(height) < 5 || width.max(height) > MAX_SIDE {
            Err(Error::GeneratedSize(width, height))
        } else if !(1..=Robot::ALL.len()).contains(&robots) {
            Err(Error::Robots(robots))
        } else {
            Ok(Self(form))
        }
    }
}

impl Generator {
    /// The longest solution that may be asked for.
    pub const MAX_MOVES: usize = 40;

    /// Makes 16×16 puzzles with four robots, one of which has the target, and no ricochet rule.
    ///
    /// # Errors
    ///
    /// The range is empty, or not within 1 to [`MAX_MOVES`](Self::MAX_MOVES).
    pub fn new(moves: RangeInclusive<usize>) -> Result<Self, Error> {
        let moves = moves.into_inner().into();
        Form {
            moves,
            width: 16,
            height: 16,
            robots: 4,
            any_robot: false,
            ricochet_rule: false,
            model: None,
        }
        .try_into()
    }

    /// Sets the size of the board.
    ///
    /// # Errors
    ///
    /// A side is not from 5 to 16.
    pub fn with_size(self, width: usize, height: usize) -> Result<Self, Error> {
        Form { width, height, ..self.0 }.try_into()
    }

    /// Sets the number of robots.
    ///
    /// # Errors
    ///
    /// It is not from 1 to 5.
    pub fn with_robots(self, robots: usize) -> Result<Self, Error> {
        Form { robots, ..self.0 }.try_into()
    }

    /// Makes puzzles on the board of `model`, for any of its targets, with as many robots as it has.
    #[must_use]
    pub fn with_board_of(self, model: Puzzle) -> Self {
        Self(Form { model: Some(model.into()), ..self.0 })
    }

    /// Lets any robot take the target.
    #[must_use]
    pub fn with_any_robot(self, any_robot: bool) -> Self {
        Self(Form { any_robot, ..self.0 })
    }

    /// Puts the puzzles under the ricochet rule.
    #[must_use]
    pub fn with_ricochet_rule(self, ricochet_rule: bool) -> Self {
        Self(Form { ricochet_rule, ..self.0 })
    }

    /// The lengths that the shortest solutions may have.
    pub fn moves(&self) -> RangeInclusive<usize> {
        self.0.moves[0]..=self.0.moves[1]
    }

    /// A puzzle with a shortest solution. `watch` hears the share of the tries that are used.
    ///
    /// Long puzzles are rare, so one that comes near is changed, a robot at a time, while it grows.
    ///
    /// # Errors
    ///
    /// `watch` stops the search, or 20,000 tries find none.
    pub fn generate(
        &self,
        rng: &mut impl Rng,
        watch: Watch<'_>,
    ) -> Result<(Puzzle, Moves), NoPuzzle> {
        self.generate_within(Solver::new(), rng, watch)
    }

    /// The same generator for other lengths, which must be within its limits.
    pub(crate) fn with_moves(&self, moves: RangeInclusive<usize>) -> Self {
        Self(Form { moves: moves.into_inner().into(), ..self.0.clone() })
    }

    /// Generates a puzzle that a solver can solve within its memory limit.
    pub(crate) fn generate_within(
        &self,
        solver: Solver,
        rng: &mut impl Rng,
        watch: Watch<'_>,
    ) -> Result<(Puzzle, Moves), NoPuzzle> {
        let solver = solver.with_max_moves(*self.moves().end());
        let mut best: Option<(Draft, usize)> = None;
        let mut patience = 0;
        for tried in 0..MAX_TRIES {
            let watch = |_| watch(tried as f64 / MAX_TRIES as f64);
            watch(0.0).continue_value().ok_or(NoPuzzle::Stopped)?;
            best = best.filter(|_| patience > 0);
            let draft = match &best {
                Some((draft, _)) => draft.changed(rng),
                None => Draft::new(&self.0, rng),
            };
            patience -= usize::from(patience > 0);
            let Some(puzzle) = draft.puzzle(&self.0) else { continue };
            let moves = match solver.solve(&puzzle, &watch) {
                Outcome::Solved(moves) => moves,
                Outcome::Stopped { limit: Limit::Watch, .. } => return Err(NoPuzzle::Stopped),
                _ => continue,
            };
            if self.moves().contains(&moves.len()) {
                return Ok((puzzle, moves));
            }
            let record = best.as_ref().map_or(0, |&(_, length)| length);
            if moves.len() > record {
                patience = PATIENCE * moves.len().saturating_sub(COMMON);
            }
            if moves.len() >= record {
                best = Some((draft, moves.len()));
            }
        }
        Err(NoPuzzle::NotFound)
    }
}

/// A puzzle in the making.
#[derive(Clone)]
struct Draft {
    board: Board,
    /// Where a robot may start.
    places: Vec<Cell>,
    robots: Vec<Cell>,
    target: Cell,
    runner: Option<Robot>,
}

impl Draft {
    fn new(form: &Form, rng: &mut impl Rng) -> Self {
        if let Some(model) = &form.model {
            let (board, targets) = (model.board().clone(), Vec::from_iter(model.targets()));
            let &(target, runner) = targets.choose(rng).expect("a puzzle has a target");
            let is_place = |&cell: &Cell| {
                !board.is_blocked(cell) && board.deflector(cell).is_none() && cell != target
            };
            let places = Vec::from_iter(
                board.cells().filter(is_place).chain(model.robots().first().copied()),
            );
            let robots = places.sample(rng, model.robots().len()).copied().collect();
            return Self { board, places, robots, target, runner };
        }
        let mut board = Board::new(form.width, form.height).expect("the size is checked");
        let corners = layout::furnish(&mut board, rng);
        let target = *corners.choose(rng).expect("every board has room for a corner");
        let is_place = |&cell: &Cell| board.touches_wall(cell) && !board.is_blocked(cell);
        let places: Vec<_> =
            board.cells().filter(is_place).filter(|&cell| cell != target).collect();
        let robots = places.sample(rng, form.robots).copied().collect();
        let runner = Robot::ALL[..form.robots].choose(rng).copied();
        Self { board, places, robots, target, runner }
    }

    /// The same with one robot somewhere else.
    fn changed(&self, rng: &mut impl Rng) -> Self {
        let mut draft = self.clone();
        let robot = rng.random_range(0..self.robots.len());
        draft.robots[robot] = *self.places.choose(rng).expect("the edge is a wall");
        draft
    }

    /// The puzzle, unless two robots share a cell or one starts in line with its target.
    fn puzzle(&self, form: &Form) -> Option<Puzzle> {
        let runner = self.runner.filter(|_| !form.any_robot);
        let puzzle = Puzzle::new(self.board.clone(), &self.robots, self.target, runner).ok()?;
        let puzzle = puzzle.with_targets(form.model.iter().flat_map(|it| it.targets())).ok()?;
        let in_line = |cell: Cell| cell.x() == self.target.x() || cell.y() == self.target.y();
        let fair = form.moves[1] == 1
            || form.ricochet_rule
            || !puzzle.start().runners().any(|(_, cell, _)| in_line(cell));
        fair.then(|| puzzle.with_ricochet_rule(form.ricochet_rule))
    }
}
