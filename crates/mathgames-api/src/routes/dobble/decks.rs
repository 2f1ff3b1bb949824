//! Which pictures go on which card.

use dobble::{Size, SizeError, UNWATCHED, Upgrade};
use serde::{Deserialize, Serialize};

use super::MOST_SYMBOLS;
use super::pictures::DECK_BYTES;
use crate::call::Call;
use crate::error::{Error, Result, at_most};
use crate::extract::Json;
use crate::seed::Seed;
use crate::shelf::Picture;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Request {
    /// The ids of pictures and words.
    symbols: Vec<String>,
    /// Pairs of one of them, and the id of a word that stands for it on half of its cards.
    #[serde(default)]
    partners: Vec<[String; 2]>,
    /// Those that stay even if they, or their partners, are copies.
    #[serde(default)]
    keep: Vec<String>,
    seed: Seed,
}

/// Too few pictures make a deck of no cards, whose `upgrade` says how many it takes.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Deck {
    /// As many as gives the most cards.
    symbols_per_card: usize,
    card_count: usize,
    symbol_count: usize,
    /// Whether it is a full deck.
    complete: bool,
    /// Whether these pictures, so many to a card, are proved to make no more cards.
    proved_largest: bool,
    /// The next larger deck; `null` past the limit.
    upgrade: Option<Larger>,
    /// The next full deck; `null` past the limit.
    next_full: Option<Larger>,
    /// The ids on each card.
    cards: Vec<Vec<String>>,
    /// The last ids, for which it has no room.
    unused: Vec<String>,
    /// Those that were left out as copies.
    duplicates: Vec<Duplicate>,
    /// The built-in pictures that could be added: those that pass for none of these.
    spare: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LargerDeck"))]
struct Larger {
    /// In all.
    symbols: usize,
    cards: usize,
    symbols_per_card: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DuplicatePicture"))]
struct Duplicate {
    id: String,
    /// The picture that it, or its partner, is a copy of or has the same partner as.
    of: String,
}

pub(super) fn deck(call: &Call<'_>, Json(request): Json<Request>) -> Result<Deck> {
    at_most(request.symbols.len(), MOST_SYMBOLS, "pictures and words in a deck")?;
    let pictures = call.pictures()?.find(&request.symbols)?;
    ensure_light(&pictures)?;
    let partner = |id: &String| {
        request.partners.iter().find(|pair| pair[0] == *id).map_or(id, |pair| &pair[1]).clone()
    };
    let partners = call.pictures()?.find(&Vec::from_iter(request.symbols.iter().map(partner)))?;
    let (kept, duplicates) =
        distinct(pictures.iter().zip(&partners).map(Into::into), &request.keep);
    let is_spare = |builtin: &&Picture| {
        !pictures.iter().chain(&partners).any(|other| other.symbol.clashes_with(&builtin.symbol))
    };
    let spare =
        call.pictures()?.builtin().iter().filter(is_spare).map(|it| it.id.clone()).collect();
    let [ids, partners] =
        [0, 1].map(|side| Vec::from_iter(kept.iter().map(|pair| pair[side].id.clone())));
    Ok(Deck { duplicates, spare, ..deal(&ids, &partners, request.seed)? })
}

pub(super) fn ensure_light(pictures: &[Picture]) -> Result<()> {
    let bytes = pictures.iter().map(|picture| picture.svg.len()).sum();
    at_most(bytes, DECK_BYTES, "bytes of prepared pictures in a deck")
}

/// The pairs of which neither side looks like one before them, and the rest.
fn distinct<'a>(
    pairs: impl Iterator<Item = [&'a Picture; 2]>,
    keep: &[String],
) -> (Vec<[&'a Picture; 2]>, Vec<Duplicate>) {
    let (mut kept, mut duplicates) = (Vec::<[&Picture; 2]>::new(), Vec::new());
    let sides =
        |pair: [&'a Picture; 2]| pair.into_iter().take(1 + usize::from(pair[0].id != pair[1].id));
    for pair in pairs {
        let is_twin = |other: &&[&'a Picture; 2]| {
            !keep.contains(&pair[0].id)
                && !keep.contains(&other[0].id)
                && sides(**other).any(|a| sides(pair).any(|b| a.symbol.looks_like(&b.symbol)))
        };
        match kept.iter().find(is_twin) {
            Some(twin) => {
                duplicates.push(Duplicate { id: pair[0].id.clone(), of: twin[0].id.clone() })
            }
            None => kept.push(pair),
        }
    }
    (kept, duplicates)
}

/// The limit on symbols bounds the work, so it needs no watch.
fn deal(ids: &[String], partners: &[String], seed: Seed) -> Result<Deck> {
    let plan = match Size::default().with_symbols(ids.len()).plan(UNWATCHED) {
        Ok(plan) => plan,
        Err(SizeError::TooFewSymbols { needed, cards, symbols_per_card, .. }) => {
            let upgrade = Some(Larger { symbols: needed, cards, symbols_per_card });
            return Ok(Deck { upgrade, unused: ids.to_vec(), ..Deck::default() });
        }
        Err(error) => return Err(Error::bad_input(error)),
    };
    let is_within = |upgrade: &Upgrade| upgrade.symbols <= MOST_SYMBOLS;
    let upgrade = plan.upgrade().filter(is_within);
    let proved_largest = plan.is_proved_largest();
    let mut deck = plan.into_deck();
    deck.shuffle(&mut seed.rng());
    Ok(Deck {
        symbols_per_card: deck.symbols_per_card(),
        card_count: deck.card_count(),
        symbol_count: deck.symbol_count(),
        complete: deck.is_complete(),
        proved_largest,
        upgrade: upgrade.map(Larger::from),
        next_full: Upgrade::full_for(ids.len() + 1).filter(is_within).map(Larger::from),
        cards: deck.paired_hands(ids, partners),
        unused: ids[deck.symbol_count()..].to_vec(),
        ..Deck::default()
    })
}

impl From<Upgrade> for Larger {
    fn from(Upgrade { symbols, cards, symbols_per_card, .. }: Upgrade) -> Self {
        Self { symbols, cards, symbols_per_card }
    }
}
