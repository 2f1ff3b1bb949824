//! A solution as a person would explain it.

use mathgames_base::text::{count, join};
use serde::Serialize;

use super::Regions;
use crate::{Difficulty, Square};

/// A row, a column or a region, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    /// From the top.
    Row(usize),
    /// From the left.
    Column(usize),
    /// An index into [`Regions::names`].
    Region(usize),
}

/// A way of reasoning, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rule {
    /// A unit cannot do without a square.
    Only,
    /// All that is left of one unit lies in another, whose other squares are therefore empty.
    Confined,
    /// A queen on a square would leave a unit no room.
    Blocks,
    /// Several units lie in as many others.
    Group,
    /// A queen on a square, and all that follows from it, would leave a unit no room. This is a guess.
    Trial,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// How it reasons.
    pub rule: Rule,
    /// What it reasons about.
    pub units: Vec<Unit>,
    /// The units in which those lie.
    pub within: Vec<Unit>,
    /// The queen that it places.
    pub queen: Option<Square>,
    /// Or else the squares that it rules out.
    pub crossed: Vec<Square>,
}

/// The deductions that can be made, each the easiest that was open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// In order.
    pub steps: Vec<Step>,
    /// Whether they place every queen, which proves that there is only one solution.
    pub is_complete: bool,
}

impl Rule {
    /// `None` for a guess.
    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Only | Self::Confined => Some(Difficulty::Easy),
            Self::Blocks => Some(Difficulty::Medium),
            Self::Group => Some(Difficulty::Hard),
            Self::Trial => None,
        }
    }
}

impl Explanation {
    /// That of the hardest step, if they are complete and none is a guess.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.steps.iter().map(|step| step.rule).max().filter(|_| self.is_complete)?.difficulty()
    }
}

impl Step {
    /// In English. A square is `r2c5`: row 2, column 5.
    pub fn sentence(&self, regions: &Regions) -> String {
        let place = |square: &Square| format!("r{}c{}", square.row + 1, square.column + 1);
        let listed = |units: &[Unit]| {
            let name = |unit: &Unit| match *unit {
                Unit::Row(at) => ("row", (at + 1).to_string()),
                Unit::Column(at) => ("column", (at + 1).to_string()),
                Unit::Region(at) => ("region", regions.names[at].clone()),
            };
            let kind = units.first().map_or("", |unit| name(unit).0);
            format!(
                "{kind}{} {}",
                if units.len() > 1 { "s" } else { "" },
                join(units.iter().map(|unit| name(unit).1), ", ")
            )
        };
        let (units, within, crossed) =
            (listed(&self.units), listed(&self.within), join(self.crossed.iter().map(place), " "));
        let needed =
            if regions.stars == 1 { "its queen".to_owned() } else { count(regions.stars, "queen") };
        match (self.rule, &self.queen) {
            (_, Some(queen)) => format!(
                "Without {}, {units} has no room for {needed}: put one there.",
                place(queen)
            ),
            (Rule::Confined, _) => format!(
                "What is left of {units} lies in {within}, and fills it: cross out {crossed}."
            ),
            (Rule::Group, _) => format!(
                "What is left of {units} lies in {within}, and fills them: cross out {crossed}."
            ),
            (Rule::Trial, _) => format!(
                "Try a queen on {crossed}: what follows leaves {units} no room, so cross it out."
            ),
            _ => format!(
                "A queen on {} would leave {units} no room: cross {} out.",
                join(self.crossed.iter().map(place), " or "),
                if self.crossed.len() > 1 { "them" } else { "it" }
            ),
        }
    }
}
