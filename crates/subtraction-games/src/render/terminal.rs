//! The diagrams in text.

use std::fmt::Write;
use std::ops::Range;

use super::palette::{self, ACCENT, Color, MUTED};
use super::{Cell, Diagram, Span, View, hair_letter, page, steps};

const COLUMNS: usize = 100;
/// Lines between the ground and the sky.
const AIR: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Ink {
    Plain,
    Text(Color),
    Background(Color),
}

/// Labelled lines in which every heap has `width` characters.
struct Grid {
    heaps: usize,
    width: usize,
    lines: Vec<(String, Vec<(char, Ink)>)>,
}

pub(super) fn draw(diagram: &Diagram, color: bool) -> String {
    let filled = diagram.steps.last().filter(|_| diagram.shows_outcomes());
    let heaps = filled.map_or(diagram.values.len(), |step| step.cells().len());
    let mut grid = Grid { heaps, width: if heaps > 100 { 4 } else { 3 }, lines: Vec::new() };
    match diagram.view {
        View::Clouds => clouds(&mut grid, diagram),
        View::Steps => filling(&mut grid, diagram),
        View::Mex | View::Tape => slots(&mut grid, diagram),
    }
    grid.cells("heap", |heap| Some((heap, Ink::Text(MUTED))));
    grid.brackets(&diagram.spans());

    let mut text = format!("{}\n{}\n", diagram.title(), diagram.caption().join("\n"));
    grid.write(&mut text, color);
    if diagram.shows_outcomes() {
        let hairs: Vec<String> =
            (0..diagram.moves.len()).map(|hair| diagram.hair_name(hair)).collect();
        text += "\nG ground: the player to move loses   S sky: the player to move wins   . eye: undecided\n";
        text += &format!("Hairs (moves): {}\n", hairs.join(", "));
    }
    text
}

fn symbol(cell: Cell) -> (char, Ink) {
    (cell.symbol(), Ink::Text(palette::of_cell(cell)))
}

fn clouds(grid: &mut Grid, diagram: &Diagram) {
    let cells = diagram.steps.last().map_or(&[][..], |step| step.cells());
    grid.cells("sky", |heap| (cells[heap] != Cell::Ground).then(|| symbol(cells[heap])));
    let width = grid.width;
    for level in (0..AIR).rev() {
        let line = grid.line("");
        for (hair, take) in diagram.moves.iter().enumerate().rev() {
            let slant = take * width * level / (AIR - 1);
            for Range { start, end } in diagram.steps.iter().map(|step| step.grounds()) {
                let ink = Ink::Text(palette::of_hair(hair));
                line[start * width + slant + 1..end * width + slant].fill((hair_letter(hair), ink));
            }
        }
    }
    grid.cells("ground", |heap| (cells[heap] == Cell::Ground).then(|| symbol(Cell::Ground)));
}

fn filling(grid: &mut Grid, diagram: &Diagram) {
    for step in &diagram.steps {
        grid.cells(&steps::name(step), |heap| {
            let cell = *step.cells().get(heap)?;
            let is_new =
                step.grounds().contains(&heap) || step.hair_to(heap, &diagram.moves).is_some();
            let highlight = (cell.symbol(), Ink::Background(palette::of_cell(cell).pale()));
            Some(if is_new { highlight } else { symbol(cell) })
        });
    }
}

fn slots(grid: &mut Grid, diagram: &Diagram) {
    let tile = |value: u16| (value, Ink::Background(palette::of_value(value)));
    let is_tape = diagram.view == View::Tape;
    for (hair, &take) in diagram.moves.iter().enumerate().rev() {
        let option = |heap: usize| Some(diagram.values[heap.checked_sub(take)?]);
        if is_tape {
            grid.cells(&format!("shifted by {take}"), |heap| option(heap).map(tile));
        } else {
            let ink = Ink::Text(palette::of_hair(hair));
            grid.cells(&format!("upper, by {}", diagram.hair_name(hair)), |heap| {
                Some((option(heap)?, ink))
            });
        }
    }
    grid.line("").fill(('─', Ink::Text(MUTED)));
    grid.cells(if is_tape { "the tape" } else { "lower: the mex" }, |heap| {
        Some(tile(diagram.values[heap]))
    });
}

impl Grid {
    fn line(&mut self, label: &str) -> &mut [(char, Ink)] {
        let index = self.lines.len();
        self.lines.push((label.to_owned(), vec![(' ', Ink::Plain); self.heaps * self.width]));
        &mut self.lines[index].1
    }

    fn cells<T: ToString>(&mut self, label: &str, cell: impl Fn(usize) -> Option<(T, Ink)>) {
        let width = self.width;
        for (heap, place) in self.line(label).chunks_mut(width).enumerate() {
            if let Some((content, ink)) = cell(heap) {
                let text = format!("{:>width$}", content.to_string());
                place
                    .iter_mut()
                    .zip(text.chars())
                    .for_each(|(place, letter)| *place = (letter, ink));
            }
        }
    }

    fn brackets(&mut self, spans: &[Span]) {
        let width = self.width;
        let line = self.line("");
        for span in spans {
            let start = span.heaps.start * width + 1;
            let inside = (span.heaps.len() * width - 3).min(line.len());
            let label = format!(" {} ", span.label);
            let label = if label.len() <= inside { &label[..] } else { "" };
            let ink = Ink::Text(if span.repeats { ACCENT } else { MUTED });
            let bracket = format!("└{label:─<inside$}┘");
            line.iter_mut()
                .skip(start)
                .zip(bracket.chars())
                .for_each(|(place, letter)| *place = (letter, ink));
        }
    }

    fn write(&self, out: &mut String, color: bool) {
        let labels = self.lines.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        for row in page::rows(self.heaps, (COLUMNS - labels - 1) / self.width) {
            out.push('\n');
            for (label, line) in &self.lines {
                let line = &line[row.start * self.width..row.end * self.width];
                let Some(last) = line.iter().rposition(|&(letter, _)| letter != ' ') else {
                    continue;
                };
                *out += &format!("{label:<labels$} ");
                for run in line[..=last].chunk_by(|one, next| one.1 == next.1) {
                    let letters: String = run.iter().map(|&(letter, _)| letter).collect();
                    write_run(out, &letters, if color { run[0].1 } else { Ink::Plain });
                }
                out.push('\n');
            }
        }
    }
}

fn write_run(out: &mut String, letters: &str, ink: Ink) {
    // The nearest of the 216 colours that all colour terminals share.
    let code = |Color(channels): Color| {
        let level = |channel: u8| channel.saturating_sub(35) / 40;
        16 + 36 * level(channels[0]) + 6 * level(channels[1]) + level(channels[2])
    };
    let written = match ink {
        Ink::Plain => out.write_str(letters),
        Ink::Text(color) => write!(out, "\x1b[38;5;{}m{letters}\x1b[0m", code(color)),
        Ink::Background(color) => write!(out, "\x1b[38;5;16;48;5;{}m{letters}\x1b[0m", code(color)),
    };
    written.expect("a string takes any text");
}
