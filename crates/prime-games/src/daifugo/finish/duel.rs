//! The game itself, against an opponent who may hold, and draw, whichever unseen cards suit them.
//!
//! Most forced wins are *runs*, in which no play can be answered. A larger hand never makes an
//! answer harder, so a run need be tried only against the largest that the opponent can get. Other
//! wins let a play be beaten, and are tried against every reply.

mod guided;
mod theirs;

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::atomic::AtomicUsize;

use rustc_hash::FxHashMap;

use super::Endgame;
use super::bound::Bound;
use super::rival::Rival;
use crate::daifugo::field::Height;
use crate::daifugo::{Field, Hand, Play};
use crate::effort::{allow_under, check, paid_from};
use crate::{Stopped, Watch};

/// The effort for one list of composite plays.
const LIST_EFFORT: usize = 20_000;
/// That for all the lists of a search, where a long row costs more because it is hard to factor.
const LISTS_FUND: usize = 400_000;
/// Up to this size a hand's composites are listed once, for all that it can become.
const SMALL_HAND: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Mode {
    /// Only runs, of at most so many plays.
    Run(Option<usize>),
    /// The whole game, in which the player may pass so many more times.
    Game(usize),
}

const ANY_RUN: Mode = Mode::Run(None);

#[derive(Clone)]
pub(super) enum Outcome {
    Won(Rc<Plan>),
    Lost,
    /// Something was left out for lack of effort.
    Open,
}

/// How to win.
#[derive(Clone, Default)]
pub(super) struct Plan {
    /// The player's move. `None` is a pass.
    pub(super) play: Option<Play>,
    /// What follows if the opponent lets it stand.
    pub(super) next: Option<Rc<Self>>,
    /// Their strongest reply, if they have any, and what follows that.
    pub(super) comeback: Option<(Play, Rc<Self>)>,
}

type Plays = Rc<[Play]>;
/// The strongest so far, and whether there may be more.
type Replies = (Plays, Result<bool, Stopped>);

pub(super) struct Duel<'a> {
    endgame: &'a Endgame,
    /// Whether the player's own composites are tried, which takes far longer.
    with_composites: bool,
    watch: Watch<'a>,
    /// What is left for lists: the player's, and the opponent's.
    funds: [AtomicUsize; 2],
    bound: Bound<'a>,
    settled: FxHashMap<(Hand, Rival, Height, Mode), Outcome>,
    /// Whether some win so far has let the opponent take the lead with a cut.
    has_outlasted_a_cut: bool,
    can_empty: FxHashMap<Hand, bool>,
    primes: FxHashMap<(Hand, bool), Option<Play>>,
    composites: FxHashMap<(Hand, usize, Field), (Plays, bool)>,
    /// The last play that won with a hand, by the size on the field and the revolution.
    winners: FxHashMap<(Hand, Option<usize>, bool), Play>,
    /// Likewise the last reply that the player lost to.
    refuters: FxHashMap<(Rival, usize, bool), Play>,
    replies: FxHashMap<(Rival, usize, bool), Replies>,
}

impl<'a> Duel<'a> {
    pub(super) fn new(endgame: &'a Endgame, with_composites: bool, watch: Watch<'a>) -> Self {
        let (settled, can_empty, primes, composites, winners, refuters, replies) =
            Default::default();
        let funds = [LISTS_FUND / endgame.haste; 2].map(AtomicUsize::new);
        Self {
            endgame,
            with_composites,
            watch,
            funds,
            bound: Bound::new(endgame, watch),
            settled,
            has_outlasted_a_cut: false,
            can_empty,
            primes,
            composites,
            winners,
            refuters,
            replies,
        }
    }

    /// It is the player's turn.
    pub(super) fn mine(&mut self, hand: Hand, rival: Rival, field: &Field, mode: Mode) -> Outcome {
        let key = (hand, rival, field.height(), mode);
        if let Some(outcome) = self.settled.get(&key) {
            return outcome.clone();
        }
        let mut is_whole = true;
        let outcome = match self.seek(hand, rival, field, mode, &mut is_whole) {
            ControlFlow::Break(outcome) => outcome,
            ControlFlow::Continue(()) if is_whole => Outcome::Lost,
            ControlFlow::Continue(()) => Outcome::Open,
        };
        if let Outcome::Won(plan) = &outcome
            && self.is_bounded(mode)
        {
            let key = (hand, field.size(), field.revolution());
            self.winners.extend(plan.play.clone().map(|play| (key, play)));
        }
        self.settled.entry(key).or_insert(outcome).clone()
    }

