//! Who sits where.

use std::marker::PhantomData;

use anyhow::ensure;
use clap::builder::{PossibleValue, PossibleValuesParser};
use tabletop::{BotKind, Player};
use unicode_width::UnicodeWidthStr;

use super::Playable;
use crate::Result;

const NAME_WIDTH: usize = 20;

#[derive(Debug, clap::Args)]
pub(super) struct Seating<G: Playable> {
    #[arg(long, value_name = "N", help = count_help::<G>(), hide = is_fixed::<G>())]
    players: Option<usize>,
    /// Who sits where, with commas between: each a kind of bot, or else a person's name [default: You]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    seats: Vec<String>,
    /// The kind of bot in the other seats
    #[arg(long, value_name = "KIND", default_value = G::OPPONENT, ignore_case = true)]
    #[arg(value_parser = bot_kinds::<G>(), hide = *G::PLAYERS.end() == 1)]
    bot: String,
    #[arg(skip)]
    game: PhantomData<G>,
}

impl<G: Playable> Seating<G> {
    pub(super) fn players(&self) -> Result<Vec<Player>> {
        let count = count::<G>(self.players, self.seats.len())?;
        let mut words: Vec<&str> = self.seats.iter().map(|word| word.trim()).collect();
        if words.is_empty() {
            words.push("You");
        }
        words.resize(count, &self.bot);
        (0..count).map(|seat| player::<G>(&words, seat)).collect()
    }
}

/// The player that `words[seat]` stands for, numbered if there are several of that name.
fn player<G: Playable>(words: &[&str], seat: usize) -> Result<Player> {
    let word = words[seat];
    ensure!(!word.is_empty(), "--seats: seat {} has no name", seat + 1);
    ensure!(word.width() <= NAME_WIDTH, "--seats: a name may be {NAME_WIDTH} columns wide at most");
    let namesakes = |words: &[&str]| words.iter().filter(|w| w.eq_ignore_ascii_case(word)).count();
    let number = match namesakes(words) {
        1 => String::new(),
        _ => format!(" #{}", namesakes(&words[..=seat])),
    };
    Ok(match BotKind::<G>::named(word) {
        Ok(kind) => Player::bot(capitalised(kind.name) + &number, kind.name),
        Err(_) => Player::person(word.to_owned() + &number),
    })
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// How many play, given `--players` and how many were named.
pub(super) fn count<G: Playable>(players: Option<usize>, named: usize) -> Result<usize> {
    let (least, most) = G::PLAYERS.into_inner();
    let count = players.unwrap_or(if named == 0 { G::USUAL_PLAYERS } else { named.max(least) });
    let allowed = match most {
        1 => "one player".to_owned(),
        _ if least == most => format!("{most} players"),
        _ => format!("{least} to {most} players"),
    };
    ensure!(G::PLAYERS.contains(&count), "{} is for {allowed}, not {count}", G::TITLE);
    ensure!(named <= count, "{named} seats are named, but --players is {count}");
    Ok(count)
}

/// The rules that the options choose, which must have a seat for each player.
pub(super) fn rules<G: Playable>(options: &G::Options, players: usize) -> Result<G> {
    let game = G::from_options(options, players)?;
    ensure!(game.seats() == players, "these rules are for {} players", game.seats());
    Ok(game)
}

pub(super) fn count_help<G: Playable>() -> String {
    let (least, most) = G::PLAYERS.into_inner();
    format!("How many play, from {least} to {most} [default: {}]", G::USUAL_PLAYERS)
}

pub(super) fn is_fixed<G: Playable>() -> bool {
    G::PLAYERS.start() == G::PLAYERS.end()
}

pub(super) fn bot_kinds<G: Playable>() -> PossibleValuesParser {
    G::BOTS.iter().map(|kind| PossibleValue::new(kind.name).help(kind.about)).into()
}
