//! Who wins a sum of heaps, and how.

use std::collections::VecDeque;

use crate::error::Error;
use crate::formula::ClosedForm;
use crate::search::Searcher;
use crate::sieve::sievable;
use crate::{Set, Values, Watch};

/// A move in a sum of heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Which heap, counted from 0.
    pub heap: usize,
    /// How much to take from it.
    pub take: u64,
}

impl Move {
    /// Takes `take` from the heap at index `heap`.
    pub const fn new(heap: usize, take: u64) -> Self {
        Self { heap, take }
    }
}

/// What [`Set::judge`] finds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    values: Vec<u64>,
    is_won: bool,
    pub(crate) winning_move: Option<Move>,
}

impl Verdict {
    /// The Grundy value of each heap.
    pub fn values(&self) -> &[u64] {
        &self.values
    }

    /// The exclusive or of the values: in normal play, 0 exactly when the player to move loses.
    pub fn nim_sum(&self) -> u64 {
        self.values.iter().fold(0, |sum, value| sum ^ value)
    }

    /// Whether the player to move wins.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// A move after which the opponent loses, if there is one.
    pub fn winning_move(&self) -> Option<Move> {
        self.winning_move
    }

    /// `move_to(heap, target)` is a move that lowers the value of that heap to `target`.
    pub(crate) fn new(
        values: Vec<u64>,
        misere: bool,
        move_to: impl FnOnce(usize, u64) -> u64,
    ) -> Self {
        let sum = values.iter().fold(0, |sum, value| sum ^ value);
        // Ferguson: misère is played as misère Nim is, by leaving an odd number of ones at the end.
        let is_ending = misere && values.iter().filter(|&&value| value > 1).count() <= 1;
        let change = sum ^ u64::from(is_ending);
        let heap = values.iter().position(|value| value ^ change < *value);
        let winning_move =
            heap.map(|heap| Move { heap, take: move_to(heap, values[heap] ^ change) });
        Self { values, is_won: change != 0, winning_move }
    }
}

impl Set {
    /// Every move from `heaps`, by heap and then by amount. With none, the game is over.
    ///
    /// ```
    /// use subtraction_games::{Move, Set};
    ///
    /// let set: Set = "3,7,8".parse()?;
    /// let moves: Vec<Move> = set.legal_moves(&[2, 7]).collect();
    /// assert_eq!(moves, [Move::new(1, 3), Move::new(1, 7)]);
    /// assert!(!set.allows(&[2, 7], Move::new(1, 8)));
    /// # Ok::<(), subtraction_games::SetError>(())
    /// ```
    pub fn legal_moves(&self, heaps: &[u128]) -> impl Iterator<Item = Move> {
        heaps.iter().enumerate().flat_map(|(heap, &size)| {
            let takes = self.moves().take_while(move |&take| u128::from(take) <= size);
            takes.map(move |take| Move { heap, take })
        })
    }

    /// Whether a move is one of the [`legal_moves`](Self::legal_moves), without listing them.
    pub fn allows(&self, heaps: &[u128], chosen: Move) -> bool {
        let Move { heap, take } = chosen;
        self.contains(take) && heaps.get(heap).is_some_and(|&size| u128::from(take) <= size)
    }

    /// Judges a position in which a move takes from any one of `heaps`, and whoever cannot move loses.
    ///
    /// # Errors
    ///
    /// As for [`outcome_period`](Self::outcome_period), but moves above every heap do not count.
    ///
    /// ```
    /// use subtraction_games::{Move, Set, UNWATCHED};
    ///
    /// let verdict = "3,7,8".parse::<Set>()?.judge(&[10, 10u128.pow(30)], UNWATCHED)?;
    /// assert_eq!(verdict.values(), [3, 1]);
    /// assert_eq!(verdict.winning_move(), Some(Move::new(0, 7)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn judge(&self, heaps: &[u128], watch: Watch<'_>) -> Result<Verdict, Error> {
        self.judge_as(heaps, false, watch)
    }

    pub(crate) fn judge_as(
        &self,
        heaps: &[u128],
        misere: bool,
        watch: Watch<'_>,
    ) -> Result<Verdict, Error> {
        let highest = heaps.iter().copied().max().unwrap_or(0);
        let Some(set) = self.up_to(highest) else {
            return Ok(Verdict {
                values: vec![0; heaps.len()],
                is_won: misere,
                winning_move: None,
            });
        };
        if let Some(form) = ClosedForm::of(&set) {
            let values = heaps.iter().map(|&heap| form.value(heap)).collect();
            return Ok(Verdict::new(values, misere, |heap, target| {
                form.move_to(heaps[heap], target)
            }));
        }
        let (scale, reduced) = set.reduced();
        let moves = sievable(&reduced)?;
        let heaps = heaps.iter().map(|heap| heap / u128::from(scale)).collect();
        let descents = descents(&moves, &equivalents(&moves, heaps, watch)?, watch)?;
        let values = descents.iter().map(|takes| takes.len() as u64).collect();
        Ok(Verdict::new(values, misere, |heap, target| scale * descents[heap][target as usize]))
    }
}

/// Heaps within reach of the sieve that have the values of `heaps`, and so do their options.
fn equivalents(moves: &[u64], heaps: Vec<u128>, watch: Watch<'_>) -> Result<Vec<u64>, Error> {
    let highest = heaps.iter().copied().max().unwrap_or(0);
    // A period may be far longer than the heaps, and then it is quicker to walk to them.
    let limit = u64::try_from(highest).unwrap_or(u64::MAX);
    let found = Searcher::new().grundy_within(moves, limit, watch)?;
    let fold = |heap: u128| {
        let Some(cycle) = found else { return heap };
        let settled = cycle.preperiod() + u128::from(moves[moves.len() - 1]);
        heap.checked_sub(settled).map_or(heap, |beyond| settled + beyond % cycle.period())
    };
    Ok(heaps.into_iter().map(|heap| fold(heap) as u64).collect())
}

/// For each heap, the least move to each value below its own.
fn descents(moves: &[u64], heaps: &[u64], watch: Watch<'_>) -> Result<Vec<Vec<u64>>, Error> {
    let mut order: Vec<usize> = (0..heaps.len()).collect();
    order.sort_unstable_by_key(|&index| heaps[index]);
    let window = moves[moves.len() - 1];
    // `recent` holds the values just below the heap `end`.
    let (mut values, mut recent, mut end) = (Values::endless(moves), VecDeque::new(), 0);
    let mut descents = vec![Vec::new(); heaps.len()];
    for index in order {
        let heap = heaps[index];
        let start = heap.saturating_sub(window).max(end);
        values.skip_to(start, watch)?;
        recent.extend(values.by_ref().take((heap + 1 - start) as usize));
        recent.drain(..recent.len().saturating_sub(window as usize + 1));
        end = heap + 1;
        let value_after = |take: u64| usize::from(recent[recent.len() - 1 - take as usize]);
        descents[index] = vec![0; value_after(0)];
        for &take in moves.iter().rev().filter(|&&take| take <= heap) {
            if let Some(least) = descents[index].get_mut(value_after(take)) {
                *least = take;
            }
        }
    }
    Ok(descents)
}
