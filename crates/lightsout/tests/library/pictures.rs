//! Pictures, read back pixel by pixel.

use std::io::{Cursor, ErrorKind};

use lightsout::render::Picture;
use lightsout::{Board, Rules};

struct Image {
    size: (usize, usize),
    channels: usize,
    bytes: Vec<u8>,
}

impl Image {
    fn of(picture: Picture) -> Self {
        let mut file = Vec::new();
        picture.write_png(&mut file).unwrap();
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let size = (frame.width as usize, frame.height as usize);
        Self { size, channels: frame.color_type.samples(), bytes }
    }

    fn color(&self, x: usize, y: usize) -> &[u8] {
        &self.bytes[(y * self.size.0 + x) * self.channels..][..3]
    }

    fn is_bright(&self, x: usize, y: usize) -> bool {
        self.color(x, y).iter().any(|&channel| channel > 0x90)
    }
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn svg(picture: Picture) -> String {
    let mut file = Vec::new();
    picture.write_svg(&mut file).unwrap();
    String::from_utf8(file).unwrap()
}

/// The pixel in the middle of a small board's tile.
fn middle(at: usize) -> usize {
    53 + 80 * at
}

#[test]
fn tiles_show_lights_and_rings_show_presses() {
    let (lights, presses) = (board("110/0_1"), board("100/1_0"));
    let picture = Picture::new(&lights).with_presses(&presses).unwrap();
    let image = Image::of(picture);
    assert_eq!(image.size, (266, 186));
    for (x, y) in (0..6).map(|at| (at % 3, at / 3)) {
        let [lit, pressed] = [&lights, &presses].map(|board| board.get(x, y) == Some(1));
        assert_eq!(image.is_bright(middle(x), middle(y)), lit, "({x}, {y})");
        assert_eq!(image.is_bright(middle(x) + 15, middle(y)), lit != pressed, "({x}, {y})");
    }
    assert_ne!(image.color(middle(1), middle(1)), image.color(middle(2), middle(0)));
    let svg = svg(picture);
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    assert_eq!(svg.matches("stroke=").count(), 2);
}

#[test]
fn each_level_has_its_colour_and_each_press_its_dot() {
    let levels = board("0123456789");
    let image = Image::of(Picture::new(&levels));
    let mut colors = Vec::from_iter((0..10).map(|x| image.color(middle(x), middle(0))));
    colors.sort_unstable();
    colors.dedup();
    assert_eq!(colors.len(), 10);
    for times in 2..=9 {
        let (off, presses) = (board("0"), board(&times.to_string()));
        let svg = svg(Picture::new(&off).with_presses(&presses).unwrap());
        assert_eq!(svg.matches(r#"width="8" height="8""#).count(), times);
    }
}

#[test]
fn a_mosaic_has_a_square_for_each_press() {
    let (off, mut presses) =
        (Rules::grid(100, 40).unwrap().all_off(), Rules::grid(100, 40).unwrap().all_off());
    let cells = || (0..4000).map(|at| (at % 100, at / 100));
    cells().for_each(|(x, y)| presses.set(x, y, u8::from((x * x + 3 * y) % 7 < 3)));
    let picture = Picture::new(&off).with_presses(&presses).unwrap();
    let image = Image::of(picture);
    assert_eq!(image.size, (1000, 400));
    for (x, y) in cells() {
        assert_eq!(image.is_bright(10 * x + 9, 10 * y), presses.get(x, y) == Some(1));
    }

    // After the background, each piece of a path is a run within a row: `Mx yhLENGTHv1Hxz`.
    let mut drawn = off.clone();
    for run in svg(picture).split('M').skip(2) {
        let mut numbers = run.split([' ', 'h', 'v']).map(str::parse::<usize>);
        let [x, y, length] = [(); 3].map(|()| numbers.next().unwrap().unwrap());
        (x..x + length).for_each(|x| drawn.set(x, y, 1));
    }
    assert_eq!(drawn, presses);
}

#[test]
fn a_mosaic_of_lights_is_not_shaded() {
    let mut lights = Rules::grid(64, 64).unwrap().all_off();
    [0, 5, 6, 7].into_iter().for_each(|x| lights.set(x, 0, 1));
    let image = Image::of(Picture::new(&lights));
    assert_eq!([0, 5, 6].map(|x| image.color(16 * x, 0)), [[0xff, 0xc8, 0x4a]; 3]);
}

#[test]
fn what_cannot_be_drawn_is_refused_before_a_byte_is_written() {
    let (large, mut file) = (Rules::grid(1025, 1024).unwrap().all_off(), Vec::new());
    let error = Picture::new(&large).write_svg(&mut file).unwrap_err();
    assert_eq!((error.kind(), file.len()), (ErrorKind::InvalidInput, 0));
    assert!(Picture::new(&large).with_presses(&board("1")).is_err());
}
