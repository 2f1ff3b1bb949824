//! The commands, run as a user runs them.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// The exit code, standard output and standard error. No argument may hold a space.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let output = cargo_bin_cmd!("prime-games")
        .args(arguments.split(' '))
        .write_stdin(input)
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

/// Checks the exit code, and what is at some JSON pointers.
fn check(arguments: &str, input: &str, code: i32, expected: Value) {
    let (found, out, err) = run(&format!("{arguments} --json"), input);
    assert_eq!(found, code, "{arguments}: {err}");
    let document: Value = serde_json::from_str(&out).unwrap();
    for (pointer, value) in expected.as_object().unwrap() {
        assert_eq!(document.pointer(&format!("/{pointer}")), Some(value), "{arguments}: {pointer}");
    }
}

#[test]
fn judge_rules_and_explains() {
    check(
        "judge 2 Q 9",
        "",
        0,
        json!({"verdict": "prime", "value": "2129", "penalty": 0, "play": "2Q9"}),
    );
    check("judge X --field K", "", 0, json!({"verdict": "cut", "value": null}));
    check("judge 4QQK=3^5^6^6^8^8^2A", "", 1, json!({"verdict": "foul", "penalty": 12}));
    check("judge 5 --field 3 --revolution", "", 1, json!({"verdict": "illegal", "penalty": 0}));
    check("judge 6=2✕3#", "", 0, json!({"verdict": "composite", "play": "6=2*3"}));
    assert!(run("judge KKKKK", "").1.contains("(5 cards; it takes 2 packs)"));
    assert!(run("judge a23", "").1.contains("123 = 3 × 41; its digits add up to 6"));
}

#[test]
fn test_labels_probable_primes_and_factors_the_rest() {
    check("test QK", "", 0, json!({"value": "1213", "prime": true, "proved": true}));
    check("test 18446744073709551629", "", 0, json!({"prime": true, "proved": false}));
    check("test 1312", "", 1, json!({"prime": false, "proved": true, "factors/5": "41"}));
    check("test 1", "", 1, json!({"prime": false, "factors": []}));
    let hard = "4000000000000000000000000000537804050939308362431422409472664349223021";
    check(&format!("test {hard} --time-limit 0.01"), "", 1, json!({"unfactored": [hard]}));
}

#[test]
fn searches_answer_in_json() {
    check("best A23K", "", 0, json!({"value": "31321", "play": "3K2A"}));
    check("best A23K --field 97 --revolution", "", 0, json!({"value": "13"}));
    check("best 24568", "", 1, json!({"value": null, "reason": "no card can end a prime"}));
    check(
        "plays A2245QK --field QK",
        "",
        0,
        json!({"plays/0/play": "KQ=2^5*4A", "count": 1, "more": false}),
    );
    check("plays AA4567TJJQQ --limit 7", "", 0, json!({"count": 7, "more": true}));
    check("plays 468", "", 1, json!({"plays": []}));
    check(
        "finish 2K --field J --seen XX",
        "",
        0,
        json!({"forced": true, "ways/0/steps/1/play": "2"}),
    );
    assert!(run("finish 23 --seen 13", "").1.contains("Seen: A 3 (2 cards)"));
    check("finish 245556899TQ --time-limit 1e-9", "", 3, json!({"ways": [], "timed_out": true}));
    check("finish 468", "", 1, json!({"forced": false, "exhaustive": true}));
    check("list --cards 4 --limit 1", "", 0, json!({"plays/0/play": "KJQJ"}));
    check("list --cards 2 --kind composites", "", 0, json!({"plays/0/play": "KK=K*TA"}));
}

