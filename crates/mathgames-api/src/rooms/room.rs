//! One room: who sits where, and the game between them.

use std::time::Duration;

use dobble::race::Symbol;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabletop::{Millis, Player, Seat, Seats};

use super::games::Kind;
use super::people::{People, Person, Presence};
use super::play::Play;
use super::table::{Rules, Sight};
use super::token::Token;
use crate::error::{Code, Error, Result, at_most};
use crate::platform::unguessable;
use crate::seed::Seed;
use crate::{Platform, RoomId};

/// Rules may hold a word list, and are saved with every move.
const MAX_RULES_BYTES: usize = 256 << 10;
const MAX_MOVE_BYTES: usize = 4096;
const MAX_MOVE_ID_BYTES: usize = 64;
/// That of whoever opens a room.
pub(crate) const FIRST: Seat = Seat(0);

/// All of a room but its game's moves.
#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    id: RoomId,
    game: String,
    rules: Value,
    /// The kind of bot for the seats that nobody takes.
    bot: String,
    #[serde(flatten)]
    people: People,
    /// The room of the rematch.
    next: Option<RoomId>,
    /// How often the room has changed.
    changes: u64,
}

pub(crate) struct Room {
    plan: Plan,
    rules: Box<dyn Rules>,
    play: Option<Play>,
}

/// A person's move.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Move {
    /// As in the game's records.
    action: String,
    /// Any name for the move. If one of the seat's last 16 moves had it, nothing is made again, so a
    /// move whose answer was lost can be sent once more.
    id: Option<String>,
    /// Refuse the move as `stale` unless the room is still at this version.
    version: Option<u64>,
}

/// What a seat needs to come back.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Ticket {
    room: RoomId,
    seat: Seat,
    token: Token,
}

/// A room as one viewer may see it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Snapshot {
    room: RoomId,
    game: String,
    /// They never change, and are left out if the request has `from`.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Value>,
    /// It rises with every change.
    version: u64,
    /// The asker's; `null` for an onlooker.
    seat: Option<Seat>,
    /// Who is in each seat; `null` while it is empty.
    players: Vec<Option<Player>>,
    /// The people's seats that a bot plays just now.
    stand_ins: Seats,
    #[serde(flatten)]
    presence: Presence,
    /// The game's clock. Each move is timed as it arrives.
    now: Millis,
    /// The room of the rematch.
    next: Option<RoomId>,
    #[serde(flatten)]
    sight: Option<Sight>,
}

impl Room {
    pub(crate) fn new(
        kind: &Kind,
        rules: &Value,
        bot: Option<&str>,
        host: Person,
        platform: &dyn Platform,
    ) -> Result<Self> {
        at_most(rules.to_string().len(), MAX_RULES_BYTES, "bytes in a game's rules")?;
        Self::with_rules(
            kind.name,
            (kind.admit)(rules)?,
            bot.unwrap_or(kind.usual_bot),
            host,
            platform,
        )
    }

    fn with_rules(
        game: &str,
        rules: Box<dyn Rules>,
        bot: &str,
        host: Person,
        platform: &dyn Platform,
    ) -> Result<Self> {
        let plan = Plan {
            id: RoomId::new(platform)?,
            game: game.to_owned(),
            rules: rules.to_json(),
            bot: rules.bot(bot)?.to_owned(),
            people: People::alone(host, FIRST),
            next: None,
            changes: 0,
        };
        Ok(Self { plan, rules, play: None })
    }

