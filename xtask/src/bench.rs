//! `cargo xtask bench`: the product and its rivals, run in turn on the same input.
//!
//! Every run is a process of its own, so that its peak memory is its own. It gets its case's
//! arguments, times only the work, and prints `SECONDS ANSWER` as its last line.

mod binary;
mod case;
mod contender;
mod dobble;
mod finite_field;
mod gf2;
mod lightsout;
mod nqueens;
mod octal_games;
mod prime_games;
mod race;
mod ricochet;
mod seating;
mod site;
mod subtraction_games;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use case::Case;

/// A crate's name, and its cases.
type Suite = (&'static str, fn() -> Vec<Case>);

const SUITES: &[Suite] = &[
    ("dobble", dobble::cases),
    ("finite-field", finite_field::cases),
    ("finite-field", gf2::cases),
    ("lightsout", lightsout::cases),
    ("nqueens", nqueens::cases),
    ("octal-games", octal_games::cases),
    ("prime-games", prime_games::cases),
    ("ricochet", ricochet::cases),
    ("seating", seating::cases),
    ("site", site::cases),
    ("subtraction-games", subtraction_games::cases),
];

#[derive(clap::Args)]
pub(crate) struct Bench {
    /// Run only this crate's cases
    #[arg(value_name = "CRATE")]
    suite: Option<String>,
    /// Run only the cases whose name contains this text
    #[arg(long, value_name = "TEXT", default_value = "")]
    case: String,
    /// Run each contender this many times [default: the case's own number]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: Option<u32>,
    /// A folder of inputs that the project does not ship, for the cases that can use one
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Also run COMMAND with each case's arguments; it prints `SECONDS ANSWER`
    #[arg(long, value_name = "NAME=COMMAND", value_parser = contender::parse_peer)]
    peer: Vec<(String, Vec<String>)>,
}

impl Bench {
    pub(crate) fn run(self) -> Result<()> {
        let suites = SUITES
            .iter()
            .filter(|(name, _)| self.suite.as_deref().is_none_or(|suite| suite == *name));
        let cases: Vec<Case> = suites
            .flat_map(|(_, cases)| cases())
            .filter(|case| case.name.contains(&self.case))
            .collect();
        let mut names: Vec<&str> = SUITES.iter().map(|(name, _)| *name).collect();
        names.dedup();
        ensure!(
            !cases.is_empty(),
            "no such case; the crates with benchmarks are {}",
            names.join(", ")
        );
        for mut case in cases {
            case.add_peers(&self.peer);
            case.rounds = self.rounds.unwrap_or(case.rounds);
            race::run(&case, self.data.as_deref()).with_context(|| case.name.clone())?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub(crate) struct Worker {
    case: String,
    contender: String,
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<String>,
}

impl Worker {
    pub(crate) fn run(self) -> Result<()> {
        let case = SUITES.iter().flat_map(|(_, cases)| cases()).find(|case| case.name == self.case);
        let case = case.context("no such case")?;
        let contender = case.contenders.iter().find(|contender| contender.name == self.contender);
        let timing = contender.context("no such contender")?.work(&self.arguments)?;
        println!("{timing}");
        Ok(())
    }
}
