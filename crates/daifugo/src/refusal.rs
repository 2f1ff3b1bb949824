//! What is wrong with a move.

use mathgames_base::text::{count, join};
use serde::Serialize;
use tabletop::{Millis, Suit};
use word_basket::{Letter, Word};

use crate::card::signs;
use crate::{About, Call, Card, Shape, Strength};

/// Why a play is wrong. It is refused, or, if the rules say so, costs a spin.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoFault"))]
pub enum Fault {
    /// The player is not the leader, or it is not their turn.
    #[error("it is another player's lead")]
    OutOfTurn,
    /// The player has passed, and nobody has played since.
    #[error("a pass lasts until the next play")]
    Passed,
    /// The player does not hold a card.
    #[error("{card} is not in the hand")]
    #[non_exhaustive]
    NotHeld {
        /// The card.
        card: Card,
    },
    /// The cards do not belong together.
    #[error("those cards do not make one play")]
    NotAUnit,
    /// The table takes another number of cards.
    #[error("the table takes {}", self::count(count, "card"))]
    #[non_exhaustive]
    Count {
        /// That number.
        count: usize,
    },
    /// The table takes another shape.
    #[error("the table takes a {}", if *shape == Shape::Run { "run" } else { "set" })]
    #[non_exhaustive]
    Shape {
        /// That shape.
        shape: Shape,
    },
    /// The round is locked to other suits.
    #[error("the round is locked to {}", join(suits, ""))]
    #[non_exhaustive]
    Suits {
        /// Those suits.
        #[serde(serialize_with = "signs")]
        #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
        suits: Vec<Suit>,
    },
    /// No word was said.
    #[error("a word must be said with the cards")]
    NoWord,
    /// The word starts wrongly.
    #[error("the word must start with {}", first.map_or("a kana from あ to わ".into(), spelt))]
    #[non_exhaustive]
    FirstKana {
        /// What it must start with. In a lead, that is anything but ん and ー.
        first: Option<Letter>,
    },
    /// The word ends in ん.
    #[error("no word may end in ん")]
    EndsInN,
    /// The word does not end as the card says.
    #[error("the word must end in {}", join(endings, ""))]
    #[non_exhaustive]
    LastKana {
        /// What it may end in.
        endings: Vec<Letter>,
    },
    /// The word is not as long as the card says.
    #[error(
        "the word must have {}{shortest} characters, not {found}",
        if longest.is_some() { "" } else { "at least " }
    )]
    #[non_exhaustive]
    Length {
        /// The fewest characters.
        shortest: usize,
        /// The most, if there is a limit.
        longest: Option<usize>,
        /// How many it has.
        found: usize,
    },
    /// The word is not in the dictionary.
    #[error("{word} is not among the dictionary's nouns")]
    #[non_exhaustive]
    UnknownWord {
        /// The word.
        word: Word,
    },
    /// The play does not beat the table.
    #[error("the play must be {} {beat}", if *reversed { "below" } else { "above" })]
    #[non_exhaustive]
    TooWeak {
        /// The strength to beat.
        beat: Strength,
        /// Whether weak beats strong.
        reversed: bool,
    },
    /// An essential call was not made.
    #[error("“{}” must be said {}", call.phrase.en, call.when.en)]
    #[non_exhaustive]
    NoCall {
        /// The call.
        call: Box<Call>,
    },
    /// A rule that has no fault of its own forbids the play.
    #[error("{} forbids that", rule.name.en)]
    #[non_exhaustive]
    Forbidden {
        /// The rule.
        rule: Box<About>,
    },
}

/// Why a move is refused. Nothing changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoRefusal"))]
pub enum Refusal {
    /// The play is wrong.
    #[error(transparent)]
    Wrong(#[from] Fault),
    /// The player is still spinning.
    #[error("you are still spinning, which takes 2 seconds")]
    #[non_exhaustive]
    LockedOut {
        /// When they may play again.
        until: Millis,
    },
    /// The action belongs to another part of the game, or to other rules.
    #[error("that cannot be done now")]
    NotNow,
    /// The leader passed.
    #[error("the leader may not pass")]
    MustLead,
    /// A word was said, and the rules have none.
    #[error("these rules have no words")]
    NoWords,
    /// No rule in force has this call.
    #[error("no rule in force has the call {call:?}")]
    #[non_exhaustive]
    UnknownCall {
        /// Its id.
        call: String,
    },
    /// The player keeps too many cards, or too few.
    #[error("keep exactly {count} of your cards")]
    #[non_exhaustive]
    Keep {
        /// How many they must keep.
        count: usize,
    },
    /// The book has no such rule.
    #[error("there is no rule {rule:?}")]
    #[non_exhaustive]
    UnknownRule {
        /// What was proposed.
        rule: String,
    },
    /// The rule has been adopted already.
    #[error("{} is in force already", rule.name.en)]
    #[non_exhaustive]
    InForce {
        /// The rule.
        rule: Box<About>,
    },
    /// The rule builds on one that is not in force.
    #[error("that needs rule {} ({}) first", rule.key(), rule.name.en)]
    #[non_exhaustive]
    Needs {
        /// The rule that is missing.
        rule: Box<About>,
    },
    /// A name or a rule's text is empty or too long.
    #[error("that must have 1 to {most} characters, and has {found}")]
    #[non_exhaustive]
    TextLength {
        /// The limit.
        most: usize,
        /// How many characters it has.
        found: usize,
    },
    /// A name or a rule's text has a control character, or a written rule's name has a colon.
    #[error("{character:?} cannot be used there")]
    #[non_exhaustive]
    TextCharacter {
        /// The character.
        character: char,
    },
    /// A deal is not the deck shared out evenly, or a die has no such face.
    #[error("that could not have been dealt or rolled")]
    Impossible,
}

/// A kana with its romaji.
pub(crate) fn spelt(kana: Letter) -> String {
    format!("{kana} ({})", kana.romaji())
}
