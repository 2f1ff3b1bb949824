//! The flags that choose the rules.

use std::path::PathBuf;

use cli_kit::{Context, Result};

use crate::cli::known::read_list;
use crate::daifugo::{Hand, Penalty, PrimeDaifugo, Rules};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Preset {
    /// Factors go under the stock at once, and a short stock has no effect
    Tournament,
    /// No drawing against a lone king, factors stay on the table, and the others discard what a penalty is short of
    Casual,
}

/// The rules that matter to a written record.
#[derive(clap::Args, Debug)]
pub(in crate::cli) struct RuleFlags {
    /// The rules to start from
    #[arg(long, value_enum, default_value_t = Preset::Tournament)]
    preset: Preset,
    /// Mix this many packs
    #[arg(long, value_name = "N", default_value_t = 1)]
    packs: u8,
    /// Take these cards out, as in 22446688
    #[arg(long, value_name = "CARDS")]
    remove: Option<Hand>,
    /// How many cards a foul draws
    #[arg(long, value_enum, default_value_t = Penalty::All)]
    penalty: Penalty,
    /// Allow at most this many cards on the field
    #[arg(long, value_name = "N")]
    max_size: Option<usize>,
    /// Put out a player who holds this many cards
    #[arg(long, value_name = "N")]
    hand_limit: Option<usize>,
    /// Allow no composite plays
    #[arg(long)]
    no_composites: bool,
    /// Start in revolution
    #[arg(long)]
    revolution: bool,
    /// Play on for the lower places
    #[arg(long)]
    play_on: bool,
}

impl RuleFlags {
    /// The game of these rules, after `finish` has set the others.
    pub(in crate::cli) fn game(&self, finish: impl FnOnce(&mut Rules)) -> Result<PrimeDaifugo> {
        let mut rules = Rules {
            packs: self.packs,
            removed: self.remove.unwrap_or_default(),
            penalty: self.penalty,
            max_size: self.max_size,
            hand_limit: self.hand_limit,
            composites: !self.no_composites,
            revolution: self.revolution,
            play_on: self.play_on,
            ..match self.preset {
                Preset::Tournament => Rules::tournament(),
                Preset::Casual => Rules::casual(),
            }
        };
        finish(&mut rules);
        Ok(PrimeDaifugo::new(rules)?)
    }
}

#[derive(clap::Args, Debug)]
pub struct GameFlags {
    #[command(flatten)]
    rules: RuleFlags,
    /// Deal this many cards to each [default: 11, or 7 where that would leave no stock]
    #[arg(long, value_name = "N")]
    deal: Option<usize>,
    /// Draw lots for the first turn, instead of giving it to the first seat
    #[arg(long)]
    lot: bool,
    /// Shuffle cleared cards before they go under the stock
    #[arg(long)]
    shuffle: bool,
    /// Call the game a draw after this many turns
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    turn_limit: u32,
    /// Time to study the hands before the first turn; tournaments give 60
    #[arg(long, value_name = "SECONDS", default_value_t = 0)]
    study: u32,
    /// Each player's seconds for the game, and then for each turn, as in 300+15 or 0+60
    #[arg(long, value_name = "BANK+TURN", value_parser = clock)]
    clock: Option<(u32, u32)>,
    /// Give the bots this list in place of their own primes; they then never guess
    #[arg(long, value_name = "FILE")]
    bot_known: Option<PathBuf>,
}

fn clock(text: &str) -> Result<(u32, u32), &'static str> {
    let (bank, turn) = text.split_once('+').unwrap_or_default();
    let times = bank.trim().parse().ok().zip(turn.trim().parse().ok());
    times
        .filter(|&(_, turn)| turn > 0)
        .ok_or("expected seconds for the game and at least 1 for each turn, as in 300+15")
}

impl GameFlags {
    pub(super) fn game(&self, players: usize, context: &Context) -> Result<PrimeDaifugo> {
        let list = self.bot_known.as_deref().map(|path| read_list(path, context)).transpose()?;
        let dealing = |deal| {
            self.rules.game(|rules| {
                (rules.players, rules.deal) = (players, deal);
                (rules.lot, rules.shuffle_cleared) = (self.lot, self.shuffle);
                rules.turn_limit = Some(self.turn_limit);
                (rules.study_seconds, rules.bot_list) = (self.study, list.clone());
                (rules.bank_seconds, rules.turn_seconds) = self.clock.unwrap_or_default();
            })
        };
        match self.deal {
            Some(deal) => dealing(deal),
            None => dealing(11).or_else(|error| match error.downcast_ref() {
                Some(crate::daifugo::RulesError::Deal { .. }) => dealing(7),
                _ => Err(error),
            }),
        }
    }
}
