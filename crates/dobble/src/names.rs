//! Lists of names, and when two names are the same.

use std::collections::HashMap;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::typed::cells::{self, Escapes, SEPARATORS};

/// Different names, read from a list with one on each line.
///
/// Blank lines are skipped, and a spreadsheet's quotes and trailing separators are taken off. A
/// list that is all on one line is split at its separators.
///
/// ```
/// let names: dobble::Names = "cat\n\nice cream,,\n\"Lee, Ann\"\n".parse()?;
/// assert_eq!(names.as_slice(), ["cat", "ice cream", "Lee, Ann"]);
/// assert!("cat\ndog\ncat".parse::<dobble::Names>().is_err());
/// # Ok::<(), dobble::NamesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(Vec<String>);

/// Why a text is not a list of [`Names`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NamesError {
    /// The text has no name in it.
    #[error("there are no names; write one on each line")]
    Empty,
    /// A name is there twice.
    #[error("line {line}: \"{name}\" is already on line {first_line}")]
    Duplicate {
        /// The name.
        name: String,
        /// Where it is first, counted from 1.
        first_line: usize,
        /// Where it is again.
        line: usize,
    },
}

impl Names {
    /// The names, in the order of the list.
    pub fn as_slice(&self) -> &[String] {
        &self.0
    }

    /// The names, in the order of the list.
    pub fn into_vec(self) -> Vec<String> {
        self.0
    }
}

impl FromStr for Names {
    type Err = NamesError;

    fn from_str(text: &str) -> Result<Self, NamesError> {
        let lines = cells::lines(text).map(|(number, line)| (number, cells::trim_separators(line)));
        let lines: Vec<(usize, &str)> = lines.filter(|(_, line)| !line.is_empty()).collect();
        let (mut names, mut line_of) = (Vec::new(), HashMap::new());
        for &(line, text) in &lines {
            let separator = SEPARATORS.into_iter().find(|&c| lines.len() == 1 && text.contains(c));
            for name in cells::split(text, separator.unwrap_or('\n'), Escapes::Doubled) {
                let name = name.into_owned();
                if let Some(first_line) = line_of.insert(identity(&name), line) {
                    return Err(NamesError::Duplicate { name, first_line, line });
                }
                names.push(name);
            }
        }
        if names.is_empty() { Err(NamesError::Empty) } else { Ok(Self(names)) }
    }
}

/// The same for names that differ only in how they were keyed in: full-width or half-width, an
/// accent apart or joined, one kind of space or another. Letter case does count.
pub(crate) fn identity(name: &str) -> String {
    let mut plain = String::with_capacity(name.len());
    for character in name.chars() {
        match character {
            '\u{ff00}'..='\u{ffef}' => plain.extend(character.nfkc()),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    if plain.is_ascii() { plain } else { plain.nfc().collect() }
}
