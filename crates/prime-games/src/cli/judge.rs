//! `prime judge`.

use anyhow::Context as _;
use cli_kit::{Context, Outcome, Result};
use mathgames_base::text::{count, join};
use serde_json::json;

use super::position::{FieldFlags, against, packs_needed};
use crate::daifugo::{Field, Penalty, Play, Verdict};

#[derive(clap::Args, Debug)]
pub(super) struct Judge {
    /// The play, as in 2Q9, KQ=2^5*4A or TX9|X=0; or with separators, as in "2 12 9"
    #[arg(required = true, value_name = "PLAY")]
    play: Vec<String>,
    #[command(flatten)]
    field: FieldFlags,
}

impl Judge {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let play: Play = self.play.join(" ").parse().context("the play")?;
        let field = self.field.field()?;
        let verdict = field.judge(&play);
        let is_foul = matches!(verdict, Verdict::Foul(_));
        let penalty = if is_foul { Penalty::All.cards(&play) } else { 0 };
        let proved = !verdict.is_accepted() || play.is_proved();
        let mut reason = reason(&play, &verdict, &field, proved);
        let spelling = field.respell(&play);
        if let Some(spelling) = &spelling {
            reason += &format!("; {spelling} spells it in {}", count(spelling.size(), "card"));
        }
        let json = json!({
            "verdict": verdict.name(), "value": play.value(), "penalty": penalty, "reason": reason,
            "play": play, "size": play.size(), "proved": proved, "spelling": spelling,
        });
        context.report(&json, |out| {
            let (cards, size) = (
                join(play.field_cards(), " "),
                count(play.size(), "card") + &packs_needed(&play.cards()),
            );
            writeln!(out, "Play: {play}, which lays {cards} ({size}){}", against(&field))?;
            writeln!(out, "{}: {reason}", verdict.name())?;
            if is_foul {
                writeln!(out, "The player takes the cards back, and draws {penalty}.")?;
            }
            Ok(())
        })?;
        Ok(verdict.is_accepted().into())
    }
}

fn reason(play: &Play, verdict: &Verdict, field: &Field, proved: bool) -> String {
    let numbers = play.in_numbers();
    match verdict {
        Verdict::Prime if proved => format!("{numbers} is prime"),
        Verdict::Prime => format!("{numbers} is a probable prime (Baillie-PSW)"),
        Verdict::Composite if proved => numbers,
        Verdict::Composite => format!("{numbers}, where factors from 2^64 on are probable primes"),
        Verdict::Cut => format!("{numbers} clears the field, and the same player leads"),
        Verdict::Revolution if field.revolution() => {
            format!("{numbers} makes greater numbers the stronger again")
        }
        Verdict::Revolution => format!("{numbers} makes smaller numbers the stronger"),
        Verdict::Foul(foul) => foul.to_string(),
        Verdict::Illegal(illegal) => illegal.to_string(),
    }
}
