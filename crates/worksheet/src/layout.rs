//! Putting a worksheet on pages. All lengths are in mm.

use cardprint::{Pages, Paper, Studio};
use mathgames_base::svg::document;

use crate::{Error, Figure, Worksheet, check_count};

const MARGIN: f32 = 14.0;
const GAP: f32 = 7.0;
const TITLE: f32 = 7.0;
const TYPE: f32 = 3.6;
/// The height of a line, in sizes of its type.
const LEADING: f32 = 1.55;
/// The room for "Name" and the line after it.
const NAME_WIDTH: f32 = 76.0;
const USUAL_PER_PAGE: usize = 6;

/// How a worksheet is put on pages.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The size of a page.
    pub paper: Paper,
    /// From 1 to 12. Unless chosen, all go on one page, up to 6.
    pub per_page: Option<u8>,
    /// In place of the sheet's own.
    pub title: Option<String>,
    /// The fonts.
    pub studio: Studio,
}

impl Layout {
    /// The pages of puzzles, and then those of answers.
    ///
    /// # Errors
    ///
    /// There are too many puzzles, or a title is too long or has a character that the fonts lack.
    pub fn lay_out(&self, sheet: &Worksheet) -> Result<Pages, Error> {
        self.lay_out_in_parts(sheet).map(|(pages, _)| pages)
    }

    /// The [same pages](Self::lay_out), and how many of them come before the answers.
    ///
    /// # Errors
    ///
    /// As for [`lay_out`](Self::lay_out).
    pub fn lay_out_in_parts(&self, sheet: &Worksheet) -> Result<(Pages, usize), Error> {
        let title = self.title.as_deref().unwrap_or(&sheet.title);
        Studio::check_length(title)?;
        let pick = |english, japanese| sheet.language.pick(english, japanese);
        let answers = format!("{title}{}", pick(": answers", "（答え）"));
        let mut printer = Printer { pages: Pages::new(self.paper, self.studio.clone()), y: 0.0 };
        let mut print = |figures: &[Figure], head: Head| {
            check_count(figures.len())?;
            let usual = figures.len().min(USUAL_PER_PAGE);
            let places = self.per_page.map_or(usual, usize::from).clamp(1, 12);
            let printed = match sheet.has_steps {
                true => printer.steps(figures, &head),
                false => {
                    figures.chunks(places).try_for_each(|some| printer.grid(some, places, &head))
                }
            };
            printed.map(|()| printer.pages.count())
        };
        let name = Some(pick("Name", "なまえ"));
        let of_puzzles = print(&sheet.puzzles, Head { title, name, words: &sheet.instructions })?;
        print(&sheet.answers, Head { title: &answers, name: None, words: &sheet.key })?;
        Ok((printer.pages, of_puzzles))
    }

    /// One figure, on a page of its own size.
    ///
    /// # Errors
    ///
    /// Its title has a character that the fonts lack.
    pub fn alone(&self, figure: &Figure) -> Result<Pages, Error> {
        let (width, studio) = (170.0, &self.studio);
        let scale = width / figure.size[0].max(figure.size[1]);
        let words =
            Printer { pages: Pages::new(self.paper, studio.clone()), y: 0.0 }.words(figure, width);
        let size = [width + GAP, words + figure.size[1] * scale + GAP];
        let mut printer = Printer { pages: Pages::of_size(size, studio.clone()), y: GAP / 2.0 };
        printer.in_cell(figure, GAP / 2.0, width, scale)?;
        Ok(printer.pages)
    }
}

/// What stands at the top of a page.
struct Head<'a> {
    title: &'a str,
    name: Option<&'a str>,
    words: &'a str,
}

struct Printer {
    pages: Pages,
    /// How far down the page is filled.
    y: f32,
}

impl Printer {
    fn width(&self) -> f32 {
        self.pages.size()[0] - 2.0 * MARGIN
    }

    fn room(&self) -> f32 {
        self.pages.size()[1] - MARGIN - self.y
    }

    fn start_page(&mut self, head: &Head) -> Result<(), Error> {
        self.pages.start_page();
        let (baseline, right) = (MARGIN + TITLE, MARGIN + self.width());
        let room = self.width() - head.name.map_or(0.0, |_| NAME_WIDTH + GAP);
        let size = TITLE.min(room / self.pages.width(head.title)?);
        self.pages.write(head.title, [MARGIN, baseline], size)?;
        if let Some(name) = head.name {
            self.pages.write(name, [right - NAME_WIDTH, baseline], TYPE)?;
            let line = NAME_WIDTH - (self.pages.width(name)? + 0.6) * TYPE;
            self.pages.shade([right - line, baseline + 0.6], [line, 0.25], 0);
        }
        self.y = baseline + TYPE;
        self.paragraph(head.words, MARGIN, self.width())?;
        self.y += TYPE;
        Ok(())
    }

