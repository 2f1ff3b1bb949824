//! The letters that words are matched by, and the rows that they come in.

use std::fmt;
use std::ops::Range;

use unicode_normalization::char::decompose_canonical;

use crate::Language;

#[rustfmt::skip]
const KANA: [(char, &str); 44] = [
    ('あ', "a"), ('い', "i"), ('う', "u"), ('え', "e"), ('お', "o"),
    ('か', "ka"), ('き', "ki"), ('く', "ku"), ('け', "ke"), ('こ', "ko"),
    ('さ', "sa"), ('し', "shi"), ('す', "su"), ('せ', "se"), ('そ', "so"),
    ('た', "ta"), ('ち', "chi"), ('つ', "tsu"), ('て', "te"), ('と', "to"),
    ('な', "na"), ('に', "ni"), ('ぬ', "nu"), ('ね', "ne"), ('の', "no"),
    ('は', "ha"), ('ひ', "hi"), ('ふ', "fu"), ('へ', "he"), ('ほ', "ho"),
    ('ま', "ma"), ('み', "mi"), ('む', "mu"), ('め', "me"), ('も', "mo"),
    ('や', "ya"), ('ゆ', "yu"), ('よ', "yo"),
    ('ら', "ra"), ('り', "ri"), ('る', "ru"), ('れ', "re"), ('ろ', "ro"),
    ('わ', "wa"),
];
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

/// The number of the letter a, which follows the kana.
const A: u8 = KANA.len() as u8;

/// The numbers of each row's letters. わ is in no row.
#[rustfmt::skip]
const ROWS: [Range<u8>; 14] = [
    0..5, 5..10, 10..15, 15..20, 20..25, 25..30, 30..35, 35..38, 38..43,
    A..A + 4, A + 4..A + 8, A + 8..A + 13, A + 13..A + 18, A + 18..A + 26,
];

/// What a word starts or ends with: one of the 44 plain kana from あ to わ, or of a to z.
///
/// Kana compare in gojūon order. As text a letter is its character.
///
/// ```
/// let letter = word_basket::Letter::new('ぷ').unwrap();
/// assert_eq!((letter.to_char(), letter.romaji()), ('ふ', "fu"));
/// assert_eq!(letter.row().unwrap().to_string(), "は行");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Letter(u8);

impl Letter {
    /// The letter that a hiragana or a lower-case letter matches.
    ///
    /// Voicing marks come off (ぷ is ふ), small kana grow (ょ is よ), and ゐ, ゑ and を are い, え and
    /// お. ん and ー match nothing.
    pub fn new(character: char) -> Option<Self> {
        if character.is_ascii_lowercase() {
            return Some(Self(A + (character as u8 - b'a')));
        }
        let mut unvoiced = None;
        decompose_canonical(character, |part| _ = unvoiced.get_or_insert(part));
        let plain = match unvoiced? {
            // Unicode puts each of these just before its full-sized form.
            small @ ('ぁ' | 'ぃ' | 'ぅ' | 'ぇ' | 'ぉ' | 'っ' | 'ゃ' | 'ゅ' | 'ょ' | 'ゎ') => {
                char::from_u32(u32::from(small) + 1)?
            }
            'ゕ' => 'か',
            'ゖ' => 'け',
            'ゐ' => 'い',
            'ゑ' => 'え',
            'を' => 'お',
            other => other,
        };
        KANA.binary_search_by_key(&plain, |kana| kana.0).ok().map(|index| Self(index as u8))
    }

    /// The language that has this letter.
    pub fn language(self) -> Language {
        if self.0 < A { Language::Japanese } else { Language::English }
    }

    /// Its place among [`Language::letters`], from 0.
    pub fn index(self) -> usize {
        usize::from(self.0.checked_sub(A).unwrap_or(self.0))
    }

    /// The hiragana, or the lower-case letter.
    pub fn to_char(self) -> char {
        match self.language() {
            Language::Japanese => KANA[self.index()].0,
            Language::English => char::from(ALPHABET.as_bytes()[self.index()]),
        }
    }

    /// How to type it in Latin letters: `shi` for し, and `s` for s.
    pub fn romaji(self) -> &'static str {
        match self.language() {
            Language::Japanese => KANA[self.index()].1,
            Language::English => &ALPHABET[self.index()..=self.index()],
        }
    }

    /// The row that it is in. Only わ has none.
    pub fn row(self) -> Option<Row> {
        Row::all().find(|row| row.contains(self))
    }

    /// The vowel that a ー after this kana stands for.
    pub(crate) fn vowel(self) -> Option<Self> {
        (0..5).map(Self).find(|vowel| self.romaji().ends_with(vowel.romaji()))
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A row of the kana table (`か行` is かきくけこ), or a run of the alphabet: `a-d`, `e-h`, `i-m`,
/// `n-r` or `s-z`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Row(u8);

impl Row {
    /// Its letters, in order.
    pub fn letters(self) -> impl DoubleEndedIterator<Item = Letter> + Clone {
        self.numbers().map(Letter)
    }

    /// The letter that it starts with.
    pub fn first(self) -> Letter {
        Letter(self.numbers().start)
    }

    /// Whether `letter` is in it.
    pub fn contains(self, letter: Letter) -> bool {
        self.numbers().contains(&letter.0)
    }

    /// The language that has this row.
    pub fn language(self) -> Language {
        self.first().language()
    }

    fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..ROWS.len() as u8).map(Self)
    }

    fn numbers(self) -> Range<u8> {
        ROWS[usize::from(self.0)].clone()
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.language() {
            Language::Japanese => format!("{}行", self.first()),
            Language::English => format!("{}-{}", self.first(), Letter(self.numbers().end - 1)),
        })
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Language {
    /// Every letter, in order: the 44 kana from あ to わ, or a to z.
    pub fn letters(self) -> impl DoubleEndedIterator<Item = Letter> + Clone {
        (0..A + ALPHABET.len() as u8).map(Letter).filter(move |letter| letter.language() == self)
    }

    /// The rows, in order: nine from あ to ら, or five runs of the alphabet.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = Row> + Clone {
        Row::all().filter(move |row| row.language() == self)
    }
}
