//! The commands, run as a user runs them.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

fn run(arguments: &str, code: i32) -> String {
    let output = cargo_bin_cmd!("octal-games").args(arguments.split(' ')).assert().code(code);
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

fn json(arguments: &str, code: i32) -> Value {
    run(&format!("{arguments} --json"), code).parse().unwrap()
}

#[test]
fn kayles_is_solved() {
    let found = json("period kayles", 0);
    assert_eq!([&found["period"], &found["preperiod"]], ["12", "71"]);
    assert_eq!(run("sequence .77 --to 2 --format b-file", 0), "0 0\n1 1\n2 2\n");
    assert_eq!(json("value kayles 5", 0)["winning_move"]["to"], json!(["2", "2"]));
    assert!(run("plot kayles", 0).starts_with("<svg"));
}

#[test]
fn a_short_plot_marks_the_preperiod_if_it_shows_that_heap() {
    let has_line = |last: u32| run(&format!("plot kayles --to {last}"), 0).contains("dasharray");
    assert_eq!([70, 71, 99].map(has_line), [false, true, true]);
}

#[test]
fn the_checkpoint_cannot_be_the_output() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("values.svg");
    let name = path.display();
    run(&format!("sequence kayles --checkpoint {name} -o {name}"), 2);
    assert!(!path.exists());
    run(&format!("sequence kayles --checkpoint {name}"), 0);
    let kept = std::fs::read(&path).unwrap();
    run(&format!("plot kayles --checkpoint {name} -o {name}"), 2);
    assert_eq!(std::fs::read(&path).unwrap(), kept);
}

#[test]
fn an_unsolved_game_stops_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("values.json");
    let line = format!("period 0.007 --time-limit 0.2 --checkpoint {}", path.display());
    let [first, second] = [(); 2].map(|()| json(&line, 3));
    let computed = |found: &Value| found["computed"].as_str().unwrap().parse::<u64>().unwrap();
    assert!(first["period"].is_null() && computed(&first) < computed(&second));
    run(&line.replace("0.007", "0.6"), 2);
    let changed = std::fs::read_to_string(&path).unwrap().replace("0.007", "0.6");
    std::fs::write(&path, changed).unwrap();
    run(&line.replace("0.007", "0.6"), 2);
}

#[test]
fn stored_values_still_open() {
    let stored = octal_games::Sequence::read(include_str!("stored/values.v1.json")).unwrap();
    assert_eq!(stored.values()[..6], [0, 1, 2, 3, 1, 4]);
}
