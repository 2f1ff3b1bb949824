//! The new rounds of a record on paper. All lengths are in mm.

use cardprint::{Pages, Paper, Studio};
use mathgames_base::typed::quoted;

use crate::words::{Words, round_title};
use crate::{Language, Record, Round};

const MARGIN: f32 = 14.0;
const TYPE: f32 = 3.6;
const HEADING: f32 = 5.5;
const CARD_HEADING: f32 = 20.0;
/// The height of a row, in sizes of its type.
const LEADING: f32 = 1.7;
/// The widths of a column of names, in sizes of its type. A longer name is set smaller.
const NAME_WIDTHS: [f32; 2] = [2.4, 13.0];
const LABEL_WIDTH: f32 = 6.8;
const ROUND_WIDTH: f32 = 9.0;
const STRIPE: u8 = 238;

/// A part of a [`Handout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Sheet {
    /// Each round's tables.
    Round,
    /// Each player's table in each round.
    Person,
    /// A card for each table, with who sits there in each round.
    Table,
}

/// Why a [`Handout`] cannot be printed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum HandoutError {
    /// A name is too long, or has a character that the font lacks.
    #[error("{}: {cause}", quoted(name))]
    #[non_exhaustive]
    Name {
        /// The name.
        name: String,
        /// What is wrong with it.
        cause: cardprint::Error,
    },
    /// There is no new round, or no sheet was asked for.
    #[error("there is nothing to print")]
    Empty,
    /// There are more seats than the limit.
    #[error("{0} seats are too many to print; the limit is {limit}", limit = Handout::MAX_SEATS)]
    TooManySeats(usize),
    /// The PDF writer failed.
    #[error(transparent)]
    Drawing(#[from] cardprint::Error),
}

/// A plan for printing schedules. It says nothing of how good they are.
#[derive(Clone, Debug, Default)]
pub struct Handout {
    /// The size of the pages.
    pub paper: Paper,
    /// The language of the headings.
    pub language: Language,
    /// The fonts.
    pub studio: Studio,
}

impl Handout {
    /// The most players times rounds.
    pub const MAX_SEATS: usize = 100_000;

    /// A PDF of the record's new rounds, in which each of `sheets` starts on a new page.
    ///
    /// # Errors
    ///
    /// There is nothing or too much to print, or a name cannot be set.
    pub fn to_pdf(&self, record: &Record, sheets: &[Sheet]) -> Result<Vec<u8>, HandoutError> {
        let listed = record.people().len();
        let seats = record.rounds().iter().map(|round| round.seats.len().max(listed)).sum();
        if seats == 0 || sheets.is_empty() {
            return Err(HandoutError::Empty);
        } else if seats > Self::MAX_SEATS {
            return Err(HandoutError::TooManySeats(seats));
        }
        let mut pages = Pages::new(self.paper, self.studio.clone());
        let mut widest = NAME_WIDTHS[0];
        for &player in record.rounds().iter().flat_map(|round| &round.seats) {
            let name = record.person(player).to_string();
            let width = Studio::check_length(&name).and_then(|()| pages.width(&name));
            widest = widest.max(width.map_err(|cause| HandoutError::Name { name, cause })? + 1.2);
        }
        let name_width = widest.min(NAME_WIDTHS[1]);
        let mut printer = Printer { pages, record, language: self.language, name_width, y: 0.0 };
        for sheet in sheets {
            match sheet {
                Sheet::Round => printer.by_round()?,
                Sheet::Person => printer.by_person()?,
                Sheet::Table => printer.table_cards()?,
            }
        }
        Ok(printer.pages.to_pdf()?)
    }
}

type Printed = Result<(), cardprint::Error>;

/// A label, and the players beside it.
type Row<'a> = (String, &'a [u32]);

/// One printed line of a row. Only the first has the label.
struct Line<'a> {
    label: Option<&'a str>,
    players: &'a [u32],
    is_striped: bool,
}

struct Printer<'a> {
    pages: Pages,
    record: &'a Record,
    language: Language,
    name_width: f32,
    /// How far down the page is filled.
    y: f32,
}

