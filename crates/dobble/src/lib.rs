//! Decks in which any two cards share exactly one symbol, and seatings in which no two players
//! meet twice.
//!
//! - [`Size`] says what you have or want, and makes a [`Plan`]: a checked [`Deck`], with advice.
//! - [`TypedDeck`] reads a deck as people type it, finds its faults, and finds its missing cards.
//! - [`Schedule`] seats players at tables, round after round.
//! - [`race`] and [`quadruplet`] are games on these decks, for the `tabletop` engine.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! // What can be made of 55 pictures?
//! let plan = dobble::Size::default().symbols(55).plan(&|_| ControlFlow::Continue(()))?;
//! let deck = plan.deck();
//! assert_eq!((deck.card_count(), deck.symbols_per_card()), (42, 8));
//! assert!(deck.card(7).contains(&deck.shared_symbol(7, 30).unwrap()));
//! # Ok::<(), dobble::SizeError>(())
//! ```

mod check;
#[cfg(feature = "cli")]
pub mod cli;
mod deck;
mod existence;
mod names;
mod pack;
mod plane;
pub mod quadruplet;
pub mod race;
#[cfg(feature = "render")]
mod render;
mod rows;
mod schedule;
mod sizing;
mod typed;
mod words;

pub use check::{Completion, Fault, FaultKind, Report};
pub use deck::Deck;
pub use existence::Existence;
pub use names::{Names, NamesError};
pub use pack::RulesError;
pub use schedule::{Round, Schedule, ScheduleError};
pub use sizing::{Plan, Size, SizeError, Upgrade};
pub use typed::{ParseError, TypedDeck};

/// The most symbols on a card of a deck that this crate makes or completes.
pub const MAX_SYMBOLS_PER_CARD: usize = 258;

/// The hook that long calls tell the share of the work done, and that may stop them.
type Watch<'a> = &'a (dyn Fn(f64) -> std::ops::ControlFlow<()> + Sync);

/// The watch's owner asked for the work to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the work was done")]
pub struct Stopped;
