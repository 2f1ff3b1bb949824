//! The next Grundy values, by the sparse space.
//!
//! In most games there is a mask in which nearly every value has an odd number of bits. Those values
//! are *common*, and the others *rare*. A split has a common value only if one part is rare, so the
//! few rare heaps show the least common value that is no option. That is the heap's value, unless a
//! lower rare one is no option either.
//!
//! So a block of values is guessed to be common, and then verified in vectors. For each rare value
//! there are *witnesses*: parts which have often left a split of that value.

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};

use crate::Game;

const BLOCK: usize = 64;
/// How many blocks or single heaps one call computes.
const STRIDE: usize = 16;
/// Blocks are guessed only so far beyond the last rare heap.
const CALM: usize = 32;
const WITNESSES: usize = 256;

/// A flag for each value. Only the start is in use, and the rest spares a check of bounds.
type Flags = [u8; 1 << 16];

#[derive(Clone, Debug)]
pub(crate) struct Sparse {
    pub(crate) game: Game,
    pub(crate) values: Vec<u16>,
    level: Level,
    /// The amounts after which a heap may be split.
    splits: Vec<usize>,
    /// How many heaps had each value when the mask was chosen. Its length is a power of two.
    counts: Vec<i64>,
    /// 1 for each rare value below that length.
    is_rare: Vec<u8>,
    rare_heaps: Vec<(u32, u16)>,
    /// For each value: how far below the heap the other part is, and the value that it needs.
    witnesses: Vec<VecDeque<(u32, u16)>>,
    next_survey: usize,
    /// The splits with a rare part, of each of the last few sizes; and one more for the options.
    rows: Vec<Box<Flags>>,
    /// For each size of a block in turn, the splits whose other part comes before the block.
    far: Box<Flags>,
}

impl Sparse {
    pub(crate) fn new(game: Game, values: Vec<u16>, level: Level) -> Self {
        let row = |_| vec![0; 1 << 16].try_into().expect("it has that length");
        let (rows, splits) = (
            (0..=(game.largest_take() + 1).next_power_of_two()).map(row).collect(),
            game.takes(2).collect(),
        );
        let (counts, is_rare, rare_heaps, witnesses) = Default::default();
        let mut sparse = Self {
            game,
            values,
            level,
            splits,
            counts,
            is_rare,
            rare_heaps,
            witnesses,
            next_survey: 0,
            rows,
            far: row(0),
        };
        sparse.survey();
        sparse
    }

    pub(crate) fn is_full(&self) -> bool {
        self.counts.len() > 1 << 15
    }

    /// Chooses the mask that leaves the fewest rare heaps, by a Walsh-Hadamard transform.
    fn survey(&mut self) {
        let highest = self.values.iter().fold(0, |all, &value| all | usize::from(value));
        self.counts = vec![0; (highest + 1).next_power_of_two().max(16)];
        self.values.iter().for_each(|&value| self.counts[usize::from(value)] += 1);
        let mut excess = self.counts.clone();
        for bit in (0..excess.len().ilog2()).map(|place| 1 << place) {
            for low in (0..excess.len()).filter(|low| low & bit == 0) {
                (excess[low], excess[low | bit]) =
                    (excess[low] + excess[low | bit], excess[low] - excess[low | bit]);
            }
        }
        let mask = (0..excess.len()).min_by_key(|&mask| excess[mask]).unwrap_or_default();
        self.is_rare =
            (0..excess.len()).map(|value| u8::from((value & mask).count_ones() % 2 == 0)).collect();
        let heaps = (0..).zip(self.values.iter().copied()).skip(1);
        self.rare_heaps = heaps
            .filter(|&(_, value)| self.is_rare[usize::from(value)] == 1 && !self.splits.is_empty())
            .collect();
        self.witnesses = vec![VecDeque::new(); excess.len()];
        self.next_survey = 2 * self.values.len();
    }

    /// Adds at least one value.
    pub(crate) fn advance(&mut self) {
        dispatch!(self.level, _ => self.stride());
    }

    #[inline(always)]
    fn stride(&mut self) {
        for _ in 0..STRIDE {
            let last_rare = self.rare_heaps.last().map_or(0, |it| it.0 as usize);
            let is_calm =
                !self.splits.is_empty() && self.values.len() > (last_rare + CALM).max(4 * BLOCK);
            if !(is_calm && self.add_block()) {
                self.add_one();
            }
            if self.values.len() >= self.next_survey {
                return self.survey();
            }
        }
    }

    #[inline(always)]
    fn mark_rare_splits(&mut self, size: usize) {
        self.mark_near_splits(size, self.rare_heaps.len());
    }

