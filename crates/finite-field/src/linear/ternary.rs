//! Tall products in characteristic 3, by the method of the Four Russians.
//!
//! A *term* is a source row times a power of x, and each digit of a factor says how often one term is
//! taken. The 27 combinations of three terms are tabulated, so one addition does three digits' work.

use std::array;

use super::Engine;
use super::grid::{Layout, Update};
use crate::Field;
use crate::InstructionSet;

/// The columns done at a time: one vector of bits.
const WIDTH: usize = 256;
const WORDS: usize = WIDTH / 64;
/// The tables of one pass over the target rows, which stay in the first-level cache.
const TABLES: usize = 8;
const TERMS: usize = 3 * TABLES;
/// For fewer rows than this, the tables cost more than they save.
const FEWEST_ROWS: usize = 12;

/// One digit of each entry in a strip of a row, as the set of its 1s and the set of its 2s.
///
/// Column 32b + i is bit b of byte i, so that packing and unpacking only shift whole words.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line {
    ones: [u64; WORDS],
    twos: [u64; WORDS],
}

impl Line {
    const ZERO: Self = Self { ones: [0; WORDS], twos: [0; WORDS] };
    const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);

    /// Up to [`WIDTH`] digits.
    #[inline(always)]
    fn pack(digits: &[u8]) -> Self {
        let mut padded = [0; WIDTH];
        padded[..digits.len()].copy_from_slice(digits);
        let mut line = Self::ZERO;
        for (bit, words) in padded.as_chunks::<8>().0.chunks_exact(WORDS).enumerate() {
            for (i, &word) in words.iter().enumerate() {
                let word = u64::from_le_bytes(word);
                line.ones[i] |= (word & Self::LOW_BITS) << bit;
                line.twos[i] |= (word >> 1 & Self::LOW_BITS) << bit;
            }
        }
        line
    }

    #[inline(always)]
    fn unpack(&self, digits: &mut [u8]) {
        let mut padded = [0; WIDTH];
        for (bit, words) in padded.as_chunks_mut::<8>().0.chunks_exact_mut(WORDS).enumerate() {
            for (i, word) in words.iter_mut().enumerate() {
                let one = self.ones[i] >> bit & Self::LOW_BITS;
                let two = self.twos[i] >> bit & Self::LOW_BITS;
                *word = (one | two << 1).to_le_bytes();
            }
        }
        digits.copy_from_slice(&padded[..digits.len()]);
    }

    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        let mut sum = Self::ZERO;
        for i in 0..WORDS {
            let differ = (self.ones[i] | other.twos[i]) ^ (self.twos[i] | other.ones[i]);
            sum.ones[i] = (self.twos[i] | other.twos[i]) ^ differ;
            sum.twos[i] = (self.ones[i] | other.ones[i]) ^ differ;
        }
        sum
    }

    #[inline(always)]
    fn negated(&self) -> Self {
        Self { ones: self.twos, twos: self.ones }
    }
}

/// Hands short products to the engine `E`.
pub(super) struct Ternary<E> {
    short: E,
    set: InstructionSet,
    /// The modulus without its leading 1.
    modulus: Vec<u32>,
    /// The entry of each table to take, by pass and then by target row.
    choices: Vec<[u8; TABLES]>,
    /// A strip of the target, by plane and then by row.
    sums: Vec<Line>,
    /// Of 32 entries, so that a mask can stand in for a check of bounds.
    tables: Box<[[Line; 32]; TABLES]>,
}

impl<E: Engine<Limb = u8>> Ternary<E> {
    pub(super) fn new(field: &Field, set: InstructionSet, short: E) -> Self {
        let modulus = field.modulus()[..field.degree() as usize].to_vec();
        let tables = Box::new([[Line::ZERO; 32]; TABLES]);
        Self { short, set, modulus, choices: Vec::new(), sums: Vec::new(), tables }
    }

