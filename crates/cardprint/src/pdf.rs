//! The measures of a PDF.

use krilla::geom::Size;
use krilla::page::PageSettings;

use crate::{Error, MM_PER_INCH};

pub(crate) const POINTS_PER_MM: f32 = 72.0 / MM_PER_INCH;

/// A page of this width and height in mm.
pub(crate) fn page_of(mm: [f32; 2]) -> Result<PageSettings, Error> {
    size(mm.map(|side| side * POINTS_PER_MM)).map(PageSettings::new)
}

pub(crate) fn size([width, height]: [f32; 2]) -> Result<Size, Error> {
    Size::from_wh(width, height).ok_or_else(|| Error::drawing("a figure has no size"))
}
