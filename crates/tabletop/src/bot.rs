//! Players that are programs.

use std::fmt;

use crate::{ChaCha8Rng, Game, Millis, Seat};

/// A program in one seat for one game. It knows the rules and what that seat is shown, and no more.
pub trait Bot<G: Game>: Send {
    /// Says what the bot will do, and how soon, if nobody moves first. `None` waits for the others.
    ///
    /// A bot that is free to act is asked again after every move, so an intent may never be carried
    /// out: the news tells what really happened. The action must be legal when its time comes.
    fn decide(&mut self, turn: &Turn<'_, G>, rng: &mut ChaCha8Rng) -> Option<Intent<G::Action>>;
}

/// What a bot has to go on.
#[derive(Debug)]
#[non_exhaustive]
pub struct Turn<'a, G: Game> {
    /// The rules.
    pub game: &'a G,
    /// The bot's own seat.
    pub seat: Seat,
    /// What that seat sees.
    pub view: &'a G::View,
    /// What that seat has been told since the bot was last asked: in a resumed game, everything.
    pub news: &'a [&'a G::Event],
    /// The time of the last move.
    pub now: Millis,
}

/// An action that a bot means to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intent<A> {
    /// The action.
    pub action: A,
    /// How long the bot takes over it, in the game's time. People wait this long; simulations do not.
    pub after: Millis,
}

/// A named kind of bot, such as a level of skill.
pub struct BotKind<G> {
    /// What users call it: one word in lower case.
    pub name: &'static str,
    /// How it plays, in a line.
    pub about: &'static str,
    /// Makes one for a new game.
    pub make: fn(&G) -> Box<dyn Bot<G>>,
}

impl<G: Game> BotKind<G> {
    /// A bot for any game, which plays what [`Game::sample`] draws.
    pub const RANDOM: Self =
        Self { name: "random", about: "makes any legal move", make: |_| Box::new(Random) };

    /// The one of [`Game::BOTS`] with this name, in any letter case.
    ///
    /// # Errors
    ///
    /// There is none.
    pub fn named(name: &str) -> Result<&'static Self, UnknownBot> {
        G::BOTS.iter().find(|kind| kind.name.eq_ignore_ascii_case(name)).ok_or_else(|| UnknownBot {
            name: name.to_owned(),
            known: G::BOTS.iter().map(|kind| kind.name).collect(),
        })
    }
}

impl<G> fmt::Debug for BotKind<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A game has no bot of some name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot called {name:?}; the bots are {}", known.join(", "))]
pub struct UnknownBot {
    name: String,
    known: Vec<&'static str>,
}

struct Random;

impl<G: Game> Bot<G> for Random {
    fn decide(&mut self, turn: &Turn<'_, G>, rng: &mut ChaCha8Rng) -> Option<Intent<G::Action>> {
        let after = Millis::seconds(1);
        let action = turn.game.sample(turn.view, turn.seat, turn.now + after, rng)?;
        Some(Intent { action, after })
    }
}
