//! The innermost step of a product, for each instruction set.

mod shuffles;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(super) use shuffles::Shuffles;

/// The most that [`Kernel::VECTORS`] may be.
pub(super) const MAX_VECTORS: usize = 4;

/// Multiplies vectors of `Word`s by a `Factor`. A value is proof that this CPU can do so.
pub(super) trait Kernel<Factor, Word>: Copy {
    type Vector: Copy;

    /// The words in a vector.
    const LANES: usize;
    /// The vectors of sums to keep for each of four lines, as the registers allow.
    const VECTORS: usize;

    /// Calls `work` from a function that is compiled for this kernel's instructions.
    fn enable(self, work: impl FnOnce());

    fn zero(self) -> Self::Vector;

    /// Reads the first [`LANES`](Self::LANES) of `words`.
    fn load(self, words: &[Word]) -> Self::Vector;

    /// Overwrites the first [`LANES`](Self::LANES) of `words`.
    fn store(self, vector: Self::Vector, words: &mut [Word]);

    /// `sums + factor × words`, in each lane.
    fn mul_add(self, sums: Self::Vector, factor: &Factor, words: Self::Vector) -> Self::Vector;
}

/// Plain loops over 16 bytes, which compilers turn into the vectors that every 64-bit CPU has.
#[derive(Clone, Copy)]
pub(super) struct Portable;

macro_rules! portable_kernel {
    ($Factor:ty, $Word:ty, |$sum:ident, $factor:ident, $word:ident| $step:expr) => {
        impl Kernel<$Factor, $Word> for Portable {
            type Vector = [$Word; 16 / size_of::<$Word>()];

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
