//! All the solutions. The search decides the unit with the fewest spare cells for the dead ends that
//! it has caused.

use mathgames_base::{Stopped, Watch};

use super::cells::{Cells, Layout, State};
use super::{Regions, sized};
use crate::Square;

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
    for turn in 1_u64.. {
        let Some(state) = waiting.pop().filter(|_| found.count < most) else { break };
        if turn % 4096 == 0 {
            Stopped::check(watch, 0.0)?;
        }
        match tightest(&layout, &state, &blame) {
            Err(unit) => blame[unit] += 1,
            Ok(Some((cell, spare))) => {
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