    /// Marks the splits with one of the first so many rare heaps, and gives their row.
    #[inline(always)]
    fn mark_near_splits(&mut self, size: usize, near: usize) -> usize {
        let place = size & (self.rows.len() - 2);
        let (row, parts) = (&mut *self.rows[place], &self.values[..size.min(self.values.len())]);
        row[..self.is_rare.len()].fill(0);
        for &(heap, value) in &self.rare_heaps[..near] {
            match parts.get(size.wrapping_sub(heap as usize)) {
                Some(other) if (heap as usize) < size => row[usize::from(value ^ other)] = 1,
                _ => break,
            }
        }
        place
    }

    /// Fills `far` for the sizes from `first`, and says how many rare heaps are too small for that.
    /// One rare heap meets a run of values, so the places to mark are worked out in vectors.
    #[inline(always)]
    fn mark_far_splits(&mut self, first: usize) -> usize {
        let width = self.is_rare.len();
        let near = self.rare_heaps.partition_point(|it| (it.0 as usize) < BLOCK);
        let Some(used) = self.far.get_mut(..BLOCK * width) else { return self.rare_heaps.len() };
        used.fill(0);
        let far = &mut *self.far;
        let starts: [u16; BLOCK] = std::array::from_fn(|lane| (lane * width) as u16);
        for &(heap, value) in &self.rare_heaps[near..] {
            let others: &[u16; BLOCK] =
                self.values[first - heap as usize..].first_chunk().expect("it is a block");
            let places: [u16; BLOCK] =
                std::array::from_fn(|lane| starts[lane] ^ others[lane] ^ value);
            // Otherwise the compiler merges the two loops, and works out each place alone.
            for &place in std::hint::black_box(&places) {
                far[usize::from(place)] = 1;
            }
        }
        near
    }

    /// The least common value that is no option of the next heap, or else the first that has not
    /// been seen. The rows must be marked. It leaves the known options in the last of them.
    #[inline(always)]
    fn least_common(&mut self) -> usize {
        let (heap, width, ring) = (self.values.len(), self.is_rare.len(), self.rows.len() - 1);
        let (rows, [options]) = self.rows.split_at_mut(ring) else {
            unreachable!("one row is left")
        };
        options[..width].fill(0);
        for size in self.splits.iter().filter_map(|&take| heap.checked_sub(take)) {
            options[..width]
                .iter_mut()
                .zip(&rows[size & (ring - 1)][..width])
                .for_each(|(flag, more)| *flag |= more);
        }
        self.game.unsplit(&self.values, |value| options[usize::from(value)] = 1);
        let words = options[..width].as_chunks().0.iter().zip(self.is_rare.as_chunks().0);
        let gaps = words.map(|(&a, &b)| {
            (u64::from_le_bytes(a) | u64::from_le_bytes(b)) ^ 0x0101_0101_0101_0101
        });
        (0..)
            .step_by(8)
            .zip(gaps)
            .find(|it| it.1 != 0)
            .map_or(width, |(start, gaps)| start + gaps.trailing_zeros() as usize / 8)
    }

    #[inline(always)]
    fn add_one(&mut self) {
        let heap = self.values.len();
        for index in 0..self.splits.len() {
            if let Some(size) = heap.checked_sub(self.splits[index]) {
                self.mark_rare_splits(size);
            }
        }
        let common = self.least_common();
        let options = self.rows.last_mut().expect("there are rows");
        let mut value = 0;
        // The parts grow in runs that double, until no lower value is missing.
        for run in (0..).map(|round| ((32_usize << round) - 31)..(64 << round) - 31) {
            value = (value..common).find(|&value| options[value] == 0).unwrap_or(common);
            if value == common || run.start > heap / 2 {
                break;
            }
            for size in self.splits.iter().filter_map(|&take| heap.checked_sub(take)) {
                let parts = run.start..run.end.min(size / 2 + 1);
                parts.for_each(|part| {
                    options[usize::from(self.values[part] ^ self.values[size - part])] = 1
                });
            }
        }
        self.values.push(value as u16);
        match self.is_rare.get(value) {
            Some(1) if !self.splits.is_empty() => self.rare_heaps.push((heap as u32, value as u16)),
            Some(_) => {}
            None => self.next_survey = 0,
        }
    }

