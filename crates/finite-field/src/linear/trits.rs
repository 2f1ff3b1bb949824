//! Characteristic 3 by byte shuffles: one table look-up does two products, and reduces their sum.

use super::formats::Format;

/// A word is two digits, of two bits each. A factor is where its table starts in [`TABLES`].
#[derive(Clone, Copy)]
pub(super) struct Trits;

/// For each pair of factors, the sum of products with each word. Any byte leaves room for a table.
pub(super) static TABLES: [u8; 256 + 16] = {
    let mut tables = [0; 256 + 16];
    let mut index = 0;
    while index < 256 {
        let (factors, word) = (index / 16, index % 16);
        tables[index] = ((factors % 4 * (word % 4) + factors / 4 * (word / 4)) % 3) as u8;
        index += 1;
    }
    tables
};

impl Format for Trits {
    type Limb = u8;
    type Factor = u8;
    type Word = u8;

    const TERMS: usize = 2;

    fn new(_: u32) -> Self {
        Self
    }

    /// A step, which could add 4 if it were not reduced, adds at most 2: a byte holds 126 and a limb.
    fn capacity(self) -> u64 {
        126 * 4
    }

    #[inline(always)]
    fn factor(first: i32, second: i32) -> u8 {
        let digit = |balanced: i32| (balanced as u32).min(2);
        (digit(first) << 4 | digit(second) << 6) as u8
    }

    #[inline(always)]
    fn word(self, first: u32, second: u32) -> u8 {
        (first | second << 2) as u8
    }

    #[inline(always)]
    fn add(self, limb: u8, sum: u8) -> u8 {
        (limb + sum) % 3
    }
}
