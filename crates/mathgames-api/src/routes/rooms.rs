//! The routes of rooms.

use dobble::race::Symbol;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabletop::{Seat, Seats};

use super::news;
use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::{Json, Output, Query};
use crate::message::JSON;
use crate::rooms::{
    Bot, FIRST, GAMES, Kind, Move, Person, Presence, Rematch, Room, Snapshot, Ticket, room_named,
};
use crate::seed::Seed;
use crate::{Request, Response, RoomId, Route, Weight};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get("games", games).about("The games that a room can hold, and their bots."),
        Route::post("rooms", open).about(
            "Opens a room, and gives the ticket of its first seat, the host's. A `bad_input` has \
             the `cause` `name` or `rules` if that field is at fault.",
        ),
        Route::get("rooms/{room}", news::look)
            .with_token()
            .about("A room as a seat sees it, or without a token as an onlooker does."),
        Route::post("news", news::news).about(
            "Waits, for up to 25 s, until any of several rooms has changed, and gives those that have.",
        ),
        Route::post("rooms/{room}/seats", join).about(
            "Takes the next free seat. A `conflict` has the `cause` `started`, `full` or `name_taken`.",
        ),
        Route::post("rooms/{room}/presence", presence).about(
            "Says that some seats' people are here, and tells who is away. Whoever has said so is \
             away 10 s after saying it last, and anybody else 30 s after their last request.",
        ),
        Route::post("rooms/{room}/leave", leave).with_token().about(
            "Frees a seat before the game, or has a bot play it during the game. It must be the \
             asker's own or be away, unless the host frees it; or else a `conflict` has the `cause` \
             `here`. It gives the room as an onlooker sees it.",
        ),
        Route::post("rooms/{room}/return", come_back)
            .with_token()
            .about("Takes the asker's seat back from a bot, as a move does too."),
        Route::get("rooms/{room}/hint", hint)
            .with_token()
            .about("Advice for the asker's move, in `daifugo` and `subtraction`."),
        Route::post("rooms/{room}/start", start)
            .with_token()
            .about("Begins the game, with bots in the empty seats. Only the host may."),
        Route::post("rooms/{room}/moves", act).with_token().about(
            "Makes a move, and gives the room after it. An `illegal` one has the `cause` `\"over\"`, \
             `\"too_late\"`, `{\"out_of_turn\": SEAT}`, or `{\"refused\": …}` with the game's own \
             reason. That of `bad_input` is `action`, and that of `conflict` is `waiting`.",
        ),
        Route::get("rooms/{room}/deck", deck).about(
            "The picture cards of a game, so that a page can draw each before it is turned up.",
        ),
        Route::get("rooms/{room}/record", record)
            .about("The game's record. Until it is over, a `conflict` with the `cause` `not_over`."),
        Route::post("rooms/{room}/rematch", rematch).with_token().about(
            "A ticket in the room of the next game, once this one is over. The first to ask is its \
             host, and the others' seats are kept for them. For one who played alone it begins at once, with no seed.",
        ),
    ]
}

impl Request<'_> {
    /// The room that its path names. Such requests take turns, so a door may queue them by room.
    pub fn room(&self) -> Option<RoomId> {
        let name = self.path.strip_prefix("rooms/")?.split('/').next()?;
        room_named(&percent_decode_str(name).decode_utf8_lossy()).ok()
    }
}

/// Does `job` in the room that the path names.
fn in_room<T>(call: &Call<'_>, job: impl FnOnce(&mut Room) -> Result<T>) -> Result<T> {
    call.rooms.with(&room_named(&call.part)?, job)
}

fn asker(call: &Call<'_>, room: &mut Room) -> Result<Seat> {
    room.visit(call.request.token, call.now())
}

/// A deal that is a search waits its turn. Any other game begins however busy the door is.
fn turn_to_deal(call: &Call<'_>, game: &str) -> Result<()> {
    if Kind::named(game)?.deals_slowly { call.take_turn(Weight::Search) } else { Ok(()) }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "OfferedGames"))]
struct Games {
    games: Vec<Offered>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "OfferedGame"))]
struct Offered {
    game: &'static str,
    /// Weakest first.
    bots: Vec<Bot>,
    /// The one that takes an empty seat unless the host chooses another.
    usual_bot: &'static str,
}

