//! The answer to a request.

use rand::Rng;
use rand::seq::SliceRandom;
use serde::Serialize;

use crate::{Quality, Record, Round};

/// Verified rounds of tables, and how good they are. It serialises as the stored format.
///
/// ```
/// use rand::SeedableRng;
///
/// // Kirkman's fifteen schoolgirls walk in threes for a week.
/// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(0);
/// let schedule = seating::Schedule::find(15, 3, 1, &mut rng, seating::UNWATCHED)?;
/// assert_eq!((schedule.rounds().len(), schedule.upper_bound()), (7, 7));
/// assert!(schedule.rounds().all(|round| round.tables().len() == 5));
/// # Ok::<(), seating::ScheduleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct Schedule {
    #[serde(flatten)]
    record: Record,
    #[serde(flatten)]
    quality: Quality,
    /// Whether any player could take any part.
    #[serde(skip)]
    is_plain: bool,
}

impl Schedule {
    /// The most rounds that can be asked for by number.
    pub const MAX_ROUNDS: usize = 1000;

    pub(crate) fn new(record: Record, quality: Quality, is_plain: bool) -> Self {
        Self { record, quality, is_plain }
    }

    /// How many players are on the roster.
    pub fn players(&self) -> usize {
        self.record.people().len()
    }

    /// The most that sit at a table.
    pub fn table_size(&self) -> usize {
        self.record.table_size()
    }

    /// The new rounds. There is at least one, unless everybody was to meet and has met already.
    pub fn rounds(&self) -> impl ExactSizeIterator<Item = &Round> + Clone {
        self.record.rounds().iter()
    }

    /// The rounds with their players' names, after those that were held before.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// How good the rounds are.
    pub fn quality(&self) -> &Quality {
        &self.quality
    }

    /// A proved limit on the rounds without a repeat, or `usize::MAX`. It is not always attainable.
    pub fn upper_bound(&self) -> usize {
        self.quality.upper_bound.unwrap_or(usize::MAX)
    }

    /// Draws lots for which player takes which part. With wishes or a history nothing changes: the
    /// search has drawn what lots there are.
    pub fn shuffle(&mut self, rng: &mut impl Rng) {
        let Some(first) = self.record.rounds().first().filter(|_| self.is_plain) else { return };
        let mut present = first.seats.clone();
        present.sort_unstable();
        let mut drawn = present.clone();
        drawn.shuffle(rng);
        let redrawn = |round: &Round| {
            let mut round =
                round.renamed(|player| Some(drawn[present.binary_search(&player).ok()?]));
            round.sort_seats();
            round
        };
        self.record.set_rounds(self.rounds().map(redrawn).collect());
    }
}
