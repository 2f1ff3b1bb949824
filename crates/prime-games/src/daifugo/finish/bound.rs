//! A far smaller game, which the player wins whenever they win the real one with primes and cuts,
//! and never pass. So a loss here is a proof, and a win shows where to look.
//!
//! The player names only the [`Class`] of a play. It counts as the strongest of its class, and the
//! weak cards that it takes are counted, but may be used again. The opponent has only some of their
//! real moves.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Endgame;
use super::classes::{Class, Classes, Split};
use super::rival::Rival;
use crate::daifugo::field::Height;
use crate::daifugo::{Card, Field, Hand, Play};
use crate::effort::check;
use crate::{Number, Watch};

/// The most positions that are kept, in about 60 MB. Any others count as won.
const MOST_POSITIONS: usize = 450_000;
/// The opponent declines to draw only to keep fewer than this, with which they may soon go out.
const FEW_CARDS: usize = 5;

/// `len` of the cards `among`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Sketch {
    among: Hand,
    len: u8,
    /// How many are tens and court cards. In a *rough* sketch that is open, since a play that can be
    /// beaten takes no strong cards either.
    wide: Option<u8>,
}

impl Sketch {
    /// After `size` cards, with those of `spent` and `wide` tens and court cards, if it has them.
    #[inline]
    fn after(self, spent: &Hand, wide: usize, size: usize) -> Option<Self> {
        let (among, len) = (self.among.without(spent)?, self.len.checked_sub(size as u8)?);
        let Some(held) = self.wide else { return Some(Self { among, len, wide: None }) };
        let wide = held.checked_sub(wide as u8)?;
        (usize::from(wide) + among.jokers() <= len.into()).then_some(Self {
            among,
            len,
            wide: Some(wide),
        })
    }

    #[inline]
    pub(super) fn play(self, class: &Class, size: usize) -> Option<Self> {
        self.after(&class.strong, class.wide, size)
    }
}

/// One spelling of 57, of 1729 or of a lone joker.
struct Special {
    cards: Hand,
    value: Option<Number>,
    /// The field after it: in the normal order, and in revolution.
    fields: [Field; 2],
}

impl Special {
    /// With a joker for any of the cards, since a sketch does not know which are left.
    fn spellings(play: &Play, jokers: usize) -> impl Iterator<Item = Self> {
        (0..=jokers.min(play.size())).flat_map(move |jokers| {
            play.ranks().subsets(play.size() - jokers, usize::MAX).into_iter().map(
                move |mut cards| {
                    (0..jokers).for_each(|_| cards.add(Card::JOKER));
                    let fields =
                        [false, true].map(|revolution| Field::empty(revolution).after(play));
                    Self { cards, value: play.value(), fields }
                },
            )
        })
    }
}

impl Endgame {
    /// Whether the [`Bound`] holds. The opponent cannot draw what a sketch may still have. Were that
    /// half the cards of the packs, they might be left so few that they go out.
    pub(super) fn has_bound(&self) -> bool {
        let is_small = 2 * self.hand.len() < Hand::packs(self.packs).len();
        !self.composites && self.known.is_everything() && is_small
    }
}

pub(super) struct Bound<'a> {
    endgame: &'a Endgame,
    watch: Watch<'a>,
    pub(super) classes: Classes<'a>,
    specials: Rc<[Special]>,
    settled: FxHashMap<(Sketch, Rival, Height), bool>,
    fouls: FxHashMap<(Rival, Height), bool>,
}

impl<'a> Bound<'a> {
    pub(super) fn new(endgame: &'a Endgame, watch: Watch<'a>) -> Self {
        let (hand, (settled, fouls)) = (endgame.hand, Default::default());
        // Where the bound does not hold, only its classes are used.
        let sizes = (1..=4).filter(|&size| endgame.has_bound() && endgame.allows(size));
        let plays: Vec<_> =
            sizes.flat_map(|size| hand.special_plays(size, &Field::default())).collect();
        let specials =
            plays.iter().flat_map(|play| Special::spellings(play, hand.jokers())).collect();
        Self { endgame, watch, classes: Classes::new(watch), specials, settled, fouls }
    }

    /// Gives `hand` its weak cards back, but for fives and sevens, which limit its cuts.
    pub(super) fn sketch(&self, hand: Hand, revolution: bool) -> Sketch {
        let gone = hand.missing(&self.endgame.hand);
        let weak = Split::new(gone, revolution).strong.missing(&gone);
        let mut among = hand;
        weak.cards().filter(|card| !matches!(card.0, 5 | 7)).for_each(|card| among.add(card));
        Sketch { among, len: hand.len() as u8, wide: Some(hand.wide_cards() as u8) }
    }

    /// Whether the player may win, if it is their turn.
    pub(super) fn mine(&mut self, hand: Sketch, rival: Rival, field: &Field) -> bool {
        let len = hand.len.into();
        match field.size() {
            None if self.endgame.allows(len) && self.any_prime(hand, rival, field, len) => {
                return true;
            }
            Some(size) if size >= len => return self.any_play(hand, rival, field),
            _ => {}
        }
        let key = (hand, rival, field.height());
        if let Some(&wins) = self.settled.get(&key) {
            return wins;
        }
        if self.settled.len() >= MOST_POSITIONS || check(self.watch).is_err() {
            return true;
        }
        let wins = self.any_play(hand, rival, field);
        *self.settled.entry(key).or_insert(wins)
    }

