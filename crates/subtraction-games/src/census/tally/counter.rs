//! Filling a tally from one block, in less time than it took to find the periods.

use std::collections::BTreeMap;

use super::{Longest, MOST_COUNTEREXAMPLES, Row, Tally, add_counts};
use crate::census::Entry;
use crate::census::subsets::from_bits;
use crate::formula::fits_ward;
use crate::{PairSum, Set};

/// Periods below this are counted in an array.
const COMMON: usize = 1 << 12;

/// Takes sets in the order of the census.
#[derive(Default)]
pub(in crate::census) struct Counter {
    tally: Tally,
    largest: u64,
    /// How many sets so far have had that largest move.
    sets: u64,
    outcome: Column,
    grundy: Column,
    patterns: [u64; 8],
}

/// The periods of one of the two sequences.
struct Column {
    common: Vec<u64>,
    rare: BTreeMap<u64, u64>,
    longest: Option<Longest>,
}

impl Counter {
    pub(in crate::census) fn count_entry(&mut self, entry: &Entry) {
        let set = || Set::of_valid(entry.moves.iter().copied());
        self.enter_row(entry.moves[entry.moves.len() - 1], 1);
        self.outcome.count(entry.outcome.period() as u64, set);
        if let Some(period) = entry.grundy.map(|grundy| grundy.period() as u64) {
            self.grundy.count(period, set);
            if let Ok(triple) = entry.moves.try_into() {
                self.test_ward(triple, period);
            }
        }
    }

    pub(in crate::census) fn count_bit_sets(
        &mut self,
        sets: &[u32],
        outcome: &[u32],
        grundy: Option<&[u32]>,
    ) {
        let mut start = 0;
        while let Some(first) = sets.get(start) {
            let end = sets.partition_point(|bits| bits.ilog2() <= first.ilog2());
            let row = &sets[start..end];
            self.enter_row((first.ilog2() + 1).into(), row.len() as u64);
            self.outcome.count_all(row, &outcome[start..end]);
            if let Some(grundy) = grundy {
                self.grundy.count_all(row, &grundy[start..end]);
            }
            start = end;
        }
        for (&bits, &period) in sets.iter().zip(grundy.unwrap_or_default()) {
            if bits.count_ones() == 3 {
                let mut moves = from_bits(bits);
                self.test_ward([(); 3].map(|()| moves.next().unwrap_or_default()), period.into());
            }
        }
    }

    fn enter_row(&mut self, largest: u64, sets: u64) {
        if largest != self.largest {
            self.close_row();
            self.largest = largest;
        }
        self.sets += sets;
    }

    fn close_row(&mut self) {
        if let Some(outcome) = self.outcome.longest.take() {
            let (sets, grundy) = (std::mem::take(&mut self.sets), self.grundy.longest.take());
            self.tally.add_row(self.largest, Row { sets, outcome, grundy });
        }
    }

    fn test_ward(&mut self, moves: [u64; 3], period: u64) {
        let Some(fits) = fits_ward(moves, period) else { return };
        self.patterns[PairSum::pattern(moves, period)] += 1;
        let ward = &mut self.tally.ward;
        ward.failures += u64::from(!fits);
        if !fits && ward.counterexamples.len() < MOST_COUNTEREXAMPLES {
            ward.counterexamples.push(Set::of_valid(moves));
        }
    }

    pub(in crate::census) fn finish(mut self) -> Tally {
        self.close_row();
        let names = (0..).map(|pattern| PairSum::pattern_name(pattern).to_owned());
        add_counts(&mut self.tally.ward.pair_sums, names.take(8).zip(self.patterns));
        Tally {
            outcome_histogram: self.outcome.histogram(),
            grundy_histogram: self.grundy.histogram(),
            ..self.tally
        }
    }
}

impl Default for Column {
    fn default() -> Self {
        Self { common: vec![0; COMMON], rare: BTreeMap::new(), longest: None }
    }
}

impl Column {
    #[inline]
    fn count(&mut self, period: u64, set: impl FnOnce() -> Set) {
        match usize::try_from(period).ok().and_then(|period| self.common.get_mut(period)) {
            Some(sets) => *sets += 1,
            None => *self.rare.entry(period).or_default() += 1,
        }
        match &mut self.longest {
            Some(longest) if period < longest.period => {}
            Some(longest) if period == longest.period => longest.sets += 1,
            _ => self.longest = Some(Longest { period, sets: 1, first_set: set() }),
        }
    }

    fn count_all(&mut self, sets: &[u32], periods: &[u32]) {
        // Nearly every period is too short to be a record or rare, and costs one increment.
        let mut dull = 0;
        for (&bits, &period) in sets.iter().zip(periods) {
            if period < dull {
                self.common[period as usize] += 1;
            } else {
                self.count(period.into(), || Set::of_valid(from_bits(bits)));
                dull = period.min(COMMON as u32);
            }
        }
    }

    fn histogram(mut self) -> BTreeMap<u64, u64> {
        add_counts(&mut self.rare, (0..).zip(self.common));
        self.rare
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_counterexample_would_be_reported() {
        let mut counter = Counter::default();
        counter.count_bit_sets(&[0b1100_0100], &[4], Some(&[4]));
        let mut total = Tally::default();
        total.add(counter.finish());
        assert_eq!((total.ward().tested(), total.ward().failures()), (1, 1));
        assert_eq!(total.ward().counterexamples(), [Set::of_valid([3, 7, 8])]);
    }
}
