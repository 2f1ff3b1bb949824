//! Every engine against the schoolbook, and so each vector kernel against its portable twin.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    Algorithms, Blocked, Bytes, Doubles, Engine, Goal, Halved, InstructionSet, Modular, Portable,
    Shorts, engine,
};
use crate::{Field, Matrix};

/// Each engine, number of planes and way of packing, and both sides of each boundary between them.
const ORDERS: &[u32] = &[
    2,
    4,
    32,
    256,
    512,
    1 << 16,
    1 << 17,
    1 << 24,
    1 << 31,
    3,
    31,
    125,
    243,
    887_503_681,
    3_486_784_401,
    37,
    251,
    257,
    1369,
    8191,
    8209,
    32749,
    32771,
    65521,
    4_293_001_441,
    65537,
    16_777_199,
    16_777_259,
    4_294_967_291,
];

fn fields() -> impl Iterator<Item = Field> {
    let custom = [Field::with_modulus(256, 0x11B), Field::with_modulus(9, 10)];
    ORDERS.iter().map(|&order| Field::new(order)).chain(custom).map(Result::unwrap)
}

fn engines(field: &Field) -> impl Iterator<Item = (&'static str, Box<dyn Algorithms>)> {
    let vector =
        InstructionSet::available().map(|set| (set.name(), engine(field, usize::MAX, set)));
    let halved = (field.characteristic() != 2).then(|| ("halved", halved(field)));
    vector.chain([("plain", engine(field, 0, InstructionSet::best()))]).chain(halved)
}

/// Takes Strassen's way down to the smallest matrices.
fn halved(field: &Field) -> Box<dyn Algorithms> {
    fn on(engine: impl Engine + 'static) -> Box<dyn Algorithms> {
        Box::new(Halved::new(engine, InstructionSet::best(), 3))
    }
    match field.characteristic() {
        ..=31 => on(Blocked::new(Modular::<Bytes>::new(field), Portable)),
        32..=0xFF => on(Blocked::new(Modular::<Shorts<u8>>::new(field), Portable)),
        0x100..=0xFFFF => on(Blocked::new(Modular::<Shorts>::new(field), Portable)),
        _ => on(Blocked::new(Modular::<Doubles>::new(field), Portable)),
    }
}

fn random(field: &Field, rows: usize, columns: usize, rng: &mut ChaCha8Rng) -> Matrix {
    Matrix::from_fn(field, rows, columns, |_, _| field.element(rng.random_range(0..field.order())))
}

fn schoolbook_product(a: &Matrix, b: &Matrix) -> Matrix {
    Matrix::from_fn(a.field(), a.rows(), b.columns(), |i, j| {
        (0..b.rows()).fold(a.field().zero(), |sum, k| sum + a.get(i, k) * b.get(k, j))
    })
}

/// The pivot columns, and the pivot rows' entries in the other columns.
fn schoolbook_echelon(matrix: &Matrix) -> (Vec<usize>, Vec<u32>) {
    let row = |i| (0..matrix.columns()).map(|j| matrix.get(i, j)).collect::<Vec<_>>();
    let mut rows: Vec<_> = (0..matrix.rows()).map(row).collect();
    let mut pivots = Vec::new();
    for column in 0..matrix.columns() {
        let rank = pivots.len();
        let Some(found) = (rank..rows.len()).find(|&i| !rows[i][column].is_zero()) else {
            continue;
        };
        rows.swap(rank, found);
        let scale = rows[rank][column].inverse().unwrap();
        let unit: Vec<_> = rows[rank].iter().map(|&entry| entry * scale).collect();
        for row in &mut rows {
            let factor = row[column];
            row.iter_mut().zip(&unit).for_each(|(entry, &unit)| *entry -= factor * unit);
        }
        rows[rank] = unit;
        pivots.push(column);
    }
    let entries = rows[..pivots.len()].iter().flat_map(|row| row.iter().enumerate());
    let rest =
        entries.filter(|(j, _)| !pivots.contains(j)).map(|(_, entry)| entry.value()).collect();
    (pivots, rest)
}

