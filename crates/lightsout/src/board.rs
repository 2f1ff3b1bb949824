//! A rectangle of digits, packed 64 cells to a word.

mod pbm;

use std::fmt;
use std::hash::{Hash, Hasher};

use fearless_simd::Level;
use finite_field::gf2::Matrix;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{Error, within};
use crate::simd::dispatch;

/// Stands for a hole where cells are bytes.
pub(crate) const HOLE: u8 = u8::MAX;

/// A rectangle of levels from 0 to 9, perhaps with holes. `x` counts columns and `y` rows, from 0.
///
/// Lights, presses and a witness's weights all take this form. A board of two colours takes one bit
/// for each light. As text it is rows of digits or of `.` and `#`, with `_` for a hole. In JSON
/// it is one string, with `/` between the rows.
///
/// ```
/// let board: lightsout::Board = "#._/.##".parse()?;
/// assert_eq!((board.width(), board.height(), board.sum()), (3, 2, 3));
/// assert_eq!((board.get(0, 0), board.get(2, 0)), (Some(1), None));
/// assert_eq!(board.to_string(), "10_\n011\n");
/// # Ok::<(), lightsout::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Board {
    width: usize,
    height: usize,
    /// Each bit of the levels, lowest first, laid out as a [`Matrix`]. There is at least one plane.
    planes: Vec<Vec<u64>>,
    /// `None` if there is no hole. Holes have level 0 in the planes.
    pub(crate) holes: Option<Vec<u64>>,
}

impl Board {
    /// The greatest width or height.
    pub const MAX_SIDE: usize = 1 << 20;
    /// The most cells: 131,072 × 131,072, or 2 GiB.
    pub const MAX_CELLS: u64 = 1 << 34;

    /// `bits` must be clean past the last column.
    pub(crate) fn from_bits(width: usize, height: usize, bits: Vec<u64>) -> Self {
        Self { width, height, planes: vec![bits], holes: None }
    }

    /// Cells in reading order, some of which may be [`HOLE`].
    pub(crate) fn from_cells(width: usize, cells: &[u8]) -> Result<Self, Error> {
        let height = cells.len().checked_div(width).unwrap_or(0);
        check_size(width, height)?;
        let pack = |bit: &dyn Fn(u8) -> bool| -> Vec<u64> {
            let bits: [u64; 256] = std::array::from_fn(|cell| bit(cell as u8).into());
            let word = |cells: &[u8]| {
                cells.iter().rev().fold(0, |word, &cell| word << 1 | bits[usize::from(cell)])
            };
            cells.chunks(width).flat_map(|row| row.chunks(64)).map(word).collect()
        };
        let used = cells.iter().fold(1, |used, &cell| used | if cell == HOLE { 0 } else { cell });
        let plane = |plane| pack(&|cell| cell != HOLE && cell >> plane & 1 == 1);
        let planes = (0..=used.ilog2()).map(plane).collect();
        let holes = cells.contains(&HOLE).then(|| pack(&|cell| cell == HOLE));
        Ok(Self { width, height, planes, holes })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// A light's level, or `None` for a hole or a place outside the board.
    pub fn get(&self, x: usize, y: usize) -> Option<u8> {
        if x >= self.width || y >= self.height {
            return None;
        }
        let bit = |plane: &Vec<u64>| (plane[y * self.stride() + x / 64] >> (x % 64) & 1) as u8;
        let level = self.planes.iter().rev().fold(0, |level, plane| level << 1 | bit(plane));
        self.holes.as_ref().is_none_or(|holes| bit(holes) == 0).then_some(level)
    }

    /// Replaces a light's level.
    ///
    /// # Panics
    ///
    /// There is no light there, or `level` is above 9.
    pub fn set(&mut self, x: usize, y: usize, level: u8) {
        assert!(self.get(x, y).is_some() && level <= 9, "cannot set ({x}, {y}) to {level}");
        while level >> self.planes.len() != 0 {
            self.planes.push(vec![0; self.planes[0].len()]);
        }
        let at = y * self.stride() + x / 64;
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            plane[at] = plane[at] & !(1 << (x % 64)) | u64::from(level >> bit & 1) << (x % 64);
        }
    }

    /// The sum of the levels: the number of lit lights, or of presses.
    pub fn sum(&self) -> u64 {
        self.planes.iter().enumerate().map(|(bit, plane)| count_ones(plane) << bit).sum()
    }

    /// Whether every level is 0.
    pub fn is_off(&self) -> bool {
        self.planes.iter().flatten().all(|&word| word == 0)
    }

