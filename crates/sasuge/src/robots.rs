//! Ricochet Robots: find a shortest solution in your head, and submit it whole.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use mathgames_base::UNWATCHED;
use rand::RngExt;
use rand::seq::IndexedRandom;
use ricochet::{Cell, Direction, Fault, Generator, Move, Robot, Solver};
pub use ricochet::{Moves, Puzzle};
use serde::{Deserialize, Serialize};
use tabletop::{ChaCha8Rng, Millis};

use crate::action::verb;
use crate::stage::{Stage, Step, own_types, within};
use crate::{Flaw, ParseError};

/// The most moves that may be submitted at once.
pub(crate) const MAX_SUBMITTED: usize = 30;
const SIDE: usize = 16;
const ROBOTS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) struct Rules {
    min_moves: usize,
    pub(crate) max_moves: usize,
}

impl Default for Rules {
    fn default() -> Self {
        Self { min_moves: 8, max_moves: 10 }
    }
}

impl Rules {
    fn shortest(&self, puzzle: &Puzzle) -> Option<Moves> {
        Solver::new().with_max_moves(self.max_moves).solve(puzzle, UNWATCHED).solution()
    }
}

/// Whether the pieces stand as the rules want. Out of line with its target, a robot has to turn.
fn is_set_up(puzzle: &Puzzle) -> bool {
    let (board, target) = (puzzle.board(), puzzle.target());
    let is_placed =
        |&cell: &Cell| cell != target && board.touches_wall(cell) && !board.is_blocked(cell);
    let runner = puzzle.target_robot().map(|robot| puzzle.robots()[robot.index()]);
    (board.width(), board.height(), puzzle.robots().len()) == (SIDE, SIDE, ROBOTS)
        && !puzzle.ricochet_rule()
        && puzzle.robots().iter().all(is_placed)
        && runner.is_some_and(|cell| cell.x() != target.x() && cell.y() != target.y())
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    puzzle: Puzzle,
    pub(crate) optimum: usize,
}

/// What the player sees. The robots never move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RobotsView"))]
pub struct View {
    /// The board, the robots and the target.
    pub puzzle: Puzzle,
    /// The course allows no shorter optimum than this.
    pub min_moves: usize,
    /// Nor any longer than this.
    pub max_moves: usize,
}

/// What the player does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// `submit RN RE BS`: red north, red east, blue south.
    Submit(Moves),
}

/// Something that the player saw happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RobotsEvent"))]
pub enum Event {
    /// These moves are a shortest solution.
    Right(Moves),
    /// A mistake, which costs only time.
    #[non_exhaustive]
    Wrong {
        /// What was submitted.
        moves: Moves,
        /// Why it was rejected.
        rejection: Rejection,
    },
}

/// All that the player is told of a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RobotsRejection"))]
pub enum Rejection {
    /// Some move would slide no cells, or is of a robot that is not there.
    Illegal,
    /// The robot does not end on the target.
    Misses,
    /// It does, but fewer moves can do it.
    TooLong,
}

impl Stage for Rules {
    const VERBS: &[&str] = &["submit"];

    type Deal = Puzzle;
    own_types!();
    type Refusal = Infallible;

    fn title(&self) -> &'static str {
        "Ricochet Robots"
    }

    fn check(&self) -> Result<(), Flaw> {
        within("min_moves", self.min_moves, 2..=15)?;
        within("max_moves", self.max_moves, self.min_moves..=15)
    }

    fn deal(&self, rng: &mut ChaCha8Rng) -> Puzzle {
        let generator =
            Generator::new(self.min_moves..=self.max_moves).expect("the range was checked");
        loop {
            if let Ok((puzzle, _)) = generator.generate(rng, UNWATCHED) {
                return puzzle;
            }
        }
    }

    fn open(&self, puzzle: &Puzzle) -> Result<State, &'static str> {
        if !is_set_up(puzzle) {
            return Err("the board or its robots are not set up by the rules");
        }
        let optimum =
            self.shortest(puzzle).map(|moves| moves.len()).filter(|&moves| moves >= self.min_moves);
        let optimum = optimum.ok_or("it has no shortest solution of the course's length")?;
        Ok(State { puzzle: puzzle.clone(), optimum })
    }

    fn act(
        &self,
        state: &mut State,
        Action::Submit(moves): &Action,
        events: &mut Vec<Event>,
    ) -> Result<Step, Infallible> {
        let rejection = match state.puzzle.check(moves) {
            Ok(()) if moves.len() == state.optimum => {
                events.push(Event::Right(moves.clone()));
                return Ok(Step::Cleared);
            }
            Ok(()) => Rejection::TooLong,
            Err(Fault::Misses) => Rejection::Misses,
            Err(_) => Rejection::Illegal,
        };
        events.push(Event::Wrong { moves: moves.clone(), rejection });
        Ok(Step::Mistake)
    }

    fn view(&self, state: &State) -> View {
        View { puzzle: state.puzzle.clone(), min_moves: self.min_moves, max_moves: self.max_moves }
    }

    fn solve(&self, view: &View) -> Option<Action> {
        self.shortest(&view.puzzle).map(Action::Submit)
    }

    fn sample(&self, _: &View, rng: &mut ChaCha8Rng) -> Option<Action> {
        let length = rng.random_range(self.min_moves..=self.max_moves);
        let slide = |_| {
            Some(Move::from((*Robot::ALL[..ROBOTS].choose(rng)?, *Direction::ALL.choose(rng)?)))
        };
        (0..length).map(slide).collect::<Option<_>>().map(Action::Submit)
    }

    fn pace(&self, _: &View) -> Millis {
        Millis::seconds(10 * (self.min_moves + self.max_moves) as u64)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Submit(moves) = self;
        write!(f, "submit {moves}")
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let ("submit", moves) = verb(text) else {
            return Err(ParseError::new("expected a move such as: submit RN RE BS"));
        };
        let moves: Moves = moves.parse().map_err(ParseError::new)?;
        match moves.len() {
            1..=MAX_SUBMITTED => Ok(Self::Submit(moves)),
            _ => Err(ParseError::new(format_args!(
                "submit 1 to {MAX_SUBMITTED} moves, as in RN RE BS"
            ))),
        }
    }
}
