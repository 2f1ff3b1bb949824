//! A subtraction game between two players, for the `tabletop` engine.
//!
//! ```
//! use rand::SeedableRng;
//! use subtraction_games::play::{Heaps, Subtraction};
//! use tabletop::{ChaCha8Rng, Player, Session};
//!
//! let game = Subtraction::new("1..3".parse()?, Heaps::Given(vec![21]))?;
//! let players = vec![Player::bot("Bot", "perfect"), Player::person("Ann")];
//! let mut session = Session::new(game, players, &mut ChaCha8Rng::seed_from_u64(1))?;
//! session.step()?;
//! assert_eq!(session.referee().view(None).heaps, [20]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod lesson;
mod take;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use tabletop::{BotKind, ChaCha8Rng, Game, Listing, Log, Millis, Seat, Status};

pub use self::lesson::{Lesson, Pattern, Slip};
pub use self::take::{Take, TakeError};
use crate::{Set, Values};

const DRAWS: usize = 1000;

/// The rules: the amounts that may be taken, and the heaps to start from. Whoever cannot move loses.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SubtractionRules"))]
pub struct Subtraction {
    set: Set,
    heaps: Heaps,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    misere: bool,
    /// The Grundy value of every heap that can occur.
    #[serde(skip)]
    values: Arc<[u16]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Unchecked {
    set: Set,
    heaps: Heaps,
    /// Whether whoever cannot move wins.
    #[serde(default)]
    misere: bool,
}

impl TryFrom<Unchecked> for Subtraction {
    type Error = RulesError;

    fn try_from(rules: Unchecked) -> Result<Self, RulesError> {
        Ok(Self::new(rules.set, rules.heaps)?.with_misere(rules.misere))
    }
}

/// Where the heaps come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SubtractionHeaps"))]
pub enum Heaps {
    /// These sizes, in every game.
    Given(Vec<u32>),
    /// So many heaps, drawn for each game so that the first player can win.
    Drawn(usize),
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There are no heaps, or too many.
    #[error("a game has from 1 to {most} heaps, not {0}", most = Subtraction::MAX_HEAPS)]
    Count(usize),
    /// A heap is too large.
    #[error("a heap to play with has at most {} stones", Subtraction::MAX_HEAP)]
    Heap,
    /// The first player could not move.
    #[error("no heap is large enough for the least move, {0}")]
    NoMove(u64),
}

/// A game in progress. Nothing is hidden, so this is the view too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SubtractionState"))]
pub struct State {
    /// The stones in each heap.
    pub heaps: Vec<u32>,
    /// Who is to move.
    pub turn: Seat,
    /// The move before.
    pub last: Option<Take>,
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SubtractionEvent"))]
pub struct Event {
    /// Who made it.
    pub seat: Seat,
    /// What they took.
    pub take: Take,
    /// What was left in that heap.
    pub left: u32,
}

/// Why a move is against the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "SubtractionRefusal")
)]
pub enum Refusal {
    /// There are not so many heaps.
    #[error("there is no such heap")]
    NoSuchHeap,
    /// The amount is not in this set.
    #[error("a move takes one of {0:#}")]
    NotInSet(Set),
    /// The heap has only so many stones.
    #[error("that heap has only {0}")]
    TooFew(u32),
    /// The heaps that were dealt are not those of the rules.
    #[error("these rules cannot start from such heaps")]
    WrongHeaps,
}

impl Subtraction {
    /// The most heaps.
    pub const MAX_HEAPS: usize = 6;
    /// The most stones in a heap.
    pub const MAX_HEAP: u32 = 10_000;

    /// A game in which a move takes one of `set` from one heap.
    ///
    /// # Errors
    ///
    /// The heaps are too many or too large, or allow no move.
    pub fn new(set: Set, heaps: Heaps) -> Result<Self, RulesError> {
        let (count, highest) = match heaps {
            Heaps::Given(ref sizes) => (sizes.len(), sizes.iter().copied().max().unwrap_or(0)),
            // Room for a few of the largest moves, and some way to go in any case.
            Heaps::Drawn(count) => {
                (count, (4 * set.largest() + 16).min(Self::MAX_HEAP.into()) as u32)
            }
        };
        if !(1..=Self::MAX_HEAPS).contains(&count) {
            return Err(RulesError::Count(count));
        } else if highest > Self::MAX_HEAP {
            return Err(RulesError::Heap);
        } else if set.least() > highest.into() {
            return Err(RulesError::NoMove(set.least()));
        }
        let values = Values::of(&set, highest.into()).map_err(|_| RulesError::Heap)?.collect();
        Ok(Self { set, heaps, misere: false, values })
    }

