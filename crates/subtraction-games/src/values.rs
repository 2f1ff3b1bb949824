//! The Grundy values one after another.

mod scatter;

use fearless_simd::Level;

use crate::error::{Error, check_in, check_range};
use crate::formula::ClosedForm;
use crate::sieve::{BLOCK, Sieve, WORD, sievable};
use crate::simd::vectorized;
use crate::{Scope, Series, Set, UNWATCHED, Watch};
use scatter::Scatter;

/// With more moves than this, there may be too many values for the sieve to be quick.
pub(crate) const FEW_MOVES: usize = 64;

/// The Grundy values of the heaps from 0 up to a last one, in memory that depends on the moves alone.
///
/// With up to 64 moves they are computed as planes of bits, and unpacked only when read, so
/// [`nth`](Iterator::nth) is several times as fast as stepping.
///
/// ```
/// use subtraction_games::Values;
///
/// let values: Vec<u16> = Values::of(&"3,7,8".parse()?, 10)?.collect();
/// assert_eq!(values, [0, 0, 0, 1, 1, 1, 0, 2, 2, 1, 3]);
/// assert_eq!(Values::of_series(subtraction_games::Series::Squares, 25)?.last(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Values {
    source: Source,
    next: u64,
    end: u64,
    /// The values of the heaps from `block_start` on.
    block: Vec<u16>,
    block_start: u64,
}

#[derive(Clone, Debug)]
enum Source {
    /// No heap allows a move.
    Zeros,
    Formula(ClosedForm),
    Sieve(Box<Sieve>),
    Scatter(Box<Scatter>),
}

impl Source {
    fn sieve(moves: &[u64]) -> Self {
        if moves.is_empty() {
            Self::Zeros
        } else {
            Self::Sieve(Sieve::new(moves, Scope::Grundy).into())
        }
    }

    fn of_moves(moves: &[u64]) -> Self {
        if moves.len() <= FEW_MOVES {
            Self::sieve(moves)
        } else {
            Self::Scatter(Scatter::new(Level::new(), moves).into())
        }
    }

    /// Runs on to `heap`, which starts a word. A scatter hands over to the sieve if that turns out to
    /// be quicker.
    fn approach(&mut self, heap: u64, watch: Watch<'_>) -> Result<(), Error> {
        if let Self::Scatter(scatter) = self {
            while scatter.reached() < heap && !scatter.is_outrun() {
                scatter.next_word();
                if scatter.reached().is_multiple_of(BLOCK as u64 * WORD) {
                    check_in(watch, scatter.reached() as f64 / heap as f64)?;
                }
            }
            if scatter.is_outrun() {
                *self = Self::sieve(scatter.moves());
            }
        }
        if let Self::Sieve(sieve) = self { sieve.skip_to(heap, watch) } else { Ok(()) }
    }

    fn of(set: &Set) -> Result<Self, Error> {
        match (sievable(set), ClosedForm::of(set)) {
            (Ok(moves), _) if moves.len() <= FEW_MOVES => Ok(Self::sieve(&moves)),
            (_, Some(form)) => {
                check_range("the highest value to list", form.highest_value(), 0, u16::MAX.into())?;
                Ok(Self::Formula(form))
            }
            (moves, None) => moves.map(|moves| Self::of_moves(&moves)),
        }
    }
}

impl Values {
    /// The last heap that [`of_series`](Self::of_series) reaches.
    pub const MAX_INFINITE_HEAP: u64 = 2_000_000;

    /// The values under `set` of the heaps `0..=last`.
    ///
    /// # Errors
    ///
    /// `last` is above 10^15, or a value would be above 65,535. Or the moves up to `last` pass the
    /// limits of a search (see [`Set::outcome_period`]), and no proved formula covers them.
    pub fn of(set: &Set, last: u64) -> Result<Self, Error> {
        check_range("the last heap", last, 0, Set::MAX_MOVE)?;
        let source = set.up_to(last.into()).map_or(Ok(Source::Zeros), |set| Source::of(&set))?;
        Ok(Self::new(source, last))
    }

    /// The values of the heaps `0..=last` when a move takes any amount of a series.
    ///
    /// # Errors
    ///
    /// `last` is above [`MAX_INFINITE_HEAP`](Self::MAX_INFINITE_HEAP).
    pub fn of_series(series: Series, last: u64) -> Result<Self, Error> {
        check_range("the last heap", last, 0, Self::MAX_INFINITE_HEAP)?;
        // The primes leave so few values that the sieve is the quicker from the start.
        let source = if series == Series::Primes { Source::sieve } else { Source::of_moves };
        Ok(Self::new(source(&series.up_to(last)), last))
    }

    fn new(source: Source, last: u64) -> Self {
        Self { source, next: 0, end: last + 1, block: Vec::new(), block_start: 0 }
    }

    /// The values under `moves`, which can be searched, without an end.
    pub(crate) fn endless(moves: &[u64]) -> Self {
        Self::new(Source::of_moves(moves), u64::MAX - 1)
    }

    /// Goes on to `heap`, unless that is passed already.
    pub(crate) fn skip_to(&mut self, heap: u64, watch: Watch<'_>) -> Result<(), Error> {
        self.next = self.next.max(heap);
        self.source.approach(self.next - self.next % WORD, watch)
    }

