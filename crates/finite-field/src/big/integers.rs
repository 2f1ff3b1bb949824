//! Primes and factors of large integers.

use std::collections::BTreeSet;

use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;
use dashu_int::ops::{BitTest, DivRem, Gcd};

use super::OutOfReach;

/// The different primes that divide a number, in rising order.
pub(super) type Factors = BTreeSet<UBig>;

/// As bases of the strong test, these let no composite below 2⁸¹ through.
const BASES: [u8; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
/// The steps of Pollard's rho method on one word. They find most factors of up to 12 digits.
const RHO_STEPS: usize = 1 << 22;

/// The digits of `n` in base `base`, lowest first, and none for 0.
pub(crate) fn digits(mut n: UBig, base: &UBig) -> Vec<UBig> {
    let next = || {
        let (quotient, digit) = (!n.is_zero()).then(|| (&n).div_rem(base))?;
        n = quotient;
        Some(digit)
    };
    std::iter::from_fn(next).collect()
}

fn is_prime(n: &UBig) -> bool {
    if let Ok(small) = u32::try_from(n) {
        return crate::prime_power(small) == Some((small, 1));
    }
    let (ring, less) = (ConstDivisor::new(n.clone()), n - 1_u8);
    let twos = less.trailing_zeros().unwrap_or_default();
    let passes = |base: UBig| {
        let first = ring.reduce(base).pow(&(&less >> twos));
        let mut squares =
            std::iter::successors(Some(first.clone()), |it| Some(it.sqr())).take(twos);
        first.residue().is_one() || squares.any(|square| square.residue() == less)
    };
    // A composite can be built to pass any fixed bases, so the others depend on n.
    let others = (1..=32_u8).map(|index| (n.nth_root(2) + index).cubic() % n);
    BASES.into_iter().map(UBig::from).chain(others.filter(|base| !base.is_zero())).all(passes)
}

pub(super) fn prime_power(n: &UBig) -> Option<(UBig, usize)> {
    let exact_root = |k| Some((n.nth_root(k), k)).filter(|(root, _)| root.pow(k) == *n);
    (1..n.bit_len()).rev().find_map(exact_root).filter(|(root, _)| is_prime(root))
}

/// Whether some xᵏ + c is irreducible over the field of `q` elements.
pub(super) fn has_irreducible_binomials(q: &UBig, k: usize) -> bool {
    let primes = crate::integers::factorize(k as u32);
    primes
        .iter()
        .all(|&(prime, exponent)| q % if prime == 2 && exponent > 1 { 4 } else { prime } == 1)
}

/// Those of qᵏ - 1. Each qᵈ - 1 for a divisor d of k gives some of them away.
pub(super) fn unit_factors(q: &UBig, k: usize) -> Result<Factors, OutOfReach> {
    let mut primes = Factors::new();
    for d in (1..=k).filter(|&d| k.is_multiple_of(d)) {
        let mut waiting = vec![q.pow(d) - 1_u8];
        while let Some(mut part) = waiting.pop() {
            primes.iter().for_each(|prime| _ = part.remove(prime));
            if is_prime(&part) {
                primes.insert(part);
            } else if !part.is_one() {
                let divisor = divisor(&part).ok_or(OutOfReach::Factors)?;
                waiting.extend([part / &divisor, divisor]);
            }
        }
    }
    Ok(primes)
}

/// A proper divisor of a composite, by trial or by Pollard's rho method as Brent runs it.
fn divisor(n: &UBig) -> Option<UBig> {
    const BATCH: usize = 64;
    if let Some(small) = (2..1_u32 << 16).find(|&small| n % small == 0) {
        return Some(small.into());
    }
    let (ring, steps) = (ConstDivisor::new(n.clone()), RHO_STEPS / n.bit_len().div_ceil(64).pow(2));
    let walk = |shift: u8| {
        let (shift, mut hare) = (ring.reduce(shift), ring.reduce(2_u8));
        let (mut tortoise, mut product) = (hare.clone(), ring.reduce(1_u8));
        (1..steps).find_map(|step| {
            hare = hare.sqr() + &shift;
            product *= &hare - &tortoise;
            if step.is_power_of_two() {
                tortoise = hare.clone();
            }
            (step % BATCH == 0).then(|| product.residue().gcd(n)).filter(|common| !common.is_one())
        })
    };
    (1..20).map_while(walk).find(|common| common != n)
}
