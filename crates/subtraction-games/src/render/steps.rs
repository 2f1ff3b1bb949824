//! Eye-filling, a row for each feather.

use std::ops::Range;

use super::page::{CELL, Page, Swatch};
use super::palette::{self, ACCENT, INK, PAPER};
use super::picture::{Anchor, Picture, fill, stroke};
use super::{Cell, Diagram, Step, hair_letter};

const TILE: f32 = 22.0;
/// Room above each row for the arcs of its hairs.
const ARCS: f32 = 22.0;

pub(super) fn draw(diagram: &Diagram) -> Picture {
    let row = 0..diagram.steps.last().map_or(0, |step| step.cells().len());
    let mut page = Page::new(&diagram.title(), &diagram.caption(), 124.0);
    let repeat = first_repeat(&diagram.steps);
    for (index, step) in diagram.steps.iter().enumerate() {
        let top = page.advance(ARCS + TILE + 4.0) + ARCS;
        page.label(top + TILE / 2.0, &name(step), INK);
        draw_step(&mut page, diagram, step, &row, top);
        if repeat.is_some_and(|pair| pair.contains(&index)) {
            let (left, right) =
                (page.x(&row, step.grounds().start), page.x(&row, step.cells().len()));
            let size = (right - left + 2.0, TILE + 6.0);
            page.picture.tile((left - 1.0, top - 3.0), size, 5.0, stroke(ACCENT, 2.0));
        }
    }
    page.number_heaps(&row);
    page.brackets(&row, &diagram.spans());
    page.key_to_cells();
    let hair = |hair| {
        (
            Swatch::Tile(stroke(palette::of_hair(hair), 1.5)),
            format!("hair {}", diagram.hair_name(hair)),
        )
    };
    let earlier = Swatch::Tile(fill(palette::of_cell(Cell::Sky).pale()));
    page.key(
        (0..diagram.moves.len())
            .map(hair)
            .chain([(earlier, "pale: from earlier feathers".to_owned())]),
    );
    page.finish()
}

fn draw_step(page: &mut Page, diagram: &Diagram, step: &Step, row: &Range<usize>, top: f32) {
    let grounds = step.grounds();
    for (hair, take) in diagram.moves.iter().enumerate() {
        let [from, to] = [0, *take].map(|shift| page.x(row, grounds.start + shift) + CELL / 2.0);
        let rise =
            2.0 * (ARCS - 3.0) * (0.3 + 0.7 * (hair + 1) as f32 / diagram.moves.len() as f32);
        let paint = stroke(palette::of_hair(hair), 1.5);
        page.picture.curve((from, top), (from.midpoint(to), top - rise), (to, top), paint);
    }
    for (heap, &cell) in step.cells().iter().enumerate() {
        let left = page.x(row, heap);
        let middle = (left + CELL / 2.0, top + TILE / 2.0);
        if cell == Cell::Eye {
            page.eye(middle);
            continue;
        }
        let (hair, color) = (step.hair_to(heap, &diagram.moves), palette::of_cell(cell));
        let is_new = hair.is_some() || grounds.contains(&heap);
        let paint = fill(if is_new { color } else { color.pale() });
        let radius = if cell == Cell::Sky { 8.0 } else { 1.0 };
        page.picture.tile((left + 1.5, top), (CELL - 3.0, TILE), radius, paint);
        if let Some(letter) = hair.map(hair_letter).or((cell == Cell::Ground).then_some('G')) {
            page.picture.text(
                middle,
                letter,
                Anchor::Middle.text(12.0, if is_new { PAPER } else { color }),
            );
        }
    }
}

pub(super) fn name(step: &Step) -> String {
    match step.grounds() {
        Range { start, end } if end == start + 1 => format!("feather at {start}"),
        Range { start, end } => format!("feathers at {start}-{}", end - 1),
    }
}

/// The first two steps that leave the same pattern ahead of them.
pub(super) fn first_repeat(steps: &[Step]) -> Option<[usize; 2]> {
    steps.iter().enumerate().find_map(|(later, step)| Some([step.repeats()?, later]))
}

pub(super) fn conclusion(steps: &[Step]) -> Option<String> {
    let [earlier, later] = first_repeat(steps)?.map(|index| steps[index].grounds().start);
    Some(format!(
        "The row from heap {later} on is the row from heap {earlier} on again, so nothing new can happen."
    ))
}
