//! Which primes to learn next.

use rand::SeedableRng;
use serde::Serialize;
use tabletop::ChaCha8Rng;

use super::{Field, Hand, Known, Play, Rules};
use crate::{Number, Stopped, Watch};

/// A prime to learn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeSuggestion"))]
pub struct Suggestion {
    /// The greatest prime of its cards.
    pub play: Play,
    /// Its value.
    pub value: Number,
    /// In how many of [`Suggestion::DEALS`] deals it would be stronger than any known prime of its
    /// size, once those before it are learnt.
    pub deals: usize,
}

impl Suggestion {
    /// How many deals are tried. They are always the same ones, of a tournament's 11 cards.
    pub const DEALS: usize = 1000;
    /// The most cards in a suggestion.
    pub const MAX_SIZE: usize = 6;
}

impl Known {
    /// Up to `count` primes of `size` cards, each the one that helps the most deals next.
    ///
    /// # Errors
    ///
    /// `watch` stopped it.
    ///
    /// # Panics
    ///
    /// `size` is not from 1 to [`Suggestion::MAX_SIZE`].
    pub fn suggest(
        &self,
        size: usize,
        count: usize,
        watch: Watch<'_>,
    ) -> Result<Vec<Suggestion>, Stopped> {
        assert!((1..=Suggestion::MAX_SIZE).contains(&size), "a suggestion has 1 to 6 cards");
        let (pack, field, mut rng) =
            (Hand::packs(1), Field::default(), ChaCha8Rng::seed_from_u64(0));
        let deal = |_| pack.sample(Rules::tournament().deal, &mut rng).to_hand();
        let deals: Vec<Hand> = (0..Suggestion::DEALS).map(deal).collect();
        let mut strongest = Vec::new();
        for &hand in &deals {
            Stopped::check(watch, strongest.len() as f64 / deals.len() as f64)?;
            strongest.push(self.best_prime(hand, size, &field).and_then(|play| play.value));
        }
        let sets = pack.without_jokers().subsets(size, usize::MAX);
        let candidate = |set: &Hand| {
            let play = set.whole_prime(&field)?;
            let holds = |&index: &usize| deals[index].spend_all(set).is_some();
            Some((play, Vec::from_iter((0..deals.len()).filter(holds))))
        };
        let mut candidates: Vec<(Play, Vec<usize>)> = sets.iter().filter_map(candidate).collect();
        let next = || {
            for (play, helped) in &mut candidates {
                helped.retain(|&index| strongest[index] < play.value);
            }
            let (play, helped) =
                candidates.iter().max_by_key(|(play, helped)| (helped.len(), &play.value))?;
            helped.iter().for_each(|&index| strongest[index].clone_from(&play.value));
            let suggestion =
                Suggestion { play: play.clone(), value: play.value()?, deals: helped.len() };
            Some(suggestion).filter(|suggestion| suggestion.deals > 0)
        };
        Ok(std::iter::from_fn(next).take(count).collect())
    }
}
