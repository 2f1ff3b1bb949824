//! `play`, `simulate` and `replay`: how the game looks in a terminal.

use std::ops::RangeInclusive;

use cli_kit::Result;
use cli_kit::play::{Line, Names, Picture, Playable, Reaction, Scene, Span, Style, Stylize, Text};
use mathgames_base::text::join;
use tabletop::{Listing, Record, Seat};

use crate::Moves;
use crate::play::{Event, Heaps, Lesson, Pattern, RulesError, State, Subtraction, Take};

/// Stones lie in fives, at most so many to a row, and each five takes so many columns.
const FIVES: usize = 5;
const FIVE_WIDTH: usize = 12;
/// With more moves than this, none gets a button.
const MOST_BUTTONS: usize = 24;
/// How many heaps a lesson lists.
const MOST_LISTED: usize = 14;

#[derive(Debug, clap::Args)]
pub struct GameOptions {
    /// The amounts that a move may take, such as 3,7,8 or 1..5 or squares or all-but:2,3
    #[arg(default_value = "1,3,4")]
    set: Moves,
    /// The stones in each heap [default: drawn for each game, so that the first player can win]
    #[arg(value_name = "HEAP", value_delimiter = ',', value_parser = mathgames_base::number::whole)]
    sizes: Vec<u128>,
    /// How many heaps to draw
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "sizes")]
    heaps: usize,
    /// Whoever cannot move wins
    #[arg(long)]
    misere: bool,
}

impl Playable for Subtraction {
    const TITLE: &str = "Subtraction game";
    const COMMAND: &str = "subtraction";
    const EXAMPLES: &[&str] =
        &["3,7,8 --bot perfect", "1..3 21", "1,4,8 --heaps 3 --seats Ann,Bob"];
    const HELP: &str = "\
Take turns to remove stones from a heap. Only the amounts above the heaps may be taken. Whoever cannot \
move loses; with --misere, they win.

Some heaps are lost for the player to move, and they repeat in a pattern. Find it, and always leave \
your opponent one of those.

Type how many to take, such as `3`, and press Enter; or click a button. With several heaps, start with \
the heap's letter: `b3`. `hint` gives a winning move, if there is one.";
    const KEYS: &[(&str, &str)] = &[("number Enter", "take"), ("hint", "a winning move")];
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    const OPPONENT: &str = "fallible";
    const SECRETS: bool = false;

    type Options = GameOptions;
    type Cursor = ();

    fn from_options(
        GameOptions { set, sizes, heaps, misere }: &GameOptions,
        _: usize,
    ) -> Result<Self> {
        let mut sizes: Vec<u32> =
            sizes.iter().map(|&size| size.try_into().unwrap_or(u32::MAX)).collect();
        // The moves of an infinite set are listed up to the largest heap, so that must be known.
        if sizes.is_empty() && !matches!(set, Moves::Finite(_)) {
            if *heaps > Self::MAX_HEAPS {
                return Err(RulesError::Count(*heaps).into());
            }
            sizes = (0..*heaps as u32).map(|heap| 45 - 7 * heap).collect();
            let is_won = |sizes: &[u32]| {
                let heaps = Vec::from_iter(sizes.iter().map(|&size| size.into()));
                set.judge(&heaps, *misere, crate::UNWATCHED).map(|verdict| verdict.is_won())
            };
            while sizes.first().is_some_and(|&size| size < 200) && !is_won(&sizes)? {
                sizes[0] += 1;
            }
        }
        let set =
            set.on_heaps_up_to(sizes.iter().copied().fold(0, u32::max).min(Self::MAX_HEAP).into())?;
        let heaps = if sizes.is_empty() { Heaps::Drawn(*heaps) } else { Heaps::Given(sizes) };
        Ok(Self::new(set, heaps)?.with_misere(*misere))
    }

    /// Drawn heaps favour the first seat, which a person who plays a bot should keep.
    fn rotates_seats(&self, people: usize) -> bool {
        people != 1 || matches!(self.heaps(), Heaps::Given(_))
    }

