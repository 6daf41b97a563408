//! Vector instructions, chosen at run time.
//!
//! [`widest`] has the compiler translate a hot loop twice, for AVX2 and for any processor. The
//! loop gets a [`Simd`] that says which of the two it is, and every question to it folds away.

#![allow(unsafe_code)]

use crate::rules::{Cell, CellSet};

/// A byte for each cell.
pub type Plane = [u8; Cell::SLOTS];

/// The instructions that may be used. Only [`widest`] makes one that allows AVX2.
#[derive(Clone, Copy)]
pub struct Simd {
    avx2: bool,
}

/// Runs `work`, which must be `#[inline(always)]`, with AVX2 if the processor has it.
#[inline(always)]
pub fn widest<T>(work: impl FnOnce(Simd) -> T) -> T {
    #[inline(never)]
    fn portably<T>(work: impl FnOnce(Simd) -> T) -> T {
        work(Simd::PORTABLE)
    }
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce(Simd) -> T) -> T {
            work(Simd { avx2: true })
        }
        // SAFETY: the processor has just been seen to have AVX2.
        return unsafe { with_avx2(work) };
    }
    portably(work)
}

impl Simd {
    pub(super) const PORTABLE: Simd = Simd { avx2: false };

    #[inline(always)]
    pub(super) fn has_avx2(self) -> bool {
        self.avx2
    }

    /// The cells whose byte is at least `floor`, which is from 1 to 128. All bytes are below 128.
    #[inline(always)]
    pub(super) fn at_least(self, plane: &Plane, floor: u8) -> CellSet {
        let mut cells = 0;
        for (i, bytes) in plane.as_chunks().0.iter().enumerate() {
            cells |= u128::from(self.carries(bytes, 128 - floor)) << (32 * i);
        }
        CellSet(cells)
    }

    /// The top bit of each byte, after `lift` is added to it.
    #[inline(always)]
    fn carries(self, bytes: &[u8; 32], lift: u8) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            use std::arch::x86_64::*;
            // SAFETY: the processor has AVX2, and the load reads just the 32 bytes.
            return unsafe {
                let bytes = _mm256_loadu_si256(bytes.as_ptr().cast());
                _mm256_movemask_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(lift as i8))) as u32
            };
        }
        const EACH: u64 = u64::MAX / 255;
        bytes.as_chunks().0.iter().rfold(0, |bits, &eight| {
            let tops = (u64::from_le_bytes(eight) + EACH * u64::from(lift)) >> 7 & EACH;
            // The product gathers the eight bits in its highest byte.
            bits << 8 | (tops.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
        })
    }
}

/// Starts fetching a value into the cache.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch has no effect on the program.
    unsafe {
        use std::arch::x86_64::{_mm_prefetch, _MM_HINT_T0};
        _mm_prefetch(std::ptr::from_ref(_value).cast(), _MM_HINT_T0);
    }
}
