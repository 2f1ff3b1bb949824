//! The three subcommands, and the arguments of `play`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context as _, ensure};
use clap::Args;
use tabletop::Session;

use super::keeper::NoKeeper;
use super::replay::ReplayArgs;
use super::saving::{self, Saver};
use super::seating::{self, Seating};
use super::simulate::SimulateArgs;
use super::sitting::Sitting;
use super::{Keeper, Playable, lines, screen};
use crate::{Context, Outcome, Result, Run};

/// `play`, `simulate` and `replay` for the game `G`.
///
/// Mount it with `#[command(subcommand)]` under the game's name, or with `#[command(flatten)]`
/// beside other subcommands. `K` is the game's [`Keeper`], if it has one.
#[derive(Debug, clap::Subcommand)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub enum Commands<G: Playable, K: Args = NoKeeper> {
    /// Play in the terminal
    #[command(after_help = examples::<G>("play", &[&[""], G::EXAMPLES, &FILES].concat()))]
    Play(PlayArgs<G, K>),
    /// Let bots play many games, and sum them up
    #[command(after_help = examples::<G>("simulate", &["--games 1000", "--seed 7 --json"]))]
    Simulate(SimulateArgs<G>),
    /// Check a recorded game, and tell it move by move
    #[command(after_help = examples::<G>("replay", &["game.json", "game.json --tables"]))]
    Replay(ReplayArgs),
}

const FILES: [&str; 2] = ["--record game.json", "--resume game.json"];

impl<G: Playable, K: Args + Keeper<G> + 'static> Run for Commands<G, K> {
    fn run(self, context: &Context) -> Result<Outcome> {
        match self {
            Self::Play(args) => args.run(context),
            Self::Simulate(args) => args.run(context),
            Self::Replay(args) => args.run::<G>(context),
        }
    }
}

fn examples<G: Playable>(command: &str, arguments: &[&str]) -> String {
    let example = |arguments| format!("\n  mathgames {} {command} {arguments}", G::COMMAND);
    arguments.iter().map(example).fold("Examples:".to_owned(), |all, one| all + one.trim_end())
}

#[derive(Debug, Args)]
pub struct PlayArgs<G: Playable, K: Args> {
    #[command(flatten)]
    seating: Seating<G>,
    /// Save the game to this new file after every move
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on with a saved game, and keep saving to its file unless --record names another
    #[arg(long, value_name = "FILE", conflicts_with_all = settled_by_a_record::<G>())]
    resume: Option<PathBuf>,
    /// Play line by line, as on a pipe, instead of on the full screen
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    keeper: K,
    #[command(flatten, next_help_heading = "Rules")]
    options: G::Options,
}

fn settled_by_a_record<G: Playable>() -> Vec<clap::Id> {
    let flags = G::Options::augment_args(Seating::<G>::augment_args(clap::Command::new("")));
    flags.get_arguments().map(|flag| flag.get_id().clone()).collect()
}

impl<G: Playable, K: Args + Keeper<G> + 'static> PlayArgs<G, K> {
    fn run(mut self, context: &Context) -> Result<Outcome> {
        ensure!(
            self.record.iter().chain(&self.resume).all(|path| path.as_os_str() != "-"),
            "--record and --resume need a file: standard input and output carry the game"
        );
        let (file, resumed) =
            saving::open(context, self.record.as_deref(), self.resume.as_deref())?;
        let mut rng = context.rng()?;
        let session = if let Some((record, path)) = resumed.zip(self.resume.as_ref()) {
            Session::resume(record, &mut rng).with_context(|| path.display().to_string())?
        } else {
            let players = self.seating.players()?;
            let game = seating::rules::<G>(&self.options, players.len(), context)?;
            let mut session = match self.keeper.opening(context, (&game, &players), &mut rng)? {
                Some(record) => Session::resume(record, &mut rng)?,
                None => Session::new(game, players, &mut rng)?,
            };
            context.seed().into_iter().for_each(|seed| session.note_seed(seed));
            session
        };
        let fresh_seed = context.drawn_seed().filter(|_| self.resume.is_none());
        self.keeper.take_files(context, session.record())?;
        self.keeper.open(session.record(), self.resume.is_some())?;
        let mut saver = Saver::new(context);
        if let Some(file) = file {
            saver.start(file, session.record())?;
        }

        let mut sitting = Sitting::new(session, rng, saver, Box::new(self.keeper));
        let capable = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
        if !self.plain && capable && io::stdin().is_terminal() && io::stdout().is_terminal() {
            screen::run(&mut sitting, context.color())?;
        } else {
            lines::run(&mut sitting, context.color())?;
        }
        let unfinished = sitting.winners().is_none();
        let fresh_seed = sitting.rematch_seed().or(fresh_seed);
        let (saver, mut keeper) = sitting.into_files();
        if let Some(path) = saver.finish()? {
            let advice = if unfinished { ": go on with --resume" } else { "" };
            context.note(format_args!("The game is saved in {}{advice}", path.display()));
        }
        if let Some(seed) = fresh_seed {
            context.note(format_args!("To start the same way again, add --seed {seed}"));
        }
        keeper.close()?;
        Ok(Outcome::Yes)
    }
}
