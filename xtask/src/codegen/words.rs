//! The built-in word lists of `word-basket`, from Debian's `mecab-ipadic`, `wamerican`,
//! `wamerican-large` and `wbritish-large`, and from PyPI's `sudachidict-core`.
//!
//! Stored games depend on these very words, and a test of `word-basket` pins them. If a newer
//! package has other words, they make a further list and do not replace one of these.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result};
use word_basket::{Language, Word};

use super::{Generated, sudachi};

/// IPADIC's common nouns: plain, verbal, adjectival and adverbial.
const NOUNS: [&str; 4] = ["Noun", "Noun.verbal", "Noun.adjv", "Noun.adverbal"];
/// The column of IPADIC that has a word's reading, from 0.
const READING: usize = 11;

pub(super) fn files() -> Result<Vec<Generated>> {
    let (ipadic, scowl) = (ipadic()?, scowl("american-english", "wamerican")?);
    let american = self::scowl("american-english-large", "wamerican-large")?;
    let british = self::scowl("british-english-large", "wbritish-large")?;
    let polite = include_str!("polite.txt").lines().skip(1).flat_map(str::split_whitespace);
    let nouns = sudachi::common_nouns()?;
    let nouns: BTreeSet<_> =
        nouns.iter().map(String::as_str).chain(polite).filter_map(noun).collect();
    Ok(vec![
        list("more-japanese", &(&nouns - &ipadic)),
        list("more-english", &(&(&american | &british) - &scowl)),
        list("ipadic", &ipadic),
        list("scowl", &scowl),
    ])
}

/// A few readings are not in kana.
fn noun(reading: &str) -> Option<Word> {
    let is_wanted = |word: &Word| word.language() == Language::Japanese && word.length() >= 2;
    reading.parse().ok().filter(is_wanted)
}

fn ipadic() -> Result<BTreeSet<Word>> {
    let mut words = BTreeSet::new();
    for name in NOUNS {
        let bytes = read(&format!("/usr/share/mecab/dic/ipadic/{name}.csv"), "mecab-ipadic")?;
        let text = encoding_rs::EUC_JP
            .decode_without_bom_handling_and_without_replacement(&bytes)
            .with_context(|| format!("{name}.csv is not EUC-JP"))?;
        words.extend(text.lines().filter_map(|line| noun(line.split(',').nth(READING)?)));
    }
    Ok(words)
}

/// Without names, possessives and accented words.
fn scowl(name: &str, package: &str) -> Result<BTreeSet<Word>> {
    let text = String::from_utf8(read(&format!("/usr/share/dict/{name}"), package)?)?;
    let is_wanted = |line: &&str| line.len() >= 3 && line.bytes().all(|b| b.is_ascii_lowercase());
    Ok(text.lines().filter(is_wanted).map(str::parse).collect::<Result<_, _>>()?)
}

fn read(path: &str, package: &str) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {path}, from Debian's package {package}"))
}

fn list(name: &str, words: &BTreeSet<Word>) -> Generated {
    Generated {
        path: format!("crates/word-basket/assets/{name}.txt.gz").into(),
        text: words.iter().flat_map(|word| [word.as_str(), "\n"]).collect(),
    }
}
