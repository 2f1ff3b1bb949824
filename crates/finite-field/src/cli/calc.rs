//! `field info` and `field calc`, which take fields of any size.

use cli_kit::{Align, Context, Outcome, Result, Table};
use dashu_int::UBig;
use serde_json::{Value, json};

use super::choice::{FieldChoice, Reading};
use crate::terms::in_x;
use crate::text::{Answer, Calculator, Notation, Problem};
use crate::{BigField, Field};

/// `info` lists the elements of fields up to this order.
const MAX_LISTED: u32 = 32;

/// A number that is at most `bound`: a string if that is 2³² or more.
fn number(value: &impl ToString, bound: &UBig) -> Value {
    let text = value.to_string();
    text.parse::<i32>()
        .map(Value::from)
        .or_else(|_| text.parse::<u32>().map(Value::from))
        .ok()
        .filter(|_| u32::try_from(bound).is_ok())
        .unwrap_or(text.into())
}

#[derive(serde::Serialize)]
struct Document<T> {
    order: Value,
    modulus: Vec<Value>,
    #[serde(flatten)]
    body: T,
}

fn document<T>(field: &BigField, body: T) -> Document<T> {
    let modulus = field.modulus().iter().map(|c| number(c, field.characteristic())).collect();
    Document { order: number(field.order(), field.order()), modulus, body }
}

#[derive(clap::Args, Debug)]
pub(super) struct Calc {
    #[command(flatten)]
    choice: FieldChoice,
    /// In numbers from 0 to Q - 1, x and g, with sqrt, trace, norm, log and order; an exponent is an ordinary integer
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    expression: String,
    #[command(flatten)]
    reading: Reading,
}

impl Calc {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let field = self.choice.big_field()?;
        let calculator =
            self.reading.pick(Calculator::new(&field), Calculator::reducing(&field))?;
        let answer = match calculator.evaluate(&self.expression) {
            Err(error) if error.problem() == Problem::Undefined => {
                let body = json!({ "value": null, "reason": error.to_string() });
                context
                    .report(&document(&field, body), |out| writeln!(out, "No value: {error}."))?;
                return Ok(Outcome::No);
            }
            answer => answer?,
        };
        let text = match &answer {
            Answer::Element(element) => self.choice.format.big_element(element)?,
            Answer::Integer(integer) => integer.to_string(),
        };
        let mut body = json!({ "value": number(&answer, field.order()) });
        if self.choice.format != Notation::Integer {
            body["text"] = text.as_str().into();
        }
        context.report(&document(&field, body), |out| writeln!(out, "{text}"))?;
        Ok(Outcome::Yes)
    }
}

#[derive(clap::Args, Debug)]
pub(super) struct Info {
    #[command(flatten)]
    choice: FieldChoice,
}

#[derive(serde::Serialize)]
struct Facts {
    characteristic: Value,
    degree: usize,
    conway: bool,
    primitive_element: Option<Value>,
}

impl Info {
    pub(super) fn run(self, context: &Context) -> Result<Outcome> {
        let (choice, field) = (&self.choice, self.choice.big_field()?);
        let (order, p, generator) =
            (field.order(), field.characteristic(), field.primitive_element());
        let facts = Facts {
            characteristic: number(p, p),
            degree: field.degree(),
            conway: !choice.is_big()
                && (choice.modulus.is_none() || field == BigField::new(order.clone())?),
            primitive_element: generator.as_ref().ok().map(|it| number(it, order)),
        };
        let name = match choice.modulus {
            _ if facts.conway => " (the Conway polynomial)",
            None if field.degree() > 1 => {
                " (the least irreducible one; other systems may use another)"
            }
            _ => "",
        };
        let notation =
            if choice.format == Notation::Power { Notation::Integer } else { choice.format };
        let generator = generator.and_then(|it| notation.big_element(&it));
        let mut summary = Table::new(&[Align::Left]);
        summary.row(["order", &order.to_string()]);
        summary.row(["characteristic", &p.to_string()]);
        summary.row(["degree", &facts.degree.to_string()]);
        summary.row(["modulus", &(in_x(field.modulus()) + name)]);
        summary
            .row(["primitive element", &generator.unwrap_or_else(|why| format!("unknown: {why}"))]);
        let listed = (*order <= UBig::from(MAX_LISTED)).then(|| choice.field()).transpose()?;
        context.report(&document(&field, facts), |out| {
            write!(out, "{summary}")?;
            listed.iter().try_for_each(|field| write!(out, "\n{}", element_list(field)))
        })?;
        Ok(Outcome::Yes)
    }
}

fn element_list(field: &Field) -> Table {
    let mut list = Table::new(&[Align::Right]);
    list.row(["element", "polynomial", "power", "inverse"]);
    for element in field.elements() {
        list.row([
            element.to_string(),
            Notation::Polynomial.element(element),
            element
                .log(field.primitive_element())
                .map(|log| format!("g^{log}"))
                .unwrap_or_default(),
            element.inverse().map(|inverse| inverse.to_string()).unwrap_or_default(),
        ]);
    }
    list
}
