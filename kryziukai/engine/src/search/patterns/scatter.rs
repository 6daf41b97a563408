//! Copying a pattern onto the board: one masked shuffle with AVX-512, or else ten stores.

#![allow(unsafe_code)]

use super::lane::Lane;
use super::pattern::Pattern;
use crate::search::simd::{Simd, types::Plane};
#[cfg(target_arch = "x86_64")]
use {
    super::lane::{IDS, PLACES},
    crate::search::simd::plane::halves,
    std::arch::x86_64::*,
};

/// Writes the classes of a pattern to the cells of a lane that runs in this direction.
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
#[inline(always)]
pub fn scatter(simd: Simd, plane: &mut Plane, pattern: &Pattern, lane: &Lane, direction: usize) {
    #[cfg(target_arch = "x86_64")]
    if simd.has_avx512() {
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
