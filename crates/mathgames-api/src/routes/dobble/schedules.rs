//! Rounds of tables in which the players meet as many others as can be.

use rand::SeedableRng;
use seating::{Length, Person, Record, Roster, Schedule, ScheduleError, Wish};
use serde::{Deserialize, Serialize};
use tabletop::ChaCha8Rng;

use super::LIST_BYTES;
use crate::call::Call;
use crate::error::{Detail, Error, Result, at_most};
use crate::extract::Json;
use crate::seed::Seed;

pub(super) const MOST_PLAYERS: usize = 256;
const MOST_WISHES: usize = 256;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Request {
    /// How many, if they have no `names`.
    players: Option<usize>,
    names: Option<Vec<String>>,
    table_size: usize,
    /// Whether everybody is seated, with some tables smaller.
    #[serde(default)]
    uneven: bool,
    /// No more rounds than this are wanted, and none with a repeat.
    rounds: Option<usize>,
    /// So many rounds are wanted, with few repeats.
    exactly: Option<usize>,
    /// Whether the fewest rounds in which every two meet are wanted.
    #[serde(default)]
    all_meet: bool,
    /// Groups of whom no two meet: each is names or numbers, with commas between them.
    #[serde(default)]
    apart: Vec<String>,
    /// Groups that always share a table.
    #[serde(default)]
    together: Vec<String>,
    /// Columns to spread over the tables, each with a value for each player.
    #[serde(default)]
    balance: Vec<Vec<String>>,
    /// A group that is in none of the new rounds.
    #[serde(default)]
    away: String,
    /// A schedule to go on from.
    history: Option<Record>,
    /// Only so many of its rounds took place.
    held: Option<usize>,
    /// 1 by default. With 0 there is no search, and the answer comes at once.
    effort: Option<u32>,
    /// Draws lots for who takes which part.
    seed: Option<Seed>,
}

/// A schedule as it is stored. Players are names, or numbers from 1.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Schedule"))]
pub(super) struct Answer {
    #[serde(flatten)]
    schedule: Schedule,
    /// Those who are in no round of the history.
    newcomers: Vec<Person>,
    /// Those of its last round who are no longer listed.
    leavers: Vec<Person>,
}

pub(super) fn schedule(call: &Call<'_>, Json(request): Json<Request>) -> Result<Answer> {
    request.check_sizes()?;
    let (roster, length, seed) = (request.roster()?, request.length()?, request.seed);
    let mut rng = seed.map_or_else(|| ChaCha8Rng::seed_from_u64(0), Seed::rng);
    let request = request.for_library(roster, length).map_err(refusal)?;
    let mut schedule =
        request.plan(&mut rng, &call.budget.watch()).map_err(|error| match error {
            ScheduleError::Stopped => call.budget.spent(),
            error => refusal(error),
        })?;
    if seed.is_some() {
        schedule.shuffle(&mut rng);
    }
    let record = schedule.record();
    let [newcomers, leavers] =
        [record.newcomers(), record.leavers()].map(|people| people.into_iter().cloned().collect());
    Ok(Answer { schedule, newcomers, leavers })
}

impl Request {
    fn check_sizes(&self) -> Result<()> {
        let names = self.names.as_deref().unwrap_or_default();
        at_most(self.players.unwrap_or(0).max(names.len()), MOST_PLAYERS, "players")?;
        at_most(self.exactly.unwrap_or(0), Schedule::MAX_ROUNDS, "rounds")?;
        at_most(
            self.apart.len() + self.together.len() + self.balance.len(),
            MOST_WISHES,
            "wishes",
        )?;
        at_most(names.iter().map(String::len).sum(), LIST_BYTES, "bytes of names")?;
        let groups = self.apart.iter().chain(&self.together).chain([&self.away]);
        at_most(groups.map(String::len).sum(), LIST_BYTES, "bytes of groups")
    }

    fn roster(&self) -> Result<Roster> {
        match (&self.names, self.players) {
            (None, Some(players)) => Ok(Roster::numbered(players)),
            (Some(names), None) => Roster::named(names).map_err(refusal),
            _ => Err(Error::bad_input("give either `players` or `names`")),
        }
    }

    fn length(&self) -> Result<Length> {
        match (self.rounds, self.exactly, self.all_meet) {
            (None, None, false) => Ok(Length::Longest),
            (Some(most), None, false) => Ok(Length::AtMost(most)),
            (None, Some(count), false) => Ok(Length::Rounds(count)),
            (None, None, true) => Ok(Length::AllMeet),
            _ => Err(Error::bad_input("give only one of `rounds`, `exactly` and `all_meet`")),
        }
    }

    fn for_library(
        self,
        roster: Roster,
        length: Length,
    ) -> Result<seating::Request, ScheduleError> {
        let apart = self.apart.iter().map(|group| roster.find_all(group).map(Wish::Apart));
        let together = self.together.iter().map(|group| roster.find_all(group).map(Wish::Together));
        let balance = self.balance.into_iter().map(|column| Ok(Wish::Balance(column)));
        let wishes: Vec<_> = apart.chain(together).chain(balance).collect::<Result<_, _>>()?;
        let away = roster.find_all(&self.away)?;
        let request = seating::Request::new(roster, self.table_size)
            .with_uneven_tables(self.uneven)
            .with_length(length)
            .with_wishes(wishes)
            .with_away(away)
            .with_effort(self.effort.unwrap_or(1));
        Ok(match (self.history, self.held) {
            (Some(history), Some(held)) => request.with_history(history.with_rounds_held(held)?),
            (Some(history), None) => request.with_history(history),
            (None, _) => request,
        })
    }
}

fn refusal(error: ScheduleError) -> Error {
    let refusal = Error::bad_input(&error);
    let of_wishes = |cause, wishes| Detail { wishes: Some(wishes), ..Detail::cause(cause) };
    refusal.with_detail(match error {
        ScheduleError::TableTooSmall(_) => Detail::cause("table_size"),
        ScheduleError::TooFewPlayers { .. } => Detail::cause("too_few"),
        ScheduleError::Unknown(name) => Detail { name: Some(name), ..Detail::cause("unknown") },
        ScheduleError::LoneWish(index) => of_wishes("lone_wish", vec![index]),
        ScheduleError::Conflict(indices) => of_wishes("conflict", indices),
        ScheduleError::WishesUnmet | ScheduleError::NeverMeet(..) => Detail::cause("wishes_unmet"),
        ScheduleError::NoFreshRound => Detail::cause("no_fresh_round"),
        ScheduleError::Endless => Detail::cause("endless"),
        ScheduleError::Strangers => Detail::cause("strangers"),
        ScheduleError::NotHeld { .. } => Detail::cause("held"),
        _ => return Error::bad_input(error),
    })
}
