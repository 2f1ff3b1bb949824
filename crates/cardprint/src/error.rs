//! Why a symbol, a card or a sheet could not be made.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Why a symbol, a card or a sheet could not be made.
///
/// A message about a picture does not name it: the caller knows where it came from.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The picture is damaged, or is no picture.
    #[error("the picture is broken: {0}")]
    BrokenPicture(String),
    /// The picture is in the named format, which is not read.
    #[error("{0} pictures cannot be read; export it as JPEG or PNG")]
    UnsupportedPicture(String),
    /// The picture is of a kind that is not read, though its format is.
    #[error("this kind of picture cannot be read ({0}); export it as JPEG or PNG")]
    UnsupportedKind(String),
    /// An SVG is in another encoding than UTF-8.
    #[error("this SVG is not UTF-8 text; save it as UTF-8")]
    UnsupportedEncoding,
    /// The picture has more than [`Studio::MAX_PIXELS`](crate::Studio::MAX_PIXELS).
    #[error("the picture has {width} × {height} pixels, and the limit is {} million", most / 1_000_000)]
    #[non_exhaustive]
    PictureTooLarge {
        /// Its width in pixels.
        width: u32,
        /// Its height in pixels.
        height: u32,
        /// The limit.
        most: u64,
    },
    /// An SVG would take too much time or memory: see [`Studio::MAX_SVG_ELEMENTS`](crate::Studio::MAX_SVG_ELEMENTS)
    /// and the limits after it.
    #[error("the drawing is too intricate: the limit is {most} {what}; export it as PNG")]
    #[non_exhaustive]
    TooIntricate {
        /// The limit.
        most: usize,
        /// What it counts.
        what: &'static str,
    },
    /// An SVG refers to this other file, which a library may not open.
    #[error("the picture links to {0:?}; embed that image in the SVG")]
    LinkedPicture(String),
    /// An SVG has this, which would not be drawn as a browser draws it.
    #[error("the SVG has {0}, which cannot be printed faithfully; export it as PNG")]
    Undrawable(String),
    /// The picture or word leaves no mark on white paper.
    #[error("nothing of it would show on white paper")]
    Blank,
    /// No font has this character.
    #[error("the font lacks the character {0:?} (U+{code:04X})", code = u32::from(*.0))]
    MissingCharacter(char),
    /// The word has more than [`Studio::MAX_WORD_LENGTH`](crate::Studio::MAX_WORD_LENGTH) characters.
    #[error("{} characters would be too small to read; the limit is {}", .0.found, .0.most)]
    WordTooLong(Count),
    /// The bytes are not a font.
    #[error("this is not a TrueType or OpenType font")]
    BrokenFont,
    /// A card was given no symbols, or more than [`Card::MAX_SYMBOLS`](crate::Card::MAX_SYMBOLS).
    #[error("a printed card holds 1 to {} symbols, not {}", .0.most, .0.found)]
    SymbolCount(Count),
    /// No way was found to fit a card's symbols at the [least size](crate::Space::new).
    #[error(
        "found no room for {0} symbols of that least size; choose a smaller one, larger cards, or fewer symbols on each"
    )]
    NoRoom(usize),
    /// A measure is outside its range.
    #[error("the {what} must be from {least} to {most} {unit}, not {value}")]
    #[non_exhaustive]
    OutOfRange {
        /// What was measured.
        what: &'static str,
        /// The value given.
        value: f32,
        /// The least allowed.
        least: f32,
        /// The most allowed.
        most: f32,
        /// The unit of all three.
        unit: &'static str,
    },
    /// Not even one card fits on a page.
    #[error(
        "the card does not fit on the paper; with this shape and bleed the largest size is {0} mm"
    )]
    CardTooLarge(u32),
    /// A card was packed for another shape than the others on its sheets.
    #[error("a card was packed for another shape")]
    WrongShape,
    /// A symbol's name could not be set in the legend.
    #[error("the name of symbol {}: {cause}", index + 1)]
    #[non_exhaustive]
    Caption {
        /// Which of the symbols it is, from 0.
        index: usize,
        /// What is wrong with its name.
        cause: Box<Error>,
    },
    /// The `watch` hook said to stop.
    #[error("stopped before all cards were laid out")]
    Stopped,
    /// The SVG renderer, or the PDF or PNG writer, failed.
    #[error("cannot draw the cards: {0}")]
    Drawing(String),
}

/// How many there are of something, and how many there may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// How many there are.
    pub found: usize,
    /// The limit.
    pub most: usize,
}

impl Error {
    pub(crate) fn broken_picture(cause: impl ToString) -> Self {
        Self::BrokenPicture(cause.to_string().trim().to_owned())
    }

    pub(crate) fn too_intricate(most: usize, what: &'static str) -> Self {
        Self::TooIntricate { most, what }
    }

    pub(crate) fn drawing(cause: impl ToString) -> Self {
        Self::Drawing(cause.to_string())
    }
}

/// Passes on `value` if it is within `least..=most`.
pub(crate) fn within(
    what: &'static str,
    value: f32,
    [least, most]: [f32; 2],
    unit: &'static str,
) -> Result<f32, Error> {
    if (least..=most).contains(&value) {
        Ok(value)
    } else {
        Err(Error::OutOfRange { what, value, least, most, unit })
    }
}

/// Runs the SVG renderer, which panics on some filters whose region it has had to cut off.
pub(crate) fn rendering<T>(draw: impl FnOnce() -> T) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(draw))
        .map_err(|_| Error::drawing("the renderer failed on an SVG; export it as PNG"))
}
