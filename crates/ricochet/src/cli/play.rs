//! `play`, `simulate` and `replay`: how the game looks in a terminal.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use cli_kit::play::{KeyCode, Line, Names, Picture, Playable, Reaction, Scene, Span, Stylize};
use cli_kit::{Context, Result};
use mathgames_base::text::count;
use rand::SeedableRng;
use tabletop::{ChaCha8Rng, Referee, Seat};

use super::draw::{draw, style};
use super::options::{self, Order};
use crate::play::{Action, Event, Ricochet, State};
use crate::puzzle::drawing::Ink;
use crate::{Cell, Direction, Move, Robot, UNWATCHED};

const FOR_NEW_PUZZLES: [&str; 4] = ["moves", "size", "robots", "any_robot"];

#[derive(Debug, clap::Args)]
pub struct PuzzleOptions {
    /// A puzzle to play, in any form that `solve` reads [default: a new one for each game]
    #[arg(conflicts_with_all = FOR_NEW_PUZZLES)]
    file: Option<PathBuf>,
    /// Play the file's puzzle with this id, or else this number from 1 [default: the first]
    #[arg(long, value_name = "ID", requires = "file", conflicts_with_all = FOR_NEW_PUZZLES)]
    puzzle: Option<String>,
    /// Go for this one of the board's targets, such as c5
    #[arg(long, value_name = "CELL", requires = "file", conflicts_with_all = FOR_NEW_PUZZLES)]
    target: Option<Cell>,
    #[command(flatten)]
    order: Order,
}

impl Playable for Ricochet {
    const TITLE: &str = "Ricochet";
    const COMMAND: &str = "ricochet";
    const EXAMPLES: &[&str] = &["--moves 4..6", "--size 10x10 --robots 3", "set.json --puzzle 3"];
    const HELP: &str = "\
Stop the goal's robot on the star, in as few moves as you can. A move slides any one robot until a wall \
or another robot stops it, so the others can serve as walls. Under the ricochet rule, the robot must \
turn on its way.

Choose a robot with `r`, `g`, `b`, `y` or `p` and slide it with the arrow keys, or click an arrow beside \
the board. `u` takes a move back, and `s` starts again. `h` gives the next move of a shortest solution, \
and `q` gives up and shows one.

Line by line, type moves such as `RN BE` (red north, blue east), or `undo`, `restart`, `hint` or `give up`.";
    const KEYS: &[(&str, &str)] =
        &[("rgby", "robot"), ("←↑↓→", "slide"), ("u", "undo"), ("s", "restart"), ("h", "hint")];
    const PLAYERS: RangeInclusive<usize> = 1..=1;
    const OPPONENT: &str = "solver";
    const SECRETS: bool = false;

    type Options = PuzzleOptions;
    /// The robot that the player chose.
    type Cursor = Option<Robot>;

    fn from_files(options: &PuzzleOptions, _: usize, context: &Context) -> Result<Self> {
        let Some(file) = &options.file else {
            let generator = options.order.generator()?;
            let game = Self::random(generator.clone())?;
            // A trial finds out the orders that cannot be met. On a roomy board it would only double the wait.
            if !options.order.is_roomy() {
                let trial = generator.generate(&mut ChaCha8Rng::seed_from_u64(0), UNWATCHED);
                trial.context("cannot deal a puzzle of these --moves")?;
            }
            return Ok(game);
        };
        ensure!(file != Path::new("-"), "standard input carries the moves, so name a file");
        let entries = options::load(context, file, options.order.ricochet_rule)?;
        let entry = match &options.puzzle {
            None => &entries[0],
            Some(name) => (entries.iter().find(|entry| entry.id.as_ref() == Some(name)))
                .or_else(|| entries.get(name.parse::<usize>().ok()?.checked_sub(1)?))
                .with_context(|| format!("{} has no puzzle {name:?}", file.display()))?,
        };
        let cell = options.target.unwrap_or(entry.puzzle.target());
        Ok(Self::of(options::aim(&entry.puzzle, cell)?)?)
    }

    fn draw(&self, scene: &Scene<'_, Self>, cursor: &Option<Robot>) -> Picture {
        let Some(state) = &scene.view else { return Picture::default() };
        let board = match &state.answer {
            Some(answer) if !state.puzzle.is_solved(&state.position) => {
                draw(&state.puzzle, &state.puzzle.start(), answer)
            }
            _ => draw(&state.puzzle, &state.position, &state.moves),
        };
        let has_keys = scene.full_screen && state.answer.is_none();
        let controls = has_keys.then(|| controls(state, chosen(state, *cursor)));
        let panel = [Picture::blank(0, 1), figures(state), Picture::blank(0, 1)];
        Picture::row([board, Picture::column(panel.into_iter().chain(controls))], 1, scene.width)
    }

