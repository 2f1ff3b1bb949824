//! The `nqueens` command.

use std::process::ExitCode;

use cli_kit::Program;
use nqueens::cli::{ABOUT, Command};

fn main() -> ExitCode {
    Program::<Command>::new("nqueens", ABOUT).mounted_as("nqueens").main()
}
