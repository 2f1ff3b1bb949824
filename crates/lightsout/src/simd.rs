//! The choice of vector instructions: AVX2 where the processor has it, and otherwise the baseline.

/// Evaluates `$work`, and all that is inlined into it, with `$simd` as the proof of `$level`.
#[cfg(target_arch = "x86_64")]
macro_rules! dispatch {
    ($level:expr, $simd:pat => $work:expr) => {{
        let level: fearless_simd::Level = $level;
        match level.as_avx2().ok_or(level.as_sse2()) {
            Ok(avx2) => $crate::simd::dispatch!(@with avx2, $simd => $work),
            Err(sse2) => {
                $crate::simd::dispatch!(@with sse2.expect("x86-64 has SSE2"), $simd => $work)
            }
        }
    }};
    (@with $proof:expr, $simd:pat => $work:expr) => {{
        let proof = $proof;
        let $simd = proof;
        fearless_simd::Simd::vectorize(proof, #[inline(always)] || $work)
    }};
}

#[cfg(target_arch = "x86_64")]
pub(crate) use dispatch;
#[cfg(not(target_arch = "x86_64"))]
pub(crate) use fearless_simd::dispatch;

/// The portable level, and the best that this processor has.
#[cfg(test)]
pub(crate) fn levels() -> [fearless_simd::Level; 2] {
    [fearless_simd::Level::baseline(), fearless_simd::Level::new()]
}
