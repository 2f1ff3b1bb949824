//! The few words on a handout.

use crate::Language;

pub(crate) struct Words {
    pub(crate) round: &'static str,
    pub(crate) table: &'static str,
    pub(crate) player: &'static str,
    pub(crate) sitting_out: &'static str,
}

impl Words {
    pub(crate) fn of(language: Language) -> Self {
        Self {
            round: language.pick("Round", "回"),
            table: language.pick("Table", "テーブル"),
            player: language.pick("Player", "参加者"),
            sitting_out: language.pick("Sitting out", "休み"),
        }
    }
}

pub(crate) fn round_title(language: Language, number: usize) -> String {
    match language {
        Language::English => format!("Round {number}"),
        Language::Japanese => format!("第{number}回"),
    }
}