#[test]
fn products_match_the_schoolbook() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for field in fields() {
        for (rows, inner, columns) in
            [(1, 1, 1), (5, 3, 300), (37, 9, 17), (5, 531, 3), (8, 35, 150)]
        {
            let (a, b) = (random(&field, rows, inner, rng), random(&field, inner, columns, rng));
            let expected = schoolbook_product(&a, &b);
            for (name, engine) in engines(&field) {
                assert_eq!(
                    engine.product(a.entries(), b.entries()),
                    expected.values(),
                    "{name}, {field:?}"
                );
            }
        }
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn bit_matrices_multiply_as_the_schoolbook_does() {
    use super::binary::{Binary, BitMatrix};
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    for field in fields().filter(|field| field.characteristic() == 2) {
        let (a, b) = (random(&field, 7, 300, rng), random(&field, 300, 70, rng));
        let engine = Box::new(Blocked::new(Binary::<BitMatrix>::new(&field), Portable));
        let expected = schoolbook_product(&a, &b);
        assert_eq!(engine.product(a.entries(), b.entries()), expected.values(), "{field:?}");
    }
}

#[test]
fn the_largest_sums_do_not_overflow() {
    for field in fields() {
        let (p, order) = (field.characteristic(), field.order());
        let repeated = |digit: u32| (order - 1) / (p - 1) * digit;
        // A balanced factor is largest at p/2, and the halves of a digit when their bits are all set.
        // A digit that is read as signed is lowest just after that.
        let all_ones = (p.checked_next_power_of_two().unwrap_or(0).wrapping_sub(1)) / 2;
        let factors = [repeated(p / 2), repeated(p.div_ceil(2)), order - 1];
        let words = [
            order - 1,
            repeated(p / 2),
            repeated(p.div_ceil(2)),
            repeated(all_ones),
            repeated((all_ones + 1) % p),
        ];
        let a = Matrix::from_fn(&field, 6, 1100, |i, _| field.element(factors[i % 3]));
        let b = Matrix::from_fn(&field, 1100, words.len(), |_, j| field.element(words[j]));
        let expected = schoolbook_product(&a, &b);
        for (name, engine) in engines(&field) {
            assert_eq!(
                engine.product(a.entries(), b.entries()),
                expected.values(),
                "{name}, {field:?}"
            );
        }
    }
}

#[test]
fn tall_products_in_characteristic_3_match_the_schoolbook() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    for field in fields().filter(|field| field.characteristic() == 3) {
        for (rows, inner, columns) in [(50, 29, 131), (13, 9, 256), (25, 7, 515)] {
            let (a, b) = (random(&field, rows, inner, rng), random(&field, inner, columns, rng));
            let expected = schoolbook_product(&a, &b);
            for (name, engine) in engines(&field) {
                assert_eq!(
                    engine.product(a.entries(), b.entries()),
                    expected.values(),
                    "{name}, {field:?}"
                );
            }
        }
        let tall = schoolbook_product(&random(&field, 70, 45, rng), &random(&field, 45, 60, rng));
        let expected = schoolbook_echelon(&tall);
        for (name, mut engine) in engines(&field) {
            let reduced = engine.eliminate(&[tall.entries()], Goal::EchelonForm, &|_| ());
            assert_eq!((reduced.pivots, reduced.rest), expected, "{name}, {field:?}");
        }
    }
}

#[test]
fn echelon_forms_match_the_schoolbook() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    for field in fields() {
        let low_rank = schoolbook_product(&random(&field, 30, 7, rng), &random(&field, 7, 21, rng));
        // Its pivots turn up in no particular order, and some rows and columns are zero.
        let sparse = Matrix::from_fn(&field, 27, 33, |_, _| {
            field.element(rng.random_range(0..field.order()) * u32::from(rng.random_ratio(1, 12)))
        });
        for matrix in [random(&field, 11, 140, rng), random(&field, 23, 9, rng), low_rank, sparse] {
            let expected = schoolbook_echelon(&matrix);
            for (name, mut engine) in engines(&field) {
                let pivots = engine.eliminate(&[matrix.entries()], Goal::Pivots, &|_| ()).pivots;
                assert_eq!(pivots, expected.0, "{name}, {field:?}");
                let reduced = engine.eliminate(&[matrix.entries()], Goal::EchelonForm, &|_| ());
                assert_eq!((reduced.pivots, reduced.rest), expected, "{name}, {field:?}");
            }
        }
    }
}
