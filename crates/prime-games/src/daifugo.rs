//! Prime Daifugo (素数大富豪), Shin-ichiro Seki's game of spelling primes with playing cards.
//!
//! | To | Use |
//! |---|---|
//! | rule on a [`Play`] | [`Field::judge`] |
//! | find plays | [`Hand::best_prime`], [`Hand::plays`] |
//! | plan a win | [`Endgame`] |
//! | play, or match bots | [`PrimeDaifugo`], with a [`tabletop::Session`] |
//! | check or write players' records | [`Transcript`], [`transcribe`] |
//! | practise | [`Quiz`], [`composite_list`], [`quadruplet_list`], [`prime_list`] |

mod best;
mod bots;
mod cards;
mod composite;
mod field;
mod finish;
mod game;
mod judge;
mod lists;
mod notation;
mod play;
mod plays;
mod quiz;
mod review;
mod rows;
mod rules;

pub use best::NoPrime;
pub use cards::{Card, Hand, MAX_PACKS, Pile};
pub use field::{Field, FieldError};
pub use finish::{Endgame, EndgameError, Finishes, Step, Way};
pub use game::{Action, Chance, Event, Phase, PlayerView, PrimeDaifugo, Refusal, State, View};
pub use judge::{Foul, Illegal, Verdict};
pub use lists::{Quadruplet, composite_list, prime_list, quadruplet_list};
pub use notation::NotationError;
pub use play::Play;
pub use quiz::{Drill, Question, Quiz, QuizError};
pub use review::{
    Contradiction, Fault, MissedWin, Position, Review, Transcript, TranscriptError, transcribe,
};
pub use rules::{Penalty, Rules, RulesError};
