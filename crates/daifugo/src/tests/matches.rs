//! Options, proposals, votes and the end of a match.

use serde_json::json;
use tabletop::{Game, Log, Millis};

use super::{Scene, game};
use crate::{Action, Chance, Daifugo, Phase, Refusal};

fn keys(game: &Daifugo) -> String {
    game.rules().iter().map(|rule| rule.key()).collect::<Vec<_>>().join(" ")
}

#[test]
fn lists_of_rules_as_people_type_them() {
    for list in [
        "3,4,10",
        "3..4, 10",
        "3 .. 4, 10",
        "3-4 10",
        "３、４、１０",
        "4,3,10,3",
        "Skirmish; 仲裁; Eight Cut,",
    ] {
        assert_eq!(keys(&game(4, list)), "3 4 10", "{list}");
    }
    assert_eq!(keys(&game(4, "1-4,JACK_BACK")), "1 2 3 4 jack-back");
    assert_eq!(keys(&game(4, "none")), "");
    let error = |list| game(4, "").with_rules(list).unwrap_err().to_string();
    for (rule, needs) in [("4", 3), ("7", 6), ("9", 6), ("13", 6), ("11", 8), ("14", 8)] {
        assert!(error(rule).contains(&format!("needs rule {needs} (")), "{rule}");
    }
    assert!(
        error("1..99999999999").starts_with("there is no rule \"15\"; the rules are 1 to 14, rev")
    );
    assert!(error("0").starts_with("there is no rule"));
    assert!(error("-3").starts_with("there is no rule"));
    assert!(error("5..1").contains("lower number first"));
}

#[test]
fn options_in_json_have_defaults_and_are_checked() {
    let read = serde_json::from_value::<Daifugo>;
    assert_eq!(read(json!({})).unwrap(), game(4, ""));
    assert_eq!(read(json!({"rules": "1..14"})).unwrap(), game(4, "1..14"));
    let written = serde_json::to_value(read(json!({"rules": [3, "runs"], "games": 9})).unwrap());
    let full = json!({"players": 4, "rules": ["skirmish", "runs"], "games": 9, "self_clear": false, "clock": 10, "edition": 2});
    assert_eq!(written.unwrap(), full);
    for bad in [
        json!({"players": 2}),
        json!({"players": 7}),
        json!({"games": 0}),
        json!({"clock": 0}),
        json!({"edition": 3}),
        json!({"rules": [4]}),
        json!({"rule": 1}),
    ] {
        assert!(read(bad.clone()).is_err(), "{bad}");
    }
}

#[test]
fn a_stored_deal_must_be_the_deck_shared_evenly() {
    let game = game(3, "");
    let deck = game.settings.rules.deck();
    let deal = |ends: [usize; 3]| {
        let hands = [0..ends[0], ends[0]..ends[1], ends[1]..ends[2]].map(|it| deck[it].to_vec());
        game.resolve(
            &mut game.start(),
            &Chance::Deal(hands.into()),
            Millis::ZERO,
            &mut Log::default(),
        )
    };
    assert_eq!(deal([18, 36, 54]), Ok(()));
    assert_eq!([deal([17, 36, 54]), deal([18, 36, 53])], [const { Err(Refusal::Impossible) }; 2]);
}

fn after_a_game(rules: &str, games: u32) -> Scene {
    let mut scene = Scene::of(game(4, rules).with_games(games).unwrap(), &["4s", "3d", "5s", "6s"]);
    scene.play("1 3d");
    scene
}

#[test]
fn a_proposal_falls_only_if_everybody_objects() {
    let mut scene = after_a_game("10", 3);
    let Phase::Proposing { choices, .. } = scene.view().phase else { panic!() };
    let keys: Vec<_> = choices.iter().map(|rule| rule.key()).collect();
    assert_eq!(keys.join(" "), "1 2 3 5 6 8 12 revolution runs suit-lock jack-back");
    let mut why = |action| scene.act(1, action).unwrap_err().to_string();
    assert_eq!(why("propose 4 Peace"), "that needs rule 3 (Skirmish) first");
    assert_eq!(why("propose 10"), "Eight Cut is in force already");
    assert_eq!(why("propose 99"), "there is no rule \"99\"");

    assert_eq!(scene.play("1 propose 3 Chaos; 0 object; 2 object; 3 object").view().rules.len(), 1);
    scene.deal(&["3d", "4s", "5s", "6s"]);
    let view = scene.play("0 3d; 0 propose 3 大 騒ぎ; 1 object; 2 accept").view();
    assert_eq!(view.rules[1].name.as_deref(), Some("大 騒ぎ"));

    // All three have won once, and the latest wins the match. No rule follows the last game.
    scene.deal(&["4s", "5s", "3d", "6s"]);
    assert_eq!(scene.play("2 3d").winner(), Some(2));
}

