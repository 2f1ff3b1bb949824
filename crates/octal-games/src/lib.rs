#![doc = include_str!("../README.md")]

#[cfg(feature = "checkpoint")]
mod checkpoint;
#[cfg(feature = "cli")]
pub mod cli;
mod game;
mod period;
mod plot;
mod position;
mod sequence;
mod sparse;

pub use game::Game;
pub use mathgames_base::{ParseError, UNWATCHED, Watch};
pub use period::Period;
pub use plot::plot;
pub use position::{Move, Verdict};
pub use sequence::{Error, Sequence};
