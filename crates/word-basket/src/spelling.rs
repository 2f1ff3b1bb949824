//! From what a person types to hiragana or lower-case letters, and back.

use unicode_normalization::UnicodeNormalization;
use wana_kana::ConvertJapanese;

/// NFKC, in lower case, with hiragana for katakana and no space at the ends.
pub(crate) fn fold(text: &str) -> String {
    let hiragana = |character| match character {
        'ァ'..='ヶ' => char::from_u32(u32::from(character) - 0x60).unwrap_or(character),
        other => other,
    };
    text.trim().nfkc().flat_map(char::to_lowercase).map(hiragana).collect()
}

/// The most spellings that are tried for one word. Any later doubt is settled in the likeliest way.
const MAX_SPELLINGS: usize = 256;

/// Folded text with its romaji turned to hiragana, in the likeliest way, unless it is too long to
/// spell `most` kana.
pub(crate) fn from_romaji(text: &str, most: usize) -> Option<String> {
    const LONGEST_SPELLING: usize = "xtsu".len();
    (text.chars().count() <= LONGEST_SPELLING * most)
        .then(|| to_kana(&spellings(text, 1)[0], false))
}

/// Every way to read a text that [`from_romaji`] takes, starting with its own.
pub(crate) fn readings(text: &str) -> impl Iterator<Item = String> {
    let habits = |spelling: String| [false, true].map(|doubles_n| to_kana(&spelling, doubles_n));
    spellings(text, MAX_SPELLINGS).into_iter().flat_map(habits)
}

/// Romaji that [`from_romaji`] turns back into `hiragana`. Latin letters stay as they are.
pub(crate) fn to_romaji(hiragana: &str) -> String {
    let characters: Vec<char> = hiragana.chars().collect();
    let syllables = characters
        .chunk_by(|&one, &next| "ぁぃぅぇぉゃゅょ".contains(next) && !"っんー".contains(one));
    // っ and ん are spelled by what follows them.
    syllables.rev().fold(String::new(), |rest, syllable| {
        let next = rest.chars().next().unwrap_or(' ');
        let is_doubled = rest.chars().nth(1) == Some(next);
        let spelled = match syllable {
            ['っ'] if "bcdfghjkprstvwyz".contains(next) && !is_doubled => next.to_string(),
            ['ん'] if "aiueoy".contains(next) => "n'".to_owned(),
            _ => spell(&String::from_iter(syllable)),
        };
        spelled + &rest
    })
}

/// Hepburn where that types the syllable, and otherwise what input methods take.
fn spell(syllable: &str) -> String {
    #[rustfmt::skip]
    const TYPED: [&str; 30] = [
        "-", "di", "du", "dya", "dyu", "dyo", "fa", "fi", "fe", "fo", "fyu", "thi", "thu", "dhi", "dhu",
        "wi", "we", "va", "vi", "vu", "ve", "vo", "xa", "xi", "xu", "xe", "xo", "xtu", "xwa", "xyu",
    ];
    let hepburn = syllable.to_romaji();
    if hepburn.to_kana() == syllable {
        return hepburn;
    }
    match TYPED.into_iter().find(|spelling| spelling.to_kana() == syllable) {
        Some(spelling) => spelling.to_owned(),
        None if syllable.chars().count() == 1 => hepburn,
        None => syllable.chars().map(|character| spell(&character.to_string())).collect(),
    }
}

/// What an input method would be given for `text`, likeliest first, in at most `most` ways. Hepburn
/// writes ず and づ alike, and じ and ぢ, and does not say how a long vowel is spelled; and most people
/// leave the apostrophe out of `hon'ya`.
fn spellings(text: &str, most: usize) -> Vec<String> {
    let mut all = vec![String::new()];
    for (at, letter) in text.char_indices() {
        let (own, rest) = text[at..].split_at(letter.len_utf8());
        let ways: &[&str] = match letter {
            'ā' | 'â' => &["a-", "aa"],
            'ī' | 'î' => &["i-", "ii"],
            'ū' | 'û' => &["u-", "uu"],
            'ē' | 'ê' => &["e-", "ei", "ee"],
            'ō' | 'ô' => &["o-", "ou", "oo"],
            'a' | 'i' | 'u' | 'e' | 'o' if text[..at].ends_with(letter) => &[own, "-"],
            'z' if rest.starts_with(['u', 'ū', 'û']) => &["z", "d"],
            'j' if rest.starts_with(['i', 'ī', 'î']) => &["j", "d"],
            'n' if rest.starts_with(|next| "aiueoyāīūēōâîûêô".contains(next))
                && text[..at].ends_with(|last| last != 'n') =>
            {
                &["n", "n'"]
            }
            '’' => &["'"],
            '−' | '‐' | '–' | '—' | '―' => &["-"],
            _ => &[own],
        };
        let longer = ways.iter().flat_map(|way| all.iter().map(move |stem| stem.clone() + way));
        all = longer.take(most).collect();
    }
    all
}

/// With `doubles_n`, `nna` is んあ, as many input methods have it, and not んな.
fn to_kana(spelling: &str, doubles_n: bool) -> String {
    let mut text = spelling.to_owned();
    #[rustfmt::skip]
    let habits = [
        ("mb", "んb"), ("mp", "んp"), ("mm", "んm"), ("xn", "ん"), ("nn'", "ん"), ("tch", "っch"),
    ];
    for (typed, meant) in habits {
        text = text.replace(typed, meant);
    }
    let mut parts = text.split("nn");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let opens = !doubles_n && part.starts_with(['a', 'i', 'u', 'e', 'o', 'y']);
        plain.extend([if opens { "んn" } else { "ん" }, part]);
    }
    plain.to_kana()
}