#[test]
fn the_most_wins_take_a_match_and_a_revolution_ends_with_its_game() {
    let mut scene = Scene::of(game(3, "3").with_games(3).unwrap(), &["4s 4h 3c", "5s", "6s"]);
    assert!(scene.play("0 4s 4h; 1 pass; 2 pass; 0 3c; 0 pass").is_reversed());
    let deal = scene.game.roll(&scene.state, &mut rand::SeedableRng::seed_from_u64(1));
    let mut next = scene.state.clone();
    scene.game.resolve(&mut next, &deal, scene.now, &mut scene.log).unwrap();
    assert!(!next.bout.table.reversed && !next.bout.table.revolution);
    scene.deal(&["3d", "5s", "6s"]);
    scene.play("0 3d; 0 pass").deal(&["5s", "3d", "6s"]);
    assert_eq!(scene.play("1 3d").winner(), Some(0));
}

#[test]
fn triple_brings_three_proposals_and_reach_ends_the_match() {
    let mut scene = after_a_game("", 9);
    scene.play("1 propose 5; 0 accept").deal(&["4s", "3d", "5s", "6s"]);
    scene.play("1 3d; 1 propose 12; 0 accept");
    scene.play("2 propose 3; 0 accept; 0 propose 4; 1 accept");
    scene.deal(&["4s", "5s", "6s", "3d"]);
    assert_eq!(scene.view().rules.len(), 4);
    assert_eq!(scene.play("3 3d").act(3, "propose 1"), Err(Refusal::NotNow));
    assert_eq!(scene.play("3 name The Long Game").winner(), Some(3));
    assert_eq!(scene.view().title.as_deref(), Some("The Long Game"));
}

#[test]
fn free_text_is_one_short_line_that_changes_no_rule() {
    let mut scene = after_a_game("", 2);
    let long = format!("write Long: {}", "あ".repeat(201));
    assert_eq!(scene.act(1, &long), Err(Refusal::TextLength { most: 200, found: 201 }));
    assert_eq!(scene.act(1, "write : text"), Err(Refusal::TextLength { most: 40, found: 0 }));
    assert_eq!(
        scene.act(1, "write A: b\x1b[2J"),
        Err(Refusal::TextCharacter { character: '\x1b' })
    );
    let view = scene.play("1 write Hush: <b>no</b> talk: ever; 0 accept").view();
    assert_eq!(view.rules[0].text.as_deref(), Some("<b>no</b> talk: ever"));
    assert_eq!(scene.state.rules.iter().count(), 0);
    assert!("write no colon".parse::<Action>().is_err());
}

#[test]
fn a_view_says_what_is_needed() {
    let mut scene = Scene::new("2,3,6", &["6 6 か", "さ行 あ", "き"]);
    scene.play("0 か すいか +basket");
    let view =
        serde_json::to_value(scene.game.view(&scene.state, Some(tabletop::Seat(1)))).unwrap();
    let need = json!({"count": 1, "shape": "set", "beat": "か", "first": "か", "suits": []});
    assert_eq!((&view["table"]["need"], &view["deadline"]), (&need, &json!(12_000)));
    assert_eq!(view["phase"], json!({"name": "playing", "repeating": false}));
    assert_eq!(view["offers"].as_array().unwrap().len(), 1);
    assert_eq!(view["offers"][0]["needs_word"]["endings"], json!(["さ", "し", "す", "せ", "そ"]));
    assert_eq!(view["calls"][0]["phrase"]["ja"], "ワードバスケット");
    assert_eq!(view["rules"][1]["rule"]["name"], json!({"en": "Skirmish", "ja": "小競り合い"}));
}

#[test]
fn a_match_and_its_clock_have_limits() {
    let games = |games| game(3, "").with_games(games).is_ok();
    let clock = |seconds| game(3, "2").with_clock(seconds).is_ok();
    assert_eq!([0, 1, 99, 100].map(games), [false, true, true, false]);
    assert_eq!([0, 1, 600, 601].map(clock), [false, true, true, false]);
}
