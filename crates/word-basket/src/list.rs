//! Words in the order that makes both a look-up and a listing one binary search.

use std::io::read_to_string;
use std::sync::LazyLock;

use flate2::read::GzDecoder;

use crate::{Language, Letter, Word};

static JAPANESE: LazyLock<List> =
    LazyLock::new(|| List::built(Language::Japanese, include_bytes!("../assets/ipadic.txt.gz")));
static ENGLISH: LazyLock<List> =
    LazyLock::new(|| List::built(Language::English, include_bytes!("../assets/scowl.txt.gz")));
static MORE_JAPANESE: LazyLock<Vec<Word>> =
    LazyLock::new(|| unpack(Language::Japanese, include_bytes!("../assets/more-japanese.txt.gz")));
static MORE_ENGLISH: LazyLock<Vec<Word>> =
    LazyLock::new(|| unpack(Language::English, include_bytes!("../assets/more-english.txt.gz")));

/// The words that count besides those of [`List::built_in`], in order. Nobody has looked them over
/// for slurs, and many are rare, so none is suggested.
pub(crate) fn more(language: Language) -> &'static [Word] {
    match language {
        Language::Japanese => &MORE_JAPANESE,
        Language::English => &MORE_ENGLISH,
    }
}

/// The words of an asset, which has them in order.
fn unpack(language: Language, gzip: &[u8]) -> Vec<Word> {
    let text = read_to_string(GzDecoder::new(gzip)).expect("a built-in list is sound gzip");
    text.lines().filter_map(|line| Word::checked(language, line).ok()).collect()
}

/// The words that are never suggested. A final `*` stands for any ending.
fn offensive_patterns() -> impl Iterator<Item = &'static str> {
    let lines = include_str!("../assets/not-suggested.txt").lines();
    lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

/// Both parts are sorted by [`key`].
#[derive(PartialEq, Eq)]
pub(crate) struct List {
    suggested: Vec<Word>,
    withheld: Vec<Word>,
}

impl List {
    pub(crate) fn built_in(language: Language) -> &'static Self {
        match language {
            Language::Japanese => &JAPANESE,
            Language::English => &ENGLISH,
        }
    }

    /// A player's own list. Nothing is withheld from it, so that what a stored game can do with it
    /// never depends on the patterns of a later release.
    pub(crate) fn own(mut words: Vec<Word>) -> Self {
        words.sort_unstable_by(|one, other| key(one).cmp(&key(other)));
        words.dedup();
        words.shrink_to_fit();
        Self { suggested: words, withheld: Vec::new() }
    }

    fn built(language: Language, gzip: &[u8]) -> Self {
        let words = unpack(language, gzip);
        let mut offensive = vec![false; words.len()];
        for pattern in offensive_patterns() {
            let (stem, open) = pattern.strip_suffix('*').map_or((pattern, false), |s| (s, true));
            let start = words.partition_point(|word| word.as_str() < stem);
            let matches = |word: &&Word| {
                word.as_str().strip_prefix(stem).is_some_and(|ending| open || ending.is_empty())
            };
            offensive[start..][..words[start..].iter().take_while(matches).count()].fill(true);
        }
        let mut offensive = offensive.into_iter();
        let (mut withheld, mut suggested): (Vec<_>, Vec<_>) =
            words.into_iter().partition(|_| offensive.next() == Some(true));
        for part in [&mut withheld, &mut suggested] {
            part.sort_by_key(|word| (word.first(), word.last(), word.length()));
        }
        Self { suggested, withheld }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Word> {
        self.suggested.iter().chain(&self.withheld)
    }

    pub(crate) fn contains(&self, word: &Word) -> bool {
        let has = |part: &[Word]| part.binary_search_by_key(&key(word), key).is_ok();
        has(&self.suggested) || has(&self.withheld)
    }

    pub(crate) fn suggestions(&self, first: Letter, last: Letter) -> &[Word] {
        let wanted = (Some(first), Some(last));
        let start = self.suggested.partition_point(|word| (word.first(), word.last()) < wanted);
        let rest = &self.suggested[start..];
        &rest[..rest.partition_point(|word| (word.first(), word.last()) == wanted)]
    }
}

fn key(word: &Word) -> (Option<Letter>, Option<Letter>, usize, &str) {
    (word.first(), word.last(), word.length(), word.as_str())
}
