//! Boards too large for brute force: answers that check themselves, and one engine against the other.

use std::ops::ControlFlow;

use finite_field::gf2::Matrix;
use lightsout::{Answer, Board, Error, Graph, NoBoard, Pattern, Rules, Solver, UNWATCHED, Watch};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::common::{levels, places, pressed, verify};

/// Solves a solvable board, and the same with some lights changed.
fn solve_some(solver: &Solver, rng: &mut ChaCha8Rng) {
    let rules = solver.rules();
    let mut board = solver.random_board(rng);
    assert!(verify(rules, &board, &solver.solve_any(board.clone()).unwrap()).is_some());
    for (x, y) in places(&board).into_iter().step_by(3) {
        board.set(x, y, rng.random_range(0..rules.colors()));
    }
    verify(rules, &board, &solver.solve_any(board.clone()).unwrap());
}

#[test]
fn the_chase_has_the_nullity_of_the_whole_matrix() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for (width, height) in (1..=24).flat_map(|width| (1..=24).map(move |height| (width, height))) {
        for torus in [false, true] {
            let rules = Rules::grid(width, height).unwrap().with_torus(torus);
            let solver = Solver::new(&rules).unwrap();
            let (off, lights) = (rules.all_off(), width * height);
            let mut matrix = Matrix::zero(lights, lights);
            for (button, (x, y)) in places(&off).into_iter().enumerate() {
                rules
                    .changed_by(x, y)
                    .iter()
                    .for_each(|(x, y)| matrix.set(y * width + x, button, true));
            }
            assert_eq!(solver.nullity(), lights - matrix.rank(), "{rules:?}");

            let quiet: Vec<Board> = solver.quiet_patterns().collect();
            assert!(quiet.iter().all(|quiet| pressed(&rules, &off, quiet).is_off()), "{rules:?}");
            let entry = |row: usize, at| quiet[row].get(at % width, at / width) == Some(1);
            assert_eq!(Matrix::from_fn(quiet.len(), lights, entry).rank(), solver.nullity());
            solve_some(&solver, rng);
        }
    }
}

#[test]
fn wide_tall_and_singular_boards_get_solutions_and_witnesses() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    let sizes = [(1, 50_000), (50_000, 1), (2, 9_999), (9_999, 2), (64, 64), (128, 95), (639, 319)];
    for (width, height) in sizes.into_iter().chain([(513, 170), (1023, 5), (255, 510), (576, 192)])
    {
        for torus in [false, true] {
            let rules = Rules::grid(width, height).unwrap().with_torus(torus);
            solve_some(&Solver::new(&rules).unwrap(), rng);
        }
    }
}

#[test]
fn a_board_of_a_hundred_million_lights_and_its_witness() {
    let rules = Rules::grid(10_239, 10_239).unwrap();
    let solver = Solver::new(&rules).unwrap();
    let mut board = solver.random_board(&mut ChaCha8Rng::seed_from_u64(3));
    let solution = solver.solve_any(board.clone()).unwrap().solution().unwrap();
    assert!(rules.apply(board.clone(), solution.presses()).unwrap().is_off());

    board.set(0, 0, 1 - board.get(0, 0).unwrap());
    let Answer::Unsolvable(witness) = solver.solve_any(board).unwrap() else { panic!("solved") };
    // A quiet pattern is even on every solvable board, so only the changed corner counts.
    assert!(rules.apply(rules.all_off(), witness.weights()).unwrap().is_off());
    assert_eq!(witness.weights().get(0, 0), Some(1));
}

#[test]
fn large_variants_get_solutions_and_witnesses() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    for colors in 2..=10 {
        for pattern in [Pattern::Cross, Pattern::X, Pattern::Knight] {
            let mut cell = |at| {
                if at % 48 == 47 {
                    '/'
                } else if rng.random_bool(0.1) {
                    '_'
                } else {
                    '0'
                }
            };
            let holed = Rules::of(&String::from_iter((0..48 * 23).map(&mut cell)).parse().unwrap());
            for rules in
                [holed, Rules::grid(59, 29).unwrap(), Rules::grid(30, 24).unwrap().with_torus(true)]
            {
                let rules = rules.with_colors(colors).unwrap().with_pattern(pattern);
                solve_some(&Solver::new(&rules).unwrap(), rng);
            }
        }
    }
}

/// The least weight of all solutions, by adding every sum of quiet patterns.
fn lightest(solver: &Solver, presses: &Board) -> u64 {
    fn least(presses: &[u8], quiet: &[(Vec<u8>, u8)], colors: u8) -> u64 {
        let Some(((pattern, order), rest)) = quiet.split_first() else {
            return presses.iter().map(|&times| u64::from(times)).sum();
        };
        let sum =
            |n: u8| Vec::from_iter(presses.iter().zip(pattern).map(|(a, b)| (a + n * b) % colors));
        (0..*order).map(|n| least(&sum(n), rest, colors)).min().unwrap()
    }
    let quiet = solver.quiet_patterns().map(|quiet| levels(&quiet)).zip(solver.quiet_orders());
    least(&levels(presses), &Vec::from_iter(quiet), solver.rules().colors())
}

