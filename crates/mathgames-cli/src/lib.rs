#![doc = include_str!("../README.md")]

use cli_kit::{Context, Outcome, Program, Result, Run};

/// The whole command line, for `main` and for the generator of its manuals.
pub fn program() -> Program<impl clap::Subcommand + Run> {
    Program::<Command>::new("mathgames", "Make, solve, referee and play mathematical games")
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(subcommand, about = daifugo::cli::ABOUT, long_about = None)]
    Daifugo(daifugo::cli::Command),
    #[command(subcommand, about = dobble::cli::ABOUT, long_about = None)]
    Dobble(dobble::cli::Command),
    #[command(subcommand, about = finite_field::cli::ABOUT, long_about = None)]
    Field(finite_field::cli::Command),
    #[command(subcommand, about = lightsout::cli::ABOUT, long_about = None)]
    Lightsout(lightsout::cli::Command),
    #[command(subcommand, about = nqueens::cli::ABOUT, long_about = None)]
    Nqueens(nqueens::cli::Command),
    #[command(subcommand, about = octal_games::cli::ABOUT, long_about = None)]
    Octal(octal_games::cli::Command),
    #[command(subcommand, about = prime_games::cli::ABOUT, long_about = None)]
    Prime(prime_games::cli::Command),
    #[command(subcommand, about = ricochet::cli::ABOUT, long_about = None)]
    Ricochet(ricochet::cli::Command),
    #[command(subcommand, about = sasuge::cli::ABOUT, long_about = None)]
    Sasuge(sasuge::cli::Command),
    #[command(subcommand, about = subtraction_games::cli::ABOUT, long_about = None)]
    Subtraction(subtraction_games::cli::Command),
    #[command(subcommand, about = trig_mnemonic::cli::ABOUT, long_about = None)]
    Trig(trig_mnemonic::cli::Command),
    #[command(flatten)]
    Web(mathgames_web::cli::Command),
}

impl Run for Command {
    fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Daifugo(command) => command.run(context),
            Self::Dobble(command) => command.run(context),
            Self::Field(command) => command.run(context),
            Self::Lightsout(command) => command.run(context),
            Self::Nqueens(command) => command.run(context),
            Self::Octal(command) => command.run(context),
            Self::Prime(command) => command.run(context),
            Self::Ricochet(command) => command.run(context),
            Self::Sasuge(command) => command.run(context),
            Self::Subtraction(command) => command.run(context),
            Self::Trig(command) => command.run(context),
            Self::Web(command) => command.run(context),
        }
    }
}
