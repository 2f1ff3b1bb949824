//! Every command but the census.

use serde_json::{Value, json};

use crate::Desk;

#[test]
fn period_gives_both_sequences() {
    let desk = Desk::new();
    let found = desk.json("period {3, 7, 8}", 0);
    let outcome = json!({ "period": "5", "preperiod": "8", "ground_aligned_preperiod": "11" });
    assert_eq!(found["outcome"], outcome);
    assert_eq!(found["grundy"], json!({ "period": "5", "preperiod": "11" }));
    assert_eq!(
        found["pair_sums"],
        json!([{ "pair": "a+b", "sum": 10 }, { "pair": "b+c", "sum": 15 }])
    );
    assert!(desk.text("period 3,7,8").contains("Values: 00011102213(00211)"));

    assert_eq!(desk.json("period 3,7,8 --misere", 0)["outcome"]["preperiod"], "11");
    assert_eq!(desk.json("period 3,7,8 --outcomes-only", 0)["grundy"], Value::Null);
}

#[test]
fn period_names_a_formula_and_its_standing() {
    let desk = Desk::new();
    let proved = desk.json("period 7,10^12", 0);
    assert_eq!([&proved["basis"], &proved["formula"]["standing"]], ["formula", "proved"]);
    assert_eq!(proved["grundy"]["period"], "1000000000007");
    let checked = desk.json("period 2,5,7", 0);
    assert_eq!(
        (&checked["basis"], &checked["formula"]["agrees"]),
        (&json!("search"), &json!(true))
    );
    desk.refuses("period 1,3,10^12", "gives the period 1000000000003, but it is only checked");
}

#[test]
fn a_search_that_runs_out_of_time_guesses_nothing() {
    let desk = Desk::new();
    let stopped = desk.json("period 7,44,52,89,96 --time-limit 1e-9", 3);
    assert_eq!((&stopped["basis"], &stopped["outcome"]), (&json!("stopped"), &Value::Null));
    assert_eq!(desk.json("value 7,44,52,89,96 10^30 --time-limit 1e-9", 3)["winner"], Value::Null);
    assert_eq!(
        desk.json("find --outcome-period 5 --max 30 --time-limit 1e-9", 3)["complete"],
        false
    );
}

#[test]
fn a_family_gives_csv_that_is_read_back() {
    let desk = Desk::new();
    let family = desk.text("period --family s,4s,12s+1,16s+1 --range 1..3");
    assert!(family.lines().nth(2).unwrap().starts_with("2,\"2,8,25,33\",675,0,0,675,"));
    let without_letter: Vec<&str> = family.lines().map(|line| &line[2..]).collect();
    assert!(desk.run("period --from -", &family).out.lines().eq(without_letter));

    let partly = desk.run("period --from -", "1,2\n5,7,10^12\n");
    assert!(partly.code == 3 && partly.out.ends_with("\"5,7,1000000000000\",,,,,,too_large,,,,\n"));
}

#[test]
fn value_names_the_winner_and_a_move() {
    let desk = Desk::new();
    let first = desk.json("value 3,7,8 10 10^30", 0);
    assert_eq!((&first["values"], &first["winner"]), (&json!([3, 1]), &json!("first")));
    assert_eq!(first["winning_move"], json!({ "index": 0, "take": 7, "from": "10", "to": "3" }));
    let second = desk.json("value 1..5 600000000000000000000000000001 7", 0);
    assert_eq!((&second["winner"], &second["winning_move"]), (&json!("second"), &Value::Null));
}

#[test]
fn sequence_writes_text_and_b_files() {
    let desk = Desk::new();
    assert_eq!(desk.text("sequence 3,7,8 --to 10"), "0 0 0 1 1 1 0 2 2 1 3\n");
    assert_eq!(desk.text("sequence Squares --to 4 --format b-file"), "0 0\n1 1\n2 0\n3 1\n4 2\n");
    assert_eq!(
        desk.json("sequence primes --to 9", 0)["values"],
        json!([0, 0, 1, 1, 2, 2, 3, 3, 4, 0])
    );
}

#[test]
fn draw_writes_the_kind_of_picture_that_is_named() {
    let desk = Desk::new();
    assert!(desk.text("draw 3,7,8 --view steps").contains("G  G  G  S  S  S  .  S  S  S  S"));
    for view in ["clouds", "steps", "mex", "tape"] {
        desk.text(&format!("draw 1,4,8 --view {view} -o a.PNG"));
        assert!(desk.read("a.PNG").starts_with(b"\x89PNG"));
    }
    desk.text("draw 1,4,8 -o a.svg");
    assert_eq!(desk.read("a.svg"), desk.text("draw 1,4,8 -o -").as_bytes());
}

