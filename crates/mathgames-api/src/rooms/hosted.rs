//! What a room needs to know of each game, besides its rules.

use std::fmt::Display;

use daifugo::Daifugo;
use dobble::quadruplet::{self, Quadruplet};
use dobble::race::{Race, Symbol};
use prime_games::chinchiro::PrimeChinchiro;
use prime_games::daifugo::PrimeDaifugo;
use sasuge::{Limits, Sasuge};
use serde::Serialize;
use serde_json::Value;
use subtraction_games::play::{self as subtraction, Lesson, Subtraction, Take};
use tabletop::{Game, Listing, Referee, Seat};

use crate::error::{Error, Result, to_json};
use crate::limits::{COURSE_LIMITS, past_limit, read_set};

/// Dealing cannot be stopped, so these bound the time that it takes.
const RUN_LIMITS: Limits = COURSE_LIMITS.with_long_puzzles(2);

/// A game that a room can hold.
pub(super) trait Hosted: Game {
    /// A view, with all that a page would otherwise work out by the rules.
    type Shown: Serialize + From<Self::View>;

    /// The bot that takes an empty seat unless the host chooses another.
    const USUAL_BOT: &'static str;
    /// The bots that may think for longer than a person would wait.
    const SLOW_BOTS: &'static [&'static str] = &[];
    /// Whether reading its rules or dealing is a search.
    const DEALS_SLOWLY: bool = false;

    /// Whether a new room may go on from a record. Its rules must need no limits of a room's own.
    const GOES_ON: bool = false;

    /// The rules of a new room, which may have limits that a record has not.
    fn admit(rules: &Value) -> Result<Self> {
        read(rules)
    }

    /// What `viewer` is sent.
    fn show(referee: &Referee<Self>, viewer: Option<Seat>) -> Self::Shown {
        referee.view(viewer).into()
    }

    /// A move for a seat that asks for advice.
    fn hint(_referee: &Referee<Self>, _seat: Seat) -> Option<Self::Action> {
        None
    }

    /// The picture cards of the first deal.
    fn picture_cards(_deal: &Self::Chance) -> Vec<Vec<Symbol>> {
        Vec::new()
    }
}

pub(super) fn read<G: Game>(rules: &Value) -> Result<G> {
    G::deserialize(rules).map_err(bad_rules)
}

fn bad_rules(fault: impl Display) -> Error {
    Error::bad_input(fault).about("rules").with_cause("rules")
}

/// For a game that writes all of its keys, and by itself passes over any others.
fn read_strictly<G: Game>(rules: &Value) -> Result<G> {
    let game: G = read(rules)?;
    let known = to_json(&game);
    let mut keys = rules.as_object().into_iter().flat_map(|given| given.keys());
    match keys.find(|&key| known.get(key).is_none()) {
        Some(key) => Err(bad_rules(format!("unknown field `{key}`"))),
        None => Ok(game),
    }
}

impl Hosted for PrimeDaifugo {
    type Shown = Self::View;

    const USUAL_BOT: &str = "beginner";
    const SLOW_BOTS: &[&str] = &["master", "perfect"];
    const GOES_ON: bool = true;
}

impl Hosted for PrimeChinchiro {
    type Shown = Self::View;

    const USUAL_BOT: &str = "amateur";
}

impl Hosted for Daifugo {
    type Shown = Self::View;

    const USUAL_BOT: &str = "steady";

    fn hint(referee: &Referee<Self>, seat: Seat) -> Option<Self::Action> {
        referee.game().hint(&referee.view(Some(seat)), seat)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct SubtractionView {
    #[serde(flatten)]
    state: subtraction::State,
    /// The legal ones.
    moves: Vec<Take>,
    /// Once the game is over.
    lesson: Option<Lesson>,
}

impl From<subtraction::State> for SubtractionView {
    fn from(state: subtraction::State) -> Self {
        Self { state, moves: Vec::new(), lesson: None }
    }
}

impl Hosted for Subtraction {
    type Shown = SubtractionView;

    const USUAL_BOT: &str = "fallible";

    fn admit(rules: &Value) -> Result<Self> {
        // A set that is too large to play with is refused before its values are worked out.
        if let Some(set) = rules["set"].as_str() {
            read_set(set).map_err(|fault| fault.about("rules").with_cause("set"))?;
        }
        read(rules)
    }

    fn show(referee: &Referee<Self>, viewer: Option<Seat>) -> SubtractionView {
        let state = referee.view(viewer);
        let moves = referee.game().actions(&state, state.turn, referee.now());
        SubtractionView { lesson: moves.is_empty().then(|| Lesson::of(referee)), state, moves }
    }

    fn hint(referee: &Referee<Self>, seat: Seat) -> Option<Take> {
        let wins = referee.game().winning_moves(referee.state());
        wins.first().copied().filter(|_| referee.state().turn == seat)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct QuadrupletView {
    #[serde(flatten)]
    view: quadruplet::View,
    /// The number that the first two `shown` cards share.
    sought: Option<u8>,
}

impl From<quadruplet::View> for QuadrupletView {
    fn from(view: quadruplet::View) -> Self {
        Self { sought: view.sought(), view }
    }
}

impl Hosted for Quadruplet {
    type Shown = QuadrupletView;

    const USUAL_BOT: &str = "track-1";

    fn admit(rules: &Value) -> Result<Self> {
        read_strictly(rules)
    }
}

impl Hosted for Race {
    type Shown = Self::View;

    const USUAL_BOT: &str = "steady";

    fn admit(rules: &Value) -> Result<Self> {
        read_strictly(rules)
    }

    fn picture_cards(deal: &Self::Chance) -> Vec<Vec<Symbol>> {
        deal.clone()
    }
}

impl Hosted for Sasuge {
    type Shown = Self::View;

    const USUAL_BOT: &str = "solver";
    const DEALS_SLOWLY: bool = true;

    fn admit(rules: &Value) -> Result<Self> {
        Self::from_json(rules, RUN_LIMITS)
            .map_err(|fault| past_limit(&fault).unwrap_or_else(|| bad_rules(fault)))
    }

    fn picture_cards(deal: &Self::Chance) -> Vec<Vec<Symbol>> {
        deal.picture_cards().cloned().collect()
    }
}
