//! Subtraction games as a careful programmer would write them without vectors or planes of bits.

/// The value of the heaps below 0, which takes a test out of the loop: no mex is this high.
const ABSENT: u8 = 63;

/// The mex loop: fills `values[from..]`, which has the largest move of values before it.
fn fill(moves: &[usize], values: &mut [u8], from: usize) {
    for heap in from..values.len() {
        let seen = moves.iter().fold(0u64, |seen, take| seen | 1 << values[heap - take]);
        values[heap] = seen.trailing_ones() as u8;
    }
}

/// Shows `read` the first `count` values, in pieces that stay in the cache, and returns the last 64.
pub(super) fn stream(moves: &[usize], count: usize, mut read: impl FnMut(&[u8])) -> Vec<u8> {
    const PIECE: usize = 1 << 14;
    let kept = moves[moves.len() - 1].max(64);
    let mut values = vec![ABSENT; kept + PIECE];
    for start in (0..count).step_by(PIECE) {
        let piece = PIECE.min(count - start);
        fill(moves, &mut values[..kept + piece], kept);
        read(&values[kept..kept + piece]);
        values.copy_within(piece..piece + kept, 0);
    }
    values[kept - 64..kept].to_vec()
}

/// The sum of the first `count` values, where they do not fit the bits of a word: each option stamps
/// its value with the heap.
pub(super) fn wide_sum(moves: &[usize], count: usize) -> u64 {
    let window = moves[moves.len() - 1];
    let mut values = vec![u16::MAX; window + count];
    let mut seen = vec![0u32; 1 << u16::BITS];
    for heap in window..values.len() {
        for take in moves {
            seen[usize::from(values[heap - take])] = heap as u32;
        }
        values[heap] = seen.iter().take_while(|&&stamp| stamp == heap as u32).count() as u16;
    }
    values[window..].iter().map(|&value| u64::from(value)).sum()
}

/// Stores the sequence, and makes it half as long again until its last window is found earlier in it.
#[derive(Default)]
pub(super) struct Search {
    values: Vec<u8>,
}

impl Search {
    pub(super) fn grundy_period(&mut self, moves: &[usize]) -> usize {
        let window = moves[moves.len() - 1];
        self.values.clear();
        self.values.resize(window, ABSENT);
        let mut heaps = 4 * window;
        loop {
            let from = self.values.len();
            self.values.resize(window + heaps, 0);
            fill(moves, &mut self.values, from);
            if let Some(period) = shift_of_last_window(&self.values[window..], window) {
                return period;
            }
            heaps += heaps / 2;
        }
    }

    /// The outcome period and pre-period, and the Grundy period and pre-period.
    pub(super) fn four_figures(&mut self, moves: &[usize]) -> [usize; 4] {
        let period = self.grundy_period(moves);
        let window = moves[moves.len() - 1];
        let values = &mut self.values[window..];
        let preperiod = start_of_repetition(values, period, values.len() - window - period);
        values.iter_mut().for_each(|value| *value = (*value).min(1));
        let outcome_period = shift_of_last_window(values, window).expect("it divides the other");
        let outcome_preperiod = start_of_repetition(values, outcome_period, preperiod);
        [outcome_period, outcome_preperiod, period, preperiod]
    }
}

fn shift_of_last_window(values: &[u8], window: usize) -> Option<usize> {
    let last = values.len() - window;
    // The last eight values, as one word, rule out most shifts.
    let tail = |shift: usize| values[..values.len() - shift].last_chunk::<8>();
    (1..=last).find(|&shift| {
        (window < 8 || tail(shift) == tail(0)) && values[last - shift..][..window] == values[last..]
    })
}

/// Walks back from `start`, where the repetition is known to hold.
fn start_of_repetition(values: &[u8], period: usize, start: usize) -> usize {
    (0..start).rfind(|&heap| values[heap] != values[heap + period]).map_or(0, |heap| heap + 1)
}

/// Brent's cycle finding, from ground to ground. Bit `s - 1` of `set` stands for the move s, and bit
/// i of the state says that the heap i + 1 above the current ground is sky.
pub(super) fn outcome_period(set: u64) -> usize {
    let (mut sky, mut landmark) = (set, set);
    let mut patience = 4;
    loop {
        let mut distance = 0;
        for _ in 0..patience {
            let jump = sky.trailing_ones() + 1;
            sky = sky >> jump | set;
            distance += jump as usize;
            if sky == landmark {
                return distance;
            }
        }
        (landmark, patience) = (sky, 2 * patience);
    }
}
