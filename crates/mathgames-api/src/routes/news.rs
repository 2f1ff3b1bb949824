//! Looking at rooms, and which changes a request would wait for.

use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::{Input, Json, Query};
use crate::rooms::{Snapshot, room_named};
use crate::{Method, Request, RoomId};

const MOST_WATCHED: usize = 32;

/// What the asker has already.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Known {
    /// Wait, for up to 25 s, until the room's `version` is not this one.
    after: Option<u64>,
    /// Leave out `rules`, and the events before this `bookmark`.
    from: Option<usize>,
}

pub(super) fn look(call: &Call<'_>, Query(known): Query<Known>) -> Result<Snapshot> {
    snapshot(call, &room_named(&call.part)?, call.request.token, known.from)
}

fn snapshot(
    call: &Call<'_>,
    room: &RoomId,
    token: Option<&str>,
    from: Option<usize>,
) -> Result<Snapshot> {
    call.rooms.with(room, |room| {
        let seat = token.map(|token| room.visit(Some(token), call.now())).transpose()?;
        room.advance(call.arrived())?;
        Ok(room.snapshot(seat, from, call.now()))
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Watching {
    /// From 1 to 32. A room may come more than once, for different seats.
    rooms: Vec<Watched>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Watched {
    room: String,
    /// That of a seat. An onlooker has none.
    token: Option<String>,
    /// The `version` that the asker has. Without it, the room has news at once.
    after: Option<u64>,
    /// Leave out `rules`, and the events before this `bookmark`.
    from: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct News {
    /// For each room that was asked for, in order: its news, or `null` if it has none.
    rooms: Vec<Option<Tidings>>,
}

/// What `GET rooms/{room}` would give.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
enum Tidings {
    Snapshot(Box<Snapshot>),
    Error(Error),
}

impl Watching {
    fn checked(self) -> Result<Vec<Watched>> {
        at_most(self.rooms.len(), MOST_WATCHED, "rooms in a request")?;
        if self.rooms.is_empty() {
            return Err(Error::bad_input("there are no rooms to watch"));
        }
        Ok(self.rooms)
    }
}

impl Watched {
    fn awaited(&self) -> Option<Awaited> {
        Some(Awaited { room: room_named(&self.room).ok()?, version: self.after? })
    }
}

pub(super) fn news(call: &Call<'_>, Json(watching): Json<Watching>) -> Result<News> {
    let tidings = |watched: Watched| {
        if watched.awaited().is_some_and(|known| call.rooms.is_at(&known.room, known.version)) {
            return None;
        }
        let seen = room_named(&watched.room)
            .and_then(|room| snapshot(call, &room, watched.token.as_deref(), watched.from));
        Some(seen.map(Box::new).map_or_else(Tidings::Error, Tidings::Snapshot))
    };
    Ok(News { rooms: watching.checked()?.into_iter().map(tidings).collect() })
}

/// A room, and the version of it that an asker has already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Awaited {
    /// Which room.
    pub room: RoomId,
    /// Any other is news.
    pub version: u64,
}

/// The rooms for which a request to [`look`] or for [`news`] waits, if it does.
pub(crate) fn awaited(request: &Request<'_>) -> Option<Vec<Awaited>> {
    match (request.method, request.path.split('/').collect::<Vec<_>>().as_slice()) {
        (Method::Get, ["rooms", _]) => {
            let Query(Known { after, .. }) = Query::read(request).ok()?;
            Some(vec![Awaited { room: request.room()?, version: after? }])
        }
        (Method::Post, ["news"]) => {
            let Json::<Watching>(watching) = Json::read(request).ok()?;
            watching.checked().ok()?.iter().map(Watched::awaited).collect()
        }
        _ => None,
    }
}
