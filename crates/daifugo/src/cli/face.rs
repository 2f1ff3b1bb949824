//! The game's face in the terminal.

use std::ops::RangeInclusive;

use cli_kit::play::{KeyCode, Line, Names, Picture, Playable, Reaction, Scene, Text};
use cli_kit::{Context, Result};
use tabletop::{Referee, Seat, Seats};

use super::cards::Cursor;
use super::draw::Drawing;
use super::options::Options;
use super::{tell, typing};
use crate::{Action, DaifugoWith, Event, Phase, Rulebook, View};

impl<B: Rulebook> Playable for DaifugoWith<B> {
    const TITLE: &str = "Rule-adding Daifugo";
    const COMMAND: &str = "daifugo";
    const EXAMPLES: &[&str] =
        &["--rules 3,4,10,runs", "--rules 1..14 --clock 30", "--match 5 --seats Ann,Bob,quick"];
    const HELP: &str = "\
Be first out of cards. Play one card, or several of one rank; the next play has as many and is \
stronger: 3 4 5 6 7 8 9 10 J Q K A 2, joker. Jokers are wild in a set. When the others have all \
passed, the last to play leads anything. In a match the winner then adds a rule and names it, unless \
everybody objects.

Type ranks: `7`, `qq`, `10 10 x`, or with suits, `7s 7h`. `p` passes. Or click cards, or pick them \
with the arrows and Space. `hint` suggests a move, and `rules` shows what is in force.

Some rules want a call with a play. Add its mark: `77!*`.
  `!` “Word Basket”, with a lead when there are no turns
  `*` turn the plate, when you cause a revolution
  `~` “wasabi wa karakute umai”, after a word that ends in わ

With word cards, just type a noun in romaji or kana, `suika`, and a card that takes it is played. \
To choose the cards, put them first: `ka-row suika`. Names, verbs and adjectives are out.";
    const KEYS: &[(&str, &str)] =
        &[("←→ Space", "pick"), ("p", "pass"), ("hint", "advice"), ("rules", "in force")];
    const PLAYERS: RangeInclusive<usize> = Self::PLAYERS;
    const USUAL_PLAYERS: usize = 4;
    const OPPONENT: &str = "steady";
    const SECRETS: bool = true;

    type Options = Options;
    type Cursor = Cursor;

    fn from_files(options: &Options, players: usize, context: &Context) -> Result<Self> {
        let game = options.game(players, context)?;
        options.ensure_used(&game.settings)?;
        Ok(game)
    }

    fn awaited(referee: &Referee<Self>) -> Seats {
        referee.state().awaited()
    }

    fn keys(&self, view: &View) -> &'static [(&'static str, &'static str)] {
        match view.phase {
            Phase::Playing { .. } => Self::KEYS,
            Phase::Selecting { .. } => &[("←→ Space", "pick"), ("hint", "advice")],
            Phase::Proposing { .. } => &[("p", "propose nothing"), ("rules", "in force")],
            _ => &[("rules", "in force")],
        }
    }

    fn claims(&self, line: &str, view: &View) -> bool {
        // A match may be called "Save the Queen".
        let is_title = line.starts_with("save ") && !line.ends_with(".json");
        is_title && matches!(view.phase, Phase::Naming { .. })
    }

    fn draw(&self, scene: &Scene<'_, Self>, cursor: &Cursor) -> Picture {
        let &Scene { ref view, viewer, now, names, typed, width, full_screen, .. } = scene;
        let drawing = |is_compact| Drawing {
            view,
            viewer,
            now,
            names,
            typed,
            cursor,
            width,
            full_screen,
            is_compact,
        };
        let roomy = Some(drawing(false).picture()).filter(|picture| scene.fits(picture));
        roomy.unwrap_or_else(|| drawing(true).picture())
    }

    fn tell(&self, event: &Event, names: &Names) -> Option<Line<'static>> {
        Some(tell::event(event, names))
    }

    fn is_fleeting(event: &Event) -> bool {
        matches!(event, Event::Held { .. } | Event::Passed { .. } | Event::Voted { .. })
    }

    fn prompt(&self, view: &View, _: Seat) -> String {
        let play = if view.words { "Say a word" } else { "Play" };
        match view.phase {
            Phase::Selecting { keep, shift: 0 } => format!("Pick {keep} to keep"),
            Phase::Selecting { keep, .. } => format!("Pick {keep} to hand on"),
            Phase::Proposing { .. } => "Which rule, and your name for it".to_owned(),
            Phase::Voting { .. } => "Accept it? (y/n)".to_owned(),
            Phase::Naming { .. } => "Name this whole game".to_owned(),
            _ if view.may_clear => format!("{play} again, c to clear, or p to stop"),
            Phase::Playing { repeating: true } => format!("{play} again, or p to stop"),
            _ if !view.may_pass && view.words => "Lead a word".to_owned(),
            _ if !view.may_pass => "Lead".to_owned(),
            _ if view.offers.is_empty() => "Nothing beats that: p to pass".to_owned(),
            _ => format!("{play}, or p to pass"),
        }
    }

    fn read(&self, line: &str, view: &View, _: Seat) -> Result<Action, String> {
        typing::read(line, view, &self.settings)
    }

    fn answer(&self, line: &str, view: &View, seat: Seat) -> Option<Text<'static>> {
        match line.to_lowercase().as_str() {
            "hint" => Some(match self.hint(view, seat) {
                Some(action) => format!("Try: {}", typing::write(&action, view)).into(),
                None => "There is nothing for you to do just now.".into(),
            }),
            "rules" if view.rules.is_empty() => Some("No rule has been added yet.".into()),
            "rules" => Some(view.rules.iter().map(tell::rule).collect()),
            _ => None,
        }
    }

    fn press(
        &self,
        key: KeyCode,
        scene: &Scene<'_, Self>,
        cursor: &mut Cursor,
    ) -> Option<Reaction> {
        cursor.press(key, &scene.view)
    }

    fn statistics(referee: &Referee<Self>) -> Vec<(&'static str, u64)> {
        Self::statistics(referee)
    }
}
