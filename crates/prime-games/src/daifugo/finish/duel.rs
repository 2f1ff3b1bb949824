//! The game itself, against an opponent who may hold, and draw, whichever unseen cards suit them.
//!
//! Most forced wins are *runs*, in which no play can be answered. A larger hand never makes an
//! answer harder, so a run need be tried only against the largest that the opponent can get. Other
//! wins let a play be beaten, and are tried against every reply.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::atomic::AtomicUsize;

use super::Endgame;
use super::rival::Rival;
use crate::daifugo::{Field, Hand, Play, Verdict};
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
    /// The whole game, in which the opponent may get the lead so many more times.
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
    settled: HashMap<(Hand, Rival, Field, Mode), Outcome>,
    primes: HashMap<(Hand, bool), Option<Play>>,
    composites: HashMap<(Hand, usize, Field), (Plays, bool)>,
    floors: HashMap<(Rival, usize, bool), Option<Play>>,
    replies: HashMap<(Rival, usize, bool), Replies>,
}

impl<'a> Duel<'a> {
    pub(super) fn new(endgame: &'a Endgame, with_composites: bool, watch: Watch<'a>) -> Self {
        let (settled, primes, composites, floors, replies) = Default::default();
        let funds = [LISTS_FUND / endgame.haste; 2].map(AtomicUsize::new);
        Self {
            endgame,
            with_composites,
            watch,
            funds,
            settled,
            primes,
            composites,
            floors,
            replies,
        }
    }

