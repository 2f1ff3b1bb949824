//! What follows the name on a line of a record.

use crate::daifugo::notation::REMARKS;
use crate::daifugo::{Action, Card, Hand, NotationError, Pile};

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

/// Reads text that has been through [`tidy`](crate::daifugo::notation::tidy).
pub(super) fn entry(text: &str) -> Result<Entry, NotationError> {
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
    let remark = REMARKS.into_iter().find(|remark| cut_end(&mut rest, remark));
    let action = match rest {
        "%" | "%%" if penalty.is_some() || remark.is_some() => {
            return Err(NotationError::Expected("nothing after a pass"));
        }
        "" if drawn.is_some() => {
            return Err(NotationError::Expected("a play, or % for a pass, after the draw"));
        }
        "%" => Action::Pass,
        "%%" => Action::Timeout,
        _ if rest.contains(['[', '#']) => {
            return Err(NotationError::Expected(
                "a play, at most one mark such as [GC], and # last",
            ));
        }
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
