//! A game with somebody in every seat.

use std::fmt;

use rand::SeedableRng;

use crate::{
    Bot, BotKind, ChaCha8Rng, Game, Illegal, Millis, Move, Player, Record, RecordError, Referee,
    Seat, Status, Turn, UnknownBot,
};

/// A game that runs by itself but for its people: it deals, moves the bots and calls time.
///
/// Its owner keeps the clock. A terminal or a server sleeps until a person acts or the next move is
/// [`due`](Self::due), and then calls [`advance`](Self::advance); a simulation just calls
/// [`step`](Self::step).
pub struct Session<G: Game> {
    record: Record<G>,
    bots: Vec<Option<Seated<G>>>,
    luck: ChaCha8Rng,
    /// The coming automatic move, if it has been worked out since the last move.
    coming: Option<Option<Coming<G>>>,
    last_actor: Seat,
}

struct Seated<G> {
    kind: &'static str,
    bot: Box<dyn Bot<G>>,
    rng: ChaCha8Rng,
    bookmark: usize,
    /// When it sat down.
    since: Millis,
}

impl<G: Game> Seated<G> {
    fn new(game: &G, kind: &str, rng: ChaCha8Rng, since: Millis) -> Result<Self, UnknownBot> {
        let kind = BotKind::<G>::named(kind)?;
        Ok(Self { kind: kind.name, bot: (kind.make)(game), rng, bookmark: 0, since })
    }
}

struct Coming<G: Game> {
    due: Millis,
    at: Millis,
    seat: Seat,
    action: G::Action,
    /// The kind of bot whose move it is. A timeout is nobody's.
    by: Option<&'static str>,
}

/// Why a session cannot start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SessionError {
    /// The players do not fill the seats.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// A player is a bot that the game does not have.
    #[error(transparent)]
    UnknownBot(#[from] UnknownBot),
    /// The rules refused a bot's move or their own timeout, which is a bug in the game.
    #[error("the automatic move {action:?} of {seat} was refused: {reason}")]
    #[non_exhaustive]
    Refused {
        /// Whose move it was.
        seat: Seat,
        /// The action, as text.
        action: String,
        /// The refusal, as text.
        reason: String,
    },
}

impl<G: Game> Session<G> {
    /// Seats the players and deals. Luck has a stream of its own, so a seed gives the same deal
    /// whoever plays.
    ///
    /// # Errors
    ///
    /// There is not one player for each seat, or a bot is unknown.
    pub fn new(game: G, players: Vec<Player>, rng: &mut ChaCha8Rng) -> Result<Self, SessionError> {
        Self::resume(Record::new(Referee::new(game), players)?, rng)
    }

    /// Goes on from the last move of a record, and from its time.
    ///
    /// # Errors
    ///
    /// A bot is unknown.
    pub fn resume(record: Record<G>, rng: &mut ChaCha8Rng) -> Result<Self, SessionError> {
        let mut luck = ChaCha8Rng::from_rng(rng);
        // With the seed that it began with, the game would otherwise see its first throws again.
        luck.set_stream(record.referee.moves().len() as u64);
        let mut bots = Vec::new();
        for player in &record.players {
            let rng = ChaCha8Rng::from_rng(rng);
            let seated = |kind| Seated::new(record.referee.game(), kind, rng, Millis::ZERO);
            bots.push(player.bot_kind().map(seated).transpose()?);
        }
        let last_actor = Seat(bots.len().saturating_sub(1));
        let mut session = Self { record, bots, luck, coming: None, last_actor };
        session.settle();
        Ok(session)
    }

    /// Notes in the record which seed the game began with.
    pub fn note_seed(&mut self, seed: u64) {
        self.record.seed = Some(seed.to_string());
    }

    /// The game so far, ready to be saved.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// The game as it stands. It never waits for chance.
    pub fn referee(&self) -> &Referee<G> {
        &self.record.referee
    }

    /// Has a bot play a person's seat from `now` on. The record notes each move that it makes.
    ///
    /// # Errors
    ///
    /// The bot is unknown.
    pub fn hand_over(
        &mut self,
        seat: Seat,
        kind: &str,
        now: Millis,
        rng: ChaCha8Rng,
    ) -> Result<(), UnknownBot> {
        self.bots[seat] = Some(Seated::new(self.record.referee.game(), kind, rng, now)?);
        self.coming = None;
        Ok(())
    }

