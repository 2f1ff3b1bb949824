//! What a press changes.

use std::sync::Arc;

use finite_field::gf2::Matrix;

use crate::board::{HOLE, check_size, count_ones};
use crate::rows::Rows;
use crate::{Board, Error, Graph, Pattern};

/// The shape of a game, its number of colours, and which lights each press changes.
///
/// A press changes a light once, even where a narrow torus reaches it from two sides.
///
/// ```
/// use lightsout::Rules;
///
/// let rules = Rules::grid(3, 3)?.with_colors(3)?.with_torus(true);
/// let mut board = rules.all_on();
/// rules.press(&mut board, 0, 0);
/// assert_eq!(format!("{board:#}"), "222/211/211");
/// # Ok::<(), lightsout::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: usize,
    height: usize,
    colors: u8,
    torus: bool,
    pattern: Pattern,
    holes: Option<Vec<u64>>,
    /// In place of a pattern: for each button in reading order, the lights that it changes, each as
    /// often as it adds 1.
    wires: Option<Arc<[Vec<u32>]>>,
}

impl Rules {
    /// The classic game: two colours, and a press toggles a light and its four neighbours.
    ///
    /// # Errors
    ///
    /// A side is 0, or the size is past a limit of [`Board`].
    pub fn grid(width: usize, height: usize) -> Result<Self, Error> {
        check_size(width, height).map(|()| Self::classic(width, height, None))
    }

    /// The classic game on a board's size, with its holes.
    pub fn of(board: &Board) -> Self {
        Self::classic(board.width(), board.height(), board.holes.clone())
    }

    /// The game in which a press changes a vertex's neighbours, and with `self_toggle` the vertex too.
    pub fn graph(graph: &Graph, self_toggle: bool) -> Self {
        let mut wires = graph.neighbors.clone();
        for (vertex, lights) in (0..).zip(&mut wires) {
            lights.extend(self_toggle.then_some(vertex));
            lights.sort_unstable();
            lights.dedup();
        }
        Self::classic(wires.len(), 1, None).with_wires(wires)
    }

    fn classic(width: usize, height: usize, holes: Option<Vec<u64>>) -> Self {
        Self { width, height, colors: 2, torus: false, pattern: Pattern::Cross, holes, wires: None }
    }

    pub(crate) fn with_wires(self, wires: Vec<Vec<u32>>) -> Self {
        Self { wires: Some(wires.into()), ..self }
    }

    /// Makes a press add 1 modulo `colors`.
    ///
    /// # Errors
    ///
    /// `colors` is not from 2 to 10.
    pub fn with_colors(self, colors: u8) -> Result<Self, Error> {
        (2..=10).contains(&colors).then_some(Self { colors, ..self }).ok_or(Error::Colors(colors))
    }

    /// Joins opposite edges, or parts them. Rules without a [`pattern`](Self::pattern) stay as they are.
    #[must_use]
    pub fn with_torus(self, torus: bool) -> Self {
        if self.wires.is_some() { self } else { Self { torus, ..self } }
    }

    /// Replaces the pattern. Rules without one stay as they are.
    #[must_use]
    pub fn with_pattern(self, pattern: Pattern) -> Self {
        if self.wires.is_some() { self } else { Self { pattern, ..self } }
    }

    /// The number of columns, or of a graph's vertices.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of levels that a light goes through.
    pub fn colors(&self) -> u8 {
        self.colors
    }

    /// Whether opposite edges are joined.
    pub fn is_torus(&self) -> bool {
        self.torus
    }

    /// The pattern, or `None` where a graph or a game ID lists what each press changes.
    pub fn pattern(&self) -> Option<Pattern> {
        self.wires.is_none().then_some(self.pattern)
    }

    /// The number of lights.
    pub fn lights(&self) -> u64 {
        self.width as u64 * self.height as u64 - self.holes.as_deref().map_or(0, count_ones)
    }

    /// The board with every light at 0.
    pub fn all_off(&self) -> Board {
        self.board_of_words(|| 0)
    }

    /// The board with every light at 1.
    pub fn all_on(&self) -> Board {
        self.board_of_words(|| u64::MAX)
    }

    /// The board with every light at one level.
    pub(crate) fn all_at(&self, level: u8) -> Board {
        match level {
            0 => self.all_off(),
            1 => self.all_on(),
            _ => self.board_of(&vec![level; self.lights() as usize]),
        }
    }

    /// The lights that a press at `(x, y)` changes, in reading order: none if there is no light there.
    pub fn changed_by(&self, x: usize, y: usize) -> Vec<(usize, usize)> {
        if !self.has_light(x, y) {
            return Vec::new();
        }
        if let Some(wires) = &self.wires {
            let place = |&light: &u32| (light as usize % self.width, light as usize / self.width);
            return wires[y * self.width + x].iter().map(place).collect();
        }
        let step = |from: usize, by: isize, side: usize| match self.torus {
            true => (from as isize + by).rem_euclid(side as isize) as usize,
            false => from.wrapping_add_signed(by),
        };
        let offsets = self.pattern.offsets().iter().chain(&[(0, 0)]);
        let places = offsets.map(|&(dx, dy)| (step(x, dx, self.width), step(y, dy, self.height)));
        let mut lights: Vec<_> = places.filter(|&(x, y)| self.has_light(x, y)).collect();
        lights.sort_unstable_by_key(|&(x, y)| (y, x));
        lights.dedup();
        lights
    }

