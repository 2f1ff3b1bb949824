//! An evening at the table: the game in hand, its clock, its file and the running score.
//!
//! The full screen and the line-by-line game are two faces of this.

use std::time::{Duration, Instant};

use mathgames_base::text::{folded, narrowed};
use rand::{RngExt, SeedableRng};
use tabletop::{ChaCha8Rng, Illegal, Millis, Referee, Seat, Seats, Session};

use super::saving::Saver;
use super::{Keeper, Line, Names, Picture, Playable, Scene, Span, Stylize, Text};
use crate::Result;

pub(super) struct Sitting<G: Playable> {
    session: Session<G>,
    rng: ChaCha8Rng,
    saver: Saver,
    keeper: Box<dyn Keeper<G>>,
    names: Names,
    clock: Clock,
    /// The person who has the keyboard.
    focus: Option<Seat>,
    /// The wins of whoever sits in each seat, before this game.
    wins: Vec<u32>,
    rematches: usize,
    rematch_seed: Option<u64>,
    /// How many seats everybody has moved on by.
    shift: usize,
}

/// What came of a typed line.
pub(super) enum Reply {
    Moved,
    Said(Text<'static>),
    Help,
    Quit,
}

/// The game's time, which follows the real time unless it is stopped.
struct Clock {
    banked: Millis,
    since: Option<Instant>,
}

impl<G: Playable> Sitting<G> {
    /// The clock starts out stopped.
    pub(super) fn new(
        session: Session<G>,
        rng: ChaCha8Rng,
        saver: Saver,
        keeper: Box<dyn Keeper<G>>,
    ) -> Self {
        let names = Names::new(session.record().players());
        let clock = Clock { banked: session.referee().now(), since: None };
        let wins = vec![0; session.record().players().len()];
        let mut sitting = Self {
            session,
            rng,
            saver,
            keeper,
            names,
            clock,
            focus: None,
            wins,
            rematches: 0,
            rematch_seed: None,
            shift: 0,
        };
        sitting.pass_keyboard();
        sitting
    }

    /// Starts another game.
    pub(super) fn rematch(&mut self) -> Result<()> {
        let mut players = self.session.record().players().to_vec();
        self.wins = Seat::all(players.len()).map(|seat| self.wins_of(seat)).collect();
        if self.game().rotates_seats(self.names.people().len()) {
            self.wins.rotate_right(1);
            players.rotate_right(1);
            self.shift += 1;
        }
        self.rematches += 1;
        self.names = Names::shifted(&players, self.shift);
        if G::SEEDS_REMATCHES {
            let seed = self.rng.random::<u32>().into();
            (self.rng, self.rematch_seed) = (ChaCha8Rng::seed_from_u64(seed), Some(seed));
        }
        self.session = Session::new(self.game().clone(), players, &mut self.rng)?;
        self.rematch_seed.into_iter().for_each(|seed| self.session.note_seed(seed));
        self.clock = Clock { banked: Millis::ZERO, since: Some(Instant::now()) };
        self.focus = None;
        self.saver.next_file();
        self.after_move();
        Ok(())
    }

    pub(super) fn referee(&self) -> &Referee<G> {
        self.session.referee()
    }

    pub(super) fn game(&self) -> &G {
        self.referee().game()
    }

    pub(super) fn names(&self) -> &Names {
        &self.names
    }

    pub(super) fn saver(&self) -> &Saver {
        &self.saver
    }

    pub(super) fn into_files(self) -> (Saver, Box<dyn Keeper<G>>) {
        (self.saver, self.keeper)
    }

    pub(super) fn rematch_seed(&self) -> Option<u64> {
        self.rematch_seed
    }

    pub(super) fn draw(&self, scene: &Scene<'_, G>, cursor: &G::Cursor) -> Picture {
        self.keeper.draw(self.game(), scene, cursor)
    }

    pub(super) fn epilogue(&self) -> Vec<Line<'static>> {
        self.keeper.epilogue(self.session.record(), self.names())
    }

