//! "Win in N": positions with a forced run of just so many plays.

use rand::{Rng, RngExt};
use serde::Serialize;

use super::{Endgame, Field, Hand, Known, Level, Play, Verdict};
use crate::effort::check;
use crate::{Stopped, Watch};

/// The player is to move, and sees the opponent's hand but not what they will draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimePuzzle"))]
pub struct Puzzle {
    /// The player's cards.
    pub hand: Hand,
    /// The play to beat, if there is one.
    pub field: Option<Play>,
    /// The opponent's cards.
    pub opponent: Hand,
    /// Plays that cannot be answered, and empty the hand. No fewer known ones do.
    pub solution: Vec<Play>,
}

/// How some plays fare.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeTrial"))]
pub enum Trial {
    /// They empty the hand, and cannot be stopped.
    Won,
    /// They keep the lead, and leave these cards.
    Leads(Hand),
    /// One of them needs cards that are not there.
    NotHeld,
    /// One of them is a foul or illegal.
    Refused(Verdict),
    /// The opponent may be able to answer one: with this, if an answer was found.
    Beaten(Option<Play>),
}

impl Puzzle {
    /// The most plays in one.
    pub const MAX_PLAYS: usize = 4;

    /// A position that takes so many `plays` of the `known` ones, from 1 to
    /// [`MAX_PLAYS`](Self::MAX_PLAYS). With too few known plays there is none, so `watch` must end it.
    ///
    /// # Errors
    ///
    /// `watch` stopped the search.
    ///
    /// # Panics
    ///
    /// `plays` is out of range.
    pub fn random(
        plays: usize,
        known: &Known,
        rng: &mut impl Rng,
        watch: Watch<'_>,
    ) -> Result<Self, Stopped> {
        assert!((1..=Self::MAX_PLAYS).contains(&plays), "a puzzle takes 1 to 4 plays");
        loop {
            check(watch)?;
            let [hand, opponent, top] = deal(plays, known, rng);
            let field = top.without_jokers().whole_prime(&Field::default());
            let endgame = position(hand, field.clone(), opponent).with_known(known.clone());
            // Composites are slow to list, so they count only in ruling out a shorter way.
            let bare = endgame.clone().with_composites(false).run_within(plays);
            let Ok(Some(solution)) = bare else { continue };
            let is_sound = solution.len() == plays
                && (plays == 1 || solution.iter().any(|play| !play.cuts()))
                && endgame.first_beaten(&solution).is_none();
            if is_sound && (plays == 1 || endgame.run_within(plays - 1) == Ok(None)) {
                return Ok(Self { hand, field, opponent, solution });
            }
        }
    }

    /// The part of the page's address that poses it.
    pub fn link(&self) -> String {
        let Self { hand, opponent, field, solution } = self;
        let field = field.as_ref().map(|top| format!("&field={top}")).unwrap_or_default();
        format!("#/win-in?hand={hand}{field}&opponent={opponent}&plays={}", solution.len())
    }
}

/// The player's cards, the opponent's, and those for the field.
fn deal(plays: usize, known: &Known, rng: &mut impl Rng) -> [Hand; 3] {
    // Whoever knows long primes can lay most hands at once. To need four plays, they must all but
    // always have a play to beat, and then two cuts to shed.
    let needs_cuts = plays == 4 && matches!(known, Known::Level(Level::Master | Level::Perfect));
    let (cuts, own, laid) = match needs_cuts {
        true => ("5577".parse().expect("these are cards"), 3..=7, 2..=3),
        false => (Hand::default(), plays as u8 + 2..=2 * plays as u8 + 3, 0..=3),
    };
    // The same on machines of any word size.
    let sizes = [own, 1..=4, laid].map(|sizes| usize::from(rng.random_range(sizes)));
    let mut pack = cuts.missing(&Hand::packs(1)).sample(sizes.iter().sum(), rng).0.into_iter();
    let [hand, opponent, top] =
        sizes.map(|size| super::Pile(pack.by_ref().take(size).collect()).to_hand());
    [hand.with(&cuts), opponent, top]
}

fn position(hand: Hand, top: Option<Play>, opponent: Hand) -> Endgame {
    Endgame::new(hand, Field::new(top, false)).with_opponent(opponent)
}

/// The easiest run that was found of at most so many `plays`, none of which can be answered.
pub fn easiest_run(hand: Hand, field: &Field, opponent: Hand, plays: usize) -> Option<Vec<Play>> {
    let endgame = Endgame::new(hand, field.clone()).with_opponent(opponent);
    endgame.check().ok()?;
    let run = |level| endgame.clone().with_known(Known::Level(level)).run_within(plays).ok()?;
    Level::ALL.into_iter().find_map(run)
}

/// How `plays` fare from `hand` on `field`, if the `opponent` answers whenever they can.
///
/// # Errors
///
/// The cards do not add up.
pub fn try_plays(
    hand: Hand,
    field: &Field,
    opponent: Hand,
    plays: &[Play],
) -> Result<Trial, super::EndgameError> {
    let endgame = Endgame::new(hand, field.clone()).with_opponent(opponent);
    endgame.check()?;
    let (mut left, mut field) = (hand, field.clone());
    for play in plays {
        let Some(rest) = left.without(&play.cards()) else { return Ok(Trial::NotHeld) };
        let verdict = field.judge(play);
        if !verdict.is_accepted() {
            return Ok(Trial::Refused(verdict));
        }
        (left, field) = (rest, Field::empty(field.after(play).revolution()));
    }
    Ok(match endgame.first_beaten(plays) {
        Some((_, answer)) => Trial::Beaten(answer),
        None if left.is_empty() => Trial::Won,
        None => Trial::Leads(left),
    })
}
