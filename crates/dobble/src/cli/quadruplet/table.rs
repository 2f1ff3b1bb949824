//! Quadruplet's table, in two sizes.

use cli_kit::play::{Color, Line, Picture, Reaction, Scene, Span, Style, Stylize};
use tabletop::{Game, Seat};

use crate::quadruplet::{Ending, Place, Quadruplet, Shown, View};

impl Quadruplet {
    /// The table with the `shown` cards face up in their places.
    pub(super) fn table(&self, scene: &Scene<'_, Self>, shown: &[Shown]) -> Picture {
        let view = &scene.view;
        let cards = self.grid(|place| match shown.iter().find(|card| card.place == place) {
            Some(card) => self.face(card, view),
            None => self.back(place),
        });
        let tiles = (1..=self.card_count() as u8).map(|number| self.tile(number, view));
        let air = Picture::blank(0, usize::from(scene.height > cards.height() + 5));
        let tiles = Picture::row(tiles, 1, scene.width);
        Picture::column([tiles, air.clone(), cards, air, self.scores(scene)])
    }

    /// For a small window: each place is only its letter, and the faces are listed below.
    pub(super) fn small_table(&self, scene: &Scene<'_, Self>, shown: &[Shown]) -> Picture {
        let view = &scene.view;
        let places = self.grid(|place| {
            let label = place.to_string();
            Picture::line(match shown.iter().any(|card| card.place == place) {
                true => format!("{label:^3}").bold().reversed(),
                false => format!("{label:░^3}").blue(),
            })
        });
        // Room is kept for every card of a turn, so that the places stay where they are.
        let width = 3 * (self.symbols_per_card() + 1);
        let faces = (0..self.symbols_per_card()).map(|index| {
            let Some(card) = shown.get(index) else { return Picture::blank(width, 1) };
            let place = Picture::line(format!("{:>2}:", card.place.to_string()));
            let numbers = card.numbers.iter().map(|&number| self.number(number, view));
            Picture::row([place].into_iter().chain(numbers), 1, usize::MAX)
        });
        let tiles = (1..=self.card_count() as u8).map(|number| {
            let label = self.label(number);
            Picture::line(match view.has_tile(number) {
                true => label.yellow().bold(),
                false => "·".repeat(label.len()).dim(),
            })
        });
        let [tiles, faces] =
            [Picture::row(tiles, 1, scene.width), Picture::row(faces, 2, scene.width)];
        Picture::column([tiles, places, faces, self.scores(scene)])
    }

    /// The places must not move during a game, so the rows do not follow the window.
    fn grid(&self, draw: impl Fn(Place) -> Picture) -> Picture {
        let card = |place: Place| draw(place).on_click(Reaction::Enter(place.to_string()));
        let cards: Vec<Picture> = Place::all(self.card_count()).map(card).collect();
        let per_row = match cards.len() {
            7 => 4,
            13 | 21 => 7,
            _ => 8,
        };
        let gap = usize::from(cards[0].width() < 10);
        Picture::column(
            cards.chunks(per_row).map(|row| Picture::row(row.to_vec(), gap, usize::MAX)),
        )
    }

    fn scores(&self, scene: &Scene<'_, Self>) -> Picture {
        let scores = Seat::all(self.seats()).map(|seat| {
            let mut line = scene.names.marked(seat, scene.status.acting());
            line.push_span(format!(": {}", scene.view.tiles_of(seat).count()).bold());
            Picture::line(line)
        });
        Picture::row(scores, 3, scene.width)
    }

    fn number(&self, number: u8, view: &View) -> Picture {
        let label = Span::from(format!("{:>2}", self.label(number)));
        Picture::line(match view.sought() == Some(number) {
            true => label.yellow().bold().reversed(),
            false if view.has_tile(number) => label.bold(),
            false => label.dim().crossed_out(),
        })
    }

    /// The numbers of a card stand in two rows.
    fn face_width(&self) -> usize {
        (3 * self.symbols_per_card().div_ceil(2) - 1).max(7)
    }

    fn face(&self, card: &Shown, view: &View) -> Picture {
        let number = |&number: &u8| self.number(number, view);
        let per_row = self.symbols_per_card().div_ceil(2);
        let rows = card
            .numbers
            .chunks(per_row)
            .map(|row| Picture::row(row.iter().map(number), 1, usize::MAX));
        let is_last = view.shown.last() == Some(card);
        let frame = match view.ending {
            Some(Ending::Took(_)) => Color::Green.into(),
            Some(_) if is_last => Color::Red.into(),
            _ => Style::new(),
        };
        Picture::column(rows).centred(self.face_width(), 2).highlighted(frame)
    }

    fn back(&self, place: Place) -> Picture {
        let (label, width) = (format!(" {place} "), self.face_width());
        let shade = |columns| "░".repeat(columns).blue();
        let left = (width - label.len()) / 2;
        let right = width - label.len() - left;
        let top = Line::from(vec![shade(left), label.bold(), shade(right)]);
        Picture::lines([top, shade(width).into()]).framed(Color::Blue.into())
    }

    fn tile(&self, number: u8, view: &View) -> Picture {
        let label = self.label(number);
        Picture::line(match view.has_tile(number) {
            true => format!("[{label}]").yellow().bold(),
            false => format!(" {} ", "·".repeat(label.len())).dim(),
        })
    }
}
