//! A cache line of entries, whose loops compilers turn into vector instructions.

use std::ops::{BitXor, BitXorAssign};

/// Words in a cache line.
pub(super) const LINE: usize = 8;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Line(pub(super) [u64; LINE]);

impl Line {
    /// Up to a line of words, filled up with zeros.
    #[inline(always)]
    pub(super) fn load(words: &[u64]) -> Self {
        if let Ok(whole) = words.try_into() {
            return Self(whole);
        }
        let mut line = Self::default();
        line.0[..words.len()].copy_from_slice(words);
        line
    }

    /// Adds the start of this line to up to a line of words.
    #[inline(always)]
    pub(super) fn add_to(self, words: &mut [u64]) {
        match <&mut [u64; LINE]>::try_from(&mut *words) {
            Ok(whole) => *whole = (Self(*whole) ^ self).0,
            Err(_) => super::add_words(words, &self.0),
        }
    }
}

impl BitXorAssign for Line {
    #[inline(always)]
    fn bitxor_assign(&mut self, term: Self) {
        for at in 0..LINE {
            self.0[at] ^= term.0[at];
        }
    }
}

impl BitXor for Line {
    type Output = Self;

    #[inline(always)]
    fn bitxor(mut self, term: Self) -> Self {
        self ^= term;
        self
    }
}
