//! A run: the stages of a course, one after another against one clock.

mod state;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabletop::{BotKind, ChaCha8Rng, Deadline, Game, Log, Millis, Referee, Seat, Seats, Status};
use word_basket::Word;

pub use self::state::State;
use crate::course::Entry;
use crate::kinds::{Deal, Play, Rules};
use crate::spot::Symbol;
use crate::stage::{Need, Step};
use crate::{
    Action, Course, CourseError, Ending, Event, Limits, Refusal, Split, Table, View, bests, bots,
};

const PLAYER: Seat = Seat(0);

/// The rules of a run: a whole course, or one of its stages for practice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SasugeRules"))]
pub struct Sasuge {
    course: Course,
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Unchecked {
    #[serde(default, deserialize_with = "given")]
    #[cfg_attr(feature = "schema", schemars(with = "Course"))]
    course: Option<Value>,
    stage: Option<usize>,
}

/// Tells `null`, which is no course, from a key that is left out.
fn given<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(value).map(Some)
}

impl Unchecked {
    fn checked(self, limits: Limits) -> Result<Sasuge, CourseError> {
        let course = self.course.map(|json| Course::from_json(json, limits)).transpose()?;
        match self.stage {
            Some(stage) => Sasuge::practice(course.unwrap_or_default(), stage),
            None => Ok(Sasuge::new(course.unwrap_or_default())),
        }
    }
}

impl TryFrom<Unchecked> for Sasuge {
    type Error = CourseError;

    fn try_from(unchecked: Unchecked) -> Result<Self, CourseError> {
        unchecked.checked(Limits::NONE)
    }
}

impl Sasuge {
    /// A run of every stage of a course.
    pub fn new(course: Course) -> Self {
        Self { course, stage: None }
    }

    /// A run of one stage, counted from 1. A seed deals it as it would in the whole course.
    ///
    /// ```
    /// use sasuge::{Course, Sasuge};
    ///
    /// assert_eq!(Sasuge::practice(Course::second(), 8)?.practised(), Some(8));
    /// assert!(Sasuge::practice(Course::second(), 9).is_err());
    /// # Ok::<(), sasuge::CourseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The course has no such stage.
    pub fn practice(course: Course, stage: usize) -> Result<Self, CourseError> {
        match course.entries().len() {
            stages if (1..=stages).contains(&stage) => Ok(Self { course, stage: Some(stage) }),
            stages => Err(CourseError::NoSuchStage { stage, stages }),
        }
    }

    /// Deserialises the rules of a run whose course must be within `limits`.
    ///
    /// # Errors
    ///
    /// They make no run, or are past the limits.
    pub fn from_json(json: &Value, limits: Limits) -> Result<Self, CourseError> {
        let malformed = |error: serde_json::Error| CourseError::Malformed(crate::Flaw::new(error));
        Unchecked::deserialize(json).map_err(malformed)?.checked(limits)
    }

    /// The course.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The one stage that is practised, unless the whole course is run.
    pub fn practised(&self) -> Option<usize> {
        self.stage
    }

    /// Counts a run's `stages_cleared`, `mistakes`, and `seconds` if it was finished: for
    /// [`Simulation::with_statistics`](tabletop::Simulation::with_statistics).
    pub fn statistics(referee: &Referee<Self>) -> Vec<(&'static str, u64)> {
        let State { splits, ending, .. } = referee.state();
        let mut counts = vec![
            ("stages_cleared", splits.iter().filter(|split| split.time.is_some()).count() as u64),
            ("mistakes", splits.iter().map(|split| split.mistakes).sum()),
        ];
        if let Some(Ending::Finished(time)) = ending {
            counts.push(("seconds", (time.0 + 500) / 1000));
        }
        counts
    }

    /// The stages of the run, each with its number in the course.
    fn entries(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let is_run = |&(number, _): &(usize, _)| self.stage.is_none_or(|only| only == number);
        (1..).zip(self.course.entries()).filter(is_run)
    }

    fn entry(&self, state: &State) -> &Entry {
        &self.course.entries()[state.split().stage - 1]
    }

    /// The stage that a view shows.
    pub(crate) fn shown<'a>(&self, view: &'a View) -> Option<(&Rules, &'a Table)> {
        let number = view.splits.get(view.current)?.stage;
        Some((&self.course.entries().get(number - 1)?.rules, view.table.as_ref()?))
    }

    /// When the run is lost, unless the stage in play is cleared.
    fn until(&self, state: &State) -> Millis {
        let own = self.entry(state).limit().map(|limit| state.since + limit);
        own.into_iter().fold(self.course.limit(), Millis::min)
    }

    /// When the player will have hesitated for too long, and the action that says so.
    fn hesitation(&self, state: &State) -> Option<(Millis, Action)> {
        let (patience, action) = self.entry(state).rules.patience()?;
        Some((state.last_move + patience, action))
    }

    fn open(&self, deals: &[Deal]) -> Result<Vec<Play>, Refusal> {
        if deals.len() != self.entries().count() {
            return Err(Refusal::OtherChance);
        }
        let open = |((stage, entry), deal): ((usize, &Entry), &Deal)| {
            entry.rules.open(deal).map_err(|reason| Refusal::Deal { stage, reason })
        };
        self.entries().zip(deals).map(open).collect()
    }
}

/// What comes from outside the rules: the deal of every stage, a shuffle, or a word list's verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance(Outcome);

