//! A byte for each cell of the grid, compared all at once.

use super::Simd;
use super::types::Plane;
use crate::rules::{Cell, CellSet};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

impl Simd {
    /// The cells whose byte is at least `floor`, which is from 1 to 128. All bytes are below 128.
    #[inline(always)]
    pub(crate) fn at_least(self, plane: &Plane, floor: u8) -> CellSet {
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
        #[cfg(target_family = "wasm")]
        if self.has_simd128() {
            return super::wasm::at_least(plane, floor);
        }
        let mut cells = 0;
        for (i, bytes) in plane.as_chunks().0.iter().enumerate() {
            cells |= u128::from(self.top_bits(bytes, 128 - floor)) << (32 * i);
        }
        CellSet(cells)
    }

    /// Copies the `new` planes over the `old`, and returns the cells on which any of them changed.
    #[inline(always)]
    pub(crate) fn overwrite(self, old: &mut [[Plane; 4]; 2], new: [&[Plane; 4]; 2]) -> CellSet {
        #[cfg(target_family = "wasm")]
        if self.has_simd128() {
            return super::wasm::overwrite(old, new);
        }
        let mut differences = [0; Cell::SLOTS];
        for (old, new) in old.iter_mut().zip(new) {
            for (old, new) in old.iter_mut().zip(new) {
                for i in 0..Cell::SLOTS {
                    differences[i] |= old[i] ^ new[i];
                }
                *old = *new;
            }
        }
        self.at_least(&differences, 1)
    }

    /// The top bit of each byte, after `addend` is added to it.
    #[inline(always)]
    fn top_bits(self, bytes: &[u8; 32], addend: u8) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2() {
            // SAFETY: the processor has AVX2, and the load reads just the 32 bytes.
            return unsafe {
                let bytes = _mm256_loadu_si256(bytes.as_ptr().cast());
                _mm256_movemask_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(addend as i8))) as u32
            };
        }
        const EACH: u64 = u64::MAX / 255;
        bytes.as_chunks().0.iter().rfold(0, |bits, &eight| {
            let tops = (u64::from_le_bytes(eight) + EACH * u64::from(addend)) >> 7 & EACH;
            // The product gathers the eight bits in its highest byte.
            bits << 8 | (tops.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
        })
    }
}

/// A plane as two AVX-512 registers.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn halves(plane: &Plane) -> [__m512i; 2] {
    // SAFETY: the size is the same, and any bits are valid.
    unsafe { std::mem::transmute_copy(plane) }
}