#[test]
fn find_lists_sets_that_period_reads() {
    let desk = Desk::new();
    let found = desk.json("find --outcome-period 2 --max 5 --pure", 0);
    assert_eq!(found["sets"], json!([[1], [1, 3], [1, 5], [1, 3, 5]]));
    assert_eq!(found["families"][0]["core"], json!([1]));
    assert_eq!(desk.json("find --outcome-period 3 --max 50 --size 1", 1)["sets"], json!([]));

    for flags in ["", " --json"] {
        let list = desk.text(&format!("find --grundy-period 3 --max 7{flags}"));
        let periods = desk.run("period --from - --outcomes-only", &list).out;
        assert_eq!(periods.matches("\",3,").count(), 9, "{periods}");
    }
}

#[test]
fn the_quiz_marks_each_feather() {
    let desk = Desk::new();
    let run =
        desk.run("quiz --outcome-period 3 --max 7", "1,2\n2,1\n1,3\nx\nhint\n2,4,7\nquit\n1,2,4\n");
    for reply in [
        "9 answers in 2 families.",
        "Right, and a new family: {1, 2}. That is 1 of 9.",
        "You have {1, 2} already.",
        "Wrong: {1, 3} has outcome period 2: (G S)",
        "\"x\" is not a move",
        "Try {2, 4, ?}.",
        "Answers: 2 of 9. Families: 2 of 2. 1 miss.",
    ] {
        assert!(run.out.contains(reply), "{reply}\n{}", run.out);
    }
    assert!(desk.text("quiz --seed 1").contains("up to 8 and outcome period 8."));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let desk = Desk::new();
    for (arguments, cause) in [
        ("period 0,3", "at least 1"),
        ("period -3", "not a move"),
        ("period {}", "at least one move"),
        ("period 5,7,10^12", "no formula covers this set"),
        ("period --from missing.txt", "missing.txt"),
        ("period --from -", "no sets"),
        ("period --family s-1,2s --range 1..3 -o out.csv", "at s = 1"),
        ("period 1,2 3,4", "more than one set"),
        ("period 1,2 -o no/such.txt", "cannot write no/such.txt"),
        ("census --max 32 -o no/such.txt", "cannot write no/such.txt"),
        ("census --max 8 --csv a.csv --histogram ./a.csv", "two outputs"),
        ("census --max 8 --checkpoint a -o a", "two outputs"),
        ("census --max 8 --histogram - -o -", "two outputs"),
        ("value 1,2 -1", "a whole number"),
        ("value 1,2 10^39", "38 digits"),
        ("sequence primes --to 10^9", "must be from 0 to 2000000"),
        ("draw 1,2 -o a.gif", ".svg or .png"),
        ("draw 1,2 -o - --json", "only one thing"),
        ("find --outcome-period 1 --max 5", "the period is 1"),
        ("find --outcome-period 2 --max 99", "must be from 1 to 32"),
    ] {
        desk.refuses(arguments, cause);
    }
    assert_eq!(desk.files(), 0);
}

#[test]
fn no_output_replaces_an_input() {
    let desk = Desk::new();
    desk.text("period --family s,s+1 --range 1..2 -o sets.csv");
    desk.text("census --max 4 --json -o all.json");
    let before = ["sets.csv", "all.json"].map(|name| desk.read(name));
    desk.refuses("period --from sets.csv -o ./sets.csv", "is an input");
    desk.refuses("merge all.json -o all.json", "is an input");
    desk.refuses("merge all.json --histogram all.json", "is an input");
    assert_eq!(["sets.csv", "all.json"].map(|name| desk.read(name)), before);
}

#[test]
fn what_may_have_been_meant_otherwise_is_pointed_out() {
    let desk = Desk::new();
    assert!(desk.run("period --from -", "Mine\n1,2").err.contains("title or header: line 1"));
    assert!(desk.run("value 3 7 8 10", "").err.contains("The set is {3}"));
    assert_eq!(desk.json("value 3,7,8 10³⁰", 0)["heaps"][0], 10u128.pow(30).to_string());
    let text = desk.text("period 1,4,8 --outcomes-only");
    assert!(text.contains("The outcomes agree with it.\nThe outcome period divides b+c"), "{text}");
}

#[test]
fn what_would_be_ignored_or_fill_the_memory_is_refused() {
    let desk = Desk::new();
    desk.refuses("sequence 3 --format b-file --json", "either");
    desk.refuses(&format!("period --family s{} --range 1..10^6", ",1".repeat(20)), "in all");
    desk.write("long.txt", &"1\n".repeat(1_000_001));
    desk.refuses("period --from long.txt", "1000000 sets");
    desk.write("long.txt", &"\n".repeat(4_000_001));
    desk.refuses("period --from long.txt", "4000000 lines");
}

#[test]
fn all_but_in_two_words_is_shown_its_spelling() {
    let desk = Desk::new();
    desk.refuses("value all-but 2,3 10", "as in all-but:2,3");
    desk.refuses("value all but 2,3 10", "as in all-but:2,3");
    assert_eq!(desk.json("value all-but:2,3 10", 0)["winner"], "first");
}
