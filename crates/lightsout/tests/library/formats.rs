//! Reading boards, game IDs, pictures and graphs.

use lightsout::{Board, Error, Graph, Puzzle, Rules};
use proptest::prelude::*;

fn board(text: &str) -> String {
    text.parse::<Board>().map_or_else(|error| error.to_string(), |board| format!("{board:#}"))
}

#[test]
fn a_board_may_be_written_in_many_ways() {
    let texts = [
        "100/111/100",
        "100\n111\n100",
        "#..\n###\n#..\n",
        "# . .\n# # #\n# . .",
        "1,0,0\r\n1,1,1\r\n1,0,0\r\n",
        "1;0;0;\r1;1;1;\r1;0;0;",
        "\u{feff}Level 7\n\n1\t0\t0\n\t\t\n1\t1\t1\n1\t0\t0\n\n\n",
        "# 第一問\n１００\n１１１\n１００",
        ",\"1\",\"0\",\"0\"\n,\"1\",\"1\",\"1\"\n,\"1\",\"0\",\"0\"",
        "|1|0|0|\n|1|1|1|\n|1|0|0|",
        "[[1, 0, 0], [1, 1, 1], [1, 0, 0]]",
        "[\n [1, 0, 0],\n [1, 1, 1],\n [1, 0, 0]\n]",
        "[1 0 0; 1 1 1; 1 0 0]",
        "1 0 0; 1 1 1; 1 0 0",
        "100,111,100",
        "```text\nLevel 3 of 9\n100\n111\n100\n```",
        "100 111 100",
        "| a | b | c |\n|---|---|---|\n| 1 | 0 | 0 |\n| 1 | 1 | 1 |\n| 1 | 0 | 0 |",
        "1 0 0 # top row\n1 1 1\n1 0 0",
        "3x3\n100\n111\n100",
        "# 1\n100\n111\n100",
        "# Level 100\n100\n111\n100",
        "Level 1/2\nMade 12/25/26\n100\n111\n100",
        "board = [[1,0,0],\n [1,1,1],\n [1,0,0]]",
        "1.0,0.0,0.0\n1.0,1.0,1.0\n1.0,0.0,0.0",
        "TRUE,FALSE,FALSE\nTRUE,TRUE,TRUE\nTRUE,FALSE,FALSE",
        "x--\nxxx\nx--",
        "100\n\n111\n\n100",
        "[[1,0,0], [1,1,1],\n [1,0,0]]",
        "100|111|100",
        "1 0 0 / 1 1 1 / 1 0 0",
        "■□□\n■■■\n■□□",
        "P1\n# made by hand\n3 3 # the size\n1 0 0\n# a row\n111 100\n",
    ];
    let wrong =
        texts.map(|text| (text, board(text))).into_iter().filter(|it| it.1 != "100/111/100");
    assert_eq!(Vec::from_iter(wrong), []);
    assert_eq!([board("1 0 1"), board("1;0;1"), board("101")], ["101"; 3]);
    assert_eq!(board("29_/.71"), "29_/071");
}

#[test]
fn what_is_wrong_or_ambiguous_is_named() {
    let cases = [
        ("", "found no board"),
        ("hello", "found no board"),
        ("10\n101", "line 2: row 2 has 3 cells, but row 1 has 2"),
        ("1O1\n111", "line 1: expected a digit for every cell or for none, found 1 and O"),
        ("11\n11\ntotal 4", "line 3: expected a digit"),
        ("1.5,0.0\n0.0,1.0", "found \"1.5\""),
        ("1.0\n0.1", "line 1: both . and 0 stand for 0"),
        ("# 1 0\n100", "line 1: expected a digit for every cell"),
        ("#7\n..", "line 1: expected a digit"),
        ("..\n#7\n..", "line 2: expected a digit"),
        ("Easy\nRow 1: 100\n111", "line 2: expected a digit"),
        ("100 top\n111", "line 1: expected a digit"),
        ("top 10\n11", "line 1: expected a digit"),
        ("#.. top\n###", "line 1: expected a digit"),
        ("1,NA,NA\n1,1,1", "line 1: expected a digit"),
        ("NA NA NA\n1 1 1", "line 1: expected a digit"),
        ("#DIV/0!,0,0\n1,1,1", "line 1: expected a digit"),
        ("1,N/A,0\n1,1,1", "line 1: expected a digit"),
        ("1x1\n111", "line 1: expected a digit"),
        ("100/111/100\n110/111/100", "line 2: a second board"),
        ("10\n11/00", "line 2: expected a digit"),
        ("1 0; 0 1\n1 1; 0 0", "line 2: a second board"),
        ("[[1,0],\n[0,1]]\n[[1,1],\n[0,0]]", "line 3: a second board"),
        ("[[1,0],[0,1]] [[1,1],[0,0]]", "line 1: a second board"),
        ("10\n01\n\n11\n00\n10", "line 4: a second board"),
        ("NaN,0,1\n1,0,1\n1,1,1", "line 1: expected a digit"),
        ("1,,0\n1,,0", "line 1: a cell is empty"),
        ("1,,\n,1,\n,,1", "line 2: a cell is empty"),
        ("1,\n,1", "line 2: a cell is empty"),
        ("1 10\n1 10", "line 1: expected a digit or a mark in each cell"),
        ("10\n01\n\n11\n00", "line 4: a second board seems to start here"),
        ("P1 2 2 101", "the picture ends in row 2 of 2"),
        ("P1 2 1 12", "row 1: expected 0 or 1, found '2'"),
        ("P1 2 1 101", "more follows"),
        ("P1 0 1 ", "at least one row"),
        ("P1 -2 1 ", "expected the picture's width"),
        ("P1 99999999999999999999999 1 ", "more than the limit"),
    ];
    let wrong = cases.into_iter().filter(|(text, message)| !board(text).contains(message));
    assert_eq!(Vec::from_iter(wrong.map(|(text, _)| (text, board(text)))), []);
}

