//! A written game on the engine. A record gives neither the stock's order nor, perhaps, one hand, so
//! the cards are rearranged to suit each line just before it is played.

use tabletop::{Game, Log, Millis, Seat};

use super::entry::Drawn;
use super::{Fault, Turn, write};
use crate::daifugo::{
    Action, Card, Chance, Event, Hand, Pile, PrimeDaifugo, Rules, State, Verdict, View,
};

#[derive(Clone)]
pub(super) struct Replay {
    pub(super) game: PrimeDaifugo,
    pub(super) state: State,
    pub(super) log: Log<Event>,
    pub(super) first: Seat,
    pub(super) actions: Vec<(Seat, Action)>,
    /// The pack from the top, as far as it has been dealt and drawn.
    order: Vec<Card>,
    /// The seat whose hand is not given.
    hidden: Option<Seat>,
    /// The places in `order` of that seat's cards which are only guesses so far.
    guesses: Vec<usize>,
}

impl Replay {
    /// At most one of the `hands` may be left out.
    pub(super) fn deal(rules: &Rules, hands: &[Option<Hand>], first: Seat) -> Result<Self, Fault> {
        let sizes: Vec<usize> = hands.iter().flatten().map(Hand::len).collect();
        if sizes.len() + 1 < hands.len() {
            return Err(Fault::Alone);
        } else if sizes.iter().any(|&size| size != sizes[0]) {
            return Err(Fault::Uneven(sizes));
        }
        let (size, no_deal) = (sizes[0], |reason: &dyn ToString| Fault::NoDeal(reason.to_string()));
        let game =
            PrimeDaifugo::new(rules.as_recorded(hands.len(), size)).map_err(|it| no_deal(&it))?;
        let dealt = hands.iter().flatten().fold(Hand::default(), |all, hand| all.with(hand));
        let pack = game.rules().cards();
        let stock = pack.without(&dealt).ok_or_else(|| Fault::TooMany(pack.missing(&dealt)))?;
        let mut stock = Pile(stock.cards().collect());
        let hidden = hands.iter().position(Option::is_none);
        let mut guess = || Pile(stock.0.drain(..size).collect()).to_hand();
        let hands: Vec<Hand> = hands.iter().map(|hand| hand.unwrap_or_else(&mut guess)).collect();
        let order = hands.iter().flat_map(Hand::cards).collect();
        let (mut state, mut log) = (game.start(), Log::default());
        let deal = Chance::Deal { hands, stock, first };
        game.resolve(&mut state, &deal, Millis::ZERO, &mut log).map_err(|it| no_deal(&it))?;
        let guesses = hidden.into_iter().flat_map(|seat| seat * size..(seat + 1) * size).collect();
        let (actions, hidden) = (Vec::new(), hidden.map(Seat));
        Ok(Self { game, state, log, first, actions, order, hidden, guesses })
    }

    pub(super) fn hidden(&self) -> Option<Seat> {
        self.hidden
    }

    pub(super) fn view(&self, seat: Seat) -> View {
        self.game.view(&self.state, Some(seat))
    }

    /// A deal under which the lines so far come true, and then the undealt cards.
    pub(super) fn pack(&self) -> (&[Card], Hand) {
        (&self.order, Pile(self.state.undealt().collect()).to_hand())
    }

    pub(super) fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Fault> {
        let undealt: Vec<Card> = self.state.undealt().collect();
        let acted = self.game.act(&mut self.state, seat, action, Millis::ZERO, &mut self.log);
        acted.map_err(|refusal| Fault::Illegal(action.to_string(), refusal))?;
        self.order.extend(&undealt[..undealt.len() - self.state.undealt().count()]);
        self.actions.push((seat, action.clone()));
        Ok(())
    }

