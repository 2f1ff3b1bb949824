//! Graphs as edges, as each vertex's neighbours, or as an adjacency matrix.

use std::collections::{HashMap, HashSet};
use std::str::FromStr;

use mathgames_base::typed::{
    Hash, Line, Lines, Separator, Text, has_word, quoted, trim_separators,
};

use super::Noted;
use super::cells::mark_of;
use crate::{Graph, ParseError};

/// What spreadsheets and graph tools call the columns of a list of edges, with any digit after it.
const HEADERS: &str = "source target from to src dst node vertex room neighbour neighbor 始点 終点";
const DASHES: [char; 3] = ['-', '–', '—'];
const EXPECTED: &str =
    "expected an edge such as `a b`, a vertex's neighbours as `a: b c d`, or a title after #";

/// Which way the links of a graph's text go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Links {
    /// One way if they have arrows. Otherwise both ways, but a text that may mean one way is refused.
    #[default]
    Unstated,
    /// Both ways.
    Undirected,
    /// From the first vertex of a line, as a button, to the others, as lights.
    Directed,
}

/// A vertex, and then those that it is linked to.
struct Entry {
    line: usize,
    names: Vec<String>,
    /// Written with a colon or a dash, and so neither a header nor counts.
    is_marked: bool,
    /// It may name all of the vertex's neighbours, as an edge does not.
    is_list: bool,
}

impl FromStr for Graph {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text, Links::Unstated).map(|(graph, _)| graph)
    }
}

impl Graph {
    /// Reads a graph.
    ///
    /// # Errors
    ///
    /// The text is faulty, or can be read in two ways.
    pub fn read(text: &str, links: Links) -> Noted<Self> {
        let text = Text::new(text, Hash::Comment)?;
        let mut lines = text.lines();
        let mut notes = Vec::from_iter(titles(&mut lines).into_iter().map(Line::skipped));
        let has_arrows =
            links == Links::Unstated && lines.clone().any(|line| line.text.contains("->"));
        let plain = lines
            .clone()
            .find(|line| has_arrows && !line.text.contains("->") && entry(*line).names.len() > 1);
        if let Some(line) = plain {
            return Err(two_ways(line.number, "this link has no arrow, though others do"));
        }
        let links = if has_arrows { Links::Directed } else { links };
        let is_bracketed = lines.as_str().contains(['[', '(', '{']);
        let mut entries = match is_bracketed {
            true => bracketed(&lines)?,
            false => lines.map(entry).filter(|entry| !entry.names.is_empty()).collect(),
        };
        match is_matrix(&entries) {
            true => entries = matrix(&entries)?,
            false => settle(&mut entries).and_then(|()| check_first(&entries))?,
        }

        let mut index = HashMap::new();
        let names = entries.iter().flat_map(|entry| &entry.names);
        let mut names = Vec::from_iter(names.filter(|&name| index.insert(name, 0).is_none()));
        if names.is_empty() {
            return Err(ParseError::new(format!("found no graph: {EXPECTED}")));
        }
        if names.iter().all(|name| is_number(name)) {
            names.sort_by_key(|name| name.parse::<u64>().ok());
        }
        index.extend(names.iter().copied().zip(0..));
        let edges = entries.iter().flat_map(|Entry { names, .. }| {
            names[1..].iter().map(|neighbor| (index[&names[0]], index[neighbor]))
        });
        let graph = match links {
            Links::Directed => Self::directed(names.len(), edges),
            _ => Self::new(names.len(), edges),
        }?;
        if links == Links::Unstated {
            notes.extend(check_symmetry(&entries, names.len())?);
        }
        notes.extend(near_twins(&names));
        Ok((Self { names: names.into_iter().cloned().collect(), ..graph }, notes))
    }
}

fn is_number(name: &str) -> bool {
    name.parse::<u64>().is_ok()
}

fn names_in(text: &str) -> Vec<String> {
    let words = text.split("->").flat_map(|part| part.split("--"));
    let words = words.flat_map(|part| Separator::Any.split(part));
    words.filter(|word| !word.trim_matches(DASHES).is_empty()).map(Into::into).collect()
}

fn entry(Line { number, text }: Line<'_>) -> Entry {
    // A spreadsheet quotes a whole line that has a comma.
    let text = Some(text)
        .filter(|_| !text.contains(':'))
        .unwrap_or(trim_separators(text).trim_matches('"'));
    let list = text
        .split_once(':')
        .map(|(vertex, rest)| [vertex.trim_end_matches('"'), rest].map(names_in));
    let list = list.filter(|[vertex, _]| vertex.len() == 1);
    let is_marked =
        list.is_some() || text.contains("--") || text.contains("->") || text.contains(" - ");
    let (is_list, names) = (list.is_some(), list.map_or_else(|| names_in(text), |it| it.concat()));
    Entry { line: number, names, is_marked, is_list }
}

