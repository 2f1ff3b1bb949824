//! The OpenAPI document, from the types of the routes.

use serde_json::{Value, json};

use crate::error::Refusal;
use crate::message::JSON;
use crate::rooms::describe_games;
use crate::schema::{Operation, Schemas};
use crate::{Method, Route};

const ABOUT: &str = "The routes of `mathgames serve`. docs/api.md has what they share. A snapshot's \
    `rules`, `view` and `events` depend on its game: `x-games` has their schemas, with those of the \
    rules that open a room, and of the reason for which the game refuses a move.";

/// Every route, with the schemas of its request and its answer, as an OpenAPI 3.1 document.
///
/// ```
/// let document = mathgames_api::openapi();
/// assert!(document["paths"]["/prime/verdict"]["post"]["requestBody"].is_object());
/// ```
pub fn openapi() -> Value {
    let (mut schemas, mut paths) = (Schemas::new(), json!({}));
    for route in Route::all() {
        let method = route.method().name().to_lowercase();
        paths[format!("/{}", route.path())][method] = entry(route, &mut schemas);
    }
    let games = describe_games(&mut schemas);
    let refusal = json!({
        "description": "A refusal.",
        "content": { JSON: { "schema": schemas.of_answer::<Refusal>() } },
    });
    json!({
        "openapi": "3.1.0",
        "info": { "title": "mathgames", "version": "1", "description": ABOUT },
        "servers": [{ "url": "http://localhost:8357/api/v1" }],
        "paths": paths,
        "components": {
            "schemas": schemas.into_named(),
            "responses": { "Refusal": refusal },
            "securitySchemes": { "seat": { "type": "http", "scheme": "bearer" } },
        },
        "x-games": games,
    })
}

fn entry(route: &Route, schemas: &mut Schemas) -> Value {
    let mut operation = Operation::new(route.path(), route.summary(), schemas);
    (route.describe)(&mut operation);
    let mut entry = operation.into_entry();
    if route.takes_token() {
        entry["security"] = match route.method() {
            Method::Get => json!([{ "seat": [] }, {}]),
            Method::Post => json!([{ "seat": [] }]),
        };
    }
    entry
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_types_share_a_name() {
        // The second would get a number, and which is second depends on the order of the routes.
        let document = openapi();
        let names = document["components"]["schemas"].as_object().unwrap().keys();
        let numbered: Vec<_> = names.filter(|name| name.ends_with(char::is_numeric)).collect();
        assert!(numbered.is_empty(), "give these a `schemars(rename)`: {numbered:?}");
    }
}
