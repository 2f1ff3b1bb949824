//! A picture or a word, ready to be packed and drawn.

#[cfg(feature = "builtin-symbols")]
mod builtin;
mod distance;
mod mask;
mod outline;
mod raster;
mod studio;
mod vector;
mod word;

use std::fmt;
use std::sync::Arc;

use image::RgbImage;

use crate::Point;
use crate::figure::{Figure, Pose};
use mask::Mask;
pub(crate) use outline::{Outline, Patch};
pub use studio::Studio;

/// The radius of a symbol's figure, in its own units. It sets how finely a PDF samples SVG filters.
const FIGURE_RADIUS: f32 = 100.0;
/// The side of the thumbnail by which pictures are told apart.
const LIKENESS_SIDE: u32 = 24;

/// A picture or a word, ready to be packed and drawn. A [`Studio`] makes it; cloning is cheap.
#[derive(Clone)]
pub struct Symbol(Arc<Parts>);

struct Parts {
    name: String,
    figure: Figure,
    outline: Outline,
    kind: Kind,
    likeness: RgbImage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// A picture with white or nothing around it.
    CutOut,
    /// A picture that fills its whole rectangle.
    Photo,
    Word,
}

/// What a picture file or a word becomes first.
struct Artwork {
    kind: Kind,
    /// SVG elements, in units of `sample`'s pixels.
    markup: String,
    /// How it looks on white paper, cropped to its ink.
    sample: RgbImage,
    /// A pixel is paper if none of its channels is darker than this.
    paper: u8,
}

impl Symbol {
    /// Traces `artwork`. `id` starts every ID in its markup, and is unlike any other symbol's.
    fn new(name: &str, id: &str, artwork: Artwork) -> Self {
        let Artwork { kind, markup, sample, paper } = artwork;
        let mask = match kind {
            Kind::Photo => Mask::of(&sample, |_| true),
            Kind::CutOut | Kind::Word => Mask::of(&sample, |pixel| is_ink(pixel, paper)),
        };
        // Nothing may slip in between the letters of a word, or sit as close to one as the next does.
        let solid = if kind == Kind::Word { mask.solid(10.0, 4.0) } else { mask.solid(3.0, 0.0) };
        let outline = Outline::new(&solid, mask.area());

        // Clipping to the outline is what makes "the outlines do not meet" mean "nothing overlaps".
        let to_figure =
            Pose::upright(Point::default(), FIGURE_RADIUS).after(outline.cells_to_local());
        let in_cells = solid.pixels_to_cells().group(&markup);
        let clipped = format!(
            r#"<clipPath id="{id}"><path d="{}"/></clipPath><g clip-path="url(#{id})">{in_cells}</g>"#,
            solid.path()
        );
        let figure = Figure::new(to_figure.group(&clipped), FIGURE_RADIUS);
        let likeness = image::imageops::thumbnail(&sample, LIKENESS_SIDE, LIKENESS_SIDE);
        Self(Arc::new(Parts { name: name.to_owned(), figure, outline, kind, likeness }))
    }

    /// The word, or the name that the picture was given.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Whether this is a word, and not a picture.
    pub fn is_word(&self) -> bool {
        self.0.kind == Kind::Word
    }

    /// Whether players would take the two for the same symbol: the same word in any letter case, or
    /// the same picture, even at another size or in another format.
    pub fn looks_like(&self, other: &Self) -> bool {
        if self.is_word() || other.is_word() {
            return self.0.kind == other.0.kind
                && word::folded(self.name()) == word::folded(other.name());
        }
        let (ours, theirs) = (self.0.likeness.as_raw(), other.0.likeness.as_raw());
        let differences = ours.iter().zip(theirs).map(|(a, b)| usize::from(a.abs_diff(*b)));
        crate::length(self.outline().half_extent() - other.outline().half_extent()) < 0.03
            && differences.clone().all(|difference| difference <= 40)
            && differences.sum::<usize>() <= 4 * ours.len()
    }

    /// The outline, scaled to just fit the unit circle.
    pub(crate) fn outline(&self) -> &Outline {
        &self.0.outline
    }

    /// The figure, and the pose that puts its outline at `pose`.
    pub(crate) fn drawn_at(&self, pose: Pose) -> (Figure, Pose) {
        (self.0.figure.clone(), pose.after(Pose::upright(Point::default(), 1.0 / FIGURE_RADIUS)))
    }

    #[cfg(feature = "pdf")]
    pub(crate) fn is_photo(&self) -> bool {
        self.0.kind == Kind::Photo
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Symbol")
            .field("name", &self.0.name)
            .field("kind", &self.0.kind)
            .finish_non_exhaustive()
    }
}

/// The darkest value that still counts as paper in a picture with no noise.
const CLEAN_PAPER: u8 = 252;

fn is_ink(pixel: &image::Rgb<u8>, paper: u8) -> bool {
    pixel.0.iter().any(|&channel| channel < paper)
}

/// The left, top, width and height of the smallest rectangle that holds all the ink.
fn ink_bounds(image: &RgbImage, paper: u8) -> Result<[u32; 4], crate::Error> {
    let rows = image.chunks(3 * image.width() as usize).zip(0..);
    let [left, top, right, bottom] = rows
        .filter_map(|(channels, y)| {
            let first = channels.iter().position(|&channel| channel < paper)?;
            let last = channels.iter().rposition(|&channel| channel < paper)?;
            Some([first as u32 / 3, y, last as u32 / 3, y])
        })
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
        .ok_or(crate::Error::Blank)?;
    Ok([left, top, right + 1 - left, bottom + 1 - top])
}
