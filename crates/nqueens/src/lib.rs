#![doc = include_str!("../README.md")]

mod backtrack;
mod bits;
mod board;
#[cfg(feature = "cli")]
pub mod cli;
mod complete;
mod count;
mod error;
mod kernel;
mod list;
mod parse;
mod puzzle;
pub mod regions;
#[cfg(feature = "render")]
mod render;
mod rules;
#[cfg(feature = "sheets")]
pub mod sheets;
mod solution;
mod solve;

pub use board::{Board, Fault};
pub use count::Counter;
pub use error::Error;
pub use list::Solutions;
pub use mathgames_base::{ParseError, UNWATCHED, Watch};
pub use puzzle::{Difficulty, Puzzle, Puzzles};
#[cfg(feature = "render")]
pub use render::Picture;
pub use rules::{Diagonal, Rules, Square};
pub use solution::Solution;
pub use solve::{MAX_CONSTRUCTION_SIZE, construction};
