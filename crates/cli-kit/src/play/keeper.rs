//! What a game keeps from one evening to the next.

use tabletop::{ChaCha8Rng, Player, Record, Seat};

use super::{Line, Names, Picture, Playable, Scene, Text};
use crate::{Context, Result};

/// Follows `play` from outside the rules: to keep personal bests, say.
///
/// A keeper is also a set of flags, which `play` takes when it is mounted as
/// [`Commands<G, YourKeeper>`](super::Commands). Unlike the rules' flags, they go with `--resume`.
pub trait Keeper<G: Playable> {
    /// A game to go on with, in place of a new one under these rules and between these players.
    ///
    /// # Errors
    ///
    /// Play should not begin.
    fn opening(
        &self,
        _context: &Context,
        _table: (&G, &[Player]),
        _rng: &mut ChaCha8Rng,
    ) -> Result<Option<Record<G>>> {
        Ok(None)
    }

    /// Takes its files from `context`, just before it is [opened](Self::open).
    ///
    /// # Errors
    ///
    /// Play should not begin.
    fn take_files(&mut self, _context: &Context, _record: &Record<G>) -> Result<()> {
        Ok(())
    }

    /// Hears of the first game, new or resumed, before it is shown.
    ///
    /// # Errors
    ///
    /// Play should not begin.
    fn open(&mut self, _record: &Record<G>, _is_resumed: bool) -> Result<()> {
        Ok(())
    }

    /// Hears of the game after one or more moves, and of a rematch before its first.
    fn observe(&mut self, _record: &Record<G>) {}

    /// Draws the table, with what the keeper knows.
    fn draw(&self, game: &G, scene: &Scene<'_, G>, cursor: &G::Cursor) -> Picture {
        game.draw(scene, cursor)
    }

    /// Answers one of the game's own commands, with what the keeper knows.
    fn answer(&self, game: &G, line: &str, view: &G::View, seat: Seat) -> Option<Text<'static>> {
        game.answer(line, view, seat)
    }

    /// What there is to learn from a game that is over, with what the keeper knows.
    fn epilogue(&self, record: &Record<G>, names: &Names) -> Vec<Line<'static>> {
        G::epilogue(record, names)
    }

    /// The answer to `review` after a game, of any length. By default there is no such command.
    fn review(&self, _record: &Record<G>) -> Option<Vec<Line<'static>>> {
        None
    }

    /// What to leave in the terminal when the full screen closes.
    fn summary(&self, _record: &Record<G>) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// Hears that play is over.
    ///
    /// # Errors
    ///
    /// Something could not be kept.
    fn close(&mut self) -> Result<()> {
        Ok(())
    }
}

// A doc comment would become the help of `play`.
#[derive(Debug, clap::Args)]
pub struct NoKeeper {}

impl<G: Playable> Keeper<G> for NoKeeper {}
