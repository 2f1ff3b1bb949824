//! The innermost step of a product, for each instruction set.

mod shuffles;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(super) use shuffles::Shuffles;
#[cfg(target_arch = "x86_64")]
pub(super) use x86::Carrying;

/// The most that [`Kernel::VECTORS`] may be.
pub(super) const MAX_VECTORS: usize = 4;

/// Multiplies vectors of `Word`s by a `Factor`. A value is proof that this CPU can do so.
pub(super) trait Kernel<Factor, Word>: Copy {
    type Vector: Copy;
    /// A vector of sums, as it is kept in registers.
    type Sums: Copy;

    /// The words in a vector.
    const LANES: usize;
    /// The lines whose sums are in registers together: 3, 4 or 6.
    const LINES: usize = 4;
    /// The vectors of sums for each of those lines, as the registers allow.
    const VECTORS: usize;

    /// Calls `work` from a function that is compiled for this kernel's instructions.
    fn enable(self, work: impl FnOnce());

    fn zero(self) -> Self::Sums;

    /// Reads the first [`LANES`](Self::LANES) of `words`.
    fn load(self, words: &[Word]) -> Self::Vector;

    /// Overwrites the first [`LANES`](Self::LANES) of `words`.
    fn store(self, sums: Self::Sums, words: &mut [Word]);

    /// `sums + factor × words`, in each lane.
    fn mul_add(self, sums: Self::Sums, factor: &Factor, words: Self::Vector) -> Self::Sums;
}

/// Plain loops over 16 bytes, which compilers turn into the vectors that every 64-bit CPU has.
#[derive(Clone, Copy)]
pub(super) struct Portable;

macro_rules! portable_kernel {
    ($Factor:ty, $Word:ty, |$sum:ident, $factor:ident, $word:ident| $step:expr) => {
        impl Kernel<$Factor, $Word> for Portable {
            type Vector = [$Word; 16 / size_of::<$Word>()];
            type Sums = Self::Vector;

            const LANES: usize = 16 / size_of::<$Word>();
            const VECTORS: usize = 4;

            fn enable(self, work: impl FnOnce()) {
                work();
            }

            #[inline(always)]
            fn zero(self) -> Self::Vector {
                Default::default()
            }

            #[inline(always)]
            fn load(self, words: &[$Word]) -> Self::Vector {
                *words.first_chunk().expect("a whole vector")
            }

            #[inline(always)]
            fn store(self, vector: Self::Vector, words: &mut [$Word]) {
                words[..vector.len()].copy_from_slice(&vector);
            }

            #[inline(always)]
            fn mul_add(
                self,
                mut sums: Self::Vector,
                &$factor: &$Factor,
                words: Self::Vector,
            ) -> Self::Vector {
                for (lane, $word) in sums.iter_mut().zip(words) {
                    let $sum = *lane;
                    *lane = $step;
                }
                sums
            }
        }
    };
}

portable_kernel!([i8; 2], u16, |sum, factor, word| {
    let [first, second] = [factor[0] as u16, factor[1] as u16];
    sum.wrapping_add(first.wrapping_mul(word & 0xFF)).wrapping_add(second.wrapping_mul(word >> 8))
});
portable_kernel!([i16; 2], u32, |sum, factor, word| {
    let [first, second] = [i32::from(factor[0]), i32::from(factor[1])];
    sum.wrapping_add_signed(first * i32::from(word as i16) + second * (word as i32 >> 16))
});
portable_kernel!(f64, f64, |sum, factor, word| {
    // Both are exact here, but `mul_add` is a slow library call where the CPU cannot fuse.
    let fused = cfg!(any(target_arch = "aarch64", target_feature = "fma"));
    if fused { factor.mul_add(word, sum) } else { sum + factor * word }
});
// GFNI's twin, so that the packing for it is tested on CPUs that lack it.
#[cfg(all(test, target_arch = "x86_64"))]
portable_kernel!(super::binary::BitMatrix, u8, |sum, matrix, byte| {
    let parities = matrix.0.to_le_bytes().map(|selector| (selector & byte).count_ones() as u8 & 1);
    sum ^ parities.into_iter().fold(0, |image, parity| image << 1 | parity)
});
