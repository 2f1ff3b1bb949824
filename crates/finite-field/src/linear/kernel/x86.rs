//! Kernels for AVX2, and for AVX-512 with GFNI.

#![expect(unsafe_code, reason = "vector instructions that are detected at run time")]

use std::arch::x86_64::*;

use super::Kernel;
use crate::cpu::x86::{Avx2, Avx512};
use crate::linear::binary::{BitMatrix, NibbleTables};
use crate::linear::trits::TABLES;

/// `$Word` and `$Vector` must be plain numbers, and `$step` may use only `$Set`'s instructions.
macro_rules! kernel {
    (
        $Set:ident, $vectors:literal x $Vector:ty,
        |$sums:ident, $factor:ident: $Factor:ty, $words:ident: $Word:ty| $step:expr
    ) => {
        impl Kernel<$Factor, $Word> for $Set {
            type Vector = $Vector;

            const LANES: usize = size_of::<$Vector>() / size_of::<$Word>();
            const VECTORS: usize = $vectors;

            #[inline(always)]
            fn enable(self, work: impl FnOnce()) {
                self.run(work);
            }

            #[inline(always)]
            fn zero(self) -> $Vector {
                // SAFETY: any bits are a valid vector.
                unsafe { std::mem::zeroed() }
            }

            #[inline(always)]
            fn load(self, words: &[$Word]) -> $Vector {
                let words = &words[..<Self as Kernel<$Factor, $Word>>::LANES];
                // SAFETY: `words` has the size of a vector, and any bits are a valid vector.
                unsafe { words.as_ptr().cast::<$Vector>().read_unaligned() }
            }

            #[inline(always)]
            fn store(self, vector: $Vector, words: &mut [$Word]) {
                let words = &mut words[..<Self as Kernel<$Factor, $Word>>::LANES];
                // SAFETY: `words` has the size of a vector, and any bits are valid words.
                unsafe { words.as_mut_ptr().cast::<$Vector>().write_unaligned(vector) }
            }

            #[inline(always)]
            fn mul_add(self, $sums: $Vector, $factor: &$Factor, $words: $Vector) -> $Vector {
                // SAFETY: `self` proves that the CPU has the instructions.
                unsafe { $step }
            }
        }
    };
}

kernel!(Avx2, 2 x __m256i, |sums, tables: NibbleTables, bytes: u8| {
    let nibble = _mm256_set1_epi8(15);
    let (low, high) = (bytes, _mm256_srli_epi16::<4>(bytes));
    let low_table = _mm256_broadcastsi128_si256(table(&tables.0));
    let high_table = _mm256_broadcastsi128_si256(table(&tables.0[16..]));
    let low = _mm256_shuffle_epi8(low_table, _mm256_and_si256(low, nibble));
    let high = _mm256_shuffle_epi8(high_table, _mm256_and_si256(high, nibble));
    _mm256_xor_si256(sums, _mm256_xor_si256(low, high))
});
kernel!(Avx2, 2 x __m256i, |sums, start: u8, trits: u8| {
    let table = _mm256_broadcastsi128_si256(table(&TABLES[usize::from(*start)..]));
    _mm256_add_epi8(sums, _mm256_shuffle_epi8(table, trits))
});
kernel!(Avx2, 2 x __m256i, |sums, factor: [i8; 2], words: u16| {
    _mm256_add_epi16(sums, _mm256_maddubs_epi16(words, _mm256_set1_epi16(byte_pair(factor))))
});
kernel!(Avx2, 2 x __m256i, |sums, factor: [i16; 2], words: u32| {
    _mm256_add_epi32(sums, _mm256_madd_epi16(words, _mm256_set1_epi32(short_pair(factor))))
});
kernel!(Avx2, 2 x __m256d, |sums, factor: f64, words: f64| {
    _mm256_fmadd_pd(words, _mm256_set1_pd(*factor), sums)
});

kernel!(Avx512, 2 x __m512i, |sums, matrix: BitMatrix, bytes: u8| {
    let matrix = _mm512_set1_epi64(matrix.0.cast_signed());
    _mm512_xor_si512(sums, _mm512_gf2p8affine_epi64_epi8::<0>(bytes, matrix))
});
kernel!(Avx512, 2 x __m512i, |sums, start: u8, trits: u8| {
    let table = _mm512_broadcast_i32x4(table(&TABLES[usize::from(*start)..]));
    _mm512_add_epi8(sums, _mm512_shuffle_epi8(table, trits))
});
kernel!(Avx512, 4 x __m512i, |sums, factor: [i8; 2], words: u16| {
    _mm512_add_epi16(sums, _mm512_maddubs_epi16(words, _mm512_set1_epi16(byte_pair(factor))))
});
kernel!(Avx512, 4 x __m512i, |sums, factor: [i16; 2], words: u32| {
    _mm512_add_epi32(sums, _mm512_madd_epi16(words, _mm512_set1_epi32(short_pair(factor))))
});
kernel!(Avx512, 4 x __m512d, |sums, factor: f64, words: f64| {
    _mm512_fmadd_pd(words, _mm512_set1_pd(*factor), sums)
});

/// The first 16 of `bytes`, for a shuffle to look up in.
#[inline(always)]
fn table(bytes: &[u8]) -> __m128i {
    // SAFETY: all x86-64 CPUs have SSE2, the slice has the 16 bytes, and they need not be aligned.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

#[inline(always)]
fn byte_pair(&[low, high]: &[i8; 2]) -> i16 {
    i16::from_le_bytes([low.cast_unsigned(), high.cast_unsigned()])
}

#[inline(always)]
fn short_pair(&[low, high]: &[i16; 2]) -> i32 {
    i32::from(low.cast_unsigned()) | i32::from(high) << 16
}
