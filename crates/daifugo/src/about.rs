//! What rules and their calls are named, and how they are described.

use serde::Serialize;

/// A text in English and in Japanese.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoWording"))]
pub struct Wording {
    /// In English.
    pub en: &'static str,
    /// In Japanese.
    pub ja: &'static str,
}

impl Wording {
    /// The two texts.
    pub const fn new(en: &'static str, ja: &'static str) -> Self {
        Self { en, ja }
    }
}

/// How a rule is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoAbout"))]
pub struct About {
    /// What actions, options and records call it: lower-case letters and hyphens.
    pub id: &'static str,
    /// Its place in the recorded match. A house rule has none.
    pub number: Option<u8>,
    /// Its usual name.
    pub name: Wording,
    /// What it does, in a line.
    pub summary: Wording,
    /// The id of a rule that must come before it.
    pub needs: Option<&'static str>,
}

impl About {
    /// A rule with no number, which needs no other.
    pub const fn new(id: &'static str, name: Wording, summary: Wording) -> Self {
        Self { id, number: None, name, summary, needs: None }
    }

    /// Gives it a number.
    #[must_use]
    pub const fn numbered(self, number: u8) -> Self {
        Self { number: Some(number), ..self }
    }

    /// Makes it need the rule with this id.
    #[must_use]
    pub const fn needing(self, id: &'static str) -> Self {
        Self { needs: Some(id), ..self }
    }

    /// The shortest way to type it: its number, or else its id.
    pub fn key(&self) -> String {
        self.number.map_or_else(|| self.id.to_owned(), |number| number.to_string())
    }
}

/// Something to say or do along with a play. In an action it is `+` and its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DaifugoCall"))]
pub struct Call {
    /// What actions call it: lower-case letters.
    pub id: &'static str,
    /// A sign that stands for it at a keyboard.
    pub mark: char,
    /// What is said or done.
    pub phrase: Wording,
    /// When it is due.
    pub when: Wording,
    /// Whether a play without it is wrong. If not, the play stands and its player spins.
    pub essential: bool,
}

impl Call {
    /// An essential call.
    pub const fn new(id: &'static str, mark: char, phrase: Wording, when: Wording) -> Self {
        Self { id, mark, phrase, when, essential: true }
    }

    /// Lets a play without it stand, at the price of a spin.
    #[must_use]
    pub const fn on_pain_of_a_spin(self) -> Self {
        Self { essential: false, ..self }
    }
}