#[test]
fn searches_find_the_lightest_of_all_solutions() {
    let rng = &mut ChaCha8Rng::seed_from_u64(5);
    let games =
        [(274, 284, false, 2), (2, 40_001, false, 2), (33, 2001, true, 2), (19, 19, false, 2)];
    let coloured = [
        (17, 17, false, 3),
        (9, 9, false, 4),
        (11, 11, false, 6),
        (14, 14, false, 9),
        (6, 6, true, 8),
    ];
    for (width, height, torus, colors) in games.into_iter().chain(coloured) {
        let rules =
            Rules::grid(width, height).unwrap().with_torus(torus).with_colors(colors).unwrap();
        let solver = Solver::new(&rules).unwrap();
        assert!(solver.nullity() > 0, "{rules:?}");
        let board = solver.random_board(rng);
        let answer = solver.solve(board.clone(), UNWATCHED).unwrap();
        let count = verify(&rules, &board, &answer);
        let solution = answer.solution().unwrap();
        assert!(solution.is_minimal());
        assert_eq!(count, Some(lightest(&solver, solution.presses())), "{rules:?}");
    }
}

#[test]
fn short_solutions_are_proved_among_too_many_to_compare() {
    let rng = &mut ChaCha8Rng::seed_from_u64(6);
    for (side, colors, presses) in [(79, 2, 40), (53, 3, 20), (79, 4, 25), (79, 6, 25)] {
        let rules = Rules::grid(side, side).unwrap().with_colors(colors).unwrap();
        let solver = Solver::new(&rules).unwrap();
        let board = solver.board_needing(presses, rng, UNWATCHED).unwrap();
        let answer = solver.solve(board.clone(), UNWATCHED).unwrap();
        assert_eq!(verify(&rules, &board, &answer), Some(presses));
        assert!(answer.solution().unwrap().is_minimal());
    }
}

#[test]
fn a_climb_finds_harder_boards_than_the_search_for_the_worst_case() {
    let solver = Solver::new(&Rules::grid(16, 16).unwrap()).unwrap();
    let presses = solver.worst_case().at_least + 1;
    let board =
        solver.board_needing(presses, &mut ChaCha8Rng::seed_from_u64(8), UNWATCHED).unwrap();
    let any = solver.solve_any(board).unwrap().solution().unwrap();
    assert_eq!(lightest(&solver, any.presses()), presses);
}

#[test]
fn parts_that_share_no_light_are_searched_apart() {
    let triangles = (0..900).map(|vertex| (vertex, vertex / 3 * 3 + (vertex + 1) % 3));
    let rules = Rules::graph(&Graph::new(900, triangles).unwrap(), true);
    let solver = Solver::new(&rules).unwrap();
    let solution = solver.solve(rules.all_on(), UNWATCHED).unwrap().solution().unwrap();
    assert_eq!((solver.nullity(), solution.count(), solution.is_minimal()), (600, 300, true));
    assert_eq!(solver.worst_case().exact(), Some(300));
}

#[test]
fn a_search_that_is_stopped_or_hopeless_gives_a_solution_but_no_proof() {
    let stop: Watch<'_> = &|_| ControlFlow::Break(());
    for (side, colors, watch) in [(39, 2, stop), (299, 2, stop), (24, 5, stop), (79, 2, UNWATCHED)]
    {
        let rules = Rules::grid(side, side).unwrap().with_colors(colors).unwrap();
        let solver = Solver::new(&rules).unwrap();
        let rng = &mut ChaCha8Rng::seed_from_u64(7);
        let board = solver.random_board(rng);
        let answer = solver.solve(board.clone(), watch).unwrap();
        let any = solver.solve_any(board.clone()).unwrap().solution().unwrap();
        assert!(verify(&rules, &board, &answer).unwrap() <= any.count());
        assert!(!answer.solution().unwrap().is_minimal() && !any.is_minimal());
        if side == 79 {
            assert_eq!(solver.board_needing(2000, rng, &watch), Err(NoBoard::Unproved));
        }
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    // All-on boards are symmetric, so their lightest solutions tie.
    for (side, colors) in [(47, 2), (64, 2), (17, 3)] {
        let rules = Rules::grid(side, side).unwrap().with_colors(colors).unwrap();
        let answers = [1, 2, 5].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| Solver::new(&rules).unwrap().solve(rules.all_on(), UNWATCHED).unwrap())
        });
        assert!(answers[0] == answers[1] && answers[0] == answers[2], "{side}");
    }
}

#[test]
fn sizes_past_a_limit_are_refused() {
    let is_too_large = |error| matches!(error, Error::TooLarge { .. });
    assert_eq!(Rules::grid(0, 5), Err(Error::Empty));
    for (width, height) in [(usize::MAX, usize::MAX), (Board::MAX_SIDE + 1, 1), (131_073, 131_072)]
    {
        assert!(is_too_large(Rules::grid(width, height).unwrap_err()));
    }
    let coloured = Rules::grid(1025, 1024).unwrap().with_colors(3).unwrap();
    let loose = Rules::graph(&Graph::new(8193, []).unwrap(), false);
    assert!([coloured, loose].iter().all(|rules| is_too_large(Solver::new(rules).unwrap_err())));
}
