//! The screen, drawn into a buffer, on a game with secrets.

use std::fmt;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::MouseEvent;
use serde::{Deserialize, Serialize};
use tabletop::{BotKind, ChaCha8Rng, Game, Log, Millis, Player, Session, Status};

use super::*;
use crate::play::keeper::NoKeeper;
use crate::play::saving::Saver;
use crate::play::{Line, Names};

/// Two seats count to three, and each holds a word that the other must not see.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Count;

const WORDS: [&str; 2] = ["apple", "pear"];

#[derive(Debug, Serialize)]
struct Miscount;

impl fmt::Display for Miscount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("that is not next")
    }
}

impl std::error::Error for Miscount {}

impl Game for Count {
    const NAME: &str = "count";
    const BOTS: &[BotKind<Self>] = &[BotKind::RANDOM];

    type State = usize;
    type Action = usize;
    type Chance = u8;
    type View = (usize, Option<&'static str>);
    type Event = (Seat, &'static str);
    type Refusal = Miscount;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> usize {
        0
    }

    fn status(&self, &count: &usize) -> Status {
        if count == 3 {
            Status::Over(Seat(0).into())
        } else {
            Status::Acting(Seat(count % 2).into())
        }
    }

    fn roll(&self, _: &usize, _: &mut ChaCha8Rng) -> u8 {
        unreachable!("the game has no chance")
    }

    fn resolve(
        &self,
        _: &mut usize,
        _: &u8,
        _: Millis,
        _: &mut Log<Self::Event>,
    ) -> Result<(), Miscount> {
        Err(Miscount)
    }

    fn act(
        &self,
        count: &mut usize,
        seat: Seat,
        &said: &usize,
        _: Millis,
        log: &mut Log<Self::Event>,
    ) -> Result<(), Miscount> {
        *count = (said == *count + 1).then_some(said).ok_or(Miscount)?;
        log.confide(seat, (seat, WORDS[seat.0]), Some((seat, "something")));
        Ok(())
    }

    fn view(&self, &count: &usize, viewer: Option<Seat>) -> Self::View {
        (count, viewer.map(|seat| WORDS[seat.0]))
    }

    fn sample(&self, view: &Self::View, _: Seat, _: Millis, _: &mut ChaCha8Rng) -> Option<usize> {
        Some(view.0 + 1)
    }
}

#[derive(Debug, clap::Args)]
struct NoOptions {}

impl Playable for Count {
    const TITLE: &str = "Count";
    const COMMAND: &str = "count";
    const EXAMPLES: &[&str] = &[];
    const HELP: &str = "Say `1`, 2 and 3.";
    const KEYS: &[(&str, &str)] = &[("number Enter", "count")];
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    const OPPONENT: &str = "random";
    const SECRETS: bool = true;

    type Options = NoOptions;
    type Cursor = ();

    fn from_options(_: &NoOptions, _: usize) -> Result<Self> {
        Ok(Self)
    }

    fn draw(&self, Scene { view: (count, word), .. }: &Scene<'_, Self>, (): &()) -> Picture {
        let button = Picture::line("[next]").on_click(Reaction::Enter((count + 1).to_string()));
        Picture::column([Picture::line(format!("at {count}, {}", word.unwrap_or("?"))), button])
    }

    fn tell(&self, &(seat, word): &Self::Event, names: &Names) -> Option<Line<'static>> {
        Some(names.did(seat, format!("thought of {word}")))
    }

    fn prompt(&self, _: &Self::View, _: Seat) -> String {
        "Count".to_owned()
    }

    fn answer(&self, line: &str, view: &Self::View, _: Seat) -> Option<Text<'static>> {
        view.1.filter(|_| line == "hint").map(|word| format!("try {word}").into())
    }
}

fn sitting(second: Player) -> Sitting<Count> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let session = Session::new(Count, vec![Player::person("Ann"), second], &mut rng).unwrap();
    Sitting::new(session, rng, Saver::default(), Box::new(NoKeeper {}))
}

impl Screen<'_, Count> {
    fn shown(&mut self, width: u16, height: u16) -> String {
        self.keep_time().unwrap();
        let mut terminal = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.draw(frame)).unwrap();
        terminal.backend().to_string()
    }

    /// Presses keys, and returns what is then shown.
    fn after(&mut self, keys: &str) -> String {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                _ => KeyCode::Char(key),
            };
            self.handle(&Event::Key(code.into())).unwrap();
            self.keep_time().unwrap();
        }
        self.shown(80, 24)
    }
}

#[track_caller]
fn assert_shows(screen: &str, present: &[&str], absent: &[&str]) {
    assert!(present.iter().all(|text| screen.contains(text)), "{screen}");
    assert!(!absent.iter().any(|text| screen.contains(text)), "{screen}");
}

#[test]
fn a_hot_seat_shows_a_hand_only_to_its_owner() {
    let mut sitting = sitting(Player::person("Bob"));
    let mut screen = Screen::new(&mut sitting);
    assert_shows(&screen.after(""), &["Say 1, 2 and 3."], &WORDS);
    assert_shows(&screen.after("\n1"), &["Ann is next", "at 0"], &WORDS);
    assert_eq!(screen.sitting.now(), Millis::ZERO);
    assert_shows(&screen.after("\nhint\n"), &["at 0, apple", "try apple"], &["pear"]);
    assert_shows(&screen.after("1\n"), &["Bob is next", "Ann thought of something"], &WORDS);
    assert_shows(&screen.after("\n"), &["at 1, pear"], &["apple"]);
    assert_shows(&screen.after("2\n\n"), &["Ann thought of apple"], &["pear"]);
    assert_shows(&screen.after("3\n"), &["Ann won!"], &WORDS);
}