    /// Each row as digits, with `_` for a hole.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = String> {
        (0..self.height).map(|y| {
            let mut row = self.row(y);
            row.iter_mut().for_each(|cell| *cell = cell.saturating_add(b'0').min(b'_'));
            String::from_utf8(row).expect("digits are ASCII")
        })
    }

    /// One row's cells, some of which may be [`HOLE`].
    pub(crate) fn row(&self, y: usize) -> Vec<u8> {
        let mut cells = vec![0; 64 * self.stride()];
        let planes = self.planes.iter().zip([1, 2, 4, 8]);
        for (plane, value) in planes.chain(self.holes.iter().zip([u64::from(HOLE)])) {
            let words = &plane[y * self.stride()..][..self.stride()];
            for (cells, word) in cells.as_chunks_mut::<64>().0.iter_mut().zip(words) {
                for (eight, byte) in cells.as_chunks_mut().0.iter_mut().zip(word.to_le_bytes()) {
                    *eight = (u64::from_le_bytes(*eight) | (spread(byte) * value)).to_le_bytes();
                }
            }
        }
        cells.truncate(self.width);
        cells
    }

    /// The levels of the lights in reading order, without the holes.
    pub(crate) fn levels(&self) -> Vec<u8> {
        let mut levels = Vec::with_capacity(self.width * self.height);
        (0..self.height).for_each(|y| levels.extend(self.row(y)));
        if self.holes.is_some() {
            levels.retain(|&cell| cell != HOLE);
        }
        levels
    }

    /// The first light in reading order that is not off.
    pub(crate) fn first_lit(&self) -> Option<(usize, usize)> {
        let lit = |at: usize| (at, self.planes.iter().fold(0, |any, plane| any | plane[at]));
        let (at, word) = (0..self.bits().len()).map(lit).find(|&(_, word)| word != 0)?;
        Some((at % self.stride() * 64 + word.trailing_zeros() as usize, at / self.stride()))
    }

    /// The first light whose level is at least `colors`, which is at least 2.
    pub(crate) fn first_beyond(&self, colors: u8) -> Option<(usize, usize, u8)> {
        (0..if self.planes.len() > 1 { self.height } else { 0 }).find_map(|y| {
            let row = self.row(y);
            row.iter().position(|level| (colors..HOLE).contains(level)).map(|x| (x, y, row[x]))
        })
    }

    /// The planes without the high ones that are all zero, which `set` may leave.
    fn used_planes(&self) -> &[Vec<u64>] {
        let top = self.planes.iter().rposition(|plane| plane.iter().any(|&word| word != 0));
        &self.planes[..top.map_or(0, |top| top + 1)]
    }

    pub(crate) fn stride(&self) -> usize {
        self.width.div_ceil(64)
    }

    /// The lowest bit of each level.
    pub(crate) fn bits(&self) -> &[u64] {
        &self.planes[0]
    }

    pub(crate) fn into_bits(mut self) -> Vec<u64> {
        self.planes.swap_remove(0)
    }

    /// The levels modulo 2, with a row of the matrix for each row of the board.
    pub fn into_matrix(self) -> Matrix {
        Matrix::from_words(self.height, self.width, self.into_bits())
    }
}

/// A board of two colours, without copying.
impl TryFrom<Matrix> for Board {
    type Error = Error;

    fn try_from(matrix: Matrix) -> Result<Self, Error> {
        check_size(matrix.columns(), matrix.rows())?;
        Ok(Self::from_bits(matrix.columns(), matrix.rows(), matrix.into_words()))
    }
}

pub(crate) fn check_size(width: usize, height: usize) -> Result<(), Error> {
    if width == 0 || height == 0 {
        return Err(Error::Empty);
    }
    within("columns", width as u64, Board::MAX_SIDE as u64)?;
    within("rows", height as u64, Board::MAX_SIDE as u64)?;
    within("cells", width as u64 * height as u64, Board::MAX_CELLS)
}

pub(crate) fn count_ones(words: &[u64]) -> u64 {
    #[inline(always)]
    fn count(words: &[u64]) -> u64 {
        let mut ones = 0;
        for word in words {
            ones += u64::from(word.count_ones());
        }
        ones
    }
    dispatch!(Level::new(), _ => count(words))
}

/// Each bit of `byte` in a byte of its own.
fn spread(byte: u8) -> u64 {
    const EACH: u64 = 0x0101_0101_0101_0101;
    ((((u64::from(byte) * EACH) & 0x8040_2010_0804_0201) + 0x7f * EACH) >> 7) & EACH
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height, &self.holes) == (other.width, other.height, &other.holes)
            && self.used_planes() == other.used_planes()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.width, self.height, &self.holes, self.used_planes()).hash(state);
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{self:#}"))
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// A line for each row; with `{:#}`, one line with `/` between the rows.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().enumerate().try_for_each(|(y, row)| match (f.alternate(), y) {
            (false, _) => writeln!(f, "{row}"),
            (true, 0) => f.write_str(&row),
            (true, _) => write!(f, "/{row}"),
        })
    }
}

/// The side of a square board, of 3×3 or more, that has this many `lights`.
pub(crate) fn square_side(lights: usize) -> Option<usize> {
    Some(lights.isqrt()).filter(|side| *side > 2 && side * side == lights)
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")
    }
}
