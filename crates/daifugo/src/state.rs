//! A match: deal, select, play, propose, and deal again.

use serde::{Deserialize, Serialize};
use tabletop::{Log, Millis, Seat, Seats, Status, same_cards, take_cards};

use crate::bout::{Bout, Court, Tally};
use crate::council::{Council, MAX_NAME, checked};
use crate::options::Settings;
use crate::rule_set::RuleSet;
use crate::tie::{self, Moment};
use crate::{Action, Added, Card, Clearing, Event, Fault, Refusal, Rule, Turns};

/// A match in progress, with every hand.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub(crate) stage: Stage,
    pub(crate) rules: RuleSet,
    /// The same rules, with their names and those in free text.
    pub(crate) added: Vec<Added>,
    /// The game in hand, or else the last one.
    pub(crate) bout: Bout,
    /// Its number, from 1.
    pub(crate) game: u32,
    pub(crate) roll: Option<Roll>,
    pub(crate) results: Vec<Outcome>,
    pub(crate) title: Option<String>,
    /// When the game in hand had its first lead to make.
    opened: Millis,
    moment: Option<Box<Moment>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    Dealing,
    Rolling,
    Selecting { keep: usize },
    Playing,
    Council(Council),
    Naming(Seat),
    Over(Seat),
}

/// How a game went.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) winner: Seat,
    pub(crate) starter: Seat,
    pub(crate) tally: Tally,
    pub(crate) spins: u64,
    /// How long it took, if it was a race.
    pub(crate) time: Option<Millis>,
}

/// A roll of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoRoll"))]
pub struct Roll {
    /// What it showed.
    pub face: u8,
    /// What that counts as.
    pub counts_as: u8,
}

/// What luck does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Chance {
    /// The hand of each seat.
    Deal(Vec<Vec<Card>>),
    /// What the die shows.
    Die(u8),
}

impl State {
    pub(crate) fn new(settings: &Settings) -> Self {
        let given =
            |rule: &dyn Rule| Added { rule: Some(rule.about()), text: None, name: None, by: None };
        Self {
            stage: Stage::Dealing,
            rules: settings.rules.clone(),
            added: settings.rules.iter().map(given).collect(),
            bout: Bout::new(vec![Vec::new(); settings.players]),
            game: 0,
            roll: None,
            results: Vec::new(),
            title: None,
            opened: Millis::ZERO,
            moment: None,
        }
    }

    fn players(&self) -> usize {
        self.bout.hands.len()
    }

    /// Whom the table waits for.
    pub(crate) fn awaited(&self) -> Seats {
        match &self.stage {
            Stage::Dealing | Stage::Rolling | Stage::Over(_) => Seats::NONE,
            Stage::Selecting { keep } => {
                Seat::all(self.players()).filter(|&it| self.bout.hands[it].len() > *keep).collect()
            }
            Stage::Playing => self.bout.awaited(self.rules.turns()),
            Stage::Council(council) => council.awaited(),
            Stage::Naming(seat) => (*seat).into(),
        }
    }

    pub(crate) fn status(&self) -> Status {
        match self.stage {
            Stage::Dealing | Stage::Rolling => Status::Chance,
            Stage::Over(winner) => Status::Over(winner.into()),
            // Where a wrong play is punished, anybody is free to make one.
            Stage::Playing if self.rules.punishes_wrong_plays() => {
                Status::Acting(Seats::all(self.players()))
            }
            _ => Status::Acting(self.awaited()),
        }
    }

    /// When the table clears or the lead is lost, if a clock is running.
    pub(crate) fn deadline(&self, settings: &Settings) -> Option<Millis> {
        let is_racing = self.stage == Stage::Playing && self.rules.turns() == Turns::Race;
        is_racing.then(|| self.bout.since + settings.clock)
    }

    pub(crate) fn may_clear(&self, settings: &Settings) -> bool {
        let is_playing = self.stage == Stage::Playing;
        settings.self_clear && is_playing && self.bout.is_repeating(self.rules.turns())
    }

    pub(crate) fn wins(&self, seat: Seat) -> usize {
        self.results.iter().filter(|result| result.winner == seat).count()
    }

    pub(crate) fn resolve(
        &mut self,
        settings: &Settings,
        chance: &Chance,
        now: Millis,
        log: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        let die = self.rules.die();
        match (&self.stage, chance) {
            (Stage::Dealing, Chance::Deal(hands)) if self.is_a_deal(hands) => {
                (self.bout, self.roll) = (Bout::new(hands.clone()), None);
                self.game += 1;
                log.tell(Event::Dealt { game: self.game, starter: self.bout.starter });
                self.show_hands(log);
                self.stage = die.map_or(Stage::Selecting { keep: usize::MAX }, |_| Stage::Rolling);
            }
            (Stage::Rolling, &Chance::Die(face))
                if die.is_some_and(|it| it.faces().contains(&face)) =>
            {
                let counts_as = self.rules.read_die(face);
                let keep = self.rules.hand_size(counts_as);
                log.tell(Event::Rolled { seat: self.bout.starter, face, counts_as, keep });
                self.roll = Some(Roll { face, counts_as });
                self.stage = Stage::Selecting { keep };
            }
            _ => return Err(Refusal::Impossible),
        }
        self.move_on(settings, now, log);
        Ok(())
    }

