//! Schedules that algebra gives without any search.

use finite_field::Field;

use super::{Seats, Shape};

/// The best construction that applies: at worst, a single round.
pub(super) fn rounds(shape: Shape) -> Vec<Seats> {
    let direct = if shape.table_size == 2 && shape.resting() == 0 {
        round_robin(shape.players as u32)
    } else {
        transversals(shape).unwrap_or_else(|| vec![(0..shape.players as u32).collect()])
    };
    if shape.resting() + 1 < shape.table_size {
        return direct;
    }
    let short_of_one = with_ghost(shape);
    if short_of_one.len() > direct.len() { short_of_one } else { direct }
}

/// The circle method: one player stays put, and the others turn about that one.
fn round_robin(players: u32) -> Vec<Seats> {
    let circle = players - 1;
    let round = |turn: u32| {
        let across = |step| [(turn + step) % circle, (turn + circle - step) % circle];
        [circle, turn].into_iter().chain((1..players / 2).flat_map(across)).collect()
    };
    (0..circle).map(round).collect()
}

/// Seats one player more. Whoever is at that player's table sits out, which is nobody twice.
fn with_ghost(shape: Shape) -> Vec<Seats> {
    let ghost = shape.players as u32;
    let mut all = rounds(Shape { players: shape.players + 1, ..shape });
    for seats in &mut all {
        let mut tables: Vec<&[u32]> = seats.chunks(shape.table_size).collect();
        tables.sort_by_key(|table| table.contains(&ghost));
        *seats = tables.concat().into_iter().filter(|&player| player != ghost).collect();
    }
    all
}

/// One round for each table, by putting the players in as many groups as a table has seats.
///
/// In round a, table b seats player ag + b of each group g. Two players of different groups then
/// meet in the one round that solves a linear equation.
fn transversals(shape: Shape) -> Option<Vec<Seats>> {
    let (tables, groups) = (shape.tables() as u32, shape.table_size as u32);
    let ring = Ring::new(tables, groups + u32::from(shape.resting() > 0))?;
    let mut all = Vec::new();
    for round in 0..tables {
        let shifts: Vec<u32> = (0..groups).map(|group| ring.scale(round, group)).collect();
        let mut seats = Vec::with_capacity(shape.players);
        for table in 0..tables {
            let seat = |(group, &shift)| group * tables + ring.add(shift, table);
            seats.extend((0..groups).zip(&shifts).map(seat));
        }
        // Each spare player stands in for the members of one group in turn, at the tables that
        // avoid a member of a further group, and so have nobody in common.
        for spare in 0..shape.resting() as u32 {
            let table = ring.subtract(spare, ring.scale(round, groups));
            seats.push(groups * tables + spare);
            let last = seats.len() - 1;
            seats.swap((table * groups + spare) as usize, last);
        }
        all.push(seats);
    }
    // The members of a group have not met, so they can have a schedule of their own.
    if shape.resting() == 0 && tables.is_multiple_of(groups) {
        for seats in rounds(Shape { players: shape.tables(), ..shape }) {
            let of_group = |group| seats.iter().map(move |player| group * tables + player);
            all.push((0..groups).flat_map(of_group).collect());
        }
    }
    Some(all)
}

/// A product of fields, one for each prime in its order (MacNeish). Elements are in mixed radix.
struct Ring(Vec<Field>);

impl Ring {
    /// `None` unless every field has at least `least` elements.
    fn new(order: u32, least: u32) -> Option<Self> {
        let (mut rest, mut fields) = (order, Vec::new());
        for prime in 2..=order {
            let mut power = 1;
            while rest.is_multiple_of(prime) {
                (rest, power) = (rest / prime, power * prime);
            }
            if power > 1 {
                fields.push(Field::new(power).ok().filter(|_| power >= least)?);
            }
        }
        (order >= least).then_some(Self(fields))
    }

    /// Applies `operation` in each field. It is given the field, and the place value of its digit.
    fn digitwise(&self, operation: impl Fn(&Field, u32) -> u32) -> u32 {
        let (mut value, mut place) = (0, 1);
        for field in &self.0 {
            value += place * operation(field, place);
            place *= field.order();
        }
        value
    }

    fn add(&self, a: u32, b: u32) -> u32 {
        self.digitwise(|field, place| (digit(field, a / place) + digit(field, b / place)).value())
    }

    fn subtract(&self, a: u32, b: u32) -> u32 {
        self.digitwise(|field, place| (digit(field, a / place) - digit(field, b / place)).value())
    }

    /// Multiplies by the element that is `factor` in every field: any two such differ by a unit.
    fn scale(&self, a: u32, factor: u32) -> u32 {
        self.digitwise(|field, place| (digit(field, a / place) * field.element(factor)).value())
    }
}

fn digit(field: &Field, number: u32) -> finite_field::Element<'_> {
    field.element(number % field.order())
}
