//! Telling a copy of a picture, at any size and in any format, from a picture that only resembles it.

use image::{GrayImage, RgbImage, imageops};

const COARSE_SIDE: u32 = 16;
const FINE_SIDE: u32 = 128;
const DETAIL_SIDE: u32 = 256;
/// Details are compared in squares of this side.
const TILE: i32 = 8;
/// How far compression may move a channel.
const NOISE: i32 = 32;

/// Three thumbnails: one that dismisses most pairs at once, one that shows a clock's hands, and one
/// in grey that shows a small figure.
pub(super) struct Likeness {
    coarse: RgbImage,
    fine: RgbImage,
    detail: GrayImage,
}

impl Likeness {
    pub(super) fn of(image: &RgbImage) -> Self {
        let fine = imageops::thumbnail(image, FINE_SIDE, FINE_SIDE);
        let detail = detail_of(image);
        Self { coarse: imageops::thumbnail(&fine, COARSE_SIDE, COARSE_SIDE), fine, detail }
    }

    pub(super) fn matches(&self, other: &Self) -> bool {
        let pairs = self.coarse.iter().zip(other.coarse.iter());
        let differences = pairs.map(|(&a, &b)| i32::from(a) - i32::from(b));
        let count = self.coarse.len() as i32;
        // Resizing shifts sharp edges a little, but leaves the whole no lighter or darker.
        differences.clone().map(i32::abs).sum::<i32>() <= 10 * count
            && differences.sum::<i32>().abs() <= 3 * count
            && !differ_in_one_place(&self.detail, &other.detail)
            && explains(&self.fine, &other.fine)
            && explains(&other.fine, &self.fine)
    }
}

/// As `imageops::resize` with a triangle filter, which would take a sixth of a whole deck's time.
fn detail_of(image: &RgbImage) -> GrayImage {
    let grey = |&[r, g, b]: &[u8; 3]| {
        0.2126 * f32::from(r) + 0.7152 * f32::from(g) + 0.0722 * f32::from(b)
    };
    let greys = Vec::from_iter(image.as_chunks().0.iter().map(grey));
    let greys =
        columns_resized(&columns_resized(&greys, image.width() as usize), DETAIL_SIDE as usize);
    let bytes = greys.into_iter().map(|grey| (grey + 0.5) as u8).collect();
    GrayImage::from_raw(DETAIL_SIDE, DETAIL_SIDE, bytes).expect("both sides were resized")
}

/// The columns of a picture of this `width`, each as a row of [`DETAIL_SIDE`].
fn columns_resized(picture: &[f32], width: usize) -> Vec<f32> {
    let side = DETAIL_SIDE as usize;
    let step = (picture.len() / width) as f32 / side as f32;
    let (mut columns, mut sums) = (vec![0.0; width * side], vec![0.0; width]);
    for place in 0..side {
        let (centre, reach, mut total) = ((place as f32 + 0.5) * step, step.max(1.0), 0.0);
        let rows = picture.chunks_exact(width).enumerate().take((centre + reach) as usize + 1);
        for (y, row) in rows.skip((centre - reach) as usize) {
            let weight = (reach - (y as f32 + 0.5 - centre).abs()).max(0.0);
            sums.iter_mut().zip(row).for_each(|(sum, grey)| *sum += weight * grey);
            total += weight;
        }
        for (column, sum) in columns.chunks_exact_mut(side).zip(&mut sums) {
            column[place] = std::mem::take(sum) / total;
        }
    }
    columns
}

