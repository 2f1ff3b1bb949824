//! From a file of pixels to artwork: upright, in sRGB, on white, cropped, and no larger than it prints.

use std::io::Cursor;

use base64::Engine;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbImage, imageops,
};
use mathgames_base::tag;
use moxcms::{ColorProfile, Layout};

use super::{Artwork, CLEAN_PAPER, Kind, Studio, ink_bounds, is_ink};
use crate::{Error, figure};

/// The darkest value that counts as paper in a scan or a JPEG, whose white is never quite white.
const NOISY_PAPER: u8 = 240;
/// Smaller pictures are enlarged to this, so that their soft edges lie inside their outline.
const LEAST_SIDE: u32 = 256;
/// The radius of a photo's corners, as a share of its shorter side.
const CORNER: f32 = 0.06;

/// Pixels the right way up.
pub(super) struct Photo {
    pub(super) image: DynamicImage,
    /// Of its colours, unless they are sRGB.
    pub(super) profile: Option<ColorProfile>,
    /// Whether it is of a drawing, whose corners may hold a frame.
    pub(super) is_drawn: bool,
}

impl Photo {
    /// A PNG file in sRGB, of the pixels and nothing else.
    pub(super) fn into_png(self) -> Result<Vec<u8>, Error> {
        let (mut image, mut bytes) = (self.image.into_rgba8(), Vec::new());
        to_srgb(&mut image, Layout::Rgba, self.profile);
        image.write_with_encoder(quick_png(&mut bytes)).map_err(Error::drawing)?;
        Ok(bytes)
    }
}

pub(super) fn artwork(
    Photo { image, profile, is_drawn }: Photo,
    id: &str,
    most_side: u32,
) -> Result<Artwork, Error> {
    let (image, transparent) = on_white(image);
    let (kind, paper) = match transparent {
        true => (Kind::CutOut, CLEAN_PAPER),
        false if has_white_surround(&image) => (Kind::CutOut, NOISY_PAPER),
        false => (Kind::Photo, NOISY_PAPER),
    };
    let image = if kind == Kind::Photo {
        image
    } else {
        let [left, top, width, height] = ink_bounds(&image, paper)?;
        imageops::crop_imm(&image, left, top, width, height).to_image()
    };
    let mut sample = resized(image, most_side.max(LEAST_SIDE));
    to_srgb(&mut sample, Layout::Rgb, profile);
    // Shrinking can fade a few specks away to nothing.
    ink_bounds(&sample, paper)?;

    let (width, height) = sample.dimensions();
    let url = data_url(&sample).map_err(Error::drawing)?;
    let mut markup = tag!(image: width, height).with("xlink:href", url).to_string();
    if kind == Kind::Photo && !is_drawn {
        let frame = tag!(rect: width, height, rx = CORNER * width.min(height) as f32);
        markup = figure::clipped(&format!("{id}-frame"), frame, &markup);
    }
    Ok(Artwork { kind, markup, sample, paper })
}

/// The photo in a file, whose kind is told by its content. `None` is an SVG.
pub(super) fn decode(bytes: &[u8]) -> Result<Option<Photo>, Error> {
    let unsupported = |name: &str| Err(Error::UnsupportedPicture(name.to_uppercase()));
    let format = match (image::guess_format(bytes), bytes.get(4..12)) {
        (Ok(format), _) if format.reading_enabled() => format,
        (Ok(format), _) => return unsupported(&format!("{format:?}")),
        // The brands of ISO base media files that phones give their photos.
        (_, Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1")) => {
            return unsupported("HEIC");
        }
        _ if bytes.starts_with(&[0x1f, 0x8b]) => return unsupported("SVGZ"),
        _ if bytes.windows(3).any(|three| three == b"svg") => return Ok(None),
        _ => return Err(Error::broken_picture("it is not PNG, JPEG, WebP, GIF, BMP, TIFF or SVG")),
    };
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(unread)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > Studio::MAX_PIXELS {
        return Err(Error::PictureTooLarge { width, height, most: Studio::MAX_PIXELS });
    }
    if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
        return Err(Error::broken_picture("the file ends before the picture does"));
    }
    let orientation = decoder.orientation().map_err(Error::broken_picture)?;
    let profile =
        decoder.icc_profile().ok().flatten().filter(|profile| profile.get(16..20) == Some(b"RGB "));
    let profile = profile.and_then(|bytes| ColorProfile::new_from_slice(&bytes).ok());
    let mut image = DynamicImage::from_decoder(decoder).map_err(unread)?;
    image.apply_orientation(orientation);
    Ok(Some(Photo { image, profile, is_drawn: false }))
}

