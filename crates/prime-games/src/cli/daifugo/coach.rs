//! What `play` adds for a learner: hints from their own list, and games from the middle of a record.

use std::path::PathBuf;

use anyhow::Context as _;
use cli_kit::play::{Keeper, Text};
use cli_kit::{Context, Result};
use mathgames_base::text::folded;
use tabletop::{ChaCha8Rng, Player, Record, Seat};

use super::narration;
use crate::cli::known::KnownFlags;
use crate::cli::review::LARGEST_FILE;
use crate::daifugo::{Known, PrimeDaifugo, Transcript, View};

#[derive(clap::Args, Debug)]
pub(in crate::cli) struct Coach {
    #[command(flatten)]
    flags: KnownFlags,
    /// Play on from a game in this record, in the place of whoever is to move
    #[arg(long, value_name = "FILE", requires = "line", conflicts_with_all = ["resume", "seats", "players", "deal"])]
    from: Option<PathBuf>,
    /// The line of the turn to play again, as `prime review` counts them
    #[arg(long, value_name = "N", requires = "from")]
    line: Option<usize>,
    #[arg(skip)]
    known: Known,
}

impl Keeper<PrimeDaifugo> for Coach {
    fn opening(
        &self,
        context: &Context,
        (game, players): (&PrimeDaifugo, &[Player]),
        rng: &mut ChaCha8Rng,
    ) -> Result<Option<Record<PrimeDaifugo>>> {
        let Some((path, line)) = self.from.as_ref().zip(self.line) else { return Ok(None) };
        let input = context.read(path, LARGEST_FILE)?;
        let read = Transcript::read(input.text(), game.rules()).context(input.name().to_owned())?;
        let bot = players.iter().find_map(Player::bot_kind).unwrap_or_default();
        Ok(Some(read.branch(line, bot, rng).with_context(|| format!("--line {line}"))?))
    }

    fn take_files(&mut self, context: &Context, _: &Record<PrimeDaifugo>) -> Result<()> {
        self.known = self.flags.read(context)?;
        Ok(())
    }

    fn answer(
        &self,
        game: &PrimeDaifugo,
        line: &str,
        view: &View,
        _: Seat,
    ) -> Option<Text<'static>> {
        match folded(line).as_str() {
            "hint" | "h" | "ヒント" => {
                Some(narration::hint(&self.known, game.rules(), view).into())
            }
            "plays" => Some(narration::plays(&self.known, game.rules(), view).into()),
            _ => None,
        }
    }
}
