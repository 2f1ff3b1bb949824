#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
pub mod cli;
mod layout;

pub use cardprint::{Pages, Paper, Studio};
pub use layout::Layout;
pub use mathgames_base::Language;
use mathgames_base::svg::Element;

/// The most puzzles in one file.
pub const MAX_PUZZLES: usize = 500;

/// A drawing under its title.
#[derive(Clone, Debug)]
pub struct Figure {
    /// Any text.
    pub title: String,
    /// Black on white, from the origin to `size`. Its text may have only digits and Latin letters.
    pub drawing: Element,
    /// Its width and height, in any unit; in mm if it is one of a sheet's [steps](Worksheet::has_steps).
    pub size: [f32; 2],
    /// Words below it, which may have several lines.
    pub note: String,
}

/// What is to be printed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Worksheet {
    /// That of all its words.
    pub language: Language,
    /// At the top of each page.
    pub title: String,
    /// Below the title, on each page of puzzles.
    pub instructions: String,
    /// Below the title, on each page of answers.
    pub key: String,
    /// These come first.
    pub puzzles: Vec<Figure>,
    /// These begin a new page.
    pub answers: Vec<Figure>,
    /// Whether the figures are the steps of one exercise, which stand one below another.
    pub has_steps: bool,
}

impl Worksheet {
    /// A sheet with no puzzles yet.
    pub fn new(language: Language, title: &str, instructions: &str) -> Self {
        let (title, instructions, key) = (title.to_owned(), instructions.to_owned(), String::new());
        let (puzzles, answers) = (Vec::new(), Vec::new());
        Self { language, title, instructions, key, puzzles, answers, has_steps: false }
    }
}

/// Why there are no sheets.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are so many puzzles.
    #[error("a file of sheets holds up to {MAX_PUZZLES} puzzles, not {0}")]
    TooMany(usize),
    /// The puzzle is of a kind that has no sheet, for this reason.
    #[error("{0}")]
    Unsuited(String),
    /// A title cannot be set, or the PDF cannot be written.
    #[error(transparent)]
    Printing(#[from] cardprint::Error),
}

/// Checks that a file can hold so many puzzles, before the work of making them.
fn check_count(puzzles: usize) -> Result<(), Error> {
    if puzzles > MAX_PUZZLES { Err(Error::TooMany(puzzles)) } else { Ok(()) }
}
