//! Packs, flat lists and graphs: each text gives its right value, or is refused.

use lightsout::read::{Flat, Level, Links};
use lightsout::{Graph, Rules};
use proptest::prelude::*;

/// Each level as `name=rows`, or the error.
fn pack_by(text: &str, flat: Flat) -> String {
    let show =
        |level: Level| format!("{}={:#}", level.name.unwrap_or_default(), level.puzzle.board);
    Level::read_pack(text, flat).map_or_else(
        |error| error.to_string(),
        |(all, _)| Vec::from_iter(all.into_iter().map(show)).join(" "),
    )
}

fn pack(text: &str) -> String {
    pack_by(text, Flat::Refuse)
}

fn width(width: usize) -> Flat {
    Flat::Width(width.try_into().unwrap())
}

/// Fails with every case whose result does not `fit` what is expected.
fn check(cases: &[(&str, &str)], read: impl Fn(&str) -> String, fits: fn(&str, &str) -> bool) {
    let results = cases.iter().map(|&(text, expected)| (text, expected, read(text)));
    let wrong = Vec::from_iter(results.filter(|(_, expected, found)| !fits(found, expected)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn is(found: &str, expected: &str) -> bool {
    found == expected
}

fn says(found: &str, expected: &str) -> bool {
    found.contains(expected)
}

#[test]
fn a_pack_may_be_lines_of_text() {
    let cases = [
        ("10\n01\n\n11\n00\n", "=10/01 =11/00"),
        ("# Easy\r\n1,0,0\r\n0,1,0\r\nLevel 2:\r\n\r\n##.\r\n...", "Easy=100/010 Level 2=110/000"),
        ("10/01\n1 1 / 0 0", "=10/01 =11/00"),
        ("Pack of 2024/05/31\n\nfirst: 10/01\n2 11/00", "first=10/01 2=11/00"),
        ("name,board,par\nfirst,10/01,2\n2,\"11/00\",1", "first=10/01 2=11/00"),
        ("3x1c#1\t3x1:ca8,a\t2\n3x1:ca8,2", "3x1c#1=101 =001"),
        ("1,0,0/0,0,0/0,0,1", "=100/000/001"),
        ("a: 10/01\nhard: 1 0 / 0 0\nlast=1,1/0,0", "a=10/01 hard=10/00 last=11/00"),
        ("2,10/01,3\nboth,\"1,1/0,0\",4\neasy 11/10", "2=10/01 both=11/00 easy=11/10"),
        ("Made 12/25/26\nLevel 1/2\n100\n111", "Level 1/2=100/111"),
        ("Made: 12/25/26\n\nLevel: 1/2\n100\n111", "Level: 1/2=100/111"),
        ("Level 10/10\n100\n111\nLevel 1/2: 10/01", "Level 10/10=100/111 Level 1/2=10/01"),
        ("# 1\n100\n010\n#2\n110\n000\n3x1\n101", "1=100/010 2=110/000 3x1=101"),
        ("L = [\n # 1\n [[1,0],[0,1]],\n # 2\n [[1,1],[0,0]],\n]", "=10/01 =11/00"),
        ("easy: 10/01\n\n11\n00", "easy=10/01 =11/00"),
        ("[Part two]\nLevel [1] (easy)\n100\n111", "Level [1] (easy)=100/111"),
        ("---x-|--xxx|\nx-x--|-----|", "=00010/00111 =10100/00000"),
        ("easy: -*|**\n\n.O\nOO", "easy=01/11 =01/11"),
        ("| name | board |\n|---|---|\n| one | 10/01 |", "one=10/01"),
    ];
    check(&cases, pack, is);
}

#[test]
fn a_form_that_the_manual_lacks_is_read_rightly_or_refused() {
    for (text, expected) in [
        ("Stage 1] {easy}\n100\n111", "Stage 1] {easy}=100/111"),
        ("Easy\n----\n\n10\n01\n\n-----\n\n11\n00", "Easy=10/01 =11/00"),
        ("# 1\n10\n01\nLevel 2\n11\n00", "1=10/01 Level 2=11/00"),
        ("10. Easy\n100\n111", "10. Easy=100/111"),
    ] {
        assert!(pack(text) == expected || Level::read_pack(text, Flat::Refuse).is_err(), "{text}");
    }
    assert!(Graph::read("0 1 {}\n0 2 {}", Links::Unstated).is_err());
}

#[test]
fn a_pack_may_be_lists_or_json_or_a_source_file() {
    let cases = [
        ("[[[1,0],[0,1]], [[1,1],[0,0]]]", "=10/01 =11/00"),
        ("const STAGES = [[[0, 1], [0, 0]], [[0, 0], [1, 1]]];", "=01/00 =00/11"),
        ("[[1,0],[0,1]]\n[[1,1],[0,0]]", "=10/01 =11/00"),
        ("[1, 0]\n[0, 1]\n\n[1, 1]\n[0, 0]", "=10/01 =11/00"),
        ("one = [[1,0],[0,1]]\n[1 1; 0 0]", "one=10/01 =11/00"),
        ("import numpy as np\na = np.array([[1., 0.],\n [0., 1.]], dtype=int)", "a=10/01"),
        ("L = (\n ((True, False), (False, True)),  # easy\n ((1, 1), (0, 0)),\n)", "=10/01 =11/00"),
        (
            "int l[2][2][2] = {\n{{1,0},{0,1}}, /* 2 */ {{1,1},{0,0}}\n};\nint f(int a) { g(0, 0); }",
            "=10/01 =11/00",
        ),
        ("const L: [[[i32; 2]; 2]; 2] = [[[1,0],[0,1]], [[1,1],[0,0]]];", "=10/01 =11/00"),
        (
            "export default [\n {id: 'a', par: 2, cells: ['#.', '.#']},\n {id: 'b', cells: ['##', '..']},\n];",
            "a=10/01 b=11/00",
        ),
        (r#"{"levels": ["101", "110"]}"#, "=101 =110"),
        (r#"["10", "01"]"#, "=10/01"),
        (r#"["10/01", {"name": "Up, Down", "board": "11/00"}]"#, "=10/01 Up, Down=11/00"),
        (r#"{"levels": [{"id": 7, "board": ["10", "01"]}, "11/00"]}"#, "7=10/01 =11/00"),
        ("{\"board\": \"10/01\"}\n{\"board\": [[true, null]]}", "=10/01 =1_"),
        (r#"[{"id": "s0", "side": 2, "start": [[0, 1], [1, 1]], "tags": ["easy"]}]"#, "s0=01/11"),
        (r#"{"size": 2, "stages": [{"on": [0, 1, 1, 1]}, {"on": [1, 0, 0, 0]}]}"#, "=01/11 =10/00"),
        (r#"{"rows": 2, "cols": 3, "grid": "100111"}"#, "=100/111"),
        (r#"{"rows": 2, "state": [1, 0, 0, 1, 1, 1]}"#, "=100/111"),
        ("My pack\n{\"board\": \"10/01\"}", "My pack=10/01"),
    ];
    check(&cases, pack, is);
    let (levels, _) = Level::read_pack("L = [{torus: true, b: [[1], [0]]}]", Flat::Refuse).unwrap();
    assert!(levels[0].puzzle.rules.is_torus());
}

#[test]
fn a_faulty_level_is_named_and_never_passed_over() {
    let cases = [
        ("10\n01\n\n11\n0\n", "line 5: row 2"),
        ("10/01\n10/011", "line 2: row 2"),
        ("first: 10/01\nsecond: 10/011", "line 2: row 2"),
        ("first: 10/01\nsecond: 1O/01", "line 2: expected a digit"),
        ("a: 10/01\nhard: 120/10/000", "line 2: row 2"),
        ("a: 10/01\nhard 120/10/000", "line 2: row 2"),
        ("1,0,0/0,0/0,0,0", "line 1: row 2"),
        ("last,1,1/0,0", "line 1: expected a digit"),
        ("a: 10/01\nhard 1000000000000000000000000", "line 2: these 25 lights"),
        ("a: -x|xx\nhard: -a|xx", "line 2: expected a digit"),
        ("hard,\"10000\n00000\n00000\"", "expected a digit"),
        ("10\n01\n11 bottom", "line 3: expected a digit"),
        ("Row 1: 100\nRow 2: 111\n\n10/01", "line 1: expected a digit"),
        ("#7\n..", "line 1: expected a digit"),
        ("#.\n# 7\n..", "line 2: expected a digit"),
        ("..\n#7\n\n##\n..", "line 2: expected a digit"),
        (r#"{"board": "10/01", "board": "11/00"}"#, "comes twice"),
        ("L = [{board: [[1], [0]], torus: true, torus: false}]", "comes twice"),
        ("xo\nox", "both x and o stand for 1"),
        ("Levels\n", "found no level"),
        ("[[1,0],[0,1]]\n\n11\n00", "line 3: expected every level in brackets"),
        ("[[1,0], 1, [0,1]]", "not both"),
        ("[[1,0],[0,1]", "never closed"),
        ("[[1,0],[0,10]]", "found \"10\""),
        (r#"[{"board": "10/01"}, {"name": "x"}]"#, "level 2: expected a key such as `board`"),
        (r#"{"side": 3, "start": [[0, 1], [1, 1]]}"#, "`side` is 3, but the board is 2×2"),
        (r#"{"start": [[0, 1], [1]], "answer": [[0, 1], [1, 1]]}"#, "could be the board"),
    ];
    check(&cases, pack, says);
}

#[test]
fn a_flat_list_needs_its_width() {
    let one = |text: &str, flat| {
        let read = Level::read(text, flat).map(|(level, _)| format!("{:#}", level.puzzle.board));
        read.unwrap_or_else(|error| error.to_string())
    };
    for flat in [
        "[1, 0, 0, 1, 1, 1, 1, 0, 0]",
        "1,0,0,1,1,1,1,0,0",
        "100111100",
        "1\n0\n0\n1\n1\n1\n1\n0\n0",
        r#"["1", "0", "0", "1", "1", "1", "1", "0", "0"]"#,
        r#"{"board": [1, 0, 0, 1, 1, 1, 1, 0, 0]}"#,
    ] {
        assert!(one(flat, Flat::Refuse).contains("3×3 (--width 3)"), "{flat}");
        assert_eq!([one(flat, width(3)), one(flat, width(9))], ["100/111/100", "100111100"]);
        assert!(one(flat, width(2)).contains("no rows of 2"));
    }
    for row in
        ["100111100/", "[[1, 0, 0, 1, 1, 1, 1, 0, 0]]", r#"{"board": "100111100", "width": 9}"#]
    {
        assert_eq!(one(row, Flat::Refuse), "100111100");
    }
    assert_eq!(one("[1, 0, 0, 1, 1, 1]", Flat::Refuse), "100111");
    assert_eq!("100111100".parse::<lightsout::Board>().unwrap().width(), 9);

    let rows = "[[1,0,0,1,1,1,1,0,0], [0,0,0,0,0,0,0,0,1]]";
    for levels in ["100111100\n000000001", &format!("{{\"stages\": {rows}}}"), rows] {
        assert!(pack(levels).contains("2 levels of 3×3 (--width 3), or one of 9×2"));
        assert_eq!(pack_by(levels, width(3)), "=100/111/100 =000/000/001");
        assert_eq!(pack_by(levels, width(9)), "=100111100/000000001");
    }
    let blocks = "Easy\n100111100\n000000001\n\nHard\n111000000\n000111000";
    assert!(pack(blocks).starts_with("line 2: this could be 2 levels of 3×3"));
    assert_eq!(pack_by(blocks, width(3)), "=100/111/100 =000/000/001 =111/000/000 =000/111/000");
    assert_eq!(pack_by(blocks, width(9)), "Easy=100111100/000000001 Hard=111000000/000111000");
}

/// Each vertex with the lights that its button changes, or the error.
fn graph_by(text: &str, links: Links) -> String {
    let show = |(graph, _): (Graph, _)| {
        let (rules, names) = (Rules::graph(&graph, false), graph.names());
        let lights = |x| Vec::from_iter(rules.changed_by(x, 0).iter().map(|it| &*names[it.0]));
        Vec::from_iter((0..names.len()).map(|x| format!("{}:{}", names[x], lights(x).join(","))))
            .join(" ")
    };
    Graph::read(text, links).map_or_else(|error| error.to_string(), show)
}

#[test]
fn headers_dictionaries_and_matrices_are_no_vertices() {
    let (star, named) = ("0:1,2 1:0 2:0", "hall:study study:hall,attic attic:study");
    let cases = [
        ("Room,Neighbour\nhall,study\nstudy,attic", named),
        ("NODE_1;NODE_2\nhall;study\nstudy;attic", named),
        ("| from | to |\n|---|---|\n| hall | study |\n| study | attic |", named),
        ("\"hall: study\"\n\"study: hall, attic\"\nattic: study", named),
        (r#"{"hall": ["study"], "study": ["hall", "attic"], "attic": ["study"]}"#, named),
        ("{0: [1, 2], 1: [0], 2: [0]}", star),
        ("graph = {\n 0: {1, 2},\n 1: {0},\n 2: {0},\n}", star),
        ("[(0, 1), (0, 2)]", star),
        ("011\n100\n100", star),
        ("0,1,1\n1,0,0\n1,0,0", star),
        ("array([[0., 1., 1.],\n [1., 0., 0.],\n [1., 0., 0.]])", star),
        ("caf\u{e9} hall\ncafe\u{301} attic", "café:hall,attic hall:café attic:café"),
        ("2: 1\n0 1", "0:1 1:0,2 2:1"),
        ("a b\nc d", "a:b b:a c:d d:c"),
    ];
    check(&cases, |text| graph_by(text, Links::Unstated), is);
}

#[test]
fn a_graph_with_two_readings_is_refused() {
    let cases = [
        ("5 4\n0 1\n1 2\n2 3\n3 4", "line 1: this could be the counts"),
        ("3\n0 1\n1 2", "line 1: this could be a count"),
        ("City,Road\nParis,Lyon\nLyon,Nice", "line 1: this could be a title or a header"),
        ("[[1, 3], [0, 2], [1, 3], [0, 2]]", "could be edges"),
        ("011\n121\n110", "line 2: expected a row of an adjacency matrix"),
        ("011\n101\n110\n000", "line 1: expected a row of an adjacency matrix"),
        ("1: 1 2\n2: 2 3\n3: 3 1", "line 1: \"1\" lists \"2\", but \"2\" does not list \"1\""),
        ("a: 0 1 1\nb: 1 0 1\nc: 1 1 0", "adjacency matrix"),
        ("{0: [1], 1: []}", "--directed"),
        ("011\n001\n000", "--undirected"),
        ("a -> b\nb c", "--directed"),
        (r#"{"directed": true, "edges": [[0, 1]]}"#, "expected edges"),
    ];
    check(&cases, |text| graph_by(text, Links::Unstated), says);
}

#[test]
fn links_go_the_way_that_is_asked_for() {
    for text in ["0: 1\n1: 2\n2:", "0->1\n1 -> 2", "010\n001\n000", "0 1\n1 2"] {
        assert_eq!(graph_by(text, Links::Directed), "0:1 1:2 2:", "{text}");
        assert_eq!(graph_by(text, Links::Undirected), "0:1 1:0,2 2:1", "{text}");
    }
    let (_, notes) = Graph::read("a: b c\nb: d", Links::Unstated).unwrap();
    assert!(notes[0].contains("both ways"));
}

type Rows = Vec<Vec<String>>;

fn joined(rows: &Rows, cell: &str, row: &str) -> String {
    Vec::from_iter(rows.iter().map(|cells| cells.join(cell))).join(row)
}

const FORMS: usize = 12;

/// A board's text in one of the accepted forms.
fn written(rows: &Rows, form: usize) -> String {
    let marks = |off, lit| joined(rows, "", "\n").replace('0', off).replace('1', lit);
    match form {
        0 => joined(rows, "", "\n"),
        1 => joined(rows, "", "/"),
        2 => joined(rows, ",", "\r\n"),
        3 => format!("Warm-up\n{}", joined(rows, " ", "\n")),
        4 => format!(";\"{}\"", joined(rows, "\";\"", "\"\n;\"")),
        5 => format!("|{}|", joined(rows, "|", "|\n|")),
        6 => marks(".", "#"),
        7 => marks("-", "x"),
        8 => marks("-", "x").replace('\n', "|"),
        9 => format!("[[{}]]", joined(rows, ", ", "], [")),
        10 => format!("int level[][] = {{\n{{{}}}}};", joined(rows, ",", "},\n{")),
        _ => format!("{{\"start\": [\"{}\"]}}", joined(rows, "", "\", \"")),
    }
}

/// Where nothing parts the cells, a cell is one character.
fn slip(fault: &str, form: usize) -> String {
    fault.chars().take(if matches!(form, 2..=5 | 9 | 10) { 2 } else { 1 }).collect()
}

fn rows() -> impl Strategy<Value = Rows> {
    (2..6_usize)
        .prop_flat_map(|width| prop::collection::vec(prop::collection::vec("[01]", width), 2..5))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_is_read_as_it_is_or_refused(
        mut rows in rows(),
        form in 0..FORMS,
        (x, y) in (0..5_usize, 0..4_usize),
        fault in prop::sample::select(vec!["", "7", "_", "a", "l", "?", "NA", "10"]),
    ) {
        let read = |rows: &Rows| {
            let (level, _) = Level::read(&written(rows, form), Flat::Refuse)?;
            Ok::<_, lightsout::ParseError>(format!("{:#}", level.puzzle.board))
        };
        prop_assert_eq!(read(&rows), Ok(joined(&rows, "", "/")));
        let (x, y) = (x % rows[0].len(), y % rows.len());
        rows[y][x] = slip(fault, form);
        let faulty = joined(&rows, "", "/");
        prop_assert_eq!(read(&rows).unwrap_or_else(|_| faulty.clone()), faulty);
    }

    #[test]
    fn a_pack_is_read_as_it_is_or_refused(
        mut levels in prop::collection::vec(rows(), 2..4),
        form in 0..FORMS,
        (level, x, y) in (0..2_usize, 0..5_usize, 0..4_usize),
        fault in prop::sample::select(vec!["", "7", "_", "a", "l", "?", "NA", "10"]),
    ) {
        let read = |levels: &[Rows]| {
            let text = Vec::from_iter(levels.iter().map(|rows| written(rows, form))).join("\n\n");
            let boards = Level::read_pack(&text, Flat::Refuse).ok()?.0.into_iter();
            Some(Vec::from_iter(boards.map(|level| format!("{:#}", level.puzzle.board))))
        };
        let plain = |levels: &[Rows]| Vec::from_iter(levels.iter().map(|rows| joined(rows, "", "/")));
        prop_assert_eq!(read(&levels), Some(plain(&levels)));
        let (x, y) = (x % levels[level][0].len(), y % levels[level].len());
        levels[level][y][x] = slip(fault, form);
        prop_assert_eq!(read(&levels).unwrap_or_else(|| plain(&levels)), plain(&levels));
    }

    #[test]
    fn a_graph_is_read_as_it_is_or_refused(
        parents in prop::collection::vec(any::<usize>(), 2..7),
        form in 0..6,
        (edge, end) in (0..6_usize, 0..2_usize),
        fault in prop::sample::select(vec!["9", "l", "NA"]),
    ) {
        let edge_to = |(child, parent): (usize, usize)| [parent % child, child].map(|it| it.to_string()).to_vec();
        let mut edges: Rows = (1..).zip(parents).map(edge_to).collect();
        let text = |edges: &Rows| match form {
            0 => joined(edges, " ", "\n"),
            1 => format!("Source,Target\r\n{}", joined(edges, ",", "\r\n")),
            2 => joined(edges, "-", "\n"),
            3 => joined(edges, " -- ", "\n"),
            4 => format!("edges = [({})]", joined(edges, ", ", "), (")),
            _ => format!("\"{}\"", joined(edges, "\"\t\"", "\"\n\"")),
        };
        let read = |text: String| Graph::read(&text, Links::Undirected).ok().map(|it| it.0);
        let plain = |edges: &Rows| read(joined(edges, ": ", "\n")).unwrap();
        let numbers = edges.iter().map(|edge| (edge[0].parse().unwrap(), edge[1].parse().unwrap()));
        prop_assert_eq!(read(text(&edges)), Some(Graph::new(edges.len() + 1, numbers)?));
        let edge = edge % edges.len();
        edges[edge][end] = fault.into();
        prop_assert_eq!(read(text(&edges)).unwrap_or_else(|| plain(&edges)), plain(&edges));
    }

    #[test]
    fn no_pack_or_graph_panics(text in r#"(1x1:8,|[01aéx#/:=|, \n"\[\]{}()-]|"board":|"levels":|"size":){0,20}"#) {
        let _ = (pack(&text), pack_by(&text, width(2)), graph_by(&text, Links::Unstated));
    }
}
