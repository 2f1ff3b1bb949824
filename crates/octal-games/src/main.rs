//! The `octal-games` binary: the same commands as `mathgames octal`.

use std::process::ExitCode;

use cli_kit::Program;
use octal_games::cli::{ABOUT, Command};

fn main() -> ExitCode {
    Program::<Command>::new("octal-games", ABOUT).mounted_as("octal").main()
}
