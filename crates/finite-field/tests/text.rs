//! Orders, moduli, elements and matrices as people type them and programs print them.

use finite_field::text::{Document, Modulus, Reader, order};
use finite_field::{Field, Matrix};
use mathgames_base::text::join;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The matrix as `1 2; 3 4`, or the error.
fn read(order: u32, text: &str) -> Result<String, String> {
    let field = Field::new(order).unwrap();
    let (matrix, _) = Reader::new(&field).matrix(text).map_err(|error| error.to_string())?;
    Ok(join((0..matrix.rows()).map(|row| join(matrix.row(row), " ")), "; "))
}

fn modulus(order: u32, text: &str) -> Result<Vec<u32>, String> {
    let field = text.parse::<Modulus>().and_then(|modulus| modulus.field(order));
    field.map(|field| field.modulus().to_vec()).map_err(|error| error.to_string())
}

#[test]
fn an_order_has_several_spellings() {
    for text in ["256", "2^8", "2 ** 8", "0x100", "GF(2^8)", "２５６"] {
        assert_eq!(order(text), Ok(256), "{text}");
    }
    for text in ["", "-4", "2^32", "4294967296", "2^99999999999", "2.5", "2^", "2³"] {
        assert!(order(text).is_err(), "{text}");
    }
}

#[test]
fn a_modulus_has_several_spellings() {
    for text in ["x^3 + 2x + 1", "1+2*X+x**3", "x^3 - x - 2", "1,2,0,1", "34"] {
        assert_eq!(modulus(27, text), Ok(vec![1, 2, 0, 1]), "{text}");
    }
    for text in ["0x11B", "{01}{1b}", "1,1,0,1,1,0,0,0,1"] {
        assert_eq!(modulus(256, text), Ok(vec![1, 1, 0, 1, 1, 0, 0, 0, 1]), "{text}");
    }
    for text in ["", "x^2 +", "x + x", "x2", "x^2 - -1", "x^9999", "1,,1", "[1,,1]", "1 0 1"] {
        assert!(text.parse::<Modulus>().is_err(), "{text}");
    }
}

#[test]
fn a_list_in_brackets_is_never_reversed_and_never_guessed() {
    for text in ["[1,0,0,0,1,1,0,1,1]", "[1 0 0 0 1 1 0 1 1]", "(1, 0, 0, 0, 1, 1, 0, 1, 1)"] {
        let error = modulus(256, text).unwrap_err();
        assert!(error.contains("x^8 + x^4 + x^3 + x + 1"), "{error}");
        assert!(error.contains("x^8 + x^7 + x^5 + x^4 + 1"), "{error}");
    }
    assert!(modulus(9, "[1, 2, 2]").unwrap_err().contains("x^2 + 2x + 2 from high to low"));
    assert_eq!(modulus(9, "[2, 2, 1]"), Ok(vec![2, 2, 1]));
    assert_eq!(modulus(9, "[1, 0, 1]"), Ok(vec![1, 0, 1]));
}

#[test]
fn braces_hold_bytes_only_where_they_cannot_be_brackets() {
    let aes = Field::with_modulus(256, 0x11B).unwrap();
    let calc = |text| Reader::new(&aes).evaluate(text).map(|element| element.value());
    // FIPS 197 has {57} • {83} = {c1} and {57} • {13} = {fe}.
    for (text, value) in [
        ("{c1} / {83}", 0x57),
        ("{57} * {13} + {fe}", 0),
        ("{01010111} * {10000011}", 0xc1),
        ("{02} * {03}", 6),
        ("{1+2}", 3),
        ("{123}", 123),
        ("2^{10}", 0x6c),
    ] {
        assert_eq!(calc(text), Ok(value), "{text}");
    }
    for text in ["{57}*{83}", "｛５７｝", "1 / ({10} + 10)", "{00000011}"] {
        assert!(calc(text).unwrap_err().to_string().contains("FIPS 197"), "{text}");
    }
    assert!(Reader::new(&aes).element("{57}").unwrap_err().cause().contains("FIPS 197"));
    assert_eq!(Reader::new(&Field::new(101).unwrap()).evaluate("{57}").unwrap().value(), 57);
}