    /// It is the player's turn.
    pub(super) fn mine(&mut self, hand: Hand, rival: Rival, field: &Field, mode: Mode) -> Outcome {
        let key = (hand, rival, field.clone(), mode);
        if let Some(outcome) = self.settled.get(&key) {
            return outcome.clone();
        }
        let mut is_whole = true;
        let outcome = match self.seek(hand, rival, field, mode, &mut is_whole) {
            ControlFlow::Break(outcome) => outcome,
            ControlFlow::Continue(()) if is_whole => Outcome::Lost,
            ControlFlow::Continue(()) => Outcome::Open,
        };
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
        if let Mode::Game(_) = mode {
            settle(self.mine(hand, rival, field, ANY_RUN), is_whole)?;
        } else if let Some(play) = self.last(hand, field, is_whole) {
            return ControlFlow::Break(won(play, Plan::default()));
        }
        if mode == Mode::Run(Some(1)) {
            return ControlFlow::Continue(());
        }
        let endgame = self.endgame;
        let sizes = (1..hand.len()).filter(|&size| field.takes_size(size) && endgame.allows(size));
        for play in sizes.clone().take(4).flat_map(|size| hand.special_plays(size, field)) {
            settle(self.make(play, hand, rival, field, mode), is_whole)?;
        }
        let may_pass = matches!(mode, Mode::Game(1..));
        let drawn = self.draw(rival, 1, hand);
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
        if let Mode::Game(leads @ 1..) = mode
            && field.top().is_some()
        {
            let lead = Field::empty(field.revolution());
            settle(self.theirs(hand, rival, &lead, leads), is_whole)?;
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
            Mode::Game(leads) => match self.theirs(rest, rival, &field, leads) {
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

    /// The opponent's strongest answer to the player's play on `field`, with any card that they draw.
    pub(super) fn answer(
        &mut self,
        hand: Hand,
        rival: Rival,
        field: &Field,
    ) -> Result<Option<Play>, Stopped> {
        let (drawn, size) = (self.draw(rival, 1, hand), field.size().unwrap_or_default());
        let beats = |play: &Play| field.admit(play).is_ok();
        match self.floor(drawn, size, field.revolution()).filter(beats) {
            Some(prime) => Ok(Some(prime)),
            None => Ok(self.reply(drawn, size, field.revolution(), 0)?.filter(beats)),
        }
    }

    /// The largest hand that the opponent can have after a turn on `field`.
    pub(super) fn grown(&self, hand: Hand, rival: Rival, field: &Field) -> Rival {
        self.draw(rival, self.growths(hand, rival, field)[0], hand)
    }

    /// It is the opponent's turn. They may have the lead so many more times, this one included.
    pub(super) fn theirs(
        &mut self,
        hand: Hand,
        rival: Rival,
        field: &Field,
        leads: usize,
    ) -> Outcome {
        let Some(leads) = leads.checked_sub(usize::from(field.top().is_none())) else {
            return Outcome::Lost;
        };
        let (mut plan, mut is_whole) = (Plan::default(), true);
        let most = self.draw(rival, 1, hand).len();
        for size in (1..=most).rev().filter(|&it| field.takes_size(it) && self.endgame.allows(it)) {
            match self.meet((hand, rival, field), size, leads, &mut plan) {
                Outcome::Lost => return Outcome::Lost,
                Outcome::Open => is_whole = false,
                Outcome::Won(_) => {}
            }
        }
        // A pass or a foul gives the player the lead.
        let lead = Field::empty(field.revolution());
        for (index, growth) in self.growths(hand, rival, field).into_iter().enumerate() {
            let grown = self.draw(rival, growth, hand);
            if let Outcome::Won(run) = self.mine(hand, grown, &lead, ANY_RUN)
                && index == 0
            {
                plan.next = Some(run);
                break;
            }
            match self.mine(hand, grown, &lead, Mode::Game(leads)) {
                Outcome::Won(next) => _ = plan.next.get_or_insert(next),
                Outcome::Lost => return Outcome::Lost,
                Outcome::Open => is_whole = false,
            }
        }
        if is_whole { Outcome::Won(plan.into()) } else { Outcome::Open }
    }

    /// Tries each of the opponent's plays of one size, and notes the strongest in `plan`.
    fn meet(
        &mut self,
        (hand, rival, field): (Hand, Rival, &Field),
        size: usize,
        leads: usize,
        plan: &mut Plan,
    ) -> Outcome {
        let (drawn, revolution) = (self.draw(rival, 1, hand), field.revolution());
        let (mut is_whole, mut is_covered) = (true, None);
        // Their strongest prime is quickly found, and usually settles it.
        let floor = self.floor(drawn, size, revolution).filter(|it| field.admit(it).is_ok());
        for index in (usize::from(floor.is_none())..).map(|index| index.checked_sub(1)) {
            let reply = match index
                .map_or(Ok(floor.clone()), |it| self.reply(drawn, size, revolution, it))
            {
                Ok(Some(reply)) if field.admit(&reply).is_ok() => reply,
                Ok(_) => break,
                Err(Stopped) => return Outcome::Open,
            };
            if self.spend().is_break() {
                return Outcome::Open;
            }
            let left = [rival, drawn].map(|before| before.after(&reply));
            if left.iter().flatten().any(|left| left.len() == 0) {
                return Outcome::Lost;
            }
            let is_plain = matches!(reply.claim(), Verdict::Prime | Verdict::Composite);
            if is_plain && is_covered == Some(true) {
                continue;
            }
            let after = field.after(&reply);
            for left in left.into_iter().flatten() {
                let outcome = match reply.cuts() {
                    true => self.theirs(hand, left, &after, leads),
                    false => self.mine(hand, left, &after, Mode::Game(leads)),
                };
                match outcome {
                    Outcome::Won(then) => _ = plan.comeback.get_or_insert((reply.clone(), then)),
                    Outcome::Lost => return Outcome::Lost,
                    Outcome::Open => is_whole = false,
                }
            }
            // A run that beats their strongest reply, had it cost them no card, beats all the others.
            if is_plain && index.is_some() && is_covered.is_none() {
                is_covered =
                    Some(matches!(self.mine(hand, drawn, &after, ANY_RUN), Outcome::Won(_)));
            }
        }
        if is_whole { Outcome::Won(Rc::default()) } else { Outcome::Open }
    }

    /// How many cards the opponent can gain by drawing, passing and fouling on purpose, the most first.
    fn growths(&self, hand: Hand, rival: Rival, field: &Field) -> Vec<usize> {
        let mut growths = vec![0, 1];
        for (drawn, held) in [(0, rival), (1, self.draw(rival, 1, hand))] {
            let sizes =
                (1..=held.len()).filter(|&it| field.takes_size(it) && self.endgame.allows(it));
            for size in sizes.filter(|&size| held.can_lay(size, field)) {
                // False factors take two cards or more.
                let with_factors = (size + 2..=held.len()).filter(|_| self.endgame.composites);
                growths.extend(with_factors.chain([size]).map(|penalty| drawn + penalty));
            }
        }
        growths.sort_unstable_by(|a, b| b.cmp(a));
        growths.dedup();
        growths
    }

    fn draw(&self, rival: Rival, count: usize, hand: Hand) -> Rival {
        rival.draw(count, &hand.missing(&Hand::packs(self.endgame.packs)))
    }

    fn spend(&self) -> ControlFlow<Outcome> {
        check(self.watch).map_or(ControlFlow::Break(Outcome::Open), ControlFlow::Continue)
    }

    fn floor(&mut self, rival: Rival, size: usize, revolution: bool) -> Option<Play> {
        let floor = self.floors.entry((rival, size, revolution));
        floor.or_insert_with(|| rival.prime(size, revolution)).clone()
    }

    /// The opponent's play at `index`, from the strongest.
    fn reply(
        &mut self,
        rival: Rival,
        size: usize,
        revolution: bool,
        index: usize,
    ) -> Result<Option<Play>, Stopped> {
        let key = (rival, size, revolution);
        let (found, has_more) = self.replies.entry(key).or_insert((Rc::default(), Ok(true)));
        if index >= found.len() && *has_more == Ok(true) {
            let wanted = (self.endgame.composites, 8 * index + 1);
            let price = if self.endgame.composites { price(size) } else { 0 };
            let paid = paid_from(&self.funds[1], price, self.watch);
            let watch = allow_under(LIST_EFFORT / price.max(1), &paid);
            let (plays, end) = rival.plays(size, &Field::empty(revolution), wanted, &watch);
            (*found, *has_more) = (plays.into(), end);
        }
        found.get(index).map_or(has_more.map(|_| None), |play| Ok(Some(play.clone())))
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