    /// Goes on from a `record` in place of a deal, with the host in the seat of its one person.
    pub(crate) fn go_on(&mut self, record: &str, platform: &dyn Platform) -> Result<Seat> {
        let kind = Kind::named(self.game())?;
        if !kind.goes_on {
            return Err(Error::bad_input("only Prime Daifugo goes on from a record"));
        }
        at_most(record.len(), MAX_RULES_BYTES, "bytes in a record")?;
        let table = (kind.resume)(record, &mut unguessable(platform)?).map_err(Error::bad_input)?;
        let players = table.players();
        let people = Seat::all(players.len()).filter(|seat| players[seat.0].bot_kind().is_none());
        let [seat] = Vec::from_iter(people)[..] else {
            return Err(Error::bad_input("the record must have one person, and bots"));
        };
        if players.len() != self.rules.seat_count() {
            return Err(Error::bad_input(
                "the record has another number of players than the rules",
            ));
        }
        self.plan.people = People::alone(self.opener(), seat);
        self.play = Some(Play::new(table, platform.now()));
        self.plan.changes += 1;
        Ok(seat)
    }

    /// The room that was stored. Its clock goes on from the last move.
    pub(super) fn restore(
        mut plan: Plan,
        record: Option<&str>,
        platform: &dyn Platform,
    ) -> Result<Self> {
        let kind = Kind::named(&plan.game)?;
        let rules = (kind.rules)(&plan.rules)?;
        let resume = |text| (kind.resume)(text, &mut unguessable(platform)?);
        let (seats, table) = (rules.seat_count(), record.map(resume).transpose()?);
        let people: Vec<Seat> = plan.people.iter().map(|(seat, _)| seat).collect();
        let is_of_people = |players: &[Player]| {
            let of_record =
                Seat::all(players.len()).filter(|&it| players[it.0].bot_kind().is_none());
            players.len() == seats && of_record.eq(people.iter().copied())
        };
        if !plan.people.fit(seats) || table.as_ref().is_some_and(|it| !is_of_people(it.players())) {
            return Err(Error::internal("its people do not fit the seats of its game"));
        }
        at_most(plan.changes, 1 << 53, "changes to a room")?;
        let now = platform.now();
        let mut play = table.map(|table| Play::new(table, now));
        for seat in people {
            // Everybody gets time to come back.
            plan.people[seat].note_request(now);
            if let Some(play) = play.as_mut().filter(|_| plan.people[seat].has_stand_in) {
                play.hand_over(seat, &plan.bot, now, unguessable(platform)?)?;
            }
        }
        Ok(Self { plan, rules, play })
    }

    /// What [`restore`](Self::restore) needs.
    pub(super) fn parts(&self) -> (&Plan, Option<String>) {
        (&self.plan, self.play.as_ref().map(|play| play.table.record()))
    }

    pub(crate) fn id(&self) -> &RoomId {
        &self.plan.id
    }

    pub(crate) fn game(&self) -> &str {
        &self.plan.game
    }

