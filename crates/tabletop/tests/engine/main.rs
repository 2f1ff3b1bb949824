//! The engine, on a small game of its own.

mod duel;
mod playout;
mod records;
mod sessions;

use rand::SeedableRng;
use tabletop::{Card, ChaCha8Rng, Rank};

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

#[test]
fn every_card_survives_text_and_json() {
    for card in Card::pack(1) {
        assert_eq!(card.to_string().parse(), Ok(card));
        assert_eq!(serde_json::from_value::<Card>(serde_json::json!(card)).unwrap(), card);
    }
    for text in ["", "D", "0D", "14♠", "10", "QQ", "♦3"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
    assert_eq!(serde_json::from_str::<Rank>("13").unwrap().letter(), 'K');
    assert!(serde_json::from_str::<Rank>("14").is_err());
}
