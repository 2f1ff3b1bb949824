//! What is asked for, and which search answers it.

use rand::Rng;

use crate::bounds::Bounds;
use crate::problem::{Past, Problem, even_layout};
use crate::wishes::Wishes;
use crate::work::Work;
use crate::{Length, Quality, Record, Roster, Round, Schedule, ScheduleError, Watch, Wish};
use crate::{alike, all_meet, fixed, longest, numbering};

/// The steps in one unit of effort.
const STEPS: u64 = 1_500_000_000;

/// Who is to be seated, and how.
#[derive(Clone, Debug)]
pub struct Request {
    roster: Roster,
    table_size: usize,
    is_uneven: bool,
    length: Length,
    wishes: Vec<Wish>,
    away: Vec<u32>,
    history: Option<Record>,
    effort: u32,
}

impl Request {
    /// As many rounds as can be found at full tables, with no two meeting twice.
    pub fn new(roster: Roster, table_size: usize) -> Self {
        Self {
            roster,
            table_size,
            is_uneven: false,
            length: Length::Longest,
            wishes: Vec::new(),
            away: Vec::new(),
            history: None,
            effort: 1,
        }
    }

    /// Whether everybody is seated, at tables whose sizes differ by at most one.
    #[must_use]
    pub fn with_uneven_tables(self, is_uneven: bool) -> Self {
        Self { is_uneven, ..self }
    }

    /// How many rounds there are to be.
    #[must_use]
    pub fn with_length(self, length: Length) -> Self {
        Self { length, ..self }
    }

    /// What is to hold in every round. Errors count the wishes in this order.
    #[must_use]
    pub fn with_wishes(self, wishes: impl IntoIterator<Item = Wish>) -> Self {
        Self { wishes: wishes.into_iter().collect(), ..self }
    }

    /// Who stays on the roster, but is in none of the new rounds.
    #[must_use]
    pub fn with_away(self, away: impl IntoIterator<Item = u32>) -> Self {
        Self { away: away.into_iter().collect(), ..self }
    }

    /// The rounds to go on from. Their players are matched with the roster's by name or number.
    #[must_use]
    pub fn with_history(self, history: Record) -> Self {
        Self { history: Some(history), ..self }
    }

    /// The units of work for the search, each a few seconds at most. With 0 there is no search.
    #[must_use]
    pub fn with_effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// Finds a schedule, by construction and then by search, and verifies it.
    ///
    /// The result depends on `rng` and not on the machine. If `watch` stops the search, the best so
    /// far is the result.
    ///
    /// # Errors
    ///
    /// A number is out of range, the wishes cannot be met, or no round can be had without a repeat.
    pub fn plan(&self, rng: &mut impl Rng, watch: Watch<'_>) -> Result<Schedule, ScheduleError> {
        self.plan_with(rng, watch)
    }

    /// It is not generic, so that the searches are compiled once, and with this crate's options.
    fn plan_with(
        &self,
        mut rng: &mut dyn Rng,
        watch: Watch<'_>,
    ) -> Result<Schedule, ScheduleError> {
        let rng = &mut rng;
        let present = self.check()?;
        let mut record = Record::continuing(self.history.as_ref(), &self.roster, self.table_size)?;
        let work = &mut Work::new(self.steps(present.len()), watch);
        let problem = self.problem(&present, &record, work, rng)?;
        let bounds = Bounds::new(&problem);
        let mut rounds = match self.length {
            Length::Longest => self.longest(&problem, &bounds, usize::MAX, work, rng)?,
            Length::AtMost(count) => self.longest(&problem, &bounds, count, work, rng)?,
            Length::Rounds(count) => {
                fixed::few_repeats(&problem, count, bounds.repeats(count), work, rng)
            }
            Length::AllMeet => all_meet::rounds(&problem, bounds.rounds_to_meet(), work, rng)
                .map_err(|(a, b)| {
                    let [a, b] = [a, b].map(|player| record.person(present[player]).clone());
                    if work.was_stopped() {
                        ScheduleError::Stopped
                    } else {
                        ScheduleError::NeverMeet(a, b)
                    }
                })?,
        };
        if problem.is_plain() {
            count_off(&mut rounds);
        }
        let keeps_sizes = self.length != Length::AllMeet;
        numbering::number_tables(&mut rounds, &problem.past.held, problem.players, keeps_sizes);
        let quality = Quality::new(&problem, &bounds, &rounds, work.was_stopped());
        assert!(quality.is_sound(&problem, self.length, &rounds), "a wrong schedule was made");
        rounds
            .iter_mut()
            .flat_map(|round| &mut round.seats)
            .for_each(|p| *p = present[*p as usize]);
        record.set_rounds(rounds);
        Ok(Schedule::new(record, quality, problem.is_plain()))
    }

    fn seats_everybody(&self) -> bool {
        self.is_uneven || self.length == Length::AllMeet
    }

