//! A polynomial times one word: the step that products, divisions and gcds are made of.

#![cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "a kernel picked at run time"))]

/// Adds `term · factor` to `sum`, which must be longer than `term`.
pub(super) fn add_multiple(sum: &mut [u64], term: &[u64], factor: u64) {
    let sum = &mut sum[..=term.len()];
    #[cfg(target_arch = "x86_64")]
    if std::is_x86_feature_detected!("pclmulqdq") {
        // SAFETY: the processor has the instruction, as was just checked.
        return unsafe { carryless(sum, term, factor) };
    }
    portable(sum, term, factor);
}

fn portable(sum: &mut [u64], term: &[u64], factor: u64) {
    let mut multiples = [0; 16];
    for nibble in 1..16 {
        multiples[nibble] = multiples[nibble / 2] << 1 ^ (nibble as u128 % 2 * u128::from(factor));
    }
    let mut carry = 0;
    for (sum, word) in sum.iter_mut().zip(term) {
        let parts = (0..64).step_by(4).map(|at| multiples[(word >> at) as usize % 16] << at);
        let product = parts.fold(carry, |product, part| product ^ part);
        *sum ^= product as u64;
        carry = product >> 64;
    }
    sum[term.len()] ^= carry as u64;
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "pclmulqdq")]
fn carryless(sum: &mut [u64], term: &[u64], factor: u64) {
    use std::arch::x86_64::*;

    let join = |[low, high]: [u64; 2]| _mm_set_epi64x(high as i64, low as i64);
    let split = |both| [both, _mm_srli_si128::<8>(both)].map(|low| _mm_cvtsi128_si64(low) as u64);
    let (factor, mut carry) = (join([factor, 0]), _mm_setzero_si128());
    let (pairs, last) = term.as_chunks::<2>();
    let (body, tail) = sum.split_at_mut(2 * pairs.len());
    for (sum, &pair) in body.as_chunks_mut::<2>().0.iter_mut().zip(pairs) {
        let even = _mm_clmulepi64_si128::<0x00>(join(pair), factor);
        let odd = _mm_clmulepi64_si128::<0x01>(join(pair), factor);
        let product = _mm_xor_si128(_mm_xor_si128(even, carry), _mm_slli_si128::<8>(odd));
        *sum = split(_mm_xor_si128(join(*sum), product));
        carry = _mm_srli_si128::<8>(odd);
    }
    let last =
        _mm_clmulepi64_si128::<0x00>(join([last.first().map_or(0, |word| *word), 0]), factor);
    super::add_words(tail, &split(_mm_xor_si128(last, carry)));
}

#[cfg(test)]
mod tests {
    use super::super::noise;
    use super::*;

    #[test]
    fn both_kernels_shift_and_add() {
        for (length, factor) in (0..9).zip(noise(1, 7).into_iter().chain([u64::MAX, 1])) {
            let term = noise(2, length);
            let mut expected = noise(3, length + 1);
            for (at, &word) in term.iter().enumerate() {
                for shift in super::super::ones(factor) {
                    expected[at] ^= word << shift;
                    expected[at + 1] ^= (u128::from(word) << shift >> 64) as u64;
                }
            }
            for kernel in [add_multiple, portable] {
                let mut sum = noise(3, length + 1);
                kernel(&mut sum, &term, factor);
                assert_eq!(sum, expected);
            }
        }
    }
}