    /// The values that are unpacked and not yet read; empty only at the end.
    #[inline]
    fn unread(&mut self) -> &[u16] {
        if self.next >= self.end {
            return &[];
        }
        if self.next - self.block_start >= self.block.len() as u64 {
            self.unpack_block();
        }
        &self.block[(self.next - self.block_start) as usize..]
    }

    fn unpack_block(&mut self) {
        self.block_start = self.next - self.next % WORD;
        let heaps = (self.end - self.block_start).min(BLOCK as u64 * WORD);
        self.block.resize(heaps.next_multiple_of(WORD) as usize, 0);
        self.source.approach(self.block_start, UNWATCHED).expect("nothing stops unwatched work");
        match &mut self.source {
            Source::Zeros => {}
            Source::Formula(form) => {
                for (heap, value) in (self.block_start..).zip(&mut self.block) {
                    *value = form.value(heap.into()) as u16;
                }
            }
            Source::Scatter(scatter) => {
                for values in self.block.chunks_exact_mut(WORD as usize) {
                    values.copy_from_slice(scatter.next_word());
                }
            }
            Source::Sieve(sieve) => {
                sieve.forget_before(self.block_start);
                sieve.extend_to(self.block_start + heaps);
                sieve.unpack(self.block_start / WORD, &mut self.block);
            }
        }
        self.block.truncate(heaps as usize);
    }
}

impl Iterator for Values {
    type Item = u16;

    #[inline]
    fn next(&mut self) -> Option<u16> {
        let value = *self.unread().first()?;
        self.next += 1;
        Some(value)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.end - self.next).ok();
        (left.unwrap_or(usize::MAX), left)
    }

    fn nth(&mut self, skipped: usize) -> Option<u16> {
        self.next = self.next.saturating_add(skipped as u64).min(self.end);
        self.next()
    }

    fn last(mut self) -> Option<u16> {
        self.next = self.next.max(self.end - 1);
        self.next()
    }

    fn fold<B, F: FnMut(B, u16) -> B>(mut self, mut folded: B, mut fold: F) -> B {
        let level = Level::new();
        while self.next < self.end {
            let values = self.unread();
            // `fold` is inlined here, and so gets the wider vectors too.
            folded = vectorized!(level, _simd => values.iter().copied().fold(folded, &mut fold));
            self.next += values.len() as u64;
        }
        folded
    }
}

impl std::iter::FusedIterator for Values {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{plain_values, random_moves};

    #[test]
    fn stepping_skipping_and_folding_agree_with_the_definition() {
        for moves in random_moves(5, 12, 12, 200) {
            let expected = plain_values(&moves, 40_000);
            let values = Values::of(&Set::new(moves).unwrap(), 39_999).unwrap();
            assert!(values.clone().eq(expected.iter().copied()));
            assert!(values.clone().step_by(17_001).eq(expected.iter().copied().step_by(17_001)));
            let add = |sum: u64, value: u16| sum.wrapping_mul(3).wrapping_add(value.into());
            assert_eq!(values.skip(70).fold(0, add), expected[70..].iter().copied().fold(0, add));
        }
    }

    #[test]
    fn many_moves_go_to_the_sieve_only_if_their_values_are_few() {
        let many_values: Vec<u64> = (1..=100).chain([202]).collect();
        let few_values: Vec<u64> = (0..70).map(|step| 1 + 130 * step).chain([9000]).collect();
        for (moves, is_sieved) in [(many_values, false), (few_values, true)] {
            let expected = plain_values(&moves, 30_000);
            let mut values = Values::of(&Set::new(moves).unwrap(), 29_999).unwrap();
            assert!(values.clone().step_by(7001).eq(expected.iter().copied().step_by(7001)));
            assert!(values.by_ref().eq(expected));
            assert_eq!(matches!(values.source, Source::Sieve(_)), is_sieved);
        }
    }

    #[test]
    fn long_intervals_come_from_their_formula() {
        let moves: Vec<u64> = (3..=90).collect();
        assert!(
            Values::of(&"3..90".parse().unwrap(), 2999).unwrap().eq(plain_values(&moves, 3000))
        );
        let last = |set: &str, last| Values::of(&set.parse().unwrap(), last).map(Iterator::last);
        assert_eq!(last("1..65535", 65_536 * 3 - 1), Ok(Some(u16::MAX)));
        assert_eq!(last("7,10^12", 10u64.pow(12) + 6), Ok(Some(2)));
        assert!(last("1..65536", 70_000).is_err());
    }

    #[test]
    fn the_infinite_sets_agree_with_the_definition() {
        let squares: Vec<u64> = (1..=70).map(|root| root * root).collect();
        assert!(Values::of_series(Series::Squares, 5000).unwrap().eq(plain_values(&squares, 5001)));
        let primes: Vec<u64> = (2..=3000).filter(|&n| (2..n).all(|d| n % d != 0)).collect();
        assert!(Values::of_series(Series::Primes, 3000).unwrap().eq(plain_values(&primes, 3001)));
        assert!(Values::of_series(Series::Primes, 1).unwrap().eq([0, 0]));
        assert!(Values::of_series(Series::Squares, 0).unwrap().eq([0]));
    }
}
