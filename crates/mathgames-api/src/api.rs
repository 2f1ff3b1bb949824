//! The one thing that a door holds.

use std::cell::Cell;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use mathgames_base::{UNWATCHED, Watch};

use crate::budget::Budget;
use crate::call::Call;
use crate::rooms::{Next, Rooms};
use crate::routes::{self, Awaited};
use crate::shelf::Shelf;
use crate::{Platform, Request, Response, RoomId, Route, Store, Weight};

/// Every route, and all that they remember. Any number of threads may call it at once.
pub struct Api {
    routes: &'static [Route],
    platform: Arc<dyn Platform>,
    search_time: Duration,
    lan_urls: Vec<String>,
    shelf: Shelf,
    pub(crate) rooms: Rooms,
}

impl Api {
    /// One that keeps its rooms only in memory, and gives a search 5 s.
    pub fn new(platform: impl Platform) -> Self {
        Self::with_only(Route::all(), platform)
    }

    /// The same, with no other routes than these: those of some [`Part`](crate::Part)s.
    pub fn with_only(routes: &'static [Route], platform: impl Platform) -> Self {
        let platform: Arc<dyn Platform> = Arc::new(platform);
        Self {
            routes,
            search_time: Duration::from_secs(5),
            lan_urls: Vec::new(),
            shelf: Shelf::default(),
            rooms: Rooms::new(platform.clone()),
            platform,
        }
    }

    /// Stops each search after this long.
    #[must_use]
    pub fn with_search_time(self, search_time: Duration) -> Self {
        Self { search_time, ..self }
    }

    /// Has `health` tell these addresses, at which other devices reach the door.
    #[must_use]
    pub fn with_lan_urls(self, lan_urls: Vec<String>) -> Self {
        Self { lan_urls, ..self }
    }

    /// Saves every change to a room there, and looks there for the rooms that are not in memory.
    #[must_use]
    pub fn with_store(self, store: impl Store) -> Self {
        Self { rooms: self.rooms.with_store(store), ..self }
    }

    /// The time by the platform's clock.
    pub fn now(&self) -> Duration {
        self.platform.now()
    }

    /// Answers or refuses a request, however heavy. It never waits for news.
    ///
    /// A search tells `watch` its progress. If that stops it, it ends as if its time had run out.
    pub fn call(&self, request: &Request<'_>, watch: Watch<'_>) -> Response {
        self.answer(request, watch, None)
    }

    /// Answers or refuses a request, if that takes no heavy work.
    ///
    /// # Errors
    ///
    /// It takes work of this weight. Nothing was done, so [`call`](Self::call) it in its turn.
    pub fn try_call(&self, request: &Request<'_>) -> Result<Response, Weight> {
        let put_off = Cell::new(None);
        let response = self.answer(request, UNWATCHED, Some(&put_off));
        put_off.get().map_or(Ok(response), Err)
    }

    /// The rooms for which a request waits, if it does. A door holds such a request back until one
    /// of them [has news](Self::has_news), but for no more than 25 s.
    pub fn awaited(&self, request: &Request<'_>) -> Option<Vec<Awaited>> {
        routes::awaited(request)
    }

    /// Whether a room is at another version, or cannot be had. This reads it back if need be.
    pub fn has_news(&self, awaited: &Awaited) -> bool {
        !self.rooms.is_at(&awaited.room, awaited.version)
    }

    /// Makes a bot's move or calls time, if that is due in a room in memory.
    ///
    /// It makes one move, so that people hear of it before the next bot has thought. A room that
    /// nobody tends catches up at its next request, but for its slow bots.
    pub fn tend(&self, room: &RoomId) -> Next {
        self.rooms.tend(room)
    }

    /// Lets a slow bot think, if it is its turn. The wait for this costs no player any time.
    pub fn think(&self, room: &RoomId) {
        self.rooms.think(room);
    }

    fn answer(
        &self,
        request: &Request<'_>,
        watch: Watch<'_>,
        put_off: Option<&Cell<Option<Weight>>>,
    ) -> Response {
        let route = match Route::find_among(self.routes, Some(request.method), request.path) {
            Ok(route) => route,
            Err(refusal) => return refusal,
        };
        let call = Call {
            request,
            part: route.part_of(request.path).unwrap_or_default(),
            budget: Budget::new(&*self.platform, self.search_time, watch),
            platform: &*self.platform,
            lan_urls: &self.lan_urls,
            shelf: &self.shelf,
            rooms: &self.rooms,
            put_off,
        };
        route.answer(&call).unwrap_or_else(Response::from)
    }
}

impl fmt::Debug for Api {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Api").finish_non_exhaustive()
    }
}
