//! Primes in classes, by the cards that matter. A hand has a few hundred classes of one size, where it
//! may have a hundred thousand sets of cards.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::rival::Rival;
use crate::daifugo::rows::Supply;
use crate::daifugo::{Card, Field, Hand, Play};
use crate::effort::check;
use crate::{Stopped, Watch};

/// The most sets of one class that are listed.
const MOST_SETS: usize = 50_000;

/// A hand's cards, by what they do for the strength of a row.
pub(super) struct Split {
    /// Jokers, with tens and court cards; in revolution with aces and twos instead.
    pub(super) strong: Hand,
    /// The other tens and court cards, of which only the number matters.
    wide: Hand,
    narrow: Hand,
}

impl Split {
    pub(super) fn new(hand: Hand, revolution: bool) -> Self {
        let (high, mut narrow) = hand.split_wide();
        let wide = if revolution { high.without_jokers() } else { Hand::default() };
        let mut strong = wide.missing(&high);
        for card in [Card(1), Card(2)] {
            while revolution && narrow.remove(card) {
                strong.add(card);
            }
        }
        Self { strong, wide, narrow }
    }
}

/// The primes of one size that spend the same strong cards, and as many tens and court cards.
pub(super) struct Class {
    pub(super) strong: Hand,
    pub(super) wide: usize,
    /// Shows a prime of the hand that none of the class beats.
    pub(super) field: Field,
    /// The ranks that this prime spells.
    pub(super) ranks: Hand,
}

impl Class {
    fn new(strong: Hand, wide: usize, top: Play, revolution: bool) -> Rc<Self> {
        Rc::new(Self { strong, wide, ranks: top.ranks(), field: Field::new(Some(top), revolution) })
    }

    pub(super) fn top(&self) -> &Play {
        self.field.top().expect("a class has a prime")
    }

    pub(super) fn beats(&self, field: &Field) -> bool {
        self.field.value().is_some_and(|value| field.is_beaten_by(value))
    }

    /// Its sets of cards in `hand`, which has the strong ones, unless they are too many.
    pub(super) fn sets(&self, hand: Hand) -> Result<Vec<Hand>, Stopped> {
        let Split { wide, narrow, .. } = Split::new(hand, self.field.revolution());
        let more = self.wide - self.strong.wide_cards();
        let wide = wide.subsets(more, MOST_SETS);
        let narrow = narrow.subsets(self.top().size() - self.strong.len() - more, MOST_SETS);
        let sets =
            wide.iter().flat_map(|wide| narrow.iter().map(|it| it.with(wide).with(&self.strong)));
        if wide.len() * narrow.len() < MOST_SETS { Ok(sets.collect()) } else { Err(Stopped) }
    }
}

/// From the strongest.
type List = Rc<[Rc<Class>]>;

pub(super) struct Classes<'a> {
    watch: Watch<'a>,
    lists: FxHashMap<(Hand, usize, bool), List>,
    /// By the cards that a row may take, its size, and its tens and court cards.
    classes: FxHashMap<(Hand, usize, usize, bool), Option<Rc<Class>>>,
    floors: FxHashMap<(Rival, usize, bool), Option<Rc<Class>>>,
}

impl<'a> Classes<'a> {
    pub(super) fn new(watch: Watch<'a>) -> Self {
        let (lists, classes, floors) = Default::default();
        Self { watch, lists, classes, floors }
    }

    /// Those of `hand` with `size` cards.
    pub(super) fn of(
        &mut self,
        hand: Hand,
        size: usize,
        revolution: bool,
    ) -> Result<List, Stopped> {
        if let Some(list) = self.lists.get(&(hand, size, revolution)) {
            return Ok(list.clone());
        }
        let (split, field) = (Split::new(hand, revolution), Field::empty(revolution));
        let mut list = Vec::new();
        for more in 0..=split.wide.len().min(size) {
            let counts = (size - more).saturating_sub(split.narrow.len())..=size - more;
            for strong in counts.flat_map(|count| split.strong.subsets(count, usize::MAX)) {
                check(self.watch)?;
                let cards = strong.with(&split.wide).with(&split.narrow);
                let wide = strong.wide_cards() + more;
                let class =
                    self.classes.entry((cards, size, wide, revolution)).or_insert_with(|| {
                        let top = Supply::from(cards).primes_with(size, wide, &field).next()?;
                        Some(Class::new(strong, wide, top, revolution))
                    });
                list.extend(class.clone());
            }
        }
        list.sort_by(|a, b| field.compare_plays(b.top(), a.top()));
        Ok(self.lists.entry((hand, size, revolution)).or_insert(list.into()).clone())
    }

    /// All the primes of `size` cards that `rival` might have, as one class that names no cards.
    pub(super) fn floor(
        &mut self,
        rival: Rival,
        size: usize,
        revolution: bool,
    ) -> Option<Rc<Class>> {
        let find =
            || Some(Class::new(Hand::default(), 0, rival.prime(size, revolution)?, revolution));
        self.floors.entry((rival, size, revolution)).or_insert_with(find).clone()
    }
}
