//! The file of `--from`: a set a line, a table with a column `set`, or the JSON of `find` or `period`.

use std::path::Path;

use anyhow::{Context as _, ensure};
use cli_kit::{Input, Result};
use serde::Deserialize;

use crate::{Set, SetError};

const LARGEST_FILE: u64 = 64 << 20;

pub(super) fn read(path: &Path) -> Result<Vec<Set>> {
    let input = Input::read(path, LARGEST_FILE)?;
    parse(input.text()).with_context(|| input.name().to_owned())
}

fn parse(text: &str) -> Result<Vec<Set>> {
    let is_json =
        text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let sets = if is_json { from_json(text)? } else { from_lines(text)? };
    ensure!(!sets.is_empty(), "there are no sets in it; write one on each line, like 3,7,8");
    Ok(sets)
}

fn from_json(text: &str) -> Result<Vec<Set>> {
    #[derive(Deserialize)]
    struct Document {
        #[serde(default)]
        sets: Vec<Vec<u64>>,
        #[serde(default)]
        results: Vec<Row>,
    }
    #[derive(Deserialize)]
    struct Row {
        set: Set,
    }
    let Document { sets, results } = serde_json::from_str(text)?;
    let sets = sets.into_iter().map(|moves| Ok(Set::new(moves)?));
    sets.chain(results.into_iter().map(|row| Ok(row.set))).collect()
}

fn from_lines(text: &str) -> Result<Vec<Set>> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<&str> =
        text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or(line)).collect();
    let header =
        lines.iter().enumerate().find_map(|(index, line)| Some((index + 1, Layout::of(line)?)));
    // With no header, the lines before the first digit are a title.
    let titles = lines.iter().take_while(|line| !line.contains(char::is_numeric)).count();
    let (above, layout) = header.unwrap_or((titles, Layout::WholeLine));
    let mut sets = Vec::new();
    for (number, line) in (1..).zip(lines).skip(above) {
        let set = layout.set_in(line).with_context(|| format!("line {number}"))?;
        sets.extend(set);
    }
    Ok(sets)
}

/// Where on a line its set is.
#[derive(Clone, Copy)]
enum Layout {
    WholeLine,
    Column { delimiter: u8, index: usize, columns: usize },
}

impl Layout {
    /// `None` unless `line` is a header with a column `set`.
    fn of(line: &str) -> Option<Self> {
        line.to_ascii_lowercase().contains("set").then_some(())?;
        b",;\t|".iter().find_map(|&delimiter| {
            let names = cells(line, delimiter);
            let index = names.iter().position(|name| name.eq_ignore_ascii_case("set"))?;
            let is_alone = names.iter().filter(|name| !name.is_empty()).count() == 1;
            Some(if is_alone {
                Self::WholeLine
            } else {
                Self::Column { delimiter, index, columns: names.len() }
            })
        })
    }

    /// `None` for an empty row.
    fn set_in(self, line: &str) -> Result<Option<Set>> {
        let text = match self {
            Self::WholeLine => line.replace('"', " "),
            Self::Column { delimiter, index, columns } => {
                let cells = cells(line, delimiter);
                let is_aligned = cells.iter().skip(columns).all(str::is_empty);
                ensure!(is_aligned, "there are more cells than headings; put the set in quotes");
                cells.get(index).unwrap_or_default().to_owned()
            }
        };
        match text.trim_matches([',', ';', ' ', '\t']).parse() {
            Err(SetError::Empty) => Ok(None),
            set => Ok(Some(set?)),
        }
    }
}

fn cells(line: &str, delimiter: u8) -> csv::StringRecord {
    let mut reader = csv::ReaderBuilder::new();
    let reader =
        reader.has_headers(false).delimiter(delimiter).trim(csv::Trim::All).buffer_capacity(256);
    reader.from_reader(line.as_bytes()).records().next().and_then(Result::ok).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_a_list_gives_the_same_sets() {
        let expected = [Set::of_valid([3, 7, 8]), Set::of_valid([1, 2])];
        for text in [
            "3,7,8\n1..2",
            "# mine\r\n{3, 7, 8}  # short\r\n\r\n１、２\r\n",
            "3;7;8\r;;\r1;2;\r",
            "\"3,7,8\",\n\"1,2\",\n",
            "Set\n3,7,8\n1,2\n",
            "My feathers\n\n3,7,8\n1,2\n",
            "My sets,,\ns,set,period\n1,\"3,7,8\",5\n,,\n2,\"1,2\",3\n",
            "set\tperiod\n3,7,8\t5\n1,2\t3\n",
            r#"{ "sets": [[3, 7, 8], [1, 2]] }"#,
            r#"{"results": [{"set": "3,7,8"}, {"set": "1,2"}]}"#,
        ] {
            assert_eq!(parse(text).unwrap(), expected, "{text:?}");
        }
    }

    #[test]
    fn a_doubtful_line_is_named() {
        for text in ["1,2\n3,x", "set,period\n3,7,8,5"] {
            assert!(format!("{:#}", parse(text).unwrap_err()).starts_with("line 2: "), "{text:?}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded())]
        #[test]
        fn no_list_panics(text in "(set|[0-9,;\"{}.#\t\r\né]){0,24}") {
            assert!(parse(&text).iter().all(|sets| !sets.is_empty()));
        }
    }
}
