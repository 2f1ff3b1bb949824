//! Reads drawn boards: the kind that a puzzle prints, and the kind ruled with `+---+`.

use mathgames_base::typed::Line;

use super::drawing::{ANY_TARGET, BLOCKED, TARGET};
use crate::{Board, Cell, Deflector, Direction, ParseError, Puzzle, Robot, Slant};

/// The colours that other editions give their robots, with the letters that drawings have for them.
const OTHER_COLOURS: [(&str, char); 3] = [("violet", 'V'), ("silver", 'S'), ("black", 'K')];
/// These may mean a wall, a target or an empty cell, and so are never robots.
const DOUBTFUL_LETTERS: &str = "ILOTWX";

/// Whether a line is the top of a drawing, or runs between two rows of a ruled one.
pub(super) fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let ruled = line.starts_with('+') && line.chars().all(|c| "+- ".contains(c));
    ruled || (line.len() > 1 && line.chars().all(|c| c == '_'))
}

/// Whether a line is a row of cells, perhaps after its number.
pub(super) fn is_row(line: &str) -> bool {
    line.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_digit()).starts_with('|')
}

/// What follows `Goal:`, in lower case. A line with a looser label, such as `Target robot = blue` or
/// `Goal blue`, is a goal only if it reads as one, since it may be a title.
pub(super) fn goal(line: &str) -> Option<String> {
    let line = line.trim().to_lowercase();
    let (label, words) = line.split_at(line.find(|c: char| !c.is_alphabetic())?);
    let is_goal = ["goal", "target"].contains(&label);
    if is_goal && let Some(words) = words.trim_start().strip_prefix(':') {
        return Some(words.to_owned());
    }
    let says = |goal: Goal| goal.robot.is_some() || (is_goal && goal.cell.is_some());
    ((is_goal || label == "robot") && Goal::read(words).is_ok_and(says)).then(|| words.to_owned())
}

/// A line from its west edge on.
fn inside(line: &str) -> Vec<char> {
    line.trim_end().chars().skip_while(|c| !"|+".contains(*c)).collect()
}

