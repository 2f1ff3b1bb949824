//! Large products by Strassen's scheme, in odd characteristic.

use super::Engine;
use super::grid::{Grid, Layout, Update};
use crate::InstructionSet;
use crate::strassen::{Quarter, SCHEME};

/// Hands products with a side below `least_side` to the engine `E`.
pub(super) struct Halved<E: Engine> {
    small: E,
    set: InstructionSet,
    least_side: usize,
    /// Kept from one product to the next, since fresh pages are slow.
    spare: Vec<[Grid<E::Limb>; 2]>,
}

impl<E: Engine> Halved<E> {
    pub(super) fn new(small: E, set: InstructionSet, least_side: usize) -> Self {
        Self { small, set, least_side, spare: Vec::new() }
    }

    /// Adds `quarters` of a matrix, which has `lines` lines, to the first `columns` of `sums`.
    fn gather<'a>(
        &self,
        sums: impl ExactSizeIterator<Item = &'a mut [E::Limb]>,
        quarters: &[Quarter],
        columns: usize,
        lines: usize,
        matrix: impl Fn(usize) -> &'a [E::Limb],
    ) where
        E::Limb: 'a,
    {
        let height = sums.len();
        for (line, sum) in sums.enumerate() {
            for quarter in quarters {
                let line = quarter.top(height) + line;
                if line < lines {
                    let terms = &matrix(line)[quarter.left(columns)..];
                    self.layout().add(self.set, &mut sum[..columns], terms, quarter.is_negative());
                }
            }
        }
    }
}

impl<E: Engine> Engine for Halved<E> {
    type Limb = E::Limb;

    fn layout(&self) -> Layout {
        self.small.layout()
    }

    fn subtract_product(&mut self, mut update: Update<'_, E::Limb>) {
        let (layout, set) = (self.layout(), self.set);
        let (lines, source_lines) = (update.target_lines(), update.count * layout.planes);
        let sides = [lines / layout.planes, update.count, update.width];
        if sides.iter().any(|&side| side < self.least_side) {
            return self.small.subtract_product(update);
        }
        // The later quarters are filled up with zeros.
        let [rows, count, width] = sides.map(|side| side.div_ceil(2));
        let empty = || [(); 2].map(|()| Grid::zero(layout, 0, 0));
        let [mut target, mut source] = self.spare.pop().unwrap_or_else(empty);
        for [from_factors, from_source, into] in SCHEME {
            let sums = target.renew(rows, count + width);
            self.gather(sums, from_factors, count, lines, |line| update.factors(line));
            let sums = source.renew(count, width);
            self.gather(sums, from_source, width, source_lines, |line| update.source(line));
            self.subtract_product(target.update_from(&source));
            let mut part = target.update_from(&source);
            for line in 0..part.target_lines() {
                for quarter in into {
                    let place = quarter.top(part.target_lines()) + line;
                    if place < lines {
                        let sum = &mut update.target(place)[quarter.left(width)..];
                        layout.add(set, sum, part.target(line), quarter.is_negative());
                    }
                }
            }
        }
        self.spare.push([target, source]);
    }
}
