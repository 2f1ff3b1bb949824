//! The game on the full screen: its loop, and what keys and clicks do.

mod layout;
mod terminal;
#[cfg(test)]
mod tests;

use std::io;
use std::time::{Duration, Instant};

use anyhow::Context as _;
use ratatui::crossterm::event::{
    self, Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Rect, Size};
use tabletop::Seat;

use self::terminal::Terminal;
use super::sitting::{Reply, Sitting};
use super::text::print;
use super::{KeyCode, Line, Picture, Playable, Reaction, Scene, Text};
use crate::Result;

const FRAME: Duration = Duration::from_millis(100);
/// For this long after a game ends, Enter is taken for a late move and starts no rematch.
const AFTERMATH: Duration = Duration::from_millis(800);
const TYPING_LIMIT: usize = 1000;
const PAGE: usize = 5;

pub(super) fn run<G: Playable>(sitting: &mut Sitting<G>, color: bool) -> Result<()> {
    let mut terminal = Terminal::open().context("cannot use the terminal; try --plain")?;
    let mut screen = Screen::new(sitting);
    while screen.mode != Mode::Gone && !terminal.is_interrupted() {
        screen.keep_time()?;
        terminal.draw(|frame| screen.draw(frame))?;
        let due = if screen.is_paused() { None } else { screen.sitting.until_due() };
        if event::poll(due.map_or(FRAME, |due| due.min(FRAME)))? {
            screen.handle(&event::read()?)?;
        }
    }
    drop(terminal);
    Ok(print(&mut io::stdout(), sitting.summary(), color)?)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    /// The rules, before the clock starts.
    Opening,
    Table,
    Help,
    /// The review of the game that is over.
    Review,
    /// Esc was pressed once.
    Leaving,
    Gone,
}

impl Mode {
    /// Whether a text to read takes the place of the table.
    fn is_page(self) -> bool {
        matches!(self, Self::Opening | Self::Help | Self::Review)
    }
}

struct Screen<'a, G: Playable> {
    sitting: &'a mut Sitting<G>,
    mode: Mode,
    cursor: G::Cursor,
    typed: String,
    /// The last line, if it made no move, for Up to bring back.
    previous: String,
    notice: Text<'static>,
    review: Vec<Line<'static>>,
    /// Whether no person could act, when last seen.
    is_waiting: bool,
    /// In a hot seat, the person who has said that the others are not looking.
    unveiled: Option<Seat>,
    /// How many lines the log is scrolled back, or a page forward.
    scroll: usize,
    ended: Option<Instant>,
    /// The room for the table.
    room: Size,
    /// The table as it was last drawn, and where.
    drawn: (Picture, Rect),
}

impl<'a, G: Playable> Screen<'a, G> {
    fn new(sitting: &'a mut Sitting<G>) -> Self {
        Self {
            sitting,
            mode: Mode::Opening,
            cursor: G::Cursor::default(),
            typed: String::new(),
            previous: String::new(),
            notice: Text::default(),
            review: Vec::new(),
            is_waiting: false,
            unveiled: None,
            scroll: 0,
            ended: None,
            room: Size::default(),
            drawn: Default::default(),
        }
    }

    /// The person who is to take the keyboard before their hand is shown.
    fn veiled(&self) -> Option<Seat> {
        let hot_seat = self.sitting.is_hot_seat();
        self.sitting.mover().filter(|&seat| hot_seat && self.unveiled != Some(seat))
    }

    fn is_paused(&self) -> bool {
        self.mode == Mode::Opening || self.veiled().is_some()
    }

