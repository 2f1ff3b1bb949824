//! Rounds with their players' names: what is stored, handed out, and gone on from.

mod json;
mod spreadsheet;

use std::collections::HashMap;
use std::str::FromStr;

use mathgames_base::typed;
pub use spreadsheet::{csv, tsv};

use crate::{ParseError, Person, Roster, Round, ScheduleError};

/// The most rounds in one record, so that a pair's meetings can be counted in 16 bits.
const MOST_ROUNDS: usize = 20_000;

/// Rounds with their players' names. It is read from the JSON of a [`Schedule`](crate::Schedule), or from its CSV.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record {
    table_size: usize,
    /// The roster, and then those who are only in rounds that were held.
    people: Vec<Person>,
    listed: usize,
    held: Vec<Round>,
    rounds: Vec<Round>,
    /// Rounds that were planned, and will not be held as they are.
    dropped: Vec<Round>,
}

/// Where a player is in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// At the table with this number, from 1.
    Table(u32),
    /// There, but at no table.
    SittingOut,
    /// Not there.
    Away,
}

impl Place {
    /// The table's number, or one of these words.
    pub fn label(self, sitting_out: &str, away: &str) -> String {
        match self {
            Self::Table(number) => number.to_string(),
            Self::SittingOut => sitting_out.to_owned(),
            Self::Away => away.to_owned(),
        }
    }
}

impl Record {
    /// A record without new rounds, in which all of `history` has been held.
    pub(crate) fn continuing(
        history: Option<&Self>,
        roster: &Roster,
        table_size: usize,
    ) -> Result<Self, ScheduleError> {
        let mut people = People::default();
        roster.people().for_each(|person| _ = people.index(&person));
        let mut record = Self { table_size, listed: roster.count(), ..Self::default() };
        if let Some(history) = history {
            let index: Vec<_> = history.people.iter().map(|person| people.index(person)).collect();
            if index.iter().all(|&index| index as usize >= roster.count()) {
                return Err(ScheduleError::Strangers);
            }
            let renumbered = |round: &Round| round.renamed(|player| Some(index[player as usize]));
            record.held = history.held.iter().chain(&history.rounds).map(renumbered).collect();
            record.dropped = history.dropped.iter().map(renumbered).collect();
        }
        Ok(Self { people: people.list, ..record })
    }

    pub(crate) fn set_rounds(&mut self, rounds: Vec<Round>) {
        (self.rounds, self.dropped) = (rounds, Vec::new());
    }

    pub(crate) fn dropped(&self) -> &[Round] {
        &self.dropped
    }

    /// For each player on the roster, where they are in each of the new rounds.
    pub fn places(&self) -> Vec<Vec<Place>> {
        let mut places = vec![vec![Place::Away; self.rounds.len()]; self.listed];
        for (index, round) in self.rounds.iter().enumerate() {
            let tables = (1..).map(Place::Table).zip(round.tables());
            for (place, players) in tables.chain([(Place::SittingOut, round.sitting_out())]) {
                for &player in players.iter().filter(|&&player| (player as usize) < self.listed) {
                    places[player as usize][index] = place;
                }
            }
        }
        places
    }

    /// The same, but that only the first `held` of all its rounds took place. A request that goes on
    /// from it starts its search from the others.
    ///
    /// # Errors
    ///
    /// It has fewer rounds.
    pub fn with_rounds_held(mut self, held: usize) -> Result<Self, ScheduleError> {
        self.held.append(&mut self.rounds);
        if held > self.held.len() {
            return Err(ScheduleError::NotHeld { held, rounds: self.held.len() });
        }
        self.dropped.splice(..0, self.held.split_off(held));
        Ok(self)
    }

    /// The most that sit at a table.
    pub fn table_size(&self) -> usize {
        self.table_size
    }

    /// Those on the roster.
    pub fn people(&self) -> &[Person] {
        &self.people[..self.listed]
    }

    /// The roster, to plan more rounds for.
    pub fn roster(&self) -> Roster {
        let numbered = Roster::numbered(self.listed);
        if numbered.people().eq(self.people().iter().cloned()) {
            return numbered;
        }
        Roster::named(self.people().iter().map(Person::to_string)).expect("they were told apart")
    }

    /// Who a player of one of these rounds is.
    ///
    /// # Panics
    ///
    /// The player is in none of them, and not on the roster.
    pub fn person(&self, player: u32) -> &Person {
        &self.people[player as usize]
    }

    /// The rounds that were held before.
    pub fn held(&self) -> &[Round] {
        &self.held
    }

    /// The new rounds.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The number of the first new round, from 1.
    pub fn first_round(&self) -> usize {
        self.held.len() + 1
    }

