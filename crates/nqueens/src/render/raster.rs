//! The picture as PNG: squares are filled, and one smoothed queen is stamped many times.

use std::io::{self, Write};

use super::{BLOCKED, CROWN, Color, DARK, INK, LIGHT, PAPER, PEARL_RADIUS, PEARLS, Picture};
use crate::Square;

const MOST_PIXELS: usize = 2000;
const MOST_PIXELS_A_SQUARE: usize = 96;
const FRAME: usize = 3;
/// Each pixel of a queen is sampled this many times across, and as many down.
const SAMPLES: usize = 4;

pub(super) fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let n = picture.size() as usize;
    // While squares can be seen, each is a whole number of pixels.
    let side =
        if n > MOST_PIXELS { MOST_PIXELS } else { n * (MOST_PIXELS / n).min(MOST_PIXELS_A_SQUARE) };
    let ground = if picture.is_chequered() { LIGHT } else { PAPER };
    let mut canvas = Canvas { n, side, pixels: vec![ground; side * side] };
    let stamp = if picture.is_chequered() {
        let dark = Square::all(picture.size()).filter(|square| square.rising() % 2 == 1);
        dark.for_each(|square| canvas.fill(square, DARK));
        Stamp::new(side / n, is_in_crown)
    } else {
        let width = 2.0 * picture.dot_radius() * side as f64 / n as f64;
        Stamp::new((width.round() as usize).max(1), |x, y| is_in_circle(x - 50.0, y - 50.0, 50.0))
    };
    picture.blocked().for_each(|square| canvas.fill(square, BLOCKED));
    for (color, queens) in picture.queens() {
        queens.iter().for_each(|&queen| canvas.stamp(&stamp, queen, color));
    }
    canvas.encode(out)
}

/// How many samples of each pixel a shape covers.
struct Stamp {
    width: usize,
    cover: Vec<usize>,
}

impl Stamp {
    /// `contains` takes hundredths of the width.
    fn new(width: usize, contains: impl Fn(f64, f64) -> bool) -> Self {
        let samples = width * SAMPLES;
        let at = |sample: usize| (sample as f64 + 0.5) * 100.0 / samples as f64;
        let mut cover = vec![0; width * width];
        for (y, x) in (0..samples * samples).map(|index| (index / samples, index % samples)) {
            cover[y / SAMPLES * width + x / SAMPLES] += usize::from(contains(at(x), at(y)));
        }
        Self { width, cover }
    }
}

fn is_in_circle(x: f64, y: f64, radius: f64) -> bool {
    x * x + y * y <= radius * radius
}

fn is_in_crown(x: f64, y: f64) -> bool {
    let point = |(x, y): (u8, u8)| (f64::from(x), f64::from(y));
    let corners = CROWN.map(point);
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let to_the_right = edges.filter(|&(&(ax, ay), &(bx, by))| {
        (ay > y) != (by > y) && x < ax + (y - ay) / (by - ay) * (bx - ax)
    });
    to_the_right.count() % 2 == 1
        || PEARLS
            .map(point)
            .iter()
            .any(|(px, py)| is_in_circle(x - px, y - py, PEARL_RADIUS.into()))
}

struct Canvas {
    n: usize,
    side: usize,
    pixels: Vec<Color>,
}

impl Canvas {
    fn fill(&mut self, square: Square, color: Color) {
        let width = self.side / self.n;
        let (top, left) = (square.row as usize * width, square.column as usize * width);
        for y in top..top + width {
            self.pixels[y * self.side + left..][..width].fill(color);
        }
    }

    /// Centres `stamp` on `square`, and clips it at the edges.
    fn stamp(&mut self, stamp: &Stamp, square: Square, color: Color) {
        const FULL: usize = SAMPLES * SAMPLES;
        let pixel = |line: u32, offset: usize| {
            let centre = (2 * line as usize + 1) * self.side / (2 * self.n);
            (centre + offset).checked_sub(stamp.width / 2).filter(|&pixel| pixel < self.side)
        };
        for (index, &cover) in stamp.cover.iter().enumerate() {
            let (down, across) = (index / stamp.width, index % stamp.width);
            let Some((y, x)) = pixel(square.row, down).zip(pixel(square.column, across)) else {
                continue;
            };
            for (old, new) in self.pixels[y * self.side + x].iter_mut().zip(color) {
                *old =
                    ((usize::from(*old) * (FULL - cover) + usize::from(new) * cover) / FULL) as u8;
            }
        }
    }

    fn encode(&self, out: &mut dyn Write) -> io::Result<()> {
        let width = self.side + 2 * FRAME;
        let mut framed = vec![INK; width * width];
        for (row, inner) in framed.chunks_mut(width).skip(FRAME).zip(self.pixels.chunks(self.side))
        {
            row[FRAME..][..self.side].copy_from_slice(inner);
        }
        let mut encoder = png::Encoder::new(out, width as u32, width as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(framed.as_flattened())?;
        Ok(writer.finish()?)
    }
}
