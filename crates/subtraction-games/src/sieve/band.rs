//! The kernel of the sieve: eight planes, a word of each at every step.
//!
//! A plane can sieve a word only after the plane below has, so each runs [`LAG`] words behind the
//! one below. The lanes of a step are then independent, and the heaps left over move up one lane.

use fearless_simd::{Level, prelude::*, u64x4, u64x8};

use super::taps::{BITS, Settling, Tap, Taps};
use super::{WORD, straddle};
use crate::simd::vectorized;

pub(super) const LANES: usize = 8;
/// With two, passing heaps up a lane is not on the path from one step to the next.
pub(super) const LAG: usize = 2;

/// In place of a number of moves that is fixed at compile time.
const ANY: usize = usize::MAX;

/// What one step writes: lane v holds word `step - v * LAG` of plane v.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Row([u64; LANES]);

#[derive(Clone, Debug, Default)]
pub(super) struct Band {
    /// The first `len` are in use; the rest save clearing memory for each run.
    rows: Vec<Row>,
    len: usize,
    /// The heaps that each plane left over in the last steps, the oldest first.
    left_over: [Row; LAG],
}

impl Band {
    /// Starts with `rows` empty rows: no move leads below heap 0.
    pub(super) fn restart(&mut self, rows: usize) {
        self.make_room(rows);
        self.rows[..rows].fill(Row::default());
        (self.len, self.left_over) = (rows, Default::default());
    }

    fn make_room(&mut self, rows: usize) {
        if self.rows.len() < rows {
            self.rows.resize(rows, Row::default());
        }
    }

    pub(super) fn forget(&mut self, rows: usize) {
        self.rows.copy_within(rows..self.len, 0);
        self.len -= rows;
    }

    /// One lane, whose first row is word `first_word`.
    #[inline]
    pub(super) fn plane(&self, lane: usize, first_row: usize, first_word: u64) -> Plane<'_> {
        Plane { rows: &self.rows[first_row..self.len], lane, first_word }
    }

    /// Makes a step for each of `carries`: the heaps that the band below left over, which are
    /// replaced with those that this band leaves. The sieve has made `steps` before.
    pub(super) fn run(&mut self, level: Level, taps: &Taps, steps: u64, carries: &mut [u64]) {
        self.make_room(self.len + carries.len());
        vectorized!(level, simd => self.choose_kernel(simd, taps, steps, carries));
        self.len += carries.len();
    }

    /// With the counts of moves known their loops unroll, which doubles the speed.
    #[inline(always)]
    fn choose_kernel<S: Simd>(&mut self, simd: S, taps: &Taps, steps: u64, carries: &mut [u64]) {
        macro_rules! choose {
            ($vector:ident: $([$near:tt $middle:tt $far:tt])*) => {
                match (taps.near.len(), taps.middle.len(), taps.far.len()) {
                    $(($near, $middle, $far) => {
                        return self.kernel::<S, $vector<S>, { choose!($near) }, { choose!($middle) }, { choose!($far) }>(
                            simd, taps, steps, carries,
                        );
                    })*
                    #[allow(unreachable_patterns, reason = "only the last table covers everything")]
                    _ => {}
                }
            };
            (_) => { ANY };
            ($count:literal) => { $count };
        }
        // Three moves need three planes, and so half a row.
        choose!(u64x4: [3 0 0] [2 1 0] [2 0 1] [1 2 0] [1 1 1] [1 0 2] [0 3 0] [0 2 1] [0 1 2] [0 0 3]);
        choose!(u64x8:
            [0 0 _] [0 1 _] [0 2 _] [0 3 _] [0 _ _] [1 0 _] [1 1 _] [1 2 _] [1 3 _] [1 _ _]
            [2 0 _] [2 1 _] [2 2 _] [2 3 _] [2 _ _] [3 0 _] [3 1 _] [3 2 _] [3 _ _] [4 _ _] [_ _ _]
        );
    }

    #[inline(always)]
    fn kernel<
        S: Simd,
        V: SimdInt<S, Element = u64>,
        const NEAR: usize,
        const MIDDLE: usize,
        const FAR: usize,
    >(
        &mut self,
        simd: S,
        taps: &Taps,
        steps: u64,
        carries: &mut [u64],
    ) {
        // Moves that no heap allows yet would only read empty rows.
        let end = steps + carries.len() as u64;
        let is_playable = |[newer, _]: &[Tap; 2]| ((taps.reach - newer.place) as u64) < end;
        let far = &taps.far[..if FAR == ANY { taps.far.partition_point(is_playable) } else { FAR }];
        let mut copies = (Default::default(), Default::default(), Default::default());
        let near = nearby::<_, NEAR>(&taps.near, &mut copies.0);
        let middle = nearby::<_, MIDDLE>(&taps.middle, &mut copies.1);
        let far = nearby::<_, FAR>(far, &mut copies.2);
        let Taps { reach, settling, is_one_band, .. } = *taps;
        let is_one_band = is_one_band || V::LEN < LANES;

        let (rows, len) = (&mut self.rows[..], self.len);
        let (mut before_last, mut last): (V, V) =
            (rows[len - 2].load(simd), rows[len - 1].load(simd));
        let (mut older, mut newer): (V, V) =
            (self.left_over[0].load(simd), self.left_over[1].load(simd));
        for (row, carry) in (len..).zip(carries) {
            // A band on its own takes all heaps, and hands none on.
            let open = if is_one_band {
                older.shift_elements_right::<1>(u64::MAX)
            } else {
                older.shift_elements_right::<1>(std::mem::replace(carry, older[LANES - 1]))
            };

            let mut reached = !open;
            let earlier = if far.is_empty() { &[] } else { &rows[row - reach..][..reach] };
            for [up, down] in far {
                let high: V = earlier[up.place].load(simd);
                let low: V = earlier[down.place].load(simd);
                reached |= high << up.shift | low >> down.shift;
            }
            for &up in middle {
                // In two parts, since no shift may be by all 64 bits.
                reached |= last << up | before_last >> 1 >> (BITS - 1 - up);
            }
            for &take in near {
                reached |= last >> (BITS - take);
            }
            let taken = match settling {
                _ if NEAR == 0 => !reached,
                Settling::Rounds(1) => unreached(reached, !reached, near),
                Settling::Rounds(rounds) => {
                    let mut taken = !reached;
                    for _ in 0..rounds {
                        taken = unreached(reached, taken, near);
                    }
                    taken
                }
                Settling::Jumps { moves, lanes } => {
                    let mut free = !reached;
                    jump(&mut free.as_mut_slice()[..lanes], moves);
                    free
                }
            };

            rows[row].store(taken);
            (before_last, last) = (last, taken);
            (older, newer) = (newer, open ^ taken);
        }
        self.left_over[0].store(older);
        self.left_over[1].store(newer);
    }
}

