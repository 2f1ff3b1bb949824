//! The greatest total of a block of sums, exactly.
//!
//! A sum's lowest bits choose a lane of a vector, the next eight a vector of a *sheet* that fits the
//! first-level cache, and the next four a sheet of the block.

use fearless_simd::prelude::*;

use super::Class;

pub(super) const SHEET: usize = 256;

pub(super) struct Block<V> {
    /// Each sheet's classes.
    classes: Vec<Vec<Class>>,
    signs: Vec<V>,
    /// Zeros between uses.
    votes: Vec<V>,
    /// One spare vector after each sheet keeps the last round from crowding into one cache set.
    sheets: Vec<[V; SHEET + 1]>,
}

impl<V> Block<V> {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, all: &[Class], narrow: impl Fn(i64) -> V::Element) -> Self
    where
        V: SimdBase<S>,
    {
        let zero = V::splat(simd, narrow(0));
        let mut classes = vec![Vec::new(); 16];
        all.iter()
            .for_each(|class| classes[class.patterns as usize / V::LEN / SHEET % 16].push(*class));
        let signs = (0..V::LEN as u64).map(|patterns| signs(simd, patterns, &narrow)).collect();
        Self { classes, signs, votes: vec![zero; SHEET], sheets: vec![[zero; SHEET + 1]; 16] }
    }

    /// The greatest total of the `16 · SHEET · V::LEN` sums from `first`.
    #[inline(always)]
    pub(super) fn greatest<S: Simd>(
        &mut self,
        first: u64,
        narrow: impl Fn(i64) -> V::Element,
    ) -> V::Element
    where
        V: SimdBase<S>,
    {
        let (votes, zero) = (&mut self.votes[..SHEET], self.signs[0] * narrow(0));
        let slot = |class: &Class| class.patterns as usize / V::LEN % SHEET;
        for (classes, sheet) in self.classes.iter().zip(&mut self.sheets) {
            for class in classes {
                let signs = self.signs[class.patterns as usize % V::LEN];
                votes[slot(class)] += signs * narrow(class.votes_after(first));
            }
            for row in 0..16 {
                sheet[16 * row..][..16]
                    .copy_from_slice(&transformed::<S, V, 16>(|at| votes[16 * row + at]));
            }
            classes.iter().for_each(|class| votes[slot(class)] = zero);
            for col in 0..16 {
                let column = transformed::<S, V, 16>(|at| sheet[16 * at + col]);
                column.iter().enumerate().for_each(|(at, &vector)| sheet[16 * at + col] = vector);
            }
        }
        // A vector is the mean of the sixteen that come from it, so it is no more than their maximum.
        let sheets = &self.sheets[..16];
        let mut greatest = sheets[0][0];
        #[expect(clippy::needless_range_loop, reason = "the slot is taken from every sheet")]
        for slot in 0..SHEET {
            let mut low = transformed::<S, V, 8>(|at| sheets[at][slot]);
            let high = transformed::<S, V, 8>(|at| sheets[8 + at][slot]);
            // Of the last round only the maximum is wanted, and `max(a + b, a - b)` is `a + |b|`.
            for (low, high) in low.iter_mut().zip(&high) {
                *low += high.abs();
            }
            let [a, b, c, d, e, f, g, h] = low;
            greatest = greatest.max(a.max(b).max(c.max(d)).max(e.max(f).max(g.max(h))));
        }
        greatest.reduce_max()
    }
}

/// What a single vote for `patterns` becomes in each lane.
#[inline(always)]
pub(super) fn signs<S: Simd, V: SimdBase<S>>(
    simd: S,
    patterns: u64,
    narrow: impl Fn(i64) -> V::Element,
) -> V {
    V::from_fn(simd, |lane| narrow(Class { patterns, votes: 1 }.votes_after(lane as u64)))
}

/// The transform of up to sixteen vectors, written so that they stay in registers.
#[inline(always)]
pub(super) fn transformed<S: Simd, V: SimdBase<S>, const N: usize>(
    vector: impl Fn(usize) -> V,
) -> [V; N] {
    #[inline(always)]
    fn round<S: Simd, V: SimdBase<S>, const N: usize>(vectors: &mut [V; N], half: usize) {
        for at in 0..N {
            if at & half == 0 && half < N {
                let (a, b) = (vectors[at], vectors[at + half]);
                (vectors[at], vectors[at + half]) = (a + b, a - b);
            }
        }
    }
    let mut vectors = [vector(0); N];
    for (at, place) in vectors.iter_mut().enumerate() {
        *place = vector(at);
    }
    round(&mut vectors, 1);
    round(&mut vectors, 2);
    round(&mut vectors, 4);
    round(&mut vectors, 8);
    vectors
}
