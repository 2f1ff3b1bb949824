//! Every play of a small hand, by writing out all the texts that it could be and judging each.

use prime_games::daifugo::{Field, Hand, Play};

use crate::parse;

/// Every accepted play of `hand` on `field`, with factors or not.
pub(crate) fn accepted(hand: &Hand, field: &Field, with_factors: bool) -> Vec<Play> {
    let mut texts = Vec::new();
    let cards: Vec<char> = hand.to_string().chars().collect();
    extend("", "", &cards, with_factors, &mut texts);
    texts.extend(cards.contains(&'X').then(|| "X".to_owned()));
    let plays = texts.iter().map(|text| parse::<Play>(text));
    plays.filter(|play| field.judge(play).is_accepted()).collect()
}

fn extend(body: &str, jokers: &str, cards: &[char], with_factors: bool, texts: &mut Vec<String>) {
    let signs: &[&str] = match body {
        _ if body.is_empty() || !with_factors => &[""],
        _ if body.contains('=') => &["", "*", "^"],
        _ => &["", "="],
    };
    for (index, card) in cards.iter().enumerate().filter(|&(i, card)| !cards[..i].contains(card)) {
        let rest = [&cards[..index], &cards[index + 1..]].concat();
        let values: Vec<String> = match card {
            'X' => "0A23456789TJQK".chars().map(|value| format!("{jokers}|X={value}")).collect(),
            _ => vec![jokers.to_owned()],
        };
        for (sign, jokers) in signs.iter().flat_map(|sign| values.iter().map(move |v| (sign, v))) {
            let body = format!("{body}{sign}{card}");
            texts.push(format!("{body}{jokers}"));
            extend(&body, jokers, &rest, with_factors, texts);
        }
    }
}
