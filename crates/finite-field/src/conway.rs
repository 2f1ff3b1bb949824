//! The Conway polynomials, found from their definition.
//!
//! Write a monic polynomial over GF(p) as xᵏ - a₁xᵏ⁻¹ + a₂xᵏ⁻² - …, and order such polynomials by
//! (a₁, a₂, …). The Conway polynomial is the first that is primitive and compatible with the
//! subfields: for each d that divides k, x^((pᵏ - 1)/(pᵈ - 1)) is a root of the one of degree d.
//!
//! Where many polynomials are compatible, they are tried in order. Where few are, their roots are
//! listed in some field of the order, as Heath and Loehr do.

use crate::arithmetic::Arithmetic;
use crate::integers::factorize;

/// That of degree `k` over GF(`p`), from its constant term up.
pub(crate) fn polynomial(p: u32, k: u32) -> Vec<u32> {
    let generator = Arithmetic::without_tables(p, &[0, 1]).least_generator();
    if k == 1 {
        return vec![p - generator, 1];
    }
    let units = p.pow(k) - 1;
    let largest = factorize(k).into_iter().map(|(prime, _)| k / prime);
    let subfields = Vec::from_iter(largest.map(|d| (p.pow(d) - 1, polynomial(p, d))));
    let search = Search { p, k, generator, units, factors: factorize(units) };
    // One root in this many is compatible.
    let rarity = u64::from(subfields.iter().fold(1, |all, &(units, _)| lcm(all, units)));
    if rarity * rarity / u64::from(p - 1) < u64::from(units / (4 * k)) {
        search.first(&subfields)
    } else {
        search.among_roots(&subfields)
    }
}

/// The number of a subfield's nonzero elements, and its Conway polynomial.
type Subfield = (u32, Vec<u32>);

struct Search {
    p: u32,
    k: u32,
    /// The least primitive root of p, which is aₖ.
    generator: u32,
    units: u32,
    factors: Vec<(u32, u32)>,
}

impl Search {
    /// The coefficients for aₖ, …, a₁, or the other way round.
    fn alternated(&self, terms: impl IntoIterator<Item = u32>) -> Vec<u32> {
        let signed = |(place, a)| if (self.k - place) % 2 == 1 { (self.p - a) % self.p } else { a };
        (0..self.k).zip(terms).map(signed).chain([1]).collect()
    }

    /// The first primitive polynomial that is compatible with `subfields` and with GF(p).
    fn first(&self, subfields: &[Subfield]) -> Vec<u32> {
        let p = self.p;
        let candidate = |index: u32| {
            let higher = (0..self.k - 1).map(|place| index / p.pow(place) % p);
            self.alternated([self.generator].into_iter().chain(higher))
        };
        let is_conway = |candidate: &Vec<u32>| {
            let ring = Arithmetic::without_tables(p, candidate);
            let fits =
                |(units, lower): &Subfield| is_root(&ring, lower, ring.pow(p, self.units / units));
            // If x has pᵏ - 1 different powers, every residue but 0 is a unit, so this is a field.
            subfields.iter().all(fits) && ring.generates(p, &self.factors)
        };
        (0..).map(candidate).find(is_conway).expect("Conway polynomials exist")
    }

    fn among_roots(&self, subfields: &[Subfield]) -> Vec<u32> {
        let (x, field) = (self.p, &Arithmetic::without_tables(self.p, &self.first(&[])));
        // Up to conjugates, the compatible roots are x to the powers `start + i × stride`.
        let (mut start, mut stride) = (0, 1);
        let walk = |base: u32, start: u32, stride: u32| {
            let step = field.pow(base, stride);
            let powers = std::iter::successors(Some(field.pow(base, start)), move |&at| {
                Some(field.mul(at, step))
            });
            (start..self.units).step_by(stride as usize).zip(powers)
        };
        for (units, lower) in subfields {
            let mut norms = walk(field.pow(x, self.units / units), start, stride);
            start =
                norms.find(|&(_, norm)| is_root(field, lower, norm)).expect("subfields agree").0;
            stride = lcm(stride, *units);
        }
        let roots = walk(x, start, stride).filter(|&(power, _)| gcd(power, self.units) == 1);
        let candidates = roots.map(|(_, root)| self.alternated(field.minimal_polynomial(root)));
        let least = candidates.min_by(|a, b| a.iter().rev().cmp(b.iter().rev()));
        self.alternated(least.expect("Conway polynomials exist"))
    }
}

fn is_root(ring: &Arithmetic, polynomial: &[u32], root: u32) -> bool {
    polynomial.iter().rev().fold(0, |sum, &c| ring.add(ring.mul(sum, root), c)) == 0
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn lcm(a: u32, b: u32) -> u32 {
    a / gcd(a, b) * b
}
