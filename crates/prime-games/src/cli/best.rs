//! `prime best`.

use cli_kit::{Context, Outcome, Result};
use mathgames_base::text::count;
use serde_json::json;

use super::known::KnownFlags;
use super::position::{self, Position, heading, with_value};
use crate::daifugo::Play;

#[derive(clap::Args, Debug)]
pub(super) struct Best {
    #[command(flatten)]
    position: Position,
    /// Use this many of the cards [default: as many as the field has, or else all]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..))]
    cards: Option<u16>,
    #[command(flatten)]
    known: KnownFlags,
}

impl Best {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let (hand, field) = self.position.read()?;
        let size = position::size(self.cards, &hand, &field)?.unwrap_or(hand.len());
        let known = self.known.read(context)?;
        let best =
            hand.best_prime(size, &field).map_err(|reason| reason.to_string()).and_then(|_| {
                known
                    .best_prime(hand, size, &field)
                    .ok_or("none that you know can be played".into())
            });
        let play = best.as_ref().ok();
        let proved = play.is_none_or(Play::is_proved);
        let json = json!({
            "hand": hand, "size": size, "value": play.and_then(Play::value), "play": play,
            "proved": proved, "reason": best.as_ref().err(),
        });
        context.report(&json, |out| {
            writeln!(out, "{}", heading(&hand, &field))?;
            let (cards, note) =
                (count(size, "card"), if proved { "" } else { ", a probable prime" });
            match &best {
                Ok(play) => writeln!(out, "Strongest prime of {cards}: {}{note}", with_value(play)),
                Err(reason) => writeln!(out, "No prime of {cards}: {reason}"),
            }
        })?;
        Ok(best.is_ok().into())
    }
}
