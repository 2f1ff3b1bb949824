//! Levers, torches and turning blocks: buttons that need not be lights, with effects of any size.

use std::collections::{HashMap, HashSet};

use mathgames_base::typed::{Hash, Separator, Text, quoted};

use crate::error::within;
use crate::explain::{Lesson, NoLesson};
use crate::residues::add_multiple;
use crate::{Answer, Board, Error, ParseError, Rules, Solver, Watch};

/// Buttons, each of which adds some amount to some lights.
///
/// ```
/// use lightsout::{Plan, Switches, UNWATCHED};
///
/// let blocks = Switches::read("left: a b+2\nright: b c-1", 4)?;
/// let plan = blocks.solve(&[2, 1, 3], None, UNWATCHED)?;
/// assert_eq!(plan, Plan::Presses { times: vec![0, 1], target: vec![2, 2, 2], minimal: true });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switches {
    buttons: Vec<String>,
    lights: Vec<String>,
    effects: Vec<Vec<u8>>,
    /// The same game, with idle buttons or lights added until there are as many of each.
    rules: Rules,
}

/// What [`Switches::solve`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// A solution.
    Presses {
        /// How often to press each button.
        times: Vec<u8>,
        /// The levels that this leaves.
        target: Vec<u8>,
        /// Whether no fewer presses do.
        minimal: bool,
    },
    /// There is none. No press changes the sum of the levels with these weights, and the target's
    /// sum is another. If any level would do, these weights rule out 0.
    Impossible(Vec<u8>),
}

impl Switches {
    /// The most buttons, and the most lights.
    pub const MAX: usize = 1000;

    /// `effects` has a row for each button, of what it adds to each light modulo `colors`. The
    /// buttons are called A, B, …, and the lights 1, 2, ….
    ///
    /// # Errors
    ///
    /// There are no buttons or lights or too many, the rows differ, or `colors` is not from 2 to 10.
    pub fn new(mut effects: Vec<Vec<u8>>, colors: u8) -> Result<Self, Error> {
        let (buttons, lights) = (effects.len(), effects.first().map_or(0, Vec::len));
        within("buttons or lights", buttons.max(lights) as u64, Self::MAX as u64)?;
        if let Some(row) = effects.iter().find(|row| row.len() != lights) {
            return Err(Error::Size { expected: (lights, 1), found: (row.len(), 1) });
        }
        let side = if lights == 0 { 0 } else { buttons.max(lights) };
        let rules = Rules::grid(side, 1)?.with_colors(colors)?;
        effects.iter_mut().flatten().for_each(|size| *size %= colors);
        let wires = |row: &Vec<u8>| {
            (0..).zip(row).flat_map(|(light, &size)| vec![light; size.into()]).collect()
        };
        let wires = effects.iter().map(wires).chain(std::iter::repeat(Vec::new())).take(side);
        let letter =
            |at: usize| ('A'..='Z').nth(at).map_or_else(|| format!("B{}", at + 1), String::from);
        Ok(Self {
            rules: rules.with_wires(wires.collect()),
            buttons: (0..buttons).map(letter).collect(),
            lights: (1..=lights).map(|it| it.to_string()).collect(),
            effects,
        })
    }