impl Chance {
    /// The cards of every stage of Spot It, if this is the deal.
    pub fn picture_cards(&self) -> impl Iterator<Item = &Vec<Symbol>> {
        let stages = if let Outcome::Deal { stages, .. } = &self.0 { &stages[..] } else { &[] };
        stages.iter().flat_map(|deal| if let Deal::SpotIt(cards) = deal { &cards[..] } else { &[] })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Outcome {
    /// Shuffles that are still to come are drawn from `shuffle_seed`. A replay does not use it.
    Deal {
        stages: Vec<Deal>,
        shuffle_seed: u32,
    },
    Shuffle(Vec<usize>),
    /// The listed word that was typed, or `null`. With this a replay needs no word list.
    Listed(Option<Word>),
}

impl Game for Sasuge {
    const NAME: &str = "sasuge";
    const BOTS: &[BotKind<Self>] = bots::KINDS;

    type State = State;
    type Action = Action;
    type Chance = Chance;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    fn seats(&self) -> usize {
        1
    }

    fn start(&self) -> State {
        let split = |(stage, entry): (usize, &Entry)| Split {
            stage,
            title: entry.rules.title(),
            best_key: bests::key(&self.course, Some(stage)),
            time: None,
            mistakes: 0,
        };
        State {
            plays: Vec::new(),
            current: 0,
            splits: self.entries().map(split).collect(),
            best_key: bests::key(&self.course, self.stage),
            since: Millis::ZERO,
            last_move: Millis::ZERO,
            shuffle_seed: 0,
            shuffles: 0,
            ending: None,
        }
    }

    fn status(&self, state: &State) -> Status {
        match state.ending {
            Some(Ending::Finished(_)) => Status::Over(PLAYER.into()),
            Some(Ending::TimedOut(_)) => Status::Over(Seats::NONE),
            None if state.plays.is_empty() || state.need().is_some() => Status::Chance,
            None => Status::Acting(PLAYER.into()),
        }
    }

    /// Every stage is dealt at the start, each from a stream of its own, and each shuffle has its own
    /// too. So nothing that the player does in one stage changes another.
    fn roll(&self, state: &State, rng: &mut ChaCha8Rng) -> Chance {
        Chance(match state.need() {
            None => {
                let source = ChaCha8Rng::from_rng(rng);
                let deal = |(number, entry): (usize, &Entry)| {
                    let mut rng = source.clone();
                    rng.set_stream(number as u64);
                    entry.rules.deal(&mut rng)
                };
                Outcome::Deal {
                    stages: self.entries().map(deal).collect(),
                    shuffle_seed: rng.random(),
                }
            }
            Some(Need::Shuffle(cards)) => {
                let mut rng = ChaCha8Rng::seed_from_u64(state.shuffle_seed.into());
                rng.set_stream((state.split().stage as u64) << 32 | u64::from(state.shuffles));
                let mut order: Vec<usize> = (0..cards).collect();
                order.shuffle(&mut rng);
                Outcome::Shuffle(order)
            }
            Some(Need::Lookup(word)) => Outcome::Listed(self.entry(state).rules.look_up(&word)),
        })
    }

    fn resolve(
        &self,
        state: &mut State,
        Chance(outcome): &Chance,
        now: Millis,
        log: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        let is_order = |order: &[usize], cards| {
            order.len() == cards && (0..cards).all(|card| order.contains(&card))
        };
        let step = match (outcome, state.need()) {
            (Outcome::Deal { stages, shuffle_seed }, None) => {
                (state.plays, state.shuffle_seed) = (self.open(stages)?, *shuffle_seed);
                state.begin(0, now, log);
                Step::Onward
            }
            (Outcome::Shuffle(order), Some(Need::Shuffle(cards))) if is_order(order, cards) => {
                state.shuffles += 1;
                state.plays[state.current].shuffle(order, log)
            }
            (Outcome::Listed(listed), Some(Need::Lookup(typed)))
                if listed.as_ref().is_none_or(|word| word.is_typed_as(&typed)) =>
            {
                state.plays[state.current].judge(listed.as_ref(), log)
            }
            _ => return Err(Refusal::OtherChance),
        };
        state.follow(step, now, log);
        Ok(())
    }

    fn act(
        &self,
        state: &mut State,
        _: Seat,
        action: &Action,
        now: Millis,
        log: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        if *action == Action::Timeout {
            if now < self.until(state) {
                return Err(Refusal::Early);
            }
            state.ending = Some(Ending::TimedOut(now));
            log.tell(Event::TimedOut { stage: state.split().stage });
            return Ok(());
        }
        if self.hesitation(state).is_some_and(|(due, late)| *action == late && now < due) {
            return Err(Refusal::Early);
        }
        let step = state.plays[state.current].act(action, log)?;
        state.follow(step, now, log);
        Ok(())
    }

    fn view(&self, state: &State, _: Option<Seat>) -> View {
        View {
            course: self.course.name().to_owned(),
            best_key: state.best_key,
            limit: self.course.limit(),
            splits: state.splits.clone(),
            current: state.current,
            since: state.since,
            until: self.until(state),
            act_by: self.hesitation(state).filter(|_| state.ending.is_none()).map(|(due, _)| due),
            table: state.plays.get(state.current).map(Play::table),
            ending: state.ending,
        }
    }

    /// Mostly the solver's action, or random play would never get past Ghost Blitz.
    fn sample(&self, view: &View, _: Seat, _: Millis, rng: &mut ChaCha8Rng) -> Option<Action> {
        let (rules, table) = self.shown(view)?;
        if rng.random_ratio(1, 10) { rules.sample(table, rng) } else { rules.solve(table) }
    }

    fn deadline(&self, state: &State) -> Option<Deadline<Action>> {
        let until = self.until(state);
        let hesitation = self.hesitation(state).filter(|&(due, _)| due < until);
        let (at, action) = hesitation.unwrap_or((until, Action::Timeout));
        Some(Deadline { at, seat: PLAYER, action })
    }
}
