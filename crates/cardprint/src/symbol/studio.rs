//! Where symbols are made.

use super::{Artwork, Kind, Symbol, raster, vector, word};
use crate::text::Fonts;
use crate::{Count, Error, Format, Forms, MM_PER_INCH};

/// Enough for print, counted on a symbol half as wide as its card.
const PIXELS_PER_MM: f32 = 300.0 / MM_PER_INCH;

/// Makes [`Symbol`]s from picture files and words.
///
/// ```
/// let studio = cardprint::Studio::new();
/// let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
///     <circle cx="1" cy="1" r="1" fill="red"/>
/// </svg>"#;
/// let ball = studio.picture("ball", svg.as_bytes())?;
/// assert!(!ball.looks_like(&studio.word("ball")?));
/// assert_eq!(studio.word("공").unwrap_err(), cardprint::Error::MissingCharacter('공'));
/// # Ok::<(), cardprint::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Studio {
    pub(crate) fonts: Fonts,
    most_side: u32,
}

/// How a word is to look, for a caller that [draws it itself](Studio::drawn_word).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lettering {
    /// To be centred, one below another.
    pub lines: Vec<String>,
    /// As `#rrggbb`.
    pub colour: &'static str,
    /// Those of its Chinese characters.
    pub forms: Forms,
}

impl Default for Studio {
    fn default() -> Self {
        Self::new()
    }
}

impl Studio {
    /// The most pixels that a picture may have.
    pub const MAX_PIXELS: u64 = 120_000_000;
    /// The most elements that an SVG may have. One that is used, or serves as a marker, mask or
    /// pattern, counts again each time, and a letter of text counts as ten.
    pub const MAX_SVG_ELEMENTS: usize = 100_000;
    /// The most bytes that an SVG may have, with each element counted as often.
    pub const MAX_SVG_BYTES: usize = 64 << 20;
    /// How deep the groups and references of an SVG may go. A circle of references is past it.
    pub const MAX_SVG_DEPTH: usize = 100;
    /// The most work that an SVG may take to draw, by estimate. A translucent or masked group as
    /// large as the picture is one layer, a plain step of a filter on it four, and a thousand corners
    /// of paths one.
    pub const MAX_SVG_LAYERS: usize = 1000;
    /// The most characters that a word or phrase may have.
    pub const MAX_WORD_LENGTH: usize = 60;

    /// A studio for cards of the usual size, whose font covers Latin, Greek, Cyrillic and Japanese.
    pub fn new() -> Self {
        Self { fonts: Fonts::builtin(), ..Self::without_font() }
    }

    /// A studio for pictures that hold no text, such as the built-in ones. A program that makes no
    /// other is linked without the font.
    pub fn without_font() -> Self {
        Self { fonts: Fonts::default(), most_side: 512 }
    }

    /// Sets words in this TrueType or OpenType font, and in the built-in one where it lacks a character.
    ///
    /// Of a variable font or a collection it takes the bold weight, and the right [`Forms`].
    ///
    /// # Errors
    ///
    /// The bytes are not such a font.
    pub fn with_font(self, font: Vec<u8>) -> Result<Self, Error> {
        Ok(Self { fonts: self.fonts.with_own(font)?, ..self })
    }

    /// Falls back to the fonts that are installed. They are opened only when a character is missing.
    #[cfg(feature = "system-fonts")]
    #[must_use]
    pub fn with_system_fonts(self) -> Self {
        let list = || {
            let mut database = fontdb::Database::new();
            database.load_system_fonts();
            database
        };
        Self { fonts: self.fonts.with_spare(list), ..self }
    }

    /// Sets Chinese characters in these forms. Only the Japanese ones are built in.
    #[must_use]
    pub fn with_forms(mut self, forms: Forms) -> Self {
        self.fonts.forms = forms;
        self
    }

    /// Keeps as many of a picture's pixels as a symbol on a card of this format can show.
    #[must_use]
    pub fn for_symbols_on(self, format: &Format) -> Self {
        Self { most_side: ((format.radius() * PIXELS_PER_MM) as u32).next_multiple_of(64), ..self }
    }

