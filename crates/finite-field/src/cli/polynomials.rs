//! The commands on polynomials.

use std::path::Path;

use anyhow::{Context as _, ensure};
use cli_kit::{Context, Outcome, Result, TimeLimit};
use dashu_int::UBig;
use serde::Serialize;
use serde_json::json;

use super::choice::{FieldChoice, Reading};
use crate::text::Document;
use crate::{Monics, Polynomial};

const MAX_INPUT_BYTES: u64 = 64 << 20;
/// The highest degree for `factor` and `roots`.
const MAX_FACTORED: usize = 100_000;

#[derive(clap::Args, Debug)]
pub(super) struct One {
    #[command(flatten)]
    choice: FieldChoice,
    /// As "x^3 + a*x + g^5", or coefficients from low to high as 1,0,1; - is standard input
    #[arg(value_name = "POLY", allow_hyphen_values = true)]
    polynomial: String,
    #[command(flatten)]
    reading: Reading,
}

#[derive(clap::Args, Debug)]
pub(super) struct Two {
    #[command(flatten)]
    first: One,
    /// The second polynomial
    #[arg(value_name = "OTHER", allow_hyphen_values = true)]
    second: String,
}

#[derive(clap::Args, Debug)]
pub(super) struct Factor {
    #[command(flatten)]
    input: One,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<TimeLimit>,
}

impl One {
    fn read(&self, context: &Context, text: &str) -> Result<Polynomial> {
        let field = self.choice.field()?;
        let input =
            (text == "-").then(|| context.read(Path::new(text), MAX_INPUT_BYTES)).transpose()?;
        Ok(self.reading.reader(&field)?.polynomial(input.as_ref().map_or(text, |it| it.text()))?)
    }

    fn read_to_factor(&self, context: &Context) -> Result<Polynomial> {
        let polynomial = self.read(context, &self.polynomial)?;
        let degree = polynomial
            .degree()
            .context("everything divides 0, and every element is a root of it")?;
        ensure!(degree <= MAX_FACTORED, "the degree may be at most {MAX_FACTORED} here");
        Ok(polynomial)
    }

    fn shown(&self, polynomial: &Polynomial) -> String {
        self.choice.format.polynomial(polynomial)
    }

    pub(super) fn roots(self, context: &Context) -> Result<Outcome> {
        let polynomial = self.read_to_factor(context)?;
        let (field, roots) = (polynomial.field(), polynomial.roots());
        let entries =
            roots.iter().map(|(root, times)| json!({ "value": root, "multiplicity": times }));
        context.report(
            &Document::new(field, json!({ "roots": Vec::from_iter(entries) })),
            |out| {
                if roots.is_empty() {
                    writeln!(out, "No roots in {field}.")?;
                }
                roots.iter().try_for_each(|&(root, times)| {
                    let note =
                        if times > 1 { format!("  (multiplicity {times})") } else { String::new() };
                    writeln!(out, "{}{note}", self.choice.format.element(root))
                })
            },
        )?;
        Ok((!roots.is_empty()).into())
    }
}

impl Factor {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let polynomial = self.input.read_to_factor(context)?;
        let progress = context.progress("factoring").with_limit(self.time_limit);
        let factors = polynomial.factor_watched(&|done| progress.update(done));
        drop(progress);
        let (field, unit) =
            (polynomial.field(), polynomial[polynomial.degree().unwrap_or_default()]);
        let Some(factors) = factors else {
            let body = json!({ "factors": null, "timed_out": true });
            context
                .report(&Document::new(field, body), |out| writeln!(out, "The time ran out."))?;
            return Ok(Outcome::Stopped);
        };
        let entries = factors
            .iter()
            .map(|(it, times)| json!({ "coefficients": it.coefficients(), "multiplicity": times }));
        let body = json!({ "unit": unit, "irreducible": matches!(factors[..], [(_, 1)]), "factors": Vec::from_iter(entries) });
        let text = self.input.choice.format.factored(field.element(unit), &factors);
        context.report(&Document::new(field, body), |out| match factors[..] {
            [(_, 1)] => writeln!(out, "{text} is irreducible."),
            _ => writeln!(out, "{text}"),
        })?;
        Ok(Outcome::Yes)
    }
}

