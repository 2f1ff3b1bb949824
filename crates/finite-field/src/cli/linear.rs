//! The commands on matrices.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use cli_kit::{Context, Outcome, Result};
use dashu_int::UBig;
use serde::Serialize;
use serde_json::json;

use super::choice::{FieldChoice, Reading};
use crate::text::{Document, Notation, ParseError, Working, rows_of, stated_modulus};
use crate::{Field, Matrix, MatrixError, Solutions};

const MAX_FILE_BYTES: u64 = 256 << 20;
/// A product may have no more entries than a matrix that is read.
const MAX_PRODUCT: usize = 8192 * 8192;

#[derive(clap::Args, Debug)]
pub(super) struct MatrixArguments {
    #[command(flatten)]
    choice: FieldChoice,
    /// The matrix, one row a line, or as JSON; - is standard input
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// Show the working, for up to 12 rows
    #[arg(long)]
    steps: bool,
}

#[derive(clap::Args, Debug)]
pub(super) struct Multiply {
    #[command(flatten)]
    left: MatrixArguments,
    /// The matrix on the right
    right: PathBuf,
}

/// The keys of a result, and the working if that was asked for.
#[derive(Serialize)]
struct Worked<'a, T> {
    #[serde(flatten)]
    body: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<&'a Working>,
}

/// What a command prints.
struct Report<'a> {
    context: &'a Context,
    field: Field,
    working: Option<Working>,
}

impl Report<'_> {
    fn print(
        &self,
        has_matrix: bool,
        body: impl Serialize,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Outcome> {
        let make = if has_matrix { Document::with_matrix } else { Document::new };
        self.context.report(
            &make(&self.field, Worked { body, steps: self.working.as_ref() }),
            |out| {
                self.working.iter().try_for_each(|working| writeln!(out, "{working}"))?;
                text(out)
            },
        )?;
        Ok(Outcome::Yes)
    }
}

#[derive(Serialize, Default)]
struct Solved<'a> {
    rank: usize,
    consistent: bool,
    count: String,
    solution: Option<&'a [u32]>,
    kernel: Option<Vec<&'a [u32]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct Inverted<'a> {
    rank: usize,
    invertible: bool,
    inverse: Option<Vec<&'a [u32]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl MatrixArguments {
    /// Each matrix, and the name of its file. Without `--modulus`, a stored matrix brings its own.
    fn read_all(&self, context: &Context, files: &[&Path]) -> Result<Vec<(Matrix, String)>> {
        let mut field = self.choice.field()?;
        let inputs = files.iter().map(|file| context.read(file, MAX_FILE_BYTES));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        let stated = inputs
            .iter()
            .find_map(|it| Some((it.name(), stated_modulus(it.text(), field.order())?)));
        if let Some((name, modulus)) =
            stated.filter(|it| self.choice.modulus.is_none() && it.1 != field.modulus())
        {
            field = Field::with_modulus_coefficients(field.order(), &modulus)
                .context(name.to_owned())?;
            context.note(format_args!("{name}: Its field is {field:?}."));
        }
        let reader = self.reading.reader(&field)?;
        let read = |input: &cli_kit::Input| {
            let name = input.name().to_owned();
            let (matrix, notes) = reader.matrix(input.text()).context(name.clone())?;
            notes.iter().for_each(|note| context.note(format_args!("{name}: {note}")));
            Ok((matrix, name))
        };
        inputs.iter().map(read).collect()
    }

    /// The matrix, the name of its file, and a report with any `working` for it.
    fn read<'a>(
        &self,
        context: &'a Context,
        working: fn(&Matrix, Notation) -> Result<Working, ParseError>,
    ) -> Result<(Matrix, String, Report<'a>)> {
        let (matrix, name) = self.read_all(context, &[&self.file])?.remove(0);
        let working = self.steps.then(|| working(&matrix, self.choice.format)).transpose()?;
        let report = Report { context, field: matrix.field().clone(), working };
        Ok((matrix, name, report))
    }

    fn write(&self, out: &mut dyn Write, matrix: &Matrix) -> io::Result<()> {
        writeln!(out, "{}", self.choice.format.matrix(matrix))
    }

    pub(super) fn rank(self, context: &Context) -> Result<Outcome> {
        let (matrix, _, report) = self.read(context, Working::reduction)?;
        let rank = with_progress(context, |progress| matrix.rank_with_progress(progress));
        let body = json!({ "rank": rank, "rows": matrix.rows(), "columns": matrix.columns() });
        report.print(false, body, |out| writeln!(out, "{rank}"))
    }

    pub(super) fn determinant(self, context: &Context) -> Result<Outcome> {
        let (matrix, name, report) = self.read(context, Working::determinant)?;
        let value = matrix.determinant().context(name)?;
        report.print(false, json!({ "determinant": value }), |out| {
            writeln!(out, "{}", self.choice.format.element(value))
        })
    }

    pub(super) fn echelon(self, context: &Context) -> Result<Outcome> {
        let (matrix, _, report) = self.read(context, Working::reduction)?;
        let echelon = matrix.echelon();
        let pivots = Vec::from_iter(echelon.pivots().iter().map(|column| column + 1));
        let body = Rows {
            rank: Some(pivots.len()),
            pivots: Some(pivots),
            matrix: Some(rows_of(echelon.matrix())),
            kernel: None,
        };
        report.print(true, body, |out| self.write(out, echelon.matrix()))
    }

    pub(super) fn kernel(self, context: &Context) -> Result<Outcome> {
        let (matrix, _, report) = self.read(context, Working::reduction)?;
        let kernel = matrix.kernel();
        let body = Rows {
            rank: Some(matrix.columns() - kernel.rows()),
            kernel: Some(rows_of(&kernel)),
            ..Rows::default()
        };
        report.print(true, body, |out| match kernel.rows() {
            0 => writeln!(out, "The kernel holds only the zero vector."),
            _ => self.write(out, &kernel),
        })
    }

    pub(super) fn solve(self, context: &Context) -> Result<Outcome> {
        let (augmented, name, report) = self.read(context, Working::reduction)?;
        let (field, rows, unknowns) =
            (augmented.field(), augmented.rows(), augmented.columns() - 1);
        ensure!(
            unknowns > 0,
            "{name}: each row needs its coefficients, and then the right-hand side"
        );
        let matrix =
            Matrix::from_fn(field, rows, unknowns, |row, column| augmented.get(row, column));
        let right_side: Vec<u32> = (0..rows).map(|row| augmented.row(row)[unknowns]).collect();
        match with_progress(context, |progress| matrix.solve_with_progress(&right_side, progress)) {
            Ok(solutions) => {
                let free = solutions.kernel().rows();
                let body = Solved {
                    rank: unknowns - free,
                    consistent: true,
                    count: UBig::from(field.order()).pow(free).to_string(),
                    solution: Some(solutions.particular()),
                    kernel: Some(rows_of(solutions.kernel())),
                    reason: None,
                };
                report.print(true, body, |out| write_solutions(out, &solutions, self.choice.format))
            }
            Err(error @ MatrixError::Inconsistent { rank }) => {
                let reason = Some(error.to_string());
                let body = Solved { rank, count: "0".to_owned(), reason, ..Solved::default() };
                report.print(true, body, |out| writeln!(out, "No solution: {error}."))?;
                Ok(Outcome::No)
            }
            Err(error) => Err(error).context(name),
        }
    }

    pub(super) fn inverse(self, context: &Context) -> Result<Outcome> {
        let (matrix, name, report) = self.read(context, |matrix, notation| {
            let (field, width) = (matrix.field(), matrix.columns());
            let entry = |row, column: usize| match column.checked_sub(width) {
                Some(column) => field.element((row == column).into()),
                None => matrix.get(row, column),
            };
            Working::reduction(&Matrix::from_fn(field, matrix.rows(), 2 * width, entry), notation)
        })?;
        let result = with_progress(context, |progress| matrix.inverse_with_progress(progress));
        let rank = match result {
            Ok(_) => matrix.rows(),
            Err(MatrixError::Singular { rank }) => rank,
            Err(error) => return Err(error).context(name),
        };
        let body = Inverted {
            rank,
            invertible: result.is_ok(),
            inverse: result.as_ref().ok().map(rows_of),
            reason: result.as_ref().err().map(MatrixError::to_string),
        };
        report.print(true, body, |out| match &result {
            Ok(inverse) => self.write(out, inverse),
            Err(error) => writeln!(out, "No inverse: {error}."),
        })?;
        Ok(result.is_ok().into())
    }
}

