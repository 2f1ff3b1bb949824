//! Sets of cells, and a board that is partly decided.

use std::ops::{BitAnd, BitOr, Sub};

use super::Regions;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    pub(super) const NONE: Self = Self([0; W]);

    pub(super) fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut words = [0; W];
        cells.into_iter().for_each(|cell| words[cell / 64] |= 1 << (cell % 64));
        Self(words)
    }

    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(super) fn first(self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(64 * at + self.0[at].trailing_zeros() as usize)
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            self.first().inspect(|cell| self.0[cell / 64] ^= 1 << (cell % 64))
        })
    }
}

macro_rules! operator {
    ($($Operator:ident $method:ident |$a:ident, $b:ident| $word:expr;)+) => {$(
        impl<const W: usize> $Operator for Cells<W> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| {
                    let ($a, $b) = (self.0[at], other.0[at]);
                    $word
                }))
            }
        }
    )+};
}
operator! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    Sub sub |a, b| a & !b;
}

/// The cells of each *unit*, which is a row, a column or a region; and those round each cell.
pub(super) struct Layout<'a, const W: usize> {
    pub(super) regions: &'a Regions,
    pub(super) units: Vec<Cells<W>>,
    /// With the cell itself.
    pub(super) around: Vec<Cells<W>>,
}

type Needs = [u8; 3 * Regions::MAX_SIZE];

#[derive(Clone, Copy)]
pub(super) struct State<const W: usize> {
    pub(super) open: Cells<W>,
    pub(super) queens: Cells<W>,
    /// The queens that each unit lacks.
    pub(super) needs: Needs,
}

impl<'a, const W: usize> Layout<'a, W> {
    pub(super) fn new(regions: &'a Regions) -> Self {
        let n = regions.size();
        let mut units = vec![Cells::NONE; 3 * n];
        for cell in 0..n * n {
            regions
                .units_of(cell)
                .into_iter()
                .for_each(|unit| units[unit] = units[unit] | Cells::of([cell]));
        }
        let band = |first: usize, line: usize| {
            (line.saturating_sub(1)..n.min(line + 2))
                .fold(Cells::NONE, |all, it| all | units[first + it])
        };
        let [rows, columns] =
            [0, n].map(|first| Vec::from_iter((0..n).map(|line| band(first, line))));
        let around =
            rows.iter().flat_map(|&row| columns.iter().map(move |&column| row & column)).collect();
        Self { regions, units, around }
    }

    pub(super) fn start(&self) -> State<W> {
        State {
            open: Cells::of(0..self.around.len()),
            queens: Cells::NONE,
            needs: [self.regions.stars; _],
        }
    }

    /// `cell` must be open.
    pub(super) fn place(&self, mut state: State<W>, cell: usize) -> State<W> {
        (state.open, state.queens) =
            (state.open - self.around[cell], state.queens | Cells::of([cell]));
        for unit in self.regions.units_of(cell) {
            state.needs[unit] -= 1;
            if state.needs[unit] == 0 {
                state.open = state.open - self.units[unit];
            }
        }
        state
    }

    /// Whether so many queens fit in `cells` without touching.
    pub(super) fn has_room(&self, mut cells: Cells<W>, queens: u8) -> bool {
        if queens < 2 {
            return queens == 0 || !cells.is_empty();
        }
        while cells.len() >= queens.into()
            && let Some(cell) = cells.first()
        {
            if self.has_room(cells - self.around[cell], queens - 1) {
                return true;
            }
            cells = cells - Cells::of([cell]);
        }
        false
    }
}
