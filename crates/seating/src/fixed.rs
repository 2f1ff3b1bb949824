//! The best schedule of so many rounds.

use rand::Rng;

use crate::anneal::{Annealer, Cooling, Goal, Outcome, Score};
use crate::problem::Problem;
use crate::starts::starts;
use crate::work::Work;
use crate::{Round, alike};

/// Mends what does not fit in a design, and is too cold to melt the rest.
pub(crate) const MEND: Cooling = Cooling { from: 24, to: 10, unfairness: 3 };
/// All the temperatures at which schedules have been seen to set.
const SURVEY: Cooling = Cooling { from: 60, to: 11, unfairness: 3 };
const WARM: i32 = 36;
/// Trades repeats for fair tables now and then, in the hope of winning them back.
const SHARE: [Cooling; 2] =
    [Cooling { from: 14, to: 8, unfairness: 25 }, Cooling { from: 20, to: 10, unfairness: 60 }];

/// From disorder down to frost, which comes sooner when tables are crowded with old acquaintances.
pub(crate) fn melt(problem: &Problem, rounds: usize) -> Cooling {
    let (tables, size) = (problem.layout.len(), problem.layout[0]);
    let company = (problem.past.held.len() + rounds) * (size - 1);
    let is_crowded = size > tables || company >= problem.players;
    let (from, to) = if is_crowded { (42, 19) } else { (32, 13) };
    Cooling { from, to, unfairness: 3 }
}

/// `rounds` rounds with few repeats. The search ends if they are as few as `bound`, and all is fair.
pub(crate) fn few_repeats(
    problem: &Problem,
    rounds: usize,
    bound: u64,
    work: &mut Work,
    rng: &mut impl Rng,
) -> Vec<Round> {
    let is_enough = |score: Score| score.unfair_rests == 0 && score.repeats <= bound;
    let Found { mut best, unaided } =
        search(problem, Goal::FewRepeats, rounds, None, is_enough, work, rng);
    if let Some(shape) = problem.shape().filter(|_| problem.is_plain() && bound == 0)
        && !is_enough(best.score)
    {
        let found = alike::rounds(shape, rounds, work, rng).into_iter().take(rounds).collect();
        let annealer = completed(problem, Goal::FewRepeats, found, rounds, work, rng);
        best = better(best, annealer.outcome());
    }
    let best = work
        .within(work.left() / 2, |work| share_tables(problem, Goal::FewRepeats, best, work, rng));
    if best.score.unfair_tables == 0 {
        return best.rounds;
    }
    // A design less a few players can be far ahead of any search, and lopsided. Fair tables may cost
    // that lead, unless it has no repeat at all.
    let allowed = match best.score.repeats {
        0 => 0,
        repeats => repeats.max(unaided.unwrap_or(0)),
    };
    let mut annealer = Annealer::new(problem, Goal::FewRepeats, best.rounds.clone(), work);
    annealer.is_strict = true;
    let steps = work.left().min(200_000 * problem.players.pow(2) as u64);
    let fair = work.within(steps, |work| annealer.run(MEND, is_enough, work, rng));
    if fair.score.repeats <= allowed { fair.rounds } else { best.rounds }
}

pub(crate) struct Found {
    pub(crate) best: Outcome,
    /// The repeats that are left without the help of a design, if that was tried.
    unaided: Option<u64>,
}

/// Anneals from each start and from none, for most of the work that is left.
pub(crate) fn search(
    problem: &Problem,
    goal: Goal,
    rounds: usize,
    earlier: Option<Vec<Round>>,
    is_enough: impl Fn(Score) -> bool + Copy,
    work: &mut Work,
    rng: &mut impl Rng,
) -> Found {
    let percent = work.left() / 100;
    let run = |start: Vec<Round>, cooling, share: u64, work: &mut Work, rng: &mut _| {
        let mut annealer = completed(problem, goal, start, rounds, work, rng);
        work.within(share * percent, |work| annealer.run(cooling, is_enough, work, rng))
    };
    // Each start is looked at before any is worked on, since one may be perfect as it is.
    let starts = earlier.into_iter().chain(starts(problem, rounds, work, rng));
    let mut tried: Vec<_> = starts.map(|start| run(start, MEND, 0, work, rng)).collect();
    if !tried.iter().any(|outcome| is_enough(outcome.score)) {
        tried.push(run(Vec::new(), MEND, 0, work, rng));
    }
    tried.sort_by_key(|outcome| outcome.score);
    let mut best = tried[0].clone();
    for start in tried.into_iter().take(5) {
        if !is_enough(best.score) {
            best = better(best, run(start.rounds, MEND, 2, work, rng));
        }
    }
    let mut unaided: Option<u64> = None;
    let mut afresh = |cooling, share, work: &mut Work| {
        let is_wanted = !is_enough(best.score) && !work.is_over();
        let outcome = is_wanted.then(|| run(Vec::new(), cooling, share, work, rng))?;
        let found = (outcome.score, outcome.frost);
        unaided = unaided.into_iter().chain([outcome.score.repeats]).min();
        best = better(best.clone(), outcome);
        Some(found)
    };
    // A survey needs work enough to visit each round a few hundred times.
    let can_survey = percent > 40 * (problem.players.pow(2) as u64) * rounds as u64;
    let surveys = (0..2).filter(|_| can_survey).filter_map(|_| afresh(SURVEY, 4, work));
    match surveys.min() {
        // What sets while it is warm is a crystal. There are several kinds, so each run is a new draw.
        Some((_, frost)) if frost >= WARM => {
            let cooling = Cooling { from: frost + 8, to: frost - 6, ..SURVEY };
            (0..6).for_each(|_| _ = afresh(cooling, 12, work));
        }
        // The others freeze into a glass, which is the better the more slowly it cools.
        _ => _ = afresh(melt(problem, rounds), 72, work),
    }
    if !is_enough(best.score) && !work.is_over() {
        best = run(best.rounds, MEND, 5, work, rng);
    }
    Found { best, unaided }
}

/// Shares the small tables more fairly, where that costs no repeat.
pub(crate) fn share_tables(
    problem: &Problem,
    goal: Goal,
    mut best: Outcome,
    work: &mut Work,
    rng: &mut impl Rng,
) -> Outcome {
    let steps = (work.left() / 2).min(20_000 * (problem.players.pow(2) as u64));
    for cooling in SHARE {
        if best.score.unfair_tables > 0 {
            let mut annealer = Annealer::new(problem, goal, best.rounds, work);
            let is_fair = |score: Score| score.unfair_tables == 0;
            best = work.within(steps, |work| annealer.run(cooling, is_fair, work, rng));
        }
    }
    best
}

fn completed<'a>(
    problem: &'a Problem,
    goal: Goal,
    start: Vec<Round>,
    rounds: usize,
    work: &mut Work,
    rng: &mut impl Rng,
) -> Annealer<'a> {
    // A design that is too short serves best again, with its parts cast anew.
    let again = if problem.is_plain() && start.len() > 1 { rounds / start.len() } else { 1 };
    let mut annealer = Annealer::new(problem, goal, start.clone(), work);
    for _ in 1..again {
        let names = problem.random_round(&problem.past.slights, rng).seats;
        start.iter().for_each(|round| annealer.push(round.renamed(|p| Some(names[p as usize]))));
    }
    while annealer.rounds.len() < rounds {
        annealer.add_round(work, rng);
    }
    annealer
}

fn better(one: Outcome, other: Outcome) -> Outcome {
    std::cmp::min_by_key(one, other, |outcome| outcome.score)
}
