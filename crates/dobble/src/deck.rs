//! A deck that is known to be valid.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::existence::full_size;
use crate::pairs::bad_pairs;
use crate::rows::Rows;
use crate::{Stopped, Watch};

/// Cards of one size, of which any two share exactly one symbol.
///
/// Symbols are numbered from 0, and each is on some card. A deck comes from
/// [`Size::plan`](crate::Size::plan) or [`Report::deck`](crate::Report::deck), which both check it.
///
/// ```
/// use rand::SeedableRng;
///
/// let size = dobble::Size::default().with_symbols_per_card(3);
/// let mut deck = size.plan(dobble::UNWATCHED)?.into_deck();
/// assert_eq!((deck.card(1), deck.card(3)), (&[0, 3, 4][..], &[1, 3, 5][..]));
/// assert_eq!(deck.shared_symbol(1, 3), Some(3));
///
/// deck.shuffle(&mut rand_chacha::ChaCha8Rng::seed_from_u64(1));
/// assert!(deck.is_complete());
/// # Ok::<(), dobble::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    cards: Rows,
    symbols: usize,
}

impl Deck {
    /// Checks what a construction made, and closes the gaps among its symbols.
    ///
    /// A failed check is a bug, and a panic is better than a wrong deck in print.
    pub(crate) fn from_construction(mut cards: Rows, watch: Watch<'_>) -> Result<Self, Stopped> {
        let symbols = cards.renumber().len();
        let holders = cards.transposed();
        let sound = cards.iter().all(|card| card.len() == cards[0].len())
            && holders.iter().all(|holders| holders.is_sorted_by(|a, b| a < b))
            && holders.iter().all(|holders| holders.len() < cards.len())
            && bad_pairs(&cards, &holders, 1, watch)?.is_empty();
        assert!(sound, "a construction made a wrong deck");
        Ok(Self { cards, symbols })
    }

    /// Wraps cards in which a check found no fault.
    pub(crate) fn from_checked(cards: Rows, symbols: usize) -> Self {
        Self { cards, symbols }
    }

    /// How many cards there are: at least two.
    pub fn card_count(&self) -> usize {
        self.cards.len()
    }

    /// How many different symbols there are.
    pub fn symbol_count(&self) -> usize {
        self.symbols
    }

    /// How many symbols each card shows.
    pub fn symbols_per_card(&self) -> usize {
        self.cards[0].len()
    }

    /// Whether this is a projective plane: K² − K + 1 cards, and as many symbols.
    pub fn is_complete(&self) -> bool {
        let full = full_size(self.symbols_per_card());
        self.card_count() == full && self.symbols == full
    }

    /// The symbols of the card at `index`, counted from 0.
    ///
    /// # Panics
    ///
    /// There is no such card.
    pub fn card(&self, index: usize) -> &[u32] {
        &self.cards[index]
    }

    /// The symbols of each card.
    pub fn cards(&self) -> impl ExactSizeIterator<Item = &[u32]> + Clone {
        self.cards.iter()
    }

    /// The one symbol that two cards share, or `None` if they are the same card.
    ///
    /// # Panics
    ///
    /// There is no such card.
    pub fn shared_symbol(&self, first: usize, second: usize) -> Option<u32> {
        let (a, b) = (self.card(first), self.card(second));
        a.iter().copied().find(|symbol| first != second && b.contains(symbol))
    }

    /// Relabels the symbols, and shuffles the cards and the symbols on each.
    pub fn shuffle(&mut self, rng: &mut impl Rng) {
        let mut labels: Vec<u32> = (0..self.symbols as u32).collect();
        labels.shuffle(rng);
        let mut order: Vec<usize> = (0..self.card_count()).collect();
        order.shuffle(rng);
        let mut cards = Rows::default();
        for (place, card) in order.into_iter().enumerate() {
            cards.push(self.card(card).iter().map(|&symbol| labels[symbol as usize]));
            cards.row_mut(place).shuffle(rng);
        }
        self.cards = cards;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "a wrong deck")]
    fn a_wrong_construction_is_caught() {
        let cards = [[0, 1], [1, 2], [2, 3]].into_iter().collect();
        let _ = Deck::from_construction(cards, crate::UNWATCHED);
    }
}
