//! Who wins a sum of heaps, and how.

use mathgames_base::Watch;

use crate::{Error, Sequence};

/// A move in a sum of heaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Which heap, from 0.
    pub heap: usize,
    /// How many stones it takes.
    pub take: usize,
    /// What it leaves of that heap: none, one or two.
    pub leaves: Vec<u128>,
}

/// What [`Sequence::judge`] finds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Verdict {
    /// The Grundy value of each heap.
    pub values: Vec<u16>,
    /// Their exclusive or, which is 0 exactly if the player to move loses.
    pub nim_sum: u16,
    /// A move after which the opponent loses, if there is one.
    pub winning_move: Option<Move>,
}

impl Sequence {
    /// Judges a position in which a move is made in any one of `heaps`. Whoever cannot move loses.
    ///
    /// # Errors
    ///
    /// `watch` stops it, or it reaches a limit before the largest heap or a period.
    pub fn judge(&mut self, heaps: &[u128], watch: Watch<'_>) -> Result<Verdict, Error> {
        self.reach(heaps.iter().copied().max().unwrap_or(0), watch)?;
        let values = Vec::from_iter(heaps.iter().filter_map(|&heap| self.value(heap)));
        let nim_sum = values.iter().fold(0, |sum, value| sum ^ value);
        let winning_move =
            values.iter().position(|&value| value ^ nim_sum < value).and_then(|heap| {
                let is_lost = |(_, parts): &(usize, Vec<u128>)| {
                    parts
                        .iter()
                        .filter_map(|&part| self.value(part))
                        .fold(nim_sum, |sum, value| sum ^ value)
                        == values[heap]
                };
                self.options(heaps[heap]).find(is_lost).map(|(take, leaves)| Move {
                    heap,
                    take,
                    leaves,
                })
            });
        Ok(Verdict { values, nim_sum, winning_move })
    }

    /// Moves of every value that a heap has. Beyond the known values, a split repeats an earlier one.
    fn options(&self, heap: u128) -> impl Iterator<Item = (usize, Vec<u128>)> {
        let left = move |parts| {
            self.game()
                .takes(parts)
                .filter_map(move |take| Some((take, heap.checked_sub(take as u128)?)))
        };
        let none = left(0).filter(|it| it.1 == 0).map(|(take, _)| (take, Vec::new()));
        let one = left(1).filter(|it| it.1 > 0).map(|(take, rest)| (take, vec![rest]));
        let two = (1..=self.values().len() as u128).flat_map(move |part| {
            left(2)
                .filter(move |it| 2 * part <= it.1)
                .map(move |(take, rest)| (take, vec![part, rest - part]))
        });
        none.chain(one).chain(two)
    }
}
