//! Endgames: whether a win is forced, and the safest ways to empty a hand.

mod bound;
mod classes;
mod duel;
mod moves;
mod rival;
mod search;
mod solve;
mod threat;

use mathgames_base::text::{count, join};
use serde::Serialize;

use self::rival::Rival;
pub use self::solve::{Comeback, Solution, Win};
use super::composite::Composites;
use super::{Field, Hand, Known, MAX_PACKS, Play};
use crate::Watch;
use crate::effort::allow;

/// A position as one player knows it, against one opponent.
///
/// ```
/// use prime_games::daifugo::{Endgame, Field};
///
/// // The hand is a multiple of 3 in any order, but nothing beats the greatest four-card prime
/// // while the opponent has too few cards for a composite.
/// let endgame = Endgame::new("7JJQK".parse()?, Field::default()).with_opponent_cards(4);
/// let way = &endgame.finishes(1, prime_games::UNWATCHED)?.ways[0];
/// assert_eq!((way.to_string().as_str(), way.forced), ("KJQJ → 7", true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Endgame {
    /// The solver makes this many times less effort.
    pub(super) haste: usize,
    hand: Hand,
    field: Field,
    packs: u8,
    seen: Hand,
    opponent_cards: Option<usize>,
    opponent_known: Hand,
    known: Known,
    max_size: Option<usize>,
    composites: bool,
}

/// Why a position cannot be analysed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EndgameError {
    /// The hand is empty, or has more than [`Endgame::MAX_HAND`] cards.
    #[error("the hand must have 1 to {} cards", Endgame::MAX_HAND)]
    HandSize,
    /// The number of packs is 0, or above [`MAX_PACKS`].
    #[error("there must be 1 to {MAX_PACKS} packs")]
    Packs,
    /// The packs lack these cards of the hand, the field and the seen cards together.
    #[error(
        "the hand, the field, the seen cards and the opponent's have {0} too many for the number of packs"
    )]
    TooMany(Hand),
    /// The opponent holds no cards, or more than the number that are unseen.
    #[error("the opponent must hold at least 1 card, and no more than the {} unseen", count(*.0, "card"))]
    OpponentCards(usize),
    /// More of the opponent's cards are known than they hold, which is so many.
    #[error("more of the opponent's cards are given than the {0} that they hold")]
    OpponentKnown(usize),
}

/// The best ways to empty a hand.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finishes {
    /// Whether a win is forced. If it is, and begins with a play, it is the first of the ways.
    pub solution: Solution,
    /// Those with the fewest steps that could be beaten first; then the safest, then the shortest.
    pub ways: Vec<Way>,
    /// Whether the search was whole, so that no way that was left out ranks above the last.
    pub exhaustive: bool,
}

/// Plays that empty a hand, if each but the last keeps the lead. It prints as `57 → KKJ → 2`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeWay"))]
pub struct Way {
    /// The plays, in order.
    pub steps: Vec<Step>,
    /// Whether it is proved that the opponent cannot stop it, whatever they hold, draw or foul.
    pub forced: bool,
    /// An estimate of the share of opposing hands that could beat some step.
    pub risk: f64,
}

/// One play of a [`Way`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeStep"))]
pub struct Step {
    /// The play.
    pub play: Play,
    /// Whether the opponent might be able to answer it. A cut or the last play leaves no answer.
    pub beatable: bool,
    /// An answer that the opponent's possible cards spell, if one was found.
    pub beaten_by: Option<Play>,
    /// An estimate of the share of opposing hands that could beat it.
    pub risk: f64,
}

impl Endgame {
    /// The most cards in a hand that is analysed.
    pub const MAX_HAND: usize = 54;

    /// The turn of a player who holds `hand`, with one pack, and nothing else seen.
    pub fn new(hand: Hand, field: Field) -> Self {
        Self {
            haste: 1,
            hand,
            field,
            packs: 1,
            seen: Hand::default(),
            opponent_cards: None,
            opponent_known: Hand::default(),
            known: Known::default(),
            max_size: None,
            composites: true,
        }
    }

    /// Sets how many packs are in use.
    #[must_use]
    pub fn with_packs(self, packs: u8) -> Self {
        Self { packs, ..self }
    }

    /// Sets the cards, besides the hand and the field's play, that have gone under the stock.
    #[must_use]
    pub fn with_seen(self, seen: Hand) -> Self {
        Self { seen, ..self }
    }

    /// Sets how many cards the opponent holds. The default is 11, or all that are unseen if fewer.
    #[must_use]
    pub fn with_opponent_cards(self, cards: usize) -> Self {
        Self { opponent_cards: Some(cards), ..self }
    }

    /// Sets some cards that the opponent is known to hold, such as those that a foul has shown.
    #[must_use]
    pub fn with_opponent_known(self, opponent_known: Hand) -> Self {
        Self { opponent_known, ..self }
    }

    /// Sets the opponent's whole hand. What they draw is still unknown.
    #[must_use]
    pub fn with_opponent(self, hand: Hand) -> Self {
        self.with_opponent_known(hand).with_opponent_cards(hand.len())
    }

    /// Keeps the player to these plays. The opponent still knows every one.
    #[must_use]
    pub fn with_known(self, known: Known) -> Self {
        Self { known, ..self }
    }

    /// Lets neither player put more than so many cards on the field.
    #[must_use]
    pub fn with_max_size(self, size: usize) -> Self {
        Self { max_size: Some(size), ..self }
    }

    /// Allows composite plays to both players, as by default, or to neither.
    #[must_use]
    pub fn with_composites(self, composites: bool) -> Self {
        Self { composites, ..self }
    }

