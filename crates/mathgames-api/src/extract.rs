//! From a request to the types that a route takes, and from the type that it gives to a response.

#[cfg(feature = "schema")]
pub(crate) use schemars::JsonSchema as Described;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
#[cfg(feature = "schema")]
use crate::schema::Operation;
use crate::{Body, Request, Response};

/// Stands in for a schema in the builds that need none.
#[cfg(not(feature = "schema"))]
pub(crate) trait Described {}
#[cfg(not(feature = "schema"))]
impl<T> Described for T {}

/// What a route takes.
pub(crate) trait Input: Sized + 'static {
    const BODY: Option<Body> = None;

    fn read(request: &Request<'_>) -> Result<Self>;

    #[cfg(feature = "schema")]
    fn describe(_: &mut Operation<'_>) {}
}

impl Input for () {
    fn read(_: &Request<'_>) -> Result<Self> {
        Ok(())
    }
}

/// What follows the `?` of an address.
pub(crate) struct Query<T>(pub(crate) T);

impl<T: DeserializeOwned + Described + 'static> Input for Query<T> {
    fn read(request: &Request<'_>) -> Result<Self> {
        let pairs = form_urlencoded::parse(request.query.as_bytes());
        let query = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs));
        query.map(Self).map_err(Error::bad_input)
    }

    #[cfg(feature = "schema")]
    fn describe(operation: &mut Operation<'_>) {
        operation.takes_query::<T>();
    }
}

/// A body that is an object.
pub(crate) struct Json<T>(pub(crate) T);

impl<T: DeserializeOwned + Described + 'static> Input for Json<T> {
    const BODY: Option<Body> = Some(Body::Json);

    fn read(request: &Request<'_>) -> Result<Self> {
        Body::Json.admit(request.body.len())?;
        // Serde would take a list for the fields in their order, which is no part of a route.
        if !request.body.trim_ascii_start().starts_with(b"{") {
            return Err(Error::bad_input("expected a JSON object"));
        }
        let mut text = serde_json::Deserializer::from_slice(request.body);
        let object = serde_path_to_error::deserialize(&mut text).map_err(Error::bad_input)?;
        text.end().map(|()| Self(object)).map_err(Error::bad_input)
    }

    #[cfg(feature = "schema")]
    fn describe(operation: &mut Operation<'_>) {
        operation.takes_json::<T>();
    }
}

/// A body that is a file. It stays in the request.
pub(crate) struct Upload;

impl Input for Upload {
    const BODY: Option<Body> = Some(Body::File);

    fn read(request: &Request<'_>) -> Result<Self> {
        Body::File.admit(request.body.len()).map_err(|refusal| request.about_body(refusal))?;
        Ok(Self)
    }

    #[cfg(feature = "schema")]
    fn describe(operation: &mut Operation<'_>) {
        operation.takes_file();
    }
}

impl<Q: Input, B: Input> Input for (Q, B) {
    const BODY: Option<Body> = B::BODY;

    fn read(request: &Request<'_>) -> Result<Self> {
        Ok((Q::read(request)?, B::read(request)?))
    }

    #[cfg(feature = "schema")]
    fn describe(operation: &mut Operation<'_>) {
        Q::describe(operation);
        B::describe(operation);
    }
}

/// What a route gives.
pub(crate) trait Output: 'static {
    fn respond(self) -> Response;

    #[cfg(feature = "schema")]
    fn describe(operation: &mut Operation<'_>);
}

impl<T: Serialize + Described + 'static> Output for T {
    fn respond(self) -> Response {
        Response::json(&self)
    }

    #[cfg(feature = "schema")]
    fn describe(operation: &mut Operation<'_>) {
        operation.gives_json::<T>();
    }
}

pub(crate) struct Svg {
    pub(crate) markup: String,
    pub(crate) cache_control: &'static str,
}

impl Output for Svg {
    fn respond(self) -> Response {
        Response::new("image/svg+xml", self.markup).with_header("cache-control", self.cache_control)
    }

    #[cfg(feature = "schema")]
    fn describe(operation: &mut Operation<'_>) {
        operation.gives_file("image/svg+xml");
    }
}

pub(crate) struct Pdf(pub(crate) Vec<u8>);

impl Output for Pdf {
    fn respond(self) -> Response {
        Response::new("application/pdf", self.0)
    }

    #[cfg(feature = "schema")]
    fn describe(operation: &mut Operation<'_>) {
        operation.gives_file("application/pdf");
    }
}
