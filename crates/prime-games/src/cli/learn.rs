//! `prime learn` and `prime puzzle`.

use std::io::{self, Write};

use cli_kit::{Context, Outcome, Result, TimeLimit};
use mathgames_base::text::{count, join};
use serde_json::json;

use super::known::KnownFlags;
use super::position::with_value;
use crate::daifugo::{self, Known, Level, Suggestion};

/// Where `mathgames serve` usually has the page.
const PAGE: &str = "http://localhost:8357/";

#[derive(clap::Args, Debug)]
pub(super) struct Learn {
    #[command(flatten)]
    known: KnownFlags,
    /// How many cards the primes have, from 2 to 6
    #[arg(long, value_name = "K", default_value_t = 3, value_parser = clap::value_parser!(u8).range(2..=Suggestion::MAX_SIZE as i64))]
    cards: u8,
    /// How many to suggest
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=1000))]
    limit: u16,
}

impl Learn {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let known = self.known.given(context)?.unwrap_or(Known::Level(Level::Beginner));
        let progress = context.progress("dealing");
        let found =
            known.suggest(self.cards.into(), self.limit.into(), &|it| progress.update(it))?;
        drop(progress);
        context.report(&json!({ "deals": Suggestion::DEALS, "suggestions": found }), |out| {
            if found.is_empty() {
                writeln!(out, "No prime of so few cards would help: raise --cards.")?;
            }
            write(out, &found)
        })?;
        Ok((!found.is_empty()).into())
    }
}

pub(super) fn write(out: &mut dyn Write, suggestions: &[Suggestion]) -> io::Result<()> {
    if !suggestions.is_empty() {
        let deals = Suggestion::DEALS;
        writeln!(out, "Learn next. Each would help in so many deals of {deals}:")?;
    }
    suggestions
        .iter()
        .try_for_each(|it| writeln!(out, "  {:<24}{:>4}", with_value(&it.play), it.deals))
}

#[derive(clap::Args, Debug)]
pub(super) struct Puzzle {
    /// How many plays the win takes, from 1 to 4
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=daifugo::Puzzle::MAX_PLAYS as i64))]
    plays: u8,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: u16,
    /// Show the solutions too
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    known: KnownFlags,
    /// Stop after this long, with the puzzles found so far
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    time_limit: TimeLimit,
}

impl Puzzle {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let known = self.known.given(context)?.unwrap_or(Known::Level(Level::Amateur));
        let (mut rng, plays) = (context.rng()?, usize::from(self.plays));
        let progress = context.progress("searching").with_limit(Some(self.time_limit));
        let find = |made: u16| {
            let watch = |_| progress.update(f64::from(made) / f64::from(self.count));
            daifugo::Puzzle::random(plays, &known, &mut rng, &watch).ok()
        };
        let puzzles: Vec<_> = (0..self.count).map_while(find).collect();
        drop(progress);
        let entry = |puzzle: &daifugo::Puzzle| {
            let mut entry = json!(puzzle);
            entry["link"] = puzzle.link().into();
            entry
        };
        context.report(
            &json!({ "puzzles": Vec::from_iter(puzzles.iter().map(entry)) }),
            |out| {
                for (number, puzzle) in (1..).zip(&puzzles) {
                    let [own, theirs] =
                        [puzzle.hand, puzzle.opponent].map(|it| join(it.cards(), " "));
                    let field = puzzle.field.as_ref().map(with_value);
                    let turn = field.map_or("You lead".to_owned(), |top| format!("Beat {top}"));
                    writeln!(out, "{number}. You hold {own}, and your opponent {theirs}.")?;
                    writeln!(
                        out,
                        "   {turn}, and win in {}, whatever they draw.",
                        count(plays, "play")
                    )?;
                    writeln!(out, "   {PAGE}{}", puzzle.link())?;
                    if self.answers {
                        writeln!(out, "   Solution: {}", join(&puzzle.solution, " → "))?;
                    }
                }
                Ok(())
            },
        )?;
        if puzzles.len() < self.count.into() {
            context.note("The time ran out: raise --time-limit, or ask for fewer --plays.");
            return Ok(Outcome::Stopped);
        }
        Ok(Outcome::Yes)
    }
}
