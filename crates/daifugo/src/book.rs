//! The rules that there are to choose from, and choosing among them.

use std::fmt::Debug;

use mathgames_base::text::{folded, join, narrowed};

use crate::rule_set::RuleSet;
use crate::{About, Rule, rules};

/// The most bytes in a list of rules.
const MAX_LIST: usize = 4096;

/// The rules that a table may adopt: the standard ones, and any of a programmer's own.
///
/// [`DaifugoWith`](crate::DaifugoWith) is the game with such a book. The crate's front page has an
/// example.
pub trait Rulebook: Clone + Debug + Send + Sync + 'static {
    /// The rules that this book adds, each with an id of its own: records name rules by id.
    const EXTRA: &'static [&'static dyn Rule];
}

/// The 14 rules of the recorded match and four house rules, with nothing added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Standard;

impl Rulebook for Standard {
    const EXTRA: &'static [&'static dyn Rule] = &[];
}

/// Why some options make no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The rules come from a later release.
    #[error("there is no edition {0} of the rules in this release")]
    Edition(u8),
    /// There are too few players, or too many.
    #[error("Daifugo is for 3 to 6 players, not {0}")]
    Players(usize),
    /// The match is too short or too long.
    #[error("a match has 1 to {most} games, not {found}")]
    #[non_exhaustive]
    Games {
        /// The limit.
        most: u32,
        /// What was asked for.
        found: u32,
    },
    /// The clock is too short or too long.
    #[error("the clock is 1 to {most} seconds, not {found}")]
    #[non_exhaustive]
    Clock {
        /// The limit.
        most: u64,
        /// What was asked for.
        found: u64,
    },
    /// The dictionary is not Japanese.
    #[error("the word rules need a Japanese dictionary")]
    Language,
    /// No rule has this number or name.
    #[error("there is no rule {name:?}; the rules are 1 to {last}, {}", others.join(", "))]
    #[non_exhaustive]
    UnknownRule {
        /// What was asked for.
        name: String,
        /// The highest number of a rule.
        last: u8,
        /// The ids of the rules that have no number.
        others: Vec<&'static str>,
    },
    /// The list of rules is too long.
    #[error("a list of rules has at most {MAX_LIST} bytes")]
    LongList,
    /// A range runs downwards.
    #[error("the range {0} is empty: put the lower number first")]
    Backwards(String),
    /// A rule was chosen without one that it builds on.
    #[error(
        "rule {} ({}) needs rule {} ({})", rule.key(), rule.name.en, needs.key(), needs.name.en
    )]
    #[non_exhaustive]
    Needs {
        /// The rule that was chosen.
        rule: Box<About>,
        /// The one that is missing.
        needs: Box<About>,
    },
}

/// A rulebook as a value, so that the engine is compiled once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Book(RuleSet);

impl Book {
    pub(crate) fn of<B: Rulebook>() -> Self {
        Self(rules::STANDARD.iter().chain(B::EXTRA).copied().collect())
    }

    pub(crate) fn rules(&self) -> impl Iterator<Item = &'static dyn Rule> + '_ {
        self.0.iter()
    }

    /// The rule with this number or id, or else this name, whatever the case, width and hyphens.
    pub(crate) fn find(&self, text: &str) -> Option<&'static dyn Rule> {
        let wanted = bare(text);
        let by = |keys: fn(About) -> [String; 2]| {
            self.rules().find(|rule| keys(rule.about()).iter().any(|key| bare(key) == wanted))
        };
        by(|about| [about.key(), about.id.into()])
            .or_else(|| by(|about| [about.name.en.into(), about.name.ja.into()]))
    }

    /// Reads a list such as `1..4, 10, runs`. Repeats count once, and a rule that is listed before
    /// the one that it needs moves to just after it.
    pub(crate) fn select(&self, list: &str) -> Result<RuleSet, RulesError> {
        if list.len() > MAX_LIST {
            return Err(RulesError::LongList);
        }
        let list = join(narrowed(list).replace('…', "..").split("..").map(str::trim), "..");
        let mut waiting = Vec::new();
        for item in list.split([',', ';', '、']).map(str::trim) {
            if let Some(rule) = self.find(item) {
                waiting.push(rule);
                continue;
            }
            for word in item.split_whitespace().filter(|word| bare(word) != "none") {
                waiting.extend(self.range(word)?);
            }
        }
        let mut chosen = RuleSet::default();
        while let Some(next) = waiting.iter().position(|&rule| chosen.admits(rule)) {
            chosen.add(waiting.remove(next));
        }
        let Some(rule) = waiting.iter().map(|rule| rule.about()).find(|rule| !chosen.has(rule.id))
        else {
            return Ok(chosen);
        };
        let needs = self.known(rule.needs.unwrap_or_default())?.about();
        Err(RulesError::Needs { rule: rule.into(), needs: needs.into() })
    }

    /// One rule, or the numbered ones of `3..5` or `3-5`.
    fn range(&self, word: &str) -> Result<Vec<&'static dyn Rule>, RulesError> {
        let ends = ["..=", "...", "..", "-", "~", "〜"].iter().find_map(|dots| {
            let (low, high) = word.split_once(dots)?;
            Some((low.parse::<u64>().ok()?, high.parse::<u64>().ok()?))
        });
        match ends {
            None => Ok(vec![self.known(word)?]),
            Some((low, high)) if low > high => Err(RulesError::Backwards(word.to_owned())),
            Some((low, high)) => (low..=high).map(|each| self.known(&each.to_string())).collect(),
        }
    }

    fn known(&self, name: &str) -> Result<&'static dyn Rule, RulesError> {
        self.find(name).ok_or_else(|| {
            let all = || self.rules().map(|rule| rule.about());
            RulesError::UnknownRule {
                name: name.to_owned(),
                last: all().filter_map(|rule| rule.number).max().unwrap_or(0),
                others: all().filter(|rule| rule.number.is_none()).map(|rule| rule.id).collect(),
            }
        })
    }
}

/// A name as it is compared. The hyphen of `1-4` stays, or that would be rule 14.
fn bare(text: &str) -> String {
    let text = folded(text);
    if text.contains(char::is_alphabetic) { text.replace(['-', '_', ' '], "") } else { text }
}
