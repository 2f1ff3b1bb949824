//! A matrix as the engines hold it: each row is one *line* of limbs for each plane.

use std::ops::Range;

use super::Entries;
use crate::Field;
use crate::InstructionSet;

/// One plane's share of an entry.
pub(super) trait Limb: Copy + Default + PartialEq + Into<u32> {
    fn truncate(value: u32) -> Self;

    /// `self - other` modulo `radix`, which `other` may equal.
    fn minus(self, other: Self, radix: Self) -> Self;
}

macro_rules! limbs {
    ($($Limb:ty),*) => {$(
        impl Limb for $Limb {
            #[inline(always)]
            fn truncate(value: u32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn minus(self, other: Self, radix: Self) -> Self {
                self.wrapping_sub(other).wrapping_add(if self < other { radix } else { 0 })
            }
        }
    )*};
}
limbs!(u8, u16, u32);

/// An entry's limbs are its `planes` digits in base `radix`, lowest first.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) planes: usize,
    pub(super) radix: u32,
}

impl Layout {
    /// The bytes of the elements of a field of characteristic 2.
    pub(super) fn bytes(field: &Field) -> Self {
        Self { planes: field.degree().div_ceil(8) as usize, radix: 256 }
    }

    /// Adds `terms` to `sums`, or subtracts them, for as far as both go. The radix must be odd.
    pub(super) fn add<L: Limb>(
        self,
        set: InstructionSet,
        sums: &mut [L],
        terms: &[L],
        minus: bool,
    ) {
        let (pairs, radix) = (sums.iter_mut().zip(terms), L::truncate(self.radix));
        set.vectorize(
            #[inline(always)]
            move || match minus {
                true => pairs.for_each(|(a, &b)| *a = a.minus(b, radix)),
                false => pairs
                    .for_each(|(a, &b)| *a = a.minus(L::truncate(self.radix - b.into()), radix)),
            },
        );
    }
}

pub(super) struct Grid<L> {
    layout: Layout,
    columns: usize,
    limbs: Vec<L>,
}

impl<L: Limb> Grid<L> {
    pub(super) fn zero(layout: Layout, rows: usize, columns: usize) -> Self {
        Self { layout, columns, limbs: vec![L::default(); rows * layout.planes * columns] }
    }

