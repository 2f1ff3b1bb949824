//! Rules, records and actions. After a game's name come its rules or a record, as JSON, and then
//! typed lines. An empty line makes a random legal move.

#![no_main]

use cli_kit::play::{Names, Playable, Scene};
use libfuzzer_sys::{Corpus, fuzz_target};
use mathgames_fuzz::{explained, parse, reads_as, round_trip, split};
use rand::SeedableRng;
use serde::de::IgnoredAny;
use tabletop::{ChaCha8Rng, Millis, Player, Record, Referee, Seat, Session};

fuzz_target!(|input: &[u8]| -> Corpus {
    let Some((name, bytes)) = split(input) else { return Corpus::Reject };
    let text = &*String::from_utf8_lossy(bytes);
    match name {
        "chinchiro" => play::<prime_games::chinchiro::PrimeChinchiro>(text),
        "daifugo" => play::<daifugo::Daifugo>(text),
        "lightsout" => play::<lightsout::play::LightsOut>(text),
        "prime-daifugo" => play::<prime_games::daifugo::PrimeDaifugo>(text),
        "quadruplet" => play::<dobble::quadruplet::Quadruplet>(text),
        "race" => play::<dobble::race::Race>(text),
        "ricochet" => play::<ricochet::play::Ricochet>(text),
        "sasuge" => play::<sasuge::Sasuge>(text),
        "subtraction" => play::<subtraction_games::play::Subtraction>(text),
        _ => return Corpus::Reject,
    };
    Corpus::Keep
});

/// Plays the lines, and asserts that a refused move changes nothing and that the record replays.
/// Then draws and tells what came of them.
fn play<G: Playable>(text: &str) -> Option<()> {
    let mut documents = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    documents.next()?.ok()?;
    let (json, lines) = text.split_at(documents.byte_offset());
    let referee = match parse::<Record<G>>(json) {
        Some(record) => record.referee().clone(),
        None => Referee::new(explained(serde_json::from_str(json))?),
    };
    let people = vec![Player::person("Ann"); referee.game().seats()];
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut session = Session::resume(Record::new(referee, people).unwrap(), rng).unwrap();

    for (number, line) in lines.lines().skip(1).map(str::trim).enumerate() {
        let now = session.referee().now() + Millis(700);
        session.advance(now).unwrap();
        let referee = session.referee();
        let acting: Vec<Seat> = referee.status().acting().iter().collect();
        let Some(&seat) = acting.get(number % acting.len().max(1)) else { break };
        let (game, view) = (referee.game(), referee.view(Some(seat)));
        let action = match line {
            "" => game.sample(&view, seat, now, rng),
            _ => {
                game.answer(line, &view, seat);
                explained(game.read(line, &view, seat)).or(round_trip(line))
            }
        };
        let Some(action) = action else { continue };
        let before = referee.state().clone();
        match explained(session.act(seat, action.clone(), now)) {
            Some(()) => reads_as(&action.to_string(), &action),
            None => assert_eq!(session.referee().state(), &before, "{action} was refused"),
        }
    }

    let written = session.record().to_string();
    let again: Record<G> = written.parse().unwrap_or_else(|error| panic!("{error}\n{written}"));
    assert_eq!(again.referee().state(), session.referee().state());
    assert_eq!(again.to_string(), written);
    serde_json::to_string(&again.referee().view(None)).unwrap();

    let (referee, names) = (again.referee(), Names::new(again.players()));
    referee.game().draw(&Scene::new(referee, Some(Seat(0)), &names), &G::Cursor::default());
    referee.log().seen_by(Some(Seat(0)), 0..).for_each(|event| {
        referee.game().tell(event, &names);
    });
    Some(())
}
