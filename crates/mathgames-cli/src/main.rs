//! The `mathgames` binary.

fn main() -> std::process::ExitCode {
    mathgames_cli::program().main()
}
