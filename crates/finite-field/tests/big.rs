//! Long polynomials, large fields, and the standard traits.

use finite_field::{BigField, Element, Field, Matrix, Monics, Polynomial, UBig};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const ORDERS: [u32; 9] = [2, 3, 4, 9, 256, 65521, 3_486_784_401, 2_147_483_647, 4_294_967_291];

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(19)
}

#[test]
fn long_products_and_quotients_are_those_of_long_multiplication() {
    let rng = &mut rng();
    for field in ORDERS.map(|order| Field::new(order).unwrap()) {
        for (m, n) in [(70, 65), (1500, 100), (600, 450)] {
            let [a, b, rest] = [m, n, n - 1].map(|degree| Polynomial::random(&field, degree, rng));
            let product = &a * &b;
            for place in (0..=m + n).step_by(37) {
                let plain: Element<'_> =
                    (0..=place).map(|i| field.element(a[i]) * field.element(b[place - i])).sum();
                assert_eq!(product[place], plain.value(), "{field}");
            }
            assert_eq!((product + &rest).div_rem(&b), (a, rest), "{field}");
        }
    }
}

#[test]
fn a_long_gcd_is_that_of_euclid() {
    let rng = &mut rng();
    for (order, degree) in [(2, 3000), (3, 5000), (65521, 4500), (4, 1200)] {
        let field = Field::new(order).unwrap();
        let common = Polynomial::random(&field, 300, rng);
        let [a, b] = [degree, degree - 7].map(|it| Polynomial::random(&field, it, rng) * &common);
        let (mut older, mut newer) = (a.clone(), b.clone());
        while !newer.is_zero() {
            (older, newer) = (newer.clone(), older % newer);
        }
        assert_eq!(a.gcd(&b), older.monic());
    }
}

/// Ben-Or's test, which shares nothing with the factoring but its arithmetic.
fn has_no_factor(polynomial: &Polynomial) -> bool {
    let x = Polynomial::monomial(polynomial.field().one(), 1);
    let mut power = x.clone();
    (0..polynomial.degree().unwrap() / 2).all(|_| {
        power = power.pow_mod(polynomial.field().order().into(), polynomial);
        polynomial.gcd(&(&power - &x)).degree() == Some(0)
    })
}

#[test]
fn factors_are_irreducible_and_multiply_back() {
    let rng = &mut rng();
    for field in ORDERS.map(|order| Field::new(order).unwrap()) {
        let longest = if field.order() == 3_486_784_401 { 8 } else { 90 };
        for degree in [1, 2, 5, longest] {
            let powers = [(degree, 1), (3, 2), (2, 3), (1, 4), (2, 7)];
            let whole: Polynomial = powers
                .map(|(it, times)| Polynomial::random(&field, it, rng).pow(times))
                .iter()
                .product();
            let factors = whole.factor();
            assert!(
                factors.iter().all(|(it, _)| has_no_factor(it) && it.is_irreducible()),
                "{whole:?}"
            );
            assert!(factors.windows(2).all(|pair| pair[0].0 != pair[1].0));
            assert_eq!(
                factors.iter().map(|(it, times)| it.pow(*times)).product::<Polynomial>(),
                whole
            );
            let linear = factors.iter().filter(|it| it.0.degree() == Some(1));
            assert_eq!(whole.roots().len(), linear.count());
            assert!(whole.roots().iter().all(|&(root, _)| whole.evaluate(root).is_zero()));
        }
    }
}

#[test]
fn the_irreducible_polynomials_are_the_factors_of_x_to_a_power_of_q_minus_x() {
    for (order, degree) in [(2, 9), (3, 4), (4, 3), (5, 4), (7, 1)] {
        let field = Field::new(order).unwrap();
        let whole: Polynomial = format!("x^{order}^{degree} - x over {field}").parse().unwrap();
        let factors =
            whole.factor().into_iter().map(|it| it.0).filter(|it| it.degree() == Some(degree));
        assert!(factors.eq(Monics::irreducible(&field, degree).iter()));
        for monics in
            [Monics::irreducible(&field, degree), Monics::primitive(&field, degree).unwrap()]
        {
            assert_eq!(monics.count(), monics.iter().count().into());
        }
    }
}

#[test]
fn a_large_field_of_small_order_is_the_small_one() {
    let rng = &mut rng();
    for small in ORDERS.map(|order| Field::new(order).unwrap()) {
        let big = BigField::from(&small);
        let same = |it: Element<'_>| big.element(it.value());
        assert_eq!(big.primitive_element(), Ok(same(small.primitive_element())));
        for _ in 0..8 {
            let (a, b) = (small.random(rng), small.random(rng));
            let (c, d) = (same(a), same(b));
            assert_eq!(
                [&c + &d, &c - &d, &c * &d, c.trace(), c.norm()],
                [a + b, a - b, a * b, a.trace(), a.norm()].map(same)
            );
            assert_eq!([c.inverse(), c.sqrt()], [a.inverse(), a.sqrt()].map(|it| it.map(same)));
            assert_eq!(c.log(&d), Ok(a.log(b).map(UBig::from)));
            assert_eq!(c.multiplicative_order(), Ok(a.multiplicative_order().map(UBig::from)));
        }
    }
}

#[test]
fn large_fields_have_their_known_moduli_and_obey_the_laws() {
    let rng = &mut rng();
    let cases = [
        ("2^32", "x^32 + x^7 + x^3 + x^2 + 1"),
        ("2^128", "x^128 + x^7 + x^2 + x + 1"),
        ("(2^61 - 1)^2", "x^2 + 1"),
        ("2^255 - 19", "x"),
    ];
    for (order, modulus) in cases {
        let field: BigField = order.parse().unwrap();
        assert!(format!("{field:?}").ends_with(&format!(" modulo {modulus}")), "{field:?}");
        assert_eq!(
            format!("{field:?}").replace("modulo x", "modulo 0 + x").parse(),
            Ok(field.clone())
        );
        let [a, b, c] = [(); 3].map(|()| field.random(rng));
        assert_eq!((&a + &b) * &c / &c - b, a);
        assert!([a.clone(), -&a].contains(&(&a * &a).sqrt().unwrap()));
    }
    let field = BigField::new(UBig::ONE << 64).unwrap();
    let (g, exponent) = (field.primitive_element().unwrap(), UBig::from(u64::MAX / 7));
    assert_eq!(g.pow(&exponent).log(&g), Ok(Some(exponent)));
    // The least composite that passes the strong test to the first 13 primes.
    assert!("3317044064679887385961981".parse::<BigField>().is_err());
}

#[test]
fn values_are_parsed_indexed_and_serialised() {
    let matrix: Matrix = "1 x; 3 4 over 2^8 modulo 0x11B".parse().unwrap();
    let polynomial: Polynomial = "x^2 + 2 over GF(3)".parse().unwrap();
    assert_eq!((matrix[(0, 1)], polynomial[0], polynomial[9]), (2, 2, 0));
    assert_eq!(matrix.reduction_steps().pop().unwrap().1, *matrix.echelon().matrix());
    let json = serde_json::to_string(&(&matrix, &polynomial)).unwrap();
    assert_eq!(serde_json::from_str::<(Matrix, Polynomial)>(&json).unwrap(), (matrix, polynomial));
    assert!(
        serde_json::from_str::<(Matrix, Polynomial)>(&json.replace("[2,0,1]", "[3,0,1]")).is_err()
    );
}