#[test]
fn binary_pictures_may_hold_comments_and_dirty_padding() {
    let read = |bytes: &[u8]| Board::read_pbm(bytes).map(|board| format!("{board:#}"));
    // The raster starts with bytes that look like white space and a comment.
    assert_eq!(read(b"P4 # note\n7#width\n 3\n\x0a#\xff").unwrap(), "0000101/0010001/1111111");
    assert!(read(b"P4\n9 2\n\0\0\0").unwrap_err().to_string().contains("ends in row 2"));
    assert!("12".parse::<Board>().unwrap().write_pbm(Vec::new()).is_err());
}

#[test]
fn a_game_id_lists_what_each_button_changes() {
    // The rows are 110, 010 and 101.
    for id in ["3x1:ca8,a", "3X1r:CA\n8,A\n"] {
        let Puzzle { rules, board, .. } = id.parse().unwrap();
        let columns = |x| Vec::from_iter(rules.changed_by(x, 0).iter().map(|light| light.0));
        assert_eq!([0, 1, 2].map(columns), [vec![0, 1], vec![1], vec![0, 2]]);
        assert_eq!(board.to_string(), "101\n");
    }
    let faults = [
        ("3x1:ca,a", "matrix needs 3 hex digits, not 2"),
        ("3x1:ca8,g", "grid holds 'g'"),
        ("3x1:ca8", "expected WxH:MATRIX,GRID"),
        ("5x5c#1234", "random seed"),
        ("90x90:0,0", "matrix needs"),
        ("99999x99999:0,0", "limit of 8192"),
    ];
    for (id, message) in faults {
        assert!(id.parse::<Puzzle>().unwrap_err().to_string().contains(message), "{id}");
    }
    assert_eq!("2x1: easy\n10".parse::<Puzzle>().unwrap().board.to_string(), "10\n");
}

#[test]
fn a_printed_row_or_column_is_read_back() {
    for text in ["1_0100111", "1/0/0/1/1/1/_/0/0"] {
        let board: Board = text.parse().unwrap();
        assert_eq!((format!("{board:#}"), board.to_string().parse()), (text.into(), Ok(board)));
    }
}

#[test]
fn an_edge_ends_at_vertices() {
    assert_eq!(Graph::new(2, [(0, 1), (2, 1)]), Err(Error::NoVertex(2)));
}

#[test]
fn a_board_is_the_same_key_however_it_was_made() {
    let mut board: Board = "19".parse().unwrap();
    board.set(1, 0, 0);
    assert!(std::collections::HashSet::from([board]).contains(&"10".parse().unwrap()));
}

#[test]
fn a_graph_may_be_written_in_many_ways() {
    let star = Rules::graph(&Graph::new(4, [(0, 1), (0, 2)]).unwrap(), false);
    let texts = [
        "1 10\n2 1\n11",
        "My graph of 2024\nu,v\n1,10\r\n1,2\r\n11,",
        "1-10\n1 -- 2 # twice\n2;1\n11",
        "Source,Target\nhub,north-east\nhub,b\nalone",
        "```\nto;from\nhub;a\nhub;b\nalone\n```",
        "hub: a, b\nalone:",
        "hub-a\nhub - b\nalone",
        "hub: 1 2\n3",
        "a b\na 1\n2",
        "source target\nsource b\nalone",
        "(C#, D#)\n(C#, E) # notes\nF: []",
        "a b-c\na d\nb-c\ne-f:",
    ];
    for text in texts {
        assert_eq!(Rules::graph(&text.parse().unwrap(), false), star, "{text:?}");
    }
    for (text, names) in [("hub: 1 2 3\n1 2\n2 3", 4), ("a b\nb c\nc d\nd a\n1 2", 6)] {
        assert_eq!(text.parse::<Graph>().unwrap().names().len(), names, "{text:?}");
    }
    for (text, line) in [
        ("a b\na b 0.5", Some(2)),
        ("a->b\nb c", Some(2)),
        ("# nothing", None),
        ("a b\n1 2", Some(1)),
        ("a b 5\n1 2", Some(1)),
        ("a b\nfrom to\nc d", Some(1)),
        ("a-b\na-b-c", Some(2)),
        ("a=b", Some(1)),
    ] {
        assert_eq!(text.parse::<Graph>().unwrap_err().line(), line);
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
    fn no_text_panics(text in "(P1 |P4 |[0-3]x[0-3]:)?[0-3a#._ ,;|/:\n\r\t\"\\[\\]１é-]{0,24}") {
        let _ = (text.parse::<Puzzle>(), text.parse::<Graph>(), Board::read_pbm(text.as_bytes()));
    }

    #[test]
    fn what_is_written_is_read(width in 1..140_usize, cells in "[01]{140,280}|[0-9_]{140,280}") {
        let rows = cells.as_bytes().chunks_exact(width).map(|row| str::from_utf8(row).unwrap());
        let text = Vec::from_iter(rows).join("/");
        let board: Board = text.parse()?;
        prop_assert_eq!(format!("{board:#}"), text);
        prop_assert_eq!(&board.to_string().parse::<Board>()?, &board);
        let mut picture = Vec::new();
        if board.write_pbm(&mut picture).is_ok() {
            prop_assert_eq!(Board::read_pbm(&picture[..])?, board);
        }
    }
}
