//! The `mathgames` command. It mounts each crate's subcommands, and holds no logic of its own.

use cli_kit::{Context, Outcome, Program, Result, Run};

/// The whole command line, for `main` and for the generator of its manuals.
///
/// ```
/// assert!(mathgames_cli::program().command().find_subcommand("dobble").is_some());
/// ```
pub fn program() -> Program<impl clap::Subcommand + Run> {
    Program::<Command>::new("mathgames", "Make, solve and print mathematical games")
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(subcommand, about = dobble::cli::ABOUT, long_about = None)]
    Dobble(dobble::cli::Command),
    #[command(subcommand, about = finite_field::cli::ABOUT, long_about = None)]
    Field(finite_field::cli::Command),
    #[command(subcommand, about = lightsout::cli::ABOUT, long_about = None)]
    Lightsout(lightsout::cli::Command),
}

impl Run for Command {
    fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Dobble(command) => command.run(context),
            Self::Field(command) => command.run(context),
            Self::Lightsout(command) => command.run(context),
        }
    }
}
