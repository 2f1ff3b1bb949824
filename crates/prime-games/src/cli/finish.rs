//! `prime finish`.

use std::io::{self, Write};

use cli_kit::{Context, Outcome, Result, TimeLimit};
use mathgames_base::text::{count, join};
use serde::Serialize;

use super::known::KnownFlags;
use super::position::{Position, heading, with_value};
use crate::daifugo::{Endgame, Hand, Solution, Step, Way, Win};

#[derive(clap::Args, Debug)]
pub(super) struct Finish {
    #[command(flatten)]
    position: Position,
    /// Cards that have been played and have gone under the stock, besides those of --field
    #[arg(long, value_name = "CARDS")]
    seen: Option<Hand>,
    /// How many cards the opponent holds [default: 11]
    #[arg(long, value_name = "N")]
    opponent_cards: Option<usize>,
    /// The opponent's whole hand; what they draw is still unknown
    #[arg(long, value_name = "HAND", conflicts_with_all = ["opponent_cards", "opponent_known"])]
    opponent: Option<Hand>,
    /// Some of the opponent's cards, such as those that a foul has shown
    #[arg(long, value_name = "CARDS")]
    opponent_known: Option<Hand>,
    /// Allow nobody more than this many cards on the field
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    max_size: Option<u16>,
    /// Allow nobody composite plays
    #[arg(long)]
    no_composites: bool,
    #[command(flatten)]
    known: KnownFlags,
    /// How many packs are in use
    #[arg(long, value_name = "N", default_value_t = 1)]
    packs: u8,
    /// Show at most this many ways
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    limit: u16,
    /// Stop after this long, with the ways found so far [default: when a fixed effort is spent]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
}

#[derive(Serialize)]
struct Report<'a> {
    hand: Hand,
    seen: Hand,
    forced: bool,
    solution: &'static str,
    win: Option<&'a Win>,
    ways: &'a [Way],
    exhaustive: bool,
    timed_out: bool,
}

impl Finish {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let (hand, field) = self.position.read()?;
        let seen = self.seen.unwrap_or_default();
        let mut endgame = Endgame::new(hand, field.clone())
            .with_packs(self.packs)
            .with_seen(seen)
            .with_opponent_known(self.opponent.or(self.opponent_known).unwrap_or_default())
            .with_max_size(self.max_size.map_or(usize::MAX, usize::from))
            .with_composites(!self.no_composites)
            .with_known(self.known.read(context)?);
        if let Some(cards) = self.opponent_cards.or(self.opponent.map(|hand| hand.len())) {
            endgame = endgame.with_opponent_cards(cards);
        }
        let progress = context.progress("searching").with_limit(self.time_limit);
        let finishes = endgame.finishes(self.limit.into(), &|done| progress.update(done))?;
        let timed_out = !finishes.exhaustive && progress.update(1.0).is_break();
        drop(progress);
        let (win, ways, exhaustive) =
            (finishes.solution.win(), &finishes.ways[..], finishes.exhaustive);
        let forced = win.is_some() || ways.first().is_some_and(|way| way.forced);
        let solution = if forced { "forced" } else { finishes.solution.name() };
        let report = Report { hand, seen, forced, solution, win, ways, exhaustive, timed_out };
        context.report(&report, |out| {
            writeln!(out, "{}", heading(&hand, &field))?;
            if !seen.is_empty() {
                writeln!(out, "Seen: {} ({})", join(seen.cards(), " "), count(seen.len(), "card"))?;
            }
            writeln!(
                out,
                "{}",
                match finishes.solution {
                    _ if forced => "The win is forced.",
                    _ if ways.is_empty() && exhaustive => "No run of plays empties this hand.",
                    Solution::NotForced => "No win is forced: every way could be stopped.",
                    Solution::NoRun => "Every way has a step that could be beaten.",
                    _ => "No forced win was found.",
                }
            )?;
            for line in win
                .filter(|win| win.pass || !win.comebacks.is_empty())
                .map(plan)
                .unwrap_or_default()
            {
                writeln!(out, "{line}")?;
            }
            (1..).zip(&finishes.ways).try_for_each(|(rank, way)| write_way(out, rank, way))?;
            if !finishes.exhaustive {
                writeln!(out, "\nThe search was cut short, so there may be more ways.")?;
            }
            Ok(())
        })?;
        let has_way = forced || !ways.is_empty();
        Ok(if has_way || exhaustive { has_way.into() } else { Outcome::Stopped })
    }
}

/// A win's plays, and then a line for each way in which the lead is taken back.
pub(super) fn plan(win: &Win) -> Vec<String> {
    let line = |pass: bool, plays| {
        format!("{}{}", if pass { "a pass, and then " } else { "" }, join(plays, " → "))
    };
    let comebacks = win.comebacks.iter().map(|comeback| {
        let after = comeback.after.as_ref().map_or("the pass".to_owned(), ToString::to_string);
        let then = line(comeback.pass, &comeback.plays);
        format!("  If {after} is answered, as by {}: {then}", comeback.answer)
    });
    [line(win.pass, &win.plays)].into_iter().chain(comebacks).collect()
}

fn write_way(out: &mut dyn Write, rank: usize, way: &Way) -> io::Result<()> {
    let exposed = way.steps.iter().filter(|step| step.beatable).count();
    let summary = match way.forced {
        true => "forced".to_owned(),
        false => format!("{} could be beaten", count(exposed, "step")),
    };
    writeln!(out, "\n{rank}. {way}  [{summary}]")?;
    for (index, step) in way.steps.iter().enumerate() {
        let fate = if index + 1 == way.steps.len() {
            "wins".to_owned()
        } else if way.forced && step.beatable {
            "can be beaten, but you take the lead back".to_owned()
        } else {
            fate(step)
        };
        writeln!(out, "   {}: {fate}", with_value(&step.play))?;
    }
    Ok(())
}

fn fate(step: &Step) -> String {
    let share = match step.risk {
        ..0.01 => "under 1%".to_owned(),
        risk => format!("about {:.0}%", 100.0 * risk),
    };
    match &step.beaten_by {
        Some(answer) => format!("{share} of hands can beat it, as with {answer}"),
        None if step.beatable => "no prime beats it, but a composite was not ruled out".to_owned(),
        None if step.play.claim() == crate::daifugo::Verdict::Cut => "cuts".to_owned(),
        None => "cannot be beaten".to_owned(),
    }
}