    /// Gives a seat that was [handed over](Self::hand_over) back to its person.
    pub fn take_back(&mut self, seat: Seat) {
        if self.record.players[seat].bot_kind().is_none() && self.bots[seat].take().is_some() {
            self.coming = None;
        }
    }

    /// The kind of bot that plays a seat just now.
    pub fn bot_in(&self, seat: Seat) -> Option<&'static str> {
        self.bots[seat].as_ref().map(|seated| seated.kind)
    }

    /// Makes a person's move. Call [`advance`](Self::advance) first, for what was due before it.
    ///
    /// # Errors
    ///
    /// The move is illegal, and nothing has changed.
    pub fn act(
        &mut self,
        seat: Seat,
        action: G::Action,
        now: Millis,
    ) -> Result<(), Illegal<G::Refusal>> {
        self.record.referee.play(Move::Action { at: now, seat, action })?;
        self.last_actor = seat;
        self.coming = None;
        self.settle();
        Ok(())
    }

    /// When a bot will move or time will run out. `None` if the game is over or waits for people.
    ///
    /// This is where bots think.
    pub fn due(&mut self) -> Option<Millis> {
        if self.coming.is_none() {
            self.coming = Some(self.look_ahead());
        }
        self.coming.as_ref()?.as_ref().map(|coming| coming.due)
    }

    /// Makes the move that is [`due`](Self::due) next, and says whether there was one.
    ///
    /// # Errors
    ///
    /// The rules refused it.
    pub fn step(&mut self) -> Result<bool, SessionError> {
        let coming = self.coming.take().unwrap_or_else(|| self.look_ahead());
        let Some(Coming { at, seat, action, by, .. }) = coming else { return Ok(false) };
        let index = self.referee().moves().len();
        self.act(seat, action.clone(), at).map_err(|illegal| SessionError::Refused {
            seat,
            action: action.to_string(),
            reason: illegal.to_string(),
        })?;
        let stand_in = by.filter(|_| self.record.players[seat].bot_kind().is_none());
        self.record.stand_ins.extend(stand_in.map(|kind| (index, kind.to_owned())));
        Ok(true)
    }

    /// Makes every move that is due by `now`.
    ///
    /// # Errors
    ///
    /// The rules refused one.
    pub fn advance(&mut self, now: Millis) -> Result<(), SessionError> {
        while self.due().is_some_and(|due| due <= now) {
            self.step()?;
        }
        Ok(())
    }

    /// Deals and throws for as long as the game asks.
    fn settle(&mut self) {
        let referee = &mut self.record.referee;
        while referee.status() == Status::Chance {
            let chance = referee.game().roll(referee.state(), &mut self.luck);
            referee.play(Move::Chance(chance)).expect("a game accepts its own roll");
        }
    }

    /// The earliest of the bots' intents and the deadline. Ties go clockwise from the last to act.
    fn look_ahead(&mut self) -> Option<Coming<G>> {
        let referee = &self.record.referee;
        let (acting, now) = (referee.status().acting(), referee.now());
        let seats = self.last_actor.onwards(self.bots.len()).filter(|&seat| acting.contains(seat));
        let intents = seats.filter_map(|seat| {
            let Seated { kind, bot, rng, bookmark, since } = self.bots[seat].as_mut()?;
            let now = now.max(*since);
            let news: Vec<_> = referee.log().seen_by(Some(seat), *bookmark..).collect();
            *bookmark = referee.log().len();
            let view = referee.view(Some(seat));
            let turn = Turn { game: referee.game(), seat, view: &view, news: &news, now };
            let intent = bot.decide(&turn, rng)?;
            // Every move takes some time, so that bots cannot keep `advance` busy for ever.
            let at = now + intent.after.max(Millis(1));
            Some(Coming { due: at, at, seat, action: intent.action, by: Some(*kind) })
        });
        // A move at the very deadline is in time, so the timeout is called just after it.
        let timeout = referee.deadline().map(|deadline| Coming {
            due: deadline.at + Millis(1),
            at: deadline.at,
            seat: deadline.seat,
            action: deadline.action,
            by: None,
        });
        intents.chain(timeout).min_by_key(|coming| coming.at)
    }
}

impl<G: Game> fmt::Debug for Session<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("record", &self.record).finish_non_exhaustive()
    }
}
