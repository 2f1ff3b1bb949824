//! Reading and writing puzzles and moves.

use proptest::prelude::*;
use ricochet::{Moves, Puzzle, PuzzleFile, read_puzzles};
use serde_json::json;

use crate::oracle::random_puzzle;
use crate::{SMALL, rng};

fn small() -> serde_json::Value {
    json!({"width": 4, "height": 3, "robots": [[0, 0], [0, 2]], "target": [1, 1], "target_robot": 0,
        "walls": [[2, 1, "S"], [1, 2, "E"]]})
}

fn error(text: &str) -> String {
    read_puzzles(text).unwrap_err().to_string()
}

#[test]
fn the_forms_are_fixed() {
    let puzzle: Puzzle = SMALL.parse().unwrap();
    assert_eq!(serde_json::to_value(&puzzle).unwrap(), small());
    assert_eq!(puzzle.code(), "4x3-a1a3-Rb2-c2-2");
    let drawing = [
        "    a   b   c   d",
        "   _______________",
        " 1| R   .   .   . |",
        " 2| .   *  _._  . |",
        " 3|_G___._|_.___._|",
        "Goal: red to b2\n",
    ];
    assert_eq!(puzzle.to_string(), drawing.join("\n"));
    let moves: Moves = "GE rn".parse().unwrap();
    assert_eq!(serde_json::to_value(&moves).unwrap(), json!([[1, "E"], [0, "N"]]));
}

#[test]
fn every_form_reads_back() {
    let mut rng = rng(3);
    let puzzles: Vec<_> = (0..200).map(|n| random_puzzle(16, 1 + n % 5, &mut rng)).collect();
    let forms: [fn(&Puzzle) -> String; 3] =
        [Puzzle::to_string, Puzzle::code, |puzzle| serde_json::to_string(puzzle).unwrap()];
    for form in forms {
        let text = puzzles.iter().map(form).collect::<Vec<_>>().join("\n");
        let read: Vec<_> = read_puzzles(&text).unwrap().into_iter().map(|it| it.puzzle).collect();
        assert_eq!(read, puzzles);
    }
}

#[test]
fn files_as_people_save_them_give_the_same_puzzle() {
    let wide = |c| {
        if c == ' ' {
            '\u{3000}'
        } else if c == '\n' {
            c
        } else {
            char::from_u32(c as u32 + 0xfee0).unwrap()
        }
    };
    let mut walls_twice = small();
    walls_twice["walls"] = json!([[2, 2, "n"], [2, 1, "S"], [2, 2, "W"], [0, 0, "N"]]);
    for text in [
        format!("\u{feff}My puzzle\r\n\r\n{}", SMALL.replace('\n', "  \r\n\r\n")),
        format!("Target: R\n{SMALL}"),
        format!("{}GOAL: RED TO B2", SMALL.replace('*', " ")),
        SMALL.to_lowercase(),
        SMALL.replace('*', "r"),
        SMALL.replace('-', "─").replace('|', "│").replace('+', "┼"),
        SMALL.chars().map(wide).collect(),
        "+-+-+-+-+\n|R      |\n|  *    |\n+ + +-+ +\n|G  |   |\n+-+-+-+-+".to_owned(),
        format!("Puzzles\n# the first\n{:#}\n\n", small()),
        format!("Target practice\nRobot 2\nGoal\n{SMALL}Code: 4x3-a1a3-Rb2-c2-2"),
        "Puzzle 1: 5 moves\nCode: 4x3-a1a3-Rb2-c2-2".to_owned(),
        json!([small()]).to_string(),
        json!({"puzzles": [small()], "seed": "1"}).to_string(),
        json!({"format": "theirs", "version": 7, "puzzles": [small()]}).to_string(),
        small().to_string().chars().map(wide).collect(),
        SMALL.replace(' ', "\u{a0}"),
        walls_twice.to_string(),
        format!("```json\n{}\n```", small().to_string().replace('4', "4.0").replace('3', "\"3\"")),
    ] {
        assert_eq!(text.parse::<Puzzle>(), SMALL.parse(), "{text}");
    }
}

#[test]
fn no_code_in_a_list_is_taken_for_a_title() {
    let code = "4x3-a1a3-Rb2-c2-2";
    let text =
        format!("My 4x3-board set\n{code}\n2. {code} (hard)\n\"{code}\"\nlast,{code},5\n- {code};");
    let read: Vec<_> = read_puzzles(&text).unwrap().iter().map(|it| it.puzzle.code()).collect();
    assert_eq!(read, [code; 5]);
    assert!(
        error(&format!("{code}\n2. 4x3-a1a3-Rb2-c")).contains("line 2: the puzzle's code is cut")
    );
}

