//! The kinds of stage, listed once, and the enums that hold any of them.

use std::fmt;
use std::str::FromStr;

use mathgames_base::text::folded;
use serde::{Deserialize, Serialize};
use tabletop::{ChaCha8Rng, Log, Millis};
use word_basket::Word;

use crate::action::verb;
use crate::stage::{Need, Stage, Step};
use crate::{Flaw, ParseError, Refusal, Split};

/// Calls a macro with the variant and the module of each kind of stage.
macro_rules! for_kinds {
    ($then:ident) => {
        $then! {
            SpotIt spot,
            WordBasket basket,
            Tiling tiling,
            GhostBlitz ghost,
            CockroachSalad salad,
            Ricochet robots,
        }
    };
}
#[cfg(feature = "cli")]
pub(crate) use for_kinds;

macro_rules! enums {
    ($($kind:ident $module:ident,)+) => {
        /// What the player does. As text it starts with a verb: `name owl`, `call pepper`.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Action {
            $(
                #[doc = concat!("A move in [`", stringify!($module), "`](crate::", stringify!($module), ").")]
                $kind(crate::$module::Action),
            )+
            /// `timeout`: the clock's move, which ends the run.
            Timeout,
        }

        /// Something that the player saw happen.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SasugeEvent"))]
        pub enum Event {
            /// A stage was revealed.
            #[non_exhaustive]
            Began {
                /// Its number in the course.
                stage: usize,
                /// Its English name.
                title: &'static str,
            },
            /// A stage was cleared.
            Cleared(Split),
            /// The last stage was cleared in time.
            #[non_exhaustive]
            Finished {
                /// How long the run took.
                time: Millis,
            },
            /// The time ran out.
            #[non_exhaustive]
            TimedOut {
                /// The number of the stage that was in play.
                stage: usize,
            },
            $(
                #[doc = concat!("An event of [`", stringify!($module), "`](crate::", stringify!($module), ").")]
                $kind(crate::$module::Event),
            )+
        }

        /// The stage in play, as the player sees it.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SasugeTable"))]
        pub enum Table {
            $(
                #[doc = concat!("A table of [`", stringify!($module), "`](crate::", stringify!($module), ").")]
                $kind(crate::$module::View),
            )+
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(tag = "kind", rename_all = "snake_case")]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
        pub(crate) enum Rules {
            $($kind(crate::$module::Rules),)+
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Deal {
            $($kind(<crate::$module::Rules as Stage>::Deal),)+
        }

        /// A stage that has been laid out.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Play {
            $($kind(crate::$module::Rules, <crate::$module::Rules as Stage>::State),)+
        }

        impl Rules {
            pub(crate) fn title(&self) -> &'static str {
                match self { $(Self::$kind(rules) => rules.title(),)+ }
            }

            pub(crate) fn check(&self) -> Result<(), Flaw> {
                match self { $(Self::$kind(rules) => rules.check(),)+ }
            }

            pub(crate) fn deal(&self, rng: &mut ChaCha8Rng) -> Deal {
                match self { $(Self::$kind(rules) => Deal::$kind(rules.deal(rng)),)+ }
            }

            pub(crate) fn open(&self, deal: &Deal) -> Result<Play, &'static str> {
                match (self, deal) {
                    $((Self::$kind(rules), Deal::$kind(deal)) => {
                        Ok(Play::$kind(rules.clone(), rules.open(deal)?))
                    })+
                    _ => Err("it is for another kind of stage"),
                }
            }

            pub(crate) fn look_up(&self, typed: &str) -> Option<Word> {
                match self { $(Self::$kind(rules) => rules.look_up(typed),)+ }
            }

            pub(crate) fn patience(&self) -> Option<(Millis, Action)> {
                match self {
                    $(Self::$kind(rules) => {
                        rules.patience().map(|(span, action)| (span, Action::$kind(action)))
                    })+
                }
            }

            pub(crate) fn solve(&self, table: &Table) -> Option<Action> {
                match (self, table) {
                    $((Self::$kind(rules), Table::$kind(view)) => rules.solve(view).map(Action::$kind),)+
                    _ => None,
                }
            }

            pub(crate) fn sample(&self, table: &Table, rng: &mut ChaCha8Rng) -> Option<Action> {
                match (self, table) {
                    $((Self::$kind(rules), Table::$kind(view)) => {
                        rules.sample(view, rng).map(Action::$kind)
                    })+
                    _ => None,
                }
            }

            pub(crate) fn pace(&self, table: &Table) -> Option<Millis> {
                match (self, table) {
                    $((Self::$kind(rules), Table::$kind(view)) => Some(rules.pace(view)),)+
                    _ => None,
                }
            }
        }

        impl Play {
            pub(crate) fn table(&self) -> Table {
                match self { $(Self::$kind(rules, state) => Table::$kind(rules.view(state)),)+ }
            }

            pub(crate) fn need(&self) -> Option<Need> {
                match self { $(Self::$kind(rules, state) => rules.need(state),)+ }
            }

            pub(crate) fn act(&mut self, action: &Action, log: &mut Log<Event>) -> Result<Step, Refusal> {
                match (self, action) {
                    $((Self::$kind(rules, state), Action::$kind(action)) => {
                        told(log, Event::$kind, |events| rules.act(state, action, events))
                            .map_err(Into::into)
                    })+
                    _ => Err(Refusal::OtherStage),
                }
            }

            pub(crate) fn shuffle(&mut self, order: &[usize], log: &mut Log<Event>) -> Step {
                match self {
                    $(Self::$kind(rules, state) => {
                        told(log, Event::$kind, |events| rules.shuffle(state, order, events))
                    })+
                }
            }

            pub(crate) fn judge(&mut self, listed: Option<&Word>, log: &mut Log<Event>) -> Step {
                match self {
                    $(Self::$kind(rules, state) => {
                        told(log, Event::$kind, |events| rules.judge(state, listed, events))
                    })+
                }
            }
        }

        impl fmt::Display for Action {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$kind(action) => action.fmt(f),)+
                    Self::Timeout => f.write_str(TIMEOUT),
                }
            }
        }

        /// Letter case and the width of characters do not matter.
        impl FromStr for Action {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                let text = folded(text);
                match verb(&text) {
                    $((verb, _) if crate::$module::Rules::VERBS.contains(&verb) => {
                        text.parse().map(Self::$kind)
                    })+
                    (TIMEOUT, "") => Ok(Self::Timeout),
                    _ => {
                        let verbs = [$(crate::$module::Rules::VERBS),+].concat().join(", ");
                        Err(ParseError::new(format_args!("a move starts with one of {verbs}")))
                    }
                }
            }
        }
    };
}
for_kinds!(enums);

const TIMEOUT: &str = "timeout";

/// Runs `step`, and puts its events in the log.
fn told<E, T>(
    log: &mut Log<Event>,
    wrap: fn(E) -> Event,
    step: impl FnOnce(&mut Vec<E>) -> T,
) -> T {
    let mut events = Vec::new();
    let outcome = step(&mut events);
    events.into_iter().for_each(|event| log.tell(wrap(event)));
    outcome
}