    /// Returns those who are present.
    fn check(&self) -> Result<Vec<u32>, ScheduleError> {
        let listed = self.roster.count();
        let round_count = |rounds| ScheduleError::RoundCount { rounds, most: Schedule::MAX_ROUNDS };
        match self.length {
            _ if self.table_size < 2 => return Err(ScheduleError::TableTooSmall(self.table_size)),
            _ if listed > Roster::MAX_PLAYERS => {
                return Err(Roster::too_many(listed));
            }
            Length::Rounds(count) if !(1..=Schedule::MAX_ROUNDS).contains(&count) => {
                return Err(round_count(count));
            }
            Length::AtMost(0) => return Err(round_count(0)),
            _ => {}
        }
        if let Some(&stranger) = self.away.iter().find(|&&player| player as usize >= listed) {
            return Err(ScheduleError::Unknown((u64::from(stranger) + 1).to_string()));
        }
        self.wishes.iter().enumerate().try_for_each(|(index, wish)| wish.check(index, listed))?;
        let present: Vec<_> =
            (0..listed as u32).filter(|player| !self.away.contains(player)).collect();
        let table_size = if self.seats_everybody() { 2 } else { self.table_size };
        if present.len() < table_size {
            return Err(ScheduleError::TooFewPlayers { players: present.len(), table_size });
        }
        Ok(present)
    }

    /// A handful of players is searched out long before a whole unit is spent.
    fn steps(&self, players: usize) -> u64 {
        let unit = STEPS.min((players as u64).pow(4).saturating_mul(10_000));
        let unit = if self.length == Length::AllMeet { unit / 2 } else { unit };
        unit * u64::from(self.effort)
    }

    fn problem(
        &self,
        present: &[u32],
        record: &Record,
        work: &mut Work,
        rng: &mut impl Rng,
    ) -> Result<Problem, ScheduleError> {
        let (players, table_size) = (present.len(), self.table_size.min(present.len()));
        let layout = match self.seats_everybody() {
            true => even_layout(players, players.div_ceil(table_size)),
            false => vec![table_size; players / table_size],
        };
        let wishes: Vec<_> = self.wishes.iter().map(|wish| wish.among(present)).collect();
        let example = Wishes::example(&wishes, players, &layout, work, rng)?;
        let (wishes, past) =
            (Wishes::new(&wishes, players, layout[0]), past(record, present, &example));
        Ok(Problem { players, table_size, layout, wishes, past, example })
    }

    fn longest(
        &self,
        problem: &Problem,
        bounds: &Bounds,
        wanted: usize,
        work: &mut Work,
        rng: &mut impl Rng,
    ) -> Result<Vec<Round>, ScheduleError> {
        let bound = bounds.most_rounds().ok_or(ScheduleError::Endless)?.min(wanted);
        let mut rounds =
            match problem.shape().filter(|_| problem.is_plain() && problem.past.planned.is_empty())
            {
                Some(shape) if shape.has_record_design() && self.effort == 1 => {
                    alike::rounds(shape, 0, work, rng)
                }
                Some(shape) => alike::rounds(shape, bound, work, rng),
                None => longest::rounds(problem, bound, work, rng),
            };
        rounds.truncate(wanted);
        if rounds.is_empty() { Err(ScheduleError::NoFreshRound) } else { Ok(rounds) }
    }
}

impl Schedule {
    /// As many rounds of full tables as can be found in which no two meet twice, with sitting out
    /// shared fairly. It is the simplest [`Request`], with this [effort](Request::with_effort).
    ///
    /// # Errors
    ///
    /// The tables seat fewer than 2, or the players are fewer than one table or more than
    /// [`MAX_PLAYERS`](Roster::MAX_PLAYERS).
    pub fn find(
        players: usize,
        table_size: usize,
        effort: u32,
        rng: &mut impl Rng,
        watch: Watch<'_>,
    ) -> Result<Self, ScheduleError> {
        Request::new(Roster::numbered(players), table_size).with_effort(effort).plan(rng, watch)
    }
}

/// What the record says of those present, whose new rounds will look like `example`.
fn past(record: &Record, present: &[u32], example: &Round) -> Past {
    let index = |player: u32| present.binary_search(&player).ok().map(|index| index as u32);
    let mut slights = vec![0_u32; present.len()];
    for round in record.held() {
        let slighted: Vec<u32> = match example.sitting_out() {
            [] => round.slighted().map(|player| player as u32).collect(),
            _ => round.sitting_out().to_vec(),
        };
        slighted.into_iter().filter_map(index).for_each(|player| slights[player as usize] += 1);
    }
    // Whoever is new, or was away, is next in turn but owes no more than that.
    let floor = slights.iter().max().map_or(0, |most| most.saturating_sub(1));
    slights.iter_mut().for_each(|count| *count = count.saturating_sub(floor));
    let renumbered = |rounds: &[Round]| rounds.iter().map(|round| round.renamed(index)).collect();
    Past { held: renumbered(record.held()), planned: renumbered(record.dropped()), slights }
}

/// Renames the players so that the first round seats them in order.
fn count_off(rounds: &mut [Round]) {
    let Some(first) = rounds.first() else { return };
    let mut tables: Vec<_> = first.tables().collect();
    tables.sort_by_key(|table| std::cmp::Reverse(table.len()));
    let mut names = vec![0; first.seats.len()];
    let in_order = tables.into_iter().flatten().chain(first.sitting_out());
    (0..).zip(in_order).for_each(|(name, &player)| names[player as usize] = name);
    rounds.iter_mut().flat_map(|round| &mut round.seats).for_each(|p| *p = names[*p as usize]);
}