    fn read_factors(&mut self, update: &Update<'_, u8>, rows: usize) {
        let planes = self.modulus.len();
        let mut digits = vec![0; (update.count * planes).next_multiple_of(TERMS)];
        self.choices.resize(digits.len() / TERMS * rows, [0; TABLES]);
        for row in 0..rows {
            for plane in 0..planes {
                let places = digits[plane..].iter_mut().step_by(planes);
                places.zip(update.factors(row * planes + plane)).for_each(|(to, from)| *to = *from);
            }
            for (pass, digits) in digits.as_chunks::<TERMS>().0.iter().enumerate() {
                self.choices[pass * rows + row] = array::from_fn(|t| {
                    digits[3 * t] + 3 * digits[3 * t + 1] + 9 * digits[3 * t + 2]
                });
            }
        }
    }

    #[inline(always)]
    fn subtract_strip(&mut self, update: &mut Update<'_, u8>, rows: usize, start: usize) {
        let (planes, columns) = (self.modulus.len(), start..update.width.min(start + WIDTH));
        self.sums.clear();
        for plane in 0..planes {
            for row in 0..rows {
                self.sums.push(Line::pack(&update.target(row * planes + plane)[columns.clone()]));
            }
        }
        let mut power = vec![Line::ZERO; planes];
        let mut terms = vec![[Line::ZERO; TERMS]; planes];
        for (pass, choices) in self.choices.chunks_exact(rows).enumerate() {
            // Any terms past the last are stale, and are taken 0 times.
            for term in pass * TERMS..(update.count * planes).min((pass + 1) * TERMS) {
                if term % planes == 0 {
                    for (plane, negative) in power.iter_mut().enumerate() {
                        let digits = &update.source(term + plane)[columns.clone()];
                        *negative = Line::pack(digits).negated();
                    }
                } else {
                    multiply_by_x(&mut power, &self.modulus);
                }
                terms.iter_mut().zip(&power).for_each(|(terms, line)| terms[term % TERMS] = *line);
            }
            for (sums, terms) in self.sums.chunks_exact_mut(rows).zip(&terms) {
                tabulate(&mut self.tables, terms);
                add_choices(sums, choices, &self.tables);
            }
        }
        for (plane, sums) in self.sums.chunks_exact(rows).enumerate() {
            for (row, sum) in sums.iter().enumerate() {
                sum.unpack(&mut update.target(row * planes + plane)[columns.clone()]);
            }
        }
    }
}

impl<E: Engine<Limb = u8>> Engine for Ternary<E> {
    type Limb = u8;

    fn layout(&self) -> Layout {
        self.short.layout()
    }

    fn subtract_product(&mut self, mut update: Update<'_, u8>) {
        let rows = update.target_lines() / self.modulus.len();
        if rows < FEWEST_ROWS {
            return self.short.subtract_product(update);
        }
        self.read_factors(&update, rows);
        self.set.vectorize(
            #[inline(always)]
            || {
                for start in (0..update.width).step_by(WIDTH) {
                    self.subtract_strip(&mut update, rows, start);
                }
            },
        );
    }
}

#[inline(always)]
fn multiply_by_x(planes: &mut [Line], modulus: &[u32]) {
    let top = planes[planes.len() - 1];
    let minus_top_times = [Line::ZERO, top.negated(), top];
    for plane in (1..planes.len()).rev() {
        planes[plane] = planes[plane - 1].plus(&minus_top_times[modulus[plane] as usize]);
    }
    planes[0] = minus_top_times[modulus[0] as usize];
}

#[inline(always)]
fn tabulate(tables: &mut [[Line; 32]; TABLES], terms: &[Line; TERMS]) {
    for (table, terms) in tables.iter_mut().zip(terms.as_chunks::<3>().0) {
        for (step, &term) in [1, 3, 9].into_iter().zip(terms) {
            for entry in step..3 * step {
                table[entry] = table[entry - step].plus(&term);
            }
        }
    }
}

#[inline(always)]
fn add_choices(sums: &mut [Line], choices: &[[u8; TABLES]], tables: &[[Line; 32]; TABLES]) {
    for (sum, &choice) in sums.iter_mut().zip(choices) {
        let mut total = *sum;
        for (table, entry) in tables.iter().zip(choice) {
            total = total.plus(&table[usize::from(entry & 31)]);
        }
        *sum = total;
    }
}
