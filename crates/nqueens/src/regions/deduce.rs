//! The deductions that a person makes.

use mathgames_base::{Stopped, Watch};

use super::cells::{Cells, Layout, State};
use super::{Explanation, Regions, Rule, Step, Unit, sized};

/// The most units in a group. A larger one leaves a smaller one of the other kind on most boards.
const LARGEST_GROUP: u32 = 6;

impl Regions {
    /// Deduces as much as the [`Rule`]s allow.
    ///
    /// # Errors
    ///
    /// `watch` stops it.
    pub fn explain(&self, watch: Watch<'_>) -> Result<Explanation, Stopped> {
        sized!(self, explain(self, watch))
    }

    /// The hardest rule that it takes, if those up to `hardest` solve it.
    pub(super) fn grade(&self, hardest: Rule) -> Option<Rule> {
        sized!(self, grade(self, hardest))
    }
}

/// A [`Step`] in sets. Units are bits, and rows come first, then columns, then regions.
struct Finding<const W: usize> {
    rule: Rule,
    units: u128,
    within: u128,
    cells: Cells<W>,
}

fn ones(mut bits: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (bits != 0).then(|| bits.trailing_zeros() as usize).inspect(|_| bits &= bits - 1)
    })
}

fn explain<const W: usize>(regions: &Regions, watch: Watch<'_>) -> Result<Explanation, Stopped> {
    let (layout, n) = (Layout::<W>::new(regions), regions.size());
    let (mut state, mut steps) = (layout.start(), Vec::new());
    while let Some(found) = layout.deduce(&state, Rule::Trial, watch) {
        let units = |bits| {
            ones(bits).map(|at| [Unit::Row, Unit::Column, Unit::Region][at / n](at % n)).collect()
        };
        let mut squares = found.cells.iter().map(|cell| regions.square(cell));
        let queen = (found.rule == Rule::Only).then(|| squares.next()).flatten();
        steps.push(Step {
            rule: found.rule,
            units: units(found.units),
            within: units(found.within),
            queen,
            crossed: squares.collect(),
        });
        state = layout.after(state, &found);
    }
    Stopped::check(watch, 1.0)?;
    Ok(Explanation { steps, is_complete: layout.lacking(&state).next().is_none() })
}

fn grade<const W: usize>(regions: &Regions, hardest: Rule) -> Option<Rule> {
    let layout = Layout::<W>::new(regions);
    let (state, used) = layout.follow(layout.start(), hardest);
    layout.lacking(&state).next().is_none().then_some(used)
}

