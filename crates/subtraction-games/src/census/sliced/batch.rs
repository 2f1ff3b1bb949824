//! As many games as a vector has bits, played in step.
//!
//! For each move, one vector says which games have it; for each heap and value, one says in which
//! games the heap has that value. A heap of every game is then a few hundred ANDs and ORs.
//!
//! Values are kept in Gray code, where a step up to the next value flips a single digit.

use fearless_simd::prelude::*;

use super::MOST;

/// Shifts that are tried in one pass over the landmark: their sums just fit in the registers.
const SHIFTS: usize = 8;

/// Bit b of lane l belongs to game `b * LEN + l`.
pub(super) struct Batch<S: Simd, const WIDTH: usize, const DIGITS: usize> {
    none: S::u32s,
    playing: S::u32s,
    largest_move: usize,
    /// The moves that every game has, as places in the window below a heap.
    shared: Vec<usize>,
    /// The other moves, each with the games that have it.
    partial: Vec<(usize, S::u32s)>,
    /// Each digit of the heaps of the window before the last, and of the last.
    codes: [[S::u32s; 2 * MOST]; DIGITS],
    /// For the same heaps, the games that give them each of the `WIDTH` values in hand.
    planes: [[S::u32s; WIDTH]; 2 * MOST],
}

impl<S: Simd, const WIDTH: usize, const DIGITS: usize> Batch<S, WIDTH, DIGITS> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let none = S::u32s::splat(simd, 0);
        let (shared, partial) = (Vec::new(), Vec::new());
        let (codes, planes) = ([[none; _]; _], [[none; _]; _]);
        Self { none, playing: none, largest_move: 0, shared, partial, codes, planes }
    }

    /// Takes up other games: `moves[s - 1]` are those that have the move s.
    #[inline(always)]
    pub(super) fn set_games(&mut self, moves: &[S::u32s; MOST]) {
        (self.playing, self.largest_move) = (self.none, 0);
        for &games in moves {
            self.playing |= games;
        }
        self.shared.clear();
        self.partial.clear();
        // The least moves go last, since they wait for the heaps just played.
        for (place, &games) in moves.iter().rev().enumerate() {
            if !any::<S>(games) {
                continue;
            }
            self.largest_move = self.largest_move.max(MOST - place);
            if any::<S>(games ^ self.playing) {
                self.partial.push((place, games));
            } else {
                self.shared.push(place);
            }
        }
    }

    /// Plays the first window.
    #[inline(always)]
    pub(super) fn begin(&mut self) {
        // The heaps below 0 are in no plane.
        self.planes[..MOST].fill([self.none; WIDTH]);
        self.play_window(true);
    }

    /// Lists the games whose window has not returned.
    #[inline(always)]
    pub(super) fn list_playing(&self, games: &mut Vec<usize>) {
        games.clear();
        for (lane, mut bits) in self.playing.as_slice().iter().copied().enumerate() {
            while bits != 0 {
                games.push(bits.trailing_zeros() as usize * S::u32s::LEN + lane);
                bits &= bits - 1;
            }
        }
    }

    /// One digit of the heaps of the last window.
    #[inline(always)]
    pub(super) fn window(&self, digit: usize) -> [S::u32s; MOST] {
        *self.codes[digit].last_chunk().expect("two windows are kept")
    }

    #[inline(always)]
    pub(super) fn set_window(&mut self, digit: usize, heaps: [S::u32s; MOST]) {
        self.codes[digit][MOST..].copy_from_slice(&heaps);
    }

    /// Plays on for `patience` windows at most. For each game in which the present window returns,
    /// gives the binary digits of one less than the least shift at which it does.
    #[inline(always)]
    pub(super) fn await_return(&mut self, patience: usize) -> [S::u32s; MOST] {
        let mut landmark = [[self.none; MOST]; DIGITS];
        for (digit, heaps) in landmark.iter_mut().enumerate() {
            *heaps = self.window(digit);
        }
        let mut periods = [self.none; MOST];
        for played in (0..patience).map(|windows| windows * MOST) {
            self.play_window(false);
            let digits = self.digits_in_use(&landmark);
            for passed in (0..MOST).step_by(SHIFTS) {
                let differences = self.differences(&landmark[..digits], passed + 1);
                let before = self.playing;
                for (offset, differing) in differences.into_iter().enumerate() {
                    add_bits::<S>(&mut periods, offset, self.playing & !differing);
                    self.playing &= differing;
                }
                add_bits::<S>(&mut periods, played + passed, before ^ self.playing);
            }
            if !any::<S>(self.playing) {
                break;
            }
        }
        periods
    }

    /// The top digit is seldom needed.
    #[inline(always)]
    fn digits_in_use(&self, landmark: &[[S::u32s; MOST]; DIGITS]) -> usize {
        let mut top = self.none;
        for heaps in [&landmark[DIGITS - 1][..], &self.codes[DIGITS - 1]] {
            for &games in heaps {
                top |= games;
            }
        }
        DIGITS - usize::from(!any::<S>(top))
    }

    /// The games that differ from `landmark`, `first` heaps after the window before the last and so on.
    #[inline(always)]
    fn differences(&self, landmark: &[[S::u32s; MOST]], first: usize) -> [S::u32s; SHIFTS] {
        let (mut differences, start) = ([self.none; SHIFTS], MOST - self.largest_move);
        for (then, now) in landmark.iter().zip(&self.codes) {
            for (&then, now) in then[start..].iter().zip(now[start + first..].windows(SHIFTS)) {
                for shift in 0..SHIFTS {
                    differences[shift] |= then ^ now[shift];
                }
            }
        }
        differences
    }

    /// Finds the values of the next window, in the games that are still playing.
    #[inline(always)]
    fn play_window(&mut self, is_first: bool) {
        for heaps in &mut self.codes {
            heaps.copy_within(MOST.., 0);
            heaps[MOST..].fill(self.none);
        }
        // For each heap, the games in which every value so far is that of an option.
        let mut open = [self.playing; MOST];
        for lowest in (0..(1 << DIGITS) - 1).step_by(WIDTH) {
            if !is_first {
                self.decode(lowest);
            }
            let mut left = self.none;
            for (heap, open) in open.iter_mut().enumerate() {
                self.planes[MOST + heap] = if WIDTH == 1 || any::<S>(*open) {
                    let reached = self.reached(heap);
                    self.settle(heap, lowest, open, reached)
                } else {
                    [self.none; WIDTH]
                };
                left |= *open;
            }
            if !any::<S>(left) {
                break;
            }
        }
    }

    /// Fills the planes of the values from `lowest` on, in the window before the last.
    #[inline(always)]
    fn decode(&mut self, lowest: usize) {
        let low_digits = WIDTH.ilog2() as usize;
        let mut flips = [self.none; DIGITS];
        for (digit, flip) in flips.iter_mut().enumerate() {
            *flip = if gray(lowest) >> digit & 1 == 0 { !self.none } else { self.none };
        }
        for (heap, values) in self.planes[..MOST].iter_mut().enumerate() {
            // The code of a sum without carries is the exclusive or of the codes.
            for (offset, games) in values.iter_mut().enumerate() {
                *games = !self.none;
                for digit in (0..DIGITS).rev() {
                    let same = self.codes[digit][heap] ^ flips[digit];
                    let is_flipped = digit < low_digits && gray(offset) >> digit & 1 == 1;
                    *games &= if is_flipped { !same } else { same };
                }
            }
        }
    }

    /// The games in which a move leads to each of the values in hand from `heap`.
    #[inline(always)]
    fn reached(&self, heap: usize) -> [S::u32s; WIDTH] {
        let window = &self.planes[heap..heap + MOST];
        let mut reached = [self.none; WIDTH];
        for &place in &self.shared {
            for (reached, &option) in reached.iter_mut().zip(&window[place % MOST]) {
                *reached |= option;
            }
        }
        for &(place, games) in &self.partial {
            for (reached, &option) in reached.iter_mut().zip(&window[place % MOST]) {
                *reached |= games & option;
            }
        }
        reached
    }

    /// Gives `heap`, in the `open` games, the first value from `lowest` on that is not `reached`.
    #[inline(always)]
    fn settle(
        &mut self,
        heap: usize,
        lowest: usize,
        open: &mut S::u32s,
        reached: [S::u32s; WIDTH],
    ) -> [S::u32s; WIDTH] {
        let mut values = [self.none; WIDTH];
        for offset in 0..WIDTH {
            values[offset] = *open & !reached[offset];
            *open &= reached[offset];
            let next = if offset + 1 < WIDTH { offset + 1 } else { lowest + WIDTH };
            if let Some(heaps) = self.codes.get_mut(next.trailing_zeros() as usize) {
                heaps[MOST + heap] ^= *open;
            }
        }
        values
    }
}

/// Sets the binary digits of `number` in `games`.
#[inline(always)]
fn add_bits<S: Simd>(digits: &mut [S::u32s; MOST], mut number: usize, games: S::u32s) {
    while number != 0 {
        digits[number.trailing_zeros() as usize] |= games;
        number &= number - 1;
    }
}

fn gray(value: usize) -> usize {
    value ^ value >> 1
}

#[inline(always)]
fn any<S: Simd>(games: S::u32s) -> bool {
    !games.simd_eq(0).all_true()
}
