//! What a player does, and its text.

use std::fmt;
use std::str::FromStr;

use crate::daifugo::notation::tidy;
use crate::daifugo::{NotationError, Pile, Play};

/// What a player does. Each variant gives its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `ready`: ends one's study of the hand.
    Ready,
    /// `draw`, `d` or `ドロー`: takes a card from the stock, before playing or passing.
    Draw,
    /// A play in the players' notation.
    Play(Play),
    /// `pass`, `p`, `%` or `パス`.
    Pass,
    /// `%%`: the pass that running out of time forces. In a choice of discards, it takes the lowest.
    Timeout,
    /// `discard 468`: sets cards aside, to be discarded in this order.
    Discard(Pile),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ready => f.write_str("ready"),
            Self::Draw => f.write_str("draw"),
            Self::Play(play) => play.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Timeout => f.write_str("%%"),
            Self::Discard(cards) => write!(f, "discard {cards}"),
        }
    }
}

impl FromStr for Action {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = tidy(text);
        match text.as_str() {
            "READY" | "R" => Ok(Self::Ready),
            "DRAW" | "D" | "ドロー" | "どろー" | "ﾄﾞﾛｰ" | "引く" => Ok(Self::Draw),
            "PASS" | "P" | "%" | "パス" | "ぱす" | "ﾊﾟｽ" => Ok(Self::Pass),
            "%%" => Ok(Self::Timeout),
            _ => match text.strip_prefix("DISCARD") {
                Some(cards) => cards.parse().map(Self::Discard),
                None => text.parse().map(Self::Play),
            },
        }
    }
}
