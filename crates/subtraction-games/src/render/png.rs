//! Painting a picture into pixels.

use tiny_skia::{FillRule, LineJoin, Path, PathBuilder, Pixmap, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::palette::{Color, PAPER};
use super::picture::{Anchor, Paint, Picture, Point, Segment, Shape, Style, fill};

/// The printable ASCII characters, which are all that pictures use.
const FONT: &[u8] = include_bytes!("../../assets/MPLUSRounded1c-Medium-ASCII.ttf");
const MOST_PIXELS: f32 = 4e7;

impl Picture {
    /// The picture as a PNG file, at twice its nominal size unless that would pass 40 million pixels.
    pub fn png(&self) -> Vec<u8> {
        let zoom = (MOST_PIXELS / (self.width * self.height)).sqrt().min(2.0);
        let [width, height] = [self.width, self.height].map(|length| (length * zoom).ceil() as u32);
        let mut pixmap = Pixmap::new(width, height).expect("a picture has a title, and so an area");
        pixmap.fill(skia_color(PAPER));
        let font = Face::parse(FONT, 0).expect("the built-in font is valid");
        for shape in &self.shapes {
            let (path, paint) = match shape {
                Shape::Path { start, segments, closed, paint } => {
                    (trace(*start, segments, *closed), *paint)
                }
                Shape::Text { at, text, style } => {
                    (lettering(&font, *at, text, *style), fill(style.color))
                }
            };
            if let Some(path) = path {
                paint_path(&mut pixmap, &path, paint, Transform::from_scale(zoom, zoom));
            }
        }
        pixmap.encode_png().expect("encoding into memory cannot fail")
    }
}

fn paint_path(pixmap: &mut Pixmap, path: &Path, paint: Paint, zoom: Transform) {
    let mut brush = tiny_skia::Paint::default();
    if let Some(color) = paint.fill {
        brush.set_color(skia_color(color));
        pixmap.fill_path(path, &brush, FillRule::Winding, zoom, None);
    }
    if let Some((color, width)) = paint.stroke {
        brush.set_color(skia_color(color));
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        pixmap.stroke_path(path, &brush, &stroke, zoom, None);
    }
}

fn skia_color(Color([red, green, blue, opacity]): Color) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, opacity)
}

fn trace((x, y): Point, segments: &[Segment], closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for segment in segments {
        match *segment {
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Curve((x1, y1), (x, y)) => path.quad_to(x1, y1, x, y),
        }
    }
    if closed {
        path.close();
    }
    path.finish()
}

fn lettering(font: &Face, (x, y): Point, text: &str, style: Style) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
    for glyph in text.chars().map(|letter| font.glyph_index(letter)) {
        debug_assert!(glyph.is_some(), "the font cannot spell {text:?}");
        let glyph = glyph.unwrap_or_default();
        font.outline_glyph(glyph, &mut pen);
        pen.left += f32::from(font.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let scale = style.size / f32::from(font.units_per_em());
    let before_anchor = match style.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => pen.left / 2.0,
        Anchor::End => pen.left,
    };
    // In a font, y grows upwards.
    let place =
        Transform::from_row(scale, 0.0, 0.0, -scale, x - before_anchor * scale, style.baseline(y));
    pen.path.finish()?.transform(place)
}

/// Collects the outlines of a line of glyphs, in the font's units.
struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
