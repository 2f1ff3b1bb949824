//! The commands, run as a user runs them.

#![cfg(feature = "cli")]

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// An empty folder to run commands in. No argument may hold a space.
struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nqueens"));
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command
    }

    /// Standard output, or standard error if the expected `code` is 2.
    fn run(&self, arguments: &str, input: &str, code: i32) -> String {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input).assert().code(code).get_output().clone();
        String::from_utf8(if code == 2 { output.stderr } else { output.stdout }).unwrap()
    }

    fn json(&self, arguments: &str, input: &str, code: i32) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json"), input, code)).unwrap()
    }

    fn file(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.path().join(name)).ok()
    }
}

#[test]
fn check_reads_whatever_solve_and_list_write() {
    let shell = Shell::new();
    for n in [1, 4, 40, 41] {
        for options in ["", " --json", " --method construction", " --method backtrack --json"] {
            let written = shell.run(&format!("solve {n}{options}"), "", 0);
            let verdict = shell.json("check -", &written, 0);
            assert_eq!((&verdict["valid"], &verdict["n"]), (&json!(true), &json!(n)));
        }
    }
    for options in ["", " --json"] {
        let written = shell.run(&format!("list 7 --toroidal{options}"), "", 0);
        assert_eq!(shell.json("check - --toroidal", &written, 0)["boards"], 28);
    }
}

#[test]
fn solve_draws_small_boards_and_has_none_for_two_or_three() {
    let shell = Shell::new();
    let drawn = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\nColumns: 2 4 1 3\n";
    assert_eq!(shell.run("solve 4 --method construction", "", 0), drawn);
    let first = shell.json("solve 50", "", 0);
    assert_eq!(
        shell.json(&format!("solve 50 --seed {}", first["seed"].as_str().unwrap()), "", 0),
        first
    );
    assert_eq!(shell.json("solve 2", "", 1)["solvable"], false);
    assert!(
        shell.run("solve 3 --method construction -o none.svg", "", 1).starts_with("No solution")
    );
    assert_eq!(shell.file("none.svg"), None);
}

#[test]
fn a_file_gets_the_form_of_its_name() {
    let shell = Shell::new();
    for (name, start) in
        [("a.svg", "<svg"), ("a.PNG", "PNG"), ("a.json", "{\"fo"), ("a.txt", ". Q")]
    {
        assert_eq!(shell.run(&format!("solve 4 --method construction -o {name}"), "", 0), "");
        assert!(String::from_utf8_lossy(&shell.file(name).unwrap()[..4]).contains(start), "{name}");
    }
    assert_eq!(shell.json("solve 3000 -o dots.png", "", 0)["n"], 3000);
    shell.run("new 9 -o puzzle.txt --answer answer.json", "", 0);
    let answer: Value = serde_json::from_slice(&shell.file("answer.json").unwrap()).unwrap();
    assert_eq!(shell.json("complete puzzle.txt", "", 0), answer);
}

#[test]
fn the_output_never_replaces_the_input() {
    let shell = Shell::new();
    shell.run("new 8 -o puzzle.txt", "", 0);
    let puzzle = shell.file("puzzle.txt");
    assert!(shell.run("complete puzzle.txt -o ./puzzle.txt", "", 2).contains("is an input"));
    assert_eq!(shell.file("puzzle.txt"), puzzle);
}

