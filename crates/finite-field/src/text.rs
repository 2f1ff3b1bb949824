//! Fields, elements, expressions and matrices as people type them and other programs print them.
//!
//! ```
//! use finite_field::text::{Modulus, Reader, order};
//!
//! let aes = "x^8 + x^4 + x^3 + x + 1".parse::<Modulus>()?.field(order("GF(2^8)")?)?;
//! let reader = Reader::new(&aes);
//! assert_eq!(reader.evaluate("0x57 * 0x83")?, reader.element("{c1}")?);
//! assert_eq!(reader.polynomial("(x + a)^2")?.coefficients(), [4, 0, 1]);
//! let (matrix, notes) = reader.matrix("My matrix\n2, 3\n1, x + 1")?;
//! assert_eq!((matrix.values(), notes.len()), (&[2, 3, 1, 3][..], 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod braces;
mod calculator;
mod document;
mod expression;
mod matrix;
mod modulus;
mod notation;
mod number;
mod parse;
mod polynomial;
mod program;
mod reader;
mod working;

pub use calculator::{Answer, Calculator};
pub use document::{Document, rows_of, stated_modulus};
pub use expression::{ExpressionError, Problem, big_order, order};
pub use mathgames_base::ParseError;
pub use modulus::Modulus;
pub use notation::Notation;
pub use reader::Reader;
pub use working::{Step, Working};

type Result<T, E = ParseError> = std::result::Result<T, E>;

/// Returns an error with this message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::text::ParseError::new(format_args!($($message)+)).into());
        }
    };
}
use ensure;