    fn seek(
        &mut self,
        hand: Hand,
        rival: Rival,
        field: &Field,
        mode: Mode,
        is_whole: &mut bool,
    ) -> ControlFlow<Outcome> {
        self.spend()?;
        let is_bounded = self.is_bounded(mode);
        if is_bounded && !self.bound.mine(self.bound.sketch(hand, field.revolution()), rival, field)
        {
            return ControlFlow::Continue(());
        }
        if matches!(mode, Mode::Game(passes) if self.seeks_runs(passes)) {
            settle(self.mine(hand, rival, field, ANY_RUN), is_whole)?;
        } else if let Some(play) = self.last(hand, field, is_whole) {
            return ControlFlow::Break(won(play, Plan::default()));
        }
        if mode == Mode::Run(Some(1)) {
            return ControlFlow::Continue(());
        }
        // What won against one hand of theirs often wins against the next.
        let winner =
            is_bounded.then(|| self.winners.get(&(hand, field.size(), field.revolution())));
        if let Some(play) = winner.flatten().filter(|play| field.admit(play).is_ok()) {
            settle(self.make(play.clone(), hand, rival, field, mode), is_whole)?;
        }
        let endgame = self.endgame;
        let sizes = (1..hand.len()).filter(|&size| field.takes_size(size) && endgame.allows(size));
        for play in sizes.clone().take(4).flat_map(|size| hand.special_plays(size, field)) {
            settle(self.make(play, hand, rival, field, mode), is_whole)?;
        }
        if is_bounded {
            return sizes
                .rev()
                .try_for_each(|size| self.by_class(hand, rival, field, size, is_whole));
        }
        let may_pass = matches!(mode, Mode::Game(1..));
        let drawn = self.endgame.draw(rival, 1, hand);
        for size in sizes.rev() {
            // A play that can be beaten is of use only with a stronger one behind it.
            let floor = self.floor(drawn, size, field.revolution());
            let is_bait_of_use = matches!(mode, Mode::Game(_))
                && (may_pass || floor.is_none() || self.has_trump(hand, size, &floor, field));
            let floor = floor.filter(|_| !is_bait_of_use);
            let (sets, are_all) = endgame.known.sets(hand, size, widths(hand, size, &floor, field));
            *is_whole &= are_all;
            for set in sets {
                self.spend()?;
                if let Some(play) = self.prime(set, field).filter(|it| reaches(it, &floor, field)) {
                    settle(self.make(play, hand, rival, field, mode), is_whole)?;
                }
            }
            for play in self.composites(hand, size, &floor, field, is_whole) {
                settle(self.make(play, hand, rival, field, mode), is_whole)?;
            }
        }
        if let Mode::Game(passes @ 1..) = mode
            && field.top().is_some()
        {
            let lead = Field::empty(field.revolution());
            settle(self.theirs(hand, rival, &lead, passes - 1), is_whole)?;
        }
        ControlFlow::Continue(())
    }

    /// The outcome of one play, which leaves some cards.
    fn make(&mut self, play: Play, hand: Hand, rival: Rival, field: &Field, mode: Mode) -> Outcome {
        let (rest, field) = (play.cards().missing(&hand), field.after(&play));
        let mode = match mode {
            Mode::Run(plays) => Mode::Run(plays.map(|plays| plays - 1)),
            game @ Mode::Game(_) => game,
        };
        let next = match mode {
            _ if rest.is_empty() => return won(play, Plan::default()),
            _ if play.cuts() => self.mine(rest, rival, &field, mode),
            Mode::Game(passes) => match self.theirs(rest, rival, &field, passes) {
                Outcome::Won(plan) => return won(play, Rc::unwrap_or_clone(plan)),
                other => return other,
            },
            Mode::Run(_) => match self.answer(rest, rival, &field) {
                Ok(None) => {
                    let lead = Field::empty(field.revolution());
                    self.mine(rest, self.grown(rest, rival, &field), &lead, mode)
                }
                Ok(Some(_)) => Outcome::Lost,
                Err(Stopped) => Outcome::Open,
            },
        };
        let Outcome::Won(next) = next else { return next };
        won(play, Plan { next: Some(next), ..Plan::default() })
    }

    fn is_bounded(&self, mode: Mode) -> bool {
        mode == Mode::Game(0) && self.endgame.has_bound()
    }

    /// Whether runs are tried before the whole game, as the easier wins to follow. A long search that
    /// has the bound is quicker without.
    fn seeks_runs(&self, passes: usize) -> bool {
        self.settled.len() < 20_000 || !self.is_bounded(Mode::Game(passes))
    }

    fn spend(&self) -> ControlFlow<Outcome> {
        go_on(check(self.watch))
    }

    fn floor(&mut self, rival: Rival, size: usize, revolution: bool) -> Option<Play> {
        self.bound.classes.floor(rival, size, revolution).map(|floor| floor.top().clone())
    }