#[derive(Serialize, Default)]
struct Rows<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pivots: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    matrix: Option<Vec<&'a [u32]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kernel: Option<Vec<&'a [u32]>>,
}

impl Multiply {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let (arguments, read) =
            (&self.left, self.left.read_all(context, &[&self.left.file, &self.right])?);
        let ((left, first), (right, second)) = (&read[0], &read[1]);
        let (columns, rows) = (left.columns(), right.rows());
        ensure!(
            columns == rows,
            "{first} has {columns} columns, so {second} needs as many rows, but has {rows}"
        );
        ensure!(
            left.rows() <= MAX_PRODUCT / right.columns(),
            "a product may have at most {MAX_PRODUCT} entries"
        );
        let working =
            arguments.steps.then(|| Working::product(left, right, arguments.choice.format));
        let report = Report { context, field: left.field().clone(), working: working.transpose()? };
        let product = left * right;
        report.print(true, Rows { matrix: Some(rows_of(&product)), ..Rows::default() }, |out| {
            arguments.write(out, &product)
        })
    }
}

/// Runs `work` under a progress bar, which is gone before the result is written.
fn with_progress<T>(context: &Context, work: impl FnOnce(&dyn Fn(f64)) -> T) -> T {
    let bar = context.progress("Eliminating");
    // With no time limit, the answer is always to go on.
    work(&|done| _ = bar.update(done))
}

/// One line for each unknown, as in `x1 = 3 + 5*t1`.
fn write_solutions(
    out: &mut dyn Write,
    solutions: &Solutions,
    notation: Notation,
) -> io::Result<()> {
    let (kernel, field) = (solutions.kernel(), solutions.kernel().field());
    match (kernel.rows(), field.order()) {
        (0, _) => writeln!(out, "One solution:")?,
        (1, order) => writeln!(out, "{order} solutions, one for each t1 in {field}:")?,
        (free, order) => {
            writeln!(
                out,
                "{order}^{free} solutions, one for each choice of t1 to t{free} in {field}:"
            )?;
        }
    }
    let shown = |value| notation.element(field.element(value));
    for (unknown, &constant) in solutions.particular().iter().enumerate() {
        let term = |index: usize| match kernel.row(index)[unknown] {
            0 => None,
            1 => Some(format!("t{}", index + 1)),
            factor if shown(factor).contains('+') => {
                Some(format!("({})*t{}", shown(factor), index + 1))
            }
            factor => Some(format!("{}*t{}", shown(factor), index + 1)),
        };
        let mut terms: Vec<String> = (0..kernel.rows()).filter_map(term).collect();
        if constant != 0 || terms.is_empty() {
            terms.insert(0, shown(constant));
        }
        writeln!(out, "x{} = {}", unknown + 1, terms.join(" + "))?;
    }
    Ok(())
}