#[test]
fn a_long_review_is_paged_once_the_game_is_over() {
    struct Reviewer;
    impl crate::play::Keeper<Count> for Reviewer {
        fn review(&self, _: &tabletop::Record<Count>) -> Option<Vec<Line<'static>>> {
            Some((1..=25).map(|number| format!("remark {number}.").into()).collect())
        }
    }
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let players = vec![Player::person("Ann"), Player::bot("Bot", "random")];
    let session = Session::new(Count, players, &mut rng).unwrap();
    let mut sitting = Sitting::new(session, rng, Saver::default(), Box::new(Reviewer));
    let mut screen = Screen::new(&mut sitting);
    assert_shows(&screen.after("\nreview\n"), &["✗"], &["remark"]);
    assert_shows(&screen.after("1\n\t3\nreview\n"), &["remark 1.", "read on"], &["remark 25."]);
    screen.press(KeyCode::PageDown.into()).unwrap();
    assert_shows(&screen.after(""), &["remark 25."], &["read on"]);
    assert_shows(&screen.after("\n"), &["Ann won!"], &["remark"]);
}

#[test]
fn a_rematch_changes_seats_and_keeps_the_score() {
    let mut sitting = sitting(Player::bot("Bot", "random"));
    let mut screen = Screen::new(&mut sitting);
    assert_shows(&screen.after("\n2\n"), &["✗ that is not next", "at 0"], &["Wins"]);
    screen.press(KeyCode::Up.into()).unwrap();
    assert_shows(&screen.after(""), &["Count › 2"], &[]);
    assert_shows(&screen.after("\x1b１\n\t3\n"), &["Wins: Ann 1, Bot 0"], &["✗"]);
    screen.ended = Instant::now().checked_sub(AFTERMATH);
    assert_shows(&screen.after("\n\t"), &["at 1, pear", "Wins: Ann 1, Bot 0"], &[]);
    assert_shows(&screen.after("2\n\t"), &["Bot won!", "Wins: Ann 1, Bot 1"], &[]);
}

#[test]
fn a_click_lands_where_its_button_is_drawn() {
    for (width, height) in [(80, 24), (200, 50), (31, 9)] {
        let mut sitting = sitting(Player::bot("Bot", "random"));
        let mut screen = Screen::new(&mut sitting);
        screen.after("\n");
        let shown = screen.shown(width, height);
        let mut lines = (0..).zip(shown.lines());
        // The backend puts a quotation mark before each line.
        let (row, left) =
            lines.find_map(|(row, line)| Some((row, line.find("[next]")? as u16 - 1))).unwrap();
        for (column, count) in [(left - 1, 0), (left + 6, 0), (left + 5, 1)] {
            let kind = MouseEventKind::Down(MouseButton::Left);
            let click = MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE };
            screen.handle(&Event::Mouse(click)).unwrap();
            assert_eq!(*screen.sitting.referee().state(), count);
        }
    }
}

#[test]
fn a_window_that_is_too_small_says_so_and_leaving_takes_two_keys() {
    let mut sitting = sitting(Player::bot("Bot", "random"));
    let mut screen = Screen::new(&mut sitting);
    for keys in ["", "\n", "hint\nlong line of typing", "\x1b\x1b"] {
        screen.after(keys);
        (1..12).for_each(|size| _ = screen.shown(size, size / 2));
    }
    assert_shows(&screen.shown(80, 4), &["too small", "Press Esc again"], &[]);
    screen.after("\x1b");
    assert_eq!(screen.mode, Mode::Gone);
}

#[test]
fn a_complaint_about_the_turn_goes_when_the_turn_comes() {
    let mut sitting = sitting(Player::bot("Bot", "random"));
    let mut screen = Screen::new(&mut sitting);
    assert_shows(&screen.after(""), &["Ann  Bot (bot)"], &[]);
    screen.after("\n");
    // The line is entered on a stopped clock, so that the bot cannot get in first.
    screen.sitting.run_clock(false);
    ["1", "2"].into_iter().for_each(|line| screen.enter(line, None).unwrap());
    assert_shows(&screen.after(""), &["wait for your turn"], &[]);
    assert_shows(&screen.after("\t"), &["at 2"], &["wait"]);
}

#[test]
fn a_slash_opens_the_prompt_of_somebody_who_was_leaving() {
    let mut sitting = sitting(Player::bot("Bot", "random"));
    assert_shows(&Screen::new(&mut sitting).after("\n\x1b/save"), &["Count › /save"], &[]);
}

#[test]
fn a_narrow_window_still_shows_the_way_out() {
    let mut sitting = sitting(Player::bot("Bot", "random"));
    let mut screen = Screen::new(&mut sitting);
    assert_shows(&screen.after("\n"), &["number Enter count", "Esc leave"], &[]);
    assert_shows(&screen.shown(30, 12), &["? help  Esc leave"], &["number"]);
}