#[test]
fn every_usual_form_gives_the_same_matrix() {
    let forms = [
        "1 2 3\n4 5 6",
        "\n  1  2  3 \r\n\r\n4 5 -1\r\n",
        "1 2 3\r4 5 6\r",
        "```csv\n1,2,3\n4,5,6\n```\n",
        "1\t2\t3\t\n\t\t\t\n4\t5\t6\t\n",
        ",,,\n,1,2,3\n,\"4\",\"5\",\"6\"\n,,,\n",
        "1;2;3\n4; 5; 6;\n",
        "1 2 | 3\n4 5 | 6",
        "1 2 3; 4 5 6\n",
        "[1, 2, 3;\n 4, 5, 6]",
        "[1 2 3]\n[4 5 6]",
        "[[1, 2, 3], [4, 5, 6]]",
        "[\n [\n 1,\n 2,\n 3\n ],\n [\n 4,\n 5,\n 6\n ]\n]",
        "[[1. 2.\n  3.]\n [4. 5.\n  6.]]",
        "{{1, 2, 3}, {4, 5, 6}}",
        "Homework for week 3\nx1,x2,b\n1,2,3 # the first\n4,5,6",
        "１\u{3000}２\u{3000}３\n４，５、−１",
        "1.000000000000000000e+00 2E+00 30e-1\n4 5 -1e0",
        "0x1 0b10 +3\n04 5.0 6.00",
        r#"{"order": 7, "matrix": [[1, 2, 3], [4, 5, -1]]}"#,
        "A\n1 2 3\n4 5 6",
        "My matrix\nA:\n1 2 3\n4 5 6",
        "\"\",\"1\",\"2\",\"3\"\n\"\",\"4\",\"5\",\"6\"",
        "sep=;\n1;2;3\n4;5;6",
        "| a | b | c |\n|---|---|---|\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |",
        "1, 2 | 3\n4, 5 | 6",
        "1 2\t3\n4 5\t6",
        "1,\t2,\t3\n4,\t5,\t6",
        "A =\n\n   1   2   3\n   4   5   6",
        "Exercise (week 3)\nA = [1 2 3; 4 5 6];",
        "array([[1, 2, 3],\n       [4, 5, 6]], dtype=uint8)",
        "A = np.array([\n  [1, 2, 3],\n  [4, 5, 6],\n])",
        "GF([[1, 2, 3],\n    [4, 5, 6]], order=7)",
        "GF = galois.GF(7)\nA = GF([[1, 2, 3], [4, 5, 6]])",
        "matrix(GF(7), [[1, 2, 3], [4, 5, 6]])",
        "[1 2|3]\n[---+-]\n[4 5|6]",
        "((1, 2, 3), (4, 5, 6))",
    ];
    for text in forms {
        assert_eq!(read(7, text).as_deref(), Ok("1 2 3; 4 5 6"), "{text}");
    }
}

#[test]
fn a_form_that_the_manual_lacks_is_read_rightly_or_refused() {
    for text in ["A:\nMy matrix\n1 2 3\n4 5 6", "1 2, 3\n4 5, 6", "1 2 3;\n4 5 6;", "1;2;3\n4,5,6"]
    {
        assert!(read(7, text).ok().is_none_or(|matrix| matrix == "1 2 3; 4 5 6"), "{text}");
    }
}

