//! How many rounds there are to be.

/// How many rounds there are to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Length {
    /// As many as can be found in which no two meet twice.
    #[default]
    Longest,
    /// The first so many of those. Sitting out is fair over all of them, and need not be over these.
    AtMost(usize),
    /// So many, with as few repeats as can be found.
    Rounds(usize),
    /// As few as can be found in which every two meet. Nobody sits out, and there may be more
    /// tables, or less even ones, where that saves a round.
    AllMeet,
}
