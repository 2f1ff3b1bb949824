//! The `dobble` binary: the same commands as `mathgames dobble`.

use dobble::cli::{ABOUT, Command};

fn main() -> std::process::ExitCode {
    cli_kit::Program::<Command>::new("dobble", ABOUT).mounted_as("dobble").main()
}
