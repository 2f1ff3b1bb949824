//! Putting steps together: first with no step that could be beaten, then with one, and so on.

use std::collections::HashSet;
use std::rc::Rc;

use super::moves::{Move, Moves};
use super::threat::{Moment, Threat};
use super::{Endgame, Step, Way};
use crate::daifugo::{Field, Hand};
use crate::effort::check;
use crate::{Stopped, Watch};

/// How many cards, over all the positions that it visits, one search may look at.
const EFFORT: usize = 600_000;
/// How many plays may be tried against a hand for the effort of one card.
const TRIALS_PER_CARD: usize = 64;

/// A position, and just how many more steps are to be made in it before the last.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Task {
    hand: Hand,
    moment: Moment,
    safe: usize,
    beatable: usize,
}

#[derive(Clone)]
struct Planned {
    step: Rc<Move>,
    /// When it could be answered, if it could.
    exposed: Option<Moment>,
}

struct Search<'a> {
    watch: Watch<'a>,
    moves: Moves<'a>,
    effort: usize,
    path: Vec<Planned>,
    found: Vec<Vec<Planned>>,
    fruitless: HashSet<Task>,
}

pub(super) fn run<'a>(
    endgame: &'a Endgame,
    threat: Threat<'a>,
    limit: usize,
    watch: Watch<'a>,
) -> (Vec<Way>, bool) {
    let (hand, field) = (endgame.hand, &endgame.field);
    let mut search = Search {
        watch,
        moves: Moves::new(endgame, threat, watch),
        effort: EFFORT,
        path: Vec::new(),
        found: Vec::new(),
        fruitless: HashSet::new(),
    };
    let moment = Moment { revolution: field.revolution(), turns: 0 };
    let (mut ways, mut known, mut is_whole) = (Vec::new(), HashSet::new(), true);
    for beatable in 0..hand.len() {
        for safe in 0..hand.len() - beatable {
            if ways.len() >= limit || search.effort == 0 {
                break;
            }
            search.visit(Task { hand, moment, safe, beatable }, Some(field));
            is_whole &= search.effort > 0;
            // Forced ways differ only in length, so they need not wait for the longer ones.
            if beatable == 0 {
                search.rank_into(&mut ways, &mut known, hand, limit);
            }
        }
        search.rank_into(&mut ways, &mut known, hand, limit);
    }
    let is_settled = ways.len() >= limit && ways.iter().all(|way| way.steps.len() == 1);
    (ways, is_settled || is_whole && search.moves.is_whole)
}

impl Search<'_> {
    /// Whether effort is left. A stop spends it all.
    fn may_go_on(&mut self) -> bool {
        if self.effort > 0 && check(self.watch).is_err() {
            self.effort = 0;
        }
        self.effort > 0
    }

    /// `field` is given for the first step only: later ones lead.
    fn visit(&mut self, task: Task, field: Option<&Field>) {
        self.effort = self.effort.saturating_sub(task.hand.len());
        if task.safe + task.beatable == 0 {
            let last = match field {
                Some(field) => self.moves.last_on(task.hand, field),
                None => self.moves.last(task.hand, task.moment.revolution),
            };
            let last = last.map(|step| Planned { step, exposed: None });
            self.found.extend(last.map(|last| [&self.path[..], &[last]].concat()));
        } else if !self.fruitless.contains(&task) {
            let before = self.found.len();
            for size in
                (1..task.hand.len()).filter(|&size| field.is_none_or(|f| f.takes_size(size)))
            {
                if let Some(safe) = task.safe.checked_sub(1) {
                    self.try_steps(Task { safe, ..task }, size, false, field);
                }
                if let Some(beatable) = task.beatable.checked_sub(1) {
                    self.try_steps(Task { beatable, ..task }, size, true, field);
                }
            }
            if self.found.len() == before && field.is_none() {
                self.fruitless.insert(task);
            }
        }
    }

    fn try_steps(&mut self, task: Task, size: usize, beatable: bool, field: Option<&Field>) {
        if !self.moves.endgame.allows(size) || !self.may_go_on() {
            return;
        }
        let steps = self.moves.steps(task.moment, size, beatable);
        self.effort = self.effort.saturating_sub(steps.len() / TRIALS_PER_CARD);
        for step in steps.iter() {
            if let Some(hand) = step.leaves(&task.hand)
                && hand.len() > task.safe + task.beatable
                && field.is_none_or(|field| field.admit(&step.play).is_ok())
                && self.may_go_on()
            {
                let answered = step.answered_at(task.moment);
                let moment =
                    if step.play.cuts() { answered } else { self.moves.threat.later(answered) };
                self.path
                    .push(Planned { step: step.clone(), exposed: beatable.then_some(answered) });
                self.visit(Task { hand, moment, ..task }, None);
                self.path.pop();
            }
        }
    }

    /// Moves the best of what was found to `ways`, but for the same plays in another order.
    fn rank_into(
        &mut self,
        ways: &mut Vec<Way>,
        known: &mut HashSet<Vec<Hand>>,
        hand: Hand,
        limit: usize,
    ) {
        let found = std::mem::take(&mut self.found);
        let rate = |plan: Vec<Planned>| Some((self.risk(&plan).ok()?, plan));
        let mut ranked: Vec<_> = found.into_iter().map_while(rate).collect();
        ranked.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        for (risk, plan) in ranked {
            if ways.len() >= limit {
                return;
            }
            let Ok(steps) = self.spell(&plan, hand) else { return };
            let mut sets: Vec<Hand> = steps.iter().map(|step| step.play.cards()).collect();
            sets.sort_unstable();
            if known.insert(sets) {
                ways.push(Way { forced: steps.iter().all(|step| !step.beatable), steps, risk });
            }
        }
    }

    fn risk(&mut self, plan: &[Planned]) -> Result<f64, Stopped> {
        plan.iter().try_fold(0.0, |sum, planned| Ok(sum + (1.0 - sum) * self.step_risk(planned)?))
    }

    fn step_risk(&mut self, Planned { step, exposed }: &Planned) -> Result<f64, Stopped> {
        exposed.map_or(Ok(0.0), |moment| self.moves.threat.risk(moment.revolution, &step.play))
    }

    fn spell(&mut self, plan: &[Planned], mut hand: Hand) -> Result<Vec<Step>, Stopped> {
        let step = |planned: &Planned| {
            let play = planned.step.play.respelt(hand);
            hand = play.cards().missing(&hand);
            let answer =
                planned.exposed.and_then(|at| self.moves.threat.answer(at, &play).ok()?.cloned());
            let risk = self.step_risk(planned)?;
            Ok(Step { play, beatable: planned.exposed.is_some(), beaten_by: answer, risk })
        };
        plan.iter().map(step).collect()
    }
}
