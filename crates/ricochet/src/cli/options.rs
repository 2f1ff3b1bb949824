//! The arguments that name puzzles, or describe those to make.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context as _, ensure};
use cli_kit::{Context, Result};
use mathgames_base::text::{folded, join};

use crate::puzzle::is_code;
use crate::{Cell, Entry, Generator, Puzzle, PuzzleFile, read_puzzles};

const MAX_FILE_BYTES: u64 = 32 << 20;

/// The puzzles of a file, or the one whose code stands in place of a file's name.
pub(super) fn load(context: &Context, source: &Path, ricochet_rule: bool) -> Result<Vec<Entry>> {
    let mut entries = match source.to_str().filter(|word| is_code(word) && !source.exists()) {
        Some(code) => read_puzzles(code).with_context(|| format!("there is no file {code}"))?,
        None => {
            let file: PuzzleFile = context.read(source, MAX_FILE_BYTES)?.parse()?;
            file.notes.iter().for_each(|note| context.note(note));
            file.entries
        }
    };
    for entry in entries.iter_mut().filter(|_| ricochet_rule) {
        entry.puzzle = entry.puzzle.clone().with_ricochet_rule(true);
    }
    Ok(entries)
}

/// The puzzle that `--target` asks for.
pub(super) fn aim(puzzle: &Puzzle, cell: Cell) -> Result<Puzzle> {
    puzzle.aimed_at(cell).with_context(|| {
        let cells = join(puzzle.targets().map(|it| it.0), " ");
        format!("there is no target at {cell}, but only at {cells}")
    })
}

#[derive(clap::Args, Debug)]
pub(super) struct Order {
    /// The length of the shortest solution: a number, or a range that includes both ends
    #[arg(long, value_name = "RANGE", default_value = "8..10", value_parser = range)]
    moves: RangeInclusive<usize>,
    /// The board's width and height, each from 5 to 16
    #[arg(long, value_name = "WxH", default_value = "16x16", value_parser = size)]
    size: (usize, usize),
    /// How many robots there are, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = 4)]
    robots: usize,
    /// Let any robot take the target
    #[arg(long)]
    any_robot: bool,
    /// The robot that takes the target must turn on its way
    #[arg(long)]
    pub(super) ricochet_rule: bool,
}

impl Order {
    /// Whether the board and the robots are enough for every length that a game deals.
    pub(super) fn is_roomy(&self) -> bool {
        self.size.0.min(self.size.1) >= 12 && self.robots >= 3
    }

    pub(super) fn generator(&self) -> Result<Generator> {
        let generator = Generator::new(self.moves.clone())?.with_size(self.size.0, self.size.1)?;
        ensure!(
            !self.ricochet_rule || *self.moves.end() > 1,
            "under the ricochet rule a solution has at least 2 moves"
        );
        Ok(generator
            .with_robots(self.robots)?
            .with_any_robot(self.any_robot)
            .with_ricochet_rule(self.ricochet_rule))
    }
}

/// Two numbers with one of the `separators` between, or one number that stands for both.
fn pair(text: &str, separators: &[&str]) -> Option<(usize, usize)> {
    let text = &*folded(text);
    let halves = separators.iter().find_map(|separator| text.split_once(separator));
    let (first, second) = halves.unwrap_or((text, text));
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let ends = pair(text, &["..=", "..", "-", "~", "〜"])
        .ok_or("expected a number, or a range such as 8..10");
    ends.map(|(least, most)| least..=most)
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    pair(text, &["x", "×", "*"]).ok_or("expected a size such as 16x16")
}
