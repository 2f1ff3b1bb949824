//! A stack of positions that are stored bit-sliced: one [`Lanes`] for each square, a lane for each
//! position.

use crate::kernel::{LANES, Lanes, WORDS, one_at_a_time};

/// Position `i` is lane `i % 512` of block `i / 512`. Lanes from `len` on hold rubbish.
pub(super) struct Pool {
    planes: Vec<Lanes>,
    squares: usize,
    len: usize,
}

impl Pool {
    /// A pool with one position, in which every square is open.
    pub(super) fn new(squares: usize) -> Self {
        Self { planes: vec![Lanes::ALL; 2 * squares], squares, len: 1 }
    }

    /// Moves the top positions, up to 512, into `planes`, and returns the lanes that they fill.
    #[inline(always)]
    pub(super) fn pop(&mut self, planes: &mut [Lanes]) -> Lanes {
        // Eight words in a row have different places in their blocks, so none needs to move.
        let start = 64 * self.len.div_ceil(64).saturating_sub(WORDS);
        let block = start / LANES;
        let from_upper = Lanes::first(start % LANES);
        let (lower, upper) = self.planes[block * self.squares..].split_at(self.squares);
        for ((plane, &lower), &upper) in planes.iter_mut().zip(lower).zip(upper) {
            *plane = lower & !from_upper | upper & from_upper;
        }
        let filled = std::mem::replace(&mut self.len, start) - block * LANES;
        Lanes::first(filled) & !from_upper | Lanes::first(filled.saturating_sub(LANES))
    }

    /// Pushes the positions in the `kept` lanes of `planes`, which it spoils.
    #[inline(always)]
    pub(super) fn push(&mut self, planes: &mut [Lanes], kept: Lanes) {
        let moves = packing_moves(kept);
        for plane in planes.iter_mut() {
            one_at_a_time();
            let mut packed = *plane & kept;
            for (step, &moving) in moves.iter().enumerate() {
                packed = packed
                    .zip(moving, |word, moving| word & !moving | (word & moving) >> (1 << step));
            }
            *plane = packed;
        }
        let room = (self.len / LANES + 3) * self.squares;
        if self.planes.len() < room {
            self.planes.resize(room, Lanes::NONE);
        }
        for word in (0..WORDS).filter(|&word| kept.0[word] != 0) {
            let (count, offset) = (kept.0[word].count_ones() as usize, self.len % 64);
            let older = (1 << offset) - 1;
            self.write(self.len / 64, planes, |old, plane| old & older | plane.0[word] << offset);
            if offset + count > 64 {
                self.write(self.len / 64 + 1, planes, |_, plane| plane.0[word] >> (64 - offset));
            }
            self.len += count;
        }
    }

    #[inline(always)]
    fn write(&mut self, word: usize, planes: &[Lanes], new: impl Fn(u64, &Lanes) -> u64) {
        let block = &mut self.planes[word / WORDS * self.squares..];
        for (stored, plane) in block.iter_mut().zip(planes) {
            one_at_a_time();
            stored.0[word % WORDS] = new(stored.0[word % WORDS], plane);
        }
    }
}

/// Which bits move down by 1, 2, 4 and so on, to pack the `kept` bits of each word at its low end.
#[inline(always)]
fn packing_moves(mut kept: Lanes) -> [Lanes; 6] {
    let mut moves = [Lanes::NONE; 6];
    // A bit moves as far as there are gaps below it: step k handles bit k of that number.
    let mut gaps = kept.zip(kept, |kept, _| !kept << 1);
    for (step, moving) in moves.iter_mut().enumerate() {
        let odd = gaps.zip(gaps, |gaps, _| (0..6).fold(gaps, |sum, k| sum ^ sum << (1 << k)));
        *moving = odd & kept;
        kept = kept.zip(*moving, |kept, moving| kept & !moving | moving >> (1 << step));
        gaps &= !odd;
    }
    moves
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// The positions in the given lanes, each as a number with one bit for each square.
    fn positions(planes: &[Lanes], lanes: Lanes) -> impl Iterator<Item = u32> {
        let position =
            |lane| planes.iter().fold(0, |all, p| all << 1 | u32::from(p.contains(lane)));
        (0..LANES).filter(move |&lane| lanes.contains(lane)).map(position)
    }

    #[test]
    fn what_is_pushed_is_popped() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut random = || Lanes(std::array::from_fn(|_| rng.next_u64()));
        let mut pool = Pool::new(20);
        let (mut pushed, mut popped) = (vec![(1 << 20) - 1], Vec::new());
        let mut planes = [Lanes::NONE; 20];
        for round in 0..60 {
            if round < 40 {
                planes.fill_with(&mut random);
                let kept = [random(), Lanes::ALL, random() & random(), Lanes::NONE][round % 4];
                pushed.extend(positions(&planes, kept));
                pool.push(&mut planes, kept);
            }
            if round % 3 == 2 || round >= 40 {
                let lanes = pool.pop(&mut planes);
                popped.extend(positions(&planes, lanes));
            }
        }
        pushed.sort_unstable();
        popped.sort_unstable();
        assert_eq!(pushed, popped);
    }
}
