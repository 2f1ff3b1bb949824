//! The `trig-mnemonic` binary: the same commands as `mathgames trig`.

use std::process::ExitCode;

use cli_kit::Program;
use trig_mnemonic::cli::{ABOUT, Command};

fn main() -> ExitCode {
    Program::<Command>::new("trig-mnemonic", ABOUT).mounted_as("trig").main()
}