impl<const W: usize> Layout<'_, W> {
    /// Each unit that lacks queens, with its open cells and their number.
    fn lacking(&self, state: &State<W>) -> impl Iterator<Item = (usize, Cells<W>, u8)> {
        let lacks = (0..self.units.len()).filter(|&unit| state.needs[unit] > 0);
        lacks.map(|unit| (unit, self.units[unit] & state.open, state.needs[unit]))
    }

    fn cramped(&self, state: &State<W>) -> Option<usize> {
        self.lacking(state).find(|&(_, open, need)| !self.has_room(open, need)).map(|it| it.0)
    }

    fn after(&self, state: State<W>, found: &Finding<W>) -> State<W> {
        match found.cells.first().filter(|_| found.rule == Rule::Only) {
            Some(cell) => self.place(state, cell),
            None => State { open: state.open - found.cells, ..state },
        }
    }

    fn follow(&self, mut state: State<W>, hardest: Rule) -> (State<W>, Rule) {
        let mut used = Rule::Only;
        while let Some(found) = self.deduce(&state, hardest, crate::UNWATCHED) {
            (state, used) = (self.after(state, &found), used.max(found.rule));
        }
        (state, used)
    }

    /// The easiest deduction. There is none once a unit has no room.
    fn deduce(&self, state: &State<W>, hardest: Rule, watch: Watch<'_>) -> Option<Finding<W>> {
        if self.cramped(state).is_some() {
            return None;
        }
        let allowed = |rule| Some(()).filter(|()| rule <= hardest);
        (self.only(state).or_else(|| self.confined(state)))
            .or_else(|| allowed(Rule::Blocks).and_then(|()| self.blocks(state)))
            .or_else(|| allowed(Rule::Group).and_then(|()| self.group(state)))
            .or_else(|| allowed(Rule::Trial).and_then(|()| self.trial(state, watch)))
    }

    fn only(&self, state: &State<W>) -> Option<Finding<W>> {
        self.lacking(state).find_map(|(unit, open, need)| {
            // A queen touches at most 8 cells, so more than these always have one to spare.
            let few = Some(open).filter(|open| open.len() <= 9 * u32::from(need) - 8)?;
            let cell = few.iter().find(|&cell| !self.has_room(open - Cells::of([cell]), need))?;
            Some(Finding {
                rule: Rule::Only,
                units: 1 << unit,
                within: 0,
                cells: Cells::of([cell]),
            })
        })
    }

    fn confined(&self, state: &State<W>) -> Option<Finding<W>> {
        self.lacking(state).find_map(|(unit, open, need)| {
            self.regions.units_of(open.first()?).into_iter().find_map(|other| {
                let cells = (self.units[other] & state.open) - open;
                let fills = (open - self.units[other]).is_empty() && state.needs[other] == need;
                (fills && !cells.is_empty()).then_some(Finding {
                    rule: Rule::Confined,
                    units: 1 << unit,
                    within: 1 << other,
                    cells,
                })
            })
        })
    }

    /// About the smallest unit that can be blocked, since that is the easiest to see.
    fn blocks(&self, state: &State<W>) -> Option<Finding<W>> {
        let afters = Vec::from_iter(state.open.iter().map(|cell| (cell, self.place(*state, cell))));
        let mut units = Vec::from_iter(self.lacking(state));
        units.sort_by_key(|(_, open, _)| open.len());
        units.into_iter().find_map(|(unit, open, _)| {
            let blocking = afters
                .iter()
                .filter(|(_, after)| !self.has_room(open & after.open, after.needs[unit]));
            let cells = Some(Cells::of(blocking.map(|it| it.0))).filter(|it| !it.is_empty())?;
            Some(Finding { rule: Rule::Blocks, units: 1 << unit, within: 0, cells })
        })
    }

    fn group(&self, state: &State<W>) -> Option<Finding<W>> {
        let n = self.regions.size();
        let kinds = [(2, 0), (2, 1), (0, 2), (1, 2), (0, 1), (1, 0)].map(|(own, other)| {
            let reach = |open: Cells<W>| {
                open.iter().fold(0, |all, cell| all | 1 << self.regions.units_of(cell)[other])
            };
            Vec::from_iter(
                self.lacking(state)
                    .filter(|it| it.0 / n == own)
                    .map(|(unit, open, _)| (unit, reach(open))),
            )
        });
        let mut tries =
            (2..=LARGEST_GROUP).flat_map(|size| kinds.iter().map(move |members| (size, members)));
        tries.find_map(|(size, members)| self.gather(state, members, size, (0, 0)))
    }

    /// Adds `members` to a group, for as long as it lies `within` no more than `size` units.
    fn gather(
        &self,
        state: &State<W>,
        members: &[(usize, u128)],
        size: u32,
        (units, within): (u128, u128),
    ) -> Option<Finding<W>> {
        let need = |bits| ones(bits).map(|unit| state.needs[unit]).sum::<u8>();
        if units != 0 && need(units) >= need(within) {
            let all = |bits| ones(bits).fold(Cells::NONE, |all, unit| all | self.units[unit]);
            let cells =
                Some((all(within) & state.open) - all(units)).filter(|it| !it.is_empty())?;
            return Some(Finding { rule: Rule::Group, units, within, cells });
        }
        let mut fitting =
            members.iter().enumerate().filter(|(_, it)| (within | it.1).count_ones() <= size);
        fitting.find_map(|(at, &(unit, reach))| {
            self.gather(state, &members[at + 1..], size, (units | 1 << unit, within | reach))
        })
    }

    fn trial(&self, state: &State<W>, watch: Watch<'_>) -> Option<Finding<W>> {
        let tries = [Rule::Confined, Rule::Group]
            .into_iter()
            .flat_map(|depth| state.open.iter().map(move |cell| (depth, cell)));
        tries.take_while(|_| watch(0.0).is_continue()).find_map(|(depth, cell)| {
            let unit = self.cramped(&self.follow(self.place(*state, cell), depth).0)?;
            Some(Finding {
                rule: Rule::Trial,
                units: 1 << unit,
                within: 0,
                cells: Cells::of([cell]),
            })
        })
    }
}
