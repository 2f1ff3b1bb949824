//! What follows the name on a line of a record.

use crate::daifugo::notation::REMARKS;
use crate::daifugo::{Action, Card, Hand, NotationError, Pile};

pub(super) enum Entry {
    Hand(Hand),
    /// A starting hand that is not given: `(?)`.
    Hidden,
    SetAside(Pile),
    Turn(Turn),
}

pub(super) struct Turn {
    pub(super) in_revolution: bool,
    pub(super) drawn: Option<Drawn>,
    pub(super) action: Action,
    pub(super) remark: Option<&'static str>,
    pub(super) penalty: Option<Drawn>,
    pub(super) wins: bool,
}

/// Cards from the stock, unless the record does not say which.
pub(super) type Drawn = Option<Pile>;

fn drawn_cards(text: &str) -> Result<Drawn, NotationError> {
    let is_hidden = !text.is_empty() && text.chars().all(|c| c == '?');
    (!is_hidden).then(|| text.parse()).transpose()
}

/// Reads text that has been through [`tidy`](crate::daifugo::notation::tidy).
pub(super) fn entry(text: &str) -> Result<Entry, NotationError> {
    let inside = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    if inside.is_some_and(|cards| drawn_cards(cards) == Ok(None)) {
        return Ok(Entry::Hidden);
    } else if text.starts_with('(') {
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
        (drawn, rest) = (
            Some((card != "?").then(|| card.parse::<Card>()).transpose()?.map(|it| Pile(vec![it]))),
            after.trim(),
        );
    }
    in_revolution |= cut_start(&mut rest, "[R]");
    let wins = cut_end(&mut rest, "#");
    let mut penalty = None;
    if let Some((before, cards)) = rest.split_once("P(") {
        let cards =
            cards.strip_suffix(')').ok_or(NotationError::Expected("a penalty, as in ,P(575)"))?;
        (penalty, rest) = (Some(drawn_cards(cards)?), before.trim_end_matches([',', ' ']));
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
