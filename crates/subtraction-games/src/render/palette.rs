//! The colours. Nothing is told by colour alone: a letter, a digit or a shape goes with each.

use super::Cell;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Color(pub(super) [u8; 4]);

impl Color {
    pub(super) const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub(super) fn translucent(self, opacity: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, opacity])
    }

    /// The colour that lies `share` of the way to `other`.
    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        let mix =
            |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share).round();
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    pub(super) fn pale(self) -> Self {
        self.towards(PAPER, 0.68)
    }
}

pub(super) const PAPER: Color = Color::hex(0xffffff);
pub(super) const INK: Color = Color::hex(0x22282f);
pub(super) const MUTED: Color = Color::hex(0x66707b);
pub(super) const RULE: Color = Color::hex(0xd5dae0);
pub(super) const ACCENT: Color = Color::hex(0xc2255c);

pub(super) fn of_cell(cell: Cell) -> Color {
    match cell {
        Cell::Ground => Color::hex(0x8a5a2b),
        Cell::Sky => Color::hex(0x2f86cf),
        Cell::Eye => MUTED,
    }
}

pub(super) fn of_hair(hair: usize) -> Color {
    const HAIRS: [u32; 6] = [0xd97706, 0x0f9170, 0x7c4dcc, 0xd6457f, 0x5c7f12, 0x3b5bdb];
    Color::hex(HAIRS[hair % HAIRS.len()])
}

/// Light enough to write on in ink. The value 0 is a tint of ground.
pub(super) fn of_value(value: u16) -> Color {
    const VALUES: [u32; 13] = [
        0xd2b08a, 0x9fd0f5, 0xffe27a, 0xf59fb4, 0x9fe0b0, 0xc9b3f2, 0xffb877, 0x8fe0dc, 0xd6e685,
        0xf2b8ee, 0xb8c2cc, 0xa9b8ff, 0xf0ead6,
    ];
    Color::hex(VALUES[usize::from(value) % VALUES.len()])
}