impl Two {
    fn read(&self, context: &Context) -> Result<[Polynomial; 2]> {
        let first =
            self.first.read(context, &self.first.polynomial).context("the first polynomial")?;
        Ok([first, self.first.read(context, &self.second).context("the second polynomial")?])
    }

    pub(super) fn gcd(self, context: &Context) -> Result<Outcome> {
        let [a, b] = self.read(context)?;
        let gcd = a.gcd(&b);
        let document = Document::new(a.field(), json!({ "coefficients": gcd.coefficients() }));
        context.report(&document, |out| writeln!(out, "{}", self.first.shown(&gcd)))?;
        Ok(Outcome::Yes)
    }

    pub(super) fn divide(self, context: &Context) -> Result<Outcome> {
        let [a, b] = self.read(context)?;
        ensure!(!b.is_zero(), "division by zero");
        let (quotient, rest) = a.div_rem(&b);
        let body = json!({ "quotient": quotient.coefficients(), "remainder": rest.coefficients() });
        context.report(&Document::new(a.field(), body), |out| {
            writeln!(
                out,
                "quotient   {}\nremainder  {}",
                self.first.shown(&quotient),
                self.first.shown(&rest)
            )
        })?;
        Ok(Outcome::Yes)
    }
}

#[derive(clap::Args, Debug)]
pub(super) struct Minpoly {
    #[command(flatten)]
    choice: FieldChoice,
    /// An element, or any expression of calc
    #[arg(value_name = "ELEMENT", allow_hyphen_values = true)]
    element: String,
    #[command(flatten)]
    reading: Reading,
}

impl Minpoly {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let field = self.choice.field()?;
        let minimal = self.reading.reader(&field)?.evaluate(&self.element)?.minimal_polynomial();
        let document = Document::new(&field, json!({ "coefficients": minimal.coefficients() }));
        // Over the whole field, so that `g` is the one of the argument.
        let shown = Polynomial::new(&field, minimal.coefficients().iter().copied())?;
        context
            .report(&document, |out| writeln!(out, "{}", self.choice.format.polynomial(&shown)))?;
        Ok(Outcome::Yes)
    }
}

#[derive(clap::Args, Debug)]
pub(super) struct List {
    #[command(flatten)]
    choice: FieldChoice,
    /// Their degree, from 1 to 2000
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=2000))]
    degree: u16,
    /// List only the primitive ones
    #[arg(long)]
    primitive: bool,
    /// List no more than this many
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    limit: u32,
    /// Stop after this long, with those found so far
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    time_limit: TimeLimit,
}

#[derive(Serialize)]
struct Listed<'a> {
    count: String,
    polynomials: Vec<&'a [u32]>,
    timed_out: bool,
}

impl List {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let (field, degree) = (self.choice.field()?, self.degree.into());
        let monics = if self.primitive {
            Monics::primitive(&field, degree)?
        } else {
            Monics::irreducible(&field, degree)
        };
        let (count, progress) =
            (monics.count(), context.progress("searching").with_limit(self.time_limit));
        let wanted = usize::try_from(count.clone().min(self.limit.into()))?;
        let found = Vec::from_iter(monics.iter_watched(|| progress.update(0.0)).take(wanted));
        drop(progress);
        let timed_out = found.len() < wanted;
        let body = Listed {
            count: count.to_string(),
            polynomials: found.iter().map(Polynomial::coefficients).collect(),
            timed_out,
        };
        context.report(&Document::new(&field, body), |out| {
            found.iter().try_for_each(|it| writeln!(out, "{}", self.choice.format.polynomial(it)))
        })?;
        if UBig::from(found.len()) < count {
            let flag = if timed_out { "--time-limit" } else { "--limit" };
            context.note(format_args!(
                "These are the first {} of {count}: raise {flag} for more.",
                found.len()
            ));
        }
        Ok(if found.is_empty() { Outcome::Stopped } else { Outcome::Yes })
    }
}
