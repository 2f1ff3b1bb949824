//! Looking back on a game: which heaps lose, and where a win was let go.

use serde::Serialize;
use tabletop::{Move, Referee, Seat};

use super::{State, Subtraction, Take};
use crate::UNWATCHED;

/// Heaps above this are left out of a lesson.
const LARGEST_SHOWN: u32 = 120;
/// With larger moves, the period can take long to find.
const LARGEST_MOVE_FOR_A_PATTERN: u64 = 32;

/// What there is to learn from a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "SubtractionLesson")
)]
pub struct Lesson {
    /// The Grundy value of each heap from 0 to the largest of the game, or to 120. Alone, a heap
    /// loses for the player to move exactly if it has 0.
    pub values: Vec<u16>,
    /// For each of those heaps, the least amount that leaves a losing one, if any does.
    pub winning_takes: Vec<Option<u32>>,
    /// The amounts that can be taken from the largest of them.
    pub amounts: Vec<u64>,
    /// How the losing heaps repeat. It is not sought if a move can take more than 32.
    pub pattern: Option<Pattern>,
    /// The moves that let a win go, in order.
    pub slips: Vec<Slip>,
}

/// The proved period of winning and losing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "SubtractionPattern")
)]
pub struct Pattern {
    /// The first heap from which it holds.
    pub from: u64,
    /// Its length.
    pub every: u64,
}

/// A move from a won position to a lost one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SubtractionSlip"))]
pub struct Slip {
    /// Who made it.
    pub seat: Seat,
    /// The heaps before it.
    pub heaps: Vec<u32>,
    /// What was taken.
    pub take: Take,
    /// A move that would have won.
    pub better: Take,
}

impl Lesson {
    /// The lesson of the moves so far.
    pub fn of(referee: &Referee<Subtraction>) -> Self {
        let game = referee.game();
        let (mut state, mut largest, mut slips) = (State::default(), 0, Vec::new());
        for step in referee.moves() {
            match *step {
                Move::Chance(ref heaps) => {
                    state.heaps.clone_from(heaps);
                    largest = heaps.iter().copied().fold(0, u32::max);
                }
                Move::Action { seat, action: take, .. } => {
                    let wins = game.winning_moves(&state);
                    if let Some(&better) = wins.first().filter(|_| !wins.contains(&take)) {
                        slips.push(Slip { seat, heaps: state.heaps.clone(), take, better });
                    }
                    state.heaps[take.heap] -= take.stones;
                }
            }
        }
        let shown = 0..=largest.min(LARGEST_SHOWN);
        let winning_take = |heap| {
            let alone = State { heaps: vec![heap], ..State::default() };
            game.winning_moves(&alone).first().map(|take| take.stones)
        };
        let is_quick = game.set.largest() <= LARGEST_MOVE_FOR_A_PATTERN;
        let period = is_quick
            .then(|| {
                if game.misere {
                    game.set.misere_period(UNWATCHED)
                } else {
                    game.set.outcome_period(UNWATCHED)
                }
                .ok()
            })
            .flatten();
        Self {
            values: shown
                .clone()
                .map(|heap| game.values[heap as usize])
                .map(|it| it ^ u16::from(game.misere && it < 2))
                .collect(),
            amounts: game.set.moves().take_while(|&it| it <= u64::from(*shown.end())).collect(),
            winning_takes: shown.map(winning_take).collect(),
            pattern: period
                .map(|it| Pattern { from: it.preperiod() as u64, every: it.period() as u64 }),
            slips,
        }
    }

    /// The heaps that lose by themselves, of those that have [`values`](Self::values).
    pub fn losing(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.values).filter(|&(_, &value)| value == 0).map(|(heap, _)| heap)
    }
}
