//! The `field` commands as a program of their own.

use cli_kit::Program;
use finite_field::cli::{ABOUT, Command};

fn main() -> std::process::ExitCode {
    Program::<Command>::new("finite-field", ABOUT).mounted_as("field").main()
}
