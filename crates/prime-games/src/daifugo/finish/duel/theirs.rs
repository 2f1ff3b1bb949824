//! The opponent's turn: every reply, pass and foul must leave the player a win.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::{ANY_RUN, Duel, LIST_EFFORT, Mode, Outcome, Plan, go_on, price};
use crate::Stopped;
use crate::daifugo::finish::classes::Class;
use crate::daifugo::finish::rival::Rival;
use crate::daifugo::{Field, Hand, Play, Verdict};
use crate::effort::{allow_under, paid_from};

/// One turn of theirs, and what is known of it so far.
struct Turn<'a> {
    hand: Hand,
    rival: Rival,
    /// The same, with one more card.
    drawn: Rival,
    field: &'a Field,
    /// How many more times the player may pass.
    passes: usize,
    plan: Plan,
    is_whole: bool,
}

impl Turn<'_> {
    /// What `spend` may leave them, with a draw and without.
    fn left(&self, spend: impl Fn(Rival) -> Option<Rival>) -> Vec<Rival> {
        [self.drawn, self.rival].into_iter().filter_map(spend).collect()
    }

    /// The plan of a move that is met. A loss ends the turn.
    fn note(&mut self, outcome: Outcome) -> ControlFlow<Outcome, Option<Rc<Plan>>> {
        self.is_whole &= !matches!(outcome, Outcome::Open);
        match outcome {
            Outcome::Won(plan) => ControlFlow::Continue(Some(plan)),
            Outcome::Open => ControlFlow::Continue(None),
            Outcome::Lost => ControlFlow::Break(Outcome::Lost),
        }
    }
}

