//! SIMD instructions, chosen at run time (function multiversioning).
//!
//! [`widest`] has the compiler translate a hot loop three times: for AVX-512, for AVX2 and for any
//! processor. The loop gets a [`Simd`] that says which copy it is. That is a constant in each copy,
//! so testing it costs nothing. WebAssembly cannot choose at run time, and always uses 128 bits.
//!
//! | File | Its job |
//! |---|---|
//! | `plane` | Operations on a byte for each cell |
//! | `row` | The network's arithmetic |
//! | `x86`, `wasm` | Those operations in each processor's instructions |
//! | `types` | The data that all of them work on |

#![allow(unsafe_code)]

pub mod plane;
mod row;
pub mod types;
#[cfg(target_family = "wasm")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

/// The instructions that may be used, named by the bytes in a register.
#[derive(Clone, Copy)]
pub struct Simd {
    width: usize,
}

/// Runs `work`, which must be `#[inline(always)]`, with the best instructions of this processor.
#[inline(always)]
pub fn widest<T>(work: impl FnOnce(Simd) -> T) -> T {
    up_to(usize::MAX, work)
}

/// Like [`widest`], with registers of no more than `width` bytes.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(crate) fn up_to<T>(width: usize, work: impl FnOnce(Simd) -> T) -> T {
    #[inline(never)]
    fn portably<T>(work: impl FnOnce(Simd) -> T) -> T {
        work(Simd::PORTABLE)
    }
    #[cfg(target_arch = "x86_64")]
    if width >= 32 && is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") {
        #[target_feature(enable = "avx512bw,bmi1")]
        fn with_avx512<T>(work: impl FnOnce(Simd) -> T) -> T {
            work(Simd { width: 64 })
        }
        #[target_feature(enable = "avx2,bmi1")]
        fn with_avx2<T>(work: impl FnOnce(Simd) -> T) -> T {
            work(Simd { width: 32 })
        }
        // SAFETY: the processor has just been seen to have what each function needs.
        return unsafe {
            if width >= 64 && is_x86_feature_detected!("avx512bw") {
                with_avx512(work)
            } else {
                with_avx2(work)
            }
        };
    }
    #[cfg(target_family = "wasm")]
    if width >= 16 {
        #[inline(never)]
        fn with_simd128<T>(work: impl FnOnce(Simd) -> T) -> T {
            work(Simd { width: 16 })
        }
        return with_simd128(work);
    }
    portably(work)
}

#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
impl Simd {
    pub(crate) const PORTABLE: Simd = Simd { width: 8 };

    #[cfg(target_family = "wasm")]
    #[inline(always)]
    fn has_simd128(self) -> bool {
        self.width >= 16
    }

    #[inline(always)]
    pub(crate) fn has_avx2(self) -> bool {
        self.width >= 32
    }

    #[inline(always)]
    pub(crate) fn has_avx512(self) -> bool {
        self.width >= 64
    }
}

/// Starts fetching a value into the cache.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch has no effect on the program.
    unsafe {
        _mm_prefetch(std::ptr::from_ref(_value).cast(), _MM_HINT_T0);
    }
}
