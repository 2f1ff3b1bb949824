use cardprint::{Count, Error, Format, Studio};

use crate::{alone, is_ink, render};

#[test]
fn words_are_drawn_as_paths_whatever_they_hold() {
    for text in [
        "cat",
        "Straße",
        "crème brûlée",
        "東京タワー",
        "ﾈｺ",
        "кошка",
        "γάτα",
        "-",
        "<b>&amp;\"'",
        "]]>",
    ] {
        let card = alone(&Studio::new().word(text).unwrap());
        let markup = card.to_svg(&Format::new(85.0).unwrap());
        assert!(!markup.contains("<text") && !markup.contains("<b>"), "{text}");
        assert!(render(&card).pixels().filter(|pixel| is_ink(pixel)).count() > 2000, "{text}");
    }
}

#[test]
fn a_word_that_cannot_be_set_is_refused_with_its_reason() {
    let refusal = |text: &str| Studio::new().word(text).unwrap_err();
    assert_eq!(refusal("cat 🐈"), Error::MissingCharacter('🐈'));
    assert_eq!(
        refusal("بيت").to_string().split('\'').next(),
        Some("the font lacks the character ")
    );
    assert_eq!(refusal("a\u{7}"), Error::MissingCharacter('\u{7}'));
    assert_eq!(refusal(" "), Error::Blank);
    assert_eq!(refusal(&"a".repeat(61)), Error::WordTooLong(Count { found: 61, most: 60 }));
    assert_eq!(Studio::new().with_font(b"not a font".to_vec()).unwrap_err(), Error::BrokenFont);
}

#[test]
fn spellings_of_one_word_look_alike() {
    let alike = |a, b| Studio::new().word(a).unwrap().looks_like(&Studio::new().word(b).unwrap());
    assert!(alike("ＣＡＴ", "CAT") && alike("か\u{3099}", "が") && alike(" a  b", "a b"));
    assert!(alike("cat\u{200b}", "cat") && alike("ｶﾞ", "ガ"));
    assert!(
        !alike("Essen", "essen")
            && !alike("x²", "x2")
            && !alike("cat", "cot")
            && !alike("か", "が")
    );
}

#[test]
fn no_other_word_has_a_colour() {
    for word in ["rouge", "vert", "blau", "amarillo", "красный", "yellow", "cat"] {
        let picture = render(&alone(&Studio::new().word(word).unwrap()));
        let spread = |pixel: &image::Rgba<u8>| {
            pixel.0[..3].iter().max().unwrap() - pixel.0[..3].iter().min().unwrap()
        };
        assert!(picture.pixels().all(|pixel| spread(pixel) < 16), "{word}");
    }
}

#[test]
fn the_name_of_a_colour_is_in_that_colour() {
    for (word, channel) in [("Red", 0), ("green", 1), ("青", 2)] {
        let picture = render(&alone(&Studio::new().word(word).unwrap()));
        let darkest = picture.pixels().min_by_key(|pixel| pixel.0[..3].iter().min()).unwrap();
        assert_eq!(darkest.0[..3].iter().max(), Some(&darkest[channel]), "{word}");
    }
}