    /// Adds the values of a block up to the first that is not common, and says whether that is all.
    #[inline(always)]
    fn add_block(&mut self) -> bool {
        let (start, least) = (self.values.len(), self.splits[0]);
        (start - self.game.largest_take()..start - least)
            .for_each(|size| self.mark_rare_splits(size));
        let (near, width) = (self.mark_far_splits(start - least), self.is_rare.len());
        for lane in 0..BLOCK {
            let place = self.mark_near_splits(start + lane - least, near);
            if near < self.rare_heaps.len() {
                let far = &self.far[lane * width..][..width];
                self.rows[place].iter_mut().zip(far).for_each(|(flag, more)| *flag |= more);
            }
            let value = self.least_common();
            if value == self.is_rare.len() {
                self.values.truncate(start);
                return false;
            }
            self.values.push(value as u16);
        }
        let block: [u16; BLOCK] = *self.values.last_chunk().expect("it has been added");
        let mut sound = BLOCK;
        for rare in 0..block.into_iter().fold(0, u16::max) {
            if self.is_rare[usize::from(rare)] == 1 {
                sound = self.confirm(start, &block, rare, sound);
            }
        }
        self.values.truncate(start + sound);
        sound == BLOCK
    }

    /// The first of so many `lanes` whose guess is above `rare` although that is no option.
    #[inline(always)]
    fn confirm(&mut self, start: usize, block: &[u16; BLOCK], rare: u16, lanes: usize) -> usize {
        let mut open = block.map(|value| if value > rare { u16::MAX } else { 0 });
        let close = |open: &mut [u16; BLOCK], values: &[u16], (distance, wanted): (u32, u16)| {
            let others: &[u16; BLOCK] =
                values[start - distance as usize..].first_chunk().expect("it is a block");
            for lane in 0..BLOCK {
                open[lane] &= if others[lane] == wanted { 0 } else { u16::MAX };
            }
        };
        for (index, &witness) in self.witnesses[usize::from(rare)].iter().enumerate() {
            close(&mut open, &self.values, witness);
            if index % 4 == 3 && open.into_iter().fold(0, |any, lane| any | lane) == 0 {
                return lanes;
            }
        }
        for lane in 0..lanes {
            let mut is_found = open[lane] == 0;
            self.game.unsplit(&self.values[..start + lane], |value| is_found |= value == rare);
            if is_found {
                continue;
            }
            let Some((take, parts)) = self.find_split(start + lane, rare) else { return lane };
            // The part with the less usual value stays, and the other moves on with the heap.
            let stays =
                parts.into_iter().min_by_key(|&part| self.counts[usize::from(self.values[part])]);
            if let Some(part) = stays.filter(|part| part + take < start) {
                let (witness, all) = (
                    ((part + take) as u32, rare ^ self.values[part]),
                    &mut self.witnesses[usize::from(rare)],
                );
                all.truncate(WITNESSES - 1);
                all.push_front(witness);
                close(&mut open, &self.values, witness);
            }
        }
        lanes
    }

    /// A split of this value: what it takes, and its parts.
    #[inline(always)]
    fn find_split(&self, heap: usize, value: u16) -> Option<(usize, [usize; 2])> {
        for first in (1..=heap / 2).step_by(BLOCK) {
            for &take in &self.splits {
                let size = heap - take;
                let parts = first..(first + BLOCK).min(size / 2 + 1).max(first);
                let (low, high) = (
                    &self.values[parts.clone()],
                    &self.values[size + 1 - parts.end..size + 1 - first],
                );
                let fits = || low.iter().zip(high.iter().rev()).map(|(a, b)| a ^ b == value);
                if fits().fold(false, |any, fits| any | fits) {
                    return fits()
                        .position(|fits| fits)
                        .map(|at| (take, [first + at, size - first - at]));
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_definition(game: &Game, count: usize) -> Vec<u16> {
        let mut values = vec![0];
        for heap in 1..count {
            let mut options = vec![false; 2048];
            game.unsplit(&values, |value| options[usize::from(value)] = true);
            for size in game.takes(2).filter_map(|take| heap.checked_sub(take)) {
                (1..=size / 2).for_each(|part| {
                    options[usize::from(values[part] ^ values[size - part])] = true
                });
            }
            values.push(options.iter().position(|is_option| !is_option).unwrap() as u16);
        }
        values
    }

    #[test]
    fn both_kernels_give_the_values_of_the_definition() {
        let short = (0..512).step_by(3).map(|code| (format!("{}.{code:03o}", code % 2 * 4), 700));
        let long = ["0.376", "0.354", "0.16", "0.6", "0.454", "4.30000000007"]
            .map(|code| (code.to_owned(), 7000));
        for (code, count) in short.chain(long) {
            let game: Game = code.parse().unwrap();
            let expected = by_definition(&game, count);
            for level in [Level::new(), Level::baseline()] {
                let mut sparse = Sparse::new(game.clone(), vec![0], level);
                while sparse.values.len() < count {
                    sparse.advance();
                }
                assert_eq!(sparse.values[..count], expected, "{code}");
            }
        }
    }
}
