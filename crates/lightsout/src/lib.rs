#![doc = include_str!("../README.md")]

mod answer;
mod board;
mod chase;
#[cfg(feature = "cli")]
pub mod cli;
mod difficulty;
mod error;
pub mod explain;
mod generate;
mod graph;
mod lightest;
mod pattern;
mod peel;
pub mod play;
mod puzzle;
pub mod read;
#[cfg(feature = "render")]
pub mod render;
pub mod report;
mod residues;
mod rows;
mod rules;
#[cfg(feature = "sheets")]
pub mod sheets;
mod simd;
mod solver;
mod switches;
mod worst;

pub use answer::{Answer, Solution, Witness};
pub use board::Board;
pub use difficulty::Difficulty;
pub use error::Error;
pub use generate::{Levels, NoBoard, Wish};
pub use graph::Graph;
pub use mathgames_base::{ParseError, UNWATCHED, Watch};
pub use pattern::Pattern;
pub use puzzle::Puzzle;
pub use rules::Rules;
pub use solver::Solver;
pub use switches::{Plan, Switches};
pub use worst::WorstCase;
