//! The commands, as a user runs them.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use ricochet::{Moves, Puzzle};
use serde_json::{Value, json};

use crate::{SMALL, solve};

/// Five robots on an empty board, and a target in its middle.
const HARD: &str = "16x16-a1p1a16p16b1-Rh8--0";

/// Green's target is at d1, and red's at b3.
const TWO_TARGETS: &str = "\
+--+--+--+--+
|R        g |
+  +  +  +  +
|   /g      |
+  +  +  +  +
|G  r       |
+--+--+--+--+
";

/// The exit code, standard output and standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("ricochet");
    let output = command.args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json(arguments: &str, input: &str, code: i32) -> Value {
    let (found, out, errors) = run(&format!("{arguments} --json"), input);
    assert_eq!(found, code, "{errors}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn solve_reads_what_new_and_solve_write() {
    let made = json("new --count 5 --seed 1 --threads 1", "", 0);
    assert_eq!(made, json("new --count 5 --seed 1 --threads 3", "", 0));
    assert_eq!(
        (&made["format"], &made["version"]),
        (&json!("mathgames-ricochet-puzzles"), &json!(1))
    );
    assert_eq!(made, json("new --count 5 --seed 1 --moves ８～１０ --size １６Ｘ１６", "", 0));
    let solved = json("solve -", &made.to_string(), 0);
    let solutions = solved["solutions"].as_array().unwrap();
    assert_eq!(solutions.len(), 5);
    for (made, solution) in made["puzzles"].as_array().unwrap().iter().zip(solutions) {
        let puzzle: Puzzle = made["code"].as_str().unwrap().parse().unwrap();
        let moves: Moves = serde_json::from_value(solution["moves"].clone()).unwrap();
        assert_eq!(puzzle.check(&moves), Ok(()));
        assert_eq!((&made["optimal_moves"], &made["id"]), (&json!(moves.len()), &solution["id"]));
    }
    let drawn = run("new --count 5 --seed 1", "").1;
    let answers = run("solve -", &drawn).1;
    assert_eq!(answers, run("solve -", &made.to_string()).1);
    assert_eq!(answers, run("solve -", &answers).1);
}

#[test]
fn each_ending_has_its_exit_code() {
    let solution = |arguments: &str, code| {
        json(&format!("solve {arguments}"), "", code)["solutions"][0].take()
    };
    assert_eq!(
        solution("3x2-a1-Rc1--0", 0),
        json!({"status": "solved", "length": 1, "moves": [[0, "E"]]})
    );
    assert_eq!(solution("3x2-a1-Rc1--0 --ricochet-rule", 0)["length"], 3);
    assert_eq!(
        solution("3x3-a1-Rb2--0", 1),
        json!({"status": "unreachable", "length": null, "moves": null})
    );
    assert_eq!(solution(&format!("{HARD} --memory-limit 1"), 3)["limit"], "memory");
    assert_eq!(solution(&format!("{HARD} --time-limit 0.000001"), 3)["limit"], "time");
    assert_eq!(json("new --moves 40 --time-limit 0.01", "", 3)["puzzles"], json!([]));
    for (arguments, cause) in [
        ("solve -", "standard input: there is no puzzle"),
        ("solve nowhere.json", "nowhere.json"),
        ("new --moves 10..8", "range of moves"),
        ("new --moves 1 --ricochet-rule", "at least 2 moves"),
        ("new --size 17", "from 5 to 16"),
        ("new --count 501 -o many.pdf", "up to 500"),
        ("new --no-answers -o nowhere/set.json", "--no-answers is for sheets"),
        ("new --paper letter", "are for sheets"),
        ("solve 3x2-a1-Rc1--0 --per-page 2", "are for sheets"),
        ("play --moves 15 --size 5 --robots 1", "no such puzzle"),
    ] {
        let (code, out, errors) = run(arguments, "");
        assert!(code == 2 && out.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn sheets_have_puzzles_and_then_answers() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    let (pdf, svg) = (path("sheets.pdf"), path("sheets.svg"));
    let order = "new --count 7 --size 6 --moves 3 --seed 1";
    assert!(run(&format!("{order} -o {pdf}"), "").1.starts_with("Wrote 4 pages"));
    let bytes = fs::read(&pdf).unwrap();
    assert!(bytes.starts_with(b"%PDF") && String::from_utf8_lossy(&bytes).contains("/FontFile2"));

    let made = json(&format!("{order} -o {svg}"), "", 0);
    let answer: Moves = serde_json::from_value(made["puzzles"][6]["solution"].clone()).unwrap();
    let has_answer = || fs::read_to_string(&svg).unwrap().contains(&format!(">{answer}<"));
    assert!(has_answer());
    assert!(run(&format!("{order} -o {svg} --no-answers"), "").1.starts_with("Wrote 2 pages"));
    assert!(!has_answer());

    let mut puzzle = made["puzzles"][0].clone();
    puzzle["id"] = json!("<b>&\u{1b}");
    assert_eq!(run(&format!("solve - -o {svg}"), &puzzle.to_string()).1, "Puzzle <b>&: 3 moves\n");
    assert!(fs::read_to_string(&svg).unwrap().contains("Puzzle &lt;b&gt;&amp;: 3 moves"));
}

#[test]
fn a_game_is_played_saved_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("game.json").display().to_string();
    let puzzle: Puzzle = SMALL.parse().unwrap();
    let answer = solve(&puzzle).solution().unwrap();
    let lines = format!("red up\nhint\nRE\nundo\n{answer}\n");
    let (_, out, errors) = run(&format!("play {} --record {record}", puzzle.code()), &lines);
    for words in ["red cannot move north", "Hint: ", "the fewest possible"] {
        assert!(out.contains(words) || errors.contains(words), "{words}: {out}");
    }
    assert_eq!(json(&format!("replay {record}"), "", 0)["winners"], json!([0]));
    let summary = json("simulate --games 50 --seed 1", "", 0);
    assert_eq!(summary["wins"], json!([50]));
    assert_eq!(summary["statistics"]["moves"], summary["statistics"]["fewest"]);
}

#[test]
fn each_target_of_a_drawing_is_a_numbered_puzzle() {
    assert_eq!(json("solve -", TWO_TARGETS, 0)["solutions"][0]["id"], "green to d1");
    let out = run("solve -", TWO_TARGETS).1;
    assert!(out.starts_with("Puzzle 1: ") && out.contains("Puzzle 2: 3 moves"), "{out}");
}

#[test]
fn a_game_goes_for_the_chosen_target() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.txt").display().to_string();
    fs::write(&path, TWO_TARGETS).unwrap();
    let out = run(&format!("play {path} --target b3"), "RE RS RW\n").1;
    assert!(out.contains("3 moves, the fewest possible"), "{out}");
    for (arguments, cause) in [
        (&*format!("play {path} --target a1"), "no target at a1, but only at d1 b3"),
        ("play --target b3", "<FILE>"),
        ("play --target b3 --moves 3", "cannot be used with"),
        ("play --puzzle 2 --moves 3", "cannot be used with"),
    ] {
        let (code, _, errors) = run(arguments, "");
        assert!(code == 2 && errors.contains(cause), "{arguments}: {errors}");
    }
}
