//! Sets of moves that may be infinite, and play in which the last to move loses.

use std::fmt;
use std::str::FromStr;

use mathgames_base::text::folded;

use crate::error::{Error, check_in, check_range};
use crate::{Move, Progression, Series, Set, SetError, Values, Verdict, Watch};

/// The amounts that a move may take. As text it is a [`Set`], a name such as `squares`, or
/// `all-but 2,3`.
///
/// ```
/// use subtraction_games::{Moves, UNWATCHED};
///
/// let values = "all-but 2".parse::<Moves>()?.values(7, false, UNWATCHED)?;
/// assert!(values.eq([0, 1, 0, 1, 2, 3, 2, 3]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// These.
    Finite(Set),
    /// Any but these.
    AllBut(Set),
    /// Any of a series.
    Series(Series),
}

const NAMES: [(&str, Series); 5] = [
    ("squares", Series::Squares),
    ("cubes", Series::Cubes),
    ("triangular", Series::Triangular),
    ("fibonacci", Series::Fibonacci),
    ("primes", Series::Primes),
];

impl Moves {
    /// A finite set with the same moves on heaps of up to `last` stones, which may be at most
    /// [`Values::MAX_INFINITE_HEAP`] unless it is finite already.
    ///
    /// # Errors
    ///
    /// `last` is larger.
    pub fn on_heaps_up_to(&self, last: u128) -> Result<Set, Error> {
        let last = || {
            check_range("the largest heap", last, 0, Values::MAX_INFINITE_HEAP)
                .map(|()| (last as u64).max(self.least()))
        };
        Ok(match self {
            Self::Finite(set) => set.clone(),
            Self::AllBut(set) => Set::of_valid(
                (1..=last()?.min(Values::MAX_INFINITE_HEAP))
                    .filter(|&it| !set.contains(it))
                    .chain([self.least()]),
            ),
            Self::Series(series) => Set::of_valid(series.up_to(last()?)),
        })
    }

    fn least(&self) -> u64 {
        match self {
            Self::Finite(set) => set.least(),
            Self::AllBut(set) if set.least() == 1 => (set.runs()[0].1 + 1).min(Set::MAX_MOVE),
            Self::Series(Series::Primes) => 2,
            _ => 1,
        }
    }

    /// The Grundy values of the heaps `0..=last`. With `misere`, a heap with no move has the value 1,
    /// which by Ferguson's pairing only exchanges 0 and 1.
    ///
    /// # Errors
    ///
    /// As for [`Values::of`], [`Values::of_series`] and [`Progression::of`].
    pub fn values(
        &self,
        last: u64,
        misere: bool,
        watch: Watch<'_>,
    ) -> Result<impl Iterator<Item = u64> + Clone + use<>, Error> {
        check_range("the last heap", last, 0, Set::MAX_MOVE)?;
        let (listed, pattern) = match self {
            Self::Finite(set) => (Some(Values::of(set, last)?), None),
            Self::Series(series) => (Some(Values::of_series(*series, last)?), None),
            Self::AllBut(set) => (None, Some(Progression::of(set, watch)?)),
        };
        let growing =
            pattern.into_iter().flat_map(move |it| (0..=last).map(move |heap| it.value(heap)));
        let values = listed.into_iter().flatten().map(u64::from).chain(growing);
        Ok(values.map(move |value| value ^ u64::from(misere && value < 2)))
    }

    /// Judges a sum of heaps. With `misere`, whoever cannot move wins.
    ///
    /// # Errors
    ///
    /// As for [`Set::judge`] and [`values`](Self::values).
    pub fn judge(&self, heaps: &[u128], misere: bool, watch: Watch<'_>) -> Result<Verdict, Error> {
        let highest = heaps.iter().copied().max().unwrap_or(0);
        let mut verdict = match self {
            Self::Finite(set) => set.judge_as(heaps, misere, watch)?,
            Self::AllBut(set) => {
                check_range("a heap", highest, 0, Set::MAX_MOVE)?;
                let pattern = Progression::of(set, watch)?;
                Verdict::new(
                    heaps.iter().map(|&heap| pattern.value(heap as u64)).collect(),
                    misere,
                    |heap, target| {
                        let mut takes = pattern
                            .heaps_of(target)
                            .filter_map(|left| (heaps[heap] as u64).checked_sub(left));
                        takes
                            .find(|&take| !set.contains(take))
                            .expect("every lower value is an option")
                    },
                )
            }
            Self::Series(series) => {
                let set = self.on_heaps_up_to(highest)?;
                let watched = |(heap, value): (usize, u16)| {
                    if heap % 4096 == 0 {
                        check_in(watch, heap as f64 / highest.max(1) as f64).map(|()| value)
                    } else {
                        Ok(value)
                    }
                };
                let values = Values::of_series(*series, highest as u64)?
                    .enumerate()
                    .map(watched)
                    .collect::<Result<Vec<_>, _>>()?;
                let value = |heap: u128| u64::from(values[heap as usize]);
                Verdict::new(
                    heaps.iter().map(|&heap| value(heap)).collect(),
                    misere,
                    |heap, target| {
                        set.moves()
                            .find(|&take| value(heaps[heap] - u128::from(take)) == target)
                            .expect("every lower value is an option")
                    },
                )
            }
        };
        // Where all values are 0, the move that wins a heap less the least move gives it the value 1.
        if verdict.is_won()
            && verdict.winning_move.is_none()
            && let Some((heap, less)) = heaps
                .iter()
                .enumerate()
                .find_map(|(at, heap)| Some((at, heap.checked_sub(self.least().into())?)))
        {
            verdict.winning_move =
                self.judge(&[less], false, watch)?.winning_move.map(|it| Move { heap, ..it });
        }
        Ok(verdict)
    }
}

