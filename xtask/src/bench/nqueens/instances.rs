//! Hard completion problems: CSPLib's from `--data`, or else random ones of the same kinds.
//!
//! The folder `csplib` under `--data` holds the archives `blocked-400.tar.gz` and `diag-21.tar.gz`,
//! each of a folder of `.param` files, and the verdicts in `asp-answers.tsv` (file, 0 or 1) and
//! `diag-answers.tsv` (n, d, id, 0 or 1).

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use nqueens::{Board, Diagonal, Square};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::bench::case::Places;

/// A board, and whether it is solvable, if that has been published.
pub(super) type Instance = (Board, Option<bool>);

pub(super) fn blocked(places: &Places) -> Result<Vec<Instance>> {
    let Some(data) = places.data else {
        println!("no --data: these are random boards, not CSPLib's");
        return random_blocked();
    };
    let folder = unpack(data, "blocked-400.tar.gz", places.scratch)?;
    let instance = |fields: &[&str]| match fields {
        [file, verdict, ..] => Some(read(&folder.join(file), verdict, str::parse)),
        _ => None,
    };
    listed(&data.join("csplib/asp-answers.tsv"), instance)
}

pub(super) fn diagonal(places: &Places) -> Result<Vec<Instance>> {
    let Some(data) = places.data else {
        println!("no --data: these are random boards, not CSPLib's");
        return random_diagonal(21, 19, 1000);
    };
    let folder = unpack(data, "diag-21.tar.gz", places.scratch)?;
    let instance = |fields: &[&str]| match fields {
        ["21", "19", id, verdict] => {
            let path = folder.join(format!("diag-21-4-{id}.param"));
            Some(read(&path, verdict, |text| Board::parse_diagonals(text, 19)))
        }
        _ => None,
    };
    listed(&data.join("csplib/diag-answers.tsv"), instance)
}

fn unpack<'a>(data: &Path, archive: &str, folder: &'a Path) -> Result<&'a Path> {
    let archive = data.join("csplib").join(archive);
    let mut tar = Command::new("tar");
    tar.arg("-xzf").arg(&archive).args(["--strip-components=1", "-C"]).arg(folder);
    ensure!(tar.status()?.success(), "cannot unpack {}", archive.display());
    Ok(folder)
}

fn listed(
    table: &Path,
    instance: impl Fn(&[&str]) -> Option<Result<Instance>>,
) -> Result<Vec<Instance>> {
    let text = fs::read_to_string(table).with_context(|| table.display().to_string())?;
    text.lines()
        .skip(1)
        .filter_map(|line| instance(&line.split('\t').collect::<Vec<_>>()))
        .collect()
}

fn read(
    path: &Path,
    verdict: &str,
    parse: impl Fn(&str) -> Result<Board, nqueens::ParseError>,
) -> Result<Instance> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok((parse(&text)?, Some(verdict == "1")))
}

fn random_blocked() -> Result<Vec<Instance>> {
    const N: u32 = 48;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut instance = |_| {
        let squares = (0..N * N).map(|index| Square::new(index / N, index % N));
        Ok((Board::new(N)?.with_blocked(squares.filter(|_| rng.random_bool(0.84)))?, None))
    };
    (0..400).map(&mut instance).collect()
}

/// `count` boards of size `n`, each with `excluded` different diagonals drawn evenly.
pub(super) fn random_diagonal(n: u32, excluded: usize, count: usize) -> Result<Vec<Instance>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut all: Vec<Diagonal> =
        (0..2 * n - 1).flat_map(|k| [Diagonal::Rising(k), Diagonal::Falling(k)]).collect();
    let mut instance = |_| {
        all.shuffle(&mut rng);
        Ok((Board::new(n)?.with_excluded(all[..excluded].iter().copied())?, None))
    };
    (0..count).map(&mut instance).collect()
}
