//! Drawing a table out of rectangles of text.

use std::fmt;
use std::ops::Range;

use super::text::spans;
use super::{Color, Line, Reaction, Span, Style, Stylize};

/// A rectangle of styled text, parts of which may be clicked.
///
/// ```
/// use cli_kit::play::{Picture, Reaction, Style};
///
/// let queen = Picture::card("Q", "12", Style::new()).on_click(Reaction::Type("Q".into()));
/// let hand = Picture::row([queen, Picture::card_back(3, 2)], 1, 80);
/// let table = Picture::column([Picture::line("hand"), hand]);
/// assert_eq!(table.to_string(), "   hand
/// ╭───╮ ╭───╮
/// │Q  │ │░░░│
/// │ 12│ │░░░│
/// ╰───╯ ╰───╯
/// ");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Picture {
    lines: Vec<Line<'static>>,
    width: usize,
    buttons: Vec<Button>,
}

#[derive(Clone, Debug)]
struct Button {
    columns: Range<usize>,
    rows: Range<usize>,
    reaction: Reaction,
}

impl Picture {
    /// Lines, flush left.
    pub fn lines(lines: impl IntoIterator<Item: Into<Line<'static>>>) -> Self {
        let lines: Vec<Line> = lines.into_iter().map(|line| spans(line.into()).collect()).collect();
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        Self { lines, width, buttons: Vec::new() }
    }

    /// One line.
    pub fn line(line: impl Into<Line<'static>>) -> Self {
        Self::lines([line])
    }

    /// Empty space.
    pub fn blank(width: usize, height: usize) -> Self {
        Self { lines: vec![Line::default(); height], width, buttons: Vec::new() }
    }

    /// A playing card, five columns by four rows, with a mark in two opposite corners.
    pub fn card(top: impl fmt::Display, bottom: impl fmt::Display, style: Style) -> Self {
        let top = Span::styled(format!("{:<3}", top.to_string()), style.bold());
        let bottom = Span::styled(format!("{:>3}", bottom.to_string()), style);
        Self::lines([top, bottom]).framed(style)
    }

    /// The back of a card whose face has this size.
    pub fn card_back(width: usize, height: usize) -> Self {
        Self::lines(vec!["░".repeat(width).blue(); height]).framed(Color::Blue.into())
    }

    /// Pictures one above another, centred.
    pub fn column(pictures: impl IntoIterator<Item = Self>) -> Self {
        let pictures: Vec<Self> = pictures.into_iter().collect();
        let mut column = Self::blank(pictures.iter().map(Self::width).max().unwrap_or(0), 0);
        for picture in pictures {
            column.paste((column.width - picture.width) / 2, column.height(), picture);
        }
        column
    }

    /// Pictures side by side, `gap` columns apart, in as many rows as it takes to keep to `width`.
    pub fn row(pictures: impl IntoIterator<Item = Self>, gap: usize, width: usize) -> Self {
        let mut rows: Vec<Self> = Vec::new();
        for picture in pictures {
            match rows.last_mut() {
                Some(row) if row.width + gap + picture.width <= width => {
                    row.paste(row.width + gap, 0, picture);
                }
                _ => rows.push(picture),
            }
        }
        Self::column(rows)
    }

    /// This in the middle of a space of at least this size.
    #[must_use]
    pub fn centred(self, width: usize, height: usize) -> Self {
        let mut space = Self::blank(width, height);
        let left = width.saturating_sub(self.width) / 2;
        space.paste(left, height.saturating_sub(self.height()) / 2, self);
        space
    }

    /// This in a thin frame with round corners.
    #[must_use]
    pub fn framed(self, style: Style) -> Self {
        self.in_frame(["╭", "╮", "╰", "╯", "─", "│"], style)
    }

    /// This in a heavy frame, which stands out even without colour.
    #[must_use]
    pub fn highlighted(self, style: Style) -> Self {
        self.in_frame(["┏", "┓", "┗", "┛", "━", "┃"], style)
    }

    /// Makes a click anywhere on this do something.
    #[must_use]
    pub fn on_click(mut self, reaction: Reaction) -> Self {
        self.buttons.push(Button { columns: 0..self.width, rows: 0..self.height(), reaction });
        self
    }

    /// How many columns it takes.
    pub fn width(&self) -> usize {
        self.width
    }

    /// How many rows it takes.
    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn to_lines(&self) -> Vec<Line<'static>> {
        self.lines.clone()
    }

    pub(super) fn click(&self, column: usize, row: usize) -> Option<Reaction> {
        let hit = |button: &&Button| button.columns.contains(&column) && button.rows.contains(&row);
        self.buttons.iter().find(hit).map(|button| button.reaction.clone())
    }

    fn in_frame(self, [nw, ne, sw, se, bar, post]: [&'static str; 6], style: Style) -> Self {
        let (width, height) = (self.width, self.height());
        let edge = |left, right| {
            Self::line(Span::styled(format!("{left}{}{right}", bar.repeat(width)), style))
        };
        let post = Self::lines(vec![Span::styled(post, style); height]);
        let middle = Self::row([post.clone(), self, post], 0, usize::MAX);
        Self::column([edge(nw, ne), middle, edge(sw, se)])
    }

    /// Puts `picture` at a place to the right of everything on its rows.
    fn paste(&mut self, left: usize, top: usize, picture: Self) {
        self.width = self.width.max(left + picture.width);
        self.lines.resize(self.height().max(top + picture.height()), Line::default());
        for (line, addition) in self.lines[top..].iter_mut().zip(picture.lines) {
            let padding = left - line.width();
            line.spans.extend((padding > 0).then(|| " ".repeat(padding).into()));
            line.spans.extend(addition.spans);
        }
        self.buttons.extend(picture.buttons.into_iter().map(|button| Button {
            columns: button.columns.start + left..button.columns.end + left,
            rows: button.rows.start + top..button.rows.end + top,
            ..button
        }));
    }
}

/// The text, without styles.
impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{}", line.to_string().trim_end()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buttons_move_with_their_pictures() {
        let word = |text: &'static str| Picture::line(text).on_click(Reaction::Type(text.into()));
        let picture = Picture::row(["ab", "花", "cd"].map(word), 1, 6).framed(Style::new());
        assert_eq!(picture.to_string(), "╭─────╮\n│ab 花│\n│ cd  │\n╰─────╯\n");
        let typed = |text: &str| Some(Reaction::Type(text.into()));
        assert_eq!(picture.click(5, 1), typed("花"));
        assert_eq!(picture.click(2, 2), typed("cd"));
        assert_eq!([picture.click(3, 1), picture.click(1, 2)], [None, None]);
    }
}
