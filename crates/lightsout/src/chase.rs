//! The classic rules on a plane or torus of any size.
//!
//! The presses of the first rows fix all others: press below each light that is still lit. One such
//! chase from no presses leaves a leftover; a polynomial equation gives the start that cancels it;
//! and a second chase from that start writes the solution over the board.

mod fibonacci;
mod starts;
mod tally;

use crate::lightest::spectrum;
use crate::rows::{Rows, State};
use crate::{Board, Solution, Watch};
use starts::Starts;

pub(crate) struct Chase {
    rows: Rows,
    starts: Starts,
    /// The algebra takes time in the square of the width, so a very wide board is turned on its side.
    /// So is a torus too low to wrap.
    turned: bool,
}

impl Chase {
    pub(crate) fn new(width: usize, height: usize, torus: bool) -> Self {
        let turned = width > 4 * height || torus && height <= 2;
        let (width, height) = if turned { (height, width) } else { (width, height) };
        let rows = Rows::new(width, height, torus);
        Self { rows, starts: Starts::new(rows), turned }
    }

    pub(crate) fn nullity(&self) -> usize {
        self.starts.nullity()
    }

    /// The presses, or else a witness's weights.
    pub(crate) fn solve(&self, board: Board) -> Result<Board, Board> {
        let mut bits = self.bits_of(board);
        let leftover = self.rows.leftover(&bits);
        if let Some(start) = self.starts.cancelling(&leftover) {
            self.rows.chase(start, bits.chunks_exact_mut(self.rows.stride()));
            return Ok(self.board_of(bits));
        }
        // These rules are symmetric, so quiet patterns are the witnesses. Upside down, a pattern's
        // start lies on the leftover, and its sum there is its sum on the board.
        let sum = |start: &State| {
            let words = start.iter().flatten().zip(leftover.iter().flatten());
            words.fold(0, |sum, (weights, lit)| sum ^ weights & lit).count_ones() % 2
        };
        let start = self.starts.quiet().find(|start| sum(start) == 1);
        let start = start.expect("what is orthogonal to the kernel is in the image");
        bits.fill(0);
        self.rows.chase(start, bits.chunks_exact_mut(self.rows.stride()).rev());
        Err(self.board_of(bits))
    }

    pub(crate) fn quiet_patterns(&self) -> impl Iterator<Item = Board> {
        self.starts.quiet().map(|start| self.board_of(self.quiet_bits(start)))
    }

    fn quiet_bits(&self, start: State) -> Vec<u64> {
        let mut bits = vec![0; self.rows.stride() * self.rows.height];
        self.rows.chase(start, bits.chunks_exact_mut(self.rows.stride()));
        bits
    }

    /// Whether [`lighten`](Self::lighten) is the way to go: on a large board whose search is short
    /// anyway, or where the quiet patterns cannot be written out.
    pub(crate) fn can_lighten(&self, kernel_fits: bool) -> bool {
        let is_large = self.rows.width.saturating_mul(self.rows.height) > 1 << 16;
        self.nullity() <= if kernel_fits { tally::TABLE_BITS } else { spectrum::MAX_BITS }
            && is_large
    }

    /// Compares all solutions, without ever holding more than one quiet pattern.
    pub(crate) fn lighten(&self, presses: Board, watch: Watch<'_>) -> Solution {
        let mut bits = self.bits_of(presses);
        let starts: Vec<State> = self.starts.quiet().collect();
        let Some(classes) = tally::classes(self.rows, &starts, &bits, watch) else {
            return Solution { presses: self.board_of(bits), minimal: false };
        };
        let (picks, minimal) = spectrum::best(&classes, starts.len(), watch);
        let mut sum = self.rows.no_presses();
        for (_, start) in starts.iter().enumerate().filter(|(index, _)| picks >> index & 1 == 1) {
            sum.iter_mut()
                .flatten()
                .zip(start.iter().flatten())
                .for_each(|(sum, word)| *sum ^= word);
        }
        bits.iter_mut().zip(self.quiet_bits(sum)).for_each(|(bits, quiet)| *bits ^= quiet);
        Solution { presses: self.board_of(bits), minimal }
    }

    fn bits_of(&self, board: Board) -> Vec<u64> {
        if self.turned { board.into_matrix().transpose().into_words() } else { board.into_bits() }
    }

    fn board_of(&self, bits: Vec<u64>) -> Board {
        let Rows { width, height, .. } = self.rows;
        let board = Board::from_bits(width, height, bits);
        if self.turned { Board::from_bits(height, width, self.bits_of(board)) } else { board }
    }
}
