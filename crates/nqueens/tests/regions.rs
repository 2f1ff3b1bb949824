//! Queens in regions, against a search of every row.

use nqueens::regions::Regions;
use nqueens::{Difficulty, Square, UNWATCHED};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Every solution that goes on from `queens`, in reading order.
fn every_solution(puzzle: &Regions, queens: Vec<Square>) -> Vec<Vec<Square>> {
    let (n, stars) = (puzzle.size() as u32, usize::from(puzzle.stars()));
    let (row, owner) = ((queens.len() / stars) as u32, |it: &Square| {
        puzzle.owners()[(it.row * n + it.column) as usize]
    });
    if row == n {
        return vec![queens];
    }
    let fits = |new: &Square| {
        queens.iter().all(|it| {
            it.row + 1 < row
                || it.column.abs_diff(new.column) > 1 && (it.row < row || it.column < new.column)
        }) && queens.iter().filter(|it| it.column == new.column).count() < stars
            && queens.iter().filter(|it| owner(it) == owner(new)).count() < stars
    };
    let squares = (0..n).map(|column| Square { row, column }).filter(fits);
    squares.flat_map(|new| every_solution(puzzle, [&queens[..], &[new]].concat())).collect()
}

#[test]
fn counts_and_deductions_agree_with_every_solution() {
    let (mut rng, mut solvable) = (ChaCha8Rng::seed_from_u64(1), 0);
    for (n, stars) in [(5, 1), (6, 1), (7, 1), (9, 2)].into_iter().cycle().take(120) {
        // The region of the nearest of some points.
        let points =
            Vec::from_iter((0..n).map(|row| [row as f64, rng.random_range(0.0..n as f64 - 1.0)]));
        let distance = |at: usize, row: usize, column: usize| {
            ((points[at][0] - row as f64).hypot(points[at][1] - column as f64) * 1e6) as u64
        };
        let name =
            |row, column| (0..n).min_by_key(|&at| distance(at, row, column)).unwrap().to_string();
        let rows = Vec::from_iter(
            (0..n).map(|row| Vec::from_iter((0..n).map(|column| name(row, column)))),
        );
        let puzzle = Regions::of_rows(&rows).unwrap().with_stars(stars).unwrap();
        let (all, found) =
            (every_solution(&puzzle, Vec::new()), puzzle.solutions(u64::MAX, UNWATCHED).unwrap());
        assert_eq!(found.count, all.len() as u64, "{puzzle}");
        assert!(
            found
                .first
                .iter()
                .all(|it| all.contains(it)
                    && puzzle.ruled_out(it).iter().all(|out| !it.contains(out)))
        );
        let explanation = puzzle.explain(UNWATCHED).unwrap();
        assert!(!explanation.is_complete || all.len() == 1);
        for (step, solution) in
            explanation.steps.iter().flat_map(|step| all.iter().map(move |it| (step, it)))
        {
            assert!(
                step.queen.iter().all(|it| solution.contains(it))
                    && !step.crossed.iter().any(|it| solution.contains(it))
            );
        }
        solvable += usize::from(!all.is_empty());
    }
    assert!(solvable > 30);
}

#[test]
fn new_puzzles_have_one_solution_and_their_grade() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let puzzles = Regions::several(7, difficulty, 3, &mut rng, UNWATCHED);
        assert_eq!(puzzles.len(), 3);
        for puzzle in puzzles {
            assert!(puzzle.is_connected() && every_solution(&puzzle, Vec::new()).len() == 1);
            assert_eq!(puzzle.explain(UNWATCHED).unwrap().difficulty(), Some(difficulty));
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
}

#[test]
fn a_grid_is_read_as_people_write_it() {
    let owners = |text: &str| {
        text.parse::<Regions>().map(|it| it.owners().to_vec()).map_err(|it| it.to_string())
    };
    for text in [
        "AABB/CABB/CCCD/CCDD",
        "Level 12\r\n\r\na;a;b;b\r\nc;A;b;b\r\nc;c;c;d\r\nc;c;d;d\r\n",
        "🟥🟥🟦🟦\n⬜️🟥🟦🟦\n⬜️⬜️⬜️🟩\n⬜️⬜️🟩🟩",
        "[[0,0,1,1],[10,0,1,1],[10,10,10,3],[10,10,3,3]]",
        "１１２２\n３１２２\n３３３４\n３３４４",
        include_str!("stored/regions.v1.json"),
    ] {
        assert_eq!(owners(text), owners("AABB\nCABB\nCCCD\nCCDD"), "{text}");
    }
    for (text, cause) in [
        ("AB\nAB\nAB", "square"),
        ("AAA\nBB\nCCC", "line 2"),
        ("AA\nAA", "1 region"),
        ("", "1 to 25"),
    ] {
        assert!(owners(text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn what_stands_around_a_grid_is_no_part_of_it() {
    let clean: Regions = "AABB/CABB/CCCD/CCDD".parse().unwrap();
    for text in [
        "const level = {\n size: 4,\n colorRegions: [\n['A','A','B','B'],\n['C','A','B','B'],\n['C','C','C','D'],\n['C','C','D','D'],\n],\n};",
        "grid = [[1,1,2,2],[3,1,2,2],[3,3,3,4],[3,3,4,4]]",
        "grid = [\"AABB\", \"CABB\", \"CCCD\", \"CCDD\"]",
        "Queens level no 4\nAABB\nCABB\nCCCD\nCCDD\nx",
        "pale red,pale red,b,b\nc,pale red,b,b\nc,c,c,d\nc,c,d,d\nfrom a friend",
    ] {
        assert_eq!(text.parse::<Regions>().unwrap().owners(), clean.owners(), "{text}");
    }
    let error = "AABB\nCABB\nCCCD\nCCD".parse::<Regions>().unwrap_err().to_string();
    assert!(error.contains("line 4"), "{error}");
}

#[test]
fn empty_lines_part_puzzles_only_where_each_is_a_grid() {
    let grid = "AABB\nCABB\nCCCD\nCCDD\n";
    let error = Regions::read("AABB\nCABB\nCCCD\nCCDD\n\nAABB\nCABB\nCCCD\nCCD").unwrap_err();
    assert_eq!(
        (error.line(), error.cause()),
        (Some(9), "this row has 3 squares, but others have 4")
    );
    let (puzzles, notes) = Regions::read(&format!("Monday\n\n{grid}\nTuesday\n{grid}")).unwrap();
    assert_eq!((puzzles.len(), notes.len()), (2, 2));
    assert_eq!(grid.replace('\n', "\n\n").parse().as_ref(), Ok(&puzzles[0]));
    let error = |text: String| text.parse::<Regions>().unwrap_err().to_string();
    assert_eq!(error(format!("{grid}\n{grid}")), "expected one puzzle, found 2");
    assert!(error(format!("{grid}\n{grid}\nAA\nAA")).starts_with("line 11"));
}
