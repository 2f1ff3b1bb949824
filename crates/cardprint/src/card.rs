//! One card: its symbols in their places, and its picture as SVG or PNG.

use std::sync::atomic::{AtomicUsize, Ordering};

use mathgames_base::tag;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use resvg::{tiny_skia, usvg};

use crate::error::{rendering, within};
use crate::figure::{self, Figure, Pose};
use crate::{Count, Error, Format, MM_PER_INCH, Point, Shape, Space, Symbol, Watch, pack};

/// In mm.
const CUT_LINE_WIDTH: f32 = 0.2;

/// Symbols arranged in a shape. The arrangement suits a card of any size.
///
/// Measured as shares of the card's size, no symbol is nearer than 3.5% to the edge or 1.2% to
/// another, and none is less than 15% across. Those figures are for eight symbols; the last two go
/// with the square root of the room that each symbol has, though the gap never widens.
#[derive(Clone, Debug)]
pub struct Card {
    shape: Shape,
    /// On a card of radius 1.
    placed: Vec<(Symbol, Pose)>,
}

impl Card {
    /// The most symbols that a card holds.
    pub const MAX_SYMBOLS: usize = 33;

    /// Checks that a card can hold so many symbols, before the work of making them.
    ///
    /// # Errors
    ///
    /// There are none, or more than [`MAX_SYMBOLS`](Self::MAX_SYMBOLS).
    pub fn check_count(symbols: usize) -> Result<(), Error> {
        let count = Count { found: symbols, most: Self::MAX_SYMBOLS };
        if (1..=count.most).contains(&symbols) { Ok(()) } else { Err(Error::SymbolCount(count)) }
    }

    /// Fills a [`Shape`] or a [`Space`] with `symbols`, at varied sizes and angles. Packing again gives another layout.
    ///
    /// # Errors
    ///
    /// There are no symbols, or more than [`MAX_SYMBOLS`](Self::MAX_SYMBOLS), or no room for
    /// them at the space's least size.
    pub fn pack(
        symbols: &[Symbol],
        space: impl Into<Space>,
        rng: &mut impl Rng,
    ) -> Result<Self, Error> {
        Self::check_count(symbols.len())?;
        let space = space.into();
        let poses = pack::arrange(symbols, space, rng).ok_or(Error::NoRoom(symbols.len()))?;
        Ok(Self { shape: space.shape, placed: symbols.iter().cloned().zip(poses).collect() })
    }

