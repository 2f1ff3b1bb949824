//! A board as someone hands it in: some queens, and perhaps some squares that are out of bounds.

use std::fmt;

use crate::bits::Bits;
use crate::error::check_size;
use crate::{Diagonal, Error, Rules, Solution, Square};

/// Why the queens on a board are not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// In reading order, the first queen that an earlier one attacks, after the first such one.
    #[error("the queen at {0} attacks the queen at {1}")]
    Attack(Square, Square),
    /// A queen is on a blocked square or an excluded diagonal.
    #[error("the queen at {0} is on a blocked square")]
    Blocked(Square),
    /// This row, counted from 0, has no queen.
    #[error("row {} has no queen", .0 + 1)]
    EmptyRow(u32),
}

/// A square board with any queens, blocked squares and excluded diagonals.
///
/// It is displayed as a drawing, with `Q` for a queen and `x` for a blocked square. It parses from
/// such a drawing, a list of columns, a CSPLib `.param` file or the JSON of the `nqueens` command.
///
/// ```
/// use nqueens::{Board, Diagonal, Square};
///
/// let board = Board::new(3)?
///     .with_queens([Square::new(0, 1)])?
///     .with_excluded([Diagonal::Rising(3)])?;
/// assert_eq!(board.to_string(), ". Q .\n. . x\n. x .\n");
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    n: u32,
    // Each is sorted, with no repeats.
    queens: Vec<Square>,
    blocked: Vec<Square>,
    excluded: Vec<Diagonal>,
}

impl Board {
    /// The size of the largest board.
    pub const MAX_SIZE: u32 = 1_000_000_000;

    /// An empty board of `n` rows and `n` columns.
    ///
    /// # Errors
    ///
    /// `n` is 0 or above [`MAX_SIZE`](Self::MAX_SIZE).
    pub fn new(n: u32) -> Result<Self, Error> {
        check_size(n.into(), Self::MAX_SIZE.into(), "a board in memory")?;
        Ok(Self { n, queens: Vec::new(), blocked: Vec::new(), excluded: Vec::new() })
    }

    /// Adds queens. They may attack each other: [`check`](Self::check) tells.
    ///
    /// # Errors
    ///
    /// A square is off the board.
    pub fn with_queens(mut self, queens: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        add_sorted(&mut self.queens, queens);
        self.ensure_on_board(&self.queens)?;
        Ok(self)
    }

    /// Blocks squares, so that no queen may stand there. Queens still attack across them.
    ///
    /// # Errors
    ///
    /// A square is off the board.
    pub fn with_blocked(
        mut self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Error> {
        add_sorted(&mut self.blocked, squares);
        self.ensure_on_board(&self.blocked)?;
        Ok(self)
    }

    /// Blocks whole diagonals.
    ///
    /// # Errors
    ///
    /// The board has no such diagonal.
    pub fn with_excluded(
        mut self,
        lines: impl IntoIterator<Item = Diagonal>,
    ) -> Result<Self, Error> {
        add_sorted(&mut self.excluded, lines);
        let mut numbers =
            self.excluded.iter().map(|&(Diagonal::Rising(k) | Diagonal::Falling(k))| k);
        match numbers.find(|&k| k > 2 * (self.n - 1)) {
            Some(k) => Err(Error::NoSuchDiagonal(k)),
            None => Ok(self),
        }
    }

    fn ensure_on_board(&self, squares: &[Square]) -> Result<(), Error> {
        let outside = squares.iter().find(|square| square.row.max(square.column) >= self.n);
        outside.map_or(Ok(()), |&square| Err(Error::OffBoard(square)))
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u32 {
        self.n
    }

    /// The queens, in reading order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// Whether `square` is blocked, is on an excluded diagonal or is off the board.
    pub fn is_blocked(&self, square: Square) -> bool {
        let excluded = |diagonal| self.excluded.binary_search(&diagonal).is_ok();
        square.row.max(square.column) >= self.n
            || self.blocked.binary_search(&square).is_ok()
            || excluded(Diagonal::Rising(square.rising() as u32))
            || excluded(Diagonal::Falling(square.falling(self.n) as u32))
    }

    pub(crate) fn has_queen(&self, square: Square) -> bool {
        self.queens.binary_search(&square).is_ok()
    }

    pub(crate) fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    pub(crate) fn excluded(&self) -> &[Diagonal] {
        &self.excluded
    }

    /// Checks that the queens are a solution, in time proportional to their number.
    ///
    /// # Errors
    ///
    /// The first attack, or else the first queen on a blocked square, or else the first empty row.
    ///
    /// ```
    /// use nqueens::{Board, Fault, Rules, Square};
    ///
    /// assert_eq!("2 4 1 3".parse::<Board>()?.check(Rules::Standard), Ok(()));
    /// let attack = Fault::Attack(Square::new(1, 2), Square::new(2, 1));
    /// assert_eq!("1 3 2 4".parse::<Board>()?.check(Rules::Standard), Err(attack));
    /// # Ok::<(), nqueens::ParseError>(())
    /// ```
    pub fn check(&self, rules: Rules) -> Result<(), Fault> {
        self.check_so_far(rules)?;
        let filled = self.queens.iter().zip(0..).take_while(|(queen, row)| queen.row == *row);
        match filled.count() as u32 {
            rows if rows < self.n => Err(Fault::EmptyRow(rows)),
            _ => Ok(()),
        }
    }

    /// Like [`check`](Self::check), but an empty row is no fault.
    ///
    /// # Errors
    ///
    /// The first attack, or else the first queen on a blocked square.
    pub fn check_so_far(&self, rules: Rules) -> Result<(), Fault> {
        let n = self.n as usize;
        let period = if rules == Rules::Toroidal { n } else { 2 * n };
        let wrap = |diagonal: usize| if diagonal < period { diagonal } else { diagonal - period };
        let (mut columns, mut rising, mut falling) =
            (Bits::new(n), Bits::new(period), Bits::new(period));
        for (count, &queen) in self.queens.iter().enumerate() {
            let attacker = |earlier: &&Square| rules.attacks(self.n, **earlier, queen);
            let new_lines = columns.insert(queen.column as usize)
                & rising.insert(wrap(queen.rising()))
                & falling.insert(wrap(queen.falling(self.n)));
            // Only the two queens before can share the row or be a knight's move away.
            let suspects = if new_lines { count.saturating_sub(2) } else { 0 };
            if let Some(&earlier) = self.queens[suspects..count].iter().find(attacker) {
                return Err(Fault::Attack(earlier, queen));
            }
        }
        let trespasser = self.queens.iter().find(|&&queen| self.is_blocked(queen));
        trespasser.map_or(Ok(()), |&queen| Err(Fault::Blocked(queen)))
    }
}

fn add_sorted<T: Ord>(list: &mut Vec<T>, more: impl IntoIterator<Item = T>) {
    list.extend(more);
    list.sort_unstable();
    list.dedup();
}

impl From<&Solution> for Board {
    fn from(solution: &Solution) -> Self {
        let queens = solution.queens().collect();
        Self { n: solution.size(), queens, blocked: Vec::new(), excluded: Vec::new() }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.n {
            for column in 0..self.n {
                let square = Square::new(row, column);
                let vacant = if self.is_blocked(square) { 'x' } else { '.' };
                let mark = if self.has_queen(square) { 'Q' } else { vacant };
                write!(f, "{mark}{}", if column + 1 == self.n { '\n' } else { ' ' })?;
            }
        }
        Ok(())
    }
}
