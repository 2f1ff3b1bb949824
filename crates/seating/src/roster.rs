//! Who the players are.

use std::collections::HashSet;

use mathgames_base::text::{folded, narrow, printable};
use mathgames_base::typed::identity;

use crate::{Person, ScheduleError};

/// A name with more commas than this is given by its number.
const MOST_COMMAS: usize = 3;

/// All the players, by number or by name. The library counts them from 0 in this order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Roster {
    count: usize,
    /// Empty if they are numbered.
    names: Vec<String>,
}

impl Roster {
    /// The most players. A table of who has met whom is kept, and a round robin of so many has 16
    /// million seats.
    pub const MAX_PLAYERS: usize = 4096;

    /// Players 1 to `count`.
    pub fn numbered(count: usize) -> Self {
        Self { count, names: Vec::new() }
    }

    /// Players with these names. A control character becomes a space.
    ///
    /// # Errors
    ///
    /// A name is empty, or is there twice.
    pub fn named(names: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, ScheduleError> {
        let names: Vec<_> =
            names.into_iter().map(|name| printable(name.as_ref()).trim().to_owned()).collect();
        let mut seen = HashSet::new();
        match names.iter().find(|name| name.is_empty() || !seen.insert(identity(name))) {
            Some(name) if name.is_empty() => Err(ScheduleError::EmptyName),
            Some(name) => Err(ScheduleError::SameName(name.clone())),
            None => Ok(Self { count: names.len(), names }),
        }
    }

    pub(crate) fn too_many(players: usize) -> ScheduleError {
        ScheduleError::TooManyPlayers { players, most: Self::MAX_PLAYERS }
    }

    /// How many players there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The players, in order.
    pub fn people(&self) -> impl ExactSizeIterator<Item = Person> {
        (0..self.count).map(|index| match self.names.get(index) {
            Some(name) => Person::Name(name.clone()),
            None => Person::Number(index as u32 + 1),
        })
    }

    /// The player with this name; or else the only one who has it in other letter case or spacing;
    /// or else the one with this number, from 1.
    ///
    /// # Errors
    ///
    /// There is none.
    pub fn find(&self, text: &str) -> Result<u32, ScheduleError> {
        let only = |key: fn(&str) -> String| {
            let wanted = key(text.trim());
            let mut found = (0..).zip(&self.names).filter(|(_, name)| key(name) == wanted);
            found.next().filter(|_| found.next().is_none()).map(|(index, _)| index)
        };
        let by_number = || {
            let number: u32 = folded(text).parse().ok()?;
            number.checked_sub(1).filter(|&index| (index as usize) < self.count)
        };
        only(identity)
            .or_else(|| only(|name| folded(&identity(name)).replace(' ', "")))
            .or_else(by_number)
            .ok_or_else(|| ScheduleError::Unknown(text.trim().to_owned()))
    }

    /// The players in a list such as `Ann, 7, Lee, Bo`, where `Lee, Bo` may be one name.
    ///
    /// ```
    /// let roster = seating::Roster::named(["Ann", "Lee, Bo", "花子"])?;
    /// assert_eq!(roster.find_all("花子、ann, Lee, Bo")?, [2, 0, 1]);
    /// assert_eq!(roster.find_all("２，3")?, [1, 2]);
    /// # Ok::<(), seating::ScheduleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A part of it is nobody.
    pub fn find_all(&self, list: &str) -> Result<Vec<u32>, ScheduleError> {
        let is_comma = |c: char| matches!(narrow(c), ',' | '、' | '､');
        let most_commas = self.names.iter().map(|name| name.matches(is_comma).count()).max();
        let (mut found, mut rest) = (Vec::new(), list);
        loop {
            rest = rest.trim_start_matches(|c: char| is_comma(c) || c.is_whitespace());
            if rest.is_empty() {
                return Ok(found);
            }
            let ends = rest.match_indices(is_comma).map(|(end, _)| end).chain([rest.len()]);
            let ends: Vec<_> = ends.take(most_commas.unwrap_or(0).min(MOST_COMMAS) + 1).collect();
            let longest = ends.iter().rev().find(|&&end| self.find(&rest[..end]).is_ok());
            let (name, after) = rest.split_at(*longest.unwrap_or(&ends[0]));
            found.push(self.find(name)?);
            rest = after;
        }
    }
}
