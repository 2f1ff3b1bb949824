//! Graphs with named vertices, read from a list of edges.

use std::collections::HashMap;
use std::str::FromStr;

use crate::board::check_size;
use crate::board::text::{is_blank, plain};
use crate::{Error, ParseError};

/// Column names that spreadsheets and graph tools put above a list of edges.
const HEADERS: [[&str; 2]; 4] =
    [["source", "target"], ["from", "to"], ["node1", "node2"], ["vertex1", "vertex2"]];

/// An undirected graph with a light on each vertex. Its boards are one row, in the vertices' order.
///
/// As text, each line is an edge (`a b`, `a,b` or `a -- b`), a vertex with its neighbours
/// (`a: b c`) or a lone vertex, and `#` starts a comment. Vertices are in numerical order if all
/// are numbers, and otherwise in order of first appearance.
///
/// ```
/// let graph: lightsout::Graph = "hall: kitchen study\nstudy attic".parse()?;
/// assert_eq!(graph.names(), ["hall", "kitchen", "study", "attic"]);
/// let rules = lightsout::Rules::graph(&graph, true);
/// assert_eq!(rules.changed_by(3, 0), [(2, 0), (3, 0)]);
/// # Ok::<(), lightsout::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    names: Vec<String>,
    pub(crate) neighbors: Vec<Vec<u32>>,
}

impl Graph {
    /// The graph of `edges` on the vertices `0..vertices`. A loop makes a vertex its own neighbour.
    ///
    /// # Errors
    ///
    /// There is no vertex, or there are more than [`Board::MAX_SIDE`](crate::Board::MAX_SIDE).
    ///
    /// # Panics
    ///
    /// An edge ends at no vertex.
    pub fn new(
        vertices: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        crate::error::within("vertices", vertices as u64, crate::Board::MAX_SIDE as u64)?;
        check_size(vertices, 1)?;
        let mut neighbors = vec![Vec::new(); vertices];
        for (a, b) in edges {
            neighbors[a].push(b as u32);
            neighbors[b].push(a as u32);
        }
        Ok(Self { names: (0..vertices).map(|vertex| vertex.to_string()).collect(), neighbors })
    }

    /// The vertices' names, in order.
    pub fn names(&self) -> &[String] {
        &self.names
    }
}

impl FromStr for Graph {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = plain(text);
        let lines =
            (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line)).map(|(number, line)| {
                let line = line.split('#').next().unwrap_or(line);
                (number, line, fields(line))
            });
        let mut lines: Vec<_> = lines.filter(|(.., fields)| !fields.is_empty()).collect();
        let is_number = |name: &&str| name.parse::<u64>().is_ok();
        let is_numeric = |(.., fields): &(_, _, Vec<&str>)| fields.iter().all(is_number);
        // Above numbered vertices, words can only be a title or a header.
        let first_numeric = lines.iter().position(is_numeric).unwrap_or(lines.len());
        let numbered = first_numeric < lines.len()
            && lines[first_numeric..].iter().all(is_numeric)
            && !lines[..first_numeric].iter().any(|(.., fields)| is_edge_to_number(fields));
        let header = lines.iter().take(3).position(|(.., fields)| is_header(fields));
        lines.drain(..if numbered { first_numeric } else { header.map_or(0, |at| at + 1) });

        let (mut names, mut index) = (Vec::new(), HashMap::new());
        for (number, line, fields) in &lines {
            let is_list =
                line.split_once(':').is_some_and(|(head, _)| self::fields(head).len() == 1);
            if fields.len() > 2 && !is_list || line.contains("->") {
                let cause =
                    "expected an edge such as `a b`, or a vertex's neighbours as `a: b c d`";
                return Err(ParseError::at(*number, cause));
            }
            names.extend(fields.iter().copied().filter(|&name| index.insert(name, 0).is_none()));
        }
        if names.is_empty() {
            return Err(ParseError::new(
                "found no graph: expected an edge such as `a b` on each line",
            ));
        }
        if numbered {
            names.sort_by_key(|name| name.parse::<u64>().ok());
        }
        index.extend(names.iter().copied().zip(0..));
        let edges = lines.iter().flat_map(|(.., fields)| {
            fields[1..].iter().map(|neighbor| (index[fields[0]], index[neighbor]))
        });
        let graph = Self::new(names.len(), edges)?;
        Ok(Self { names: names.into_iter().map(str::to_owned).collect(), ..graph })
    }
}

fn fields(line: &str) -> Vec<&str> {
    let fields =
        line.split([' ', '\t', ',', ';', ':', '|', '"']).flat_map(|field| field.split("--"));
    // `1-2` is an edge, and `north-east` a name.
    let fields = fields.flat_map(|field| {
        let is_numeric = field.chars().all(|c| c.is_ascii_digit() || c == '-');
        field.split(move |c| is_numeric && c == '-')
    });
    fields.filter(|field| !field.is_empty()).collect()
}

fn is_header(fields: &[&str]) -> bool {
    let has = |name: &&str| fields.iter().any(|field| field.eq_ignore_ascii_case(name));
    fields.len() == 2 && HEADERS.iter().any(|header| header.iter().all(has))
}

fn is_edge_to_number(fields: &[&str]) -> bool {
    fields.len() == 2 && fields.iter().any(|name| name.parse::<u64>().is_ok())
}