    /// Packs a card whose layout follows from its symbols' names and a seed alone. So one seed gives
    /// each card of a deck a layout of its own, whichever others are packed.
    ///
    /// # Errors
    ///
    /// As for [`pack`](Self::pack).
    pub fn pack_seeded(
        symbols: &[Symbol],
        space: impl Into<Space>,
        seed: u64,
    ) -> Result<Self, Error> {
        let names = symbols.iter().flat_map(|symbol| symbol.name().bytes());
        let seed = names.fold(seed, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        Self::pack(symbols, space, &mut ChaCha8Rng::seed_from_u64(seed))
    }

    /// Packs many cards on all cores. The result does not depend on how many there are.
    ///
    /// `watch` hears the share of the cards that is done, and can stop the work.
    ///
    /// ```
    /// # use rand::SeedableRng;
    /// # use cardprint::{Card, Shape, Studio, UNWATCHED};
    /// let studio = Studio::new();
    /// let [a, b, c] = [studio.word("A")?, studio.word("B")?, studio.word("C")?];
    /// let hands = [vec![a.clone(), b.clone()], vec![b, c.clone()], vec![c, a]];
    /// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// assert_eq!(Card::pack_all(&hands, Shape::Square, &mut rng, UNWATCHED)?.len(), 3);
    /// # Ok::<(), cardprint::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`pack`](Self::pack), or [`Error::Stopped`].
    pub fn pack_all(
        hands: &[Vec<Symbol>],
        space: impl Into<Space>,
        rng: &mut impl Rng,
        watch: Watch<'_>,
    ) -> Result<Vec<Self>, Error> {
        let streams: Vec<ChaCha8Rng> = hands.iter().map(|_| ChaCha8Rng::from_rng(rng)).collect();
        let (space, done) = (space.into(), AtomicUsize::new(0));
        let pack = |(symbols, mut rng): (&Vec<Symbol>, ChaCha8Rng)| {
            let card = Self::pack(symbols, space, &mut rng)?;
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            watch(done as f64 / hands.len() as f64)
                .continue_value()
                .map(|()| card)
                .ok_or(Error::Stopped)
        };
        hands.par_iter().zip(streams).with_max_len(1).map(pack).collect()
    }

    /// The symbols, in the order in which they were given.
    pub fn symbols(&self) -> impl ExactSizeIterator<Item = &Symbol> {
        self.placed.iter().map(|(symbol, _)| symbol)
    }

    /// Where each symbol lies, for drawing cards from one copy of each picture.
    ///
    /// Each is the six numbers of an SVG or CSS matrix, in the order of [`symbols`](Self::symbols).
    /// It takes [`Symbol::to_svg`], scaled to run from −1 to 1, onto a card that is centred on the
    /// origin and has a size of 2. For a rectangle that is the shorter side.
    ///
    /// ```
    /// # use rand::SeedableRng;
    /// # use cardprint::{Card, Shape, Studio};
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// let card = Card::pack(&[Studio::new().word("cat")?], Shape::Round, &mut rng)?;
    /// let mut page = String::from(r#"<svg viewBox="-1 -1 2 2">"#);
    /// for (symbol, [a, b, c, d, e, f]) in card.symbols().zip(card.placements()) {
    ///     page += &format!(
    ///         r#"<image href="{}.svg" x="-1" y="-1" width="2" height="2"
    ///             transform="matrix({a} {b} {c} {d} {e} {f})"/>"#,
    ///         symbol.name()
    ///     );
    /// }
    /// assert!(page.contains("cat.svg"));
    /// # Ok::<(), cardprint::Error>(())
    /// ```
    pub fn placements(&self) -> impl ExactSizeIterator<Item = [f32; 6]> {
        self.placed.iter().map(|(_, pose)| pose.matrix())
    }

    /// An SVG file that the card and its bleed just fill. It needs no font and no other file.
    pub fn to_svg(&self, format: &Format) -> String {
        let mut markup =
            tag!(path: d = self.shape.path(format.radius(), format.bleed), fill = "#fff")
                .to_string();
        for (figure, pose) in self.figures(Point::default(), format) {
            markup += &pose.group(&figure.markup);
        }
        figure::document(&markup, self.shape.half_extent(format.radius(), format.bleed), "mm")
    }

    /// A PNG file that the card and its bleed just fill, transparent outside them.
    ///
    /// # Errors
    ///
    /// `dpi`, the pixels to an inch, is not from 30 to 600.
    pub fn to_png(&self, format: &Format, dpi: u16) -> Result<Vec<u8>, Error> {
        let pixels_per_mm = within("resolution", dpi.into(), [30.0, 600.0], "dpi")? / MM_PER_INCH;
        let size = self.shape.half_extent(format.radius(), format.bleed) * 2.0 * pixels_per_mm;
        let (width, height) = (size.re.round(), size.im.round());
        let tree = usvg::Tree::from_str(&self.to_svg(format), &usvg::Options::default())
            .map_err(Error::drawing)?;
        let mut pixmap = tiny_skia::Pixmap::new(width as u32, height as u32)
            .ok_or_else(|| Error::drawing("no pixels"))?;
        let fit = tiny_skia::Transform::from_scale(
            width / tree.size().width(),
            height / tree.size().height(),
        );
        rendering(|| resvg::render(&tree, fit, &mut pixmap.as_mut()))?;
        encode_png(&pixmap, pixels_per_mm).map_err(Error::drawing)
    }

    /// The shape that the symbols were packed for.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// What is printed on the card when its centre is at `centre`, in mm.
    pub(crate) fn figures(
        &self,
        centre: Point,
        format: &Format,
    ) -> impl Iterator<Item = (Figure, Pose)> {
        let card = Pose::upright(centre, format.radius());
        let symbols =
            self.placed.iter().map(move |(symbol, pose)| symbol.drawn_at(card.after(*pose)));
        let cut_line = format.cut_lines.then(|| {
            // Just inside the cut, so that a picture with no bleed shows all of it.
            let path = self.shape.path(format.radius(), -CUT_LINE_WIDTH / 2.0);
            let line =
                tag!(path: d = path, fill = "none", stroke = "#999", stroke_width = CUT_LINE_WIDTH);
            (Figure::new(line.to_string(), 2.0 * format.size), Pose::upright(centre, 1.0))
        });
        symbols.chain(cut_line)
    }
}

/// A PNG that records its resolution, so that it prints at the card's true size.
fn encode_png(
    pixmap: &tiny_skia::Pixmap,
    pixels_per_mm: f32,
) -> Result<Vec<u8>, png::EncodingError> {
    let rgba = pixmap.pixels().iter().flat_map(|pixel| match pixel.demultiply() {
        // A program that ignores transparency should see white corners, not black ones.
        clear if clear.alpha() == 0 => [255, 255, 255, 0],
        color => [color.red(), color.green(), color.blue(), color.alpha()],
    });
    let per_metre = (pixels_per_mm * 1000.0).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgba.collect::<Vec<u8>>())?;
    writer.finish()?;
    Ok(bytes)
}
