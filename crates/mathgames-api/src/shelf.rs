//! Prepared pictures and packed cards, kept in memory because making them is slow.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use cardprint::{Card, Space, Studio, Symbol};
use rand::RngExt;

use crate::Platform;
use crate::error::{Code, Detail, Error, Result};
use crate::platform::unguessable;

/// Past either limit, the pictures that have gone unused the longest are dropped.
const MOST_PICTURES: usize = 1000;
const MOST_BYTES: usize = 128 << 20;
const MOST_FONTS: usize = 4;
/// Past this, all cards are forgotten.
const MOST_CARDS: usize = 5000;

/// A picture or a word.
#[derive(Clone)]
pub(crate) struct Picture {
    pub(crate) id: String,
    pub(crate) symbol: Symbol,
    pub(crate) svg: Arc<str>,
}

impl Picture {
    fn new(id: String, symbol: Symbol) -> Self {
        Self { id, svg: symbol.to_svg().into(), symbol }
    }
}

/// All that decides how a card looks: its pictures' ids, its shape and its seed.
pub(crate) type Recipe = (Vec<String>, Space, u64);

#[derive(Default)]
pub(crate) struct Shelf {
    builtin: OnceLock<Vec<Picture>>,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    /// Each with the number of its last use.
    pictures: HashMap<String, (Picture, u64)>,
    uses: u64,
    cards: HashMap<Recipe, Card>,
    /// The latest last, each as a studio that prefers it.
    fonts: Vec<(String, Studio)>,
}

impl Shelf {
    /// Whether the built-in pictures are prepared, so that finding a picture is light work.
    pub(crate) fn is_stocked(&self) -> bool {
        self.builtin.get().is_some()
    }

    /// The built-in pictures, which are prepared at the first call and never dropped.
    pub(crate) fn builtin(&self) -> &[Picture] {
        let named = |symbol: Symbol| Picture::new(symbol.name().replace(' ', "-"), symbol);
        // They have no text, so a build that prints nothing needs no font.
        let prepare = || Studio::without_font().builtin().into_iter().map(named).collect();
        self.builtin.get_or_init(prepare)
    }

    /// Keeps a symbol under a new id of 128 random bits.
    pub(crate) fn add(&self, symbol: Symbol, platform: &dyn Platform) -> Result<Picture> {
        let picture = Picture::new(fresh_id(platform)?, symbol);
        let mut kept = self.lock();
        kept.put(picture.clone());
        kept.trim(MOST_PICTURES, MOST_BYTES);
        Ok(picture)
    }

    /// Keeps a font likewise.
    pub(crate) fn add_font(&self, studio: Studio, platform: &dyn Platform) -> Result<String> {
        let (id, mut kept) = (fresh_id(platform)?, self.lock());
        if kept.fonts.len() == MOST_FONTS {
            kept.fonts.remove(0);
        }
        kept.fonts.push((id.clone(), studio));
        Ok(id)
    }

    pub(crate) fn font(&self, id: String) -> Result<Studio> {
        let found =
            self.lock().fonts.iter().find(|(other, _)| *other == id).map(|(_, it)| it.clone());
        found.ok_or_else(|| not_kept(vec![id]))
    }

    /// The pictures with these ids. A refusal lists all that are `missing`.
    pub(crate) fn find(&self, ids: &[String]) -> Result<Vec<Picture>> {
        let builtin = self.builtin();
        let mut kept = self.lock();
        let (mut found, mut missing) = (Vec::new(), Vec::new());
        for id in ids {
            match kept.fetch(id).or_else(|| builtin.iter().find(|one| one.id == *id).cloned()) {
                Some(picture) => found.push(picture),
                None => missing.push(id.clone()),
            }
        }
        if missing.is_empty() { Ok(found) } else { Err(not_kept(missing)) }
    }

    /// The card of a recipe, which `pack` makes unless it is remembered.
    pub(crate) fn card(&self, recipe: Recipe, pack: impl FnOnce() -> Result<Card>) -> Result<Card> {
        if let Some(card) = self.lock().cards.get(&recipe) {
            return Ok(card.clone());
        }
        let card = pack()?;
        let mut kept = self.lock();
        if kept.cards.len() >= MOST_CARDS {
            kept.cards.clear();
        }
        kept.cards.insert(recipe, card.clone());
        Ok(card)
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn fresh_id(platform: &dyn Platform) -> Result<String> {
    let bits: u128 = unguessable(platform)?.random();
    Ok(URL_SAFE_NO_PAD.encode(bits.to_le_bytes()))
}

fn not_kept(missing: Vec<String>) -> Error {
    Error::new(
        Code::NotFound,
        "a picture or font is not known, or is no longer kept; send it again",
    )
    .with_detail(Detail { missing: Some(missing), ..Detail::cause("missing") })
}

impl Kept {
    fn put(&mut self, picture: Picture) {
        self.uses += 1;
        self.pictures.insert(picture.id.clone(), (picture, self.uses));
    }

    fn fetch(&mut self, id: &str) -> Option<Picture> {
        let (picture, used) = self.pictures.get_mut(id)?;
        self.uses += 1;
        *used = self.uses;
        Some(picture.clone())
    }

    fn trim(&mut self, most_pictures: usize, most_bytes: usize) {
        while self.pictures.len() > most_pictures
            || self.pictures.values().map(|(one, _)| one.svg.len()).sum::<usize>() > most_bytes
        {
            let oldest = self.pictures.iter().min_by_key(|(_, (_, used))| *used);
            let Some(id) = oldest.map(|(id, _)| id.clone()) else { return };
            self.pictures.remove(&id);
            // A card would keep its pictures in memory.
            self.cards.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pictures_unused_the_longest_make_way() {
        let symbol = Studio::new().word("a").unwrap();
        let mut kept = Kept::default();
        for id in ["used", "old", "new"] {
            kept.put(Picture::new(id.to_owned(), symbol.clone()));
        }
        let bytes = kept.fetch("used").unwrap().svg.len();
        kept.trim(2, usize::MAX);
        assert!(kept.pictures.len() == 2 && !kept.pictures.contains_key("old"));
        kept.trim(2, bytes);
        assert_eq!(kept.pictures.keys().collect::<Vec<_>>(), ["used"]);
    }
}
