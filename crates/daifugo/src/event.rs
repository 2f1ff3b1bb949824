//! What happens in a game.

use serde::Serialize;
use tabletop::{Seat, Suit};
use word_basket::Letter;

use crate::card::signs;
use crate::{About, Attempt, Call, Card, Fault};

/// Something that happened. Cards that are `None` are hidden from whoever is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoEvent"))]
pub enum Event {
    /// A game was dealt.
    #[non_exhaustive]
    Dealt {
        /// Its number in the match, from 1.
        game: u32,
        /// Who holds the 3♦.
        starter: Seat,
    },
    /// A player picked up a hand, which only they are told.
    #[non_exhaustive]
    Held {
        /// Who did.
        seat: Seat,
        /// The hand.
        cards: Vec<Card>,
    },
    /// The starting player rolled the die.
    #[non_exhaustive]
    Rolled {
        /// Who did.
        seat: Seat,
        /// What it showed.
        face: u8,
        /// What that counts as.
        counts_as: u8,
        /// How many cards everybody keeps, at most.
        keep: usize,
    },
    /// A player chose their cards.
    #[non_exhaustive]
    Kept {
        /// Who did.
        seat: Seat,
        /// The cards.
        cards: Option<Vec<Card>>,
    },
    /// Everybody passed their hand on.
    #[non_exhaustive]
    HandsPassed {
        /// By how many seats to the left: −1 is to the right.
        shift: isize,
    },
    /// A play was accepted.
    #[non_exhaustive]
    Played {
        /// Who made it.
        seat: Seat,
        /// What it was.
        #[serde(flatten)]
        attempt: Attempt,
    },
    /// A wrong play was taken back, and its player spun.
    #[non_exhaustive]
    Wrong {
        /// Who made it.
        seat: Seat,
        /// What it was.
        #[serde(flatten)]
        attempt: Attempt,
        /// What was wrong with it.
        fault: Fault,
    },
    /// A play stood without its call, and its player spun.
    #[non_exhaustive]
    Forgot {
        /// Who made it.
        seat: Seat,
        /// What they forgot.
        call: Call,
    },
    /// An attempt came at the same moment as earlier ones, and goes before some. What they did is
    /// undone, and all are judged again.
    #[non_exhaustive]
    Tie {
        /// Whose attempt it was.
        seat: Seat,
    },
    /// The order of strength flipped.
    #[non_exhaustive]
    Flipped {
        /// Whether that lasts for the game, and not just for the round.
        revolution: bool,
        /// Whether weak now beats strong.
        reversed: bool,
    },
    /// The round is locked to some suits.
    #[non_exhaustive]
    Locked {
        /// The suits.
        #[serde(serialize_with = "signs")]
        #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
        suits: Vec<Suit>,
    },
    /// The round goes on from another kana.
    #[non_exhaustive]
    Restarted {
        /// The kana to start from, and to beat.
        kana: Letter,
    },
    /// A player passed.
    #[non_exhaustive]
    Passed {
        /// Who did.
        seat: Seat,
    },
    /// A player ended a repeated turn.
    #[non_exhaustive]
    Stopped {
        /// Who did.
        seat: Seat,
    },
    /// The table was cleared.
    #[non_exhaustive]
    Cleared {
        /// Who leads.
        leader: Seat,
        /// What cleared it.
        by: Clearing,
    },
    /// A leader lost the lead.
    #[non_exhaustive]
    LeadLost {
        /// Who did.
        seat: Seat,
        /// Whether they ran out of time. If not, they had no legal play.
        timed_out: bool,
    },
    /// A game ended.
    #[non_exhaustive]
    Won {
        /// Its number.
        game: u32,
        /// The daifugo.
        seat: Seat,
        /// How many cards they have: none, unless nobody would lead.
        cards: usize,
    },
    /// A rule was proposed.
    Proposed(Added),
    /// A player proposed nothing.
    #[non_exhaustive]
    Declined {
        /// Who did.
        seat: Seat,
    },
    /// A player voted.
    #[non_exhaustive]
    Voted {
        /// Who did.
        seat: Seat,
        /// Whether they objected.
        objects: bool,
    },
    /// A rule is in force from the next game.
    Adopted(Added),
    /// Everybody else objected to a rule.
    Vetoed(Added),
    /// The last winner named the match.
    #[non_exhaustive]
    Named {
        /// Who did.
        seat: Seat,
        /// The name.
        name: String,
    },
}

/// What cleared the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoClearing"))]
pub enum Clearing {
    /// Everybody passed.
    Passes,
    /// Nobody played in time.
    Clock,
    /// The play itself, as under Eight Cut.
    Play,
    /// The player, under `self_clear`.
    Player,
}

/// A rule that is in force, or has been proposed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoAdded"))]
pub struct Added {
    /// The rule from the book, unless it is in free text.
    pub rule: Option<About>,
    /// The free text, which the players enforce.
    pub text: Option<String>,
    /// What its proposer called it. Without one it has its usual name.
    pub name: Option<String>,
    /// Who proposed it, unless the match began with it.
    pub by: Option<Seat>,
}