    fn lines<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        text.lines().flat_map(|line| self.pages.wrap(line, width / TYPE)).collect()
    }

    fn paragraph(&mut self, text: &str, x: f32, width: f32) -> Result<(), Error> {
        for line in self.lines(text, width) {
            self.pages.write(line, [x, self.y + TYPE], TYPE)?;
            self.y += LEADING * TYPE;
        }
        Ok(())
    }

    fn drawing(&mut self, figure: &Figure, x: f32, scale: f32) {
        let [width, height] = figure.size;
        if height > 0.0 {
            let svg =
                document([width, height], [0.0, 0.0, width, height]).child(figure.drawing.clone());
            self.pages.draw(svg.file(), [x, self.y], width * scale);
            self.y += height * scale;
        }
    }

    /// The height of a figure's title and note, in a cell so wide.
    fn words(&self, figure: &Figure, width: f32) -> f32 {
        (1 + self.lines(&figure.note, width).len()) as f32 * LEADING * TYPE
    }

    /// Fills a page, in the number of columns that makes the figures largest.
    fn grid(&mut self, figures: &[Figure], places: usize, head: &Head) -> Result<(), Error> {
        self.start_page(head)?;
        let grid = |columns: usize| {
            let across = (self.width() + GAP) / columns as f32;
            let down = (self.room() + GAP) / places.div_ceil(columns) as f32;
            let scale = |figure: &Figure| {
                let room = down - GAP - self.words(figure, across - GAP);
                ((across - GAP) / figure.size[0]).min(room / figure.size[1])
            };
            let area = |figure: &Figure| scale(figure) * figure.size[0].max(figure.size[1]);
            let smallest = figures.iter().map(area).fold(f32::MAX, f32::min);
            (smallest, columns, across, down)
        };
        let best = (1..=places).map(grid).max_by(|a, b| a.0.total_cmp(&b.0));
        let ((side, columns, across, down), top) = (best.expect("a page has a place"), self.y);
        for (index, figure) in figures.iter().enumerate() {
            self.y = top + down * (index / columns) as f32;
            let scale = side / figure.size[0].max(figure.size[1]);
            self.in_cell(figure, MARGIN + across * (index % columns) as f32, across - GAP, scale)?;
        }
        Ok(())
    }

    fn in_cell(&mut self, figure: &Figure, x: f32, width: f32, scale: f32) -> Result<(), Error> {
        let centred = |inner: f32| x + (width - inner) / 2.0;
        let length = self.pages.width(&figure.title)?;
        let size = TYPE.min(width / length);
        self.pages.write(&figure.title, [centred(length * size), self.y + TYPE], size)?;
        self.y += LEADING * TYPE;
        self.drawing(figure, centred(figure.size[0] * scale), scale);
        for line in self.lines(&figure.note, width) {
            let left = centred(self.pages.width(line)? * TYPE);
            self.pages.write(line, [left, self.y + 1.2 * TYPE], TYPE)?;
            self.y += LEADING * TYPE;
        }
        Ok(())
    }

    /// Sets figures one below another, at their own size.
    fn steps(&mut self, figures: &[Figure], head: &Head) -> Result<(), Error> {
        let width = self.width();
        for (index, figure) in figures.iter().enumerate() {
            let lines =
                self.lines(&figure.title, width).len() + self.lines(&figure.note, width).len();
            if index == 0 || lines as f32 * LEADING * TYPE + figure.size[1] + 1.0 > self.room() {
                self.start_page(head)?;
            }
            self.paragraph(&figure.title, MARGIN, width)?;
            self.y += 1.0;
            self.drawing(figure, MARGIN, 1.0);
            self.paragraph(&figure.note, MARGIN, width)?;
            self.y += 0.8 * GAP;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use mathgames_base::tag;

    use super::*;
    use crate::Language;

    /// The left, top and width of each drawing, from the SVG of a page.
    fn placed(pages: &Pages, page: usize, own_width: f32) -> Vec<[f32; 3]> {
        let svg = pages.to_svg(page..page + 1).unwrap();
        let transforms = svg.split("<g transform=\"translate(").skip(2);
        let numbers = |text: &str| {
            let words = text.split_once('"').unwrap().0.split([' ', '(', ')']);
            let numbers = Vec::from_iter(words.filter_map(|word| word.parse::<f32>().ok()));
            [numbers[0], numbers[1], numbers[2] * own_width]
        };
        transforms.map(numbers).collect()
    }

    #[test]
    fn figures_stay_within_the_margins_and_apart() {
        let drawing = tag!(rect: width = 8, height = 5);
        let figure =
            Figure { title: "A".into(), drawing, size: [8.0, 5.0], note: "RN GE ".repeat(9) };
        let mut sheet = Worksheet::new(Language::Japanese, "題", &"せつめい。".repeat(30));
        sheet.puzzles = vec![figure; 13];
        for (paper, per_page) in
            [Paper::A4, Paper::Letter].into_iter().flat_map(|it| (1..=12).map(move |n| (it, n)))
        {
            let pages = Layout { paper, per_page: Some(per_page), ..Layout::default() }
                .lay_out(&sheet)
                .unwrap();
            assert_eq!(pages.count(), 13_usize.div_ceil(per_page.into()));
            let ([right, bottom], all) =
                (pages.size().map(|side| side - MARGIN + 0.01), placed(&pages, 0, 8.0));
            assert_eq!(all.len(), usize::from(per_page));
            for (index, &[x, y, width]) in all.iter().enumerate() {
                let height = width * 5.0 / 8.0;
                assert!(
                    width > 30.0 && x > MARGIN - 0.01 && x + width < right && y + height < bottom
                );
                assert!(
                    all[..index]
                        .iter()
                        .all(|other| (other[0] - x).abs() > width || y - other[1] > height)
                );
            }
        }
    }
}
