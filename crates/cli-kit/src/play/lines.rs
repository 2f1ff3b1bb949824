//! The game line by line: for pipes, scripts and screen readers.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context as _, bail};
use mathgames_base::text::folded;
use tabletop::Seat;

use super::sitting::{Reply, Sitting};
use super::text::{print, wrap};
use super::{Line, Playable, Stylize};
use crate::Result;

const LINE_LIMIT: usize = 4096;
const WIDTH: usize = 80;
const WORDS: &str = "\
Type a move and Enter. `look` shows the table as you see it, `save FILE` starts a record, and \
`quit` leaves. When several people may act, start the line with a name and a colon.";

pub(super) fn run<G: Playable>(sitting: &mut Sitting<G>, color: bool) -> Result<()> {
    let mut dialogue = Dialogue { sitting, input: read_lines(), color, told: 0 };
    dialogue.say([format!("{}. Type help for the rules.", G::TITLE).into()])?;
    while dialogue.play()? && dialogue.wants_more()? {
        dialogue.sitting.rematch()?;
        dialogue.told = 0;
    }
    Ok(())
}

struct Dialogue<'a, G: Playable> {
    sitting: &'a mut Sitting<G>,
    input: Receiver<Result<String>>,
    color: bool,
    /// How much of the log has been printed.
    told: usize,
}

impl<G: Playable> Dialogue<'_, G> {
    /// Plays until the game ends, which gives `true`, or until the people leave.
    fn play(&mut self) -> Result<bool> {
        self.sitting.run_clock(true);
        let mut shown = None;
        loop {
            self.tell_news()?;
            if let Some(winners) = self.sitting.winners() {
                self.show(self.sitting.open_viewer())?;
                self.say(self.sitting.epilogue())?;
                self.say([self.sitting.names().result(winners)])?;
                return Ok(true);
            }
            // Nobody is kept waiting for a bot, unless they could get in first.
            let Some(seat) = self.sitting.mover() else {
                if !self.sitting.hurry()? {
                    bail!("the game cannot go on: every bot is waiting");
                }
                continue;
            };
            let moves = self.sitting.referee().moves().len();
            if shown.replace(moves) != Some(moves) {
                self.show(self.sitting.open_viewer())?;
                self.ask(seat)?;
            }
            match self.input.recv_timeout(self.sitting.until_due().unwrap_or(Duration::MAX)) {
                Ok(line) => {
                    if !self.obey(&line?, seat)? {
                        return Ok(false);
                    }
                }
                Err(RecvTimeoutError::Timeout) => _ = self.sitting.catch_up()?,
                Err(RecvTimeoutError::Disconnected) => return Ok(false),
            }
        }
    }

    /// Carries out a line, and says whether to go on.
    fn obey(&mut self, line: &str, seat: Seat) -> Result<bool> {
        match folded(line).as_str() {
            "" => {}
            "look" if !self.sitting.is_claimed(line) => self.show(Some(seat))?,
            "/look" => self.show(Some(seat))?,
            _ => match self.sitting.enter(line, None)? {
                Reply::Moved => {}
                Reply::Said(text) => self.say(text)?,
                Reply::Help => {
                    let paragraphs = G::HELP.lines().chain(["", WORDS]);
                    self.say(paragraphs.flat_map(|paragraph| wrap(paragraph.into(), WIDTH)))?;
                }
                Reply::Quit => return Ok(false),
            },
        }
        Ok(true)
    }

    fn wants_more(&mut self) -> Result<bool> {
        if self.sitting.names().people().is_empty() {
            return Ok(false);
        }
        let question = Line::from("Play again? (y/n)".bold());
        self.say(self.sitting.score().into_iter().chain([question.clone()]))?;
        loop {
            let answer = self.input.recv().ok().transpose()?.unwrap_or_default();
            if let Some(review) = self.sitting.review_if_asked(&answer) {
                self.say(review.into_iter().chain([question.clone()]))?;
                continue;
            }
            let Some(Reply::Said(text)) = self.sitting.save_if_asked(&answer) else {
                return Ok(matches!(folded(&answer).as_str(), "y" | "yes"));
            };
            self.say(text.into_iter().chain([question.clone()]))?;
        }
    }

    fn tell_news(&mut self) -> Result<()> {
        let sitting = &*self.sitting;
        let log = sitting.referee().log();
        let news = log.seen_by(sitting.open_viewer(), self.told..);
        self.say(news.filter_map(|event| sitting.game().tell(event, sitting.names())))?;
        self.told = log.len();
        Ok(())
    }

    fn show(&self, viewer: Option<Seat>) -> Result<()> {
        let picture = self.sitting.draw(&self.sitting.scene(viewer), &G::Cursor::default());
        self.say([vec![Line::default()], picture.to_lines(), vec![Line::default()]].concat())
    }

    fn ask(&self, seat: Seat) -> Result<()> {
        let mut prompt = self.sitting.prompt(seat);
        prompt.spans.extend(self.sitting.time_left().map(|left| format!(" ({left} left)").into()));
        if self.sitting.is_hot_seat() {
            prompt.push_span(" (`look` shows your hand)");
        }
        self.say(self.sitting.warning().into_iter().chain([prompt]))
    }

    fn say(&self, lines: impl IntoIterator<Item = Line<'static>>) -> Result<()> {
        let mut out = io::stdout().lock();
        let printed = print(&mut out, lines, self.color).and_then(|()| out.flush());
        printed.context("cannot write to standard output")
    }
}

/// Reads on another thread, so that clocks and bots need not wait for a line.
fn read_lines() -> Receiver<Result<String>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut lines = std::iter::from_fn(|| read_line().transpose());
        lines.try_for_each(|line| sender.send(line))
    });
    receiver
}

fn read_line() -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let mut input = io::stdin().lock().take(LINE_LIMIT as u64 + 1);
    match input.read_until(b'\n', &mut bytes).context("cannot read standard input")? {
        0 => Ok(None),
        1..=LINE_LIMIT => Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())),
        _ => bail!("standard input has a line of more than {LINE_LIMIT} bytes"),
    }
}
