//! The operations of `plane` and `row` in WebAssembly's 128-bit instructions.

use super::types::{CEILING, FeatureRow, Layer, ONE, Plane, WIDTH};
use crate::rules::{Cell, CellSet};
use std::arch::wasm32::*;
use std::array::from_fn;
use std::mem::transmute;

type Registers = [v128; WIDTH / 8];

#[inline(always)]
fn load(row: &FeatureRow) -> &Registers {
    // SAFETY: the size is the same, a row is aligned more strictly, and any bits are valid.
    unsafe { &*std::ptr::from_ref(row).cast() }
}

#[inline(always)]
fn load_mut(row: &mut FeatureRow) -> &mut Registers {
    // SAFETY: as in `load`.
    unsafe { &mut *std::ptr::from_mut(row).cast() }
}

#[inline(always)]
fn store(registers: Registers) -> FeatureRow {
    // SAFETY: any bits are valid in both types.
    unsafe { transmute(registers) }
}

/// Part number `place` of a plane, in which each part has sixteen bytes.
#[inline(always)]
fn part(plane: &Plane, place: usize) -> v128 {
    // SAFETY: any bits are valid in both types.
    unsafe { transmute::<[u8; 16], v128>(plane.as_chunks().0[place]) }
}

/// The cells whose byte has its top bit set, in the plane that has these parts.
#[inline(always)]
fn tops(mut part: impl FnMut(usize) -> v128) -> CellSet {
    let mut halves = [0; 2];
    for place in 0..Cell::SLOTS / 16 {
        halves[place / 4] |= u64::from(u8x16_bitmask(part(place))) << (place % 4 * 16);
    }
    CellSet(u128::from(halves[0]) | u128::from(halves[1]) << 64)
}

#[inline(always)]
pub fn at_least(plane: &Plane, floor: u8) -> CellSet {
    tops(
        #[inline(always)]
        |place| u8x16_add(part(plane, place), u8x16_splat(128 - floor)),
    )
}

/// This stores part by part, since a whole plane would be copied by a slow call into the browser.
#[inline(always)]
pub fn overwrite(old: &mut [[Plane; 4]; 2], new: [&[Plane; 4]; 2]) -> CellSet {
    tops(
        #[inline(always)]
        |place| {
            let mut differences = u8x16_splat(0);
            for (i, old) in old.as_flattened_mut().iter_mut().enumerate() {
                let new = part(&new[i / 4][i % 4], place);
                differences = v128_or(differences, v128_xor(part(old, place), new));
                // SAFETY: any bits are valid in both types.
                old.as_chunks_mut().0[place] = unsafe { transmute::<v128, [u8; 16]>(new) };
            }
            u8x16_ne(differences, u8x16_splat(0))
        },
    )
}

/// Each quarter is stored before the next is loaded. A browser keeps the loads in their order, and
/// would run out of registers if all came first.
#[inline(always)]
pub fn refresh(terms: [&FeatureRow; 9], features: &mut FeatureRow, total: &mut FeatureRow) {
    let (features, total) = (load_mut(features), load_mut(total));
    for i in 0..WIDTH / 8 {
        let mut new = load(terms[0])[i];
        for term in &terms[1..] {
            new = i16x8_add(new, load(term)[i]);
        }
        new = i16x8_min(i16x8_max(new, i16x8_splat(0)), i16x8_splat(CEILING));
        total[i] = i16x8_add(total[i], i16x8_sub(new, features[i]));
        features[i] = new;
    }
}

#[inline(always)]
pub fn dense(layer: &Layer, input: &FeatureRow, floor: i16) -> FeatureRow {
    // SAFETY: any bits are valid in both types.
    let mut sums: [v128; WIDTH / 4] = unsafe { transmute(layer.bias) };
    // SAFETY: likewise.
    let pairs: [i32; WIDTH / 2] = unsafe { transmute(input.0) };
    for (rows, &pair) in layer.weights.iter().zip(&pairs) {
        for (i, sum) in sums.iter_mut().enumerate() {
            let weights = load(&rows[8 * i / WIDTH])[i % (WIDTH / 8)];
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(weights, i32x4_splat(pair)));
        }
    }
    let scaled = |i: usize| i32x4_shr(sums[i], ONE.ilog2());
    store(from_fn(|i| {
        let packed = i16x8_narrow_i32x4(scaled(2 * i), scaled(2 * i + 1));
        i16x8_max(packed, i16x8_splat(floor))
    }))
}

#[inline(always)]
pub fn dot(a: &FeatureRow, b: &FeatureRow) -> i32 {
    let mut sum = i32x4_splat(0);
    for (&a, &b) in load(a).iter().zip(load(b)) {
        sum = i32x4_add(sum, i32x4_dot_i16x8(a, b));
    }
    let sum = i32x4_add(sum, i32x4_shuffle::<2, 3, 0, 1>(sum, sum));
    i32x4_extract_lane::<0>(sum) + i32x4_extract_lane::<1>(sum)
}
