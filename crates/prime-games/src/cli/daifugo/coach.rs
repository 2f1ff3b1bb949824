//! What `play` adds for a learner: hints and a review from their own list, and games from the middle
//! of a record.

use std::path::PathBuf;

use anyhow::Context as _;
use cli_kit::play::{Keeper, Line, Names, Stylize, Text};
use cli_kit::{Context, Result};
use mathgames_base::text::{folded, printable};
use tabletop::{ChaCha8Rng, Player, Record, Seat};

use super::narration;
use crate::cli::known::KnownFlags;
use crate::cli::review::{LARGEST_FILE, headlines, remarks};
use crate::daifugo::{Known, PrimeDaifugo, Review, Transcript, View, transcribe};
use crate::effort::allow;

/// The work for the headlines, which nobody has chosen to wait for.
const GLANCE: usize = 2_000_000;
/// The work for `review`, during which the screen takes no keys.
const STUDY: usize = 20 * GLANCE;

#[derive(clap::Args, Debug)]
pub(in crate::cli) struct Coach {
    #[command(flatten)]
    flags: KnownFlags,
    /// Play on from a game in this record, in the place of whoever is to move
    #[arg(long, value_name = "FILE", requires = "line", conflicts_with_all = ["resume", "seats", "players", "deal"])]
    from: Option<PathBuf>,
    /// The line of the turn to play again, as `prime review` counts them
    #[arg(long, value_name = "N", requires = "from")]
    line: Option<usize>,
    #[arg(skip)]
    known: Known,
}

impl Keeper<PrimeDaifugo> for Coach {
    fn opening(
        &self,
        context: &Context,
        (game, players): (&PrimeDaifugo, &[Player]),
        rng: &mut ChaCha8Rng,
    ) -> Result<Option<Record<PrimeDaifugo>>> {
        let Some((path, line)) = self.from.as_ref().zip(self.line) else { return Ok(None) };
        let input = context.read(path, LARGEST_FILE)?;
        let read = Transcript::read(input.text(), game.rules()).context(input.name().to_owned())?;
        let bot = players.iter().find_map(Player::bot_kind).unwrap_or_default();
        Ok(Some(read.branch(line, bot, rng).with_context(|| format!("--line {line}"))?))
    }

    fn take_files(&mut self, context: &Context, _: &Record<PrimeDaifugo>) -> Result<()> {
        self.known = self.flags.read(context)?;
        Ok(())
    }

    fn answer(
        &self,
        game: &PrimeDaifugo,
        line: &str,
        view: &View,
        _: Seat,
    ) -> Option<Text<'static>> {
        match folded(line).as_str() {
            "hint" | "h" | "ヒント" => {
                Some(narration::hint(&self.known, game.rules(), view).into())
            }
            "plays" => Some(narration::plays(&self.known, game.rules(), view).into()),
            _ => None,
        }
    }

    fn epilogue(&self, record: &Record<PrimeDaifugo>, _: &Names) -> Vec<Line<'static>> {
        epilogue(record, &self.known, "Type review to go over the game line by line.")
    }

    fn review(&self, record: &Record<PrimeDaifugo>) -> Option<Vec<Line<'static>>> {
        let Some(review) = reviewed(record, &self.known, STUDY) else {
            let advice = "This game takes long to review. Type save FILE, and run: mathgames prime review FILE";
            return Some(vec![advice.into()]);
        };
        let remarks = remarks(&review, None);
        let mut lines: Vec<Line> =
            headlines(&review).into_iter().map(|it| it.bold().into()).collect();
        if review.thrown_wins.is_empty() {
            lines.push("No forced win was thrown away.".into());
        }
        lines.push(Line::default());
        for (number, turn) in (1..).zip(transcribe(record).lines()) {
            lines.push(format!("{number:>3}  {}", printable(turn)).into());
            let own =
                remarks.iter().filter(|(line, _)| *line == number).flat_map(|(_, texts)| texts);
            lines.extend(own.map(|text| format!("       {text}").yellow().into()));
        }
        lines.push(Line::default());
        lines.push(
            "D(…) is a draw, P(…) a foul's penalty, % a pass and # the winning play.".dim().into(),
        );
        lines.push(
            "To try a line again, type save FILE, and play with --from FILE --line N.".dim().into(),
        );
        Some(lines)
    }
}

/// The headlines of a game's review, if they are soon found, and the `offer` of the rest.
pub(super) fn epilogue(
    record: &Record<PrimeDaifugo>,
    known: &Known,
    offer: &str,
) -> Vec<Line<'static>> {
    let review = reviewed(record, known, GLANCE);
    review.iter().flat_map(headlines).chain([offer.to_owned()]).map(Line::from).collect()
}

fn reviewed(record: &Record<PrimeDaifugo>, known: &Known, work: usize) -> Option<Review> {
    let transcript = Transcript::read(&transcribe(record), record.referee().game().rules()).ok()?;
    transcript.with_known(known.clone()).review(&allow(work)).ok()?.pop()
}
