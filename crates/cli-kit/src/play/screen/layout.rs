//! Where things go on the full screen.

use mathgames_base::text::printable;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{Block, Borders, Padding, Paragraph};
use tabletop::{Millis, Seat};

use super::{Mode, Screen};
use crate::play::playable::LOG_HEIGHT;
use crate::play::text::wrap;
use crate::play::{Line, Playable, Span, Style, Stylize};

/// On a screen wide enough, the log stands beside a table of at least `TABLE_WIDTH`, and not below.
const LOG_WIDTH: u16 = 42;
const TABLE_WIDTH: u16 = 80;
const PAGE_WIDTH: u16 = 76;
const HASTE: Millis = Millis::seconds(10);

impl<G: Playable> Screen<'_, G> {
    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        let rows = Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]);
        let [title, body, prompt, keys] = rows.areas(frame.area());
        self.draw_title(frame, title);
        if self.mode.is_page() {
            let has_more = self.draw_page(frame, body);
            frame
                .render_widget(key_line(if has_more { &[("PgDn", "read on")] } else { &[] }), keys);
        } else {
            self.draw_body(frame, body);
            frame.render_widget(self.keys(keys.width.into()), keys);
        }
        self.draw_prompt(frame, prompt);
    }

    fn draw_title(&self, frame: &mut Frame<'_>, area: Rect) {
        let mut title = Line::from(vec![format!(" {} ", G::TITLE).bold().reversed(), "  ".into()]);
        title.extend(self.sitting.score().unwrap_or_default());
        let clock = match self.sitting.time_left() {
            Some(left) if left < HASTE => format!(" {left} left ").red().bold().reversed(),
            Some(left) => format!(" {left} left ").bold(),
            None => format!(" {} ", self.sitting.now()).dim(),
        };
        frame.render_widget(title, area);
        frame.render_widget(clock.into_right_aligned_line(), area);
    }

    fn rules(&self) -> Vec<Line<'static>> {
        let seats = Seat::all(self.sitting.game().seats());
        let mut seating = Line::from("At the table:".dim());
        let names = self.sitting.names();
        seating.extend(seats.flat_map(|seat| {
            let kind = if names.people().contains(seat) { "" } else { " (bot)" };
            ["  ".into(), names.of(seat), kind.dim()]
        }));
        G::HELP.lines().map(with_keys_marked).chain([Line::default(), seating]).collect()
    }

    /// Draws the rules or the review, and says whether there is more below.
    fn draw_page(&mut self, frame: &mut Frame<'_>, area: Rect) -> bool {
        let area = area.centered_horizontally(Length(PAGE_WIDTH));
        let paragraphs = if self.mode == Mode::Review { self.review.clone() } else { self.rules() };
        let lines: Vec<Line> =
            paragraphs.into_iter().flat_map(|line| wrap(line, area.width.into())).collect();
        self.scroll = self.scroll.min(lines.len().saturating_sub(area.height.into()));
        let area = area.centered_vertically(Length(height(&lines)));
        frame.render_widget(Paragraph::new(lines[self.scroll..].to_vec()), area);
        self.scroll + usize::from(area.height) < lines.len()
    }

    fn draw_body(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let beside = area.width >= TABLE_WIDTH + LOG_WIDTH;
        let [left, right] =
            Layout::horizontal([Fill(1), Length(if beside { LOG_WIDTH } else { 0 })]).areas(area);
        self.room = Size::new(left.width, left.height.saturating_sub(LOG_HEIGHT));
        let picture = self.sitting.draw(&self.scene(), &self.cursor);
        let size = [picture.width(), picture.height()].map(|n| n.try_into().unwrap_or(u16::MAX));

        let cramped = (size[0] > left.width || size[1] > left.height)
            .then(|| "The window is too small to show everything.".yellow().into());
        let notices = self.notice.iter().cloned().chain(self.sitting.warning()).chain(cramped);
        let width = usize::from(left.width.saturating_sub(2));
        let notices: Vec<Line> = notices.flat_map(|line| wrap(line, width)).collect();
        let [upper, notice] = Layout::vertical([Fill(1), Length(height(&notices))]).areas(left);

        // The table stays where it is when a notice comes, and the log gives way.
        let spare = self.room.height.saturating_sub(size[1]);
        let table_height = if beside { left.height } else { size[1].saturating_add(spare.min(2)) };
        let table = Rect { height: table_height.min(left.height), ..left };
        let below =
            Rect { y: table.bottom(), height: upper.height.saturating_sub(table.height), ..left };
        let table = table.centered(Length(size[0]), Length(size[1])).intersection(upper);
        frame.render_widget(Paragraph::new(picture.to_lines()), table);
        self.drawn = (picture, table);

        let margin = Block::new().padding(Padding::horizontal(1));
        let (log, edge) = if beside { (right, Borders::LEFT) } else { (below, Borders::TOP) };
        let border = margin.clone().borders(edge).border_style(Style::new().dim());
        self.draw_log(frame, border.inner(log));
        frame.render_widget(border, log);
        frame.render_widget(Paragraph::new(notices).block(margin), notice);
    }

    /// Draws the end of the log, with the newest line lowest.
    fn draw_log(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let (sitting, rows) = (&*self.sitting, usize::from(area.height));
        let events = sitting.referee().log().seen_by(self.unveiled.or(sitting.open_viewer()), ..);
        let mut lines: Vec<Line> = (events.rev().filter(|event| !G::is_fleeting(event)))
            .filter_map(|event| sitting.game().tell(event, sitting.names()))
            .flat_map(|line| wrap(line, area.width.into()).into_iter().rev())
            .take(self.scroll + rows)
            .collect();
        self.scroll = self.scroll.min(lines.len().saturating_sub(rows));
        lines.drain(..self.scroll);
        lines.reverse();
        frame.render_widget(Paragraph::new(lines), area);
    }

    fn draw_prompt(&self, frame: &mut Frame<'_>, area: Rect) {
        let (mut line, takes_typing) = self.prompt();
        line.spans.insert(0, " ".into());
        if takes_typing {
            line.extend([" › ".dim(), printable(&self.typed).into()]);
        }
        let width = line.width().try_into().unwrap_or(u16::MAX);
        let hidden =
            if takes_typing { width.saturating_sub(area.width.saturating_sub(1)) } else { 0 };
        frame.render_widget(Paragraph::new(line).scroll((0, hidden)), area);
        if takes_typing {
            frame.set_cursor_position((area.x + width - hidden, area.y));
        }
    }

    /// The line at the prompt, and whether typing goes after it.
    fn prompt(&self) -> (Line<'static>, bool) {
        let (sitting, names) = (&*self.sitting, self.sitting.names());
        let statement = match (self.mode, self.veiled()) {
            (Mode::Opening, _) => "Press Enter to start, or Esc to leave.".bold().into(),
            (Mode::Help | Mode::Review, _) => "Press Enter to go back to the game.".bold().into(),
            (Mode::Leaving, _) if sitting.saver().is_saving() => {
                "The game is saved. Press Esc again to leave.".bold().into()
            }
            (Mode::Leaving, _) => {
                "Press Esc again to give up this game, Enter to stay, or type /save FILE."
                    .bold()
                    .into()
            }
            (_, Some(seat)) => names.did(seat, "is next. Press Enter when the others look away."),
            (_, None) => return (self.request(), self.ended.is_none() || !self.typed.is_empty()),
        };
        (statement, false)
    }

    fn request(&self) -> Line<'static> {
        let (sitting, names) = (&*self.sitting, self.sitting.names());
        let thinker = G::awaited(sitting.referee()).iter().next();
        match (sitting.winners(), sitting.mover(), thinker) {
            (Some(winners), ..) => {
                let mut line = names.result(winners).bold();
                line.spans.splice(..0, (!winners.is_empty()).then(|| "★ ".yellow()));
                line
            }
            (None, Some(seat), _) => sitting.prompt(seat),
            (None, None, Some(seat)) => names.did(seat, "is thinking".dim()),
            (None, None, None) => Line::default(),
        }
    }

    /// As many of the game's keys as leave room for help and the way out.
    fn keys(&self, width: usize) -> Line<'static> {
        let own: &[_] = match self.mode {
            Mode::Table if self.ended.is_some() => &[("Enter", "play again"), ("PgUp", "log")],
            Mode::Table if self.sitting.mover().is_none() => &[("Tab", "hurry"), ("PgUp", "log")],
            Mode::Table => self.sitting.game().keys(&self.scene().view),
            _ => return Line::default(),
        };
        let line = |count| key_line(&[&own[..count], &[("?", "help"), ("Esc", "leave")]].concat());
        line((0..=own.len()).rfind(|&count| line(count).width() <= width).unwrap_or(0))
    }
}

fn key_line(keys: &[(&'static str, &'static str)]) -> Line<'static> {
    keys.iter()
        .flat_map(|&(key, effect)| [" ".into(), key.cyan(), format!(" {effect} ").dim()])
        .collect()
}

/// Shows what a paragraph has in backquotes in the colour of keys.
fn with_keys_marked(paragraph: &'static str) -> Line<'static> {
    let styles = [Style::new(), Style::new().cyan().bold()].into_iter().cycle();
    paragraph.split('`').zip(styles).map(|(text, style)| Span::styled(text, style)).collect()
}

fn height(lines: &[Line<'_>]) -> u16 {
    lines.len().try_into().unwrap_or(u16::MAX)
}