impl<'a> Printer<'a> {
    fn rounds(&self) -> impl Iterator<Item = (usize, &'a Round)> + use<'a> {
        (self.record.first_round()..).zip(self.record.rounds())
    }

    fn width(&self) -> f32 {
        self.pages.size()[0] - 2.0 * MARGIN
    }

    fn room(&self) -> f32 {
        self.pages.size()[1] - MARGIN - self.y
    }

    fn start_page(&mut self) {
        self.pages.start_page();
        self.y = MARGIN;
    }

    fn by_round(&mut self) -> Printed {
        self.start_page();
        let (words, full_page) = (Words::of(self.language), self.room() - LEADING * HEADING);
        for (number, round) in self.rounds() {
            let tables = (1..).zip(round.tables()).map(|(n, table)| (self.table(n), table));
            let rows: Vec<_> =
                tables.chain([(words.sitting_out.into(), round.sitting_out())]).collect();
            for lines in self.lines(&rows, TYPE).chunks((full_page / (LEADING * TYPE)) as usize) {
                if self.room() < LEADING * (HEADING + lines.len() as f32 * TYPE) && self.y > MARGIN
                {
                    self.start_page();
                }
                self.heading(&round_title(self.language, number), HEADING)?;
                self.list(lines, TYPE)?;
                self.y += TYPE;
            }
        }
        Ok(())
    }

    /// Rounds that do not fit across the page go on in further blocks, each with all the names.
    fn by_person(&mut self) -> Printed {
        self.start_page();
        let (words, row) = (Words::of(self.language), LEADING * TYPE);
        let (title, rest) = match self.language {
            Language::English => ("Your table in each round", "out"),
            Language::Japanese => ("各回のテーブル", "休"),
        };
        let left = MARGIN + self.name_width.max(LABEL_WIDTH) * TYPE;
        let across = ((MARGIN + self.width() - left) / ROUND_WIDTH) as usize;
        let down = ((self.room() - LEADING * HEADING) / row) as usize - 1;
        let (places, rounds) = (self.record.places(), 0..self.record.rounds().len());
        for block in evenly(&Vec::from_iter(rounds), across) {
            let right = left + block.len() as f32 * ROUND_WIDTH;
            for players in evenly(&Vec::from_iter(0..places.len() as u32), down) {
                if self.room() < LEADING * HEADING + (players.len() + 1) as f32 * row
                    && self.y > MARGIN
                {
                    self.start_page();
                }
                self.heading(title, HEADING)?;
                self.cell(words.round, MARGIN, left - MARGIN, TYPE)?;
                self.centred(
                    block.iter().map(|round| (self.record.first_round() + round).to_string()),
                    left,
                )?;
                self.pages.shade([MARGIN, self.y - 0.3], [right - MARGIN, 0.3], 0);
                for &player in players {
                    if player % 2 == 1 {
                        self.pages.shade([MARGIN, self.y], [right - MARGIN, row], STRIPE);
                    }
                    self.cell(
                        &self.record.person(player).to_string(),
                        MARGIN,
                        left - MARGIN,
                        TYPE,
                    )?;
                    let place = |&round: &usize| places[player as usize][round].label(rest, "-");
                    self.centred(block.iter().map(place), left)?;
                }
                self.y += TYPE;
            }
        }
        Ok(())
    }

    /// Two cards share a page if the rounds fit, and the type is as large as they allow.
    fn table_cards(&mut self) -> Printed {
        let tables = self.record.rounds().iter().map(Round::table_count).max().unwrap_or(0);
        let rows =
            |table: usize| {
                let rounds = self.rounds().filter(|(_, round)| table < round.table_count());
                Vec::from_iter(rounds.map(|(number, round)| {
                    (round_title(self.language, number), round.table(table))
                }))
            };
        let cards: Vec<Vec<Row>> = (0..tables).map(rows).collect();
        let [page_width, page_height] = self.pages.size();
        let capacity = |height: f32, size: f32| {
            ((height - 2.0 * MARGIN - 1.5 * CARD_HEADING) / (LEADING * size)) as usize
        };
        let fits = |&(height, size): &(f32, f32)| {
            cards.iter().all(|rows| self.lines(rows, size).len() <= capacity(height, size))
        };
        let (half, whole) = (page_height / 2.0, page_height);
        let choices =
            [(half, 6.0), (half, 5.0), (half, 4.2), (half, TYPE), (whole, 5.0), (whole, 4.2)];
        let (height, size) = choices.into_iter().find(fits).unwrap_or((whole, TYPE));
        let mut is_lower = false;
        for (number, rows) in (1..).zip(&cards) {
            for lines in evenly(&self.lines(rows, size), capacity(height, size)) {
                if is_lower {
                    self.y = half + MARGIN;
                } else {
                    self.start_page();
                }
                is_lower = !is_lower && height < whole;
                if is_lower {
                    self.pages.shade([0.0, half], [page_width, 0.15], 150);
                }
                self.pages.write(
                    &self.table(number),
                    [MARGIN, self.y + CARD_HEADING],
                    CARD_HEADING,
                )?;
                self.y += 1.5 * CARD_HEADING;
                self.list(lines, size)?;
            }
        }
        Ok(())
    }

    fn table(&self, number: usize) -> String {
        format!("{} {number}", Words::of(self.language).table)
    }

    fn room_for_names(&self, size: f32) -> f32 {
        self.width() / size - LABEL_WIDTH
    }

    /// The longest names are set a little smaller, if a table then takes only one line.
    fn column_width(&self, size: f32) -> f32 {
        let on_one_line = self.room_for_names(size) / self.record.table_size().max(1) as f32;
        if on_one_line < 0.7 * self.name_width {
            self.name_width
        } else {
            self.name_width.min(on_one_line)
        }
    }

    /// A row with more names than fit across goes on below, in lines of about equal length.
    fn lines<'b>(&self, rows: &'b [Row], size: f32) -> Vec<Line<'b>> {
        let across = (self.room_for_names(size) / self.column_width(size) + 0.01).max(1.0) as usize;
        let mut lines = Vec::new();
        for (index, (label, players)) in rows.iter().filter(|row| !row.1.is_empty()).enumerate() {
            let mut label = Some(label.as_str());
            let pieces = evenly(players, across);
            lines.extend(pieces.map(|players| Line {
                label: label.take(),
                players,
                is_striped: index % 2 == 0,
            }));
        }
        lines
    }

    fn list(&mut self, lines: &[Line], size: f32) -> Printed {
        for line in lines {
            if line.is_striped {
                self.pages.shade([MARGIN, self.y], [self.width(), LEADING * size], STRIPE);
            }
            if let Some(label) = line.label {
                self.cell(label, MARGIN, LABEL_WIDTH * size, size)?;
            }
            for (column, &player) in line.players.iter().enumerate() {
                let x = MARGIN + (LABEL_WIDTH + column as f32 * self.column_width(size)) * size;
                self.cell(
                    &self.record.person(player).to_string(),
                    x,
                    self.column_width(size) * size,
                    size,
                )?;
            }
            self.y += LEADING * size;
        }
        Ok(())
    }

    fn heading(&mut self, text: &str, size: f32) -> Printed {
        self.pages.write(text, [MARGIN, self.y + 1.2 * size], size)?;
        self.y += LEADING * size;
        Ok(())
    }

    /// Writes `text` in the current row, smaller if it would not fit.
    fn cell(&mut self, text: &str, x: f32, width: f32, size: f32) -> Printed {
        let fitting = size.min((width - 0.8 * size) / self.pages.width(text)?.max(0.1));
        self.pages.write(text, [x + 0.4 * size, self.y + 1.2 * size], fitting)
    }

    /// Ends the current row with a column for each round.
    fn centred(&mut self, cells: impl Iterator<Item = String>, left: f32) -> Printed {
        for (column, text) in cells.enumerate() {
            let x =
                left + (column as f32 + 0.5) * ROUND_WIDTH - self.pages.width(&text)? * TYPE / 2.0;
            self.pages.write(&text, [x, self.y + 1.2 * TYPE], TYPE)?;
        }
        self.y += LEADING * TYPE;
        Ok(())
    }
}

/// The fewest pieces of at most `most` items, all about as long.
fn evenly<T>(items: &[T], most: usize) -> impl Iterator<Item = &[T]> {
    items.chunks(items.len().div_ceil(items.len().div_ceil(most).max(1)).max(1))
}
