//! Showing pictures.

use cardprint::Studio;
use serde::Serialize;

use super::MOST_SYMBOLS;
use crate::Body;
use crate::call::Call;
use crate::error::Result;
use crate::extract::Svg;

/// The most bytes in the prepared pictures of one deck.
pub(super) const DECK_BYTES: usize = 64 << 20;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PictureCatalogue"))]
pub(super) struct Catalogue {
    /// The ids of the built-in pictures.
    builtin: Vec<String>,
    limits: Limits,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PictureLimits"))]
struct Limits {
    file_bytes: u32,
    pixels: u64,
    word_letters: usize,
    /// Pictures and words in a deck.
    symbols: usize,
    /// The sum of their `bytes`.
    deck_bytes: usize,
}

pub(super) fn catalogue(call: &Call<'_>, (): ()) -> Result<Catalogue> {
    let builtin = call.pictures()?.builtin();
    Ok(Catalogue {
        builtin: builtin.iter().map(|picture| picture.id.clone()).collect(),
        limits: Limits {
            file_bytes: Body::File.most_bytes(),
            pixels: Studio::MAX_PIXELS,
            word_letters: Studio::MAX_WORD_LENGTH,
            symbols: MOST_SYMBOLS,
            deck_bytes: DECK_BYTES,
        },
    })
}

pub(super) fn picture(call: &Call<'_>, (): ()) -> Result<Svg> {
    let found = call.pictures()?.find(std::slice::from_ref(&call.part))?;
    Ok(Svg { markup: found[0].svg.to_string(), cache_control: "private, max-age=86400" })
}
