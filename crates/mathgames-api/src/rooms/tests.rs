//! What cannot be brought about through a socket without waiting.

use std::io;
use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::tests::{Bench, body};
use crate::{Api, Awaited, Method, Request, UNWATCHED, Weight};

const HOUR: Duration = Duration::from_secs(3600);

#[derive(Clone, Default)]
struct Memory(Arc<Mutex<HashMap<RoomId, String>>>);

impl Store for Memory {
    fn load(&self, room: &RoomId) -> io::Result<Option<String>> {
        Ok(lock(&self.0).get(room).cloned())
    }

    fn save(&self, room: &RoomId, text: &str) -> io::Result<()> {
        lock(&self.0).insert(room.clone(), text.to_owned());
        Ok(())
    }
}

fn ask(api: &Api, method: Method, target: &str, token: Option<&str>, sent: Value) -> Value {
    let sent = sent.to_string();
    let request = Request::new(method, target).with_token(token).with_body(sent.as_bytes());
    body(&api.call(&request, UNWATCHED))
}

/// A host's ticket.
struct Host(Value);

impl Host {
    fn begin(api: &Api, game: &str, rules: Value, bot: &str) -> Self {
        let opening = json!({
            "game": game, "rules": rules, "name": "Ann", "bot": bot, "start": true, "seed": "1",
        });
        Self(ask(api, Method::Post, "rooms", None, opening))
    }

    /// Ann has passed, and it is the turn of this bot.
    fn passing_to(api: &Api, bot: &str) -> Self {
        let ann = Self::begin(api, "prime-daifugo", json!({ "turn_seconds": 600 }), bot);
        assert_eq!(ann.act(api, "pass")["status"], json!({ "acting": [1] }));
        ann
    }

    fn room(&self) -> RoomId {
        room_named(self.0["room"].as_str().unwrap()).unwrap()
    }

    fn look(&self, api: &Api) -> Value {
        ask(api, Method::Get, &format!("rooms/{}", self.room()), None, Value::Null)
    }

    fn act(&self, api: &Api, action: &str) -> Value {
        let (path, token) = (format!("rooms/{}/moves", self.room()), self.0["token"].as_str());
        ask(api, Method::Post, &path, token, json!({ "action": action }))
    }
}

fn solitaire(api: &Api) -> Host {
    let rules = json!({ "players": 1, "symbols_per_card": 3, "ranks": false });
    Host::begin(api, "quadruplet", rules, "track-1")
}

#[test]
fn a_room_that_nobody_tends_catches_up_to_the_same_table() {
    let [tended, left] = [true, false].map(|is_tended| {
        let bench = Bench::default();
        let api = Api::new(bench.clone());
        let ann = Host::passing_to(&api, "beginner");
        while let Some(Next::After(wait)) = is_tended.then(|| api.tend(&ann.room()))
            && bench.now() + wait <= HOUR
        {
            bench.wait(wait);
        }
        bench.wait(HOUR - bench.now());
        ann.look(&api)
    });
    assert!(tended["version"].as_u64() > Some(5), "{tended}");
    assert_eq!(tended, left);
}

#[test]
fn a_slow_bot_thinks_only_when_it_is_let_and_the_wait_costs_nobody_any_time() {
    let bench = Bench::default();
    let api = Api::new(bench.clone());
    let ann = Host::passing_to(&api, "master");
    // Not even a move out of turn makes it think.
    assert_eq!(ann.act(&api, "pass")["error"]["code"], "illegal");
    bench.wait(HOUR);
    let known = Awaited { room: ann.room(), version: ann.look(&api)["version"].as_u64().unwrap() };
    assert!(api.tend(&ann.room()) == Next::Thought && !api.has_news(&known));
    api.think(&ann.room());
    assert!(api.tend(&ann.room()) == Next::After(Duration::ZERO) && api.has_news(&known));
    assert!(ann.look(&api)["now"].as_u64() < Some(3000));
}

#[test]
fn a_slow_deal_is_put_off_before_anything_is_done() {
    let api = Api::new(Bench::default());
    let opening = br#"{"game": "sasuge", "rules": {}, "name": "Ann", "start": true}"#;
    let tried = api.try_call(&Request::new(Method::Post, "rooms").with_body(opening));
    assert_eq!(tried.unwrap_err(), Weight::Search);
    assert!(lock(&api.rooms.open).is_empty());
}

#[test]
fn rooms_go_on_while_another_is_read_back() {
    let (bench, store) = (Bench::default(), Memory::default());
    let stored = solitaire(&Api::new(bench.clone()).with_store(store.clone())).room();
    let api = Api::new(bench).with_store(store);
    let ann = solitaire(&api);
    let reading = lock(&api.rooms.reading);
    std::thread::scope(|scope| {
        let readers = [(); 2].map(|()| scope.spawn(|| api.rooms.find(&stored).unwrap()));
        assert!(ann.act(&api, "a")["view"].is_object() && api.rooms.in_memory(&stored).is_none());
        drop(reading);
        let [first, second] = readers.map(|reader| reader.join().unwrap());
        assert!(Arc::ptr_eq(&first, &second));
    });
}

