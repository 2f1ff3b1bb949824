//! Subtraction games: proved periods, Grundy values, censuses and cloud-walking diagrams.
//!
//! Two players take turns to remove from a heap an amount in a fixed [`Set`]; whoever cannot move
//! loses. Who wins each heap (its *outcome*) and its *Grundy value* both repeat from some heap on.
//!
//! ```
//! use subtraction_games::{Set, UNWATCHED};
//!
//! let set: Set = "3,7,8".parse()?;
//! let grundy = set.grundy_period(UNWATCHED)?;
//! assert_eq!((grundy.period(), grundy.preperiod()), (5, 11));
//! assert!(set.judge(&[10u128.pow(30)], UNWATCHED)?.winning_move().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | prove the periods of a set | [`Set::outcome_period`], [`Set::misere_period`], [`Set::grundy_period`] |
//! | see which formula covers it | [`Formula`], [`PairSum`] |
//! | play, or list values | [`Set::legal_moves`], [`Set::judge`], [`Values`] |
//! | seat people and bots at a game | [`play`] |
//! | go through every set up to a bound | [`Census`] |
//! | find the sets with a given period | [`Puzzle`] |
//! | draw | `render`, behind the feature of that name; `png` adds PNG |

mod census;
#[cfg(feature = "cli")]
pub mod cli;
mod error;
mod formula;
mod period;
pub mod play;
mod position;
mod puzzle;
#[cfg(feature = "render")]
pub mod render;
mod search;
mod set;
mod sieve;
mod simd;
#[cfg(test)]
mod testing;
mod values;

pub use census::{Census, Entry, Longest, Row, Tally, Ward};
pub use error::{Error, UNWATCHED, Watch};
pub use formula::{Formula, PairSum, Standing};
pub use period::{OutcomePeriod, Period, Scope};
pub use position::{Move, Verdict};
pub use puzzle::{Answers, Family, Mark, Puzzle};
pub use set::{Set, SetError};
pub use values::Values;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
