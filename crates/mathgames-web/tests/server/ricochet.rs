//! The routes of Ricochet Robots.

use serde_json::json;

use crate::client::Served;

/// Red on a1 and green on c1 of a bare 3×3 board. Red must get to b3.
const SMALL: &str = "3x3-a1c1-Rb3--0";

#[test]
fn a_position_says_where_each_move_stops() {
    let server = Served::new();
    let start = server.post("ricochet/position", json!({ "puzzle": SMALL })).ok();
    assert_eq!(start["slides"][0]["illegal"], json!({ "blocked": [0, "N"] }));
    assert_eq!(
        start["slides"][1],
        json!({ "move": [0, "E"], "stop": [1, 0], "bends": [], "illegal": null })
    );
    assert_eq!(start["solved"], false);

    let play = json!({ "puzzle": start["puzzle"], "moves": [[0, "E"], [0, "S"]] });
    let end = server.post("ricochet/position", play).ok();
    assert_eq!(end["stops"], json!([[1, 0], [1, 2]]));
    assert_eq!(end["robots"], json!([[1, 2], [2, 0]]));
    assert_eq!(json!([end["solved"], end["code"]]), json!([true, SMALL]));
}

#[test]
fn a_solution_starts_where_the_robots_are() {
    let server = Served::new();
    let solve = |play| server.post("ricochet/solution", play).ok();
    assert_eq!(solve(json!({ "puzzle": SMALL }))["moves"], json!([[0, "E"], [0, "S"]]));
    assert_eq!(solve(json!({ "puzzle": SMALL, "moves": [[0, "E"]] }))["moves"], json!([[0, "S"]]));
    // The turn that the ricochet rule asks for is half made already.
    let turning = json!({ "puzzle": "3x3r-a1c1-Rb3--0", "moves": [[0, "E"]] });
    assert_eq!(solve(turning)["length"], 1);
    assert_eq!(solve(json!({ "puzzle": "3x3-a1-Rb2--0" }))["status"], "unreachable");
}

#[test]
fn a_puzzle_needs_the_moves_that_were_ordered() {
    let server = Served::new();
    let order = json!({ "moves": [6, 6], "width": 10, "height": 8, "robots": 3, "seed": "5" });
    let made = server.post("ricochet/puzzle", order.clone()).ok();
    assert_eq!(made, server.post("ricochet/puzzle", order).ok());
    assert_eq!(json!([made["puzzle"]["width"], made["puzzle"]["height"]]), json!([10, 8]));
    let shortest = server.post("ricochet/solution", json!({ "puzzle": made["code"] })).ok();
    assert_eq!(shortest["length"], 6);
    let play = json!({ "puzzle": made["code"], "moves": made["solution"] });
    assert_eq!(server.post("ricochet/position", play).ok()["solved"], true);
}

#[test]
fn bad_puzzles_and_moves_are_refused() {
    let server = Served::new();
    for route in ["ricochet/position", "ricochet/solution"] {
        for puzzle in [json!(""), json!("3x3-a1c1-Rb3"), json!("99x99-a1-Rb3--0"), json!({})] {
            server.post(route, json!({ "puzzle": puzzle })).refused(400, "bad_input");
        }
        let play = json!({ "puzzle": SMALL, "moves": [[0, "E"], [0, "E"]] });
        let error = server.post(route, play).refused(422, "illegal");
        assert_eq!(error["detail"]["index"], 1);
        let long = json!({ "puzzle": SMALL, "moves": vec![(0, "E"); 1001] });
        server.post(route, long).refused(413, "too_large");
    }
    for moves in [[0, 0], [5, 4], [1, 41]] {
        let order = json!({ "moves": moves, "seed": "1" });
        server.post("ricochet/puzzle", order).refused(400, "bad_input");
    }
}
