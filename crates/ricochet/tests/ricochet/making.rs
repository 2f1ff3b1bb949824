//! The generator.

use std::ops::ControlFlow;

use ricochet::{Direction, Error, Generator, NoPuzzle, UNWATCHED};

use crate::oracle::fewest;
use crate::rng;

#[test]
fn usual_puzzles_are_in_the_retail_style() {
    let (generator, mut rng) = (Generator::new(8..=10).unwrap(), rng(1));
    for _ in 0..100 {
        let (puzzle, moves) = generator.generate(&mut rng, UNWATCHED).unwrap();
        let (board, target) = (puzzle.board(), puzzle.target());
        assert!((8..=10).contains(&moves.len()) && puzzle.check(&moves).is_ok());
        assert!(puzzle.robots().iter().all(|&at| board.touches_wall(at) && !board.is_blocked(at)));
        assert!(!puzzle.robots().contains(&target));
        let runner = puzzle.robots()[puzzle.target_robot().unwrap().index()];
        assert!(runner.x() != target.x() && runner.y() != target.y());
        assert_eq!(Direction::ALL.iter().filter(|&&side| board.has_wall(target, side)).count(), 2);
        // The centre has 12 walls, the edges 8, and each of up to 17 corners 2.
        assert_eq!(board.cells().filter(|&cell| board.is_blocked(cell)).count(), 4);
        assert!((50..=54).contains(&board.walls().count()), "{puzzle}");
    }
}

#[test]
fn every_size_and_variant_has_the_ordered_length() {
    let mut rng = rng(2);
    for (width, height) in (5..=16).flat_map(|width| (5..=16).map(move |height| (width, height))) {
        let (length, robots) = (2 + (width + height) % 4, 2 + width % 2);
        let generator = Generator::new(length..=length).unwrap().with_size(width, height).unwrap();
        let generator = generator.with_robots(robots).unwrap().with_ricochet_rule(height % 2 == 0);
        let (puzzle, _) = generator.generate(&mut rng, UNWATCHED).unwrap();
        assert_eq!((puzzle.board().width(), puzzle.board().height()), (width, height));
        assert_eq!((puzzle.robots().len(), fewest(&puzzle)), (robots, Some(length)));
    }
    let open = Generator::new(1..=1).unwrap().with_any_robot(true);
    let (puzzle, moves) = open.generate(&mut rng, UNWATCHED).unwrap();
    assert_eq!((puzzle.target_robot(), moves.len()), (None, 1));
}

#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let (puzzle, _) = Generator::new(12..=13).unwrap().generate(&mut rng(1), UNWATCHED).unwrap();
    assert_eq!(
        puzzle.code(),
        "16x16-b16i7g3l11-Go2-4h9j423274j4a64ho09d0318g10009f10008r67604b28tG0d222f7-54"
    );
}

#[test]
fn impossible_orders_end() {
    assert_eq!(Generator::new(0..=3), Err(Error::Moves { least: 0, most: 3, limit: 40 }));
    assert_eq!(Generator::new(8..=41), Err(Error::Moves { least: 8, most: 41, limit: 40 }));
    let generator = Generator::new(40..=40).unwrap();
    assert_eq!(generator.clone().with_size(4, 9), Err(Error::GeneratedSize(4, 9)));
    assert_eq!(generator.clone().with_robots(6), Err(Error::Robots(6)));
    assert_eq!(
        generator.generate(&mut rng(1), &|_| ControlFlow::Break(())),
        Err(NoPuzzle::Stopped)
    );
    let tiny = generator.with_size(5, 5).unwrap().with_robots(1).unwrap();
    assert_eq!(tiny.generate(&mut rng(1), UNWATCHED), Err(NoPuzzle::NotFound));
}
