//! Sine approximations from a mnemonic: sin 0°, 30°, 45°, 60° and 90° are √k/2 for k = 0 to 4.
//!
//! A curve for k through those five points gives a sine at every angle. Each [`Fit`] is one such
//! curve, or a classical approximation to compare it with.
//!
//! ```
//! use trig_mnemonic::{Fit, Ratios};
//!
//! let fit: Fit = "flat rational".parse()?;
//! assert_eq!(fit.formula(), "k = 2 + (66u - 2u^3)/(63 + u^2)");
//! assert_eq!(fit.at(150.0).sin, 0.5);
//! assert!((fit.at(20.0).sin - Ratios::at(20.0).sin).abs() < 0.0005);
//! # Ok::<(), trig_mnemonic::UnknownFit>(())
//! ```

#[cfg(feature = "cli")]
pub mod cli;
mod fit;
mod odd;
#[cfg(feature = "render")]
mod plot;
mod ratios;

pub use fit::{Fit, MaxError, UnknownFit};
#[cfg(feature = "render")]
pub use plot::plot;
pub use ratios::Ratios;

/// The angles in degrees of the mnemonic: the sine of `ANGLES[k]` is √k/2.
pub const ANGLES: [f64; 5] = [0.0, 30.0, 45.0, 60.0, 90.0];

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
