//! The operations of `row` in AVX2 and AVX-512 instructions.

use super::types::{CEILING, FeatureRow, Layer, ONE, WIDTH};
use std::arch::x86_64::*;
use std::mem::transmute;

type Registers = [__m256i; WIDTH / 16];

#[inline(always)]
fn load(row: &FeatureRow) -> &Registers {
    // SAFETY: the size is the same, a row is aligned more strictly, and any bits are valid.
    unsafe { &*std::ptr::from_ref(row).cast() }
}

#[inline(always)]
fn store(registers: Registers) -> FeatureRow {
    // SAFETY: any bits are valid in both types.
    unsafe { transmute(registers) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn refresh(terms: [&FeatureRow; 9], features: &mut FeatureRow, total: &mut FeatureRow) {
    let (mut new, mut sum) = (*load(terms[0]), *load(total));
    for i in 0..WIDTH / 16 {
        for term in &terms[1..] {
            new[i] = _mm256_add_epi16(new[i], load(term)[i]);
        }
        new[i] = _mm256_max_epi16(new[i], _mm256_setzero_si256());
        new[i] = _mm256_min_epi16(new[i], _mm256_set1_epi16(CEILING));
        sum[i] = _mm256_add_epi16(sum[i], _mm256_sub_epi16(new[i], load(features)[i]));
    }
    (*features, *total) = (store(new), store(sum));
}

#[inline]
#[target_feature(enable = "avx512bw")]
pub fn refresh_avx512(terms: [&FeatureRow; 9], features: &mut FeatureRow, total: &mut FeatureRow) {
    // SAFETY: any bits are valid in both types.
    let whole = |row: &FeatureRow| unsafe { transmute::<FeatureRow, __m512i>(*row) };
    let mut new = whole(terms[0]);
    for term in &terms[1..] {
        new = _mm512_add_epi16(new, whole(term));
    }
    new = _mm512_max_epi16(new, _mm512_setzero_si512());
    new = _mm512_min_epi16(new, _mm512_set1_epi16(CEILING));
    let sum = _mm512_add_epi16(whole(total), _mm512_sub_epi16(new, whole(features)));
    // SAFETY: likewise.
    [*features, *total] = unsafe { transmute::<[__m512i; 2], [FeatureRow; 2]>([new, sum]) };
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn dense(layer: &Layer, input: &FeatureRow, floor: i16) -> FeatureRow {
    const SHIFT: i32 = ONE.ilog2() as i32;
    // SAFETY: any bits are valid in both types.
    let mut sums: [__m256i; WIDTH / 8] = unsafe { transmute(layer.bias) };
    // SAFETY: likewise.
    let pairs: [i32; WIDTH / 2] = unsafe { transmute(input.0) };
    for (rows, pair) in layer.weights.iter().zip(pairs) {
        for (i, sum) in sums.iter_mut().enumerate() {
            let weights = load(&rows[16 * i / WIDTH])[i % (WIDTH / 16)];
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(weights, _mm256_set1_epi32(pair)));
        }
    }
    let mut output = *load(input);
    for (output, &[low, high]) in output.iter_mut().zip(sums.as_chunks().0) {
        let packed = _mm256_packs_epi32(
            _mm256_srai_epi32(low, SHIFT),
            _mm256_srai_epi32(high, SHIFT),
        );
        let in_order = _mm256_permute4x64_epi64(packed, 0b11_01_10_00);
        *output = _mm256_max_epi16(in_order, _mm256_set1_epi16(floor));
    }
    store(output)
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn dot(a: &FeatureRow, b: &FeatureRow) -> i32 {
    let mut sum = _mm256_setzero_si256();
    for (&a, &b) in load(a).iter().zip(load(b)) {
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(a, b));
    }
    let sum = _mm_add_epi32(
        _mm256_castsi256_si128(sum),
        _mm256_extracti128_si256(sum, 1),
    );
    let sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0b01_00_11_10));
    _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 1)))
}
