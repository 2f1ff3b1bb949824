//! The schemas of types, and the entry that they make for a route.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};
use tabletop::Game;

use crate::message::JSON;

/// A type may be read more loosely than it is written. So only answers have named schemas, and each
/// request has its own in place.
pub(crate) struct Schemas {
    requests: SchemaGenerator,
    answers: SchemaGenerator,
}

impl Schemas {
    pub(crate) fn new() -> Self {
        let mut settings = SchemaSettings::draft2020_12().with_transform(RecursiveTransform(tidy));
        settings.definitions_path = "/components/schemas".into();
        let requests = settings.clone().for_deserialize().with(|it| it.inline_subschemas = true);
        Self { requests: requests.into(), answers: settings.for_serialize().into() }
    }

    fn of_request<T: JsonSchema>(&mut self) -> Value {
        schema_of::<T>(&mut self.requests)
    }

    pub(crate) fn of_answer<T: JsonSchema>(&mut self) -> Value {
        schema_of::<T>(&mut self.answers)
    }

    /// The named schemas of all the answers so far.
    pub(crate) fn into_named(mut self) -> Map<String, Value> {
        self.answers.take_definitions(true)
    }

    pub(crate) fn of_game<G, View: JsonSchema>(&mut self) -> Value
    where
        G: Game<Event: JsonSchema, Refusal: JsonSchema> + JsonSchema,
    {
        json!({
            "opening": self.of_request::<G>(),
            "rules": self.of_answer::<G>(),
            "view": self.of_answer::<View>(),
            "event": self.of_answer::<G::Event>(),
            "refusal": self.of_answer::<G::Refusal>(),
        })
    }
}

fn schema_of<T: JsonSchema>(generator: &mut SchemaGenerator) -> Value {
    let mut schema = generator.subschema_for::<T>();
    generator.transforms_mut().for_each(|transform| transform.transform(&mut schema));
    schema.to_value()
}

/// Takes out what concerns only Rust: the widths of numbers, and the examples and links of rustdoc.
fn tidy(schema: &mut Schema) {
    schema.remove("format");
    if let Some(Value::String(text)) = schema.get_mut("description") {
        let prose = text.split("\n\n```").next().unwrap_or_default();
        *text = without_links(prose).replace("`None`", "`null`");
    }
}

/// Turns `[words](path)` into `words`, and ``[`name`]`` into `` `name` ``.
fn without_links(text: &str) -> String {
    let mut pieces = text.split('[');
    let head = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(head, |done, piece| {
        let (name, rest) = piece.split_once(']').unwrap_or_default();
        match rest.strip_prefix('(').and_then(|path| path.split_once(')')) {
            Some((_, after_path)) => done + name + after_path,
            None if name.starts_with('`') && name.ends_with('`') => done + name + rest,
            None => done + "[" + piece,
        }
    })
}

/// A route's entry, as its types fill it in.
pub(crate) struct Operation<'a> {
    schemas: &'a mut Schemas,
    parameters: Vec<Value>,
    entry: Value,
}

impl<'a> Operation<'a> {
    /// It refuses as every route does, and has a parameter for the `{braces}` in its path.
    pub(crate) fn new(path: &str, summary: &str, schemas: &'a mut Schemas) -> Self {
        let part = path.split(['{', '}']).nth(1).map(|name| {
            json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } })
        });
        let entry = json!({
            "tags": [path.split('/').next()],
            "description": summary,
            "responses": { "default": { "$ref": "#/components/responses/Refusal" } },
        });
        Self { schemas, parameters: Vec::from_iter(part), entry }
    }

    pub(crate) fn into_entry(mut self) -> Value {
        if !self.parameters.is_empty() {
            self.entry["parameters"] = self.parameters.into();
        }
        self.entry
    }

    pub(crate) fn takes_query<T: JsonSchema>(&mut self) {
        let query = self.schemas.of_request::<T>();
        let required = query["required"].as_array().cloned().unwrap_or_default();
        for (name, schema) in query["properties"].as_object().unwrap_or(&Map::new()) {
            let required = required.iter().any(|key| key == name);
            let parameter =
                json!({ "name": name, "in": "query", "required": required, "schema": schema });
            self.parameters.push(parameter);
        }
    }

    pub(crate) fn takes_json<T: JsonSchema>(&mut self) {
        let content = json!({ JSON: { "schema": self.schemas.of_request::<T>() } });
        self.entry["requestBody"] = json!({ "required": true, "content": content });
    }

    pub(crate) fn takes_file(&mut self) {
        let content = json!({ "application/octet-stream": {} });
        self.entry["requestBody"] = json!({ "required": true, "content": content });
    }

    pub(crate) fn gives_json<T: JsonSchema>(&mut self) {
        let content = json!({ JSON: { "schema": self.schemas.of_answer::<T>() } });
        self.entry["responses"]["200"] =
            json!({ "description": "The answer.", "content": content });
    }

    pub(crate) fn gives_file(&mut self, kind: &str) {
        self.entry["responses"]["200"] =
            json!({ "description": "A file.", "content": { kind: {} } });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_become_their_names() {
        assert_eq!(without_links("a [`B`], [c](Self::c) (`[[d]]`)"), "a `B`, c (`[[d]]`)");
    }
}
