#![doc = include_str!("../README.md")]

mod arithmetic;
#[cfg(feature = "big")]
mod big;
#[cfg(feature = "cli")]
pub mod cli;
mod conway;
mod cpu;
mod element;
mod error;
mod field;
pub mod gf2;
mod group;
mod integers;
mod linear;
mod matrix;
mod modulus;
mod operators;
mod polynomial;
#[cfg(feature = "rand")]
mod random;
#[cfg(feature = "serde")]
mod serial;
mod strassen;
mod terms;
#[cfg(feature = "text")]
pub mod text;

#[cfg(feature = "big")]
pub use big::{BigElement, BigField, BigFieldError, Monics, OutOfReach};
#[doc(hidden)]
pub use cpu::InstructionSet;
#[cfg(feature = "big")]
pub use dashu_int::UBig;
pub use element::Element;
pub use error::{FieldError, NotAnElement};
pub use field::Field;
pub use integers::prime_power;
pub use matrix::{Echelon, Matrix, MatrixError, RowOperation, Solutions};
pub use polynomial::Polynomial;
