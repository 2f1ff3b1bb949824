//! The parsers that only a command reaches. The first line is one of [`COMMANDS`], and the rest
//! stands for `TEXT`, or fills `FILE`.

#![no_main]

use std::fs;

use cli_kit::{Outcome, Program, Result, Run};
use libfuzzer_sys::{Corpus, fuzz_target};
use mathgames_fuzz::split;

/// Only these are run, so that no input chooses a path or asks for long work.
const COMMANDS: &[&str] = &[
    "field calc 7 -- TEXT",
    "field calc 256 -- TEXT",
    "field calc -- TEXT 1",
    "field calc 9 5*7 --modulus=TEXT",
    "field factor 9 -- TEXT",
    "field inverse 256 FILE",
    "field solve 7 FILE",
    "lightsout audit FILE --time-limit 0.01",
    "lightsout solve FILE --any",
    "lightsout solve --all-on --directed --colors 3 --graph FILE --time-limit 0.01",
    "nqueens count 6 --checkpoint FILE",
    "nqueens merge FILE",
    "nqueens regions solve FILE --time-limit 0.01",
    "octal value kayles -- TEXT",
    "prime daifugo simulate --clock=TEXT --games 0",
    "prime chain -- TEXT",
    "prime chain 13 --repeat=TEXT",
    "prime plays 2389QK --known FILE",
    "prime test -- TEXT",
    "sasuge bests --bests FILE",
    "subtraction census --max 5 --checkpoint FILE",
    "subtraction merge FILE",
    "subtraction period --from FILE --outcomes-only --time-limit 0.01",
    "subtraction period --family=TEXT --range 1..2 --outcomes-only --time-limit 0.01",
    "subtraction value 3,7,8 -- TEXT",
    "trig eval -- TEXT",
];

fuzz_target!(|input: &[u8]| -> Corpus {
    let Some((line, bytes)) = split(input).filter(|(line, _)| COMMANDS.contains(line)) else {
        return Corpus::Reject;
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let text = String::from_utf8_lossy(bytes).replace('\0', "");
    let fill = |word: &str| match word {
        "FILE" => file.path().display().to_string(),
        _ => word.replace("TEXT", &text),
    };
    let words: Vec<String> = line.split(' ').map(fill).collect();
    let result = match words[0].as_str() {
        "field" => run::<finite_field::cli::Command>(&words),
        "lightsout" => run::<lightsout::cli::Command>(&words),
        "nqueens" => run::<nqueens::cli::Command>(&words),
        "octal" => run::<octal_games::cli::Command>(&words),
        "prime" => run::<prime_games::cli::Command>(&words),
        "sasuge" => run::<sasuge::cli::Command>(&words),
        "subtraction" => run::<subtraction_games::cli::Command>(&words),
        _ => run::<trig_mnemonic::cli::Command>(&words),
    };
    if let Err(error) = result {
        assert_ne!(format!("{error:#}"), "");
        assert_eq!(fs::read(&file).unwrap(), bytes, "a refused file has changed");
    }
    Corpus::Keep
});

fn run<C: clap::Subcommand + Run>(words: &[String]) -> Result<Outcome> {
    Program::<C>::new("mathgames", "").run_with(words)
}
