//! Game records in the players' notation (数譜): checking them, and writing them.

mod coach;
mod entry;
mod fault;
mod numbering;
mod read;
mod replay;
mod transcript;
mod write;

use serde::Serialize;
use tabletop::{Game, Seat};

use super::{Action, Known, Phase, Play, Rules};
use crate::Watch;
pub use coach::{Fouled, ThrownWin, TurningPoint, Twist};
use entry::{Entry, Turn};
pub use fault::{Contradiction, Fault};
use read::{Line, MOST_NAMES, Sheet};
use replay::Replay;
pub use transcript::{BranchError, Position, Transcript, TranscriptError};
pub use write::transcribe;

/// What replaying one game showed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct Review {
    /// The game's first line in the text, from 1.
    pub line: usize,
    /// The names, as written, in the order of their starting hands.
    pub players: Vec<String>,
    /// Whether the record agrees with itself and the rules. An unfinished game can be valid.
    pub valid: bool,
    /// Who won, if the record is valid and goes that far.
    pub winner: Option<String>,
    /// How many turns were replayed.
    pub turns: usize,
    /// The first line that cannot be true.
    pub error: Option<Contradiction>,
    /// Turns on which a player could have won at once, and gave an opponent another move.
    pub missed_wins: Vec<MissedWin>,
    /// Turns that gave up a win which was forced, by what the player could know.
    pub thrown_wins: Vec<ThrownWin>,
    /// On how many turns a win was forced.
    pub forced_turns: usize,
    /// The turn that decided the game, if one did.
    pub turning_point: Option<TurningPoint>,
    /// The fouls, each with a prime that its cards spell.
    pub fouls: Vec<Fouled>,
    /// The player whose hand is not given, and whose turns are only checked.
    pub hidden: Option<String>,
    /// The lines before and among the game's own that were taken for titles or remarks. Those at
    /// the end of the text count with the last game.
    pub skipped: Vec<usize>,
}

/// A win that was there for the taking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReviewMissedWin"))]
pub struct MissedWin {
    /// The line of the turn.
    pub line: usize,
    /// Whose turn it was.
    pub player: String,
    /// What would have won: any cuts, and then the last play.
    pub plays: Vec<Play>,
}

impl Review {
    /// The thrown win that takes the least knowledge, and of those the last.
    pub fn easiest_win(&self) -> Option<&ThrownWin> {
        self.thrown_wins.iter().rev().min_by_key(|thrown| thrown.level)
    }
}

/// Sees the game after the deal and after each later line, and says whether to go on.
type Witness<'a> = &'a mut dyn FnMut(usize, &Replay) -> bool;

/// What a replay looks for besides contradictions: wins with these plays, for as long as it may.
type Advice<'a> = Option<(&'a Known, Watch<'a>)>;

fn review_sheet(sheet: &Sheet, rules: &Rules, advice: Advice<'_>, witness: Witness) -> Review {
    let Sheet { lines, skipped, .. } = sheet;
    let mut review =
        Review { line: lines[0].number, skipped: skipped.clone(), ..Review::default() };
    let owner = owner(lines, rules);
    let replayed =
        owner.and_then(|owner| replay(lines, owner, rules, advice, &mut review, witness));
    review.error = replayed.err();
    review.valid = review.error.is_none();
    review
}

/// Whose is a hand that has no name: that player's, by whose moves the record lasts the longer.
fn owner<'a>(lines: &[Line<'a>], rules: &Rules) -> Result<Option<&'a str>, Contradiction> {
    let mut names = lines[1..].iter().map(|line| line.name);
    let is_hand = |line: &Line<'_>| matches!(line.entry, Ok(Entry::Hand(_) | Entry::Hidden));
    let is_alone = lines[0].is_nameless() && !lines[1..].iter().any(is_hand);
    let Some(first) = names.next().filter(|_| is_alone) else { return Ok(None) };
    let Some(second) = names.find(|&name| name != first) else { return Ok(Some(first)) };
    let lasts = |owner| {
        let replayed =
            replay(lines, Some(owner), rules, None, &mut Review::default(), &mut |_, _| true);
        replayed.map_or_else(|error| error.line, |()| usize::MAX)
    };
    match (lasts(first), lasts(second)) {
        (usize::MAX, usize::MAX) => Err(lines[0].blame(Fault::Whose(first.into(), second.into()))),
        (one, other) => Ok(Some(if one >= other { first } else { second })),
    }
}

fn replay(
    lines: &[Line],
    owner: Option<&str>,
    rules: &Rules,
    advice: Advice<'_>,
    review: &mut Review,
    witness: Witness,
) -> Result<(), Contradiction> {
    let mut hands = Vec::new();
    for line in lines.iter().take(MOST_NAMES) {
        let hand = match line.entry()? {
            Entry::Hand(hand) => Some(*hand),
            Entry::Hidden => None,
            Entry::SetAside(_) | Entry::Turn(_) => break,
        };
        if review.players.iter().any(|name| name == line.name) {
            return Err(line.blame(Fault::SecondHand(line.name.to_owned())));
        }
        review.players.push(owner.unwrap_or(line.name).to_owned());
        hands.push(hand);
    }
    let (dealt, turns) = lines.split_at(hands.len());
    if let [own] = &review.players[..]
        && let Some(other) = turns.iter().find(|line| line.name != own && line.entry.is_ok())
    {
        review.players.push(other.name.to_owned());
        hands.push(None);
    }
    let Some(last_hand) = dealt.last().filter(|_| hands.len() > 1) else {
        return Err(lines[0].blame(Fault::Alone));
    };
    let players = review.players.clone();
    let seat_of = |line: &Line| {
        let seat = players.iter().position(|name| name == line.name).map(Seat);
        seat.ok_or_else(|| line.blame(Fault::Stranger(line.name.to_owned())))
    };
    let opening = turns.first().filter(|_| hands.len() < MOST_NAMES);
    let first = opening.map_or(Ok(Seat(0)), |line| line.entry().and_then(|_| seat_of(line)))?;
    let mut replay = Replay::deal(rules, &hands, first).map_err(|fault| last_hand.blame(fault))?;
    review.hidden = replay.hidden().map(|seat| players[seat].clone());
    if !witness(last_hand.number, &replay) {
        return Ok(());
    }

    let mut coach = advice.map(|(known, watch)| coach::Coach::new(known, watch));
    for line in turns {
        let (entry, seat) = (line.entry()?, seat_of(line)?);
        let view = replay.view(seat);
        let chances = match entry {
            _ if view.phase == Phase::Over => Err(Fault::Over),
            _ if view.turn != seat => Err(Fault::OutOfTurn(players[view.turn].clone())),
            Entry::Hand(_) | Entry::Hidden => Err(Fault::LateHand),
            Entry::SetAside(cards) => {
                replay.act(seat, &Action::Discard(cards.clone())).map(|()| Vec::new())
            }
            Entry::Turn(turn) => replay.turn(seat, turn),
        };
        let chances = chances.map_err(|fault| line.blame(fault))?;
        if !witness(line.number, &replay) {
            return Ok(());
        }
        if let Entry::Turn(turn) = entry {
            review.turns += 1;
            if let Some(coach) = &mut coach {
                coach.watch_turn(line, turn, &chances, &replay, review);
            }
        }
    }
    let winner = replay.game.status(&replay.state).winners().and_then(|seats| seats.iter().next());
    review.winner = winner.map(|seat| players[seat].clone());
    review.turning_point = coach.and_then(|coach| coach.turning_point(review));
    Ok(())
}
