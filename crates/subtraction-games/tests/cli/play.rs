//! `play`, `simulate` and `replay`.

use serde_json::json;

use crate::Desk;

#[test]
fn a_hint_wins_against_the_perfect_bot() {
    let desk = Desk::new();
    let run = desk.run("play 3,7,8 9 --bot perfect --record game.json", "4\nb3\nhint\n３\n3\n");
    for line in [
        "✗ a move takes one of {3, 7, 8}",
        "✗ there is no such heap",
        "Take 3, and you can win.",
        "Perfect took 3, leaving 3",
        "You won!",
    ] {
        assert!(run.out.lines().any(|found| found == line), "{line}: {}", run.out);
    }
    assert_eq!(desk.json("replay game.json", 0)["winners"], json!([0]));
}

#[test]
fn with_several_heaps_a_move_names_one() {
    let run = Desk::new().run("play 1..5 2 4 --seats Ann,Bob", "2\na3\n2 B\nhint\n");
    for text in ["as in a2", "has only 2", "Ann took 2 from b, leaving 2", "No move wins"] {
        assert!(run.out.contains(text), "{text}: {}", run.out);
    }
}

#[test]
fn a_person_keeps_the_winning_seat_only_where_heaps_are_drawn() {
    for (heaps, first) in [("", "You"), (" 3", "Fallible")] {
        let desk = Desk::new();
        let moves = "1\n".repeat(if heaps.is_empty() { 5 } else { 2 });
        desk.run(&format!("play 1{heaps} --seed 1 --record game.json"), &format!("{moves}y\n"));
        assert_eq!(desk.json("replay game-2.json", 0)["players"][0]["name"], first);
    }
}

#[test]
fn the_perfect_bot_never_loses_a_won_heap() {
    let wins =
        |heap| Desk::new().json(&format!("simulate 1..3 {heap} --bots perfect"), 0)["wins"].clone();
    assert_eq!([wins(21), wins(20)], [json!([1000, 0]), json!([0, 1000])]);
}

#[test]
fn heaps_past_the_limits_are_refused() {
    let desk = Desk::new();
    desk.refuses("play 1,2 10^30", "at most 10000 stones");
    desk.refuses("play 10^9", "no heap is large enough");
    desk.refuses("simulate --heaps 0", "from 1 to 6 heaps");
    desk.refuses("simulate cubes --heaps 9", "heaps, not 9");
}
