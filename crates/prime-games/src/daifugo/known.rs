//! The plays that a person can find: those of a level, or of their own list.

mod list;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::list::PrimeList;
use super::bots::skill::{self, Skill};
use super::composite::{Composites, ways_to_play};
use super::plays::thrift;
use super::{Field, Hand, Play};
use crate::effort::{allow, check};
use crate::{Stopped, Watch};

/// The most sets of cards that are listed at once, of the one-digit cards or of the others.
const MOST_SETS: usize = 50_000;

/// As much as one of the bots knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeLevel"))]
pub enum Level {
    /// The primes below 100, and a few more
    Beginner,
    /// Those below 1000, all of two cards, and some of up to four
    Amateur,
    /// All of three cards, and some of up to eight
    Expert,
    /// All of four cards, and many of up to twelve
    Master,
    /// Every play
    Perfect,
}

impl Level {
    /// From the lowest.
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Amateur, Self::Expert, Self::Master, Self::Perfect];

    /// The bot's.
    pub fn name(self) -> &'static str {
        super::bots::KINDS[self as usize].name
    }

    fn skill(self) -> Option<&'static Skill> {
        [&skill::BEGINNER, &skill::AMATEUR, &skill::EXPERT, &skill::MASTER]
            .get(self as usize)
            .copied()
    }
}

/// What advice may use. 57, 1729 and a lone joker are rules of the game, and always count.
///
/// ```
/// use prime_games::daifugo::{Field, Known};
///
/// let known = Known::List("QK  # 1213\n82X".parse()?);
/// let plays = known.plays("2389QK".parse()?, 3, &Field::default(), prime_games::UNWATCHED);
/// assert!(plays.flatten().map(|play| play.to_string()).eq(["829", "823"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Known {
    /// What a bot knows.
    Level(Level),
    /// A player's own numbers, in any spelling.
    List(PrimeList),
}

impl Default for Known {
    fn default() -> Self {
        Self::Level(Level::Perfect)
    }
}

impl Known {
    /// Whether it leaves nothing out.
    pub fn is_everything(&self) -> bool {
        *self == Self::default()
    }

