#![doc = include_str!("../README.md")]

mod api;
mod budget;
mod call;
mod error;
mod extract;
mod limits;
mod message;
#[cfg(feature = "schema")]
mod openapi;
mod platform;
mod rooms;
mod route;
mod routes;
#[cfg(feature = "schema")]
mod schema;
mod seed;
mod shelf;
#[cfg(test)]
mod tests;

pub use api::Api;
pub use call::Weight;
pub use error::{Code, Error};
pub use mathgames_base::{UNWATCHED, Watch};
pub use message::{Body, Method, Request, Response};
#[cfg(feature = "schema")]
pub use openapi::openapi;
pub use platform::{Platform, RoomId, Store};
pub use rooms::Next;
pub use route::Route;
pub use routes::{Awaited, Part};
