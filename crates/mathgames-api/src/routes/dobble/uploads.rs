//! Preparing files and words as pictures.

use cardprint::{Error as Fault, Format, Forms, Studio, Symbol};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::MOST_SYMBOLS;
use crate::Platform;
use crate::call::Call;
use crate::error::{Code, Detail, Error, Result, at_most};
use crate::extract::{Json, Query, Upload};
use crate::shelf::Shelf;

/// Fewer than `cardprint` allows, since drawing holds a worker and cannot be cut short.
const SVG_TAGS: usize = 20_000;
const NAME_LETTERS: usize = 255;
/// Pictures keep the pixels that print sharply on cards up to this size.
const SHARP_MM: f32 = 120.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct File {
    name: String,
    /// Whether the file is a picture of the word `name`, drawn as its `lettering` says.
    #[serde(default)]
    word: bool,
}

/// A picture or word, which is kept in memory only. When that is full, those unused the longest go.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PreparedPicture"))]
pub(super) struct Prepared {
    /// Of 128 random bits.
    id: String,
    name: String,
    /// Its size once prepared.
    bytes: usize,
}

fn keep(shelf: &Shelf, platform: &dyn Platform, symbol: Symbol) -> Result<Prepared> {
    let kept = shelf.add(symbol, platform)?;
    Ok(Prepared { name: kept.symbol.name().to_owned(), bytes: kept.svg.len(), id: kept.id })
}

pub(super) fn picture(
    call: &Call<'_>,
    (Query(file), Upload): (Query<File>, Upload),
) -> Result<Prepared> {
    let (name, bytes) = (&file.name, call.request.body);
    at_most(name.chars().count(), NAME_LETTERS, "letters in a file's name")?;
    let tags = str::from_utf8(bytes).map_or(0, |text| text.matches('<').count());
    at_most(tags, SVG_TAGS, "tags in an SVG file").map_err(|error| error.about(name))?;
    let format = Format::new(SHARP_MM).map_err(Error::internal)?;
    let studio = Studio::new().for_symbols_on(&format);
    let symbol =
        if file.word { studio.drawn_word(name, bytes) } else { studio.picture(name, bytes) };
    keep(call.shelf, call.platform, symbol.map_err(|fault| refusal(name, &fault))?)
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct KeptFont {
    /// Of 128 random bits. Only the latest few fonts are kept.
    id: String,
}

pub(super) fn font(call: &Call<'_>, Upload: Upload) -> Result<KeptFont> {
    let studio = Studio::new().with_font(call.request.body.to_vec());
    let studio = studio.map_err(|fault| Error::bad_input(fault).with_cause("font"))?;
    Ok(KeptFont { id: call.shelf.add_font(studio, call.platform)? })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Words {
    words: Vec<String>,
    /// The deck's other words, which help to tell whose forms of Chinese characters are meant.
    #[serde(default)]
    among: Vec<String>,
    /// The id of a font to prefer.
    font: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct SetWords {
    /// A word that cannot be set has an `error` in its place, and the others are kept.
    words: Vec<SetWord>,
    /// Whose forms of Chinese characters were used: `ja`, `zh-Hans`, `zh-Hant` or `ko`.
    language: &'static str,
}

#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
enum SetWord {
    Prepared(Prepared),
    Refused { error: Error, lettering: Lettering },
}

/// How to draw a word that has a character which the fonts lack.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Lettering {
    lines: Vec<String>,
    colour: &'static str,
    language: &'static str,
}

pub(super) fn words(
    call: &Call<'_>,
    Json(Words { words, among, font }): Json<Words>,
) -> Result<SetWords> {
    at_most(words.len(), MOST_SYMBOLS, "words")?;
    let (shelf, platform) = (call.shelf, call.platform);
    let forms = Forms::of(words.iter().chain(&among).map(String::as_str));
    let studio = font.map_or_else(|| Ok(Studio::new()), |id| shelf.font(id))?.with_forms(forms);
    let prepare = |word: &String| match studio.word(word) {
        Ok(symbol) => keep(shelf, platform, symbol).map(SetWord::Prepared),
        Err(fault) => {
            let shown = if matches!(fault, Fault::MissingCharacter(_)) { word } else { "" };
            let cardprint::Lettering { lines, colour, forms, .. } = studio.lettering(shown);
            let lettering = Lettering { lines, colour, language: forms.language() };
            Ok(SetWord::Refused { error: refusal(word, &fault), lettering })
        }
    };
    Ok(SetWords {
        words: words.par_iter().map(prepare).collect::<Result<_>>()?,
        language: forms.language(),
    })
}

fn refusal(name: &str, fault: &Fault) -> Error {
    let cause = Detail::cause;
    let (code, detail) = match *fault {
        Fault::PictureTooLarge { width, height, .. } => {
            (Code::TooLarge, Detail { width: Some(width), height: Some(height), ..cause("pixels") })
        }
        Fault::TooIntricate { .. } => (Code::TooLarge, cause("intricate")),
        Fault::WordTooLong(_) => (Code::TooLarge, cause("too_long")),
        Fault::UnsupportedPicture(ref format) => {
            (Code::BadInput, Detail { format: Some(format.clone()), ..cause("format") })
        }
        Fault::MissingCharacter(letter) => {
            (Code::BadInput, Detail { character: Some(letter), ..cause("character") })
        }
        Fault::Undrawable(_) | Fault::UnsupportedKind(_) => (Code::BadInput, cause("undrawable")),
        Fault::Blank => (Code::BadInput, cause("blank")),
        Fault::LinkedPicture(_) => (Code::BadInput, cause("linked")),
        _ => (Code::BadInput, cause("broken")),
    };
    Error::new(code, fault).about(name).with_detail(detail)
}