    /// The review of a game that is over, if a line asks for it and the game has one.
    pub(super) fn review_if_asked(&self, typed: &str) -> Option<Vec<Line<'static>>> {
        let is_asked = self.winners().is_some() && folded(unslashed(typed)) == "review";
        is_asked.then(|| self.keeper.review(self.session.record()))?
    }

    /// What to leave in the terminal when the full screen closes.
    pub(super) fn summary(&self) -> impl Iterator<Item = Line<'static>> {
        self.keeper.summary(self.session.record()).into_iter().chain(self.score())
    }

    /// Whether the game takes a line for a move, whatever command it spells.
    pub(super) fn is_claimed(&self, typed: &str) -> bool {
        let claims = |seat| self.game().claims(&folded(typed), &self.referee().view(Some(seat)));
        unslashed(typed) == typed.trim() && self.mover().is_some_and(claims)
    }

    pub(super) fn winners(&self) -> Option<Seats> {
        self.referee().status().winners()
    }

    /// The people who are free to act.
    pub(super) fn awaited(&self) -> Seats {
        let acting = G::awaited(self.referee());
        self.names.people().iter().filter(|&seat| acting.contains(seat)).collect()
    }

    /// The person who has the keyboard, if they are free to act.
    pub(super) fn mover(&self) -> Option<Seat> {
        self.focus.filter(|&seat| self.awaited().contains(seat))
    }

    /// Whether people who have secrets from one another share the screen.
    pub(super) fn is_hot_seat(&self) -> bool {
        G::SECRETS && self.names.people().len() > 1
    }

    /// Whose view may be left on show.
    pub(super) fn open_viewer(&self) -> Option<Seat> {
        self.focus.filter(|_| !self.is_hot_seat())
    }

    pub(super) fn scene(&self, viewer: Option<Seat>) -> Scene<'_, G> {
        Scene { now: self.now(), ..Scene::new(self.referee(), viewer, &self.names) }
    }

    pub(super) fn now(&self) -> Millis {
        match (self.winners(), self.clock.since) {
            (Some(_), _) => self.referee().now(),
            (None, Some(since)) => self.clock.banked + since.elapsed().into(),
            (None, None) => self.clock.banked,
        }
    }

    pub(super) fn run_clock(&mut self, running: bool) {
        if running != self.clock.since.is_some() {
            self.clock = Clock { banked: self.now(), since: running.then(Instant::now) };
        }
    }

    /// How long until the next deadline.
    pub(super) fn time_left(&self) -> Option<Millis> {
        self.referee().deadline().map(|deadline| deadline.at - self.now())
    }

    /// How long until a bot moves or time runs out.
    pub(super) fn until_due(&mut self) -> Option<Duration> {
        self.session.due().map(|due| (due - self.now()).into())
    }

    /// Makes the next automatic move without waiting for it, and says whether there was one.
    pub(super) fn hurry(&mut self) -> Result<bool> {
        let moved = self.session.step()?;
        self.clock = Clock { banked: self.referee().now(), since: Some(Instant::now()) };
        self.after_move();
        Ok(moved)
    }

    /// Makes the automatic moves that are due, and returns the time up to which it did.
    pub(super) fn catch_up(&mut self) -> Result<Millis> {
        let (now, moves) = (self.now(), self.referee().moves().len());
        self.session.advance(now)?;
        if self.referee().moves().len() > moves {
            self.after_move();
        }
        Ok(now)
    }

    /// Carries out a line typed by `typist`, or else by whoever has the keyboard.
    pub(super) fn enter(&mut self, typed: &str, typist: Option<Seat>) -> Result<Reply> {
        if let Some(reply) = self.save_if_asked(typed) {
            return Ok(reply);
        }
        let line = narrowed(unslashed(typed));
        let (named, line) = self.split_name(line.trim());
        match line.to_lowercase().as_str() {
            _ if self.is_claimed(typed) => {}
            "help" | "?" => return Ok(Reply::Help),
            "quit" | "exit" => return Ok(Reply::Quit),
            _ => {}
        }
        let Some(seat) = typist.or(named).or(self.focus) else {
            return Ok(complaint("only bots are playing"));
        };
        let now = self.catch_up()?;
        let view = self.referee().view(Some(seat));
        if let Some(answer) = self.keeper.answer(self.game(), line, &view, seat) {
            return Ok(Reply::Said(answer));
        }
        let acted = self.game().read(line, &view, seat).and_then(|action| {
            self.session.act(seat, action, now).map_err(|illegal| match illegal {
                Illegal::OutOfTurn(_) => "wait for your turn".to_owned(),
                _ => illegal.to_string(),
            })
        });
        if let Err(reason) = acted {
            return Ok(complaint(&reason));
        }
        self.after_move();
        Ok(Reply::Moved)
    }

    /// Takes `Ann:` off the front of a line, unless people have secrets from one another.
    fn split_name<'a>(&self, line: &'a str) -> (Option<Seat>, &'a str) {
        let named = line.match_indices(':').find_map(|(colon, _)| {
            let is_named =
                |&seat: &Seat| folded(&self.names.of(seat).content) == folded(&line[..colon]);
            Some((self.names.people().iter().find(is_named)?, line[colon + 1..].trim()))
        });
        match named {
            Some((seat, rest)) if !self.is_hot_seat() => (Some(seat), rest),
            _ => (None, line),
        }
    }

    /// Carries out a line if it is `save FILE`.
    pub(super) fn save_if_asked(&mut self, typed: &str) -> Option<Reply> {
        if self.is_claimed(typed) {
            return None;
        }
        let typed = unslashed(typed);
        let (word, path) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        (folded(word) == "save").then(|| match path.trim().trim_matches('"') {
            "" | "-" => complaint("name a file: save game.json"),
            path if std::fs::exists(path).unwrap_or(false) => {
                complaint(&format!("{path} is taken: choose another name"))
            }
            path => match self.saver.start_at(path.as_ref(), self.session.record()) {
                Ok(()) => Reply::Said(format!("Saving to {path} after every move.").into()),
                Err(error) => complaint(&format!("{error:#}")),
            },
        })
    }

    fn after_move(&mut self) {
        self.saver.save(self.session.record());
        self.keeper.observe(self.session.record());
        self.pass_keyboard();
    }

    fn pass_keyboard(&mut self) {
        let waiting = self.awaited().iter().next();
        self.focus = self.mover().or(waiting).or(self.focus).or(self.names.people().iter().next());
    }

    fn wins_of(&self, seat: Seat) -> u32 {
        self.wins[seat] + u32::from(self.winners().is_some_and(|winners| winners.contains(seat)))
    }

    /// The running score, once a game has ended, in the order in which the players first sat.
    pub(super) fn score(&self) -> Option<Line<'static>> {
        let games = self.rematches + usize::from(self.winners().is_some());
        let seats = self.wins.len();
        let mut line = Line::from("Wins: ");
        for seat in (0..seats).map(|place| Seat((place + self.shift) % seats)) {
            line.extend([
                self.names.of(seat),
                format!(" {}", self.wins_of(seat)).into(),
                ", ".into(),
            ]);
        }
        line.spans.pop();
        line.spans.extend((seats == 1).then(|| format!(" of {games}").into()));
        (games > 0).then_some(line)
    }

    /// Asks the person who has the keyboard for their action.
    pub(super) fn prompt(&self, seat: Seat) -> Line<'static> {
        let request = self.game().prompt(&self.referee().view(Some(seat)), seat).bold();
        let is_clear_who = self.names.people().len() == 1;
        if is_clear_who || (self.awaited().len() > 1 && !self.is_hot_seat()) {
            return request.into();
        }
        Line::from(vec![self.names.of(seat), ": ".into(), request])
    }

    /// What to say while the file is not up to date.
    pub(super) fn warning(&self) -> Option<Line<'static>> {
        self.saver.failure().map(|error| format!("Not saved: {error:#}").red().into())
    }
}

/// A slash opens the prompt in a game that takes letters as keys.
fn unslashed(typed: &str) -> &str {
    typed.trim().trim_start_matches(['/', '／'])
}

fn complaint(reason: &str) -> Reply {
    Reply::Said(reason.lines().map(|line| Span::from(format!("✗ {line}")).red()).collect())
}
