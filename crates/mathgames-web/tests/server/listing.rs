//! The requests of `examples.txt`, and their answers, against the OpenAPI document.

use std::collections::BTreeSet;

use daifugo::Daifugo;
use dobble::quadruplet::Quadruplet;
use dobble::race::Race;
use prime_games::chinchiro::PrimeChinchiro;
use prime_games::daifugo::PrimeDaifugo;
use rand::SeedableRng;
use sasuge::Sasuge;
use serde_json::{Value, json};
use subtraction_games::play::Subtraction;
use tabletop::{ChaCha8Rng, Game, Player, Seat, Session};

use crate::client::{Answer, Served};
use crate::rooms::{Seated, finish, pair, small};
use crate::schema::{DOCUMENT, check};

/// A paragraph of the examples.
pub(crate) struct Entry {
    pub(crate) method: &'static str,
    pub(crate) path: &'static str,
    pub(crate) examples: Vec<&'static str>,
}

pub(crate) fn entries() -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for line in include_str!("examples.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if let Some(example) = line.strip_prefix('>') {
            entries.last_mut().unwrap().examples.push(example);
        } else {
            let (method, path) = line.split_once(' ').unwrap();
            entries.push(Entry { method, path, examples: Vec::new() });
        }
    }
    entries
}

fn ask(server: &Served, entry: &Entry, example: &str) -> Answer {
    let (target, body) = example.split_at(example.find(['{', '<']).unwrap_or(example.len()));
    let mut words = target.split_whitespace().peekable();
    let part = words.next_if(|word| !word.starts_with('?')).unwrap_or_default();
    let query = words.next().unwrap_or_default();
    let (part, bytes) =
        if part == "FONT" { ("", cardprint::FONT) } else { (part, body.as_bytes()) };
    let Some(tail) = entry.path.strip_prefix("rooms/{room}") else {
        let path = format!("api/v1/{}{part}{query}", entry.path.split('{').next().unwrap());
        let json = ("content-type", "application/json");
        return server.send(entry.method, &path, &[json], bytes);
    };
    let host = match part {
        "waiting" => Seated::open(server, "quadruplet", small()),
        "racing" => {
            let rules = json!({ "players": 1, "symbols_per_card": 3, "pile": 2 });
            let ann = Seated::open(server, "dobble-race", rules);
            ann.post(server, "/start", Value::Null).ok();
            ann
        }
        "over" => {
            let seats = pair(server);
            finish(server, &seats);
            seats.into_iter().next().unwrap()
        }
        _ => pair(server).into_iter().next().unwrap(),
    };
    host.send(server, entry.method, &format!("{tail}{query}"), body.parse().unwrap_or_default())
}

fn check_route(server: &Served, entry: &Entry) -> Result<(), String> {
    let operation = &DOCUMENT["paths"][format!("/{}", entry.path)][entry.method.to_lowercase()];
    if let Some(schema) = operation.pointer("/requestBody/content/application~1json/schema") {
        let sound = entry.examples[0];
        check(&sound[sound.find('{').unwrap()..].parse().unwrap(), schema, "request")?;
    }
    entry.examples.iter().try_for_each(|example| {
        let answer = ask(server, entry, example);
        let response = match answer.status {
            200 => &operation["responses"]["200"],
            _ => &DOCUMENT["components"]["responses"]["Refusal"],
        };
        let kind = answer.headers["content-type"].to_str().unwrap();
        let content = response["content"].get(kind).ok_or(format!("it is {kind}"))?;
        let Some(schema) = content.get("schema") else { return Ok(()) };
        let body: Value = answer.text().parse().unwrap();
        check(&body, schema, "answer")?;
        // This is a snapshot, whose view a room may add to.
        let Some(view) = body.get("view") else { return Ok(()) };
        check(view, &DOCUMENT["x-games"][body["game"].as_str().unwrap()]["view"], "view")
    })
}

/// Checks all that anybody is shown in a few games between bots. `show` adds what a room adds.
fn check_game<G: Game>(entry: &Entry, show: fn(G::View) -> Value) -> Result<(), String> {
    let fits = |part: &str, value: Value| check(&value, &DOCUMENT["x-games"][G::NAME][part], part);
    for example in &entry.examples {
        let [games, bot, rules] = example.trim().splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{example}")
        };
        let game: G = serde_json::from_str(rules).unwrap();
        fits("opening", rules.parse().unwrap())?;
        fits("rules", json!(game))?;
        for seed in 0..games.parse::<u64>().unwrap() {
            let bots = (0..game.seats()).map(|seat| Player::bot(seat.to_string(), bot)).collect();
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let mut session = Session::new(game.clone(), bots, &mut rng).unwrap();
            loop {
                fits("view", show(session.referee().view(Some(Seat(0)))))?;
                if !session.step().unwrap() {
                    break;
                }
            }
            fits("view", show(session.referee().view(None)))?;
            for viewer in [Some(Seat(0)), None] {
                let mut events = session.referee().log().seen_by(viewer, ..);
                events.try_for_each(|event| fits("event", json!(event)))?;
            }
        }
    }
    Ok(())
}

#[test]
fn every_answer_fits_the_document() {
    let server = Served::new();
    let fault = |entry: &Entry| {
        let checked = match (entry.method, entry.path) {
            ("GAME", "prime-daifugo") => check_game::<PrimeDaifugo>(entry, |view| json!(view)),
            ("GAME", "prime-chinchiro") => check_game::<PrimeChinchiro>(entry, |view| json!(view)),
            ("GAME", "quadruplet") => check_game::<Quadruplet>(entry, |view| {
                let mut shown = json!(view);
                shown["sought"] = json!(view.sought());
                shown
            }),
            ("GAME", "dobble-race") => check_game::<Race>(entry, |view| json!(view)),
            ("GAME", "daifugo") => check_game::<Daifugo>(entry, |view| json!(view)),
            ("GAME", "sasuge") => check_game::<Sasuge>(entry, |view| json!(view)),
            ("GAME", "subtraction") => check_game::<Subtraction>(entry, |view| {
                let mut shown = json!(view);
                (shown["moves"], shown["lesson"]) = (json!([]), Value::Null);
                shown
            }),
            _ => check_route(&server, entry),
        };
        checked.err().map(|fault| format!("{} {}: {fault}", entry.method, entry.path))
    };
    let faults: Vec<_> = entries().iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_route_and_game_has_an_example() {
    let routes = mathgames_api::Route::all().iter().map(|route| format!("{route:?}"));
    let games = DOCUMENT["x-games"].as_object().unwrap().keys().map(|game| format!("GAME {game}"));
    let entries = entries().into_iter().filter(|entry| !entry.examples.is_empty());
    let tried = entries.map(|entry| format!("{} {}", entry.method, entry.path));
    assert_eq!(routes.chain(games).collect::<BTreeSet<_>>(), tried.collect());
}
