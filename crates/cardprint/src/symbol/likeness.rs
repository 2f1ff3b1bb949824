//! Telling a copy of a picture, at any size and in any format, from a picture that only resembles it.

use image::{RgbImage, imageops};

const COARSE_SIDE: u32 = 16;
const FINE_SIDE: u32 = 128;
/// How far compression may move a channel.
const NOISE: u8 = 40;

/// Two thumbnails: one that dismisses most pairs at once, and one that shows a clock's hands.
pub(super) struct Likeness {
    coarse: RgbImage,
    fine: RgbImage,
}

impl Likeness {
    pub(super) fn of(image: &RgbImage) -> Self {
        let fine = imageops::thumbnail(image, FINE_SIDE, FINE_SIDE);
        Self { coarse: imageops::thumbnail(&fine, COARSE_SIDE, COARSE_SIDE), fine }
    }

    pub(super) fn matches(&self, other: &Self) -> bool {
        let pairs = self.coarse.iter().zip(other.coarse.iter());
        let differences = pairs.map(|(&a, &b)| i32::from(a) - i32::from(b));
        let count = self.coarse.len() as i32;
        // Resizing shifts sharp edges a little, but leaves the whole no lighter or darker.
        differences.clone().map(i32::abs).sum::<i32>() <= 10 * count
            && differences.sum::<i32>().abs() <= 3 * count
            && explains(&self.fine, &other.fine)
            && explains(&other.fine, &self.fine)
    }
}

/// Whether each pixel of `copy` could be a blend of those at and around its place in `original`.
fn explains(original: &RgbImage, copy: &RgbImage) -> bool {
    let around = |at: u32| at.saturating_sub(1)..(at + 2).min(FINE_SIDE);
    copy.enumerate_pixels().all(|(x, y, pixel)| {
        (0..3).all(|channel| {
            let near = around(y).flat_map(|y| around(x).map(move |x| original[(x, y)][channel]));
            near.clone().any(|value| value <= pixel[channel].saturating_add(NOISE))
                && near.clone().any(|value| value >= pixel[channel].saturating_sub(NOISE))
        })
    })
}
