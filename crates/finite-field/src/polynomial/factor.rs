//! Factoring: by multiplicity, then by degree, and then at random as Cantor and Zassenhaus do.

use std::ops::ControlFlow;

use super::compose::{Composer, frobenius};
use super::{Polynomial, Reducer, bits};
use crate::{Element, gf2};

/// Hears the share of the work that is done, and may stop it.
type Watch<'a> = &'a dyn Fn(f64) -> ControlFlow<()>;
/// Polynomials, each with a multiplicity or with the degree of its factors.
type Parts = Vec<(Polynomial, usize)>;

const UNWATCHED: Watch<'static> = &|_| ControlFlow::Continue(());

impl Polynomial {
    /// The monic irreducible factors with their multiplicities, by degree and then from the highest
    /// coefficient down. Their product is the [monic](Self::monic) multiple. A constant has none.
    ///
    /// ```
    /// # use finite_field::{Field, Polynomial};
    /// let factors = Polynomial::new(&Field::new(2)?, [1, 0, 0, 0, 0, 0, 1])?.factor();
    /// let factors = factors.iter().map(|(factor, times)| format!("({factor})^{times}"));
    /// assert_eq!(String::from_iter(factors), "(x + 1)^2(x^2 + x + 1)^2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn factor(&self) -> Vec<(Self, usize)> {
        self.factor_watched(UNWATCHED).expect("nothing stops it")
    }

    /// As [`factor`](Self::factor), unless `watch` stops it. That hears the share of the work done.
    pub fn factor_watched(
        &self,
        watch: &dyn Fn(f64) -> ControlFlow<()>,
    ) -> Option<Vec<(Self, usize)>> {
        let mut factors = Vec::new();
        for (part, times) in self.square_free() {
            for (product, degree) in part.by_degree(watch)? {
                factors.extend(product.split(degree, watch)?.into_iter().map(|it| (it, times)));
            }
        }
        factors.sort_by_cached_key(|(it, _)| {
            (it.len(), Vec::from_iter(it.coefficients.iter().rev().copied()))
        });
        Some(factors)
    }

    /// The roots with their multiplicities, in the order of their values. None is listed for 0.
    pub fn roots(&self) -> Vec<(Element<'_>, usize)> {
        let (x, mut roots) = (self.with(vec![0, 1]), Vec::new());
        for (part, times) in self.square_free() {
            let linear = part.gcd(&(x.pow_mod(self.field.order().into(), &part) - &x));
            let factors = linear.split(1, UNWATCHED).into_iter().flatten();
            roots.extend(factors.map(|factor| (-self.field.element(factor[0]), times)));
        }
        roots.sort_by_key(|(root, _)| root.value());
        roots
    }

    /// Whether this is neither a constant nor a product of two polynomials of lower degree.
    pub fn is_irreducible(&self) -> bool {
        /// Most polynomials have a factor of no higher degree.
        const LOW: usize = 12;
        let Some(degree @ 1..) = self.degree() else { return false };
        // x^(q^d) - x is the product of the irreducibles whose degree divides d.
        let (x, reducer) = (self.with(vec![0, 1]), Reducer::new(self));
        let mut power = x.clone();
        let has_no_low_factor = (0..LOW.min(degree / 2)).all(|_| {
            power = reducer.pow(&power, bits(self.field.order().into()));
            self.gcd(&(&power - &x)).len() == 1
        });
        has_no_low_factor && (degree / 2 <= LOW || self.factor()[0].0.len() == self.len())
    }

    /// Monic, with no repeated factor and none in common, each with its multiplicity.
    fn square_free(&self) -> Parts {
        let (p, arithmetic) = (self.field.characteristic(), self.field.arithmetic());
        let (mut parts, mut whole, mut scale) = (Vec::new(), self.monic(), 1_usize);
        while whole.len() > 1 {
            // Yun's method finds the multiplicities modulo p. What it leaves is a pth power.
            let mut repeated = whole.gcd(&whole.derivative());
            let (mut left, mut slope) = (&whole / &repeated, whole.derivative() / &repeated);
            let (mut found, mut times) = (Vec::new(), 0);
            while left.len() > 1 {
                slope -= left.derivative();
                let part = left.gcd(&slope);
                (left, slope, times) = (left / &part, slope / &part, times + 1);
                if part.len() > 1 {
                    repeated /= part.pow(times - 1);
                    found.push((part, times * scale));
                }
            }
            found.into_iter().for_each(|part| merge(&mut parts, part));
            let root = |&c: &u32| arithmetic.pow(c, self.field.order() / p);
            whole = self.with(repeated.coefficients.iter().step_by(p as usize).map(root).collect());
            scale = scale.saturating_mul(p as usize);
        }
        parts
    }

    /// The product of the factors of each degree. Baby steps x^(q^i) and giant steps x^(q^lj) find
    /// those whose degree is lj - i, as Kaltofen and Shoup do.
    fn by_degree(&self, watch: Watch<'_>) -> Option<Parts> {
        if let Some(packed) = self.packed() {
            let parts = by_degree_over_gf2(packed, watch)?;
            return Some(
                parts.iter().map(|(part, degree)| (self.unpacked(part), *degree)).collect(),
            );
        }
        let (stride, mut reducer) = ((self.len() / 2).isqrt(), Reducer::new(self));
        let (mut babies, mut giant) = (Vec::new(), self.with(vec![0, 1]) % self);
        let step = frobenius(&reducer, stride);
        for _ in 0..stride {
            watch(0.0).continue_value()?;
            let next = step(&giant);
            babies.push(std::mem::replace(&mut giant, next));
        }
        drop(step);
        let (mut leap, mut composer) = (giant.clone(), None);
        let (mut parts, mut rest, mut done) = (Vec::new(), self.clone(), 0);
        while rest.len() > 2 * (done + 1) {
            watch(2.0 * done as f64 / rest.len() as f64).continue_value()?;
            if rest.len().next_power_of_two() < reducer.modulus().len().next_power_of_two() {
                (reducer, composer) = (Reducer::new(&rest), None);
                babies.iter_mut().chain([&mut giant, &mut leap]).for_each(|power| *power %= &rest);
            }
            if done > 0 {
                let leaps = (rest.len() / 2 - done) / stride / 2 + 1;
                let composer =
                    composer.get_or_insert_with(|| Composer::new(&reducer, &leap, leaps));
                giant = composer.apply(&reducer, &giant);
            }
            let tests = || babies.iter().rev().map(|baby| &giant - baby);
            let mut found = rest.gcd(&tests().reduce(|all, test| reducer.mul(&all, &test))?);
            rest /= &found;
            for (degree, test) in (done + 1..).zip(tests()) {
                if found.len() <= 2 * degree {
                    break;
                }
                let part = found.gcd(&test);
                found /= &part;
                parts.push((part, degree));
            }
            parts.push((found.clone(), found.len() - 1));
            done += stride;
        }
        parts.push((rest.clone(), rest.len() - 1));
        parts.retain(|(part, _)| part.len() > 1);
        Some(parts)
    }

    /// The factors of a product of different irreducible polynomials, all of this `degree`.
    fn split(&self, degree: usize, watch: Watch<'_>) -> Option<Vec<Self>> {
        let (order, one) = (u64::from(self.field.order()), self.with(vec![1]));
        let mut state = 1_u64;
        let mut noise = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (((state >> 32) * order) >> 32) as u32
        };
        let (mut factors, mut waiting) = (Vec::new(), vec![self.clone()]);
        while let Some(product) = waiting.pop() {
            if product.len() <= degree + 1 {
                factors.extend((product.len() > 1).then_some(product));
                continue;
            }
            watch(1.0).continue_value()?;
            // Modulo each factor the trace is a random element, and the test is 0 for about half.
            let reducer = Reducer::new(&product);
            let random = self.with((1..product.len()).map(|_| noise()).collect());
            let trace = sum_of_images(random, degree, frobenius(&reducer, degree - 1));
            let test = match order % 2 {
                0 => sum_of_images(trace, order.ilog2() as usize, |it| reducer.mul(it, it)),
                _ => reducer.pow(&trace, bits(order / 2)) - &one,
            };
            let half = product.gcd(&test);
            waiting.extend([product / &half, half]);
        }
        Some(factors)
    }
}

