//! Packing pictures onto cards, for the screen and for paper. Both get the same cards.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use cardprint::{Card, Format, Shape, Space, Symbol};
use mathgames_base::{Stopped, Watch};
use rand::RngExt;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::decks::ensure_light;
use super::{MOST_ON_A_CARD, MOST_SYMBOLS};
use crate::call::Call;
use crate::error::{Code, Error, Result, at_most};
use crate::extract::Json;
use crate::seed::Seed;
use crate::shelf::Shelf;

/// The most cards to place in one request, so that none holds a worker for long.
const MOST_PLACED: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Hand {
    /// The ids of its pictures and words.
    symbols: Vec<String>,
    /// Another seed gives another layout, and the same one the same on screen and on paper.
    seed: Option<Seed>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) enum ShapeName {
    #[default]
    Round,
    Square,
    Hexagon,
    Rectangle,
}

impl ShapeName {
    pub(super) fn of_size(self, size: Option<f32>, height: Option<f32>) -> Result<(Shape, Format)> {
        let plain = |shape| Ok((shape, Format::new(size.unwrap_or(85.0))?));
        let card = match self {
            Self::Round => plain(Shape::Round),
            Self::Square => plain(Shape::Square),
            Self::Hexagon => plain(Shape::Hexagon),
            Self::Rectangle => Shape::rectangle(size.unwrap_or(63.0), height.unwrap_or(88.0)),
        };
        card.map_err(Error::bad_input)
    }
}

/// Cards whose pictures have all been found.
pub(super) struct Order<'a> {
    hands: Vec<Hand>,
    symbols: HashMap<String, Symbol>,
    shelf: &'a Shelf,
    watch: Watch<'a>,
}

impl<'a> Order<'a> {
    pub(super) fn new(call: &Call<'a>, hands: Vec<Hand>, back: Option<String>) -> Result<Self> {
        for hand in &hands {
            at_most(hand.symbols.len(), MOST_ON_A_CARD, "symbols on a card")?;
        }
        let mut ids: Vec<String> = hands.iter().flat_map(|hand| hand.symbols.clone()).collect();
        ids.extend(back);
        ids.sort_unstable();
        ids.dedup();
        at_most(ids.len(), 2 * MOST_SYMBOLS + 1, "pictures and words, with captions and a back")?;
        let pictures = call.pictures()?.find(&ids)?;
        ensure_light(&pictures)?;
        let symbols = pictures.into_iter().map(|picture| (picture.id, picture.symbol)).collect();
        Ok(Self { hands, symbols, shelf: call.shelf, watch: call.budget.untimed() })
    }

    pub(super) fn symbol(&self, id: &str) -> Symbol {
        self.symbols[id].clone()
    }

    pub(super) fn pack(&self, space: Space) -> Result<Vec<Card>> {
        let begun = AtomicUsize::new(0);
        let pack = |hand| {
            let share = begun.fetch_add(1, Ordering::Relaxed) as f64 / self.hands.len() as f64;
            Stopped::check(self.watch, share).map_err(|it| Error::new(Code::OutOfTime, it))?;
            self.pack_one(hand, space)
        };
        self.hands.par_iter().with_max_len(1).map(pack).collect()
    }

    fn pack_one(&self, hand: &Hand, space: Space) -> Result<Card> {
        let seed: u64 = hand.seed.map_or(0, |seed| seed.rng().random());
        self.shelf.card((hand.symbols.clone(), space, seed), || {
            let symbols: Vec<_> = hand.symbols.iter().map(|id| self.symbol(id)).collect();
            Card::pack_seeded(&symbols, space, seed).map_err(|fault| match fault {
                cardprint::Error::NoRoom(_) => Error::bad_input(fault).with_cause("no_room"),
                _ => Error::bad_input(fault),
            })
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Placing {
    cards: Vec<Hand>,
    #[serde(default)]
    shape: ShapeName,
    /// As for `dobble/sheets`. They matter only to a rectangle, and with `min_size`.
    size: Option<f32>,
    height: Option<f32>,
    #[serde(default)]
    min_size: f32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PlacedCards"))]
pub(super) struct Placed {
    /// For each symbol of each card, the six numbers of an SVG or CSS matrix. It takes the picture's
    /// SVG, scaled to run from −1 to 1, onto a card that is centred on the origin and 2 across
    /// its shorter side.
    placements: Vec<Vec<[f32; 6]>>,
}

pub(super) fn cards(call: &Call<'_>, Json(request): Json<Placing>) -> Result<Placed> {
    at_most(request.cards.len(), MOST_PLACED, "cards in a request")?;
    let (shape, format) = request.shape.of_size(request.size, request.height)?;
    let space = Space::new(shape, &format, request.min_size).map_err(Error::bad_input)?;
    let cards = Order::new(call, request.cards, None)?.pack(space)?;
    Ok(Placed { placements: cards.iter().map(|card| card.placements().collect()).collect() })
}
