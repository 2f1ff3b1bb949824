//! The waiting that rooms need: long polls, and clocks.

use std::sync::Arc;
use std::time::Duration;

use mathgames_api::{Awaited, Next, RoomId};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::JoinSet;

use crate::app::App;
use crate::error::Result;
use crate::switchboard::Line;
use crate::work::blocking;

/// How long a request waits for news: less than the half minute after which networks drop it.
const PATIENCE: Duration = Duration::from_secs(25);
/// How soon a clock tries again after a panic.
const RETRY: Duration = Duration::from_secs(5);

/// Waits until one of the rooms has another version or leaves memory, or patience runs out.
pub(crate) async fn wait_for_news(app: &Arc<App>, awaited: Vec<Awaited>) -> Result<()> {
    // Listening begins before the look, so that nothing can fall between the two.
    let mut listeners = JoinSet::new();
    for Awaited { room, version } in &awaited {
        let (line, known) = (app.rooms.line(room), Some(*version));
        let mut news = line.listen();
        listeners.spawn(async move {
            while news.changed().await.is_ok() && *news.borrow_and_update() == known {}
            drop(line);
        });
    }
    let app = app.clone();
    if !blocking(move || awaited.iter().any(|awaited| app.api.has_news(awaited))).await? {
        let _ = tokio::time::timeout(PATIENCE, listeners.join_next()).await;
    }
    Ok(())
}

/// Starts a room's clock anew at each of its `changes`.
pub(crate) async fn keep_time(app: Arc<App>, mut changes: UnboundedReceiver<RoomId>) {
    // Slow bots take turns on half of the processors, and leave the rest to people.
    let thinkers = Arc::new(Semaphore::new(rayon::current_num_threads().div_ceil(2)));
    while let Some(room) = changes.recv().await {
        let line = app.rooms.line(&room);
        let clock = tokio::spawn(tend(app.clone(), line.clone(), thinkers.clone()));
        line.set_clock(clock.abort_handle());
    }
}

/// Moves the bots and calls time, until the room waits for a person.
async fn tend(app: Arc<App>, line: Arc<Line>, thinkers: Arc<Semaphore>) {
    let mut turn_to_think = None;
    loop {
        let (app, room, turn) = (app.clone(), line.room.clone(), turn_to_think.take());
        let pass = line.clone().enter().await;
        let next = blocking(move || {
            let _pass = pass;
            if let Some(_turn) = turn {
                app.api.think(&room);
            }
            app.api.tend(&room)
        });
        match next.await.unwrap_or(Next::After(RETRY)) {
            Next::After(wait) => tokio::time::sleep(wait).await,
            Next::Thought => turn_to_think = thinkers.clone().acquire_owned().await.ok(),
            Next::Request => return,
        }
    }
}
