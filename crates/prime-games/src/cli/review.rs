//! `prime review`.

use std::path::PathBuf;

use anyhow::{Context as _, ensure};
use cli_kit::{Context, Outcome, Result};
use mathgames_base::text::{count, join, printable};
use serde_json::json;

use super::daifugo::RuleFlags;
use super::finish::plan;
use super::known::KnownFlags;
use super::position::with_value;
use crate::daifugo::{self, Level, Rules, ThrownWin, Transcript, Twist};

pub(super) const LARGEST_FILE: u64 = 4 << 20;

#[derive(clap::Args, Debug)]
pub(super) struct Review {
    /// Games in the players' notation, or one that `daifugo play --record` saved; - is standard input
    file: PathBuf,
    #[command(flatten)]
    known: KnownFlags,
    #[command(flatten, next_help_heading = "Rules")]
    rules: RuleFlags,
}

impl Review {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let input = context.read(&self.file, LARGEST_FILE)?;
        let asked = self.rules.game(|rules| rules.deal = 1)?.rules().clone();
        let transcript = Transcript::read(input.text(), &asked).context(input.name().to_owned())?;
        // Only a saved game can come with other rules than those that were asked for.
        let [asked, own, usual] =
            [&asked, transcript.rules(), &Rules::tournament()].map(Rules::written);
        ensure!(
            asked == own || asked == usual,
            "{}: a saved game has rules of its own, so leave out the flags that change them",
            input.name()
        );
        let transcript = transcript.with_known(self.known.read(context)?);
        let progress = context.progress("reviewing");
        let games = transcript.review(&|done| progress.update(done))?;
        drop(progress);
        let invalid = games.iter().filter(|game| !game.valid).count();
        context.report(&json!({ "valid": invalid == 0, "games": games }), |out| {
            for (number, game) in (1..).zip(&games) {
                let turns = count(game.turns, "turn");
                let outcome = match (&game.error, &game.winner) {
                    (Some(error), _) => format!("INVALID at {error}"),
                    (None, Some(winner)) => format!("{winner} won in {turns}"),
                    (None, None) => format!("no winner after {turns}"),
                };
                let players = match &game.players[..] {
                    [] => String::new(),
                    names => format!(", {}", names.join(" v ")),
                };
                let line = format!("Game {number} (line {}){players}: {outcome}", game.line);
                writeln!(out, "{}", printable(&line))?;
                if !game.skipped.is_empty() {
                    let noun = if game.skipped.len() == 1 { "line" } else { "lines" };
                    writeln!(
                        out,
                        "  {noun} {}: skipped as a title or remark",
                        join(&game.skipped, ", ")
                    )?;
                }
                for headline in headlines(game) {
                    writeln!(out, "  {headline}")?;
                }
                for (line, texts) in remarks(game, game.easiest_win()) {
                    writeln!(out, "  line {line}: {}", texts.join("\n  "))?;
                }
            }
            let missed: usize = games.iter().map(|game| game.missed_wins.len()).sum();
            let thrown: usize = games.iter().map(|game| game.thrown_wins.len()).sum();
            let (thrown, missed) = (count(thrown, "thrown win"), count(missed, "missed win"));
            writeln!(out, "{}, {invalid} invalid, {thrown}, {missed}", count(games.len(), "game"))
        })?;
        Ok((invalid == 0).into())
    }
}

/// The easiest win and the turning point.
pub(super) fn headlines(game: &daifugo::Review) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(easiest) = game.easiest_win() {
        lines = thrown(easiest);
        lines[0].insert_str(0, &format!("Easiest win, line {}: ", easiest.line));
    }
    lines.extend(game.turning_point.as_ref().map(|point| {
        let what = match point.kind {
            Twist::ThrownWin => "threw away a forced win",
            Twist::Foul => "fouled",
            Twist::ForcedWin => "had a forced win from here on",
        };
        format!("Turning point, line {}: {} {what}", point.line, printable(&point.player))
    }));
    lines
}

/// What there is to say of each line of a game, in their order, but for a win that is `told` already.
pub(super) fn remarks(
    game: &daifugo::Review,
    told: Option<&ThrownWin>,
) -> Vec<(usize, Vec<String>)> {
    let others = game.thrown_wins.iter().filter(|&it| Some(it) != told);
    let mut remarks: Vec<_> = others.map(|it| (it.line, thrown(it))).collect();
    let is_told = |line| game.thrown_wins.iter().any(|thrown| thrown.line == line);
    for missed in game.missed_wins.iter().filter(|missed| !is_told(missed.line)) {
        let (line, player, plays) =
            (missed.line, printable(&missed.player), join(&missed.plays, " → "));
        remarks.push((line, vec![format!("{player} could have won at once with {plays}")]));
    }
    for foul in &game.fouls {
        let other = match &foul.prime {
            Some(prime) if foul.beats_field => format!("spell {}", with_value(prime)),
            Some(prime) => format!("spell {}, which is too weak", with_value(prime)),
            None => "spell no prime".to_owned(),
        };
        let (line, player, play) = (foul.line, printable(&foul.player), &foul.play);
        remarks.push((line, vec![format!("{player} fouled with {play}; those cards {other}")]));
    }
    remarks.sort_by_key(|&(line, _)| line);
    remarks
}

fn thrown(thrown: &ThrownWin) -> Vec<String> {
    let knower = match thrown.level {
        Some(Level::Perfect) => "beyond a master".to_owned(),
        Some(level) => format!("{} level", level.name()),
        None => "from your list".to_owned(),
    };
    let when = if thrown.after_draw { " after the draw" } else { "" };
    let (player, mut lines) = (printable(&thrown.player), plan(&thrown.win));
    lines[0] = format!("{player} had a forced win{when} with {} ({knower})", lines[0]);
    lines
}
