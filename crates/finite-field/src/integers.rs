//! Factors and digits of 32-bit integers.

/// Returns `(p, k)` if `n` is pᵏ for a prime p and k ≥ 1: that is, if some field has `n` elements.
///
/// ```
/// use finite_field::prime_power;
///
/// assert_eq!(prime_power(243), Some((3, 5)));
/// assert_eq!(prime_power(6), None);
/// assert_eq!(prime_power(1), None);
/// ```
pub fn prime_power(n: u32) -> Option<(u32, u32)> {
    match factorize(n)[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// The primes that divide `n`, in rising order, each with its exponent. Empty for 0 and 1.
pub(crate) fn factorize(mut n: u32) -> Vec<(u32, u32)> {
    let mut factors = Vec::new();
    for divisor in std::iter::once(2).chain((3..=u32::from(u16::MAX)).step_by(2)) {
        if divisor * divisor > n {
            break;
        }
        let mut exponent = 0;
        while n.is_multiple_of(divisor) {
            n /= divisor;
            exponent += 1;
        }
        if exponent > 0 {
            factors.push((divisor, exponent));
        }
    }
    if n > 1 {
        factors.push((n, 1));
    }
    factors
}

/// The digits of `n` in base `base`, lowest first, and none for 0.
pub(crate) fn digits(n: u64, base: u32) -> impl Iterator<Item = u32> {
    let base = u64::from(base);
    std::iter::successors(Some(n), move |rest| Some(rest / base))
        .take_while(|&rest| rest > 0)
        .map(move |rest| (rest % base) as u32)
}
