//! Whether an unfinished row can still avoid being a multiple of 2, 3, 5 or 11.
//!
//! These are the divisors that can rule out all orders of many cards at once. The answer is exact,
//! so the search never enters a branch that they would leave empty.

use crate::daifugo::{Card, Hand};

/// The ranks that a prime of two digits or more can end in.
const ENDINGS: [u8; 6] = [1, 3, 7, 9, 11, 13];
/// The jack, which adds nothing modulo 11 wherever it lies.
const JACK: u8 = 11;

/// The cards that a row may take: any of `hand`, but only `extra` that are not among the `sure` ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::daifugo) struct Supply {
    pub(in crate::daifugo) hand: Hand,
    pub(in crate::daifugo) sure: Hand,
    /// `None` if there is no such limit.
    pub(in crate::daifugo) extra: Option<u16>,
}

impl From<Hand> for Supply {
    fn from(hand: Hand) -> Self {
        Self { hand, sure: Hand::default(), extra: None }
    }
}

impl Supply {
    #[inline(always)]
    fn spend(mut self, rank: u8) -> Option<Self> {
        self.hand = self.hand.spend(rank)?;
        if let Some(extra) = self.extra.filter(|_| !self.sure.remove(Card(rank))) {
            self.extra = Some(extra.checked_sub(1)?);
        }
        Some(self)
    }
}

/// The start of a row, and what is left to finish it with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::daifugo) struct Stub {
    pub(super) supply: Supply,
    /// How many one-digit and two-digit cards are yet to be laid.
    narrow: u16,
    wide: u16,
    /// The number so far, modulo 33.
    residue: u16,
}

impl Stub {
    pub(in crate::daifugo) fn new(supply: Supply, narrow: usize, wide: usize) -> Self {
        Self { supply, narrow: narrow as u16, wide: wide as u16, residue: 0 }
    }

    pub(super) fn digits_left(&self) -> usize {
        usize::from(self.narrow + 2 * self.wide)
    }

    /// A bit for each digit that the next card could begin with.
    pub(super) fn next_digits(&self) -> u16 {
        let hand = &self.supply.hand;
        let held = |digit| hand.of_rank(digit) + hand.jokers() > 0;
        let narrow = (0..10).fold(0, |bits, digit| bits | u16::from(held(digit)) << digit);
        (if self.narrow > 0 { narrow } else { 0 }) | (if self.wide > 0 { 1 << 1 } else { 0 })
    }

    #[inline(always)]
    pub(super) fn lay(&self, rank: u8) -> Option<Self> {
        let shift = if rank < 10 { 10 } else { 100 };
        Some(Self { residue: (self.residue * shift + u16::from(rank)) % 33, ..self.reserve(rank)? })
    }

    /// Sets a card aside, for some later place.
    #[inline(always)]
    fn reserve(&self, rank: u8) -> Option<Self> {
        let narrow = self.narrow.checked_sub((rank < 10).into())?;
        let wide = self.wide.checked_sub((rank >= 10).into())?;
        Some(Self { supply: self.supply.spend(rank)?, narrow, wide, ..*self })
    }

    /// Whether the cards from rank `from` up, with the jokers, can fill the places that are left.
    fn can_fill(&self, from: u8) -> bool {
        let short = |hand: &Hand| {
            let short = |places: u16, ranks: std::ops::Range<u8>| match ranks.is_empty() {
                true if places > 0 => usize::from(u16::MAX),
                _ => usize::from(places).saturating_sub(ranks.map(|r| hand.of_rank(r)).sum()),
            };
            short(self.narrow, from..10) + short(self.wide, from.max(10)..14)
        };
        let Supply { hand, sure, extra } = &self.supply;
        short(hand) <= hand.jokers() && extra.is_none_or(|extra| short(sure) <= extra.into())
    }
}

/// Which rows to leave out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::daifugo) enum Sieve {
    Nothing,
    /// Multiples of 2 and 5, and of those of 3 and 11 that are `true`.
    Ending {
        three: bool,
        eleven: bool,
    },
}

impl Sieve {
    pub(in crate::daifugo) const PRIMES: Self = Self::Ending { three: true, eleven: true };

    /// Whether some way to finish `stub` is left in.
    pub(in crate::daifugo) fn admits(self, stub: &Stub) -> bool {
        if self == Self::Nothing {
            return stub.can_fill(0);
        }
        if stub.digits_left() == 0 {
            // A finished row that ends badly is left to the primality test, which sees it at once.
            return self.allows(stub.residue);
        }
        ENDINGS.iter().any(|&last| {
            let middle = Middle { last, narrow_rank: None, is_loose: false };
            stub.reserve(last).is_some_and(|rest| self.choose(&rest, 0, middle))
        })
    }

    fn allows(self, residue: u16) -> bool {
        let Self::Ending { three, eleven } = self else { return true };
        !(three && residue.is_multiple_of(3) || eleven && residue.is_multiple_of(11))
    }

    /// Tries each set of cards, from rank `from` up, for the places before the last.
    fn choose(self, stub: &Stub, from: u8, middle: Middle) -> bool {
        if stub.digits_left() == 0 {
            let shift = if middle.last < 10 { 10 } else { 100 };
            let residue = (stub.residue * shift + u16::from(middle.last)) % 33;
            // Adding 3 changes the remainder by 11 alone, as another order of loose cards would.
            return self.allows(residue) || middle.is_loose && self.allows(residue + 3);
        }
        if !stub.can_fill(from) {
            return false;
        }
        // Real cards come first, which nearly always gives an answer at the first or second try.
        let is_held = stub.supply.hand.of_rank(from) > 0;
        [is_held, !is_held].into_iter().any(|takes| match takes {
            true => stub.lay(from).is_some_and(|laid| self.choose(&laid, from, middle.with(from))),
            false => self.choose(stub, from + 1, middle),
        })
    }
}

/// What matters about the cards chosen for the places before the last.
#[derive(Clone, Copy)]
struct Middle {
    last: u8,
    narrow_rank: Option<u8>,
    /// Whether their order changes the number modulo 11. It does once a one-digit card can swap
    /// with a different one, or with a two-digit card other than a jack.
    is_loose: bool,
}

impl Middle {
    /// One-digit cards are added before two-digit ones.
    fn with(self, rank: u8) -> Self {
        let differs = self.narrow_rank.is_some_and(|other| other != rank && rank != JACK);
        let narrow_rank = self.narrow_rank.or((rank < 10).then_some(rank));
        Self { narrow_rank, is_loose: self.is_loose || differs, ..self }
    }
}
