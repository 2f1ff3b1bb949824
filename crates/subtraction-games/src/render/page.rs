//! What the pictures share: a heading, rows of heaps with brackets under them, and a key.

use std::ops::Range;

use super::palette::{self, ACCENT, INK, MUTED, PAPER};
use super::picture::{Anchor, Paint, Picture, Point, fill, room_for, stroke};
use super::{Cell, Span};

pub(super) const MARGIN: f32 = 24.0;
/// The width of a heap.
pub(super) const CELL: f32 = 26.0;
const MOST_IN_A_ROW: usize = 40;

/// A picture that is filled from the top down; its height is as far as it has got.
pub(super) struct Page {
    pub(super) picture: Picture,
    /// Where the first heap of a row begins, after the labels.
    left: f32,
}

/// The sample beside an entry of the key.
pub(super) enum Swatch {
    Tile(Paint),
    Hair(usize),
    Eye,
}

/// Cuts the heaps below `end` into rows of about equal length.
pub(super) fn rows(end: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let length = end.div_ceil(end.div_ceil(most));
    (0..end).step_by(length).map(move |first| first..end.min(first + length))
}

pub(super) fn picture_rows(end: usize) -> impl Iterator<Item = Range<usize>> {
    rows(end, MOST_IN_A_ROW)
}

impl Page {
    /// `labels` is the width of the column of labels.
    pub(super) fn new(title: &str, caption: &[String], labels: f32) -> Self {
        let picture = Picture { title: title.to_owned(), height: MARGIN, ..Picture::default() };
        let mut page = Self { picture, left: MARGIN + labels };
        page.line(title, 20.0, INK);
        page.advance(4.0);
        caption.iter().for_each(|sentence| page.line(sentence, 13.0, MUTED));
        page.advance(14.0);
        page
    }

    fn line(&mut self, text: &str, size: f32, color: palette::Color) {
        let top = self.advance(1.5 * size);
        self.picture.text((MARGIN, top + 0.6 * size), text, Anchor::Start.text(size, color));
        self.widen(MARGIN + 0.95 * room_for(text, size));
    }

    /// Takes `height` more of the page, and returns the top of it.
    pub(super) fn advance(&mut self, height: f32) -> f32 {
        self.picture.height += height;
        self.picture.height - height
    }

    pub(super) fn widen(&mut self, right: f32) {
        self.picture.width = self.picture.width.max(right + MARGIN);
    }

    /// The left edge of `heap` in `row`, also if the heap lies outside it.
    pub(super) fn x(&self, row: &Range<usize>, heap: usize) -> f32 {
        self.left + CELL * (heap as f32 - row.start as f32)
    }

    pub(super) fn label(&mut self, middle: f32, text: &str, color: palette::Color) {
        self.picture.text((self.left - 10.0, middle), text, Anchor::End.text(12.0, color));
    }

    pub(super) fn number_heaps(&mut self, row: &Range<usize>) {
        let middle = self.advance(20.0) + 11.0;
        self.label(middle, "heap", MUTED);
        for heap in row.clone() {
            let at = (self.x(row, heap) + CELL / 2.0, middle);
            self.picture.text(at, heap, Anchor::Middle.text(10.5, MUTED));
        }
        self.widen(self.x(row, row.end));
    }

    /// A bracket stays open at an end that lies in another row.
    pub(super) fn brackets(&mut self, row: &Range<usize>, spans: &[Span]) {
        let top = self.advance(38.0) + 2.0;
        for span in spans {
            let shown = span.heaps.start.max(row.start)..span.heaps.end.min(row.end);
            if shown.is_empty() {
                continue;
            }
            let (left, right) = (self.x(row, shown.start) + 2.0, self.x(row, shown.end) - 2.0);
            let tip = |is_end: bool| if is_end { top } else { top + 6.0 };
            let (first, last) =
                (tip(shown.start == span.heaps.start), tip(shown.end == span.heaps.end));
            let color = if span.repeats { ACCENT } else { MUTED };
            let corners = [(left, first), (left, top + 6.0), (right, top + 6.0), (right, last)];
            self.picture.lines(&corners, stroke(color, 1.5));
            if room_for(&span.label, 11.0) <= right - left + 4.0 {
                let at = (left.midpoint(right), top + 17.0);
                self.picture.text(at, &span.label, Anchor::Middle.text(11.5, color));
            }
        }
    }

    pub(super) fn eye(&mut self, (x, y): Point) {
        for lid in [-11.0, 11.0] {
            self.picture.curve(
                (x - 9.5, y),
                (x, y + lid),
                (x + 9.5, y),
                fill(PAPER).edged(INK, 1.2),
            );
        }
        self.picture.tile((x - 3.0, y - 3.0), (6.0, 6.0), 3.0, fill(INK));
    }

    /// Lists the entries side by side, in as many lines as it takes.
    pub(super) fn key(&mut self, entries: impl IntoIterator<Item = (Swatch, String)>) {
        let (mut x, mut y) = (MARGIN, self.advance(24.0) + 12.0);
        for (swatch, text) in entries {
            let width = 28.0 + room_for(&text, 12.0);
            if x + width > self.picture.width - MARGIN {
                (x, y) = (MARGIN, self.advance(24.0) + 12.0);
            }
            match swatch {
                Swatch::Tile(paint) => {
                    self.picture.tile((x + 2.0, y - 8.0), (16.0, 16.0), 3.0, paint)
                }
                Swatch::Eye => self.eye((x + 10.0, y)),
                Swatch::Hair(hair) => {
                    let corners = [
                        (x, y + 8.0),
                        (x + 10.0, y + 8.0),
                        (x + 20.0, y - 8.0),
                        (x + 10.0, y - 8.0),
                    ];
                    self.picture.lines(&corners, hair_paint(hair));
                }
            }
            self.picture.text((x + 26.0, y), text, Anchor::Start.text(12.0, INK));
            x += width + 10.0;
        }
    }

    pub(super) fn key_to_cells(&mut self) {
        let tile = |cell| Swatch::Tile(fill(palette::of_cell(cell)));
        self.key([
            (tile(Cell::Ground), "ground: the player to move loses (P)".to_owned()),
            (tile(Cell::Sky), "sky: the player to move wins (N)".to_owned()),
            (Swatch::Eye, "eye: not decided yet".to_owned()),
        ]);
    }

    pub(super) fn finish(mut self) -> Picture {
        self.advance(MARGIN - 6.0);
        self.picture
    }
}

pub(super) fn hair_paint(hair: usize) -> Paint {
    let color = palette::of_hair(hair);
    fill(color.translucent(64)).edged(color, 1.0)
}