/// Reads the rules and rows of one drawing, of which the first is its top, and its `Goal:` line. If
/// that picks none of several targets, there is a puzzle for each.
pub(super) fn read(
    lines: &[Line<'_>],
    goal: Option<(usize, String)>,
    notes: &mut Vec<String>,
) -> Result<Vec<Puzzle>, ParseError> {
    let Line { number: first, text: top } = lines[0];
    let ruled = top.contains('+');
    // Where the walls between columns may stand, from the west edge to the east.
    let posts: Vec<usize> = if ruled {
        inside(top).iter().enumerate().filter(|&(_, &c)| c == '+').map(|(at, _)| at).collect()
    } else {
        (0..=inside(lines[1].text).len() / 4).map(|x| 4 * x).collect()
    };
    let height = lines.iter().filter(|line| is_row(line.text)).count();
    let board =
        Board::new(posts.len() - 1, height).map_err(|error| ParseError::at(first, error))?;
    let mut sketch = Sketch {
        board,
        posts,
        letters: Vec::new(),
        stars: Vec::new(),
        for_any: Vec::new(),
        diagonals: Vec::new(),
    };
    let mut rows = 0;
    for &Line { number, text: line } in &lines[1..] {
        let read = if is_row(line) {
            rows += 1;
            sketch.row(rows - 1, &inside(line))
        } else {
            sketch.floor(rows, &inside(line))
        };
        read.map_err(|cause| ParseError::at(number, cause))?;
    }
    let Line { number: last, text: bottom } = lines[lines.len() - 1];
    let closed = |x: &[usize]| inside(bottom)[x[0]..x[1]].iter().any(|c| "-_".contains(*c));
    if inside(bottom).len() <= sketch.east_edge() || !sketch.posts.windows(2).all(closed) {
        return Err(ParseError::at(last, "the drawing ends without its bottom edge"));
    }
    let goal = match goal {
        Some((line, words)) => Goal::read(&words).map_err(|cause| ParseError::at(line, cause))?,
        None => Goal::default(),
    };
    let mut note = |text| notes.push(format!("In the drawing at line {first}, {text}."));
    sketch.finish(&goal, &mut note).map_err(|cause| ParseError::at(first, cause))
}

/// What a `Goal:` line says.
#[derive(Default)]
struct Goal {
    /// Its letter in the drawing. `Some(None)` is any robot.
    robot: Option<Option<char>>,
    cell: Option<Cell>,
    ricochet_rule: bool,
}

impl Goal {
    fn read(words: &str) -> Result<Self, String> {
        let mut goal = Self::default();
        for word in words.split(|c: char| c.is_whitespace() || ",.;:=->→()".contains(c)) {
            match word {
                "" | "to" | "the" | "robot" | "rule" | "*" => {}
                "any" => goal.robot = Some(None),
                "ricochet" => goal.ricochet_rule = true,
                _ => match (letter_named(word), word.parse()) {
                    (Some(robot), _) => goal.robot = Some(Some(robot)),
                    (None, Ok(cell)) => goal.cell = Some(cell),
                    (None, Err(_)) => {
                        return Err(format!(
                            "{word:?} has no place in a goal such as \"Goal: red to c5\""
                        ));
                    }
                },
            }
        }
        Ok(goal)
    }
}

fn is_robot(mark: char) -> bool {
    mark.is_ascii_alphabetic() && !DOUBTFUL_LETTERS.contains(mark.to_ascii_uppercase())
}

/// The capital of the robot that a colour or a letter names.
fn letter_named(word: &str) -> Option<char> {
    let other = OTHER_COLOURS.iter().find(|(name, _)| *name == word).map(|&(_, letter)| letter);
    let letter = word.parse().ok().filter(|&letter| is_robot(letter));
    Robot::named(word).map(Robot::letter).or(other).or(letter).map(|c| c.to_ascii_uppercase())
}

/// A drawing, as far as it is read.
struct Sketch {
    board: Board,
    posts: Vec<usize>,
    letters: Vec<(char, Cell)>,
    stars: Vec<Cell>,
    /// Other targets that any robot may take.
    for_any: Vec<Cell>,
    diagonals: Vec<(Cell, Slant)>,
}

impl Sketch {
    fn east_edge(&self) -> usize {
        self.posts[self.board.width()]
    }

    fn row(&mut self, y: usize, row: &[char]) -> Result<(), String> {
        let edge = self.east_edge();
        if row.get(edge) != Some(&'|') || row[edge + 1..].contains(&'|') {
            return Err(format!("the row must end with a | {edge} columns after its first"));
        }
        if goal(&String::from_iter(&row[edge + 1..])).is_some() {
            return Err("put the goal on a line of its own, under the drawing".to_owned());
        }
        for x in 0..self.board.width() {
            let (cell, east) = (Cell::at(x, y), self.posts[x + 1]);
            match row[east] {
                '|' => self.board.build(cell, Direction::East),
                ' ' | '_' | ':' => {}
                other => return Err(format!("{other:?} stands between two cells, east of {cell}")),
            }
            for &mark in &row[self.posts[x] + 1..east] {
                match mark {
                    ' ' | '.' | '·' | '0'..='9' | '←'..='↓' => {}
                    '_' => self.board.build(cell, Direction::South),
                    BLOCKED => {
                        Direction::ALL.into_iter().for_each(|side| self.board.build(cell, side))
                    }
                    TARGET => self.stars.push(cell),
                    ANY_TARGET => self.for_any.push(cell),
                    '/' => self.diagonals.push((cell, Slant::Rising)),
                    '\\' => self.diagonals.push((cell, Slant::Falling)),
                    '|' => return Err(format!("a | stands inside {cell}, and not between cells")),
                    _ if is_robot(mark) => self.letters.push((mark, cell)),
                    _ => {
                        return Err(format!(
                            "{mark:?} at {cell} is no robot (RGBYP) or target (*)"
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    /// Reads the rule under the first `rows` rows.
    fn floor(&mut self, rows: usize, rule: &[char]) -> Result<(), String> {
        let y = rows.checked_sub(1).ok_or("expected a row of cells, which begins with |")?;
        if (0..rule.len()).any(|at| rule[at] == '+' && !self.posts.contains(&at)) {
            return Err("a + is not in line with those of the top edge".to_owned());
        }
        for x in 0..self.board.width() {
            if rule.iter().take(self.posts[x + 1]).skip(self.posts[x] + 1).any(|&c| c == '-') {
                self.board.build(Cell::at(x, y), Direction::South);
            }
        }
        Ok(())
    }

    fn finish(mut self, goal: &Goal, note: &mut dyn FnMut(String)) -> Result<Vec<Puzzle>, String> {
        let (mut runner, mut diagonals) = (goal.robot, Vec::new());
        for (cell, slant) in self.diagonals {
            let letter = self.letters.extract_if(.., |it| it.1 == cell).next();
            let (letter, _) = letter.ok_or_else(|| {
                format!("the deflector at {cell} needs the letter of its colour, as in /r")
            })?;
            diagonals.push((cell, slant, letter.to_ascii_uppercase()));
        }
        // With no star, one small letter among capitals is the target of that robot.
        let small = |(letter, _): &(char, Cell)| letter.is_lowercase();
        let one_small = self.letters.iter().filter(|letter| small(letter)).count() == 1;
        if self.stars.is_empty() && self.for_any.is_empty() && one_small && self.letters.len() > 1 {
            for (letter, cell) in self.letters.extract_if(.., |letter| small(letter)) {
                runner = runner.or(Some(Some(letter.to_ascii_uppercase())));
                self.stars.push(cell);
            }
        }
        // Otherwise the small letters are all targets, or else all robots.
        let capitals =
            Vec::from_iter(self.letters.iter().map(|it| it.0).filter(char::is_ascii_uppercase));
        let has_robot =
            |it: &(char, Cell)| small(it) && capitals.contains(&it.0.to_ascii_uppercase());
        let are_targets = self.letters.iter().any(has_robot)
            || !capitals.is_empty() && self.stars.is_empty() && goal.cell.is_none();
        let is_target = |it: &mut (char, Cell)| are_targets && small(it);
        let mut targets = Vec::from_iter(
            self.letters
                .extract_if(.., is_target)
                .map(|(letter, cell)| (cell, Some(letter.to_ascii_uppercase()))),
        );
        targets.extend(self.for_any.iter().map(|&cell| (cell, None)));
        let starred = runner.unwrap_or(Some(Robot::Red.letter()));
        targets.extend(self.stars.iter().map(|&cell| (cell, starred)));
        let chosen = match (&self.stars[..], goal.cell) {
            (_, Some(cell)) if targets.iter().any(|it| it.0 == cell) => {
                let fits = |it: &(Cell, _)| it.0 == cell && runner.is_none_or(|own| own == it.1);
                if !targets.iter().any(fits) {
                    return Err(format!("the target at {cell} is not for the goal's robot"));
                }
                vec![cell]
            }
            ([star, ..], Some(cell)) => {
                return Err(format!("the * is at {star}, but the goal says {cell}"));
            }
            ([], Some(cell)) => {
                targets.push((cell, starred));
                vec![cell]
            }
            ([], None) => targets
                .iter()
                .filter(|it| runner.is_none_or(|own| own == it.1))
                .map(|it| it.0)
                .collect(),
            (stars, None) => stars.to_vec(),
        };
        let robots = in_order(self.letters)?;
        for (robot, (letter, _)) in Robot::ALL.iter().zip(&robots) {
            if robot.letter() != *letter {
                note(format!("robot {letter} is called {robot} ({})", robot.name()));
            }
        }
        let find = |letter| {
            let found = Robot::ALL.iter().zip(&robots).find(|(_, robot)| robot.0 == letter);
            found.map(|(&robot, _)| robot).ok_or_else(|| {
                format!(
                    "there is no robot {letter} to take the target; name one, as in \"Goal: B\""
                )
            })
        };
        for (cell, slant, letter) in diagonals {
            let robot = find(letter).or_else(|error| Robot::from_letter(letter).ok_or(error))?;
            self.board
                .add_deflector(Deflector { cell, slant, robot })
                .map_err(|error| error.to_string())?;
        }
        let targets =
            targets.into_iter().map(|(cell, letter)| Ok((cell, letter.map(find).transpose()?)));
        let targets = targets.collect::<Result<Vec<_>, String>>()?;
        let &(target, owner) = targets
            .first()
            .filter(|_| !chosen.is_empty())
            .ok_or("the drawing has no target: mark it with *, or put in robots as capitals and their targets as small letters")?;
        let cells = Vec::from_iter(robots.iter().map(|&(_, cell)| cell));
        let puzzle =
            Puzzle::new(self.board, &cells, target, owner).and_then(|it| it.with_targets(targets));
        let puzzle =
            puzzle.map_err(|error| error.to_string())?.with_ricochet_rule(goal.ricochet_rule);
        Ok(chosen.into_iter().filter_map(|cell| puzzle.aimed_at(cell)).collect())
    }
}

/// The robots by index, in capitals. Each keeps its colour if a puzzle of so many robots has it, and
/// the others take the colours that are left.
fn in_order(mut robots: Vec<(char, Cell)>) -> Result<Vec<(char, Cell)>, String> {
    for (letter, cell) in &mut robots {
        // A `v` may be an arrow.
        if letter.is_lowercase() && Robot::from_letter(*letter).is_none() {
            return Err(format!("{letter:?} at {cell} is no robot: write a capital"));
        }
        letter.make_ascii_uppercase();
    }
    robots.sort();
    if let Some(pair) = robots.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(format!("{} stands at both {} and {}", pair[0].0, pair[0].1, pair[1].1));
    }
    for (index, robot) in Robot::ALL.iter().enumerate().take(robots.len()) {
        if let Some(at) = robots.iter().position(|&(letter, _)| letter == robot.letter()) {
            robots.swap(index, at);
        }
    }
    Ok(robots)
}