/// Takes prose above numbered vertices or a header, and a header whose names do not come again.
fn titles<'a>(lines: &mut Lines<'a>) -> Vec<Line<'a>> {
    let is_prose = |line: &Line<'_>| {
        let Entry { names, is_marked, .. } = entry(*line);
        let words = names.iter().take_while(|name| name.contains(char::is_alphabetic));
        words.count() > 2 && has_word(line.text) && !is_marked && !line.text.contains(['[', '{'])
    };
    let prose = lines.clone().take_while(is_prose).count();
    let mut rest = lines.clone().skip(prose).map(entry);
    let is_numbered =
        |entry: Entry| entry.names.iter().all(|name| name.split(DASHES).all(is_number));
    let count = match rest.clone().next() {
        Some(first) if first.names == ["u", "v"] && rest.clone().skip(1).all(is_numbered) => {
            prose + 1
        }
        Some(first) if is_header(&first) && rest.clone().nth(1).is_some() => {
            let is_vertex =
                rest.skip(1).flat_map(|it| it.names).any(|it| first.names.contains(&it));
            if is_vertex { 0 } else { prose + 1 }
        }
        Some(_) if prose > 0 && rest.all(is_numbered) => prose,
        _ => 0,
    };
    lines.take(count).collect()
}

fn is_header(Entry { names, is_marked, .. }: &Entry) -> bool {
    let is_listed = |name: &String| {
        let name = name.to_lowercase();
        HEADERS.split(' ').any(|header| header == name.trim_end_matches(['1', '2', '_', ' ', 's']))
    };
    !is_marked && names.len() == 2 && names.iter().all(is_listed)
}

/// A dictionary of each vertex's neighbours, a list of edges, or the rows of a matrix.
fn bracketed(lines: &Lines<'_>) -> Result<Vec<Entry>, ParseError> {
    let whole = lines.lists()?;
    let mut outer = &whole;
    let fault = |line| {
        ParseError::at(line, "expected edges as [(a, b), …], or neighbours as {a: [b, c], …}")
    };
    loop {
        match &outer.lists[..] {
            _ if !trim_separators(outer.tail).is_empty() => return Err(fault(outer.line)),
            [only] if !only.lists.is_empty() && !only.before.contains(',') => outer = only,
            _ => break,
        }
    }
    let entries = outer.lists.iter().map(|list| {
        let key = entry(Line { number: list.line, text: list.before });
        let is_sound = key.names.len() == usize::from(key.is_list) && list.lists.is_empty();
        let names = [key.names, names_in(list.text)].concat();
        let is_sound =
            is_sound && !list.text.contains([':', ';']) && (key.is_list || names.len() > 1);
        is_sound.then_some(Entry { names, is_marked: true, ..key }).ok_or_else(|| fault(list.line))
    });
    let entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
    let lists_back = |(vertex, entry): (usize, &Entry)| {
        let own = |name: &String| entries.get(name.parse::<usize>().ok()?);
        let is_back = |other: &Entry| other.names.contains(&vertex.to_string());
        entry.names.len() == 2
            && !entry.is_list
            && entry.names.iter().all(|it| own(it).is_some_and(is_back))
    };
    if entries.len() > 3 && entries.iter().enumerate().all(lists_back) {
        let cause = "these could be edges, or the neighbours of 0, 1 and so on: \
            write `a b` or `a: b c` on each line";
        return Err(ParseError::at(outer.line, cause));
    }
    Ok(entries)
}

/// Whether most lines are rows of bits that are no edges, so that a faulty matrix is still one.
fn is_matrix(entries: &[Entry]) -> bool {
    let is_row = |Entry { names, is_list, .. }: &&Entry| {
        let cells = &names[usize::from(*is_list)..];
        let is_long = match cells {
            [run] => !is_list && (run.len() > 2 || run.len() == entries.len()),
            _ => cells.len() > 2,
        };
        is_long
            && cells.iter().flat_map(|cell| cell.chars()).all(|c| "01.".contains(c))
            && (!is_list || cells.iter().all(|cell| cell.len() == 1))
    };
    entries.len() > 1 && 2 * entries.iter().filter(is_row).count() > entries.len()
}

fn matrix(rows: &[Entry]) -> Result<Vec<Entry>, ParseError> {
    let list = |(vertex, &Entry { line, ref names, .. }): (usize, &Entry)| {
        let cells: Option<String> = match &names[..] {
            [run] => Some(run.clone()),
            _ => names.iter().map(|name| mark_of(name)).collect(),
        };
        let is_sound = |it: &String| it.len() == rows.len() && it.chars().all(|c| "01".contains(c));
        let cause =
            || format!("expected a row of an adjacency matrix: {} times 0 or 1", rows.len());
        let cells = cells.filter(is_sound).ok_or_else(|| ParseError::at(line, cause()))?;
        let linked = [vertex].into_iter().chain(cells.match_indices('1').map(|(at, _)| at));
        let names = linked.map(|vertex| vertex.to_string()).collect();
        Ok(Entry { line, names, is_marked: true, is_list: true })
    };
    rows.iter().enumerate().map(list).collect()
}

