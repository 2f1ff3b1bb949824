//! The parallelogram diagram.

use std::ops::Range;

use super::page::{CELL, Page, Swatch, hair_paint, picture_rows};
use super::palette::{self, INK, PAPER, RULE};
use super::picture::{Anchor, Picture, Point, fill, stroke};
use super::{Cell, Diagram, hair_letter};

/// The height of the ground and of the sky.
const STRIP: f32 = 20.0;
const AIR: f32 = 112.0;

pub(super) fn draw(diagram: &Diagram) -> Picture {
    let cells = diagram.steps.last().map_or(&[][..], |step| step.cells());
    let mut page = Page::new(&diagram.title(), &diagram.caption(), 52.0);
    for row in picture_rows(cells.len()) {
        let sky = page.advance(STRIP + AIR + STRIP) + STRIP;
        let ground = sky + AIR;
        page.label(sky - STRIP / 2.0, "sky", palette::of_cell(Cell::Sky));
        page.label(ground + STRIP / 2.0, "ground", palette::of_cell(Cell::Ground));
        for heap in row.start..=row.end {
            let x = page.x(&row, heap);
            page.picture.lines(&[(x, sky), (x, ground)], stroke(RULE.translucent(130), 0.75));
        }
        draw_hairs(&mut page, diagram, &row, sky);
        draw_cells(&mut page, cells, &row, sky);
        name_winning_hairs(&mut page, diagram, &row, sky - STRIP / 2.0);
        page.number_heaps(&row);
        page.brackets(&row, &diagram.spans());
    }
    page.key_to_cells();
    let hairs = 0..diagram.moves.len();
    page.key(hairs.map(|hair| (Swatch::Hair(hair), format!("hair {}", diagram.hair_name(hair)))));
    page.finish()
}

fn draw_hairs(page: &mut Page, diagram: &Diagram, row: &Range<usize>, sky: f32) {
    let (left, right, ground) = (page.x(row, row.start), page.x(row, row.end), sky + AIR);
    for (hair, take) in diagram.moves.iter().enumerate().rev() {
        for step in &diagram.steps {
            let Range { start, end } = step.grounds();
            let corners = [(start, ground), (end, ground), (end + take, sky), (start + take, sky)];
            let corners = corners.map(|(heap, y)| (page.x(row, heap), y));
            let corners = clipped(&clipped(&corners, |x| x - left), |x| right - x);
            if start < row.end && end + take > row.start {
                page.picture.lines(&corners, hair_paint(hair));
            }
        }
    }
}

/// The part of a convex polygon where `depth`, a linear function of x, is not negative.
fn clipped(corners: &[Point], depth: impl Fn(f32) -> f32) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&(x, y), &(next_x, next_y)) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (here, there) = (depth(x), depth(next_x));
        if here >= 0.0 {
            kept.push((x, y));
        }
        if here * there < 0.0 {
            let share = here / (here - there);
            kept.push((x + share * (next_x - x), y + share * (next_y - y)));
        }
    }
    kept
}

fn draw_cells(page: &mut Page, cells: &[Cell], row: &Range<usize>, sky: f32) {
    let mut heap = row.start;
    for run in cells[row.clone()].chunk_by(|one, next| one == next) {
        let (left, size) = (page.x(row, heap), (CELL * run.len() as f32, STRIP));
        let paint = fill(palette::of_cell(run[0]));
        match run[0] {
            Cell::Ground => page.picture.tile((left, sky + AIR), size, 2.0, paint),
            Cell::Sky => page.picture.tile((left, sky - STRIP), size, STRIP / 2.0, paint),
            Cell::Eye => (heap..heap + run.len())
                .for_each(|heap| page.eye((page.x(row, heap) + CELL / 2.0, sky - STRIP / 2.0))),
        }
        heap += run.len();
    }
    for y in [sky, sky + AIR] {
        let ends = [row.start, row.end].map(|heap| (page.x(row, heap), y));
        page.picture.lines(&ends, stroke(INK, 1.0));
    }
}

/// Writes on each sky the letters of the hairs that end there, as many as fit.
fn name_winning_hairs(page: &mut Page, diagram: &Diagram, row: &Range<usize>, middle: f32) {
    for heap in row.clone() {
        let is_ground = |from: usize| diagram.values.get(from) == Some(&0);
        let wins = |&hair: &usize| heap.checked_sub(diagram.moves[hair]).is_some_and(is_ground);
        let letters: String =
            (0..diagram.moves.len()).filter(wins).map(hair_letter).take(3).collect();
        if !letters.is_empty() {
            let at = (page.x(row, heap) + CELL / 2.0, middle);
            page.picture.text(at, letters, Anchor::Middle.text(11.0, PAPER));
        }
    }
}