/// `items`, moved into `copy` if their `COUNT` is known. The compiler can then see that no write to a
/// row changes them, and keeps them in registers.
#[inline(always)]
fn nearby<'a, T: Copy, const COUNT: usize>(items: &'a [T], copy: &'a mut [T; 4]) -> &'a [T] {
    if COUNT == ANY {
        return items;
    }
    copy[..COUNT].copy_from_slice(&items[..COUNT]);
    &copy[..COUNT]
}

impl Row {
    #[inline(always)]
    fn load<S: Simd, V: SimdInt<S, Element = u64>>(&self, simd: S) -> V {
        V::from_slice(simd, &self.0[..V::LEN])
    }

    #[inline(always)]
    fn store<S: Simd, V: SimdInt<S, Element = u64>>(&mut self, words: V) {
        words.store_slice(&mut self.0[..V::LEN]);
    }
}

/// The heaps that are not `reached`, and from which none of `moves` leads to one of `taken`.
#[inline(always)]
fn unreached<S: Simd, V: SimdInt<S, Element = u64>>(mut reached: V, taken: V, moves: &[u32]) -> V {
    for &take in moves {
        reached |= taken << take;
    }
    !reached
}

/// Takes the lowest free heap of each word, strikes out those that lead to it, and so on.
#[inline(always)]
fn jump(words: &mut [u64], moves: u64) {
    for word in words {
        let mut free = std::mem::take(word);
        while free != 0 {
            let heap = free.trailing_zeros();
            *word |= 1 << heap;
            free &= !((moves | 1) << heap);
        }
    }
}

/// The finished words of one plane.
#[derive(Clone, Copy)]
pub(crate) struct Plane<'a> {
    rows: &'a [Row],
    lane: usize,
    first_word: u64,
}

impl Plane<'_> {
    /// The words from word `first` on.
    #[inline]
    pub(crate) fn words(self, first: u64) -> impl Iterator<Item = u64> {
        self.rows[(first - self.first_word) as usize..].iter().map(move |row| row.0[self.lane])
    }

    /// Bit i tells whether heap `first + i` has the value of this plane.
    #[inline]
    pub(crate) fn bits(self, first: u64) -> u64 {
        let row = (first / WORD - self.first_word) as usize;
        straddle(self.rows[row].0[self.lane], self.rows[row + 1].0[self.lane], first % WORD)
    }

    /// Bit i tells whether heap `first + i` differs from the heap `shift` above it. `first` starts a word.
    #[inline]
    pub(crate) fn changes(self, first: u64, shift: u64) -> u64 {
        self.rows[(first / WORD - self.first_word) as usize].0[self.lane] ^ self.bits(first + shift)
    }
}
