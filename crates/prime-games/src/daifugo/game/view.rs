//! What one seat can see.

use serde::Serialize;
use tabletop::{Millis, Seat};

use super::state::{Phase, State};
use super::turn::check_draw;
use crate::daifugo::{Endgame, Field, Hand, Pile, Play, Rules};

/// The game as one seat, or an onlooker, sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PrimeDaifugoView"))]
pub struct View {
    /// Whose view it is; `None` for an onlooker's.
    pub seat: Option<Seat>,
    /// What the game waits for.
    pub phase: Phase,
    /// Who is to act, once play has begun.
    pub turn: Seat,
    /// The viewer's cards that can be played.
    pub hand: Hand,
    /// The viewer's cards that are set aside for discarding, in order.
    pub aside: Pile,
    /// What everybody knows of each seat.
    pub players: Vec<PlayerView>,
    /// The play to beat, and the order of strength.
    pub field: Field,
    /// The cards that will be cleared with the field, in the order played.
    pub table: Pile,
    /// How many cards the stock has.
    pub stock: usize,
    /// Cards that were seen to go under the stock, and must still be there.
    pub seen: Hand,
    /// Whether the acting seat may draw.
    pub may_draw: bool,
    /// When the acting seat's clock was started.
    pub began: Millis,
}

/// What everybody knows of a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "PrimeDaifugoPlayerView")
)]
pub struct PlayerView {
    /// How many cards it holds, with those set aside.
    pub cards: usize,
    /// Those of them that its fouls have shown.
    pub shown: Hand,
    /// How many of them are set aside.
    pub aside: usize,
    /// How many more it must set aside now.
    pub owed: usize,
    /// What was left of its time when its clock last stopped.
    pub bank: Millis,
    /// Whether it is still in the game.
    pub active: bool,
    /// Its place, from 1, once it has one.
    pub place: Option<usize>,
}

impl View {
    pub(super) fn new(rules: &Rules, state: &State, seat: Option<Seat>) -> Self {
        let own = seat.and_then(|seat| state.players.get(seat.0)).cloned().unwrap_or_default();
        let player = |seat: Seat| {
            let player = &state.players[seat];
            PlayerView {
                cards: player.cards(),
                shown: player.shown,
                aside: player.aside.len(),
                owed: player.owed,
                bank: player.bank,
                active: state.active.contains(seat),
                place: state.places.iter().position(|&other| other == seat).map(|index| index + 1),
            }
        };
        Self {
            seat,
            phase: state.phase,
            turn: state.actor(),
            hand: own.hand,
            aside: Pile(own.aside.into()),
            players: Seat::all(rules.players).map(player).collect(),
            field: state.field.clone(),
            table: state.table.clone(),
            stock: state.stock.cards.len(),
            seen: state.stock.seen,
            may_draw: state.phase == Phase::Playing && check_draw(rules, state).is_ok(),
            began: state.began,
        }
    }

    /// The position for analysis, against the opponent with the most cards.
    pub fn endgame(&self, rules: &Rules) -> Endgame {
        let top = self.field.top().map(|play| Play::bare(play.row.clone()));
        let beneath =
            top.as_ref().map(Play::cards).unwrap_or_default().missing(&self.table.to_hand());
        let seen = self.seen.with(&beneath).with(&self.aside.to_hand()).with(&rules.removed);
        let rival = self.others().max_by_key(|player| player.cards);
        Endgame::new(self.hand, Field::new(top, self.field.revolution()))
            .with_packs(rules.packs)
            .with_seen(seen)
            .with_opponent_cards(rival.map_or(1, |rival| rival.cards))
            .with_opponent_known(rival.map(|rival| rival.shown).unwrap_or_default())
            .with_max_size(rules.max_size.unwrap_or(usize::MAX))
            .with_composites(rules.composites)
    }

    /// How many cards each opponent who is still playing holds.
    pub(in crate::daifugo) fn opponents(&self) -> impl Iterator<Item = usize> {
        self.others().map(|player| player.cards)
    }

    fn others(&self) -> impl Iterator<Item = &PlayerView> {
        let others =
            self.players.iter().enumerate().filter(|&(seat, _)| Some(Seat(seat)) != self.seat);
        others.map(|(_, player)| player).filter(|player| player.active)
    }
}