#[test]
fn an_entry_is_read_whole_in_its_own_notation() {
    for (order, text, matrix) in [
        (65537, "\"1,234\",5,\"2,468\"\n7,\"1,001\",\"3,003\"", "1234 5 2468; 7 1001 3003"),
        (65537, "1,234\t5\n7\t-1,001", "1234 5; 7 64536"),
        (65537, "1,234,5\n7,1,001", "1 234 5; 7 1 1"),
        (4, "x x+1 1\n1 0 1\n0 1 1", "2 3 1; 1 0 1; 0 1 1"),
        (4, "x x^2\n1 0", "2 3; 1 0"),
        (4, "[a + 1     a]\n[    1     0]", "3 2; 1 0"),
        (9, "[2*z2 + 1  z2]\n[  1  0]", "7 3; 1 0"),
        (9, "GF([[2α + 1, α],\n    [1, 0]], order=3^2)", "7 3; 1 0"),
        (9, "x,y,z\n1,2,3", "1 2 3"),
        (256, "x1,x2,b\n1,2,3", "1 2 3"),
        (256, "{0e} {0b}\n{09} {10}", "14 11; 9 16"),
        (256, "[{02}, {03}]\n[{01}, {02}]", "2 3; 1 2"),
        (101, "{{57}, {83}}", "57; 83"),
        (11, "GF([[3, 1, 4],\n    [6, 2, 8],\n    [1, 0, 5]], order=11)", "3 1 4; 6 2 8; 1 0 5"),
    ] {
        assert_eq!(read(order, text).as_deref(), Ok(matrix), "{text}");
    }
}

