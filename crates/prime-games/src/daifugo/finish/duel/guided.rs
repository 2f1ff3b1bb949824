//! The player's primes, where the [`Bound`](super::Bound) says which classes are worth trying.

use std::ops::ControlFlow;

use super::{Duel, Mode, Outcome, SMALL_HAND, go_on, settle};
use crate::daifugo::finish::rival::Rival;
use crate::daifugo::{Card, Field, Hand};

impl Duel<'_> {
    /// Tries the primes of `size` cards, those that spend the least first.
    pub(super) fn by_class(
        &mut self,
        hand: Hand,
        rival: Rival,
        field: &Field,
        size: usize,
        is_whole: &mut bool,
    ) -> ControlFlow<Outcome> {
        let revolution = field.revolution();
        let classes = go_on(self.bound.classes.of(self.endgame.hand, size, revolution))?;
        let sketch = self.bound.sketch(hand, revolution);
        for class in classes.iter().rev().skip_while(|class| !class.beats(field)) {
            let rest = sketch.play(class, size);
            if !rest.is_some_and(|rest| self.bound.theirs(rest, rival, size, &class.field)) {
                continue;
            }
            let mut sets = go_on(class.sets(hand))?;
            sets.sort_by_cached_key(|set| worth(set, revolution));
            for set in sets {
                self.spend()?;
                let rest = set.missing(&hand);
                if self.may_empty(rest)
                    && let Some(play) = self.prime(set, field)
                    && self.bound.theirs(
                        self.bound.sketch(rest, revolution),
                        rival,
                        size,
                        &field.after(&play),
                    )
                {
                    settle(self.make(play, hand, rival, field, Mode::Game(0)), is_whole)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// False if a small hand could not be played out even with no opponent, which the bound misses.
    fn may_empty(&mut self, hand: Hand) -> bool {
        // These are never played alone.
        let awkward = [4, 6, 8, 10, 12, 1, 9].map(Card).into_iter().find(|&it| hand.count(it) > 0);
        let Some(card) = awkward.filter(|_| hand.len() <= SMALL_HAND) else { return true };
        if let Some(&known) = self.can_empty.get(&hand) {
            return known;
        }
        let (endgame, lead) = (self.endgame, Field::default());
        let sizes = (2..=hand.len()).rev().filter(|&size| endgame.allows(size));
        let mut sets = sizes.flat_map(|size| hand.subsets(size, usize::MAX));
        let can = sets.any(|set| {
            set.count(card) > 0
                && (self.prime(set, &lead).is_some()
                    || !set.special_plays(set.len(), &lead).is_empty())
                && self.may_empty(set.missing(&hand))
        });
        *self.can_empty.entry(hand).or_insert(can)
    }
}

/// A guess at how much the cards would be missed: most if they can end a prime or begin a strong one.
fn worth(set: &Hand, revolution: bool) -> usize {
    let worths = match revolution {
        false => [4, 0, 4, 0, 2, 0, 5, 1, 6, 0, 0, 0, 0],
        true => [0, 0, 7, 2, 2, 0, 5, 0, 4, 0, 4, 0, 4],
    };
    (1..).zip(worths).map(|(rank, worth)| worth * set.of_rank(rank)).sum()
}
