//! `field table`.

use anyhow::ensure;
use cli_kit::{Context, Outcome, Result};
use serde::Serialize;

use super::choice::FieldChoice;
use crate::Element;
use crate::text::Document;

const MAX_TABLE_ORDER: u32 = 4096;

#[derive(clap::Args, Debug)]
pub(super) struct Table {
    #[command(flatten)]
    choice: FieldChoice,
    /// The operation
    #[arg(long, value_enum, ignore_case = true, default_value = "mul")]
    op: Operation,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Operation {
    Add,
    Mul,
}

#[derive(Serialize)]
struct Entries {
    op: Operation,
    table: Vec<Vec<u32>>,
}

impl Table {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let field = self.choice.field()?;
        let order = field.order();
        ensure!(
            order <= MAX_TABLE_ORDER,
            "tables go up to order {MAX_TABLE_ORDER}; calc works out single entries in {field}"
        );
        let (sign, apply): (_, for<'f> fn(Element<'f>, Element<'f>) -> Element<'f>) = match self.op
        {
            Operation::Add => ('+', |a, b| a + b),
            Operation::Mul => ('×', |a, b| a * b),
        };
        let row = |a| field.elements().map(|b| apply(a, b).value()).collect();
        let entries = Entries { op: self.op, table: field.elements().map(row).collect() };
        let names = Vec::from_iter(
            field.elements().map(|it| self.choice.format.element(it).replace(' ', "")),
        );
        let width = names.iter().map(String::len).max().unwrap_or_default();
        let cells = |row: &[u32]| {
            String::from_iter(
                row.iter().map(|&value| format!(" {:>width$}", names[value as usize])),
            )
        };
        context.report(&Document::with_matrix(&field, &entries), |out| {
            let heading = cells(&Vec::from_iter(0..order));
            writeln!(out, "{sign:>width$} │{heading}")?;
            writeln!(out, "{}┼{}", "─".repeat(width + 1), "─".repeat(heading.len()))?;
            let mut rows = names.iter().zip(&entries.table);
            rows.try_for_each(|(a, row)| writeln!(out, "{a:>width$} │{}", cells(row)))
        })?;
        Ok(Outcome::Yes)
    }
}