    /// Keeps as many of a picture's pixels as it needs to cover a whole card of this format.
    #[must_use]
    pub fn for_backs_of(self, format: &Format) -> Self {
        Self { most_side: (3.0 * format.outer_radius() * PIXELS_PER_MM) as u32, ..self }
    }

    /// A symbol from the bytes of a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG file.
    ///
    /// A transparent or white surround is no part of the symbol. A picture without one keeps its
    /// whole rectangle. Of a photo, in an SVG too, only the pixels that show are kept, in sRGB.
    ///
    /// # Errors
    ///
    /// The picture is broken, blank, too large or in another format; or it is an SVG that links to
    /// another file, cannot be drawn as a browser would, or is past one of the `MAX_SVG` limits.
    pub fn picture(&self, name: &str, bytes: &[u8]) -> Result<Symbol, Error> {
        let id = format!("p{:x}", hash(bytes));
        let artwork = match raster::decode(bytes)? {
            Some(photo) => raster::artwork(photo, &id, self.most_side)?,
            None => match vector::parse(bytes, &self.fonts)? {
                (tree, false) => vector::artwork(&tree, &id, Kind::CutOut)?,
                (tree, true) => raster::artwork(
                    vector::photograph(&tree, self.most_side)?,
                    &id,
                    self.most_side,
                )?,
            },
        };
        Ok(Symbol::new(&word::tidied(name), &id, artwork))
    }

    /// A symbol from a word or a short phrase, which is broken into lines if that helps.
    ///
    /// # Errors
    ///
    /// The text is empty or too long, or has a character that the font lacks.
    pub fn word(&self, text: &str) -> Result<Symbol, Error> {
        let text = word::tidied(text);
        let id = format!("w{:x}", hash(text.as_bytes()));
        Symbol::from_own_svg(
            &text,
            &id,
            word::symbol_svg(&text, &self.fonts)?.as_bytes(),
            Kind::Word,
        )
    }

    /// Checks that a word, a name or a title is short enough to be set.
    ///
    /// # Errors
    ///
    /// It has more than [`MAX_WORD_LENGTH`](Self::MAX_WORD_LENGTH) characters.
    pub fn check_length(text: &str) -> Result<(), Error> {
        let count = Count { found: text.chars().count(), most: Self::MAX_WORD_LENGTH };
        if count.found > count.most { Err(Error::WordTooLong(count)) } else { Ok(()) }
    }

    /// How [`word`](Self::word) would lay `text` out.
    pub fn lettering(&self, text: &str) -> Lettering {
        let text = word::tidied(text);
        let lines = word::lines(&text).into_iter().map(str::to_owned).collect();
        Lettering { lines, colour: word::colour(&text), forms: self.fonts.forms_for(&text) }
    }

    /// A word from a picture of it, which the caller has drawn in fonts that this studio lacks.
    ///
    /// # Errors
    ///
    /// The text is too long, or the picture is broken, blank or an SVG.
    pub fn drawn_word(&self, text: &str, picture: &[u8]) -> Result<Symbol, Error> {
        let (text, id) = (word::tidied(text), format!("w{:x}", hash(picture)));
        Self::check_length(&text)?;
        let photo = raster::decode(picture)?.ok_or(Error::UnsupportedPicture("SVG".to_owned()))?;
        let artwork = raster::artwork(photo, &id, 2 * self.most_side)?;
        Ok(Symbol::new(&text, &id, Artwork { kind: Kind::Word, ..artwork }))
    }

    /// `text` in plain dark type of size 1, centred on the origin's vertical with its first baseline
    /// through the origin; and how far it reaches to each side and down.
    #[cfg(feature = "pdf")]
    pub(crate) fn caption(
        &self,
        text: &str,
    ) -> Result<(crate::figure::Figure, crate::Point), Error> {
        let (d, reach) = word::block(text, &self.fonts)?;
        let shrink = crate::figure::Pose::upright(crate::Point::default(), 1.0 / word::FONT_SIZE);
        let markup = shrink.group(&mathgames_base::tag!(path: d, fill = "#37474f").to_string());
        let reach = shrink.apply(reach);
        Ok((crate::figure::Figure::new(markup, reach.re.max(reach.im) + 2.0), reach))
    }
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
pub(super) fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
