#![doc = include_str!("../README.md")]

mod card;
mod error;
mod figure;
mod format;
mod pack;
#[cfg(feature = "pdf")]
mod pages;
#[cfg(feature = "pdf")]
mod pdf;
mod shape;
#[cfg(feature = "pdf")]
mod sheets;
mod symbol;
mod text;

pub use card::Card;
pub use error::{Count, Error};
pub use format::Format;
pub use mathgames_base::{UNWATCHED, Watch};
#[cfg(feature = "pdf")]
pub use pages::Pages;
pub use shape::{Shape, Space};
#[cfg(feature = "pdf")]
pub use sheets::{Back, Paper, Sheets};
pub use symbol::{Lettering, Studio, Symbol};
pub use text::Forms;

/// The TrueType file of the font that words are set in, for text that is to match the cards.
///
/// It is M PLUS Rounded 1c ExtraBold, under the SIL Open Font License, and covers Latin, Greek,
/// Cyrillic and Japanese. Whoever passes the file on must pass on `assets/font/OFL.txt` too.
pub static FONT: &[u8] = include_bytes!("../assets/font/MPLUSRounded1c-ExtraBold.ttf");

/// Resolutions are in pixels to an inch, and all lengths in mm.
pub const MM_PER_INCH: f32 = 25.4;

/// A position, an offset, or a turn together with a scaling. `re` runs right and `im` runs down.
type Point = nalgebra::Complex<f32>;

/// `Complex::norm` calls the platform's `hypot`, whose last bit may differ from one to the next.
fn length(point: Point) -> f32 {
    point.norm_sqr().sqrt()
}

/// The point at `turns` of a full turn round the unit circle, the same on every platform.
fn direction(turns: f32) -> Point {
    let (sin, cos) = libm::sincosf(turns * std::f32::consts::TAU);
    Point::new(cos, sin)
}