    fn scene(&self) -> Scene<'_, G> {
        let viewer = self.unveiled.or(self.sitting.open_viewer());
        let (width, height) = (self.room.width.into(), self.room.height.into());
        Scene { typed: &self.typed, width, height, full_screen: true, ..self.sitting.scene(viewer) }
    }

    fn keep_time(&mut self) -> Result<()> {
        self.sitting.run_clock(!self.is_paused());
        if !self.is_paused() {
            self.sitting.catch_up()?;
        }
        let was_waiting = std::mem::replace(&mut self.is_waiting, self.sitting.mover().is_none());
        if was_waiting && !self.is_waiting {
            // "Wait for your turn" is no longer true.
            self.notice = Text::default();
        }
        if self.unveiled.is_some() && self.unveiled != self.sitting.mover() {
            // A hint or a half-typed move gives a hand away as well as the cards do.
            self.unveiled = None;
            self.clear();
        }
        if self.ended.is_none() && self.sitting.winners().is_some() {
            self.ended = Some(Instant::now());
            self.clear();
            self.notice = self.sitting.epilogue().into();
        }
        Ok(())
    }

    fn clear(&mut self) {
        self.typed.clear();
        self.previous.clear();
        self.notice = Text::default();
    }

    fn handle(&mut self, event: &Event) -> Result<()> {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => return self.press(key),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    return self.click(Position::new(mouse.column, mouse.row));
                }
                MouseEventKind::ScrollUp => self.scroll_up(1),
                MouseEventKind::ScrollDown => self.scroll_up(-1),
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn scroll_up(&mut self, lines: isize) {
        let is_page = self.mode.is_page();
        self.scroll = self.scroll.saturating_add_signed(if is_page { -lines } else { lines });
    }

    fn switch(&mut self, mode: Mode) {
        (self.mode, self.scroll) = (mode, 0);
    }

    fn click(&mut self, at: Position) -> Result<()> {
        let (picture, area) = &self.drawn;
        if self.mode != Mode::Table
            || self.is_paused()
            || self.ended.is_some()
            || !area.contains(at)
        {
            return Ok(());
        }
        let reaction = picture.click((at.x - area.x).into(), (at.y - area.y).into());
        self.react(reaction.unwrap_or(Reaction::Nothing))
    }

    fn press(&mut self, key: KeyEvent) -> Result<()> {
        // AltGr, which types characters, arrives as Control and Alt together.
        let control = key.modifiers == KeyModifiers::CONTROL;
        match (self.mode, key.code) {
            (_, KeyCode::Char('c' | 'd')) if control => self.switch(Mode::Gone),
            (_, KeyCode::Char('u')) if control => self.clear(),
            (_, KeyCode::Char('h')) if control => _ = self.typed.pop(),
            (_, KeyCode::Char('j')) if control => return self.press(KeyCode::Enter.into()),
            (_, KeyCode::Char(_)) if control => {}
            (_, KeyCode::PageUp) => self.scroll_up(PAGE as isize),
            (_, KeyCode::PageDown) => self.scroll_up(-(PAGE as isize)),
            (Mode::Opening | Mode::Leaving, KeyCode::Esc) => self.switch(Mode::Gone),
            // Were the slash lost, the letters of `/save` might be taken for moves.
            (Mode::Leaving, KeyCode::Char('/')) => {
                self.switch(Mode::Table);
                return self.press_at_table(key.code);
            }
            (Mode::Table, code) => return self.press_at_table(code),
            _ => self.switch(Mode::Table),
        }
        Ok(())
    }

    fn press_at_table(&mut self, key: KeyCode) -> Result<()> {
        let idle = self.typed.is_empty();
        match key {
            KeyCode::Esc if !idle => self.clear(),
            KeyCode::Esc if self.ended.is_some() => self.switch(Mode::Gone),
            KeyCode::Esc => self.switch(Mode::Leaving),
            KeyCode::F(1) | KeyCode::Char('?') if idle => self.switch(Mode::Help),
            KeyCode::Enter if self.veiled().is_some() => self.unveiled = self.veiled(),
            _ if self.veiled().is_some() => {}
            KeyCode::Enter if idle && self.ended.is_some() => return self.rematch(),
            KeyCode::Tab if self.sitting.mover().is_none() => _ = self.sitting.hurry()?,
            _ => {
                let own = if idle && self.ended.is_none() { self.offer(key) } else { None };
                let reaction = own.unwrap_or_else(|| self.edit(key));
                return self.react(reaction);
            }
        }
        Ok(())
    }

    /// Lets the game have a key.
    fn offer(&mut self, key: KeyCode) -> Option<Reaction> {
        let mut cursor = std::mem::take(&mut self.cursor);
        let reaction = self.sitting.game().press(key, &self.scene(), &mut cursor);
        self.cursor = cursor;
        reaction
    }

    fn edit(&mut self, key: KeyCode) -> Reaction {
        match key {
            KeyCode::Char(c) => return Reaction::Type(c.into()),
            KeyCode::Enter => return Reaction::Enter(self.typed.clone()),
            KeyCode::Up if self.typed.is_empty() => return Reaction::Type(self.previous.clone()),
            KeyCode::Backspace => _ = self.typed.pop(),
            _ => {}
        }
        Reaction::Nothing
    }

    fn react(&mut self, reaction: Reaction) -> Result<()> {
        match reaction {
            Reaction::Enter(line) => return self.enter(&line, None),
            Reaction::EnterFor(seat, line) if self.sitting.names().people().contains(seat) => {
                return self.enter(&line, Some(seat));
            }
            Reaction::Type(text) if self.typed.len() < TYPING_LIMIT => self.typed += &text,
            _ => {}
        }
        Ok(())
    }

    fn enter(&mut self, line: &str, typist: Option<Seat>) -> Result<()> {
        if let Some(review) = self.sitting.review_if_asked(line) {
            self.review = review;
            self.typed.clear();
            self.switch(Mode::Review);
            return Ok(());
        }
        self.clear();
        if line.trim().is_empty() {
            return Ok(());
        }
        match self.sitting.enter(line, typist)? {
            Reply::Moved => self.scroll = 0,
            Reply::Said(text) => (self.notice, self.previous) = (text, line.to_owned()),
            Reply::Help => self.switch(Mode::Help),
            Reply::Quit => self.switch(Mode::Gone),
        }
        Ok(())
    }

    fn rematch(&mut self) -> Result<()> {
        if self.ended.take_if(|ended| ended.elapsed() >= AFTERMATH).is_some() {
            self.sitting.rematch()?;
            self.cursor = G::Cursor::default();
            self.clear();
            self.switch(Mode::Table);
        }
        Ok(())
    }
}
