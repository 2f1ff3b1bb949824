//! Kernels for AVX2, and for AVX-512 with GFNI.

#![expect(unsafe_code, reason = "vector instructions that are detected at run time")]

use std::arch::x86_64::*;

use super::Kernel;
use crate::cpu::x86::{Avx2, Avx512};
use crate::linear::binary::{BitMatrix, NibbleTable};
use crate::linear::trits::TABLES;

/// The shape is the lines and the vectors of sums that are kept in registers.
///
/// `$Word` and `$Vector` must be plain numbers, and `$step` may use only `$Set`'s instructions.
macro_rules! kernel {
    (
        $Set:ident, $lines:literal x $vectors:literal x $Vector:ty,
        |$sums:ident, $factor:ident: $Factor:ty, $words:ident: $Word:ty| $step:expr
    ) => {
        impl Kernel<$Factor, $Word> for $Set {
            type Vector = $Vector;
            type Sums = $Vector;

            const LANES: usize = size_of::<$Vector>() / size_of::<$Word>();
            const LINES: usize = $lines;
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

kernel!(Avx2, 6 x 2 x __m256i, |sums, images: NibbleTable, nibbles: u8| {
    let table = _mm256_broadcastsi128_si256(table(&images.0));
    _mm256_xor_si256(sums, _mm256_shuffle_epi8(table, nibbles))
});
kernel!(Avx2, 6 x 2 x __m256i, |sums, start: u8, trits: u8| {
    let table = _mm256_broadcastsi128_si256(table(&TABLES[usize::from(*start)..]));
    _mm256_add_epi8(sums, _mm256_shuffle_epi8(table, trits))
});
kernel!(Avx2, 6 x 2 x __m256i, |sums, factor: [i8; 2], words: u16| {
    _mm256_add_epi16(sums, _mm256_maddubs_epi16(words, _mm256_set1_epi16(byte_pair(factor))))
});
kernel!(Avx2, 6 x 2 x __m256i, |sums, factor: [i16; 2], words: u32| {
    _mm256_add_epi32(sums, _mm256_madd_epi16(words, _mm256_set1_epi32(short_pair(factor))))
});
kernel!(Avx2, 6 x 2 x __m256d, |sums, factor: f64, words: f64| {
    _mm256_fmadd_pd(words, _mm256_set1_pd(*factor), sums)
});

kernel!(Avx512, 4 x 2 x __m512i, |sums, matrix: BitMatrix, bytes: u8| {
    let matrix = _mm512_set1_epi64(matrix.0.cast_signed());
    _mm512_xor_si512(sums, _mm512_gf2p8affine_epi64_epi8::<0>(bytes, matrix))
});
kernel!(Avx512, 4 x 2 x __m512i, |sums, start: u8, trits: u8| {
    let table = _mm512_broadcast_i32x4(table(&TABLES[usize::from(*start)..]));
    _mm512_add_epi8(sums, _mm512_shuffle_epi8(table, trits))
});
kernel!(Avx512, 4 x 4 x __m512i, |sums, factor: [i8; 2], words: u16| {
    _mm512_add_epi16(sums, _mm512_maddubs_epi16(words, _mm512_set1_epi16(byte_pair(factor))))
});
kernel!(Avx512, 4 x 4 x __m512i, |sums, factor: [i16; 2], words: u32| {
    _mm512_add_epi32(sums, _mm512_madd_epi16(words, _mm512_set1_epi32(short_pair(factor))))
});
kernel!(Avx512, 4 x 4 x __m512d, |sums, factor: f64, words: f64| {
    _mm512_fmadd_pd(words, _mm512_set1_pd(*factor), sums)
});

/// Sums products of 16-bit numbers that overflow 32 bits, and stores them partly reduced modulo `p`.
///
/// Beside each sum, which wraps, runs that of its terms' upper halves. The second is near enough to
/// tell which multiple of `p` brings the first back into range.
#[derive(Clone, Copy)]
pub(in crate::linear) struct Carrying {
    pub(in crate::linear) cpu: Avx2,
    pub(in crate::linear) p: u32,
}

impl Kernel<[i16; 2], u32> for Carrying {
    type Vector = __m256i;
    type Sums = [__m256i; 2];

    const LANES: usize = 8;
    const LINES: usize = 3;
    const VECTORS: usize = 2;

    #[inline(always)]
    fn enable(self, work: impl FnOnce()) {
        self.cpu.run(work);
    }

    #[inline(always)]
    fn zero(self) -> Self::Sums {
        [Kernel::<[i16; 2], u32>::zero(self.cpu); 2]
    }

    #[inline(always)]
    fn load(self, words: &[u32]) -> __m256i {
        self.cpu.load(words)
    }

    /// The lower halves of a batch add up to less than 2²⁴, and so what is stored is below 2²⁵.
    #[inline(always)]
    fn store(self, [wrapped, upper]: Self::Sums, words: &mut [u32]) {
        // SAFETY: `self.cpu` proves that the CPU has the instructions.
        let rest = unsafe {
            let scale = _mm256_set1_ps(65536.0 / self.p as f32);
            let quotient = _mm256_cvtps_epi32(_mm256_mul_ps(_mm256_cvtepi32_ps(upper), scale));
            let p = _mm256_set1_epi32(self.p.cast_signed());
            _mm256_sub_epi32(wrapped, _mm256_mullo_epi32(quotient, p))
        };
        self.cpu.store(rest, words);
    }

    #[inline(always)]
    fn mul_add(
        self,
        [wrapped, upper]: Self::Sums,
        factor: &[i16; 2],
        words: __m256i,
    ) -> Self::Sums {
        // SAFETY: `self.cpu` proves that the CPU has the instructions.
        unsafe {
            let term = _mm256_madd_epi16(words, _mm256_set1_epi32(short_pair(factor)));
            [
                _mm256_add_epi32(wrapped, term),
                _mm256_add_epi32(upper, _mm256_srai_epi32::<16>(term)),
            ]
        }
    }
}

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
fn short_pair(pair: &[i16; 2]) -> i32 {
    // SAFETY: `pair` has the four bytes. Put together with shifts, they are not always one load.
    unsafe { pair.as_ptr().cast::<i32>().read_unaligned() }
}
