//! The plays of a hand that are worth considering as steps, worked out when first needed.

use std::collections::HashMap;
use std::rc::Rc;

use super::Endgame;
use super::threat::{Moment, Threat};
use crate::Watch;
use crate::daifugo::judge::REVOLUTION;
use crate::daifugo::rows::{Rows, Sieve};
use crate::daifugo::{Field, Hand, Known, Play};
use crate::effort::{allow_under, check};

/// The most sets of cards of one size that are tried. A hand of 12 has no more than this.
const MOST_SUBSETS: usize = 924;

pub(super) struct Move {
    pub(super) play: Play,
    ranks: Hand,
}

impl Move {
    fn new(play: Play) -> Rc<Self> {
        Rc::new(Self { ranks: play.ranks(), play })
    }

    /// What is left of `hand` after this play, if it can make it.
    pub(super) fn leaves(&self, hand: &Hand) -> Option<Hand> {
        let rest = hand.spend_all(&self.ranks)?;
        // A joker may not stand in for a prime of one card.
        let announces = rest.jokers() < hand.jokers() && self.ranks.len() == 1 && !self.play.cuts();
        (!announces).then_some(rest)
    }

    /// When the opponent would answer this play, if it is made at `moment`.
    pub(super) fn answered_at(&self, moment: Moment) -> Moment {
        Moment { revolution: moment.revolution != self.play.is_bare(REVOLUTION), ..moment }
    }
}

type List = Rc<[Rc<Move>]>;

pub(super) struct Moves<'a> {
    pub(super) endgame: &'a Endgame,
    hand: Hand,
    pub(super) threat: Threat<'a>,
    watch: Watch<'a>,
    /// Whether nothing has been left out for lack of effort.
    pub(super) is_whole: bool,
    composites: HashMap<usize, List>,
    ordinary: HashMap<(bool, usize), List>,
    steps: HashMap<(Moment, usize, bool), List>,
    last: HashMap<(Hand, bool), Option<Rc<Move>>>,
}

impl<'a> Moves<'a> {
    pub(super) fn new(endgame: &'a Endgame, threat: Threat<'a>, watch: Watch<'a>) -> Self {
        let (composites, ordinary, steps, last) = Default::default();
        Self {
            endgame,
            hand: endgame.hand,
            threat,
            watch,
            is_whole: true,
            composites,
            ordinary,
            steps,
            last,
        }
    }

    /// The plays of `size` cards that could be beaten, or those that could not.
    pub(super) fn steps(&mut self, moment: Moment, size: usize, beatable: bool) -> List {
        if let Some(list) = self.steps.get(&(moment, size, beatable)) {
            return list.clone();
        }
        let field = Field::empty(moment.revolution);
        let mut list: Vec<_> =
            self.hand.special_plays(size, &field).into_iter().map(Move::new).collect();
        if beatable || self.might_hold(moment, size) {
            list.extend(self.ordinary(moment.revolution, size).iter().cloned());
        }
        list.retain(|step| {
            let answer = match step.play.cuts() {
                true => Ok(None),
                false => self.threat.answer(step.answered_at(moment), &step.play),
            };
            self.is_whole &= answer.is_ok();
            beatable != matches!(answer, Ok(None))
        });
        self.steps.entry((moment, size, beatable)).or_insert(list.into()).clone()
    }

    /// A play that takes all of `hand` on an empty field.
    pub(super) fn last(&mut self, hand: Hand, revolution: bool) -> Option<Rc<Move>> {
        if let Some(last) = self.last.get(&(hand, revolution)) {
            return last.clone();
        }
        let last = self.last_on(hand, &Field::empty(revolution));
        self.last.entry((hand, revolution)).or_insert(last).clone()
    }

    pub(super) fn last_on(&mut self, hand: Hand, field: &Field) -> Option<Rc<Move>> {
        let endgame = self.endgame;
        let bare = endgame.allows(hand.len()).then(|| endgame.known.whole_row(hand, field));
        bare.flatten().map(Move::new).or_else(|| {
            let cards = hand.len();
            let fits = |step: &&Rc<Move>| {
                step.ranks.len() == cards
                    && step.leaves(&hand).is_some()
                    && field.admit(&step.play).is_ok()
            };
            let mut sizes =
                (1..cards - 1).filter(|&size| field.takes_size(size) && endgame.allows(size));
            sizes.find_map(|size| self.composites(size).iter().find(fits).cloned())
        })
    }

    /// Whether the hand's strongest row, prime or not, is as strong as the opponent's primes.
    fn might_hold(&mut self, moment: Moment, size: usize) -> bool {
        let field = Field::new(self.threat.prime(moment, size).cloned(), moment.revolution);
        let top = Rows::new(self.hand, size, moment.revolution, Sieve::Nothing).next();
        top.is_some_and(|top| field.value().is_none_or(|prime| field.compare(&top, prime).is_ge()))
    }

    /// For each set of cards, its strongest prime and its strongest composite on `size` cards.
    fn ordinary(&mut self, revolution: bool, size: usize) -> List {
        if let Some(list) = self.ordinary.get(&(revolution, size)) {
            return list.clone();
        }
        let field = Field::empty(revolution);
        let most = if self.hand.len() <= 24 { MOST_SUBSETS } else { MOST_SUBSETS / 8 };
        let known = &self.endgame.known;
        let subsets = match known {
            Known::List(_) => known.sets(self.hand, size, 0..=size).0.take(most + 1).collect(),
            Known::Level(_) => self.hand.subsets(size, most + 1),
        };
        self.is_whole &= subsets.len() <= most;
        let watch = self.watch;
        let subsets = subsets.iter().take_while(|_| check(watch).is_ok());
        let primes = subsets.filter_map(|subset| known.recall(subset, &field)).map(Move::new);
        let mut list: Vec<_> = primes.chain(self.composites(size).iter().cloned()).collect();
        list.sort_by(|a, b| {
            a.ranks.cmp(&b.ranks).then_with(|| field.compare_plays(&b.play, &a.play))
        });
        list.dedup_by_key(|step| step.ranks);
        self.ordinary.entry((revolution, size)).or_insert(list.into()).clone()
    }

    fn composites(&mut self, size: usize) -> List {
        let list = self.composites.entry(size).or_insert_with(|| {
            let calls = match self.hand.len() {
                ..=11 => usize::MAX,
                12 => 300_000,
                _ => 40_000 / (size * size),
            };
            let watch = allow_under(calls, self.watch);
            let (plays, is_whole) = match self.endgame.composites {
                true => self.endgame.known.composites(self.hand, size, &Field::default(), &watch),
                false => (Vec::new(), true),
            };
            self.is_whole &= is_whole;
            plays.into_iter().map(Move::new).collect()
        });
        list.clone()
    }
}
