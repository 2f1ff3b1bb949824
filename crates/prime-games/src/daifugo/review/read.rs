//! The lines of a record.

use super::Contradiction;
use crate::daifugo::notation::tidy;
use crate::daifugo::{Action, Card, Hand, NotationError, Pile};

pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) name: &'a str,
    pub(super) entry: Result<Entry, NotationError>,
}

pub(super) enum Entry {
    Hand(Hand),
    SetAside(Pile),
    Turn(Turn),
}

pub(super) struct Turn {
    pub(super) in_revolution: bool,
    pub(super) drawn: Option<Card>,
    pub(super) action: Action,
    pub(super) remark: Option<&'static str>,
    pub(super) penalty: Option<Pile>,
    pub(super) wins: bool,
}

impl Line<'_> {
    pub(super) fn blame(&self, reason: String) -> Contradiction {
        Contradiction { line: self.number, reason }
    }

    pub(super) fn entry(&self) -> Result<&Entry, Contradiction> {
        self.entry.as_ref().map_err(|error| self.blame(error.to_string()))
    }
}

/// The lines of each game. A game starts at a hand, so empty lines do not matter.
///
/// Titles and comments are skipped: the lines with neither a colon nor a player's name, and those
/// outside a game that are neither a hand nor a turn.
pub(super) fn games(text: &str) -> Vec<Vec<Line<'_>>> {
    let mut games: Vec<Vec<Line>> = Vec::new();
    let (mut is_dealing, mut is_between) = (false, true);
    let lines =
        text.split_inclusive('\n').flat_map(|line| line.trim_end_matches(['\r', '\n']).split('\r'));
    for (number, text) in (1..).zip(lines) {
        let Some((name, body)) = text.rsplit_once([':', '：']) else {
            is_between |= text.trim().is_empty();
            if let Some(game) = games.last_mut().filter(|_| !is_between)
                && let Some(name) =
                    game.iter().map(|line| line.name).find(|name| text.starts_with(name))
            {
                let entry = Err(NotationError::Expected("a colon after the name"));
                game.push(Line { number, name, entry });
            }
            continue;
        };
        let (name, body) = (name.trim(), tidy(body));
        let line = Line { number, name, entry: entry(&body) };
        let is_known =
            games.last().is_some_and(|game| game.iter().take(6).any(|line| line.name == name));
        let is_hand = body.starts_with('(');
        if line.entry.is_err() && !is_hand && !is_known && is_between {
            continue;
        }
        let starts_game = is_hand && (!is_dealing || is_between && is_known);
        match games.last_mut() {
            Some(game) if !starts_game => game.push(line),
            _ => games.push(vec![line]),
        }
        (is_dealing, is_between) = (is_hand, body.ends_with('#'));
    }
    games
}

fn entry(text: &str) -> Result<Entry, NotationError> {
    if text.starts_with('(') {
        return text.parse().map(Entry::Hand);
    }
    if let Some(cards) = text.strip_prefix("S(").and_then(|rest| rest.strip_suffix(')')) {
        return cards.parse().map(Entry::SetAside);
    }
    let mut rest = text;
    let mut in_revolution = cut_start(&mut rest, "[R]");
    let mut drawn = None;
    if cut_start(&mut rest, "D(") {
        let (card, after) =
            rest.split_once(')').ok_or(NotationError::Expected("a drawn card, as in D(5)"))?;
        (drawn, rest) = (Some(card.parse()?), after.trim());
    }
    in_revolution |= cut_start(&mut rest, "[R]");
    let wins = cut_end(&mut rest, "#");
    let mut penalty = None;
    if let Some((before, cards)) = rest.split_once("P(") {
        let cards =
            cards.strip_suffix(')').ok_or(NotationError::Expected("a penalty, as in ,P(575)"))?;
        (penalty, rest) = (Some(cards.parse()?), before.trim_end_matches([',', ' ']));
    }
    let remark = ["[GC]", "[RR]", "[IN]"].into_iter().find(|remark| cut_end(&mut rest, remark));
    let action = match rest {
        "%" | "%%" if penalty.is_some() || remark.is_some() => {
            return Err(NotationError::Expected("nothing after a pass"));
        }
        "%" => Action::Pass,
        "%%" => Action::Timeout,
        _ => Action::Play(rest.parse()?),
    };
    Ok(Entry::Turn(Turn { in_revolution, drawn, action, remark, penalty, wins }))
}

fn cut_start(text: &mut &str, mark: &str) -> bool {
    text.strip_prefix(mark).map(|rest| *text = rest.trim_start()).is_some()
}

fn cut_end(text: &mut &str, mark: &str) -> bool {
    text.strip_suffix(mark).map(|rest| *text = rest.trim_end()).is_some()
}