#[test]
fn an_id_keeps_its_characters() {
    let mut puzzle = small();
    puzzle["id"] = json!("問１ — Ａ");
    assert_eq!(read_puzzles(&puzzle.to_string()).unwrap()[0].id.as_deref(), Some("問１ — Ａ"));
}

#[test]
fn a_goal_is_not_taken_for_a_title() {
    for goal in
        ["Goal green", "Goal = G", "Target robot: green", "Robot:\tGreen", "Goal: green → b2"]
    {
        let puzzle: Puzzle = format!("{SMALL}{goal}").parse().unwrap();
        assert_eq!(puzzle.code(), "4x3-a1a3-Gb2-c2-2", "{goal}");
    }
    let beside = SMALL.replace("*       |", "*       |  Goal: green");
    assert!(error(&beside).contains("line 4: put the goal on a line of its own"));
}

#[test]
fn other_letters_take_the_colours_that_are_left() {
    let board = |robots: &str, goal: &str| {
        let text = format!("+-+-+-+-+-+\n|{robots}|\n|*        |\n+-+-+-+-+-+\n{goal}");
        let PuzzleFile { entries, notes, .. } = text.parse().unwrap();
        (entries[0].puzzle.code(), notes.len())
    };
    for (robots, goal, code, notes) in [
        ("R G B V .", "", "5x2-a1b1c1d1-Ra2--0", 1),
        ("S Y B G R", "Goal: silver", "5x2-e1d1c1b1a1-Pa2--0", 1),
        ("B . R . .", "Goal: blue", "5x2-c1a1-Ga2--0", 1),
        ("A B C . .", "Goal: C", "5x2-a1c1b1-Ga2--0", 2),
    ] {
        assert_eq!(board(robots, goal), (code.to_owned(), notes), "{robots}");
    }
}

#[test]
fn remarks_are_passed_over_and_titles_are_pointed_out() {
    let mut puzzle = small();
    for key in ["name", "comment", "optimal_moves", "solution"] {
        puzzle[key] = json!("x");
    }
    let text = format!("Rules: as usual\n4x3-a1a3-Rb2-c2-2\n{puzzle}");
    let PuzzleFile { entries, notes, .. } = text.parse().unwrap();
    assert_eq!(
        Vec::from_iter(entries.into_iter().map(|it| it.puzzle)),
        vec![SMALL.parse().unwrap(); 2]
    );
    assert_eq!(notes, ["Skipped as a title or header: line 1, \"Rules: as usual\"."]);
    let cut = "4x3-a1a3-Rb2-c2-2\nCode: 4x3-a1a3".parse::<PuzzleFile>().unwrap();
    assert!(cut.notes[0].contains("line 2"));
    let printed = format!("Puzzle 1: 5 moves\n{}Moves: GE", SMALL.parse::<Puzzle>().unwrap());
    assert!(printed.parse::<PuzzleFile>().unwrap().notes.is_empty());
}

#[test]
fn any_form_gives_that_very_puzzle_and_no_slip_is_passed_over() {
    let mut rng = rng(4);
    let forms: [fn(&Puzzle) -> String; 3] =
        [Puzzle::to_string, Puzzle::code, |it| format!("{:#}", serde_json::to_value(it).unwrap())];
    let dresses: [fn(&str) -> String; 4] = [
        str::to_owned,
        |text| format!("\u{feff}My puzzle\n\n{text}\n").replace('\n', "\r\n"),
        |text| format!("```text\n{text}\n```"),
        |text| format!("# A hard one\n{text}\n// by me"),
    ];
    for round in 0..600 {
        let puzzle = random_puzzle(8, 1 + round % 5, &mut rng);
        let (text, dress) = (forms[round % 3](&puzzle), dresses[round % 4]);
        assert_eq!(dress(&text).parse().as_ref(), Ok(&puzzle), "{text}");

        let places = text.match_indices(|c: char| c.is_ascii_alphanumeric() || "*#|".contains(c));
        let places = Vec::from_iter(places.map(|(at, _)| at));
        let mut slipped = text.clone();
        let at = places[round * 7919 % places.len()];
        slipped.replace_range(at..=at, "$");
        // The slip is refused, or its line is pointed out, or it was in no part of the puzzle.
        if let Ok(file) = dress(&slipped).parse::<PuzzleFile>() {
            let is_noted = file.notes.iter().any(|note| note.contains('$'));
            assert!(is_noted || file.entries[0].puzzle == puzzle, "{slipped}");
        }
    }
}

