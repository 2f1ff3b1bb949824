//! Boards as a worksheet, to be solved with a pencil.

use mathgames_base::svg::Element;
use mathgames_base::tag;
use worksheet::{Error, Figure, Language, Worksheet};

use crate::{Board, Pattern, Rules, Solution, Solver, Watch};

/// The most lights along a side of a printed board.
pub const MAX_SIDE: usize = 20;
/// The side of a cell, and the room round the board.
const CELL: usize = 100;
const EDGE: usize = 4;

/// Checks that boards of these rules can be printed, before the work of making them.
///
/// # Errors
///
/// They are too large, or no grid.
pub fn check(rules: &Rules) -> Result<(), Error> {
    let cause = match rules.pattern() {
        None => "a sheet shows boards on a grid, not on a graph".to_owned(),
        Some(_) if rules.width().max(rules.height()) <= MAX_SIDE => return Ok(()),
        Some(_) => format!("a board on a sheet has up to {MAX_SIDE} lights a side"),
    };
    Err(Error::Unsuited(cause))
}

/// The boards, and their shortest solutions. One that `watch` leaves unproved is not called shortest.
///
/// # Errors
///
/// The boards [cannot be printed](check), or one has no solution.
pub fn worksheet(
    solver: &Solver,
    boards: &[Board],
    language: Language,
    watch: Watch<'_>,
) -> Result<Worksheet, Error> {
    let rules = solver.rules();
    check(rules)?;
    let title = language.pick("Lights Out", "ライツアウト");
    let mut sheet = Worksheet::new(language, title, &instructions(rules, language));
    sheet.key = match rules.colors() {
        2 => language.pick(
            "Press the squares with a cross, in any order.",
            "×のマスを押します。順番は自由です。",
        ),
        _ => language.pick(
            "Press each square as often as its large figure says, in any order.",
            "大きい数字の回数だけ、そのマスを押します。順番は自由です。",
        ),
    }
    .to_owned();
    for (number, board) in (1..).zip(boards) {
        let solution = solver.solve(board.clone(), watch).ok().and_then(|answer| answer.solution());
        let solution =
            solution.ok_or_else(|| Error::Unsuited("the board has no solution".to_owned()))?;
        let title = language.puzzle(number) + &par(&solution, language);
        let size = [board.width(), board.height()].map(|side| (side * CELL + 2 * EDGE) as f32);
        let figure = |presses| Figure {
            title: title.clone(),
            drawing: draw(rules, board, presses),
            size,
            note: String::new(),
        };
        sheet.puzzles.push(figure(None));
        sheet.answers.push(figure(Some(solution.presses())));
    }
    Ok(sheet)
}

fn par(solution: &Solution, language: Language) -> String {
    match (solution.count(), language) {
        _ if !solution.is_minimal() => String::new(),
        (1, Language::English) => ": 1 press".to_owned(),
        (count, Language::English) => format!(": {count} presses"),
        (count, Language::Japanese) => format!("：{count}回"),
    }
}

fn instructions(rules: &Rules, language: Language) -> String {
    let (near, near_ja) = match rules.pattern() {
        Some(Pattern::X) => ("the four squares at its corners", "ななめ4方向のとなりのマス"),
        Some(Pattern::Knight) => {
            ("the squares a knight's move away", "チェスのナイトの動きで行けるマス")
        }
        _ => ("the squares above, below, left and right of it", "上下左右のマス"),
    };
    let (english, japanese) = match rules.colors() - 1 {
        1 => (
            format!(
                "A sun is a light that is on. Pressing a square switches it and {near}: on goes off, and off comes on. Put a cross in each square that you press, so that all the lights go off."
            ),
            format!(
                "太陽のマークは、ついているライトです。マスを押すと、そのマスと{near_ja}が反転します（ついていれば消え、消えていればつきます）。全部消えるように、押すマスに×を書きましょう。"
            ),
        ),
        top => (
            format!(
                "Pressing a square adds 1 to it and to {near}. After {top} comes 0, which is an empty square. Write in each square how often you press it, so that all become 0."
            ),
            format!(
                "マスを押すと、そのマスと{near_ja}の数が1ふえます。{top}の次は0（空のマス）にもどります。全部0になるように、押す回数をマスに書きましょう。"
            ),
        ),
    };
    let joined = language
        .pick(" Opposite edges of the board are joined.", "盤の上と下、左と右はつながっています。");
    language.pick(english, japanese) + if rules.is_torus() { joined } else { "" }
}