    /// `parts` side by side, and then `spare` columns of zeros.
    pub(super) fn new(layout: Layout, parts: &[Entries<'_>], spare: usize) -> Self {
        let columns = parts.iter().map(|part| part.columns).sum::<usize>() + spare;
        let mut grid = Self::zero(layout, parts[0].rows, columns);
        let mut rest = Vec::new();
        for row in 0..parts[0].rows {
            rest.clear();
            parts.iter().for_each(|part| {
                rest.extend_from_slice(&part.values[row * part.columns..][..part.columns])
            });
            grid.write(row, 0, &mut rest);
        }
        grid
    }

    /// Takes a new shape, and clears each line as it hands it out.
    pub(super) fn renew<'a>(
        &'a mut self,
        rows: usize,
        columns: usize,
    ) -> impl ExactSizeIterator<Item = &'a mut [L]> {
        self.columns = columns;
        self.limbs.resize(rows * self.layout.planes * columns, L::default());
        let cleared = |line: &'a mut [L]| {
            line.fill(L::default());
            line
        };
        self.limbs.chunks_exact_mut(columns).map(cleared)
    }

    pub(super) fn negate(&mut self, field: &Field) {
        let (p, limbs) = (field.characteristic(), self.limbs.iter_mut());
        if self.layout.radix == p {
            limbs.for_each(|limb| *limb = L::default().minus(*limb, L::truncate(p)));
        } else if p != 2 {
            // Each limb is a whole element.
            limbs.for_each(|limb| *limb = L::truncate(field.arithmetic().neg((*limb).into())));
        }
    }

    /// Where `rows` are in `limbs`.
    fn span(&self, rows: Range<usize>) -> Range<usize> {
        let length = self.layout.planes * self.columns;
        rows.start * length..rows.end * length
    }

    /// Sets the entries of `row` from `column` on, and uses up `values` in doing so.
    pub(super) fn write(&mut self, row: usize, column: usize, values: &mut [u32]) {
        let (span, radix) = (self.span(row..row + 1), self.layout.radix);
        let reciprocal = u64::from(u32::MAX / radix);
        for (plane, line) in self.limbs[span].chunks_exact_mut(self.columns).enumerate() {
            let cells = line[column..].iter_mut().zip(values.iter_mut());
            if plane + 1 == self.layout.planes {
                cells.for_each(|(limb, value)| *limb = L::truncate(*value));
            } else {
                for (limb, value) in cells {
                    // Barrett's estimate is the quotient or one less, and it can be vectorised.
                    let estimate = ((u64::from(*value) * reciprocal) >> 32) as u32;
                    let rest = *value - estimate * radix;
                    *value = estimate + u32::from(rest >= radix);
                    *limb = L::truncate(if rest >= radix { rest - radix } else { rest });
                }
            }
        }
    }

    fn lines(&self, row: usize) -> impl DoubleEndedIterator<Item = &[L]> {
        self.limbs[self.span(row..row + 1)].chunks_exact(self.columns)
    }

    /// Appends to `values` the entries of `row` from `column` on.
    pub(super) fn read(&self, row: usize, column: usize, values: &mut Vec<u32>) {
        let (start, mut lines) = (values.len(), self.lines(row).rev());
        let highest = lines.next().expect("there is a plane");
        values.extend(highest[column..].iter().map(|&limb| limb.into()));
        for line in lines {
            for (value, &limb) in values[start..].iter_mut().zip(&line[column..]) {
                *value = *value * self.layout.radix + limb.into();
            }
        }
    }

    pub(super) fn get(&self, row: usize, column: usize) -> u32 {
        self.lines(row).rev().fold(0, |value, line| value * self.layout.radix + line[column].into())
    }

    /// The first column from `start` on in which `row` is not zero.
    pub(super) fn first_nonzero(&self, row: usize, start: usize) -> Option<usize> {
        let first = |line: &[L]| line[start..].iter().position(|&limb| limb != L::default());
        self.lines(row).filter_map(first).min().map(|offset| start + offset)
    }

    pub(super) fn swap_columns(&mut self, a: usize, b: usize) {
        self.limbs.chunks_exact_mut(self.columns).for_each(|line| line.swap(a, b));
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [L] {
        let span = self.span(row..row + 1);
        &mut self.limbs[span]
    }

    /// The update that clears the columns `pivots` of the rows `targets`, using the rows `pivots`.
    pub(super) fn clearing(
        &mut self,
        targets: Range<usize>,
        pivots: Range<usize>,
    ) -> Update<'_, L> {
        let (count, width) = (pivots.len(), self.columns - pivots.end);
        let spans = [self.span(targets), self.span(pivots)];
        let [target, source] = self.limbs.get_disjoint_mut(spans).expect("the rows differ");
        let stride = self.columns;
        Update { target, target_stride: stride, source, source_stride: stride, count, width }
    }

    /// The update of `row` by the one row of `source`, with its factor in column `row`.
    pub(super) fn scaling<'a>(&'a mut self, row: usize, source: &'a Self) -> Update<'a, L> {
        let (stride, source) = (self.columns, &source.limbs);
        let (target, width) = (self.row_mut(row), stride - row - 1);
        Update { target, target_stride: stride, source, source_stride: stride, count: 1, width }
    }

    /// The update of every row by the whole of `source`.
    pub(super) fn update_from<'a>(&'a mut self, source: &'a Self) -> Update<'a, L> {
        Update {
            target: &mut self.limbs,
            target_stride: self.columns,
            source: &source.limbs,
            source_stride: source.columns,
            count: self.columns - source.columns,
            width: source.columns,
        }
    }
}

/// The operands of C ← C - AB.
///
/// C is the last `width` columns of the target rows, and A, the *factors*, is the `count` columns
/// before those. B is the last `width` columns of the `count` source rows.
pub(super) struct Update<'a, L> {
    target: &'a mut [L],
    target_stride: usize,
    source: &'a [L],
    source_stride: usize,
    pub(super) count: usize,
    pub(super) width: usize,
}

impl<'a, L> Update<'a, L> {
    #[inline(always)]
    pub(super) fn target_lines(&self) -> usize {
        self.target.len() / self.target_stride
    }

    #[inline(always)]
    pub(super) fn factors(&self, line: usize) -> &[L] {
        &self.target[(line + 1) * self.target_stride - self.width - self.count..][..self.count]
    }

    #[inline(always)]
    pub(super) fn target(&mut self, line: usize) -> &mut [L] {
        &mut self.target[(line + 1) * self.target_stride - self.width..][..self.width]
    }

    #[inline(always)]
    pub(super) fn source(&self, line: usize) -> &'a [L] {
        &self.source[(line + 1) * self.source_stride - self.width..][..self.width]
    }
}
