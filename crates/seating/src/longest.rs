//! As many rounds as can be found in which nobody meets again.

use rand::Rng;

use crate::Round;
use crate::anneal::{Annealer, Goal, Score};
use crate::fixed::{self, MEND};
use crate::problem::Problem;
use crate::starts::starts;
use crate::work::Work;

/// There may be no round at all.
pub(crate) fn rounds(
    problem: &Problem,
    bound: usize,
    work: &mut Work,
    rng: &mut impl Rng,
) -> Vec<Round> {
    let starts = starts(problem, bound, work, rng).into_iter();
    let fresh = starts.map(|start| fresh_part(problem, start, work));
    let mut best = fresh.max_by_key(Vec::len).unwrap_or_default();
    let mut annealer = Annealer::new(problem, Goal::FewRepeats, best.clone(), work);
    // Wishes and a history can put fair rests out of reach.
    let is_fresh =
        |score: Score| score.repeats == 0 && (score.unfair_rests == 0 || !problem.is_plain());
    while best.len() < bound && (best.is_empty() || !work.is_over()) {
        annealer.add_round(work, rng);
        let mut outcome = annealer.outcome();
        for (cooling, part) in [(MEND, 200), (MEND, 20), (fixed::melt(problem, best.len()), 2)] {
            if !is_fresh(outcome.score) {
                outcome = work
                    .within(work.left() / part, |work| annealer.run(cooling, is_fresh, work, rng));
            }
        }
        if !is_fresh(outcome.score) {
            break;
        }
        best = outcome.rounds;
    }
    let best = Annealer::new(problem, Goal::FewRepeats, best, work).outcome();
    if !is_fresh(best.score) || problem.resting() > 0 {
        return best.rounds;
    }
    fixed::share_tables(problem, Goal::FewRepeats, best, work, rng).rounds
}

/// Those of the rounds that bring no repeat, and that share the rests as evenly as they were.
fn fresh_part(problem: &Problem, rounds: Vec<Round>, work: &mut Work) -> Vec<Round> {
    let mut annealer = Annealer::new(problem, Goal::FewRepeats, Vec::new(), work);
    let (unfair_rests, mut fair_length) = (annealer.score().unfair_rests, 0);
    for round in rounds {
        annealer.push(round);
        if annealer.score().repeats > 0 {
            annealer.remove(annealer.rounds.len() - 1);
        } else if annealer.score().unfair_rests <= unfair_rests {
            fair_length = annealer.rounds.len();
        }
    }
    annealer.rounds.truncate(fair_length);
    annealer.rounds
}
