//! Keeps other sites out: of the server, and of the page.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};

use crate::app::Shared;
use crate::error::{Code, Error, Result, send};
use crate::hosts::Hosts;

/// Only the server's own files run, so that text which reached the markup could still do nothing.
const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; \
                      base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(crate) async fn guard(State(app): Shared, request: Request, next: Next) -> Response {
    let is_api = request.uri().path().starts_with("/api/");
    let accepted = request.headers().get(header::ACCEPT).and_then(|kinds| kinds.to_str().ok());
    let is_for_a_person = accepted.is_some_and(|kinds| kinds.contains("text/html"));
    let mut response = match admit(request.headers(), &app.hosts, is_api) {
        Ok(()) => next.run(request).await,
        Err(_) if is_for_a_person && !is_api => {
            (StatusCode::FORBIDDEN, Html(include_str!("refused.html"))).into_response()
        }
        Err(refusal) => send(refusal),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(headers: &HeaderMap, hosts: &Hosts, is_api: bool) -> Result<()> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text("host").unwrap_or_default();
    if !hosts.has(host) {
        let cause = "this host name is not the server's; use the address that it printed, or \
                     start it with --allow-host";
        return Err(Error::new(Code::Foreign, cause));
    }
    let is_foreign = |origin: &str| !hosts.has_origin(origin, host);
    // A picture on another site has no `Origin`. A link from there may still open the page.
    let is_embedded = is_api && matches!(text("sec-fetch-site"), Some("cross-site" | "same-site"));
    if text("origin").is_some_and(is_foreign) || is_embedded {
        return Err(Error::new(Code::Foreign, "requests from other sites are refused"));
    }
    Ok(())
}