    /// Reads lines such as `lever: 1 2+2 3-1` or `lever -> 1 2`, which list all that a button does.
    /// Lights are in numerical order if all are numbers, and otherwise as they first come.
    ///
    /// # Errors
    ///
    /// A line is of another form, or as for [`new`](Self::new).
    pub fn read(text: &str, colors: u8) -> Result<Self, ParseError> {
        let (text, mut lists) = (Text::new(text, Hash::Comment)?, Vec::new());
        for line in text.lines() {
            let parts = line.text.split_once(':').or_else(|| line.text.split_once("->"));
            let expected = || {
                ParseError::at(
                    line.number,
                    format!(
                        "expected a button and its lights, as in `A: 1 2+2`, not {}",
                        quoted(line.text)
                    ),
                )
            };
            let (button, rest) = parts
                .filter(|it| !it.0.trim().is_empty() && !it.1.contains([':', '>', '[', '{']))
                .ok_or_else(expected)?;
            lists.push((line.number, button.trim(), names(rest)));
        }
        // `torch-1` is a name, unless `torch` is one too.
        let words = || lists.iter().flat_map(|it| &it.2);
        let known =
            HashSet::<_>::from_iter(words().filter(|it| !it.contains('-')).map(|it| effect(it).0));
        let is_light = |name: &str| {
            known.contains(name) || name.chars().count() == 1 || name.parse::<u64>().is_ok()
        };
        let (mut buttons, mut lights, mut links) = (Vec::new(), Vec::new(), HashMap::new());
        for (line, button, words) in &lists {
            let at = place(&mut buttons, button)?;
            for word in words {
                let (light, size) = Some(effect(word))
                    .filter(|it| it.1 >= 0 || is_light(it.0))
                    .unwrap_or((word, 1));
                place(&mut lights, light)?;
                if links.insert((at, light), size.rem_euclid(colors.max(1).into()) as u8).is_some()
                {
                    let cause =
                        format!("{} is listed twice: give a size, as in 1+2", quoted(light));
                    return Err(ParseError::at(*line, cause));
                }
            }
        }
        if lights.iter().all(|name| name.parse::<u64>().is_ok()) {
            lights.sort_by_key(|name| name.parse::<u64>().ok());
        }
        let mut effects = vec![vec![0; lights.len()]; buttons.len()];
        for ((button, light), size) in links {
            effects[button][place(&mut lights, light)?] = size;
        }
        Ok(Self { buttons, lights, ..Self::new(effects, colors)? })
    }

    /// Whether a text gives an effect a size with `+` or `*`, which no graph has.
    pub fn has_sizes(text: &str) -> bool {
        let lists = text.lines().filter_map(|line| line.split('#').next()?.split_once([':', '>']));
        lists
            .flat_map(|it| it.1.split([' ', ',', ';', '\t']))
            .any(|word| word.contains(['+', '*']) && effect(word).0 != word)
    }

    /// Their names.
    pub fn buttons(&self) -> &[String] {
        &self.buttons
    }

    /// Their names.
    pub fn lights(&self) -> &[String] {
        &self.lights
    }

    /// For each button, what it adds to each light.
    pub fn effects(&self) -> &[Vec<u8>] {
        &self.effects
    }

    /// The number of levels.
    pub fn colors(&self) -> u8 {
        self.rules.colors()
    }

    fn board(&self, levels: &[u8]) -> Result<Board, Error> {
        if levels.len() != self.lights.len() {
            return Err(Error::Size { expected: (self.lights.len(), 1), found: (levels.len(), 1) });
        }
        if let Some((x, &level)) = levels.iter().enumerate().find(|it| *it.1 >= self.colors()) {
            return Err(Error::Level { x, y: 0, level, colors: self.colors() });
        }
        Ok(self.rules.board_of(&[levels, &vec![0; self.rules.width() - levels.len()]].concat()))
    }

    /// The levels after each button is pressed so many `times`.
    pub fn after(&self, levels: &[u8], times: &[u8]) -> Vec<u8> {
        let mut levels = levels.to_vec();
        self.effects.iter().zip(times).for_each(|(effect, times)| {
            add_multiple(&mut levels, effect, times % self.colors(), self.colors())
        });
        levels
    }

    /// The fewest presses from `levels` to `target`, or with none to any levels that are all alike.
    ///
    /// # Errors
    ///
    /// The levels do not fit the lights, or `watch` stops the elimination.
    pub fn solve(
        &self,
        levels: &[u8],
        target: Option<&[u8]>,
        watch: Watch<'_>,
    ) -> Result<Plan, Error> {
        let targets = match target {
            Some(target) => vec![self.board(target)?],
            None => (0..self.colors())
                .map(|level| self.board(&vec![level; self.lights.len()]))
                .collect::<Result<_, _>>()?,
        };
        let first = |board: &Board, count: usize| board.levels()[..count].to_vec();
        Ok(
            match Solver::watched(&self.rules, watch)?.nearest(
                &self.board(levels)?,
                targets.into_iter(),
                watch,
            )? {
                (target, Answer::Solved(solution)) => Plan::Presses {
                    times: first(solution.presses(), self.buttons.len()),
                    target: first(&target, self.lights.len()),
                    minimal: solution.is_minimal(),
                },
                (_, Answer::Unsolvable(witness)) => {
                    Plan::Impossible(first(witness.weights(), self.lights.len()))
                }
            },
        )
    }

