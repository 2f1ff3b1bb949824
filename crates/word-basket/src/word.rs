//! A word, and the letters that it starts and ends with.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::spelling::{fold, from_romaji, readings, to_romaji};
use crate::{Language, Letter};

/// A word in hiragana or in lower-case letters, which a dictionary may or may not have.
///
/// [`Word::new`] reads what a player types. [`FromStr`] and JSON take the language from the script,
/// so they read what a word prints, and take Latin letters for English.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Word {
    text: Box<str>,
    first: Option<Letter>,
    last: Option<Letter>,
    length: u8,
}

impl Word {
    /// The most characters that a word may have.
    pub const MAX_LENGTH: usize = 64;

    /// Reads a word in either case and width. English loses its accents.
    ///
    /// Japanese may be hiragana, katakana or romaji, in which `-` is ー and ん is `n`, `nn` or `n'`.
    /// `onna` is おんな; [`Dictionary::read`](crate::Dictionary::read) also tries おんあ.
    ///
    /// ```
    /// use word_basket::{Language, Word};
    ///
    /// let word = Word::new(Language::Japanese, "gakkou")?;
    /// assert_eq!((word.as_str(), word.length()), ("がっこう", 4));
    /// assert_eq!(word.first(), "ka".parse().ok());
    /// # Ok::<(), word_basket::WordError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is empty, too long, or not in the language's script.
    pub fn new(language: Language, text: &str) -> Result<Self, WordError> {
        let folded = fold(text);
        match language {
            Language::Japanese => {
                let kana = from_romaji(&folded, Self::MAX_LENGTH).ok_or(WordError::TooLong)?;
                Self::checked(language, &kana)
            }
            Language::English => Self::written(language, &folded),
        }
    }

    /// From folded text in the language's own script.
    pub(crate) fn written(language: Language, folded: &str) -> Result<Self, WordError> {
        match language {
            Language::Japanese => Self::checked(language, folded),
            Language::English => {
                let plain: String = folded.nfd().filter(|&c| !is_combining_mark(c)).collect();
                Self::checked(language, &plain)
            }
        }
    }

    /// From text that is already as a word prints.
    pub(crate) fn checked(language: Language, text: &str) -> Result<Self, WordError> {
        let mut length = 0;
        for character in text.chars() {
            match (language, character) {
                (Language::Japanese, 'ぁ'..='ゖ' | 'ー') | (Language::English, 'a'..='z') => {}
                (Language::Japanese, _) => return Err(WordError::NotKana(character)),
                (Language::English, _) => return Err(WordError::NotALetter(character)),
            }
            length += 1;
        }
        let first = Letter::new(text.chars().next().ok_or(WordError::Empty)?);
        if length > Self::MAX_LENGTH {
            return Err(WordError::TooLong);
        }
        let stem = text.trim_end_matches('ー');
        let last = stem.chars().next_back().and_then(Letter::new);
        let last = if stem == text { last } else { last.and_then(Letter::vowel) };
        Ok(Self { text: text.into(), first, last, length: length as u8 })
    }

    /// Whether a player who types `text` may mean this word: `tsuzuki` may mean つづき or つずき.
    pub fn is_typed_as(&self, text: &str) -> bool {
        match Self::new(self.language(), text) {
            Ok(plain) if plain == *self => true,
            Ok(_) if self.language() == Language::Japanese => {
                readings(&fold(text)).any(|reading| reading == self.as_str())
            }
            _ => false,
        }
    }

    /// The language that it is written in.
    pub fn language(&self) -> Language {
        if self.text.is_ascii() { Language::English } else { Language::Japanese }
    }

    /// The letter that it starts with: か for がっこう. `None` if it starts with ん or ー.
    pub fn first(&self) -> Option<Letter> {
        self.first
    }

    /// The letter that it ends in: や for でんしゃ, あ for すーぱーかー. `None` if it ends in ん.
    pub fn last(&self) -> Option<Letter> {
        self.last
    }

    /// How many characters it has. Small kana and ー count.
    pub fn length(&self) -> usize {
        usize::from(self.length)
    }

    /// The word as it prints.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The word in Latin letters, as a player without kana would type it: `ko-hi-`, `pa-thi-`.
    pub fn romaji(&self) -> String {
        to_romaji(&self.text)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.text, f)
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        let folded = fold(text);
        let latin = folded.nfd().next().is_some_and(|first| first.is_ascii());
        Self::written(if latin { Language::English } else { Language::Japanese }, &folded)
    }
}

/// Why some text is not a [`Word`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// There is no text.
    #[error("the word is missing")]
    Empty,
    /// A Japanese word has a kanji, a sign, or a Latin letter that is part of no kana.
    #[error("{0:?} is not kana: write the word in hiragana, katakana or romaji")]
    NotKana(char),
    /// An English word has something besides a to z.
    #[error("{0:?} is not a letter from a to z")]
    NotALetter(char),
    /// It has more than [`Word::MAX_LENGTH`] characters.
    #[error("a word has at most {} characters", Word::MAX_LENGTH)]
    TooLong,
}
