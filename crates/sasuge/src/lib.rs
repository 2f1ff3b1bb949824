#![doc = include_str!("../README.md")]
//!
//! ## For front ends
//!
//! As JSON the rules are `{"course": COURSE, "stage": N}`, and either may be left out. The times in
//! a [`View`] are milliseconds. Its `table` is the stage in play, under its `kind`, and its
//! `ending` is `{"finished": TIME}` or `{"timed_out": TIME}`. A clear at exactly the limit is in
//! time. The [`tiling`] view has all the geometry that it takes to draw, turn and drop a piece.
//!
//! | Stage | Text of an [`Action`] |
//! |---|---|
//! | Spot It | `name owl` |
//! | Word Basket | `play WORD`, `play CARD WORD`, `reach`, `reset CARD…`, `draw` |
//! | Ubongo | `place 2c 4 5 9 10`, `remove 2c` |
//! | Ghost Blitz | `grab mouse`, `say mouse` |
//! | Cockroach Salad | `call pepper`; `hesitate`, by the clock |
//! | Ricochet Robots | `submit RN RE BS` |
//! | any | `timeout`, by the clock |
//!
//! ## Records
//!
//! A record has the whole course in its `rules`, with any word list of the player's own. It has
//! three sorts of `chance`: the `deal` of every stage, each later `shuffle`, and the word list's
//! verdict on each word, `listed`. So it replays the same whatever becomes of the generators and
//! the lists. It names symbols and pieces, and each name keeps its meaning in every release.
//!
//! A tiling card is stored as the names of its `pieces` and its `cells`, each `[column, row]`. A
//! triangle points up where column + row is even. Hexagons have flat tops, and lie only on the even
//! spots.
//!
//! ## How stages are dealt
//!
//! Every stage is dealt before the clock starts. Each stage and each shuffle has a random stream of
//! its own, so practice deals a stage as the whole course does, and a change of language changes
//! only Word Basket.
//!
//! - **Spot It** takes 21 of the 57 lines of the projective plane of order 7.
//! - **Word Basket** deals a hand that can be cleared with no reset and no draw. If 200 shuffles
//!   give none, the deck is stacked. When the stock runs out, all of the basket but its top card is
//!   shuffled into a new one. Where romaji could spell several words, a listed one is taken.
//! - **Ubongo** joins a card's pieces along as many edges as they can share, or one fewer, so it is
//!   compact and has a solution. It has no hole. No hexagon sticks out on its own, and at most two
//!   triangles of a region do. Trigo has all 3 shapes of four triangles and all 4 of five; Extreme
//!   has 5 shapes of four hexagons, 5 of five and 3 of six. The easy sides have 4 and 3 pieces.
//! - **Ghost Blitz** draws from the 120 cards of a deck that have one answer.
//! - **Cockroach Salad** has 112 plain and 16 taboo cards. One of each starts on the table, and at
//!   least one of the player's 20 is taboo. After a mistake, the first card is the last card and
//!   call again.
//! - **Ricochet Robots** starts every robot against a wall, and the target's robot in neither its
//!   row nor its column, so it has to turn. A robot may go back the way it came. Long puzzles are
//!   rare, so they take the longest to deal.
//!
//! ## Bots
//!
//! `solver` makes ten moves a second, with no mistake. `steady` goes at a practised person's pace,
//! and guesses one move in 25. `novice` is a quarter slower, and guesses one in 16.

mod action;
pub mod basket;
pub mod bests;
mod bots;
#[cfg(feature = "cli")]
pub mod cli;
mod course;
mod flaw;
pub mod ghost;
mod kinds;
#[cfg(feature = "render")]
pub mod pictures;
mod refusal;
pub mod robots;
mod run;
pub mod salad;
pub mod spot;
mod stage;
#[cfg(test)]
mod tests;
pub mod tiling;
mod view;

pub use course::{Course, CourseError, Limits};
pub use flaw::Flaw;
pub use kinds::{Action, Event, Table};
pub use mathgames_base::ParseError;
pub use refusal::Refusal;
pub use run::{Chance, Sasuge, State};
pub use stage::Split;
pub use view::{Ending, View};
