use std::ops::ControlFlow;

use cardprint::{Card, Count, Error, Format, Shape, Space, Studio, Symbol};
use rand::{Rng, RngExt};

use crate::{is_ink, render, rng, svg};

/// A colour that blending with white does not turn into another symbol's.
fn colour(index: usize) -> [u8; 3] {
    [0, 7 * index as u8, 100]
}

/// A spiky star, a ring, a hook, a needle or scattered dots.
fn awkward_symbol(index: usize, rng: &mut impl Rng) -> Symbol {
    let [r, g, b] = colour(index);
    let paint = format!("rgb({r},{g},{b})");
    let stroke = format!(r#"fill="none" stroke="{paint}" stroke-width="9""#);
    let content = match rng.random_range(0..5) {
        0 => {
            let corner = |corner: u8| {
                let radius =
                    rng.random_range(if corner.is_multiple_of(2) { 30.0..50.0 } else { 8.0..16.0 });
                let (sin, cos) = (f32::from(corner) * std::f32::consts::TAU / 10.0).sin_cos();
                format!("{} {} ", 50.0 + radius * cos, 50.0 + radius * sin)
            };
            format!(
                r#"<polygon points="{}" fill="{paint}"/>"#,
                (0..10).map(corner).collect::<String>()
            )
        }
        1 => format!(r#"<circle cx="50" cy="50" r="44" {stroke}/>"#),
        2 => format!(r#"<path d="M90 10H10V90H90" {stroke}/>"#),
        3 => format!(r#"<path d="M0 50H100" {stroke}/>"#),
        _ => format!(r#"<path d="M0 0h20v20H0zM80 0h20v20H80zM30 80h20v20H30z" fill="{paint}"/>"#),
    };
    Studio::new().picture("shape", &svg(&content)).unwrap()
}

#[test]
fn awkward_shapes_keep_the_gap_the_margin_and_the_floor() {
    let [tall, wide] = [[63.0, 88.0], [90.0, 50.0]].map(|[a, b]| Shape::rectangle(a, b).unwrap().0);
    let shapes = [Shape::Round, Shape::Square, Shape::Hexagon, tall, wide];
    for (seed, count) in (0..).zip([1, 2, 3, 5, 8, 8, 8, 8, 8, 10, 14, 33]) {
        let rng = &mut rng(seed);
        let symbols: Vec<Symbol> = (0..count).map(|index| awkward_symbol(index, rng)).collect();
        let image = render(&Card::pack(&symbols, shapes[seed as usize % 5], rng).unwrap());
        let owner =
            |pixel: &image::Rgba<u8>| (0..count).find(|&index| pixel.0[..3] == colour(index));
        // In pixels, of which the card has 500 across.
        let room = (8.0 / count as f32).sqrt();
        let (margin, gap, floor) = (17.5, 6.0 * room.min(1.0), 75.0 * room);

        let mut extents = vec![Vec::new(); count];
        for (x, y, pixel) in image.enumerate_pixels() {
            let Some(index) = owner(pixel) else { continue };
            extents[index].push((x as f32, y as f32));
            for step in 0..16_u8 {
                let (sin, cos) = (f32::from(step) * std::f32::consts::TAU / 16.0).sin_cos();
                let at = |distance: f32| {
                    let (x, y) = (x as f32 + 0.5 + distance * cos, y as f32 + 0.5 + distance * sin);
                    image.get_pixel_checked(x as u32, y as u32).filter(|_| x >= 0.0 && y >= 0.0)
                };
                assert!(
                    at(margin - 1.0).is_some_and(|pixel| pixel[3] > 0),
                    "seed {seed}: ink in the margin"
                );
                for distance in [1.0, gap / 2.0, gap - 0.5] {
                    let other = at(distance).and_then(owner);
                    assert!(
                        other.is_none_or(|other| other == index),
                        "seed {seed}: two symbols are too close"
                    );
                }
            }
        }
        for pixels in extents {
            let farthest = |from: (f32, f32)| {
                let apart = pixels.iter().map(|&to| ((to.0 - from.0).hypot(to.1 - from.1), to));
                apart.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
            };
            // Sharp tips have no pure pixels, and a star is narrower than the circle round it.
            assert!(
                farthest(farthest(pixels[0]).1).0 >= 0.6 * floor,
                "seed {seed}: a symbol is too small"
            );
        }
    }
}

#[test]
fn no_symbol_is_below_the_least_size() {
    let disc = |[r, g, b]: [u8; 3]| {
        svg(&format!(r#"<circle cx="50" cy="50" r="50" fill="rgb({r},{g},{b})"/>"#))
    };
    let discs = Vec::from_iter(
        (0..8).map(|index| Studio::new().picture("disc", &disc(colour(index))).unwrap()),
    );
    let pack = |least_mm, seed| {
        Card::pack(
            &discs,
            Space::new(Shape::Round, &Format::new(100.0).unwrap(), least_mm)?,
            &mut rng(seed),
        )
    };
    for seed in 0..4 {
        let image = render(&pack(24.0, seed).unwrap());
        for index in 0..8 {
            let area = image.pixels().filter(|pixel| pixel.0[..3] == colour(index)).count() as f32;
            assert!(2.0 * (area / std::f32::consts::PI).sqrt() >= 5.0 * 24.0, "{area}");
        }
    }
    // Eight equal discs in a circle are at most 0.303 of its width.
    assert_eq!(pack(31.0, 0).unwrap_err(), Error::NoRoom(8));
}

#[test]
fn equal_discs_come_out_at_varied_sizes() {
    let disc = |index| {
        let [r, g, b] = colour(index);
        Studio::new().picture(
            "disc",
            &svg(&format!(r#"<circle cx="50" cy="50" r="50" fill="rgb({r},{g},{b})"/>"#)),
        )
    };
    let symbols: Vec<Symbol> = (0..8).map(|index| disc(index).unwrap()).collect();
    let image = render(&Card::pack(&symbols, Shape::Round, &mut rng(1)).unwrap());
    let areas =
        (0..8).map(|index| image.pixels().filter(|pixel| pixel.0[..3] == colour(index)).count());
    assert!(areas.clone().max().unwrap() > 2 * areas.min().unwrap());
}

#[cfg(feature = "builtin-symbols")]
#[test]
fn the_built_in_pictures_are_distinct_and_ink_half_a_card() {
    let symbols = Studio::new().builtin();
    for (index, symbol) in symbols.iter().enumerate() {
        assert!(
            !symbols[..index]
                .iter()
                .any(|other| other.looks_like(symbol) || other.name() == symbol.name())
        );
    }
    let hands: Vec<Vec<Symbol>> = symbols.chunks_exact(8).map(<[Symbol]>::to_vec).collect();
    let cards = Card::pack_all(&hands, Shape::Round, &mut rng(1), cardprint::UNWATCHED).unwrap();
    let ink = cards.iter().map(render).map(|image| {
        image.pixels().filter(|pixel| is_ink(pixel)).count() as f32
            / image.pixels().filter(|pixel| pixel[3] > 127).count() as f32
    });
    let ink: Vec<f32> = ink.collect();
    assert!(
        ink.iter().sum::<f32>() >= 0.5 * ink.len() as f32 && ink.iter().all(|&ink| ink >= 0.42),
        "{ink:?}"
    );
}

fn letters() -> Vec<Vec<Symbol>> {
    let studio = Studio::new();
    let hand = |letters: &str| {
        letters.chars().map(|letter| studio.word(&letter.to_string()).unwrap()).collect()
    };
    ["ABC", "ADE", "BDF", "CEF"].map(hand).to_vec()
}

#[test]
fn a_seed_gives_the_same_cards_on_any_number_of_threads() {
    let hands = letters();
    let [one, three, reseeded] = [(1, 5), (3, 5), (1, 6)].map(|(threads, seed)| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let cards = pool
            .install(|| Card::pack_all(&hands, Shape::Round, &mut rng(seed), cardprint::UNWATCHED));
        cards
            .unwrap()
            .iter()
            .map(|card| card.to_svg(&Format::new(85.0).unwrap()))
            .collect::<String>()
    });
    assert!(one == three && one != reseeded);
    assert_eq!(
        one.split("matrix(").nth(1).unwrap().split(')').next().unwrap(),
        "-0.09386639 -0.055235565 0.055235565 -0.09386639 -7.1820726 14.070619"
    );
}

#[test]
fn packing_can_be_stopped_and_refuses_impossible_counts() {
    let hands = letters();
    let stopped = Card::pack_all(&hands, Shape::Round, &mut rng(1), &|_| ControlFlow::Break(()));
    assert_eq!(stopped.unwrap_err(), Error::Stopped);
    for count in [0, Card::MAX_SYMBOLS + 1] {
        let card = Card::pack(&vec![hands[0][0].clone(); count], Shape::Round, &mut rng(1));
        assert_eq!(card.unwrap_err(), Error::SymbolCount(Count { found: count, most: 33 }));
    }
}

#[test]
fn the_card_and_its_bleed_fill_the_picture() {
    let format = Format::new(90.0).unwrap().with_bleed(5.0).unwrap();
    for (shape, height, corner_alpha) in
        [(Shape::Round, 500, 0), (Shape::Square, 500, 255), (Shape::Hexagon, 577, 0)]
    {
        let png =
            Card::pack(&letters()[0], shape, &mut rng(1)).unwrap().to_png(&format, 127).unwrap();
        let image = image::load_from_memory(&png).unwrap().into_rgba8();
        assert_eq!(image.dimensions(), (500, height));
        assert_eq!(image[(0, 0)].0, [255, 255, 255, corner_alpha]);
        assert_eq!([image[(1, height / 2)].0, image[(250, 2)].0], [[255; 4]; 2]);
    }
}

#[test]
fn measures_outside_their_ranges_are_refused() {
    for size in [0.0, -85.0, 19.9, 301.0, f32::NAN, f32::INFINITY] {
        assert!(
            matches!(Format::new(size), Err(Error::OutOfRange { what: "card size", .. })),
            "{size}"
        );
    }
    let error = Format::new(85.0).unwrap().with_bleed(-1.0).unwrap_err();
    assert_eq!(error.to_string(), "the bleed must be from 0 to 20 mm, not -1");
}

#[test]
fn placements_redraw_the_card_from_its_symbols_own_files() {
    let mut rng = rng(5);
    let symbols: Vec<Symbol> = (0..5).map(|index| awkward_symbol(index, &mut rng)).collect();
    let card = Card::pack(&symbols, Shape::Round, &mut rng).unwrap();
    let expected = render(&card);
    let mut drawn = resvg::tiny_skia::Pixmap::new(500, 500).unwrap();
    for (symbol, [a, b, c, d, e, f]) in card.symbols().zip(card.placements()) {
        let tree = resvg::usvg::Tree::from_str(&symbol.to_svg(), &Default::default()).unwrap();
        let to_unit = 2.0 / tree.size().width();
        let transform = resvg::tiny_skia::Transform::from_row(a, b, c, d, e, f)
            .pre_translate(-1.0, -1.0)
            .pre_scale(to_unit, to_unit)
            .post_translate(1.0, 1.0)
            .post_scale(250.0, 250.0);
        resvg::render(&tree, transform, &mut drawn.as_mut());
    }
    let inks = || expected.pixels().map(is_ink).zip(drawn.pixels().iter().map(|p| p.alpha() > 16));
    let differing = inks().filter(|(expected, drawn)| expected != drawn).count();
    assert!(20 * differing < inks().filter(|&(expected, _)| expected).count(), "{differing}");
}
