//! The matching rules, the typing of words and cards, and the word lists.

use std::collections::BTreeSet;

use proptest::prelude::*;
use word_basket::Language::{English, Japanese};
use word_basket::{Card, Dictionary, DictionaryError, Language, Letter, Word, WordError};

fn japanese(text: &str) -> Word {
    Word::new(Japanese, text).unwrap()
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

#[test]
fn decks_have_their_cards() {
    let text = |language: Language| {
        language.deck().iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        text(Japanese),
        "あ い う え お か き く け こ さ し す せ そ た ち つ て と な に ぬ ね の は ひ ふ へ ほ \
         ま み む め も や ゆ よ ら り る れ ろ わ \
         あ行 か行 さ行 た行 な行 は行 ま行 や行 ら行 5 5 6 6 7+ 7+"
    );
    assert_eq!(
        text(English),
        "a b c d e f g h i k l m n o p r s t u w y a-d e-h i-m n-r s-z 5 5 6 6 7+ 7+"
    );
    assert_eq!(card("や行").letters().map(Letter::to_char).collect::<String>(), "やゆよ");
    assert!(Japanese.deck().is_sorted());
}

#[test]
fn every_card_parses_from_its_text_its_romaji_and_its_json() {
    for language in [Japanese, English] {
        for card in language.deck() {
            assert_eq!(card.to_string().parse(), Ok(card));
            assert_eq!(Card::parse(language, &card.romaji().to_uppercase()), Ok(card));
            let json = serde_json::to_string(&card).unwrap();
            assert_eq!(serde_json::from_str::<Card>(&json).unwrap(), card);
        }
    }
    for (typed, meant) in [
        ("si", "し"),
        ("ｼ", "し"),
        ("tu", "つ"),
        ("kagyou", "か行"),
        ("カ行", "か行"),
        ("a*", "あ行"),
        ("７＋", "7+"),
    ] {
        assert_eq!(Card::parse(Japanese, typed), Ok(card(meant)), "{typed}");
    }
    for typed in ["", "k", "ん", "き行", "わ行", "e-h", "かか", "999", "+"] {
        assert!(Card::parse(Japanese, typed).is_err(), "{typed}");
    }
    assert!(Card::parse(English, "ka").is_err());
}

#[test]
fn words_match_by_their_plain_ends() {
    for (word, ends, length) in [
        ("がっこう", "かう", 4),
        ("でんしゃ", "てや", 4),
        ("すーぱーかー", "すあ", 6),
        ("ぱーてぃー", "はい", 5),
        ("ぎゅー", "きう", 3),
        ("ヴェール", "うる", 4),
        ("かつを", "かお", 3),
        ("ｺｯﾌﾟ", "こふ", 3),
        ("みかん", "み", 3),
        ("うーんー", "う", 4),
        ("んじゃめな", "な", 5),
    ] {
        let word = japanese(word);
        let found: String =
            word.first().into_iter().chain(word.last()).map(Letter::to_char).collect();
        assert_eq!((found.as_str(), word.length()), (ends, length), "{word}");
    }
}

#[test]
fn cards_take_the_right_words() {
    let takers = |word: Word| {
        let deck: BTreeSet<_> = word.language().deck().into_iter().collect();
        deck.iter().filter(|card| card.accepts(&word)).map(Card::to_string).collect::<Vec<_>>()
    };
    assert_eq!(takers(japanese("じてんしゃ")), ["や", "や行", "5"]);
    assert_eq!(takers(japanese("こんぴゅーたー")), ["あ", "あ行", "7+"]);
    assert_eq!(takers(japanese("でんわ")), ["わ"]);
    assert!(takers(japanese("しんかんせん")).is_empty());
    assert_eq!(takers(Word::new(English, "Éclair").unwrap()), ["r", "n-r", "6"]);
}

#[test]
fn romaji_is_read_as_people_type_it() {
    let dictionary = Dictionary::built_in(Japanese);
    for (typed, meant) in [
        ("RINGO", "りんご"),
        ("rinngo", "りんご"),
        ("mikann", "みかん"),
        ("onna", "おんな"),
        ("onnna", "おんな"),
        ("konnyaku", "こんにゃく"),
        ("hon'ya", "ほんや"),
        ("honnya", "ほんや"),
        ("tempura", "てんぷら"),
        ("matcha", "まっちゃ"),
        ("kitte", "きって"),
        ("ko-hi-", "こーひー"),
        ("kōhī", "こーひー"),
        ("tōfu", "とうふ"),
        ("ōkami", "おおかみ"),
        ("ōdōgu", "おおどうぐ"),
        ("koohii", "こーひー"),
        ("oodougu", "おおどうぐ"),
        ("tsuzuki", "つづき"),
        ("hanaji", "はなぢ"),
        ("samma", "さんま"),
        ("つずき", "つずき"),
        ("to-fu", "とーふ"),
        ("zyagaimo", "じゃがいも"),
        ("ｓｕｓｈｉ", "すし"),
        ("りんgo", "りんご"),
    ] {
        assert_eq!(dictionary.read(typed).unwrap().as_str(), meant, "{typed}");
        assert!(japanese(meant).is_typed_as(typed) && !japanese("りす").is_typed_as(typed));
    }
    assert_eq!(dictionary.read(&"ō".repeat(32)).unwrap().as_str(), "おー".repeat(32));
    assert_eq!(dictionary.read("林檎"), Err(WordError::NotKana('林')));
    assert_eq!(dictionary.read("ringk"), Err(WordError::NotKana('g')));
    assert_eq!(dictionary.read(" "), Err(WordError::Empty));
    assert_eq!(dictionary.read(&"a".repeat(65)), Err(WordError::TooLong));
    assert_eq!(dictionary.read(&"xtsu".repeat(64)).unwrap().as_str(), "っ".repeat(64));
    assert_eq!(dictionary.read(&"ō".repeat(1 << 20)), Err(WordError::TooLong));
    assert_eq!(Word::new(English, "it's"), Err(WordError::NotALetter('\'')));
}

#[test]
fn a_word_can_be_typed_as_its_romaji_shows() {
    let dictionary = Dictionary::core(Japanese);
    let wrong: Vec<_> = dictionary
        .words()
        .filter(|&word| Word::new(Japanese, &word.romaji()).as_ref() != Ok(word))
        .map(|word| (word, word.romaji()))
        .collect();
    assert_eq!(wrong, []);
    assert_eq!(japanese("ファッションショー").romaji(), "fasshonsho-");
    assert_eq!(Word::new(English, "nanny").unwrap().romaji(), "nanny");
}

#[test]
fn the_built_in_lists_have_their_known_sizes() {
    let census = |language| {
        let dictionary = Dictionary::core(language);
        let playable: Vec<_> = (dictionary.words().filter(|word| word.length() >= 3))
            .filter_map(|word| word.first().zip(word.last()))
            .collect();
        (dictionary.words().count(), playable.len(), BTreeSet::from_iter(playable).len())
    };
    // Four of the playable words count only because を matches お.
    assert_eq!(census(Japanese), (46_130, 38_311 + 4, 1_804));
    assert_eq!(census(English), (63_737, 63_737, 570));
}

/// A stored game names a built-in list and does not hold it, and Daifugo judges every word again
/// when it replays. One word more or less could turn a spin into a play, and the record would no
/// longer open. So these digests never change: a newer list is added beside these, under a new key.
#[test]
fn the_built_in_lists_never_change() {
    let digest = |dictionary: Dictionary| {
        let words: BTreeSet<&str> = dictionary.words().map(Word::as_str).collect();
        let fnv_1a = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        words.iter().flat_map(|word| word.bytes().chain(*b"\n")).fold(0xcbf2_9ce4_8422_2325, fnv_1a)
    };
    let digests = |list: fn(Language) -> Dictionary| [Japanese, English].map(list).map(digest);
    assert_eq!(digests(Dictionary::core), [0xa247_6300_446d_f48a, 0x07cc_d6fb_ffb6_7203]);
    assert_eq!(digests(Dictionary::built_in), [0x2263_1db7_4e9d_bd51, 0x83bd_fe38_b1e3_71e1]);
}

#[test]
fn everyday_words_count() {
    for (language, words) in [
        (Japanese, "たんじょうび ゆうびんきょく そうじき おべんとう スマホ おふろ でんしれんじ"),
        (English, "colour favourite color aeroplane pyjamas selfie"),
    ] {
        let dictionary = Dictionary::built_in(language);
        for word in words.split(' ') {
            assert!(dictionary.contains(&dictionary.read(word).unwrap()), "{word}");
        }
    }
    let (core, colour) = (Dictionary::core(English), "colour".parse().unwrap());
    assert!(!core.contains(&colour));
    assert_eq!(serde_json::from_value::<Dictionary>(serde_json::json!(core)).unwrap(), core);
}

#[test]
fn an_n_before_a_vowel_or_y_is_read_as_the_word_that_exists() {
    let dictionary = Dictionary::built_in(Japanese);
    for (typed, meant) in [
        ("honya", "ほんや"),
        ("kinyoubi", "きんようび"),
        ("renai", "れんあい"),
        ("funiki", "ふんいき"),
        ("kani", "かに"),
        ("kan'i", "かんい"),
        ("gyuunyuu", "ぎゅうにゅう"),
    ] {
        assert_eq!(dictionary.read(typed).unwrap().as_str(), meant);
        assert!(japanese(meant).is_typed_as(typed));
    }
}

#[test]
fn the_index_agrees_with_a_scan() {
    for language in [Japanese, English] {
        let dictionary = Dictionary::built_in(language);
        assert!(dictionary.words().all(|word| dictionary.contains(word)));
        for first in language.letters() {
            let all: Vec<_> =
                language.letters().flat_map(|last| dictionary.suggestions(first, last)).collect();
            assert!(all.iter().all(|word| word.first() == Some(first)));
            for card in language.deck() {
                let scan = all.iter().copied().filter(|word| card.accepts(word));
                assert!(dictionary.plays(first, card).eq(scan), "{first} {card}");
            }
        }
    }
}

#[test]
fn offensive_words_count_but_are_not_suggested() {
    let suggested = |text: &str| {
        let word: Word = text.parse().unwrap();
        let dictionary = Dictionary::built_in(word.language());
        assert!(dictionary.contains(&word), "{word}");
        dictionary.suggestions(word.first().unwrap(), word.last().unwrap()).contains(&word)
    };
    assert!(!["shit", "shitty", "ass", "きちがい"].into_iter().any(suggested));
    assert!(["assist", "cocktail", "shirt", "title", "おしろい"].into_iter().all(suggested));

    let own = Dictionary::parse(English, "ass").unwrap();
    assert_eq!(own.plays("a".parse().unwrap(), card("s")).count(), 1);
}

#[test]
fn a_list_reads_alike_however_it_was_saved() {
    let clean = Dictionary::parse(Japanese, "りんご\nごりら\nらっぱ\n").unwrap();
    assert_eq!(clean.words().count(), 3);
    for saved in [
        "\u{feff}りんご\r\n\r\nゴリラ\r\nﾗｯﾊﾟ",
        "単語リスト\nりんご、ごりら、らっぱ、りんご",
        "word,reading\n\"林檎\",\"りんご\"\nゴリラ,ごりら\n喇叭,らっぱ\n",
        "1. りんご\r2. ごりら # どうぶつ\r3. 喇叭（らっぱ）",
        "りんご　ごりら らっぱ",
    ] {
        assert_eq!(Dictionary::parse(Japanese, saved).unwrap(), clean, "{saved}");
    }
    let clean = Dictionary::parse(English, "cat\ncafe\ndog").unwrap();
    for saved in
        ["My own words\nCat;12\nCafé;3\nDOG;1", "cat cafe\u{a0}dog", "- cat\n- cafe\n- dog"]
    {
        assert_eq!(Dictionary::parse(English, saved).unwrap(), clean, "{saved}");
    }
    assert_eq!(Dictionary::parse(Japanese, "cat"), Err(DictionaryError::NoWords(Japanese)));
}

fn listed(language: Language, text: &str) -> (String, Vec<String>) {
    let (dictionary, notes) = Dictionary::parse_with_notes(language, text).unwrap();
    let mut words = Vec::from_iter(dictionary.words().map(Word::as_str));
    words.sort_unstable();
    (words.join(" "), notes)
}

#[test]
fn nothing_is_set_aside_or_taken_for_a_word_in_silence() {
    for (language, text, words, note) in [
        (English, "Word\ncat\ndog", "cat dog", "header: line 1, \"Word\""),
        (English, "sep=;\nWORDS;Level\ncat;1\ndog;2", "cat dog", "header: line 2"),
        (English, "#,Word,Meaning\n1,cat,\"pet, small\"\n2,dog,hound", "cat dog", "header: line 1"),
        (English, "My own list\nWord\ncat\ndog", "cat dog", "\"my own list\""),
        (English, "Pets\nWord\ncat", "cat pets word", "Read as words, not as a header: line 2"),
        (English, "word,cat,dog", "cat dog word", "Read as words"),
        (English, "cat (noun)\nice cream\nmp3\ndog#a pet, too", "cat dog", "2 items"),
        (Japanese, "単語\nねこ\nいぬ", "いぬ ねこ", "header: line 1"),
        (Japanese, "ことば\tいみ\nねこ\tペット\nいぬ\tペット", "いぬ ねこ", "header: line 1"),
        (Japanese, "ねこ\n犬", "ねこ", "line 2, \"犬\""),
    ] {
        let (read, notes) = listed(language, text);
        assert_eq!(read, words, "{text}");
        assert!(notes.concat().contains(note), "{text}: {notes:?}");
    }
    assert_eq!(listed(English, "cat\n\ndog\nword"), ("cat dog word".to_owned(), vec![]));
    assert_eq!(listed(English, "cat dog\negg fig\nhen").0, "cat dog egg fig hen");
    let doubt = Dictionary::parse(English, "word,cat\ndog,egg").unwrap_err().to_string();
    assert!(doubt.starts_with("line 1: this may be a header"), "{doubt}");
}

#[test]
fn a_stored_list_has_no_header() {
    let entries = ["word", "Cat, dog", "ice cream"].map(String::from);
    let stored = Dictionary::from_entries(English, &entries).unwrap();
    assert_eq!(stored, Dictionary::parse(English, "cat dog word").unwrap());
}

#[test]
fn a_dictionary_is_stored_by_name_or_in_full() {
    for (dictionary, json) in [
        (Dictionary::built_in(English), r#"{"language":"english"}"#),
        (
            Dictionary::parse(Japanese, "ネコ").unwrap(),
            r#"{"language":"japanese","words":["ねこ"]}"#,
        ),
    ] {
        assert_eq!(serde_json::to_string(&dictionary).unwrap(), json);
        assert_eq!(serde_json::from_str::<Dictionary>(json).unwrap(), dictionary);
    }
    let mixed = r#"{"language":"japanese","words":["cat"]}"#;
    let later = r#"{"language":"japanese","list":"newer"}"#;
    assert!([mixed, later].iter().all(|json| serde_json::from_str::<Dictionary>(json).is_err()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_form_gives_that_very_list_and_a_slip_is_pointed_out(
        words in prop::collection::btree_set("[a-v]{2,7}", 2..9),
        gap in prop::sample::select(vec!["\n", "\r\n\r\n", ", ", ";", "\t", ",1\n", " # a note\n"]),
        top in prop::sample::select(vec!["", "\u{feff}Word\n", "# mine\n", "```text\n"]),
        slip in prop::option::of(0..9usize),
    ) {
        let mut words = Vec::from_iter(words);
        let slip = slip.map(|at| at % words.len());
        if let Some(at) = slip {
            words[at].insert(1, '?');
        }
        let (read, notes) = listed(English, &format!("{top}{}", words.join(gap)));
        let slipped = slip.map(|at| words.remove(at));
        prop_assert_eq!(read, words.join(" "));
        prop_assert!(slipped.is_none_or(|word| notes.concat().contains(&word)));
    }

    #[test]
    fn whatever_parses_prints_as_itself(text in "[a-zA-Zぁ-ゖァ-ヺｦ-ﾟー'ō*+5行 -]{0,5}|\\PC{0,4}") {
        for word in [Japanese, English].map(|language| Word::new(language, &text)).into_iter().flatten() {
            prop_assert_eq!(word.to_string().parse(), Ok(word));
        }
        if let Ok(card) = text.parse::<Card>() {
            prop_assert_eq!(card.to_string().parse(), Ok(card));
        }
    }
}