    fn draw(&self, scene: &Scene<'_, Self>, (): &()) -> Picture {
        let state = &scene.view;
        let moves = self.actions(state, state.turn, scene.now);
        let typed = self
            .read(scene.typed.trim(), state, state.turn)
            .ok()
            .filter(|take| moves.contains(take));
        let has_buttons = scene.full_screen
            && moves.len() <= MOST_BUTTONS
            && scene.names.people().contains(state.turn);
        let rows =
            (scene.height.saturating_sub(4) / state.heaps.len()).saturating_sub(2).clamp(1, 8);
        let row = 5 * (scene.width / FIVE_WIDTH).clamp(1, FIVES) as u32;
        // Stones are drawn for every heap or for none, or the largest would look empty.
        let has_stones = (0..state.heaps.len())
            .all(|heap| state.heaps[heap] + taken(state.last, heap) <= rows as u32 * row);

        let heaps = (0..state.heaps.len()).map(|heap| {
            let name = if state.heaps.len() > 1 {
                format!("{}: ", Take::letter(heap))
            } else {
                String::new()
            };
            let size =
                Picture::line(vec![name.cyan(), state.heaps[heap].to_string().bold(), " ".into()]);
            let buttons =
                moves.iter().filter(|take| has_buttons && take.heap == heap).map(|take| {
                    Picture::line(format!("[−{}]", take.stones).cyan())
                        .on_click(Reaction::Enter(take.to_string()))
                });
            let heading = Picture::row([size].into_iter().chain(buttons), 1, scene.width);
            let stones = has_stones.then(|| stones(state, heap, typed, row));
            Picture::column([heading].into_iter().chain(stones))
        });
        let heaps: Vec<Picture> = heaps.collect();
        let air = Picture::blank(
            0,
            usize::from(
                scene.height >= 4 + heaps.iter().map(|heap| heap.height() + 1).sum::<usize>(),
            ),
        );
        let players =
            Seat::all(2).map(|seat| Picture::line(scene.names.marked(seat, scene.status.acting())));
        let amounts = format!(
            "A move takes {:#}{}",
            self.set(),
            if self.is_misere() { "; the last to move loses" } else { "" }
        );
        let amounts = amounts.split(' ').map(|word| Picture::line(word.to_owned()));
        Picture::column(
            [Picture::row(amounts, 1, scene.width), Picture::blank(0, 1)]
                .into_iter()
                .chain(heaps.into_iter().flat_map(|heap| [heap, air.clone()]))
                .chain([Picture::row(players, 4, scene.width)]),
        )
    }