    fn is_a_deal(&self, hands: &[Vec<Card>]) -> bool {
        let deck = self.rules.deck();
        let fair = deck.len() / self.players()..=deck.len().div_ceil(self.players());
        hands.len() == self.players()
            && hands.iter().all(|hand| fair.contains(&hand.len()))
            && same_cards(&hands.concat(), &deck)
    }

    fn show_hands(&self, log: &mut Log<Event>) {
        for seat in Seat::all(self.players()) {
            log.confide(seat, Event::Held { seat, cards: self.bout.hands[seat].clone() }, None);
        }
    }

    pub(crate) fn act(
        &mut self,
        settings: &Settings,
        seat: Seat,
        action: &Action,
        now: Millis,
        log: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        let is_time_up = self.deadline(settings).is_some_and(|deadline| now >= deadline);
        let may_clear = self.may_clear(settings);
        let court = &mut Court { settings, rules: &self.rules, now, log };
        match (&mut self.stage, action) {
            (Stage::Playing, Action::Play(attempt)) => {
                tie::attempt(&mut self.bout, &mut self.moment, seat, attempt, court)?;
            }
            (Stage::Playing, Action::Pass) => self.bout.pass(seat, court)?,
            (Stage::Playing, Action::Clear) if may_clear && seat == self.bout.turn => {
                self.bout.clear(Clearing::Player, court);
            }
            (Stage::Playing, Action::Timeout) if is_time_up => self.bout.time_out(court),
            (&mut Stage::Selecting { keep }, Action::Keep(cards)) => {
                self.keep(seat, cards, keep, log)?;
            }
            (Stage::Council(council), _) => {
                if let Some(added) = council.act(seat, action, settings, &self.rules, log)? {
                    let rule = added.rule.and_then(|about| settings.book.find(about.id));
                    rule.into_iter().for_each(|rule| self.rules.add(rule));
                    self.added.push(added);
                }
            }
            (Stage::Naming(_), Action::Name(name)) => {
                let name = checked(name, MAX_NAME)?;
                log.tell(Event::Named { seat, name: name.clone() });
                (self.title, self.stage) = (Some(name), Stage::Over(seat));
            }
            _ => return Err(Refusal::NotNow),
        }
        if !matches!(action, Action::Play(_)) {
            self.moment = None;
        }
        self.move_on(settings, now, log);
        Ok(())
    }

    fn keep(
        &mut self,
        seat: Seat,
        cards: &[Card],
        count: usize,
        log: &mut Log<Event>,
    ) -> Result<(), Refusal> {
        let hand = &mut self.bout.hands[seat];
        let discards = take_cards(hand, cards).map_err(|card| Fault::NotHeld { card })?;
        if cards.len() != count {
            return Err(Refusal::Keep { count });
        }
        self.bout.spent.extend(discards);
        *hand = cards.to_vec();
        hand.sort_unstable();
        let kept = |cards| Event::Kept { seat, cards };
        log.confide(seat, kept(Some(hand.clone())), Some(kept(None)));
        Ok(())
    }

    /// Leaves each stage that is finished.
    fn move_on(&mut self, settings: &Settings, now: Millis, log: &mut Log<Event>) {
        if matches!(self.stage, Stage::Selecting { .. }) && self.awaited().is_empty() {
            let shift = self.rules.hand_shift();
            if shift != 0 {
                let seats = shift.rem_euclid(self.players() as isize);
                self.bout.hands.rotate_right(seats as usize);
                log.tell(Event::HandsPassed { shift });
                self.show_hands(log);
            }
            (self.stage, self.opened) = (Stage::Playing, now);
            self.bout.open_round(&mut Court { settings, rules: &self.rules, now, log });
        }
        if let (Stage::Playing, Some(winner)) = (&self.stage, self.bout.winner) {
            self.end_game(settings, winner, now, log);
        }
        if matches!(&self.stage, Stage::Council(council) if council.proposers.is_empty()) {
            self.stage = Stage::Dealing;
        }
    }

    fn end_game(&mut self, settings: &Settings, winner: Seat, now: Millis, log: &mut Log<Event>) {
        let Bout { starter, tally, ref spins, ref hands, .. } = self.bout;
        log.tell(Event::Won { game: self.game, seat: winner, cards: hands[winner].len() });
        let spins = spins.iter().copied().map(u64::from).sum();
        let time = (self.rules.turns() == Turns::Race).then(|| now - self.opened);
        self.results.push(Outcome { winner, starter, tally, spins, time });
        self.moment = None;
        self.stage = if self.rules.ends_match() {
            Stage::Naming(winner)
        } else if self.game == settings.games {
            // Among those with the most wins, the one who won last.
            let winners = self.results.iter().map(|result| result.winner);
            Stage::Over(winners.max_by_key(|&seat| self.wins(seat)).unwrap_or(winner))
        } else {
            let proposers = self.rules.proposers(winner, self.players());
            Stage::Council(Council { proposers, vote: None })
        };
    }
}
