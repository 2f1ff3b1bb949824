//! The facts of the Answer Set Programming competitions, in which (1, 1) is the north-west corner.

use crate::{Board, Cell, Direction, ParseError, Puzzle, Robot};

/// The name and the arguments of each fact. Comments and rules are passed over.
fn facts(text: &str) -> Vec<(String, Vec<String>)> {
    let code =
        String::from_iter(text.lines().flat_map(|line| {
            line.chars().take_while(|&c| c != '%').filter(|c| !c.is_whitespace())
        }));
    let fact = |statement: &str| {
        let (name, arguments) =
            statement.strip_suffix(')')?.split_once('(').filter(|_| !statement.contains(':'))?;
        Some((name.to_owned(), arguments.split(',').map(str::to_owned).collect()))
    };
    code.replace("1..", "").split('.').filter_map(fact).collect()
}

pub(super) fn are_in(text: &str) -> bool {
    text.contains("pos(") && facts(text).iter().any(|(name, _)| name == "pos")
}

pub(super) fn read(text: &str) -> Result<Puzzle, ParseError> {
    let facts = facts(text);
    let all = |wanted: &'static str| {
        facts
            .iter()
            .filter(move |it| it.0 == wanted)
            .map(|it| Vec::from_iter(it.1.iter().map(String::as_str)))
    };
    let wrong = |name: &str, parts: &[&str]| {
        ParseError::new(format!("cannot read the fact {name}({})", parts.join(",")))
    };
    let cell = |x: &str, y: &str| {
        Cell::new(
            x.parse::<usize>().ok()?.checked_sub(1)?,
            y.parse::<usize>().ok()?.checked_sub(1)?,
        )
    };
    let constant = |name: &str| {
        let code = text.replace(' ', "");
        code.split_once(&format!("#const{name}="))?.1.split('.').next()?.parse().ok()
    };
    let side = all("dim").filter_map(|it| it[0].parse().ok().or_else(|| constant(it[0]))).max();
    let side = side
        .ok_or_else(|| ParseError::new("the facts need the size of the board, as in dim(1..16)"))?;
    let mut board = Board::new(side, side)?;
    for parts in all("barrier") {
        let is_named = |way: &Direction| {
            parts[2..] == [way.name()]
                || parts[2..] == <[isize; 2]>::from(way.offset()).map(|it| it.to_string())
        };
        let wall = (parts.len() > 2)
            .then(|| cell(parts[0], parts[1]).zip(Direction::ALL.into_iter().find(is_named)))
            .flatten();
        let (cell, side) = wall.ok_or_else(|| wrong("barrier", &parts))?;
        board.add_wall(cell, side)?;
    }
    let placed = |name: &'static str| {
        let read = |parts: Vec<&str>| match parts[..] {
            [color, x, y] => Robot::named(color).zip(cell(x, y)).ok_or_else(|| wrong(name, &parts)),
            _ => Err(wrong(name, &parts)),
        };
        all(name).map(read).collect::<Result<Vec<_>, _>>()
    };
    let (mut robots, targets) = (placed("pos")?, placed("target")?);
    robots.sort_unstable();
    if !robots.iter().map(|it| &it.0).eq(Robot::ALL.iter().take(robots.len())) {
        return Err(ParseError::new(
            "the robots must be the first few of red, green, blue, yellow and purple, each once",
        ));
    }
    let [(owner, target)] = targets[..] else {
        return Err(ParseError::new("expected one fact such as target(red,5,2)"));
    };
    Ok(Puzzle::new(board, &Vec::from_iter(robots.iter().map(|it| it.1)), target, Some(owner))?)
}
