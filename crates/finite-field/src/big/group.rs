//! Orders, logarithms and square roots in a large field.

use std::collections::HashMap;
use std::iter::successors;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::integers::{Factors, unit_factors};
use super::{BigElement, BigField, OutOfReach};

impl BigField {
    /// The least element whose powers are all the nonzero elements.
    ///
    /// # Errors
    ///
    /// The number of those cannot be factored within about a second.
    pub fn primitive_element(&self) -> Result<BigElement<'_>, OutOfReach> {
        let primes = self.unit_factors()?;
        let generates = |it: &BigElement<'_>| {
            primes.iter().all(|prime| !it.pow(&(self.units() / prime)).value.is_one())
        };
        let find = || self.candidates().find(generates).expect("the group is cyclic").value;
        Ok(self.element(self.0.generator.get_or_init(find).clone()))
    }

    fn unit_factors(&self) -> Result<&Factors, OutOfReach> {
        let find = || unit_factors(self.characteristic(), self.degree());
        self.0.unit_factors.get_or_init(find).as_ref().map_err(|error| *error)
    }

    /// The powers of a constant are constants, so in an extension a search starts at x.
    fn candidates(&self) -> impl Iterator<Item = BigElement<'_>> {
        let first = if self.degree() == 1 { UBig::ONE } else { self.characteristic().clone() };
        successors(Some(first), |value| Some(value + 1_u8))
            .map_while(|value| self.try_element(value))
    }

    /// The most baby steps of a logarithm, which take about a second.
    fn most_steps(&self) -> usize {
        let cost = if self.characteristic().bit(0) { self.degree().pow(2) } else { 1 };
        (1 << 23) / cost.max(16).max(self.order().bit_len() / 8)
    }
}

impl BigElement<'_> {
    /// The least n ≥ 1 for which the nth power is 1, or `None` for 0.
    ///
    /// # Errors
    ///
    /// The number of nonzero elements cannot be factored within about a second.
    pub fn multiplicative_order(&self) -> Result<Option<UBig>, OutOfReach> {
        if self.is_zero() {
            return Ok(None);
        }
        let mut order = self.field.units();
        for prime in self.field.unit_factors()? {
            while (&order % prime).is_zero() && self.pow(&(&order / prime)).value.is_one() {
                order /= prime;
            }
        }
        Ok(Some(order))
    }

    /// The least n ≥ 0 for which `base` to the power n is this element, if there is one.
    ///
    /// # Errors
    ///
    /// This element's order is out of reach, or has a prime factor of more than about 38 bits; fewer
    /// in an extension of an odd prime, but every field below 2³² is in reach.
    pub fn log(&self, base: &Self) -> Result<Option<UBig>, OutOfReach> {
        if self.value.is_one() || self == base {
            return Ok(Some(u8::from(!self.value.is_one()).into()));
        }
        let (Some(mut order), Some(whole)) =
            (self.multiplicative_order()?, base.multiplicative_order()?)
        else {
            return Ok(None);
        };
        if !(&whole % &order).is_zero() {
            return Ok(None);
        }
        // Pohlig and Hellman: a digit at a time, in the mixed radix of the primes of the order.
        let mut place = whole / &order;
        let (mut target, mut base, mut log) = (self.clone(), base.pow(&place), UBig::ZERO);
        for prime in self.field.unit_factors()?.iter().rev() {
            while (&order % prime).is_zero() {
                order /= prime;
                let digit = target.pow(&order).log_of_prime_order(&base.pow(&order), prime)?;
                (target, base) = (target / base.pow(&digit), base.pow(prime));
                log += digit * &place;
                place *= prime;
            }
        }
        Ok(Some(log))
    }

    /// Baby steps and giant steps.
    fn log_of_prime_order(self, base: &Self, prime: &UBig) -> Result<UBig, OutOfReach> {
        let steps =
            usize::try_from(prime.nth_root(2)).ok().filter(|&it| it <= self.field.most_steps());
        let steps = steps.ok_or(OutOfReach::Logarithm(prime.bit_len()))?;
        let walk = |start: Self, step: Self| {
            successors(Some(start), move |at| Some(at * &step)).map(|it| it.value)
        };
        let babies: HashMap<UBig, usize> =
            walk(self.field.element(1_u8), base.clone()).zip(0..steps).collect();
        let mut giants = walk(self.clone(), base.pow(&(prime - steps))).enumerate();
        let log = giants
            .find_map(|(leaps, value)| Some(UBig::from(leaps) * steps + *babies.get(&value)?));
        Ok(log.expect("it is in the group of the base"))
    }

    /// The square root with the lower value, if there is one. The other is its negative.
    pub fn sqrt(&self) -> Option<Self> {
        let (field, half) = (self.field, self.field.order() >> 1);
        if self.is_zero() || !field.characteristic().bit(0) {
            return Some(self.pow(&half));
        }
        // Tonelli and Shanks: root² = self × error, and each round halves the order of the error.
        let twos = field.units().trailing_zeros()?;
        let odd = field.units() >> twos;
        let (mut root, mut error) = (self.pow(&((&odd + 1_u8) >> 1)), self.pow(&odd));
        let mut correction = field.candidates().find(|it| !it.pow(&half).value.is_one())?.pow(&odd);
        for round in (0..twos - 1).rev() {
            let square = &correction * &correction;
            if !error.pow(&(UBig::ONE << round)).value.is_one() {
                (root, error) = (root * correction, error * &square);
            }
            correction = square;
        }
        error.value.is_one().then(|| std::cmp::min_by_key(-&root, root, |root| root.value.clone()))
    }
}
