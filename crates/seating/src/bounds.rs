//! What counting proves of every schedule for a problem.

use crate::problem::Problem;
use crate::round::pair_count;
use crate::{Roster, Round};

pub(crate) struct Bounds<'a> {
    problem: &'a Problem,
    /// How many of the open pairs have met 0, 1, 2, … times.
    pairs_by_meetings: Vec<u64>,
    /// The fewest meetings in a round that count.
    meetings_a_round: u64,
    /// The fewest pairs that two new rounds have in common.
    overlap: u64,
    /// The same for a new round, summed over the rounds held.
    overlap_with_past: u64,
    /// The most strangers that one player has yet to meet.
    most_strangers: usize,
}

impl<'a> Bounds<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Self {
        let players = problem.players;
        let (mut pairs_by_meetings, mut most_strangers) = (vec![pair_count(players)], players - 1);
        if !problem.is_plain() {
            let (met, mut strangers) = (problem.meetings(&[]), vec![0; players]);
            pairs_by_meetings = vec![0; problem.past.held.len() + 1];
            for (a, b) in problem.open_pairs() {
                let times = usize::from(met[a * players + b]);
                pairs_by_meetings[times] += 1;
                [a, b].into_iter().for_each(|player| strangers[player] += usize::from(times == 0));
            }
            most_strangers = strangers.into_iter().max().unwrap_or(0);
        }
        let joined: u64 = problem.wishes.joined().map(|party| pair_count(party.len())).sum();
        let meetings: u64 = problem.layout.iter().map(|&size| pair_count(size)).sum();
        let overlap = |sizes| least_overlap(sizes, problem).saturating_sub(joined);
        let sizes = |round: &Round| round.tables().map(<[u32]>::len).collect();
        Self {
            problem,
            pairs_by_meetings,
            meetings_a_round: meetings.saturating_sub(joined),
            overlap: overlap(problem.layout.clone()),
            overlap_with_past: problem.past.held.iter().map(sizes).map(overlap).sum(),
            most_strangers,
        }
    }

    /// No `rounds` rounds have fewer repeats.
    pub(crate) fn repeats(&self, rounds: usize) -> u64 {
        // A pair that meets m times is common to m(m − 1)/2 pairs of rounds.
        let by_rounds = pair_count(rounds) * self.overlap + rounds as u64 * self.overlap_with_past;
        by_rounds.max(self.by_pairs(rounds)).max(self.by_players(rounds))
    }

    /// At best, each meeting goes to a pair that has met the least.
    fn by_pairs(&self, rounds: usize) -> u64 {
        let (mut left, mut pairs, mut repeats) = (rounds as u64 * self.meetings_a_round, 0, 0);
        for (times, more) in self.pairs_by_meetings.iter().enumerate() {
            pairs += more;
            repeats += times as u64 * left.min(pairs);
            left -= left.min(pairs);
        }
        repeats + left * self.pairs_by_meetings.len() as u64 + fewest_pairs(left, pairs.max(1))
    }

    /// At best, the players have equal company, and each spreads it evenly over the others.
    fn by_players(&self, rounds: usize) -> u64 {
        let Problem { players, ref layout, ref wishes, .. } = *self.problem;
        if wishes.joins_any() {
            return 0;
        }
        let (players, rounds, company) = (players as u64, rounds as u64, layout[0] as u64 - 1);
        let slights = rounds * self.problem.example.slighted().count() as u64;
        let loss = if self.problem.resting() > 0 { company } else { 1 };
        let repeats = |slights: u64| {
            fewest_pairs((rounds * company).saturating_sub(slights * loss), players - 1)
        };
        let (each, extra) = (slights / players, slights % players);
        ((players - extra) * repeats(each) + extra * repeats(each + 1)).div_ceil(2)
    }

    /// No more rounds are free of repeats. `None` if counting sets no end to them.
    pub(crate) fn most_rounds(&self) -> Option<usize> {
        (0..=2 * Roster::MAX_PLAYERS).find(|&rounds| self.repeats(rounds + 1) > 0)
    }

    /// In fewer rounds not all open pairs can meet, however many tables there are.
    pub(crate) fn rounds_to_meet(&self) -> usize {
        let Problem { players, table_size: size, .. } = *self.problem;
        let most_a_round = (players / size) as u64 * pair_count(size) + pair_count(players % size);
        let by_pairs = self.pairs_by_meetings[0].div_ceil(most_a_round) as usize;
        let rounds = by_pairs.max(self.most_strangers.div_ceil(size - 1));
        if !self.problem.is_plain() || players <= size {
            return rounds;
        }
        // Whoever sits at a table smaller than this cannot make up for it in the other rounds.
        let smallest = players.saturating_sub((rounds - 1) * (size - 1));
        let is_too_tight = players / players.div_ceil(size) < smallest;
        // Two who are at different tables in the first round would need everybody at theirs in the second.
        (rounds + usize::from(is_too_tight)).max(3)
    }
}

/// The fewest pairs that share a box, with so many items in so many boxes.
fn fewest_pairs(items: u64, boxes: u64) -> u64 {
    let (each, extra) = (items / boxes, items % boxes);
    boxes * (each * each.saturating_sub(1) / 2) + extra * each
}

/// The fewest pairs from tables of these sizes that share a table again in a new round.
fn least_overlap(mut sizes: Vec<usize>, problem: &Problem) -> u64 {
    for _ in 0..problem.resting() {
        sizes.iter_mut().max().into_iter().for_each(|size| *size = size.saturating_sub(1));
    }
    sizes.iter().map(|&size| fewest_pairs(size as u64, problem.layout.len() as u64)).sum()
}
