//! A route: its address, how heavy it is, and the function that answers it.

use std::fmt;

use percent_encoding::percent_decode_str;

use crate::call::{Call, Weight};
use crate::error::{Code, Error, Result};
use crate::extract::{Input, Output};
#[cfg(feature = "schema")]
use crate::schema::Operation;
use crate::{Body, Method, Response};

type Handler = dyn Fn(&Call<'_>) -> Result<Response> + Send + Sync;

/// One method on one path.
pub struct Route {
    method: Method,
    path: &'static str,
    about: &'static str,
    weight: Option<Weight>,
    body: Option<Body>,
    takes_token: bool,
    handler: Box<Handler>,
    #[cfg(feature = "schema")]
    pub(crate) describe: fn(&mut Operation<'_>),
}

impl Route {
    pub(crate) fn get<I: Input, O: Output>(
        path: &'static str,
        handler: fn(&Call<'_>, I) -> Result<O>,
    ) -> Self {
        Self {
            method: Method::Get,
            path,
            about: "",
            weight: None,
            body: I::BODY,
            takes_token: false,
            handler: Box::new(move |call| handler(call, I::read(call.request)?).map(O::respond)),
            #[cfg(feature = "schema")]
            describe: |operation| {
                I::describe(operation);
                O::describe(operation);
            },
        }
    }

    pub(crate) fn post<I: Input, O: Output>(
        path: &'static str,
        handler: fn(&Call<'_>, I) -> Result<O>,
    ) -> Self {
        Self { method: Method::Post, ..Self::get(path, handler) }
    }

    /// Says what it is for, in the reference.
    pub(crate) fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    pub(crate) fn weighing(self, weight: Weight) -> Self {
        Self { weight: Some(weight), ..self }
    }

    pub(crate) fn with_token(self) -> Self {
        Self { takes_token: true, ..self }
    }

    pub(crate) fn find_among<'a>(
        routes: &'a [Self],
        method: Option<Method>,
        path: &str,
    ) -> Result<&'a Self, Response> {
        let here = || routes.iter().filter(|route| route.part_of(path).is_some());
        here().find(|route| Some(route.method) == method).ok_or_else(|| {
            let allowed: Vec<_> = here().map(|route| route.method.name()).collect();
            if allowed.is_empty() {
                return Error::new(Code::NotFound, "there is no such route").into();
            }
            let refusal = Error::new(Code::WrongMethod, "this route does not take that method");
            Response::from(refusal).with_header("allow", allowed.join(","))
        })
    }

    /// Its method.
    pub fn method(&self) -> Method {
        self.method
    }

    /// Its path, in which one step may be in `{braces}`.
    pub fn path(&self) -> &'static str {
        self.path
    }

    /// What it is for.
    pub fn summary(&self) -> &'static str {
        self.about
    }

    /// The work that every request takes. A route with none may still find that one needs some.
    pub fn weight(&self) -> Option<Weight> {
        self.weight
    }

    /// The body that it reads.
    pub fn body(&self) -> Option<Body> {
        self.body
    }

    /// Whether it reads the token of a seat.
    pub fn takes_token(&self) -> bool {
        self.takes_token
    }

    /// What `path` has in place of the braces, or `None` if it is not this route's.
    pub(crate) fn part_of(&self, path: &str) -> Option<String> {
        let Some((before, rest)) = self.path.split_once('{') else {
            return (path == self.path).then(String::new);
        };
        let part = path.strip_prefix(before)?.strip_suffix(rest.split_once('}')?.1)?;
        let is_one_step = !part.is_empty() && !part.contains('/');
        is_one_step.then(|| percent_decode_str(part).decode_utf8_lossy().into_owned())
    }

    pub(crate) fn answer(&self, call: &Call<'_>) -> Result<Response> {
        self.weight.map_or(Ok(()), |weight| call.take_turn(weight))?;
        (self.handler)(call)
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.method.name(), self.path)
    }
}
