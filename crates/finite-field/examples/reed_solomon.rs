//! The Reed-Solomon code of a QR symbol: 16 bytes, and 10 more that let any 5 be corrected.

use std::io::Write;

use finite_field::{Element, Field, Polynomial};

const CHECKS: usize = 10;

fn term(coefficient: Element<'_>, power: usize) -> Polynomial {
    Polynomial::monomial(coefficient, power)
}

/// The message with its check bytes, as a multiple of (x - 1)(x - g)…(x - g⁹).
fn encode(message: &Polynomial) -> Polynomial {
    let field = message.field();
    let factor = |i| term(field.one(), 1) - term(field.primitive_element().pow(i), 0);
    let generator: Polynomial = (0..CHECKS as i64).map(factor).product();
    let shifted = message * term(field.one(), CHECKS);
    &shifted - &shifted % generator
}

/// Euclid's algorithm finds the polynomial whose roots locate the errors, and Forney's formula
/// their sizes.
fn correct(received: &Polynomial) -> Option<Polynomial> {
    let (field, g) = (received.field(), received.field().primitive_element());
    let syndromes = (0..CHECKS).map(|i| term(received.evaluate(g.pow(i as i64)), i)).sum();
    let mut older = (term(field.one(), CHECKS), term(field.zero(), 0));
    let mut newer: (Polynomial, _) = (syndromes, term(field.one(), 0));
    while newer.0.degree() >= Some(CHECKS / 2) {
        let (quotient, rest) = older.0.div_rem(&newer.0);
        let next = (rest, older.1 - quotient * &newer.1);
        older = std::mem::replace(&mut newer, next);
    }
    let ((evaluator, locator), mut corrected) = (newer, received.clone());
    let roots = locator.roots();
    (Some(roots.len()) == locator.degree()).then_some(())?;
    for (root, _) in roots {
        let place = root.inverse()?;
        let size = place * evaluator.evaluate(root) / locator.derivative().evaluate(root);
        corrected += term(size, place.log(g)? as usize);
    }
    Some(corrected)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let field = Field::new(256)?;
    // "HELLO WORLD" at level 1-M, with the first byte as the highest coefficient.
    let bytes = [32, 91, 11, 120, 209, 114, 220, 77, 67, 64, 236, 17, 236, 17, 236, 17];
    let sent = encode(&Polynomial::new(&field, bytes.into_iter().rev())?);
    assert_eq!(sent.coefficients()[..CHECKS], [23, 93, 226, 231, 215, 235, 119, 39, 35, 196]);

    let noise: Polynomial = [0, 7, 12, 13, 25].map(|at| term(field.element(0x5A), at)).iter().sum();
    assert_eq!(correct(&(&sent + noise)), Some(sent));
    Ok(writeln!(std::io::stdout(), "Five of the 26 bytes were spoilt, and all were put right.")?)
}

#[test]
fn it_corrects_five_errors() {
    main().unwrap();
}
