//! What a game adds to its rules, to be played in a terminal.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use tabletop::{Game, Millis, Referee, Seat, Seats, Status};

use super::{KeyCode, Line, Names, Picture, Text};
use crate::{Context, Result};

/// The rows that a table is asked to leave to the log.
pub(super) const LOG_HEIGHT: u16 = 4;

/// A game's face in the terminal. All but its statistics see only what a seat may see.
pub trait Playable: Game {
    /// The name at the top of the screen.
    const TITLE: &'static str;
    /// The words between `mathgames` and `play`, such as `dobble race`.
    const COMMAND: &'static str;
    /// Arguments of `play` to show in its `--help`.
    const EXAMPLES: &'static [&'static str];
    /// The rules and what to type, a paragraph to a line. It opens the game, so keep it to a screen.
    const HELP: &'static str;
    /// The keys and words for the foot of the screen, each with what it does.
    const KEYS: &'static [(&'static str, &'static str)] = &[];
    /// How many may play.
    const PLAYERS: RangeInclusive<usize>;
    /// How many play unless the user says.
    const USUAL_PLAYERS: usize = *Self::PLAYERS.start();
    /// The kind of bot that fills the empty seats.
    const OPPONENT: &'static str;
    /// The kind of bot that `simulate` seats unless the user says.
    const SIMULATED: &'static str = Self::OPPONENT;
    /// Whether seats see different things, so that people must take turns at the screen.
    const SECRETS: bool;
    /// Whether each rematch starts from a seed of its own, which its record notes.
    const SEEDS_REMATCHES: bool = false;

    /// The flags that choose the rules. Seats, bots and files have theirs already.
    type Options: clap::Args + Debug;
    /// What [`press`](Self::press) keeps from key to key, or `()`.
    type Cursor: Default;

    /// The rules for so many `players`, a number within [`PLAYERS`](Self::PLAYERS).
    ///
    /// # Errors
    ///
    /// The options make no game.
    fn from_options(_options: &Self::Options, _players: usize) -> Result<Self> {
        anyhow::bail!("{} takes its rules through `from_files`", Self::TITLE)
    }

    /// Takes the place of [`from_options`](Self::from_options) in a game whose options name files,
    /// which it reads through `context`. A game implements one of the two.
    ///
    /// # Errors
    ///
    /// A file cannot be read, or the options make no game.
    fn from_files(options: &Self::Options, players: usize, _context: &Context) -> Result<Self> {
        Self::from_options(options, players)
    }

    /// Whether everybody moves on by a seat for a rematch, when so many of them are `people`.
    fn rotates_seats(&self, _people: usize) -> bool {
        true
    }

    /// The seats that the table waits for. They are fewer than those that may act where acting out
    /// of turn is a foul that the rules punish. Everybody must be able to tell who they are.
    fn awaited(referee: &Referee<Self>) -> Seats {
        referee.status().acting()
    }

    /// The keys for the foot of the screen just now, for a game in which they change.
    fn keys(&self, _view: &Self::View) -> &'static [(&'static str, &'static str)] {
        Self::KEYS
    }

    /// Whether a line is a move even if it spells a command, as `exit` may in a word game. After a
    /// slash it is still the command.
    fn claims(&self, _line: &str, _view: &Self::View) -> bool {
        false
    }

    /// Draws the table. It must make sense without colour.
    fn draw(&self, scene: &Scene<'_, Self>, cursor: &Self::Cursor) -> Picture;

    /// Puts an event into words for the log, in the past tense, which suits "You" as well as "Ann".
    fn tell(&self, event: &Self::Event, names: &Names) -> Option<Line<'static>>;

    /// Whether the full screen leaves an event out of its log, because the table shows it.
    fn is_fleeting(_event: &Self::Event) -> bool {
        false
    }

    /// Asks a seat for its action, in a few words: `Turn a card`.
    fn prompt(&self, view: &Self::View, seat: Seat) -> String;

    /// Reads a typed line, trimmed and with full-width letters made narrow, as an action.
    ///
    /// # Errors
    ///
    /// It is none. The message is shown to the player.
    fn read(&self, line: &str, _view: &Self::View, _seat: Seat) -> Result<Self::Action, String> {
        line.parse().map_err(|error| format!("{error}"))
    }

    /// Answers a line that is one of the game's own commands, such as `hint`, and not an action.
    fn answer(&self, _line: &str, _view: &Self::View, _seat: Seat) -> Option<Text<'static>> {
        None
    }

    /// Takes a key that is pressed while nothing is typed. `None` leaves it to the prompt.
    fn press(
        &self,
        _key: KeyCode,
        _scene: &Scene<'_, Self>,
        _cursor: &mut Self::Cursor,
    ) -> Option<Reaction> {
        None
    }

    /// What there is to learn from a game that is over, in a few lines.
    fn epilogue(_record: &tabletop::Record<Self>, _names: &Names) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// What `simulate` counts in each game, named in `snake_case`, besides wins and actions.
    fn statistics(_referee: &Referee<Self>) -> Vec<(&'static str, u64)> {
        Vec::new()
    }
}

/// What there is to draw.
#[derive(Debug)]
#[non_exhaustive]
pub struct Scene<'a, G: Game> {
    /// What the viewer sees.
    pub view: G::View,
    /// Who is at the screen. `None` is an onlooker.
    pub viewer: Option<Seat>,
    /// Who may act, or who has won.
    pub status: Status,
    /// The game's time. The full screen is drawn ten times a second, so clocks can run.
    pub now: Millis,
    /// Who sits where.
    pub names: &'a Names,
    /// What is typed at the prompt so far.
    pub typed: &'a str,
    /// The columns that the picture should keep within.
    pub width: usize,
    /// The rows that it should keep within: 17 on a terminal of 24.
    pub height: usize,
    /// Whether keys and clicks work. If not, the picture is printed once and has no cursor.
    pub full_screen: bool,
}

impl<'a, G: Game> Scene<'a, G> {
    /// The game after its last move, to be printed. A test of a face can then change any field.
    pub fn new(referee: &Referee<G>, viewer: Option<Seat>, names: &'a Names) -> Self {
        Self {
            view: referee.view(viewer),
            viewer,
            status: referee.status(),
            now: referee.now(),
            names,
            typed: "",
            width: 80,
            height: usize::from(u16::MAX),
            full_screen: false,
        }
    }

    /// Whether all of a picture can be shown, if need be by covering the log.
    pub fn fits(&self, picture: &Picture) -> bool {
        let rows = self.height.saturating_add(LOG_HEIGHT.into());
        !self.full_screen || (picture.width() <= self.width && picture.height() <= rows)
    }
}

/// What a key or a click does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reaction {
    /// Enters this line, as if it were typed.
    Enter(String),
    /// Enters this line for one of several people who share the keyboard.
    EnterFor(Seat, String),
    /// Adds this to what is typed.
    Type(String),
    /// Nothing, beyond any move of the cursor.
    Nothing,
}
