//! The picture as SVG, in which a square is one unit wide.

use std::io::{self, Write};

use super::{BLOCKED, CROWN, Color, DARK, INK, LIGHT, PAPER, PEARL_RADIUS, PEARLS, Picture};
use crate::Square;

pub(super) fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let n = picture.size();
    let pixels = (60 * n).min(1000);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}" viewBox="0 0 {n} {n}">"#
    )?;
    writeln!(out, "<title>Queens on a board of {n} by {n} squares</title>")?;
    write_queen(picture, out)?;

    let ground = if picture.is_chequered() { LIGHT } else { PAPER };
    writeln!(out, r#"<rect width="{n}" height="{n}" fill="{}"/>"#, hex(ground))?;
    if picture.is_chequered() {
        write_squares(out, DARK, Square::all(n).filter(|square| square.rising() % 2 == 1))?;
    }
    write_squares(out, BLOCKED, picture.blocked())?;
    for (color, queens) in picture.queens() {
        writeln!(out, r#"<g fill="{}">"#, hex(color))?;
        for Square { row, column } in queens {
            writeln!(out, r##"<use href="#queen" x="{column}" y="{row}"/>"##)?;
        }
        writeln!(out, "</g>")?;
    }
    // Half of the frame falls outside the picture.
    let frame = 4.0 * f64::from(n) / f64::from(pixels);
    writeln!(
        out,
        r#"<rect width="{n}" height="{n}" fill="none" stroke="{}" stroke-width="{frame:.3}"/>"#,
        hex(INK)
    )?;
    writeln!(out, "</svg>")
}

fn write_queen(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    if !picture.is_chequered() {
        let radius = picture.dot_radius();
        return writeln!(
            out,
            r#"<defs><circle id="queen" cx=".5" cy=".5" r="{radius:.2}"/></defs>"#
        );
    }
    let outline = CROWN.map(|(x, y)| format!("{x},{y}")).join(" ");
    write!(out, r#"<defs><g id="queen" transform="scale(.01)"><polygon points="{outline}"/>"#)?;
    for (x, y) in PEARLS {
        write!(out, r#"<circle cx="{x}" cy="{y}" r="{PEARL_RADIUS}"/>"#)?;
    }
    writeln!(out, "</g></defs>")
}

fn write_squares(
    out: &mut dyn Write,
    color: Color,
    squares: impl Iterator<Item = Square>,
) -> io::Result<()> {
    write!(out, r#"<path fill="{}" d=""#, hex(color))?;
    for Square { row, column } in squares {
        write!(out, "M{column} {row}h1v1h-1z")?;
    }
    writeln!(out, r#""/>"#)
}

fn hex([red, green, blue]: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
