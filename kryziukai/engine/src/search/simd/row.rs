//! The network's arithmetic, on rows of 16-bit numbers.
//!
//! Each operation is given in plain code and again in vector instructions. All is in integers, so
//! they agree to the bit, and a game is the same on every processor.

use super::Simd;
use super::types::{CEILING, FeatureRow, Layer, ONE, WIDTH};
use std::array::from_fn;

impl Simd {
    /// Sets `features` to the clamped sum of the terms, and adds the change to `total`.
    #[inline(always)]
    pub fn refresh(
        self,
        terms: [&FeatureRow; 9],
        features: &mut FeatureRow,
        total: &mut FeatureRow,
    ) {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx512() {
            // SAFETY: the processor has AVX-512.
            return unsafe { super::x86::refresh_avx512(terms, features, total) };
        } else if self.has_avx2() {
            // SAFETY: the processor has AVX2.
            return unsafe { super::x86::refresh(terms, features, total) };
        }
        #[cfg(target_family = "wasm")]
        if self.has_simd128() {
            return super::wasm::refresh(terms, features, total);
        }
        let [a, b, c, d, e, f, g, h, k] = terms.map(|term| &term.0);
        for i in 0..WIDTH {
            let sum = a[i] + b[i] + c[i] + d[i] + e[i] + f[i] + g[i] + h[i] + k[i];
            total.0[i] += sum.clamp(0, CEILING) - features.0[i];
            features.0[i] = sum.clamp(0, CEILING);
        }
    }

    /// The layer's output in the unit of its input, and no lower than `floor`.
    #[inline(always)]
    pub fn dense(self, layer: &Layer, input: &FeatureRow, floor: i16) -> FeatureRow {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2() {
            // SAFETY: the processor has AVX2.
            return unsafe { super::x86::dense(layer, input, floor) };
        }
        #[cfg(target_family = "wasm")]
        if self.has_simd128() {
            return super::wasm::dense(layer, input, floor);
        }
        let mut sums = layer.bias;
        for (rows, &[x, y]) in layer.weights.iter().zip(input.0.as_chunks().0) {
            for (i, sum) in sums.iter_mut().enumerate() {
                let pair = &rows[2 * i / WIDTH].0[2 * i % WIDTH..];
                *sum += i32::from(pair[0]) * i32::from(x) + i32::from(pair[1]) * i32::from(y);
            }
        }
        FeatureRow(from_fn(|i| {
            (sums[i] >> ONE.ilog2()).clamp(floor.into(), i16::MAX.into()) as i16
        }))
    }

    /// The dot product.
    #[inline(always)]
    pub fn dot(self, a: &FeatureRow, b: &FeatureRow) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2() {
            // SAFETY: the processor has AVX2.
            return unsafe { super::x86::dot(a, b) };
        }
        #[cfg(target_family = "wasm")]
        if self.has_simd128() {
            return super::wasm::dot(a, b);
        }
        (a.0.iter()
            .zip(&b.0)
            .map(|(&x, &y)| i32::from(x) * i32::from(y)))
        .sum()
    }
}
