//! The people of a room: who sits where, who is away, and who is the host.

use std::time::Duration;

use mathgames_base::text::{folded, is_printable};
use serde::{Deserialize, Serialize};
use tabletop::{Seat, Seats};

use super::token::Token;
use crate::Platform;
use crate::error::{Code, Error, Result, at_most};

const MAX_NAME_LETTERS: usize = 20;
/// A copy of a move can be held up on its way until several later moves have been made.
const REMEMBERED_MOVES: usize = 16;
/// How long somebody who says that they are here may be silent. The page says so every 3 s.
const SILENCE: Duration = Duration::from_secs(10);
/// The same for anybody else, whose requests may each wait 25 s for news.
const LONG_SILENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(super) name: String,
    pub(super) token: Token,
    /// The sender's names for the last few moves, by which a repeat is known.
    last_moves: Vec<String>,
    /// The same for the request that took the seat. It gives the token, so it is as secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<Token>,
    /// Whether a bot plays their seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_stand_in: bool,
    /// The instant from which they are away.
    #[serde(skip)]
    here_until: Duration,
    #[serde(skip)]
    says_here: bool,
}

impl Person {
    pub(crate) fn new(name: &str, id: Option<String>, platform: &dyn Platform) -> Result<Self> {
        let name = name.trim();
        at_most(name.chars().count(), MAX_NAME_LETTERS, "letters in a name")?;
        if name.is_empty() || !name.chars().all(is_printable) {
            let fault = "a name needs some letters, and no control characters";
            return Err(Error::bad_input(fault).with_cause("name"));
        }
        Ok(Self {
            name: name.to_owned(),
            token: Token::new(platform)?,
            last_moves: Vec::new(),
            id: id.map(Token::chosen).transpose()?,
            has_stand_in: false,
            here_until: platform.now() + LONG_SILENCE,
            says_here: false,
        })
    }

    /// The same person in another room, to which they have not come yet.
    pub(super) fn expected(&self) -> Self {
        let (last_moves, here_until) = (Vec::new(), Duration::ZERO);
        Self { last_moves, here_until, has_stand_in: false, says_here: false, ..self.clone() }
    }

    /// Takes any request of theirs for a sign of life, unless they give better ones: a wait for news
    /// can outlast the page that began it.
    pub(super) fn note_request(&mut self, now: Duration) {
        if !self.says_here {
            self.here_until = now + LONG_SILENCE;
        }
    }

    pub(super) fn note_here(&mut self, now: Duration) {
        (self.here_until, self.says_here) = (now + SILENCE, true);
    }

    pub(super) fn has_made(&self, id: &String) -> bool {
        self.last_moves.contains(id)
    }

    pub(super) fn note_move(&mut self, id: Option<String>) {
        self.last_moves.extend(id);
        self.last_moves.drain(..self.last_moves.len().saturating_sub(REMEMBERED_MOVES));
    }

    fn is(&self, other: &Self) -> bool {
        let ids = self.id.as_ref().zip(other.id.as_ref());
        self.token.is(other.token.as_str()) || ids.is_some_and(|(own, sent)| own.is(sent.as_str()))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct People {
    /// By seat, from the first. One that was freed is `None`, so that nobody else has to move.
    people: Vec<Option<Person>>,
    /// The host is the first person from this seat on who is not away.
    #[serde(default)]
    host: Seat,
}

/// Who is there.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Presence {
    /// The seats whose people have not been heard from lately. This changes without a new `version`.
    away: Seats,
    /// Who may start the game. It is the next person while the host is away, and likewise.
    host: Option<Seat>,
}

impl People {
    pub(super) fn alone(person: Person, seat: Seat) -> Self {
        let mut people = vec![None; seat.0];
        people.push(Some(person));
        Self { people, host: seat }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Seat, &Person)> + Clone {
        let seats = self.people.iter().enumerate();
        seats.filter_map(|(seat, person)| Some((Seat(seat), person.as_ref()?)))
    }

    pub(super) fn get(&self, seat: Seat) -> Option<&Person> {
        self.people.get(seat.0)?.as_ref()
    }

    pub(super) fn fit(&self, seats: usize) -> bool {
        (1..=seats).contains(&self.people.len())
    }

    pub(super) fn seat_of(&self, token: Option<&str>) -> Result<Seat> {
        let found = self.iter().find(|(_, it)| token.is_some_and(|token| it.token.is(token)));
        let refusal = || Error::new(Code::NoSeat, "this needs the token of a seat in this room");
        found.map(|(seat, _)| seat).ok_or_else(refusal)
    }

    /// Where somebody sits already.
    pub(super) fn find(&self, person: &Person) -> Option<Seat> {
        self.iter().find(|(_, seated)| seated.is(person)).map(|(seat, _)| seat)
    }

    /// Gives a person the first of so many `seats` that is free.
    pub(super) fn seat(&mut self, person: Person, seats: usize) -> Result<Seat> {
        let free = Seat::all(seats).find(|&seat| self.get(seat).is_none());
        let seat = free.ok_or_else(|| Error::conflict("full", "every seat is taken"))?;
        if self.iter().any(|(_, other)| folded(&other.name) == folded(&person.name)) {
            return Err(Error::conflict("name_taken", "somebody here has that name already"));
        }
        self.people.resize(self.people.len().max(seat.0 + 1), None);
        self.people[seat] = Some(person);
        Ok(seat)
    }

    pub(super) fn free(&mut self, seat: Seat) {
        self.people[seat] = None;
        // Otherwise the next to take the host's seat would be the host.
        self.host = self.in_line().next().unwrap_or_default();
    }

    pub(super) fn is_away(&self, seat: Seat, now: Duration) -> bool {
        self.get(seat).is_some_and(|person| person.here_until <= now)
    }

    pub(super) fn host(&self, now: Duration) -> Option<Seat> {
        self.in_line().find(|&seat| !self.is_away(seat, now)).or_else(|| self.in_line().next())
    }

    pub(super) fn presence(&self, now: Duration) -> Presence {
        let away = self.in_line().filter(|&seat| self.is_away(seat, now)).collect();
        Presence { away, host: self.host(now) }
    }

    fn in_line(&self) -> impl Iterator<Item = Seat> + use<> {
        let mut seats: Vec<_> = self.iter().map(|(seat, _)| seat).collect();
        seats.sort_by_key(|seat| seat.0 < self.host.0);
        seats.into_iter()
    }
}

impl std::ops::Index<Seat> for People {
    type Output = Person;

    fn index(&self, seat: Seat) -> &Person {
        self.get(seat).expect("the seat is a person's")
    }
}

impl std::ops::IndexMut<Seat> for People {
    fn index_mut(&mut self, seat: Seat) -> &mut Person {
        self.people[seat].as_mut().expect("the seat is a person's")
    }
}
