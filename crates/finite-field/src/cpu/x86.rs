//! Proofs that an x86-64 CPU has AVX2, or AVX-512 with GFNI.

#![expect(unsafe_code, reason = "vector instructions that are detected at run time")]

macro_rules! instruction_set {
    ($Set:ident: $($feature:tt),*) => {
        /// Proof that the CPU has these instructions: only `detect` makes one.
        #[derive(Clone, Copy)]
        pub(crate) struct $Set(());

        impl $Set {
            pub(super) fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }

            /// Calls `work` from a function that is compiled for these instructions.
            #[inline(always)]
            pub(crate) fn run(self, work: impl FnOnce()) {
                // SAFETY: `self` proves that the CPU has the instructions.
                unsafe { Self::call(work) }
            }

            $(#[target_feature(enable = $feature)])*
            fn call(work: impl FnOnce()) {
                work();
            }
        }
    };
}

instruction_set!(Avx2: "avx2", "fma");
instruction_set!(Avx512: "avx512f", "avx512bw", "avx512dq", "avx512vl", "gfni");
