//! What a rule is: the hooks through which it changes the base game.

use serde::Serialize;
use tabletop::{Die, Seat};

use crate::{About, Call, Card, Effects, Fault, Play, Strength, Table, WordNeed};

/// One rule. It overrides the hooks that it needs, and knows of no other rule.
///
/// The engine starts from the base game's answer, and passes it through the rules in force in the
/// order of their adoption, so where two conflict the later one wins. Rules hold no state: a
/// record is replayed through them, so the same question must always get the same answer.
///
/// Any hook that a later release adds will do nothing by default. The crate's front page has a whole
/// rule, and a [`Rulebook`](crate::Rulebook) puts it in the game.
#[expect(unused_variables, reason = "a hook does nothing until a rule overrides it")]
pub trait Rule: Sync {
    /// What it is called, and what it does.
    fn about(&self) -> About;

    /// Changes the cards that are dealt. At first they are the 52 and two jokers.
    ///
    /// Every set in a hand is listed, so each further card of a rank there doubles that work.
    fn deck(&self, deck: &mut Vec<Card>) {}

    /// Changes the die that the starting player rolls after the deal. At first there is none.
    fn die(&self, die: &mut Option<Die>) {}

    /// Changes what that roll counts as.
    fn read_die(&self, face: &mut u8) {}

    /// Changes how many cards everybody keeps after a roll that counts as `face`. At first, all.
    fn hand_size(&self, face: u8, size: &mut usize) {}

    /// Changes by how many seats to the left the hands move before the first lead. At first, none.
    fn hand_shift(&self, seats: &mut isize) {}

    /// Changes who may act.
    fn turns(&self, turns: &mut Turns) {}

    /// Whether a wrong play costs a spin, instead of being refused.
    fn punishes_wrong_plays(&self) -> bool {
        false
    }

    /// Changes what unit some cards form. At first it is a set if they are one, and else none.
    fn unit(&self, cards: &[Card], table: &Table, unit: &mut Option<Play>) {}

    /// Adds the units of a hand that only this rule allows, for hints and bots.
    fn list_units(&self, hand: &[Card], units: &mut Vec<Vec<Card>>) {}

    /// Changes what word must be said with a unit. At first, none: words come with rule 6,
    /// `word-cards`, which a rule that changes them should [need](About::needing).
    fn word(&self, play: &Play, need: &mut Option<WordNeed>) {}

    /// Changes how strong a play is. At first that is its lowest rank.
    fn strength(&self, play: &Play, strength: &mut Strength) {}

    /// Has a say on a unit that has the table's count and shape, whatever word goes with it.
    ///
    /// # Errors
    ///
    /// The rule forbids it: see [`Fault::forbidden_by`].
    fn check(&self, play: &Play, table: &Table) -> Result<(), Fault> {
        Ok(())
    }

    /// Changes what follows from a play on `table`, which is as it was before. At first, nothing.
    fn after_play(&self, play: &Play, table: &Table, effects: &mut Effects) {}

    /// What this rule makes players say or do with certain plays.
    fn call(&self) -> Option<Call> {
        None
    }

    /// Whether a play needs this rule's [`call`](Self::call).
    fn is_call_due(&self, play: &Play, table: &Table, effects: &Effects) -> bool {
        false
    }

    /// Changes who proposes a rule after a game, and in what order. At first, only the winner.
    /// A seat that the table lacks is passed over.
    fn proposers(&self, winner: Seat, players: usize, proposers: &mut Vec<Seat>) {}

    /// Whether a game under this rule is the last, and its winner names the match and wins it.
    fn ends_match(&self) -> bool {
        false
    }
}

impl Fault {
    /// The fault with which a rule's [`check`](Rule::check) forbids a play.
    pub fn forbidden_by(rule: &dyn Rule) -> Self {
        Self::Forbidden { rule: rule.about().into() }
    }
}

/// Who may act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoTurns"))]
pub enum Turns {
    /// One play or pass each, to the left.
    Clockwise,
    /// As that, but whoever has played goes on until they pass.
    Repeated,
    /// Anybody, against the clock.
    Race,
}
