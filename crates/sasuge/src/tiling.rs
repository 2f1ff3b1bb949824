//! Ubongo Trigo and Ubongo Extreme: fill any one card exactly with its pieces.
//!
//! Trigo's pieces are made of triangles, and its cards have two separate regions. Extreme's are made
//! of hexagons. Pieces may be turned and flipped, and any exact cover counts.

mod action;
mod card;
mod cover;
mod deal;
pub(crate) mod grid;
mod pieces;
pub(crate) mod shape;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use tabletop::{ChaCha8Rng, Millis};

pub use self::action::{Action, Event, Refusal};
pub use self::card::{Card, Cell, Orientation, Piece, Placement, Point};
use self::deal::Dealt;
pub use self::grid::Grid;
use crate::Flaw;
use crate::stage::{Stage, Step, own_types, within};

/// What the player sees, which is everything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TilingView"))]
pub struct View {
    /// What the cards are made of.
    pub grid: Grid,
    /// The cards, in the order of their numbers.
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Entry")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) struct Rules {
    grid: Grid,
    cards: usize,
    /// On each card.
    pieces: usize,
}

/// The rules as a course gives them. By default, three cards lie hard side up.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Entry {
    grid: Grid,
    cards: Option<usize>,
    pieces: Option<usize>,
}

impl From<Entry> for Rules {
    fn from(Entry { grid, cards, pieces }: Entry) -> Self {
        let hard = if grid == Grid::Triangles { 6 } else { 4 };
        Self { grid, cards: cards.unwrap_or(3), pieces: pieces.unwrap_or(hard) }
    }
}

type State = Vec<Card>;

impl Stage for Rules {
    const VERBS: &[&str] = &["place", "remove"];

    type Deal = Vec<Dealt>;
    own_types!();
    type Refusal = Refusal;

    fn title(&self) -> &'static str {
        match self.grid {
            Grid::Triangles => "Ubongo Trigo",
            Grid::Hexagons => "Ubongo Extreme",
        }
    }

    fn check(&self) -> Result<(), Flaw> {
        within("cards", self.cards, 1..=5)?;
        within("pieces", self.pieces, if self.grid == Grid::Triangles { 4..=7 } else { 3..=6 })
    }

    fn deal(&self, rng: &mut ChaCha8Rng) -> Vec<Dealt> {
        let mut cards = Vec::new();
        while cards.len() < self.cards {
            let card = Dealt::random(self.grid, self.pieces, rng);
            if !cards.contains(&card) {
                cards.push(card);
            }
        }
        cards
    }

    fn open(&self, deal: &Vec<Dealt>) -> Result<State, &'static str> {
        if deal.len() != self.cards {
            return Err("it has the wrong number of cards");
        }
        deal.iter().map(|card| card.open(self.grid, self.pieces)).collect()
    }

    fn act(
        &self,
        cards: &mut State,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<Step, Refusal> {
        let (&Action::Place { card: number, piece, .. } | &Action::Remove { card: number, piece }) =
            action;
        let card = cards.get_mut(number.wrapping_sub(1)).ok_or(Refusal::NoSuchCard(number))?;
        let held = card.pieces.iter().find(|one| one.letter == piece);
        let held = held.ok_or(Refusal::NoSuchPiece(piece))?;
        let placement = match action {
            Action::Place { cells, .. } => Some(placement(card, held, cells)?),
            Action::Remove { .. } if card.placement(piece).is_some() => None,
            Action::Remove { .. } => return Err(Refusal::NotPlaced(piece)),
        };
        events.push(match placement {
            Some(_) => Event::Placed { card: number, piece },
            None => Event::Removed { card: number, piece },
        });
        card.placed.retain(|one| one.piece != piece);
        card.placed.extend(placement);
        Ok(if card.placed.len() == card.pieces.len() { Step::Cleared } else { Step::Onward })
    }

    fn view(&self, cards: &State) -> View {
        View { grid: self.grid, cards: cards.clone() }
    }

    /// Goes on with the fullest card that can be finished. If none can, backs out of the emptiest.
    fn solve(&self, view: &View) -> Option<Action> {
        let mut cards: Vec<(usize, &Card)> = (1..).zip(&view.cards).collect();
        cards.sort_by_key(|(_, card)| Reverse(card.placed.len()));
        let onward = cards.iter().find_map(|&(number, card)| {
            let &(piece, cells) = card.completion()?.first()?;
            Some(Action::Place { card: number, piece, cells: cells.to_vec() })
        });
        onward.or_else(|| {
            let &(number, card) = cards.last()?;
            Some(Action::Remove { card: number, piece: card.placed.last()?.piece })
        })
    }

    fn sample(&self, view: &View, rng: &mut ChaCha8Rng) -> Option<Action> {
        let cards: Vec<(usize, &Card)> = (1..).zip(&view.cards).collect();
        let &(number, card) = cards.choose(rng)?;
        Some(match card.openings().choose(rng) {
            Some(&(piece, cells)) => Action::Place { card: number, piece, cells: cells.to_vec() },
            None => Action::Remove { card: number, piece: card.placed.choose(rng)?.piece },
        })
    }

    fn pace(&self, _view: &View) -> Millis {
        Millis::seconds(if self.grid == Grid::Triangles { 16 } else { 24 })
    }
}

/// Checks that `piece` may cover these cells of `card`.
fn placement(card: &Card, piece: &Piece, cells: &[usize]) -> Result<Placement, Refusal> {
    if let Some(&cell) = cells.iter().find(|cell| !(1..=card.cells.len()).contains(cell)) {
        return Err(Refusal::NoSuchCell(cell));
    }
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    let orientation = piece.orientations.iter().position(|one| one.fits.contains(&cells));
    let orientation = orientation.ok_or(Refusal::WrongShape(piece.letter))?;
    let mut under = cells.iter().filter_map(|&cell| card.piece_on(cell));
    match under.find(|&other| other != piece.letter) {
        Some(other) => Err(Refusal::Overlaps(other)),
        None => Ok(Placement { piece: piece.letter, orientation, cells }),
    }
}
