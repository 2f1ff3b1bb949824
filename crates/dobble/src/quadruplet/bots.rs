//! Bots that play alike, and differ in what they remember.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};
use tabletop::{Bot, BotKind, ChaCha8Rng, Intent, Millis, Seat, Turn};

use super::{Ending, Event, Place, Quadruplet, Shown, View};
use crate::pack::mask;

pub(super) const KINDS: &[BotKind<Quadruplet>] = &[
    BotKind {
        name: "track-1",
        about: "follows one number at a time",
        make: |game| Memory::boxed(game, 1, 0),
    },
    BotKind {
        name: "track-2",
        about: "follows two numbers, and remembers dead cards",
        make: |game| Memory::boxed(game, 2, 0),
    },
    BotKind {
        name: "track-3",
        about: "follows three numbers, and remembers dead cards",
        make: |game| Memory::boxed(game, 3, 0),
    },
    BotKind {
        name: "forgetful",
        about: "takes in whole cards, but forgets one in ten after every turn",
        make: |game| Memory::boxed(game, u32::MAX, 10),
    },
    BotKind {
        name: "perfect",
        about: "remembers every card",
        make: |game| Memory::boxed(game, u32::MAX, 0),
    },
];

/// Long enough for people to take in the cards of the turn before.
const FIRST_CARD: Millis = Millis(2400);
const NEXT_CARD: Millis = Millis(1200);

/// Sets of numbers are bit masks.
struct Memory {
    /// How many numbers it can follow.
    capacity: u32,
    /// The chance in a hundred of forgetting each card after each turn.
    fading: u32,
    live: u64,
    tracked: u64,
    /// The number that a rival was last seen to go for.
    contested: u64,
    cards: Vec<Recollection>,
}

/// The numbers that a card is known to have, and to lack.
#[derive(Clone, Copy, Default)]
struct Recollection {
    has: u64,
    lacks: u64,
}

impl Recollection {
    /// A card, as far as the numbers in `noticed` go.
    fn of(card: &Shown, noticed: u64) -> Self {
        let numbers = mask(&card.numbers);
        Self { has: numbers & noticed, lacks: !numbers & noticed }
    }

    fn doubts(self) -> u64 {
        !(self.has | self.lacks)
    }
}

fn members(set: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).map(|number| 1 << number).filter(move |bit| set & bit != 0)
}

impl Memory {
    fn boxed(game: &Quadruplet, capacity: u32, fading: u32) -> Box<dyn Bot<Quadruplet>> {
        let live: u64 = (2 << game.card_count()) - 2;
        let tracked = if live.count_ones() <= capacity { live } else { 0 };
        let cards = vec![Recollection::default(); game.card_count()];
        Box::new(Self { capacity, fading, live, tracked, contested: 0, cards })
    }

    fn see(&mut self, card: &Shown, rng: &mut ChaCha8Rng) {
        let numbers = mask(&card.numbers) & self.live;
        while self.tracked.count_ones() < self.capacity {
            let free = numbers & !self.tracked;
            let uncontested = members(free & !self.contested).choose(rng);
            let Some(number) = uncontested.or_else(|| members(free).next()) else { break };
            self.tracked |= number;
        }
        let is_dead = numbers == 0 && self.capacity > 1;
        self.cards[card.place.index()] =
            Recollection::of(card, if is_dead { self.live } else { self.tracked });
    }

    fn end_turn(&mut self, is_own: bool, ending: Ending, rng: &mut ChaCha8Rng) {
        match ending {
            Ending::Took(number) => {
                self.live &= !mask(&[number]);
                self.tracked &= self.live;
            }
            Ending::Missed(number) if !is_own => self.contested = mask(&[number]),
            _ => {}
        }
        for card in &mut self.cards {
            if rng.random_ratio(self.fading, 100) {
                *card = Recollection::default();
            }
        }
    }

    /// Goes for the number with the most known cards. While some are unknown it turns the doubtful
    /// cards first, which wins as often, learns more and gives less away.
    fn choose(&self, view: &View, per_card: usize, rng: &mut ChaCha8Rng) -> Option<Place> {
        let mut cards = self.cards.clone();
        let mut possible = self.live;
        for card in view.face_up() {
            cards[card.place.index()] = Recollection::of(card, self.live);
            possible &= mask(&card.numbers);
        }
        let holders = |number: u64| cards.iter().filter(|card| card.has & number != 0).count();
        let aim =
            members(possible).max_by_key(|&number| (holders(number), self.tracked & number))?;
        let is_certain = holders(aim) == per_card;

        let mut places: Vec<Place> = view.face_down().collect();
        places.shuffle(rng);
        places.into_iter().max_by_key(|place| {
            let card = cards[place.index()];
            let wanted = if is_certain { card.has } else { card.doubts() };
            (wanted & aim != 0, (card.doubts() & self.tracked).count_ones())
        })
    }

    fn hear(&mut self, event: &Event, own: Seat, rng: &mut ChaCha8Rng) {
        match event {
            Event::Turned { card, .. } => self.see(card, rng),
            &Event::Ended { seat, ending } => self.end_turn(seat == own, ending, rng),
        }
    }
}

impl Bot<Quadruplet> for Memory {
    fn decide(
        &mut self,
        turn: &Turn<'_, Quadruplet>,
        rng: &mut ChaCha8Rng,
    ) -> Option<Intent<Place>> {
        turn.news.iter().for_each(|event| self.hear(event, turn.seat, rng));
        let action = self.choose(turn.view, turn.game.symbols_per_card(), rng)?;
        let after = if turn.view.face_up().is_empty() { FIRST_CARD } else { NEXT_CARD };
        Some(Intent { action, after })
    }
}
