//! Fields and their elements, against published tables, long multiplication and brute force.

use finite_field::{Element, Field, FieldError, Polynomial, prime_power};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Each way of computing, at its smallest and its largest.
const ORDERS: &[u32] = &[
    2,
    3,
    65521,
    65537,
    3_221_225_473,
    4_294_967_291,
    4,
    512,
    1 << 16,
    1 << 17,
    1 << 31,
    9,
    19683,
    50653,
    59049,
    63001,
    66049,
    177_147,
    3_486_784_401,
    4_293_001_441,
];

fn rows(table: &str) -> impl Iterator<Item = Vec<u32>> {
    let numbers = |line: &str| line.split(['\t', ',']).map(|cell| cell.parse().unwrap()).collect();
    table.lines().skip(1).map(numbers)
}

fn small_fields() -> impl Iterator<Item = Field> {
    let not_primitive = [Field::with_modulus(16, 0b11111), Field::with_modulus(9, 10)];
    (0..=81).filter_map(|order| Field::new(order).ok()).chain(not_primitive.map(Result::unwrap))
}

fn samples(field: &Field, count: usize) -> Vec<Element<'_>> {
    let mut rng = ChaCha8Rng::seed_from_u64(field.order().into());
    let random = (0..count).map(|_| rng.random_range(0..field.order()));
    random.chain([0, 1, field.order() - 1]).map(|value| field.element(value)).collect()
}

/// The sum and the product, from the definition.
fn by_hand(a: Element<'_>, b: Element<'_>) -> [u32; 2] {
    let (p, k) = (u128::from(a.field().characteristic()), a.field().degree() as usize);
    let digit = |of: Element<'_>, i: usize| u128::from(of.value()) / p.pow(i as u32) % p;
    let mut product = vec![0; 2 * k];
    for (i, j) in (0..k).flat_map(|i| (0..k).map(move |j| (i, j))) {
        product[i + j] += digit(a, i) * digit(b, j);
    }
    for top in (k..2 * k).rev() {
        let factor = p - product[top] % p;
        for (i, &coefficient) in a.field().modulus().iter().enumerate() {
            product[top - k + i] += factor * u128::from(coefficient);
        }
    }
    let sum = (0..k).map(|i| digit(a, i) + digit(b, i)).collect();
    [sum, product].map(|digits| digits[..k].iter().rev().fold(0, |n, d| n * p + d % p) as u32)
}

