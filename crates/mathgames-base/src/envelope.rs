//! The `format` and `version` with which every stored file begins.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ParseError;
use crate::typed::quoted;

/// A stored format. It serialises as `format` and `version`, and then the keys of its body.
///
/// ```
/// use mathgames_base::Envelope;
/// use serde_json::json;
///
/// const NOTE: Envelope = Envelope::new("mathgames-note", 1);
/// let file = serde_json::to_string(&NOTE.around(json!({"text": "hi"})))?;
/// assert_eq!(file, r#"{"format":"mathgames-note","version":1,"text":"hi"}"#);
/// assert_eq!(NOTE.open(file.parse()?)?, json!({"text": "hi"}));
/// assert!(NOTE.check_text(&file.replace('1', "2")).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Envelope<T = ()> {
    format: &'static str,
    version: u64,
    #[serde(skip)]
    author: Author,
    #[serde(flatten)]
    body: T,
}

/// Who else may have written a file.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Author {
    Nobody,
    Person,
    OtherProgram,
}

/// The two keys alone, so that a huge file never becomes a tree of values.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
struct Stamp {
    format: Value,
    version: Value,
}

impl Envelope {
    /// A format whose files must have both keys.
    pub const fn new(format: &'static str, version: u64) -> Self {
        Self { format, version, author: Author::Nobody, body: () }
    }

    /// Lets a person leave either key out.
    pub const fn or_typed(self) -> Self {
        Self { author: Author::Person, ..self }
    }

    /// Lets other programs' files in, with any `format` and `version` or none, but no other of ours.
    pub const fn or_foreign(self) -> Self {
        Self { author: Author::OtherProgram, ..self }
    }

    /// The document to write. `body` must serialise as an object.
    pub fn around<T>(self, body: T) -> Envelope<T> {
        Envelope { format: self.format, version: self.version, author: self.author, body }
    }

    /// The first three lines of a document that lays itself out.
    pub fn opening(self) -> String {
        format!("{{\n  \"format\": \"{}\",\n  \"version\": {},", self.format, self.version)
    }

    /// Checks a document.
    ///
    /// # Errors
    ///
    /// It is of another format or version.
    pub fn check(self, document: &Value) -> Result<(), ParseError> {
        self.check_keys(&document["format"], &document["version"])
    }

    /// Checks a document before its body is read, since a later version's may have any shape.
    ///
    /// # Errors
    ///
    /// It is no JSON object, or is of another format or version.
    pub fn check_text(self, json: &str) -> Result<(), ParseError> {
        let Stamp { format, version } = serde_json::from_str(json).map_err(ParseError::new)?;
        self.check_keys(&format, &version)
    }

    /// The body of a document: all but the two keys.
    ///
    /// # Errors
    ///
    /// It is of another format or version.
    pub fn open(self, mut document: Value) -> Result<Value, ParseError> {
        self.check(&document)?;
        if let Some(keys) = document.as_object_mut() {
            keys.retain(|key, _| key != "format" && key != "version");
        }
        Ok(document)
    }

    /// Reads a file that gathers results as they come, and may have none yet.
    ///
    /// # Errors
    ///
    /// It is neither blank nor a sound document of this format and version.
    pub fn read_or_default<T: DeserializeOwned + Default>(
        self,
        text: &str,
    ) -> Result<T, ParseError> {
        if text.trim().is_empty() {
            return Ok(T::default());
        }
        T::deserialize(self.open(text.parse().map_err(ParseError::new)?)?).map_err(ParseError::new)
    }

    /// Checks the values of the two keys, which are null where they are left out.
    ///
    /// # Errors
    ///
    /// They name another format or version.
    pub fn check_keys(self, format: &Value, version: &Value) -> Result<(), ParseError> {
        let Self { format: name, version: known, author, .. } = self;
        let is_ours = format.as_str().is_some_and(|it| it.starts_with("mathgames-"));
        if author == Author::OtherProgram && !is_ours {
            return Ok(());
        }
        let is_excused = |key: &Value| key.is_null() && author == Author::Person;
        if format != name && !is_excused(format) {
            let found = format.as_str().map(|it| format!(" but {}", quoted(it)));
            let cause = format!("its \"format\" is not \"{name}\"{}", found.unwrap_or_default());
            return Err(ParseError::new(cause));
        }
        // A spreadsheet may export 1 as `1.0` or `"1"`.
        let number = version.as_f64().or_else(|| version.as_str()?.trim().parse().ok());
        let found = match number {
            _ if is_excused(version) || number == Some(known as f64) => return Ok(()),
            Some(other) => format!("it has version {other} of {name}"),
            None => "it has no number for \"version\"".to_owned(),
        };
        Err(ParseError::new(format!("{found}, and this program reads version {known}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_author_is_let_off_only_what_it_may_leave_out() {
        let own = Envelope::new("mathgames-a", 1);
        for (text, expected) in [
            (r#"{"format": "mathgames-a", "version": 1, "more": [1]}"#, [true, true, true]),
            (r#"{"format": "mathgames-a", "version": "1.0"}"#, [true, true, true]),
            (r#"{"format": "mathgames-a", "version": 2}"#, [false, false, false]),
            (r#"{"format": "mathgames-a", "version": [1]}"#, [false, false, false]),
            (r#"{"format": "mathgames-b", "version": 1}"#, [false, false, false]),
            (r#"{"format": "mathgames-a"}"#, [false, true, false]),
            (r#"{"format": "theirs", "version": 1}"#, [false, false, true]),
            (r#"{"version": 2}"#, [false, false, true]),
            ("{}", [false, true, true]),
        ] {
            let all = [own, own.or_typed(), own.or_foreign()];
            assert_eq!(all.map(|it| it.check_text(text).is_ok()), expected, "{text}");
            assert_eq!(all.map(|it| it.check(&text.parse().unwrap()).is_ok()), expected, "{text}");
        }
    }
}