fn sum_of_images(
    first: Polynomial,
    terms: usize,
    map: impl Fn(&Polynomial) -> Polynomial,
) -> Polynomial {
    (1..terms).fold(first.clone(), |sum, _| map(&sum) + &first)
}

/// Adds a part, whose factors may be in those so far.
fn merge(parts: &mut Parts, (mut part, times): (Polynomial, usize)) {
    for index in 0..parts.len() {
        let common = part.gcd(&parts[index].0);
        part /= &common;
        parts[index].0 /= &common;
        parts.push((common, parts[index].1 + times));
    }
    parts.push((part, times));
    parts.retain(|(part, _)| part.len() > 1);
}

/// Squaring is so cheap here that the degrees are taken one by one, and a batch shares a gcd.
fn by_degree_over_gf2(
    mut rest: gf2::Polynomial,
    watch: Watch<'_>,
) -> Option<Vec<(gf2::Polynomial, usize)>> {
    const BATCH: usize = 32;
    let degree_of = |it: &gf2::Polynomial| it.degree().unwrap_or_default();
    let x = gf2::Polynomial::from(2);
    let (mut parts, mut power, mut done) = (Vec::new(), x.clone(), 0);
    while degree_of(&rest) >= 2 * (done + 1) {
        watch(2.0 * done as f64 / degree_of(&rest) as f64).continue_value()?;
        let next = |_| {
            power = &power.square() % &rest;
            &power + &x
        };
        let tests = Vec::from_iter((0..BATCH).map(next));
        let mut found = rest.gcd(&tests.iter().fold(1.into(), |all, test| &(&all * test) % &rest));
        rest = &rest / &found;
        for (degree, test) in (done + 1..).zip(&tests) {
            if degree_of(&found) == 0 {
                break;
            }
            let part = found.gcd(test);
            found = &found / &part;
            parts.push((part, degree));
        }
        done += BATCH;
    }
    parts.push((rest.clone(), degree_of(&rest)));
    parts.retain(|(part, _)| degree_of(part) > 0);
    Some(parts)
}
