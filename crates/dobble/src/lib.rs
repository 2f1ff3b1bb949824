#![doc = include_str!("../README.md")]

mod check;
#[cfg(feature = "cli")]
pub mod cli;
pub mod coordinates;
mod deck;
mod existence;
mod hands;
pub mod lesson;
mod names;
mod pack;
mod pairs;
mod plane;
pub mod quadruplet;
pub mod race;
mod rows;
mod sizing;
mod typed;
mod words;

pub use check::{Completion, Fault, FaultKind, Report};
pub use deck::Deck;
pub use existence::Existence;
pub use mathgames_base::{ParseError, Stopped, UNWATCHED, Watch};
pub use names::{ListLayout, Names, NamesError, Pairs, Skipped};
pub use pack::RulesError;
pub use seating::{Round, Schedule, ScheduleError};
pub use sizing::{Plan, Size, SizeError, Upgrade};
pub use typed::{DeckLayout, FirstColumn, TypedDeck};

/// The most symbols on a card of a deck that this crate makes or completes.
pub const MAX_SYMBOLS_PER_CARD: usize = 258;
