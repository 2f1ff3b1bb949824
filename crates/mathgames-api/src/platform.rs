//! What a door passes in: a clock, entropy, and a place for rooms.

use std::time::Duration;
use std::{fmt, io};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use tabletop::ChaCha8Rng;

use crate::error::{Error, Result};

/// The world outside an [`Api`](crate::Api).
pub trait Platform: Send + Sync + 'static {
    /// The time since any fixed moment. It must never go back.
    fn now(&self) -> Duration;

    /// Bits that nobody can guess, new at every call.
    ///
    /// # Errors
    ///
    /// The system has none to give.
    fn entropy(&self) -> io::Result<[u8; 32]>;

    /// Hears that a room is in memory, and saved, at this version; or with `None`, that it has left
    /// memory. It is called with locks held, so it must not call the [`Api`](crate::Api).
    fn room_changed(&self, _room: &RoomId, _version: Option<u64>) {}
}

/// 32 signs, without those that are misread for one another.
const SIGNS: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

/// A generator with 256 bits from the platform: a short seed could be found from one hand.
pub(crate) fn unguessable(platform: &dyn Platform) -> Result<ChaCha8Rng> {
    platform.entropy().map(ChaCha8Rng::from_seed).map_err(Error::internal)
}

/// So many signs, which must not be guessed.
pub(crate) fn signs(platform: &dyn Platform, count: usize) -> Result<String> {
    let mut rng = unguessable(platform)?;
    Ok((0..count).filter_map(|_| SIGNS.choose(&mut rng)).map(|&sign| char::from(sign)).collect())
}

/// Where rooms outlast an [`Api`](crate::Api). Only one may use a store at a time.
pub trait Store: Send + Sync + 'static {
    /// The text that was last saved for a room, if any was.
    ///
    /// # Errors
    ///
    /// It is there, and cannot be read.
    fn load(&self, room: &RoomId) -> io::Result<Option<String>>;

    /// Replaces a room's text, wholly or not at all. The text holds tokens and hands.
    ///
    /// # Errors
    ///
    /// It was not saved. The room then refuses every request until it is.
    fn save(&self, room: &RoomId, text: &str) -> io::Result<()>;
}

/// The name of a room, of 60 random bits. It is safe as the name of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoomId(String);

impl RoomId {
    const LENGTH: usize = 12;

    pub(crate) fn new(platform: &dyn Platform) -> Result<Self> {
        signs(platform, Self::LENGTH).map(Self)
    }
}

impl TryFrom<String> for RoomId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let text = text.to_ascii_lowercase();
        let is_sound = text.len() == Self::LENGTH && text.bytes().all(|sign| SIGNS.contains(&sign));
        is_sound.then_some(Self(text)).ok_or("this is not the name of a room")
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
