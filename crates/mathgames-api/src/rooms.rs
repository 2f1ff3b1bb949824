//! Games between people and bots. A room is one game: its seats fill, it is played, and its record stays.

mod clock;
mod games;
mod hosted;
mod live;
mod people;
mod play;
mod room;
mod stored;
mod table;
#[cfg(test)]
mod tests;
mod token;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use self::clock::Next;
#[cfg(feature = "schema")]
pub(crate) use self::games::describe_games;
pub(crate) use self::games::{Bot, GAMES, Kind};
use self::live::{Idleness, Live};
pub(crate) use self::people::{Person, Presence};
pub(crate) use self::room::{FIRST, Move, Rematch, Room, Snapshot, Ticket};
use crate::error::{Code, Error, Result};
use crate::{Platform, RoomId, Store};

/// In memory.
const MAX_ROOMS: usize = 1000;

type Open = HashMap<RoomId, Arc<Live>>;

/// The rooms in memory, and the store from which the others come back when they are asked for.
pub(crate) struct Rooms {
    open: Mutex<Open>,
    /// Is held while a room is read back, so that none is ever in memory twice.
    reading: Mutex<()>,
    store: Option<Box<dyn Store>>,
    platform: Arc<dyn Platform>,
}

impl Rooms {
    pub(crate) fn new(platform: Arc<dyn Platform>) -> Self {
        Self { open: Mutex::default(), reading: Mutex::default(), store: None, platform }
    }

    pub(crate) fn with_store(self, store: impl Store) -> Self {
        Self { store: Some(Box::new(store)), ..self }
    }

    /// Whether a room can be had, and its last news was of this version.
    pub(crate) fn is_at(&self, id: &RoomId, version: u64) -> bool {
        self.find(id).is_ok_and(|live| live.told() == Some(version))
    }

    /// Does a request's `job` in a room. What it changes is saved before anybody hears of it.
    ///
    /// # Errors
    ///
    /// Those of `job`, and a failure to save. Every later request tries the save again, and fails
    /// until it works: nobody is shown a move that a restart would lose.
    pub(crate) fn with<T>(
        &self,
        id: &RoomId,
        job: impl FnOnce(&mut Room) -> Result<T>,
    ) -> Result<T> {
        self.find(id)?.hold(self, job)
    }

    /// Takes in a new room if there is a place, and saves it.
    pub(crate) fn add(&self, room: Room) -> Result<()> {
        let mut open = lock(&self.open);
        if !self.make_way(&mut open, Idleness::is_abandoned) {
            let cause =
                format!("the limit is {MAX_ROOMS} rooms, and all are in use; try again later");
            return Err(Error::new(Code::Busy, cause));
        }
        let live = self.take_in(&mut open, room, None);
        drop(open);
        live.hold(self, |_| Ok(()))
    }

    /// The room that a request is for.
    fn find(&self, id: &RoomId) -> Result<Arc<Live>> {
        let live = self.in_memory(id).map_or_else(|| self.read_back(id), Ok)?;
        live.note_request(self.platform.now());
        Ok(live)
    }

    fn in_memory(&self, id: &RoomId) -> Option<Arc<Live>> {
        lock(&self.open).get(id).cloned()
    }

    fn read_back(&self, id: &RoomId) -> Result<Arc<Live>> {
        let store = self.store.as_deref().ok_or_else(no_room)?;
        // Replaying a record can take seconds, in which the other rooms must go on.
        let _reading = lock(&self.reading);
        if let Some(live) = self.in_memory(id) {
            return Ok(live);
        }
        let room = stored::load(store, id, &*self.platform)?.ok_or_else(no_room)?;
        let (version, mut open) = (room.version(), lock(&self.open));
        // A saved game always opens, and the one that makes way for it can come back likewise.
        self.make_way(&mut open, |idleness| idleness.is_saved);
        let live = self.take_in(&mut open, room, Some(version));
        self.platform.room_changed(id, Some(version));
        Ok(live)
    }

    /// `saved` is the room's version in the store.
    fn take_in(&self, open: &mut Open, room: Room, saved: Option<u64>) -> Arc<Live> {
        let id = room.id().clone();
        let live = || Arc::new(Live::new(room, saved, self.platform.now()));
        open.entry(id).or_insert_with(live).clone()
    }

    /// Frees a place if all are taken, among the rooms that `may_go`. Says whether there is one.
    fn make_way(&self, open: &mut Open, may_go: impl Fn(&Idleness) -> bool) -> bool {
        let now = self.platform.now();
        while open.len() >= MAX_ROOMS {
            let unused = open.iter().filter(|(_, live)| Arc::strong_count(live) == 1);
            let idle = unused.map(|(id, live)| (id, live.idleness(now)));
            let idle = idle.filter(|(_, idleness)| may_go(idleness));
            let Some((id, _)) = idle.max_by_key(|(_, it)| it.dispensability()) else {
                return false;
            };
            self.platform.room_changed(id, None);
            open.remove(&id.clone());
        }
        true
    }
}

/// A panic fails one request, and not all that come after it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn room_named(name: &str) -> Result<RoomId> {
    RoomId::try_from(name.to_owned()).map_err(|_| no_room())
}

fn no_room() -> Error {
    Error::new(Code::NotFound, "there is no such room")
}