    fn allows(&self, size: usize) -> bool {
        self.max_size.is_none_or(|most| size <= most)
    }

    /// `rival` after drawing `count` cards, while the player holds `hand`.
    fn draw(&self, rival: Rival, count: usize, hand: Hand) -> Rival {
        rival.draw(count, &hand.missing(&Hand::packs(self.packs)))
    }

    /// Up to `limit` ways, best first. The work is bounded, and the same on every machine.
    ///
    /// If `watch` stops it sooner, the ways are those that it has ranked so far, and are not
    /// [`exhaustive`](Finishes::exhaustive).
    ///
    /// # Errors
    ///
    /// The cards do not add up, or the hand is too large.
    pub fn finishes(&self, limit: usize, watch: Watch<'_>) -> Result<Finishes, EndgameError> {
        // Many parts of the search ask, and all must hear a stop that one of them has heard.
        let watch = &crate::effort::latched(watch);
        let solution = self.solve(watch)?;
        let (mut ways, exhaustive) = self.ways(limit, watch)?;
        let is_new = |win: &&Win| !win.pass && ways.first().is_none_or(|way| !way.forced);
        if let Some(win) = solution.win().filter(is_new) {
            let step = |play: &Play| {
                let comeback = win.comebacks.iter().find(|it| it.after.as_ref() == Some(play));
                let beaten_by = comeback.map(|comeback| comeback.answer.clone());
                Step { play: play.clone(), beatable: beaten_by.is_some(), beaten_by, risk: 0.0 }
            };
            ways.retain(|way| !way.steps.iter().map(|step| &step.play).eq(&win.plays));
            let steps = win.plays.iter().map(step).collect();
            ways.insert(0, Way { steps, forced: true, risk: 0.0 });
            ways.truncate(limit);
        }
        Ok(Finishes { solution, ways, exhaustive })
    }

    pub(super) fn check(&self) -> Result<(), EndgameError> {
        self.rival().map(drop)
    }

    /// The opponent, if the cards add up.
    fn rival(&self) -> Result<Rival, EndgameError> {
        if !(1..=Self::MAX_HAND).contains(&self.hand.len()) {
            return Err(EndgameError::HandSize);
        }
        if !(1..=MAX_PACKS).contains(&self.packs) {
            return Err(EndgameError::Packs);
        }
        let pack = Hand::packs(self.packs);
        let shown = self.hand.with(&self.field.top().map(Play::cards).unwrap_or_default());
        let known = shown.with(&self.seen).with(&self.opponent_known);
        let unseen =
            pack.without(&known).ok_or_else(|| EndgameError::TooMany(pack.missing(&known)))?;
        let (sure, most) = (self.opponent_known.len(), self.opponent_known.len() + unseen.len());
        let cards = self.opponent_cards.unwrap_or(most.min(11).max(sure));
        if !(1..=most).contains(&cards) {
            return Err(EndgameError::OpponentCards(most));
        }
        let unknown = cards.checked_sub(sure).ok_or(EndgameError::OpponentKnown(cards))?;
        Ok(Rival::new(self.opponent_known, unseen, unknown))
    }

    /// The ways in which each step keeps the lead or may do so, and whether the search was whole.
    pub(super) fn ways(
        &self,
        limit: usize,
        watch: Watch<'_>,
    ) -> Result<(Vec<Way>, bool), EndgameError> {
        let rival = self.rival()?;
        let threat = threat::Threat::new(Hand::packs(self.packs), rival, self.composites, watch);
        let (ways, is_whole) = search::run(self, threat, limit, watch);
        Ok((ways, is_whole && crate::effort::check(watch).is_ok()))
    }
}

impl std::fmt::Display for Way {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&join(self.steps.iter().map(|step| &step.play), " → "))
    }
}

impl Hand {
    /// Plays that empty the hand before anybody else has a turn: any cuts, and then one play.
    ///
    /// Every prime is considered, and composites as far as a small fixed effort goes.
    ///
    /// ```
    /// use prime_games::daifugo::{Field, Hand};
    ///
    /// let hand: Hand = "23567".parse()?;
    /// let plays = hand.win_at_once(&Field::showing("53".parse()?, false)?).unwrap();
    /// assert_eq!(plays, ["57".parse()?, "263".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn win_at_once(&self, field: &Field) -> Option<Vec<Play>> {
        let sizes = || (1..self.len()).filter(|&size| field.takes_size(size));
        let after_cut = || {
            let cuts = sizes().take(2).flat_map(|size| self.special_plays(size, field));
            // Each cut is a branch, and a hand of many packs could hold dozens.
            cuts.filter(|play| play.cuts() && self.len() <= Endgame::MAX_HAND).find_map(|cut| {
                let rest =
                    self.without(&cut.cards())?.win_at_once(&Field::empty(field.revolution()))?;
                Some([vec![cut], rest].concat())
            })
        };
        let with_factors = || {
            let watch = allow(if self.len() <= 12 { 3000 } else { 0 });
            let plays = sizes()
                .flat_map(|size| Composites::new(*self, size, usize::MAX, field, &watch).all().0);
            plays.into_iter().find(|play| play.cards() == *self).map(|play| vec![play])
        };
        self.whole_row(field).map(|play| vec![play]).or_else(after_cut).or_else(with_factors)
    }

    /// An accepted play that puts every card on the field.
    pub(super) fn whole_row(&self, field: &Field) -> Option<Play> {
        self.whole_prime(field).or_else(|| self.special_plays(self.len(), field).pop())
    }
}
