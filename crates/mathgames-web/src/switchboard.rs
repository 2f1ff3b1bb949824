//! A line for each room: its requests in the order that they came, its news and its clock.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use mathgames_api::RoomId;
use tokio::sync::{OwnedMutexGuard, watch};
use tokio::task::AbortHandle;

use crate::work::lock;

/// A line for each room for which anything waits.
#[derive(Clone, Default)]
pub(crate) struct Switchboard(Arc<Mutex<HashMap<RoomId, Weak<Line>>>>);

pub(crate) struct Line {
    pub(crate) room: RoomId,
    /// The room has a lock of its own, but a wait for that takes a thread and is not fair.
    gate: Arc<tokio::sync::Mutex<()>>,
    /// The room's version, or `None` once it has left memory.
    news: watch::Sender<Option<u64>>,
    clock: Mutex<Option<AbortHandle>>,
    board: Switchboard,
}

/// Leave to use a room, until it is dropped.
pub(crate) struct Pass {
    _turn: OwnedMutexGuard<()>,
    _line: Arc<Line>,
}

impl Switchboard {
    pub(crate) fn line(&self, room: &RoomId) -> Arc<Line> {
        let mut lines = lock(&self.0);
        lines.get(room).and_then(Weak::upgrade).unwrap_or_else(|| {
            let line = Arc::new(Line {
                room: room.clone(),
                gate: Arc::default(),
                news: watch::Sender::new(None),
                clock: Mutex::default(),
                board: self.clone(),
            });
            lines.insert(room.clone(), Arc::downgrade(&line));
            line
        })
    }
}

impl Line {
    pub(crate) async fn enter(self: Arc<Self>) -> Pass {
        Pass { _turn: self.gate.clone().lock_owned().await, _line: self }
    }

    pub(crate) fn tell(&self, version: Option<u64>) {
        self.news.send_replace(version);
    }

    /// Hears each version that is told from now on.
    pub(crate) fn listen(&self) -> watch::Receiver<Option<u64>> {
        self.news.subscribe()
    }

    /// Stops the clock that the room had, in favour of this one.
    pub(crate) fn set_clock(&self, clock: AbortHandle) {
        let old = lock(&self.clock).replace(clock);
        old.inspect(AbortHandle::abort);
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        let mut lines = lock(&self.board.0);
        // A new line may have taken its place already.
        if lines.get(&self.room).is_some_and(|line| line.strong_count() == 0) {
            lines.remove(&self.room);
        }
    }
}
