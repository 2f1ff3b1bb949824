//! The theorem of Guy and Smith.
//!
//! Let a move take at most t stones. If G(n + p) = G(n) for e ≤ n < 2e + p + t, where e ≥ 1, then
//! that holds for every n ≥ e: any split of a larger heap has a part that can lose or gain p stones.

/// A proved period of the Grundy values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Period {
    /// The least one.
    pub period: usize,
    /// The first heap from which it holds.
    pub preperiod: usize,
}

impl Period {
    /// The period that these first values prove, if they prove one.
    pub(crate) fn proved_by(values: &[u16], largest_take: usize) -> Option<Self> {
        const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
        // With e + p = half, the values from there on must come earlier too. A rolling hash finds where.
        let half = values.len().checked_sub(largest_take)? / 2;
        let (tail, mix) = (&values[half..], |hash: u64, value: u16| {
            hash.wrapping_mul(BASE).wrapping_add(value.into())
        });
        let wanted = tail.iter().copied().rfold(0, mix);
        let (mut hash, leaving) = (wanted, BASE.wrapping_pow(tail.len() as u32));
        let period = (1..half).find(|&period| {
            let (start, end) = (half - period, values.len() - period);
            hash = mix(hash, values[start]).wrapping_sub(leaving.wrapping_mul(values[end].into()));
            hash == wanted && values[start..end] == *tail
        })?;
        let last_exception =
            (0..half - period).rfind(|&heap| values[heap] != values[heap + period]);
        Some(Self { period, preperiod: last_exception.map_or(0, |heap| heap + 1) })
    }

    /// The least heap with the same place in the sequence.
    pub(crate) fn fold(self, heap: u128) -> u128 {
        let start = self.preperiod as u128;
        heap.checked_sub(start).map_or(heap, |beyond| start + beyond % self.period as u128)
    }
}