fn check_arithmetic(elements: &[Element<'_>]) {
    for &a in elements {
        for &b in elements {
            assert_eq!([(a + b).value(), (a * b).value()], by_hand(a, b), "{a:?}, {b:?}");
            assert_eq!(a - b + b, a);
            assert!(b.is_zero() || a / b * b == a, "{a:?}, {b:?}");
        }
    }
}

#[test]
fn default_moduli_are_those_of_luebecks_conway_table() {
    let mut count = 0;
    for row in rows(include_str!("data/conway.tsv")) {
        let field = Field::new(row[0]).unwrap();
        assert_eq!([field.characteristic(), field.degree()], row[1..3]);
        assert_eq!(field.modulus(), &row[3..row.len() - 1]);
        assert_eq!(field.primitive_element().value(), field.characteristic());
        check_arithmetic(&samples(&field, 5));
        count += 1;
    }
    assert_eq!(count, 93);
    assert_eq!(Field::new(2).unwrap().modulus(), [1, 1]);
    assert_eq!(Field::new(65521).unwrap().modulus(), [65521 - 17, 1]);
}

#[test]
fn larger_fields_get_their_conway_polynomials_too() {
    // From Lübeck's database, as the integer Σ cᵢpⁱ.
    let cases = [
        (131072, 131081),
        (262144, 267267),
        (16777216, 16901801),
        (134217728, 134223533),
        (1073741824, 1073948847),
        (2147483648, 2147483657),
        (531441, 532505),
        (387420489, 387494543),
        (3486784401, 3490236194),
        (244140625, 244237462),
        (282475249, 282619774),
        (2565726409, 2567505852),
        (3969126001, 3969365210),
        (66049, 130559),
        (4259406061, 4259414164),
        (4293001441, 8585806336),
    ];
    for (order, modulus) in cases {
        assert_eq!(Field::new(order), Field::with_modulus(order, modulus));
    }
}

#[test]
fn arithmetic_matches_flint_and_galois() {
    for row in rows(include_str!("data/arithmetic.tsv")) {
        let field = Field::new(row[0]).unwrap();
        let (a, b) = (field.element(row[1]), field.element(row[2]));
        let results = [a + b, a - b, a * b, a / b, b.pow(-1), a.pow(row[2].into())];
        assert_eq!(results.map(Element::value), row[3..], "{a:?}, {b:?}");
    }
}

#[test]
fn arithmetic_matches_the_definition() {
    for field in small_fields() {
        check_arithmetic(&field.elements().collect::<Vec<_>>());
    }
    for &order in ORDERS {
        check_arithmetic(&samples(&Field::new(order).unwrap(), 20));
    }
}

#[test]
fn roots_orders_and_logarithms_match_brute_force() {
    for field in small_fields() {
        for a in field.elements() {
            assert_eq!(a.sqrt(), field.elements().find(|&root| root * root == a));
            let powers = std::iter::successors(Some(field.one()), |&power| Some(power * a));
            let powers: Vec<_> = powers.take(field.order() as usize).collect();
            let order = (1..field.order()).find(|&n| powers[n as usize] == field.one());
            assert_eq!(a.multiplicative_order(), order);
            assert_eq!(a.is_primitive(), order == Some(field.order() - 1));
            for b in field.elements() {
                let log = powers.iter().position(|&power| power == b).map(|log| log as u32);
                assert_eq!(b.log(a), log, "{b:?} to the base {a}");
            }
        }
        assert_eq!(field.elements().find(|a| a.is_primitive()), Some(field.primitive_element()));
    }
}

#[test]
fn roots_and_logarithms_undo_powers_in_large_fields() {
    for &order in ORDERS {
        let field = Field::new(order).unwrap();
        let generator = field.primitive_element();
        for exponent in samples(&field, 3).into_iter().map(Element::value) {
            let power = generator.pow(exponent.into());
            assert_eq!(power.log(generator), Some(exponent % (order - 1)));
            let is_square = order % 2 == 0 || exponent % 2 == 0;
            assert_eq!(power.sqrt().map(|root| root * root), is_square.then_some(power));
        }
    }
}

#[test]
fn orders_are_exactly_the_prime_powers() {
    let orders: Vec<u32> = (0..33).filter(|&order| Field::new(order).is_ok()).collect();
    assert_eq!(orders, [2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 32]);
    assert_eq!(prime_power(65521 * 65521), Some((65521, 2)));
    assert_eq!(prime_power(65521 * 65519), None);
    assert!(matches!(Field::new(u32::MAX), Err(FieldError::NotPrimePower { order: u32::MAX, .. })));
}

#[test]
fn exactly_the_irreducible_moduli_are_accepted() {
    // Gauss's count of monic irreducible polynomials.
    for (order, expected) in [(5, 5), (256, 30), (243, 48), (49, 21)] {
        let moduli = 0..3 * u64::from(order);
        let fields: Vec<_> = moduli.filter_map(|m| Field::with_modulus(order, m).ok()).collect();
        assert_eq!(fields.len(), expected);
        fields.iter().for_each(|field| check_arithmetic(&samples(field, 5)));
    }
    let square_of_a_large_factor = 1 << 30 | 1 << 2 | 1;
    let Err(FieldError::ReducibleModulus { factor, .. }) =
        Field::with_modulus(1 << 30, square_of_a_large_factor)
    else {
        panic!("a square was accepted");
    };
    assert_eq!(
        Polynomial::new(&Field::new(2).unwrap(), factor).unwrap().to_string(),
        "x^15 + x + 1"
    );
}

#[test]
fn equal_fields_mix_across_threads() {
    let other = std::thread::spawn(|| Field::new(8).unwrap()).join().unwrap();
    let field = Field::new(8).unwrap();
    assert_eq!(field.element(2) * other.element(4), field.element(3));
    assert!(field.try_element(8).is_err());
}

#[test]
#[should_panic(expected = "cannot mix GF(8) modulo x^3 + x + 1 with GF(8) modulo x^3 + x^2 + 1")]
fn different_moduli_do_not_mix() {
    let _ = Field::new(8).unwrap().one() + Field::with_modulus(8, 0b1101).unwrap().one();
}
