//! What an element is to its field: its order, logarithm, square root, trace and norm.

use std::collections::HashMap;

use crate::{Element, Field, Polynomial};

impl Element<'_> {
    /// The least n ≥ 1 for which the nth power is 1, or `None` for 0.
    pub fn multiplicative_order(self) -> Option<u32> {
        if self.is_zero() {
            return None;
        }
        let mut order = self.field().order() - 1;
        for &(prime, _) in self.field().unit_factors() {
            while order.is_multiple_of(prime) && self.pow((order / prime).into()).value() == 1 {
                order /= prime;
            }
        }
        Some(order)
    }

    /// Whether every nonzero element is a power of this one.
    pub fn is_primitive(self) -> bool {
        self.field().arithmetic().generates(self.value(), self.field().unit_factors())
    }

    /// The least n ≥ 0 for which `base` to the power n is this element, if there is one.
    ///
    /// The time grows with the square root of the largest prime factor of q - 1, and is at most a
    /// few milliseconds.
    ///
    /// # Panics
    ///
    /// `base` is of another field.
    ///
    /// ```
    /// let field = finite_field::Field::new(4_294_967_291)?;
    /// let base = field.primitive_element();
    /// assert_eq!(base.pow(123_456_789).log(base), Some(123_456_789));
    /// assert_eq!(base.log(field.one()), None);
    /// # Ok::<(), finite_field::FieldError>(())
    /// ```
    #[track_caller]
    pub fn log(self, base: Self) -> Option<u32> {
        let field = self.field();
        field.assert_same(base.field());
        match (self.value(), base.value()) {
            (1, _) => Some(0),
            (0, 0) => Some(1),
            (0, _) | (_, 0) => None,
            _ if base == field.primitive_element() => field
                .arithmetic()
                .tabulated_log(self.value())
                .or_else(|| pohlig_hellman(self, base)),
            _ => pohlig_hellman(self, base),
        }
    }

    /// The sum of its k conjugates a, aᵖ, …, which lies in GF(p).
    #[must_use]
    pub fn trace(self) -> Self {
        let p = self.field().characteristic().into();
        let conjugates = std::iter::successors(Some(self), |last| Some(last.pow(p)));
        conjugates.take(self.field().degree() as usize).sum()
    }

    /// The product of its k conjugates, which lies in GF(p).
    #[must_use]
    pub fn norm(self) -> Self {
        self.pow(((self.field().order() - 1) / (self.field().characteristic() - 1)).into())
    }

    /// The monic polynomial over GF(p) of least degree that has this root.
    ///
    /// ```
    /// let field = finite_field::Field::new(16)?;
    /// assert_eq!(field.element(2).pow(5).minimal_polynomial().to_string(), "x^2 + x + 1");
    /// # Ok::<(), finite_field::FieldError>(())
    /// ```
    pub fn minimal_polynomial(self) -> Polynomial {
        let ground = Field::new(self.field().characteristic()).expect("it is a prime");
        Polynomial::trimmed(&ground, self.field().arithmetic().minimal_polynomial(self.value()))
    }

    /// The square root with the lower value, if there is one. The other is its negative.
    ///
    /// ```
    /// let field = finite_field::Field::new(7)?;
    /// assert_eq!(field.element(2).sqrt(), Some(field.element(3)));
    /// assert_eq!(field.element(3).sqrt(), None);
    /// # Ok::<(), finite_field::FieldError>(())
    /// ```
    pub fn sqrt(self) -> Option<Self> {
        let field = self.field();
        if self.is_zero() || field.characteristic() == 2 {
            return Some(self.pow((field.order() / 2).into()));
        }
        // Tonelli and Shanks: root² = self × error, and each round halves the order of the error.
        let twos = (field.order() - 1).trailing_zeros();
        let odd = i64::from((field.order() - 1) >> twos);
        let (mut root, mut error) = (self.pow((odd + 1) / 2), self.pow(odd));
        let mut correction = field.primitive_element().pow(odd);
        for round in (0..twos - 1).rev() {
            let square = correction * correction;
            if error.pow(1 << round) != field.one() {
                (root, error) = (root * correction, error * square);
            }
            correction = square;
        }
        (error == field.one()).then(|| std::cmp::min_by_key(root, -root, |root| root.value()))
    }
}

/// Finds the logarithm a digit at a time, in the mixed radix of the primes of the base's order.
fn pohlig_hellman<'f>(mut target: Element<'f>, mut base: Element<'f>) -> Option<u32> {
    let mut order = base.multiplicative_order()?;
    let (mut log, mut place) = (0, 1);
    for &(prime, _) in base.field().unit_factors() {
        while order.is_multiple_of(prime) {
            order /= prime;
            let digit = small_log(target.pow(order.into()), base.pow(order.into()), prime)?;
            log += digit * place;
            place *= prime;
            (target, base) = (target * base.pow(-i64::from(digit)), base.pow(prime.into()));
        }
    }
    (target.value() == 1).then_some(log)
}

/// Baby steps and giant steps, for a `base` of order `order`.
fn small_log<'f>(target: Element<'f>, base: Element<'f>, order: u32) -> Option<u32> {
    let steps = order.isqrt();
    let walk = |start: Element<'f>, step: Element<'f>| {
        std::iter::successors(Some(start), move |&at| Some(at * step)).map(Element::value)
    };
    let babies: HashMap<u32, u32> = walk(base.field().one(), base).zip(0..steps).collect();
    let mut giants =
        walk(target, base.pow(-i64::from(steps))).zip((0..order).step_by(steps as usize));
    giants.find_map(|(value, start)| Some(start + babies.get(&value)?))
}
