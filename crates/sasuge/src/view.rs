//! A run as its player sees it.

use serde::Serialize;
use tabletop::Millis;

use crate::{Split, Table};

/// What the player sees, and any onlooker: no answer, no hidden card and no later stage's deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SasugeView"))]
pub struct View {
    /// The course's name, which may be any text.
    pub course: String,
    /// The [key](crate::bests::key) of the run's best time.
    pub best_key: u32,
    /// The time for the whole run.
    pub limit: Millis,
    /// Every stage of the run, in order.
    pub splits: Vec<Split>,
    /// The index in `splits` of the stage in play, or of the one in which the run ended.
    pub current: usize,
    /// When that stage was revealed.
    pub since: Millis,
    /// When the run is lost unless that stage is cleared: the limit, or the stage's own if sooner.
    pub until: Millis,
    /// When the next action is due, under a rule against hesitating.
    pub act_by: Option<Millis>,
    /// That stage. There is none before the deal.
    pub table: Option<Table>,
    /// How the run ended, once it has.
    pub ending: Option<Ending>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SasugeEnding"))]
pub enum Ending {
    /// Every stage was cleared, in this time.
    Finished(Millis),
    /// The time ran out, at this moment.
    TimedOut(Millis),
}
