//! The `prime` commands as a program of their own.

use cli_kit::Program;
use prime_games::cli::{ABOUT, Command};

fn main() -> std::process::ExitCode {
    Program::<Command>::new("prime-games", ABOUT).mounted_as("prime").main()
}