    /// Those of [`Hand::plays`] that are known.
    pub fn plays<'a>(
        &self,
        hand: Hand,
        size: usize,
        field: &Field,
        watch: Watch<'a>,
    ) -> Box<dyn Iterator<Item = Result<Play, Stopped>> + 'a> {
        if self.is_everything() {
            return Box::new(hand.plays(size, field, watch));
        }
        if !field.takes_size(size) || size > hand.len() {
            return Box::new(std::iter::empty());
        }
        let (mut plays, mut is_whole) = self.composites(hand, size, field, watch);
        plays.extend(hand.special_plays(size, field));
        match self {
            Self::List(list) => plays.extend(list.primes(hand, size, field)),
            Self::Level(level) => {
                let (sets, are_all) = self.sets(hand, size, 0..=size);
                let watched = sets.take_while(|_| check(watch).is_ok());
                plays.extend(watched.filter_map(|set| self.recall(&set, field)));
                is_whole &= are_all && check(watch).is_ok();
                // Of a short number every order is known, and not only the strongest.
                let below = level.skill().map_or(1, |skill| skill.knows_below);
                let short = (size <= below.ilog10() as usize).then(|| hand.primes(size, field));
                plays
                    .extend(short.into_iter().flatten().filter(|it| it.value < Some(below.into())));
            }
        }
        plays.sort_by(|a, b| field.compare_plays(b, a).then_with(|| thrift(a).cmp(&thrift(b))));
        plays.dedup_by(|a, b| a.value == b.value && a.has_factors() == b.has_factors());
        Box::new(plays.into_iter().map(Ok).chain((!is_whole).then_some(Err(Stopped))))
    }

    /// The strongest known prime of `size` cards that `field` accepts.
    pub fn best_prime(&self, hand: Hand, size: usize, field: &Field) -> Option<Play> {
        if self.is_everything() {
            return hand.best_prime(size, field).ok();
        }
        let mut plays = self.plays(hand, size, field, crate::UNWATCHED).flatten();
        plays.find(|play| play.claim() == super::Verdict::Prime)
    }

    /// A play that a person might find next: the longest of up to four cards, unless the field or a
    /// level says otherwise. The whole hand as one prime would end the game, and teach nothing.
    pub fn hint(&self, hand: Hand, field: &Field, rules: &super::Rules) -> Option<Play> {
        let longest = if self.is_everything() { hand.len().min(4) } else { hand.len() };
        let sizes = field.size().map_or(1..=longest, |size| size..=size);
        sizes.rev().find_map(|size| {
            self.plays(hand, size, field, &allow(20_000)).flatten().find(|play| rules.allows(play))
        })
    }

    /// [`Hand::win_at_once`] with the known plays.
    pub(super) fn win_at_once(&self, hand: Hand, field: &Field) -> Option<Vec<Play>> {
        if self.is_everything() {
            return hand.win_at_once(field);
        }
        let sizes = || (1..hand.len()).filter(|&size| field.takes_size(size));
        let with_factors = || {
            let plays = sizes().flat_map(|size| self.composites(hand, size, field, &allow(3000)).0);
            plays.into_iter().find(|play| play.cards() == hand)
        };
        let after_cut = || {
            let cuts = sizes().take(2).flat_map(|size| hand.special_plays(size, field));
            cuts.filter(|play| play.cuts() && hand.len() <= super::Endgame::MAX_HAND).find_map(
                |cut| {
                    let rest = self.win_at_once(hand.without(&cut.cards())?, &field.after(&cut))?;
                    Some([vec![cut], rest].concat())
                },
            )
        };
        self.whole_row(hand, field).or_else(with_factors).map(|play| vec![play]).or_else(after_cut)
    }

    /// The strongest known prime of all of `cards` that beats `field`.
    pub(super) fn recall(&self, cards: &Hand, field: &Field) -> Option<Play> {
        match self {
            Self::List(list) => {
                list.primes(*cards, cards.len(), field).max_by(|a, b| field.compare_plays(a, b))
            }
            Self::Level(level) => {
                level.skill().map_or_else(|| cards.whole_prime(field), |it| it.recall(cards, field))
            }
        }
    }

    /// A known play that puts every card on the field.
    pub(super) fn whole_row(&self, hand: Hand, field: &Field) -> Option<Play> {
        self.recall(&hand, field).or_else(|| hand.special_plays(hand.len(), field).pop())
    }

    /// The sets of `size` cards that may have a known prime, with a number of tens, court cards and
    /// jokers that is in `wide`, the most first; and whether those are all.
    pub(super) fn sets(
        &self,
        hand: Hand,
        size: usize,
        wide: RangeInclusive<usize>,
    ) -> (Box<dyn Iterator<Item = Hand>>, bool) {
        let level = match self {
            Self::Level(level) => level,
            Self::List(list) => {
                let field = Field::default();
                let mut sets: Vec<_> =
                    list.primes(hand, size, &field).map(|it| it.cards()).collect();
                sets.sort_unstable();
                sets.dedup();
                return (Box::new(sets.into_iter()), true);
            }
        };
        let is_in_reach = level.skill().is_none_or(|skill| size <= skill.longest_known());
        let (high, low) = hand.split_wide();
        let counts = wide.rev().filter(move |&count| is_in_reach && count <= size.min(high.len()));
        let sets = counts.flat_map(move |count| {
            let lows = std::rc::Rc::<[Hand]>::from(low.subsets(size - count, MOST_SETS));
            high.subsets(count, MOST_SETS).into_iter().flat_map(move |high| {
                let lows = lows.clone();
                (0..lows.len()).map(move |index| high.with(&lows[index]))
            })
        });
        let all_sets = |part: Hand| (1..=14).map(|rank| part.of_rank(rank) + 1).product::<usize>();
        (Box::new(sets), size <= 7 || all_sets(low).max(all_sets(high)) <= MOST_SETS)
    }

    /// Every way to make a known composite play of `size` cards on `field`, and whether the search
    /// got to the end.
    pub(super) fn composites(
        &self,
        hand: Hand,
        size: usize,
        field: &Field,
        watch: Watch<'_>,
    ) -> (Vec<Play>, bool) {
        match self {
            Self::Level(level) if level.skill().is_some_and(|it| size > it.longest_composite) => {
                (Vec::new(), true)
            }
            Self::Level(_) => Composites::new(hand, size, usize::MAX, field, watch).all(),
            Self::List(list) => {
                let (mut plays, spare) = (Vec::new(), hand.len().saturating_sub(size));
                for (value, factors) in list.composites().filter(|it| field.is_beaten_by(&it.0)) {
                    match ways_to_play(value, factors.primes(), hand, size, spare, watch) {
                        Ok(ways) => plays.extend(ways),
                        Err(Stopped) => return (plays, false),
                    }
                }
                (plays, true)
            }
        }
    }
}
