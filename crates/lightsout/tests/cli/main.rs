//! The commands, run as a user runs them.

mod stored;

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::TempDir;

/// An empty folder to work in. No argument may hold a space.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Standard output and standard error, of a run that must exit with `code`.
    fn run(&self, arguments: &str, input: &[u8], code: i32) -> (Vec<u8>, String) {
        let mut command = cargo_bin_cmd!("lightsout");
        command.current_dir(&self.0).args(arguments.split(' ')).write_stdin(input);
        let output = command.output().unwrap();
        let notes = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "{arguments}: {notes}");
        (output.stdout, notes)
    }

    fn text(&self, arguments: &str, code: i32) -> String {
        String::from_utf8(self.run(arguments, b"", code).0).unwrap()
    }

    /// The values of some `keys` of the JSON document.
    fn json(&self, arguments: &str, code: i32, keys: &str) -> Value {
        let text = self.text(&format!("{arguments} --json"), code);
        let document: Value = serde_json::from_str(&text).unwrap();
        let value = |key| document.pointer(&format!("/{key}")).expect(key).clone();
        keys.split(' ').map(value).collect()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_board_is_solved_from_an_argument_a_file_or_a_pipe() {
    let desk = Desk::new();
    desk.write("board.csv", "\u{feff}1;0;0\r\n1;1;1\r\n1;0;0\r\n");
    desk.write("board.pbm", b"P4 3 3\n\x80\xe0\x80");
    desk.write("board.json", r#"{"board": [[1, 0, 0], [1, 1, 1], [1, 0, 0]]}"#);
    for board in ["100/111/100", "#../###/#..", "board.csv", "board.pbm", "board.json"] {
        let found =
            desk.json(&format!("solve {board}"), 0, "solvable presses count minimal nullity");
        assert_eq!(found, json!([true, ["100", "010", "100"], 3, true, 0]), "{board}");
    }
    let drawn = "Board      Presses\n# . .      # . .\n# # #      . # .\n# . .      # . .\n\n\
        3 presses: the only solution.\n";
    assert_eq!(desk.run("solve -", b"100\n111\n100\n", 0).0, drawn.as_bytes());
    let flip = desk.json("solve 3x3:d074191345d1644c17058,798", 0, "presses");
    assert_eq!(flip, json!([["010", "100", "010"]]));
}

#[test]
fn an_unsolvable_board_exits_with_a_witness_and_leaves_the_output_alone() {
    let desk = Desk::new();
    desk.write("presses.txt", "kept");
    let found = desk.json("solve 10 -o presses.txt --witness why.txt", 1, "solvable witness");
    assert_eq!(found, json!([false, ["11"]]));
    assert_eq!([desk.read("presses.txt"), desk.read("why.txt")], [&b"kept"[..], b"11\n"]);
    assert!(desk.text("solve 10 --colors 6", 1).contains("add up modulo 6"));
}

#[test]
fn variants_change_what_a_press_does() {
    let desk = Desk::new();
    desk.write("path.txt", "a b\nb c\n");
    let cases = [
        ("111/100/100 --torus", json!(["100", "000", "000"])),
        ("101/010/101 --pattern x", json!(["000", "010", "000"])),
        ("100/001/010 --pattern KNIGHT", json!(["100", "000", "000"])),
        ("330/300/000 --colors 10", json!(["700", "000", "000"])),
        ("1_0/100", json!(["1_0", "000"])),
        ("000/000/000 --target 100/111/100", json!(["100", "010", "100"])),
        ("111 --graph path.txt", json!(["010"])),
        ("101 --graph path.txt --no-self-toggle", json!(["010"])),
    ];
    for (arguments, presses) in cases {
        assert_eq!(
            desk.json(&format!("solve {arguments}"), 0, "presses")[0],
            presses,
            "{arguments}"
        );
    }
}

#[test]
fn a_solution_without_a_proof_says_so_and_exits_0() {
    let desk = Desk::new();
    assert_eq!(desk.json("solve --all-on 5x5", 0, "count minimal"), json!([15, true]));
    for arguments in ["solve --all-on 4x4 --any", "solve --all-on 65x65 --time-limit 0.001"] {
        assert_eq!(desk.json(arguments, 0, "solvable minimal"), json!([true, false]));
    }
}

#[test]
fn a_time_limit_stops_an_elimination_and_an_analysis() {
    let desk = Desk::new();
    desk.write("pack", format!("10/01\n\n{}\n11/00", format!("{}\n", "0".repeat(70)).repeat(70)));
    for (arguments, keys, expected) in [
        ("solve --all-on 70x70 --colors 3", "complete", json!([false])),
        ("solve --all-on 70x70 --pattern x --any", "complete", json!([false])),
        ("new 70x70 --colors 4", "board impossible", json!([null, false])),
        ("analyze 70x70 --colors 3", "complete", json!([false])),
        ("analyze 9x9", "complete", json!([false])),
        ("analyze 3..70 --colors 3", "complete sizes", json!([false, []])),
        ("audit pack --colors 5", "complete total levels/0/solvable", json!([false, 3, true])),
    ] {
        let arguments = format!("{arguments} --time-limit 0.000000001");
        assert_eq!(desk.json(&arguments, 3, keys), expected, "{arguments}");
    }
    assert_eq!(desk.json("analyze 5x5 --time-limit 1000", 0, "worst_case"), json!([15]));
}

#[test]
fn a_flag_picks_one_of_two_readings() {
    let desk = Desk::new();
    desk.write("flat", "[0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,1,0,0,1,1,0,1,1,0,1]");
    assert!(desk.run("solve flat", b"", 2).1.contains("--width 5"));
    assert_eq!(desk.json("solve flat --width 5", 0, "count height"), json!([3, 5]));
    assert_eq!(desk.json("solve flat --width 25", 0, "height"), json!([1]));

    desk.write("ring", "1: 1 2\n2: 2 3\n3: 3 1\n");
    assert!(desk.run("solve 111 --graph ring", b"", 2).1.contains("--directed"));
    assert_eq!(desk.json("solve 111 --graph ring --directed", 1, "witness"), json!([["111"]]));
    assert_eq!(desk.json("solve 110 --graph ring --directed", 0, "presses"), json!([["100"]]));
    assert_eq!(desk.json("solve 111 --graph ring --undirected", 0, "count"), json!([1]));
    for (board, levers, presses) in [
        ("--all-on", "1: 1 2\n2: 2 3\n3: 1\n4: 3", None),
        ("1,0,1", "1: 1 2\n2: 2 3", Some("11")),
        ("101", "A -> 1 2\nB -> 2 3", Some("11")),
    ] {
        let command = format!("solve {board} --graph - --directed --json");
        let answer: serde_json::Value =
            serde_json::from_slice(desk.run(&command, levers.as_bytes(), 0).0.as_ref()).unwrap();
        assert!(
            answer["count"] == 2 && presses.is_none_or(|it| answer["presses"][0] == it),
            "{answer}"
        );
    }
    desk.text("new --graph ring --directed -o board.json", 0);
    desk.text("solve board.json --graph ring --directed", 0);
    assert!(
        desk.run("solve board.json --graph ring --undirected", b"", 2).1.contains("add --directed")
    );
}

#[test]
fn large_boards_go_through_pictures_and_are_not_drawn() {
    let desk = Desk::new();
    desk.text("new 1279x1279 --seed 1 -o board.pbm", 0);
    assert!(desk.text("solve board.pbm --any", 0).contains("too large to draw"));
    assert_eq!(desk.json("solve board.pbm --any -o presses.pbm", 0, "presses"), json!([null]));
    assert_eq!(
        desk.run("solve - --any -o -", &desk.read("board.pbm"), 0).0,
        desk.read("presses.pbm")
    );
    let [board, presses] = ["board.pbm", "presses.pbm"]
        .map(|name| lightsout::Board::read_pbm(&desk.read(name)[..]).unwrap());
    assert!(lightsout::Rules::of(&board).apply(board, &presses).unwrap().is_off());
    for (name, start) in
        [("a.png", &b"\x89PNG"[..]), ("a.SVG", b"<svg"), ("a.json", b"{\"format\"")]
    {
        desk.text(&format!("solve 100/111/100 -o {name}"), 0);
        assert!(desk.read(name).starts_with(start), "{name}");
    }
}

#[test]
fn analyze_takes_a_size_a_shape_or_a_range() {
    let desk = Desk::new();
    let keys = "nullity solutions solvable_share worst_case";
    assert_eq!(desk.json("analyze 5x5", 0, keys), json!([2, "4", 0.25, 15]));
    assert_eq!(desk.json("analyze 00_0", 0, "quiet_patterns"), json!([[["11_0"]]]));
    assert!(desk.text("analyze 5x5", 0).contains("# . # . #"));
    let table = "Size  Nullity  Solvable  Worst case\n \
        3×3        0       all           9\n \
        4×4        4   1 in 16           7\n \
        5×5        2    1 in 4          15\n \
        6×6        0       all          36\n";
    assert_eq!(desk.text("analyze 3..6", 0), table);
    let keys = "complete sizes/1/width sizes/1/height sizes/1/nullity";
    assert_eq!(desk.json("analyze 2x2..2x3", 0, keys), json!([true, 2, 3, 2]));
}

#[test]
fn a_new_board_needs_exactly_its_presses_and_solve_reads_it() {
    let desk = Desk::new();
    for presses in [0, 1, 8, 15] {
        desk.write("new.txt", desk.text(&format!("new 5x5 --presses {presses} --seed 1"), 0));
        assert_eq!(desk.json("solve new.txt", 0, "count minimal"), json!([presses, true]));
    }
    // JSON carries the rules along.
    desk.write("new.json", desk.text("new 4x3 --colors 6 --torus --presses 9 --seed 1 --json", 0));
    assert_eq!(desk.json("solve new.json", 0, "count colors torus"), json!([9, 6, true]));
    let refusal = desk.json("new 5x5 --presses 16", 1, "board impossible worst_case_at_most");
    assert_eq!(refusal, json!([null, true, 15]));
    assert_eq!(
        desk.json("new 79x79 --presses 2000 --time-limit 0.001", 3, "impossible"),
        json!([false])
    );
}

#[test]
fn a_seed_gives_the_same_board_everywhere() {
    let desk = Desk::new();
    let boards =
        ["5x5", "5x5 --presses 4", "5x5 --presses 14", "3x3 --colors 4"].map(|arguments| {
            desk.text(&format!("new {arguments} --seed 7"), 0)
                .replace("\n\n", "\n")
                .replace('\n', "/")
        });
    assert_eq!(
        boards,
        [
            "01011/10010/01000/10111/11111/",
            "10000/01100/01100/01010/01010/",
            "00001/00010/11110/00111/00100/",
            "032/331/210/"
        ]
    );
}

#[test]
fn what_is_passed_over_is_noted() {
    let desk = Desk::new();
    desk.write("graph.txt", "from,to\na,b\n");
    for (arguments, input, note) in [
        ("solve -", "Easy one\n10\n01", "line 1, \"Easy one\""),
        ("audit -", "10/01\nLevel 1/2\n11\n00", "line 2, \"Level 1/2\""),
        ("audit -", "first 10/01 11/00", "line 1: passed over \"11/00\""),
        ("audit -", "000\n000\n000\n000\n000\n000", "one level of 3×6"),
        ("solve 11 --graph graph.txt", "", "graph.txt: Skipped as a title or header: line 1"),
        ("solve -", r#"{"board": "1", "wrap": true}"#, "\"wrap\" is passed over"),
        ("audit -", r#"{"levels": ["1"], "wrap": true}"#, "\"wrap\" is passed over"),
        ("analyze --graph -", "hall study\nHall. study", "\"hall\" and \"Hall.\" are taken as two"),
        ("new 5x5 --torus", "", "hold no rules"),
        ("new 5x5 --pattern x -o a.pbm --json", "", "hold no rules"),
    ] {
        let notes = desk.run(arguments, input.as_bytes(), 0).1;
        assert!(notes.contains(note), "{arguments}: {notes}");
    }
    for arguments in ["new 5x5 --seed 1", "new 5x5 --torus --json"] {
        assert_eq!(desk.run(arguments, b"", 0).1, "");
    }
    assert!(desk.text("analyze 101", 0).contains("too large to draw its quiet patterns"));
}

#[test]
fn keys_of_json_are_applied_or_refused() {
    let desk = Desk::new();
    assert_eq!(desk.json(r#"solve {"board":"100/111/100"}"#, 0, "count"), json!([3]));
    let levels = r#"["000", {"board": "000", "colors": 5}]"#;
    desk.write("pack.json", format!(r#"{{"colors": 3, "torus": true, "levels": {levels}}}"#));
    let keys = "levels/0/colors levels/0/torus levels/1/colors levels/1/torus";
    assert_eq!(desk.json("audit pack.json", 0, keys), json!([3, true, 5, true]));

    desk.write("path", "a b\nb c\n");
    desk.write("other", "b a\nb c\n");
    desk.text("new --graph path --no-self-toggle --presses 2 -o board.json", 0);
    let found = desk.json("solve board.json --graph path", 0, "count nullity self_toggle");
    assert_eq!(found, json!([2, 1, false]));
    desk.write("two.json", "{\"board\": \"1\"}\n{\"board\": \"0\"}");
    for (arguments, cause) in [
        ("solve board.json --graph other", "not those of the graph"),
        ("solve 000 --target board.json --graph other", "not those of the graph"),
        ("solve two.json", "a second board"),
        (r#"solve ["10/01","11/00"]"#, "a second board"),
        (r#"solve {"board":"1","target":"1"}"#, "--target"),
        (r#"solve {"board":"10","width":3}"#, "`width` is 3"),
        (r#"solve {"board":"10","height":2}"#, "`height` is 2"),
        (r#"solve {"board":"3x1:ca8,a","torus":true}"#, "do not apply"),
        (r#"solve {"board":"000","torus":true} --graph path"#, "does not apply"),
        (r#"solve 0 --target {"board":"1","torus":true}"#, "other rules"),
    ] {
        let message = desk.run(arguments, b"", 2).1;
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn json_keeps_its_rules_however_it_is_saved() {
    let desk = Desk::new();
    let level =
        r#"{"version": 1.0, "board": [[2.0, "0"]], "colors": "3", "width": 2.0, "pattern": "x"}"#;
    for text in
        [format!("```json\n{level}\n```\n"), format!("// mine\r\n# Easy one\r\n\r\n{level}")]
    {
        desk.write("level", text);
        let expected = json!([["10"], 3, "x"]);
        assert_eq!(desk.json("solve level", 0, "presses colors pattern"), expected);
        let keys = "levels/0/presses levels/0/colors levels/0/pattern";
        assert_eq!(desk.json("audit level", 0, keys), expected);
    }
}

#[test]
fn new_boards_make_a_pack() {
    let desk = Desk::new();
    desk.write("pack", [1, 2, 3].map(|n| desk.text(&format!("new 5x5 --seed {n}"), 0)).concat());
    assert_eq!(desk.json("audit pack", 0, "total levels/2/height"), json!([3, 5]));
    desk.text("new 9x7 --seed 1 -o one.pbm", 0);
    assert_eq!(desk.json("audit one.pbm", 0, "total levels/0/height"), json!([1, 7]));
}

#[test]
fn a_new_row_or_column_is_read_back_with_no_flag() {
    let desk = Desk::new();
    for (width, height) in [(9, 1), (1, 9), (16, 1), (6, 1), (1, 6)] {
        let new = format!("new {width}x{height} --seed 1");
        desk.write("printed", desk.text(&new, 0));
        desk.text(&format!("{new} -o saved.txt"), 0);
        for file in ["printed", "saved.txt"] {
            assert_eq!(
                desk.json(&format!("solve {file}"), 0, "width height"),
                json!([width, height])
            );
            assert_eq!(
                desk.json(&format!("audit {file}"), 0, "total levels/0/width"),
                json!([1, width])
            );
        }
    }
}

#[test]
fn a_witness_is_not_drawn_as_presses() {
    let desk = Desk::new();
    for width in [2, 35] {
        desk.text(&format!("solve 1{} --witness why.svg", "0".repeat(width - 1)), 1);
        let svg = String::from_utf8(desk.read("why.svg")).unwrap();
        assert!(svg.contains("#5c1024") && !svg.contains("stroke="), "{svg}");
    }
}

#[test]
fn no_output_replaces_an_input() {
    let desk = Desk::new();
    desk.write("in.txt", "1 0\n");
    for arguments in [
        "solve in.txt --witness ./in.txt",
        "solve 01 --target in.txt -o in.txt",
        "solve 11 --graph in.txt -o in.txt",
        "new in.txt -o in.txt",
        "new --graph in.txt -o in.txt",
    ] {
        assert!(desk.run(arguments, b"", 2).1.contains("is an input"), "{arguments}");
        assert_eq!(desk.read("in.txt"), b"1 0\n");
    }
}

#[test]
fn an_audit_names_the_levels_without_a_solution() {
    let desk = Desk::new();
    desk.write("pack.txt", "Warm-up\n100\n111\n100\n\nBroken\n1000\n0000\n0000\n0000\n");
    let keys = "total unsolvable levels/0/count levels/1/name levels/1/line levels/1/solvable";
    assert_eq!(desk.json("audit pack.txt", 1, keys), json!([2, 1, 3, "Broken", 7, false]));
    assert!(desk.text("audit pack.txt", 1).contains("NO SOLUTION  Broken"));
    assert!(desk.text("audit pack.txt --torus", 0).contains("3×3 torus"));
    desk.write("good.txt", "10/01\n11/11\n");
    assert!(desk.text("audit good.txt", 0).ends_with("All 2 levels are solvable.\n"));
}

#[test]
fn the_lesson_goes_from_the_vector_to_the_lightest_solution() {
    let desk = Desk::new();
    let found = desk.json("explain 11", 0, "vector matrix rank kernel particular steps/0/add_to");
    assert_eq!(found, json!(["11", ["11", "11"], 1, ["11"], "10", [[1, 1]]]));
    let lesson = desk.text("explain 110/100", 0);
    for part in ["b = (1 1 0 1 0 0)", "add row 1 to rows 2, 4", "x5 is free", "1  <- lightest"] {
        assert!(lesson.contains(part), "{part}: {lesson}");
    }
    assert!(desk.text("explain 10", 1).contains("Row 2 says 0 = 1"));
    assert!(desk.text("explain 120/021/211 --colors 5", 0).contains("multiply row"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let desk = Desk::new();
    desk.write("ragged.txt", "10\n101\n");
    desk.write("short.pbm", b"P4 16 2\n\0\0\0");
    let cases = [
        ("solve -", "found no board"),
        ("solve missing.txt", "no file"),
        ("solve ragged.txt", "ragged.txt: line 2"),
        ("solve short.pbm", "ends in row 2"),
        ("solve 5x5", "--all-on 5x5"),
        ("solve 120", "--colors"),
        ("solve 1 --colors 11", "2..=10"),
        ("solve 10/01 --target 1", "expected 2×2"),
        ("solve - --target -", "only one file"),
        ("solve 1 -o a.gif", "must end in"),
        ("solve 2 --colors 3 -o a.pbm", "more than two colours"),
        ("solve 3x1:ca8,a --torus", "do not apply"),
        ("analyze 0x5", "at least one row"),
        ("analyze 9..2", "from the smaller"),
        ("analyze 1..99999", "at most 10000"),
        ("new 99999999999999999999999", "limit"),
        ("new 2000x2000 --colors 3", "limit"),
        ("new 1025x1024 -o a.svg", "limit of 1048576"),
        ("audit -", "found no level"),
        ("explain --all-on 9x9", "1 to 64 lights"),
        ("explain 1 --colors 4", "prime"),
    ];
    for (arguments, cause) in cases {
        let (out, message) = desk.run(arguments, b"", 2);
        assert!(out.is_empty() && message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 2);
}

#[test]
fn a_game_is_played_saved_and_resumed() {
    let desk = Desk::new();
    desk.run("play 100/111/100 --record game.json", b"a1\nz9\nc3\nundo\n", 0);
    let (text, _) = desk.run("play --resume game.json", b"hint\nB2\n3a\n", 0);
    let text = String::from_utf8(text).unwrap();
    assert!(text.contains("Hint: b2 starts a shortest solution, of 2 presses"), "{text}");
    assert!(text.contains("in 3 presses, the fewest possible!"), "{text}");
    assert_eq!(desk.json("replay game.json", 0, "winners view/hints"), json!([[0], 1]));
    let figures = "wins statistics/presses/mean";
    assert_eq!(desk.json("simulate --presses 7 --games 50", 0, figures), json!([[50], 7.0]));
}