    /// With `misere`, whoever cannot move wins.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Whether whoever cannot move wins.
    pub fn is_misere(&self) -> bool {
        self.misere
    }

    /// The amounts that may be taken.
    pub fn set(&self) -> &Set {
        &self.set
    }

    /// Where the heaps come from.
    pub fn heaps(&self) -> &Heaps {
        &self.heaps
    }

    /// The moves after which the opponent cannot win: none if the player to move is lost, or if a
    /// heap is larger than these rules can deal.
    pub fn winning_moves(&self, state: &State) -> Vec<Take> {
        if !self.knows(&state.heaps) {
            return Vec::new();
        }
        let wins = |take: &Take| {
            let mut heaps = state.heaps.clone();
            heaps[take.heap] -= take.stones;
            self.is_lost(&heaps)
        };
        self.moves(&state.heaps).filter(wins).collect()
    }

    fn knows(&self, heaps: &[u32]) -> bool {
        heaps.iter().all(|&heap| (heap as usize) < self.values.len())
    }

    fn is_lost(&self, heaps: &[u32]) -> bool {
        let values = || heaps.iter().map(|&heap| self.values[heap as usize]);
        values().fold(0, |sum, value| sum ^ value)
            == u16::from(self.misere && values().all(|it| it < 2))
    }

    fn moves(&self, heaps: &[u32]) -> impl Iterator<Item = Take> {
        heaps.iter().enumerate().flat_map(|(heap, &size)| {
            let amounts = self.set.moves().take_while(move |&stones| stones <= size.into());
            amounts.map(move |stones| Take { heap, stones: stones as u32 })
        })
    }
}

impl fmt::Debug for Subtraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Subtraction({:#}, {:?})", self.set, self.heaps)
    }
}

impl Game for Subtraction {
    const NAME: &str = "subtraction";
    const BOTS: &[BotKind<Self>] = bots::KINDS;

    type State = State;
    type Action = Take;
    /// The heaps.
    type Chance = Vec<u32>;
    type View = State;
    type Event = Event;
    type Refusal = Refusal;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        State::default()
    }

    fn status(&self, state: &State) -> Status {
        match self.moves(&state.heaps).next() {
            _ if state.heaps.is_empty() => Status::Chance,
            Some(_) => Status::Acting(state.turn.into()),
            None if self.misere => Status::Over(state.turn.into()),
            None => Status::Over(state.turn.next(2).into()),
        }
    }

    fn roll(&self, _: &State, rng: &mut ChaCha8Rng) -> Vec<u32> {
        let count = match self.heaps {
            Heaps::Given(ref sizes) => return sizes.clone(),
            Heaps::Drawn(count) => count,
        };
        let highest = self.values.len() as u32 - 1;
        let draw = |_| (0..count).map(|_| rng.random_range(highest / 3..=highest)).collect();
        let won = (0..DRAWS).map(draw).find(|heaps: &Vec<u32>| !self.is_lost(heaps));
        // Moves near the limit can leave next to no won heaps in that range.
        won.unwrap_or_else(|| [vec![self.set.least() as u32], vec![0; count - 1]].concat())
    }

    fn resolve(
        &self,
        state: &mut State,
        heaps: &Vec<u32>,
        _: Millis,
        _: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        let fits = match self.heaps {
            Heaps::Given(ref sizes) => heaps == sizes,
            Heaps::Drawn(count) => heaps.len() == count && self.knows(heaps),
        };
        fits.then(|| state.heaps.clone_from(heaps)).ok_or(Refusal::WrongHeaps)
    }

    fn act(
        &self,
        state: &mut State,
        seat: Seat,
        &take: &Take,
        _: Millis,
        log: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        let heap = state.heaps.get_mut(take.heap).ok_or(Refusal::NoSuchHeap)?;
        if !self.set.contains(take.stones.into()) {
            return Err(Refusal::NotInSet(self.set.clone()));
        }
        *heap = heap.checked_sub(take.stones).ok_or(Refusal::TooFew(*heap))?;
        log.tell(Event { seat, take, left: *heap });
        (state.turn, state.last) = (seat.next(2), Some(take));
        Ok(())
    }

    fn view(&self, state: &State, _: Option<Seat>) -> State {
        state.clone()
    }

    fn sample(&self, view: &State, seat: Seat, now: Millis, rng: &mut ChaCha8Rng) -> Option<Take> {
        self.actions(view, seat, now).choose(rng).copied()
    }
}

impl Listing for Subtraction {
    fn actions(&self, view: &State, _: Seat, _: Millis) -> Vec<Take> {
        self.moves(&view.heaps).collect()
    }
}