/// Lights are only outlined, so that a pencil shows on them.
fn draw(rules: &Rules, board: &Board, presses: Option<&Board>) -> Element {
    const RAYS: &str = "M50 14v9M50 77v9M14 50h9M77 50h9M25 25l6 6M69 69l6 6M25 75l6-6M69 31l6-6";
    let figure = |x: u8, y: u8, font_size: u8, number: u8| {
        tag!(text: x, y, font_size, text_anchor = "middle", fill = "black", stroke = "none")
            .text(number)
    };
    let cell = |(x, y): (usize, usize)| {
        let [level, times] =
            [Some(board), presses].map(|it| it.and_then(|it| it.get(x, y)).unwrap_or(0));
        let (light, mark) = match rules.colors() {
            2 => (
                tag!(g: stroke_width = 3.5)
                    .child(tag!(circle: cx = 50, cy = 50, r = 18))
                    .child(tag!(path: d = RAYS)),
                tag!(path: d = "M18 18l64 64M18 82l64-64", stroke_width = 10),
            ),
            _ => (
                tag!(g)
                    .child(tag!(circle: cx = 28, cy = 28, r = 21))
                    .child(figure(28, 40, 32, level)),
                figure(70, 88, 58, times),
            ),
        };
        tag!(g: transform = format!("translate({} {})", EDGE + x * CELL, EDGE + y * CELL))
            .child(tag!(rect: width = CELL, height = CELL))
            .children((level > 0).then_some(light))
            .children((times > 0).then_some(mark))
    };
    tag!(g: fill = "none", stroke = "black", stroke_width = 2, stroke_linecap = "round")
        .children(rules.places().map(cell))
}

/// Linked switches as a table of what each button adds, with the answer if there are `times`.
pub fn switches(
    switches: &crate::Switches,
    levels: &[u8],
    target: Option<&[u8]>,
    times: Option<&[u8]>,
    language: Language,
) -> Worksheet {
    let (colors, last) = (switches.colors(), switches.colors() - 1);
    let goal = match target {
        Some(target) => {
            language.pick("reach ", "目標は ").to_owned() + &mathgames_base::text::join(target, " ")
        }
        None => language.pick("make them all alike", "目標は、すべて同じ数にすること").to_owned(),
    };
    let instructions = language.pick(
        format!("The circles show the lights. Each button adds its row to them, and after {last} comes 0. Press as few times as you can, to {goal}."),
        format!("丸は明かりの状態です。ボタンを押すとその行の数が足され、{colors}になると0に戻ります。{goal}。なるべく少ない回数で解きましょう。"),
    );
    let mut sheet =
        Worksheet::new(language, language.pick("Linked switches", "連動スイッチ"), &instructions);
    let figure = |times: Option<&[u8]>| {
        let text = |x: usize, y: usize, words: String| {
            tag!(text: x = x * CELL + 50, y = y * CELL + 66, font_size = 46, text_anchor = "middle")
                .text(words)
        };
        let lamps = (1..).zip(levels).flat_map(|(x, level)| [tag!(circle: cx = x * CELL + 50, cy = 50, r = 42, fill = "none", stroke = "black", stroke_width = 5), text(x, 0, level.to_string())]);
        let rows = (1..).zip(switches.buttons().iter().zip(switches.effects())).flat_map(
            |(y, (name, effect))| {
                let sizes = (1..)
                    .zip(effect)
                    .filter(|it| *it.1 > 0)
                    .map(move |(x, size)| text(x, y, format!("+{size}")));
                let answer = times.map(|times| text(levels.len() + 1, y, times[y - 1].to_string()));
                let frames = format!(
                    "M0 {0}h{1}M{1} {2}h80v80h-80z",
                    y * CELL,
                    (levels.len() + 1) * CELL + 10,
                    y * CELL + 10
                );
                [
                    text(0, y, name.clone()),
                    tag!(path: d = frames, fill = "none", stroke = "black", stroke_width = 2),
                ]
                .into_iter()
                .chain(sizes)
                .chain(answer)
            },
        );
        let size =
            [levels.len() + 2, switches.buttons().len() + 1].map(|cells| (cells * CELL) as f32);
        Figure {
            title: language.puzzle(1),
            drawing: tag!(g).children(lamps.chain(rows)),
            size,
            note: String::new(),
        }
    };
    sheet.puzzles.push(figure(None));
    sheet.answers.extend(times.map(|times| figure(Some(times))));
    sheet
}
