#![doc = include_str!("../README.md")]
//!
//! To build a rule in, put its file in `src/rules` and add it to the list in `src/rules.rs`.
//!
//! | Hooks of [`Rule`] | Decide | Used by rules |
//! |---|---|---|
//! | `deck` | the cards | 6, 9 |
//! | `die`, `read_die`, `hand_size`, `hand_shift` | what happens after the deal | 8, 11, 14 |
//! | `turns`, `punishes_wrong_plays` | who may act, and what a wrong play costs | 1, 2 |
//! | `unit`, `list_units` | which cards go together | runs |
//! | `word` | what must be said | 6, 7, 9 |
//! | `strength` | what beats what | 6 |
//! | `check` | what else is forbidden | suit lock |
//! | `after_play` | revolutions, locks, restarts, clears | 3, 4, 10, 13, house rules but runs |
//! | `call`, `is_call_due` | calls | 2, 3, 13 |
//! | `proposers`, `ends_match` | what happens after a game | 5, 12 |
//!
//! ## For front ends
//!
//! [`DaifugoWith`] has the options and their JSON, and [`Action`] the text of every move. A
//! [`View`] holds all that a page needs, down to each play that the table would take, so that the
//! page holds no rule itself. [`Event`], [`Refusal`] and [`Fault`] are data too. In JSON, names,
//! summaries and calls come as `{"en": …, "ja": …}`. The game's `book` lists the rules, and its
//! `hint` suggests a move.

mod about;
mod action;
mod book;
mod bots;
mod bout;
mod card;
#[cfg(feature = "cli")]
pub mod cli;
mod council;
mod event;
mod game;
mod hooks;
mod options;
mod play;
mod refusal;
mod rule_set;
mod rules;
mod state;
mod statistics;
mod table;
#[cfg(test)]
mod tests;
mod tie;
mod view;

pub use about::{About, Call, Wording};
pub use action::{Action, Attempt};
pub use book::{Rulebook, RulesError, Standard};
pub use card::Card;
pub use event::{Added, Clearing, Event};
pub use hooks::{Rule, Turns};
pub use mathgames_base::ParseError;
pub use options::{Daifugo, DaifugoWith};
pub use play::{Play, Shape, Strength, WordNeed};
pub use refusal::{Fault, Refusal};
pub use rule_set::Offer;
pub use state::{Chance, Roll, State};
pub use table::{Effects, Need, Table, Top};
pub use view::{Phase, Standing, View};
