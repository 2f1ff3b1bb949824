//! Writing pages as a PDF, with their text as text.

use krilla::Document;
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Rect, Transform};
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph, Tag};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::{Mark, Pages};
use crate::Error;
use crate::pdf::{POINTS_PER_MM, page_of, size};
use crate::symbol::vector;
use crate::text::{Font, Glyph, Line, Run};

pub(super) fn write(pages: &Pages) -> Result<Vec<u8>, Error> {
    let settings = page_of(pages.size)?;
    let (mut document, mut fonts) = (Document::new(), Embedded::default());
    for marks in &pages.pages {
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(POINTS_PER_MM, POINTS_PER_MM));
        let drawn = marks.iter().try_for_each(|mark| {
            match *mark {
                Mark::Text { line, at, size } => {
                    fonts.draw(&pages.lines[line], at, size, &mut surface)?
                }
                Mark::Shade { at: [x, y], size: [width, height], lightness } => {
                    let mut path = PathBuilder::new();
                    Rect::from_xywh(x, y, width, height)
                        .into_iter()
                        .for_each(|it| path.push_rect(it));
                    use_grey(lightness, &mut surface);
                    path.finish().iter().for_each(|path| surface.draw_path(path));
                }
                Mark::Drawing { ref svg, at: [x, y], width } => {
                    let (tree, _) = vector::parse(svg.as_bytes(), &pages.studio.fonts)?;
                    let size = size([width, width * tree.size().height() / tree.size().width()])?;
                    surface.push_transform(&Transform::from_translate(x, y));
                    surface.draw_svg(&tree, size, SvgSettings::default());
                    surface.pop();
                }
            }
            Ok(())
        });
        // A surface may not be dropped with a transform still on it.
        surface.pop();
        drawn?;
    }
    document.finish().map_err(Error::drawing)
}

fn use_grey(lightness: u8, surface: &mut Surface) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: luma::Color::new(lightness).into(), ..Fill::default() }));
}

/// The fonts so far, each as the PDF writer holds it.
#[derive(Default)]
struct Embedded(Vec<(Font, krilla::text::Font)>);

impl Embedded {
    fn get(&mut self, font: &Font) -> Result<krilla::text::Font, Error> {
        if let Some((_, known)) = self.0.iter().find(|(other, _)| other.is(font)) {
            return Ok(known.clone());
        }
        let weight = font.weight().map(|weight| (Tag::new(b"wght"), weight));
        let data = font.bytes.clone().into();
        let new = krilla::text::Font::new_variable(data, font.info.index, weight.as_slice());
        self.0.push((font.clone(), new.ok_or(Error::BrokenFont)?));
        self.get(font)
    }

    fn draw(
        &mut self,
        (text, line): &(String, Line),
        [x, y]: [f32; 2],
        size: f32,
        surface: &mut Surface,
    ) -> Result<(), Error> {
        let converted = |Glyph { id, bytes, offset, advance, .. }: &Glyph| {
            let id = GlyphId::new((*id).into());
            KrillaGlyph::new(id, *advance, offset.re, -offset.im, 0.0, bytes.clone(), None)
        };
        use_grey(0, surface);
        for Run { font, glyphs } in &line.runs {
            let Some(first) = glyphs.first() else { continue };
            let start = Point::from_xy(x + first.pen * size, y);
            let glyphs = Vec::from_iter(glyphs.iter().map(converted));
            surface.draw_glyphs(start, &glyphs, self.get(font)?, text, size, false);
        }
        Ok(())
    }
}
