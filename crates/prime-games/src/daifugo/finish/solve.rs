//! Whether a win is forced, and how.

use serde::Serialize;

use super::duel::{Duel, Mode, Outcome, Plan};
use super::rival::Rival;
use super::{Endgame, EndgameError};
use crate::Watch;
use crate::daifugo::{Field, Play};
use crate::effort::allow_under;

/// How many sets of cards and positions a search for runs may look at.
const RUN_EFFORT: usize = 400_000;
/// How often the player may pass on the way to a win, if the opponent's whole hand is known.
const PASSES: usize = 3;

/// What [`Endgame::solve`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// Nothing that the opponent may hold, draw or do stops this.
    Forced(Win),
    /// They may be able to stop every plan that [`Endgame::solve`] considers.
    NotForced,
    /// Every way has a play that they may be able to beat. The search was cut short before it had
    /// ruled out beating them in turn.
    NoRun,
    /// The search was cut short.
    Unknown,
}

/// A forced win.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeWin"))]
pub struct Win {
    /// Whether it begins with a pass.
    pub pass: bool,
    /// The plays, if the opponent lets each of them stand.
    pub plays: Vec<Play>,
    /// How it goes on if they beat one.
    pub comebacks: Vec<Comeback>,
}

/// How the lead is won back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeComeback"))]
pub struct Comeback {
    /// The play that is beaten; `None` for the first pass.
    pub after: Option<Play>,
    /// An answer to it: the opponent's strongest prime, if that beats it.
    pub answer: Play,
    /// Whether the player then passes first.
    pub pass: bool,
    /// The plays that then win.
    pub plays: Vec<Play>,
}

impl Plan {
    fn line(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |plan| plan.next.as_deref())
    }

    fn plays(&self) -> Vec<Play> {
        self.line().filter_map(|plan| plan.play.clone()).collect()
    }

    fn to_win(&self) -> Win {
        let comebacks = self.line().filter_map(|plan| {
            let (answer, then) = plan.comeback.clone()?;
            let pass = then.play.is_none() && !answer.cuts();
            Some(Comeback { after: plan.play.clone(), answer, pass, plays: then.plays() })
        });
        Win { pass: self.play.is_none(), plays: self.plays(), comebacks: comebacks.collect() }
    }
}

impl Solution {
    /// The win, if one is forced.
    pub fn win(&self) -> Option<&Win> {
        if let Self::Forced(win) = self { Some(win) } else { None }
    }

    /// `forced`, `not_forced`, `no_run` or `unknown`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Forced(_) => "forced",
            Self::NotForced => "not_forced",
            Self::NoRun => "no_run",
            Self::Unknown => "unknown",
        }
    }
}

impl Endgame {
    /// Whether the player can win without drawing, whatever the opponent holds, draws or does. The
    /// work is bounded, and the same on every machine.
    ///
    /// The player may pass only if the opponent's whole hand is known, and then up to three times.
    ///
    /// ```
    /// use prime_games::daifugo::{Endgame, Field};
    ///
    /// let field = Field::showing("97".parse()?, false)?;
    /// let endgame = Endgame::new("2QK".parse()?, field).with_opponent("46".parse()?);
    /// let solution = endgame.solve(prime_games::UNWATCHED)?;
    /// assert_eq!(solution.win().unwrap().plays, ["QK".parse()?, "2".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The cards do not add up, or the hand is too large.
    pub fn solve(&self, watch: Watch<'_>) -> Result<Solution, EndgameError> {
        let rival = self.rival()?;
        let run = self.run(rival, None, watch);
        if let Outcome::Won(mut plan) = run {
            // The shortest is the easiest to follow.
            let watch = allow_under(RUN_EFFORT / self.haste / 8, watch);
            let is_bare = plan.plays().iter().all(|play| !play.has_factors());
            let mut duel = Duel::new(self, !is_bare, &watch);
            for plays in (1..plan.plays().len()).rev() {
                match duel.mine(self.hand, rival, &self.field, Mode::Run(Some(plays))) {
                    Outcome::Won(shorter) => plan = shorter,
                    Outcome::Lost | Outcome::Open => break,
                }
            }
            return Ok(Solution::Forced(plan.to_win()));
        }
        // The whole game gets more where it can be finished, or where each step is cheap.
        let effort = match self.composites {
            _ if !rival.known.is_empty() || self.has_bound() => 1_000_000,
            false => 200_000,
            true => 30_000,
        };
        let watch = allow_under(effort / self.haste, watch);
        let mode = Mode::Game(passes(rival));
        Ok(
            match Duel::new(self, self.composites, &watch).mine(self.hand, rival, &self.field, mode)
            {
                Outcome::Won(plan) => Solution::Forced(plan.to_win()),
                Outcome::Lost => Solution::NotForced,
                Outcome::Open if matches!(run, Outcome::Lost) => Solution::NoRun,
                Outcome::Open => Solution::Unknown,
            },
        )
    }

    /// A run of at most so many `plays`: first without composites, which are slow to list.
    fn run(&self, rival: Rival, plays: Option<usize>, watch: Watch<'_>) -> Outcome {
        let seek = |with_composites| {
            let watch = allow_under(RUN_EFFORT / self.haste, watch);
            Duel::new(self, with_composites, &watch).mine(
                self.hand,
                rival,
                &self.field,
                Mode::Run(plays),
            )
        };
        match seek(false) {
            Outcome::Lost | Outcome::Open if self.composites => seek(true),
            outcome => outcome,
        }
    }

    /// A forced run of at most so many `plays`. The error means that none was ruled out.
    pub(in crate::daifugo) fn run_within(&self, plays: usize) -> Result<Option<Vec<Play>>, ()> {
        match self.run(self.rival().map_err(drop)?, Some(plays), crate::UNWATCHED) {
            Outcome::Won(plan) => Ok(Some(plan.plays())),
            Outcome::Lost => Ok(None),
            Outcome::Open => Err(()),
        }
    }

    /// Whether it is proved that no win is forced, if it is the *opponent's* turn on the field.
    pub(in crate::daifugo) fn is_let_go(&self, watch: Watch<'_>) -> bool {
        let watch = allow_under(RUN_EFFORT / self.haste, watch);
        self.rival().is_ok_and(|rival| {
            let mut duel = Duel::new(self, self.composites, &watch);
            matches!(duel.theirs(self.hand, rival, &self.field, passes(rival)), Outcome::Lost)
        })
    }

    /// The first of some legal `plays` that the opponent may be able to beat, with their answer if
    /// one was found.
    pub(in crate::daifugo) fn first_beaten(&self, plays: &[Play]) -> Option<(usize, Option<Play>)> {
        let (mut hand, mut rival, mut field) = (self.hand, self.rival().ok()?, self.field.clone());
        let mut duel = Duel::new(self, false, crate::UNWATCHED);
        for (index, play) in plays.iter().enumerate() {
            (hand, field) = (play.cards().missing(&hand), field.after(play));
            if !hand.is_empty() && !play.cuts() {
                match duel.answer(hand, rival, &field) {
                    Ok(None) => rival = duel.grown(hand, rival, &field),
                    answer => return Some((index, answer.ok().flatten())),
                }
                field = Field::empty(field.revolution());
            }
        }
        None
    }
}

fn passes(rival: Rival) -> usize {
    if rival.unknown == 0 { PASSES } else { 0 }
}
