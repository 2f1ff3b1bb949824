//! Quadruplet, wand's memory game: turn up the four cards that share a number, and take its tile.
//!
//! ```
//! use dobble::quadruplet::Quadruplet;
//! use rand::SeedableRng;
//! use tabletop::{ChaCha8Rng, Millis, Player, Seat, Session};
//!
//! let players = vec![Player::person("Ann"), Player::bot("Bot", "track-2")];
//! let mut session = Session::new(Quadruplet::new(2, 4)?, players, &mut ChaCha8Rng::seed_from_u64(1))?;
//! session.act(Seat(0), "c".parse()?, Millis(900))?;
//! assert_eq!(session.referee().view(None).shown[0].numbers.len(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod place;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use tabletop::{BotKind, ChaCha8Rng, Game, Listing, Log, Millis, Rank, Referee, Seat, Status};

pub use self::place::Place;
pub use self::view::{Ending, Event, Shown, View};
use crate::RulesError;
use crate::pack::{self, Setup};

/// The rules: how many play, and on which deck.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "QuadrupletRules"))]
pub struct Quadruplet {
    #[serde(flatten)]
    pub(crate) setup: Setup,
    ranks: bool,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Unchecked {
    #[serde(flatten)]
    setup: Setup,
    ranks: bool,
}

impl TryFrom<Unchecked> for Quadruplet {
    type Error = RulesError;

    fn try_from(rules: Unchecked) -> Result<Self, RulesError> {
        Self::of(rules.setup)?.with_ranks(rules.ranks)
    }
}

impl Quadruplet {
    /// How many may play.
    pub const PLAYERS: RangeInclusive<usize> = pack::PLAYERS;

    /// A game with 4 numbers on each of 13 cards, or with 3, 5 or 6 on each of 7, 21 or 31.
    ///
    /// # Errors
    ///
    /// There is no such game.
    pub fn new(players: usize, symbols_per_card: usize) -> Result<Self, RulesError> {
        Self::of(Setup { players, symbols_per_card })
    }

    fn of(setup: Setup) -> Result<Self, RulesError> {
        Ok(Self { setup: setup.checked(&[3, 4, 5, 6])?, ranks: false })
    }

    /// Writes the numbers as the ranks A to K, or not.
    ///
    /// # Errors
    ///
    /// There are more than 13 numbers.
    pub fn with_ranks(self, ranks: bool) -> Result<Self, RulesError> {
        match self.card_count() {
            numbers if ranks && numbers > Rank::all().len() => Err(RulesError::Ranks(numbers)),
            _ => Ok(Self { ranks, ..self }),
        }
    }

    /// How many numbers each card shows, and so how many cards win a tile.
    pub fn symbols_per_card(&self) -> usize {
        self.setup.symbols_per_card
    }

    /// How many cards there are, and how many tiles.
    pub fn card_count(&self) -> usize {
        self.setup.card_count()
    }

    /// A number as the cards show it.
    pub fn label(&self, number: u8) -> String {
        let rank = Rank::new(number).filter(|_| self.ranks);
        rank.map_or(number.to_string(), |rank| rank.to_string())
    }

    /// Counts a game's `turns`, and those that ended in `dobon`, `tile_gone` and `missed`: for
    /// [`Simulation::with_statistics`](tabletop::Simulation::with_statistics).
    pub fn statistics(referee: &Referee<Self>) -> Vec<(&'static str, u64)> {
        let count = |wanted: fn(&Ending) -> bool| {
            let is_wanted =
                |event: &&_| matches!(event, Event::Ended { ending, .. } if wanted(ending));
            referee.log().revealed(..).filter(is_wanted).count() as u64
        };
        vec![
            ("turns", count(|_| true)),
            ("dobon", count(|ending| matches!(ending, Ending::Dobon))),
            ("tile_gone", count(|ending| matches!(ending, Ending::TileGone(_)))),
            ("missed", count(|ending| matches!(ending, Ending::Missed(_)))),
        ]
    }

