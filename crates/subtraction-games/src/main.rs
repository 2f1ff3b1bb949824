//! The `subtraction-games` binary: the same commands as `mathgames subtraction`.

use std::process::ExitCode;

use cli_kit::Program;
use subtraction_games::cli::{ABOUT, Command};

fn main() -> ExitCode {
    Program::<Command>::new("subtraction-games", ABOUT).mounted_as("subtraction").main()
}