fn unread(error: image::ImageError) -> Error {
    match error {
        image::ImageError::Unsupported(cause) => Error::UnsupportedKind(cause.to_string()),
        other => Error::broken_picture(other),
    }
}

/// Like a browser, this passes over a profile that makes no sense.
fn to_srgb(pixels: &mut [u8], layout: Layout, profile: Option<ColorProfile>) {
    let srgb = ColorProfile::new_srgb;
    let transform = profile
        .and_then(|it| it.create_transform_8bit(layout, &srgb(), layout, Default::default()).ok());
    let Some(transform) = transform else { return };
    let original = pixels.to_vec();
    if transform.transform(&original, pixels).is_err() {
        pixels.copy_from_slice(&original);
    }
}

fn quick_png(file: &mut Vec<u8>) -> PngEncoder<&mut Vec<u8>> {
    PngEncoder::new_with_quality(file, CompressionType::Fast, FilterType::Up)
}

/// Whether an end marker follows the start of the pixels. The decoder paints a missing rest grey.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];
    // Skip the leading segments whole, since one may hold a thumbnail with an end marker of its own.
    let mut rest = bytes.get(2..).unwrap_or_default();
    while let &[0xFF, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        let skip =
            if marker == 0xFF { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(skip..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}

/// The picture as it prints on white paper, and whether any of the paper shows through it.
fn on_white(image: DynamicImage) -> (RgbImage, bool) {
    if !image.has_alpha() {
        return (image.into_rgb8(), false);
    }
    let image = image.into_rgba8();
    let mut flat = RgbImage::new(image.width(), image.height());
    for (flat, pixel) in flat.pixels_mut().zip(image.pixels()) {
        let [red, green, blue, alpha] = pixel.0.map(u16::from);
        flat.0 =
            [red, green, blue].map(|channel| 255 - (((255 - channel) * alpha + 127) / 255) as u8);
    }
    (flat, image.pixels().any(|pixel| pixel[3] < 128))
}

/// Whether this is a drawing on white, as opposed to a photo, which may well have a white sky.
fn has_white_surround(image: &RgbImage) -> bool {
    let (right, bottom) = (image.width() - 1, image.height() - 1);
    let is_white = |&(x, y): &(u32, u32)| !is_ink(image.get_pixel(x, y), NOISY_PAPER);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    let rim = (0..=right)
        .flat_map(|x| [(x, 0), (x, bottom)])
        .chain((0..=bottom).flat_map(|y| [(0, y), (right, y)]));
    corners.into_iter().filter(is_white).count() >= 3
        || 5 * rim.clone().filter(is_white).count() >= 3 * rim.count()
}

/// `image` with its longer side brought within `LEAST_SIDE..=most_side`.
fn resized(image: RgbImage, most_side: u32) -> RgbImage {
    let (width, height) = image.dimensions();
    let side = width.max(height);
    let wanted = side.clamp(LEAST_SIDE, most_side);
    if wanted == side {
        return image;
    }
    let scaled =
        |length: u32| ((u64::from(length) * u64::from(wanted)).div_ceil(side.into())) as u32;
    // Plain averaging is much quicker, and as good when many pixels become one.
    if side >= 4 * wanted {
        imageops::thumbnail(&image, scaled(width), scaled(height))
    } else {
        imageops::resize(&image, scaled(width), scaled(height), imageops::FilterType::CatmullRom)
    }
}

/// Flat colours are kept exactly, as PNG. What would be large that way is photographic, and suits JPEG.
fn data_url(image: &RgbImage) -> ImageResult<String> {
    let (mut bytes, mut format) = (Vec::new(), ImageFormat::Png);
    image.write_with_encoder(quick_png(&mut bytes))?;
    if bytes.len() > image.pixels().len() * 2 / 3 {
        (bytes, format) = (Vec::new(), ImageFormat::Jpeg);
        image.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 90))?;
    }
    Ok(format!(
        "data:{};base64,{}",
        format.to_mime_type(),
        base64::prelude::BASE64_STANDARD.encode(bytes)
    ))
}
