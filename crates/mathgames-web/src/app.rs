//! What all requests share.

use std::sync::Arc;

use axum::extract::State;
use mathgames_api::Api;

use crate::hosts::Hosts;
use crate::intake::Intake;
use crate::switchboard::Switchboard;
use crate::work::Queues;

pub(crate) struct App {
    pub(crate) hosts: Hosts,
    pub(crate) api: Api,
    pub(crate) intake: Intake,
    pub(crate) queues: Queues,
    pub(crate) rooms: Switchboard,
}

/// The argument by which a handler gets the [`App`].
pub(crate) type Shared = State<Arc<App>>;
