//! One game, move by move.

use serde::Serialize;

use crate::{Deadline, Game, Log, Millis, Seat, Status};

/// A step of a game.
#[derive(Clone, Debug)]
pub enum Move<G: Game> {
    /// Luck, which takes no time.
    Chance(G::Chance),
    /// A seat's action, or its timeout.
    Action {
        /// When it was made.
        at: Millis,
        /// Who made it.
        seat: Seat,
        /// What it was.
        action: G::Action,
    },
}

/// Why a move was refused. `R` is the game's [`Refusal`](Game::Refusal).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Illegal<R> {
    /// No move follows the last.
    #[error("the game is over")]
    Over,
    /// The seat is not free to act.
    #[error("{0} may not act now")]
    OutOfTurn(Seat),
    /// An outcome of chance came where the game waits for a seat.
    #[error("nothing is to be dealt or thrown now")]
    NoChanceDue,
    /// The move is dated before the previous one.
    #[error("this is earlier than the move before it")]
    Backdated,
    /// The move is dated after a deadline.
    #[error("the time for that has run out")]
    TooLate,
    /// The game's own rules forbid it.
    #[error(transparent)]
    Refused(R),
}

/// A game in progress, with all that has happened in it. It takes only legal moves.
///
/// A referee draws no random number and reads no clock, so the same moves always give the same game.
#[derive(Clone, Debug)]
pub struct Referee<G: Game> {
    game: G,
    state: G::State,
    moves: Vec<Move<G>>,
    log: Log<G::Event>,
    now: Millis,
}

impl<G: Game> Referee<G> {
    /// A game in which nothing has been dealt yet.
    pub fn new(game: G) -> Self {
        let state = game.start();
        Self { game, state, moves: Vec::new(), log: Log::default(), now: Millis::ZERO }
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// The move is illegal, and nothing has changed.
    pub fn play(&mut self, step: Move<G>) -> Result<(), Illegal<G::Refusal>> {
        match (&step, self.status()) {
            (_, Status::Over(_)) => return Err(Illegal::Over),
            (Move::Chance(_), Status::Acting(_)) => return Err(Illegal::NoChanceDue),
            (Move::Chance(chance), Status::Chance) => {
                let resolved = self.game.resolve(&mut self.state, chance, self.now, &mut self.log);
                resolved.map_err(Illegal::Refused)?;
            }
            (&Move::Action { at, seat, ref action }, _) => {
                self.admit(at, seat, action)?;
                let acted = self.game.act(&mut self.state, seat, action, at, &mut self.log);
                acted.map_err(Illegal::Refused)?;
                self.now = at;
            }
        }
        self.moves.push(step);
        Ok(())
    }

    /// Checks that an action comes in its turn and in time.
    fn admit(&self, at: Millis, seat: Seat, action: &G::Action) -> Result<(), Illegal<G::Refusal>> {
        match self.deadline() {
            _ if at < self.now => Err(Illegal::Backdated),
            Some(due) if at > due.at => Err(Illegal::TooLate),
            Some(due) if (at, seat, action) == (due.at, due.seat, &due.action) => Ok(()),
            _ if self.status().acting().contains(seat) => Ok(()),
            _ => Err(Illegal::OutOfTurn(seat)),
        }
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The whole state, secrets included. Players get a [`view`](Self::view).
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// What the game waits for.
    pub fn status(&self) -> Status {
        self.game.status(&self.state)
    }

    /// What `viewer` may see. `None` is an onlooker.
    pub fn view(&self, viewer: Option<Seat>) -> G::View {
        self.game.view(&self.state, viewer)
    }

    /// The next timeout, if seats are acting against a clock.
    pub fn deadline(&self) -> Option<Deadline<G::Action>> {
        let Status::Acting(_) = self.status() else { return None };
        self.game.deadline(&self.state).map(|due| Deadline { at: due.at.max(self.now), ..due })
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move<G>] {
        &self.moves
    }

    /// How many of the moves were actions.
    pub fn action_count(&self) -> usize {
        self.moves.iter().filter(|step| matches!(step, Move::Action { .. })).count()
    }

    /// The events so far.
    pub fn log(&self) -> &Log<G::Event> {
        &self.log
    }

    /// The time of the last move.
    pub fn now(&self) -> Millis {
        self.now
    }
}
