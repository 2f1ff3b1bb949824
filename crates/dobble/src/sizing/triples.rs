//! Small decks in which no symbol is on more than three cards.
//!
//! Up to K + 1 cards, every pair of cards can have a symbol of its own. Each card past that makes
//! every card save a place by sharing one symbol with two others: a partial Steiner triple system.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::rows::Rows;

/// Past this many symbols on a card the search for triples is no longer instant.
const LARGEST_SEARCHED: usize = 32;

pub(super) fn most_cards(per_card: usize) -> usize {
    if (3..=LARGEST_SEARCHED).contains(&per_card) { 2 * per_card + 1 } else { per_card + 1 }
}

fn triples_per_card(per_card: usize, cards: usize) -> usize {
    cards.saturating_sub(per_card + 1)
}

/// The symbols that [`deck`] takes, with its fillers.
pub(super) fn symbols_for(per_card: usize, cards: usize) -> usize {
    let triples = (cards * triples_per_card(per_card, cards)).div_ceil(3);
    cards * per_card + triples - cards * (cards - 1) / 2
}

/// The deck without its fillers, if the search finds one.
pub(super) fn deck(per_card: usize, cards: usize) -> Option<Rows> {
    let system = System::search(cards, triples_per_card(per_card, cards))?;
    let mut holders = Rows::default();
    for (a, b) in (0..cards).flat_map(|a| (a + 1..cards).map(move |b| (a, b))) {
        match system.third[a][b] {
            None => holders.push([a as u32, b as u32]),
            Some(c) if c > b => holders.push([a as u32, b as u32, c as u32]),
            Some(_) => {}
        }
    }
    Some(holders.transposed())
}

struct System {
    /// The third member of the triple that holds a pair.
    third: Vec<Vec<Option<usize>>>,
    /// How many more triples each card must join.
    lacking: Vec<usize>,
}

impl System {
    /// Stinson's hill climb: add a triple whenever at most one other has to make way for it.
    fn search(cards: usize, each: usize) -> Option<Self> {
        let odd_ones = (cards * each).next_multiple_of(3) - cards * each;
        let lacking = (0..cards).map(|card| each + usize::from(card < odd_ones)).collect();
        let mut system = Self { third: vec![vec![None; cards]; cards], lacking };
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        for _ in 0..40 * cards * cards {
            let needy: Vec<usize> = (0..cards).filter(|&card| system.lacking[card] > 0).collect();
            let Some(&a) = needy.choose(&mut rng) else { return Some(system) };
            let free = |&card: &usize| card != a && system.third[a][card].is_none();
            let partners: Vec<usize> = (0..cards).filter(free).collect();
            let eager: Vec<usize> = needy.into_iter().filter(free).collect();
            let mut pick = || {
                let pool = if eager.is_empty() || rng.random() { &partners } else { &eager };
                pool.choose(&mut rng).copied()
            };
            let (b, c) = (pick()?, pick()?);
            if b != c && system.make_way(b, c, &mut rng) {
                system.set([a, b, c], true);
            }
        }
        None
    }

    fn make_way(&mut self, b: usize, c: usize, rng: &mut ChaCha8Rng) -> bool {
        let (full, partner) = match (self.third[b][c], self.lacking[b], self.lacking[c]) {
            (Some(_), ..) => (b, c),
            (None, 0, 0) => return false,
            (None, 0, _) | (None, _, 0) => {
                let full = if self.lacking[b] == 0 { b } else { c };
                let partners: Vec<usize> = self.third[full].iter().flatten().copied().collect();
                (full, *partners.choose(rng).expect("a full card is in a triple"))
            }
            _ => return true,
        };
        let third = self.third[full][partner].expect("the pair is in a triple");
        self.set([full, partner, third], false);
        true
    }

    fn set(&mut self, [a, b, c]: [usize; 3], present: bool) {
        for [a, b, c] in [[a, b, c], [b, c, a], [c, a, b]] {
            self.third[a][b] = present.then_some(c);
            self.third[b][a] = present.then_some(c);
            self.lacking[a] = if present { self.lacking[a] - 1 } else { self.lacking[a] + 1 };
        }
    }
}