    /// Presses the light at `(x, y)` once, if there is one. Pressing it `colors - 1` more times undoes that.
    pub fn press(&self, board: &mut Board, x: usize, y: usize) {
        self.press_often(board, (x, y), 1);
    }

    fn press_often(&self, board: &mut Board, (x, y): (usize, usize), times: u8) {
        for (x, y) in self.changed_by(x, y) {
            if let Some(level) = board.get(x, y) {
                board.set(x, y, (level + times) % self.colors);
            }
        }
    }

    /// The board after each light is pressed as often as `presses` says.
    ///
    /// # Errors
    ///
    /// `board` or `presses` does not fit these rules.
    pub fn apply(&self, mut board: Board, presses: &Board) -> Result<Board, Error> {
        self.check(&board).and_then(|()| self.check(presses))?;
        if self.is_chased() {
            let mut bits = board.into_bits();
            Rows::new(self.width, self.height, self.torus).press(&mut bits, presses.bits());
            return Ok(Board::from_bits(self.width, self.height, bits));
        }
        for y in 0..self.height {
            let pressed = (0..).zip(presses.row(y)).filter(|(_, times)| (1..HOLE).contains(times));
            pressed.for_each(|(x, times)| self.press_often(&mut board, (x, y), times));
        }
        Ok(board)
    }

    /// The board whose solutions turn `board` into `target`.
    ///
    /// # Errors
    ///
    /// `board` or `target` does not fit these rules.
    pub fn difference(&self, board: Board, target: &Board) -> Result<Board, Error> {
        self.check(&board).and_then(|()| self.check(target))?;
        if self.colors == 2 {
            let mut words = board.into_bits().into_iter().zip(target.bits());
            return Ok(self.board_of_words(|| words.next().map_or(0, |(a, b)| a ^ b)));
        }
        let mut levels = board.levels();
        crate::residues::add_multiple(&mut levels, &target.levels(), self.colors - 1, self.colors);
        Ok(self.board_of(&levels))
    }

    /// Checks that `board` has these rules' size and holes, and no level beyond their colours.
    ///
    /// # Errors
    ///
    /// The first thing that does not fit.
    pub fn check(&self, board: &Board) -> Result<(), Error> {
        let (expected, found) = ((self.width, self.height), (board.width(), board.height()));
        if expected != found {
            return Err(Error::Size { expected, found });
        }
        if self.holes != board.holes {
            return Err(Error::Holes);
        }
        let beyond = board.first_beyond(self.colors);
        beyond
            .map_or(Ok(()), |(x, y, level)| Err(Error::Level { x, y, level, colors: self.colors }))
    }

    /// Whether these are the rules that packed rows can be chased under.
    pub(crate) fn is_chased(&self) -> bool {
        self.colors == 2 && self.holes.is_none() && self.pattern() == Some(Pattern::Cross)
    }

    fn has_light(&self, x: usize, y: usize) -> bool {
        let is_hole =
            |holes: &Vec<u64>| holes[y * self.width.div_ceil(64) + x / 64] >> (x % 64) & 1 == 1;
        x < self.width && y < self.height && !self.holes.as_ref().is_some_and(is_hole)
    }

    /// The places of the lights, in reading order.
    pub(crate) fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        let all = (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)));
        all.filter(|&(x, y)| self.has_light(x, y))
    }

    /// The board with these levels at [`places`](Self::places).
    pub(crate) fn board_of(&self, levels: &[u8]) -> Board {
        let board = if self.holes.is_none() {
            Board::from_cells(self.width, levels)
        } else {
            let mut cells = vec![HOLE; self.width * self.height];
            self.places()
                .zip(levels)
                .for_each(|((x, y), &level)| cells[y * self.width + x] = level);
            Board::from_cells(self.width, &cells)
        };
        board.expect("rules have the size of a board")
    }

    /// A board of zeros and ones, 64 cells at a time.
    pub(crate) fn board_of_words(&self, word: impl FnMut() -> u64) -> Board {
        let count = self.width.div_ceil(64) * self.height;
        let mut words: Vec<u64> = std::iter::repeat_with(word).take(count).collect();
        words.iter_mut().zip(self.holes.iter().flatten()).for_each(|(word, holes)| *word &= !holes);
        let words = Matrix::from_words(self.height, self.width, words).into_words();
        let mut board = Board::from_bits(self.width, self.height, words);
        board.holes.clone_from(&self.holes);
        board
    }
}
