//! Netpbm's black-and-white pictures, plain (`P1`) and binary (`P4`). Black is lit.

use std::io::{self, BufRead, ErrorKind, Write};

use fearless_simd::Level;

use super::Board;
use crate::simd::dispatch;

impl Board {
    /// Reads a PBM picture row by row, so that it takes no more memory than the board.
    ///
    /// # Errors
    ///
    /// Reading fails, or, as [`ErrorKind::InvalidData`], the bytes are not exactly one picture.
    ///
    /// ```
    /// let board = lightsout::Board::read_pbm(&b"P1 # a comment\n3 2\n101 010\n"[..])?;
    /// let mut binary = Vec::new();
    /// board.write_pbm(&mut binary)?;
    /// assert_eq!(binary, b"P4\n3 2\n\xa0\x40");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn read_pbm(mut input: impl BufRead) -> io::Result<Self> {
        let input = &mut input;
        let binary = match (next(input)?, next(input)?) {
            (Some(b'P'), Some(b'1')) => false,
            (Some(b'P'), Some(b'4')) => true,
            _ => return Err(invalid("a PBM picture starts with P1 or P4")),
        };
        let (width, height) = (number(input, "width")?, number(input, "height")?);
        super::check_size(width, height).map_err(invalid)?;
        let stride = width.div_ceil(64);
        let (mut bits, mut bytes) = (Vec::new(), vec![[0; 8]; stride]);
        bits.try_reserve_exact(stride * height)?;
        for y in 1..=height {
            let row = &mut bytes.as_flattened_mut()[..width.div_ceil(8)];
            let read = if binary { input.read_exact(row) } else { plain_row(input, row, width) };
            read.map_err(|error| match error.kind() {
                ErrorKind::UnexpectedEof => {
                    invalid(format!("the picture ends in row {y} of {height}"))
                }
                _ => io::Error::new(error.kind(), format!("row {y}: {error}")),
            })?;
            bits.resize(y * stride, 0);
            dispatch!(Level::new(), _ => unpack(&mut bits[(y - 1) * stride..], &bytes));
            bits[y * stride - 1] &= u64::MAX >> (64 * stride - width);
        }
        match next_visible(input)? {
            None => Ok(Self::from_bits(width, height, bits)),
            Some(_) => Err(invalid(format!("more follows the picture's {width}×{height} pixels"))),
        }
    }

    /// Writes a binary PBM picture.
    ///
    /// # Errors
    ///
    /// Writing fails, or, as [`ErrorKind::InvalidInput`], the board has holes or a level above 1.
    pub fn write_pbm(&self, mut out: impl Write) -> io::Result<()> {
        if self.holes.is_some() || self.first_beyond(2).is_some() {
            let cause = "a PBM picture cannot show holes or more than two colours";
            return Err(io::Error::new(ErrorKind::InvalidInput, cause));
        }
        write!(out, "P4\n{} {}\n", self.width, self.height)?;
        let mut bytes = vec![[0; 8]; self.stride()];
        for row in self.bits().chunks(self.stride()) {
            dispatch!(Level::new(), _ => pack(&mut bytes, row));
            out.write_all(&bytes.as_flattened()[..self.width.div_ceil(8)])?;
        }
        Ok(())
    }
}

/// PBM puts the leftmost pixel in a byte's highest bit.
#[inline(always)]
fn unpack(words: &mut [u64], bytes: &[[u8; 8]]) {
    for (word, bytes) in words.iter_mut().zip(bytes) {
        *word = u64::from_be_bytes(*bytes).reverse_bits();
    }
}

#[inline(always)]
fn pack(bytes: &mut [[u8; 8]], words: &[u64]) {
    for (bytes, word) in bytes.iter_mut().zip(words) {
        *bytes = word.reverse_bits().to_be_bytes();
    }
}

fn plain_row(input: &mut impl BufRead, row: &mut [u8], width: usize) -> io::Result<()> {
    row.fill(0);
    let mut x = 0;
    while x < width {
        // Runs of digits and spaces are taken straight from the buffer.
        let mut used = 0;
        for &byte in input.fill_buf()? {
            if byte & !1 == b'0' && x < width {
                row[x / 8] |= (byte & 1) << (7 - x % 8);
                x += 1;
            } else if !byte.is_ascii_whitespace() {
                break;
            }
            used += 1;
        }
        input.consume(used);
        if used == 0 {
            match next(input)?.ok_or(ErrorKind::UnexpectedEof)? {
                b'\n' => {}
                byte => return Err(invalid(format!("expected 0 or 1, found {:?}", byte as char))),
            }
        }
    }
    Ok(())
}

/// A number of the header, with the one white-space character that ends it.
fn number(input: &mut impl BufRead, name: &str) -> io::Result<usize> {
    let (mut byte, mut value) = (next_visible(input)?, None);
    while let Some(digit @ b'0'..=b'9') = byte {
        let tens = usize::saturating_mul(value.unwrap_or(0), 10);
        (value, byte) = (Some(tens.saturating_add(usize::from(digit - b'0'))), next(input)?);
    }
    let value = value.filter(|_| byte.is_some_and(|byte| byte.is_ascii_whitespace()));
    value.ok_or_else(|| invalid(format!("expected the picture's {name}")))
}

fn next_visible(input: &mut impl BufRead) -> io::Result<Option<u8>> {
    loop {
        match next(input)? {
            Some(byte) if byte.is_ascii_whitespace() => {}
            other => return Ok(other),
        }
    }
}

/// The next byte, where a comment counts as the line end that closes it.
fn next(input: &mut impl BufRead) -> io::Result<Option<u8>> {
    let mut in_comment = false;
    loop {
        let Some(&byte) = input.fill_buf()?.first() else { return Ok(None) };
        input.consume(1);
        match byte {
            b'#' => in_comment = true,
            b'\n' | b'\r' => return Ok(Some(b'\n')),
            _ if in_comment => {}
            _ => return Ok(Some(byte)),
        }
    }
}

fn invalid(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause)
}