    fn tell(&self, event: &Event, names: &Names) -> Option<Line<'static>> {
        let deed: Span = match event {
            Event::Moved(moves) => format!("moved {moves}").into(),
            Event::Undone(slide) => format!("took back {slide}").into(),
            Event::Restarted => "started again".into(),
            Event::Hinted(hint) => {
                let (robot, way) = (hint.next.robot.name(), hint.next.direction.name());
                let text =
                    format!("Hint: {robot} {way}, the first of {}", count(hint.moves, "move"));
                return Some(text.green().into());
            }
            Event::GaveUp(answer) => format!("gave up; the answer is {answer}").into(),
            Event::Solved { moves, answer } if *moves == answer.len() => {
                format!("took the target in {}, the fewest possible!", count(*moves, "move")).bold()
            }
            Event::Solved { moves, answer } => format!(
                "took the target in {}; {answer} takes {}",
                count(*moves, "move"),
                answer.len()
            )
            .bold(),
        };
        Some(names.did(Seat(0), deed))
    }

    fn prompt(&self, view: &Option<State>, _: Seat) -> String {
        view.as_ref().map(|state| format!("Bring {}", state.puzzle.task())).unwrap_or_default()
    }

    fn press(
        &self,
        key: KeyCode,
        scene: &Scene<'_, Self>,
        cursor: &mut Option<Robot>,
    ) -> Option<Reaction> {
        let state = scene.view.as_ref()?;
        let enter = |action: Action| Some(Reaction::Enter(action.to_string()));
        let robot = chosen(state, *cursor);
        let slide = |direction| enter(Move { robot, direction }.into());
        match key {
            KeyCode::Up => slide(Direction::North),
            KeyCode::Right => slide(Direction::East),
            KeyCode::Down => slide(Direction::South),
            KeyCode::Left => slide(Direction::West),
            KeyCode::Backspace | KeyCode::Char('u' | 'U') => enter(Action::Undo),
            KeyCode::Char('s' | 'S') => enter(Action::Restart),
            KeyCode::Char('h' | 'H') => enter(Action::Hint),
            // This waits for Enter, as it ends the game.
            KeyCode::Char('q' | 'Q') => Some(Reaction::Type(Action::GiveUp.to_string())),
            KeyCode::Char('/') => None,
            KeyCode::Char(letter) => {
                let named =
                    Robot::from_letter(letter).filter(|robot| robots(state).contains(robot));
                *cursor = named.or(*cursor);
                Some(Reaction::Nothing)
            }
            _ => Some(Reaction::Nothing),
        }
    }

    fn statistics(referee: &Referee<Self>) -> Vec<(&'static str, u64)> {
        Self::statistics(referee)
    }
}

fn robots(state: &State) -> &'static [Robot] {
    &Robot::ALL[..state.puzzle.robots().len()]
}

/// The robot that the arrow keys move: at first the target's own.
fn chosen(state: &State, cursor: Option<Robot>) -> Robot {
    cursor.or(state.puzzle.target_robot()).unwrap_or_default()
}

fn figures(state: &State) -> Picture {
    let figure =
        |label, number: usize| Line::from(vec![Span::raw(label), format!("{number:>4}").bold()]);
    let owner = state.puzzle.target_robot();
    let runner =
        owner.map_or("any".bold(), |it| Span::styled(it.to_string(), style(Ink::Robot(it))));
    let lines = [
        Some(Line::from(vec![runner, " to ".into(), Span::styled("*", style(Ink::Target(owner)))])),
        state.puzzle.ricochet_rule().then(|| "with a turn".into()),
        Some(figure("moves  ", state.moves.len())),
        Some(figure("fewest ", state.fewest)),
        (state.hints > 0).then(|| figure("hints  ", state.hints as usize)),
        state.hint.map(|hint| {
            format!("try {}{}", hint.next.robot, hint.next.direction.arrow()).green().into()
        }),
    ];
    // The height never changes, so that the arrows below stay under the mouse.
    let lines = lines.map(Option::unwrap_or_default);
    Picture::lines(lines).centred(11, 0)
}

/// A row for each robot, with an arrow to click for each way that it can go.
fn controls(state: &State, chosen: Robot) -> Picture {
    let legal = state.puzzle.legal_moves(&state.position);
    Picture::column(robots(state).iter().map(|&robot| {
        let pointer = if robot == chosen { "►".bold() } else { " ".into() };
        let name =
            Picture::line(vec![pointer, Span::styled(robot.to_string(), style(Ink::Robot(robot)))]);
        let ways = [Direction::West, Direction::North, Direction::South, Direction::East];
        let arrows = ways.map(|direction| match (Move { robot, direction }) {
            slide if legal.contains(&slide) => {
                let arrow =
                    Span::styled(format!(" {}", direction.arrow()), style(Ink::Trail(robot)));
                Picture::line(arrow).on_click(Reaction::Enter(slide.to_string()))
            }
            _ => Picture::line(" ·".dim()),
        });
        Picture::row([name].into_iter().chain(arrows), 0, usize::MAX)
    }))
}