    /// Those on the roster who are in none of the rounds held, if any were.
    pub fn newcomers(&self) -> Vec<&Person> {
        let came = self.attendance(&self.held);
        let is_new = |&(_, came): &(_, bool)| !came && !self.held.is_empty();
        self.people().iter().zip(came).filter(is_new).map(|(person, _)| person).collect()
    }

    /// Those in the last round held who are not on the roster.
    pub fn leavers(&self) -> Vec<&Person> {
        let came = self.attendance(&self.held[self.held.len().saturating_sub(1)..]);
        let others = self.people.iter().zip(came).skip(self.listed);
        others.filter(|&(_, came)| came).map(|(person, _)| person).collect()
    }

    fn attendance(&self, rounds: &[Round]) -> Vec<bool> {
        let mut came = vec![false; self.people.len()];
        rounds
            .iter()
            .flat_map(|round| &round.seats)
            .for_each(|&player| came[player as usize] = true);
        came
    }

    /// A record of rounds as a file has them. Without a roster, it is everybody in the new rounds.
    fn of_listed(
        roster: Option<Vec<Person>>,
        table_size: Option<usize>,
        [held, rounds]: [Vec<Listed>; 2],
    ) -> Result<Self, ParseError> {
        if held.len() + rounds.len() > MOST_ROUNDS {
            return Err(ParseError::new(format!("there are more than {MOST_ROUNDS} rounds")));
        }
        let mut people = People::default();
        let roster = roster.unwrap_or_else(|| everybody(&rounds));
        roster.iter().for_each(|person| _ = people.index(person));
        let listed = people.list.len();
        let numbered = (1..).zip(held.iter().chain(&rounds));
        let mut all: Vec<_> = numbered
            .map(|(number, round)| people.round(number, round))
            .collect::<Result<_, _>>()?;
        let largest = all.iter().flat_map(Round::tables).map(<[u32]>::len).max();
        let largest = largest.ok_or_else(|| ParseError::new("there is no round in it"))?;
        let (players, most) = (people.list.len(), 2 * Roster::MAX_PLAYERS);
        if people.index_of.contains_key("") {
            return Err(ParseError::new(ScheduleError::EmptyName));
        } else if players > most {
            return Err(ParseError::new(ScheduleError::TooManyPlayers { players, most }));
        }
        let (rounds, table_size) = (all.split_off(held.len()), table_size.unwrap_or(largest));
        Ok(Self { table_size, people: people.list, listed, held: all, rounds, dropped: Vec::new() })
    }
}

impl FromStr for Record {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match typed::json(text) {
            Some(json) => Self::of_document(serde_json::from_str(&json).map_err(ParseError::new)?),
            None => spreadsheet::read(text),
        }
    }
}

/// A round as a file has it.
#[derive(Default, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Listed {
    tables: Vec<Vec<Person>>,
    #[serde(default)]
    sitting_out: Vec<Person>,
}

/// In order of first appearance; or from 1 to the highest, if all are numbers.
fn everybody(rounds: &[Listed]) -> Vec<Person> {
    let all =
        rounds.iter().flat_map(|round| round.tables.iter().flatten().chain(&round.sitting_out));
    let number = |person: &Person| match *person {
        Person::Number(number) => {
            Some(number as usize).filter(|n| (1..=Roster::MAX_PLAYERS).contains(n))
        }
        Person::Name(_) => None,
    };
    match all.clone().try_fold(0, |highest, person| Some(number(person)?.max(highest))) {
        Some(highest) => Roster::numbered(highest).people().collect(),
        None => all.cloned().collect(),
    }
}

/// Gives each person an index when they first appear.
#[derive(Default)]
struct People {
    list: Vec<Person>,
    index_of: HashMap<String, u32>,
}

impl People {
    fn index(&mut self, person: &Person) -> u32 {
        *self.index_of.entry(person.key()).or_insert_with(|| {
            self.list.push(match person {
                Person::Name(name) => {
                    Person::Name(mathgames_base::text::printable(name).trim().into())
                }
                Person::Number(_) => person.clone(),
            });
            self.list.len() as u32 - 1
        })
    }

    fn round(&mut self, number: usize, listed: &Listed) -> Result<Round, ParseError> {
        let everybody = listed.tables.iter().flatten().chain(&listed.sitting_out);
        let seats: Vec<_> = everybody.map(|person| self.index(person)).collect();
        let mut sorted = seats.clone();
        sorted.sort_unstable();
        if let Some(twice) = sorted.windows(2).find(|two| two[0] == two[1]) {
            let name = typed::quoted(&self.list[twice[0] as usize].to_string());
            return Err(ParseError::new(format!("{name} is in round {number} twice")));
        }
        Ok(Round::new(seats, listed.tables.iter().map(Vec::len)))
    }
}
