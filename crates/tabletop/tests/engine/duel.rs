//! A game with a little of everything, which can be given a flaw.
//!
//! Two players hold three of the cards 1 to 7 each. Both lay a card face down, against a clock, and
//! the higher takes the trick. Whoever runs out of time loses.

use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use tabletop::*;

pub(crate) const PACK: [u8; 7] = [1, 2, 3, 4, 5, 6, 7];
pub(crate) const TIME_UP: u8 = 0;
pub(crate) const CLOCK: Millis = Millis::seconds(10);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Flaw {
    ShowsTheSpareCard,
    TellsOfTheHand,
    LosesACard,
    RefusesTooLate,
    ListsTooFew,
    ListsTooMany,
    NeverEnds,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Duel {
    pub(crate) flaw: Option<Flaw>,
    /// A flaw too: an option that records leave out.
    #[serde(skip)]
    pub(crate) head_start: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) hands: Vec<Vec<u8>>,
    pub(crate) laid: Vec<Option<u8>>,
    pub(crate) spare: u8,
    pub(crate) spent: Vec<u8>,
    tricks: [u8; 2],
    since: Millis,
    late: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) enum Event {
    Laid(Seat, Option<u8>),
    Late(Seat),
}

#[derive(Debug, PartialEq, Serialize, thiserror::Error)]
#[error("no such card")]
pub(crate) struct NoSuchCard;

/// Lays its highest card after so many milliseconds.
struct Highest(u64);

impl Bot<Duel> for Highest {
    fn decide(&mut self, turn: &Turn<'_, Duel>, _: &mut ChaCha8Rng) -> Option<Intent<u8>> {
        let is_secret =
            |event: &&Event| matches!(event, Event::Laid(seat, Some(_)) if *seat != turn.seat);
        assert!(turn.game.flaw.is_some() || !turn.news.iter().any(is_secret));
        Some(Intent { action: *turn.view.0.iter().max()?, after: Millis(self.0) })
    }
}

impl Duel {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }
}

impl Game for Duel {
    const NAME: &str = "duel";
    const BOTS: &[BotKind<Self>] = &[
        BotKind { name: "asleep", about: "is late", make: |_| Box::new(Highest(CLOCK.0 + 1)) },
        BotKind::RANDOM,
        BotKind {
            name: "punctual",
            about: "is just in time",
            make: |_| Box::new(Highest(CLOCK.0)),
        },
    ];

    type State = State;
    type Action = u8;
    type Chance = [u8; 7];
    type View = (Vec<u8>, Option<u8>);
    type Event = Event;
    type Refusal = NoSuchCard;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        State { laid: vec![None; 2], tricks: [self.head_start, 0], ..State::default() }
    }

    fn status(&self, state: &State) -> Status {
        if state.hands.is_empty() {
            Status::Chance
        } else if self.has(Flaw::NeverEnds) {
            Status::Acting(Seats::NONE)
        } else if let Some(seat) = state.late {
            Status::Over(seat.next(2).into())
        } else if state.hands.concat().is_empty() {
            Status::Over(Seat((state.tricks[1] > state.tricks[0]).into()).into())
        } else {
            Status::Acting(Seat::all(2).filter(|&seat| state.laid[seat].is_none()).collect())
        }
    }

    fn roll(&self, _: &State, rng: &mut ChaCha8Rng) -> [u8; 7] {
        let mut pack = PACK;
        pack.shuffle(rng);
        pack
    }

    fn resolve(
        &self,
        state: &mut State,
        pack: &[u8; 7],
        _: Millis,
        _: &mut Log<Event>,
    ) -> Result<(), NoSuchCard> {
        same_cards(pack, &PACK).then_some(()).ok_or(NoSuchCard)?;
        (state.hands, state.spare) = (vec![pack[..3].into(), pack[3..6].into()], pack[6]);
        Ok(())
    }

    fn act(
        &self,
        state: &mut State,
        seat: Seat,
        &card: &u8,
        now: Millis,
        log: &mut Log<Event>,
    ) -> Result<(), NoSuchCard> {
        if card == TIME_UP && now == state.since + CLOCK {
            state.late = Some(seat);
            log.tell(Event::Late(seat));
            return Ok(());
        }
        if self.has(Flaw::RefusesTooLate) {
            state.since = now;
        }
        state.hands[seat] = take_cards(&state.hands[seat], &[card]).map_err(|_| NoSuchCard)?;
        state.laid[seat] = Some(card);
        let told = self.has(Flaw::TellsOfTheHand).then(|| state.hands[seat].iter().sum());
        log.confide(seat, Event::Laid(seat, Some(card)), Some(Event::Laid(seat, told)));
        if let [Some(first), Some(second)] = state.laid[..] {
            state.tricks[usize::from(second > first)] += 1;
            state.spent.extend(&[first, second][self.has(Flaw::LosesACard).into()..]);
            (state.laid, state.since) = (vec![None; 2], now);
        }
        Ok(())
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> Self::View {
        let hand = viewer.and_then(|seat| state.hands.get(seat.0)).cloned();
        (hand.unwrap_or_default(), self.has(Flaw::ShowsTheSpareCard).then_some(state.spare))
    }

    fn sample(
        &self,
        (hand, _): &Self::View,
        _: Seat,
        _: Millis,
        rng: &mut ChaCha8Rng,
    ) -> Option<u8> {
        hand.choose(rng).copied()
    }

    fn deadline(&self, state: &State) -> Option<Deadline<u8>> {
        let seat = self.status(state).acting().iter().next()?;
        Some(Deadline { at: state.since + CLOCK, seat, action: TIME_UP })
    }
}

impl Listing for Duel {
    fn actions(&self, (hand, _): &Self::View, _: Seat, _: Millis) -> Vec<u8> {
        match self.flaw {
            Some(Flaw::ListsTooFew) => hand[1..].to_vec(),
            Some(Flaw::ListsTooMany) => PACK.to_vec(),
            _ => hand.clone(),
        }
    }
}
