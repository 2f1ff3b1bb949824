//! The commands, run as a user runs them.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

struct Run {
    code: i32,
    out: String,
    err: String,
}

/// No argument may hold a space.
fn run(arguments: &str, input: &str) -> Run {
    let mut command = cargo_bin_cmd!("finite-field");
    let output = command.args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn json(arguments: &str, input: &str, code: i32) -> Value {
    let run = run(&format!("{arguments} --json"), input);
    assert_eq!(run.code, code, "{}", run.err);
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn info_describes_the_field() {
    let expected = json!({
        "order": 9, "characteristic": 3, "degree": 2, "modulus": [2, 2, 1],
        "conway": true, "primitive_element": 3,
    });
    assert_eq!(json("info 9", "", 0), expected);
    assert!(run("info 3^2", "").out.contains("x^2 + 2x + 2 (the Conway polynomial)"));
    let aes = json("info 256 --modulus x^8+x^4+x^3+x+1", "", 0);
    assert_eq!((&aes["conway"], &aes["primitive_element"]), (&json!(false), &json!(3)));
    assert_eq!(json("info 2^20", "", 0)["conway"], true);
    assert_eq!(json("calc 2^18 0x20000*2", "", 0)["value"], 5123);
}

#[test]
fn tables_have_a_row_for_each_element() {
    assert_eq!(json("table 3 --op add", "", 0)["table"], json!([[0, 1, 2], [1, 2, 0], [2, 0, 1]]));
    let text = "× │ 0 1 2 3\n──┼────────\n0 │ 0 0 0 0\n1 │ 0 1 2 3\n2 │ 0 2 3 1\n3 │ 0 3 1 2\n";
    assert_eq!(run("table 4 --op mul", "").out, text);
}

#[test]
fn calc_takes_flags_on_either_side_of_a_leading_minus() {
    assert_eq!(json("calc 7 -2^2", "", 0)["value"], 3);
    assert_eq!(run("calc 7 --reduce -(100)", "").out, "5\n");
    assert_eq!(json("calc 256 0x57*0x83 --modulus 0x11B", "", 0)["value"], 0xC1);
}

#[test]
fn solve_gives_the_whole_set() {
    let system = "1 2 | 3\n2 4 | 6\n";
    let answer = json("solve 7 -", system, 0);
    assert_eq!((&answer["rank"], &answer["count"]), (&json!(1), &json!("7")));
    assert_eq!((&answer["solution"], &answer["kernel"]), (&json!([3, 0]), &json!([[5, 1]])));
    let text = "7 solutions, one for each t1 in GF(7):\nx1 = 3 + 5*t1\nx2 = t1\n";
    assert_eq!(run("solve 7 -", system).out, text);
}

#[test]
fn a_definite_no_exits_1_with_its_document() {
    let answer = json("solve 7 -", "1 2 3\n2 4 5\n", 1);
    assert_eq!((&answer["rank"], &answer["consistent"]), (&json!(1), &json!(false)));
    let answer = json("inverse 7 -", "1 2\n2 4\n", 1);
    assert_eq!((&answer["rank"], &answer["inverse"]), (&json!(1), &Value::Null));
    assert!(answer["reason"].as_str().unwrap().contains("singular"));
}

#[test]
fn what_inverse_writes_the_others_read() {
    // MixColumns and InvMixColumns, from the AES standard.
    let (mix, field) = ("2 3 1 1\n1 2 3 1\n1 1 2 3\n3 1 1 2\n", "256 - --modulus 0x11B");
    assert_eq!(json(&format!("inverse {field}"), mix, 0)["inverse"][0], json!([14, 11, 13, 9]));
    for flag in ["--quiet", "--json"] {
        let inverse = run(&format!("inverse {field} {flag}"), mix).out;
        assert_eq!(run(&format!("inverse {field}"), &inverse).out, mix);
        assert_eq!(json(&format!("rank {field}"), &inverse, 0)["rank"], 4);
        assert_eq!(json(&format!("solve {field}"), &inverse, 1)["rank"], 3);
    }
    let saved = run(&format!("inverse {field} --json"), mix).out;
    assert!(saved.starts_with(r#"{"format":"mathgames-field-matrix","version":1,"#));
    assert_eq!(run("inverse 256 -", &saved).out, mix);
    assert!(
        run("rank 256 - --modulus 0x11D", &saved)
            .err
            .contains(r#"add --modulus "x^8 + x^4 + x^3 + x + 1""#)
    );
}

/// The files in `tests/stored` are as the first release wrote them, and are never written again.
#[test]
fn stored_matrices_still_open() {
    let stored = |name: &str| {
        std::fs::read_to_string(format!("{}/tests/stored/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    };
    let mix = run("inverse 256 - --modulus 0x11B", &stored("inverse.v1.json"));
    assert_eq!(mix.out, "2 3 1 1\n1 2 3 1\n1 1 2 3\n3 1 1 2\n");
    // The kernel of `1 2 | 3` in GF(7) is the row 5 1, which as an equation says 5x = 1.
    assert_eq!(run("solve 7 -", &stored("solutions.v1.json")).out, "One solution:\nx1 = 3\n");
}

#[test]
fn a_skipped_title_is_mentioned() {
    let run = run("rank 5 -", "\u{FEFF}My matrix\r\n1,2\r\n3,4\r\n");
    let note = "standard input: Skipped as a title or header: line 1, \"My matrix\".\n";
    assert_eq!((&*run.out, &*run.err), ("2\n", note));
}

#[test]
fn bad_input_exits_2_with_the_reason() {
    let cases = [
        ("info 6", "", "prime power, and 6 = 2 × 3 is not"),
        ("info 1", "", "at least the two elements"),
        ("info -4", "", "cannot be negative"),
        ("table 2^32", "", "below 2^32"),
        ("info 2^1024", "", "below 2^1024"),
        ("info 2^64-1", "", "must be a prime power"),
        ("calc 2^255-19 log(3)", "", "out of reach"),
        ("calc 256 1a+1", "", "could be hexadecimal"),
        ("calc 7 x", "", "GF(7) has no x"),
        ("calc 7 log(2)+g", "", "which give integers and not elements"),
        ("rank 256 - --modulus 0x11B", "α 1; 1 0", "α could be x or the primitive element"),
        ("rank 2 -", r#"{"rank":2,"kernel":[]}"#, "a kernel of only the zero vector"),
        ("factor 7 0", "", "everything divides 0"),
        ("factor 7 [1,2]", "", "from high to low"),
        ("factor 7 x^10^10", "", "at most 1048576"),
        ("divide 7 x 0", "", "division by zero"),
        ("info 256 --modulus 0x101", "", "x^8 + 1 is reducible: x + 1 divides it"),
        ("info 256 --modulus 0x1B", "", "must have degree 8"),
        ("table 65536", "", "up to order 4096"),
        ("calc 7 1/0", "", "division by zero"),
        ("calc 7 8", "", "0 to 6; --reduce takes it"),
        ("calc 256 {57}*{83} --modulus 0x11B", "", "52 if the braces only group, but 193"),
        ("info 256 --modulus [1,0,0,0,1,1,0,1,1]", "", "x^8 + x^4 + x^3 + x + 1 from high to low"),
        ("calc 4 5 --reduce", "", "needs a prime order"),
        ("rank 7 -", "", "standard input: there is no row"),
        ("rank 7 -", "1 2\n3 x", "standard input: line 2: entry 2"),
        ("rank 7 no-such-file", "", "cannot read no-such-file"),
        ("inverse 7 -", "1 2 3\n4 5 6", "2 × 3, which is not square"),
        ("solve 7 -", "1\n2", "right-hand side"),
    ];
    for (arguments, input, reason) in cases {
        let run = run(arguments, input);
        assert_eq!((run.code, &*run.out), (2, ""), "{arguments}");
        assert!(run.err.contains(reason), "{arguments}: {}", run.err);
    }
}

#[test]
fn each_notation_is_written_and_read() {
    for (format, text) in
        [("integer", "11"), ("hex", "0xb"), ("polynomial", "x^3 + x + 1"), ("power", "g^7")]
    {
        assert_eq!(run(&format!("calc 16 α^3+a+1 --format {format}"), "").out.trim(), text);
        assert_eq!(run(&format!("calc 16 {}", text.replace(' ', "")), "").out, "11\n");
        let inverse = run(&format!("inverse 16 - --format {format}"), "2 3\n1 11\n").out;
        assert_eq!(run("inverse 16 -", &inverse).out, " 2  3\n 1 11\n", "{inverse}");
    }
    let cases = [
        ("log(x^2+1)", 8),
        ("g^log(9)", 9),
        ("log(8,4)+order(g^5)", 12),
        ("sqrt(3)", 4),
        ("trace(8)", 1),
        ("norm(9)", 1),
    ];
    for (expression, value) in cases {
        assert_eq!(json(&format!("calc 16 {expression}"), "", 0)["value"], value, "{expression}");
    }
    assert_eq!(json("calc 7 sqrt(3)", "", 1)["value"], Value::Null);
    assert_eq!(json("calc 7 log(0)", "", 1)["reason"], "character 1: 0 has no logarithm");
}

#[test]
fn large_values_are_strings() {
    assert_eq!(json("calc 2^128 x^128", "", 0)["value"], "135");
    assert_eq!(json("calc 2^61-1 1/2", "", 0)["value"], (1_u64 << 60).to_string());
    assert_eq!(json("calc 2^31-1 1/2", "", 0)["value"], 1 << 30);
    assert_eq!(json("info 2^255-19", "", 0)["primitive_element"], "2");
    assert!(
        run("info 2^64", "")
            .out
            .contains("x^64 + x^4 + x^3 + x + 1 (the least irreducible one; other")
    );
}

#[test]
fn polynomials_have_their_commands() {
    let factors = json!([{"coefficients": [1, 1], "multiplicity": 2}, {"coefficients": [1, 1, 1], "multiplicity": 2}]);
    assert_eq!(json("factor 2 x^6-1", "", 0)["factors"], factors);
    let cases = [
        ("factor 5 2x^3+2x", "2 * x * (x + 2) * (x + 3)"),
        ("factor 2 0x11B", "x^8 + x^4 + x^3 + x + 1 is irreducible."),
        ("roots 16 x^4+x+1 --format power", "g\ng^4\ng^2\ng^8"),
        ("gcd 3 x^4-1 x^6-1", "x^2 + 2"),
        ("divide 2 x^7 1,1,0,1", "quotient   x^4 + x^2 + x + 1\nremainder  1"),
        ("minpoly 16 g^3", "x^4 + x^3 + x^2 + x + 1"),
        ("minpoly 25 g^3 --format hex", "x^2 + 0x3"),
        ("minpoly 25 g^3 --format power", "x^2 + g^18"),
        ("polynomials 3 --degree 2 --primitive", "x^2 + x + 2\nx^2 + 2x + 2"),
    ];
    for (arguments, text) in cases {
        assert_eq!(run(arguments, "").out.trim(), text);
    }
    assert_eq!(json("polynomials 2 --degree 8", "", 0)["count"], "30");
    assert_eq!(json("roots 3 x^2+1", "", 1)["roots"], json!([]));
}

#[test]
fn small_matrices_show_their_working() {
    let text = "R1 ↔ R2\n    3 0\n    0 1\nR1 ← R1 / 3\n    1 0\n    0 1\ndet = (-1)·3·1\n\n4\n";
    assert_eq!(run("det 7 - --steps", "0 1; 3 0").out, text);
    assert_eq!(json("echelon 5 -", "2 4 1; 1 2 4", 0)["pivots"], json!([1, 3]));
    assert_eq!(json("kernel 2 -", "1 1 0; 0 1 1", 0)["kernel"], json!([[1, 1, 1]]));
    let stored = "multiply 256 - tests/stored/inverse.v1.json";
    assert_eq!(json(stored, "2 3 1 1", 0)["matrix"], json!([[1, 0, 0, 0]]));
}