#[test]
fn a_saved_room_always_opens_and_a_new_one_waits_for_one_to_be_abandoned() {
    let (bench, store) = (Bench::default(), Memory::default());
    let saved = solitaire(&Api::new(bench.clone()).with_store(store.clone()));
    let api = Api::new(bench.clone()).with_store(store);
    let others: Vec<_> = (0..MAX_ROOMS).map(|_| solitaire(&api)).collect();
    assert_eq!(solitaire(&api).0["error"]["code"], "busy");
    for host in std::iter::once(&saved).chain(&others) {
        assert_eq!(host.act(&api, "a")["version"], 2);
        assert_eq!(lock(&api.rooms.open).len(), MAX_ROOMS);
    }
    bench.wait(HOUR);
    assert_eq!(solitaire(&api).0["seat"], 0);
}

#[test]
fn a_game_at_the_limit_of_moves_still_gives_its_record() {
    let api = Api::new(Bench::default());
    let room = solitaire(&api).room();
    let play_on = |room: &mut Room| {
        let turn = |card| serde_json::from_value(json!({ "action": card })).unwrap();
        // Three cards can win one tile at most.
        let mut cards = ["a", "b", "c"].iter().cycle();
        let refusal =
            cards.find_map(|card| room.act(room::FIRST, turn(card), Duration::ZERO).err());
        assert_eq!(refusal.unwrap().to_string(), "the limit is 20000 moves in a game");
        assert!(!room.is_in_play());
        room.record()
    };
    api.rooms.with(&room, play_on).unwrap();
}

impl Host {
    /// A room that waits for its other seats.
    fn open(api: &Api, players: usize) -> Self {
        let rules = json!({ "players": players, "leading_zero": false });
        let opening = json!({ "game": "prime-chinchiro", "rules": rules, "name": "Ann" });
        Self(ask(api, Method::Post, "rooms", None, opening))
    }

    fn post(&self, api: &Api, route: &str, sent: Value) -> Value {
        let path = format!("rooms/{}/{route}", self.room());
        ask(api, Method::Post, &path, self.0["token"].as_str(), sent)
    }

    fn invite(&self, api: &Api, name: &str) -> Self {
        Self(self.post(api, "seats", json!({ "name": name, "id": name.repeat(8) })))
    }

    fn is_here(&self, api: &Api) -> Value {
        self.post(api, "presence", json!({ "tokens": [self.0["token"]] }))
    }
}

#[test]
fn a_bot_stands_in_for_one_who_is_away_even_across_a_restart_until_they_return() {
    let (bench, store) = (Bench::default(), Memory::default());
    let api = Api::new(bench.clone()).with_store(store.clone());
    let ann = Host::open(&api, 2);
    let bob = ann.invite(&api, "Bob");
    ann.post(&api, "start", json!({}));
    assert_eq!(ann.is_here(&api)["away"], json!([]));
    let hand_over = || bob.post(&api, "leave", json!({ "seat": 0 }));
    assert_eq!(hand_over()["error"]["detail"]["cause"], "here");
    bench.wait(HOUR);
    assert_eq!(bob.is_here(&api), json!({ "away": [0], "host": 1, "freed": [] }));
    // The bot takes its time from now, and not from the last move.
    assert_eq!(hand_over()["stand_ins"], json!([0]));
    assert_eq!(bob.look(&api)["status"], json!({ "acting": [0] }));

    let api = Api::new(bench.clone()).with_store(store);
    assert_eq!(bob.look(&api)["stand_ins"], json!([0]));
    bench.wait(HOUR);
    assert_eq!(bob.look(&api)["status"], json!({ "acting": [1] }));
    assert_eq!(ann.post(&api, "return", json!({}))["stand_ins"], json!([]));
    while bob.look(&api)["status"]["over"].is_null() {
        _ = ["again", "give up"].map(|action| bob.act(&api, action));
    }
    let record = api.rooms.with(&ann.room(), |room| room.record()).unwrap();
    let moves = record.parse::<Value>().unwrap()["moves"].take();
    for step in moves.as_array().unwrap() {
        assert_eq!(step["bot"] == "amateur", step["seat"] == 0, "{step}");
    }
    let read: tabletop::Record<prime_games::chinchiro::PrimeChinchiro> = record.parse().unwrap();
    assert_eq!(read.to_string(), record);

    // A rematch that is started early keeps the other's seat.
    let next = Host(bob.post(&api, "rematch", json!({})));
    let begun = next.post(&api, "start", json!({}));
    assert_eq!((&begun["players"][1], &begun["away"]), (&json!({ "name": "Ann" }), &json!([1])));
    assert_eq!(ann.post(&api, "rematch", json!({}))["seat"], 1);
    assert_eq!(next.look(&api)["away"], json!([]));
}

#[test]
fn a_lobby_outlasts_its_host_and_a_seat_can_be_asked_for_twice() {
    let api = Api::new(Bench::default());
    let ann = Host::open(&api, 3);
    let [bob, cy] = ["Bob", "Cy"].map(|name| ann.invite(&api, name));
    assert_eq!(ann.invite(&api, "Bob").0, bob.0);
    assert_eq!(cy.post(&api, "leave", json!({ "seat": 1 }))["error"]["code"], "conflict");
    assert_eq!(ann.post(&api, "leave", json!({}))["host"], 1);
    let di = ann.invite(&api, "Di");
    assert_eq!(di.post(&api, "start", json!({}))["error"]["code"], "not_host");
    bob.post(&api, "leave", json!({ "seat": 0 }));
    assert_eq!(di.act(&api, "again")["error"]["code"], "no_seat");
    let begun = bob.post(&api, "start", json!({}));
    assert_eq!(begun["players"][0]["bot"], "amateur");
    assert_eq!(ann.invite(&api, "Cy").0, cy.0);
}
