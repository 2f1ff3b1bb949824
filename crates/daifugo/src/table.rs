//! What lies on the table, and what it takes to follow it.

use serde::Serialize;
use tabletop::{Seat, Suit};
use word_basket::Letter;

use crate::card::signs;
use crate::{Play, Shape, Strength};

/// The middle of the table, which everybody sees.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoTable"))]
pub struct Table {
    /// The latest play of this round, or none before the lead.
    pub top: Option<Top>,
    /// What the next play must be, or nothing before the lead.
    pub need: Option<Need>,
    /// Whether there has been an odd number of revolutions in this game.
    pub revolution: bool,
    /// Whether weak beats strong just now, by revolution or for this round.
    pub reversed: bool,
}

/// The play to beat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoTop"))]
pub struct Top {
    /// Who made it.
    pub seat: Seat,
    /// What it was.
    #[serde(flatten)]
    pub play: Play,
}

/// What it takes to follow the play on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoNeed"))]
pub struct Need {
    /// How many cards.
    pub count: usize,
    /// In what shape.
    pub shape: Shape,
    /// The strength to go above, or below if the order is reversed.
    pub beat: Strength,
    /// The kana that the word must start with.
    pub first: Option<Letter>,
    /// The suits that the round is locked to, if any.
    #[serde(serialize_with = "signs")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
    pub suits: Vec<Suit>,
}

/// What follows from a play, in the order in which it happens.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoEffects"))]
pub struct Effects {
    /// The order of strength flips, for the rest of the game.
    pub revolution: bool,
    /// The order flips until the table clears.
    pub reverse_round: bool,
    /// The round is locked to these suits, unless there are none.
    #[serde(serialize_with = "signs")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
    pub lock: Vec<Suit>,
    /// The next word starts with this kana, and need only beat it.
    pub restart: Option<Letter>,
    /// The table clears, and the same player leads.
    pub clear: bool,
}

impl Table {
    /// Whether a play of this strength is strong enough.
    pub(crate) fn yields_to(&self, strength: Strength) -> bool {
        let place = |strength: Strength| strength.place(self.reversed).0;
        self.need.as_ref().is_none_or(|need| place(strength) > place(need.beat))
    }

    /// Puts a play on top, with all of its effects.
    pub(crate) fn put(&mut self, seat: Seat, play: Play, strength: Strength, effects: &Effects) {
        self.revolution ^= effects.revolution;
        self.reversed ^= effects.revolution ^ effects.reverse_round;
        let locked = self.need.take().map(|need| need.suits).filter(|suits| !suits.is_empty());
        self.need = Some(Need {
            count: play.cards.len(),
            shape: play.shape,
            beat: effects.restart.map_or(strength, Strength::Kana),
            first: effects.restart.or(play.last_kana()),
            suits: locked.unwrap_or_else(|| effects.lock.clone()),
        });
        self.top = Some(Top { seat, play });
        if effects.clear {
            self.clear();
        }
    }

    /// Ends the round.
    pub(crate) fn clear(&mut self) {
        *self = Self { revolution: self.revolution, reversed: self.revolution, ..Self::default() };
    }
}
