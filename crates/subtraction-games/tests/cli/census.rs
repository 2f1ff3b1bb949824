//! `census` and `merge`.

use crate::Desk;

/// Five blocks.
const TRIPLES: &str = "census --max 60 --size 3";

#[test]
fn a_census_gives_its_records() {
    let desk = Desk::new();
    let found = desk.json("census --max 10", 0);
    assert_eq!(found["sets"], 1023);
    assert_eq!([&found["longest_outcome_period"], &found["longest_grundy_period"]], ["45", "58"]);
    assert_eq!(found["tally"]["outcome_histogram"]["2"], 18);
    assert!(desk.json("census --max 10 --outcomes-only", 0)["longest_grundy_period"].is_null());

    let text = desk.text("census --max 10");
    assert!(text.contains("Longest Grundy period: 58, of 2,3,6,7,9,10"));
    assert!(text.contains("Ward's conjecture holds on the 100 three-move sets"));
}

#[test]
fn its_files_hold_every_set_and_every_period() {
    let desk = Desk::new();
    desk.text("census --max 8 --csv sets.csv --heat-map map.svg");
    let sets = String::from_utf8(desk.read("sets.csv")).unwrap();
    assert!(sets.lines().count() == 256 && sets.contains("\n\"3,7,8\",5,8,11,5,11\n"));
    assert_eq!(desk.text("period --from sets.csv").lines().count(), 256);
    assert!(desk.read("map.svg").starts_with(b"<svg"));
    let histogram = desk.text("census --max 3 --outcomes-only --histogram -");
    assert_eq!(histogram, "period,outcome_sets\n2,2\n3,1\n4,2\n5,1\n6,1\n");
}

#[test]
fn shards_merge_into_the_whole_and_into_nothing_else() {
    let desk = Desk::new();
    for shard in 1..=3 {
        desk.text(&format!("{TRIPLES} --shard {shard}/3 --json -o {shard}.json"));
    }
    assert_eq!(desk.json("merge 3.json 1.json 2.json", 0), desk.json(TRIPLES, 0));
    assert_eq!(desk.json(&format!("{TRIPLES} --shard 1/3"), 0)["complete"], false);

    desk.text("census --max 9 --shard 3/3 --json -o other.json");
    desk.refuses("merge 1.json 3.json", "2/3 is missing");
    desk.refuses("merge 1.json 2.json 2.json 3.json", "repeated");
    desk.refuses("merge 1.json 2.json other.json", "different jobs");
}

#[test]
fn a_stopped_census_goes_on_from_its_checkpoint() {
    let desk = Desk::new();
    let stopped = desk.json(&format!("{TRIPLES} --checkpoint saved --time-limit 1e-9"), 3);
    assert_eq!(stopped["complete"], false);
    desk.refuses("merge saved", "unfinished");
    desk.refuses("census --max 9 --checkpoint saved", "another job");
    assert_eq!(desk.json(&format!("{TRIPLES} --checkpoint saved"), 0), desk.json(TRIPLES, 0));
    assert_eq!(desk.json("merge saved", 0)["sets"], 34_220);
}

#[test]
fn a_bad_request_writes_nothing() {
    let desk = Desk::new();
    for (flags, cause) in [
        ("--max 0", "must be from 1 to 32"),
        ("--max 30 --csv a.csv --heat-map a.png", "--shard"),
        ("--max 9 --size 4 --heat-map a.png", "--size must be 3"),
        ("--max 2 --heat-map a.png --csv a.csv", "from 3 to 1024"),
        ("--max 9 --csv - --histogram -", "only one thing"),
        ("--max 9 --shard 0/2", "I from 1"),
    ] {
        desk.refuses(&format!("census {flags}"), cause);
    }
    assert_eq!(desk.json("census --max 9 --csv a.csv --time-limit 1e-9", 3)["sets"], 0);
    assert_eq!(desk.files(), 0);
}
