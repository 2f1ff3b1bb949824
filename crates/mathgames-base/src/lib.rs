#![doc = include_str!("../README.md")]

#[cfg(feature = "json")]
mod envelope;
pub mod expression;
mod language;
pub mod number;
mod pages;
mod parse_error;
pub mod svg;
pub mod text;
pub mod typed;
mod watch;

#[cfg(feature = "json")]
pub use envelope::Envelope;
pub use language::Language;
#[doc(hidden)]
pub use pages::prefer_huge_pages;
pub use parse_error::ParseError;
pub use watch::{Stopped, UNWATCHED, Watch};

/// The greatest common divisor.
///
/// ```
/// assert_eq!(mathgames_base::gcd(12, 18), 6);
/// assert_eq!(mathgames_base::gcd(0, 7), 7);
/// ```
pub const fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// Stores types as the text that they print and parse. The calling crate must depend on `serde`.
#[macro_export]
macro_rules! serde_as_text {
    ($($name:ty),+ $(,)?) => {$(
        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(
                &self,
                serializer: S,
            ) -> ::core::result::Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(
                deserializer: D,
            ) -> ::core::result::Result<Self, D::Error> {
                let text: ::std::string::String = ::serde::Deserialize::deserialize(deserializer)?;
                text.parse().map_err(::serde::de::Error::custom)
            }
        }
    )+};
}
