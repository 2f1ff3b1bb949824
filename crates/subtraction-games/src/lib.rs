#![doc = include_str!("../README.md")]

mod all_but;
mod census;
#[cfg(feature = "cli")]
pub mod cli;
mod error;
mod formula;
mod moves;
mod period;
pub mod play;
mod position;
mod puzzle;
#[cfg(feature = "render")]
pub mod render;
mod search;
mod series;
mod set;
mod set_list;
#[cfg(feature = "sheets")]
pub mod sheets;
mod sieve;
mod simd;
#[cfg(test)]
mod testing;
mod values;

pub use all_but::Progression;
pub use census::{Census, Entry, Longest, Row, Tally, Ward};
pub use error::Error;
pub use formula::{Formula, PairSum, Standing};
pub use mathgames_base::{ParseError, UNWATCHED, Watch};
pub use moves::Moves;
pub use period::{OutcomePeriod, Period, Scope};
pub use position::{Move, Verdict};
pub use puzzle::{Answers, Family, Mark, Puzzle};
pub use series::Series;
pub use set::{Set, SetError};
pub use set_list::SetList;
pub use values::Values;