    pub(super) fn version(&self) -> u64 {
        self.plan.changes
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.table.is_over())
    }

    /// The seat of whoever has sent a request at the instant `now`.
    pub(crate) fn visit(&mut self, token: Option<&str>, now: Duration) -> Result<Seat> {
        let seat = self.plan.people.seat_of(token)?;
        self.plan.people[seat].note_request(now);
        Ok(seat)
    }

    /// Notes that the people with these tokens are here, and tells who else is.
    pub(crate) fn roll_call(&mut self, tokens: &[String], now: Duration) -> Presence {
        let people = &mut self.plan.people;
        for token in tokens {
            if let Ok(seat) = people.seat_of(Some(token)) {
                people[seat].note_here(now);
            }
        }
        people.presence(now)
    }

    /// Whether a token has a seat.
    pub(crate) fn seats(&self, token: &str) -> bool {
        self.plan.people.seat_of(Some(token)).is_ok()
    }

    pub(crate) fn ticket(&self, seat: Seat) -> Ticket {
        Ticket { room: self.id().clone(), seat, token: self.plan.people[seat].token.clone() }
    }

    /// Seats a person, unless that is done already.
    pub(crate) fn join(&mut self, person: Person, now: Duration) -> Result<Ticket> {
        let seat = match self.plan.people.find(&person) {
            Some(seat) => seat,
            None if self.play.is_some() => {
                return Err(Error::conflict("started", "the game has begun"));
            }
            None => {
                let seat = self.plan.people.seat(person, self.rules.seat_count())?;
                self.plan.changes += 1;
                seat
            }
        };
        self.plan.people[seat].note_request(now);
        Ok(self.ticket(seat))
    }

    /// Frees `seat` before the game, or has a bot play it during the game, at the wish of `asker`.
    pub(crate) fn vacate(
        &mut self,
        asker: Seat,
        seat: Seat,
        platform: &dyn Platform,
    ) -> Result<()> {
        let now = platform.now();
        self.advance(now)?;
        let Plan { people, bot, changes, .. } = &mut self.plan;
        if people.get(seat).is_none_or(|person| person.has_stand_in) {
            return Ok(());
        }
        let is_hosting = self.play.is_none() && people.host(now) == Some(asker);
        if !(asker == seat || is_hosting || people.is_away(seat, now)) {
            return Err(Error::conflict("here", "that player is still here"));
        }
        match &mut self.play {
            None => people.free(seat),
            Some(play) if play.table.is_over() => return Ok(()),
            Some(play) => {
                play.hand_over(seat, bot, now, unguessable(platform)?)?;
                people[seat].has_stand_in = true;
            }
        }
        *changes += 1;
        Ok(())
    }

    /// Gives a seat back to its person, if a bot has it.
    pub(crate) fn take_back(&mut self, seat: Seat) {
        if let Some(play) = self.play.as_mut().filter(|_| self.plan.people[seat].has_stand_in) {
            play.take_back(seat);
            self.plan.people[seat].has_stand_in = false;
            self.plan.changes += 1;
        }
    }

    /// Refuses all but the host.
    pub(crate) fn ensure_host(&self, seat: Seat, now: Duration) -> Result<()> {
        let refusal = || Error::new(Code::NotHost, "only the host may start the game");
        (self.plan.people.host(now) == Some(seat)).then_some(()).ok_or_else(refusal)
    }

    /// Seats bots in the empty seats, and deals. A game that has begun goes on as it is.
    pub(crate) fn start(&mut self, seed: Option<Seed>, platform: &dyn Platform) -> Result<()> {
        if self.play.is_some() {
            return Ok(());
        }
        let is_free = |name: &String| self.plan.people.iter().all(|(_, it)| it.name != *name);
        let names = (1..).map(|number| format!("Bot {number}")).filter(is_free);
        let mut bots = names.map(|name| Player::bot(name, &self.plan.bot));
        let players = self.waiting().filter_map(|person| person.or_else(|| bots.next())).collect();
        let rng = seed.map_or_else(|| unguessable(platform), |seed| Ok(seed.rng()))?;
        let table = self.rules.deal(players, rng, seed)?;
        self.play = Some(Play::new(table, platform.now()));
        self.plan.changes += 1;
        Ok(())
    }

    /// Who is in each seat before the game.
    fn waiting(&self) -> impl Iterator<Item = Option<Player>> {
        let player = |seat| self.plan.people.get(seat).map(|person| Player::person(&person.name));
        Seat::all(self.rules.seat_count()).map(player)
    }

    /// Makes a move that arrived at the instant `arrived`, after all that was due before it.
    pub(crate) fn act(&mut self, seat: Seat, sent: Move, arrived: Duration) -> Result<()> {
        at_most(sent.action.len(), MAX_MOVE_BYTES, "bytes in a move")?;
        at_most(
            sent.id.as_ref().map_or(0, String::len),
            MAX_MOVE_ID_BYTES,
            "bytes in a move's id",
        )?;
        if sent.id.as_ref().is_some_and(|id| self.plan.people[seat].has_made(id)) {
            return Ok(());
        }
        self.advance(arrived)?;
        let play = self
            .play
            .as_mut()
            .ok_or_else(|| Error::conflict("waiting", "the game has not begun"))?;
        if sent.version.is_some_and(|version| version != self.plan.changes) {
            return Err(Error::new(Code::Stale, "the table has changed since"));
        }
        let now = play.time_at(arrived);
        play.table.act(seat, &sent.action, now)?;
        self.plan.people[seat].note_move(sent.id);
        self.take_back(seat);
        self.plan.changes += 1;
        Ok(())
    }

    /// The game, once it has begun.
    pub(super) fn play(&mut self) -> Option<&mut Play> {
        self.play.as_mut()
    }

    /// Makes every move that is due by the instant `until`.
    pub(crate) fn advance(&mut self, until: Duration) -> Result<()> {
        while self.play().and_then(Play::due).is_some_and(|due| due <= until) {
            self.step()?;
        }
        Ok(())
    }

    /// Makes the move that is due next.
    pub(super) fn step(&mut self) -> Result<()> {
        self.play.as_mut().map_or(Ok(()), |play| play.table.step())?;
        self.plan.changes += 1;
        Ok(())
    }

    /// With a bookmark to go on `from`, it leaves out the rules and the events before that.
    pub(crate) fn snapshot(
        &self,
        seat: Option<Seat>,
        from: Option<usize>,
        now: Duration,
    ) -> Snapshot {
        let Plan { id, game, rules, people, next, changes, .. } = &self.plan;
        let presence = people.presence(now);
        let (players, now) = match &self.play {
            None => (self.waiting().collect(), Millis::ZERO),
            Some(play) => (
                play.table.players().iter().cloned().map(Some).collect(),
                if self.is_in_play() { play.time_at(now) } else { play.table.last_moved() },
            ),
        };
        Snapshot {
            room: id.clone(),
            game: game.clone(),
            rules: from.is_none().then(|| rules.clone()),
            version: *changes,
            seat,
            players,
            stand_ins: people.iter().filter(|(_, it)| it.has_stand_in).map(|it| it.0).collect(),
            presence,
            now,
            next: next.clone(),
            sight: self.play.as_ref().map(|play| play.table.sight(seat, from.unwrap_or(0))),
        }
    }

    pub(crate) fn hint(&self, seat: Seat) -> Option<String> {
        self.play.as_ref()?.table.hint(seat)
    }

    pub(crate) fn deck(&self) -> Vec<Vec<Symbol>> {
        self.play.as_ref().map_or_else(Vec::new, |play| play.table.deck())
    }

    /// The record, once the secrets in it can do no harm.
    pub(crate) fn record(&self) -> Result<String> {
        self.finished().map(|play| play.table.record())
    }

    fn finished(&self) -> Result<&Play> {
        let over = self.play.as_ref().filter(|play| play.table.is_over());
        over.ok_or_else(|| Error::conflict("not_over", "the game is not over"))
    }

    /// A room for the same game again, with the person in `seat` as its host. The others' seats are
    /// kept for them, unless a bot had to finish this game in their place.
    pub(crate) fn rematch(&self, seat: Seat, platform: &dyn Platform) -> Result<Rematch> {
        self.finished()?;
        let Plan { people, bot, next, .. } = &self.plan;
        let person = people[seat].expected();
        if let Some(next) = next {
            return Ok(Rematch::Join(next.clone(), person));
        }
        let mut room = Self::with_rules(self.game(), self.rules.boxed(), bot, person, platform)?;
        for (_, other) in people.iter().filter(|&(at, it)| at != seat && !it.has_stand_in) {
            room.plan.people.seat(other.expected(), self.rules.seat_count())?;
        }
        Ok(Rematch::Open { room: Box::new(room), is_alone: people.iter().count() == 1 })
    }

    /// Points to the room of the rematch, unless another was opened first. Says which it is.
    pub(crate) fn lead_to(&mut self, next: RoomId) -> RoomId {
        self.plan.changes += u64::from(self.plan.next.is_none());
        self.plan.next.get_or_insert(next).clone()
    }

    pub(crate) fn opener(&self) -> Person {
        self.plan.people[FIRST].clone()
    }
}

pub(crate) enum Rematch {
    /// One who played alone has nobody to wait for.
    Open {
        room: Box<Room>,
        is_alone: bool,
    },
    Join(RoomId, Person),
}
