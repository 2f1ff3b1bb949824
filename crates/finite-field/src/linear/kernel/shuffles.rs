//! Kernels that look up bytes in tables of 16, written once for NEON, WebAssembly and SSE4.2.

use fearless_simd::{prelude::*, u8x16};

use super::Kernel;
use crate::linear::binary::NibbleTable;
use crate::linear::trits::TABLES;

macro_rules! kernel {
    (|$simd:ident, $sums:ident, $factor:ident: $Factor:ty, $words:ident| $step:expr) => {
        impl<S: Simd> Kernel<$Factor, u8> for Shuffles<S> {
            type Vector = u8x16<S>;
            type Sums = u8x16<S>;

            const LANES: usize = 16;
            // Of the three, only Arm has 32 registers.
            const VECTORS: usize = if cfg!(target_arch = "aarch64") { 4 } else { 2 };

            #[inline(always)]
            fn enable(self, work: impl FnOnce()) {
                self.0.vectorize(work);
            }

            #[inline(always)]
            fn zero(self) -> u8x16<S> {
                u8x16::splat(self.0, 0)
            }

            #[inline(always)]
            fn load(self, words: &[u8]) -> u8x16<S> {
                u8x16::from_slice(self.0, &words[..16])
            }

            #[inline(always)]
            fn store(self, vector: u8x16<S>, words: &mut [u8]) {
                vector.store_slice(&mut words[..16]);
            }

            #[inline(always)]
            fn mul_add(self, $sums: u8x16<S>, $factor: &$Factor, $words: u8x16<S>) -> u8x16<S> {
                let $simd = self;
                $step
            }
        }
    };
}

#[derive(Clone, Copy)]
pub(in crate::linear) struct Shuffles<S>(pub(in crate::linear) S);

impl<S: Simd> Shuffles<S> {
    /// Each of `places` must be below 16.
    #[inline(always)]
    fn look_up(self, table: &[u8], places: u8x16<S>) -> u8x16<S> {
        self.0.swizzle_dyn_within_blocks_u8x16(u8x16::from_slice(self.0, &table[..16]), places)
    }
}

kernel!(|simd, sums, table: NibbleTable, nibbles| sums ^ simd.look_up(&table.0, nibbles));
kernel!(|simd, sums, start: u8, trits| sums + simd.look_up(&TABLES[usize::from(*start)..], trits));