#[test]
fn a_target_is_never_taken_for_a_robot_or_for_another_robots() {
    let drawn = |row: &str, goal: &str| format!("+--+--+--+--+\n|{row}|\n+--+--+--+--+\n{goal}");
    for (text, cause) in [
        (drawn("R  G  r  b ", ""), "no robot B"),
        (drawn("R  G  r  g ", "Goal: green to c1"), "not for the goal's robot"),
    ] {
        assert!(text.parse::<PuzzleFile>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn mistakes_are_named() {
    let with = |key: &str, value| {
        let mut puzzle = small();
        puzzle[key] = value;
        format!("{}\n\n{puzzle}", small())
    };
    for (text, message) in [
        (String::new(), "there is no puzzle"),
        ("{\"puzzles\": []}".to_owned(), "there is no puzzle"),
        ("{\"width\": 4".to_owned(), "bad JSON"),
        (with("format", json!("mathgames-record")), "line 3: its \"format\" is not"),
        (with("width", json!(17)), "line 3: a board has from 1 to 16 cells a side, not 17×3"),
        (with("height", json!(2.5)), "line 3: `height` is a whole number"),
        (with("robots", json!([])), "line 3: a puzzle has from 1 to 5 robots, not 0"),
        (with("robots", json!([[1, 1], [1, 1]])), "two robots stand at [1, 1]"),
        (with("target", json!([4, 0])), "the target at [4, 0] is off the board"),
        (with("target_robot", json!(2)), "robot 2 (blue), which is not on the board"),
        (with("target_robot", json!(-1)), "`target_robot` is an index"),
        (small().to_string().replace("target_robot", "robot"), "the key \"robot\" is not known"),
        (small().to_string().replace("target_robot", "note"), "an object that has `target_robot`"),
        (small().to_string().replacen('{', r#"{"width": 9, "#, 1), "the key \"width\" comes twice"),
        (with("ricochetRule", json!(true)), "line 3: the key \"ricochetRule\" is not known"),
        (with("diagonals", json!([{"at": [2, 0]}])), "line 3: the key \"diagonals\""),
        (
            json!({"puzzles": [small()], "ricochet_rule": true}).to_string(),
            "\"ricochet_rule\" is not",
        ),
        (
            format!("[{}]", with("goal", json!(1)).replace("\n\n", ",")),
            "puzzle 2: the key \"goal\"",
        ),
        (with("walls", json!([[2, 1, "S", "one way"]])), "`walls` is a list"),
        (with("target", json!({"x": 1, "y": 1, "robot": 1})), "`target` is [x, y]"),
        (format!("Mine\n\n{}", with("width", json!(0))), "line 5: a board has"),
        (SMALL.replace('R', "B"), "there is no robot R to take the target"),
        (SMALL.replace('G', "B") + "Goal: green", "there is no robot G"),
        (SMALL.replace('G', "v"), "'v' at a3 is no robot"),
        (SMALL.replace('G', "R"), "R stands at both a1 and a3"),
        (SMALL.replace('G', "X"), "line 6: 'X' at a3 is no robot"),
        (SMALL.replace('*', " "), "no target"),
        (SMALL.replace("* ", "*"), "line 4: the row must end with a |"),
        (SMALL.replace("G    | ", "G   |  "), "line 6: a | stands inside b3"),
        (SMALL.lines().take(4).collect::<Vec<_>>().join("\n"), "line 4: the drawing ends without"),
        (format!("{SMALL}Goal: red to a2"), "the * is at b2, but the goal says a2"),
        (format!("{SMALL}Goal: pink"), "line 8: \"pink\" has no place"),
        ("4x3-a1a3-Rb2-c".to_owned(), "cut short"),
    ] {
        assert!(error(&text).contains(message), "{text}\n{}", error(&text));
    }
    assert!(error(&with("width", json!("n/a"))).ends_with("string \"n/a\""));
    for text in ["N", "R", "R G N", "RX", "red sideways"] {
        assert!(text.parse::<Moves>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_text_is_refused_or_is_a_puzzle(
        form in 0..4usize,
        edits in prop::collection::vec((0..200usize, 0..6usize, "[-+|_*#RGr1x{é \n]{0,2}"), 1..4),
    ) {
        let puzzle: Puzzle = SMALL.parse().unwrap();
        let forms = [SMALL.to_owned(), puzzle.to_string(), puzzle.code(), small().to_string()];
        let mut text: Vec<char> = forms[form].chars().collect();
        for (at, length, insert) in edits {
            let at = at % (text.len() + 1);
            text.splice(at..text.len().min(at + length), insert.chars());
        }
        for entry in read_puzzles(&String::from_iter(text)).unwrap_or_default() {
            prop_assert_eq!(entry.puzzle.to_string().parse(), Ok(entry.puzzle));
        }
    }
}
