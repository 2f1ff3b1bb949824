#![doc = include_str!("../README.md")]

mod board;
mod cell;
#[cfg(feature = "cli")]
pub mod cli;
mod error;
mod generate;
mod layout;
mod moves;
pub mod play;
mod puzzle;
#[cfg(feature = "render")]
pub mod render;
#[cfg(feature = "sheets")]
pub mod sheets;
mod solver;

pub use board::{Board, Deflector, Slant};
pub use cell::{Cell, Direction};
pub use error::Error;
pub use generate::{Generator, NoPuzzle};
pub use mathgames_base::{ParseError, UNWATCHED, Watch};
pub use moves::{Move, Moves, Robot};
pub use puzzle::{Entry, Fault, Illegal, Position, Puzzle, PuzzleFile, Target, read_puzzles};
pub use solver::{Limit, Outcome, Solver};