    /// The strongest known prime of a set of cards, if `field` takes it.
    fn prime(&mut self, set: Hand, field: &Field) -> Option<Play> {
        let (known, revolution) = (&self.endgame.known, field.revolution());
        let prime = self.primes.entry((set, revolution));
        let prime = prime.or_insert_with(|| known.recall(&set, &Field::empty(revolution)));
        prime.as_ref().filter(|play| field.admit(play).is_ok()).cloned()
    }

    /// Whether the hand may have a play of `size` cards that beats `floor`.
    fn has_trump(&mut self, hand: Hand, size: usize, floor: &Option<Play>, field: &Field) -> bool {
        let (over, mut is_whole) = (Field::new(floor.clone(), field.revolution()), true);
        let (mut sets, _) = self.endgame.known.sets(hand, size, widths(hand, size, floor, field));
        !hand.special_plays(size, &over).is_empty()
            || sets.any(|set| self.spend().is_break() || self.prime(set, &over).is_some())
            || !self.composites(hand, size, &None, &over, &mut is_whole).is_empty()
            || !is_whole
    }

    /// The composite plays of `size` cards on `field` that reach `floor`.
    fn composites(
        &mut self,
        hand: Hand,
        size: usize,
        floor: &Option<Play>,
        field: &Field,
        is_whole: &mut bool,
    ) -> Vec<Play> {
        if !self.with_composites || size + 2 > hand.len() {
            return Vec::new();
        }
        // No composite equals a prime, so to reach the floor is to beat it.
        let tops = field.top().into_iter().chain(floor);
        let top =
            tops.max_by(|a, b| field.compare_plays(a, b)).map(|it| Play::bare(it.row.clone()));
        let first = self.endgame.hand;
        let source = if top.is_some() || first.len() <= SMALL_HAND { first } else { hand };
        let over = Field::new(top, field.revolution());
        let (plays, are_all) =
            self.composites.entry((source, size, over.clone())).or_insert_with(|| {
                let (calls, price) = match source.len() {
                    ..=SMALL_HAND => (usize::MAX, 0),
                    _ => (LIST_EFFORT / price(size), price(size)),
                };
                let paid = paid_from(&self.funds[0], price, self.watch);
                let watch = allow_under(calls, &paid);
                let (plays, are_all) = self.endgame.known.composites(source, size, &over, &watch);
                (plays.into(), are_all)
            });
        *is_whole &= *are_all;
        let held = plays.iter().filter(|play| hand.spend_all(&play.ranks()).is_some());
        held.map(|play| play.respelt(hand)).collect()
    }

    /// A play that takes the whole hand.
    fn last(&mut self, hand: Hand, field: &Field, is_whole: &mut bool) -> Option<Play> {
        let endgame = self.endgame;
        let fits = |size: &usize| field.takes_size(*size) && endgame.allows(*size);
        let special = || hand.special_plays(hand.len(), field).pop();
        let bare = fits(&hand.len()).then(|| self.prime(hand, field).or_else(special)).flatten();
        bare.or_else(|| {
            (1..hand.len()).filter(fits).find_map(|size| {
                let plays = self.composites(hand, size, &None, field, is_whole);
                plays.into_iter().find(|play| play.cards() == hand)
            })
        })
    }
}

/// What one step of listing the composites of `size` cards costs.
fn price(size: usize) -> usize {
    size.saturating_sub(5).pow(2).max(1)
}

/// Ends a search, undecided, if its effort is spent.
fn go_on<T>(work: Result<T, Stopped>) -> ControlFlow<Outcome, T> {
    work.map_or(ControlFlow::Break(Outcome::Open), ControlFlow::Continue)
}

fn won(play: Play, plan: Plan) -> Outcome {
    Outcome::Won(Plan { play: Some(play), ..plan }.into())
}

/// Ends a search for a win if `outcome` is one.
fn settle(outcome: Outcome, is_whole: &mut bool) -> ControlFlow<Outcome> {
    *is_whole &= !matches!(outcome, Outcome::Open);
    match outcome {
        Outcome::Won(_) => ControlFlow::Break(outcome),
        Outcome::Lost | Outcome::Open => ControlFlow::Continue(()),
    }
}

fn reaches(play: &Play, floor: &Option<Play>, field: &Field) -> bool {
    floor.as_ref().is_none_or(|floor| field.compare_plays(play, floor).is_ge())
}

/// How many tens, court cards and jokers a row needs, to have as good a number of digits as `floor`
/// and the field.
fn widths(
    hand: Hand,
    size: usize,
    floor: &Option<Play>,
    field: &Field,
) -> std::ops::RangeInclusive<usize> {
    let rivals = field.top().into_iter().chain(floor);
    let wide = rivals.map(|play| play.field_ranks().filter(|&rank| rank > 9).count());
    match field.revolution() {
        false => wide.max().unwrap_or(0)..=size,
        true => 0..=wide.min().map_or(size, |wide| wide + hand.jokers()),
    }
}
