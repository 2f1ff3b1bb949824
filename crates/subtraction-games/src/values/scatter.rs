//! The Grundy values of a set with many moves, in time that hardly grows with the number of values.
//!
//! The [sieve](crate::sieve) looks back along every move for every value, which is wasteful once most
//! words of a plane are empty. Here the work is done for each heap instead. The small moves, as far as
//! they lie close together, are a mask: a heap stamps it on the plane of its own value. Each of the
//! other moves marks the value that it leads to.

use fearless_simd::Level;

use crate::sieve::WORD;
use crate::simd::vectorized;

const BITS: usize = WORD as usize;
/// The value of the heaps below 0. No set that can be searched has so many moves.
const ABSENT: u16 = u16::MAX;
/// Heaps that mark their options together.
const TILE: usize = 16;
/// Words by which the planes advance before they are moved back.
const SLACK: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Scatter {
    level: Level,
    moves: Vec<u64>,
    /// Bit `64 + s` stands for the move s. The first and last words are empty.
    mask: Vec<u64>,
    /// The moves that are not in the mask.
    far: Vec<usize>,
    /// For each value, the heaps from which a move in the mask leads to it.
    planes: Vec<Vec<u64>>,
    /// For each value, the heaps of a tile from which a far move leads to it, a byte each.
    marks: Vec<[u8; TILE]>,
    /// The latest values: a word at least, and as many as the far moves reach.
    history: Vec<u16>,
    reached: u64,
}

impl Scatter {
    /// `moves` are in increasing order, and there are fewer than 65,535.
    pub(super) fn new(level: Level, moves: &[u64]) -> Self {
        // A word of the mask costs about as much as a far move.
        let saving = |count: usize| count as i64 - (moves[count - 1] / WORD) as i64;
        let in_first_word = moves.partition_point(|&take| take < WORD);
        let best = (in_first_word.max(1)..=moves.len()).max_by_key(|&count| saving(count));
        let (near, far) = moves.split_at(best.filter(|&count| saving(count) > 0).unwrap_or(0));
        let mut mask = vec![0; near.last().map_or(0, |take| take / WORD) as usize + 3];
        for take in near {
            mask[(take / WORD) as usize + 1] |= 1 << (take % WORD);
        }
        let far: Vec<usize> = far.iter().map(|&take| take as usize).collect();
        Self {
            level,
            moves: moves.to_vec(),
            mask,
            planes: Vec::new(),
            marks: vec![[0; TILE]; if far.is_empty() { 0 } else { 1 << u16::BITS }],
            history: vec![ABSENT; far.last().copied().unwrap_or(BITS)],
            far,
            reached: 0,
        }
    }

    pub(super) fn moves(&self) -> &[u64] {
        &self.moves
    }

    /// How many heaps are finished: a whole number of words.
    pub(super) fn reached(&self) -> u64 {
        self.reached
    }

    /// Whether every move has had its say, and the values are still so few that the sieve is quicker.
    pub(super) fn is_outrun(&self) -> bool {
        /// The sieve takes about this many pairs of a move and a value in the time of one far move.
        const PAIRS: usize = 72;
        self.reached >= 2 * self.moves[self.moves.len() - 1]
            && self.planes.len() * self.moves.len() < PAIRS * (self.far.len() + self.mask.len())
    }

    /// The values of the next 64 heaps.
    pub(super) fn next_word(&mut self) -> &[u16] {
        let kept = self.far.last().copied().unwrap_or(BITS);
        if self.history.len() >= 2 * kept + SLACK * BITS {
            self.history.drain(..self.history.len() - kept);
        }
        let place = (self.reached / WORD) as usize % SLACK;
        if place == 0 {
            for plane in &mut self.planes {
                plane.copy_within(SLACK.., 0);
                plane[self.mask.len()..].fill(0);
            }
        }
        self.mark_far_moves(place);
        let values = vectorized!(self.level, _simd => self.settle(place));
        self.history.extend(values);
        self.reached += WORD;
        &self.history[self.history.len() - BITS..]
    }

    /// Adds to word `place` of each plane the heaps from which a far move leads to its value.
    fn mark_far_moves(&mut self, place: usize) {
        /// Multiplying by this gathers the lowest bit of each byte in the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let Some(marks) = self.marks.first_chunk_mut::<{ 1 << u16::BITS }>() else { return };
        let playable = self.far.partition_point(|&take| (take as u64) < self.reached + WORD);
        for first in (0..BITS).step_by(TILE) {
            let start = self.history.len() + first;
            for take in &self.far[..playable] {
                for (lane, &value) in self.history[start - take..][..TILE].iter().enumerate() {
                    marks[usize::from(value)][lane] = 1;
                }
            }
            for (plane, marks) in self.planes.iter_mut().zip(marks.iter_mut()) {
                let bytes = u128::from_le_bytes(std::mem::take(marks));
                let [low, high] =
                    [bytes, bytes >> 64].map(|half| (half as u64).wrapping_mul(GATHER) >> 56);
                plane[place] |= (high << 8 | low) << first;
            }
        }
    }

    /// Gives each value in turn to the heaps of the word that are left, and have no move to it.
    #[inline(always)]
    fn settle(&mut self, place: usize) -> [u16; BITS] {
        let (mut values, mut open, mut value) = ([0; BITS], u64::MAX, 0);
        while open != 0 {
            if value == self.planes.len() {
                self.planes.push(vec![0; SLACK + self.mask.len()]);
            }
            let plane = &mut self.planes[value][place..];
            let mut free = open & !plane[0];
            while free != 0 {
                let heap = free.trailing_zeros();
                values[heap as usize] = value as u16;
                open ^= 1 << heap;
                free &= !((self.mask[1] | 1) << heap);
                let ahead = plane[1..].iter_mut().zip(&self.mask[1..]).zip(&self.mask[2..]);
                for ((word, low), high) in ahead {
                    // In two parts, since no shift may be by all 64 bits.
                    *word |= high << heap | low >> 1 >> (63 - heap);
                }
            }
            value += 1;
        }
        values
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{levels, plain_values, random_moves};

    #[test]
    fn every_instruction_set_gives_the_values_of_the_definition() {
        let mut sets = [random_moves(8, 8, 150, 300), random_moves(9, 12, 40, 3000)].concat();
        sets.extend([vec![1], vec![63], vec![64], vec![63, 64, 128, 192], vec![64, 65, 900]]);
        sets.push((1..=130).chain([1000, 2500]).collect());
        for moves in sets {
            let expected = plain_values(&moves, 200 * BITS);
            for level in levels() {
                let mut scatter = Scatter::new(level, &moves);
                for (word, values) in expected.chunks(BITS).enumerate() {
                    assert_eq!(scatter.next_word(), values, "{moves:?}, word {word}, {level:?}");
                }
            }
        }
    }
}
