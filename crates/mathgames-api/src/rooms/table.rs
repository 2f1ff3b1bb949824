//! Any game as text and JSON, so that one kind of room holds them all.

use dobble::race::Symbol;
use serde::Serialize;
use serde_json::Value;
use tabletop::{BotKind, ChaCha8Rng, Millis, Move, Player, Seat, Session, Status};

use super::hosted::Hosted;
use crate::error::{Code, Detail, Error, Result, to_json};
use crate::seed::Seed;

/// It bounds a room's memory and its file.
const MAX_MOVES: usize = 20_000;

/// A game that has not begun.
pub(super) trait Rules: Send {
    fn seat_count(&self) -> usize;
    fn to_json(&self) -> Value;
    /// The exact name of a kind of bot.
    fn bot(&self, name: &str) -> Result<&'static str>;
    /// `seed` is that of `rng`, if it has one.
    fn deal(
        &self,
        players: Vec<Player>,
        rng: ChaCha8Rng,
        seed: Option<Seed>,
    ) -> Result<Box<dyn Table>>;
    fn boxed(&self) -> Box<dyn Rules>;
}

impl<G: Hosted> Rules for G {
    fn seat_count(&self) -> usize {
        self.seats()
    }

    fn to_json(&self) -> Value {
        to_json(self)
    }

    fn bot(&self, name: &str) -> Result<&'static str> {
        BotKind::<G>::named(name).map(|kind| kind.name).map_err(Error::bad_input)
    }

    fn deal(
        &self,
        players: Vec<Player>,
        mut rng: ChaCha8Rng,
        seed: Option<Seed>,
    ) -> Result<Box<dyn Table>> {
        let mut session = Session::new(self.clone(), players, &mut rng).map_err(Error::internal)?;
        if let Some(seed) = seed {
            session.note_seed(seed.number());
        }
        Ok(Box::new(session))
    }

    fn boxed(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}

/// A game in progress, or over.
pub(super) trait Table: Send {
    fn players(&self) -> &[Player];
    /// Whether no move can follow: the game has ended, or has reached the limit of moves.
    fn is_over(&self) -> bool;
    /// Whether [`due`](Self::due) may take long.
    fn waits_for_slow_bot(&self) -> bool;
    fn move_count(&self) -> usize;
    /// The time of the last move.
    fn last_moved(&self) -> Millis;
    /// When a bot will move or time will run out. This is where bots think.
    fn due(&mut self) -> Option<Millis>;
    /// Makes the move that is due.
    fn step(&mut self) -> Result<()>;
    fn act(&mut self, seat: Seat, action: &str, now: Millis) -> Result<()>;
    /// Has a bot of this kind play a person's seat from `now` on.
    fn hand_over(&mut self, seat: Seat, kind: &str, now: Millis, rng: ChaCha8Rng) -> Result<()>;
    fn take_back(&mut self, seat: Seat);
    /// A move that the game advises, as text.
    fn hint(&self, seat: Seat) -> Option<String>;
    /// What `viewer` may know, with the events from the bookmark `from`.
    fn sight(&self, viewer: Option<Seat>, from: usize) -> Sight;
    /// The picture cards of the deal. Sorted, they tell nothing of where each lies.
    fn deck(&self) -> Vec<Vec<Symbol>>;
    /// The record, secrets and all.
    fn record(&self) -> String;
}

/// What a room has once its game has begun.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(super) struct Sight {
    status: Status,
    /// When time runs out, on the game's clock.
    deadline: Option<Millis>,
    /// What the asker may know, in the form that `x-games` gives for the game.
    view: Value,
    /// What the asker saw happen, each in the form that `x-games` gives for the game.
    events: Vec<Value>,
    /// The `from` of the next request.
    bookmark: usize,
    /// The one that was given, if any was.
    seed: Option<String>,
}

impl<G: Hosted> Table for Session<G> {
    fn players(&self) -> &[Player] {
        self.record().players()
    }

    fn is_over(&self) -> bool {
        self.referee().status().winners().is_some() || self.move_count() >= MAX_MOVES
    }

    fn waits_for_slow_bot(&self) -> bool {
        let acting = self.referee().status().acting();
        acting.iter().filter_map(|seat| self.bot_in(seat)).any(|kind| G::SLOW_BOTS.contains(&kind))
    }

    fn move_count(&self) -> usize {
        self.referee().moves().len()
    }

    fn last_moved(&self) -> Millis {
        self.referee().now()
    }

    fn due(&mut self) -> Option<Millis> {
        if self.move_count() < MAX_MOVES { self.due() } else { None }
    }

    fn step(&mut self) -> Result<()> {
        self.step().map(drop).map_err(Error::internal)
    }

    fn act(&mut self, seat: Seat, action: &str, now: Millis) -> Result<()> {
        if self.move_count() >= MAX_MOVES {
            let limit = format!("the limit is {MAX_MOVES} moves in a game");
            return Err(Error::new(Code::TooLarge, limit).with_detail(Detail::most(MAX_MOVES)));
        }
        let action = action.trim().parse();
        let action = action.map_err(|fault| Error::bad_input(fault).with_cause("action"))?;
        self.act(seat, action, now)
            .map_err(|illegal| Error::new(Code::Illegal, &illegal).with_cause(illegal))
    }

    fn hand_over(&mut self, seat: Seat, kind: &str, now: Millis, rng: ChaCha8Rng) -> Result<()> {
        self.hand_over(seat, kind, now, rng).map_err(Error::internal)
    }

    fn take_back(&mut self, seat: Seat) {
        self.take_back(seat);
    }

    fn hint(&self, seat: Seat) -> Option<String> {
        G::hint(self.referee(), seat).map(|action| action.to_string())
    }

    fn sight(&self, viewer: Option<Seat>, from: usize) -> Sight {
        let referee = self.referee();
        let bookmark = referee.log().len();
        let events = referee.log().seen_by(viewer, from.min(bookmark)..);
        Sight {
            status: referee.status(),
            deadline: referee.deadline().map(|deadline| deadline.at),
            view: to_json(G::show(referee, viewer)),
            events: events.map(to_json).collect(),
            bookmark,
            seed: self.record().seed().map(str::to_owned),
        }
    }

    fn deck(&self) -> Vec<Vec<Symbol>> {
        let Some(Move::Chance(deal)) = self.referee().moves().first() else { return Vec::new() };
        let mut cards = G::picture_cards(deal);
        cards.iter_mut().for_each(|card| card.sort_unstable());
        cards.sort_unstable();
        cards
    }

    fn record(&self) -> String {
        self.record().to_string()
    }
}
