//! The vector instructions that this CPU has.

#[cfg(target_arch = "x86_64")]
pub(crate) mod x86;

use fearless_simd::Level;

/// Instructions that this CPU has. Public only for the benchmarks: not a stable interface.
#[derive(Clone, Copy)]
pub struct InstructionSet(Proof);

#[derive(Clone, Copy)]
pub(crate) enum Proof {
    Portable,
    /// Vectors of 16 bytes that can be shuffled: NEON, WebAssembly's SIMD or SSE4.2.
    Narrow(Level),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
}

impl std::fmt::Debug for InstructionSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

impl InstructionSet {
    /// From the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        let level = Level::new();
        #[cfg(target_arch = "x86_64")]
        let has_shuffles = level.as_sse4_2().is_some();
        #[cfg(not(target_arch = "x86_64"))]
        let has_shuffles = cfg!(any(target_arch = "aarch64", target_feature = "simd128"));
        let proofs = [
            Some(Proof::Portable),
            has_shuffles.then_some(Proof::Narrow(level)),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Proof::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Proof::Avx512),
        ];
        proofs.into_iter().flatten().map(Self)
    }

    pub(crate) fn best() -> Self {
        Self::available().last().unwrap_or(Self(Proof::Portable))
    }

    /// `portable`, `128-bit`, `AVX2` or `AVX-512`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Proof::Portable => "portable",
            Proof::Narrow(_) => "128-bit",
            #[cfg(target_arch = "x86_64")]
            Proof::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Proof::Avx512(_) => "AVX-512",
        }
    }

    /// Runs the plain loops that are inlined into `work` with AVX2, if this set has that.
    #[inline(always)]
    pub(crate) fn vectorize(self, work: impl FnOnce()) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) =
            x86::Avx2::detect().filter(|_| matches!(self.0, Proof::Avx2(_) | Proof::Avx512(_)))
        {
            return cpu.run(work);
        }
        work();
    }

    pub(crate) fn proof(self) -> Proof {
        self.0
    }
}
