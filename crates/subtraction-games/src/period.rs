//! How a game's sequences repeat.

/// Which of a game's sequences to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scope {
    /// Only who wins each heap, which is quicker.
    Outcomes,
    /// The Grundy values. They tell the outcomes too.
    Grundy,
}

/// How a sequence repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    period: u128,
    preperiod: u128,
}

impl Period {
    pub(crate) fn new(period: u128, preperiod: u128) -> Self {
        Self { period, preperiod }
    }

    /// The least shift under which the sequence repeats, from some heap on.
    pub fn period(self) -> u128 {
        self.period
    }

    /// The first heap from which it does.
    pub fn preperiod(self) -> u128 {
        self.preperiod
    }

    /// For the set whose moves are `scale` times as large.
    pub(crate) fn scaled(self, scale: u64) -> Self {
        Self::new(self.period * u128::from(scale), self.preperiod * u128::from(scale))
    }
}

/// How the sequence of losing heaps (*ground*) and winning heaps (*sky*) repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OutcomePeriod {
    cycle: Period,
    first_ground: u128,
}

impl OutcomePeriod {
    pub(crate) fn new(cycle: Period, first_ground: u128) -> Self {
        Self { cycle, first_ground }
    }

    /// The least shift under which the outcomes repeat, from some heap on.
    pub fn period(self) -> u128 {
        self.cycle.period
    }

    /// The first heap from which they do.
    pub fn preperiod(self) -> u128 {
        self.cycle.preperiod
    }

    /// The first losing heap at or after the pre-period, or 0 if the pre-period is 0.
    pub fn ground_aligned_preperiod(self) -> u128 {
        self.first_ground
    }

    /// The period and pre-period alone.
    pub fn cycle(self) -> Period {
        self.cycle
    }
}
