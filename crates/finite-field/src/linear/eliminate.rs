//! Gauss-Jordan elimination that spends nearly all its time in matrix products.
//!
//! To reduce some rows: reduce the upper half, clear its pivot columns from the lower half, reduce
//! that, and clear its pivot columns from the upper half. Rows and columns are moved so that pivot
//! i is at (i, i), which makes each clearing one product of whole blocks. A square matrix takes
//! n³/3 multiplications, as in an LU decomposition.

use std::ops::Range;

use super::Engine;
use super::Entries;
use super::grid::Grid;
use crate::arithmetic::Arithmetic;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Leaves [`Reduced::rest`] empty.
    Pivots,
    EchelonForm,
}

/// A reduced row echelon form, without the entries that are 0 or 1 by definition.
pub(crate) struct Reduced {
    /// The columns that hold a pivot, in rising order.
    pub(crate) pivots: Vec<usize>,
    /// The other columns, in rising order.
    pub(crate) free: Vec<usize>,
    /// For each pivot, its row's entries in the free columns.
    pub(crate) rest: Vec<u32>,
    /// The determinant, if every row and column holds a pivot.
    pub(crate) signed_pivot_product: u32,
}

impl Reduced {
    pub(crate) fn rest_of_row(&self, row: usize) -> &[u32] {
        &self.rest[row * self.free.len()..][..self.free.len()]
    }
}

pub(super) fn run<E: Engine>(
    engine: &mut E,
    parts: &[Entries<'_>],
    goal: Goal,
    progress: &dyn Fn(f64),
) -> Reduced {
    let (rows, columns) = (parts[0].rows, parts.iter().map(|part| part.columns).sum());
    if columns == 0 {
        return Reduced { pivots: vec![], free: vec![], rest: vec![], signed_pivot_product: 1 };
    }
    let mut state = Elimination {
        arithmetic: parts[0].field.arithmetic(),
        grid: Grid::new(engine.layout(), parts, 0),
        spare_row: Grid::zero(engine.layout(), 1, columns),
        engine,
        origins: (0..columns).collect(),
        unmoved_from: 0,
        rank: 0,
        signed_pivot_product: 1,
        report: &|row| progress(row as f64 / rows as f64),
    };
    state.reduce(0..rows, goal);
    state.finish(goal)
}

struct Elimination<'a, E: Engine> {
    arithmetic: &'a Arithmetic,
    engine: &'a mut E,
    /// Entries that have been cleared are not set to zero, but just never read again.
    grid: Grid<E::Limb>,
    spare_row: Grid<E::Limb>,
    /// The column of the matrix that each column of the grid holds.
    origins: Vec<usize>,
    /// No column from here on has been moved.
    unmoved_from: usize,
    rank: usize,
    signed_pivot_product: u32,
    report: &'a dyn Fn(usize),
}

impl<E: Engine> Elimination<'_, E> {
    /// `rows` must have been cleared of all the pivots so far.
    fn reduce(&mut self, rows: Range<usize>, goal: Goal) {
        if rows.is_empty() || self.rank == self.origins.len() {
            return;
        }
        if rows.len() == 1 {
            return self.take_pivot(rows.start);
        }
        // The kernels work on four rows at a time.
        let half = rows.len() / 2;
        let middle = rows.start + if half > 2 { half.next_multiple_of(4) } else { half };
        let first = self.rank;
        self.reduce(rows.start..middle, Goal::EchelonForm);
        let upper = first..self.rank;
        self.clear(middle..rows.end, upper.clone());
        self.reduce(middle..rows.end, goal);
        if goal == Goal::EchelonForm {
            self.clear(upper.clone(), upper.end..self.rank);
        }
    }

    fn clear(&mut self, targets: Range<usize>, pivots: Range<usize>) {
        if !targets.is_empty() && !pivots.is_empty() && pivots.end < self.origins.len() {
            self.engine.subtract_product(self.grid.clearing(targets, pivots));
        }
    }

    /// Makes `row`, unless it is zero, the next pivot row.
    fn take_pivot(&mut self, row: usize) {
        (self.report)(row);
        let Some(column) = self.leading_column(row) else { return };
        let (arithmetic, place) = (self.arithmetic, self.rank);
        let pivot = self.grid.get(row, column);
        self.signed_pivot_product = arithmetic.mul(self.signed_pivot_product, pivot);
        if column != place {
            self.grid.swap_columns(place, column);
            self.origins.swap(place, column);
            self.unmoved_from = self.unmoved_from.max(column + 1);
            self.signed_pivot_product = arithmetic.neg(self.signed_pivot_product);
        }
        // Dividing by the pivot is a product too: 0 - (-1/pivot) × row.
        self.spare_row.row_mut(0).copy_from_slice(self.grid.row_mut(row));
        self.grid.row_mut(place).fill(Default::default());
        self.grid.write(place, place, &mut [arithmetic.neg(arithmetic.inverse(pivot))]);
        self.engine.subtract_product(self.grid.scaling(place, &self.spare_row));
        self.rank += 1;
    }

    /// Where the nonzero entry of `row` is that comes first in the matrix's own order of columns.
    fn leading_column(&self, row: usize) -> Option<usize> {
        let first = self.grid.first_nonzero(row, self.rank)?;
        let rivals = (first + 1..self.unmoved_from).filter(|&column| {
            self.origins[column] < self.origins[first] && self.grid.get(row, column) != 0
        });
        Some(rivals.min_by_key(|&column| self.origins[column]).unwrap_or(first))
    }

    /// Puts rows and columns back in order.
    fn finish(self, goal: Goal) -> Reduced {
        let in_order = |places: Range<usize>| {
            let mut places: Vec<usize> = places.collect();
            places.sort_by_key(|&place| self.origins[place]);
            places
        };
        let (pivots, free) = (in_order(0..self.rank), in_order(self.rank..self.origins.len()));
        let mut rest = Vec::new();
        if goal == Goal::EchelonForm {
            rest.reserve_exact(pivots.len() * free.len());
            let mut values = Vec::new();
            for &row in &pivots {
                values.clear();
                self.grid.read(row, self.rank, &mut values);
                rest.extend(free.iter().map(|place| values[place - self.rank]));
            }
        }
        let origins = |places: Vec<usize>| places.iter().map(|&at| self.origins[at]).collect();
        let signed_pivot_product = self.signed_pivot_product;
        Reduced { pivots: origins(pivots), free: origins(free), rest, signed_pivot_product }
    }
}
