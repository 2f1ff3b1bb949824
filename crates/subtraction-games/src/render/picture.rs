//! The one description of a picture that stands behind both SVG and PNG.

use std::fmt::{self, Write};

use super::palette::{Color, PAPER};

pub(super) type Point = (f32, f32);

/// A finished drawing.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub(super) title: String,
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Path {
        start: Point,
        segments: Vec<Segment>,
        closed: bool,
        paint: Paint,
    },
    /// `at` is on the middle line of the digits.
    Text {
        at: Point,
        text: String,
        style: Style,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Segment {
    Line(Point),
    /// A quadratic curve: its control point, and its end.
    Curve(Point, Point),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    pub(super) fill: Option<Color>,
    /// With its width.
    pub(super) stroke: Option<(Color, f32)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) size: f32,
    pub(super) color: Color,
    pub(super) anchor: Anchor,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

pub(super) fn fill(color: Color) -> Paint {
    Paint { fill: Some(color), stroke: None }
}

pub(super) fn stroke(color: Color, width: f32) -> Paint {
    Paint { fill: None, stroke: Some((color, width)) }
}

impl Paint {
    pub(super) fn edged(self, color: Color, width: f32) -> Self {
        Self { stroke: Some((color, width)), ..self }
    }
}

impl Anchor {
    pub(super) fn text(self, size: f32, color: Color) -> Style {
        Style { size, color, anchor: self }
    }
}

impl Style {
    pub(super) fn baseline(self, middle: f32) -> f32 {
        middle + 0.36 * self.size
    }
}

/// About the most that `text` can take up, since an SVG's reader picks the font.
pub(super) fn room_for(text: &str, size: f32) -> f32 {
    0.55 * size * text.len() as f32
}

impl Picture {
    pub(super) fn text(&mut self, at: Point, text: impl ToString, style: Style) {
        self.shapes.push(Shape::Text { at, text: text.to_string(), style });
    }

    /// Straight lines through `points`, closed if they are filled.
    pub(super) fn lines(&mut self, points: &[Point], paint: Paint) {
        if let [start, rest @ ..] = points {
            let segments = rest.iter().copied().map(Segment::Line).collect();
            self.shapes.push(Shape::Path {
                start: *start,
                segments,
                closed: paint.fill.is_some(),
                paint,
            });
        }
    }

    pub(super) fn curve(&mut self, start: Point, control: Point, end: Point, paint: Paint) {
        let segments = vec![Segment::Curve(control, end)];
        self.shapes.push(Shape::Path { start, segments, closed: false, paint });
    }

    /// A rectangle with rounded corners, from its top left corner and its size.
    pub(super) fn tile(
        &mut self,
        (left, top): Point,
        (width, height): Point,
        radius: f32,
        paint: Paint,
    ) {
        use Segment::{Curve, Line};
        let (right, bottom) = (left + width, top + height);
        let segments = vec![
            Line((right - radius, top)),
            Curve((right, top), (right, top + radius)),
            Line((right, bottom - radius)),
            Curve((right, bottom), (right - radius, bottom)),
            Line((left + radius, bottom)),
            Curve((left, bottom), (left, bottom - radius)),
            Line((left, top + radius)),
            Curve((left, top), (left + radius, top)),
        ];
        self.shapes.push(Shape::Path {
            start: (left + radius, top),
            segments,
            closed: true,
            paint,
        });
    }

    /// The picture as an SVG document, which may also be put inside a web page.
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, out: &mut String) -> fmt::Result {
        let (width, height) = (self.width.ceil(), self.height.ceil());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="'M PLUS Rounded 1c', Helvetica, Arial, sans-serif" stroke-linejoin="round">"#
        )?;
        writeln!(out, "<title>{}</title>", escaped(&self.title))?;
        writeln!(out, r#"<rect width="{width}" height="{height}"{}/>"#, Painted("fill", PAPER))?;
        self.shapes.iter().try_for_each(|shape| write_shape(out, shape))?;
        writeln!(out, "</svg>")
    }
}

fn write_shape(out: &mut String, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Text { at: (x, y), text, style } => {
            let anchor = match style.anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let (x, y, size) = (short(*x), short(style.baseline(*y)), style.size);
            write!(out, r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}""#)?;
            writeln!(out, "{}>{}</text>", Painted("fill", style.color), escaped(text))
        }
        Shape::Path { start, segments, closed, paint } => {
            let pair = |(x, y): Point| format!("{} {}", short(x), short(y));
            write!(out, r#"<path d="M{}"#, pair(*start))?;
            for segment in segments {
                match *segment {
                    Segment::Line(end) => write!(out, "L{}", pair(end))?,
                    Segment::Curve(control, end) => {
                        write!(out, "Q{} {}", pair(control), pair(end))?
                    }
                }
            }
            out.push_str(if *closed { "Z\"" } else { "\"" });
            match paint.fill {
                Some(color) => write!(out, "{}", Painted("fill", color))?,
                None => out.push_str(r#" fill="none""#),
            }
            if let Some((color, width)) = paint.stroke {
                write!(out, r#"{} stroke-width="{width}""#, Painted("stroke", color))?;
            }
            writeln!(out, "/>")
        }
    }
}

/// The attributes that give a fill or a stroke its colour.
struct Painted(&'static str, Color);

impl fmt::Display for Painted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(part, Color([red, green, blue, opacity])) = *self;
        write!(f, r##" {part}="#{red:02x}{green:02x}{blue:02x}""##)?;
        if opacity < u8::MAX {
            write!(f, r#" {part}-opacity="{:.2}""#, f32::from(opacity) / 255.0)?;
        }
        Ok(())
    }
}

fn short(coordinate: f32) -> f32 {
    (coordinate * 10.0).round() / 10.0
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
