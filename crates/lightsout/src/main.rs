//! The `lightsout` command.

use lightsout::cli::{ABOUT, Command};

fn main() -> std::process::ExitCode {
    cli_kit::Program::<Command>::new("lightsout", ABOUT).mounted_as("lightsout").main()
}
