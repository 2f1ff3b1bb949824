//! Characteristic 2 on vector kernels: each factor becomes linear maps from bytes to bytes.

use std::ops::Range;

use super::blocked::{MAX_DEPTH, Packing};
use super::grid::{Layout, Update};
use crate::Field;

/// A linear map from bytes to bytes, in the form that some instruction wants.
pub(super) trait ByteMap: Copy + Default {
    /// The map that takes bit i to `images[i]`.
    fn new(images: [u8; 8]) -> Self;

    fn plus(self, other: Self) -> Self;
}

/// For GFNI: byte 7 - i selects the input bits whose parity is output bit i.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Default)]
pub(super) struct BitMatrix(pub(super) u64);

#[cfg(target_arch = "x86_64")]
impl ByteMap for BitMatrix {
    fn new(images: [u8; 8]) -> Self {
        let selector = |output| (0..8).map(|input| (images[input] >> output & 1) << input).sum();
        Self(u64::from_be_bytes(std::array::from_fn(selector)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// For byte shuffles: the images of the 16 low nibbles, and then those of the 16 high ones.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct NibbleTables(pub(super) [u8; 32]);

impl ByteMap for NibbleTables {
    fn new(images: [u8; 8]) -> Self {
        Self(std::array::from_fn(|index| {
            let bits = (0..4).filter(|bit| index >> bit & 1 == 1);
            bits.fold(0, |sum, bit| sum ^ images[index / 16 * 4 + bit])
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
    /// The share that each value of a factor's byte has in the map from one plane to another: by
    /// the plane mapped to, then the plane mapped from, then the place of the byte.
    shares: Vec<[M; 256]>,
}

impl<M: ByteMap> Binary<M> {
    pub(super) fn new(field: &Field) -> Self {
        let (layout, degree) = (Layout::bytes(field), field.degree() as usize);
        let planes = layout.planes;
        let times_x = |&power: &u32| Some(field.arithmetic().mul(power, 2 % field.order()));
        let powers: Vec<u32> = std::iter::successors(Some(1), times_x).take(16 * planes).collect();
        let mut shares = vec![[M::default(); 256]; planes.pow(3)];
        for (index, table) in shares.iter_mut().enumerate() {
            let (to, from, place) =
                (index / planes / planes, index / planes % planes, index % planes);
            for bit in 0..(degree - 8 * place).min(8) {
                let images = &powers[8 * (place + from) + bit..];
                let map = M::new(std::array::from_fn(|input| images[input].to_le_bytes()[to]));
                for lower in 0..1 << bit {
                    table[1 << bit | lower] = table[lower].plus(map);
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
        MAX_DEPTH / self.layout.planes
    }

    fn depth(&self, rows: usize) -> usize {
        rows * self.layout.planes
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
        for (maps, shares) in
            maps.chunks_exact_mut(batch.len()).zip(self.shares.chunks_exact(planes))
        {
            for (map, &byte) in maps.iter_mut().zip(bytes(0)) {
                *map = shares[0][usize::from(byte)];
            }
            for (place, shares) in shares.iter().enumerate().skip(1) {
                for (map, &byte) in maps.iter_mut().zip(bytes(place)) {
                    *map = map.plus(shares[usize::from(byte)]);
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
            for (row, words) in batch.clone().zip(&mut steps) {
                let source = &update.source(row * self.layout.planes + plane)[start..][..width];
                words[..width].copy_from_slice(source);
            }
        }
    }

    #[inline(always)]
    fn finish(&self, target: &mut [u8], sums: &[u8]) {
        target.iter_mut().zip(sums).for_each(|(limb, sum)| *limb ^= sum);
    }
}
