//! Tabu search: swap two players of a round, again and again, until no pair meets twice.
//!
//! With a rotation of the players imposed, each base round stands for all its turns, and pairs
//! that the rotation maps to each other count as one. The search is then many times smaller.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::designs::{Seats, Shape};
use crate::round::pairs;
use crate::work::Work;

/// How many seats in conflict are tried for each swap.
const SEATS_TRIED: usize = 12;

/// A rotation that leaves the last `fixed` players alone, and moves the rest in cycles of `order`.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    pub(super) order: usize,
    pub(super) fixed: usize,
}

impl Symmetry {
    pub(super) const NONE: Self = Self { order: 1, fixed: 0 };

    fn turn(self, player: usize, turns: usize, players: usize) -> usize {
        if player + self.fixed >= players {
            return player;
        }
        player - player % self.order + (player + turns) % self.order
    }
}

pub(super) struct Tabu {
    shape: Shape,
    symmetry: Symmetry,
    base: Vec<Seats>,
    /// The class of each pair of players, as a square table.
    class_of: Vec<u32>,
    /// The meetings in each class. One that must never meet starts at 1.
    meetings: Vec<u16>,
    /// The rests of each player in the base rounds, kept under the first player of a cycle.
    rests: Vec<i32>,
    /// Meetings past the first, over all classes.
    repeats: i32,
}

impl Tabu {
    pub(super) fn new(shape: Shape, symmetry: Symmetry, base: &[Seats], work: &mut Work) -> Self {
        let players = shape.players;
        let (mut class_of, mut meetings) = (vec![u32::MAX; players * players], Vec::new());
        for (a, b) in (0..players).flat_map(|a| (0..a).map(move |b| (a, b))) {
            if class_of[a * players + b] != u32::MAX {
                continue;
            }
            let mut comes_round_early = false;
            for turns in 0..symmetry.order {
                let [a, b] = [a, b].map(|player| symmetry.turn(player, turns, players));
                comes_round_early |= class_of[a * players + b] != u32::MAX;
                class_of[a * players + b] = meetings.len() as u32;
                class_of[b * players + a] = meetings.len() as u32;
            }
            meetings.push(comes_round_early.into());
        }
        work.done += 4 * class_of.len() as u64;
        let rests = vec![0; players];
        let mut tabu =
            Self { shape, symmetry, base: Vec::new(), class_of, meetings, rests, repeats: 0 };
        base.iter().for_each(|seats| tabu.push(seats.clone()));
        tabu
    }

    /// All the turns of all the base rounds.
    pub(super) fn rounds(&self) -> Vec<Seats> {
        let turned = |seats: &Seats, turns| {
            let turn = |&player| self.symmetry.turn(player as usize, turns, self.shape.players);
            seats.iter().map(|player| turn(player) as u32).collect()
        };
        let turns = |seats| (0..self.symmetry.order).map(move |turns| turned(seats, turns));
        self.base.iter().flat_map(turns).collect()
    }

    /// Adds a base round, filling each seat with a stranger to the table while there is one.
    pub(super) fn add_round(&mut self, work: &mut Work, rng: &mut impl Rng) {
        let mut seats: Seats = (0..self.shape.players as u32).collect();
        seats.shuffle(rng);
        seats.sort_by_key(|&player| -self.rests[self.cycle(player)]);
        for seat in 0..self.shape.seated() {
            let table = &seats[seat - seat % self.shape.table_size..seat];
            let stranger = seats[seat..self.shape.seated()].iter().position(|&player| {
                work.done += 2;
                table.iter().all(|&other| self.meetings[self.class(player, other)] == 0)
            });
            seats.swap(seat, seat + stranger.unwrap_or(0));
        }
        self.push(seats);
    }

    fn push(&mut self, seats: Seats) {
        for (a, b) in seats.chunks_exact(self.shape.table_size).flat_map(pairs) {
            self.meet(self.class(a, b));
        }
        for &player in &seats[self.shape.seated()..] {
            let cycle = self.cycle(player);
            self.rests[cycle] += 1;
        }
        self.base.push(seats);
    }

    /// Changes the base rounds from `first` on, for up to `steps`. Returns whether all is well.
    pub(super) fn repair(
        &mut self,
        first: usize,
        steps: u64,
        work: &mut Work,
        rng: &mut impl Rng,
    ) -> bool {
        let Shape { players, table_size } = self.shape;
        let end = work.done.saturating_add(steps);
        // The move at which each player may be moved again in each round.
        let mut thaw = vec![0; (self.base.len() - first) * players];
        let mut lowest = i32::MAX;
        for now in 1_u64.. {
            let unfairness = self.unfairness();
            let cost = self.repeats + unfairness;
            if cost == 0 || work.done >= end || work.is_over() {
                return cost == 0;
            }
            lowest = lowest.min(cost);
            let mut conflicts = self.conflicts(first);
            let (conflicts, _) = conflicts.partial_shuffle(rng, SEATS_TRIED);
            work.done += (table_size * (thaw.len() + 6 * conflicts.len() * players)) as u64;

            let (mut choice, mut least, mut ties) = (None, i32::MAX, 0_u32);
            for &mut (round, seat) in conflicts {
                let thaw = &thaw[(round - first) * players..];
                let frozen = |player: u32| thaw[player as usize] > now;
                let own_table = seat - seat % table_size;
                let player = self.base[round][seat];
                self.leave(round, seat, player);
                for other_seat in (0..own_table).chain(own_table + table_size..players) {
                    let other = self.base[round][other_seat];
                    let after = unfairness + self.cost_of_swap(round, seat, other_seat);
                    if after > least || (frozen(player) || frozen(other)) && after >= lowest {
                        continue;
                    }
                    ties = if after < least { 1 } else { ties + 1 };
                    least = after;
                    if rng.random_range(0..ties) == 0 {
                        choice = Some((round, seat, other_seat));
                    }
                }
                self.join(round, seat, player);
            }
            let Some((round, seat, other_seat)) = choice else { continue };
            let (player, other) = (self.base[round][seat], self.base[round][other_seat]);
            self.leave(round, seat, player);
            self.leave(round, other_seat, other);
            self.join(round, seat, other);
            self.join(round, other_seat, player);
            self.base[round].swap(seat, other_seat);
            for player in [player, other] {
                thaw[(round - first) * players + player as usize] = now + rng.random_range(2..6);
            }
        }
        unreachable!("the work runs out first")
    }