#[test]
fn nothing_is_lost_or_guessed() {
    for (order, text, message) in [
        (
            256,
            "ff a1 b2\n01 02 03\n04 05 07",
            "line 1: entry 1: \"ff\" is not a whole number; write 0x",
        ),
        (16, "b c d\n1 2 3", "line 1: entry 1"),
        (16, "a 1\n1 2", "write 0xa or x"),
        (4, "w w^2\n1 0", "line 1: entry 1"),
        (7, "x+1 x^2\n1 0", "line 1: entry 1"),
        (256, "2 x 3\n1 2 3\n4 5 6", "could be the size or a row"),
        (7, "1,,\n,1,\n,,1", "line 2: a cell is empty"),
        (4, "2x 1\n1 0", "must be below 2"),
        (256, "{57} {83}\n{01} {02}", "57 if the braces are brackets, but 87"),
        (65537, "1,234 5\n7,001 8", "write 1234 or 1, 234"),
        (65537, "1 234;5\n7;8", "not a whole number"),
        (65537, "1,000;5\n7;8", "could be 1 or 1000"),
        (7, "GF([[1, 2],\n [3, 4]], order=11)", "line 2: this matrix is over GF(11), not GF(7)"),
        (7, "matrix(GF(5), [[1, 2], [3, 4]])", "over GF(5), not GF(7)"),
        (256, "galois.GF(2**8, irreducible_poly=0x11B)([[1]])", "another modulus"),
        (7, "matrix(GF(7), 2, 2, [1, 2, 3, 4])", "outside the rows"),
        (7, "np.array([[1, 2], [3, 4]]).T", "outside the rows"),
        (7, "A = [1, 2]\nb = [3, 4]", "outside the rows"),
        (7, "[1, 2]\n3, 4", "outside the rows"),
        (7, "[[1, 2]]\n[[3, 4]]", "expected one matrix"),
        (7, "[[1, ..., 2],\n [3, ..., 4]]", "not a whole number"),
    ] {
        let error = read(order, text).expect_err(text);
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn errors_say_where_and_why() {
    let cases = [
        ("", "no row of numbers"),
        ("[[]]", "no row of numbers"),
        ("1 2\n\n3", "line 3: row 2 has 1 cell, but row 1 has 2"),
        ("1 2\n3 7", r#"line 2: entry 2: "7" is not an element of GF(7)"#),
        ("l 2\n3 4", r#"line 1: entry 1: "l" is not a whole number"#),
        ("1 2\na b", "line 2: entry 1"),
        ("#N/A,2\n3,4", r##"line 1: entry 1: "#N/A" is not a whole number"##),
        ("1 15e-1", "not a whole number"),
        ("1.000 2", "not a whole number"),
        ("1,,2\n3,,4", "line 1: entry 2: this cell is empty"),
        ("1\t\t2\n3\t4\t", "line 1: entry 2: this cell is empty"),
        ("1,\n,1", "line 2: a cell is empty"),
        ("1,5;2,5\n3,5;4,5", "use one kind of separator"),
        ("[[1, 2], [3, 4]", "never closed"),
        ("1 2]", "is not a whole number"),
        (r#"{"order": 5, "inverse": [[1]]}"#, "over GF(5), not GF(7)"),
        (r#"{"version": 2, "matrix": "12"}"#, "version 2 of mathgames-field-matrix"),
        (r#"{"format": "other", "matrix": [[1]]}"#, r#"but "other""#),
        ("1.23457E+11", "may be rounded"),
        (r#"{"inverse": null}"#, "expected a list of rows"),
        (&"0 ".repeat(8193), "at most 8192 columns"),
    ];
    for (text, message) in cases {
        let error = read(7, text).expect_err(text);
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn a_matrix_in_any_form_is_itself_and_with_a_faulty_cell_is_refused() {
    // What stands before the matrix, between entries, between rows, and after it.
    const FORMS: [[&str; 4]; 11] = [
        ["", " ", "\n", ""],
        ["", "\t", "\r\n", "\r\n"],
        ["My matrix\n\n", ",", "\n", "\n"],
        ["sep=;\n;", ";", "\n;", ""],
        ["\"", "\",\"", "\"\n\"", "\""],
        ["| ", " | ", " |\n| ", " |"],
        ["[", " ", "; ", "]"],
        ["[", " ", "]\n[", "]"],
        ["[[", ", ", "], [", "]]"],
        ["array([[", ", ", "],\n  [", "]], dtype=int)"],
        ["```\n{{", ", ", "},\n{", "}}\n```"],
    ];
    let faults = ["l", "O", "ff", "1.5", "#N/A", "NaN", "?", "1o", "one", "70000", "y+1"];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..3000 {
        let order = *[2, 7, 9, 16, 101, 256, 1009].choose(&mut rng).unwrap();
        let (field, width) = (Field::new(order).unwrap(), rng.random_range(2..6));
        let values =
            Vec::from_iter((0..width * rng.random_range(1..5)).map(|_| rng.random_range(0..order)));
        let mut cells = Vec::from_iter(values.iter().map(u32::to_string));
        let matrix = Matrix::new(&field, values.len() / width, width, values).unwrap();
        let [start, comma, newline, end] = FORMS.choose(&mut rng).unwrap();
        let write = |cells: &[String]| {
            format!("{start}{}{end}", join(cells.chunks(width).map(|row| row.join(comma)), newline))
        };
        let read = |text: &str| Reader::new(&field).matrix(text).map(|(matrix, _)| matrix);
        for text in [write(&cells), serde_json::to_string(&Document::of(&matrix)).unwrap()] {
            assert_eq!(read(&text).as_ref(), Ok(&matrix), "{text}");
        }
        let place = rng.random_range(0..cells.len());
        cells[place] = faults.choose(&mut rng).unwrap().to_string();
        assert!(read(&write(&cells)).is_err(), "{field}: {}", write(&cells));
    }
}

proptest::proptest! {
    #[test]
    fn no_matrix_panics(text in r#"[0-7 ,;|=+^a\t\r\n\[\]{}()"\#xé　１.-]{0,24}"#) {
        let _ = (read(7, &text), read(256, &text));
    }

    #[test]
    fn no_field_panics(text in r"[0-9xb^+*, \[\]{}().１é-]{0,12}") {
        let _ = modulus(order(&text).unwrap_or(9), &text);
    }
}
