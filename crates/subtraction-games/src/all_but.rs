//! Games in which a move takes any amount but a few.
//!
//! Their values are placed one value at a time, as Sleator and Slusky do: the first heap without one
//! gets it, and so does each later one that can move to no heap that has it. What happens next
//! depends only on which heaps ahead are filled, so once that pattern repeats, everything does.

use crate::error::{Error, check_in, check_range};
use crate::{Set, Watch};

const MAX_EXCLUDED: u64 = 10_000;
const MAX_HEAPS: u64 = 50_000_000;
const UNFILLED: u32 = u32::MAX;

/// The proved pattern of an all-but game: from the pre-period on, G(n + period) = G(n) + saltus.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progression {
    /// The least such period.
    pub period: u64,
    /// The first heap from which it holds.
    pub preperiod: u64,
    /// What the values gain in a period.
    pub saltus: u64,
    /// Those up to the end of the first period.
    values: Vec<u32>,
}

impl Progression {
    /// That of the game in which a move takes any amount that is not `excluded`.
    ///
    /// # Errors
    ///
    /// An excluded amount is above 10,000, 50 million heaps show no period, or `watch` stops it.
    pub fn of(excluded: &Set, watch: Watch<'_>) -> Result<Self, Error> {
        check_range("an excluded amount", excluded.largest(), 1, MAX_EXCLUDED)?;
        let (reach, mut values, mut front) = (excluded.largest() as usize, Vec::new(), 0);
        // Brent's method: each pattern is compared with that at the last power of two.
        let (mut mark, mut found) = (None, None);
        for value in 0_u32.. {
            values.resize(front + reach + 2, UNFILLED);
            let pattern = Vec::from_iter(values[front..].iter().map(|&it| it == UNFILLED));
            match (&mark, found) {
                (_, Some((_, _, enough))) if front > enough => break,
                (Some((earlier, start, first)), None) if *earlier == pattern => {
                    found = Some((front - start, value - first, 2 * front - start + reach));
                }
                _ if value.is_power_of_two() => mark = Some((pattern, front, value)),
                _ => {}
            }
            check_range("the heaps that a period needs", front as u64, 0, MAX_HEAPS)?;
            check_in(watch, 0.0)?;
            let mut holders = vec![front];
            for heap in excluded.moves().map(|gap| front + gap as usize) {
                if values[heap] == UNFILLED
                    && holders.iter().all(|it| excluded.contains((heap - it) as u64))
                {
                    holders.push(heap);
                }
            }
            holders.into_iter().for_each(|heap| values[heap] = value);
            front += values[front..].iter().take_while(|&&it| it != UNFILLED).count();
        }
        let (period, saltus, _) = found.expect("the search ends only so");
        let last_exception =
            (0..front - period).rfind(|&heap| values[heap] + saltus != values[heap + period]);
        let preperiod = last_exception.map_or(0, |heap| heap + 1);
        values.truncate(preperiod + period);
        Ok(Self {
            period: period as u64,
            preperiod: preperiod as u64,
            saltus: saltus.into(),
            values,
        })
    }

    /// The Grundy value of a heap.
    pub fn value(&self, heap: u64) -> u64 {
        let rounds = heap.saturating_sub(self.preperiod) / self.period;
        u64::from(self.values[(heap - rounds * self.period) as usize]) + rounds * self.saltus
    }

    /// The heaps that have a value.
    pub(crate) fn heaps_of(&self, wanted: u64) -> impl Iterator<Item = u64> {
        (0..).zip(&self.values).filter_map(move |(heap, &value)| {
            let gain = wanted.checked_sub(value.into())?;
            let is_reached = gain == 0 || heap >= self.preperiod && gain % self.saltus == 0;
            is_reached.then(|| heap + gain / self.saltus * self.period)
        })
    }
}
