//! The two presets, and the options that vary them.

use serde::{Deserialize, Serialize};

use super::{Hand, MAX_PACKS, Play, PrimeDaifugo};

/// The cards of [`MAX_PACKS`] packs.
const MOST_CARDS: usize = 54 * MAX_PACKS as usize;

/// One way to play. Start from a preset, change what you like, and give it to
/// [`PrimeDaifugo::new`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default = "Rules::tournament", deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "PrimeDaifugoRules")
)]
pub struct Rules {
    /// From 2 to [`PrimeDaifugo::MAX_PLAYERS`].
    pub players: usize,
    /// How many packs of 54 are mixed.
    pub packs: u8,
    /// Cards that are taken out before the deal, such as some of the even ones.
    pub removed: Hand,
    /// How many cards each player is dealt.
    pub deal: usize,
    /// Whether the first player is drawn by lot. Otherwise the first seat leads.
    pub lot: bool,
    /// Whether, outside revolution, nobody may draw while a lone king is on the field.
    pub king_stops_drawing: bool,
    /// Whether factor cards stay on the table until the field is cleared.
    pub factors_stay: bool,
    /// Whether the others discard as many cards as a penalty found the stock short of.
    pub discard_shortfall: bool,
    /// Whether cleared cards are shuffled before they go under the stock.
    pub shuffle_cleared: bool,
    /// Whether composite plays are allowed.
    pub composites: bool,
    /// Whether the game starts in revolution.
    pub revolution: bool,
    /// Whether the others play on for the lower places.
    pub play_on: bool,
    /// How many cards a foul draws.
    pub penalty: Penalty,
    /// The most cards that a play may put on the field.
    pub max_size: Option<usize>,
    /// A player who holds this many cards is out.
    pub hand_limit: Option<usize>,
    /// After this many turns the game is over, and drawn if nobody has won.
    pub turn_limit: Option<u32>,
    /// The time for studying the hands before the first turn, or 0 for none.
    pub study_seconds: u32,
    /// Each player's time for the whole game.
    pub bank_seconds: u32,
    /// The time for each turn once the bank is spent. If both are 0 there is no clock.
    pub turn_seconds: u32,
    /// What the bots know, in place of their levels' own primes. With it they never guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot_list: Option<super::PrimeList>,
}

/// How many cards a foul draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimePenalty"))]
pub enum Penalty {
    /// As many as were played, factors included
    All,
    /// As many as were put on the field
    Field,
    /// One
    One,
}

/// Why some rules make no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There are too few or too many players.
    #[error("there must be 2 to {} players", PrimeDaifugo::MAX_PLAYERS)]
    Players,
    /// There are no packs, or too many.
    #[error("there must be 1 to {MAX_PACKS} packs")]
    Packs,
    /// The packs do not have these cards to remove.
    #[error("the packs have too few cards to remove {0} as well")]
    Removed(Hand),
    /// The deal is empty, or leaves no stock.
    #[error(
        "each of {players} players can be dealt 1 to {most} cards, which leaves a stock; \
         deal fewer, or add a pack"
    )]
    #[non_exhaustive]
    Deal {
        /// How many players there are.
        players: usize,
        /// The largest possible deal.
        most: usize,
    },
    /// The limit on a play's size is 0, or more than there can be cards.
    #[error("the limit on a play's size must be from 1 to {MOST_CARDS}")]
    MaxSize,
    /// The limit on a hand is not above the deal, or is more than there can be cards.
    #[error("the limit on a hand must be above the deal, and at most {MOST_CARDS}")]
    HandLimit,
    /// The limit on turns is 0.
    #[error("the limit on turns must be at least 1")]
    TurnLimit,
    /// A clock is set to more than [`Rules::MAX_SECONDS`].
    #[error("a time may be at most {} seconds", Rules::MAX_SECONDS)]
    Time,
}

impl Rules {
    /// The longest that any clock may be set to: a day.
    pub const MAX_SECONDS: u32 = 86_400;

    /// Two players with 11 cards each, as at tournaments, but with no clock.
    pub fn tournament() -> Self {
        Self {
            players: 2,
            packs: 1,
            removed: Hand::default(),
            deal: 11,
            lot: false,
            king_stops_drawing: false,
            factors_stay: false,
            discard_shortfall: false,
            shuffle_cleared: false,
            composites: true,
            revolution: false,
            play_on: false,
            penalty: Penalty::All,
            max_size: None,
            hand_limit: None,
            turn_limit: Some(1000),
            study_seconds: 0,
            bank_seconds: 0,
            turn_seconds: 0,
            bot_list: None,
        }
    }

    /// The game as it is first taught.
    pub fn casual() -> Self {
        Self {
            king_stops_drawing: true,
            factors_stay: true,
            discard_shortfall: true,
            ..Self::tournament()
        }
    }

    pub(super) fn check(&self) -> Result<(), RulesError> {
        if !(2..=PrimeDaifugo::MAX_PLAYERS).contains(&self.players) {
            return Err(RulesError::Players);
        }
        if !(1..=MAX_PACKS).contains(&self.packs) {
            return Err(RulesError::Packs);
        }
        let lacking = Hand::packs(self.packs).missing(&self.removed);
        let most = self.cards().len().saturating_sub(1) / self.players;
        let times = [self.study_seconds, self.bank_seconds, self.turn_seconds];
        if !lacking.is_empty() {
            Err(RulesError::Removed(lacking))
        } else if !(1..=most).contains(&self.deal) {
            Err(RulesError::Deal { players: self.players, most })
        } else if self.max_size.is_some_and(|size| !(1..=MOST_CARDS).contains(&size)) {
            Err(RulesError::MaxSize)
        } else if self.hand_limit.is_some_and(|limit| limit <= self.deal || limit > MOST_CARDS) {
            Err(RulesError::HandLimit)
        } else if self.turn_limit == Some(0) {
            Err(RulesError::TurnLimit)
        } else if times.iter().any(|&seconds| seconds > Self::MAX_SECONDS) {
            Err(RulesError::Time)
        } else {
            Ok(())
        }
    }

    /// The rules that a written record is replayed under: it shows neither time nor shuffling.
    pub(super) fn as_recorded(&self, players: usize, deal: usize) -> Self {
        let untimed = Self { study_seconds: 0, bank_seconds: 0, turn_seconds: 0, ..self.clone() };
        Self { players, deal, lot: true, shuffle_cleared: false, turn_limit: None, ..untimed }
    }

    /// The rules that matter to a written record, and that it does not give itself.
    #[cfg(feature = "cli")]
    pub(crate) fn written(&self) -> Self {
        Self { bot_list: None, ..self.as_recorded(2, 1) }
    }

    /// Every card in the game.
    pub(super) fn cards(&self) -> Hand {
        self.removed.missing(&Hand::packs(self.packs))
    }

    pub(crate) fn allows(&self, play: &Play) -> bool {
        self.allows_size(play.size()) && (self.composites || !play.has_factors())
    }

    pub(super) fn allows_size(&self, size: usize) -> bool {
        self.max_size.is_none_or(|most| size <= most)
    }

    pub(crate) fn has_clock(&self) -> bool {
        self.bank_seconds > 0 || self.turn_seconds > 0
    }
}

impl Penalty {
    /// How many cards `play` draws if it is a foul.
    pub fn cards(self, play: &Play) -> usize {
        match self {
            Self::All => play.cards().len(),
            Self::Field => play.size(),
            Self::One => 1,
        }
    }
}
