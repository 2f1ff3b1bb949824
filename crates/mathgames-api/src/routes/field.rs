//! Finite fields: their tables, and the projective planes that they make.

mod tools;

use dobble::Existence;
use dobble::coordinates::{Coordinates, Line, Point};
use finite_field::{Element, Field, Polynomial, prime_power};
use prime_games::Number;
use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::error::{Detail, Error, NoField, Result, at_most};
use crate::extract::Query;
use crate::{Route, Weight};

const TABLE_ORDER: u32 = 64;
const PLANE_ORDER: u32 = 9;

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get("field/tables", tables).weighing(Weight::Brief).about(
            "The tables of a finite field. An order with no field is `bad_input`, with the \
             `cause` `no_field`, and `factors`, `nearest` and `plane`.",
        ),
        Route::get("field/plane", plane).weighing(Weight::Brief).about(
            "The projective plane over a finite field. An order with no field is `bad_input`, \
             with the `cause` `no_field`, and `factors`, `nearest` and `plane`.",
        ),
        Route::post("field/calculation", tools::calculation).weighing(Weight::Search).about(
            "The value of an expression, as from `field calc`. A `bad_input` has the `cause` \
             `order`, `modulus`, `malformed`, `not_an_element`, `division_by_zero`, `undefined`, \
             `out_of_reach` or `too_large`.",
        ),
        Route::post("field/factors", tools::factors).weighing(Weight::Search).about(
            "The factors and roots of a polynomial. A `bad_input` has the same causes, or `zero`.",
        ),
        Route::post("field/reduction", tools::reduction).weighing(Weight::Brief).about(
            "The row reduction of a small matrix, step by step. A `bad_input` has the `cause` \
             `order`, `modulus`, `matrix` or `too_large`.",
        ),
    ]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Order {
    /// The number of elements: up to 64 for tables, and 9 for a plane.
    order: u32,
}

/// The field of this order. If there is none, the refusal says why, and which orders are near.
fn field_of(order: u32, call: &Call<'_>) -> Result<Field> {
    Field::new(order).map_err(|error| {
        let has_field = |order: &u32| prime_power(*order).is_some();
        let near = [(0..order).rev().find(has_field), (order..u32::MAX).find(has_field)];
        let factors = Number::from(u64::from(order)).factors(&call.budget.watch());
        let no_field = Some(NoField {
            factors: (order > 1).then(|| factors.to_string()),
            nearest: near.into_iter().flatten().collect(),
            plane: (order > 1).then(|| Existence::of_order(order)),
        });
        Error::bad_input(error).with_detail(Detail { no_field, ..Detail::cause("no_field") })
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FieldTables"))]
struct Tables {
    /// q = pᵏ.
    order: u32,
    /// p.
    characteristic: u32,
    /// k.
    degree: u32,
    /// Its coefficients from low to high.
    modulus: Vec<u32>,
    /// Its text, such as `x^2 + x + 1`.
    modulus_polynomial: String,
    /// The least one.
    primitive_element: u32,
    /// Each element as text.
    polynomials: Vec<String>,
    /// The powers of the primitive element, from the 0th.
    powers: Vec<u32>,
    /// Rows, indexed by element.
    add: Vec<Vec<u32>>,
    /// Rows, indexed by element.
    mul: Vec<Vec<u32>>,
    /// Each product as a polynomial, before it is divided by the modulus.
    unreduced: Vec<Vec<String>>,
}

fn table<A: Copy, T>(operands: &[A], operation: impl Fn(A, A) -> T) -> Vec<Vec<T>> {
    operands.iter().map(|&a| operands.iter().map(|&b| operation(a, b)).collect()).collect()
}

fn tables(call: &Call<'_>, Query(Order { order }): Query<Order>) -> Result<Tables> {
    at_most(order, TABLE_ORDER, "elements in a table")?;
    let field = field_of(order, call)?;
    let ground = field_of(field.characteristic(), call)?;
    let in_x = |terms: Vec<u32>| Polynomial::new(&ground, terms).map_err(Error::internal);
    let elements: Vec<Element<'_>> = field.elements().collect();
    let polynomials = elements.iter().map(|element| in_x(element.coefficients()));
    let polynomials = polynomials.collect::<Result<Vec<_>>>()?;
    let generator = field.primitive_element();
    Ok(Tables {
        order,
        characteristic: field.characteristic(),
        degree: field.degree(),
        modulus: field.modulus().to_vec(),
        modulus_polynomial: in_x(field.modulus().to_vec())?.to_string(),
        primitive_element: generator.value(),
        polynomials: polynomials.iter().map(Polynomial::to_string).collect(),
        powers: (0..order - 1).map(|power| generator.pow(power.into()).value()).collect(),
        add: table(&elements, |a, b| (a + b).value()),
        mul: table(&elements, |a, b| (a * b).value()),
        unreduced: table(&Vec::from_iter(&polynomials), |a, b| (a * b).to_string()),
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Plane {
    order: u32,
    points: Vec<Point>,
    lines: Vec<LineOfPoints>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PlaneLine"))]
struct LineOfPoints {
    #[serde(flatten)]
    line: Line,
    /// By index. These lists are the cards of the full Dobble deck with `order` + 1 symbols a card.
    points: Vec<u32>,
}

fn plane(call: &Call<'_>, Query(Order { order }): Query<Order>) -> Result<Plane> {
    at_most(order, PLANE_ORDER, "elements in the field of a plane")?;
    field_of(order, call)?;
    let plane = Coordinates::of_order(order).ok_or_else(|| Error::internal("it has no plane"))?;
    let lines = plane.lines().map(|(line, points)| LineOfPoints { line, points });
    Ok(Plane { order, points: plane.points().collect(), lines: lines.collect() })
}
