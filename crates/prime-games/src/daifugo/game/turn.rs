//! What each action does, and who moves next.

use tabletop::{Log, Millis, Seat};

use super::state::{Phase, State, Stock};
use super::{Action, Event, Refusal};
use crate::daifugo::{Field, Foul, Hand, Pile, Play, Rules, Verdict};

const KING: u64 = 13;

/// A game at the moment of one move. Every method makes its checks before it changes anything.
pub(super) struct Table<'a> {
    pub(super) rules: &'a Rules,
    pub(super) state: &'a mut State,
    pub(super) now: Millis,
    pub(super) log: &'a mut Log<Event>,
}

pub(super) fn check_draw(rules: &Rules, state: &State) -> Result<(), Refusal> {
    let field = &state.field;
    let is_king = field.top().is_some_and(|play| play.size() == 1 && play.is_bare(KING));
    if state.has_drawn {
        Err(Refusal::AlreadyDrew)
    } else if rules.king_stops_drawing && is_king && !field.revolution() {
        Err(Refusal::LoneKing)
    } else if state.stock.cards.is_empty() {
        Err(Refusal::EmptyStock)
    } else {
        Ok(())
    }
}

impl Table<'_> {
    pub(super) fn deal(&mut self, hands: &[Hand], stock: &Pile, first: Seat) {
        for (seat, &hand) in Seat::all(hands.len()).zip(hands) {
            self.state.players[seat].hand = hand;
            self.log.confide(seat, Event::Dealt { seat, hand }, None);
        }
        self.log.tell(Event::Leads { seat: first });
        (self.state.stock, self.state.turn) = (Stock::new(stock), first);
        if self.rules.study_seconds > 0 {
            (self.state.phase, self.state.studying) = (Phase::Studying, self.state.active);
        } else {
            self.proceed();
        }
    }

    pub(super) fn shuffle(&mut self, order: &Pile) {
        self.state.table.0.clear();
        self.state.stock.put_under(order.0.iter().copied());
        self.proceed();
    }

    pub(super) fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let player = &self.state.players[seat];
        match (self.state.phase, action) {
            (Phase::Studying, Action::Ready) => self.end_study(seat),
            (Phase::Studying, _) => return Err(Refusal::Studying),
            (Phase::Choosing, Action::Discard(cards)) if cards.0.len() == player.owed => {
                self.set_aside(seat, cards)?;
            }
            (Phase::Choosing, Action::Timeout) => {
                self.set_aside(seat, &Pile(player.hand.cards().take(player.owed).collect()))?;
            }
            (Phase::Choosing, _) => return Err(Refusal::MustDiscard(player.owed)),
            (_, Action::Ready | Action::Discard(_)) => return Err(Refusal::MustPlay),
            (_, Action::Draw) => self.draw(seat)?,
            (_, Action::Play(play)) => self.play(seat, play)?,
            (_, Action::Pass | Action::Timeout) => {
                self.log.tell(Event::Passed { seat, timed_out: *action == Action::Timeout });
                self.end_turn(seat, false);
            }
        }
        Ok(())
    }

    fn end_study(&mut self, seat: Seat) {
        self.state.studying = self.state.studying.without(seat);
        if self.state.studying.is_empty() {
            self.proceed();
        }
    }

    fn draw(&mut self, seat: Seat) -> Result<(), Refusal> {
        check_draw(self.rules, self.state)?;
        let card = self.take_from_stock(seat, 1).0.pop();
        self.state.has_drawn = true;
        self.log.confide(seat, Event::Drew { seat, card }, Some(Event::Drew { seat, card: None }));
        if self.put_out_if_overloaded(seat) {
            self.end_turn(seat, false);
        }
        Ok(())
    }

    fn take_from_stock(&mut self, seat: Seat, count: usize) -> Pile {
        let cards = Pile(std::iter::from_fn(|| self.state.stock.draw()).take(count).collect());
        let hand = &mut self.state.players[seat].hand;
        *hand = hand.with(&cards.to_hand());
        cards
    }

    fn left_after(&self, seat: Seat, cards: &Hand) -> Result<Hand, Refusal> {
        let hand = &self.state.players[seat].hand;
        hand.without(cards).ok_or_else(|| Refusal::NotHeld(hand.missing(cards)))
    }

    fn play(&mut self, seat: Seat, play: &Play) -> Result<(), Refusal> {
        let rest = self.left_after(seat, &play.cards())?;
        if !self.rules.allows(play) {
            let limit = self.rules.max_size.filter(|&most| play.size() > most);
            return Err(limit.map_or(Refusal::NoComposites, Refusal::TooLarge));
        }
        match self.state.field.judge(play) {
            Verdict::Illegal(illegal) => return Err(illegal.into()),
            Verdict::Foul(foul) => self.punish(seat, play, foul),
            verdict => {
                let player = &mut self.state.players[seat];
                (player.hand, player.shown) = (rest, play.cards().missing(&player.shown));
                self.accept(seat, play, verdict);
            }
        }
        Ok(())
    }

    fn accept(&mut self, seat: Seat, play: &Play, verdict: Verdict) {
        let (state, cuts) = (&mut *self.state, verdict == Verdict::Cut);
        state.table.0.extend(play.field_cards());
        match self.rules.factors_stay {
            true => state.table.0.extend(play.factor_cards()),
            false => state.stock.put_under(play.factor_cards()),
        }
        state.field = state.field.after(play);
        state.yet_to_answer = state.active;
        self.log.tell(Event::Played { seat, play: play.clone(), verdict });
        self.place_if_empty(seat);
        self.end_turn(seat, cuts);
    }

    fn punish(&mut self, seat: Seat, play: &Play, foul: Foul) {
        let shown = &mut self.state.players[seat].shown;
        *shown = shown.with(&shown.missing(&play.cards()));
        let due = self.rules.penalty.cards(play);
        let cards = self.take_from_stock(seat, due);
        let (count, short) = (cards.0.len(), due - cards.0.len());
        let event = |cards| Event::Fouled {
            seat,
            play: play.clone(),
            foul: foul.clone(),
            count,
            cards,
            short,
        };
        self.log.confide(seat, event(Some(cards)), Some(event(None)));
        if self.rules.discard_shortfall {
            for other in self.state.active.without(seat).iter() {
                let player = &mut self.state.players[other];
                player.owed = short.min(player.hand.len());
            }
        }
        self.put_out_if_overloaded(seat);
        self.end_turn(seat, false);
    }

    fn set_aside(&mut self, seat: Seat, cards: &Pile) -> Result<(), Refusal> {
        let rest = self.left_after(seat, &cards.to_hand())?;
        let player = &mut self.state.players[seat];
        // Nobody sees which cards go.
        (player.hand, player.owed, player.shown) = (rest, 0, Hand::default());
        player.aside.extend(&cards.0);
        let event = |shown| Event::SetAside { seat, count: cards.0.len(), cards: shown };
        self.log.confide(seat, event(Some(cards.clone())), Some(event(None)));
        self.stop_clock(seat);
        self.proceed();
        Ok(())
    }

    fn put_out_if_overloaded(&mut self, seat: Seat) -> bool {
        let is_out =
            self.rules.hand_limit.is_some_and(|most| self.state.players[seat].cards() >= most);
        if is_out {
            self.state.active = self.state.active.without(seat);
            self.log.tell(Event::Overloaded { seat });
        }
        is_out
    }

    fn place_if_empty(&mut self, seat: Seat) -> bool {
        let is_empty = self.state.players[seat].cards() == 0;
        if is_empty {
            self.state.active = self.state.active.without(seat);
            self.state.places.push(seat);
            self.log.tell(Event::Finished { seat, place: self.state.places.len() });
        }
        is_empty
    }

    fn stop_clock(&mut self, seat: Seat) {
        let (spent, bank) = (self.now.0 - self.state.began.0, &mut self.state.players[seat].bank);
        *bank = Millis(bank.0.saturating_sub(spent));
    }

    /// Passes the turn on, unless `seat` has cut and leads again.
    fn end_turn(&mut self, seat: Seat, leads_again: bool) {
        self.stop_clock(seat);
        let state = &mut *self.state;
        state.turns = state.turns.saturating_add(1);
        if state.active.len() <= 1 || !(state.places.is_empty() || self.rules.play_on) {
            if state.active.len() == 1 {
                state.places.extend(state.active.iter());
            }
            return self.end_game();
        }
        if self.rules.turn_limit.is_some_and(|limit| state.turns >= limit) {
            self.log.tell(Event::OutOfTurns);
            return self.end_game();
        }
        state.yet_to_answer = state.yet_to_answer.without(seat);
        if state.field.top().is_some() && state.yet_to_answer.is_empty() {
            state.field = Field::empty(state.field.revolution());
            self.log.tell(Event::Cleared);
        }
        let mut next =
            leads_again.then_some(seat).into_iter().chain(seat.onwards(self.rules.players));
        state.turn = next.find(|&seat| state.active.contains(seat)).unwrap_or(seat);
        self.proceed();
    }

    fn end_game(&mut self) {
        self.state.players.iter_mut().for_each(|player| player.owed = 0);
        self.state.phase = Phase::Over;
    }

    /// Does what must be done between two turns, as far as it goes without luck or a choice.
    fn proceed(&mut self) {
        let state = &mut *self.state;
        (state.began, state.has_drawn) = (self.now, false);
        if state.field.top().is_none() && !state.table.0.is_empty() {
            if self.rules.shuffle_cleared {
                state.phase = Phase::Shuffling;
                return;
            }
            state.stock.put_under(state.table.0.drain(..));
        }
        if state.players.iter().any(|player| player.owed > 0) {
            state.phase = Phase::Choosing;
            return;
        }
        state.phase = Phase::Playing;
        let seat = state.turn;
        if let card @ Some(_) = state.players[seat].aside.pop_front() {
            state.stock.cards.extend(card);
            self.log.confide(
                seat,
                Event::Discarded { seat, card },
                Some(Event::Discarded { seat, card: None }),
            );
            if self.place_if_empty(seat) {
                self.end_turn(seat, false);
            }
        }
    }
}
