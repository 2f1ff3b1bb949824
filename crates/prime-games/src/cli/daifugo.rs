//! `prime daifugo`.

mod coach;
mod flags;
mod narration;
mod table;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use cli_kit::play::{Commands, Line, Names, Picture, Playable, Scene};
use cli_kit::{Context, Outcome, Result, Run};
use mathgames_base::text::count;
use serde_json::json;
use tabletop::{Record, Referee, Seat};

use crate::daifugo::{Action, Event, Known, Phase, PrimeDaifugo, Rules, Verdict, View, transcribe};
use flags::GameFlags;
pub(super) use flags::RuleFlags;

/// The bytes that `replay` reads too.
const LARGEST_RECORD: u64 = 64 << 20;

#[derive(clap::Subcommand, Debug)]
pub(super) enum Command {
    #[command(flatten)]
    Game(Box<Commands<PrimeDaifugo, coach::Coach>>),
    /// Write a recorded game in the players' notation
    #[command(after_help = "Examples:
  mathgames prime daifugo export game.json")]
    Export {
        /// A file from `play --record`; - is standard input
        file: PathBuf,
    },
}

impl Run for Command {
    fn run(self, context: &Context) -> Result<Outcome> {
        let file = match self {
            Self::Game(command) => return command.run(context),
            Self::Export { file } => file,
        };
        let record: Record<PrimeDaifugo> = context.read(&file, LARGEST_RECORD)?.parse()?;
        let notation = transcribe(&record);
        context.report(&json!({ "notation": notation }), |out| write!(out, "{notation}"))?;
        let rules = record.referee().game().rules();
        if rules.written() != Rules::tournament().written() {
            context.note(
                "The notation does not hold this game's rules: give `review` the same flags.",
            );
        }
        Ok(Outcome::Yes)
    }
}

impl Playable for PrimeDaifugo {
    const TITLE: &str = "Prime Daifugo";
    const COMMAND: &str = "prime daifugo";
    const EXAMPLES: &[&str] = &[
        "--bot amateur --deal 7",
        "--seats Ann,Ben,expert --preset casual",
        "--known primes.txt --bot-known primes.txt",
        "--from games.txt --line 7 --bot expert",
        "--bot master --study 60 --clock 300+15",
    ];
    const HELP: &str = "\
Lay cards side by side to spell a prime: `2Q9` is 2129. A is 1, T 10, J 11, Q 12 and K 13. The first to run out of cards wins.

Lead with any number of cards. Answer with as many cards and a greater number, or `pass`. When the others all pass, you lead. You may `draw` one card first.

A number that is not prime is a foul: take it back, and draw as many again.

`57` clears the field. `A729` starts a revolution, in which smaller is stronger.
A joker is 0 to 13, as in `TX9|X=0`. Alone, `X` beats any card and clears it.
A composite is good if you also spend its factors: `6=2*3`, `KQ=2^5*4A`.

Stuck? `hint` shows a play, and `plays` lists several.";
    const KEYS: &[(&str, &str)] = &[("2Q9", "play"), ("d", "draw"), ("p", "pass"), ("h", "hint")];
    const PLAYERS: RangeInclusive<usize> = 2..=Self::MAX_PLAYERS;
    const OPPONENT: &str = "beginner";
    const SIMULATED: &str = "amateur";
    const SECRETS: bool = true;

    type Options = GameFlags;
    type Cursor = ();

    fn from_files(options: &GameFlags, players: usize, context: &Context) -> Result<Self> {
        options.game(players, context)
    }

    fn draw(&self, scene: &Scene<'_, Self>, (): &()) -> Picture {
        table::draw(self.rules(), scene)
    }

    fn tell(&self, event: &Event, names: &Names) -> Option<Line<'static>> {
        narration::tell(event, names)
    }

    fn is_fleeting(event: &Event) -> bool {
        matches!(event, Event::Dealt { .. })
    }

    fn prompt(&self, view: &View, seat: Seat) -> String {
        let beat = if view.field.revolution() { "Go below" } else { "Beat" };
        match (view.phase, view.field.top()) {
            (Phase::Studying, _) => "Study your hand, and say \"ready\"".to_owned(),
            (Phase::Choosing, _) => {
                format!("Choose {} to discard", count(view.players[seat].owed, "card"))
            }
            (_, Some(top)) => {
                format!(
                    "{beat} {} with {}",
                    top.value().unwrap_or_default(),
                    count(top.size(), "card")
                )
            }
            (_, None) => "Lead any prime".to_owned(),
        }
    }

    fn read(&self, line: &str, view: &View, _: Seat) -> Result<Action, String> {
        let cards = line.parse().ok().filter(|_| view.phase == Phase::Choosing);
        cards
            .map(Action::Discard)
            .map_or_else(|| line.parse(), Ok)
            .map_err(|error| format!("{error}"))
    }

    fn epilogue(record: &Record<Self>, _: &Names) -> Vec<Line<'static>> {
        coach::epilogue(
            record,
            &Known::default(),
            "For the whole review, run: mathgames prime review FILE",
        )
    }

    fn statistics(referee: &Referee<Self>) -> Vec<(&'static str, u64)> {
        let events = || referee.log().revealed(..);
        let played = |kind: Verdict| {
            events()
                .filter(|event| matches!(event, Event::Played { verdict, .. } if *verdict == kind))
                .count()
        };
        let is_turn = |event: &&Event| {
            matches!(event, Event::Played { .. } | Event::Fouled { .. } | Event::Passed { .. })
        };
        let turns = events().filter(is_turn).count();
        let counts = [
            ("turns", turns),
            (
                "first_turn_wins",
                usize::from(
                    turns == 1 && referee.status().winners().is_some_and(|seats| !seats.is_empty()),
                ),
            ),
            ("fouls", events().filter(|event| matches!(event, Event::Fouled { .. })).count()),
            ("composites", played(Verdict::Composite)),
            ("cuts", played(Verdict::Cut)),
            ("revolutions", played(Verdict::Revolution)),
        ];
        counts.map(|(name, count)| (name, count as u64)).to_vec()
    }
}
