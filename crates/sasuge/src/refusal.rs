//! Why a move of a run changes nothing, whatever the stage.

use std::convert::Infallible;

use serde::Serialize;

use crate::{basket, salad, tiling};

/// Why a move changes nothing. A wrong answer is not refused: it is a mistake, and an event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SasugeRefusal"))]
pub enum Refusal {
    /// The action is one of another kind of stage.
    #[error("that is no move in this stage")]
    OtherStage,
    /// Only the clock may make this move.
    #[error("the time has not run out")]
    Early,
    /// A record's deal could not have been dealt.
    #[error("the deal of stage {stage} is unsound: {reason}")]
    #[non_exhaustive]
    Deal {
        /// The stage's number in its course.
        stage: usize,
        /// What is wrong, in English.
        reason: &'static str,
    },
    /// A record has some other outcome of chance than the one that is due.
    #[error("this is not the deal, shuffle or look-up that is due")]
    OtherChance,
    /// A rule of Word Basket forbids it.
    #[error(transparent)]
    WordBasket(#[from] basket::Refusal),
    /// The piece cannot be put there, or taken away.
    #[error(transparent)]
    Tiling(#[from] tiling::Refusal),
}

impl From<salad::Early> for Refusal {
    fn from(salad::Early: salad::Early) -> Self {
        Self::Early
    }
}

impl From<Infallible> for Refusal {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}