    /// How the turn ends once these cards are up, if it does.
    fn ending(&self, view: &View) -> Option<Ending> {
        let last = &view.shown.last()?.numbers;
        let Some(number) = view.sought() else {
            return last.iter().all(|&number| !view.has_tile(number)).then_some(Ending::Dobon);
        };
        if !view.has_tile(number) {
            Some(Ending::TileGone(number))
        } else if !last.contains(&number) {
            Some(Ending::Missed(number))
        } else {
            (view.shown.len() == self.setup.symbols_per_card).then_some(Ending::Took(number))
        }
    }
}

/// A game in progress, with the faces of the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    cards: Vec<Vec<u8>>,
    table: View,
}

/// Why a move is against the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "QuadrupletRefusal")
)]
pub enum Refusal {
    /// The table has no such place.
    #[error("there is no card {0}")]
    NoSuchCard(Place),
    /// The card was turned earlier in this turn.
    #[error("card {0} is face up already")]
    FaceUp(Place),
    /// The deal is not a full deck.
    #[error("these cards are not a full deck of this size")]
    NotADeck,
}

impl Game for Quadruplet {
    const NAME: &str = "quadruplet";
    const BOTS: &[BotKind<Self>] = bots::KINDS;

    type State = State;
    type Action = Place;
    /// The numbers on the card at each place.
    type Chance = Vec<Vec<u8>>;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    fn seats(&self) -> usize {
        self.setup.players
    }

    fn start(&self) -> State {
        let tiles = vec![None; self.card_count()];
        let table =
            View { tiles, turn: Seat(0), shown: Vec::new(), ending: None, since: Millis::ZERO };
        State { cards: Vec::new(), table }
    }

    fn status(&self, State { cards, table }: &State) -> Status {
        if cards.is_empty() {
            return Status::Chance;
        }
        if table.tiles.contains(&None) {
            return Status::Acting(table.turn.into());
        }
        let score = |seat| table.tiles_of(seat).count();
        let best = Seat::all(self.setup.players).map(score).max();
        Status::Over(
            Seat::all(self.setup.players).filter(|&seat| Some(score(seat)) == best).collect(),
        )
    }

    fn roll(&self, _: &State, rng: &mut ChaCha8Rng) -> Vec<Vec<u8>> {
        self.setup.deal(rng)
    }

    fn resolve(
        &self,
        state: &mut State,
        cards: &Vec<Vec<u8>>,
        _: Millis,
        _: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        if !self.setup.could_deal(cards) {
            return Err(Refusal::NotADeck);
        }
        state.cards.clone_from(cards);
        state.cards.iter_mut().for_each(|card| card.sort_unstable());
        Ok(())
    }

    fn act(
        &self,
        State { cards, table }: &mut State,
        seat: Seat,
        &place: &Place,
        now: Millis,
        log: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        let numbers = cards.get(place.index()).ok_or(Refusal::NoSuchCard(place))?.clone();
        if table.face_up().iter().any(|up| up.place == place) {
            return Err(Refusal::FaceUp(place));
        }
        if table.ending.is_some() {
            table.shown.clear();
        }
        let card = Shown { place, numbers };
        log.tell(Event::Turned { seat, card: card.clone() });
        table.shown.push(card);
        table.since = now;
        table.ending = self.ending(table);
        if let Some(ending) = table.ending {
            if let Ending::Took(number) = ending {
                table.tiles[usize::from(number) - 1] = Some(seat);
            }
            table.turn = seat.next(self.setup.players);
            log.tell(Event::Ended { seat, ending });
        }
        Ok(())
    }

    fn view(&self, state: &State, _: Option<Seat>) -> View {
        state.table.clone()
    }

    fn sample(&self, view: &View, seat: Seat, now: Millis, rng: &mut ChaCha8Rng) -> Option<Place> {
        self.actions(view, seat, now).choose(rng).copied()
    }
}

impl Listing for Quadruplet {
    fn actions(&self, view: &View, _: Seat, _: Millis) -> Vec<Place> {
        view.face_down().collect()
    }
}
