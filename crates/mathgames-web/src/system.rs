//! The operating system's clock and entropy, for the API.

use std::io;
use std::time::{Duration, Instant};

use mathgames_api::{Platform, RoomId};
use rand::TryRng;
use rand::rngs::SysRng;
use tokio::sync::mpsc::UnboundedSender;

use crate::switchboard::Switchboard;

pub(crate) struct System {
    pub(crate) began: Instant,
    pub(crate) rooms: Switchboard,
    /// To the task that keeps the rooms' time.
    pub(crate) changes: UnboundedSender<RoomId>,
}

impl Platform for System {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn entropy(&self) -> io::Result<[u8; 32]> {
        let mut bytes = [0; 32];
        SysRng.try_fill_bytes(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(bytes)
    }

    fn room_changed(&self, room: &RoomId, version: Option<u64>) {
        self.rooms.line(room).tell(version);
        // It is gone only when the server stops.
        let _ = self.changes.send(room.clone());
    }
}
