//! The composite plays of one size, strongest first.
//!
//! There are two ways to find them. Going through the rows and factoring each gives the strongest
//! at once. But where few cards are left for the factors, hardly any row has factors so short, and
//! it is quicker to multiply out every short expression. The search starts with the first way, and
//! changes to the second when that has become the cheaper.

mod products;
mod spelling;

use super::rows::{Rows, Sieve, Supply};
use super::{Field, Hand, Play};
use crate::effort::check;
use crate::{Number, Stopped, Watch};
pub(super) use spelling::{MOST_WAYS, rows_of, ways_to_play};

/// With more cards than this for the factors, there are too many expressions to list.
const MOST_LISTED: usize = 7;

pub(super) struct Composites<'a> {
    hand: Hand,
    size: usize,
    /// The most cards that the factors may take.
    spare: usize,
    field: Field,
    watch: Watch<'a>,
    source: Source,
    /// The strongest value that has not been looked at.
    upcoming: Option<Number>,
}

enum Source {
    Rows {
        rows: Rows,
        patience: usize,
    },
    /// Weakest first.
    Products(Vec<Number>),
}

impl<'a> Composites<'a> {
    /// The plays that put `size` cards on `field`, and spend at most `budget` cards in all.
    pub(super) fn new(
        cards: impl Into<Supply>,
        size: usize,
        budget: usize,
        field: &Field,
        watch: Watch<'a>,
    ) -> Self {
        let supply @ Supply { hand, .. } = cards.into();
        let spare = budget.min(hand.len()).saturating_sub(size);
        let patience = if spare < size && spare <= MOST_LISTED {
            4usize.pow(spare as u32)
        } else {
            usize::MAX
        };
        let mut rows = Rows::new(supply, size, field.revolution(), Sieve::Nothing);
        let upcoming = if spare >= 2 { rows.next() } else { None };
        let source = Source::Rows { rows, patience };
        Self { hand, size, spare, field: field.clone(), watch, source, upcoming }
    }

    /// Every way to play the next value that has any, unless that value is weaker than `floor`.
    pub(super) fn next_down_to(&mut self, floor: Option<&Number>) -> Result<Vec<Play>, Stopped> {
        let mut plays = Vec::new();
        while plays.is_empty()
            && let Some(value) = self.upcoming.as_ref()
            && self.field.is_beaten_by(value)
            && floor.is_none_or(|floor| self.field.compare(value, floor).is_ge())
        {
            check(self.watch)?;
            let factors = value.factors(self.watch);
            if !factors.is_complete() {
                return Err(Stopped);
            }
            if factors.is_proper() {
                let Self { hand, size, spare, watch, .. } = *self;
                plays = ways_to_play(value, factors.primes(), hand, size, spare, watch)?;
            }
            self.advance()?;
        }
        Ok(plays)
    }

    /// Every way to play every value, and whether the search got to the end.
    pub(super) fn all(mut self) -> (Vec<Play>, bool) {
        let mut plays = Vec::new();
        loop {
            match self.next_down_to(None) {
                Ok(ways) if !ways.is_empty() => plays.extend(ways),
                last => return (plays, last.is_ok()),
            }
        }
    }

    fn advance(&mut self) -> Result<(), Stopped> {
        if let (Source::Rows { patience: 0, .. }, Some(last)) = (&self.source, &self.upcoming) {
            let mut values = products::list(self.hand, self.size, self.spare, self.watch)?;
            values.retain(|value| self.field.compare(value, last).is_lt());
            values.sort_unstable_by(|a, b| self.field.compare(a, b));
            values.dedup();
            self.source = Source::Products(values);
        }
        self.upcoming = match &mut self.source {
            Source::Rows { rows, patience } => {
                *patience -= 1;
                rows.next()
            }
            Source::Products(values) => values.pop(),
        };
        Ok(())
    }
}
