//! Cards on paper.

use cardprint::{Back, Paper, Sheets, Space};
use serde::{Deserialize, Serialize};

use super::MOST_SYMBOLS;
use super::cards::{Hand, Order, ShapeName};
use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::{Json, Pdf, Query, Svg};

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(in crate::routes) enum PaperName {
    #[default]
    A4,
    Letter,
}

impl From<PaperName> for Paper {
    fn from(name: PaperName) -> Self {
        match name {
            PaperName::A4 => Self::A4,
            PaperName::Letter => Self::Letter,
        }
    }
}

/// What to print: the cards, or only their number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Printing<C> {
    cards: C,
    #[serde(default)]
    shape: ShapeName,
    /// Millimetres across, from 20 to what the paper holds; 85 by default. Photos keep 300 dpi on a
    /// symbol half as wide as a card of 120 mm.
    size: Option<f32>,
    /// Of a rectangle, which is 63 × 88 by default.
    height: Option<f32>,
    /// The least length of a symbol's longer side, in millimetres.
    #[serde(default)]
    min_size: f32,
    #[serde(default)]
    paper: PaperName,
    /// Whether backs follow each page.
    #[serde(default)]
    backs: bool,
    /// The id of a picture for the backs, in place of a pattern.
    back_image: Option<String>,
}

impl<C> Printing<C> {
    fn sheets(&self) -> Result<Sheets> {
        let (shape, format) = self.shape.of_size(self.size, self.height)?;
        let sheets = Sheets::new(self.paper.into(), shape, format.with_cut_lines(true));
        let sheets = sheets.map_err(Error::bad_input)?;
        let has_backs = self.backs || self.back_image.is_some();
        Ok(if has_backs { sheets.with_backs(Back::Pattern) } else { sheets })
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SheetPages"))]
pub(super) struct Pages {
    pages: usize,
    cards_per_sheet: usize,
}

pub(super) fn pages(_: &Call<'_>, Query(request): Query<Printing<usize>>) -> Result<Pages> {
    at_most(request.cards, MOST_SYMBOLS, "cards in a deck")?;
    let sheets = request.sheets()?;
    Ok(Pages { pages: sheets.pages(request.cards), cards_per_sheet: sheets.cards_per_sheet() })
}

pub(super) fn pdf(call: &Call<'_>, Json(request): Json<Printing<Vec<Hand>>>) -> Result<Pdf> {
    at_most(request.cards.len(), MOST_SYMBOLS, "cards in a deck")?;
    if request.cards.is_empty() {
        return Err(Error::bad_input("there are no cards to print"));
    }
    let mut sheets = request.sheets()?;
    let (shape, format) = request.shape.of_size(request.size, request.height)?;
    let space = Space::new(shape, &format, request.min_size).map_err(Error::bad_input)?;
    let Printing { cards, back_image, .. } = request;
    let order = Order::new(call, cards, back_image.clone())?;
    if let Some(id) = back_image {
        sheets = sheets.with_backs(Back::Symbol(order.symbol(&id)));
    }
    sheets.to_pdf(&order.pack(space)?).map(Pdf).map_err(Error::internal)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Backing {
    /// All are as for `dobble/sheets`.
    #[serde(default)]
    shape: ShapeName,
    size: Option<f32>,
    height: Option<f32>,
    back_image: Option<String>,
}

pub(super) fn back(call: &Call<'_>, Json(request): Json<Backing>) -> Result<Svg> {
    let (shape, format) = request.shape.of_size(request.size, request.height)?;
    let found = call.pictures()?.find(request.back_image.as_slice())?.pop();
    let back = found.map_or(Back::Pattern, |picture| Back::Symbol(picture.symbol));
    Ok(Svg { markup: back.to_svg(shape, &format), cache_control: "no-store" })
}
