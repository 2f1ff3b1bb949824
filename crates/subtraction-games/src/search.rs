//! Proving the least period and pre-period of one set, by a formula or by a search.
//!
//! A value depends only on the *window* of heaps within the largest move below it. So when a window
//! appears again, everything after it repeats. Every search ends in such a comparison, bit for bit.

mod landmark;
mod listed;
mod pair_sums;

use crate::error::{Error, check_in};
use crate::formula::ClosedForm;
use crate::sieve::{CHUNK, Sieve, WORD, sievable};
use crate::values::FEW_MOVES;
use crate::{OutcomePeriod, Period, Scope, Set, Watch};

const ENDLESS: &str = "no search lasts for 2^64 heaps";

impl Set {
    /// The least period and pre-period of the outcomes, when the player who cannot move loses.
    ///
    /// The answer comes from a proved [`Formula`](crate::Formula) or from a window that repeats, in
    /// memory that does not grow with the period. The end of a search cannot be foreseen, so `watch`
    /// hears the share of each stage in turn.
    ///
    /// # Errors
    ///
    /// `watch` said to stop. Or no proved formula applies, and even divided by its greatest common
    /// divisor the set has a move above 10^7, over 4000 moves, or a size times largest move above 10^9.
    ///
    /// ```
    /// use subtraction_games::{Set, UNWATCHED};
    ///
    /// let outcomes = "3,7,8".parse::<Set>()?.outcome_period(UNWATCHED)?;
    /// assert_eq!((outcomes.period(), outcomes.preperiod()), (5, 8));
    /// assert_eq!(outcomes.ground_aligned_preperiod(), 11);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome_period(&self, watch: Watch<'_>) -> Result<OutcomePeriod, Error> {
        if let Some(form) = ClosedForm::of(self) {
            return Ok(OutcomePeriod::new(Period::new(form.period().into(), 0), 0));
        }
        let (scale, reduced) = self.reduced();
        let (found, _) = Searcher::new().periods(&sievable(&reduced)?, Scope::Outcomes, watch)?;
        let first_ground = found.ground_aligned_preperiod() * u128::from(scale);
        Ok(OutcomePeriod::new(found.cycle().scaled(scale), first_ground))
    }

    /// The same when the player who cannot move wins.
    ///
    /// # Errors
    ///
    /// As for [`outcome_period`](Self::outcome_period).
    ///
    /// ```
    /// use subtraction_games::{Set, UNWATCHED};
    ///
    /// let outcomes = "3,7,8".parse::<Set>()?.misere_period(UNWATCHED)?;
    /// assert_eq!((outcomes.period(), outcomes.preperiod()), (5, 11));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn misere_period(&self, watch: Watch<'_>) -> Result<OutcomePeriod, Error> {
        // By Ferguson's pairing the misère outcomes are the normal ones, put off by the least move.
        // The winning heaps in front fit a pure sequence, in which as many come before heap 0 recurs.
        let normal = self.outcome_period(watch)?;
        let delay = if normal.preperiod() == 0 { 0 } else { u128::from(self.least()) };
        let cycle = Period::new(normal.period(), normal.preperiod() + delay);
        Ok(OutcomePeriod::new(cycle, normal.ground_aligned_preperiod() + delay))
    }

    /// The least period and pre-period of the Grundy values.
    ///
    /// # Errors
    ///
    /// As for [`outcome_period`](Self::outcome_period).
    ///
    /// ```
    /// use subtraction_games::{Set, UNWATCHED};
    ///
    /// let grundy = "4,6,11,14".parse::<Set>()?.grundy_period(UNWATCHED)?;
    /// assert_eq!((grundy.period(), grundy.preperiod()), (34, 18));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grundy_period(&self, watch: Watch<'_>) -> Result<Period, Error> {
        if let Some(form) = ClosedForm::of(self) {
            return Ok(Period::new(form.period().into(), 0));
        }
        let (scale, reduced) = self.reduced();
        Ok(Searcher::new().grundy(&sievable(&reduced)?, watch)?.scaled(scale))
    }
}

/// Memory that the search of one set leaves to the next.
#[derive(Debug)]
pub(crate) struct Searcher {
    sieve: Sieve,
    candidates: Vec<u64>,
}

impl Searcher {
    pub(crate) fn new() -> Self {
        Self { sieve: Sieve::new(&[1], Scope::Outcomes), candidates: Vec::new() }
    }

    /// The outcome period of `moves`, which are in increasing order, and the Grundy period if asked.
    pub(crate) fn periods(
        &mut self,
        moves: &[u64],
        scope: Scope,
        watch: Watch<'_>,
    ) -> Result<(OutcomePeriod, Option<Period>), Error> {
        check_in(watch, 0.0)?;
        if scope == Scope::Grundy && moves.len() > FEW_MOVES {
            let outcome = self.periods(moves, Scope::Outcomes, watch)?.0;
            return Ok((outcome, Some(self.grundy(moves, watch)?)));
        }
        if let Some(repeat) = self.try_pair_sums(moves, scope) {
            let grundy = (scope == Scope::Grundy).then(|| repeat.least(&self.sieve));
            let outcome =
                grundy.unwrap_or(repeat).of_outcomes().least(&self.sieve).period(&self.sieve);
            let grundy = grundy.map(|least| least.period(&self.sieve));
            return Ok((with_ground(&mut self.sieve, outcome), grundy));
        }
        let found = self.search_on(moves, scope, u64::MAX, watch)?.expect(ENDLESS);
        if scope == Scope::Grundy {
            return Ok((self.periods(moves, Scope::Outcomes, watch)?.0, Some(found)));
        }
        self.sieve.restart(moves, Scope::Outcomes);
        self.sieve.skip_to(found.preperiod() as u64, watch)?;
        Ok((with_ground(&mut self.sieve, found), None))
    }

