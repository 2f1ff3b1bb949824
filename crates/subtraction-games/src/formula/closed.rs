//! The games whose every value follows from a proved formula. The manual gives the proofs.

use crate::Set;

#[derive(Clone, Copy, Debug)]
pub(crate) enum ClosedForm {
    /// All of a..b, and any others that are in a..b modulo a + b; everything times `scale`.
    Interval { scale: u64, a: u64, b: u64 },
    /// Two moves, of which the larger is no odd multiple of the smaller.
    Pair { a: u64, b: u64 },
}

impl ClosedForm {
    pub(crate) fn of(set: &Set) -> Option<Self> {
        let (scale, reduced) = set.reduced();
        let (a, b) = reduced.runs()[0];
        let fits = |&(first, last): &(u64, u64)| {
            let start = first % (a + b);
            a <= start && start + (last - first) <= b
        };
        if reduced.runs().iter().all(fits) {
            return Some(Self::Interval { scale, a, b });
        }
        set.exactly().map(|[a, b]| Self::Pair { a, b })
    }

    /// The least period of both sequences, neither of which has a pre-period.
    pub(crate) fn period(self) -> u64 {
        match self {
            Self::Interval { scale, a, b } => scale * (a + b),
            Self::Pair { a, b } => a + b,
        }
    }

    pub(crate) fn value(self, heap: u128) -> u64 {
        let place = self.place(heap);
        match self {
            Self::Interval { scale, a, .. } => place / (scale * a),
            Self::Pair { a, b } if place >= b && (place / a).is_multiple_of(2) => 2,
            Self::Pair { a, .. } => place / a % 2,
        }
    }

    /// No value is higher.
    pub(crate) fn highest_value(self) -> u64 {
        match self {
            Self::Interval { a, b, .. } => (a + b - 1) / a,
            Self::Pair { .. } => 2,
        }
    }

    /// A move from `heap` to a heap of the value `target`, which is below its own.
    pub(crate) fn move_to(self, heap: u128, target: u64) -> u64 {
        match self {
            Self::Interval { scale, a, .. } => {
                let last_with_target = (target + 1) * a - 1;
                scale * a.max(self.place(heap) / scale - last_with_target)
            }
            Self::Pair { a, .. } if self.value(heap - u128::from(a)) == target => a,
            Self::Pair { b, .. } => b,
        }
    }

    fn place(self, heap: u128) -> u64 {
        (heap % u128::from(self.period())) as u64
    }
}
