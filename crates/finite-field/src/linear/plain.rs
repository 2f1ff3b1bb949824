//! The engine for tiny matrices: one element at a time, with nothing to set up.

use super::Engine;
use super::grid::{Layout, Update};
use crate::Field;

pub(super) struct Plain(pub(super) Field);

impl Engine for Plain {
    type Limb = u32;

    fn layout(&self) -> Layout {
        Layout { planes: 1, radix: self.0.order() }
    }

    fn subtract_product(&mut self, mut update: Update<'_, u32>) {
        for row in 0..update.target_lines() {
            for index in 0..update.count {
                let factor = self.0.arithmetic().neg(update.factors(row)[index]);
                let source = update.source(index);
                self.0.arithmetic().add_multiple(update.target(row), factor, source);
            }
        }
    }
}