    /// The equations from `levels` to `target`, with rows or columns of zeros to make them square.
    ///
    /// # Errors
    ///
    /// As for [`Lesson::new`].
    pub fn lesson(
        &self,
        levels: &[u8],
        target: &[u8],
        watch: Watch<'_>,
    ) -> Result<Lesson, NoLesson> {
        Lesson::new(
            &self.rules,
            self.rules.difference(self.board(levels)?, &self.board(target)?)?,
            watch,
        )
    }
}

/// The words of a list, of which `torch 1` between commas is one.
fn names(list: &str) -> Vec<String> {
    let is_noun = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let cell = |cell| {
        let words = Separator::Any.split(cell).filter(|it| !it.is_empty()).map(String::from);
        match Vec::from_iter(words) {
            words
                if words.len() == 2
                    && is_noun(&words[0])
                    && words[1].starts_with(char::is_numeric) =>
            {
                vec![words.join(" ")]
            }
            words => words,
        }
    };
    list.split([',', ';']).flat_map(cell).collect()
}

/// The light and the size of `3`, `3+2`, `3*2` or `3-1`.
fn effect(word: &str) -> (&str, i32) {
    let split = word.rfind(['+', '*', '-']).filter(|&at| at > 0).map(|at| word.split_at(at));
    split
        .and_then(|(light, size)| Some((light, size.trim_start_matches('*').parse().ok()?)))
        .unwrap_or((word, 1))
}

/// Where a name is in a list, to which it is added if it is new.
fn place(names: &mut Vec<String>, name: &str) -> Result<usize, Error> {
    let known = names.iter().position(|it| it == name);
    names.extend(known.is_none().then(|| name.to_owned()));
    within("buttons or lights", names.len() as u64, Switches::MAX as u64)
        .map(|()| known.unwrap_or(names.len() - 1))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_light_may_have_a_number_in_its_name() {
        for text in
            ["A: torch-1 torch-2\nB: torch-2 torch-3", "A: torch 1, torch 2\nB: torch 2, torch 3"]
        {
            assert_eq!(Switches::read(text, 3).unwrap().effects(), [[1, 1, 0], [0, 1, 1]]);
        }
        assert_eq!(Switches::read("A: top\nB: top-1", 3).unwrap().effects(), [[1], [2]]);
        assert!(Switches::read("A: 1 1 2", 3).is_err());
    }

    #[test]
    fn the_fewest_presses_are_those_of_trying_all() {
        let mut rng = tabletop::ChaCha8Rng::seed_from_u64(1);
        for round in 0..600 {
            let (colors, buttons, lights) =
                (rng.random_range(2..=6_u8), rng.random_range(1..=4_u32), rng.random_range(1..=4));
            let mut row = |_| Vec::from_iter((0..lights).map(|_| rng.random_range(0..colors)));
            let (switches, levels, target) = (
                Switches::new((0..buttons).map(&mut row).collect(), colors).unwrap(),
                row(0),
                row(0),
            );
            let target = Some(&target[..]).filter(|_| round % 2 == 0);
            let reaches = |times: &Vec<u8>| {
                let after = switches.after(&levels, times);
                target.map_or(after.iter().all(|&it| it == after[0]), |it| it == after)
            };
            let base = u32::from(colors);
            let all = (0..base.pow(buttons)).map(|code| {
                Vec::from_iter((0..buttons).map(|at| (code / base.pow(at) % base) as u8))
            });
            let fewest = all.filter(reaches).map(|times| times.iter().sum::<u8>()).min();
            match switches.solve(&levels, target, crate::UNWATCHED).unwrap() {
                Plan::Presses { times, minimal, .. } => assert!(
                    minimal && reaches(&times) && Some(times.iter().sum()) == fewest,
                    "{switches:?}"
                ),
                Plan::Impossible(_) => assert_eq!(fewest, None),
            }
        }
    }
}