/// Makes an edge of a lone `a-b` that is linked nowhere as a name, and refuses what is no entry.
fn settle(entries: &mut [Entry]) -> Result<(), ParseError> {
    let linked = entries.iter().filter(|entry| entry.names.len() > 1 || entry.is_list);
    let dashed = linked.flat_map(|entry| &entry.names).filter(|name| name.contains(DASHES));
    let dashed: HashSet<String> = dashed.cloned().collect();
    for Entry { line, names, is_marked, is_list } in entries {
        // `1-2` is always an edge, so it cannot stand beside another name.
        let is_edge = |name: &String| name.contains(DASHES) && name.split(DASHES).all(is_number);
        let mut is_sound =
            names.len() == 1 || !names.iter().any(|it| is_edge(it) || it.contains(':'));
        if let ([name], false) = (&names[..], *is_list)
            && !dashed.contains(name)
        {
            let is_plain = |c: char| c.is_alphanumeric() || "_.'#".contains(c);
            is_sound = name.split(DASHES).all(|end| !end.is_empty() && end.chars().all(is_plain));
            *is_marked = name.contains(DASHES);
            *names = name.split(DASHES).map(str::to_owned).collect();
        }
        if !is_sound || names.len() > 2 && !*is_list {
            return Err(ParseError::at(*line, EXPECTED));
        }
    }
    Ok(())
}

/// Refuses a first line that could as well be counts, a title or a header.
fn check_first(entries: &[Entry]) -> Result<(), ParseError> {
    let [first @ Entry { is_marked: false, .. }, rest @ ..] = entries else { return Ok(()) };
    let others: HashSet<&String> = rest.iter().flat_map(|entry| &entry.names).collect();
    let numbers = Vec::from_iter(first.names.iter().map(|name| name.parse::<usize>().ok()));
    let is_apart = first.names.iter().all(|name| !others.contains(name));
    let stands_out = others.iter().all(|name| is_number(name))
        || rest.first().is_some_and(is_header)
        || first.names.iter().any(|name| has_word(name));
    let what = match numbers[..] {
        _ if rest.is_empty() => return Ok(()),
        [Some(count)] if count >= others.len() || count == rest.len() => "a count",
        [Some(vertices), Some(edges)] if vertices >= others.len() && edges == rest.len() => {
            "the counts of vertices and edges"
        }
        [None] | [None, None] if is_apart && stands_out => "a title or a header",
        _ => return Ok(()),
    };
    let (vertex, neighbor) = (&first.names[0], first.names.get(1).map_or("", |name| name));
    let own = quoted(&format!("{vertex}: {neighbor}"));
    let cause = format!(
        "this could be {what}, or part of the graph: put # before it (and give each vertex \
         without an edge a line), or write it as {own}"
    );
    Err(ParseError::at(first.line, cause))
}

/// Refuses lists that differ on a link if every vertex has one, and otherwise notes that.
fn check_symmetry(entries: &[Entry], vertices: usize) -> Result<Option<String>, ParseError> {
    let lists = || entries.iter().filter(|entry| entry.is_list || entry.names.len() == 1);
    let owners: HashSet<_> = lists().map(|list| &list.names[0]).collect();
    let links = || lists().flat_map(|list| list.names[1..].iter().map(move |to| (list, to)));
    let listed: HashSet<_> = links().map(|(list, to)| (&list.names[0], to)).collect();
    let mut links = links().map(|(list, to)| (list.line, &list.names[0], to));
    let one_way = links.find(|&(_, from, to)| owners.contains(to) && !listed.contains(&(to, from)));
    let Some((line, from, to)) = one_way else { return Ok(None) };
    let [from, to] = [from, to].map(|name| quoted(name));
    let fact = format!("{from} lists {to}, but {to} does not list {from}");
    match owners.len() == vertices {
        true => Err(two_ways(line, &fact)),
        false => Ok(Some(format!("line {line}: {fact}; links go both ways without --directed"))),
    }
}

fn two_ways(line: usize, fact: &str) -> ParseError {
    let ways = "use --directed if a line says what its button changes, \
        or --undirected if every link goes both ways";
    ParseError::at(line, format!("{fact}: {ways}"))
}

/// A note on the first two names that differ only in case or in a final full stop.
fn near_twins(names: &[&String]) -> Option<String> {
    let mut seen = HashMap::new();
    names.iter().find_map(|name| {
        let twin = seen.insert(name.trim_end_matches('.').to_lowercase(), name)?;
        Some(format!("{twin:?} and {name:?} are taken as two vertices"))
    })
}
