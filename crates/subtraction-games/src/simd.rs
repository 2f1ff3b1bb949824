//! Choosing between the two builds of each kernel: for AVX2, and for any processor of its kind.

/// Evaluates `$work` with `$simd` bound to AVX2 if `$level` has it, and otherwise to SSE2.
///
/// Whatever `$work` calls must be `#[inline(always)]`, or it is compiled without those instructions.
#[cfg(target_arch = "x86_64")]
macro_rules! vectorized {
    ($level:expr, $simd:ident => $work:expr) => {{
        let level: fearless_simd::Level = $level;
        if let Some($simd) = level.as_avx2() {
            fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $work,
            )
        } else {
            let $simd = level.as_sse2().expect("every x86-64 has SSE2");
            $work
        }
    }};
}

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use fearless_simd::dispatch as vectorized;
#[cfg(target_arch = "x86_64")]
pub(crate) use vectorized;
