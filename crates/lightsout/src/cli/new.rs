//! `new`.

use std::path::PathBuf;

use anyhow::ensure;
use cli_kit::{Context, Outcome, Result, Run, TimeLimit};
use worksheet::cli::{SheetFlags, ends_in};

use super::game::{Game, Variant};
use super::save::{Destination, is_bulky, write_text};
use super::{Clock, draw};
use crate::render::Picture;
use crate::report::{BOARD, Made};
use crate::{Board, Levels, NoBoard, Wish, sheets};

const MOST_LIGHTS: u64 = 1 << 26;

/// The arguments of `new`.
#[derive(clap::Args, Debug)]
pub(super) struct New {
    /// The size, as in 5x5, or a board whose shape and holes to take
    #[arg(value_name = "WxH", required_unless_present = "graph")]
    shape: Option<PathBuf>,
    /// The shortest solution has exactly N presses [default: any solvable board]
    #[arg(long, value_name = "N")]
    presses: Option<u64>,
    /// There is exactly one shortest solution
    #[arg(long)]
    unique: bool,
    /// Make this many boards, all different
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: Option<u16>,
    /// Give up after this long [default: 10 for the search of --presses, and none before it]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
    /// Write the board to FILE: .txt, .json, .pbm, .svg or .png. A .pdf is a worksheet, as is an .svg of several
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    sheet: SheetFlags,
}

#[derive(serde::Serialize)]
struct Several<T> {
    puzzles: Vec<T>,
}

impl Run for New {
    fn run(self, context: &Context) -> Result<Outcome> {
        let game = self.variant.shape(self.shape.as_deref(), context)?;
        ensure!(
            game.rules.pattern().is_some() || game.vertices.is_some(),
            "expected a size, not a game ID"
        );
        let is_pdf = self.output.as_deref().is_some_and(|path| ends_in(path, "pdf"));
        if self.count.is_some() || is_pdf || self.sheet.is_chosen() {
            return self.several(&game, context);
        }
        let file =
            self.output.as_deref().map(|path| Destination::new(path, &game.rules, false, context));
        let file = file.transpose()?.filter(|file| !file.is_stdout());
        // The presses, and the board that they light.
        game.ensure_room(2)?;
        let clock = Clock::start("Making a board", self.time_limit, context);
        let solver = clock.prepare(&game.rules)?;
        let (progress, mut rng) = (clock.search("Looking for a board", context), context.rng()?);
        let watch = |done| progress.update(done);
        let only = |board| Levels { boards: vec![board], is_all: false };
        let found = solver.ok_or(NoBoard::Stopped).and_then(|solver| match self.presses {
            presses if self.unique => {
                solver.levels(Wish { count: 1, presses, unique: true }, &mut rng, &watch)
            }
            None => Ok(only(solver.random_board(&mut rng))),
            Some(presses) => solver.board_needing(presses, &mut rng, &watch).map(only),
        });
        drop(progress);
        let board = match found {
            Ok(levels) if levels.boards.is_empty() => return report_none(levels.is_all, context),
            Ok(mut levels) => levels.boards.remove(0),
            Err(reason) => return refuse(self.presses, reason, context),
        };
        let mut made = Made::new(game.about(), &board, self.presses);
        if let Some(file) = file {
            file.write(&board, Picture::new(&board), &BOARD.around(&made), context)?;
            made.board.take_if(|_| is_bulky(&game.rules));
        }
        if !game.is_classic() && file.map_or(!context.json(), Destination::is_bare) {
            context.note(
                "Text and PBM hold no rules: give `solve` the same variant options, or use JSON.",
            );
        }
        let is_terminal = std::io::IsTerminal::is_terminal(&std::io::stdout());
        context.report(&BOARD.around(&made), |out| match file {
            Some(file) => writeln!(out, "Wrote the board to {}.", file.path.display()),
            None if is_terminal && !draw::fits(&game) => {
                writeln!(
                    out,
                    "The board is too large to draw: get it with -o FILE, or through a pipe."
                )
            }
            // Rows for `solve`, and an empty line, so that several boards make a pack.
            None => write_text(out, &board, game.vertices.is_some()).and_then(|()| writeln!(out)),
        })?;
        Ok(Outcome::Yes)
    }
}