    fn tell(&self, &Event { seat, take, left }: &Event, names: &Names) -> Option<Line<'static>> {
        Some(names.did(seat, format!("took {}, leaving {left}", self.describe(take))))
    }

    fn prompt(&self, state: &State, _: Seat) -> String {
        if state.heaps.len() > 1 { "Which heap, and how many?" } else { "Take how many?" }
            .to_owned()
    }

    fn read(&self, line: &str, state: &State, _: Seat) -> Result<Take, String> {
        match line.parse::<Take>().map_err(|error| error.to_string())? {
            take if state.heaps.len() > 1 && !line.contains(char::is_alphabetic) => {
                Err(format!("say which heap, as in {take}"))
            }
            take => Ok(take),
        }
    }

    fn answer(&self, line: &str, state: &State, seat: Seat) -> Option<Text<'static>> {
        line.eq_ignore_ascii_case("hint").then(|| match self.winning_moves(state).first() {
            _ if state.turn != seat => "It is not your turn.".into(),
            Some(&take) => format!("Take {}, and you can win.", self.describe(take)).green().into(),
            None => "No move wins against perfect play. Hope for a slip.".yellow().into(),
        })
    }

    fn epilogue(record: &Record<Self>, names: &Names) -> Vec<Line<'static>> {
        let (game, lesson) = (record.referee().game(), Lesson::of(record.referee()));
        let losing = join(lesson.losing().take(MOST_LISTED), ", ");
        let pattern = match lesson.pattern {
            Some(Pattern { from: 0, every }) => format!(" The pattern repeats every {every}."),
            Some(Pattern { from, every }) => format!(" From {from} on, it repeats every {every}."),
            None => String::new(),
        };
        let mut lines: Vec<Line> = vec![
            format!("A heap of {losing}, … loses for the player to move.{pattern}").into(),
            "No move leads from one of those to another, and from any other heap some move leads \
             to one."
                .into(),
        ];
        if record.referee().state().heaps.len() > 1 {
            let values = join(lesson.values.iter().take(MOST_LISTED), " ");
            let rule = match game.is_misere() {
                true => {
                    "In misère, several lose as in Nim once 0 and 1 are exchanged, but aim to leave an odd number of ones."
                }
                false => "Several lose when the exclusive or of their values is 0.",
            };
            lines.push(format!("Heaps of 0, 1, 2, … have the values {values} … {rule}").into());
        }
        lines.extend(lesson.slips.last().map(|slip| {
            let (took, better) = (game.describe(slip.take), game.describe(slip.better));
            let heaps = join(&slip.heaps, " + ");
            names.did(
                slip.seat,
                format!("last let a win go at {heaps}: taking {better} wins, not {took}"),
            )
        }));
        lines
    }
}

impl Subtraction {
    /// `3`, or `3 from b`.
    fn describe(&self, take: Take) -> String {
        match self.heaps() {
            Heaps::Drawn(1) => take.stones.to_string(),
            Heaps::Given(sizes) if sizes.len() == 1 => take.stones.to_string(),
            _ => format!("{} from {}", take.stones, Take::letter(take.heap)),
        }
    }
}

/// How many stones a move takes from this heap.
fn taken(take: Option<Take>, heap: usize) -> u32 {
    take.filter(|take| take.heap == heap).map_or(0, |take| take.stones)
}

/// A heap, `per_row` stones wide: with what is about to be taken, and what the last move took.
fn stones(state: &State, heap: usize, typed: Option<Take>, per_row: u32) -> Picture {
    let size = state.heaps[heap];
    let (kept, before) = (size - taken(typed, heap), size + taken(state.last, heap));
    let stone = |index: u32| {
        let (glyph, style) = match index {
            _ if index < kept => ('●', Style::new().yellow()),
            _ if index < size => ('◎', Style::new().red()),
            _ if index < before => ('·', Style::new().dim()),
            _ => (' ', Style::new()),
        };
        Span::styled(format!("{glyph}{}", if index % 5 == 4 { "   " } else { " " }), style)
    };
    Picture::lines(
        (0..before.div_ceil(per_row).max(1))
            .map(|row| (row * per_row..(row + 1) * per_row).map(stone).collect::<Line>()),
    )
}

#[cfg(test)]
mod tests {
    use tabletop::{Move, Player, Referee};

    use super::*;

    #[test]
    fn stones_keep_to_the_window_and_are_drawn_for_all_heaps_or_none() {
        let names = Names::new(&[Player::person("Ann"), Player::person("Bob")]);
        for (heaps, width, drawn) in
            [(vec![22], 40, 22), (vec![9, 9], 24, 18), (vec![9, 500], 80, 0)]
        {
            let game =
                Subtraction::new("1,3".parse().unwrap(), Heaps::Given(heaps.clone())).unwrap();
            let mut referee = Referee::new(game.clone());
            referee.play(Move::Chance(heaps)).unwrap();
            let mut scene = Scene::new(&referee, None, &names);
            (scene.width, scene.height, scene.full_screen) = (width, 17, true);
            let table = game.draw(&scene, &());
            assert!(scene.fits(&table), "{table}");
            assert_eq!(table.to_string().matches('●').count(), drawn);
        }
    }
}
