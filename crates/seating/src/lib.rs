#![doc = include_str!("../README.md")]

mod alike;
mod all_meet;
mod anneal;
mod bounds;
mod designs;
mod error;
mod fixed;
#[cfg(feature = "pdf")]
mod handout;
mod length;
mod longest;
mod numbering;
mod person;
mod problem;
mod quality;
mod record;
mod request;
mod roster;
mod round;
mod schedule;
mod starts;
mod wishes;
mod words;
mod work;

pub use error::ScheduleError;
#[cfg(feature = "pdf")]
pub use handout::{Handout, HandoutError, Sheet};
pub use length::Length;
pub use mathgames_base::{Language, ParseError, UNWATCHED, Watch};
pub use person::Person;
pub use quality::Quality;
pub use record::{Place, Record, csv, tsv};
pub use request::Request;
pub use roster::Roster;
pub use round::Round;
pub use schedule::Schedule;
pub use wishes::Wish;
