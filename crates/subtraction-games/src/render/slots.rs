//! The two views of the Grundy values. Both put the values of a heap's options in a column above it.

use std::ops::Range;

use super::page::{CELL, Page, Swatch, picture_rows};
use super::palette::{self, ACCENT, INK, MUTED, PAPER, RULE};
use super::picture::{Anchor, Picture, fill, stroke};
use super::{Diagram, View};

const OPTION: f32 = 22.0;
const LOWER: f32 = 28.0;
/// Room between the slots for the hairs of the worked example.
const LIFT: f32 = 46.0;

pub(super) fn draw(diagram: &Diagram) -> Picture {
    let is_tape = diagram.view == View::Tape;
    let mut page =
        Page::new(&diagram.title(), &diagram.caption(), if is_tape { 112.0 } else { 136.0 });
    for row in picture_rows(diagram.values.len()) {
        let example = example_heap(diagram).filter(|heap| row.contains(heap));
        let top = page.picture.height;
        if is_tape {
            draw_tapes(&mut page, diagram, &row);
        } else {
            draw_slots(&mut page, diagram, &row, example);
        }
        if let Some(heap) = example {
            let size = (CELL + 2.0, page.picture.height - top + 6.0);
            page.picture.tile(
                (page.x(&row, heap) - 1.0, top - 3.0),
                size,
                5.0,
                stroke(ACCENT, 2.0),
            );
        }
        page.advance(2.0);
        page.number_heaps(&row);
        page.brackets(&row, &diagram.spans());
    }
    let name = |value| match value {
        0 => "0: ground, where the player to move loses".to_owned(),
        _ => format!("{value}"),
    };
    let values = 0..=diagram.values.iter().copied().max().unwrap_or(0);
    page.key(values.map(|value| (Swatch::Tile(fill(palette::of_value(value))), name(value))));
    page.finish()
}

fn draw_tapes(page: &mut Page, diagram: &Diagram, row: &Range<usize>) {
    let mut tape = |shift: usize, label: &str, height: f32, gap: f32| {
        let top = page.advance(height + gap);
        page.label(top + height / 2.0, label, INK);
        let start = shift.clamp(row.start, row.end);
        if start > row.start {
            let (left, tip, y) =
                (page.x(row, row.start), page.x(row, start) - 4.0, top + height / 2.0);
            page.picture.lines(&[(left, y), (tip - 4.0, y)], stroke(MUTED, 1.2));
            page.picture
                .lines(&[(tip, y), (tip - 8.0, y - 4.0), (tip - 8.0, y + 4.0)], fill(MUTED));
        }
        for heap in start..row.end {
            draw_value(page, (page.x(row, heap), top), height, diagram.values[heap - shift]);
        }
    };
    for (hair, &take) in diagram.moves.iter().enumerate().rev() {
        tape(take, &format!("shifted by {take}"), OPTION, if hair == 0 { 12.0 } else { 5.0 });
    }
    tape(0, "the tape", LOWER, 0.0);
}

fn draw_slots(page: &mut Page, diagram: &Diagram, row: &Range<usize>, example: Option<usize>) {
    let height = OPTION * diagram.moves.len() as f32;
    let top = page.advance(height);
    for heap in row.clone() {
        let paint = fill(PAPER).edged(RULE, 1.2);
        page.picture.tile((page.x(row, heap) + 2.0, top), (CELL - 4.0, height), 4.0, paint);
    }
    for (hair, &take) in diagram.moves.iter().enumerate() {
        let (middle, color) = (top + height - OPTION * (hair as f32 + 0.5), palette::of_hair(hair));
        page.label(middle, &format!("upper slot, by {}", diagram.hair_name(hair)), color);
        for heap in row.start.max(take)..row.end {
            let at = (page.x(row, heap) + CELL / 2.0, middle);
            page.picture.text(at, diagram.values[heap - take], Anchor::Middle.text(13.0, color));
        }
    }
    let gap = if example.is_some() { LIFT } else { 8.0 };
    let lower = page.advance(gap + LOWER) + gap;
    page.label(lower + LOWER / 2.0, "lower slot: the mex", INK);
    for heap in row.clone() {
        draw_value(page, (page.x(row, heap), lower), LOWER, diagram.values[heap]);
    }
    if let Some(heap) = example {
        draw_lifts(page, diagram, row, heap, lower);
    }
}

/// The hairs that fill the upper slot of `heap`, and the arrow down to its mex.
fn draw_lifts(page: &mut Page, diagram: &Diagram, row: &Range<usize>, heap: usize, lower: f32) {
    let (edge, upper) = (page.x(row, heap), lower - LIFT);
    let reaching = diagram.moves.iter().enumerate().filter(|&(_, &take)| row.start + take <= heap);
    for (hair, take) in reaching {
        let (from, color) = (page.x(row, heap - take) + CELL / 2.0, palette::of_hair(hair));
        let y = upper + 4.0 + 24.0 * (1.0 - (hair + 1) as f32 / diagram.moves.len() as f32);
        page.picture.curve((from, lower), (from, y), (edge - 8.0, y), stroke(color, 1.8));
        page.picture
            .lines(&[(edge - 1.0, y), (edge - 9.0, y - 4.0), (edge - 9.0, y + 4.0)], fill(color));
        page.picture.tile((from - 3.0, lower - 3.0), (6.0, 6.0), 3.0, fill(color));
    }
    let x = edge + CELL / 2.0;
    page.picture.lines(&[(x, upper + 5.0), (x, lower - 10.0)], stroke(ACCENT, 1.8));
    page.picture
        .lines(&[(x, lower - 3.0), (x - 4.5, lower - 12.0), (x + 4.5, lower - 12.0)], fill(ACCENT));
    page.picture.text(
        (edge + CELL + 6.0, upper + LIFT / 2.0),
        "mex",
        Anchor::Start.text(12.0, ACCENT),
    );
}

fn draw_value(page: &mut Page, (left, top): (f32, f32), height: f32, value: u16) {
    page.picture.tile((left + 0.5, top), (CELL - 1.0, height), 2.0, fill(palette::of_value(value)));
    let style = Anchor::Middle.text(height / 2.0 + 1.0, INK);
    page.picture.text((left + CELL / 2.0, top + height / 2.0), value, style);
}

/// The first heap of the highest value, among those with the most options.
fn example_heap(diagram: &Diagram) -> Option<usize> {
    let heaps = diagram.moves[0]..diagram.values.len();
    let options = |heap: usize| diagram.moves.partition_point(|&take| take <= heap);
    heaps.rev().max_by_key(|&heap| (diagram.values[heap], options(heap)))
}

pub(super) fn worked_example(diagram: &Diagram) -> Option<String> {
    let heap = example_heap(diagram)?;
    let options = diagram.moves.iter().filter_map(|&take| heap.checked_sub(take));
    let (heaps, values): (Vec<_>, Vec<_>) =
        options.map(|option| (option.to_string(), diagram.values[option].to_string())).unzip();
    let (heaps, values, value) = (heaps.join(", "), values.join(", "), diagram.values[heap]);
    Some(format!(
        "From heap {heap} the moves lead to {heaps}, which have {values}; so heap {heap} has {value}."
    ))
}