    /// Makes an action that draws some `cards`.
    fn draw(&mut self, seat: Seat, action: &Action, cards: &Drawn) -> Result<(), Fault> {
        match cards {
            Some(cards) => {
                self.release(cards.to_hand());
                if !self.state.stack(cards.to_hand()) {
                    return Err(Fault::NotInStock(cards.clone()));
                }
            }
            None if self.hidden != Some(seat) => return Err(Fault::Untold),
            None => {}
        }
        let before = self.order.len();
        self.act(seat, action)?;
        self.guesses.extend((before..self.order.len()).filter(|_| cards.is_none()));
        Ok(())
    }

    /// Takes back any guess that keeps one of `cards` out of the stock.
    fn release(&mut self, cards: Hand) {
        let Some(seat) = self.hidden else { return };
        for card in self.pack().1.missing(&cards).cards() {
            let spare = cards.missing(&self.pack().1).cards().next();
            let guess = self.guesses.iter().find(|&&place| self.order[place] == card);
            if let Some((&place, spare)) = guess.zip(spare)
                && self.state.exchange(seat, card, spare)
            {
                self.order[place] = spare;
            }
        }
    }

    /// Changes guesses, where it can, so that the hidden hand has `cards`.
    fn reveal(&mut self, seat: Seat, cards: Hand) {
        let guessed = Pile(self.guesses.iter().map(|&place| self.order[place]).collect());
        let mut wanted = guessed.to_hand().missing(&self.view(seat).hand).missing(&cards);
        self.guesses.retain(|&place| !wanted.remove(self.order[place]));
        for card in wanted.cards() {
            if let Some(&place) = self.guesses.first()
                && self.state.exchange(seat, self.order[place], card)
            {
                self.order[self.guesses.remove(0)] = card;
            }
        }
    }

    /// Makes a turn, and returns what its player saw: at its start, and after any draw.
    pub(super) fn turn(&mut self, seat: Seat, turn: &Turn) -> Result<Vec<View>, Fault> {
        let mut views = vec![self.view(seat)];
        if turn.in_revolution && !views[0].field.revolution() {
            return Err(Fault::NoRevolution);
        }
        if let Some(card) = &turn.drawn {
            self.draw(seat, &Action::Draw, card)?;
            if !self.view(seat).players[seat].active {
                return Ok(views);
            }
            views.push(self.view(seat));
        }
        if let Action::Play(play) = &turn.action
            && self.hidden == Some(seat)
        {
            self.reveal(seat, play.cards());
        }
        match self.check_claims(turn, &self.view(seat))? {
            Some(penalty) => self.draw(seat, &turn.action, penalty)?,
            None => self.act(seat, &turn.action)?,
        }
        match self.view(seat).players[seat].cards {
            left @ 1.. if turn.wins => Err(Fault::NoWin(left)),
            _ => Ok(views),
        }
    }

    /// Compares what the record says of a play with the ruling, and returns any penalty.
    fn check_claims<'a>(&self, turn: &'a Turn, view: &View) -> Result<Option<&'a Drawn>, Fault> {
        let Action::Play(play) = &turn.action else { return Ok(None) };
        match (view.field.judge(play), &turn.penalty) {
            // Making the play will say what is wrong with it.
            (Verdict::Illegal(_), _) => Ok(None),
            _ if view.hand.without(&play.cards()).is_none() => Ok(None),
            (Verdict::Foul(foul), None) => Err(Fault::NoPenalty(play.clone(), foul)),
            (Verdict::Foul(_), Some(penalty)) => {
                let due = self.game.rules().penalty.cards(play).min(view.stock);
                match penalty.as_ref().map_or(due, |cards| cards.0.len()) {
                    drawn if drawn == due => Ok(Some(penalty)),
                    drawn => Err(Fault::WrongPenalty(due, drawn)),
                }
            }
            (_, Some(_)) => Err(Fault::NoFoul(play.clone())),
            (verdict, None) => match turn.remark {
                Some(remark) if Some(remark) != write::remark(play, &verdict) => {
                    Err(Fault::WrongMark(remark, play.clone()))
                }
                _ => Ok(None),
            },
        }
    }
}