    fn any_play(&mut self, hand: Sketch, rival: Rival, field: &Field) -> bool {
        let (endgame, specials) = (self.endgame, self.specials.clone());
        let sizes = (1..=hand.len.into()).filter(|&it| field.takes_size(it) && endgame.allows(it));
        specials.iter().any(|special| self.special(hand, rival, field, special))
            || sizes.rev().any(|size| self.any_prime(hand, rival, field, size))
    }

    fn special(&mut self, hand: Sketch, rival: Rival, field: &Field, special: &Special) -> bool {
        let (size, after) = (special.cards.len(), &special.fields[usize::from(field.revolution())]);
        field.takes_size(size)
            && special.value.as_ref().is_none_or(|value| field.is_beaten_by(value))
            && hand.after(&special.cards, 0, size).is_some_and(|rest| match after.top() {
                _ if rest.len == 0 => true,
                None => self.mine(rest, rival, after),
                Some(_) => self.theirs(rest, rival, size, after),
            })
    }

    fn any_prime(&mut self, hand: Sketch, rival: Rival, field: &Field, size: usize) -> bool {
        let revolution = field.revolution();
        let Ok(classes) = self.classes.of(self.endgame.hand, size, revolution) else { return true };
        let legal = classes.iter().take_while(|class| class.beats(field));
        let mut moves = legal.filter_map(|class| Some((hand.play(class, size)?, class))).peekable();
        if moves.peek().is_none() || usize::from(hand.len) == size {
            return moves.peek().is_some();
        }
        // All the plays that can be beaten are first tried as one, roughly.
        if let Some(floor) = self.classes.floor(self.draw(rival, 1, hand), size, revolution)
            && floor.beats(field)
        {
            let rough = Sketch { len: hand.len - size as u8, wide: None, ..hand };
            if !self.theirs(rough, rival, size, &Field::empty(revolution)) {
                let mut safe = moves.take_while(|(_, class)| !floor.beats(&class.field));
                return safe.any(|(rest, class)| self.theirs(rest, rival, size, &class.field));
            } else if hand.wide.is_none() {
                return true;
            }
        }
        moves.any(|(rest, class)| self.theirs(rest, rival, size, &class.field))
    }

    /// Whether the player may win, if the opponent is to answer their `size` cards on `field`. An empty
    /// one stands for a play that the opponent's strongest prime beats.
    pub(super) fn theirs(
        &mut self,
        hand: Sketch,
        rival: Rival,
        size: usize,
        field: &Field,
    ) -> bool {
        let (drawn, revolution) = (self.draw(rival, 1, hand), field.revolution());
        let cut = (size == 1).then(|| drawn.after(&Play::lone_joker())).flatten();
        if cut.is_some_and(|left| !self.their_lead(hand, left, revolution)) {
            return false;
        }
        let few = FEW_CARDS.min(hand.len.into());
        let meets = |bound: &mut Self, reply: &Class| {
            let undrawn = (rival.len() < few + size).then(|| rival.spend(reply.ranks)).flatten();
            let mut left = drawn.spend(reply.ranks).into_iter().chain(undrawn);
            left.all(|left| bound.survives(hand, left, reply))
        };
        let floor = self.classes.floor(drawn, size, revolution).filter(|it| it.beats(field));
        if floor.as_ref().is_some_and(|floor| !meets(self, floor)) {
            return false;
        }
        let foul = || drawn.can_lay(size, field);
        let may_foul =
            floor.is_some() || *self.fouls.entry((drawn, field.height())).or_insert_with(foul);
        let most = if may_foul { size + 1 } else { 1 };
        let growths = [most, 1, 0].into_iter().filter(|&it| it == most || rival.len() + it < few);
        let lead = Field::empty(revolution);
        if !{ growths }.all(|growth| self.mine(hand, self.draw(rival, growth, hand), &lead)) {
            return false;
        }
        // A weaker reply keeps their best cards.
        floor.is_none()
            || hand.wide.is_none()
            || self.classes.of(drawn.cards(), size, revolution).map_or(true, |replies| {
                replies.iter().take_while(|it| it.beats(field)).all(|reply| meets(self, reply))
            })
    }

    /// Whether the player may win, if the opponent leads their strongest prime of some size.
    fn their_lead(&mut self, hand: Sketch, rival: Rival, revolution: bool) -> bool {
        let endgame = self.endgame;
        let mut sizes = (1..=rival.len()).rev().filter(|&size| endgame.allows(size));
        rival.len() > 0
            && sizes.all(|size| {
                let Some(lead) = self.classes.floor(rival, size, revolution) else { return true };
                rival.spend(lead.ranks).is_none_or(|left| self.survives(hand, left, &lead))
            })
    }

    /// Whether the player may win, once the strongest of `class` has left the opponent with `left`.
    fn survives(&mut self, hand: Sketch, left: Rival, class: &Class) -> bool {
        left.len() > 0 && self.mine(hand, left, &class.field)
    }

    fn draw(&self, rival: Rival, count: usize, hand: Sketch) -> Rival {
        self.endgame.draw(rival, count, hand.among)
    }
}
