//! The portable engine for characteristic 2, by the method of the Four Russians.
//!
//! Each source row is multiplied by the 16 values of each nibble of a factor. What is left for each
//! target row is to look up multiples and XOR them, which compilers vectorise for any CPU.

use super::Engine;
use super::grid::{Layout, Update};
use crate::Field;

/// The columns done at a time, so that the multiples stay in the first-level cache.
const WIDTH: usize = 256;

type Line = [u8; WIDTH];

pub(super) struct Multiples {
    layout: Layout,
    degree: usize,
    /// The bytes of the modulus.
    modulus: [u8; 4],
    /// The source row times a power of x, by plane.
    power: Vec<Line>,
    /// By the factor's nibble, then by plane, then by the nibble's value.
    tables: Vec<[Line; 16]>,
}

impl Multiples {
    pub(super) fn new(field: &Field) -> Self {
        let layout = Layout::bytes(field);
        let modulus = field.modulus().iter().rev().fold(0, |bits, bit| bits << 1 | bit);
        Self {
            layout,
            degree: field.degree() as usize,
            modulus: modulus.to_le_bytes(),
            power: vec![[0; WIDTH]; layout.planes],
            tables: vec![[[0; WIDTH]; 16]; 2 * layout.planes * layout.planes],
        }
    }

    /// Fills the tables with the multiples of `power`.
    fn tabulate(&mut self) {
        for bit in 0..self.degree {
            let tables = &mut self.tables[bit / 4 * self.layout.planes..];
            for (table, power) in tables.iter_mut().zip(&self.power) {
                let (without, with) = table.split_at_mut(1 << (bit % 4));
                for (with, without) in with.iter_mut().zip(without) {
                    write_sum(with, without, power);
                }
            }
            self.multiply_by_x();
        }
    }

    fn multiply_by_x(&mut self) {
        let top_bit = 1 << ((self.degree - 1) % 8);
        let top = self.power[self.layout.planes - 1];
        let mut carries = [0; WIDTH];
        for (line, modulus) in self.power.iter_mut().zip(self.modulus) {
            for ((byte, carry), top) in line.iter_mut().zip(&mut carries).zip(&top) {
                let overflow = if top & top_bit == 0 { 0 } else { modulus };
                (*byte, *carry) = ((*byte << 1 | *carry) ^ overflow, *byte >> 7);
            }
        }
    }
}

impl Engine for Multiples {
    type Limb = u8;

    fn layout(&self) -> Layout {
        self.layout
    }

    fn subtract_product(&mut self, mut update: Update<'_, u8>) {
        let (planes, lines) = (self.layout.planes, update.target_lines());
        for start in (0..update.width).step_by(WIDTH) {
            let width = WIDTH.min(update.width - start);
            for index in 0..update.count {
                for (plane, power) in self.power.iter_mut().enumerate() {
                    let source = update.source(index * planes + plane);
                    power[..width].copy_from_slice(&source[start..][..width]);
                }
                self.tabulate();
                for (place, tables) in self.tables.chunks_exact(2 * planes).enumerate() {
                    let (low, high) = tables.split_at(planes);
                    for first_line in (0..lines).step_by(planes) {
                        let byte = usize::from(update.factors(first_line + place)[index]);
                        for (plane, (low, high)) in low.iter().zip(high).enumerate() {
                            let target = &mut update.target(first_line + plane)[start..][..width];
                            add_both(target, &low[byte & 15], &high[byte >> 4]);
                        }
                    }
                }
            }
        }
    }
}

/// Not inlined, so that the compiler knows the three apart, and checks for no overlap.
#[inline(never)]
fn write_sum(sum: &mut Line, a: &Line, b: &Line) {
    for index in 0..WIDTH {
        sum[index] = a[index] ^ b[index];
    }
}

#[inline(never)]
fn add_both(target: &mut [u8], a: &Line, b: &Line) {
    // The same loop twice, so that the usual one has a known length and is unrolled.
    if target.len() == WIDTH {
        (0..WIDTH).for_each(|index| target[index] ^= a[index] ^ b[index]);
    } else {
        target.iter_mut().zip(a.iter().zip(b)).for_each(|(sum, (a, b))| *sum ^= a ^ b);
    }
}
