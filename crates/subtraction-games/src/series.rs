//! Infinite series of moves.

use std::iter::successors;

/// An infinite series of amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Series {
    /// 1, 4, 9, …
    Squares,
    /// 1, 8, 27, …
    Cubes,
    /// 1, 3, 6, …
    Triangular,
    /// 1, 2, 3, 5, …
    Fibonacci,
    /// 2, 3, 5, 7, …
    Primes,
}

impl Series {
    pub(crate) fn up_to(self, last: u64) -> Vec<u64> {
        let of = |term: fn(u64) -> u64| (1..).map(term).take_while(|&it| it <= last).collect();
        match self {
            Self::Squares => of(|n| n * n),
            Self::Cubes => of(|n| n * n * n),
            Self::Triangular => of(|n| n * (n + 1) / 2),
            Self::Fibonacci => successors(Some((1, 2)), |&(a, b)| Some((b, a + b)))
                .map(|it| it.0)
                .take_while(|&it| it <= last)
                .collect(),
            Self::Primes => {
                let mut is_composite = vec![false; last as usize + 1];
                let is_prime = |&number: &u64| {
                    let is_prime = !is_composite[number as usize];
                    if is_prime {
                        is_composite.iter_mut().step_by(number as usize).for_each(|it| *it = true);
                    }
                    is_prime
                };
                (2..=last).filter(is_prime).collect()
            }
        }
    }
}
