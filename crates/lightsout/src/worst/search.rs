//! Branch and bound for the heaviest presses that no quiet pattern shortens.

use std::collections::BTreeMap;

use crate::lightest::Part;
use crate::residues::add_multiple;

/// The lights of a part, by how often each generator presses them.
pub(super) type Classes = BTreeMap<Vec<u8>, Vec<usize>>;

/// How many lights of a class are pressed at least `times` times.
struct Unknown {
    times: u8,
    lights: i32,
    /// The quiet patterns that wrap those lights, in increasing order.
    wrapped_by: Vec<usize>,
}

/// What holds for the unknowns from some one to the last.
#[derive(Clone, Copy)]
struct Rest {
    /// The sum of their greatest values, and the part of that which no pattern wraps.
    all: i32,
    free: i32,
    /// In each run of this many patterns, at least `wraps` wrap each of the others. A run is a coset
    /// of the first generators, and classes are sorted so that later ones need ever fewer of those.
    run: usize,
    wraps: i32,
}

pub(super) struct Search {
    colors: i32,
    unknowns: Vec<Unknown>,
    rest: Vec<Rest>,
    /// For each pattern, how many more lights it may wrap, and how many the open unknowns could add.
    slack: Vec<i32>,
    reach: Vec<i32>,
    values: Vec<i32>,
    best: Vec<i32>,
    best_weight: i32,
    /// Only heavier presses than this are looked for.
    floor: i32,
    work: i64,
}

impl Search {
    pub(super) fn new(part: &Part, classes: &Classes) -> Self {
        let colors = part.colors;
        let (mut patterns, mut runs) = (vec![vec![0; classes.len()]], Vec::new());
        for (at, generator) in part.generators.iter().enumerate() {
            let term: Vec<u8> = classes.keys().map(|column| column[at]).collect();
            for earlier in 0..patterns.len() * usize::from(generator.order - 1) {
                let mut pattern = patterns[earlier].clone();
                add_multiple(&mut pattern, &term, 1, colors);
                patterns.push(pattern);
            }
            runs.push(patterns.len());
        }
        let (mut weights, mut reach) = (vec![0; patterns.len()], vec![0; patterns.len()]);
        let mut unknowns = Vec::new();
        for (class, lights) in classes.values().map(|lights| lights.len() as i32).enumerate() {
            for times in 1..colors {
                let wraps = |pattern: &usize| patterns[*pattern][class] + times == colors;
                let wrapped_by: Vec<usize> = (0..patterns.len()).filter(wraps).collect();
                for &pattern in &wrapped_by {
                    weights[pattern] += lights * i32::from(colors - times);
                    reach[pattern] += lights;
                }
                unknowns.push(Unknown { times, lights, wrapped_by });
            }
        }
        let (colors, values) = (i32::from(colors), vec![0; unknowns.len()]);
        Self {
            colors,
            rest: rests(&unknowns, &runs),
            unknowns,
            slack: weights.iter().map(|weight| weight / colors).collect(),
            reach,
            best: values.clone(),
            values,
            best_weight: 0,
            floor: 0,
            work: 0,
        }
    }

    /// The best values found, class by class, and a weight of at most `ceiling` that none exceed.
    pub(super) fn run(mut self, ceiling: u64, work: i64) -> (Vec<i32>, u64) {
        let mut ceiling = self.bound(0).min(ceiling as i32);
        self.work = work / 4;
        self.branch(0, 0, ceiling);
        if self.work > 0 {
            ceiling = self.best_weight;
        }
        // The higher the floor, the more is pruned, so the greatest weights are soon ruled out.
        self.work = work - work / 4;
        while self.work > 0 && self.best_weight < ceiling {
            self.floor = ceiling - 1;
            self.branch(0, 0, ceiling);
            ceiling -= i32::from(self.work > 0 && self.best_weight < ceiling);
        }
        (self.best, ceiling as u64)
    }

    /// The most that the unknowns from `at` can add: by any one constraint, and by the sum of a run.
    fn bound(&self, at: usize) -> i32 {
        let Rest { all, free, run, wraps } = self.rest[at];
        let (mut least, mut excess) = (i64::MAX, 0);
        for (slack, reach) in self.slack.chunks_exact(run).zip(self.reach.chunks_exact(run)) {
            let mut usable = 0;
            for (&slack, &reach) in slack.iter().zip(reach) {
                usable += i64::from(slack.min(reach));
                excess = excess.max(reach - slack);
            }
            least = least.min(usable);
        }
        (all - excess).min(free + (least / i64::from(wraps)).min(all.into()) as i32)
    }

    /// Tries the values of the unknown `at`, until the work is spent or `goal` is reached.
    fn branch(&mut self, at: usize, weight: i32, goal: i32) {
        if weight > self.best_weight {
            (self.best_weight, self.floor) = (weight, self.floor.max(weight));
            self.best.copy_from_slice(&self.values);
        }
        self.work -= self.slack.len() as i64 + 16;
        let ceiling = goal.min(weight + self.bound(at));
        if ceiling <= self.floor {
            return;
        }
        let Unknown { times, lights, ref wrapped_by } = self.unknowns[at];
        let most = if times == 1 { lights } else { self.values[at - 1] };
        let most = wrapped_by.iter().fold(most, |most, &pattern| most.min(self.slack[pattern]));
        // Evenly spread levels would meet every constraint exactly, so the best lie near them.
        let even = (lights * (self.colors - i32::from(times)) + self.colors / 2) / self.colors;
        let even = if wrapped_by.is_empty() { most } else { even.min(most) };
        let outwards = (0..=most).flat_map(|distance| [even - distance, even + distance + 1]);
        for value in outwards.filter(|value| (0..=most).contains(value)) {
            if self.work <= 0 || ceiling <= self.floor {
                break;
            }
            self.assign(at, value, lights);
            self.branch(at + 1, weight + value, goal);
            self.assign(at, -value, -lights);
        }
    }

    fn assign(&mut self, at: usize, value: i32, lights: i32) {
        self.values[at] += value;
        for &pattern in &self.unknowns[at].wrapped_by {
            self.slack[pattern] -= value;
            self.reach[pattern] -= lights;
        }
    }
}

/// The [`Rest`] from each unknown and from the end, with the shortest of `runs` that serves.
fn rests(unknowns: &[Unknown], runs: &[usize]) -> Vec<Rest> {
    let patterns = runs[runs.len() - 1];
    let mut fewest = Vec::from_iter(runs.iter().map(|&run| (run, run as i32)));
    let mut rest = Rest { all: 0, free: 0, run: patterns, wraps: 1 };
    let mut rests = vec![rest];
    for Unknown { lights, wrapped_by, .. } in unknowns.iter().rev() {
        rest.all += lights;
        if wrapped_by.is_empty() {
            rest.free += lights;
        } else {
            for (run, wraps) in &mut fewest {
                let mut counts = vec![0; patterns / *run];
                wrapped_by.iter().for_each(|pattern| counts[pattern / *run] += 1);
                *wraps = counts.into_iter().fold(*wraps, i32::min);
            }
            fewest.retain(|&(_, wraps)| wraps > 0);
            (rest.run, rest.wraps) = fewest[0];
        }
        rests.push(rest);
    }
    rests.reverse();
    rests
}
