//! Vector instructions, chosen at run time.
//!
//! [`widest`] has the compiler translate a hot loop three times: for AVX-512, for AVX2 and for any
//! processor. The loop gets a [`Simd`] that says which it is, and every question to it folds away.

#![allow(unsafe_code)]

use super::lane::{Lane, IDS, PLACES};
use super::pattern::Pattern;
use crate::rules::{Cell, CellSet};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

/// A byte for each cell.
pub type Plane = [u8; Cell::SLOTS];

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
pub(super) fn up_to<T>(width: usize, work: impl FnOnce(Simd) -> T) -> T {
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
    portably(work)
}

impl Simd {
    pub(super) const PORTABLE: Simd = Simd { width: 8 };

    #[inline(always)]
    pub(super) fn has_avx2(self) -> bool {
        self.width >= 32
    }

    #[inline(always)]
    pub(super) fn has_avx512(self) -> bool {
        self.width >= 64
    }

    /// Writes the classes of a pattern to the cells of a lane that runs in this direction.
    #[inline(always)]
    pub(super) fn paint(self, plane: &mut Plane, pattern: &Pattern, lane: &Lane, direction: usize) {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx512() {
            // SAFETY: the processor has AVX-512. A pattern is 16 bytes that begin with its classes,
            // with no padding, and a plane is two registers.
            return unsafe {
                let classes = _mm512_broadcast_i32x4(std::mem::transmute_copy(pattern));
                let (ids, places) = (halves(&IDS[direction]), halves(&PLACES[direction]));
                let mut new = halves(plane);
                for i in 0..2 {
                    let on_lane = _mm512_cmpeq_epi8_mask(ids[i], _mm512_set1_epi8(lane.id as i8));
                    new[i] = _mm512_mask_shuffle_epi8(new[i], on_lane, classes, places[i]);
                }
                *plane = std::mem::transmute_copy(&new);
            };
        }
        for (cell, &class) in lane.cells.iter().zip(&pattern.classes) {
            plane[cell.index()] = class;
        }
    }

    /// The cells whose byte is at least `floor`, which is from 1 to 128. All bytes are below 128.
    #[inline(always)]
    pub(super) fn at_least(self, plane: &Plane, floor: u8) -> CellSet {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx512() {
            // SAFETY: the processor has AVX-512.
            return unsafe {
                let [low, high] = halves(plane);
                let floor = _mm512_set1_epi8(floor as i8);
                let low = u128::from(_mm512_cmpge_epu8_mask(low, floor));
                CellSet(low | u128::from(_mm512_cmpge_epu8_mask(high, floor)) << 64)
            };
        }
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
        if self.has_avx2() {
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

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn halves(plane: &Plane) -> [__m512i; 2] {
    // SAFETY: the size is the same, and any bits are valid.
    unsafe { std::mem::transmute_copy(plane) }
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