/// A copy differs a little along every edge, and its edges may have moved. Two cards on one
/// background agree along most, and differ much at a few.
fn differ_in_one_place(a: &GrayImage, b: &GrayImage) -> bool {
    const FAINT: f32 = 7.0;
    /// Of an edge's contrast: what is left when it is moved back by whole pixels.
    const REMAINDER: f32 = 0.25;
    const ACROSS: i32 = DETAIL_SIDE as i32 / TILE;
    let mean = |image: &GrayImage, x: i32, y: i32| {
        let [x, y] = [x, y].map(|at| at.clamp(0, DETAIL_SIDE as i32 - 3) as usize);
        let row = |y| &image.as_raw()[y * DETAIL_SIDE as usize + x..][..3];
        f32::from((y..y + 3).flat_map(row).map(|&grey| u16::from(grey)).sum::<u16>()) / 9.0
    };
    // The largest difference in a tile when `b` is moved, and its contrast.
    let compare = |tile: i32, (right, down): (i32, i32)| {
        let (mut most, mut darkest, mut lightest) = (0.0_f32, 255.0_f32, 0.0_f32);
        for at in 0..TILE * TILE {
            let (x, y) = (tile % ACROSS * TILE + at % TILE, tile / ACROSS * TILE + at / TILE);
            let (a, b) = (mean(a, x, y), mean(b, x + right, y + down));
            most = most.max((a - b).abs());
            (darkest, lightest) = (darkest.min(a).min(b), lightest.max(a).max(b));
        }
        (most, lightest - darkest)
    };
    let tiles = Vec::from_iter((0..ACROSS * ACROSS).map(|tile| compare(tile, (0, 0))));
    let edges = tiles.iter().filter(|(_, contrast)| *contrast > 6.0 * FAINT);
    let mut shares: Vec<f32> = edges.map(|(most, contrast)| most / contrast).collect();
    shares.sort_by(f32::total_cmp);
    // Of a few figures on a plain ground, more than half may differ; and the ground keeps them in place.
    let has_few = shares.len() < 40;
    let typical = shares.len() / if has_few { 8 } else { 2 };
    let usual = shares.get(typical).map_or(0.0, |share| (3.0 * share).min(0.6));
    let within =
        |reach: i32| (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)));
    let has_moved = |tile: i32| {
        let near = within(1).filter_map(|(x, y)| tiles.get((tile + y * ACROSS + x) as usize));
        let allowed = FAINT + REMAINDER * near.map(|near| near.1).fold(0.0, f32::max);
        // Where all else lies just as it did, a difference is no slip of half a pixel.
        within(3).any(|by| (by != (0, 0) || usual > 0.1) && compare(tile, by).0 <= allowed)
    };
    (0..).zip(&tiles).any(|(tile, (most, contrast))| {
        *most > FAINT + usual * contrast && (has_few || !has_moved(tile))
    })
}

/// Whether each 2×2 block of `copy` could be a blend of the pixels in and around it in `original`.
///
/// Blocks, because a thin line may fall on one pixel in one picture, and across two in the other.
fn explains(original: &RgbImage, copy: &RgbImage) -> bool {
    let around = |at: u32| at.saturating_sub(1)..(at + 3).min(FINE_SIDE);
    let mut blocks = (0..FINE_SIDE - 1).flat_map(|y| (0..FINE_SIDE - 1).map(move |x| (x, y)));
    blocks.all(|(x, y)| {
        (0..3).all(|channel| {
            let block = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            let mean = block.iter().map(|&at| i32::from(copy[at][channel])).sum::<i32>() / 4;
            let near = around(y).flat_map(|y| around(x).map(move |x| original[(x, y)][channel]));
            let mut above = near.map(|value| i32::from(value) - mean);
            above.clone().any(|by| by <= NOISE) && above.any(|by| by >= -NOISE)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_detail_is_what_the_image_crate_makes() {
        for (width, height) in [(1, 1), (3, 700), (256, 256), (513, 90)] {
            let pixel = |x: u32, y: u32| image::Rgb([x * y, 7 * x + y, x ^ y].map(|it| it as u8));
            let image = RgbImage::from_fn(width, height, pixel);
            let (grey, filter) = (imageops::grayscale(&image), imageops::FilterType::Triangle);
            let expected = imageops::resize(&grey, DETAIL_SIDE, DETAIL_SIDE, filter);
            let is_near = |(a, b): (&u8, &u8)| a.abs_diff(*b) <= 1;
            assert!(detail_of(&image).iter().zip(expected.iter()).all(is_near), "{width}×{height}");
        }
    }
}
