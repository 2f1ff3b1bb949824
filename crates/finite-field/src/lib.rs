//! Finite fields GF(p^k) whose order is chosen at run time.

mod arithmetic;
mod conway;
mod element;
mod field;
mod integers;
mod modulus;

pub use element::Element;
pub use field::{Field, FieldError, NotAnElement};
pub use integers::prime_power;
