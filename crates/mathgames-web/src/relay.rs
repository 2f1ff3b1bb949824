//! A request's way to the API: its body is read, it waits for news or its turn, and it is answered.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{self, HeaderMap, header};
use mathgames_api::{Body, Method, Request, Response, Route};

use crate::app::{App, Shared};
use crate::error::{Error, Result, send};
use crate::rooms::wait_for_news;
use crate::switchboard::Pass;
use crate::work::blocking;

pub(crate) const PREFIX: &str = "/api/v1/";

pub(crate) async fn answer(
    State(app): Shared,
    request: axum::extract::Request,
) -> axum::response::Response {
    let method = match *request.method() {
        http::Method::GET | http::Method::HEAD => Some(Method::Get),
        http::Method::POST => Some(Method::Post),
        _ => None,
    };
    let path = request.uri().path().strip_prefix(PREFIX).unwrap_or_default();
    match Route::find(method, path) {
        Ok(route) => relay(app, route, request).await.map_or_else(send, send),
        Err(refusal) => send(refusal),
    }
}

async fn relay(app: Arc<App>, route: &Route, request: axum::extract::Request) -> Result<Response> {
    let mut asked = Asked::read(&app, route, request).await?;
    if let Some(awaited) = app.api.awaited(&asked.request()) {
        wait_for_news(&app, awaited).await?;
        asked.arrived = app.api.now();
    }
    let weight = match route.weight() {
        Some(weight) => weight,
        None => {
            let (pass, app, asked) = (asked.pass(&app).await, app.clone(), asked.clone());
            let tried = blocking(move || {
                let _pass = pass;
                app.api.try_call(&asked.request())
            });
            match tried.await? {
                Ok(response) => return Ok(response),
                Err(weight) => weight,
            }
        }
    };
    // The room is left to others during this wait.
    let turn = app.queues.turn(weight).await?;
    let pass = asked.pass(&app).await;
    turn.run(move |watch| {
        let _pass = pass;
        app.api.call(&asked.request(), watch)
    })
    .await
}

/// A request that can be taken to another thread.
#[derive(Clone)]
struct Asked {
    method: Method,
    target: String,
    token: Option<String>,
    body: Bytes,
    arrived: Duration,
}

impl Asked {
    async fn read(app: &App, route: &Route, request: axum::extract::Request) -> Result<Self> {
        let (head, stream) = request.into_parts();
        let target = head.uri.path_and_query().and_then(|it| it.as_str().strip_prefix(PREFIX));
        let (method, target) = (route.method(), target.unwrap_or_default().to_owned());
        let token = if route.takes_token() { bearer(&head.headers)? } else { None };
        let body = match route.body() {
            None => Bytes::new(),
            Some(kind) => {
                let body = app.intake.receive(stream, kind).await;
                body.map_err(|refusal| Request::new(method, &target).about_body(refusal))?
            }
        };
        if route.body() == Some(Body::Json) && !is_json(&head.headers) {
            return Err(Error::bad_input("expected \"Content-Type: application/json\""));
        }
        Ok(Self { method, target, token, body, arrived: app.api.now() })
    }

    fn request(&self) -> Request<'_> {
        let request = Request::new(self.method, &self.target).with_body(&self.body);
        request.with_token(self.token.as_deref()).arrived_at(self.arrived)
    }

    /// Waits for those who came to its room before it, if it is for a room.
    async fn pass(&self, app: &App) -> Option<Pass> {
        let room = self.request().room()?;
        Some(app.rooms.line(&room).enter().await)
    }
}

/// The token of `Authorization: Bearer TOKEN`. An onlooker sends none.
fn bearer(headers: &HeaderMap) -> Result<Option<String>> {
    let Some(value) = headers.get(header::AUTHORIZATION) else { return Ok(None) };
    match value.to_str().ok().and_then(|text| text.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            Ok(Some(token.trim().to_owned()))
        }
        _ => Err(Error::bad_input("expected \"Authorization: Bearer TOKEN\"")),
    }
}

fn is_json(headers: &HeaderMap) -> bool {
    let kind = headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let kind = kind.and_then(|kind| kind.split(';').next()).unwrap_or_default();
    kind.trim().eq_ignore_ascii_case("application/json")
}
