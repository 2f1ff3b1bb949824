//! The fits against formulas worked out by hand, and against the standard library's sine.

use trig_mnemonic::{ANGLES, Fit, Ratios};

fn fit(name: &str) -> Fit {
    name.parse().unwrap()
}

#[test]
fn the_coefficients_are_exact_fractions() {
    for (name, formula) in [
        ("cubic", "k = 2 + 25u/24 - u^3/24"),
        ("inverse cubic", "u = 5v/6 + v^3/6"),
        ("rational", "k = 2 + 16u/(15 + u^2)"),
        ("flat quintic", "k = 2 + 67u/64 - 41u^3/864 + u^5/1728"),
        ("flat rational", "k = 2 + (66u - 2u^3)/(63 + u^2)"),
        ("Taylor 7", "sin = x - x^3/6 + x^5/120 - x^7/5040"),
    ] {
        assert_eq!(fit(name).formula(), formula);
    }
}

#[test]
fn the_largest_errors_are_those_of_a_fine_grid() {
    let known = [
        ("cubic", "5.965e-2 3.42"),
        ("inverse cubic", "8.841e-2 5.67"),
        ("rational", "4.625e-2 3.78"),
        ("piecewise linear", "1.197e-1 6.94"),
        ("flat quintic", "3.741e-4 8.60"),
        ("flat rational", "4.328e-4 9.00"),
        ("quartic", "2.890e-4 9.10"),
        ("Bhaskara I", "1.632e-3 11.54"),
        ("Taylor 3", "7.517e-2 90.00"),
        ("Taylor 5", "4.525e-3 90.00"),
        ("Taylor 7", "1.569e-4 90.00"),
    ];
    assert_eq!(Fit::all().len(), known.len());
    for (name, expected) in known {
        let worst = fit(name).max_error();
        assert_eq!(format!("{:.3e} {:.2}", worst.error, worst.degrees), expected, "{name}");
    }
}

#[test]
fn the_fits_of_the_mnemonic_pass_through_it() {
    for fit in &Fit::all()[..7] {
        for (k, degrees) in (0..).zip(ANGLES) {
            assert!((fit.at(degrees).sin - f64::from(k).sqrt() / 2.0).abs() < 1e-14, "{fit:?}");
        }
    }
}

#[test]
fn every_quadrant_has_the_right_signs() {
    for fit in Fit::all() {
        let bound = fit.max_error().error + 1e-9;
        for degrees in (-300..300).map(|step| f64::from(step) * 3.75) {
            let (sin, cos) = degrees.to_radians().sin_cos();
            let (ratios, truth) = (fit.at(degrees), Ratios::at(degrees));
            assert!((truth.sin - sin).abs() < 1e-13 && (truth.cos - cos).abs() < 1e-13);
            assert!((ratios.sin - sin).abs() < bound, "{fit:?} at {degrees}");
            assert!((ratios.cos - cos).abs() < bound, "{fit:?} at {degrees}");
            assert_eq!(ratios.tan.is_none(), degrees.abs() % 180.0 == 90.0, "{fit:?} at {degrees}");
        }
        assert!(fit.at(f64::INFINITY).sin.is_nan());
    }
}

#[test]
fn tiny_angles_keep_their_precision() {
    for degrees in [1e-3, 1e-9, 1e-100] {
        let w: f64 = degrees / 15.0;
        let factored = w * ((10.0 - w) / (2.0 * (w * w - 6.0 * w + 72.0))).sqrt();
        assert!((fit("flat rational").at(degrees).sin / factored - 1.0).abs() < 1e-12);
    }
}