#[test]
fn endless_output_ends_quietly_when_the_pipe_closes() {
    for arguments in ["solve 9000000000000 --method construction --json", "list 20"] {
        let mut command = Shell::new().command(arguments);
        let command = command.current_dir(".").stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 40]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn check_names_the_first_attack() {
    let shell = Shell::new();
    let verdict = shell.json("check -", "2 4 1 3\n1 3 2 4", 1);
    assert_eq!((&verdict["valid"], &verdict["board"]), (&json!(false), &json!(2)));
    assert_eq!(verdict["attack"], json!([{ "row": 2, "column": 3 }, { "row": 3, "column": 2 }]));
    assert_eq!(shell.run("check -", "2 . 1 3", 1), "Not valid: row 2 has no queen\n");
    assert_eq!(shell.json("check - --superqueens", "2 4 1 3", 1)["valid"], false);
}

#[test]
fn count_and_list_take_the_variants() {
    let shell = Shell::new();
    for (options, count) in
        [("8", "92"), ("8 --fundamental", "12"), ("7 --toroidal", "28"), ("10 --superqueens", "4")]
    {
        assert_eq!(shell.json(&format!("count {options}"), "", 0)["count"], count);
        assert_eq!(shell.json(&format!("list {options}"), "", 0)["count"], count);
    }
    assert_eq!(shell.run("count 6 --toroidal", "", 0), "0\n");
    assert_eq!(shell.run("list 8 --limit 1", "", 0), "1 5 8 6 3 7 2 4\n");
    let none = shell.json("list 3", "", 1);
    assert_eq!((&none["solutions"], &none["reason"]), (&json!([]), &json!("there is no solution")));
}

#[test]
fn shards_merge_to_the_total() {
    let shell = Shell::new();
    for (job, count) in
        [("12", "14200"), ("11 --fundamental", "341"), ("13 --toroidal", "4524"), ("1", "1")]
    {
        let shards =
            [1, 2, 3].map(|index| shell.run(&format!("count {job} --shard {index}/3"), "", 0));
        assert_eq!(shell.json("merge -", &shards.concat(), 0)["count"], count);
        assert!(shell.run("merge -", &shards[1..].concat(), 2).contains("shard 1/3 is missing"));
    }
    assert_eq!(shell.json("count 9 --shard 1/2 --checkpoint a", "", 0)["count"], Value::Null);
    shell.run("count 9 --shard 2/2 --checkpoint b", "", 0);
    shell.run("count 9 --shard 2/2 --checkpoint c --fundamental", "", 0);
    assert_eq!(shell.run("merge -", &shell.run("count 9 --shard 1/1", "", 0), 0), "352\n");
    assert_eq!(shell.run("merge b a", "", 0), "352\n");
    assert!(shell.run("merge a c", "", 2).contains("different jobs"));
    assert!(shell.run("count 10 --checkpoint a", "", 2).contains("another job"));
}

#[test]
fn a_count_resumes_after_kills_and_time_limits() {
    let shell = Shell::new();
    let count = "count 15 --checkpoint saved.json --threads 3";
    for _ in 0..3 {
        shell.command(&format!("{count} --time-limit 0.02")).output().unwrap();
        let mut child = shell.command(count).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(10));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert_eq!(shell.run(count, "", 0), "2279184\n");
}

/// The files in `tests/stored` are as the first release wrote them, and are never written again.
#[test]
fn stored_files_still_open() {
    let shell = Shell::new();
    let stored = |name: &str| {
        fs::read_to_string(format!("{}/tests/stored/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let read = |name| {
        let boards = nqueens::Board::parse_solutions(&stored(name)).unwrap();
        let columns =
            |board: &nqueens::Board| board.queens().iter().map(|queen| queen.column + 1).collect();
        boards.iter().map(columns).collect::<Vec<Vec<u32>>>()
    };
    assert_eq!(read("solution.v1.json"), [[2, 4, 6, 1, 3, 5]]);
    assert_eq!(read("list.v1.json"), [[2, 4, 1, 3], [3, 1, 4, 2]]);
    let puzzle = stored("puzzle.v1.json");
    assert_eq!(read("puzzle.v1.json"), [[3, 1, 4]]);
    assert_eq!(shell.json("complete -", &puzzle, 0)["queens"], json!([3, 5, 2, 8, 1, 7, 4, 6]));
    assert_eq!(shell.run("complete - --count", &puzzle, 0), "1\n");

    assert_eq!(shell.run("merge -", &stored("shards.v1.json"), 0), "341\n");
    fs::write(shell.0.path().join("half.json"), stored("checkpoint.v1.json")).unwrap();
    assert!(shell.run("merge half.json", "", 2).contains("unfinished"));
    assert_eq!(shell.run("count 14 --checkpoint half.json", "", 0), "365596\n");
}

#[test]
fn a_changed_tally_is_refused() {
    let shell = Shell::new();
    let sealed = include_str!("stored/checkpoint-sealed.v1.json");
    assert_eq!(shell.run("merge -", sealed, 0), "14200\n");
    for (from, to) in [("14200", "14208"), ("checksum", "checksun")] {
        let changed = sealed.replace(from, to);
        fs::write(shell.0.path().join("saved"), &changed).unwrap();
        for command in ["count 12 --checkpoint saved", "merge saved"] {
            assert!(shell.run(command, "", 2).contains("does not match its checksum"));
        }
        assert_eq!(shell.file("saved").unwrap(), changed.as_bytes());
    }
}

#[test]
fn a_tally_from_before_checksums_must_suit_the_symmetries() {
    let shell = Shell::new();
    for (job, error) in
        [("8", 1), ("10", 2), ("8", 400_000), ("8 --fundamental", 4), ("7 --toroidal", 4)]
    {
        let mut old = shell.json(&format!("count {job}"), "", 0);
        old.as_object_mut().unwrap().retain(|key, _| !["sealed", "checksum"].contains(&&**key));
        assert_eq!(shell.json("merge -", &old.to_string(), 0)["count"], old["count"]);
        let tally: u64 = old["tally"].as_str().unwrap().parse().unwrap();
        old["tally"] = (tally + error).to_string().into();
        assert!(shell.run("merge -", &old.to_string(), 2).contains("damaged"), "{job}");
    }
}

#[test]
fn complete_finds_counts_and_refutes() {
    let shell = Shell::new();
    let found = shell.json("complete -", "2 . . .", 0);
    assert_eq!(
        found,
        json!({ "format": "mathgames-nqueens-board", "version": 1, "n": 4, "solvable": true, "queens": [2, 4, 1, 3] })
    );
    assert_eq!(shell.json("complete - --count", ". . . 4 2 . . .", 0)["count"], "2");
    assert_eq!(shell.json("complete -", "1 . . .", 1)["solvable"], false);
    assert_eq!(shell.run("complete - --count", "1 . . .", 1), "0\n");
    assert!(shell.run("complete -", "1 2 . .", 1).contains("attacks the queen at row 2, column 2"));

    let diagonals = "n = 4\nnumdiags = 2\ndiags = [[0, 1], [1, 1]]";
    assert_eq!(shell.json("complete - --diagonals 1 --count", diagonals, 0)["count"], "2");
    assert_eq!(shell.json("complete -", diagonals, 1)["queens"], Value::Null);
}

#[test]
fn a_new_puzzle_has_its_one_completion() {
    let shell = Shell::new();
    let puzzle = shell.json("new 30 --seed 5", "", 0);
    assert_eq!(shell.json("complete -", &puzzle.to_string(), 0)["queens"], puzzle["solution"]);
    assert_eq!(shell.run("complete - --count", &shell.run("new 30", "", 0), 0), "1\n");
    assert_eq!(shell.json("new 3", "", 1)["solvable"], false);
}

#[test]
fn a_time_limit_exits_with_three() {
    let shell = Shell::new();
    let open = "letting n = 40\nletting init = []";
    for (arguments, key) in [
        ("solve 100", "queens"),
        ("count 20", "count"),
        ("new 50", "queens"),
        ("complete -", "solvable"),
        ("complete - --count", "count"),
    ] {
        assert_eq!(
            shell.json(&format!("{arguments} --time-limit 1e-9"), open, 3).get(key),
            Some(&Value::Null)
        );
    }
    assert_eq!(shell.json("list 30 --time-limit 1e-9", "", 3)["complete"], false);
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    let shell = Shell::new();
    for (arguments, cause) in [
        ("solve 0", "from 1 to"),
        ("solve 1000000001", "--method construction"),
        ("solve 10001 --method backtrack", "from 1 to 10000"),
        ("solve 100001 -o big.png", "for a picture"),
        ("solve 8 -o board.pdf", ".svg or .png"),
        ("solve 8 --method construction --time-limit 1", "stops a search"),
        ("solve -1", "positive whole number"),
        ("new 8 -o same.svg --answer ./same.svg", "a name of its own"),
        ("count -1", "positive whole number"),
        ("count 29", "from 1 to 28"),
        ("count 8 --toroidal --superqueens", "cannot be used with"),
        ("count 8 --shard 0/2", "I from 1 to K"),
        ("list 99999999999", "far beyond"),
        ("new 201", "from 1 to 200"),
        ("new 8 -o same.svg --answer same.svg", "a name of its own"),
        ("new 8 -o no/folder.svg --answer answer.svg", "cannot write"),
        ("check absent.txt", "cannot read absent.txt"),
        ("complete -", "standard input: found no board"),
    ] {
        let error = shell.run(arguments, "", 2);
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    assert_eq!(fs::read_dir(shell.0.path()).unwrap().count(), 0);
}

#[test]
fn regions_solves_and_explains_each_puzzle_that_new_writes() {
    let (shell, new) = (Shell::new(), "regions new 6 --count 3 --seed 1");
    let each = |document: Value, key: &str| {
        Vec::from_iter(document["puzzles"].as_array().unwrap().iter().map(|it| it[key].clone()))
    };
    let queens = each(shell.json(new, "", 0), "queens");
    assert_eq!(queens.len(), 3);
    for options in ["", " --json"] {
        let written = shell.run(&format!("{new}{options}"), "", 0);
        for command in ["regions solve -", "regions explain -"] {
            assert_eq!(each(shell.json(command, &written, 0), "queens"), queens);
            assert!(shell.run(command, &written, 0).contains("\n\nPuzzle 3:\n"));
        }
    }
    let mixed = shell.json("regions solve -", "AABB/CABB/CCCD/CCDD\n\nAA/BB", 1);
    assert_eq!(each(mixed, "solvable"), [true, false]);
}

#[test]
fn regions_numbers_its_rows_and_columns() {
    let text = Shell::new().run("regions solve -", "AABB/CABB/CCCD/CCDD", 0);
    let top = "   1  2  3  4    1  2  3  4\n1  A  A  B  B    .  Q  .  .\n";
    assert!(text.starts_with(top), "{text}");
}