impl Duel<'_> {
    /// The opponent's strongest answer to the player's play on `field`, with any card that they draw.
    pub(in crate::daifugo::finish) fn answer(
        &mut self,
        hand: Hand,
        rival: Rival,
        field: &Field,
    ) -> Result<Option<Play>, Stopped> {
        let (drawn, size) = (self.endgame.draw(rival, 1, hand), field.size().unwrap_or_default());
        let beats = |play: &Play| field.admit(play).is_ok();
        match self.floor(drawn, size, field.revolution()).filter(beats) {
            Some(prime) => Ok(Some(prime)),
            None => Ok(self.reply(drawn, size, field.revolution(), 0)?.filter(beats)),
        }
    }

    /// The largest hand that the opponent can have after a turn on `field`.
    pub(in crate::daifugo::finish) fn grown(
        &self,
        hand: Hand,
        rival: Rival,
        field: &Field,
    ) -> Rival {
        self.endgame.draw(rival, self.growths(hand, rival, field)[0], hand)
    }

    /// It is the opponent's turn. The player may pass so many more times.
    pub(in crate::daifugo::finish) fn theirs(
        &mut self,
        hand: Hand,
        rival: Rival,
        field: &Field,
        passes: usize,
    ) -> Outcome {
        let drawn = self.endgame.draw(rival, 1, hand);
        let mut turn =
            Turn { hand, rival, drawn, field, passes, plan: Plan::default(), is_whole: true };
        match self.meet_all(&mut turn) {
            ControlFlow::Break(outcome) => outcome,
            ControlFlow::Continue(()) if turn.is_whole => Outcome::Won(turn.plan.into()),
            ControlFlow::Continue(()) => Outcome::Open,
        }
    }

    fn meet_all(&mut self, turn: &mut Turn<'_>) -> ControlFlow<Outcome> {
        let (endgame, &mut Turn { hand, rival, drawn, field, passes, .. }) =
            (self.endgame, &mut *turn);
        for size in (1..=drawn.len()).rev().filter(|&it| field.takes_size(it) && endgame.allows(it))
        {
            // What refuted one play often refutes the next.
            if let Some(reply) = self.refuters.get(&(rival, size, field.revolution())).cloned()
                && field.admit(&reply).is_ok()
            {
                let plan = turn.plan.clone();
                self.meet(turn, &reply)?;
                turn.plan = plan;
            }
            // Their strongest prime is quickly found, and usually settles it.
            let floor = self.bound.classes.floor(drawn, size, field.revolution());
            let floor = floor.filter(|floor| floor.beats(field));
            floor.iter().try_for_each(|floor| self.meet(turn, floor.top()))?;
            match endgame.composites {
                true => self.meet_each(turn, size)?,
                false => self.meet_by_class(turn, size, floor.as_deref())?,
            }
        }
        // A pass or a foul gives the player the lead.
        let lead = Field::empty(field.revolution());
        for (index, growth) in self.growths(hand, rival, field).into_iter().enumerate() {
            let grown = self.endgame.draw(rival, growth, hand);
            if index == 0
                && self.seeks_runs(passes)
                && let Outcome::Won(run) = self.mine(hand, grown, &lead, ANY_RUN)
            {
                turn.plan.next = Some(run);
                break;
            }
            if index == 0 || self.may_go_out(turn, grown) {
                let next = turn.note(self.mine(hand, grown, &lead, Mode::Game(passes)))?;
                turn.plan.next = turn.plan.next.take().or(next);
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether `rival` might shed all their cards; if not, a win against more cards holds against theirs.
    /// Without the lead or factors, they shed no more cards than the player does.
    fn may_go_out(&self, turn: &Turn<'_>, rival: Rival) -> bool {
        let may_lead = turn.passes > 0 || self.has_outlasted_a_cut;
        may_lead || self.endgame.composites || rival.len() < turn.hand.len()
    }

    /// Tries one reply, and notes the first in the plan.
    fn meet(&mut self, turn: &mut Turn<'_>, reply: &Play) -> ControlFlow<Outcome> {
        self.spend()?;
        let (left, after) = (turn.left(|rival| rival.after(reply)), turn.field.after(reply));
        if left.iter().any(|left| left.len() == 0) {
            return ControlFlow::Break(Outcome::Lost);
        }
        for (index, left) in left.into_iter().enumerate() {
            if index > 0 && !self.may_go_out(turn, left) {
                break;
            }
            let outcome = match reply.cuts() {
                // A joker that comes round at once lets them cut for ever.
                true if left == turn.rival => Outcome::Lost,
                true => self.theirs(turn.hand, left, &after, turn.passes),
                false => self.mine(turn.hand, left, &after, Mode::Game(turn.passes)),
            };
            if matches!(outcome, Outcome::Lost) {
                self.refuters
                    .insert((turn.rival, reply.size(), turn.field.revolution()), reply.clone());
            }
            if let Some(then) = turn.note(outcome)? {
                self.has_outlasted_a_cut |= reply.cuts();
                turn.plan.comeback.get_or_insert_with(|| (reply.clone(), then));
            }
        }
        ControlFlow::Continue(())
    }

    /// Tries their plays of one size, from the strongest.
    fn meet_each(&mut self, turn: &mut Turn<'_>, size: usize) -> ControlFlow<Outcome> {
        let mut is_covered = None;
        for index in 0.. {
            let reply = match self.reply(turn.drawn, size, turn.field.revolution(), index) {
                Ok(Some(reply)) if turn.field.admit(&reply).is_ok() => reply,
                end => {
                    turn.is_whole &= end.is_ok();
                    break;
                }
            };
            let is_plain = matches!(reply.claim(), Verdict::Prime | Verdict::Composite);
            let goes_out = |left: &Rival| left.len() == 0;
            if is_plain
                && is_covered == Some(true)
                && !turn.left(|it| it.after(&reply)).iter().any(goes_out)
            {
                self.spend()?;
                continue;
            }
            self.meet(turn, &reply)?;
            // A run that beats their strongest reply, had it cost them no card, beats all the others.
            if is_plain && is_covered.is_none() {
                let run = self.mine(turn.hand, turn.drawn, &turn.field.after(&reply), ANY_RUN);
                is_covered = Some(matches!(run, Outcome::Won(_)));
            }
        }
        ControlFlow::Continue(())
    }

    /// Tries their primes of one size all at once, then a class at a time, and only then one by one.
    fn meet_by_class(
        &mut self,
        turn: &mut Turn<'_>,
        size: usize,
        floor: Option<&Class>,
    ) -> ControlFlow<Outcome> {
        let (cards, field) = (turn.drawn.cards(), turn.field);
        cards.special_plays(size, field).iter().try_for_each(|reply| self.meet(turn, reply))?;
        if floor.is_none_or(|floor| self.covers(turn, floor)) {
            return ControlFlow::Continue(());
        }
        let classes = go_on(self.bound.classes.of(cards, size, field.revolution()))?;
        let mut open = Vec::new();
        for class in classes.iter().take_while(|class| class.beats(field)) {
            if !self.covers(turn, class) {
                self.meet(turn, class.top())?;
                open.push(class);
            }
        }
        for class in open {
            for set in go_on(class.sets(cards))? {
                self.spend()?;
                set.whole_prime(field).iter().try_for_each(|reply| self.meet(turn, reply))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether the player wins against the strongest of a class, though any of its weak cards may
    /// be played again.
    fn covers(&mut self, turn: &Turn<'_>, class: &Class) -> bool {
        let left = turn.left(|rival| rival.after_any(class.top().size(), &class.strong));
        left.into_iter().enumerate().all(|(index, left)| {
            index > 0 && !self.may_go_out(turn, left)
                || left.len() > 0
                    && matches!(
                        self.mine(turn.hand, left, &class.field, Mode::Game(turn.passes)),
                        Outcome::Won(_)
                    )
        })
    }

    /// How many cards the opponent can gain by drawing, passing and fouling on purpose, the most first.
    fn growths(&self, hand: Hand, rival: Rival, field: &Field) -> Vec<usize> {
        let mut growths = vec![0, 1];
        for (drawn, held) in [(0, rival), (1, self.endgame.draw(rival, 1, hand))] {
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
}