    /// The repeats, plus the rise in unfairness, after a swap. `seat` has been left already.
    fn cost_of_swap(&mut self, round: usize, seat: usize, other_seat: usize) -> i32 {
        let (player, other) = (self.base[round][seat], self.base[round][other_seat]);
        self.leave(round, other_seat, other);
        self.join(round, seat, other);
        self.join(round, other_seat, player);
        let mut cost = self.repeats;
        if seat.max(other_seat) >= self.shape.seated() && self.cycle(player) != self.cycle(other) {
            let step = if seat > other_seat { 1 } else { -1 };
            for (player, undone) in [(player, step), (other, -step)] {
                cost += self.unfairness_to(player, 0) - self.unfairness_to(player, undone);
            }
        }
        self.leave(round, other_seat, player);
        self.leave(round, seat, other);
        self.join(round, other_seat, other);
        cost
    }

    /// The rounds and seats of those who meet somebody again, or rest too much or too little.
    fn conflicts(&self, first: usize) -> Vec<(usize, usize)> {
        let mut conflicts = Vec::new();
        for (round, seats) in self.base.iter().enumerate().skip(first) {
            for (seat, &player) in seats.iter().enumerate() {
                let step = if seat < self.shape.seated() { 1 } else { -1 };
                let unfair = self.shape.resting() > 0
                    && self.unfairness_to(player, step) < self.unfairness_to(player, 0);
                let again = |other: usize| self.meetings[self.class(player, seats[other])] > 1;
                if unfair || self.neighbours(seat).any(again) {
                    conflicts.push((round, seat));
                }
            }
        }
        conflicts
    }

    fn unfairness(&self) -> i32 {
        let players = (0..self.shape.players as u32).filter(|_| self.shape.resting() > 0);
        let firsts = players.filter(|&player| self.cycle(player) == player as usize);
        firsts.map(|player| self.unfairness_to(player, 0)).sum()
    }

    /// How far outside the fair range a player's rests would be, with `more` in the base rounds.
    fn unfairness_to(&self, player: u32, more: i32) -> i32 {
        let Symmetry { order, fixed } = self.symmetry;
        let fewest = (self.base.len() * order * self.shape.resting() / self.shape.players) as i32;
        let turns = if player as usize + fixed >= self.shape.players { order as i32 } else { 1 };
        let rests = (self.rests[self.cycle(player)] + more) * turns;
        (fewest - rests).max(rests - fewest - 1).max(0)
    }

    fn cycle(&self, player: u32) -> usize {
        let player = player as usize;
        let order = self.symmetry.order;
        self.symmetry.turn(player, order - player % order, self.shape.players)
    }

    #[inline]
    fn class(&self, a: u32, b: u32) -> usize {
        self.class_of[a as usize * self.shape.players + b as usize] as usize
    }

    /// The other seats at a table. Those who rest have none.
    #[inline]
    fn neighbours(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        let start = seat - seat % self.shape.table_size;
        let end = start + self.shape.table_size;
        (start..if end <= self.shape.players { end } else { start }).filter(move |&o| o != seat)
    }

    #[inline]
    fn meet(&mut self, class: usize) {
        self.repeats += i32::from(self.meetings[class] > 0);
        self.meetings[class] += 1;
    }

    /// Counts `player` as being at `seat`, without writing that into the round.
    #[inline]
    fn join(&mut self, round: usize, seat: usize, player: u32) {
        for other in self.neighbours(seat) {
            self.meet(self.class(player, self.base[round][other]));
        }
        self.rest(seat, player, 1);
    }

    #[inline]
    fn leave(&mut self, round: usize, seat: usize, player: u32) {
        for other in self.neighbours(seat) {
            let class = self.class(player, self.base[round][other]);
            self.meetings[class] -= 1;
            self.repeats -= i32::from(self.meetings[class] > 0);
        }
        self.rest(seat, player, -1);
    }

    #[inline]
    fn rest(&mut self, seat: usize, player: u32, step: i32) {
        if seat >= self.shape.seated() {
            let cycle = self.cycle(player);
            self.rests[cycle] += step;
        }
    }
}
