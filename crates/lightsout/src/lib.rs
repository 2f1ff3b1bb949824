//! Lights Out on any board: the fewest presses with a proof, or a witness that there is no solution.
//!
//! Pressing a light adds 1 to it and to its neighbours, modulo the number of colours, and the goal is
//! all 0. A [`Board`] holds the lights, [`Rules`] say what a press changes, and a [`Solver`] does the
//! algebra of one set of rules once, for any number of boards.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use lightsout::{Answer, Board, Rules, Solver};
//!
//! let board: Board = "100/111/100".parse()?;
//! let solver = Solver::new(&Rules::of(&board))?;
//! let Answer::Solved(solution) = solver.solve(board, &|_| ControlFlow::Continue(()))? else {
//!     unreachable!("every 3×3 board has a solution");
//! };
//! assert_eq!(solution.presses().to_string(), "100\n010\n100\n");
//! assert!(solution.is_minimal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`play`] is the puzzle as a game, with undo and hints. The feature `render` draws SVG and PNG pictures.
//! The default feature `cli` adds the command line.

mod answer;
mod board;
mod chase;
#[cfg(feature = "cli")]
pub mod cli;
mod error;
mod generate;
mod graph;
mod lightest;
mod pattern;
mod peel;
pub mod play;
mod puzzle;
#[cfg(feature = "render")]
pub mod render;
mod residues;
mod rules;
mod simd;
mod solver;
mod worst;

pub use answer::{Answer, Solution, Witness};
pub use board::Board;
pub use error::{Error, ParseError};
pub use generate::NoBoard;
pub use graph::Graph;
pub use pattern::Pattern;
pub use puzzle::Puzzle;
pub use rules::Rules;
pub use solver::Solver;
pub use worst::WorstCase;

/// Told the share of the work that is done, and says whether to go on.
type Watch<'a> = &'a (dyn Fn(f64) -> std::ops::ControlFlow<()> + Sync);

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
