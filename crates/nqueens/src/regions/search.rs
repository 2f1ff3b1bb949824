//! All the solutions. The search decides the unit with the fewest spare cells for the dead ends that
//! it has caused.

use mathgames_base::{Stopped, Watch};

use super::cells::{Cells, Layout, State};
use super::{Regions, sized};
use crate::Square;

/// Most puzzles are done within so many turns, and for those [`crowded`] costs more than it saves.
const PATIENCE: u64 = 32;

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// How many solutions there are, unless that is more than the search was to look for.
    pub count: u64,
    /// The first two, each in reading order.
    pub first: Vec<Vec<Square>>,
}

impl Regions {
    /// Looks for up to `most` solutions. Two decide whether there is only one.
    ///
    /// # Errors
    ///
    /// `watch` stops it.
    pub fn solutions(&self, most: u64, watch: Watch<'_>) -> Result<Found, Stopped> {
        sized!(self, search(self, most, watch))
    }
}

fn search<const W: usize>(
    regions: &Regions,
    most: u64,
    watch: Watch<'_>,
) -> Result<Found, Stopped> {
    let layout = Layout::<W>::new(regions);
    let (mut found, mut waiting, mut blame) =
        (Found::default(), vec![layout.start()], vec![1; layout.units.len()]);
    let seen_from = |cell: usize| {
        let units = regions.units_of(cell).into_iter().filter(|_| regions.stars == 1);
        units.fold(layout.around[cell], |all, unit| all | layout.units[unit]) - Cells::of([cell])
    };
    let seen = Vec::from_iter((0..layout.around.len()).map(seen_from));
    for turn in 1_u64.. {
        let Some(mut state) = waiting.pop().filter(|_| found.count < most) else { break };
        if turn % 4096 == 0 {
            Stopped::check(watch, 0.0)?;
        }
        narrow(&layout, &seen, &mut state);
        match tightest(&layout, &state, &blame) {
            Err(unit) => blame[unit] += 1,
            Ok(Some((cell, spare))) => {
                if let Some(closed) =
                    (spare > 0 && turn > PATIENCE).then(|| crowded(&layout, &state)).flatten()
                {
                    state.open = state.open - closed;
                    waiting.push(state);
                    continue;
                }
                if spare > 0 {
                    let mut without = state;
                    without.open = state.open - Cells::of([cell]);
                    waiting.push(without);
                }
                waiting.push(layout.place(state, cell));
            }
            Ok(None) => {
                found.count += 1;
                found.first.extend(
                    (found.count <= 2)
                        .then(|| state.queens.iter().map(|it| regions.square(it)).collect()),
                );
            }
        }
    }
    Ok(found)
}

/// Closes each cell that is `seen` from all that are open in some unit which lacks a queen.
fn narrow<const W: usize>(layout: &Layout<'_, W>, seen: &[Cells<W>], state: &mut State<W>) {
    for (&cells, _) in layout.units.iter().zip(state.needs).rev().filter(|it| it.1 > 0) {
        let mut shared = state.open;
        for cell in (cells & state.open).iter() {
            shared = shared & seen[cell];
            if shared.is_empty() {
                break;
            }
        }
        state.open = state.open - shared;
    }
}

/// Open cells that can be closed, since the regions inside a band of lines need all its queens.
fn crowded<const W: usize>(layout: &Layout<'_, W>, state: &State<W>) -> Option<Cells<W>> {
    let n = layout.regions.size();
    let mut lines = [[0_u32; Regions::MAX_SIZE]; 2];
    for cell in state.open.iter() {
        let [row, column, region] = layout.regions.units_of(cell);
        lines[0][region - 2 * n] |= 1 << row;
        lines[1][region - 2 * n] |= 1 << (column - n);
    }
    let regions = || (0..n).filter(|region| state.needs[2 * n + region] > 0);
    for (offset, lines) in [0, n].into_iter().zip(lines) {
        for first in (0..n).filter(|first| state.needs[offset + first] > 0) {
            let mut ending = [0; Regions::MAX_SIZE];
            let from_here = || regions().filter(|&it| lines[it].trailing_zeros() as usize >= first);
            from_here()
                .for_each(|it| ending[lines[it].ilog2() as usize] += state.needs[2 * n + it]);
            let (mut room, mut band) = (0, Cells::NONE);
            for (last, &needed) in ending.iter().enumerate().take(n).skip(first) {
                room += i32::from(state.needs[offset + last]) - i32::from(needed);
                band = band | layout.units[offset + last];
                if room < 0 {
                    return Some(state.open);
                }
                if room == 0 && needed > 0 {
                    let inside = from_here().filter(|&it| lines[it].ilog2() as usize <= last);
                    let closed =
                        inside.fold(band & state.open, |rest, it| rest - layout.units[2 * n + it]);
                    if !closed.is_empty() {
                        return Some(closed);
                    }
                }
            }
        }
    }
    None
}

/// A cell to decide, and the spare cells of its unit. The error is a unit that cannot be filled.
fn tightest<const W: usize>(
    layout: &Layout<'_, W>,
    state: &State<W>,
    blame: &[u64],
) -> Result<Option<(usize, u32)>, usize> {
    let mut best = None;
    for (unit, (&cells, &need)) in
        layout.units.iter().zip(&state.needs).enumerate().filter(|it| *it.1.1 > 0)
    {
        let open = cells & state.open;
        if !layout.has_room(open, need) {
            return Err(unit);
        }
        let spare = open.len() - u32::from(need);
        if best.is_none_or(|(_, least, weight)| {
            u64::from(spare) * weight < u64::from(least) * blame[unit]
        }) {
            best = Some((open, spare, blame[unit]));
        }
    }
    Ok(best.and_then(|(open, spare, _)| Some((open.first()?, spare))))
}
