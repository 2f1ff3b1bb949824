//! Finite fields GF(pᵏ) whose order is chosen at run time, with polynomials and fast linear algebra.
//!
//! A [`Field`] has any prime-power order below 2³². Each [`Element`] is written as the integer
//! Σ cᵢpⁱ of its coefficients, and a [`Polynomial`] or [`Matrix`] is made from such integers.
//!
//! ```
//! use finite_field::{Field, Matrix};
//!
//! let field = Field::new(256)?;
//! let (a, b) = (field.element(0x57), field.element(0x83));
//! assert_eq!((a + b) * (a - b), a.pow(2) - b.pow(2));
//!
//! let matrix = Matrix::from_rows(&field, [[1, 2], [3, 4]])?;
//! assert_eq!(matrix.solve(&[3, 7])?.particular(), [1, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The time that an operation takes depends on its operands, so this is no crate for secrets.
//!
//! # Features
//!
//! - `cli` (default): the `field` commands, and the `finite-field` binary.
//! - `nalgebra`: conversion to and from nalgebra's matrices.

mod arithmetic;
#[cfg(feature = "cli")]
pub mod cli;
mod conway;
mod element;
mod error;
mod field;
pub mod gf2;
mod group;
mod integers;
mod linear;
mod matrix;
mod modulus;
mod polynomial;

pub use element::Element;
pub use error::{FieldError, NotAnElement};
pub use field::Field;
pub use integers::prime_power;
#[doc(hidden)]
pub use linear::InstructionSet;
pub use matrix::{Echelon, Matrix, MatrixError, Solutions};
pub use polynomial::Polynomial;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
