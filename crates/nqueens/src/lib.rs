//! The n-queens problem: put n queens on an n × n board so that no two attack each other.
//!
//! | To | Use |
//! |---|---|
//! | find a solution, of up to a billion queens | [`Solution::random`], [`construction`] |
//! | read and check one | [`Board`] |
//! | count or list them all | [`Counter`], [`Solutions`] |
//! | fill a board that has queens or blocked squares | [`Board::complete`] |
//! | make a puzzle | [`Puzzle`] |
//! | draw any of these | `Picture`, with the feature `render` |
//!
//! Rows and columns count from 0 in Rust, and from 1 in all text and JSON.
//!
//! ```
//! use nqueens::{Board, Counter, Rules, unwatched};
//!
//! assert_eq!(Counter::new(8, Rules::Standard)?.count(&unwatched)?, 92);
//!
//! let board: Board = ".Q..\n....\n....\n....".parse()?;
//! let solution = board.complete(&unwatched)?.expect("there is one");
//! assert_eq!(solution.to_string(), "2 4 1 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
#[cfg(feature = "render")]
mod render;
mod rules;
mod solution;
mod solve;

pub use board::{Board, Diagonal, Fault};
pub use count::Counter;
pub use error::{Error, Watch, unwatched};
pub use list::Solutions;
pub use parse::ParseError;
pub use puzzle::Puzzle;
#[cfg(feature = "render")]
pub use render::Picture;
pub use rules::{Rules, Square};
pub use solution::Solution;
pub use solve::construction;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
