//! Deciding whether puzzles in regions have one solution, against CP-SAT.
//!
//! A contender's argument is a file with a puzzle on each line, as `AABB/CABB/…`: `regions.txt` of
//! `--data`, or else new ones. The answer is how many have one solution.

use anyhow::{Context, Result};
use nqueens::regions::Regions;
use nqueens::{Difficulty, UNWATCHED};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::bench::case::{Case, Places};
use crate::bench::contender::{Contender, Timing};

pub(super) fn case() -> Case {
    let prepare = |places: &Places| {
        let given = places.data.map(|data| data.join("regions.txt")).filter(|path| path.exists());
        let path = given.clone().unwrap_or_else(|| places.scratch.join("regions.txt"));
        if given.is_none() {
            let puzzles = Regions::several(
                9,
                Difficulty::Hard,
                100,
                &mut ChaCha8Rng::seed_from_u64(1),
                UNWATCHED,
            );
            let line = |puzzle: &Regions| {
                Vec::from_iter(puzzle.rows().iter().map(|row| row.concat())).join("/") + "\n"
            };
            std::fs::write(&path, String::from_iter(puzzles.iter().map(line)))?;
        }
        Ok(vec![path.display().to_string()])
    };
    let rival = Contender::python("CP-SAT", "regions_cpsat.py", "ortools").target(100.0);
    Case::new("nqueens regions", prepare, decide).against(rival).rounds(1)
}

fn decide(arguments: &[String]) -> Result<Timing> {
    let text = std::fs::read_to_string(arguments.first().context("expected a file")?)?;
    let puzzles = text.lines().map(str::parse).collect::<Result<Vec<Regions>, _>>()?;
    let is_unique =
        |puzzle: &&Regions| puzzle.solutions(2, UNWATCHED).is_ok_and(|found| found.count == 1);
    Ok(Timing::of(|| puzzles.iter().filter(is_unique).count(), |unique| unique))
}
