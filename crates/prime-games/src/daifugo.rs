//! Prime Daifugo (素数大富豪), Shin-ichiro Seki's game of spelling primes with playing cards.
//!
//! | To | Use |
//! |---|---|
//! | rule on a [`Play`] | [`Field::judge`] |
//! | find plays | [`Hand::best_prime`], [`Hand::plays`] |
//! | plan a win | [`Endgame`] |
//! | play, or match bots | [`PrimeDaifugo`], with a [`tabletop::Session`] |
//! | check or write players' records | [`Transcript`], [`transcribe`] |
//! | keep advice to what a person knows | [`Known`] |
//! | practise | [`Quiz`], [`Progress`], [`Puzzle`], [`composite_list`], [`quadruplet_list`], [`prime_list`] |

mod best;
mod bots;
mod cards;
mod composite;
mod field;
mod finish;
mod game;
mod judge;
mod known;
mod lists;
mod notation;
mod play;
mod plays;
mod progress;
mod puzzle;
mod quiz;
mod review;
mod rows;
mod rules;
mod suggest;

pub use best::NoPrime;
pub use cards::{Card, Hand, MAX_PACKS, Pile};
pub use field::{Field, FieldError};
pub use finish::{Comeback, Endgame, EndgameError, Finishes, Solution, Step, Way, Win};
pub use game::{Action, Chance, Event, Phase, PlayerView, PrimeDaifugo, Refusal, State, View};
pub use judge::{Foul, Illegal, Verdict};
pub use known::{Known, Level, PrimeList};
pub use lists::{
    Flashcard, ListFormat, Quadruplet, best_of_each_set, composite_list, prime_list,
    quadruplet_list,
};
pub use notation::NotationError;
pub use play::Play;
pub use progress::Progress;
pub use puzzle::{Puzzle, Trial, easiest_run, try_plays};
pub use quiz::{Drill, Question, Quiz, QuizError};
pub use review::{
    BranchError, Contradiction, Fault, Fouled, MissedWin, Position, Review, ThrownWin, Transcript,
    TranscriptError, TurningPoint, Twist, transcribe,
};
pub use rules::{Penalty, Rules, RulesError};
pub use suggest::Suggestion;
