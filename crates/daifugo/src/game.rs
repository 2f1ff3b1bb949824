//! The match as a [`tabletop::Game`].

use rand::seq::SliceRandom;
use tabletop::{BotKind, ChaCha8Rng, Deadline, Game, Log, Millis, Seat, Status};

use crate::bots::{self, Character};
use crate::state::Stage;
use crate::{Action, Chance, DaifugoWith, Event, Refusal, Rulebook, State, View};

impl<B: Rulebook> Game for DaifugoWith<B> {
    const NAME: &str = "daifugo";
    const BOTS: &[BotKind<Self>] = &[
        BotKind {
            name: "random",
            about: "makes any move, and now and then a wrong one",
            make: |_| Character::RANDOM.seated(),
        },
        BotKind {
            name: "steady",
            about: "sheds weak cards and saves strong ones; unhurried in a race",
            make: |_| Character::STEADY.seated(),
        },
        BotKind {
            name: "quick",
            about: "the same, with twice the speed in a race and more words",
            make: |_| Character::QUICK.seated(),
        },
    ];

    type State = State;
    type Action = Action;
    type Chance = Chance;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    fn seats(&self) -> usize {
        self.settings.players
    }

    fn start(&self) -> State {
        State::new(&self.settings)
    }

    fn status(&self, state: &State) -> Status {
        state.status()
    }

    fn roll(&self, state: &State, rng: &mut ChaCha8Rng) -> Chance {
        if let Some(die) = state.rules.die().filter(|_| state.stage == Stage::Rolling) {
            let [face] = die.throw(rng);
            return Chance::Die(face);
        }
        let mut deck = state.rules.deck();
        deck.shuffle(rng);
        // The first card goes to the first seat, and to the next in each further game.
        let mut hands = vec![Vec::new(); self.seats()];
        for (card, seat) in deck.into_iter().zip(state.game as usize..) {
            hands[seat % self.seats()].push(card);
        }
        hands.iter_mut().for_each(|hand| hand.sort_unstable());
        Chance::Deal(hands)
    }

    fn resolve(
        &self,
        state: &mut State,
        chance: &Chance,
        now: Millis,
        log: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        state.resolve(&self.settings, chance, now, log)
    }

    fn act(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Action,
        now: Millis,
        log: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        state.act(&self.settings, seat, action, now, log)
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> View {
        View::new(&self.settings, state, viewer)
    }

    fn sample(&self, view: &View, seat: Seat, now: Millis, rng: &mut ChaCha8Rng) -> Option<Action> {
        let is_free = now >= view.players[seat].free_at;
        let action = bots::choose(Character::RANDOM, &self.settings, view, seat, rng)?;
        (is_free || !matches!(action, Action::Play(_))).then_some(action)
    }

    fn complete_recorded(rules: &mut serde_json::Value) {
        if let Some(rules) = rules.as_object_mut() {
            rules.entry("edition").or_insert(1.into());
            // Then, a list that was named and not written out was the core.
            let is_first = rules["edition"] == 1;
            rules.retain(|key, list| !is_first || key != "dictionary" || list["words"].is_array());
        }
    }

    fn deadline(&self, state: &State) -> Option<Deadline<Action>> {
        let at = state.deadline(&self.settings)?;
        Some(Deadline { at, seat: state.bout.turn, action: Action::Timeout })
    }
}

impl<B: Rulebook> DaifugoWith<B> {
    /// A sensible action for a seat that is awaited, with all of its calls.
    ///
    /// ```
    /// # use rand::SeedableRng;
    /// # use tabletop::{ChaCha8Rng, Millis, Player, Session};
    /// let game = daifugo::Daifugo::new(3)?.with_rules("2, 6")?;
    /// # let players = ["Ann", "Bob", "Cy"].map(Player::person).to_vec();
    /// let mut session = Session::new(game.clone(), players, &mut ChaCha8Rng::seed_from_u64(1))?;
    /// let seat = session.referee().view(None).starter;
    ///
    /// let hint = game.hint(&session.referee().view(Some(seat)), seat).unwrap();
    /// session.act(seat, hint, Millis(3000))?;
    /// assert!(session.referee().view(None).table.top.unwrap().play.word.is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, view: &View, seat: Seat) -> Option<Action> {
        let rng = &mut rand::SeedableRng::seed_from_u64(view.since.0);
        bots::choose(Character::ADVISER, &self.settings, view, seat, rng)
    }
}
