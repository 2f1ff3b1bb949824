//! What a seat sees: all that a front end needs, so that it holds no rule itself.

use serde::Serialize;
use tabletop::{Millis, Seat, Seats};

use crate::council::{Council, MAX_NAME, MAX_TEXT};
use crate::options::Settings;
use crate::rule_set::RuleSet;
use crate::state::Stage;
use crate::{About, Added, Call, Card, Fault, Offer, Roll, State, Table, Turns};

/// What one seat, or an onlooker, knows of a match.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoView"))]
pub struct View {
    /// What is going on.
    pub phase: Phase,
    /// Whom the table waits for. In a race the others may act too, but only wrongly.
    pub awaited: Seats,
    /// The number of the game in hand or just ended, from 1.
    pub game: u32,
    /// The most games that the match can have.
    pub games: u32,
    /// The rules in force, oldest first.
    pub rules: Vec<Added>,
    /// Who may act under them.
    pub turns: Turns,
    /// Whether plays need words.
    pub words: bool,
    /// The calls that they have.
    pub calls: Vec<Call>,
    /// How each seat stands.
    pub players: Vec<Standing>,
    /// Who was dealt the 3♦.
    pub starter: Seat,
    /// This game's roll.
    pub roll: Option<Roll>,
    /// The middle of the table.
    pub table: Table,
    /// When the table last changed.
    pub since: Millis,
    /// When the table clears or the lead is lost, in a race.
    pub deadline: Option<Millis>,
    /// The viewer's cards, from the lowest.
    pub hand: Vec<Card>,
    /// What the viewer may play, if they are awaited.
    pub offers: Vec<Offer>,
    /// Whether the viewer may pass.
    pub may_pass: bool,
    /// Whether the viewer may clear the table.
    pub may_clear: bool,
    /// The name that the last winner gave the match.
    pub title: Option<String>,
    #[serde(skip)]
    pub(crate) in_force: RuleSet,
}

/// What is going on. In JSON, `name` says which.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "name", rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoPhase"))]
pub enum Phase {
    /// A deal or a roll is due.
    Dealing,
    /// Everybody chooses cards in secret.
    #[non_exhaustive]
    Selecting {
        /// How many.
        keep: usize,
        /// How many seats to the left the chosen cards then go: −1 is to the right.
        shift: isize,
    },
    /// Cards are played.
    #[non_exhaustive]
    Playing {
        /// Whether the awaited player is following their own play, so that a pass ends their turn.
        repeating: bool,
    },
    /// A rule is to be proposed.
    #[non_exhaustive]
    Proposing {
        /// By whom now, and by whom after that.
        proposers: Vec<Seat>,
        /// The rules that may be proposed, besides one in free text.
        choices: Vec<About>,
        /// The most characters in its name.
        name_limit: usize,
        /// The most characters in free text.
        text_limit: usize,
    },
    /// The others vote on a proposal. It falls only if all of them object.
    #[non_exhaustive]
    Voting {
        /// The proposal.
        proposal: Box<Added>,
        /// Who has objected so far.
        objectors: Seats,
    },
    /// The last winner names the match.
    #[non_exhaustive]
    Naming {
        /// The most characters in the name.
        name_limit: usize,
    },
    /// The match is over.
    #[non_exhaustive]
    Over {
        /// Who has won it.
        winner: Seat,
    },
}

/// How a player stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoStanding"))]
pub struct Standing {
    /// How many cards they hold.
    pub cards: usize,
    /// Whether they have passed since the last play.
    pub passed: bool,
    /// How often they have spun in this game.
    pub spins: u32,
    /// Why they last spun, if it was for a wrong play and not for a forgotten call.
    pub fault: Option<Fault>,
    /// When their latest lockout ends.
    pub free_at: Millis,
    /// How many games they have won.
    pub wins: usize,
}

impl View {
    pub(crate) fn new(settings: &Settings, state: &State, viewer: Option<Seat>) -> Self {
        let State { bout, rules, .. } = state;
        let awaited = state.awaited();
        let hand = viewer.and_then(|seat| bout.hands.get(seat.0)).cloned().unwrap_or_default();
        let is_to_play =
            state.stage == Stage::Playing && viewer.is_some_and(|it| awaited.contains(it));
        let standing = |seat: Seat| Standing {
            cards: bout.hands[seat].len(),
            passed: bout.passed.contains(seat),
            spins: bout.spins[seat],
            fault: bout.faults[seat].clone(),
            free_at: bout.free_at[seat],
            wins: state.wins(seat),
        };
        Self {
            phase: phase(settings, state),
            awaited,
            game: state.game,
            games: settings.games,
            rules: state.added.clone(),
            turns: rules.turns(),
            words: rules.has_words(),
            calls: rules.calls().collect(),
            players: Seat::all(settings.players).map(standing).collect(),
            starter: bout.starter,
            roll: state.roll,
            table: bout.table.clone(),
            since: bout.since,
            deadline: state.deadline(settings),
            offers: if is_to_play { rules.offers(&hand, &bout.table) } else { Vec::new() },
            hand,
            may_pass: is_to_play && bout.table.top.is_some(),
            may_clear: is_to_play && state.may_clear(settings),
            title: state.title.clone(),
            in_force: rules.clone(),
        }
    }
}

fn phase(settings: &Settings, state: &State) -> Phase {
    let rules = &state.rules;
    match &state.stage {
        Stage::Dealing | Stage::Rolling => Phase::Dealing,
        &Stage::Selecting { keep } => Phase::Selecting { keep, shift: rules.hand_shift() },
        Stage::Playing => Phase::Playing { repeating: state.bout.is_repeating(rules.turns()) },
        Stage::Council(Council { vote: Some(vote), .. }) => {
            Phase::Voting { proposal: vote.proposal.clone().into(), objectors: vote.objectors }
        }
        Stage::Council(Council { proposers, .. }) => Phase::Proposing {
            proposers: proposers.clone(),
            choices: settings
                .book
                .rules()
                .filter(|&it| rules.admits(it))
                .map(|it| it.about())
                .collect(),
            name_limit: MAX_NAME,
            text_limit: MAX_TEXT,
        },
        Stage::Naming(_) => Phase::Naming { name_limit: MAX_NAME },
        &Stage::Over(winner) => Phase::Over { winner },
    }
}
