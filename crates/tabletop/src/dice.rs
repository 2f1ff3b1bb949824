//! Dice.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

/// A fair die.
///
/// ```
/// use rand::SeedableRng;
/// use tabletop::{ChaCha8Rng, Die};
///
/// let throw: [u8; 3] = Die::TEN.throw(&mut ChaCha8Rng::seed_from_u64(1));
/// assert!(throw.iter().all(|face| Die::TEN.faces().contains(face)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    lowest: u8,
    highest: u8,
}

impl Die {
    /// The cube, which reads 1 to 6.
    pub const SIX: Self = Self { lowest: 1, highest: 6 };
    /// The ten-sided die, which reads 0 to 9.
    pub const TEN: Self = Self { lowest: 0, highest: 9 };

    /// What it can show.
    pub fn faces(self) -> RangeInclusive<u8> {
        self.lowest..=self.highest
    }

    /// Throws `N` such dice.
    pub fn throw<const N: usize>(self, rng: &mut impl Rng) -> [u8; N] {
        std::array::from_fn(|_| rng.random_range(self.faces()))
    }
}
