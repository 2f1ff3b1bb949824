//! Boards with deflectors and several targets, and the facts of the ASP competitions.

use std::collections::HashSet;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use ricochet::{
    Board, Deflector, Direction, Generator, Moves, Puzzle, Robot, Slant, Solver, UNWATCHED,
    read_puzzles,
};

const DRAWN: &str = "
+---+---+---+---+
| R | . : /g: . |
+   +   +   +   +
| G : \\g: . : g |
+   +   +   +   +
| . : r : . : ? |
+---+---+---+---+";

#[test]
fn a_deflector_turns_every_robot_but_its_own() {
    let rounds = read_puzzles(&DRAWN.replace("R |", "R :").replace("/g", "\\g")).unwrap();
    assert!(rounds.iter().map(|it| it.id.as_deref().unwrap()).eq([
        "green to d2",
        "red to b3",
        "any robot to d3"
    ]));
    let end = |moves: &str| {
        rounds[0]
            .puzzle
            .after(&moves.parse::<Moves>().unwrap())
            .map(|it| format!("{} {}", it.robots()[0], it.robots()[1]))
    };
    assert_eq!([end("RE"), end("GE")], [Ok("c3 a2".into()), Ok("a1 d2".into())]);
    // Red would stop on the deflector, against the edge.
    assert!(
        read_puzzles(&DRAWN.replace("R |", "R :")).unwrap()[0]
            .puzzle
            .after(&"RE".parse::<Moves>().unwrap())
            .is_err()
    );
}

fn fewest_by_trying_all(puzzle: &Puzzle) -> Option<usize> {
    let (mut front, mut seen) = (vec![puzzle.start()], HashSet::new());
    for moves in 0.. {
        if front.is_empty() || front.iter().any(|it| puzzle.is_solved(it)) {
            return (!front.is_empty()).then_some(moves);
        }
        let next = front.iter().flat_map(|at| {
            puzzle.legal_moves(at).into_iter().map(move |slide| (at.clone(), slide))
        });
        front = next
            .filter_map(|(mut at, slide)| puzzle.slide(&mut at, slide).ok().map(|_| at))
            .filter(|at| seen.insert(at.clone()))
            .collect();
    }
    None
}

#[test]
fn solutions_are_shortest_and_every_form_reads_back() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for round in 0..150 {
        let mut board = Board::new(5, 5).unwrap();
        let mut cells = Vec::from_iter(board.cells());
        cells.shuffle(&mut rng);
        for &cell in &cells[..4] {
            let (slant, robot) = (
                [Slant::Rising, Slant::Falling][rng.random_range(0..2)],
                Robot::ALL[rng.random_range(0..3)],
            );
            board.add_deflector(Deflector { cell, slant, robot }).unwrap();
        }
        cells[6..10]
            .iter()
            .zip(Direction::ALL)
            .for_each(|(&cell, side)| board.add_wall(cell, side).unwrap());
        let puzzle =
            Puzzle::new(board, &cells[4..6], cells[6], Some(Robot::Red).filter(|_| round % 3 > 0))
                .unwrap();
        let puzzle = puzzle
            .with_targets([(cells[5], Some(Robot::Red)), (cells[7], None)])
            .unwrap()
            .with_ricochet_rule(round % 2 == 0);
        let found = Solver::new().solve(&puzzle, UNWATCHED).solution();
        assert_eq!(found.as_ref().map(|it| it.len()), fewest_by_trying_all(&puzzle), "{puzzle}");
        assert!(found.is_none_or(|moves| puzzle.check(&moves).is_ok()));
        for text in [puzzle.to_string(), puzzle.code(), serde_json::to_string(&puzzle).unwrap()] {
            assert_eq!(text.parse().as_ref(), Ok(&puzzle), "{text}");
        }
    }
}

#[test]
fn facts_are_read_and_give_a_board_for_new_puzzles() {
    let facts = "% A comment.\ndim(1..6).\npos(green,6,1). pos(red, 1, 1).\nbarrier(3,3,east).\nbarrier(3,3,0,-1).\ntarget(red,3,3).\nlength(9).";
    let puzzle: Puzzle = facts.parse().unwrap();
    assert_eq!(
        (puzzle.code().split('-').take(3).collect::<String>(), puzzle.board().walls().count()),
        ("6x6a1f1Rc3".into(), 2)
    );
    let generator = Generator::new(4..=5).unwrap().with_board_of(puzzle.clone());
    let (made, moves) =
        generator.generate(&mut rand_chacha::ChaCha8Rng::seed_from_u64(1), UNWATCHED).unwrap();
    assert_eq!(
        (made.board(), made.target(), made.check(&moves)),
        (puzzle.board(), puzzle.target(), Ok(()))
    );
    assert!(facts.replace("east", "up").parse::<Puzzle>().is_err());
}

#[test]
#[cfg(feature = "render")]
fn spare_targets_are_not_ringed_as_the_numbers_of_moves_are() {
    let puzzle = read_puzzles(&DRAWN.replace("R |", "R :")).unwrap().remove(0).puzzle;
    let svg = ricochet::render::svg(&puzzle, &puzzle.start(), &"GE".parse::<Moves>().unwrap());
    assert!(svg.contains(">?<") && svg.contains(">1<"));
    assert_eq!(svg.matches("<circle").count(), 1);
}
