//! A puzzle as one word: `SIZE-ROBOTS-TARGET-WALLS-COUNT`.
//!
//! Each digit of the walls counts the places without a wall before the next with one, in the order of
//! [`Board::inner_sides`]. The last digit skips its places and builds nothing. Other targets and
//! deflectors come before the count, each as `T`, `U` (rising) or `D`, a robot and a cell.

use crate::{Board, Cell, Deflector, ParseError, Puzzle, Robot, Slant};

const DIGITS: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SKIP: usize = DIGITS.len() - 1;
const ANY_ROBOT: char = 'A';
const RICOCHET_RULE: char = 'r';

impl Puzzle {
    /// The whole puzzle as one word of letters, digits and hyphens, which is safe in a URL and which
    /// [`str::parse`] reads. A board in the retail style takes about 80 characters.
    pub fn code(&self) -> String {
        let board = self.board();
        let mut code = format!("{}x{}", board.width(), board.height());
        code.extend(self.ricochet_rule().then_some(RICOCHET_RULE));
        let robots: String = self.robots().iter().map(Cell::to_string).collect();
        let runner = self.target_robot().map_or(ANY_ROBOT, Robot::letter);
        code += &format!("-{robots}-{runner}{}-", self.target());
        let mut gap = 0;
        for (cell, side) in board.inner_sides() {
            if board.has_wall(cell, side) {
                let digits = std::iter::repeat_n(SKIP, gap / SKIP).chain([gap % SKIP]);
                code.extend(digits.map(|digit| char::from(DIGITS[digit])));
                gap = 0;
            } else {
                gap += 1;
            }
        }
        let targets = self
            .targets()
            .skip(1)
            .map(|(cell, robot)| format!("T{}{cell}", robot.map_or(ANY_ROBOT, Robot::letter)));
        let deflectors = board
            .deflectors()
            .iter()
            .map(|it| format!("{}{}{}", ['U', 'D'][it.slant as usize], it.robot, it.cell));
        let extras = String::from_iter(targets.chain(deflectors));
        code.extend((!extras.is_empty()).then(|| format!("-{extras}")));
        // The count of walls comes last, so that a code that is cut short is no other puzzle.
        code + &format!("-{}", board.walls().count())
    }
}

/// Whether a word begins as a code does.
pub(crate) fn is_code(word: &str) -> bool {
    !word.contains(char::is_whitespace)
        && word.split_once('-').is_some_and(|(head, _)| size(head).is_some())
}

fn size(head: &str) -> Option<(usize, usize)> {
    let (width, height) = head.strip_suffix(RICOCHET_RULE).unwrap_or(head).split_once('x')?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

pub(super) fn read(code: &str) -> Result<Puzzle, ParseError> {
    let damaged = || ParseError::new("the puzzle's code is cut short or damaged");
    let parts: Vec<&str> = code.split('-').collect();
    let (head, robots, target, walls, extras, count) = match parts[..] {
        [head, robots, target, walls, count] => (head, robots, target, walls, "", count),
        [head, robots, target, walls, extras, count] => {
            (head, robots, target, walls, extras, count)
        }
        _ => return Err(damaged()),
    };
    let (width, height) = size(head).ok_or_else(damaged)?;
    let mut board = Board::new(width, height)?;
    let places: Vec<_> = board.inner_sides().collect();
    let mut place = 0;
    for digit in walls.bytes() {
        let gap = DIGITS.iter().position(|&known| known == digit).ok_or_else(damaged)?;
        place += gap;
        if gap != SKIP {
            let &(cell, side) = places.get(place).ok_or_else(damaged)?;
            board.build(cell, side);
            place += 1;
        }
    }
    if count.parse() != Ok(board.walls().count()) {
        return Err(damaged());
    }
    let mut targets = Vec::new();
    for item in
        extras.as_bytes().chunk_by(|last, next| !last.is_ascii_digit() || next.is_ascii_digit())
    {
        let &[kind, owner, ref cell @ ..] = item else { return Err(damaged()) };
        let cell = str::from_utf8(cell).ok().and_then(|it| it.parse().ok()).ok_or_else(damaged)?;
        match (kind, Robot::from_letter(owner.into())) {
            (b'T', robot) if robot.is_some() || char::from(owner) == ANY_ROBOT => {
                targets.push((cell, robot))
            }
            (b'U', Some(robot)) => {
                board.add_deflector(Deflector { cell, slant: Slant::Rising, robot })?
            }
            (b'D', Some(robot)) => {
                board.add_deflector(Deflector { cell, slant: Slant::Falling, robot })?
            }
            _ => return Err(damaged()),
        }
    }
    let robots = robots.as_bytes().chunk_by(|_, next| next.is_ascii_digit());
    let robots = robots.map(|cell| str::from_utf8(cell).ok()?.parse().ok());
    let robots: Vec<Cell> = robots.collect::<Option<_>>().ok_or_else(damaged)?;
    let mut target = target.chars();
    let runner = match target.next().ok_or_else(damaged)? {
        ANY_ROBOT => None,
        letter => Some(Robot::from_letter(letter).ok_or_else(damaged)?),
    };
    let puzzle =
        Puzzle::new(board, &robots, target.as_str().parse()?, runner)?.with_targets(targets)?;
    Ok(puzzle.with_ricochet_rule(head.ends_with(RICOCHET_RULE)))
}