fn games(_: &Call<'_>, (): ()) -> Result<Games> {
    let offer =
        |kind: &Kind| Offered { game: kind.name, bots: (kind.bots)(), usual_bot: kind.usual_bot };
    Ok(Games { games: GAMES.iter().map(offer).collect() })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Opening {
    game: String,
    /// In the form that `x-games` gives for the game, as `opening`.
    rules: Value,
    /// The host's: up to 20 letters, with no control characters.
    name: String,
    /// The kind for the seats that nobody takes.
    bot: Option<String>,
    /// Whether to begin at once, with bots in all the other seats.
    #[serde(default)]
    start: bool,
    /// The deal of the command line's `--seed`. It would tell every hand, so it needs `start`.
    seed: Option<Seed>,
    /// The text of a saved game of Prime Daifugo with one person, to go on with in place of a deal.
    /// `rules` are then those of a rematch.
    record: Option<String>,
}

fn open(call: &Call<'_>, Json(opening): Json<Opening>) -> Result<Ticket> {
    let Opening { game, rules, name, bot, start, seed, record } = opening;
    if seed.is_some() && !start {
        return Err(Error::bad_input("a seed tells every hand, so it needs \"start\": true"));
    }
    let platform = call.platform;
    let (kind, host) = (Kind::named(&game)?, Person::new(&name, None, platform)?);
    turn_to_deal(call, &game)?;
    if record.is_some() {
        call.take_turn(Weight::Search)?;
    }
    let mut room = Room::new(kind, &rules, bot.as_deref(), host, platform)?;
    let seat = record.map_or(Ok(FIRST), |record| room.go_on(&record, platform))?;
    if start {
        room.start(seed, platform)?;
    }
    let ticket = room.ticket(seat);
    call.rooms.add(room).map(|()| ticket)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Guest {
    /// Up to 20 letters, with no control characters, and unlike the others in the room but for case
    /// and width.
    name: String,
    /// A random secret of 16 to 64 bytes. The same one gives the same ticket again, so a request whose
    /// answer was lost can be sent once more.
    id: Option<String>,
}

fn join(call: &Call<'_>, Json(guest): Json<Guest>) -> Result<Ticket> {
    let person = Person::new(&guest.name, guest.id, call.platform)?;
    in_room(call, |room| room.join(person, call.now()))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RollCall {
    /// Those of the seats on the asker's device. An onlooker has none.
    tokens: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Roll {
    #[serde(flatten)]
    presence: Presence,
    /// Those of the tokens that have no seat here.
    freed: Vec<String>,
}

fn presence(call: &Call<'_>, Json(RollCall { tokens }): Json<RollCall>) -> Result<Roll> {
    at_most(tokens.len(), Seats::MAX, "tokens in a request")?;
    in_room(call, |room| {
        let freed = tokens.iter().filter(|token| !room.seats(token)).cloned();
        Ok(Roll { freed: freed.collect(), presence: room.roll_call(&tokens, call.now()) })
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Leaver {
    /// By default, the asker's.
    seat: Option<Seat>,
}

fn leave(call: &Call<'_>, Json(Leaver { seat }): Json<Leaver>) -> Result<Snapshot> {
    in_room(call, |room| {
        let asker = asker(call, room)?;
        room.vacate(asker, seat.unwrap_or(asker), call.platform)?;
        Ok(room.snapshot(None, None, call.now()))
    })
}

fn come_back(call: &Call<'_>, (): ()) -> Result<Snapshot> {
    in_room(call, |room| {
        let seat = asker(call, room)?;
        room.advance(call.arrived())?;
        room.take_back(seat);
        Ok(room.snapshot(Some(seat), None, call.now()))
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RoomHint"))]
struct Hint {
    /// As in the game's records; `null` if there is nothing to advise.
    action: Option<String>,
}

fn hint(call: &Call<'_>, (): ()) -> Result<Hint> {
    in_room(call, |room| asker(call, room).map(|seat| Hint { action: room.hint(seat) }))
}

fn start(call: &Call<'_>, (): ()) -> Result<Snapshot> {
    in_room(call, |room| {
        let seat = asker(call, room)?;
        room.ensure_host(seat, call.now())?;
        turn_to_deal(call, room.game())?;
        room.start(None, call.platform)?;
        Ok(room.snapshot(Some(seat), None, call.now()))
    })
}

/// What the sender of a move has already. The answer to a move never waits.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Bookmark {
    /// Leave out `rules`, and the events before this `bookmark`.
    from: Option<usize>,
}

fn act(call: &Call<'_>, asked: (Query<Bookmark>, Json<Move>)) -> Result<Snapshot> {
    let ((Query(Bookmark { from }), Json(sent)), arrived) = (asked, call.arrived());
    in_room(call, |room| {
        let seat = asker(call, room)?;
        room.act(seat, sent, arrived)?;
        Ok(room.snapshot(Some(seat), from, call.now()))
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct PictureCards {
    /// Those of a Dobble race or of a run's Spot It stages, once dealt, and otherwise none. They are
    /// sorted, and so do not tell where each lies.
    cards: Vec<Vec<Symbol>>,
}

fn deck(call: &Call<'_>, (): ()) -> Result<PictureCards> {
    in_room(call, |room| Ok(PictureCards { cards: room.deck() }))
}

struct RecordFile {
    name: String,
    text: String,
}

impl Output for RecordFile {
    fn respond(self) -> Response {
        let download = format!("attachment; filename=\"{}\"", self.name);
        Response::new(JSON, self.text).with_header("content-disposition", download)
    }

    #[cfg(feature = "schema")]
    fn describe(operation: &mut crate::schema::Operation<'_>) {
        operation.gives_file(JSON);
    }
}

fn record(call: &Call<'_>, (): ()) -> Result<RecordFile> {
    in_room(call, |room| {
        Ok(RecordFile { name: format!("{}-{}.json", room.game(), room.id()), text: room.record()? })
    })
}

fn rematch(call: &Call<'_>, (): ()) -> Result<Ticket> {
    let platform = call.platform;
    let wish =
        in_room(call, |room| asker(call, room).and_then(|seat| room.rematch(seat, platform)))?;
    let (next, person) = match wish {
        Rematch::Join(next, person) => (next, person),
        Rematch::Open { mut room, is_alone } => {
            if is_alone {
                turn_to_deal(call, room.game())?;
                room.start(None, platform)?;
            }
            let (opened, host) = (room.id().clone(), room.opener());
            call.rooms.add(*room)?;
            // If two ask at once, both go to the room of the first.
            (in_room(call, |room| Ok(room.lead_to(opened)))?, host)
        }
    };
    call.rooms.with(&next, |room| room.join(person, platform.now()))
}