    /// The Grundy period alone.
    pub(crate) fn grundy(&mut self, moves: &[u64], watch: Watch<'_>) -> Result<Period, Error> {
        Ok(self.grundy_within(moves, u64::MAX, watch)?.expect(ENDLESS))
    }

    /// The Grundy period, unless the search passes the heap `limit` without it.
    pub(crate) fn grundy_within(
        &mut self,
        moves: &[u64],
        limit: u64,
        watch: Watch<'_>,
    ) -> Result<Option<Period>, Error> {
        if moves.len() > FEW_MOVES {
            return listed::grundy_within(moves, limit, watch);
        }
        match self.try_pair_sums(moves, Scope::Grundy) {
            Some(repeat) => Ok(Some(repeat.least(&self.sieve).period(&self.sieve))),
            None => self.search_on(moves, Scope::Grundy, limit, watch),
        }
    }

    fn try_pair_sums(&mut self, moves: &[u64], scope: Scope) -> Option<pair_sums::Repeat> {
        self.sieve.restart(moves, scope);
        pair_sums::find(&mut self.sieve, moves, &mut self.candidates)
    }

    /// Goes on from where the pair sums gave up, in memory that depends on the moves alone.
    fn search_on(
        &mut self,
        moves: &[u64],
        scope: Scope,
        limit: u64,
        watch: Watch<'_>,
    ) -> Result<Option<Period>, Error> {
        let window = moves[moves.len() - 1];
        let Some(period) = landmark::least_period(&mut self.sieve, window, limit, watch)? else {
            return Ok(None);
        };
        self.sieve.restart(moves, scope);
        let preperiod = preperiod(&mut self.sieve, window, period, watch)?;
        Ok(Some(Period::new(period.into(), preperiod.into())))
    }
}

/// Runs a fresh sieve beside a copy that is one period ahead, until a whole window agrees.
fn preperiod(behind: &mut Sieve, window: u64, period: u64, watch: Watch<'_>) -> Result<u64, Error> {
    let mut ahead = behind.clone();
    ahead.skip_to(period, watch)?;
    let (mut compared, mut preperiod) = (0, 0);
    while compared < preperiod + window {
        let words = (preperiod + window).div_ceil(WORD).min(CHUNK);
        let end = compared + words * WORD;
        behind.extend_to(end);
        ahead.extend_to(end + period);
        for plane in 0..behind.planes().min(ahead.planes()) {
            let echo = if plane == 0 { behind.echo() } else { 0 };
            let mut starts = (0..words).rev().map(|word| compared + word * WORD);
            let past_last_difference = starts.find_map(|heap| {
                let differences =
                    behind.plane(plane).bits(heap) ^ ahead.plane(plane).bits(heap + period);
                Some(heap + u64::from(differences.checked_ilog2()?) + 1 + echo)
            });
            preperiod = preperiod.max(past_last_difference.unwrap_or(0));
        }
        behind.forget_before(end);
        ahead.forget_before(end + period);
        compared = end;
        check_in(watch, 1.0)?;
    }
    Ok(preperiod)
}

/// Adds the first ground at or after the pre-period, which the sieve has not forgotten.
fn with_ground(sieve: &mut Sieve, outcome: Period) -> OutcomePeriod {
    let mut heap = outcome.preperiod() as u64;
    loop {
        sieve.extend_to(heap + WORD);
        match sieve.plane(0).bits(heap) {
            0 => heap += WORD,
            grounds => {
                let ground = heap + u64::from(grounds.trailing_zeros());
                return OutcomePeriod::new(outcome, ground.into());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::UNWATCHED;
    use crate::testing::{plain_periods, plain_values, random_moves};

    fn figures(period: Period) -> (u128, u128) {
        (period.period(), period.preperiod())
    }

    #[test]
    fn all_searches_find_the_first_window_to_return() {
        let mut searcher = Searcher::new();
        for moves in [random_moves(6, 300, 5, 150), random_moves(7, 300, 20, 40)].concat() {
            let expected = plain_periods(&moves);
            let (outcome, grundy) = searcher.periods(&moves, Scope::Grundy, UNWATCHED).unwrap();
            assert_eq!([outcome.cycle(), grundy.unwrap()].map(figures), expected, "{moves:?}");

            let listed = listed::grundy_within(&moves, u64::MAX, UNWATCHED).unwrap();
            assert_eq!(listed.map(figures), Some(expected[1]), "{moves:?}");

            let ground = outcome.ground_aligned_preperiod() as usize;
            let values = &plain_values(&moves, ground + 1)[outcome.preperiod() as usize..];
            assert_eq!(values.iter().position(|&value| value == 0), Some(values.len() - 1));

            for (scope, expected) in [Scope::Outcomes, Scope::Grundy].into_iter().zip(expected) {
                searcher.sieve.restart(&moves, scope);
                let found = searcher.search_on(&moves, scope, u64::MAX, UNWATCHED).unwrap();
                assert_eq!(found.map(figures), Some(expected), "{moves:?}, {scope:?}");
            }
        }
    }

    #[test]
    fn sets_of_many_moves_have_the_periods_of_the_definition() {
        for extra in [[141, 142], [150, 211], [72, 300], [99, 1000]] {
            let moves: Vec<u64> = (1..=70).chain(extra).collect();
            let (outcome, grundy) =
                Searcher::new().periods(&moves, Scope::Grundy, UNWATCHED).unwrap();
            assert_eq!([outcome.cycle(), grundy.unwrap()].map(figures), plain_periods(&moves));
        }
    }
}