impl FromStr for Moves {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let name = folded(text);
        let excluded = ["all-but", "all but", "allbut"].iter().find_map(|it| name.strip_prefix(it));
        match (NAMES.iter().find(|it| it.0 == name), excluded) {
            (Some(&(_, series)), _) => Ok(Self::Series(series)),
            (_, Some("")) => Err(SetError::NothingExcluded),
            _ if name == "all" => Err(SetError::NothingExcluded),
            (_, Some(set)) => set.trim_start_matches([' ', ':', '-']).parse().map(Self::AllBut),
            _ => text.parse().map(Self::Finite),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finite(set) => set.fmt(f),
            Self::AllBut(set) => f.write_str("all-but ").and_then(|()| set.fmt(f)),
            Self::Series(series) => f.write_str(NAMES[*series as usize].0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::UNWATCHED;

    const GAMES: [&str; 10] = [
        "3,7,8",
        "2..4",
        "squares",
        "cubes",
        "triangular",
        "Fibonacci",
        "primes",
        "all-but 1,2,5",
        "all but {2, 3, 6, 8}",
        "all-but:4,9,13",
    ];

    #[test]
    fn values_are_those_of_the_definition() {
        for (game, misere) in GAMES.iter().flat_map(|game| [(game, false), (game, true)]) {
            let moves: Moves = game.parse().unwrap();
            let (set, mut values) = (moves.on_heaps_up_to(600).unwrap(), Vec::new());
            for heap in 0..=600 {
                let options = Vec::from_iter(
                    set.moves().take_while(|&it| it <= heap).map(|it| values[(heap - it) as usize]),
                );
                values.push(if options.is_empty() {
                    misere.into()
                } else {
                    (0..).find(|it| !options.contains(it)).unwrap()
                });
            }
            assert!(moves.values(600, misere, UNWATCHED).unwrap().eq(values), "{game}");
        }
    }

    #[test]
    fn sums_are_judged_as_a_search_of_the_game_judges_them() {
        const SIDE: usize = 24;
        for (game, misere) in GAMES.iter().flat_map(|game| [(game, false), (game, true)]) {
            let moves: Moves = game.parse().unwrap();
            let (set, mut is_won) =
                (moves.on_heaps_up_to(SIDE as u128).unwrap(), [[false; SIDE]; SIDE]);
            for heaps in (0..SIDE as u128).flat_map(|a| (0..SIDE as u128).map(move |b| [a, b])) {
                let wins = |Move { heap, take }: &Move| {
                    let mut after = heaps.map(|it| it as usize);
                    after[*heap] -= *take as usize;
                    !is_won[after[0]][after[1]]
                };
                let (verdict, winning) = (
                    moves.judge(&heaps, misere, UNWATCHED).unwrap(),
                    Vec::from_iter(set.legal_moves(&heaps).filter(wins)),
                );
                assert!(
                    verdict.winning_move().map_or(winning.is_empty(), |it| winning.contains(&it)),
                    "{game} {heaps:?}"
                );
                let expected =
                    !winning.is_empty() || misere && set.legal_moves(&heaps).next().is_none();
                assert_eq!(verdict.is_won(), expected, "{game} {heaps:?}");
                is_won[heaps[0] as usize][heaps[1] as usize] = expected;
            }
        }
    }

    #[test]
    fn all_but_one_amount_has_the_period_that_siegel_gives() {
        let found = Progression::of(&"5".parse().unwrap(), UNWATCHED).unwrap();
        assert_eq!((found.period, found.preperiod, found.saltus), (10, 0, 5));
    }
}