#[test]
fn the_small_games_answer_in_json() {
    check("chinchiro judge 1 3 1", "", 0, json!({"best": "311", "primes": ["311", "131", "113"]}));
    check("chinchiro judge 0 0 7", "", 1, json!({"best": null}));
    check(
        "chinchiro odds",
        "",
        0,
        json!({"prime": "417/1000", "declarations/0/tables/4/win": "1/1"}),
    );
    check(
        "chain 31",
        "",
        0,
        json!({"length": 7, "first_composite": "333333331", "factors": ["17", "19607843"]}),
    );
    check("chain 13 --repeat tens", "", 0, json!({"primes": ["13", "113"]}));
    check("chain 61", "", 0, json!({"terms": ["61", "661", "6661", "66661"]}));
    check("chain --search 16 --time-limit 1e-9", "", 3, json!({"records/0/complete": false}));
    check("chain --table", "", 0, json!({"chains/1/start": "23"}));
    check("chain --search 1..2", "", 0, json!({"records/1/length": 7, "records/1/complete": true}));
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        ("judge 103", "write a ten as T"),
        ("judge 2 --field X", "lone joker"),
        ("judge 7 --field 6=2*5", "the factors make 10"),
        ("test X7|X=0", "begin with 0"),
        ("best ,", "no cards"),
        ("best 23 --cards 3", "has 2 cards"),
        ("best 234 --cards 3 --field 97", "the field has 2"),
        ("test -7", "not a digit"),
        ("finish KKKKK", "too many"),
        ("plays 23 --cards 3", "has 2 cards"),
        ("list --cards 60", "only 52"),
        ("list --kind quadruplets --jokers", "does not go with"),
        ("review tests/stored/daifugo.v1.json --no-composites", "rules of its own"),
        ("chain 2 --base 2", "in base 2"),
        ("quiz --cards 1", "2 to 12"),
        ("review -", "no game record"),
        ("chain 31 --repeat 3", "from 1"),
        ("chain --search 40", "1 to 16 digits"),
        ("chinchiro judge 1 2 13", "three digits"),
        ("daifugo simulate --turn-limit 0", "1..=100000"),
        ("daifugo play --deal 27", "1 to 26 cards"),
    ] {
        let (code, out, err) = run(arguments, "");
        assert!(code == 2 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn review_reports_every_game() {
    let games = "甲:(23)\n乙:(46)\n甲:2#\n\n甲:(23)\n乙:(46)\n甲:23#\n";
    check(
        "review -",
        games,
        1,
        json!({"games/0/valid": false, "games/0/error/line": 3, "games/1/winner": "甲"}),
    );
    let titled = "{a}:(23)\nb:(46)\n{a}:23#\nWell played\n";
    check("review -", titled, 0, json!({"games/0/winner": "{a}", "games/0/skipped": [4]}));
    assert!(run("review -", titled).1.contains("line 4: skipped"));
}

#[test]
fn a_game_is_played_resumed_exported_and_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json").display().to_string();
    let (_, out, _) = run(&format!("daifugo play --seed 1 --record {file}"), "draw\ndraw\nhint\n");
    assert!(out.contains("You could play") && out.contains("only one card"), "{out}");
    let (_, out, _) = run(&format!("daifugo play --resume {file} --seed 1"), &"pass\n".repeat(200));
    assert!(out.contains("Beginner won!"), "{out}");
    let (_, notation, _) = run(&format!("daifugo export {file}"), "");
    check("review -", &notation, 0, json!({"games/0/winner": "Beginner"}));
    check(&format!("review {file}"), "", 0, json!({"games/0/missed_wins/0/player": "You"}));
}

#[test]
fn a_finished_game_is_reviewed_at_the_table_with_what_the_player_knows() {
    let play = |flags: &str| {
        let arguments = format!("daifugo play --seed 3 --bot amateur --deal 5{flags}");
        run(&arguments, "p\np\nreview\n").1
    };
    let out = play("");
    assert!(out.contains("  3  You:%\n       You had a forced win with 7A2QA"), "{out}");
    assert!(out.ends_with("Play again? (y/n)\n"), "{out}");
    let out = play(" --level beginner");
    assert!(out.contains("No forced win was thrown away") && !out.contains("7A2QA"), "{out}");
}

#[test]
fn seeded_results_are_pinned() {
    check("daifugo simulate --games 20 --seed 1", "", 0, json!({"games": 20, "wins": [14, 6]}));
    check("chinchiro simulate --games 100 --seed 1", "", 0, json!({"wins": [28, 35, 37]}));
    let (_, out, _) = run("quiz --seed 1 --questions 2", "maybe\ny\n?\n");
    for part in ["Is J7A (1171) prime?", "expected y or n", "all of A 8 T", "1 of 2 right"] {
        assert!(out.contains(part), "{out}");
    }
}

#[test]
fn advice_keeps_to_a_list_and_explains_itself() {
    check("best 2389QK --cards 3 --known -", "82X", 0, json!({"play": "829"}));
    check("plays 2389QK --cards 2 --known -", "QK\n89", 0, json!({"count": 2}));
    check("finish 2QK --field 97 --known -", "QK", 1, json!({"forced": false}));
    check("finish 2QK --field 97 --opponent 46 --level amateur", "", 0, json!({"forced": true}));
    check("judge 2129 --field Q9A", "", 1, json!({"verdict": "illegal", "spelling": "2Q9"}));
    assert!(run("judge 2129 --field Q9A", "").1.contains("2Q9 spells it in 3 cards"));
    assert!(run("judge KK", "").1.contains("in the 1001 test"));
    assert!(run("daifugo play --seed 1", "ドロー\nパス\n").1.contains("You passed."));
}

#[test]
fn a_list_is_saved_and_drilled() {
    let folder = tempfile::tempdir().unwrap();
    let [csv, anki, kept] =
        ["a.csv", "a.txt", "p.json"].map(|it| folder.path().join(it).display().to_string());
    check(&format!("list -o {csv}"), "", 0, json!({"count": 308}));
    check(&format!("list --best-per-set -o {anki}"), "", 0, json!({"count": 187}));
    assert!(std::fs::read_to_string(&anki).unwrap().contains("#html:false\nJ K K\tKKJ (131311)\n"));
    let quiz = |answers| run(&format!("quiz --known {anki} --progress {kept}"), answers).1;
    assert!(quiz("KKJ\n?\n").contains("1 of 2 right"));
    assert!(!quiz("").contains("J K K"));
}
