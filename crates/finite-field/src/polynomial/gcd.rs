//! Euclid's algorithm. For long polynomials, the upper halves decide half of its steps at a time.

use super::Polynomial;

/// From this length on, halving pays; and it recurses down to the second.
const HALVED: [usize; 2] = [4096, 256];

/// Some steps of Euclid's algorithm, as the matrix that takes a pair to a later one.
struct Steps([[Polynomial; 2]; 2]);

impl Steps {
    fn apply(&self, a: &Polynomial, b: &Polynomial) -> [Polynomial; 2] {
        self.0.each_ref().map(|[left, right]| left * a + right * b)
    }

    /// Takes one more step on `pair`.
    fn advance(self, [a, b]: [Polynomial; 2]) -> (Self, [Polynomial; 2]) {
        let ((quotient, rest), [older, newer]) = (a.div_rem(&b), self.0);
        let newest = [0, 1].map(|at| &older[at] - &quotient * &newer[at]);
        (Self([newer, newest]), [b, rest])
    }

    fn after(&self, earlier: &Self) -> Self {
        let [[a, c], [b, d]] = [0, 1].map(|at| self.apply(&earlier.0[0][at], &earlier.0[1][at]));
        Self([[a, b], [c, d]])
    }
}

/// A constant multiple of the gcd.
pub(super) fn gcd(a: &Polynomial, b: &Polynomial) -> Polynomial {
    if let Some(packed) = a.packed() {
        return a.unpacked(&packed.gcd(&super::pack(&b.coefficients)));
    }
    let [mut a, mut b] = [a.clone(), b.clone()];
    let shortest = if a.field.degree() == 1 { HALVED[0] } else { 4 * HALVED[1] };
    while !b.is_zero() {
        let rest = a % &b;
        [a, b] = if rest.len() < shortest { [b, rest] } else { half(&b, &rest).apply(&b, &rest) };
    }
    a
}

/// The steps until the second has less than half the degree of `a`, which must exceed that of `b`.
fn half(a: &Polynomial, b: &Polynomial) -> Steps {
    let (middle, constant) = (a.len() / 2, |value| a.with(vec![value]));
    let mut steps = Steps([[1, 0], [0, 1]].map(|row| row.map(constant)));
    if a.len() < HALVED[1] || b.len() <= middle {
        let mut pair = [a.clone(), b.clone()];
        while pair[1].len() > middle {
            (steps, pair) = steps.advance(pair);
        }
        return steps;
    }
    let steps = half(&a.above(middle), &b.above(middle));
    let pair = steps.apply(a, b);
    if pair[1].len() <= middle {
        return steps;
    }
    let (steps, [a, b]) = steps.advance(pair);
    if b.len() <= middle {
        return steps;
    }
    let places = 2 * middle - (a.len() - 1);
    half(&a.above(places), &b.above(places)).after(&steps)
}
