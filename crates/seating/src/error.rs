//! Why there is no schedule.

use mathgames_base::text::join;
use mathgames_base::typed::quoted;

use crate::Person;

/// Why there is no [`Schedule`](crate::Schedule).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScheduleError {
    /// Nobody would meet anybody.
    #[error("a table seats at least 2 players, not {0}")]
    TableTooSmall(usize),
    /// Not one table can be filled.
    #[error("a table of {table_size} needs at least {table_size} players, not {players}")]
    #[non_exhaustive]
    TooFewPlayers {
        /// The players that there are.
        players: usize,
        /// The seats at a table that must be filled.
        table_size: usize,
    },
    /// There are more players than the limit.
    #[error("{players} players is past the limit of {most}")]
    TooManyPlayers {
        /// The players that there are.
        players: usize,
        /// The limit.
        most: usize,
    },
    /// No rounds were asked for, or more than the limit.
    #[error("the rounds must be from 1 to {most}, not {rounds}")]
    RoundCount {
        /// The rounds asked for.
        rounds: usize,
        /// The limit.
        most: usize,
    },
    /// Two players have this name.
    #[error("two players are called {}", quoted(.0))]
    SameName(String),
    /// A name is empty.
    #[error("a name is empty")]
    EmptyName,
    /// Nobody on the roster has this name or number.
    #[error("{} is not the name or number of a player", quoted(.0))]
    Unknown(String),
    /// The wish with this index names fewer than two players.
    #[error("wish {} needs at least two different players", .0 + 1)]
    LoneWish(usize),
    /// The wish with this index does not have one value for each player.
    #[error("wish {} needs one value for each player", .0 + 1)]
    ColumnLength(usize),
    /// The wishes with these indices are proved not to fit into one round. Any fewer of them do, or
    /// are not proved not to.
    #[error("these wishes cannot all hold: {}", join(.0.iter().map(|index| index + 1), ", "))]
    Conflict(Vec<usize>),
    /// The search found no round that meets the wishes, and no proof that there is none.
    #[error("no seating was found that meets all the wishes; try fewer")]
    WishesUnmet,
    /// Everybody was to meet, but no round was found that has these two at one table.
    #[error("no seating was found in which {0} and {1} meet and the wishes hold")]
    NeverMeet(Person, Person),
    /// Rounds without a repeat were asked for, and not one was found.
    #[error("no round was found in which nobody meets again; ask for a number of rounds")]
    NoFreshRound,
    /// The wishes fill whole tables, so rounds without a repeat never run out.
    #[error("those kept together fill the tables by themselves; ask for a number of rounds")]
    Endless,
    /// Nobody in the history is on the roster.
    #[error("nobody in the history is among the players; name or number them as it does")]
    Strangers,
    /// More rounds are said to be held than a record has.
    #[error("the history has {rounds} rounds, so {held} cannot have been held")]
    #[non_exhaustive]
    NotHeld {
        /// The rounds said to be held.
        held: usize,
        /// The rounds that there are.
        rounds: usize,
    },
    /// The watch stopped the work before everybody had met.
    #[error("stopped before a schedule was found")]
    Stopped,
}
