//! A strong test to base 2, and then an extra strong Lucas test with Baillie's parameters.

use dashu_int::UBig;
use dashu_int::ops::SquareRootRem;

use super::montgomery::{self, Job, Ring, Words, choose};

/// `n` is above 2²⁰, and has no factor below 100.
pub(super) fn passes(n: &UBig) -> bool {
    montgomery::run(n, Test(n))
}

struct Test<'a>(&'a UBig);

impl Job for Test<'_> {
    type Output = bool;

    const IS_WIDE: bool = true;

    fn run<W: Words>(self, ring: &Ring<W>) -> bool {
        passes_base_two(ring) && lucas_parameter(self.0).is_some_and(|p| passes_lucas(ring, p))
    }
}

/// With n − 1 = d·2ˢ: whether 2ᵈ is 1, or reaches −1 in fewer than s squarings.
fn passes_base_two<W: Words>(ring: &Ring<W>) -> bool {
    let n = &ring.modulus;
    let twos = 1 + (1..).take_while(|&index| !n.bit(index)).count();
    let mut power = ring.one.clone();
    for index in (twos..n.bit_length()).rev() {
        power = ring.square(&power);
        power = choose(n.bit(index), &ring.add(&power, &power), power);
    }
    let minus_one = ring.sub(&ring.zero(), &ring.one);
    power == ring.one
        || (0..twos).any(|_| {
            let square = ring.square(&power);
            std::mem::replace(&mut power, square) == minus_one
        })
}

/// The least P ≥ 3 with Jacobi symbol (P² − 4 | n) = −1, or `None` if `n` turns out composite.
fn lucas_parameter(n: &UBig) -> Option<u64> {
    for p in 3.. {
        match jacobi(p * p - 4, n) {
            -1 => return Some(p),
            0 => break,
            // A square has no such P.
            _ if p == 20 && n.sqrt_rem().1.is_zero() => break,
            _ => {}
        }
    }
    None
}

/// The Jacobi symbol (a | n), for odd `n`.
fn jacobi(mut a: u64, n: &UBig) -> i8 {
    // The symbol has period 4a in n, and so needs no long arithmetic.
    let (mut n, mut sign) = (n % (4 * a), 1);
    while a != 0 {
        let twos = a.trailing_zeros();
        a >>= twos;
        if (twos % 2 == 1 && matches!(n % 8, 3 | 5)) != (a % 4 == 3 && n % 4 == 3) {
            sign = -sign;
        }
        (a, n) = (n % a, a);
    }
    if n == 1 { sign } else { 0 }
}

/// With n + 1 = d·2ˢ and Q = 1: whether U(d) = 0 and V(d) = ±2, or V(d·2ʳ) = 0 for an r < s − 1.
fn passes_lucas<W: Words>(ring: &Ring<W>, p: u64) -> bool {
    let (n, zero) = (&ring.modulus, ring.zero());
    let (p, two) = (ring.constant(p), ring.constant(2));
    let doubled = |v: &W| ring.sub(&ring.square(v), &two);
    // Adding 1 to n clears its lowest ones, and sets the bit above them.
    let twos = (0..n.bit_length()).take_while(|&index| n.bit(index)).count();
    let (mut v, mut next) = (two.clone(), p.clone());
    for index in (twos..n.bit_length().max(twos + 1)).rev() {
        let bit = index == twos || n.bit(index);
        let odd = ring.sub(&ring.mul(&v, &next), &p);
        let even = doubled(&choose(bit, &next, v));
        (v, next) = (choose(bit, &odd, even.clone()), choose(bit, &even, odd));
    }
    let u_is_zero = ring.add(&next, &next) == ring.mul(&p, &v);
    (u_is_zero && (v == two || v == ring.sub(&zero, &two)))
        || (1..twos).any(|_| {
            let further = doubled(&v);
            std::mem::replace(&mut v, further) == zero
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Halves(u64);

    impl Job for Halves {
        type Output = (bool, bool);

        fn run<W: Words>(self, ring: &Ring<W>) -> (bool, bool) {
            let lucas = lucas_parameter(&self.0.into()).is_some_and(|p| passes_lucas(ring, p));
            (passes_base_two(ring), lucas)
        }
    }

    /// The proof below 2⁶⁴ is for these very tests, so each must be fooled by the published numbers.
    #[test]
    fn each_half_is_fooled_by_exactly_its_known_pseudoprimes() {
        let (mut base_two, mut lucas) = (Vec::new(), Vec::new());
        for n in (101..40_000u64).step_by(2) {
            let passed = montgomery::run(&n.into(), Halves(n));
            if (2..=n.isqrt()).all(|d| n % d != 0) {
                assert_eq!(passed, (true, true), "{n}");
            } else {
                base_two.extend(passed.0.then_some(n));
                lucas.extend(passed.1.then_some(n));
            }
        }
        // OEIS A001262 and A217719.
        assert_eq!(base_two, [2047, 3277, 4033, 4681, 8321, 15841, 29341]);
        assert_eq!(lucas, [989, 3239, 5777, 10877, 27971, 29681, 30739, 31631, 39059]);
    }
}
