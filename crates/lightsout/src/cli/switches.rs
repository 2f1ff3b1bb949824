//! `solve`, for buttons that are not lights or whose effects have sizes.

use cli_kit::{Align, Context, Outcome, Result, Table, TimeLimit};
use mathgames_base::text::{join, printable};
use serde_json::json;

use super::draw;
use crate::{Plan, Switches};

pub(super) struct Linked {
    pub(super) switches: Switches,
    pub(super) levels: Vec<u8>,
    /// `None` for all alike.
    pub(super) target: Option<Vec<u8>>,
}

impl Linked {
    pub(super) fn solve(self, limit: Option<TimeLimit>, context: &Context) -> Result<Outcome> {
        let Self { switches, levels, target: goal } = self;
        let progress =
            context.progress("Comparing solutions").with_limit(limit.or_else(|| "10".parse().ok()));
        let plan = switches.solve(&levels, goal.as_deref(), &|done| progress.update(done))?;
        drop(progress);
        let (row, colors) = (|levels: &[u8]| [join(levels, "")], switches.colors());
        let mut body = json!({
            "buttons": switches.buttons(), "lights": switches.lights(), "colors": colors,
            "solvable": false, "presses": null, "count": null, "minimal": null,
        });
        let listed = |heads: [&str; 2], names: &[String], numbers: &[u8]| {
            let mut table = Table::new(&[Align::Left]);
            table.row(heads);
            for (name, number) in names.iter().zip(numbers) {
                table.row([printable(name), number.to_string()]);
            }
            table
        };
        let text = match &plan {
            Plan::Presses { times, target, minimal } => {
                let count = times.iter().map(|&it| u64::from(it)).sum();
                let known = [
                    ("solvable", json!(true)),
                    ("presses", json!(row(times))),
                    ("count", json!(count)),
                    ("minimal", json!(minimal)),
                    ("target", json!(row(target))),
                ];
                known.into_iter().for_each(|(key, value)| body[key] = value);
                let (table, claim) = (
                    listed(["Button", "Presses"], switches.buttons(), times),
                    if *minimal { "the fewest" } else { "not proved minimal" },
                );
                format!(
                    "{table}\n{} in any order, to reach {}: {claim}.",
                    draw::presses(count),
                    join(target, "")
                )
            }
            Plan::Impossible(_) if goal.is_none() => {
                "No solution: the lights can never be all alike.".to_owned()
            }
            Plan::Impossible(weights) => {
                body["witness"] = json!(row(weights));
                let table = listed(["Light", "Weight"], switches.lights(), weights);
                format!(
                    "{table}\nNo solution. Multiply each light by its weight, and add up modulo {colors}.\nNo press changes that sum, and the target has another."
                )
            }
        };
        context.report(&body, |out| writeln!(out, "{text}"))?;
        Ok(matches!(plan, Plan::Presses { .. }).into())
    }
}