impl New {
    /// Makes a pack of levels, or a worksheet.
    fn several(&self, game: &Game, context: &Context) -> Result<Outcome> {
        let (count, output) = (self.count.map_or(1, usize::from), self.output.as_deref());
        let sheet_file = self.sheet.file(output, count, context)?;
        sheet_file.map_or(Ok(()), |_| sheets::check(&game.rules))?;
        output.map_or(Ok(()), |path| context.check_output(path))?;
        ensure!(
            count as u64 * game.rules.lights() <= MOST_LIGHTS,
            "the boards of --count may have {MOST_LIGHTS} lights in all"
        );
        let clock = Clock::start("Making boards", self.time_limit, context);
        let Some(solver) = clock.prepare(&game.rules)? else {
            return refuse(self.presses, NoBoard::Stopped, context);
        };
        let progress = clock.search("Looking for boards", context);
        let wish = Wish { count, presses: self.presses, unique: self.unique };
        let levels = match solver.levels(wish, &mut context.rng()?, &|done| progress.update(done)) {
            Ok(levels) if levels.boards.is_empty() => return report_none(levels.is_all, context),
            Ok(levels) => levels,
            Err(reason) => return refuse(self.presses, reason, context),
        };
        let (boards, language) = (&levels.boards, self.sheet.language());
        let sheet = sheet_file
            .map(|_| sheets::worksheet(&solver, boards, language, &|_| progress.update(1.0)));
        drop(progress);
        let made = |board| BOARD.around(Made::new(game.about(), board, self.presses));
        let report = Several { puzzles: boards.iter().map(made).collect() };
        if let Some((path, sheet)) = sheet_file.zip(sheet) {
            let written = self.sheet.write(path, sheet?, context)?;
            let tell = |out: &mut dyn std::io::Write| writeln!(out, "{written}");
            match self.count {
                Some(_) => context.report(&report, tell)?,
                None => context.report(&report.puzzles[0], tell)?,
            }
        } else {
            context.deliver(output, &report, |out| {
                let write = |board: &Board| {
                    write_text(out, board, game.vertices.is_some()).and_then(|()| writeln!(out))
                };
                boards.iter().try_for_each(write)
            })?;
        }
        Ok(worksheet::cli::outcome(boards.len(), count, levels.is_all, context))
    }
}

/// Reports that no board with exactly one shortest solution exists, or else that none was found.
fn report_none(impossible: bool, context: &Context) -> Result<Outcome> {
    let reason = match impossible {
        true => "every such board has several shortest solutions",
        false => "every board that was tried has several shortest solutions",
    };
    let document = serde_json::json!({ "board": null, "impossible": impossible, "reason": reason });
    let verdict = if impossible { "Impossible" } else { "Found no board" };
    context.report(&document, |out| writeln!(out, "{verdict}: {reason}."))?;
    Ok(if impossible { Outcome::No } else { Outcome::Stopped })
}

fn refuse(presses: Option<u64>, reason: NoBoard, context: &Context) -> Result<Outcome> {
    let (at_least, at_most) = match reason {
        NoBoard::Impossible { at_most } => (None, Some(at_most)),
        NoBoard::NotFound { at_least, at_most } => (Some(at_least), Some(at_most)),
        NoBoard::Unproved | NoBoard::Stopped => (None, None),
    };
    let impossible = matches!(reason, NoBoard::Impossible { .. });
    let document = serde_json::json!({
        "board": null,
        "impossible": impossible,
        "reason": reason.to_string(),
        "worst_case_at_least": at_least,
        "worst_case_at_most": at_most,
    });
    context.report(&document, |out| match presses {
        _ if impossible => writeln!(out, "Impossible: {reason}."),
        None => writeln!(out, "Found no board: {reason}."),
        Some(presses) => {
            writeln!(out, "Found no board that needs exactly {}: {reason}.", draw::presses(presses))
        }
    })?;
    Ok(if impossible { Outcome::No } else { Outcome::Stopped })
}
