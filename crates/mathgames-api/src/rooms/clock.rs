//! What happens in a room with no request: bots move, and time is called.

use std::time::Duration;

use super::Rooms;
use super::room::Room;
use crate::RoomId;
use crate::error::Result;

/// How soon to try again when a room could not be saved.
const RETRY: Duration = Duration::from_secs(5);

/// What a room's clock waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// [Tend](crate::Api::tend) it again after this long, which may be no time at all.
    After(Duration),
    /// Let it [think](crate::Api::think), which can take seconds, and then tend it again.
    Thought,
    /// Nothing happens until the room is changed by a request.
    Request,
}

impl Rooms {
    pub(crate) fn tend(&self, room: &RoomId) -> Next {
        let Some(live) = self.in_memory(room) else { return Next::Request };
        live.hold(self, |room| self.tick(room)).unwrap_or(Next::After(RETRY))
    }

    pub(crate) fn think(&self, room: &RoomId) {
        let Some(live) = self.in_memory(room) else { return };
        // If the room cannot be saved, tending it finds that out too.
        let _ = live.hold(self, |room| {
            if let Some(play) = room.play().filter(|play| play.must_think()) {
                play.think(|| self.platform.now());
            }
            Ok(())
        });
    }

    fn tick(&self, room: &mut Room) -> Result<Next> {
        let Some(play) = room.play() else { return Ok(Next::Request) };
        match play.due().map(|due| due.saturating_sub(self.platform.now())) {
            Some(Duration::ZERO) => room.step().map(|()| Next::After(Duration::ZERO)),
            Some(wait) => Ok(Next::After(wait)),
            None if play.must_think() => Ok(Next::Thought),
            None => Ok(Next::Request),
        }
    }
}
