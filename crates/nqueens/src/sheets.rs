//! Completion puzzles as a worksheet, to be solved with a pencil.

use mathgames_base::svg::Element;
use mathgames_base::tag;
use worksheet::{Error, Figure, Language, Worksheet};

use crate::regions::Regions;
use crate::render::crown;
use crate::{Board, Solution, Square};

/// The largest printed board.
pub const MAX_SIZE: u32 = 32;
/// The side of a square, and the room round the board.
const CELL: u32 = 100;
const EDGE: u32 = 5;

/// Checks that boards of size `n` can be printed, before the work of making them.
///
/// # Errors
///
/// They are too large.
pub fn check(n: u32) -> Result<(), Error> {
    let cause =
        || Error::Unsuited(format!("a board on a sheet has up to {MAX_SIZE} rows, not {n}"));
    (n <= MAX_SIZE).then_some(()).ok_or_else(cause)
}

/// Each board, and the solution that completes it.
///
/// # Errors
///
/// A board is [too large](check).
pub fn worksheet<'a>(
    puzzles: impl IntoIterator<Item = (&'a Board, &'a Solution)>,
    language: Language,
) -> Result<Worksheet, Error> {
    let instructions = language.pick(
        "Draw more queens until every row has one. No two queens may share a row, a column or a diagonal. It helps to put a dot in each square that a queen can reach.",
        "どの横の列にもクイーンが1つずつになるように、○を書き入れましょう。たて・横・ななめの同じ列に、2つ置くことはできません。置けないマスに点を打つと考えやすくなります。",
    );
    let mut sheet = Worksheet::new(language, language.pick("Queens", "Nクイーン"), instructions);
    sheet.key = language
        .pick("The rings are the missing queens.", "○が、足りなかったクイーンです。")
        .to_owned();
    let mut has_blocks = false;
    for (number, (board, solution)) in (1..).zip(puzzles) {
        check(board.size())?;
        has_blocks |= Square::all(board.size()).any(|square| board.is_blocked(square));
        let added = Vec::from_iter(solution.queens().filter(|&queen| !board.has_queen(queen)));
        let task =
            language.pick(format!(": add {}", added.len()), format!("：あと{}個", added.len()));
        let figure = |added| Figure {
            title: language.puzzle(number) + &task,
            drawing: draw(board, added),
            size: [(board.size() * CELL + 2 * EDGE) as f32; 2],
            note: String::new(),
        };
        sheet.puzzles.push(figure(&[]));
        sheet.answers.push(figure(&added));
    }
    if has_blocks {
        sheet.instructions +=
            language.pick(" No queen may stand on a cross.", "×のマスには置けません。");
    }
    Ok(sheet)
}

fn draw(board: &Board, added: &[Square]) -> Element {
    let side = board.size() * CELL;
    let on = |square: &Square, mark: Element| {
        mark.with("transform", format!("translate({} {})", square.column * CELL, square.row * CELL))
    };
    let lines = (1..board.size()).map(|line| format!("M0 {0}h{side}M{0} 0v{side}", line * CELL));
    let blocked = Square::all(board.size()).filter(|&square| board.is_blocked(square));
    tag!(g: transform = format!("translate({EDGE} {EDGE})"), fill = "none", stroke = "black")
        .child(tag!(path: d = String::from_iter(lines), stroke_width = 2))
        .child(tag!(rect: width = side, height = side, stroke_width = 7))
        .children(
            blocked.map(|it| on(&it, tag!(path: d = "M15 15l70 70M15 85l70-70", stroke_width = 5))),
        )
        .children(board.queens().iter().map(|it| on(it, crown().with("fill", "black"))))
        .children(
            added.iter().map(|it| on(it, tag!(circle: cx = 50, cy = 50, r = 28, stroke_width = 9))),
        )
}

/// Puzzles in regions, each with its solution.
pub fn regions<'a>(
    puzzles: impl IntoIterator<Item = (&'a Regions, &'a [Square])>,
    language: Language,
) -> Worksheet {
    let instructions = language.pick(
        "Draw one queen in each row, each column and each region, unless a title asks for more. No two may touch, even at a corner. It helps to put a dot where none can stand.",
        "たて・横の各列と、太線で囲まれた各部屋に、クイーン（○）を1個ずつ（指定があればその数ずつ）置きましょう。ななめも含めて、となり合うマスには置けません。置けないマスに点を打つと考えやすくなります。",
    );
    let mut sheet = Worksheet::new(
        language,
        language.pick("Queens in regions", "クイーンの部屋"),
        instructions,
    );
    for (number, (puzzle, solution)) in (1..).zip(puzzles) {
        let task = language
            .pick(format!(": {} in each", puzzle.stars()), format!("：{}個ずつ", puzzle.stars()));
        let figure = |queens| Figure {
            title: language.puzzle(number) + if puzzle.stars() > 1 { &task } else { "" },
            drawing: draw_regions(puzzle, queens),
            size: [(puzzle.size() as u32 * CELL + 2 * EDGE) as f32; 2],
            note: String::new(),
        };
        sheet.puzzles.push(figure(&[]));
        sheet.answers.push(figure(solution));
    }
    sheet
}

fn draw_regions(puzzle: &Regions, queens: &[Square]) -> Element {
    let (n, has_pieces) = (puzzle.size() as u32, !puzzle.is_connected());
    let owner = |row: u32, column: u32| puzzle.owners()[(row * n + column) as usize];
    let (side, mut borders, mut letters) = (n * CELL, String::new(), Vec::new());
    for Square { row, column } in Square::all(n) {
        let (x, y) = (column * CELL, row * CELL);
        if column > 0 && owner(row, column - 1) != owner(row, column) {
            borders += &format!("M{x} {y}v{CELL}");
        }
        if row > 0 && owner(row - 1, column) != owner(row, column) {
            borders += &format!("M{x} {y}h{CELL}");
        }
        // Borders cannot show which pieces belong together.
        letters.extend(has_pieces.then(|| {
            tag!(text: x = x + 10, y = y + 32, font_size = 28)
                .text(char::from(b'A' + owner(row, column)))
        }));
    }
    let lines = (1..n).map(|line| format!("M0 {0}h{side}M{0} 0v{side}", line * CELL));
    let crowns = queens.iter().map(|it| {
        crown().with("transform", format!("translate({} {})", it.column * CELL, it.row * CELL))
    });
    tag!(g: transform = format!("translate({EDGE} {EDGE})"))
        .child(tag!(path: d = format!("M0 0{}", String::from_iter(lines)), stroke = "black", stroke_width = 1.5))
        .child(tag!(path: d = format!("M0 0h{side}v{side}H0z{borders}"), fill = "none", stroke = "black", stroke_width = 9, stroke_linecap = "square"))
        .children(letters.into_iter().chain(crowns))
}
