//! Characteristic 2 on vector kernels: each factor becomes linear maps from bytes to bytes.

use std::ops::Range;

use super::blocked::{MAX_DEPTH, Packing};
use super::grid::{Layout, Update};
use super::loops::in_vectors;
use crate::Field;

/// A linear map from a *piece* of a byte to bytes, in the form that some instruction wants.
pub(super) trait ByteMap: Copy + Default {
    /// The bits in a piece: 4 or 8.
    const BITS: usize;
    const PIECES: usize = 8 / Self::BITS;

    /// The map that takes bit i to `image(i)`.
    fn new(image: impl Fn(usize) -> u8) -> Self;

    fn plus(self, other: Self) -> Self;
}

/// For GFNI: byte 7 - i selects the input bits whose parity is output bit i.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Default)]
pub(super) struct BitMatrix(pub(super) u64);

#[cfg(target_arch = "x86_64")]
impl ByteMap for BitMatrix {
    const BITS: usize = 8;

    fn new(image: impl Fn(usize) -> u8) -> Self {
        let selector = |output| (0..8).map(|input| (image(input) >> output & 1) << input).sum();
        Self(u64::from_be_bytes(std::array::from_fn(selector)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// For byte shuffles: the images of the 16 nibbles.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct NibbleTable(pub(super) [u8; 16]);

impl ByteMap for NibbleTable {
    const BITS: usize = 4;

    fn new(image: impl Fn(usize) -> u8) -> Self {
        Self(std::array::from_fn(|index| {
            let bits = (0..4).filter(|bit| index >> bit & 1 == 1);
            bits.fold(0, |sum, bit| sum ^ image(bit))
        }))
    }

    #[inline(always)]
    fn plus(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(a, b)| *a ^= b);
        self
    }
}

pub(super) struct Binary<M> {
    layout: Layout,
    /// The share that each value of a factor's byte has in the maps from one plane to another: by the
    /// plane mapped to, then the plane mapped from, the place of the byte, its value, and the piece.
    shares: Vec<M>,
}

impl<M: ByteMap> Binary<M> {
    /// The shares of one byte.
    const TABLE: usize = 256 * M::PIECES;

    pub(super) fn new(field: &Field) -> Self {
        let (layout, degree) = (Layout::bytes(field), field.degree() as usize);
        let planes = layout.planes;
        let times_x = |&power: &u32| Some(field.arithmetic().mul(power, 2 % field.order()));
        let powers: Vec<u32> = std::iter::successors(Some(1), times_x).take(16 * planes).collect();
        let mut shares = vec![M::default(); planes.pow(3) * Self::TABLE];
        for (index, table) in shares.chunks_exact_mut(Self::TABLE).enumerate() {
            let (to, from, place) =
                (index / planes / planes, index / planes % planes, index % planes);
            for bit in 0..(degree - 8 * place).min(8) {
                let images = powers[8 * (place + from) + bit..].chunks(M::BITS);
                for (piece, images) in images.take(M::PIECES).enumerate() {
                    let map = M::new(|input| images[input].to_le_bytes()[to]);
                    for lower in (piece..M::PIECES << bit).step_by(M::PIECES) {
                        table[(M::PIECES << bit) + lower] = table[lower].plus(map);
                    }
                }
            }
        }
        Self { layout, shares }
    }
}

impl<M: ByteMap> Packing for Binary<M> {
    type Limb = u8;
    type Factor = M;
    type Word = u8;

    fn layout(&self) -> Layout {
        self.layout
    }

    fn batch(&self) -> usize {
        MAX_DEPTH / self.depth(1)
    }

    fn depth(&self, rows: usize) -> usize {
        rows * self.layout.planes * M::PIECES
    }

    #[inline(always)]
    fn pack_factors(
        &mut self,
        update: &Update<'_, u8>,
        row: usize,
        batch: Range<usize>,
        maps: &mut [M],
    ) {
        let planes = self.layout.planes;
        let bytes = |place| &update.factors(row * planes + place)[batch.clone()];
        let mut tables = self.shares.chunks_exact(Self::TABLE);
        for maps in maps.chunks_exact_mut(batch.len() * M::PIECES) {
            for (place, table) in (0..planes).zip(&mut tables) {
                let table = &table[..Self::TABLE];
                let shares = |&byte| &table[usize::from(byte) * M::PIECES..][..M::PIECES];
                let pairs = maps.chunks_exact_mut(M::PIECES).zip(bytes(place).iter().map(shares));
                if place == 0 {
                    pairs.for_each(|(maps, shares)| maps.copy_from_slice(shares));
                } else {
                    for (maps, shares) in pairs {
                        maps.iter_mut()
                            .zip(shares)
                            .for_each(|(map, &share)| *map = map.plus(share));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn pack_words<'w>(
        &self,
        update: &Update<'_, u8>,
        batch: Range<usize>,
        start: usize,
        width: usize,
        mut steps: impl Iterator<Item = &'w mut [u8]>,
    ) {
        for plane in 0..self.layout.planes {
            for row in batch.clone() {
                let source = &update.source(row * self.layout.planes + plane)[start..][..width];
                for (piece, words) in (0..M::PIECES).zip(&mut steps) {
                    in_vectors(&mut words[..width], source, source, |_, byte, _| {
                        (byte >> (piece * M::BITS)) & (u8::MAX >> (8 - M::BITS))
                    });
                }
            }
        }
    }

    #[inline(always)]
    fn finish(&self, target: &mut [u8], sums: &[u8]) {
        in_vectors(target, sums, sums, |limb, sum, _| limb ^ sum);
    }
}
