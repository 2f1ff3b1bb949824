//! What all requests share, and the way that each takes.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::any;
use axum::{Router, middleware};
use mathgames_api::Api;

use crate::hosts::Hosts;
use crate::intake::Intake;
use crate::rooms::Switchboard;
use crate::work::Queues;
use crate::{guard, page, relay};

pub(crate) struct App {
    pub(crate) hosts: Hosts,
    pub(crate) api: Api,
    pub(crate) intake: Intake,
    pub(crate) queues: Queues,
    pub(crate) rooms: Switchboard,
}

/// The argument by which a handler gets the [`App`].
pub(crate) type Shared = State<Arc<App>>;

impl App {
    pub(crate) fn router(self: Arc<Self>) -> Router {
        Router::new()
            .route(&format!("{}{{*route}}", relay::PREFIX), any(relay::answer))
            .merge(page::routes())
            .layer(middleware::from_fn_with_state(self.clone(), guard::guard))
            .with_state(self)
    }
}
