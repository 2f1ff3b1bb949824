//! The words that count in a game.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::list::{self, List};
use crate::spelling::{fold, readings};
use crate::{Card, Language, Letter, ParseError, Word, WordError, typed};

/// A built-in word list, or a player's own.
///
/// It is cheap to make and to clone, so a game's rules can hold one. In JSON a built-in list is
/// `{"language": "japanese"}`, and a player's own also has its `words`.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Dictionary {
    language: Language,
    source: Source,
}

#[derive(Clone, Default, PartialEq, Eq)]
enum Source {
    #[default]
    BuiltIn,
    /// The built-in list without its further words.
    Core,
    Own(Arc<List>),
}

impl Dictionary {
    /// Japanese common nouns, or English words. The list is unpacked once, when it is first needed.
    ///
    /// Its words are the same in every later release, since stored games name the list and do not
    /// hold it.
    pub fn built_in(language: Language) -> Self {
        Self { language, source: Source::BuiltIn }
    }

    /// The part of the built-in list that bots choose from, which was all of it in release 0.1.0.
    /// In JSON it has `"core": true`.
    pub fn core(language: Language) -> Self {
        Self { language, source: Source::Core }
    }

    /// Reads a player's own list: kana or English words, one to a line or between commas,
    /// semicolons or tabs. Spaces separate English words only if most lines have several.
    ///
    /// A header such as `Word` is set aside, and so is whatever is no word of two or more characters
    /// in the language's script. [`parse_with_notes`](Self::parse_with_notes) says what was.
    ///
    /// ```
    /// use word_basket::{Dictionary, Language};
    ///
    /// let fruit = Dictionary::parse(Language::Japanese, "林檎,リンゴ\n西瓜,すいか")?;
    /// assert_eq!(fruit.words().count(), 2);
    /// assert!(fruit.contains(&fruit.read("ringo")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text has no such word, or its first row may be words as well as a header.
    pub fn parse(language: Language, text: &str) -> Result<Self, DictionaryError> {
        Ok(Self::parse_with_notes(language, text)?.0)
    }

    /// What [`parse`](Self::parse) reads, with notes for the user on what it set aside.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse).
    pub fn parse_with_notes(
        language: Language,
        text: &str,
    ) -> Result<(Self, Vec<String>), DictionaryError> {
        let (words, notes) = typed::read(language, text)?;
        Ok((Self::from_words(language, words)?, notes))
    }

    /// The words in the `entries` of a list that a stored file holds, of which none is a header.
    ///
    /// # Errors
    ///
    /// They have no word of the language.
    pub fn from_entries(language: Language, entries: &[String]) -> Result<Self, DictionaryError> {
        Self::from_words(language, typed::stored(language, entries))
    }

    fn from_words(language: Language, words: Vec<Word>) -> Result<Self, DictionaryError> {
        if let Some(word) = words.iter().find(|word| word.language() != language) {
            return Err(DictionaryError::WrongLanguage(word.clone()));
        }
        if words.is_empty() {
            return Err(DictionaryError::NoWords(language));
        }
        Ok(Self { language, source: Source::Own(Arc::new(List::own(words))) })
    }

    /// The language of its words.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether it is a built-in list, and not a player's own.
    pub fn is_built_in(&self) -> bool {
        !matches!(self.source, Source::Own(_))
    }

    /// Whether it has `word`.
    pub fn contains(&self, word: &Word) -> bool {
        self.list().contains(word) || self.more().binary_search(word).is_ok()
    }

    /// Reads a typed word as [`Word::new`] does, but where romaji can be read in several ways
    /// (`honya`, `tōfu`, `tsuzuki`, `koohii`), prefers one that it has. The word that comes back may
    /// still be unknown.
    ///
    /// # Errors
    ///
    /// As for [`Word::new`].
    pub fn read(&self, text: &str) -> Result<Word, WordError> {
        let plain = Word::new(self.language, text)?;
        if self.language != Language::Japanese {
            return Ok(plain);
        }
        let known = readings(&fold(text))
            .filter_map(|reading| Word::checked(self.language, &reading).ok())
            .filter(|word| self.contains(word))
            // A rare word must not hide a common one.
            .min_by_key(|word| !self.list().contains(word));
        Ok(known.unwrap_or(plain))
    }

    /// Every word that it has, even those that end in ん or are never suggested, in no particular order.
    pub fn words(&self) -> impl Iterator<Item = &Word> {
        // A search that ends early need not unpack the rest.
        self.list().iter().chain([self].into_iter().flat_map(Self::more))
    }

    /// The words from `first` to `last` that a bot or a hint may show, shortest first.
    ///
    /// Those of a built-in list come from its [core](Self::core), without its slurs and obscenities.
    pub fn suggestions(&self, first: Letter, last: Letter) -> &[Word] {
        self.list().suggestions(first, last)
    }

    /// The [`suggestions`](Self::suggestions) that start with `first` and that `card` takes, by last
    /// letter and then by length.
    pub fn plays(&self, first: Letter, card: Card) -> impl Iterator<Item = &Word> + Clone {
        let on_card = move |last: &Letter| match card {
            Card::Letter(_) | Card::Row(_) => card.allows(*last, 0),
            Card::Length(_) | Card::AtLeast(_) => true,
        };
        self.language.letters().filter(on_card).flat_map(move |last| {
            let words = self.suggestions(first, last);
            let from = |length: usize| words.partition_point(|word| word.length() < length);
            match card {
                Card::Letter(_) | Card::Row(_) => words,
                Card::Length(exactly) => {
                    &words[from(exactly.into())..from(usize::from(exactly) + 1)]
                }
                Card::AtLeast(least) => &words[from(least.into())..],
            }
        })
    }

    fn list(&self) -> &List {
        match &self.source {
            Source::Own(list) => list,
            Source::BuiltIn | Source::Core => List::built_in(self.language),
        }
    }

    fn more(&self) -> &[Word] {
        if self.source == Source::BuiltIn { list::more(self.language) } else { &[] }
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own_words = (!self.is_built_in()).then(|| self.words().count());
        f.debug_struct("Dictionary")
            .field("language", &self.language)
            .field("own_words", &own_words)
            .finish()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Stored {
    language: Language,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    words: Option<Vec<Word>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    core: bool,
}

impl From<Dictionary> for Stored {
    fn from(dictionary: Dictionary) -> Self {
        let words = (!dictionary.is_built_in()).then(|| dictionary.words().cloned().collect());
        Self { language: dictionary.language, words, core: dictionary.source == Source::Core }
    }
}

impl TryFrom<Stored> for Dictionary {
    type Error = DictionaryError;

    fn try_from(Stored { language, words, core }: Stored) -> Result<Self, DictionaryError> {
        match words {
            Some(words) => Self::from_words(language, words),
            None if core => Ok(Self::core(language)),
            None => Ok(Self::built_in(language)),
        }
    }
}

/// Why a word list cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DictionaryError {
    /// Nothing in it is a word of this language.
    #[error("the list has no words in {}", script(*.0))]
    NoWords(Language),
    /// A stored list has a word of another language.
    #[error("{0:?} is not in the language of its list")]
    WrongLanguage(Word),
    /// It is no plain text, or can be read in two ways.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
}

fn script(language: Language) -> &'static str {
    match language {
        Language::Japanese => "hiragana or katakana, as a Japanese list needs",
        Language::English => "the letters a to z, as an English list needs",
    }
}
